import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { consumerRepo } from '../support/act/repo.ts';
import { acceptance, leftovers } from '../support/cli.ts';
import { example, findingsOf, linesOf } from './support.ts';

const runBoth = (dir) =>
  Promise.all(['notes', 'alerts'].map((app) => acceptance(['run'], { cwd: join(dir, 'apps', app) })));

test('both suites pass side by side, and leave nothing behind', async () => {
  for (const { code, output, report, temp } of await runBoth(example())) {
    assert.equal(code, 0, output);
    const passed = report.scenarios[0].steps.map(
      ({ cases }) => cases.filter(({ status }) => status === 'passed').length,
    );
    assert.ok(passed.length === 3 && passed.every((count) => count >= 2), String(passed));
    assert.deepEqual(leftovers(temp), []);
  }
});

test('each planted bug is found and named', async () => {
  const [notes, alerts] = await runBoth(
    example([
      ['libs/servicekit/types.py', 'Query(ge=0, le=100)', 'Query(le=100)'],
      ['libs/servicekit/types.py', 'Query(ge=0, lt=PAST_BIGINT)', 'Query(ge=0)'],
      ['libs/servicekit/app.py', '    @app.exception_handler(Forbidden)\n', ''],
      ['apps/alerts/alerts/router.py', '@router.get("/alerts")', '@router.get("/recent")\n@router.get("/alerts")'],
    ]),
  );
  const assertFound = ({ code: exitCode, output, report }, code, message, evidence = /^/) => {
    assert.equal(exitCode, 1, output);
    const finding = findingsOf(report.scenarios[0]).find((found) => found.code === code && message.test(found.message));
    assert.ok(finding, output);
    assert.match(linesOf(finding), evidence);
  };
  assertFound(alerts, 'SCHEMATHESIS_SERVER_ERROR', /^GET \/alerts: .*limit=-1/, /curl .*LIMIT must not be negative/s);
  assertFound(notes, 'SCHEMATHESIS_SERVER_ERROR', /^GET \/notes: .*offset=\d{19}/, /curl .*bigint out of range/s);
  assertFound(alerts, 'BRUNO_TEST_FAILED', /expected 500 to equal 403/);
  assertFound(alerts, 'SCHEMATHESIS_SERVER_ERROR', /^GET \/reporters: /);
  assertFound(alerts, 'OPENAPI_OPERATION_ADDED', /^GET \/recent /);
  assertFound(alerts, 'OPENAPI_OPERATION_CHANGED', /^GET \/alerts /, /- parameters.limit \(query\).schema.minimum: 0/);
});

test('affected picks one app, both or neither, with no engine', async () => {
  const repo = consumerRepo({}, { from: example() });
  const expected = {
    'apps/notes/notes/router.py': ['notes'],
    'libs/servicekit/app.py': ['alerts', 'notes'],
    'README.md': [],
  };
  for (const [file, apps] of Object.entries(expected)) {
    repo.commit({ [file]: 'changed' });
    const env = { DOCKER_HOST: `unix://${repo.path}/no-engine.sock` };
    const { code, stdout, stderr } = await acceptance(['affected', '--base', 'HEAD~1', '--outputs'], {
      cwd: repo.path,
      env,
    });
    assert.equal(code, 0, stderr);
    const include = apps.map((app) => ({ suite: `apps/${app}/acceptance.yml`, name: `apps/${app}` }));
    const { matrix, any } = JSON.parse(stdout);
    assert.deepEqual([matrix.include.map(({ suite, name }) => ({ suite, name })), any], [include, apps.length > 0]);
    assert.match(stderr, new RegExp(`^${apps.length} of 2 suites affected by 1 changed file`));
  }
});
