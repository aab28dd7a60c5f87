import assert from 'node:assert/strict';
import { test } from 'node:test';
import { flightCopy, readJson } from '../browser/flight.ts';
import { acceptance, leftovers } from '../support/cli.ts';

test('the flight example gives 120 passing reports, which verify accepts', async () => {
  const cwd = flightCopy();
  const run = await acceptance(['run'], { cwd });
  assert.equal(run.code, 0, run.output);
  const { reports } = readJson(cwd, '.acceptance/scenario-report.json');
  assert.equal(reports.filter(({ passed }) => passed).length, 120);
  assert.deepEqual(leftovers(run.temp), []);

  const verdict = await acceptance(['verify', '.acceptance', '--outputs'], { cwd });
  assert.deepEqual([verdict.code, JSON.parse(verdict.stdout).counted], [0, 120], verdict.output);
});
