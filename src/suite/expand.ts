import { browserNamed } from '../browser/engines.ts';
import { type Cell, instancesOf, stepsWith } from '../evidence/terms.ts';
import { InputError } from '../support/errors.ts';
import type { Place } from '../support/evidence.ts';
import { plural } from '../support/values.ts';
import type { ScenarioSettings } from './schema.ts';

/** One combination of a scenario's matrix. */
export interface Variant extends Cell {
  /** The look-ups that it offers, by their first word. */
  values: Record<string, unknown>;
}

export interface Expanded
  extends Pick<ScenarioSettings, 'name' | 'covers' | 'timeout' | 'matrix' | 'repeat' | 'quorum'> {
  id: string;
  variants: Variant[];
  place: Place | undefined;
  /** The absolute paths of its cases and of the files that it declares. */
  reads: string[];
  /** The id of the first scenario that its entry makes, and how many it makes. */
  siblings?: { first: string; count: number };
}

/** The scenarios that one entry of a suite stands for: itself, or one for each of its cases. */
export function expand(entry: ScenarioSettings, dir: string): Expanded[] {
  check(entry);
  const { name, covers, timeout, matrix, repeat, quorum } = entry;
  return instancesOf(entry, dir).map(({ id, case: own, cells, reads }, _, all) => ({
    ...{ id, timeout, matrix, repeat, quorum, reads },
    name: own?.name ?? name,
    covers: [...new Set([...covers, ...(own?.covers ?? [])])],
    variants: cells.map((cell) => ({ ...cell, values: { matrix: cell.matrix, ...(own && { case: own.values }) } })),
    place: own?.place,
    siblings: { first: all[0]?.id ?? id, count: all.length },
  }));
}

function check({ steps, matrix, repeat = 1, quorum }: ScenarioSettings): void {
  if (quorum && quorum > repeat) {
    throw new InputError(`"quorum" is more than the ${plural(repeat, 'run')} of "repeat"`, { at: ['quorum'] });
  }
  const [trace, second] = stepsWith('trace', steps);
  if (second) throw new InputError('A scenario has only one "trace" step', { at: ['steps', second] });
  if (quorum && trace !== undefined) {
    throw new InputError('"quorum" does not go with a "trace" step', {
      hint: 'Traces show that every run is the same. For what may vary, use "tolerances".',
      at: ['quorum'],
    });
  }
  if (stepsWith('browser', steps).length === 0) return;
  for (const [index, browser] of (matrix?.browser ?? []).entries()) browserNamed(browser, ['matrix', 'browser', index]);
}
