import type { Answer } from '../../http/answer.ts';
import { stopwatch } from '../../support/duration.ts';
import { poll } from '../../support/poll.ts';

export const REPLY_TIMEOUT = 30_000;
/** One good answer may be luck with a pool in which some connections are dead. */
const STREAK = 5;

interface Wait {
  /** Sends the request, and waits this many milliseconds for its reply. */
  send(limit: number): Promise<Answer>;
  patience: number;
  deadline: number;
  /** Whether there is no use in going on. */
  hopeless(): Promise<boolean>;
  signal: AbortSignal;
}

/** Sends the request until it works time after time. Gives the milliseconds until it began to, or the last failure. */
export function untilSteady({
  send,
  patience,
  deadline,
  hopeless,
  signal,
}: Wait): Promise<{ ms?: number; last?: Answer }> {
  const elapsed = stopwatch();
  async function attempt() {
    const sentAt = elapsed();
    // One request that is stuck on a dead connection must not use up the time of those that would work.
    let last = await send(Math.max(patience, sentAt));
    const ms = elapsed();
    for (let streak = 1; last.ok && streak < STREAK; streak++) last = await send(REPLY_TIMEOUT);
    if (last.ok) return { ms };
    return (elapsed() >= deadline || (await hopeless())) && { last };
  }
  return poll(attempt, signal, { minGap: 20 });
}
