import { latestAttempts } from './attempts.ts';
import type { Collected } from './collect.ts';
import { type Gap, gapsIn, suitesWithoutGaps } from './gaps.ts';
import { withImports } from './imports.ts';
import { hasPassed, type Report, type ScenarioReport, type SuiteReport } from './model.ts';

/** Joins lists and leaves out what an earlier list already held, so that merging a report twice counts it once. */
function union<T>(all: readonly (readonly T[])[]): T[] {
  const lists = all.filter(({ length }) => length > 0);
  const seen = new Set<string>();
  return lists.flatMap((list) => {
    const keyed = list.map((item) => ({ item, key: lists.length > 1 ? JSON.stringify(item) : '' }));
    const fresh = keyed.filter(({ key }) => !seen.has(key));
    for (const { key } of fresh) seen.add(key);
    return fresh.map(({ item }) => item);
  });
}

/** For how long at least one of the runs was going: shards overlap, and a re-run may come a day later. */
function busyTime(reports: readonly Report[]): number {
  const spans = reports.map(({ startedAt, ms }) => ({ start: Date.parse(startedAt) || 0, ms }));
  let busy = 0;
  let until = Number.NEGATIVE_INFINITY;
  for (const { start, ms } of spans.sort((a, b) => a.start - b.start)) {
    busy += Math.max(0, ms - Math.max(0, until - start));
    until = Math.max(until, start + ms);
  }
  return busy;
}

function inDeclaredOrder(scenarios: readonly ScenarioReport[], suites: readonly SuiteReport[]): ScenarioReport[] {
  const ranks = new Map<string, Map<string, number>>();
  let next = 0;
  for (const { name, declared } of suites) {
    const ids = ranks.get(name) ?? new Map<string, number>();
    for (const id of declared) if (!ids.has(id)) ids.set(id, next++);
    ranks.set(name, ids);
  }
  const rankOf = ({ suite, id }: ScenarioReport) => ranks.get(suite)?.get(id) ?? next;
  return scenarios.toSorted((a, b) => rankOf(a) - rankOf(b));
}

function entry(name: string, more: Partial<SuiteReport>): SuiteReport {
  return { name, declared: [], images: {}, errors: [], notes: [], ...more };
}

/**
 * One report for all shards, suites and imported files. What keeps them from adding up becomes an error in it, so
 * the merged report passes only if nothing that it should hold is absent. `commit` defaults to the first report's.
 */
export function mergeReports(
  collected: Collected,
  { commit, overwritten }: { commit?: string; overwritten?: string } = {},
): { report: Report; gaps: Gap[] } {
  const { imports, unreadable } = collected;
  const { kept: sources, notes } = latestAttempts(collected.sources);
  const reports = sources.map(({ report }) => report);
  const sha = commit ?? reports[0]?.sha ?? null;
  const gaps = gapsIn({ sources, unreadable }, sha);

  // What an earlier merge lacked is among `gaps` again, unless another report has made up for it.
  const parts = sources.map(({ file, report }) => ({ file, report: { ...report, suites: suitesWithoutGaps(report) } }));
  const bodies = withImports({ sources: parts, imports }, overwritten);
  const scenarios = union(bodies.map((body) => body.scenarios));
  const suites = union([
    ...bodies.map((body) => body.suites),
    gaps.map(({ code: _code, about, ...problem }) => entry(about, { errors: [problem] })),
  ]);
  const [first] = suites;
  if (first && notes.length > 0) suites[0] = { ...first, notes: [...new Set([...first.notes, ...notes])] };

  const report: Report = {
    version: 1,
    sha,
    passed: hasPassed({ suites, scenarios }),
    startedAt: reports.map(({ startedAt }) => startedAt).sort()[0] ?? new Date().toISOString(),
    ms: reports.length > 0 ? busyTime(reports) : scenarios.reduce((sum, { ms }) => sum + ms, 0),
    ...(reports.length === 1 && reports[0]?.job && { job: reports[0].job }),
    suites,
    scenarios: inDeclaredOrder(scenarios, suites),
  };
  return { report, gaps };
}
