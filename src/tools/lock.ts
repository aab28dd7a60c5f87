import { mkdir, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf, messageOf, UnavailableError } from '../support/errors.ts';
import { poll } from '../support/poll.ts';

const HEARTBEAT_MS = 2000;
const ABANDONED_MS = 30_000;

/**
 * Runs `work` while no other process holds `folder`. The lock is a row of numbered turns, and a turn is over once its
 * holder stops touching it. No turn is ever removed, so two waiters cannot both take over from a dead holder.
 */
export async function withLock(folder: string, signal: AbortSignal, work: () => Promise<void>): Promise<void> {
  let number = 0;
  const turn = await poll(
    async () => {
      for (; ; number++) {
        const path = join(folder, String(number));
        if (await create(path)) return path;
        if (Date.now() - (await stat(path)).mtimeMs < ABANDONED_MS) return false;
      }
    },
    signal,
    { minGap: 50 },
  );
  const touch = (time: Date) => utimes(turn, time, time).catch(() => {});
  const heartbeat = setInterval(() => touch(new Date()), HEARTBEAT_MS);
  try {
    await work();
  } finally {
    clearInterval(heartbeat);
    await touch(new Date(0));
  }
}

async function create(path: string): Promise<boolean> {
  try {
    await mkdir(join(path, '..'), { recursive: true });
    await mkdir(path);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw new UnavailableError(`Tools cannot be installed: ${messageOf(error)}`, {
      hint: 'Set ACCEPTANCE_TOOLS to a folder that you can write to.',
    });
  }
}
