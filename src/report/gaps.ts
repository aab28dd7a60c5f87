import type { Problem } from '../support/evidence.ts';
import { groupBy } from '../support/groups.ts';
import type { Collected, Source } from './collect.ts';
import { hasPassed, type Report, type ScenarioReport, type SuiteReport } from './model.ts';
import { listOf } from './views.ts';

/** A reason why reports do not add up to one result, although each of them may have passed. */
export interface Gap extends Problem {
  code: 'UNREADABLE_REPORT' | 'OTHER_COMMIT' | 'MISSING_SHARD' | 'MISSING_SCENARIO' | 'INVALID_SCENARIO_INCOMPLETE';
  /** The file or suite that it is about. */
  about: string;
}

/** Which of these ids of a suite have no result, if any. */
export function withoutResult(
  name: string,
  ids: readonly string[],
  scenarios: readonly ScenarioReport[] = [],
): { code: 'MISSING_SCENARIO'; message: string }[] {
  const present = new Set(scenarios.map(({ id }) => id));
  const absent = [...new Set(ids)].filter((id) => !present.has(id));
  return absent.length > 0
    ? [{ code: 'MISSING_SCENARIO', message: `${name} has no result for ${listOf(absent)}` }]
    : [];
}

function shardGaps(suites: readonly SuiteReport[], ran: Map<string, ScenarioReport[]>): Gap[] {
  const shards = suites.flatMap((suite) => (suite.shard ? { ...suite, ...suite.shard } : []));
  return [...groupBy(shards, ({ name, total }) => `${total} ${name}`).values()].flatMap((group): Gap[] => {
    const { name = '', total = 0 } = group[0] ?? {};
    const present = new Set(group.map(({ index }) => index));
    const absent: string[] = [];
    for (let index = 1; index <= total && absent.length < 1000; index++) {
      if (!present.has(index)) absent.push(`${index}/${total}`);
    }
    if (absent.length > 0) {
      const message = `${name} has no report for shard ${listOf(absent)}`;
      return [
        { code: 'MISSING_SHARD', about: name, message, hint: 'Its job may have been cancelled, or never started.' },
      ];
    }
    if (group.some(({ errors }) => errors.length > 0)) return [];
    const dealt = group.flatMap(({ only, declared }) => only ?? declared);
    const hint = 'No shard took it. Give every shard the same `timings` and `only`.';
    return withoutResult(name, dealt, ran.get(name)).map((gap) => ({ ...gap, about: name, hint }));
  });
}

/** The order rules that no case of their entry exercised, which a run of only some cases cannot tell. */
function idleGaps(about: string, scenarios: readonly ScenarioReport[]): Gap[] {
  return [...groupBy(scenarios, ({ idle }) => idle?.first).values()].flatMap((cases) => {
    const { first, count, rules = [] } = cases[0]?.idle ?? {};
    const ids = new Set(cases.map(({ id }) => id));
    if (ids.size !== count) return [];
    const results = scenarios.filter(({ id }) => ids.has(id));
    return rules
      .filter((rule) => results.every(({ idle }) => idle?.rules.includes(rule)))
      .map(
        (rule): Gap => ({
          code: 'INVALID_SCENARIO_INCOMPLETE',
          about,
          message: `${first} and its other cases: ${rule}`,
        }),
      );
  });
}

/** What the parts of each suite lack, which further parts may make up for. */
function partGaps(reports: readonly Report[]): Gap[] {
  const suites = reports.flatMap((report) => report.suites);
  const scenarios = reports.flatMap((report) => report.scenarios);
  const ran = groupBy(scenarios, ({ suite }) => suite);
  return [...shardGaps(suites, ran), ...[...ran].flatMap(([name, own]) => idleGaps(name, own))];
}

/** A merged report's suites, less the errors that say what its own parts lacked: all of them, or those with `code`. */
export function suitesWithoutGaps(report: Report, code?: Gap['code']): SuiteReport[] {
  const stored = new Set(partGaps([report]).flatMap((gap) => (!code || gap.code === code ? gap.message : [])));
  return report.suites.filter(({ errors }) => !errors.some(({ message }) => stored.has(message)));
}

function otherCommits(sources: readonly Source[], sha: string | null): Gap[] {
  const short = (commit: string | null) => (commit ? `commit ${commit.slice(0, 12)}` : 'no commit');
  return sources
    .filter(({ report }) => report.sha !== sha && !(sha && report.sha?.startsWith(sha)))
    .map(({ file, report }) => ({
      code: 'OTHER_COMMIT',
      about: file,
      message: `${file} is for ${short(report.sha)}, not ${short(sha)}`,
    }));
}

export function gapsIn({ sources, unreadable }: Omit<Collected, 'imports'>, sha: string | null): Gap[] {
  const contradictions = sources
    .filter(({ report }) => !report.passed && hasPassed(report))
    .map(({ file }) => ({ file, problem: { message: `${file} says that it did not pass, and not why` } }));
  return [
    ...[...unreadable, ...contradictions].map(
      ({ file, problem }): Gap => ({ code: 'UNREADABLE_REPORT', about: file, ...problem }),
    ),
    ...otherCommits(sources, sha),
    ...partGaps(sources.map(({ report }) => report)),
  ];
}
