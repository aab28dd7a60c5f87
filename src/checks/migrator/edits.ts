import { Snapshot } from '../../database/snapshot.ts';
import { identifier, literal } from '../../database/sql.ts';
import type { Table } from '../../database/tables.ts';
import { drawChanges } from '../rows/draw.ts';
import type { RowReader } from '../rows/reader.ts';
import { start } from './start.ts';
import type { Trial } from './trial.ts';

const MOST_ROWS = 100;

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

/** A seed finds its rows by these, so changing one would make another row of it. */
const UNIQUE = `select indrelid as oid, attname::text as name from pg_index
  join pg_attribute on attrelid = indrelid and attnum = any(indkey) where indisunique`;

/**
 * A start that writes rows again as they were may be harmless, or may undo whatever users have made of them. To tell,
 * this edits those rows as a user might, and starts the migrator once more.
 */
export async function judgeRewrites(trial: Trial, reader: RowReader, since: Snapshot, tables: Table[]) {
  const { database, signal } = trial;
  const unique = await database.query<{ oid: number; name: string }>(UNIQUE, undefined, signal);
  const updates = tables.flatMap(({ oid, sql }) => {
    const rows = `select ctid from only ${sql} t where ${since.written} limit ${MOST_ROWS}`;
    return (reader.shapes.find((shape) => shape.oid === oid)?.columns ?? []).flatMap(({ name, type, references }) => {
      const edit = EDITS[type]?.(identifier(name));
      if (!edit || references || unique.some((column) => column.oid === oid && column.name === name)) return [];
      // An edit that a constraint or a length refuses is left out.
      return `begin update only ${sql} set ${identifier(name)} = ${edit} where ctid = any(array(${rows}));
        exception when others then null; end;`;
    });
  });
  if (updates.length === 0) return;

  const runner = await trial.nextRunner();
  await database.query(updates.map((update) => `do ${literal(`begin ${update} end`)}`).join(';\n'), undefined, signal);
  const edited = await Snapshot.take(database, signal);
  try {
    // The edits may be nonsense to the app, so a failure of this start is not held against it.
    await start(trial, runner);
    runner.state.tainted = true;
    const lost = (await reader.since(edited, signal, tables)).rows.filter(({ before }) => before);
    const names = [...new Set(lost.map(({ table }) => table.name))];
    if (names.length) {
      const message = `A start of ${trial.name} overwrites what users have changed in ${names.join(', ')}`;
      trial.find(
        'MIGRATOR_OVERWRITES_ROWS',
        message,
        ...drawChanges('as edited, and after a start', lost, trial.redactor),
      );
    }
  } finally {
    await edited.discard();
  }
}
