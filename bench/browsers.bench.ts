// The flight example's 120 runs, from the start of the command to its end: `npm run bench -- browsers [OPTIONS OF run]`.
import assert from 'node:assert/strict';
import { flightCopy } from '../test/browser/flight.ts';
import { acceptance } from '../test/support/cli.ts';
import { median, repeat, row, show, timed, under } from './support/measure.ts';

await row('The flight example in three browsers', async () => {
  const { ms, ...parts } = await repeat(async () => {
    const cwd = flightCopy();
    const { code, output, report, ms } = await timed(() => acceptance(['run', ...process.argv.slice(2)], { cwd }));
    assert.equal(code, 0, output);
    const runs = report.scenarios.flatMap((scenario) => scenario.runs);
    const figures = { ms };
    for (const browser of new Set(runs.map(({ matrix }) => matrix.browser))) {
      const times = runs.filter(({ matrix }) => matrix.browser === browser).map((run) => run.ms);
      figures[`${browser}, first run`] = times[0];
      figures[`${browser}, median run`] = median(times);
    }
    return figures;
  });
  show('whole command', ms, 'ms', under(60_000));
  for (const [label, values] of Object.entries(parts)) show(label, values, 'ms');
});
