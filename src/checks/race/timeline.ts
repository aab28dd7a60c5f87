import type { Evidence } from '../../support/evidence.ts';
import { describeAnswer } from '../replay/call.ts';
import type { Run } from '../replay/rig.ts';
import { describeWrite, type Write } from '../replay/tap.ts';
import type { Interleaving } from './interleave.ts';

type Side = 0 | 1;
const MOST_LINES = 12;
const WAITING = { locked: 'waits for a lock', stalled: 'waits inside the app' };

/**
 * Whose each write is, once both requests are running. A pool lends one connection to both, so the connection says
 * nothing. The transaction does, and failing that the write goes to the request that has it still to make.
 */
export function attribute(known: [Write[], Write[]], rest: readonly Write[], script: [Write[], Write[]]): Side[] {
  const made = known.map((writes) => [...writes]);
  return rest.map((write) => {
    const count = (writes: readonly Write[] = []) => writes.filter(({ kind }) => kind === write.kind).length;
    const owner = made.findIndex((writes) => writes.some(({ transaction }) => transaction === write.transaction));
    const due = script.findIndex((writes, side) => count(writes) > count(made[side]));
    // What neither has left to make is a second try, by the one that was rolled back.
    const retrying = made.findIndex((writes) => writes.some(({ undone }) => undone));
    const side = [owner, due, retrying, 0].find((index) => index >= 0) === 1 ? 1 : 0;
    made[side]?.push(write);
    return side;
  });
}

/** Two columns, one for each request, with time running down. `script` is what each writes on its own. */
export function drawTimeline(run: Run & Interleaving, names: string[], script: [Write[], Write[]]): Evidence {
  const { writes, marks, rival, answers, deadlock } = run;
  const [before, during, after] = [writes.slice(0, marks[0]), writes.slice(...marks), writes.slice(marks[1])];
  const sides = rival === 'finished' ? after.map((): Side => 0) : attribute([before, during], after, script);
  const caught = before.filter((write) => write.caught);
  const line = (side: Side, text: string) => (side ? ['', text] : [text, '']);
  const lines = (list: readonly Write[], sideOf: (index: number) => Side) =>
    shorten(
      list.map((write, index) => line(sideOf(index), describeWrite(write) + (write.undone ? ', rolled back' : ''))),
    );
  const answer = (side: Side) => answers.slice(side, side + 1).map((one) => line(side, `→ ${describeAnswer(one)}`));

  const rows = [
    ...lines(
      before.filter((write) => !write.caught),
      () => 0,
    ),
    ...caught.map((write) => line(0, `held before ${describeWrite(write)}`)),
    ...lines(during, () => 1),
    ...(rival === 'finished' ? answer(1) : [line(1, WAITING[rival])]),
    ...lines([...caught, ...after], (index) => sides[index - caught.length] ?? 0),
    ...(deadlock ? [['deadlock', 'deadlock']] : []),
    ...answer(0),
    ...(rival === 'finished' ? [] : answer(1)),
  ];
  return { kind: 'table', title: 'interleaving', columns: names, rows };
}

/** Folds repeats into one line, and cuts the middle out of what is still long. */
function shorten(rows: readonly string[][]): string[][] {
  const folded: { row: string[]; times: number }[] = [];
  for (const row of rows) {
    const last = folded.at(-1);
    if (last && last.row.join('\n') === row.join('\n')) last.times++;
    else folded.push({ row, times: 1 });
  }
  const lines = folded.map(({ row, times }) => row.map((cell) => (cell && times > 1 ? `${cell} ×${times}` : cell)));
  const gap = lines[MOST_LINES / 2]?.map((cell) => cell && '…') ?? [];
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES / 2), gap, ...lines.slice(-MOST_LINES / 2)] : lines;
}
