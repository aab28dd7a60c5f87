// What a replay costs on examples/missions. A check also pays once for its set-up, its controls and its waits for late
// writes, so a replay is what a request with more writes takes longer, for each further replay.
import { join } from 'node:path';
import { project, ROOT } from '../test/support/cli.ts';
import { beyond, interleave, repeat, row, show, under } from './support/measure.ts';
import { missionsSuite } from './support/missions.ts';
import { runSuite } from './support/processes.ts';

const CHECKS = ['atomicity', 'race'];
const SEEDS = [
  { 'sql-file': join(ROOT, 'examples/missions/fixtures/cascade.sql') },
  { sql: `insert into vehicles (name, is_default) values ('Original', true)` },
];
const MILLION = { sql: `insert into vehicles (name) select 'vehicle ' || n from generate_series(1, 1000000) n` };
const REQUESTS = {
  short: (check) => ({
    [check]: 'POST /vehicles',
    json: { name: 'Rover', isDefault: true },
    expect: { ok: false, replays: 2 },
  }),
  long: (check) => ({ [check]: 'DELETE /missions/1', expect: { ok: false, replays: 6 } }),
};

/** Gives the peak memory, and the time of each check under names such as `race short`. */
function contender(setup, lengths) {
  const scenarios = CHECKS.flatMap((check) =>
    lengths.map((length) => ({ id: `${check} ${length}`, steps: [REQUESTS[length](check)] })),
  );
  const cwd = project(missionsSuite(setup, scenarios));
  return async () => {
    const { mb, report } = await runSuite(cwd, scenarios.length, ['--workers', '1']);
    return { mb, ...Object.fromEntries(report.scenarios.map(({ id, steps }) => [id, steps[0].ms])) };
  };
}

await row('A replay', async () => {
  // The long one goes first, so that warming up counts against it.
  const ms = await repeat(contender(SEEDS, ['long', 'short']));
  for (const check of CHECKS) {
    const [short, long] = [ms[`${check} short`], ms[`${check} long`]];
    show(`${check}, 2 replays`, short, 'ms');
    show(`${check}, 6 replays`, long, 'ms');
    const each = beyond(long, short).map((more) => more / 4);
    show(`${check}, each further replay`, each, 'ms', under(150));
  }
});

await row('Replays on a table of a million rows', async () => {
  const { few, many } = await interleave({
    few: contender(SEEDS, ['short']),
    many: contender([...SEEDS, MILLION], ['short']),
  });
  for (const check of CHECKS) show(`${check}, 2 replays`, many[`${check} short`], 'ms');
  show('peak memory', many.mb, 'mb');
  show('more than with a few rows', beyond(many.mb, few.mb), 'mb', under(50));
});
