import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from './errors.ts';

/** One reason for every deadline, as making an error costs as much as a small step. */
const OVER = new Error('the work is over');

/** Waits, and throws the signal's own reason if it fires first. */
export async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => signal?.throwIfAborted());
}

/**
 * Calls `attempt` until it returns something truthy or the signal fires. The gap grows with the time already spent,
 * so a condition is seen at most a few percent late and a long wait costs little.
 */
export async function poll<T>(
  attempt: () => Promise<T | false | undefined>,
  signal: AbortSignal,
  { minGap = 5, maxGap = 250 } = {},
): Promise<T> {
  const start = performance.now();
  for (;;) {
    signal.throwIfAborted();
    const result = await attempt();
    if (result) return result;
    await pause(Math.min(maxGap, minGap + (performance.now() - start) / 40), signal);
  }
}

/** Stops waiting for a promise when the signal fires. */
export function untilAborted<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

/**
 * Runs `work` with a signal that fires after `ms` or with `parent`, and when the work is over. Once the signal has
 * fired, its reason is what is thrown, unless the work has a `Failure` of its own that says what it was waiting for.
 */
export async function withDeadline<T>(
  ms: number,
  reason: () => Error,
  parent: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  parent?.throwIfAborted();
  const controller = new AbortController();
  const relay = () => controller.abort(parent?.reason);
  const timer = setTimeout(() => controller.abort(reason()), ms);
  parent?.addEventListener('abort', relay);
  try {
    return await work(controller.signal);
  } catch (error) {
    if (!(error instanceof Failure)) controller.signal.throwIfAborted();
    throw error;
  } finally {
    clearTimeout(timer);
    parent?.removeEventListener('abort', relay);
    controller.abort(OVER);
  }
}

/** `Promise.all` that lets every part end before it throws, so that clean-up never races with work in flight. */
export async function settleAll<T>(promises: Iterable<Promise<T>>): Promise<T[]> {
  const started = [...promises];
  const all = Promise.all(started);
  await Promise.allSettled([all, ...started]);
  return all;
}
