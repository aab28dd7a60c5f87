import { readSchema, type SchemaObject } from '../../database/schema.ts';
import type { Service } from '../../stack/service.ts';
import { suggest } from '../../support/suggest.ts';
import { watchLosses } from './losses.ts';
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
  const lossesSince = await watchLosses(trial);

  const { failure } = await start(trial, runner);
  if (failure) {
    trial.find('MIGRATOR_START_FAILED', `On the older database, ${failure.message}`, ...failure.evidence);
    return false;
  }
  await runner.stop(signal);
  const after = await readSchema(database, signal);
  const losses = await lossesSince();
  // What was replaced has been dropped, though its name is there.
  const replaced = losses.filter((loss) => loss.replaced);
  const kept = drops.filter((drop) => objectsNamed(replaced, drop).length === 0);
  judgeDrops(trial, after, kept, `The first start of ${name} did not drop`);

  const meant = drops.flatMap((drop) => objectsNamed(losses, drop));
  const lost = losses.filter((loss) => !meant.includes(loss));
  const evidence = schemaEvidence(
    `The first start of ${name} on the older database`,
    diffSchemas(before, after).filter((change) => change.before !== undefined),
  );
  if (lost.length) {
    const what = lost.map((loss) => `every ${loss.kind === 'table' ? 'row' : 'value'} of ${loss.name}`);
    const message = `The first start of ${name} lost ${what.join(', ')}, which \`drops\` does not name`;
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
