import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { ComposeModel } from '../compose/model.ts';
import { resolveModel } from '../compose/resolve.ts';
import { commandLine } from '../support/embed.ts';
import { InputError } from '../support/errors.ts';
import { isWithin, shownPath } from '../support/files.ts';
import { type Api, findApi } from './api.ts';
import type { Guess } from './guess.ts';
import { findJwt } from './jwt.ts';
import { filesBelow, pathFrom, topOf } from './project.ts';
import { healthRoute, pickRequests, probedPath, type Route, routesInSource, routesOfDocument } from './routes.ts';
import { findRoles, type Roles } from './stack.ts';

const COMPOSE_NAME = /^(docker-)?compose([._-].+)?\.ya?ml$/;
const ENV_SAMPLES = ['.env.example', '.env.sample', '.env.template', '.env.dist'];

/** What Compose's model alone says. It is all that the checks without input need. */
export interface StackDiscovery extends Roles {
  model: ComposeModel;
  /** Relative to the suite. None means what Compose would pick. */
  compose: string[];
  ready?: Guess;
}

export interface Discovery extends StackDiscovery, Api {
  jwt?: Guess<Record<string, string>>;
  read?: Route;
  write?: Route;
}

export async function discoverStack(dir: string, files: string[], signal: AbortSignal): Promise<StackDiscovery> {
  const model = await resolveModel({ dir, files, profiles: [], env: {} }, signal).catch((error: unknown) => {
    throw error instanceof InputError ? withAdvice(error, files[0] ? dirname(files[0]) : dir) : error;
  });
  const compose = files.map((file) => pathFrom(dir, file));
  try {
    return readStack(model, compose);
  } catch (error) {
    if (!(error instanceof InputError) || !error.message.includes('cannot be isolated')) throw error;
    const hint = 'Change that in a second compose file, and name both: `acceptance init --compose A --compose B`.';
    throw new InputError(error.message, { hint });
  }
}

export function readStack(model: ComposeModel, compose: string[]): StackDiscovery {
  const roles = findRoles(model);
  if (!roles.app && !roles.migrator) {
    throw new InputError('The stack has no app and no migrator, so there is nothing to check', {
      hint: 'Add the app to the compose file, or write a suite whose `stack.profiles` enables it.',
    });
  }
  const ready = roles.app && probedPath(model.services[roles.app.value] ?? {});
  return { ...roles, model, compose, ready };
}

/** With no suite yet, advice about its keys would not help. */
function withAdvice(error: InputError, dir: string): InputError {
  if (error.message.startsWith('There is no compose file')) {
    const found = filesBelow([dir]).filter((file) => COMPOSE_NAME.test(basename(file)));
    const [first = 'FILE', ...more] = found.slice(0, 6).map(shownPath);
    const others = more.length > 0 ? ` Others: ${more.join(', ')}.` : '';
    return new InputError(error.message, {
      hint: `Name one: \`acceptance init --compose ${commandLine([first])}\`.${others}`,
    });
  }
  const sample = ENV_SAMPLES.find((name) => existsSync(join(dir, name)));
  if (!sample || existsSync(join(dir, '.env')) || !/variable|env file/.test(error.message)) return error;
  return new InputError(error.message, { hint: `There is a ${sample} and no .env. Copy it, and fill it in.` });
}

/** Adds what the app's variables and the project's files suggest. */
export function discoverRest(stack: StackDiscovery, dir: string): Discovery {
  const { app, backend, model } = stack;
  if (!app || !backend) return stack;
  const service = model.services[backend] ?? {};
  // A mount may be any folder of the machine, and only the repository is ours to read.
  const top = topOf(dir);
  const mounted = (service.volumes ?? []).flatMap(({ type, source }) => (type === 'bind' && source) || []);
  const own = filesBelow([service.build?.context ?? [], ...mounted].flat().filter((root) => isWithin(top, root)));
  const api = findApi([...new Set([...own, ...filesBelow([dir])])], dir);
  const documented = api.openapi ? routesOfDocument(api.openapi.document, api.openapi.path, api.prefix) : [];
  const inSource = routesInSource(own, dir);
  return {
    ...stack,
    ...api,
    ...pickRequests(documented.length > 0 ? documented : inSource),
    ready: stack.ready ?? healthRoute([...documented, ...inSource]),
    jwt: findJwt(service, backend === app.value ? undefined : backend),
  };
}
