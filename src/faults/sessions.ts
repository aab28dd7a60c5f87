import { SIDE_CHANNEL } from '../database/sql.ts';
import { findTable } from '../database/tables.ts';
import { stopwatch } from '../support/duration.ts';
import { Failure } from '../support/errors.ts';
import { poll } from '../support/poll.ts';
import type { Fault, FaultKind } from './kind.ts';

const LOCK_PATIENCE = 1000;
const markOf = ({ key }: Fault) => `/* acceptance ${key} */`;
const HOLDER = `pg_stat_activity where application_name = '${SIDE_CHANNEL}' and starts_with(query, $1)`;

export const lockTable: FaultKind = {
  effect: 'Another session holds an exclusive lock on the table, so reads and writes of it wait.',
  on: 'database',
  takes: { table: 'required', database: 'optional' },
  async plan({ database, table = '' }, { databases }, signal) {
    return { tables: [(await findTable(databases.own(database), table, signal)).sql] };
  },
  async apply(fault, { databases }, signal) {
    const database = databases.own(fault.database);
    // A sleeping session does not notice that its client has left, so the lock outlasts this process if it has to.
    const hold = `${markOf(fault)} select set_config(name, '0', false) from pg_settings where name = 'client_connection_check_interval';
      lock table ${fault.memo.tables?.[0]} in access exclusive mode; select pg_sleep(86400)`;
    const held = `select from ${HOLDER} and wait_event = 'PgSleep'`;
    const elapsed = stopwatch();
    const isHeld = async () => {
      if ((await database.query(held, [markOf(fault)], signal)).length > 0) return true;
      const inTheWay = `pid in (select unnest(pg_blocking_pids(pid)) from pg_stat_activity where application_name = '${SIDE_CHANNEL}')`;
      if (elapsed() > LOCK_PATIENCE) await database.endSessions(inTheWay, signal);
      return false;
    };
    await database.abandon(hold, () => poll(isHeld, signal));
  },
  async heal(fault, { databases }, signal) {
    const database = databases.own(fault.database);
    const end = `select pg_terminate_backend(pid) from ${HOLDER}`;
    await poll(async () => (await database.query(end, [markOf(fault)], signal)).length === 0, signal);
  },
};

export const killConnections: FaultKind = {
  effect: "The app's open connections are ended, once. New ones work.",
  on: 'database',
  takes: { database: 'optional' },
  async apply(fault, { databases }, signal) {
    const database = databases.own(fault.database);
    const ended = await database.endSessions('true', signal);
    if (ended.length === 0) {
      throw new Failure('The app has no open connection to end', {
        hint: 'Send it a request that uses the database first.',
      });
    }
    const left = 'select from pg_stat_activity where pid = any($1)';
    await poll(async () => (await database.query(left, [ended], signal)).length === 0, signal);
  },
  heal: async () => {},
};
