import { Failure } from './errors.ts';
import { withDeadline } from './poll.ts';

const UNDO_TIMEOUT = 300_000;

/**
 * Runs `work`, and then `undo` however that ended. `undo` has a time of its own, as the step's may be what ran out.
 * Only a run that is being cancelled, and has a moment left to remove its stack, goes without.
 */
export async function undoing<T>(
  work: () => Promise<T>,
  undo: (signal: AbortSignal) => Promise<unknown>,
  signal: AbortSignal,
): Promise<T> {
  const cancelled = new AbortController();
  const relay = () => signal.reason instanceof Failure || cancelled.abort(signal.reason);
  if (signal.aborted) relay();
  signal.addEventListener('abort', relay);
  const late = () => new Failure('What the check had changed could not be undone in time');
  const undone = () => withDeadline(UNDO_TIMEOUT, late, cancelled.signal, undo);
  try {
    const result = await work().catch(async (error: unknown) => {
      // The first error is the one that explains.
      await undone().catch(() => {});
      throw error;
    });
    await undone();
    return result;
  } finally {
    signal.removeEventListener('abort', relay);
  }
}
