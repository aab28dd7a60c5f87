import { groupBy } from '../support/groups.ts';
import type { Source } from './collect.ts';
import type { Report } from './model.ts';
import { isFailure, listOf, suiteLabel } from './views.ts';

/** Whether `later` is a newer attempt that did the work of `earlier` again. Anything less could hide a failure. */
function replaces(later: Report, earlier: Report): boolean {
  const done = new Set(later.suites.map(suiteLabel));
  return (
    (later.job?.attempt ?? 0) > (earlier.job?.attempt ?? 0) &&
    later.sha === earlier.sha &&
    // An attempt that stopped before it had read its suite may not know which shard it was.
    earlier.suites.every((suite) => done.has(suiteLabel(suite)) || suite.declared.length === 0)
  );
}

function noteOn({ job, scenarios }: Report): string {
  const ids = scenarios.filter(isFailure).map(({ id }) => id);
  const which = ids.length > 0 ? ` (${listOf(ids)})` : '';
  return `Attempt ${job?.attempt} of ${job?.name} did not pass${which}, and a later attempt replaced it.`;
}

/** Drops the reports of jobs that were run again, and notes which of them had not passed. */
export function latestAttempts(sources: readonly Source[]): { kept: Source[]; notes: string[] } {
  const jobs = groupBy(sources, ({ report }) => report.job?.name ?? '');
  const isReplaced = ({ report }: Source) =>
    report.job && jobs.get(report.job.name)?.some((other) => other.report.job && replaces(other.report, report));
  return {
    kept: sources.filter((source) => !isReplaced(source)),
    notes: sources.filter((source) => isReplaced(source) && !source.report.passed).map(({ report }) => noteOn(report)),
  };
}
