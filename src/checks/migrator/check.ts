import { resolve } from 'node:path';
import { readSchema } from '../../database/schema.ts';
import { Snapshot } from '../../database/snapshot.ts';
import type { CheckOutcome } from '../../steps/check.ts';
import type { StepContext } from '../../steps/context.ts';
import type { Code, Input } from '../../steps/migrator.step.ts';
import { now } from '../../support/duration.ts';
import { readText } from '../../support/files.ts';
import { LIMITS } from '../../support/limits.ts';
import { stackOf } from '../../system/system.ts';
import { withLoan } from '../startup/loan.ts';
import { type Before, startAgain } from './again.ts';
import { isBookkeeping } from './bookkeeping.ts';
import { freezeBystanders, migratorsOf } from './cast.ts';
import { goCold, saveCold } from './cold.ts';
import { Control } from './control.ts';
import { Ignored } from './ignored.ts';
import { interrupt } from './interrupt.ts';
import { raceReplicas } from './replicas.ts';
import { invalidIndexes, listObjects, objectsNamed } from './schema-diff.ts';
import { type Stretch, Trial } from './trial.ts';
import { judgeDrops, upgrade } from './upgrade.ts';

export async function checkMigrator(input: Input, context: StepContext): Promise<CheckOutcome<Code>> {
  const { system, run } = context;
  const database = system.databases.own(input.database);
  const subjects = migratorsOf(stackOf(system), database.service, input);
  const from = input.from === undefined ? undefined : readText(resolve(run.dir, input.from), LIMITS.sqlFileBytes);

  const trials: Trial[] = [];
  const exercised = () => trials.filter(({ findings }) => !findings[0] || findings.some((one) => !one.inconclusive));
  for (const subject of subjects) {
    const trial = await withLoan(context, database, subject, async (loan) => {
      const one = new Trial(loan, input, new Ignored(input.ignore), exercised().length > 0);
      await runTrial(one, from);
      return one;
    });
    trials.push(trial);
    if (trial.findings.some(({ inconclusive }) => !inconclusive)) break;
  }
  // Of several, some may only wait for the server, or connect at their first request.
  const judged = exercised().length ? exercised() : trials;
  return { findings: judged.flatMap(({ findings }) => findings), evidence: judged.flatMap(({ evidence }) => evidence) };
}

async function runTrial(trial: Trial, from: string | undefined): Promise<void> {
  const { loan, input } = trial;
  const replicas = input.replicas > 1;
  const disturbs = replicas || Boolean(input.interrupt);
  await freezeBystanders(loan);
  const saved = await loan.save();
  const until = loan.subject.state.firstEndedAt ?? now();
  const firstStarts = [loan.subject, trial.database.service].map((service) => ({ service, since: 0, until }));

  if (from === undefined) await judgeStarts(trial, saved, firstStarts);
  if (trial.findings.length || (from === undefined && !disturbs)) return;

  await goCold(loan, from);
  const reset = disturbs ? await saveCold(loan) : undefined;
  if (from !== undefined) await judgeStarts(trial, undefined, firstStarts);
  const control = reset && trial.findings.length === 0 && (await Control.run(trial, reset));
  if (control && replicas) await raceReplicas(trial, control, input.replicas);
  if (control && input.interrupt) await interrupt(trial, control);
}

/** The second start, after a first if there is something for that to do. Without `saved`, the database is the older one. */
async function judgeStarts(trial: Trial, saved: Before | undefined, firstStarts: Stretch[]): Promise<void> {
  const { loan, input, database, signal, name } = trial;
  let before = saved;
  if (!before || input.drops) {
    const since = now();
    const runner = await trial.nextRunner();
    if (!(await upgrade(trial, runner))) return;
    firstStarts.push(...[runner, database.service].map((service) => ({ service, since, until: now() })));
    const snapshot = await Snapshot.take(database, signal);
    loan.defer(() => snapshot.discard().catch(() => {}));
    before = { snapshot, schema: await readSchema(database, signal) };
  }
  const { schema, snapshot } = before;
  if (snapshot.tables.every((table) => isBookkeeping(table.name))) {
    const message = `The database "${database.name}" has no table, so ${name} has migrated nothing that could be checked`;
    return trial.inconclusive('MIGRATOR_NOT_EXERCISED', message);
  }

  const after = (await startAgain(trial, before, firstStarts)) ?? [];
  const gone = input.drops?.filter((drop) => objectsNamed(schema, drop).length === 0) ?? [];
  judgeDrops(trial, after, gone, `A second start of ${name} brought back`);
  const invalid = invalidIndexes(after);
  if (invalid.length)
    trial.find('MIGRATOR_INVALID_INDEX', `After a second start of ${name}, ${listObjects(invalid)} is invalid`);
  await trial.endCopy();
}
