import { listTables, type Table } from '../../database/tables.ts';
import { isBookkeeping } from './bookkeeping.ts';
import { erasures, stopWatchingErasures, watchErasures } from './erasures.ts';
import { type Holding, holdingOf, isBlanked, wasCopied } from './holdings.ts';
import type { Trial } from './trial.ts';

/** A table or a column, by the name that it had. */
export interface Loss {
  kind: 'table' | 'column';
  name: string;
  /** Other rows, or a new column, are in its place. */
  replaced: boolean;
}

/** Notes what the tables hold before an upgrade, and returns a function that tells what it has lost. */
export async function watchLosses(trial: Trial): Promise<() => Promise<Loss[]>> {
  const { database, signal } = trial;
  const before = await holdings(trial);
  const tables = before.map(({ table }) => table);
  trial.loan.defer((inner) => stopWatchingErasures(database, inner));
  await watchErasures(database, tables, signal);

  return async () => {
    const after = await holdings(trial);
    // A migrator may drop the database, and our notes with it.
    const stayed = tables.filter(({ oid }) => after.some(({ table }) => table.oid === oid));
    const erased = stayed.length ? await erasures(database, stayed, signal) : [];
    await stopWatchingErasures(database, signal);
    const lost: Loss[] = [];
    for (const old of before) {
      const { oid, sql, name } = old.table;
      // A table keeps its identity through a rename, and its name through being copied to a new one.
      const now = after.find(({ table }) => table.oid === oid) ?? after.find(({ table }) => table.sql === sql);
      const refilled = now?.table.oid !== oid || erased.some(({ table }) => table === name);
      if (!now || (refilled && !(await wasCopied(trial, old, now)))) {
        lost.push({ kind: 'table', name, replaced: now !== undefined });
        continue;
      }
      for (const column of old.columns) {
        const loss: Loss = { kind: 'column', name: `${name}.${column.name}`, replaced: true };
        const gone = refilled || !now.columns.some(({ number }) => number === column.number);
        if (gone && !trial.ignored.object(loss) && (await isBlanked(trial, column, old, now, refilled)))
          lost.push(loss);
      }
    }
    return lost;
  };
}

async function holdings(trial: Trial): Promise<Holding[]> {
  const judged = ({ kind, name }: Table) => kind !== 'm' && !isBookkeeping(name) && !trial.ignored.rowsOf(name);
  const found: Holding[] = [];
  for (const table of (await listTables(trial.database, trial.signal)).filter(judged))
    found.push(await holdingOf(trial, table));
  return found.filter(({ rows }) => rows.length > 0);
}
