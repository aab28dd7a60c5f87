import type { Database } from './database.ts';
import { HIDDEN, literal, SIDE_CHANNEL } from './sql.ts';

export const STATEMENTS = ['insert', 'update', 'delete', 'truncate'] as const;
export type Statement = (typeof STATEMENTS)[number];

/** A statement trigger that fails or holds the app's writes. It is plain data, so that a later process can end it. */
export interface WriteTrap {
  /** Unique, and valid in a name. */
  key: string;
  /** Quoted names. */
  tables: readonly string[];
  statements: readonly Statement[];
  /** Only this one of the matching writes, counted from 1. */
  nth?: number;
  action: 'hold' | { sqlstate: string; message: string };
}

const objectOf = (key: string, part: string) => `${HIDDEN}.acceptance_${key}_${part}`;

/**
 * The count and the gate are sequences, which no rollback undoes and every session sees at once. The gate thus needs
 * no session of ours, and stays shut when the process that set it has ended.
 */
export async function setTrap(database: Database, trap: WriteTrap, signal?: AbortSignal): Promise<void> {
  const { key, tables, statements, nth, action } = trap;
  const [seen, caught, armed, spring] = ['seen', 'caught', 'armed', 'spring'].map((part) => objectOf(key, part));
  const isArmed = `(select last_value = 1 from ${armed})`;
  const effect =
    action === 'hold'
      ? `while ${isArmed} loop perform pg_sleep(0.002); end loop;`
      : `raise exception using errcode = ${literal(action.sqlstate)},
           message = format(${literal(action.message)}, tg_op, tg_table_name);`;
  const body = `
    declare
      statement text := statement_timestamp() || ' ' || tg_relid;
      number bigint;
    begin
      if current_setting('application_name') = '${SIDE_CHANNEL}' or not ${isArmed} then return null; end if;
      -- An upsert or a merge fires once for each thing that it may do, and is one write.
      if tg_op <> 'INSERT' and current_setting('acceptance.${key}_last', true) = statement
        and current_query() ~* 'on\\s+conflict|merge\\s+into' then return null; end if;
      perform set_config('acceptance.${key}_last', statement, true);
      number := nextval('${seen}');
      if ${nth ? `number <> ${nth}` : 'false'} then return null; end if;
      perform nextval('${caught}');
      ${effect}
      return null;
    end`;
  const triggers = tables.map(
    (table) =>
      `create trigger acceptance_${key} before ${statements.join(' or ')} on ${table} for each statement execute function ${spring}()`,
  );
  const script = [
    ...[seen, caught, armed].map((sequence) => `create sequence ${sequence}`),
    `create function ${spring}() returns trigger language plpgsql security definer as ${literal(body)}`,
    ...triggers,
  ];
  await database.forcibly(script.join(';\n'), signal);
}

/** How many writes it has failed or held, and how many matched in all. */
export async function trapCounts(database: Database, key: string, signal?: AbortSignal) {
  const count = (part: string) => `(select last_value - (not is_called)::int from ${objectOf(key, part)}) as ${part}`;
  const text = `select ${count('caught')}, ${count('seen')}`;
  const [counts] = await database.query<{ caught: number; seen: number }>(text, undefined, signal);
  return counts ?? { caught: 0, seen: 0 };
}

/** Lets held writes go on and later ones pass. It takes no lock, so it works whatever the app is doing. */
export async function disarmTrap(database: Database, key: string, signal?: AbortSignal): Promise<void> {
  await database.query('select setval(to_regclass($1), 2)', [objectOf(key, 'armed')], signal);
}

export async function removeTrap(database: Database, key: string, signal?: AbortSignal): Promise<void> {
  const sequences = ['seen', 'caught', 'armed'].map((part) => objectOf(key, part));
  const text = `drop function if exists ${objectOf(key, 'spring')} cascade; drop sequence if exists ${sequences.join(', ')}`;
  await database.forcibly(text, signal);
}
