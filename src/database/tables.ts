import { Failure } from '../support/errors.ts';
import { suggest } from '../support/suggest.ts';
import type { Database } from './database.ts';
import { APP_SCHEMA, notOfExtension } from './sql.ts';

export interface Table {
  oid: number;
  /** Quoted and qualified, for use in SQL. */
  sql: string;
  /** As people write it: with its schema only outside `public`. */
  name: string;
  /** A table, a partitioned table (which holds no rows itself) or a materialised view. */
  kind: 'r' | 'p' | 'm';
  /** The quoted names of the columns that can be written. */
  columns: string[];
  /** The quoted names of the primary key's columns. */
  key: string[];
  /** Those of them whose text no setting, such as the time zone, changes. */
  plainKey: string[];
}

const KEY = `select quote_ident(attname) from pg_index i join pg_attribute on attrelid = c.oid and attnum = any(i.indkey)
  where indrelid = c.oid and indisprimary`;

const TABLES = `
select c.oid, format('%I.%I', n.nspname, c.relname) as sql, c.relkind::text as kind,
  case n.nspname when 'public' then c.relname::text else n.nspname || '.' || c.relname end as name,
  array(select quote_ident(attname) from pg_attribute
        where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum) as columns,
  array(${KEY} order by attnum) as key,
  array(${KEY} and atttypid = any('{int2,int4,int8,numeric,uuid,text,varchar,bpchar}'::regtype[]) order by attnum) as "plainKey"
from pg_class c join pg_namespace n on n.oid = c.relnamespace
where c.relkind in ('r', 'p', 'm') and c.relispopulated and ${APP_SCHEMA} and ${notOfExtension('pg_class', 'c.oid')}
order by 2`;

export function listTables(database: Database, signal?: AbortSignal): Promise<Table[]> {
  return database.query<Table>(TABLES, undefined, signal);
}

/** Finds a table by the name that a user wrote: `media`, `audit.events`, `Orders` or `"Orders"`. */
export async function findTable(database: Database, name: string, signal?: AbortSignal): Promise<Table> {
  const tables = (await listTables(database, signal)).filter(({ kind }) => kind !== 'm');
  const plain = (text: string) => text.replaceAll('"', '');
  const spellings: ((table: Table) => boolean)[] = [
    (table) => table.name === name || table.sql === name,
    (table) => table.name === plain(name) || plain(table.sql) === plain(name),
    (table) => table.name === name.toLowerCase() || plain(table.sql) === name.toLowerCase(),
    (table) => table.name.endsWith(`.${plain(name)}`),
  ];
  const [table, ...others] = spellings.map((fits) => tables.filter(fits)).find(({ length }) => length > 0) ?? [];
  if (table && others.length === 0) return table;
  const names = (table ? [table, ...others] : tables).map((candidate) => candidate.name);
  throw new Failure(table ? `More than one schema has a table "${name}"` : `The database has no table "${name}"`, {
    hint: suggest(name, names),
    at: ['table'],
  });
}

/** The quoted names of a table and of its partitions and heirs, at any depth. */
export async function familyOf(database: Database, { oid }: Table, signal?: AbortSignal): Promise<string[]> {
  const text = `
    with recursive family(oid) as (select $1::oid union select inhrelid from pg_inherits join family on inhparent = oid)
    select format('%I.%I', nspname, relname) as sql
    from family join pg_class c using (oid) join pg_namespace n on n.oid = relnamespace`;
  return (await database.query<{ sql: string }>(text, [oid], signal)).map(({ sql }) => sql);
}
