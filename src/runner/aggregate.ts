import type { RunReport, ScenarioReport } from '../report/model.ts';
import type { RunContext } from '../steps/context.ts';
import type { Scenario } from '../suite/load.ts';
import { mapValues, toText } from '../support/values.ts';
import { blame, TraceBook } from './repeatability.ts';
import type { Outcome } from './scenario.ts';

export type Judged = Pick<Scenario, 'id' | 'name' | 'covers' | 'place' | 'variants' | 'repeat' | 'quorum' | 'siblings'>;

/** Judges each scenario from all of its runs. */
export class Aggregator {
  readonly #suite: string;
  readonly #traces: TraceBook;

  constructor(suite: string, run: RunContext) {
    this.#suite = suite;
    this.#traces = new TraceBook(run);
  }

  /** `ran` lacks the runs that were never made. */
  async judge(scenario: Judged, ran: readonly Outcome[]): Promise<ScenarioReport> {
    const { id, name, covers, place, variants, repeat = 1, quorum = repeat } = scenario;
    const { findings, blamed, idle } = this.#traces.judge(scenario, ran);
    const outcomes = ran.map((outcome) => blame(outcome, blamed.get(outcome), place));
    const made = new Map(variants.map((variant) => [variant, [] as (Outcome | undefined)[]]));
    for (const outcome of outcomes) (made.get(outcome.variant) ?? [])[outcome.repetition - 1] = outcome;
    const cells = variants.map((variant) => Array.from({ length: repeat }, (_, index) => made.get(variant)?.[index]));

    const verdicts = cells.map((runs) => verdictOf(runs, quorum));
    const ofRuns = (['failed', 'flaky', 'skipped'] as const).find((worst) => verdicts.includes(worst)) ?? 'passed';
    const status = ofRuns === 'passed' && findings.length > 0 ? 'failed' : ofRuns;
    // A scenario that was never finished is skipped, and its missing reports are no news.
    const found = status === 'skipped' ? [] : findings;
    const failed = cells
      .flatMap((runs, index) => (verdicts[index] === 'passed' ? [] : runs))
      .filter((run) => run?.status === 'failed')
      // A broken suite or a missing tool is the first thing to mend.
      .sort((a, b) => (b?.exitCode ?? 0) - (a?.exitCode ?? 0));
    const shown = failed[0] ?? outcomes.find((outcome) => outcome.status === 'passed') ?? outcomes[0];
    const runs = cells.flatMap((cell, at) =>
      cell.map(
        (outcome, index): RunReport => ({
          matrix: mapValues(variants[at]?.matrix ?? {}, toText),
          repetition: index + 1,
          status: outcome?.status ?? 'skipped',
          ms: outcome?.ms ?? 0,
          message: outcome?.failure?.message,
        }),
      ),
    );
    return {
      id,
      name,
      suite: this.#suite,
      status,
      codes: [...new Set([...failed.flatMap((run) => run?.codes ?? []), ...found.map(({ code }) => code)])],
      ms: runs.reduce((sum, { ms }) => sum + ms, 0),
      covers,
      place,
      steps: (shown?.steps ?? []).map((step) =>
        step.verb === 'trace' && found.length > 0 ? { ...step, status: 'failed', findings: found } : step,
      ),
      timeline: shown?.window.timeline ?? [],
      runs: runs.length > 1 || Object.keys(runs[0]?.matrix ?? {}).length ? runs : undefined,
      idle,
      failure: failed[0]?.failure ?? (found[0] && { message: 'its evidence is not complete', place }),
    };
  }

  /** Called once, after the last scenario and before the report is written. */
  finish(): Promise<void> {
    return this.#traces.write();
  }
}

function verdictOf(runs: readonly (Outcome | undefined)[], quorum: number): ScenarioReport['status'] {
  const count = (status: string) => runs.filter((run) => (run?.status ?? 'skipped') === status).length;
  // A quorum allows for the system's misses, not for a broken suite or a missing tool.
  if (runs.some((run) => run && run.exitCode > 1)) return 'failed';
  if (count('failed') > runs.length - quorum) return count('passed') ? 'flaky' : 'failed';
  return count('skipped') ? 'skipped' : 'passed';
}
