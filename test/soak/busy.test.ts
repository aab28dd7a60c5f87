import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { test } from 'node:test';
import { assertPassed, missionsCopy } from '../examples/missions-copy.ts';
import { acceptance, leftovers } from '../support/cli.ts';

/** Spins for as long as the test's process is its parent, so that a killed test leaves no core burning. */
const SPIN = `while (process.ppid === ${process.pid}) for (const end = Date.now() + 100; Date.now() < end; );`;

test('the demo passes 20 times running with the default workers while every core is busy', async (t) => {
  const spinners = Array.from({ length: availableParallelism() }, () =>
    spawn(process.execPath, ['--eval', SPIN], { stdio: 'ignore' }),
  );
  t.after(() => {
    for (const spinner of spinners) spinner.kill();
  });

  const cwd = missionsCopy();
  for (let round = 1; round <= 20; round++) {
    const run = await acceptance(['run'], { cwd });
    assertPassed(run);
    assert.deepEqual(leftovers(run.temp), []);
    assert.ok(
      spinners.every(({ exitCode, signalCode }) => exitCode === null && signalCode === null),
      `a core fell idle in round ${round}`,
    );
  }
});
