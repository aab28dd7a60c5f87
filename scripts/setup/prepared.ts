import { UnavailableError } from '../../src/support/errors.ts';
import { releaseEngine } from './engine.ts';
import { type Need, provide, reasons } from './need.ts';

/** Runs `work` once all of its needs are met. */
export async function prepared(needs: Need[], work: () => Promise<number>): Promise<number> {
  try {
    const unmet = await provide(needs);
    if (unmet.size > 0) throw new UnavailableError(reasons(unmet));
    return await work();
  } finally {
    await releaseEngine();
  }
}
