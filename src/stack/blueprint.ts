import { type ComposeHook, type ComposeModel, type Condition, hostNames } from '../compose/model.ts';
import { isPostgres, loginOf, type PostgresLogin } from '../compose/postgres.ts';
import { databaseUsedBy, inferApp, jobsOf, mainDatabase, servicesUsedBy } from '../compose/roles.ts';
import { InputError } from '../support/errors.ts';
import { suggest } from '../support/suggest.ts';
import { mapValues } from '../support/values.ts';
import { refuseWhatCannotBeIsolated } from './refusals.ts';
import type { DatabaseSettings, StackSettings } from './settings.ts';

/** What a service is and needs, worked out from the model before anything is created. */
export interface ServiceBlueprint {
  name: string;
  /** Every name that other containers reach it by. */
  hostNames: string[];
  /** Container ports to publish, such as `8080/tcp`. */
  ports: string[];
  /** The one behind its URL. */
  mainPort?: string;
  /** The service whose network it lives in, and which publishes its ports. */
  networkOf?: string;
  dependsOn: Record<string, Condition>;
  /** Services that it may hold connections to. */
  uses: string[];
  /** It runs to its end, and is ready once it has succeeded. */
  job: boolean;
  readyPath?: string;
  /** Without a path to ask, it is ready only once its port answers. */
  mustReply: boolean;
  replicas: number;
  postgres?: PostgresLogin;
  postStart: ComposeHook[];
  preStop: ComposeHook[];
}

export interface Blueprint {
  app?: string;
  /** The PostgreSQL service that steps use unless they name another. */
  database?: string;
  readyTimeout: number;
  /** Hosts outside the stack that its services may really use. */
  outside: string[];
  services: Record<string, ServiceBlueprint>;
}

export function unknownService(name: string, known: readonly string[], at?: readonly PropertyKey[]): InputError {
  return new InputError(`The stack has no service "${name}"`, { hint: suggest(name, known), at });
}

/** Errors carry `at` as a path from the root of the suite. */
export function drawBlueprint(model: ComposeModel, stack: StackSettings, database: DatabaseSettings): Blueprint {
  const names = Object.keys(model.services);
  const check = (name: string | undefined, ...at: string[]) => {
    if (name !== undefined && !names.includes(name)) throw unknownService(name, names, at);
  };
  check(stack.app, 'stack', 'app');
  check(database.service, 'database', 'service');
  for (const name of Object.keys(stack.ports ?? {})) check(name, 'stack', 'ports', name);
  for (const name of typeof stack.ready === 'object' ? Object.keys(stack.ready) : [])
    check(name, 'stack', 'ready', name);
  const named = database.url && URL.canParse(database.url) ? [new URL(database.url).hostname] : [];
  const outside = [...named, ...(stack.outside ?? [])].map((host) => host.toLowerCase());
  refuseWhatCannotBeIsolated(model, outside);

  const marked = (mark: string) =>
    names.filter((name) => typeof stack.ready === 'object' && stack.ready[name] === mark);
  const jobs = [...jobsOf(model), ...marked('exit')].filter(
    (name) => name !== stack.app && !marked('started').includes(name),
  );
  const databases = names.filter(
    (name) =>
      name === database.service ||
      (name !== stack.app && !jobs.includes(name) && isPostgres(model.services[name] ?? {})),
  );
  const app = stack.app ?? inferApp(model, [...databases, ...marked('exit')]);
  if (typeof stack.ready === 'string' && !app) throw noApp(names, ['stack', 'ready']);
  const ready = typeof stack.ready === 'string' ? { [app ?? '']: stack.ready } : (stack.ready ?? {});
  const main = database.service ?? mainDatabase(model, app, databases);

  const services = mapValues(model.services, (service, name): ServiceBlueprint => {
    const postgres = databases.includes(name) ? loginOf(model, name) : undefined;
    if (postgres && name === main) {
      const {
        user = postgres.user,
        password = postgres.password,
        name: databaseName = databaseUsedBy(model, app, name) ?? postgres.name,
      } = database;
      Object.assign(postgres, { user, password, name: databaseName });
    }
    const chosen = postgres?.port ?? stack.ports?.[name];
    const ports = [
      ...(chosen ? [`${chosen}/tcp`] : []),
      ...(service.ports ?? []).map(({ target, protocol = 'tcp' }) => `${target}/${protocol}`),
      ...(service.expose ?? []).flatMap((port) =>
        /^\d+(\/tcp)?$/.test(port) ? `${Number.parseInt(port, 10)}/tcp` : [],
      ),
    ];
    const mainPort = ports.find((port) => port.endsWith('/tcp'));
    const readyPath = ready[name]?.startsWith('/') ? ready[name] : undefined;
    if (readyPath && !mainPort) throw noPort(name, ['stack', 'ready']);
    const dependencies = Object.entries(service.depends_on ?? {}).filter(([other]) => names.includes(other));
    const uses = servicesUsedBy(model, name);
    return {
      name,
      hostNames: hostNames(model, name),
      ports: [...new Set(ports)],
      mainPort,
      networkOf: /^service:(.+)/.exec(service.network_mode ?? '')?.[1],
      dependsOn: Object.fromEntries(dependencies.map(([other, { condition }]) => [other, condition])),
      // An app may find its database in a file that we cannot see.
      uses: name === app ? [...new Set([...uses, ...databases])].filter((other) => other !== name) : uses,
      job: jobs.includes(name) || ready[name] === 'exit',
      readyPath,
      mustReply: name === app && mainPort !== undefined && ready[name] !== 'started',
      replicas: service.deploy?.replicas ?? service.scale ?? 1,
      postgres,
      postStart: service.post_start ?? [],
      preStop: service.pre_stop ?? [],
    };
  });
  return { app, database: main, readyTimeout: stack.timeout, outside, services };
}

export function noApp(names: readonly string[], at?: readonly PropertyKey[]): InputError {
  return new InputError('It is not clear which service is the app', {
    hint: `Set \`stack.app\` to one of: ${names.join(', ')}.`,
    at,
  });
}

export function noPort(name: string, at?: readonly PropertyKey[]): InputError {
  return new InputError(`Service "${name}" neither publishes nor exposes a TCP port`, {
    hint: `Name the port that it listens on: \`stack.ports: { ${name}: 8080 }\`.`,
    at,
  });
}
