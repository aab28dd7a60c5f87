import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  suggest
} from "./chunk-5N2BISAP.js";
import {
  APP_SCHEMA,
  notOfExtension
} from "./chunk-LYUQJYXJ.js";
import {
  Failure
} from "./chunk-EPB2B6OW.js";

// src/database/tables.ts
var TABLES = `
select c.oid, format('%I.%I', n.nspname, c.relname) as sql, c.relkind::text as kind,
  case n.nspname when 'public' then c.relname::text else n.nspname || '.' || c.relname end as name,
  array(select quote_ident(attname) from pg_attribute
        where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum) as columns,
  array(select quote_ident(attname) from pg_index i join pg_attribute on attrelid = c.oid and attnum = any(i.indkey)
        where indrelid = c.oid and indisprimary order by attnum) as key
from pg_class c join pg_namespace n on n.oid = c.relnamespace
where c.relkind in ('r', 'p', 'm') and c.relispopulated and ${APP_SCHEMA} and ${notOfExtension("pg_class", "c.oid")}
order by 2`;
function listTables(database, signal) {
  return database.query(TABLES, void 0, signal);
}
async function findTable(database, name, signal) {
  let tables = (await listTables(database, signal)).filter(({ kind }) => kind !== "m"), plain = (text) => text.replaceAll('"', ""), spellings = [
    (table2) => table2.name === name || table2.sql === name,
    (table2) => table2.name === plain(name) || plain(table2.sql) === plain(name),
    (table2) => table2.name === name.toLowerCase() || plain(table2.sql) === name.toLowerCase(),
    (table2) => table2.name.endsWith(`.${plain(name)}`)
  ], [table, ...others] = spellings.map((fits) => tables.filter(fits)).find(({ length }) => length > 0) ?? [];
  if (table && others.length === 0) return table;
  let names = (table ? [table, ...others] : tables).map((candidate) => candidate.name);
  throw new Failure(table ? `More than one schema has a table "${name}"` : `The database has no table "${name}"`, {
    hint: suggest(name, names),
    at: ["table"]
  });
}
async function familyOf(database, { oid }, signal) {
  return (await database.query(`
    with recursive family(oid) as (select $1::oid union select inhrelid from pg_inherits join family on inhparent = oid)
    select format('%I.%I', nspname, relname) as sql
    from family join pg_class c using (oid) join pg_namespace n on n.oid = relnamespace`, [oid], signal)).map(({ sql }) => sql);
}

export {
  listTables,
  findTable,
  familyOf
};
