import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { legsOf } from '../../src/github/shards.ts';
import { fitTimings } from '../../src/github/timings.ts';
import { project, ROOT } from '../support/cli.ts';

test("the largest plan fits in a job's 1 MB of outputs, which GitHub counts in UTF-16", () => {
  const suites = Array.from({ length: 256 }, (_, index) => `${'folder/'.repeat(30)}${index}/acceptance.yml`);
  const times = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`scenario-${index}`, index]));
  const include = legsOf(
    suites.map((suite) => ({ suite, scenarios: 500 })),
    256,
  );
  const timings = fitTimings(Object.fromEntries(suites.map((suite) => [suite, times])), suites);
  assert.deepEqual(
    include.map(({ suite }) => suite),
    suites,
  );
  assert.ok(Buffer.byteLength(JSON.stringify([include, suites, timings]), 'utf16le') < 1e6);
});

// In a process of its own, as it prints workflow commands. Its clock jumps once the request has arrived.
const SILENT_UPLOAD = `
import { once } from 'node:events';
import { createServer } from 'node:http';
import { mock } from 'node:test';
import { uploadReport } from './src/github/artifacts.ts';

const server = createServer(() => mock.timers.tick(300_000));
await once(server.listen(0, '127.0.0.1'), 'listening');
process.env.ACTIONS_RESULTS_URL = 'http://127.0.0.1:' + server.address().port;
mock.timers.enable({ apis: ['setTimeout'] });
const out = process.env.OUT;
const upload = { name: 'report', report: {}, out, files: [out + '/report.json'] };
console.log('gave', await uploadReport(upload, new AbortController().signal));
process.exit();`;

test('an upload that is never answered is given up with a warning', async () => {
  const claims = Buffer.from(JSON.stringify({ scp: 'Actions.Results:run:job' })).toString('base64url');
  const env = { PATH: process.env.PATH, OUT: project({}), ACTIONS_RUNTIME_TOKEN: `e30.${claims}.` };
  const args = ['--import', 'tsx', '--input-type=module', '--eval', SILENT_UPLOAD];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: ROOT, env, timeout: 120_000 });
  assert.match(stdout, /^::warning::The report could not be uploaded: it took more than 5m\ngave undefined$/m);
});
