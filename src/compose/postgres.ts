import { posix } from 'node:path';
import { readText } from '../support/files.ts';
import { LIMITS } from '../support/limits.ts';
import { mountedText } from './files.ts';
import { type ComposeModel, type ComposeService, environmentOf } from './model.ts';

export interface PostgresLogin {
  port: number;
  user: string;
  password: string;
  name: string;
}

const SERVER_IMAGE =
  /^(postgres(ql)?|postgis|timescaledb|pgvector|pgvecto-rs|paradedb|citus|pgautoupgrade|pg\d+-pgmq)(-(ha|repmgr|alpine|ssl|\d.*))*$/;
const COMPANION_IMAGE = /exporter|backup|bouncer|pool|admin|meta|operator|client|mcp|proxy/;
/** No command, only flags, the server in a command's place, or the image's own start-up script. */
const STARTS_SERVER = /^$|^-|(^|[;&\n]|\bexec|sh -c) *(\S*\/)?postgres(\s|$)|docker-entrypoint\.sh|postgresql\/run\.sh/;
const DATA_FOLDER = /^\/(var\/lib\/postgresql(\/\d+)?(\/(data|docker|pgdata))?|bitnami(\/postgresql(\/data)?)?)\/?$/;

/** Whether a service runs a PostgreSQL server, as opposed to a client, a pooler or a job on the same image. */
export function isPostgres(service: ComposeService): boolean {
  const { image = '', build, command, entrypoint, volumes = [] } = service;
  if (!STARTS_SERVER.test([...(entrypoint ?? []), ...(command ?? [])].join(' '))) return false;
  const name = nameOf(image);
  if (COMPANION_IMAGE.test(name)) return false;
  if (!build && SERVER_IMAGE.test(name)) return true;
  const env = environmentOf(service);
  const configured = Object.keys(env).some((name) => /^POSTGRES(QL)?_(PASSWORD|HOST_AUTH_METHOD)/.test(name));
  const storesData = volumes.some(({ target }) => isDataFolder(service, target));
  return configured && (storesData || (build !== undefined && buildsOnPostgres(build.context, build.dockerfile)));
}

function nameOf(image: string): string {
  return posix.basename(image.replace(/@.*|:[^/]*$/g, ''));
}

function buildsOnPostgres(context: string, dockerfile = 'Dockerfile'): boolean {
  try {
    const bases = readText(posix.resolve(context, dockerfile), LIMITS.suiteBytes).match(/^ *FROM .*$/gim);
    return SERVER_IMAGE.test(nameOf(/FROM +(?:--\S+ +)*(\S+)/i.exec(bases?.at(-1) ?? '')?.[1] ?? ''));
  } catch {
    return false;
  }
}

/** Whether a mount at `target` holds the server's data. */
export function isDataFolder(service: ComposeService, target: string): boolean {
  const { PGDATA } = environmentOf(service);
  return DATA_FOLDER.test(target) || (PGDATA !== undefined && !posix.relative(target, PGDATA).startsWith('..'));
}

/** The superuser that the image creates from the service's variables. */
export function loginOf(model: ComposeModel, name: string): PostgresLogin {
  const service = model.services[name] ?? {};
  const env = environmentOf(service);
  const read = (...variables: string[]) => {
    for (const variable of variables.flatMap((end) => [`POSTGRES_${end}`, `POSTGRESQL_${end}`])) {
      const path = env[`${variable}_FILE`];
      const value = env[variable] || (path && mountedText(model, service, path)?.replace(/\n+$/, ''));
      if (value) return value;
    }
    return undefined;
  };
  // Bitnami's image gives the superuser a password of its own, and makes the named user an ordinary one.
  const adminPassword = read('POSTGRES_PASSWORD');
  const user = read('USER', 'USERNAME') ?? 'postgres';
  const flag = /(?:-p ?|port=)(\d+)/.exec((service.command ?? []).join(' '))?.[1];
  return {
    port: Number(flag ?? env.PGPORT ?? read('PORT_NUMBER') ?? 5432),
    user: adminPassword ? 'postgres' : user,
    password: adminPassword ?? read('PASSWORD') ?? '',
    name: read('DB', 'DATABASE') ?? user,
  };
}

/**
 * Stops a throw-away server from waiting for the disk, in the images whose start-up script is known to pass flags on.
 * Only a crash of the whole machine could then lose a commit: a killed container's writes are safe with the kernel.
 */
export function skipDiskWaits(service: ComposeService): void {
  const { image = '', build, entrypoint, command, environment = {} } = service;
  const flags = command?.[0] === 'postgres' ? command.slice(1) : (command ?? []);
  const known = /^(docker\.io\/)?((.*library\/)?postgres|postgis\/postgis|pgvector\/pgvector)([:@][^/]*)?$/.test(image);
  if (!known || build || entrypoint || (flags[0] && !flags[0].startsWith('-'))) return;
  // The user's own flags come later, and so win.
  service.command = ['postgres', '-c', 'fsync=off', ...flags];
  service.environment = { ...environment, POSTGRES_INITDB_ARGS: `${environment.POSTGRES_INITDB_ARGS ?? ''} --no-sync` };
}
