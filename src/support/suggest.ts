import { closest, distance } from 'fastest-levenshtein';

const LISTED = 30;

/** The hint for a name that is not among `known`: the likely one if there is a close one, else the valid ones. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'There are none to choose from.';
  const best = closest(name.toLowerCase(), known);
  if (distance(name.toLowerCase(), best.toLowerCase()) <= Math.max(2, name.length / 4))
    return `Did you mean "${best}"?`;
  return `Choose from: ${known.slice(0, LISTED).join(', ')}${known.length > LISTED ? ', …' : '.'}`;
}
