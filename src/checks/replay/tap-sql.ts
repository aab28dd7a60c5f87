import { HIDDEN, literal, SIDE_CHANNEL } from '../../database/sql.ts';
import type { Shape } from '../rows/shapes.ts';

const [PLAN, SEEN, MATCHED, DOOMED, ON_WRITE, ON_COMMIT] = 'plan seen matched doomed write commit'
  .split(' ')
  .map((part) => `${HIDDEN}.acceptance_replay_${part}`);

/**
 * Advisory locks of the check's own session. The triggers do nothing unless OWNER is taken, and a held write waits for
 * GATE, so the app runs freely again the moment that our process dies.
 */
const LOCKS = 1_633_903_461;
export const OWNER = `${LOCKS}, 1`;
export const GATE = `${LOCKS}, 2`;
/** Keeps new writers waiting while the rows are put back. One that is under way goes on, as it may hold row locks. */
export const PAUSE = `${LOCKS}, 3`;

const passThrough = (lock: string) => `perform pg_advisory_lock_shared(${lock}), pg_advisory_unlock_shared(${lock});`;

export const MOST_WRITES = 10_000;

/** Each write is noted in a file among the server's scratch files, as no rollback or lost connection undoes that. */
const NOTES = `current_setting('data_directory') || '/pg_stat_tmp/acceptance.'`;

/** What is left of a statement without its values. */
const OUTLINE = String.raw`regexp_replace(left(current_query(), 4000), $$'[^']*('|\Z)|[^[:alpha:]']+$$, '', 'g')`;

const FAIL = `raise exception using errcode = '58030', message =`;

const WRITE = String.raw`
declare
  plan ${PLAN};
  rel oid := coalesce(pg_partition_root(tg_relid)::oid, tg_relid);
  last text := coalesce(current_setting('acceptance.replay', true), '');
  statement text := extract(epoch from statement_timestamp()) || ' ';
  kind text;
  number bigint;
  caught boolean := false;
begin
  if current_setting('application_name') = '${SIDE_CHANNEL}' then return null; end if;
  if pg_try_advisory_lock_shared(${OWNER}) then perform pg_advisory_unlock_shared(${OWNER}); return null; end if;
  if txid_current_if_assigned() is null then ${passThrough(PAUSE)} end if;
  -- What a trigger or a cascade writes stands or falls with the statement that caused it.
  if pg_trigger_depth() > 1 and starts_with(last, statement) then return null; end if;
  -- An upsert or a merge fires once for each thing that it may do.
  if tg_op <> 'INSERT' and last = statement || rel and current_query() ~* 'on\s+conflict|merge\s+into' then return null; end if;
  perform set_config('acceptance.replay', statement || rel, true);
  if tg_argv[0] = 'ignored' then return null; end if;

  select * into plan from ${PLAN};
  kind := md5(rel || tg_op || ${OUTLINE});
  if plan.round is null or kind = any(plan.background) then return null; end if;
  if plan.rel = rel and plan.op = tg_op then caught := nextval('${MATCHED}') = plan.nth; end if;
  number := nextval('${SEEN}');
  if number <= ${MOST_WRITES} then
    execute format('copy (select %L) to %L',
      concat_ws(' ', plan.round, rel, tg_op, kind, pg_backend_pid(), txid_current(), caught, inet_client_addr()), ${NOTES} || number);
  end if;

  if not caught then return null; end if;
  if plan.action = 'fail' then ${FAIL} format('acceptance made this %s on "%s" fail', tg_op, tg_table_name);
  elsif plan.action = 'fail-commit' then insert into ${DOOMED} default values;
  else ${passThrough(GATE)}
  end if;
  return null;
end`;

export const REMOVE = `
drop function if exists ${ON_WRITE}, ${ON_COMMIT} cascade;
drop table if exists ${PLAN}, ${DOOMED};
drop sequence if exists ${SEEN}, ${MATCHED}`;

/** It starts by removing what a killed process may have left. */
export function install(tables: readonly Shape[]): string {
  return `${REMOVE};
    create sequence ${SEEN};
    create sequence ${MATCHED};
    create unlogged table ${PLAN} (round text, background text[], action text, rel oid, op text, nth int);
    insert into ${PLAN} default values;
    create unlogged table ${DOOMED} ();
    create function ${ON_COMMIT}() returns trigger language plpgsql as $$begin ${FAIL} 'acceptance made this COMMIT fail'; end$$;
    create constraint trigger doom after insert on ${DOOMED} initially deferred for each row execute function ${ON_COMMIT}();
    create function ${ON_WRITE}() returns trigger language plpgsql security definer set lock_timeout = 0 as ${literal(WRITE)};
    ${tables
      .map(
        ({ sql, ignored }) =>
          `create trigger acceptance_replay before insert or update or delete or truncate on ${sql}
           for each statement execute function ${ON_WRITE}(${ignored ? 'ignored' : ''})`,
      )
      .join(';\n')}`;
}

export const ARM = `
update ${PLAN} set round = $1, background = $2, action = $3, rel = $4, op = $5, nth = $6
returning setval('${SEEN}', 1, false), setval('${MATCHED}', 1, false)`;

export const COUNT = `select last_value - (not is_called)::int as count from ${SEEN}`;

export const READ = `
select note, txid_status(split_part(note, ' ', 6)::bigint) = 'aborted' as undone
from generate_series(1, least((${COUNT}), ${MOST_WRITES})) number, pg_read_file(${NOTES} || number, 0, 300, true) note
where starts_with(note, $1) order by number`;

export const HELD = `
select pid from pg_locks where locktype = 'advisory' and (classid, objid) = (${GATE}) and not granted
and database = (select oid from pg_database where datname = current_database())`;
