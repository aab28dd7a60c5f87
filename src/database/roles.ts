import type { Database } from './database.ts';
import { identifier, literal } from './sql.ts';

export interface Role {
  name: string;
  /** As `create role` and `alter role` take them. */
  options: string;
  /** Each as `name=value`. */
  settings: string[];
}

const flag = (column: string, word: string) => `case when ${column} then '${word}' else 'no${word}' end`;

const ROLES = `
select rolname::text as name,
  concat_ws(' ', ${[
    flag('rolsuper', 'superuser'),
    flag('rolinherit', 'inherit'),
    flag('rolcreaterole', 'createrole'),
    flag('rolcreatedb', 'createdb'),
    flag('rolcanlogin', 'login'),
    flag('rolreplication', 'replication'),
    flag('rolbypassrls', 'bypassrls'),
  ].join(', ')},
    format('connection limit %s password %L valid until %L', rolconnlimit, rolpassword, coalesce(rolvaliduntil, 'infinity'))) as options,
  coalesce(setconfig, '{}') as settings
from pg_authid left join pg_db_role_setting on setrole = oid and setdatabase = 0 where rolname !~ '^pg_'`;

export function readRoles(database: Database, signal: AbortSignal): Promise<Role[]> {
  return database.query<Role>(ROLES, undefined, signal);
}

/** The statements that make a role as it was saved, or none if it is. */
export function mendRole(saved: Role, current: Role | undefined): string[] {
  if (JSON.stringify(saved) === JSON.stringify(current)) return [];
  const role = identifier(saved.name);
  // Going through the session's own value keeps the quoting of lists, such as `search_path`, right.
  const settings = saved.settings.flatMap((setting) => {
    const [name = '', value = ''] = setting.split(/=(.*)/s);
    return [
      `select set_config(${literal(name)}, ${literal(value)}, true)`,
      `alter role ${role} set ${identifier(name)} from current`,
    ];
  });
  return [`${current ? 'alter' : 'create'} role ${role} ${saved.options}`, `alter role ${role} reset all`, ...settings];
}
