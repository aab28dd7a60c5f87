import type { Database } from '../../database/database.ts';
import { APP_SCHEMA } from '../../database/sql.ts';

/** The sequences that count up for a numeric column, and the value that each has reached. */
const COUNTERS = `
select seqrelid::regclass::text as name, refobjid::regclass::text as table, quote_ident(attname) as column,
  coalesce(pg_sequence_last_value(seqrelid), 0)::float8 as value
from pg_sequence join pg_class c on c.oid = seqrelid join pg_namespace n on n.oid = relnamespace
join pg_depend on classid = 'pg_class'::regclass and objid = seqrelid and refclassid = classid and deptype in ('a', 'i')
join pg_attribute on attrelid = refobjid and attnum = refobjsubid and atttypid in (20, 21, 23)
where ${APP_SCHEMA} and seqincrement > 0`;

export interface Counter {
  name: string;
  table: string;
  column: string;
  value: number;
}

export function readCounters(database: Database, signal: AbortSignal): Promise<Counter[]> {
  return database.query<Counter>(COUNTERS, undefined, signal);
}

/** The sequences that were set back below a value in use. Setting one to the highest value in use is common, and safe. */
export async function setBack(database: Database, before: readonly Counter[], signal: AbortSignal): Promise<Counter[]> {
  const earlier = new Map(before.map(({ name, value }) => [name, value]));
  const found: Counter[] = [];
  for (const counter of await readCounters(database, signal)) {
    const { name, table, column, value } = counter;
    if (value >= (earlier.get(name) ?? 0)) continue;
    const next = `select last_value + is_called::int from ${name}`;
    const taken = await database.query(`select from ${table} where ${column} >= (${next}) limit 1`, undefined, signal);
    if (taken.length) found.push(counter);
  }
  return found;
}
