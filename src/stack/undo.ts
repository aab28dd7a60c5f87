import { Cancelled, Failure } from '../support/errors.ts';
import { withDeadline } from '../support/poll.ts';
import { KEPT } from './ownership.ts';
import type { Stack } from './stack.ts';

const UNDO_TIMEOUT = 300_000;

/**
 * Runs `work`, and then `undo` however that ended. `undo` has a time of its own, as the step's may be what ran out.
 * Only a stack that a cancelled run is about to remove goes without.
 */
export async function undoing<T>(
  stack: Stack,
  work: () => Promise<T>,
  undo: (signal: AbortSignal) => Promise<unknown>,
  signal: AbortSignal,
): Promise<T> {
  const needless = new AbortController();
  const relay = () => {
    if (signal.reason instanceof Cancelled && stack.state.run.owner !== KEPT) needless.abort(signal.reason);
  };
  relay();
  signal.addEventListener('abort', relay);
  const late = () => new Failure('What the check had changed could not be undone in time');
  const undone = () => withDeadline(UNDO_TIMEOUT, late, needless.signal, undo);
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
