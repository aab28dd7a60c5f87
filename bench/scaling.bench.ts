// Ten times the input, on one stack. Start-up is the same at both sizes and would hide a slow part, so the work alone
// is timed too: from the first request that a suite sends to the benchmark's server, to its last.
import { project } from '../test/support/cli.ts';
import { atMost, beyond, interleave, ratios, row, show, under } from './support/measure.ts';
import { runSuite } from './support/processes.ts';
import { startServer } from './support/server.ts';
import { assertedRequest, databaseProject, times } from './support/workloads.ts';

/** Node lets about 30 MB of spent buffers gather before it collects them, so flat is less than this much more. */
const FLAT_MB = 40;

const TALKER = `require('node:http').createServer((request, response) => {
  const lines = Number(request.url.slice(1));
  for (let line = 0; line < lines; line++) console.log('GET /items/' + line + ' 200 in 3 ms for client 192.0.2.1');
  process.stdout.write('', () => response.end());
}).listen(8080)`;

function stepsProject(url, count) {
  const steps = times(count, (id) => assertedRequest(url, id));
  return { 'acceptance.yml': { scenarios: [{ id: 'steps', timeout: '10m', steps }] } };
}

function logsProject(url, count) {
  const steps = [
    assertedRequest(url, 0),
    { http: `GET /${count}`, timeout: '5m' },
    { logs: 'app', match: ' 200 in ', within: '5m', expect: { count } },
    assertedRequest(url, 1),
  ];
  return {
    'compose.yaml': { services: { app: { image: 'node:24-slim', command: ['node', '-e', TALKER], ports: ['8080'] } } },
    'acceptance.yml': { stack: { ready: '/0' }, scenarios: [{ id: 'logs', timeout: '10m', steps }] },
  };
}

const DIMENSIONS = {
  scenarios: { size: 30, files: (url, scenarios) => databaseProject(url, { scenarios }) },
  steps: { size: 500, files: stepsProject },
  tables: { size: 50, files: (url, tables) => databaseProject(url, { tables }) },
  rows: { size: 50_000, files: (url, rows) => databaseProject(url, { rows, scenarios: 3 }), flat: true },
  'log lines': { size: 30_000, files: logsProject, flat: true },
};

for (const [name, { size, files, flat }] of Object.entries(DIMENSIONS)) {
  await row(`Ten times the ${name}`, async () => {
    const { url, take } = await startServer();
    const contender = (count) => {
      const written = files(url, count);
      const cwd = project(written);
      return async () => {
        const result = await runSuite(cwd, written['acceptance.yml'].scenarios.length, ['--workers', '1']);
        const marks = take();
        return { ...result, work: marks.at(-1) - marks[0] };
      };
    };
    const { small, large } = await interleave({ small: contender(size), large: contender(10 * size) });
    const [few, many] = [size, 10 * size].map((count) => `${count.toLocaleString('en')} ${name}`);
    show(few, small.ms, 'ms');
    show(many, large.ms, 'ms');
    show('time, whole process', ratios(large.ms, small.ms), 'times', atMost(11));
    show('time, the work alone', ratios(large.work, small.work), 'times', atMost(11));
    show(`peak memory, ${few}`, small.mb, 'mb');
    show(`peak memory, ${many}`, large.mb, 'mb');
    show('more memory', beyond(large.mb, small.mb), 'mb', flat && under(FLAT_MB));
  });
}
