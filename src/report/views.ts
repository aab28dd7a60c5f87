import { groupBy } from '../support/groups.ts';
// What every reporter needs to know about a report. The HTML page runs this file too, so it uses nothing of Node.
import { grouped, plural } from '../support/values.ts';
import type { Report, RunReport, ScenarioReport, SuiteReport } from './model.ts';

export type Status = ScenarioReport['status'];

/** What `report.html` holds for its script. */
export interface PageData {
  report: Report;
  screenshots: [path: string, base64: string][];
}

/** Worst first. */
export const STATUSES = ['failed', 'flaky', 'skipped', 'passed'] as const satisfies Status[];
export const MARKS: Record<Status, string> = { failed: '✗', flaky: '≈', skipped: '○', passed: '✓' };

export function isFailure({ status }: { status: Status }): boolean {
  return status === 'failed' || status === 'flaky';
}

export function worstFirst<T extends { status: Status }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));
}

/** How many have each status, worst first and without the zeros. */
export function tally(items: readonly { status: Status }[]): { status: Status; count: number }[] {
  const groups = groupBy(items, ({ status }) => status);
  return STATUSES.map((status) => ({ status, count: groups.get(status)?.length ?? 0 })).filter(({ count }) => count);
}

/** Such as `2 failed, 6 passed`. */
export function tallyText(items: readonly { status: Status }[]): string {
  return tally(items)
    .map(({ status, count }) => `${grouped(count)} ${status}`)
    .join(', ');
}

/** The result in a few words. */
export function headline({ passed, scenarios }: Report): string {
  const all = plural(scenarios.length, 'scenario');
  const failures = scenarios.filter(isFailure).length;
  if (passed) return `${all} passed`;
  if (failures > 0) return `${grouped(failures)} of ${all} failed`;
  return scenarios.some(({ status }) => status === 'passed') ? 'The run is incomplete' : 'No scenario ran';
}

export function suiteLabel({ name, shard }: SuiteReport): string {
  return shard ? `${name} (shard ${shard.index}/${shard.total})` : name;
}

export function hasManySuites({ suites }: Report): boolean {
  return suites.some(({ name }) => name !== suites[0]?.name);
}

/** Such as `browser=firefox, size=2`. */
export function cellLabel(matrix: RunReport['matrix']): string {
  return Object.entries(matrix)
    .map(([key, value]) => `${key}=${value}`)
    .join(', ');
}

export function runLabel({ matrix, repetition }: RunReport): string {
  return [cellLabel(matrix), `run ${repetition}`].filter(Boolean).join(', ');
}

/** One sentence on why a scenario did not pass. */
export function reasonOf({ failure, status }: ScenarioReport): string {
  return failure?.message ?? (status === 'skipped' ? 'did not run' : status);
}

export interface Requirement {
  id: string;
  /** That of the worst scenario. */
  status: Status;
  scenarios: ScenarioReport[];
}

/** A JUnit file passes with skipped tests, but not for the requirements that those are to cover. */
export function statusFor(requirement: string, { status, uncovered }: ScenarioReport): Status {
  return status === 'passed' && uncovered?.includes(requirement) ? 'skipped' : status;
}

export function requirementsOf(scenarios: readonly ScenarioReport[]): Requirement[] {
  const links = worstFirst(
    scenarios.flatMap((scenario) => {
      const ids = new Set([...scenario.covers, ...(scenario.uncovered ?? [])]);
      return [...ids].map((id) => ({ id, scenario, status: statusFor(id, scenario) }));
    }),
  );
  if (links.length === 0) return [];
  const { compare } = new Intl.Collator('en', { numeric: true });
  const requirements = [...groupBy(links, ({ id }) => id)].map(([id, group]) => ({
    id,
    status: group[0]?.status ?? 'skipped',
    scenarios: group.map(({ scenario }) => scenario),
  }));
  return worstFirst(requirements.sort((a, b) => compare(a.id, b.id)));
}

/** Such as `a, b, c and 40 more`. */
export function listOf(names: readonly string[], most = 10): string {
  const others = names.length - most;
  return names.slice(0, most).join(', ') + (others > 0 ? ` and ${grouped(others)} more` : '');
}
