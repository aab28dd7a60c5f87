import assert from 'node:assert/strict';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { findSchemathesis } from '../../src/tools/schemathesis.ts';
import { project, ROOT, testScenarios } from '../support/cli.ts';
import { assertNoToken, casesOf, compose, documentText, findingsOf, linesOf, outsider, suite } from './support.ts';

const stranger = await outsider();
const { file, args, env } = await findSchemathesis(ROOT, new AbortController().signal);
const venv = project({
  'bin/schemathesis': `#!/bin/sh\necho "$@" >> "$VIRTUAL_ENV/arguments.txt"\nPYTHONPATH='${env?.PYTHONPATH ?? ''}' exec '${file}' ${args.join(' ')} "$@"\n`,
});
chmodSync(join(venv, 'bin/schemathesis'), 0o755);

const document = JSON.parse(documentText);
const files = {
  'compose.yaml': compose,
  'openapi.json': `\ufeff${documentText}`,
  'split/api.yaml': { ...document, paths: { '/items': { $ref: '../items.yaml' } } },
  'items.yaml': document.paths['/items'],
  'schemathesis.toml': `seed = 340282366920938463463374607431768211455\nproxy = "${stranger.url}"\nrequest-timeout = 60.0\n[checks]\nunsupported_method.enabled = false\n`,
  'settings/hooked.toml': 'hooks = "hooks.py"\nheaders = { X-Mode = "${MODE}" }\n',
  'settings/hooks.py':
    'import schemathesis\n\n@schemathesis.check\ndef ours(ctx, response, case):\n    assert response.json() != {}, "an empty object"\n',
  'settings/nothing.toml': '[[operations]]\ninclude-path-regex = ".*"\nenabled = false\n',
  'settings/wrong.toml': 'workerz = 2\n',
};
const quick = { phases: 'fuzzing', examples: 2 };

const run = testScenarios(
  { files, suite, env: { VIRTUAL_ENV: venv, MODE: 'odd', HTTP_PROXY: stranger.url, http_proxy: stranger.url } },
  {
    "a document elsewhere is fetched without the token, and its server's path is the prefix": {
      steps: [{ schemathesis: `${stranger.url}/spec`, headers: { 'X-Mode': 'fine' }, examples: 2 }],
      check(scenario) {
        assert.deepEqual(casesOf(scenario).sort(), ['passed GET /health', 'passed GET /items']);
        assert.match(linesOf(scenario.steps[0]), /seed 340282366920938463463374607431768211455/);
      },
    },
    'a 500 comes with its request and log lines, and the next step still runs': {
      steps: [
        { schemathesis: '/openapi.json', headers: { 'X-Mode': 'broken' }, seed: 7, ...quick },
        { 'openapi-drift': 'openapi.json' },
      ],
      codes: ['SCHEMATHESIS_SERVER_ERROR'],
      check(scenario) {
        const [finding] = findingsOf(scenario);
        assert.match(linesOf(finding), /curl -X GET http:\S+\/v1\/items .*-H 'X-Mode: broken'/);
        assert.match(linesOf(finding), /the handler of \/v1\/items broke/);
        assert.ok(finding.evidence.some(({ title }) => title.includes('seed 7')));
        assert.equal(scenario.steps[1].status, 'passed');
      },
    },
    "the user's settings, hooks and references to other files apply": {
      steps: [{ schemathesis: 'split/api.yaml', config: 'settings/hooked.toml', ...quick }],
      codes: ['SCHEMATHESIS_CHECK_FAILED'],
      check: (scenario) =>
        assert.match(linesOf(findingsOf(scenario)[0]), /(?=.*an empty object)(?=.*response_schema_conformance)/s),
    },
    'only 401s behind a public route fail': {
      steps: [{ schemathesis: 'openapi.json', auth: 'a-wrong-token', ...quick }],
      codes: ['SCHEMATHESIS_UNAUTHORIZED'],
    },
    'a wrong prefix fails': {
      steps: [{ schemathesis: 'openapi.json', prefix: '/v2', checks: 'not_a_server_error', ...quick }],
      codes: ['SCHEMATHESIS_NOTHING_TESTED'],
    },
    'an empty selection fails': {
      steps: [{ schemathesis: 'openapi.json', config: 'settings/nothing.toml' }],
      codes: ['SCHEMATHESIS_NOTHING_TESTED'],
    },
    'bad settings are no finding': {
      steps: [{ schemathesis: 'openapi.json', config: 'settings/wrong.toml', expect: { ok: false } }],
      fails: /Schemathesis could not run/,
      check: ({ failure }) => assert.match(linesOf(failure), /workerz/),
    },
    'a file that is no document': { steps: [{ schemathesis: 'compose.yaml' }], fails: /is not an OpenAPI document/ },
  },
);

test('the token is in no argument and no report, reaches no other host, and the project is left as it was', async () => {
  const result = await run();
  assert.doesNotMatch(readFileSync(join(venv, 'arguments.txt'), 'utf8'), /eyJ|a-wrong-token/);
  assertNoToken(result);
  assert.deepEqual(
    stranger.requests.map(({ url, headers }) => [url, headers.authorization, headers['x-mode']]),
    [['/spec', undefined, undefined]],
  );
  const left = readdirSync(result.cwd, { recursive: true }).filter((path) =>
    /(^|\/)(\.hypothesis|\.schemathesis|__pycache__)/.test(path),
  );
  assert.deepEqual(left, []);
});
