import { type ComposeModel, type ComposeService, environmentOf } from '../compose/model.ts';
import { inferApp, servicesUsedBy } from '../compose/roles.ts';
import { drawBlueprint } from '../stack/blueprint.ts';
import { stackSettings } from '../stack/settings.ts';
import { best, type Guess } from './guess.ts';

const MIGRATES = /migrat|\b(alembic|flyway|liquibase|dbmate|goose|sqitch|atlas)\b|\bdb[: ](push|upgrade|prepare)\b/i;
const WAITS = /wait|ready/i;
const APP_NAME = /(^|[-_])(api|app|backend|server|web)($|[-_])/i;

export interface Roles {
  app?: Guess;
  /** The service that keeps running and uses the database. It is usually the app. */
  backend?: string;
  database?: Guess;
  migrator?: Guess;
}

const commandOf = ({ entrypoint, command }: ComposeService) => [...(entrypoint ?? []), ...(command ?? [])].join(' ');
const serves = ({ ports, expose }: ComposeService) => Boolean(ports?.length || expose?.length);

export function findRoles(model: ComposeModel): Roles {
  const { services } = drawBlueprint(model, stackSettings.parse({}), {});
  const service = (name: string) => model.services[name] ?? {};
  const names = Object.keys(services);
  const databases = names.filter((name) => services[name]?.postgres);
  const others = names.filter((name) => !databases.includes(name));
  const migrates = (name: string) => MIGRATES.test(`${name} ${service(name).image} ${commandOf(service(name))}`);
  const usesDatabase = (name: string) => servicesUsedBy(model, name).some((used) => databases.includes(used));

  const awaited = others.filter((name) => services[name]?.job);
  const lasting = others.filter((name) => !awaited.includes(name));
  const app = findApp(model, lasting, inferApp(model, [...databases, ...awaited]), usesDatabase);

  // The app may be a proxy or a front end, with the service that holds the data behind it.
  const [backend] = best(
    lasting,
    usesDatabase,
    (name) => name === app?.value,
    migrates,
    (name) => APP_NAME.test(name),
  );
  const database = findDatabase(model, databases, backend);
  if (!database) return { app, backend };

  const isOnDatabase = (name: string) => {
    const used = servicesUsedBy(model, name);
    return used.includes(database.value) || (migrates(name) && !used.some((other) => !awaited.includes(other)));
  };
  const jobs = awaited.filter((name) => isOnDatabase(name) && (migrates(name) || !WAITS.test(name)));
  const [job] = best(jobs, migrates);
  const migrator = job
    ? { value: job, from: 'it is a job that uses the database and ends', sure: true }
    : backend && migratorOf(backend, service(backend), service(database.value));
  return { app, backend, database, migrator: migrator || undefined };
}

function findDatabase(model: ComposeModel, names: readonly string[], user: string | undefined): Guess | undefined {
  const [value, ...spare] = best(names, (name) => user && servicesUsedBy(model, user).includes(name));
  if (!value) return undefined;
  if (spare.length > 0) return tied(value, spare);
  return { value, from: `it runs ${model.services[value]?.image ?? 'PostgreSQL'}`, sure: true };
}

function tied(value: string, others: readonly string[]): Guess {
  return { value, from: `${others.filter((name) => name !== value).join(' and ')} would fit too`, sure: false };
}

function findApp(
  model: ComposeModel,
  names: readonly string[],
  inferred: string | undefined,
  usesDatabase: (name: string) => boolean,
): Guess | undefined {
  const service = (name: string) => model.services[name] ?? {};
  const traits = {
    'has a port': (name: string) => serves(service(name)),
    'is built here': (name: string) => service(name).build,
    'uses the database': usesDatabase,
  };
  const fitting = best(names, ...Object.values(traits));
  const [value] = inferred ? [inferred] : best(fitting, (name) => APP_NAME.test(name));
  if (!value) return undefined;
  if (!inferred) return tied(value, fitting);
  const reasons = Object.entries(traits).flatMap(([trait, has]) => (has(value) ? trait : []));
  return { value, from: `it ${reasons.join(', ') || 'is the only service that keeps running'}`, sure: true };
}

/** With no job to do it, the tables come from the app or from the database's own scripts. */
function migratorOf(value: string, app: ComposeService, database: ComposeService): Guess {
  if (MIGRATES.test(`${commandOf(app)} ${Object.keys(environmentOf(app)).join(' ')}`)) {
    return { value, from: 'its command or its variables speak of migrations', sure: true };
  }
  const mounts = [...(database.volumes ?? []), ...(database.configs ?? [])];
  return mounts.some(({ target }) => target?.startsWith('/docker-entrypoint-initdb.d'))
    ? { value, from: 'the database has scripts of its own, so it may not migrate at all', sure: false }
    : { value, from: 'no job or script makes the tables, so it must', sure: true };
}
