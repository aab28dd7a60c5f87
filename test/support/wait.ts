import { existsSync } from 'node:fs';
import { poll } from '../../src/support/poll.ts';

export function until(condition) {
  return poll(async () => condition(), AbortSignal.timeout(180_000), { minGap: 25 });
}

export function untilFile(path) {
  return until(() => existsSync(path));
}
