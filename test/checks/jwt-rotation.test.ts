import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { claims, gatekeeper, keySetFiles, SECRET, secretFiles } from '../fixtures/gatekeeper/stacks.ts';
import { acceptance, leftovers, project, testScenarios } from '../support/cli.ts';

const NEW_SECRET = 'the-next-secret-0123456789abcdef';
const rotate = (route, more = {}) => ({ 'jwt-rotation': `GET /${route}`, ...more });
const finds = (code, route, more = {}) => ({ steps: [rotate(route, more)], codes: [code].flat() });
const rowsOf = ({ steps }, index = 0) => steps[index].evidence[0].rows.map((row) => row.join(' | '));
const boot = (id, service = 'app') => ({ http: 'GET /health', service, id });
const sameBoot = (id, service = 'app') => ({
  http: 'GET /health',
  service,
  expect: { json: { boot: `\${{ steps.${id}.json.boot }}` } },
});

// One service has all the defects, so that each costs the least.
const run = testScenarios(
  {
    files: { 'compose.yaml': { services: { app: gatekeeper({ JWT_SECRET: SECRET }) } } },
    suite: { stack: { ready: '/health' }, jwt: { 'secret-env': 'JWT_SECRET', claims } },
  },
  {
    'a correct service passes in two restarts, and may refuse with 403': {
      steps: [rotate('ok-403', { 'new-secret': NEW_SECRET }), { http: 'GET /ok' }],
      check(scenario) {
        assert.deepEqual(rowsOf(scenario), [
          'before the rotation | a valid token | accepted | 200',
          'before the rotation | no token | refused | 403',
          'before the rotation | an expired token | refused | 403',
          'before the rotation | an unsigned token | refused | 403',
          'before the rotation | a token under a wrong key | refused | 403',
          'after the rotation | a new token | accepted | 200',
          'after the rotation | the old token | refused | 403',
          'with the secret restored | a fresh token | accepted | 200',
          'with the secret restored | the old token | accepted | 200',
        ]);
      },
    },
    'a route that needs no token, which cannot be pinned': finds('JWT_ROUTE_UNPROTECTED', 'open', {
      expect: { ok: false },
    }),
    'a route that refuses the valid token': finds('JWT_VALID_TOKEN_REFUSED', 'ok', { claims: { role: 'nobody' } }),
    'a route that is not there': finds('JWT_REQUEST_FAILED', 'missing'),
    'a signature that is never checked': finds('JWT_WRONG_KEY_ACCEPTED', 'only-decodes'),
    'an expiry that is ignored': finds('JWT_EXPIRED_ACCEPTED', 'ignores-expiry'),
    'alg none': finds('JWT_UNSIGNED_ACCEPTED', 'allows-none'),
    'an error in place of a refusal': finds('JWT_UNCLEAN_REFUSAL', 'throws-on-expiry'),
    'an old secret that is kept': finds('JWT_OLD_TOKEN_ACCEPTED', 'keeps-old-secret'),
    'a first secret that is stored': finds(['JWT_NEW_TOKEN_REFUSED', 'JWT_OLD_TOKEN_ACCEPTED'], 'stores-first-secret'),
    'a new secret that is stored': finds('JWT_NOT_RESTORED', 'stores-new-secret'),
    'tokens that die on any restart': finds('JWT_LOST_ON_RESTART', 'binds-to-boot'),
    'the secret is back after a start that failed': {
      steps: [
        rotate('ok', { 'new-secret': 'weak-secret', expect: { codes: ['JWT_START_FAILED'] } }),
        { http: 'GET /ok' },
      ],
    },
    'the secret that it has already is no new one': {
      steps: [rotate('ok', { 'new-secret': SECRET })],
      fails: /is the secret that the app has now/,
    },
  },
);

test('no secret and no token reaches any output, though the app logs them', async () => {
  const { output, cwd } = await run();
  const files = readdirSync(join(cwd, '.acceptance'), { recursive: true, withFileTypes: true });
  const texts = files.filter((file) => file.isFile()).map((file) => readFileSync(join(file.parentPath, file.name)));
  const all = [output, ...texts].join('\n');
  assert.match(all, /checking \*\*\* against \*\*\*/);
  assert.doesNotMatch(all, /against (?!\*\*\*)|eyJ[\w-]{10,}\.eyJ/);
  for (const secret of [SECRET, NEW_SECRET]) assert.ok(!all.includes(secret));
});

testScenarios(
  {
    files: secretFiles,
    suite: { stack: { app: 'app', ready: { app: '/health', backend: '/health', bystander: '/health' } } },
  },
  {
    'with no suite jwt, every holder of the secret is rotated, and nothing else': {
      steps: [
        boot('before', 'bystander'),
        rotate('ok-with-backend', { 'secret-env': 'JWT_SECRET', claims }),
        sameBoot('before', 'bystander'),
      ],
      check({ steps }, { cwd }) {
        assert.deepEqual(steps[1].evidence[1].lines, ['app: JWT_SECRET', 'backend: /run/secrets/key']);
        assert.equal(readFileSync(join(cwd, 'secret.txt'), 'utf8'), secretFiles['secret.txt']);
      },
    },
  },
);

testScenarios(
  { files: keySetFiles, suite: { stack: { ready: '/health' }, jwt: { jwks: 'JWKS_URL', claims } } },
  {
    'a key set is there at start-up, signs ordinary requests, and is rotated with no restart': {
      steps: [
        { http: 'GET /fetches-once' },
        { mint: {}, id: 'early' },
        boot('before'),
        rotate('ok'),
        sameBoot('before'),
        { http: 'GET /ok', auth: '${{ steps.early.token }}' },
      ],
    },
    'an app that fetches on a timer passes within its grace': { steps: [rotate('ok-on-a-timer')] },
    'a key set that is fetched once': finds('JWT_NEW_TOKEN_REFUSED', 'fetches-once', { grace: '300ms' }),
    'keys that are never forgotten': {
      ...finds('JWT_OLD_TOKEN_ACCEPTED', 'never-forgets', { grace: '0s' }),
      check: ({ failure }) => assert.match(failure.message, /caches each key.*`cacheMaxAge`.*`grace`/),
    },
    'a key set of which only the first key is used': finds('JWT_OVERLAP_REFUSED', 'first-key-only'),
  },
);

test('on a kept stack it rotates a secret or a key set, and leaves the stack as it was', async () => {
  const key = Buffer.from(SECRET.repeat(2)).toString('base64');
  const services = {
    app: gatekeeper({ JWT_SECRET: key, ALGORITHM: 'HS512', ENCODING: 'base64' }),
    // Its own provider has no keys.
    keyed: gatekeeper({ JWKS_URL: 'data:application/json,{"keys":[]}' }),
  };
  const stack = { app: 'app', ready: { app: '/health', keyed: '/health' } };
  const cwd = project({
    'compose.yaml': { services },
    'acceptance.yml': { stack, scenarios: [{ id: 'a', steps: [boot('a')] }] },
  });
  const { code, output, temp } = await acceptance(['up'], { cwd });
  const cli = (...args) => acceptance(args, { cwd, temp });
  const check = (route, ...args) => cli('jwt-rotation', `GET /${route}`, '--claims', 'role: reader', ...args);
  try {
    assert.equal(code, 0, output);
    const secret = ['--secret-env', 'JWT_SECRET', '--algorithm', 'HS512', '--encoding', 'base64'];
    // Its time runs out while the old token is still accepted under the new secret.
    const late = await check('keeps-old-secret', ...secret, '--grace', '10m', '--timeout', '3s');
    assert.match(late.output, /did not finish within 3s|when the time was up/);
    const rotated = await check('ok', ...secret);
    assert.equal(rotated.code, 0, rotated.output);
    const [, url] = /app (http:\S+\d)/.exec(output);
    const { SignJWT } = await import('jose');
    const token = await new SignJWT(claims)
      .setProtectedHeader({ alg: 'HS512' })
      .setExpirationTime('1h')
      .sign(Buffer.from(key, 'base64'));
    assert.equal((await fetch(`${url}/ok`, { headers: { authorization: `Bearer ${token}` } })).status, 200);

    const keyed = await check('ok', '--service', 'keyed', '--jwks', 'JWKS_URL', '--algorithm', 'ES256');
    assert.equal(keyed.code, 0, keyed.output);
  } finally {
    await cli('down');
  }
  assert.deepEqual(leftovers(temp), []);
});
