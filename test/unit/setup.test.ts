// The entry points on a machine that has Node and nothing else.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { runCommand } from '../../src/support/process.ts';
import { project, ROOT } from '../support/cli.ts';

const empty = project();
const node = (args, env = {}) =>
  runCommand(process.execPath, args, { cwd: ROOT, env: { PATH: empty, XDG_CACHE_HOME: empty, ...env } });
const TWO_TESTS = ['scripts/launch.js', 'test', 'test/unit/stage.test.ts', 'test/examples/missions.test.ts'];

test('without Docker, `npm test` runs what it can and lists the rest', async () => {
  const { exitCode, stdout, stderr } = await node(TWO_TESTS);
  assert.equal(exitCode, 0, stdout + stderr);
  assert.match(stdout, /pass [1-9]/);
  assert.match(stderr, /Left out 1 of 2 test files:\n {2}test\/examples\/missions\.test\.ts\n/);
  assert.match(stderr, /No Docker engine answers\. Install/);
});

test('without Docker, `npm test` fails in CI', async () => {
  const { exitCode, stdout, stderr } = await node(TWO_TESTS, { CI: 'true' });
  assert.deepEqual({ exitCode, stdout }, { exitCode: 3, stdout: '' });
  assert.match(stderr, /No Docker engine answers\. Install/);
});

test('a test that fails, or a file that crashes, fails the run', async () => {
  const folder = project({
    'fails.mjs': "import { test } from 'node:test'; test('wrong', () => { throw new Error('no'); });",
    'crashes.mjs': "import './missing.mjs';",
  });
  for (const file of ['fails.mjs', 'crashes.mjs']) {
    const { exitCode, stdout } = await node([
      '--import',
      'tsx',
      'scripts/setup/test-runner.ts',
      '1',
      join(folder, file),
    ]);
    assert.equal(exitCode, 1, stdout);
    assert.match(stdout, /fail 1/);
  }
});
