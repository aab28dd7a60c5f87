import { type ComposeService, environmentOf } from './model.ts';

/** A database that a service's settings point at. */
export interface Connection {
  /** The variable, or `its command`. */
  where: string;
  host: string;
  database: string | undefined;
}

const HOST_VARIABLE = /(^|_)(PG_?HOST(ADDR)?|(POSTGRES(QL)?|DB|DATABASE)_{1,2}(HOST(NAME)?|SERVER|ADDR(ESS)?))$/i;
const NAME_VARIABLE = /(^|_)(PG_?DATABASE|POSTGRES(QL)?_(DB|DATABASE)|(POSTGRES|DB|DATABASE)_{1,2}(NAME|DATABASE))$/i;
const URL_FORM =
  /\b(?:postgres(?:ql)?(?:\+\w+)?|postgis|ecto):\/\/(?:\S*@)?(\[[^\]]+\]|[^\s:/?,'"]*)[^\s/]*(?:\/([\w.-]+))?/gi;
const pairOf = (text: string, keys: string) =>
  new RegExp(`(?:^|[;\\s?&])(?:${keys}) ?= ?(?:tcp:)?([^\\s;:,&]+)`, 'i').exec(text)?.[1];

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
    return HOST_VARIABLE.test(where) ? [{ where, host: value.replace(/:\d+$/, ''), database: named }] : [];
  });
  return found.map((connection) => ({ ...connection, host: connection.host.toLowerCase() }));
}
