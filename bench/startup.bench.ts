// What every run pays: the time to a first answer, and memory.
import assert from 'node:assert/strict';
import { missionsCopy } from '../test/examples/missions-copy.ts';
import { interleave, repeat, row, show, under } from './support/measure.ts';
import { withMissions } from './support/missions.ts';
import { cli, node, runSuite } from './support/processes.ts';

await row('Refusing an invalid suite', async () => {
  const cwd = missionsCopy([['acceptance.yml', 'wait: held', 'wiat: held']]);
  const { refusal, empty } = await interleave({
    async refusal() {
      const result = await cli(['run'], { cwd, exitCode: 2 });
      assert.match(result.stdout + result.stderr, /acceptance\.yml:\d+.*wiat/s);
      return result;
    },
    empty: () => node(['--eval', ''], { cwd }),
  });
  show('acceptance run', refusal.ms, 'ms', under(300));
  show('Node doing nothing', empty.ms, 'ms');
});

await row('Peak memory on the demo', () =>
  withMissions('Node', 5, async (cwd) => {
    const { mb } = await repeat(() => runSuite(cwd, 8));
    show('acceptance run', mb, 'mb', under(150));
  }),
);
