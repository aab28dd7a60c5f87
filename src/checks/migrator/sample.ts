import type { Statement } from './gate.ts';

/** Whether no later statement commits with this one. */
export function endsTransaction(statement: Statement, all: readonly Statement[]): boolean {
  return all.findLast(({ transaction }) => transaction === statement.transaction) === statement;
}

/**
 * At most `most` statements, in order. A kill anywhere in a transaction leaves the same state, so each transaction
 * gets a place before any gets a second.
 */
export function sample(all: readonly Statement[], most: number): Statement[] {
  const last = new Set(new Map(all.map((statement) => [statement.transaction, statement])).values());
  const ends = spread(
    all.filter((statement) => last.has(statement)),
    most,
  );
  const others = spread(
    all.filter((statement) => !last.has(statement)),
    most - ends.length,
  );
  return [...ends, ...others].sort((a, b) => a.number - b.number);
}

/** Evenly, from the last, which is the newest migration, back to the first. */
function spread<T>(items: readonly T[], count: number): T[] {
  if (items.length <= count) return [...items];
  const gap = (items.length - 1) / Math.max(1, count - 1);
  const chosen = new Set(Array.from({ length: count }, (_, index) => items.length - 1 - Math.round(index * gap)));
  return items.filter((_, index) => chosen.has(index));
}
