import { type ComposeService, environmentOf } from './model.ts';

/** A database that a service's settings point at. */
export interface Connection {
  /** The variable, or `its command`. */
  where: string;
  host: string;
  database: string | undefined;
}

const STORE = '(MONGO|MARIA)?DB|DATABASE|PG|POSTGRES[A-Z]*|[A-Z]*SQL|RDS|TYPEORM|MONGO|REDIS';
const HOST_VARIABLE = new RegExp(
  String.raw`(^|_)(${STORE})(_\w*)?(?<!ROOT_)(HOST(NAME|ADDR)?|_SERVER|_ADDR(ESS)?)(_(READ|WRITE|R[OW]|PRIMARY|REPLICA|\d+))?$`,
  'i',
);
const NAME_VARIABLE = /(^|_)(PG_?DATABASE|POSTGRES(QL)?_(DB|DATABASE)|(POSTGRES|DB|DATABASE)_{1,2}(NAME|DATABASE))$/i;
const URL_FORM =
  /\b(?:postgres(?:ql)?|postgis|pg?sql|ecto|mysql2?|mariadb|sqlserver|mongodb|rediss?)(?:\+\w+)?:\/\/(?:\S*@)?(\[[^\]]+\]|[^\s:;/?,'"]*)[^\s/]*(?:\/([\w.-]+))?/gi;
const pairOf = (text: string, keys: string) =>
  new RegExp(`(?:^|[:;\\s?&])(?:${keys}) ?= ?(?:tcp:)?([^\\s;:,&]+)`, 'i').exec(text)?.[1];

/** Reads URLs, `Host=…;Database=…` strings and the usual host variables. */
export function connectionsOf(service: ComposeService): Connection[] {
  const variables = Object.entries(environmentOf(service));
  const named = variables.find(([name]) => NAME_VARIABLE.test(name))?.[1];
  const command = [...(service.entrypoint ?? []), ...(service.command ?? [])].join(' ');
  const found = [...variables, ['its command', command] as const].flatMap(([where, value]): Connection[] => {
    const urls = [...value.matchAll(URL_FORM)];
    const paired = pairOf(value, 'host|server');
    if (urls.length) return urls.map(([, host = '', database]) => ({ where, host: host || (paired ?? ''), database }));
    const database = pairOf(value, 'database|dbname');
    if (paired && database) return [{ where, host: paired, database }];
    const host = HOST_VARIABLE.test(where) ? /^(?:\w+:\/\/)?([\w.-]+)(?:[:,]|$)/.exec(value)?.[1] : undefined;
    return host && !/^(\d+|true|false)$/i.test(host) ? [{ where, host, database: named }] : [];
  });
  return found.map((connection) => ({ ...connection, host: connection.host.toLowerCase() }));
}
