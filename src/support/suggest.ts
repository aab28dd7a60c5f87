import { closest, distance } from 'fastest-levenshtein';

const LISTED = 30;

/** The hint for a name that is not among `known`: the likely one if there is a close one, else the valid ones. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'There are none to choose from.';
  const lower = known.map((each) => each.toLowerCase());
  const best = closest(name.toLowerCase(), lower);
  if (distance(name.toLowerCase(), best) <= Math.max(2, name.length / 4))
    return `Did you mean "${known[lower.indexOf(best)]}"?`;
  return `Choose from: ${known.slice(0, LISTED).join(', ')}${known.length > LISTED ? ', …' : '.'}`;
}
