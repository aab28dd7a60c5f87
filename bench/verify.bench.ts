// `verify` at scale: `npm run bench -- verify`. It times the whole command, reading the files included.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { digestOf } from '../src/evidence/digest.ts';
import { acceptance, project } from '../test/support/cli.ts';

const BROWSERS = ['chromium', 'firefox'];
const REPEAT = 5;
const TRANSITIONS = 200;
const FILES = 10;
const TARGET_MS = 5000;
const ORDER = '[{ never: physics, after: outcome }, { each: outcome, needs: physics }, { same: id }]';
const ending = { offeredActions: ['Exit'], actionResult: 'exited', finalSessionId: null, finalRoute: '/' };

function reportsOf(scenario) {
  const { scenarioId, seed } = scenario;
  const identity = { scenarioId, buildSha: 'bench', inputDigest: digestOf({ scenario, files: {} }) };
  return BROWSERS.flatMap((browser, engine) => {
    const transitions = Array.from({ length: TRANSITIONS }, (_, tick) => ({
      tick,
      type: tick === TRANSITIONS - 1 ? 'outcome' : 'physics',
      id: `session-${seed}`,
      state: { altitude: 500 + 400 * Math.sin(seed + tick) + engine * 1e-9, gear: tick % 2 === 0 },
    }));
    const run = { ...identity, browser, transitions, outcome: 'landed', ...ending };
    return Array.from({ length: REPEAT }, (_, repetition) => ({ ...run, repetition }));
  });
}

async function measure(count) {
  const length = count / BROWSERS.length / REPEAT;
  const scenarios = Array.from({ length }, (_, seed) => ({ scenarioId: `case-${seed}`, seed }));
  const cases = scenarios.map((it) => ({ ...it, expectedOutcome: 'landed', expectedTerminalState: ending }));
  const cwd = project({ 'scenarios.json': JSON.stringify(cases) });
  for (let file = 0; file < FILES; file++) {
    const reports = scenarios.filter((_, at) => at % FILES === file).flatMap(reportsOf);
    writeFileSync(join(cwd, `part-${file}.json`), JSON.stringify({ version: 1, reports }));
  }
  const options = { cases: 'scenarios.json', sha: 'bench', order: ORDER, tolerances: '{ state: 0.000001 }' };
  const args = [...Object.entries(options), ...BROWSERS.map((name) => ['browsers', name])].map(
    ([key, value]) => `--${key}=${value}`,
  );
  const times = [];
  for (let round = 0; round < 3; round++) {
    const start = performance.now();
    const { stdout, stderr } = await acceptance(['verify', 'part-*.json', ...args, '--outputs'], { cwd });
    times.push(performance.now() - start);
    const { passed, counted } = JSON.parse(stdout);
    assert.deepEqual([passed, counted], [true, count], stderr);
  }
  return times.sort((a, b) => a - b)[1];
}

console.log(
  `${TRANSITIONS} transitions a report, median of 3, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`,
);
let ms = 0;
for (const count of [1000, 2500, 5000, 10_000]) {
  ms = await measure(count);
  console.log(
    `${String(count).padStart(6)} reports ${ms.toFixed(0).padStart(6)} ms ${(ms / count).toFixed(2).padStart(6)} ms a report`,
  );
}
console.log(`The target for 10,000 reports is ${TARGET_MS} ms: ${ms < TARGET_MS ? 'met' : 'missed'}`);
process.exitCode = ms < TARGET_MS ? 0 : 1;
