import { connectionsOf } from './connections.ts';
import { type ComposeModel, hostNames, mentions, settingsOf } from './model.ts';

const JOB_NAME =
  /(^|[_-])(migrat(e|ions?|or)|seed(s|er)?|init|setup|bootstrap|alembic|flyway|liquibase|dbmate|goose|sqitch)$|^(migrate|seed|init|setup)[_-]/i;

/** Services that another one waits on to finish, and those that are named and set up as one-shot jobs are. */
export function jobsOf(model: ComposeModel): string[] {
  const awaited = Object.values(model.services)
    .flatMap(({ depends_on = {} }) => Object.entries(depends_on))
    .flatMap(([name, { condition }]) => (condition === 'service_completed_successfully' ? [name] : []));
  const named = Object.entries(model.services).flatMap(([name, { ports, expose, healthcheck, restart = 'no' }]) =>
    JOB_NAME.test(name) && !ports?.length && !expose?.length && !healthcheck && /^(no|on-failure)/.test(restart)
      ? [name]
      : [],
  );
  return [...new Set([...awaited, ...named])];
}

/** The services that `name` depends on or names in its settings, and so may hold connections to. */
export function servicesUsedBy(model: ComposeModel, name: string): string[] {
  const service = model.services[name] ?? {};
  const text = settingsOf(service).join(' ');
  return Object.keys(model.services).filter(
    (other) =>
      other !== name && (service.depends_on?.[other] || hostNames(model, other).some((host) => mentions(text, host))),
  );
}

/** The app, if exactly one service fits: of those that keep running, the one that serves, is built here, uses the database. */
export function inferApp(model: ComposeModel, databases: readonly string[]): string | undefined {
  const jobs = jobsOf(model);
  const tests: ((name: string) => unknown)[] = [
    (name) => model.services[name]?.ports?.length || model.services[name]?.expose?.length,
    (name) => model.services[name]?.build,
    (name) => servicesUsedBy(model, name).some((used) => databases.includes(used)),
  ];
  return narrow(
    Object.keys(model.services).filter((name) => !databases.includes(name) && !jobs.includes(name)),
    tests,
  );
}

/** The app's PostgreSQL service, if exactly one fits: the only one, or the one that the app's settings point at or use. */
export function mainDatabase(
  model: ComposeModel,
  app: string | undefined,
  databases: readonly string[],
): string | undefined {
  const hosts = connectionsOf(model, app).map(({ host }) => host);
  const direct = app ? servicesUsedBy(model, app) : [];
  // Through a pooler, the app's database is one step further away.
  const indirect = direct.flatMap((name) => servicesUsedBy(model, name));
  return narrow(databases, [
    (name) => hostNames(model, name).some((host) => hosts.includes(host)),
    (name) => direct.includes(name),
    (name) => indirect.includes(name),
  ]);
}

/** The database on a server that the app's settings name, which an init script may have made beside the image's own. */
export function databaseUsedBy(model: ComposeModel, app: string | undefined, server: string): string | undefined {
  const onServer = connectionsOf(model, app).filter(({ host }) => hostNames(model, server).includes(host));
  const names = [...new Set(onServer.flatMap(({ database }) => database ?? []))];
  return names.length === 1 ? names[0] : undefined;
}

/** Applies each test that some candidate passes, and returns the candidate if one is left. */
function narrow(all: readonly string[], tests: readonly ((name: string) => unknown)[]): string | undefined {
  const left = tests.reduce((candidates, test) => (candidates.some(test) ? candidates.filter(test) : candidates), all);
  return left.length === 1 ? left[0] : undefined;
}
