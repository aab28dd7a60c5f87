import type { RunReport, ScenarioReport } from '../report/model.ts';
import type { RunContext } from '../steps/context.ts';
import type { Scenario } from '../suite/load.ts';
import { mapValues, toText } from '../support/values.ts';
import type { Outcome } from './scenario.ts';

export type Judged = Pick<Scenario, 'id' | 'name' | 'covers' | 'place' | 'variants' | 'repeat' | 'quorum'>;

/** Judges each scenario from all of its runs. */
export class Aggregator {
  readonly #suite: string;

  constructor(suite: string, _run: RunContext) {
    this.#suite = suite;
  }

  /** `outcomes` lacks the runs that were never made. */
  async judge(scenario: Judged, outcomes: readonly Outcome[]): Promise<ScenarioReport> {
    const { id, name, covers, place, variants, repeat = 1, quorum = repeat } = scenario;
    const made = new Map(variants.map((variant) => [variant, [] as (Outcome | undefined)[]]));
    for (const outcome of outcomes) (made.get(outcome.variant) ?? [])[outcome.repetition - 1] = outcome;
    const cells = variants.map((variant) => Array.from({ length: repeat }, (_, index) => made.get(variant)?.[index]));

    const verdicts = cells.map((runs) => verdictOf(runs, quorum));
    const status = (['failed', 'flaky', 'skipped'] as const).find((worst) => verdicts.includes(worst)) ?? 'passed';
    const failed = cells
      .flatMap((runs, index) => (verdicts[index] === 'passed' ? [] : runs))
      .filter((run) => run?.status === 'failed');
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
      codes: [...new Set(failed.flatMap((run) => run?.codes ?? []))],
      ms: runs.reduce((sum, { ms }) => sum + ms, 0),
      covers,
      place,
      steps: shown?.steps ?? [],
      timeline: shown?.window.timeline ?? [],
      runs: runs.length > 1 || Object.keys(runs[0]?.matrix ?? {}).length ? runs : undefined,
      failure: failed[0]?.failure,
    };
  }

  /** Called once, after the last scenario and before the report is written. */
  async finish(): Promise<void> {}
}

function verdictOf(runs: readonly (Outcome | undefined)[], quorum: number): ScenarioReport['status'] {
  const count = (status: string) => runs.filter((run) => (run?.status ?? 'skipped') === status).length;
  // A quorum allows for the system's misses, not for a broken suite or a missing tool.
  if (runs.some((run) => run && run.exitCode > 1)) return 'failed';
  if (count('failed') > runs.length - quorum) return count('passed') ? 'flaky' : 'failed';
  return count('skipped') ? 'skipped' : 'passed';
}
