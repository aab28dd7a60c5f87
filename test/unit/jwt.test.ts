import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createLocalJWKSet, jwtVerify } from 'jose';
import { mayHoldSecret } from '../../src/checks/jwt/holders.ts';
import { secretLike } from '../../src/checks/jwt/secret.ts';
import { jwtSettings } from '../../src/jwt/settings.ts';
import { keySetOf, newKeyPair, payloadOf, sign } from '../../src/jwt/sign.ts';
import rotation from '../../src/steps/jwt-rotation.step.ts';

test('a key set verifies the tokens of its keys, and holds nothing private', async () => {
  const pairs = await Promise.all(['RS256', 'ES256'].map(newKeyPair));
  const set = JSON.parse(keySetOf(pairs));
  assert.ok(set.keys.every((key) => !('d' in key)));
  for (const pair of pairs) {
    const { payload } = await jwtVerify(await sign(pair, payloadOf({ sub: 'é' })), createLocalJWKSet(set));
    assert.equal(payload.sub, 'é');
  }
});

test('a new secret differs from the old one, and gives a key of the same length', () => {
  const holds = (bytes, encoding) => {
    const old = Buffer.from(bytes).toString(encoding === 'utf8' ? 'latin1' : encoding);
    const next = secretLike(old, encoding);
    assert.notEqual(next, old);
    assert.equal(Buffer.from(next, encoding).length, Math.max(32, Buffer.from(old, encoding).length));
  };
  const secrets = fc.uint8Array({ minLength: 1, maxLength: 100, size: 'max' });
  fc.assert(fc.property(secrets, fc.constantFrom('utf8', 'base64', 'hex'), holds), { seed: 3 });
});

test('a variable that only shares the value of the secret is left alone', () => {
  const holds = (name) => mayHoldSecret(name, 'AUTH');
  for (const name of ['AUTH', 'AUTH_FILE', 'PGRST_JWT_SECRET', 'Jwt__Key', 'SECRET_KEY', 'TOKEN_KEY_FILE']) {
    assert.ok(holds(name), name);
  }
  for (const name of ['NODE_ENV', 'DB_PASSWORD', 'DB_PASSWORD_FILE', 'AWS_SECRET_ACCESS_KEY', 'OAUTH_CLIENT_SECRET']) {
    assert.ok(!holds(name), name);
  }
});

test('settings that do not go together are refused', () => {
  const complaint = (schema, value) => schema.safeParse(value).error?.issues[0].message;
  assert.match(complaint(jwtSettings, { claims: {} }), /needs "secret-env" or "jwks"/);
  assert.match(complaint(jwtSettings, { 'secret-env': 'A', jwks: 'B' }), /cannot go with "jwks"/);
  assert.match(complaint(jwtSettings, { 'secret-env': 'A', algorithm: 'RS256' }), /HS256, HS384, HS512/);
  assert.match(complaint(jwtSettings, { jwks: 'https://example.com/keys' }), /is not the name of a variable/);
  assert.match(complaint(rotation.input, { request: '/', headers: { Authorization: 'x' } }), /set by the check/);
});
