import type { Evidence } from '../support/evidence.ts';
import { canonicalJson } from './digest.ts';
import type { RunEvidence, Transition } from './format.ts';

const LISTED = 6;

/** A long value is cut between strings, never inside one: the redactor would not know part of a secret. */
export function shown(value: unknown, width = 200): string {
  const text = value === undefined ? 'nothing' : canonicalJson(value);
  if (text.length <= width) return text;
  return `${/^(?:"(?:[^"\\]|\\.)*"|[^"])*/.exec(text.slice(0, width - 1))?.[0]}…`;
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function firstFew(items: readonly string[], limit = LISTED): string[] {
  return items.length > limit ? [...items.slice(0, limit), `and ${items.length - limit} more`] : [...items];
}

/** Such as `chromium #1, #2; webkit #5`. */
export function nameRuns(runs: readonly RunEvidence[]): string {
  return [...groupBy(runs, ({ browser }) => browser)]
    .map(([browser, own]) => `${browser ?? 'run'} ${firstFew(own.map((run) => `#${run.repetition}`)).join(', ')}`)
    .join('; ');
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
