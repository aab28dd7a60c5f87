import type { Shape } from './shapes.ts';
import { isTouch, type Period } from './times.ts';

/** Column name to PostgreSQL's text for its value. */
export type Row = Record<string, string | null>;

/** An added row has only `after`, a removed one only `before`. A changed one has its key and the columns that differ. */
export interface Change {
  table: Shape;
  before?: Row;
  after?: Row;
  /** It stands for this many rows, too many to read, and each value is a digest of its column. */
  many?: number;
}

/** How a database differs from a snapshot. */
export interface Changes {
  rows: Change[];
  period: Period;
}

export function verbOf({ before, after }: Change): 'added' | 'removed' | 'changed' {
  return before && after ? 'changed' : after ? 'added' : 'removed';
}

/** Joins a removed and an added row with the same key into one change, or into none if only a clock moved. */
export function pairUp(changes: readonly Change[], period: Period): Change[] {
  const groups = new Map<unknown, Change[]>();
  for (const change of changes) {
    const { table, before, after, many } = change;
    const key = table.columns.filter((column) => column.key).map(({ name }) => (before ?? after)?.[name]);
    const id = key.length && !many ? JSON.stringify([table.name, key]) : change;
    groups.set(id, [...(groups.get(id) ?? []), change]);
  }
  return [...groups.values()].flatMap((group) => {
    const { before, table } = group.find((change) => change.before) ?? {};
    const { after } = group.find((change) => change.after) ?? {};
    if (group.length !== 2 || !table || !before || !after) return group;
    const touched = (name: string) => isTouch(name, before[name] ?? null, after[name] ?? null, period);
    const kept = table.columns.filter(({ name, key }) => key || (before[name] !== after[name] && !touched(name)));
    const pick = (row: Row) => Object.fromEntries(kept.map(({ name }) => [name, row[name] ?? null]));
    return kept.every(({ key }) => key) ? [] : [{ table, before: pick(before), after: pick(after) }];
  });
}
