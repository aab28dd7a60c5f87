import type { Database } from '../../database/database.ts';
import { identifier } from '../../database/sql.ts';
import type { Shape } from '../rows/shapes.ts';

/** A small change to a value of each type that people edit. */
const EDITS: Record<string, (column: string) => string> = {
  text: (column) => `coalesce(${column}, '') || '*'`,
  'character varying': (column) => `coalesce(${column}, '') || '*'`,
  boolean: (column) => `not coalesce(${column}, false)`,
  jsonb: (column) => `coalesce(${column}, '{}') || '{"edited": true}'`,
  ...Object.fromEntries(
    ['smallint', 'integer', 'bigint', 'numeric', 'real', 'double precision'].map((type) => [
      type,
      (column: string) => `coalesce(${column}, 0) + 1`,
    ]),
  ),
};

/** A seed finds its rows by these, so changing one would make another row of it. `lower(email)` counts. */
const UNIQUE = `select attname::text as name from pg_index join pg_attribute on attrelid = indrelid
  where indrelid = $1 and indisunique and (attnum = any(indkey) or indexprs::text like '%:varattno ' || attnum || ' %')`;

const NAMES_A_ROW = /(^|_)(key|code|slug|name|username|login|email|id|number|scope|group|section)$/;
/** By these a correct seed tells that a row is no longer its own, so a user's edit includes them. */
const GUARDS = /(^|_)(source|origin|owner|by|status|state|managed|version|revision|checksum|hash)(_|$)/;

/**
 * Ways to edit a table's rows, as lists of assignments. The first changes all that it can, and each of the others
 * spares what a seed may look its rows up by, the likeliest first.
 */
export async function waysToEdit(database: Database, shape: Shape, signal: AbortSignal): Promise<string[][]> {
  const unique = await database.query<{ name: string }>(UNIQUE, [shape.oid], signal);
  const all = shape.columns.flatMap(({ name, type, references }) => {
    const edit = EDITS[type]?.(identifier(name));
    if (!edit || references || unique.some((column) => column.name === name)) return [];
    return {
      type,
      words: name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase(),
      assignment: `${identifier(name)} = ${edit}`,
    };
  });
  const possible = all.filter(({ type, words }) => type !== 'boolean' && !GUARDS.test(words));
  const named = possible.filter(({ words }) => NAMES_A_ROW.test(words));
  const texts = possible.filter((column) => /text|character/.test(column.type) && !named.includes(column));
  const spared = [[], ...named.map((one) => [one]), ...(named.length > 1 ? [named] : []), ...texts.map((one) => [one])];
  return spared
    .map((some) => all.filter((column) => !some.includes(column)).map(({ assignment }) => assignment))
    .filter(({ length }) => length > 0);
}
