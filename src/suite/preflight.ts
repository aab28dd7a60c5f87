import { existsSync } from 'node:fs';
import { filesGivenTo } from '../compose/files.ts';
import { type ComposeModel, environmentOf } from '../compose/model.ts';
import { resolveModel } from '../compose/resolve.ts';
import { noDatabase, notOurDatabase } from '../database/absent.ts';
import { noJwt } from '../jwt/tokens.ts';
import { type Blueprint, drawBlueprint, noApp, noPort, unknownService } from '../stack/blueprint.ts';
import { refuseRealAliases } from '../stack/refusals.ts';
import { InputError } from '../support/errors.ts';
import { shownPath } from '../support/files.ts';
import { follow } from '../support/lookups.ts';
import { isSecretName, type Redactor } from '../support/redactor.ts';
import { locating } from '../support/validate.ts';
import { addressOf } from '../system/addresses.ts';
import { type Needs, noStack } from '../system/system.ts';
import { filesOf, type Suite, stepsOf } from './load.ts';
import { lookupsIn, namesIn } from './references.ts';
import { composeSourceOf, type Settings, servicesInSettings, settingsOf } from './settings.ts';
import { placed, type Step } from './step.ts';

/** A suite that is fit to run, with what Compose says of its stack. */
export interface Plan {
  suite: Suite;
  settings: Settings;
  stack?: { model: ComposeModel; blueprint: Blueprint };
}

/** Checks all that can be checked without an engine: files, variables, and the suite against the compose file. */
export async function preflight(suite: Suite, redactor: Redactor, signal?: AbortSignal): Promise<Plan> {
  const settings = settingsOf(suite);
  redactor.learn([settings.stack?.env, settings.database.url]);
  for (const steps of [suite.setup, ...suite.scenarios.map((scenario) => [...suite.setup, ...scenario.steps])]) {
    checkFiles(steps, suite.dir);
  }
  const plan: Plan = { suite, settings };
  if (settings.stack) {
    const { stack, database, jwt } = settings;
    const model = await resolveModel(composeSourceOf(suite, settings), signal);
    const blueprint = locating(suite.source, [], () => {
      const drawn = drawBlueprint(model, stack, database);
      const names = Object.keys(drawn.services);
      for (const name of servicesInSettings(suite)) checkAddress(drawn, name, ['stack', 'env']);
      if (jwt?.service && !names.includes(jwt.service)) throw unknownService(jwt.service, names, ['jwt', 'service']);
      if (jwt && !jwt.service && !drawn.app) throw noApp(names, ['jwt']);
      return drawn;
    });
    await refuseRealAliases(model, blueprint.outside);
    plan.stack = { model, blueprint };
  }
  learnSecrets(plan, redactor);
  for (const step of stepsOf(suite)) checkStep(step, settings, plan.stack?.blueprint);
  return plan;
}

function checkFiles(steps: readonly Step[], dir: string): void {
  // A script may write the files that later steps read.
  const script = steps.findIndex(({ definition, written }) => definition.verb === 'run' && !written.service);
  for (const step of script < 0 ? steps : steps.slice(0, script)) {
    const missing = filesOf(step, dir).find(({ path }) => !existsSync(path));
    if (missing) {
      const details = { hint: 'Paths are relative to the suite file.', place: step.placeOf([missing.input]) };
      throw new InputError(`${shownPath(missing.path)} does not exist`, details);
    }
  }
}

function checkAddress({ services }: Blueprint, name: string, at?: PropertyKey[]): void {
  if (!Object.hasOwn(services, name)) throw unknownService(name, Object.keys(services), at);
  if (!services[name]?.mainPort) throw noPort(name, at);
}

/** Checks one step against what the system has. */
export function checkStep(
  step: Step,
  settings: Pick<Settings, 'database' | 'jwt'>,
  blueprint: Blueprint | undefined,
): void {
  const names = Object.keys(blueprint?.services ?? {});
  const require = ({ stack, app, database, jwt }: Needs) => {
    if (stack && !blueprint) throw noStack();
    if (app && !blueprint?.app) throw noApp(names);
    if (jwt && !settings.jwt) throw noJwt();
    if (database === 'own' && settings.database.url) throw notOurDatabase();
    if (database && !settings.database.url && !blueprint?.database) {
      throw noDatabase(names.filter((name) => blueprint?.services[name]?.postgres));
    }
  };
  try {
    require(step.definition.needs?.(step.written) ?? {});
    for (const [input, name] of namesIn(step, 'service')) {
      require({ stack: true });
      if (!names.includes(name)) throw unknownService(name, names, [input]);
    }
    lookupsIn(step, (lookup) => {
      const [root, name = ''] = lookup.path;
      if (root === 'env') follow(lookup, { env: { ...process.env } });
      if (root === 'database') {
        require({ database: 'any' });
        follow(lookup, { database: { url: '' } });
      }
      if (root === 'services') {
        require({ stack: true });
        if (blueprint) checkAddress(blueprint, name);
        follow(lookup, { services: { [name]: addressOf(1) } });
      }
    });
  } catch (error) {
    throw placed(error, step);
  }
}

function learnSecrets({ suite, settings, stack }: Plan, redactor: Redactor): void {
  const logins = Object.values(stack?.blueprint.services ?? {}).flatMap(({ postgres }) => postgres ?? []);
  const services = Object.entries(stack?.model.services ?? {});
  redactor.allow([...services.map(([name]) => name), ...logins.flatMap(({ user, name }) => [user, name]), 'postgres']);
  redactor.learn([logins, settings.database, stepsOf(suite).map(({ written }) => written)]);
  const variable = settings.jwt?.['secret-env'] ?? '';
  redactor.add(process.env[variable] ?? '');
  for (const [, service] of services) {
    const env = environmentOf(service);
    const { entrypoint, command, healthcheck, build } = service;
    redactor.learn([env, build?.args, [entrypoint, command, healthcheck?.test].flat().join(' ')]);
    redactor.add(env[variable] ?? '');
    for (const [, text] of stack ? filesGivenTo(stack.model, service, isSecretName) : []) redactor.learnFile(text);
  }
}
