// The reset, seen from outside: the gap from one scenario's last request to the next one's first. That gap also holds
// the runner's other work between scenarios, so the reset itself is no longer.
import assert from 'node:assert/strict';
import { project } from '../test/support/cli.ts';
import { median, repeat, row, show, under } from './support/measure.ts';
import { runSuite } from './support/processes.ts';
import { startServer } from './support/server.ts';
import { databaseProject, times } from './support/workloads.ts';

const SCENARIOS = 21;

await row('Reset after a scenario that changed only rows, 200 tables of 100 rows', async () => {
  const { url, take } = await startServer();
  const cwd = project(databaseProject(url, { tables: 200, rows: 100, scenarios: SCENARIOS }));
  const { typical, slowest } = await repeat(async () => {
    await runSuite(cwd, SCENARIOS, ['--workers', '1']);
    const [_endOfSetup, ...marks] = take();
    assert.equal(marks.length, 2 * SCENARIOS);
    const gaps = times(SCENARIOS - 1, (index) => marks[2 * index + 2] - marks[2 * index + 1]);
    return { typical: median(gaps), slowest: Math.max(...gaps) };
  });
  show(`median of ${SCENARIOS - 1} resets`, typical, 'ms', under(50));
  show('slowest of them', slowest, 'ms');
});
