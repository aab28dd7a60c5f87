import type { Problem } from '../support/evidence.ts';
import { groupBy } from '../support/groups.ts';
import type { Collected, Source } from './collect.ts';
import { hasPassed, type SuiteReport } from './model.ts';
import { listOf } from './views.ts';

/** A reason why reports do not add up to one result, although each of them may have passed. */
export interface Gap extends Problem {
  code: 'UNREADABLE_REPORT' | 'OTHER_COMMIT' | 'MISSING_SHARD';
  /** The file or suite that it is about. */
  about: string;
}

function missingShards(suites: readonly SuiteReport[]): Gap[] {
  const shards = suites.flatMap(({ name, shard }) => (shard ? { name, ...shard } : []));
  return [...groupBy(shards, ({ name, total }) => `${total} ${name}`).values()].flatMap((group): Gap[] => {
    const { name = '', total = 0 } = group[0] ?? {};
    const present = new Set(group.map(({ index }) => index));
    const absent: string[] = [];
    for (let index = 1; index <= total && absent.length < 1000; index++) {
      if (!present.has(index)) absent.push(`${index}/${total}`);
    }
    if (absent.length === 0) return [];
    const message = `${name} has no report for shard ${listOf(absent)}`;
    return [
      { code: 'MISSING_SHARD', about: name, message, hint: 'Its job may have been cancelled, or never started.' },
    ];
  });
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
    ...missingShards(sources.flatMap(({ report }) => report.suites)),
  ];
}
