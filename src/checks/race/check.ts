import type { RequestInput } from '../../http/request.ts';
import type { Evidence } from '../../support/evidence.ts';
import { describeAnswer, lineOf } from '../replay/call.ts';
import { type Control, type Probe, requireEffect } from '../replay/control.ts';
import { conclusion, type Judged } from '../replay/findings.ts';
import { Replayer } from '../replay/replayer.ts';
import type { Rig, Run } from '../replay/rig.ts';
import { sample } from '../replay/sample.ts';
import { describeWrite, type Write } from '../replay/tap.ts';
import { drawDifference } from '../rows/draw.ts';
import { type Interleaving, interleave, servesOneAtATime } from './interleave.ts';
import { breaches } from './invariant.ts';
import { type Anomaly, findAnomaly } from './outcomes.ts';
import { drawTimeline } from './timeline.ts';

type Pair = [held: RequestInput, rival: RequestInput];
type Replay = { pair: Pair; write: Write; run: Run & Interleaving & { broken: Evidence[] } };

const RIVAL = { finished: 'ran through', locked: 'waited for a lock', stalled: 'waited inside the app' };
const ONE_AT_A_TIME = {
  code: 'ONE_AT_A_TIME' as const,
  message:
    'The server answers nothing while one request is under way, so no two can overlap. Give it a second worker or thread, as in production',
  evidence: [],
  inconclusive: true,
};
const statusesOf = ({ answers }: Run) => answers.map(describeAnswer).join(' and ');

/** `rival` is `request` itself when the request races a copy of itself. */
export function checkRace(request: RequestInput, rival: RequestInput, invariant: string | undefined, rig: Rig) {
  const probe = invariant === undefined ? undefined : () => breaches(invariant, rig);
  return Replayer.use(rig, (replayer) => holdEachWrite(request, rival, replayer, probe), probe);
}

/** `probe` gives what breaks the invariant, if there is one. */
async function holdEachWrite(request: RequestInput, rival: RequestInput, replayer: Replayer, probe?: Probe) {
  const { rig } = replayer;
  const { noise } = rig;
  const { redactor } = rig.system;
  const pairs: Pair[] = [[request, rival]];
  if (rival !== request) pairs.push([rival, request]);
  for (const pair of pairs) await replayer.controls.establish(pair);
  const controls = replayer.controls.all;
  for (const [one] of pairs) requireEffect(rig, turnsOf(one, controls));
  const unsound = controls.find(({ probed }) => probed?.length);
  if (unsound) return { findings: [brokenInTurn(unsound)] };

  const writesOf = (one: RequestInput) =>
    turnsOf(one, controls).flatMap(({ turn, before }) => (before ? [] : replayer.background.answerable(turn)));
  const anomalyOf = ({ pair, run }: Omit<Replay, 'write'>) =>
    probe ? undefined : findAnomaly(pair, run, controls, noise);
  const replays: Replay[] = [];
  for (const pair of pairs) {
    for (const write of sample(writesOf(pair[0]))) {
      if (replayer.hasSeenEnough) break;
      const run = await replayer.replay(
        { action: 'hold', write },
        () => interleave(replayer, ...pair),
        (run: Replay['run']) => run.broken.length > 0 || anomalyOf({ pair, run }) !== undefined,
        async () => ({ broken: (await probe?.()) ?? [] }),
      );
      replays.push({ pair, write, run });
    }
  }
  const stalled = replays.every(({ run }) => run.rival === 'stalled' && !run.trouble) && replays[0];
  if (stalled && (await servesOneAtATime(replayer, stalled.write, ...stalled.pair)))
    return { findings: [ONE_AT_A_TIME] };
  await replayer.conclude(() => replays.flatMap((replay) => (anomalyOf(replay) ? replay.run.changes : [])));

  const letterOf = (one: RequestInput) => (one === request ? 'A' : 'B');
  const subject =
    lineOf(rival) === lineOf(request)
      ? `Two ${lineOf(request)} at once`
      : `${lineOf(request)} and ${lineOf(rival)} at once`;
  const inTurn = [...new Set(controls.map(statusesOf))].join(', or ');
  const judged = replays.map((replay): Judged<Anomaly['code'] | 'INVARIANT_BROKEN'> => {
    const { pair, write, run } = replay;
    const [held, other] = pair;
    const anomaly = run.trouble ? undefined : anomalyOf(replay);
    const code = run.broken.length ? 'INVARIANT_BROKEN' : anomaly?.code;
    const letters = held === request ? ['A', 'B'] : ['B', 'A'];
    const names = pair.map((one, side) => `${letters[side]}: ${lineOf(one)}`);
    const messages = {
      INVARIANT_BROKEN: `${subject} break the invariant`,
      RACE_IN_ROWS: `${subject} leave rows that no serial order leaves`,
      RACE_IN_REPLIES: `${subject} answer ${statusesOf(run)}, but in turn ${inTurn}`,
    };
    const results = {
      INVARIANT_BROKEN: 'breaks the invariant',
      RACE_IN_ROWS: 'wrong rows',
      RACE_IN_REPLIES: 'wrong replies',
    };
    const evidence = () => [
      drawTimeline(run, names, [writesOf(held), writesOf(other)]),
      ...run.broken,
      ...(anomaly
        ? drawDifference(
            `rows: - in turn (${anomaly.statuses.join(' and ')}), + at once (${statusesOf(run)})`,
            anomaly.nearest,
            run.changes,
            noise,
            redactor,
          )
        : []),
    ];
    const place = `${writesOf(held).indexOf(write) + 1}. ${describeWrite(write)}`;
    return {
      run,
      when: `When ${lineOf(other)} overtakes ${lineOf(held)} before its ${describeWrite(write)}`,
      cells: [
        rival === request ? place : `${letterOf(held)} ${place}`,
        run.deadlock ? 'deadlocked' : RIVAL[run.rival],
        (held === request ? run.answers : run.answers.toReversed()).map(describeAnswer).join(', '),
        code ? results[code] : run.trouble ? '' : 'fine',
      ],
      flaw: code && { code, message: messages[code], evidence },
    };
  });
  const title = `A is ${lineOf(request)}, B is ${rival === request ? 'the same' : lineOf(rival)}`;
  const table = { title, columns: ['held before', 'the other', 'A, B', 'outcome'] };
  const writes = pairs.flatMap(([one]) => writesOf(one)).length;
  return { ...conclusion(judged, table, replayer.omissions(writes, replays.length)), writes };
}

/** Each time that a request ran in a control, with the turn before it. */
function turnsOf(request: RequestInput, controls: readonly Control[]) {
  return controls
    .flatMap(({ turns }) => turns.map((turn, index) => ({ turn, before: turns[index - 1] })))
    .filter(({ turn }) => turn.request === request);
}

function brokenInTurn({ probed = [], turns }: Control) {
  const order = turns.map(({ request }) => lineOf(request)).join(' and then ');
  const message = `The invariant is broken without any race, by ${order}`;
  return { code: 'INVARIANT_BROKEN_IN_TURN' as const, message, evidence: probed, inconclusive: true };
}
