import { formatDuration, stopwatch } from '../support/duration.ts';
import { Failure } from '../support/errors.ts';
import type { Evidence } from '../support/evidence.ts';
import { withDeadline } from '../support/poll.ts';
import type { System } from '../system/system.ts';
import { type RequestInput, replyEvidence, send } from './request.ts';

/** What came of a request, for a check to which no reply is an answer too. */
export interface Answer {
  status?: number;
  /** It has a status under 400. */
  ok: boolean;
  /** The status, or why there is none. */
  said: string;
  ms: number;
  evidence: Evidence[];
}

export async function ask(request: RequestInput, system: System, limit: number, signal: AbortSignal): Promise<Answer> {
  const elapsed = stopwatch();
  const late = new Failure(`no reply in ${formatDuration(limit)}`);
  try {
    const reply = await withDeadline(
      limit,
      () => late,
      signal,
      (inner) => send(request, system, inner),
    );
    const { status, ms } = reply;
    return { status, ok: status < 400, said: String(status), ms, evidence: replyEvidence(reply, system.redactor) };
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof Failure)) throw error;
    return { ok: false, said: error.message.replace(/^.* got (?=no reply)/s, ''), ms: elapsed(), evidence: [] };
  }
}
