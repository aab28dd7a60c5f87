import { readSchema, type SchemaObject } from '../../database/schema.ts';
import { listTables, type Table } from '../../database/tables.ts';
import type { Service } from '../../stack/service.ts';
import { suggest } from '../../support/suggest.ts';
import { isBookkeeping } from './bookkeeping.ts';
import { diffSchemas, objectsNamed, schemaEvidence } from './schema-diff.ts';
import { start } from './start.ts';
import type { Trial } from './trial.ts';

/** The first start on an older database. It tells whether the migrator came up, and leaves it stopped. */
export async function upgrade(trial: Trial, runner: Service): Promise<boolean> {
  const { database, signal, input, name } = trial;
  const { drops = [] } = input;
  const before = await readSchema(database, signal);
  const names = before.filter(({ kind }) => kind === 'table').map((table) => table.name);
  for (const drop of drops.filter((one) => objectsNamed(before, one).length === 0)) {
    const hint = input.from ? suggest(drop, names) : 'Create it in `from`.';
    trial.inconclusive('MIGRATOR_NOT_EXERCISED', `"${drop}" is not there to be dropped. ${hint}`.trim());
  }
  const filled = await tablesWithRows(trial);

  const { failure } = await start(trial, runner);
  if (failure) {
    trial.find('MIGRATOR_START_FAILED', `On the older database, ${failure.message}`, ...failure.evidence);
    return false;
  }
  await runner.stop(signal);
  const after = await readSchema(database, signal);
  judgeDrops(trial, after, drops, `The first start of ${name} did not drop`);

  // A table keeps its identity through a rename, and its name through being copied to a new one.
  const left = await tablesWithRows(trial);
  const doomed = drops.flatMap((drop) => objectsNamed(before, drop)).map(({ oid }) => oid);
  const lost = filled.filter(
    ({ oid, sql }) => !doomed.includes(oid) && !left.some((one) => one.oid === oid || one.sql === sql),
  );
  const evidence = schemaEvidence(
    `The first start of ${name} on the older database`,
    diffSchemas(before, after).filter((change) => change.before !== undefined),
  );
  if (lost.length) {
    const message = `The first start of ${name} lost every row of ${lost.map((table) => table.name).join(', ')}, which \`drops\` does not name`;
    trial.find('MIGRATOR_DATA_LOST', message, ...(evidence.lines.length ? [evidence] : []));
  }
  return true;
}

/** Finds those of `drops` that are in the schema. */
export function judgeDrops(
  trial: Trial,
  schema: readonly SchemaObject[],
  drops: readonly string[],
  lead: string,
): void {
  const present = drops.filter((drop) => objectsNamed(schema, drop).length > 0);
  if (present.length) trial.find('MIGRATOR_NOT_DROPPED', `${lead} ${present.join(', ')}`);
}

async function tablesWithRows({ database, signal, ignored }: Trial): Promise<Table[]> {
  const tables = (await listTables(database, signal)).filter(
    ({ kind, name }) => kind !== 'm' && !isBookkeeping(name) && !ignored.rowsOf(name),
  );
  if (tables.length === 0) return [];
  const text = tables.map(({ oid, sql }) => `(select ${oid}::oid as oid from ${sql} limit 1)`).join(' union all ');
  const found = await database.query<{ oid: number }>(text, undefined, signal);
  return tables.filter(({ oid }) => found.some((row) => row.oid === oid));
}
