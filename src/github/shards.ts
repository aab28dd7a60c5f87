import { InputError } from '../support/errors.ts';

/** GitHub runs no more jobs from one matrix. */
const MATRIX_JOBS = 256;

export interface Leg {
  suite: string;
  /** Empty for a suite that runs whole. */
  shard: string;
}

/**
 * A job for each shard of each suite, none of them empty. Timings play no part in how many there are, so that every
 * attempt of a workflow run has the same jobs.
 */
export function legsOf(suites: readonly { suite: string; scenarios: number }[], most: number): Leg[] {
  if (suites.length > MATRIX_JOBS) {
    throw new InputError(`${suites.length} suites are more than the ${MATRIX_JOBS} jobs that a matrix can have`, {
      hint: 'Call the workflow more than once, each time with its own `suites` and `name`.',
    });
  }
  const legs = suites.flatMap(({ suite, scenarios }) => {
    const total = Math.max(1, Math.min(most, scenarios));
    return Array.from({ length: total }, (_, index) => ({ suite, shard: total > 1 ? `${index + 1}/${total}` : '' }));
  });
  return legs.length > MATRIX_JOBS ? legsOf(suites, most - 1) : legs;
}
