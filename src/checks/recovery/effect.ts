import { OTHER_SESSIONS } from '../../database/database.ts';
import type { FaultInput } from '../../faults/input.ts';
import type { Answer } from '../../http/answer.ts';
import type { System } from '../../system/system.ts';

/** A request is taken to hang once it has needed this long, and many times what it needs without the fault. */
export const patienceFor = (usualMs: number) => Math.max(2000, 20 * usualMs);

/** Whether an answer shows the fault at work. A slow one counts only for a fault that is there to slow it down. */
export function showsFault({ kind, delay = 0 }: FaultInput, { ok, ms }: Answer, usualMs: number): boolean {
  if (!ok) return true;
  if (kind === 'latency') return ms >= delay;
  return kind === 'bandwidth' && ms >= 3 * usualMs + 250;
}

/**
 * A good pool replaces ended connections before anyone notices, so `kill-connections` may show in no answer. It still
 * had its effect if the request uses a connection that is there to be ended. Call this before the request, and what
 * it returns after it.
 */
export async function watchSessions(fault: FaultInput, { databases }: System, signal: AbortSignal) {
  if (fault.kind !== 'kill-connections') return async () => false;
  const database = databases.own(fault.database);
  const [start] = await database.query<{ at: string }>('select clock_timestamp()::text as at', undefined, signal);
  const used = `select from ${OTHER_SESSIONS} and query_start >= $1::timestamptz`;
  return async () => (await database.query(used, [start?.at], signal)).length > 0;
}
