import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CODES, type RunEvidence, type Trace } from '../evidence/format.ts';
import { type Contract, idleRules, judge, unexercised } from '../evidence/judge.ts';
import type { Rule } from '../evidence/order.ts';
import type { ScenarioReport } from '../report/model.ts';
import { writeError } from '../report/write.ts';
import type { RunContext } from '../steps/context.ts';
import type { Scenario } from '../suite/load.ts';
import type { Finding, Place } from '../support/evidence.ts';
import { groupBy } from '../support/groups.ts';
import type { Outcome } from './scenario.ts';

const SUMMARIES: Record<string, string> = {
  [CODES.outcome]: 'it did not end as expected',
  [CODES.order]: 'its transitions break an order rule',
  [CODES.repeatable]: 'its trace differs from the others',
};

export interface TraceVerdict {
  findings: Finding[];
  /** The runs whose traces are at fault, each with the first thing wrong. */
  blamed: Map<Outcome, Finding>;
  idle?: ScenarioReport['idle'];
}

/** A run whose steps all passed has failed after all when its trace is at fault. */
export function blame(outcome: Outcome, finding: Finding | undefined, place: Place | undefined): Outcome {
  if (!finding) return outcome;
  return { ...outcome, status: 'failed', failure: { message: SUMMARIES[finding.code] ?? finding.message, place } };
}

/** Has the verifier judge the traces that runs hand over, and keeps them for `scenario-report.json`. */
export class TraceBook {
  readonly #run: RunContext;
  readonly #reports = new Map<string, RunEvidence[]>();
  /** The cases of one entry share their rules. These are the runs of each that has passed so far. */
  readonly #passed = new Map<readonly Rule[], RunEvidence[][]>();

  constructor(run: RunContext) {
    this.#run = run;
  }

  judge(scenario: Pick<Scenario, 'variants' | 'repeat' | 'siblings'>, outcomes: readonly Outcome[]): TraceVerdict {
    const verdict: TraceVerdict = { findings: [], blamed: new Map() };
    const contracts = [...new Set(scenario.variants.flatMap(({ judged }) => judged?.contract ?? []))];
    const [first] = contracts;
    if (!first) return verdict;
    const made = groupBy(outcomes, ({ variant }) => variant.judged?.contract);
    const runs = contracts.flatMap((contract) =>
      this.#judge({ ...contract, repeat: scenario.repeat ?? 1 }, made.get(contract) ?? [], verdict),
    );
    this.#reports.set(first.scenarioId, runs);
    if (verdict.findings.length > 0) return verdict;

    // Only when every case has run is it known that none of them exercises a rule.
    const passed = this.#passed.get(first.order) ?? [];
    this.#passed.set(first.order, passed);
    const { siblings = { first: first.scenarioId, count: 1 } } = scenario;
    if (passed.push(runs) === siblings.count) verdict.findings.push(...idleRules(first.order, passed.flat()));
    // The other cases may run in other shards, which leaves it to the merge.
    const rules = first.order.flatMap((rule) => unexercised(rule, runs));
    if (verdict.findings.length === 0 && rules.length > 0) verdict.idle = { ...siblings, rules };
    return verdict;
  }

  #judge(contract: Contract, outcomes: readonly Outcome[], verdict: TraceVerdict): RunEvidence[] {
    const { scenarioId, inputDigest, browsers } = contract;
    const browserOf = ({ variant }: Outcome) => variant.judged?.browser ?? null;
    // A run that failed in any step is no evidence, even if it got as far as its trace.
    const complete = outcomes
      .filter(({ status, handOver }) => status === 'passed' && handOver.trace)
      .sort((a, b) => browsers.indexOf(browserOf(a)) - browsers.indexOf(browserOf(b)) || a.repetition - b.repetition);
    const sources = new Map(
      complete.map((outcome): [RunEvidence, Outcome] => {
        const { repetition, handOver } = outcome;
        const identity = { scenarioId, browser: browserOf(outcome), buildSha: this.#run.sha, inputDigest, repetition };
        return [{ ...identity, ...(handOver.trace as Trace), violations: [], passed: true }, outcome];
      }),
    );
    const runs = [...sources.keys()];
    for (const { finding, runs: guilty } of judge(contract, runs)) {
      verdict.findings.push(finding);
      for (const run of guilty) {
        Object.assign(run, { violations: [...(run.violations ?? []), finding.code], passed: false });
        const outcome = sources.get(run);
        if (outcome && !verdict.blamed.has(outcome)) verdict.blamed.set(outcome, finding);
      }
    }
    return runs;
  }

  async write(): Promise<void> {
    if (this.#reports.size === 0) return;
    const { out, redactor } = this.#run;
    const reports = [...this.#reports.keys()].sort().flatMap((id) => this.#reports.get(id) ?? []);
    // One report a line, so that no single string has to hold them all.
    function* lines() {
      yield '{"version":1,"reports":[';
      for (const [index, report] of reports.entries()) {
        const { scenarioId, browser, buildSha, inputDigest, violations } = report;
        const safe = { ...redactor.deep(report), scenarioId, browser, buildSha, inputDigest, violations };
        yield `${index > 0 ? ',' : ''}\n${JSON.stringify(safe)}`;
      }
      yield '\n]}\n';
    }
    await writeFile(join(out, 'scenario-report.json'), lines()).catch((error: unknown) => {
      throw writeError(out, error);
    });
  }
}
