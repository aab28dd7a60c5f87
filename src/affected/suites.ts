import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { impliedFiles } from '../api/files.ts';
import { filesOf, findSuite, loadSuite, type Suite } from '../suite/load.ts';
import type { Step } from '../suite/step.ts';
import { InputError, messageOf } from '../support/errors.ts';
import { shownPath } from '../support/files.ts';
import { hasLookup, resolveLookups } from '../support/lookups.ts';
import { mapValues } from '../support/values.ts';
import type { Footprint } from './reason.ts';

/** A suite as `affected` sees it. */
export type Entry = { file: string; needs: string[] } & ({ footprint: Footprint } | { unreadable: string });

/** The suites in `files`, and those that they need, by file. */
export async function readSuites(files: readonly string[]): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  const queue = new Set(files);
  for (const file of queue) {
    // Lets the git commands that run meanwhile follow one another.
    await setImmediate();
    const entry = readSuite(file);
    entries.set(file, entry);
    for (const needed of entry.needs) queue.add(needed);
  }
  return entries;
}

function readSuite(file: string): Entry {
  let suite: Suite;
  let footprint: Footprint;
  try {
    suite = loadSuite(file);
    footprint = footprintOf(suite);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { file, needs: [], unreadable: messageOf(error) };
  }
  const needs = suite.needs.map((name, index) => {
    const needed = findSuite(resolve(suite.dir, name));
    if (existsSync(needed)) return needed;
    throw new InputError(`There is no suite at ${shownPath(resolve(suite.dir, name))}`, {
      hint: 'Name its file or its folder, relative to this one.',
      place: suite.source.placeOf(['needs', index]),
    });
  });
  return { file, needs, footprint };
}

function footprintOf(suite: Suite): Footprint {
  const { file, dir, inputs, setup, scenarios, hasStack } = suite;
  const runs = [{ steps: setup, variants: [{ values: {} }] }, ...scenarios];
  const named = runs.flatMap(({ steps, variants }) =>
    steps.flatMap((step) => {
      const lookups = Object.values(step.written).some(hasLookup) ? variants : [];
      return lookups.length > 0
        ? lookups.flatMap(({ values }) => namedBy(filledIn(step, values), dir))
        : namedBy(step, dir);
    }),
  );
  return {
    file,
    dir,
    inputs,
    named: [...new Set([...named, ...scenarios.flatMap(({ reads }) => reads)])],
    stack: hasStack ? stackOf(suite) : undefined,
  };
}

function namedBy(step: Step, dir: string): string[] {
  return [...filesOf(step, dir).map(({ path }) => path), ...impliedFiles(step.definition.verb, step.written, dir)];
}

/** Where a look-up has no value yet, the name is cut back to the folder that is certain. */
function filledIn(step: Step, values: Record<string, unknown>): Step {
  const written = mapValues(step.written, (value) => {
    if (!hasLookup(value)) return value;
    try {
      return resolveLookups(value, { ...values, env: { ...process.env } });
    } catch {
      return dirname(`${String(value).split('${{')[0]}_`);
    }
  });
  return { ...step, written };
}

/** Not `settingsOf`: the job that picks suites rarely has the secrets that their settings look up. */
function stackOf({ dir, written }: Suite): Footprint['stack'] {
  const { compose = [], env = {} } = Object(written.stack);
  const names = [compose]
    .flat()
    .map((name) => (hasLookup(name) ? resolveLookups(name, { env: { ...process.env } }) : name));
  const unknown = Object.keys(env).filter((name) => hasLookup(env[name]));
  const literal = Object.entries<string>(env).filter(([name]) => !unknown.includes(name));
  return {
    dir,
    files: names.map((name) => resolve(dir, String(name))),
    profiles: [],
    env: Object.fromEntries(literal),
    unknown,
  };
}
