import { dirname, resolve } from 'node:path';
import * as z from 'zod';
import { BROWSERS } from '../browser/engines.ts';
import { CODES } from '../evidence/format.ts';
import type { Contract } from '../evidence/judge.ts';
import { findReports, readReports } from '../evidence/read.ts';
import { contractsInSuite, contractsOf, instancesOf, termsSchema } from '../evidence/terms.ts';
import { describeVerdict, verify } from '../evidence/verify.ts';
import { InputError } from '../support/errors.ts';
import { name, oneOrMany } from '../support/fields.ts';
import { readText, shownPath } from '../support/files.ts';
import { LIMITS } from '../support/limits.ts';
import { parseYaml } from '../support/yaml.ts';
import { defineCheck } from './check.ts';

const { order, tolerances, files } = termsSchema.shape;

export const verifyInput = z
  .strictObject({
    reports: oneOrMany.describe('Report files, folders of them or globs, from any number of jobs.'),
    suite: name.optional().describe('The suite that wrote them. Default: `acceptance.yml`, unless `cases` is given.'),
    cases: name.optional().describe('For reports of your own tests: the `scenarios.json` that says how each ends.'),
    browsers: oneOrMany.optional().describe('With `cases`: the browsers that must report. Default: all three.'),
    repeat: termsSchema.shape.repeat.describe("Reports needed per scenario and browser. Default: the suite's, or 5."),
    order,
    tolerances,
    files,
    sha: name.optional().describe('The build that the reports must be of. Default: the checked-out commit.'),
  })
  .superRefine((given, context) => {
    const refuse = (key: string, message: string) => context.addIssue({ code: 'custom', path: [key], message });
    if (given.browsers?.length === 0) refuse('browsers', 'must not be empty');
    if (given.cases && given.suite) refuse('suite', 'does not go with "cases"');
    for (const key of ['browsers', 'order', 'tolerances', 'files'] as const) {
      if (given[key] && !given.cases) refuse(key, 'needs "cases"\nA suite states it for itself.');
    }
  });

function contractsFor(given: z.output<typeof verifyInput>, dir: string): Contract[] {
  const { suite = 'acceptance.yml', browsers = BROWSERS, repeat } = given;
  if (given.cases) {
    const matrix = { browser: [...new Set(browsers)] };
    return contractsOf(instancesOf({ ...given, matrix, repeat: repeat ?? 5 }, dir));
  }
  const file = resolve(dir, suite);
  const contracts = contractsInSuite(parseYaml(readText(file, LIMITS.suiteBytes), shownPath(file)), dirname(file));
  if (contracts.length > 0) return contracts.map((contract) => ({ ...contract, repeat: repeat ?? contract.repeat }));
  throw new InputError(`No scenario in ${shownPath(file)} has a "trace" step`, {
    hint: 'For reports that your own tests wrote, give "cases".',
  });
}

export function verifyReports(given: z.output<typeof verifyInput>, dir: string, commit: string | null) {
  const contracts = contractsFor(given, dir);
  const sha = given.sha ?? commit;
  if (!sha) throw new InputError('There is no commit to judge outside a repository', { hint: 'Name one with `sha`.' });
  return verify(contracts, sha, readReports(findReports(given.reports, dir)));
}

export default defineCheck({
  verb: 'verify',
  summary: 'Judges scenario reports: right outcome, right order, the same every time, and none missing.',
  icon: 'repeat',
  main: 'reports',
  input: verifyInput,
  refers: { suite: 'file', cases: 'file' },
  codes: {
    [CODES.outcome]: 'The outcome, offered actions, action result, final session or route differs from the contract.',
    [CODES.order]: 'An order rule is broken.',
    [CODES.repeatable]: 'Runs differ beyond the tolerances, within a browser or across browsers.',
    [CODES.complete]: 'A scenario and browser lacks its count of distinct, complete reports of this build and digest.',
  } as Record<string, string>,
  extra: { counted: z.number().describe('How many reports counted.') },
  async check(given, { run }) {
    const verdict = verifyReports(given, run.dir, run.sha);
    return { findings: verdict.findings, ...describeVerdict(verdict) };
  },
});
