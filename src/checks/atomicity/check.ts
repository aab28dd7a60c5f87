import type { RequestInput } from '../../http/request.ts';
import type { Evidence } from '../../support/evidence.ts';
import { plural } from '../../support/values.ts';
import { describeAnswer, lineOf } from '../replay/call.ts';
import { requireEffect } from '../replay/control.ts';
import { conclusion, type Judged } from '../replay/findings.ts';
import { Replayer } from '../replay/replayer.ts';
import type { Rig, Run } from '../replay/rig.ts';
import { sample } from '../replay/sample.ts';
import { describeWrite, type Trap, type Write } from '../replay/tap.ts';
import { drawChanges, drawDifference, summarize } from '../rows/draw.ts';
import { judge, type Verdict } from './verdict.ts';

/** Each write is failed, and so is each COMMIT that the app sends: an app may have answered before it commits. */
function trapsFor(writes: readonly Write[]): Trap[] {
  const chosen = sample(writes);
  const lastOf = new Map(writes.map((write) => [write.transaction, write]));
  const shared = new Set(
    writes.filter((write) => lastOf.get(write.transaction) !== write).map((write) => write.transaction),
  );
  return chosen.flatMap((write): Trap[] => {
    const commits = lastOf.get(write.transaction) === write && (shared.has(write.transaction) || writes.length === 1);
    return [
      { action: 'fail', write },
      ...(commits && !write.undone ? [{ action: 'fail-commit', write } as const] : []),
    ];
  });
}

export function checkAtomicity(request: RequestInput, rig: Rig) {
  return Replayer.use(rig, (replayer) => failEachWrite(request, replayer));
}

async function failEachWrite(request: RequestInput, replayer: Replayer) {
  const { rig } = replayer;
  const { noise, signal, system } = rig;
  const control = await replayer.controls.establish([request]);
  const turns = control.turns.map((turn) => ({ turn }));
  requireEffect(rig, turns);
  const writes = control.turns.flatMap((turn) => replayer.background.answerable(turn));

  const isWrong = (run: Run) => judge(run, control, noise).code !== undefined;
  const ask = async () => ({ answers: [await rig.send(request).finish(replayer.patience, signal)] });
  const replays: { trap: Trap; run: Run }[] = [];
  for (const trap of trapsFor(writes)) {
    if (replayer.hasSeenEnough) break;
    replays.push({ trap, run: await replayer.replay(trap, ask, isWrong, async () => ({})) });
  }
  await replayer.conclude(() => replays.flatMap(({ run }) => (isWrong(run) ? run.changes : [])));

  const judged = replays.map(({ trap: { action, write }, run }): Judged<NonNullable<Verdict['code']>> => {
    const { rows, code } = judge(run, control, noise);
    const number = writes.indexOf(write) + 1;
    const name = action === 'fail' ? `write ${number} (${describeWrite(write)})` : `the COMMIT after write ${number}`;
    const status = run.answers.map(describeAnswer).join();
    const left = { none: 'none', some: summarize(noise.rowsOf(run.changes)), all: 'all, as if nothing had failed' };
    const messages = {
      PARTIAL_WRITE: `${lineOf(request)} leaves part of its work behind when ${name} fails`,
      LOST_WRITE: `${lineOf(request)} answers ${status} although ${name} failed and ${rows === 'none' ? 'nothing was saved' : 'its work is incomplete'}`,
    };
    const evidence = (): Evidence[] =>
      code === 'PARTIAL_WRITE'
        ? drawChanges(`left behind when ${name} fails`, noise.rowsOf(run.changes), system.redactor)
        : drawDifference('- as it should be, + as it is', control.changes, run.changes, noise, system.redactor);
    return {
      run,
      when: `When ${name} fails`,
      cells: [action === 'fail' ? `${number}. ${describeWrite(write)}` : '   COMMIT', status, left[rows]],
      flaw: code && { code, message: messages[code], evidence },
    };
  });
  const usual = `${control.answers.map(describeAnswer).join()} after ${plural(writes.length, 'write')}`;
  const table = {
    title: `${lineOf(request)} normally answers ${usual}`,
    columns: ['failed write', 'status', 'rows left behind'],
  };
  const tried = replays.filter(({ trap }) => trap.action === 'fail').length;
  return { ...conclusion(judged, table, replayer.omissions(writes.length, tried)), writes: writes.length };
}
