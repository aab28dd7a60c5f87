import * as z from 'zod';
import type { RunReport } from '../report/model.ts';
import type { Evidence, Finding } from '../support/evidence.ts';
import { groupBy } from '../support/groups.ts';
import { isMap, plural } from '../support/values.ts';
import { digestOf } from './digest.ts';
import { flawOf, isTransition, type RunEvidence, runEvidenceSchema, traceSchema } from './format.ts';
import { type Contract, idleRules, judge, repetitionsIn } from './judge.ts';
import { firstFew } from './show.ts';

export interface Submitted {
  /** As they were read, from any number of files. */
  reports: readonly unknown[];
  /** Why each file that gave no reports did not. */
  unreadable: readonly string[];
}

export interface Verdict {
  findings: Finding[];
  scenarios: { contract: Contract; runs: RunEvidence[]; codes: string[] }[];
  /** What was submitted and does not count. */
  notes: string[];
}

/** What a run says of itself is never read, so it cannot make a report invalid either. */
const claimless = runEvidenceSchema.omit({ passed: true, violations: true });

const quick = claimless.extend({
  transitions: z.custom((all) => Array.isArray(all) && all.length > 0 && all.every(isTransition)),
});

const MOST_ROWS = 200;

interface Uncounted {
  scenarioId: unknown;
  reason: string;
}

/** Judges reports from anywhere. The verdict depends neither on their order nor on the files that they came in. */
export function verify(contracts: readonly Contract[], buildSha: string, submitted: Submitted): Verdict {
  const byId = groupBy(contracts, ({ scenarioId }) => scenarioId);
  const counted = new Map(contracts.map((contract): [Contract, RunEvidence[]] => [contract, []]));
  const uncounted: Uncounted[] = [];

  const file = (report: unknown): string | undefined => {
    const error = quick.safeParse(report).error && claimless.safeParse(report, { reportInput: true }).error;
    if (error) return `not complete: ${flawOf(error)}`;
    // Keeping the parsed copy would double the memory of a large set.
    const run = report as RunEvidence;
    if (run.buildSha !== buildSha) return `of build ${run.buildSha}, not ${buildSha}`;
    const candidates = byId.get(run.scenarioId);
    if (!candidates) return 'of a scenario that the contract does not have';
    const contract = candidates.find(({ inputDigest }) => inputDigest === run.inputDigest);
    if (!contract) return `of other inputs: digest ${run.inputDigest}, not ${candidates[0]?.inputDigest}`;
    if (!contract.browsers.includes(run.browser))
      return `of browser ${run.browser}, which the contract does not ask for`;
    counted.get(contract)?.push(run);
    return undefined;
  };
  for (const report of submitted.reports) {
    const reason = file(report);
    if (reason) uncounted.push({ scenarioId: isMap(report) ? report.scenarioId : undefined, reason });
  }

  const unreadable = submitted.unreadable.toSorted();
  const uncountedById = groupBy(uncounted, ({ scenarioId }) => (typeof scenarioId === 'string' ? scenarioId : ''));
  const general = [...unreadable, ...tally(uncountedById.get('') ?? [])];
  const findings: Finding[] = [];
  const scenarios = [...counted].map(([contract, all]) => {
    const runs = distinct(all);
    const { scenarioId } = contract;
    const twins = all.length - new Set(all.map(keyOf)).size;
    const repeated = Array<Uncounted>(twins).fill({ scenarioId, reason: 'with a repetition that another has' });
    for (const twin of repeated) uncounted.push(twin);
    const notes = [...tally([...(uncountedById.get(scenarioId) ?? []), ...repeated]), ...general];
    const own = judge(contract, runs, notes).map(({ finding }) => finding);
    findings.push(...own);
    return { contract, runs, codes: own.map(({ code }) => code) };
  });

  // Cases share their rules, and a rule needs to be exercised by only one of them.
  for (const [rules, sharing] of groupBy(scenarios, ({ contract }) => contract.order)) {
    if (sharing.some(({ codes }) => codes.length > 0)) continue;
    findings.push(
      ...idleRules(
        rules,
        sharing.flatMap(({ runs }) => runs),
      ),
    );
  }
  return { findings, scenarios, notes: [...unreadable, ...tally(uncounted)] };
}

/** What a verdict rests on: a row for each scenario, the failed ones first. */
export function describeVerdict({ scenarios, notes }: Verdict): { evidence: Evidence[]; counted: number } {
  let counted = 0;
  const failed = scenarios.filter(({ codes }) => codes.length > 0);
  const rows = [...failed, ...scenarios.filter(({ codes }) => codes.length === 0)].map(({ contract, runs, codes }) => {
    const counts = contract.browsers.map((browser) => {
      const count = repetitionsIn(runs, browser);
      counted += count;
      return `${browser ?? 'runs'} ${count}/${contract.repeat}`;
    });
    return [contract.title, counts.join(', '), codes.join(', ') || 'ok'];
  });
  const evidence: Evidence[] = [
    {
      kind: 'table',
      title: `${plural(counted, 'report')} of ${plural(scenarios.length, 'scenario')}`,
      columns: ['scenario', 'reports', 'verdict'],
      rows: rows.slice(0, MOST_ROWS),
      flagged: [...failed.slice(0, MOST_ROWS).keys()],
    },
  ];
  if (notes.length > 0) evidence.push({ kind: 'text', title: 'not counted', lines: firstFew(notes, 20) });
  return { evidence, counted };
}

/** The runs that every scenario of a verdict has, so that a gate's demand holds for them only if it does for each. */
export function commonRuns({ scenarios }: Verdict): RunReport[] {
  const length = scenarios
    .flatMap(({ contract, runs }) => contract.browsers.map((browser) => repetitionsIn(runs, browser)))
    .reduce((least, count) => Math.min(least, count));
  const [first, ...others] = scenarios.flatMap(({ contract }) => (contract.inMatrix ? [contract.browsers] : []));
  const shared = first?.filter((browser) => others.every((browsers) => browsers.includes(browser)));
  const cells = (shared?.length === 0 ? ['various'] : shared)?.map((browser) => ({ browser: String(browser) }));
  return (cells ?? [{}]).flatMap((matrix) =>
    Array.from({ length }, (_, index): RunReport => ({ matrix, repetition: index + 1, status: 'passed', ms: 0 })),
  );
}

function tally(uncounted: readonly Uncounted[]): string[] {
  return [...groupBy(uncounted, ({ reason }) => reason)]
    .map(([reason, { length }]) => `${plural(length, 'report')} ${reason}`)
    .sort();
}

const keyOf = ({ browser, repetition }: RunEvidence) => `${browser}\0${String(repetition).padStart(16, '0')}`;

function sortedValues<T>(map: Map<string, T>): T[] {
  return [...map].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, value]) => value);
}

/**
 * Sorts runs and drops copies. Two different runs with one repetition number count once but are both judged, so that
 * running a job again cannot hide what its first attempt showed.
 */
function distinct(runs: readonly RunEvidence[]): RunEvidence[] {
  const content = (run: RunEvidence) => digestOf(traceSchema.parse(run));
  return sortedValues(groupBy(runs, keyOf)).flatMap((twins) =>
    twins.length === 1 ? twins : sortedValues(new Map(twins.map((run) => [content(run), run]))),
  );
}
