import { type ComposeModel, hostNames, mentions, settingsOf } from './model.ts';

/** Services that another one waits on to finish. */
export function jobsOf(model: ComposeModel): string[] {
  const awaited = Object.values(model.services)
    .flatMap(({ depends_on = {} }) => Object.entries(depends_on))
    .flatMap(([name, { condition }]) => (condition === 'service_completed_successfully' ? [name] : []));
  return [...new Set(awaited)];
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
  let candidates = Object.keys(model.services).filter((name) => !databases.includes(name) && !jobs.includes(name));
  for (const test of tests) {
    if (candidates.some(test)) candidates = candidates.filter(test);
  }
  return candidates.length === 1 ? candidates[0] : undefined;
}
