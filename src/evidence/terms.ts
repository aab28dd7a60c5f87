import { resolve } from 'node:path';
import * as z from 'zod';
import { InputError } from '../support/errors.ts';
import { name, oneOrMany } from '../support/fields.ts';
import { LIMITS } from '../support/limits.ts';
import { locating, parseWith } from '../support/validate.ts';
import { isMap, plural, toText } from '../support/values.ts';
import type { Source } from '../support/yaml.ts';
import { type Case, checkExpected, hashFiles, readCases } from './cases.ts';
import { tolerancesSchema } from './difference.ts';
import { canonicalJson, digestOf } from './digest.ts';
import type { Contract } from './judge.ts';
import { ruleSchema } from './order.ts';
import { expectedSchema } from './outcome.ts';

/** The keys of a scenario that decide which runs it makes and what their traces must show. */
export const termsSchema = z.object({
  id: name.optional().describe('Unique in the suite, and what `--only` takes. With `cases`, a prefix for their ids.'),
  cases: name
    .optional()
    .describe('A file such as `scenarios.json`. Each case in it is a scenario, and `${{ case }}` gives it.'),
  matrix: z
    .record(z.string(), z.array(z.unknown()).min(1))
    .optional()
    .describe('Runs it for every combination of these values, which `${{ matrix.NAME }}` gives.'),
  repeat: z.int().min(1).max(LIMITS.runsPerScenario).optional().describe('Runs each combination this many times.'),
  expected: expectedSchema.optional().describe('How its trace must end, where a case does not say.'),
  order: z.array(ruleSchema).optional().describe('Rules for the order of the transitions in a trace.'),
  tolerances: tolerancesSchema.optional().describe('How far traces may differ, by path. Default: not at all.'),
  files: oneOrMany.optional().describe('Files, folders or globs that the input digest covers.'),
});
export type Terms = z.output<typeof termsSchema> & {
  /** As written. Absent when the reports come from the user's own tests. */
  steps?: readonly unknown[];
};

/** One combination of a matrix. */
export interface Cell {
  matrix: Record<string, unknown>;
  /** Present when its runs leave traces. Cells that differ only in their browser share one. */
  judged?: { contract: Contract; browser: string | null };
}

/** One scenario: an entry of a suite, or one of its cases. */
export interface Instance {
  id: string;
  case: Case | undefined;
  cells: Cell[];
  /** The absolute paths of the files that it depends on. */
  reads: string[];
}

export function stepsWith(verb: string, steps: readonly unknown[] = []): number[] {
  return steps.flatMap((step, index) => (isMap(step) && verb in step ? index : []));
}

function combinations({ matrix = {}, repeat = 1 }: Terms): Record<string, unknown>[] {
  if (Object.values(matrix).reduce((runs, { length }) => runs * length, repeat) > LIMITS.runsPerScenario) {
    const message = `This makes more than the limit of ${plural(LIMITS.runsPerScenario, 'run')}`;
    throw new InputError(message, { at: ['matrix'] });
  }
  for (const [key, options] of Object.entries(matrix)) {
    if (new Set(options.map(canonicalJson)).size === options.length) continue;
    throw new InputError(`"${key}" lists a value twice`, {
      hint: 'To run it again, use "repeat".',
      at: ['matrix', key],
    });
  }
  return Object.entries(matrix).reduce<Record<string, unknown>[]>(
    (cells, [key, options]) => cells.flatMap((cell) => options.map((option) => ({ ...cell, [key]: option }))),
    [{}],
  );
}

/** The runner and `verify` both get their contracts here, so they agree on every id and digest. */
export function instancesOf(terms: Terms, dir: string): Instance[] {
  const { steps, expected, repeat = 1, order = [], tolerances = {} } = terms;
  const traced = !steps || stepsWith('trace', steps).length > 0;
  const idle = !traced && (['expected', 'order', 'tolerances', 'files'] as const).find((key) => terms[key]);
  if (idle) throw new InputError(`"${idle}" is about a trace, and this scenario has no "trace" step`, { at: [idle] });
  if (!terms.id && !terms.cases) throw new InputError('"id" is missing', { at: ['id'] });
  checkExpected(expected ?? {}, ['expected']);

  const matrices = combinations(terms);
  const usual = stepsWith('browser', steps).length > 0 ? 'chromium' : null;
  const browserOf = (browser: unknown) => (browser === undefined ? usual : toText(browser));
  const browsers = (terms.matrix?.browser ?? [undefined]).map(browserOf);
  const files = hashFiles(terms.files ?? [], dir);
  const reads = [...(terms.cases ? [terms.cases] : []), ...Object.keys(files)].map((file) => resolve(dir, file));
  const cases = terms.cases ? casesOf(resolve(dir, terms.cases), traced && !expected) : [undefined];

  return cases.map((own) => {
    const id = [terms.id, own?.id].filter(Boolean).join('/');
    const contracts = new Map<string, Contract>();
    const cells = matrices.map((matrix): Cell => {
      if (!traced) return { matrix };
      // Other matrix values are inputs, so runs that differ in them are not compared.
      const { browser, ...rest } = matrix;
      const named = Object.entries(rest).map(([key, value]) => `${key}=${toText(value)}`);
      const scenario = own?.inputs ?? { scenarioId: id };
      const inputDigest = digestOf({ scenario, files, steps, matrix: named.length > 0 ? rest : undefined });
      const contract = contracts.get(inputDigest) ?? {
        scenarioId: id,
        title: named.length > 0 ? `${id} (${named.join(', ')})` : id,
        expected: { ...expected, ...own?.expected },
        inMatrix: browser !== undefined,
        ...{ inputDigest, browsers, repeat, order, tolerances },
      };
      contracts.set(inputDigest, contract);
      return { matrix, judged: { contract, browser: browserOf(browser) } };
    });
    return { id, case: own, cells, reads };
  });
}

function casesOf(file: string, judged: boolean): Case[] {
  try {
    return readCases(file, judged);
  } catch (error) {
    if (error instanceof InputError && !error.details.place) error.details.at = ['cases'];
    throw error;
  }
}

export function contractsOf(instances: readonly { cells: readonly Cell[] }[]): Contract[] {
  return [...new Set(instances.flatMap(({ cells }) => cells.flatMap(({ judged }) => judged?.contract ?? [])))];
}

const entrySchema = termsSchema.extend({ steps: z.array(z.unknown()) });

/** The contracts of a suite's scenarios that have a `trace` step. The rest of the suite is not looked at. */
export function contractsInSuite(source: Source, dir: string): Contract[] {
  const entries: unknown[] = isMap(source.value) && Array.isArray(source.value.scenarios) ? source.value.scenarios : [];
  return entries.flatMap((entry, index) => {
    if (!isMap(entry) || !Array.isArray(entry.steps) || stepsWith('trace', entry.steps).length === 0) return [];
    const path = ['scenarios', index];
    return locating(source, path, () => {
      const terms = parseWith(entrySchema, entry, { textOf: (at) => source.textOf([...path, ...at]) });
      return contractsOf(instancesOf(terms, dir));
    });
  });
}
