import { filesGivenTo } from './files.ts';
import { type ComposeModel, environmentOf } from './model.ts';

/** A database that a service's settings point at. */
export interface Connection {
  /** The variable, the secret, or `its command`. */
  where: string;
  host: string;
  database?: string;
}

const STORE = '(MONGO|MARIA)?DB|DATABASE|PG|POSTGRES[A-Z]*|[A-Z]*SQL|RDS|TYPEORM|MONGO|REDIS';
const OF_A_STORE = String.raw`(^|_)(${STORE})(_\w*)?`;
const HOST_VARIABLE = new RegExp(
  String.raw`${OF_A_STORE}(?<!ROOT_)(HOST(NAME|ADDR)?|_SERVER|_ADDR(ESS)?|_ENDPOINT)(_(READ|WRITE|R[OW]|PRIMARY|REPLICA|\d+))?$`,
  'i',
);
const ADDRESS_VARIABLE = new RegExp(
  `${OF_A_STORE}(UR[IL]|DSN|CONN(ECTION)?_?(STRING)?|NODES)$|strings?__(${STORE})$`,
  'i',
);
const LOGIN_VARIABLE = new RegExp(`${OF_A_STORE}$|connection_?string(?!.*(mail|smtp))`, 'i');
const NAME_VARIABLE = /(^|_)(PG_?DATABASE|POSTGRES(QL)?_(DB|DATABASE)|(POSTGRES|DB|DATABASE)_{1,2}(NAME|DATABASE))$/i;
const URL_FORM =
  /\b(?:postgres(?:ql)?|postgis|(?:pg?|ms)sql|ecto|mysql2?|mariadb|sqlserver|mongodb|rediss?)(?:\+\w+)?:\/\/(?:(?:(?!:\/\/)\S)*@)?(\[[^\]]+\]|[^\s:;/?,'"]*)[^\s/'"]*(?:\/([\w.-]+))?/gi;
const GO_FORM = /@tcp\(([^\s:)]+)[^\s)]*\)\/([\w.-]+)?/g;
const CLIENT_FORM =
  /(?<![\w.-])(?:(?:psql|pg_restore|pgbench|createdb|dropdb|mysql|mariadb|mongosh|mongorestore|redis-cli)(?= )(?:(?! -- )[^;&|\n])*? (?:-h ?|--host[= ])|sqlcmd(?= )[^;&|\n]*? -S ?(?:tcp:)?)["']?([\w$][\w.-]*)/g;

const pairOf = (text: string, keys: string) =>
  new RegExp(`(?:^|[:;\\s?&"'])(?:${keys}) ?= ?(?:tcp:)?([^\\s;:,&"'\\\\]+)`, 'i').exec(text)?.[1];

/** Reads URLs, `Host=…;Database=…` strings, clients' command lines and the usual host variables. */
export function connectionsOf(model: ComposeModel, name: string | undefined): Connection[] {
  const service = model.services[name ?? ''] ?? {};
  const variables = Object.entries(environmentOf(service));
  const named = variables.find(([variable]) => NAME_VARIABLE.test(variable))?.[1];
  const command = [...(service.entrypoint ?? []), ...(service.command ?? [])].join(' ');
  const files = filesGivenTo(
    model,
    service,
    (variable) => HOST_VARIABLE.test(variable) || /UR[IL]|DSN|CONN/i.test(variable),
  );
  return [...variables, ...files, ['its command', command] as const].flatMap(([where, text]) =>
    connectionsIn(text, where.replace(/_FILE$/, ''), named).map(({ host, database }) => ({
      where,
      host: host.toLowerCase(),
      database,
    })),
  );
}

function connectionsIn(text: string, variable: string, named: string | undefined): Omit<Connection, 'where'>[] {
  const paired = pairOf(text, 'host|server|data source');
  const spelled = [URL_FORM, GO_FORM, CLIENT_FORM].flatMap((form) => [...text.matchAll(form)]);
  if (spelled.length) return spelled.map(([, host, database]) => ({ host: host || (paired ?? ''), database }));

  const database = pairOf(text, 'database|dbname|initial catalog');
  const isLogin = LOGIN_VARIABLE.test(variable) && pairOf(text, 'user ?(?:id|name)?|uid');
  if (paired && (database || isLogin)) return [{ host: paired, database }];

  const host = HOST_VARIABLE.test(variable)
    ? /^(?:\w+:\/\/)?([\w.-]+)(?:[:,]|\s*$)/.exec(text)?.[1]
    : ADDRESS_VARIABLE.test(variable) && /^([\w.-]+):\d{4,5}(?:[,/]|\s*$)/.exec(text)?.[1];
  return host && !/^(\d+|true|false)$/i.test(host) ? [{ host, database: named }] : [];
}
