import { poll } from '../../support/poll.ts';
import { plural } from '../../support/values.ts';
import type { Control } from './control.ts';
import type { Statement } from './gate.ts';
import { endsTransaction, sample } from './sample.ts';
import { start } from './start.ts';
import type { Trial } from './trial.ts';

const MOST_KILLS = 20;

/**
 * PostgreSQL goes on with the statement of a client that has died, and commits it if it is in no transaction. The
 * statement is lost if the connection is ended as well, as in a failover.
 */
type Fate = 'finishes' | 'is lost';

/** Kills a cold start at each DDL statement, and requires the next start to finish the job. It ends at a finding. */
export async function interrupt(trial: Trial, control: Control): Promise<void> {
  const { statements } = control;
  const most = trial.input.interrupt;
  const chosen = sample(statements, typeof most === 'number' ? most : MOST_KILLS);
  const rows: string[][] = [];
  const known = trial.findings.length;
  const going = () => trial.findings.length === known;

  async function attempt(statement: Statement, fate: Fate): Promise<boolean> {
    const row = [String(statement.number), statement.text];
    const where = `statement ${statement.number} (${statement.text})`;
    const committed = await killAt(trial, control, statement, fate);
    if (committed === undefined) {
      trial.inconclusive('MIGRATOR_NOT_EXERCISED', `${trial.name} did not reach ${where} again, so it was not killed`);
      return false;
    }
    const { failure } = await start(trial, await control.copy());
    const difference = failure ? undefined : await control.difference();
    const lead = `After a kill at ${where},`;
    if (failure) trial.find('MIGRATOR_STUCK_AFTER_KILL', `${lead} ${failure.message}`, ...failure.evidence);
    if (difference) {
      const code = difference.invalidIndex ? 'MIGRATOR_INVALID_INDEX' : 'MIGRATOR_DIFFERS_AFTER_KILL';
      trial.find(code, `${lead} the next start of ${trial.name} ${difference.text}`, ...difference.evidence);
    }
    rows.push([
      ...row,
      committed ? 'committed' : 'rolled back',
      failure ? 'failed' : (difference?.text ?? 'same end state'),
    ]);
    return committed;
  }

  for (const statement of chosen) {
    const committed = going() && (await attempt(statement, 'finishes'));
    if (committed && going() && endsTransaction(statement, statements)) await attempt(statement, 'is lost');
  }
  const all = plural(statements.length, 'DDL statement');
  const title = `Kills of ${trial.name} at ${chosen.length < statements.length ? `a sample of ${chosen.length} of its ${all}` : `its ${all}`}`;
  const columns = ['#', 'killed at', 'which was', 'next start'];
  trial.evidence.push({ kind: 'table', title, columns, rows, flagged: going() ? [] : [rows.length - 1] });
}

/** Tells whether the statement was committed, or nothing if the migrator never got to it. */
async function killAt(trial: Trial, control: Control, statement: Statement, fate: Fate): Promise<boolean | undefined> {
  const { gate } = control;
  await control.reset(statement.number);
  const victim = await control.copy();
  const settled = new AbortController();
  const signal = AbortSignal.any([trial.signal, settled.signal]);
  const parked = poll(async () => (await gate.clients()).find(({ state }) => state === 'parked'), signal, {
    maxGap: 25,
  });
  const ended = start(trial, victim, signal).then(() => undefined);
  const client = await Promise.race([parked, ended]).finally(async () => {
    settled.abort();
    await Promise.allSettled([parked, ended]);
  });
  if (!client) return undefined;

  await victim.kill();
  if (fate === 'is lost') {
    await trial.database.endSessions(`pid = ${client.pid}`, trial.signal);
    await poll(async () => !(await gate.clients()).some(({ pid }) => pid === client.pid), trial.signal);
  }
  await gate.open();
  await control.sessionsEnded();
  return gate.committed(statement);
}
