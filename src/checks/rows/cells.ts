import { isMap, parseJson, toJson } from '../../support/values.ts';
import { type Change, verbOf } from './changes.ts';
import type { Column } from './shapes.ts';

export const UUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;

/** One value that was written: a column, or a leaf of the JSON in it. */
export interface Cell {
  column: Column;
  /** Within the row: `payload.items[0].id`. */
  path: string;
  /** The same in every run: `outbox.payload.items[].id`. */
  place: string;
  value: string | null;
}

export function cellsOf(change: Change): Cell[] {
  const { table, after, many } = change;
  return table.columns.flatMap((column) => {
    const value = after?.[column.name];
    if (value === undefined || (column.key && verbOf(change) === 'changed')) return [];
    const json = !many && value && /^\s*[[{]/.test(value) ? parseJson(value) : undefined;
    return leaves(json ?? value, column.name).map(([path, leaf]) => ({
      column,
      path,
      place: `${table.name}.${path.replace(/\[\d+\]/g, '[]').replace(UUIDS, '*')}`,
      value: leaf,
    }));
  });
}

function leaves(value: unknown, path: string): [string, string | null][] {
  if (value === null || typeof value === 'string') return [[path, value]];
  const inner = Array.isArray(value)
    ? value.flatMap((item, index) => leaves(item, `${path}[${index}]`))
    : Object.entries(isMap(value) ? value : {}).flatMap(([key, item]) => leaves(item, `${path}.${key}`));
  return inner.length ? inner : [[path, toJson(value)]];
}
