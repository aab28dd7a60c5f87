import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../support/errors.ts';
import { readText, shownPath } from '../support/files.ts';
import { LIMITS } from '../support/limits.ts';
import { hasLookup } from '../support/lookups.ts';
import { locating, validate } from '../support/validate.ts';
import { isMap } from '../support/values.ts';
import { parseYaml, type Source } from '../support/yaml.ts';
import { type Expanded, expand, type Variant } from './expand.ts';
import { checkReferences, namesIn } from './references.ts';
import { type SuiteSettings, suiteSchema } from './schema.ts';
import { parseStep, placed, type Step } from './step.ts';

export const SUITE_FILES = ['acceptance.yml', 'acceptance.yaml'];

export interface Scenario extends Expanded {
  steps: Step[];
}

export interface Suite {
  /** Absolute. */
  file: string;
  /** What its relative paths start from. */
  dir: string;
  source: Source;
  /** `stack`, `database` and `jwt` as they were written. They may hold look-ups, so `settingsOf` reads them. */
  written: Record<string, unknown>;
  hasStack: boolean;
  inputs: string[];
  needs: string[];
  setup: Step[];
  scenarios: Scenario[];
}

/** The suite file that a path means: itself, or the one in that folder. */
export function findSuite(path = '.'): string {
  const absolute = resolve(path);
  if (!statSync(absolute, { throwIfNoEntry: false })?.isDirectory()) return absolute;
  const files = SUITE_FILES.map((name) => join(absolute, name));
  return files.find((file) => existsSync(file)) ?? files[0] ?? absolute;
}

export function readSuiteSource(file: string): Source {
  return parseYaml(readText(file, LIMITS.suiteBytes), shownPath(file));
}

/** Reads and checks a suite and its cases, as far as can be done without looking at the environment or Compose. */
export function loadSuite(file: string): Suite {
  return parseSuite(readSuiteSource(file), file);
}

const headSchema = suiteSchema.pick({ stack: true, database: true, jwt: true });
const bodySchema = suiteSchema.omit({ stack: true, database: true, jwt: true });
const HEAD = Object.keys(headSchema.shape);

export { headSchema };

export function parseSuite(source: Source, file: string, { scenariosNeeded = true } = {}): Suite {
  const { value, textOf } = source;
  return locating(source, [], () => {
    if (!isMap(value)) {
      throw new InputError(value === null ? 'The suite is empty' : 'The suite must be a map', {
        hint: 'It needs "scenarios" and usually "stack".',
        at: [],
      });
    }
    // `x-` keys hold anchors, as in compose files. A bare `stack:` means the defaults.
    const entries = Object.entries(value).filter(([key]) => !key.startsWith('x-') && key !== '$schema');
    const head = Object.fromEntries(
      entries.filter(([key]) => HEAD.includes(key)).map(([key, part]) => [key, part ?? {}]),
    );
    const body = Object.fromEntries(entries.filter(([key]) => !HEAD.includes(key)));
    const schema = scenariosNeeded ? bodySchema : bodySchema.partial();
    const settings: Partial<SuiteSettings> = validate(schema, body, { textOf, alsoKnown: HEAD }).data ?? {};
    const written = validate(headSchema, head, { textOf, deferred: hasLookup }).value as Record<string, unknown>;

    const rawSetup = isMap(written.stack) && Array.isArray(written.stack.setup) ? written.stack.setup : [];
    const setup = parseSteps(rawSetup, source, ['stack', 'setup'], [], [{ matrix: {}, values: {} }]);
    const ids = new Set<string>();
    const scenarios = (settings.scenarios ?? []).flatMap((entry, index) => {
      const path = ['scenarios', index];
      const expanded = locating(source, path, () => expand(entry, dirname(file)));
      const variants = expanded.flatMap((scenario) => scenario.variants);
      const steps = parseSteps(entry.steps, source, [...path, 'steps'], setup, variants);
      return expanded.map((scenario): Scenario => {
        const { id, place = source.placeOf([...path, 'id']) } = scenario;
        if (ids.has(id)) throw new InputError(`Another scenario has the id "${id}"`, { place });
        ids.add(id);
        return { ...scenario, steps, place };
      });
    });
    const { inputs = [], needs = [] } = settings;
    return { file, dir: dirname(file), source, written, hasStack: 'stack' in head, inputs, needs, setup, scenarios };
  });
}

function parseSteps(
  raws: readonly unknown[],
  source: Source,
  path: PropertyKey[],
  setup: readonly Step[],
  variants: readonly Variant[],
): Step[] {
  const earlier = new Map(setup.flatMap((step) => (step.id ? [[step.id, step] as const] : [])));
  const pending = new Set<string>();
  return raws.map((raw, index) => {
    const step = locating(source, [...path, index], () => parseStep(raw, source, [...path, index], earlier));
    try {
      if (step.definition.verb === 'wait') for (const [, id] of namesIn(step, 'step')) pending.delete(id);
      checkReferences(step, earlier, pending, variants);
    } catch (error) {
      throw placed(error, step);
    }
    if (step.id) earlier.set(step.id, step);
    if (step.id && step.background) pending.add(step.id);
    return step;
  });
}

export function stepsOf({ setup, scenarios }: Pick<Suite, 'setup' | 'scenarios'>): Step[] {
  return [...setup, ...scenarios.flatMap(({ steps }) => steps)];
}

/** The files and folders that a step names, as absolute paths. */
export function filesOf(step: Step, dir: string): { input: string; path: string }[] {
  const { files, main } = step.definition;
  const more = (files?.(step.written) ?? []).filter((name) => !hasLookup(name)).map((name) => [main, name] as const);
  return [...namesIn(step, 'file'), ...more].map(([input, name]) => ({ input, path: resolve(dir, name) }));
}
