import type { Snapshot } from '../../database/snapshot.ts';
import { listTables, type Table } from '../../database/tables.ts';
import type { Change } from '../rows/changes.ts';
import { drawChanges, summarize } from '../rows/draw.ts';
import type { RowReader } from '../rows/reader.ts';
import { erasures } from './erasures.ts';
import type { SchemaChange } from './schema-diff.ts';
import type { Trial } from './trial.ts';

interface Comparison {
  reader: RowReader;
  snapshot: Snapshot;
  tables: readonly Table[];
  /** Of the schema. A table whose columns have changed is a finding already, and its rows cannot be compared. */
  changes: readonly SchemaChange[];
}

/** Finds the rows that a second start changed or would erase, and returns the tables that it may have written. */
export async function judgeRows(trial: Trial, { reader, snapshot, tables, changes }: Comparison): Promise<Table[]> {
  const { database, signal, name } = trial;
  const outline = ({ oid, sql, columns }: Table) => [oid, sql, ...columns].join();
  const now = new Set((await listTables(database, signal)).map(outline));
  const retyped = changes.filter(({ kind }) => kind === 'column').map((change) => change.name.replaceAll('"', ''));
  const intact = (table: Table) =>
    now.has(outline(table)) && !retyped.some((column) => column.startsWith(`${table.name}.`));
  const compared = tables.filter(intact);
  if (compared.length === 0) return [];
  const whole = snapshot.tables.every(intact);
  const written = whole ? (await snapshot.changed(signal)).filter((table) => compared.includes(table)) : compared;
  if (!whole) await reader.refresh(signal);
  const { rows } = await reader.since(snapshot, signal, written);

  const erased = await erasures(database, compared, signal);
  const isErased = ({ table }: Change) => erased.some((erasure) => erasure.table === table.name);
  const draw = (some: Change[]) => drawChanges('before and after the second start', some, trial.redactor);
  if (erased.length) {
    const message = `A second start of ${name} deletes every row of ${erased.map(({ table }) => table).join(', ')}`;
    const ran = { kind: 'text' as const, title: 'it ran', lines: erased.map(({ statement }) => statement) };
    trial.find('MIGRATOR_ERASES_ROWS', message, ran, ...draw(rows.filter(isErased)));
  }
  const others = rows.filter((row) => !isErased(row));
  if (others.length) {
    const message = `A second start of ${name} changed rows: ${summarize(others)}`;
    trial.find('MIGRATOR_ROWS_CHANGED', message, ...draw(others));
  }
  return written;
}
