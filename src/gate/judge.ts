import { posix } from 'node:path';
import type { Collected } from '../report/collect.ts';
import { mergeReports } from '../report/merge.ts';
import type { Report } from '../report/model.ts';
import { listOf, requirementsOf, statusFor, suiteLabel } from '../report/views.ts';
import { InputError } from '../support/errors.ts';
import { otherImages } from './images.ts';
import { CODES, type Expectations, type Reason } from './model.ts';
import { missingRuns, missingScenarios, unpassedScenarios } from './scenarios.ts';

export interface Verdict {
  passed: boolean;
  reasons: Reason[];
  expected: Expectations;
  /** All the evidence, merged. */
  report: Report;
}

const ENDINGS = new Map([
  ['failure', 'failed'],
  ['cancelled', 'was cancelled'],
  ['skipped', 'was skipped'],
]);

function unsuccessfulJobs({ needs = {} }: Expectations): Reason[] {
  return Object.entries(needs)
    .filter(([, { result }]) => result !== 'success')
    .map(([job, { result }]) => ({
      code: 'JOB_NOT_SUCCESSFUL',
      message: `the job ${job} ${ENDINGS.get(result) ?? `ended as "${result}"`}`,
    }));
}

/** A JUnit file names no commit, so it can add to the evidence but cannot be all of it. */
function noReports({ suites, scenarios }: Report): Reason[] {
  const imported = new Set(suites.filter((suite) => suite.imported).map(({ name }) => name));
  if (scenarios.some(({ suite }) => !imported.has(suite))) return [];
  return [{ code: 'NO_REPORTS', message: 'there is no report of any scenario' }];
}

function missingSuites({ suites }: Report, expected: Expectations): Reason[] {
  const present = [...new Set(suites.filter(({ declared }) => declared.length > 0).map(({ name }) => name))];
  const hint = present.length > 0 ? `There are reports for ${listOf(present)}.` : undefined;
  return (expected.suites ?? [])
    .filter((name) => !present.includes(posix.normalize(name)))
    .map((name) => ({ code: 'MISSING_SUITE', message: `${name} has no results`, hint }));
}

function suiteErrors({ suites }: Report, gaps: readonly Reason[]): Reason[] {
  const told = new Set(gaps.map(({ message }) => message));
  return suites.flatMap((suite) =>
    suite.errors
      .filter(({ message }) => !told.has(message))
      .map(({ message }): Reason => ({ code: 'SUITE_ERROR', message: `${suiteLabel(suite)}: ${message}` })),
  );
}

function uncoveredRequirements({ scenarios }: Report, { requirements = [] }: Expectations): Reason[] {
  const covered = new Map(requirementsOf(scenarios).map((requirement) => [requirement.id, requirement]));
  return [...new Set(requirements)].flatMap((id): Reason[] => {
    const requirement = covered.get(id);
    if (requirement?.status === 'passed') return [];
    const unpassed = requirement?.scenarios.flatMap((each) => (statusFor(id, each) === 'passed' ? [] : each.id));
    const message = unpassed ? `${id} rests on ${listOf(unpassed)}, which did not pass` : `no scenario covers ${id}`;
    return [{ code: 'UNCOVERED_REQUIREMENT', message }];
  });
}

/** Passes only on complete evidence for one commit. Whatever is absent or doubtful is a reason to fail. */
export function judge(collected: Collected, expected: Expectations): Verdict {
  if (!/^[0-9a-f]{7,64}$/i.test(expected.sha)) {
    throw new InputError(`"${expected.sha}" is not a commit's SHA`, { hint: 'Give at least its first 7 digits.' });
  }
  const { report, gaps } = mergeReports(collected, { commit: expected.sha.toLowerCase() });
  const reasons: Reason[] = [
    ...unsuccessfulJobs(expected),
    ...noReports(report),
    // The gate asks for every scenario, and not only for those that were dealt to shards.
    ...gaps.flatMap(({ code, message, hint }) => (code === 'MISSING_SCENARIO' ? [] : { code, message, hint })),
    ...missingSuites(report, expected),
    ...suiteErrors(report, gaps),
    ...unpassedScenarios(report),
    ...missingScenarios(report),
    ...missingRuns(report, expected),
    ...uncoveredRequirements(report, expected),
    ...otherImages(report, expected.images ?? []),
  ];
  reasons.sort((a, b) => CODES.indexOf(a.code) - CODES.indexOf(b.code));
  return { passed: reasons.length === 0, reasons, expected, report };
}
