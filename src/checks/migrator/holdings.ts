import { identifier } from '../../database/sql.ts';
import type { Table } from '../../database/tables.ts';
import type { Trial } from './trial.ts';

const MOST_ROWS = 100;
const LONGEST_VALUE = 200;

interface Column {
  name: string;
  number: number;
  /** PostgreSQL's category of its type. */
  category: string;
  /** A `stamp` is a time or a UUID, which no seed makes twice. A `text` is one that has no default. */
  trace: 'stamp' | 'text' | null;
  /** What the rows that were there got when it was added. */
  filler: string | null;
}

interface Row {
  /** Its primary key, as JSON. */
  key: string;
  cells: Record<string, string | null>;
}

/** A table, and a sample of its rows in lower case. */
export interface Holding {
  table: Table;
  columns: Column[];
  rows: Row[];
}

const COLUMNS = `
select attname::text as name, attnum::int as number, typcategory::text as category,
  case when typcategory = 'D' or typname = 'uuid' then 'stamp' when typcategory = 'S' and not atthasdef then 'text' end as trace,
  lower(to_jsonb(attmissingval) ->> 0) as filler
from pg_attribute join pg_type on pg_type.oid = atttypid where attrelid = $1 and attnum > 0 and attgenerated = ''`;

const WORDS = `regexp_split_to_table(lower(value), '[^[:alnum:]]+')`;

export async function holdingOf({ database, signal }: Trial, table: Table): Promise<Holding> {
  const key = table.key.length ? `(select to_jsonb(k) from (select ${table.key.map((one) => `t.${one}`)}) k)` : `'{}'`;
  const text = `select ${key}::text as key,
    (select jsonb_object_agg(key, lower(left(value, ${LONGEST_VALUE}))) from jsonb_each_text(to_jsonb(t.*))) as cells
    from ${table.sql} t limit ${MOST_ROWS}`;
  const rows = await database.query<Row>(text, undefined, signal);
  return { table, rows, columns: rows.length ? await database.query<Column>(COLUMNS, [table.oid], signal) : [] };
}

/**
 * Whether a table that was emptied or made anew got its old rows back, and not a seed's. A copy may convert, move, merge
 * and leave out, so a row is known by the words of any one value that is its own. Where nothing tells, it is a copy.
 */
export async function wasCopied({ database, signal }: Trial, old: Holding, now: Holding): Promise<boolean> {
  if (old.rows.length > 1 && old.rows.length < MOST_ROWS && old.rows.length === now.rows.length) return true;
  const traces = (kind: Column['trace']) =>
    old.rows
      .map((row) =>
        old.columns.flatMap(({ name, trace }) => {
          const value = row.cells[name];
          const shared = kind === 'text' && old.rows.some((other) => other !== row && other.cells[name] === value);
          return trace === kind && value && value.length < LONGEST_VALUE && !shared ? value : [];
        }),
      )
      .filter(({ length }) => length > 0);
  const [stamps, texts] = [traces('stamp'), traces('text')];

  const text = `with wanted as (select value, word from unnest($1::text[]) value, ${WORDS} word where word <> '')
    select distinct value from wanted where word in (
      select word from wanted except select ${WORDS} from ${now.table.sql} t, jsonb_each_text(to_jsonb(t.*)))`;
  const missing = await database.query<{ value: string }>(text, [[stamps, texts].flat(2)], signal);
  const isThere = (values: string[]) => values.some((one) => !missing.some(({ value }) => value === one));
  if (stamps.some(isThere)) return true;
  if (texts.length === 0) return stamps.length === 0 || now.rows.length >= old.rows.length;
  // With new stamps, a few rows that are as before are the seed's own.
  return stamps.length ? texts.every(isThere) : texts.some(isThere);
}

/** Whether a column that was made anew holds, in the rows that had a value, only null or its default. */
export async function isBlanked(
  { database, signal }: Trial,
  column: Column,
  old: Holding,
  now: Holding,
  refilled: boolean,
): Promise<boolean> {
  const { name } = column;
  const remade = now.columns.find((one) => one.name === name);
  const filled = old.rows.filter(({ cells }) => cells[name]);
  const values = new Set(filled.map(({ cells }) => cells[name]));
  if (!remade || filled.every(({ cells }) => cells[name] === remade.filler)) return false;
  const text = `select distinct lower(to_jsonb(t.${identifier(name)}) #>> '{}') as value from ${now.table.sql} t
    where to_jsonb(t.*) @> any($1::jsonb[]) limit 2`;
  // Rows that were copied may have new keys.
  const keys = refilled ? ['{}'] : filled.map(({ key }) => key);
  const [only, other] = await database.query<{ value: string | null }>(text, [keys], signal);
  if (!only || other) return false;
  // One value of another type may have been converted to what the default is.
  return (
    only.value === null || (only.value === remade.filler && (values.size > 1 || column.category === remade.category))
  );
}
