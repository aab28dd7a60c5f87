import pg from 'pg';
import { restoreSnapshot } from '../../database/baseline.ts';
import { NotRestorable, Snapshot } from '../../database/snapshot.ts';
import { identifier, literal } from '../../database/sql.ts';
import type { Table } from '../../database/tables.ts';
import { drawChanges } from '../rows/draw.ts';
import type { RowReader } from '../rows/reader.ts';
import { waysToEdit } from './editable.ts';
import { start } from './start.ts';
import type { Trial } from './trial.ts';

const MOST_ROWS = 100;
const MOST_STARTS = 5;

/** The rows of a table that a start writes again. */
interface Target {
  table: Table;
  /** A condition that finds them for as long as they are not edited. */
  rows: string;
  ways: string[][];
}

/**
 * A start that writes rows again as they were may be harmless, or may undo whatever users have made of them. To tell,
 * this edits those rows as a user might, and starts the migrator once more. If it then passes them over, an edit may
 * have hidden them from it, and they are edited in another way.
 */
export async function judgeRewrites(trial: Trial, reader: RowReader, since: Snapshot, tables: Table[]) {
  const { database, signal } = trial;
  let targets = await targetsOf(trial, reader, since, tables);
  for (let round = 0; round < MOST_STARTS; round++) {
    targets = targets.filter(({ ways }) => ways[round]);
    if (targets.length === 0) return;
    const runner = await trial.nextRunner();
    if (round > 0 && !(await putBack(since, signal))) return;
    await database.query(targets.map((target) => editOf(target, round)).join(';\n'), undefined, signal);
    const edited = await Snapshot.take(database, signal);
    try {
      // The edits may be nonsense to the app, so a failure of this start is not held against it.
      const { failure } = await start(trial, runner);
      runner.state.tainted = true;
      const lost = (
        await reader.since(
          edited,
          signal,
          targets.map(({ table }) => table),
        )
      ).rows.filter(({ before }) => before);
      const names = [...new Set(lost.map(({ table }) => table.name))];
      if (names.length) {
        const message = `A start of ${trial.name} overwrites what users have changed in ${names.join(', ')}`;
        return trial.find(
          'MIGRATOR_OVERWRITES_ROWS',
          message,
          ...drawChanges('as edited, and after a start', lost, trial.redactor),
        );
      }
      // Each start that hangs would take the whole deadline.
      if (failure && !runner.state.down) return;
      const passedOver = targets.map(
        ({ table: { oid, sql } }) =>
          `(select ${oid}::oid as oid from only ${sql} t where ${since.written} and not ${edited.written} limit 1)`,
      );
      const found = await database.query<{ oid: number }>(passedOver.join(' union all '), undefined, signal);
      targets = targets.filter(({ table }) => found.some(({ oid }) => oid === table.oid));
    } finally {
      await edited.discard();
    }
  }
}

async function targetsOf({ database, signal }: Trial, reader: RowReader, since: Snapshot, tables: Table[]) {
  const targets: Target[] = [];
  for (const table of tables) {
    const shape = reader.shapes.find(({ oid }) => oid === table.oid);
    if (!shape) continue;
    const steady = shape.columns
      .filter(({ type }) => !type.startsWith('timestamp'))
      .map(({ name }) => identifier(name));
    const id = `md5(row(${table.key.length ? table.key : steady})::text)`;
    const text = `select ${id} as id from only ${table.sql} t where ${since.written} limit ${MOST_ROWS}`;
    const ids = (await database.query<{ id: string }>(text, undefined, signal)).map((row) => row.id);
    targets.push({ table, rows: `${id} = any('{${ids}}')`, ways: await waysToEdit(database, shape, signal) });
  }
  return targets;
}

/** An edit that a constraint or a length refuses is left out. */
function editOf({ table: { sql }, rows, ways }: Target, round: number): string {
  const updates = (ways[round] ?? []).map(
    (assignment) => `begin
      with edited as (update only ${sql} set ${assignment} where ctid = any(acceptance_rows) returning ctid)
      select array_agg(ctid) into acceptance_rows from edited;
      exception when others then null; end;`,
  );
  const chosen = `array(select ctid from only ${sql} where ${rows} limit ${MOST_ROWS})`;
  return `do ${literal(`declare acceptance_rows tid[] := ${chosen}; begin ${updates.join('\n')} end`)}`;
}

async function putBack(snapshot: Snapshot, signal: AbortSignal): Promise<boolean> {
  try {
    await restoreSnapshot(snapshot, signal);
    return true;
  } catch (error) {
    if (error instanceof NotRestorable || error instanceof pg.DatabaseError) return false;
    throw error;
  }
}
