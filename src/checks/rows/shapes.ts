import type { Database } from '../../database/database.ts';
import { APP_SCHEMA, notOfExtension } from '../../database/sql.ts';
import type { Ignore } from './ignore.ts';
import { isTouchName } from './times.ts';

export interface Column {
  name: string;
  type: string;
  /** Part of the primary key. */
  key: boolean;
  /** The database makes up its value: an identity, or a default that draws on a sequence, the clock or chance. */
  generated: boolean;
  /** The table that it refers to, by a foreign key. */
  references: string | null;
}

/** A table as far as it is compared. */
export interface Shape {
  oid: number;
  sql: string;
  /** As people write it. A partition goes by its parent's name, since a random id may send a row to any of them. */
  name: string;
  /** A materialised view. */
  view: boolean;
  ignored: boolean;
  columns: Column[];
}

const GENERATORS = String.raw`nextval\(|random|uuid|now\(\)|_timestamp|current_(time|date)|localtime|txid_|xact_id`;

const SHAPES = `
with tables as materialized (
  select c.oid, format('%I.%I', n.nspname, c.relname) as sql, c.relkind = 'm' as view,
    coalesce(pg_partition_root(c.oid)::oid, c.oid) as root,
    array[c.relname::text, n.nspname || '.' || c.relname] as names,
    case n.nspname when 'public' then c.relname::text else n.nspname || '.' || c.relname end as name
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.relkind in ('r', 'p', 'm') and c.relispopulated and ${APP_SCHEMA} and ${notOfExtension('pg_class', 'c.oid')})
select t.oid, t.sql, t.view, root.name, t.names || root.names as names, (
  select coalesce(json_agg(json_build_object(
    'name', attname, 'type', atttypid::regtype::text,
    'key', exists (select from pg_index where indrelid = attrelid and indisprimary and attnum = any(indkey)),
    'generated', attidentity <> '' or coalesce(pg_get_expr(adbin, adrelid) ~* $1, false),
    'references', (
      select min(case nspname when 'public' then relname::text else nspname || '.' || relname end)
      from pg_constraint join pg_class p on p.oid = coalesce(pg_partition_root(confrelid)::oid, confrelid)
      join pg_namespace n on n.oid = p.relnamespace where conrelid = attrelid and contype = 'f' and attnum = any(conkey))
  ) order by attnum), '[]')
  from pg_attribute left join pg_attrdef on adrelid = attrelid and adnum = attnum
  where attrelid = root.oid and attnum > 0 and not attisdropped and attgenerated = '') as columns
from tables t join tables root on root.oid = t.root order by 3, 2`;

export async function readShapes(database: Database, ignore: Ignore, signal: AbortSignal): Promise<Shape[]> {
  const tables = await database.query<Omit<Shape, 'ignored'> & { names: string[] }>(SHAPES, [GENERATORS], signal);
  return tables.map(({ names, columns, ...table }) => ({
    ...table,
    ignored: ignore.table(names),
    columns: columns.filter(
      ({ name, type, key }) =>
        !ignore.column(names, name) && (key || !(type.startsWith('timestamp') && isTouchName(name))),
    ),
  }));
}
