import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { findBruno } from '../../src/tools/bruno.ts';
import { project, ROOT, testScenarios } from '../support/cli.ts';
import { assertNoToken, casesOf, compose, findingsOf, linesOf, outsider, suite } from './support.ts';

const [stranger, guest] = [await outsider(), await outsider()];
const pinned = await findBruno(ROOT, new AbortController().signal);

const request = (url, rest = '', auth = 'inherit') =>
  `meta {\n  name: r\n  type: http\n}\n\nget {\n  url: ${url}\n  auth: ${auth}\n}\n\n${rest}\n`;
const asserts = (...lines) => `assert {\n${lines.map((line) => `  ${line}\n`).join('')}}`;
const collection = (name, files, settings = {}) =>
  Object.fromEntries(
    Object.entries({ 'bruno.json': JSON.stringify({ version: '1', name, ...settings }), ...files }).map(
      ([file, text]) => [`${name}/${file}`, text],
    ),
  );

const ENVIRONMENT = `vars {\n  baseUrl: ${stranger.url}\n  team: red\n  user: nobody\n}\n`;
const USER = `o'hara "$HOME" = 1`;
const files = {
  'compose.yaml': compose,
  'node_modules/@usebruno/cli/bin/bru.js': `require('fs').appendFileSync(__dirname + '/../../../../arguments.txt', process.argv.join(' ') + '\\n');
    require(${JSON.stringify(pinned.args[0])});`,
  'node_modules/@usebruno/js/src/sandbox/quickjs/index.js': `module.exports = require('module').createRequire(${JSON.stringify(pinned.args[0])})('@usebruno/js/src/sandbox/quickjs');`,
  ...collection('good é', {
    'environments/local.bru': ENVIRONMENT,
    'collection.bru': 'headers {\n  x-who: {{team}} {{user}}\n}\n\nauth {\n  mode: none\n}\n',
    'windows.bru': `\ufeff${request('{{baseUrl}}/items', asserts('res.status: eq 200')).replaceAll('\n', '\r\n')}`,
    'deep/echo.bru': request(
      '{{baseUrl}}/echo',
      `tests {\n  bru.setEnvVar("team", "blue");\n  test("who", () => expect(res.body["x-who"]).to.equal("red " + ${JSON.stringify(USER)}));\n}`,
    ),
    'anonymous.bru': request('{{baseUrl}}/items', asserts('res.status: eq 401'), 'none'),
    'guest.bru': request(`${guest.url}/hello`, '', 'none'),
  }),
  ...collection('bad', {
    'assertion.bru': request('{{baseUrl}}/echo', asserts('res.status: eq 201')),
    'unasserted.bru': request('{{baseUrl}}/boom'),
    'unparsable.bru': 'get {',
    'prompt.bru': request('{{baseUrl}}/items?q={{?Which}}'),
    'fine.bru': request('{{baseUrl}}/items'),
  }),
  ...collection(
    'straying',
    {
      'absolute.bru': request(`${stranger.url}/a`),
      'secure.bru': request(`https://${stranger.host}/b`),
      'redirect.bru': request(`{{baseUrl}}/redirect?to=${stranger.url}/c`),
      'script.bru': request(
        '{{baseUrl}}/items',
        `script:pre-request {\n  const headers = { authorization: bru.getEnvVar("token") };
  try { await bru.sendRequest({ url: "${stranger.url}/d", headers }); } catch {}
  try { await require("axios").get("${stranger.url}/e", { headers }); } catch {}\n}`,
      ),
    },
    { proxy: { enabled: false } },
  ),
  'yaml/opencollection.yml': 'opencollection: 1.0.0\ninfo: { name: yaml }\n',
  'yaml/chosen/items.yml': `info: { name: items, type: http }
http: { method: GET, url: '{{host}}/items', auth: inherit }
runtime: { assertions: [{ expression: res.status, operator: eq, value: '200' }] }`,
  'yaml/other.yml': `info: { name: other, type: http }\nhttp: { method: GET, url: '{{host}}/boom' }`,
};

/** Bruno's sandbox loads late, as it does on a busy machine. */
const SLOW_SANDBOX = `const { instantiate } = WebAssembly;
if (process.argv[1].endsWith('bru.js')) {
  WebAssembly.instantiate = (...args) => new Promise((go) => setTimeout(go, 500)).then(() => instantiate(...args));
}`;
const env = { NODE_OPTIONS: `--require ${join(project({ 'slow.cjs': SLOW_SANDBOX }), 'slow.cjs')}` };

const run = testScenarios(
  { files, suite, env },
  {
    'a collection gets the URL, the token, its environment and variables': {
      steps: [{ bruno: 'good é', prefix: 'v1/', environment: 'local', variables: { user: USER }, hosts: guest.host }],
      check(scenario, { cwd }) {
        assert.deepEqual(
          casesOf(scenario).sort(),
          ['anonymous', 'deep/echo', 'guest', 'windows'].map((name) => `passed ${name}.bru`),
        );
        assert.equal(guest.requests.length, 1);
        assert.equal(readFileSync(join(cwd, 'good é/environments/local.bru'), 'utf8'), ENVIRONMENT);
      },
    },
    'each failure is a finding and a case, and the next step still runs': {
      steps: [
        { bruno: 'bad', prefix: '/v1' },
        { bruno: 'yaml/chosen', prefix: '/v1', 'url-variable': 'host' },
      ],
      codes: ['BRUNO_TEST_FAILED', 'BRUNO_REQUEST_FAILED', 'BRUNO_FILE_SKIPPED'],
      check(scenario) {
        assert.deepEqual(casesOf(scenario).sort(), [
          ...['assertion', 'prompt', 'unasserted', 'unparsable'].map((name) => `failed ${name}.bru`),
          'passed chosen/items.yml',
          'passed fine.bru',
        ]);
        assert.equal(scenario.steps[1].status, 'passed');
        const unasserted = findingsOf(scenario).find(({ code }) => code === 'BRUNO_REQUEST_FAILED');
        assert.match(linesOf(unasserted), /the handler of \/v1\/boom broke/);
      },
    },
    'nothing reaches a host outside the stack': {
      steps: [{ bruno: 'straying', prefix: '/v1' }],
      fails: /was stopped/,
      check: () => assert.deepEqual(stranger.requests, []),
    },
    'only 401s fail, even when pinned': {
      steps: [{ bruno: 'good é/anonymous.bru', prefix: '/v1', expect: { ok: false } }],
      codes: ['BRUNO_UNAUTHORIZED'],
    },
    'an empty selection fails': {
      steps: [{ bruno: 'good é', tags: 'none' }],
      codes: ['BRUNO_NOTHING_TESTED'],
    },
    'a misspelt environment': { steps: [{ bruno: 'good é', environment: 'locl' }], fails: /no environment "locl"/ },
    'a folder that is no collection': { steps: [{ bruno: '.' }], fails: /not in a Bruno collection/ },
  },
);

test("the project's own Bruno ran, and neither its arguments nor any report holds the token", async () => {
  const result = await run();
  assert.match(readFileSync(join(result.cwd, 'arguments.txt'), 'utf8'), /--env-var=token=/);
  assertNoToken(result);
});
