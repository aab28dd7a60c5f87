// `verify` at scale: `npm run bench -- verify`. It times the whole command, reading the files included.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf } from '../src/evidence/digest.ts';
import { project } from '../test/support/cli.ts';
import { repeat, row, show, under } from './support/measure.ts';
import { cli } from './support/processes.ts';

const BROWSERS = ['chromium', 'firefox'];
const REPEAT = 5;
const TRANSITIONS = 200;
const FILES = 10;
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

function measure(count) {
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
  return repeat(async () => {
    const result = await cli(['verify', 'part-*.json', ...args, '--outputs'], { cwd });
    const { passed, counted } = JSON.parse(result.stdout);
    assert.deepEqual([passed, counted], [true, count], result.stderr);
    return result;
  });
}

await row(`verify, ${TRANSITIONS} transitions a report`, async () => {
  for (const [count, target] of [[1000], [2500], [5000], [10_000, under(5000)]]) {
    show(`${count} reports`, (await measure(count)).ms, 'ms', target);
  }
});
