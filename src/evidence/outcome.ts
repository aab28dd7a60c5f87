import { asSet } from './difference.ts';
import { canonicalJson } from './digest.ts';
import { ENDING, type Trace } from './format.ts';
import { shown } from './show.ts';

/** What a contract says of how a run ends. A field that it leaves out is still compared between runs. */
export type Expected = Partial<Record<(typeof ENDING)[number], unknown>>;

export function mismatchesOf(expected: Expected, trace: Trace): string[] {
  return ENDING.flatMap((field) => {
    const want = expected[field];
    if (want === undefined) return [];
    const [a, b] =
      field === 'offeredActions' && Array.isArray(want) ? [asSet(want), asSet(trace[field])] : [want, trace[field]];
    return canonicalJson(a) === canonicalJson(b) ? [] : `${field}: expected ${shown(a)}, got ${shown(b)}`;
  });
}
