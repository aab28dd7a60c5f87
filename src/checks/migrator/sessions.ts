import { OTHER_SESSIONS } from '../../database/database.ts';
import type { Service } from '../../stack/service.ts';

/** What drivers and pools send on their own. */
const SMALL_TALK = String.raw`^\s*(select\s+(1|now\(|version\(|pg_catalog\.|current_)|set\s|show\s|--\s*ping|;?\s*$)`;

/**
 * How many TCP connections the server's container has taken from outside: `PassiveOpens`, less the `ActiveOpens` that
 * were no `AttemptFails`. PostgreSQL's own count includes each run of its health check.
 */
const ARRIVALS = String.raw`(select n[2]::bigint - n[1]::bigint + n[3]::bigint
  from regexp_match(pg_read_file('/proc/net/snmp', 0, 65536, true), 'Tcp:(?: -?\d+){4} (\d+) (\d+) (\d+)') n)`;
const FROM_OUTSIDE = `not (client_addr << '127/8' or client_addr in ('::1', inet_server_addr()))`;

/** The app's sessions at one moment. */
export interface Sample {
  /** How many connections there have been. PostgreSQL 13 does not count them. */
  sessions: string | null;
  arrivals: number | null;
  at: string;
  latest: string | null;
  busy: boolean;
  seen: boolean;
  worked: boolean;
}

/** A query for a `Sample` of what has happened since `$1`, without the server's own health check. */
export async function sampleQuery(server: Service, client: Service): Promise<string> {
  const apart = await isApart(server, client);
  return `
select (select to_jsonb(d) ->> 'sessions' from pg_stat_database d where datname = current_database()) as sessions,
  ${apart ? ARRIVALS : 'null'}::float8 as arrivals,
  now()::text as at,
  max(state_change)::text as latest,
  coalesce(bool_or(state = 'active' or backend_xid is not null), false) as busy,
  coalesce(bool_or(state_change > $1), false) as seen,
  coalesce(bool_or(state_change > $1 and query !~* '${SMALL_TALK}'), false) as worked
from ${OTHER_SESSIONS} and application_name <> 'pg_isready' and ${apart ? FROM_OUTSIDE : 'true'}`;
}

/** Whether the client can only come from outside: it shares no network, and no volume that may hold a socket. */
async function isApart(server: Service, client: Service): Promise<boolean> {
  if (server.state.networkOf || client.state.networkOf) return false;
  const [own, others] = await Promise.all([server.container.inspect(), client.container.inspect()]);
  return !own.Mounts.some(({ Source, RW }) => RW && Source && others.Mounts.some((other) => other.Source === Source));
}
