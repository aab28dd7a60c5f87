import type { Database } from '../../database/database.ts';
import { HIDDEN, SIDE_CHANNEL } from '../../database/sql.ts';
import type { Table } from '../../database/tables.ts';
import { escapeRegExp } from '../../support/values.ts';

// Emptying a table that is empty, or filling it again as it was, changes no row here and erases them all in production.

const [LOG, NOTE] = ['log', 'note'].map((part) => `${HIDDEN}.acceptance_erasure_${part}`);
const REMOVE = `drop function if exists ${NOTE} cascade; drop table if exists ${LOG}`;
const INSTALL = `${REMOVE};
create table ${LOG} (rel oid, operation text, query text);
create function ${NOTE}() returns trigger language plpgsql security definer as $$
declare context text;
begin
  get diagnostics context = pg_context;
  if current_setting('application_name') <> '${SIDE_CHANNEL}' then
    insert into ${LOG} values (tg_relid, tg_op, concat_ws(E';\\n', context, current_query()));
  end if;
  return null;
end $$`;

export interface Erasure {
  table: string;
  statement: string;
}

export async function watchErasures(database: Database, tables: readonly Table[], signal: AbortSignal): Promise<void> {
  const triggers = tables.map(
    ({ sql }) =>
      `create trigger acceptance_erasure before delete or truncate on ${sql} for each statement execute function ${NOTE}()`,
  );
  await database.forcibly([INSTALL, ...triggers].join(';\n'), signal);
}

export function stopWatchingErasures(database: Database, signal: AbortSignal): Promise<void> {
  return database.forcibly(REMOVE, signal);
}

/** The tables that were truncated, or deleted from without a condition, in a transaction that committed. */
export async function erasures(database: Database, tables: readonly Table[], signal: AbortSignal): Promise<Erasure[]> {
  type Noted = { rel: number; operation: string; query: string };
  const noted = await database.query<Noted>(`select distinct * from ${LOG} limit 1000`, undefined, signal);
  return tables.flatMap(({ oid, name }) => {
    const statement = noted
      .filter(({ rel }) => rel === oid)
      .map(({ operation, query }) => (operation === 'TRUNCATE' ? `truncate ${name}` : deleteOfAll(query, name)))
      .find(Boolean);
    return statement ? [{ table: name, statement }] : [];
  });
}

/** The statement in `query` that deletes every row of a table. ORMs write that as `where 1=1`. */
export function deleteOfAll(query: string, table: string): string | undefined {
  const name = escapeRegExp(table.replace(/^.*\./, ''));
  const alias = String.raw`(\s+(as\s+)?(?!where\b|using\b)\w+)?`;
  const always = String.raw`(\s+where\s+\(?(1\s*=\s*1|true)\)?)?`;
  const statement = String.raw`\bdelete\s+from\s+(only\s+)?(\w+\.)?${name}${alias}${always}(?=\s*(;|\)|$|returning\b|PL/pgSQL))`;
  const code = query.replace(/--[^\n]*|\/\*.*?\*\//gs, ' ').replaceAll('"', '');
  return new RegExp(statement, 'i').exec(code)?.[0].replace(/\s+/g, ' ');
}
