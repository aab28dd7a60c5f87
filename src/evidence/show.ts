import type { Evidence } from '../support/evidence.ts';
import { groupBy } from '../support/groups.ts';
import { canonicalJson } from './digest.ts';
import type { RunEvidence, Transition } from './format.ts';

const LISTED = 6;

/** A long value is cut between strings, never inside one: the redactor would not know part of a secret. */
export function shown(value: unknown, width = 200): string {
  const text = value === undefined ? 'nothing' : canonicalJson(value);
  if (text.length <= width) return text;
  return `${/^(?:"(?:[^"\\]|\\.)*"|[^"])*/.exec(text.slice(0, width - 1))?.[0]}…`;
}

export function firstFew(items: readonly string[], limit = LISTED): string[] {
  return items.length > limit ? [...items.slice(0, limit), `and ${items.length - limit} more`] : [...items];
}

/** Such as `chromium #1-5; webkit #2, #4`, for runs that are in order. */
export function nameRuns(runs: readonly RunEvidence[]): string {
  const named = [...groupBy(runs, ({ browser }) => browser)].map(([browser, own]) => {
    const numbers = [...new Set(own.map(({ repetition }) => repetition))];
    const stretches = groupBy(numbers.entries(), ([index, number]) => number - index).values();
    const ranges = [...stretches].map((stretch) => [...new Set([stretch[0]?.[1], stretch.at(-1)?.[1]])].join('-'));
    return `${browser ?? 'run'} ${firstFew(ranges.map((range) => `#${range}`)).join(', ')}`;
  });
  return named.join('; ');
}

/** The transition at `index` among its neighbours, with an earlier one that explains it. */
export function excerpt(title: string, transitions: readonly Transition[], index: number, cause?: number): Evidence {
  const wanted = new Set([cause ?? index, index - 2, index - 1, index, index + 1]);
  const indexes = [...wanted].filter((at) => transitions[at]).sort((a, b) => a - b);
  return {
    kind: 'table',
    title,
    columns: ['#', 'tick', 'type', 'id', 'state'],
    rows: indexes.map((at) => {
      const { tick, type, id, state } = transitions[at] as Transition;
      return [String(at + 1), String(tick), type, String(id), shown(state, 60)];
    }),
    flagged: indexes.includes(index) ? [indexes.indexOf(index)] : [],
  };
}
