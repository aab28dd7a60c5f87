import { randomBytes } from 'node:crypto';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { OwnDatabase } from '../../database/databases.ts';
import { clusterOf } from '../../database/schema.ts';
import { ServerBaseline } from '../../database/server-baseline.ts';
import { APP_SCHEMA, identifier } from '../../database/sql.ts';
import { runScript } from '../../database/tools.ts';
import { cloneContainer } from '../../docker/clone.ts';
import { InputError } from '../../support/errors.ts';
import { settleAll } from '../../support/poll.ts';
import type { Loan } from '../startup/loan.ts';
import { bystanders, prerequisites } from './cast.ts';

const DATA = '/tmp/acceptance-cold';
const OWNER = `
select pg_get_userbyid(relowner)::text as role from pg_class join pg_namespace n on n.oid = relnamespace
where relkind = 'r' and ${APP_SCHEMA} group by 1 order by count(*) desc limit 1`;

/**
 * Puts a new PostgreSQL server in the place of the stack's until the return. It is what a first deployment meets: what
 * the init scripts make, and none of the tables, roles or databases of the migrator's. `from` is loaded into it.
 */
export async function goCold(loan: Loan, from: string | undefined): Promise<void> {
  const { database, stack, subject, context } = loan;
  const { signal, system } = context;
  const server = database.service;
  const beside = system.databases.beside(database);
  const before = await clusterOf(beside, signal);
  const [owner] = await database.query<{ role: string }>(OWNER, undefined, signal);

  const { POSTGRES_INITDB_ARGS = '' } = await server.environment();
  const env = {
    PGDATA: DATA,
    POSTGRESQL_DATA_DIR: DATA,
    POSTGRES_INITDB_WALDIR: '',
    POSTGRES_INITDB_ARGS: `${POSTGRES_INITDB_ARGS} --no-sync`,
  };
  const standIn = await cloneContainer(server.container, 'stand-in', { env });
  loan.defer(() => standIn.remove());
  await settleAll([subject, ...bystanders(loan)].map((service) => service.kill()));
  await system.databases.disconnect();
  // Not cut short: the engine would go on to stop it while the stack is handed back.
  await server.stop();
  const { active } = server.state;
  server.state.active = [standIn.id];
  loan.defer(async (inner) => {
    await system.databases.disconnect();
    await server.kill().finally(() => Object.assign(server.state, { active }));
    await server.resume(inner);
    await stack.ready(server, inner);
  });
  await server.resume(signal);
  await stack.ready(server, signal);

  if ((await clusterOf(beside, signal)) === before) {
    throw new InputError(`Service "${server.name}" cannot be started on empty storage, as it does not heed PGDATA`, {
      hint: '`from`, `replicas` and `interrupt` need that. Remove `-D` or `data_directory` from its command.',
    });
  }
  await stack.start(prerequisites(loan), signal);
  const found = await beside.query('select from pg_database where datname = $1', [database.name], signal);
  if (found.length === 0) await beside.query(`create database ${identifier(database.name)}`, undefined, signal);
  if (from !== undefined) await load(database, from, owner?.role, signal);
}

/** The tables must belong to the app's role, or it could not alter them. A dump says for itself who owns what. */
async function load(database: OwnDatabase, text: string, role: string | undefined, signal: AbortSignal) {
  const known = await database.query('select from pg_roles where rolname = $1', [role], signal);
  const asApp = role && known.length && !/\bowner to\b/i.test(text) ? `set role ${identifier(role)}; ` : '';
  const { error } = await runScript(database, asApp + text, signal);
  if (error) {
    throw new InputError(`The file in "from" cannot be loaded: ${error}`, {
      hint: "It runs as the app's role on a new database, which holds only what the init scripts make.",
      at: ['from'],
    });
  }
}

/** Saves the cold server, and returns a function that brings it back. Nothing may be connected when that is called. */
export async function saveCold(loan: Loan): Promise<() => Promise<void>> {
  const { database, stack, context } = loan;
  const folder = join(stack.folder, `cold-${randomBytes(4).toString('hex')}`);
  await mkdir(folder, { mode: 0o700 });
  loan.defer(() => rm(folder, { recursive: true, force: true }));
  const baseline = await ServerBaseline.take(context.system.databases, database.service, folder, context.signal);
  return () => baseline.restore(async () => {}, context.signal);
}
