// What the checks that restart a service add to those restarts, on examples/missions.
import { project } from '../test/support/cli.ts';
import { ROUNDS, ratios, row, show, under } from './support/measure.ts';
import { missionsSuite } from './support/missions.ts';
import { runSuite } from './support/processes.ts';
import { times } from './support/workloads.ts';

/** Each step, and how many times it has to restart the app. */
const STEPS = {
  restart: [{ restart: 'missions' }, 1],
  migrator: [{ migrator: 'missions' }, 1],
  'jwt-rotation': [{ 'jwt-rotation': 'GET /vehicles' }, 2],
};

await row('Checks against their bare restarts', async () => {
  // They take turns, so that a change in the machine's load falls on all alike.
  const scenarios = times(ROUNDS, (round) =>
    Object.entries(STEPS).map(([name, [step]]) => ({ id: `${name} ${round}`, steps: [step] })),
  ).flat();
  const { report } = await runSuite(project(missionsSuite([], scenarios)), scenarios.length, ['--workers', '1']);
  const msOf = (name) => report.scenarios.filter(({ id }) => id.startsWith(`${name} `)).map(({ steps }) => steps[0].ms);
  for (const [name, [, restarts]] of Object.entries(STEPS)) {
    show(name, msOf(name), 'ms');
    const bare = msOf('restart').map((ms) => restarts * ms);
    if (name !== 'restart') show('  against its restarts', ratios(msOf(name), bare), 'times', under(2));
  }
});
