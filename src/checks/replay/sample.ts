import { describeWrite, type Write } from './tap.ts';

export const MOST_REPLAYS = 30;
const SPREAD = 10;

/**
 * The writes to replay at. Of too many, these are the first, second and last of each statement on each table, and
 * some more at even steps.
 */
export function sample(writes: readonly Write[]): Write[] {
  if (writes.length <= MOST_REPLAYS) return [...writes];
  const last = new Set(new Map(writes.map((write) => [describeWrite(write), write])).values());
  const step = Math.ceil(writes.length / SPREAD);
  return writes.filter((write, index) => write.nth <= 2 || last.has(write) || index % step === 0);
}
