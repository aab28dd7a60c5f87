import { readFileSync, statSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { globSync } from 'tinyglobby';
import * as z from 'zod';
import { checkExpectation } from '../expect/check.ts';
import { InputError } from '../support/errors.ts';
import type { Place } from '../support/evidence.ts';
import { name, oneOrMany } from '../support/fields.ts';
import { readText, shownPath } from '../support/files.ts';
import { LIMITS } from '../support/limits.ts';
import { locating, parseWith } from '../support/validate.ts';
import { isMap } from '../support/values.ts';
import { parseYaml } from '../support/yaml.ts';
import { sha256 } from './digest.ts';
import { ENDING } from './format.ts';
import { type Expected, expectedSchema } from './outcome.ts';

/** Every other key is the case's own, and an input. */
const caseSchema = z.looseObject({
  scenarioId: name,
  covers: oneOrMany.optional(),
  expectedOutcome: z.unknown().optional(),
  expectedTerminalState: expectedSchema.omit({ outcome: true }).optional(),
});

export interface Case {
  id: string;
  name: string | undefined;
  covers: string[];
  /** As it was written. */
  values: Record<string, unknown>;
  /** Without what it expects, so that a changed expectation is judged against the same reports. */
  inputs: Record<string, unknown>;
  expected: Expected;
  place: Place | undefined;
}

/** Refuses an operator that does not exist, before any report is compared with it. */
export function checkExpected(expected: Expected, at: PropertyKey[]): void {
  try {
    if (Object.keys(expected).length > 0) checkExpectation(expected, ENDING);
  } catch (error) {
    if (error instanceof InputError) error.details.at = at;
    throw error;
  }
}

/** Reads a list of cases, which may stand under `scenarios`. With `judged`, each must say how it ends. */
export function readCases(file: string, judged: boolean): Case[] {
  const source = parseYaml(readText(file, LIMITS.suiteBytes), shownPath(file));
  const base = isMap(source.value) ? ['scenarios'] : [];
  const list = isMap(source.value) ? source.value.scenarios : source.value;
  const refuse = (message: string, at: PropertyKey[], hint?: string) =>
    new InputError(message, { hint, place: source.placeOf(at) });
  if (!Array.isArray(list) || list.length === 0) {
    throw refuse(`${shownPath(file)} holds no cases`, base, 'It must be a list, or have one under "scenarios".');
  }
  const misplaced = ['order', 'tolerances'].find((key) => isMap(source.value) && key in source.value);
  if (misplaced) throw refuse(`"${misplaced}" is not read here`, [misplaced], 'Give it beside "cases".');

  const ids = new Set<string>();
  return list.map((values: Record<string, unknown>, index) => {
    const path = [...base, index];
    return locating(source, path, () => {
      const parsed = parseWith(caseSchema, values, { textOf: (at) => source.textOf([...path, ...at]) });
      const { scenarioId: id, covers = [] } = parsed;
      if (ids.has(id)) throw new InputError(`Another case has the id "${id}"`, { at: ['scenarioId'] });
      ids.add(id);
      const missing = judged && ['expectedOutcome', 'expectedTerminalState'].find((key) => !(key in values));
      if (missing) throw new InputError(`The case "${id}" has no "${missing}"`, { at: ['scenarioId'] });
      const { expectedOutcome: outcome, expectedTerminalState: _, ...inputs } = values;
      const expected = { ...(outcome !== undefined && { outcome }), ...parsed.expectedTerminalState };
      checkExpected(expected, ['scenarioId']);
      const title = typeof values.name === 'string' ? values.name : undefined;
      return { id, name: title, covers, values, inputs, expected, place: source.placeOf([...path, 'scenarioId']) };
    });
  });
}

/** The files that paths, folders and glob patterns name. `below` picks those of a folder. */
export function filesNamed(pattern: string, cwd: string, below = '**'): string[] {
  const path = resolve(cwd, pattern);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) return [path];
  return globSync(stats ? below : pattern, { cwd: stats ? path : cwd, absolute: true, dot: true });
}

/** The SHA-256 of each declared file, by its path from `dir`. */
export function hashFiles(patterns: readonly string[], dir: string): Record<string, string> {
  const files = patterns.flatMap((pattern, index) => {
    const found = filesNamed(pattern, dir);
    if (found.length === 0) throw new InputError(`No file matches "${pattern}"`, { at: ['files', index] });
    return found;
  });
  return Object.fromEntries(
    files.map((file) => [relative(dir, file).replaceAll(sep, '/'), sha256(readFileSync(file))]),
  );
}
