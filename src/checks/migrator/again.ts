import type { SchemaObject } from '../../database/schema.ts';
import type { Snapshot } from '../../database/snapshot.ts';
import { plural } from '../../support/values.ts';
import { RowReader } from '../rows/reader.ts';
import { isBookkeeping } from './bookkeeping.ts';
import { judgeRewrites } from './edits.ts';
import { stopWatchingErasures, watchErasures } from './erasures.ts';
import { judgeLogs } from './logged.ts';
import { judgeRows } from './rows.ts';
import { diffSchemas, listObjects, recreated, schemaEvidence } from './schema-diff.ts';
import { readCounters, setBack } from './sequences.ts';
import { judgedSchema, start } from './start.ts';
import type { Stretch, Trial } from './trial.ts';

export interface Before {
  schema: SchemaObject[];
  snapshot: Snapshot;
}

/**
 * Starts a stopped migrator on a database that it has migrated, and finds all that it should have left alone. Returns
 * the schema after that, if it came up.
 */
export async function startAgain(trial: Trial, before: Before, firstStarts: readonly Stretch[]) {
  const { database, signal, ignored, name } = trial;
  const tables = before.snapshot.tables.filter((table) => table.kind === 'r' && !ignored.rowsOf(table.name));
  const usersTables = tables.filter((table) => !isBookkeeping(table.name));
  const reader = await RowReader.open(database, ignored.names, signal);
  const counters = (await readCounters(database, signal)).filter(({ table }) => !ignored.rowsOf(table));
  const known = trial.findings.length;

  const runner = await trial.nextRunner();
  trial.loan.defer((inner) => stopWatchingErasures(database, inner));
  await watchErasures(database, usersTables, signal);
  const { failure, touched } = await start(trial, runner);
  if (failure) {
    return void trial.find('MIGRATOR_START_FAILED', `At a second start, ${failure.message}`, ...failure.evidence);
  }
  if (!touched) {
    const message = `${name} started without connecting to the database "${database.name}", so it is not its migrator`;
    return void trial.inconclusive('MIGRATOR_NOT_EXERCISED', message, ...(await runner.logTail()));
  }

  const [schema] = await Promise.all([judgedSchema(trial), judgeLogs(trial, runner, firstStarts)]);
  const old = before.schema.filter((object) => !ignored.object(object));
  const [changes, remade] = [diffSchemas(old, schema), recreated(old, schema)];
  if (changes.length) {
    const message = `A second start of ${name} changed the schema: ${listObjects(changes)}`;
    trial.find('MIGRATOR_SCHEMA_CHANGED', message, schemaEvidence('before and after the second start', changes));
  }
  if (remade.length) {
    const message = `A second start of ${name} dropped and recreated ${listObjects(remade)}, and so lost what was in it`;
    trial.find('MIGRATOR_RECREATED', message);
  }

  const written = await judgeRows(trial, { reader, snapshot: before.snapshot, tables, changes });
  const reset = (await setBack(database, counters, signal)).filter(
    (one) => !remade.some((other) => other.name === one.name),
  );
  if (reset.length) {
    const message = `A second start of ${name} set ${reset.map((one) => one.name).join(', ')} back to values that are taken`;
    trial.find('MIGRATOR_SEQUENCE_RESET', message);
  }
  const clean = () => trial.findings.length === known;
  const rewritten = written.filter((table) => usersTables.includes(table));
  if (clean() && rewritten.length) await judgeRewrites(trial, reader, before.snapshot, rewritten);
  const line = `${plural(schema.length, 'schema object')} and the rows of ${plural(tables.length, 'table')} are as they were`;
  if (clean()) trial.evidence.push({ kind: 'text', title: `A second start of ${name}`, lines: [line] });
  return schema;
}
