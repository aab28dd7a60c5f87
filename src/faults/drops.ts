import { destroyDatabase } from '../database/destroy.ts';
import { identifier } from '../database/sql.ts';
import { findTable } from '../database/tables.ts';
import { poll } from '../support/poll.ts';
import type { Fault, FaultKind } from './kind.ts';

// What is dropped is put out of reach under another name. The app cannot tell, and healing is exact and instant.

const parkedName = ({ key }: Fault) => `acceptance_${key}`;

/** The table with all that `drop … cascade` would take along: partitions, views, and the keys of other tables. */
const DOOMED = `
with recursive doomed(oid) as (
  select $1::oid
  union
  select follower from doomed join (
    select inhparent as leader, inhrelid as follower from pg_inherits
    union all
    select refobjid, ev_class from pg_depend join pg_rewrite r on r.oid = objid
    where classid = 'pg_rewrite'::regclass and refclassid = 'pg_class'::regclass and rulename = '_RETURN'
  ) links on leader = oid
),
relations as (
  select c.oid, nspname, relname, 'dropped_' || c.oid as parked,
    case relkind when 'v' then 'view' when 'm' then 'materialized view' when 'f' then 'foreign table' else 'table' end as kind
  from doomed join pg_class c using (oid) join pg_namespace n on n.oid = relnamespace
),
keys as (
  select format('alter table only %I.%I %%s trigger %I', nspname, relname, tgname) as statement
  from pg_trigger join pg_constraint k on k.oid = tgconstraint join pg_class c on c.oid = tgrelid
  join pg_namespace n on n.oid = relnamespace
  where contype = 'f' and tgenabled = 'O' and tgrelid not in (select oid from doomed)
    and (conrelid in (select oid from doomed) or confrelid in (select oid from doomed))
)
select
  array(select replace(statement, '%s trigger', 'disable trigger') from keys)
    || array(select format('alter %1$s %2$I.%3$I rename to %4$I; alter %1$s %2$I.%4$I set schema %5$I', kind, nspname, relname, parked, $2::text) from relations)
    as apply,
  array(select format('drop %s if exists %I.%I cascade', kind, nspname, relname) from relations)
    || array(select format('alter %1$s %5$I.%4$I set schema %2$I; alter %1$s %2$I.%4$I rename to %3$I', kind, nspname, relname, parked, $2::text) from relations)
    || array(select replace(statement, '%s trigger', 'enable trigger') from keys)
    as heal`;

export const dropTable: FaultKind = {
  effect: 'The table is gone, with its views and the keys that point at it. Healing brings it back with its rows.',
  on: 'database',
  takes: { table: 'required', database: 'optional' },
  async plan(fault, { databases }, signal) {
    const database = databases.own(fault.database);
    const { oid } = await findTable(database, fault.table ?? '', signal);
    return (await database.query<Fault['memo']>(DOOMED, [oid, parkedName(fault)], signal))[0] ?? {};
  },
  apply(fault, { databases }, signal) {
    const script = [`create schema ${parkedName(fault)}`, ...(fault.memo.apply ?? [])];
    return databases.own(fault.database).forcibly(script.join(';\n'), signal);
  },
  async heal(fault, { databases }, signal) {
    const database = databases.own(fault.database);
    const parked = await database.query('select from pg_namespace where nspname = $1', [parkedName(fault)], signal);
    const script = [...(fault.memo.heal ?? []), `drop schema ${parkedName(fault)}`];
    if (parked.length) await database.forcibly(script.join(';\n'), signal);
  },
};

export const dropDatabase: FaultKind = {
  effect: 'Its connections are ended and the database is gone. Healing brings it back with its rows.',
  on: 'database',
  takes: { database: 'optional' },
  async apply(fault, { databases }, signal) {
    const database = databases.own(fault.database);
    const beside = databases.beside(database);
    const name = identifier(database.name);
    await database.disconnect();
    await beside.query(`alter database ${name} allow_connections false`, undefined, signal);
    database.noteSevered();
    const end = 'select pg_terminate_backend(pid) from pg_stat_activity where datname = $1';
    // The rename waits 0.1 s for each look that finds a session, so it is asked only when there is none.
    await poll(async () => (await beside.query(end, [database.name], signal)).length === 0, signal);
    await beside.query(`alter database ${name} rename to ${parkedName(fault)}`, undefined, signal);
  },
  async heal(fault, { databases }, signal) {
    const database = databases.own(fault.database);
    const beside = databases.beside(database);
    const name = identifier(database.name);
    if ((await beside.query('select from pg_database where datname = $1', [parkedName(fault)], signal)).length) {
      // The app may have made itself a new one.
      await destroyDatabase(database, beside, signal);
      await beside.query(`alter database ${parkedName(fault)} rename to ${name}`, undefined, signal);
    }
    await beside.query(`alter database ${name} allow_connections true`, undefined, signal);
  },
};
