import { InputError } from '../support/errors.ts';
import { LIMITS } from '../support/limits.ts';
import { plural } from '../support/values.ts';
import type { ScenarioSettings } from './schema.ts';

/** One combination of a scenario's matrix. */
export interface Variant {
  matrix: Record<string, unknown>;
  /** The look-ups that it offers, by their first word. */
  values: Record<string, unknown>;
}

export function variantsOf({ matrix = {}, repeat = 1, quorum = 1 }: ScenarioSettings): Variant[] {
  if (quorum > repeat)
    throw new InputError(`"quorum" is more than the ${plural(repeat, 'run')} of "repeat"`, { at: ['quorum'] });
  if (Object.values(matrix).reduce((runs, { length }) => runs * length, repeat) > LIMITS.runsPerScenario) {
    throw new InputError(`This makes more than the limit of ${plural(LIMITS.runsPerScenario, 'run')}`, {
      at: ['matrix'],
    });
  }
  return Object.entries(matrix)
    .reduce<Record<string, unknown>[]>(
      (cells, [key, options]) => cells.flatMap((cell) => options.map((option) => ({ ...cell, [key]: option }))),
      [{}],
    )
    .map((cell) => ({ matrix: cell, values: { matrix: cell } }));
}
