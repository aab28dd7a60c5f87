import { OTHER_SESSIONS } from '../../database/database.ts';
import type { RequestInput } from '../../http/request.ts';
import { poll } from '../../support/poll.ts';
import { LINGER, STALL } from '../replay/background.ts';
import { type Answer, type Call, targetOf } from '../replay/call.ts';
import type { Replayer } from '../replay/replayer.ts';
import type { Rig } from '../replay/rig.ts';
import type { Write } from '../replay/tap.ts';

const QUICKLY = { minGap: 2 };

/** Who waits for whom. A lock of the held request's may also belong to another of its connections, which is idle. */
const WAITS = `
select pid, blockers, exists (select from pg_stat_activity b where b.pid = any(blockers) and b.state like 'idle%'
  and b.application_name <> current_setting('application_name')) as parked
from (select pid, pg_blocking_pids(pid) as blockers from ${OTHER_SESSIONS} and wait_event_type = 'Lock') waiting`;

interface Wait {
  pid: number;
  blockers: number[];
  parked: boolean;
}

export interface Interleaving {
  /** Of the held request, then of its rival. */
  answers: Answer[];
  /** How far the rival got while the other was held. */
  rival: 'finished' | 'locked' | 'stalled';
  /** How many writes had begun when the rival was sent, and when the held request was let go. */
  marks: [number, number];
  deadlock: boolean;
}

/** Sends a request whose write the tap is set to hold, runs the rival as far as it will go, and lets both finish. */
export async function interleave(
  replayer: Replayer,
  first: RequestInput,
  second: RequestInput,
  stall = STALL + 5 * replayer.pace,
): Promise<Interleaving> {
  const { rig, patience } = replayer;
  const { tap, signal } = rig;
  const held = rig.send(first);
  const pid = await untilHeld(rig, held, patience);
  const start = await tap.count(signal);
  if (pid === undefined) {
    await tap.release();
    return { answers: [await held.finish(1, signal)], rival: 'finished', marks: [start, start], deadlock: false };
  }

  const earlier = new Set((await waits(rig)).map((wait) => wait.pid));
  const isRival = (wait: Wait) => !earlier.has(wait.pid) && (wait.blockers.includes(pid) || wait.parked);
  const other = rig.send(second);
  const rival = await asFarAsItGoes(rig, other, isRival, stall);
  if (rival === 'finished' && rig.lull) await rig.calm();
  const end = await tap.count(signal);
  await tap.release();

  const [answers, deadlock] = await Promise.all([
    Promise.all([held.finish(patience, signal), other.finish(patience, signal)]),
    rival === 'locked' && deadlocks(rig, [held, other]),
  ]);
  return { answers, rival, marks: [start, end], deadlock };
}

/** Whether even a request for nothing has to wait for the held one: then it was no lock that kept the rival out. */
export async function servesOneAtATime(replayer: Replayer, write: Write, held: RequestInput, rival: RequestInput) {
  const { rig, patience } = replayer;
  const nothing = { request: 'GET /acceptance-no-such-path', service: targetOf(rival, rig.system).name };
  const script = async () => ({ ...(await interleave(replayer, held, nothing, patience)), ...(await rig.observe()) });
  return (await rig.run({ action: 'hold', write }, script)).rival === 'stalled';
}

function waits({ database, signal }: Rig): Promise<Wait[]> {
  return database.query<Wait>(WAITS, undefined, signal);
}

async function untilHeld({ tap, signal, lull }: Rig, call: Call, patience: number): Promise<number | undefined> {
  let until = performance.now() + patience;
  const found = await poll(
    async () => {
      const askedAt = performance.now();
      // The write may be one that comes after the reply.
      if (call.answer) until = Math.min(until, askedAt + LINGER + 4 * lull);
      return (await tap.held(signal)) ?? (askedAt > until && 'never');
    },
    signal,
    QUICKLY,
  );
  return found === 'never' ? undefined : found;
}

function asFarAsItGoes(rig: Rig, call: Call, isRival: (wait: Wait) => boolean, stall: number) {
  let [count, movedAt] = [-1, 0];
  return poll<Interleaving['rival']>(
    async () => {
      if (call.answer) return 'finished';
      const askedAt = performance.now();
      if ((await waits(rig)).some(isRival)) return 'locked';
      const seen = await rig.tap.count(rig.signal);
      if (seen !== count) [count, movedAt] = [seen, askedAt];
      return askedAt - movedAt > stall && !call.answer && 'stalled';
    },
    rig.signal,
    QUICKLY,
  );
}

/** Watches until a request has ended. PostgreSQL breaks a deadlock by itself; this is only to name it. */
async function deadlocks(rig: Rig, calls: readonly Call[]): Promise<boolean> {
  const outcome = await poll(async () => {
    if (calls.some(({ answer }) => answer)) return 'no';
    const all = await waits(rig);
    return all.some((a) => all.some((b) => a.blockers.includes(b.pid) && b.blockers.includes(a.pid))) && 'yes';
  }, rig.signal);
  return outcome === 'yes';
}
