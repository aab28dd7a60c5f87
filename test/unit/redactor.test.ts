import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Redactor } from '../../src/support/redactor.ts';

function knowing(values) {
  const redactor = new Redactor();
  redactor.learn(values);
  return redactor;
}

test('a secret is hidden in each of its usual encodings, and by a cut', () => {
  const secret = fc
    .string({ minLength: 10, unit: 'grapheme-ascii' })
    .map((text) => `s${text.replaceAll('${{', '')}123456789`);
  fc.assert(
    fc.property(secret, (value) => {
      const redactor = knowing({ API_TOKEN: value });
      const forms = [
        value,
        encodeURIComponent(value),
        JSON.stringify(value).slice(1, -1),
        Buffer.from(value).toString('base64url'),
      ];
      for (const form of forms) assert.equal(redactor.text(`<${form}>`), '<***>');
      assert.equal(redactor.clip(`<${value}> and more`, 5), '<***>…');
    }),
    { seed: 3 },
  );
});

test('secrets are learned from names, connection strings and cookies, and nothing else is', () => {
  const hidden = {
    DB_PASSWORD: 'one-1',
    jwtSecret: 'two-2',
    APP_KEYS: 'other-0,three-3',
    authorization: 'Basic four-4',
    url: 'postgres://u:five%405@db',
    C: 'Host=db;Password=six-6;',
    'set-cookie': ['sid=seven-777; Path=/'],
  };
  const shown = {
    PWD: '/home/work',
    TOKEN_TTL: '3600',
    PASSWORD_FILE: '/run/pw',
    key: 'theme',
    token_type: 'bearer',
    passed: 'always',
    secretary: 'Alice',
    bypass: 'north',
  };
  const redactor = knowing({ ...hidden, ...shown });
  assert.equal(redactor.text('one-1 two-2 three-3 four-4 five@5 six-6 seven-777'), Array(7).fill('***').join(' '));
  assert.deepEqual(redactor.deep(shown), shown);
});

test('tokens and passwords in connection strings are hidden without being known, through colours too', () => {
  const text = 'eyJhbGciOi.eyJzdWIi.c2ln postgres://u:a@b@db/x password=abc Bearer 0123456789abcdefgh';
  assert.equal(new Redactor().text(text), '*** postgres://u:***@db/x password=*** Bearer ***');
  assert.equal(knowing({ SECRET: 'open-sesame' }).text('open-\x1b[1msesame'), '***');
});

test('a password that is also a name, or part of a word, does not blank the output', () => {
  const redactor = knowing({ POSTGRES_PASSWORD: 'postgres', OTHER_PASSWORD: 'late', A_PASSWORD: 'password' });
  redactor.allow(['postgres']);
  assert.equal(
    redactor.text('postgres://postgres:postgres@postgres/latest late password'),
    'postgres://postgres:***@postgres/latest *** password',
  );
});

test('secrets are learned from command lines and from within secret files, and a Basic login is hidden', () => {
  const redactor = knowing([
    'redis-server --requirepass one-1 --tls-key /certs/key --api-token="two-2" --no-password shown',
    'PGPASSWORD=three-3 psql',
    'AccountName=shown;AccountKey=four-4;Password="five-5"',
  ]);
  redactor.learnFile(
    'NAME=shown\r\nexport API_TOKEN="six-6"\r\n  "client_secret": "seven-7",\nURL=redis://:eight-8@cache\n',
  );
  const secrets = 'one-1 two-2 three-3 four-4 five-5 six-6 seven-7 eight-8';
  assert.equal(redactor.text(`${secrets} /certs/key shown`), `${'*** '.repeat(8)}/certs/key shown`);
  assert.equal(
    redactor.text(`Basic ${btoa('user:anything')}, Basic authentication`),
    'Basic ***, Basic authentication',
  );
});
