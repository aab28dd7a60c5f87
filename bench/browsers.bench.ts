// The flight example's 120 runs, from the start of the command to its end: `npm run bench -- browsers [OPTIONS OF run]`.
import assert from 'node:assert/strict';
import { cpus } from 'node:os';
import { flightCopy, readJson } from '../test/browser/flight.ts';
import { acceptance } from '../test/support/cli.ts';

const TARGET_SECONDS = 60;

const cwd = flightCopy();
const start = performance.now();
const { code, output, report } = await acceptance(['run', ...process.argv.slice(2)], { cwd });
const seconds = (performance.now() - start) / 1000;
assert.equal(code, 0, output);

const { reports } = readJson(cwd, '.acceptance/scenario-report.json');
const runs = report.scenarios.flatMap((scenario) => scenario.runs);
console.log(`${reports.length} runs, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const browser of new Set(runs.map(({ matrix }) => matrix.browser))) {
  const times = runs.filter(({ matrix }) => matrix.browser === browser).map(({ ms }) => ms);
  const [first] = times;
  const median = times.sort((a, b) => a - b)[times.length >> 1];
  console.log(
    `${browser.padEnd(9)} first run ${String(first).padStart(5)} ms, median ${String(median).padStart(5)} ms`,
  );
}
console.log(
  `${seconds.toFixed(1)} s. The target is ${TARGET_SECONDS} s: ${seconds < TARGET_SECONDS ? 'met' : 'missed'}`,
);
process.exitCode = seconds < TARGET_SECONDS ? 0 : 1;
