import { type Database, OTHER_SESSIONS } from '../../database/database.ts';
import { HIDDEN, SIDE_CHANNEL } from '../../database/sql.ts';

const [COUNT, HOLD, LOG, PARK] = ['count', 'hold', 'log', 'park'].map((part) => `${HIDDEN}.acceptance_ddl_${part}`);
const NEVER = 2 ** 31;
const PARKED = 'acceptance-parked';

/**
 * Statements are held as they end, and not as they begin: taking a number can start a transaction, which
 * `drop index concurrently` refuses. The count and the gate are sequences, which no rollback undoes.
 */
const install = (holdFrom: number) => `
drop function if exists ${PARK} cascade; drop sequence if exists ${COUNT}, ${HOLD}; drop table if exists ${LOG};
create sequence ${COUNT};
create sequence ${HOLD} start ${holdFrom};
create table ${LOG} (number int, transaction text, text text);
create function ${PARK}() returns event_trigger language plpgsql security definer as $$
declare
  client text := current_setting('application_name');
  -- A table's serial columns get their sequences first.
  object text := (select object_identity from pg_event_trigger_ddl_commands() with ordinality
    order by command_tag <> tg_tag, ordinality limit 1);
  number int;
begin
  if client = '${SIDE_CHANNEL}' or (select bool_and(in_extension) from pg_event_trigger_ddl_commands()) then return; end if;
  number := nextval('${COUNT}');
  insert into ${LOG} values (number, txid_current(), concat_ws(' ', tg_tag, object));
  if number < (select last_value from ${HOLD}) then return; end if;
  perform set_config('application_name', '${PARKED}', true);
  while number >= (select last_value from ${HOLD}) loop perform pg_sleep(0.002); end loop;
  perform set_config('application_name', client, true);
end $$;
create event trigger acceptance_ddl on ddl_command_end execute function ${PARK}()`;

/** A DDL statement that a migrator ran. */
export interface Statement {
  /** Counted from 1. */
  number: number;
  transaction: string;
  /** Such as `CREATE TABLE public.orders`. */
  text: string;
}

export interface Client {
  pid: number;
  address: string | null;
  active: boolean;
  /** `polling` is a guess from its last query: a tool that waits for a lock by asking for it again and again. */
  state: 'parked' | 'blocked' | 'queued' | 'polling' | 'other';
}

const CLIENTS = `
select pid, host(client_addr) as address, state = 'active' as active, case
  when application_name = '${PARKED}' then 'parked'
  when wait_event = 'advisory' then 'queued'
  when wait_event_type = 'Lock' then 'blocked'
  when query ~* 'lock' then 'polling'
  else 'other' end as state
from ${OTHER_SESSIONS} and query <> ''`;

/** An event trigger that numbers the app's DDL statements, and holds them before they commit. */
export class Gate {
  readonly #database: Database;
  readonly #signal: AbortSignal;

  constructor(database: Database, signal: AbortSignal) {
    this.#database = database;
    this.#signal = signal;
  }

  /** Counts from 1 again, and holds the statements from this one on. */
  async set(holdFrom = NEVER): Promise<void> {
    await this.#query(install(holdFrom));
  }

  /** Lets the statements that are held go on, and holds the next. */
  async step(): Promise<void> {
    await this.#query(`select setval('${HOLD}', last_value + 1) from ${COUNT}`);
  }

  async open(): Promise<void> {
    await this.#query(`select setval('${HOLD}', ${NEVER})`);
  }

  /** Those that were committed. */
  statements(): Promise<Statement[]> {
    return this.#query(`select * from ${LOG} order by number`);
  }

  async committed({ number }: Statement): Promise<boolean> {
    return (await this.#query(`select from ${LOG} where number = ${number}`)).length > 0;
  }

  clients(): Promise<Client[]> {
    return this.#query(CLIENTS);
  }

  #query<Row extends object>(text: string): Promise<Row[]> {
    return this.#database.query<Row>(text, undefined, this.#signal);
  }
}
