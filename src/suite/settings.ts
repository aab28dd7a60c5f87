import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ComposeSource } from '../compose/resolve.ts';
import { InputError } from '../support/errors.ts';
import { shownPath } from '../support/files.ts';
import { forEachLookup, resolveLookups } from '../support/lookups.ts';
import { locating, parseWith } from '../support/validate.ts';
import { isMap, valueAt } from '../support/values.ts';
import { type Address, addressOf } from '../system/addresses.ts';
import { headSchema, type Suite } from './load.ts';
import type { SuiteSettings } from './schema.ts';

export type Settings = Pick<SuiteSettings, 'stack' | 'database' | 'jwt'>;

/** The services whose addresses `stack.env` looks up. */
export function servicesInSettings(suite: Suite): string[] {
  const names: string[] = [];
  locating(suite.source, ['stack', 'env'], () =>
    forEachLookup(valueAt(suite.written, ['stack', 'env']), ({ path: [root, name] }) => {
      if (root === 'services' && name) names.push(name);
    }),
  );
  return names;
}

/** A suite's settings with their look-ups filled in. Until ports are picked, services get a made-up address. */
export function settingsOf(suite: Suite, services?: Record<string, Address>): Settings {
  const { written, source } = suite;
  const values = {
    env: { ...process.env },
    services: services ?? Object.fromEntries(servicesInSettings(suite).map((name) => [name, addressOf(1)])),
  };
  const head = isMap(written.stack) ? { ...written, stack: { ...written.stack, setup: undefined } } : written;
  return locating(source, [], () => parseWith(headSchema, resolveLookups(head, values)));
}

/** What to ask Compose for. */
export function composeSourceOf(suite: Suite, { stack }: Settings): ComposeSource {
  const files = (stack?.compose ?? []).map((name, index) => {
    const file = resolve(suite.dir, name);
    if (existsSync(file)) return file;
    throw new InputError(`${shownPath(file)} does not exist`, {
      place: suite.source.placeOf(['stack', 'compose', index]),
    });
  });
  return { dir: suite.dir, files, profiles: stack?.profiles ?? [], env: stack?.env ?? {} };
}
