import { unfiredMessage } from '../faults/kinds.ts';
import type { StepReport } from '../report/model.ts';
import type { RunContext, ScenarioContext, StepContext } from '../steps/context.ts';
import { placed, type Step } from '../suite/step.ts';
import { formatDuration, stopwatch } from '../support/duration.ts';
import { Failure } from '../support/errors.ts';
import { withDeadline } from '../support/poll.ts';
import { Scope } from '../support/scope.ts';
import { addressesOf } from '../system/addresses.ts';
import { logCursor } from './log-cursor.ts';
import { runStep } from './step.ts';
import type { Worker } from './worker.ts';

const TITLE_LENGTH = 120;
const RELEASE_TIMEOUT = 120_000;
/** After a failure, how long steps in the background get to end once their faults are healed. */
const BACKGROUND_GRACE = 2000;

export interface Sequence {
  id: string;
  steps: readonly Step[];
  timeout?: number;
  matrix?: Record<string, unknown>;
  repetition?: number;
  /** More look-ups, by their first word. */
  values?: Record<string, unknown>;
  /** Its faults outlast it, as those of a `fault` command do. */
  leavesFaults?: boolean;
}

export interface SequenceResult {
  context: ScenarioContext;
  ms: number;
  steps: StepReport[];
  /** By step id. */
  results: Record<string, unknown>;
  lastResult: unknown;
  /** What went wrong, in order. The first is the cause. */
  errors: { error: unknown; step?: Step }[];
}

/** Runs steps in order, then heals their faults and waits for those in the background. It does not throw. */
export async function runSequence(
  sequence: Sequence,
  worker: Worker,
  run: RunContext,
  outer: AbortSignal,
): Promise<SequenceResult> {
  const { system, faults } = worker;
  const { id, timeout, matrix = {}, repetition = 1 } = sequence;
  const startedAt = await logCursor(sequence.steps, system, outer);
  const elapsed = stopwatch();
  const results: Record<string, unknown> = { ...worker.setup };
  const known = Object.entries(results).map(
    ([name, result]) => [name, { startedAt: 1, done: Promise.resolve(result) }] as const,
  );
  const scenario: ScenarioContext = {
    id,
    startedAt,
    matrix,
    repetition,
    scope: new Scope(),
    steps: new Map(known),
    handOver: {},
  };
  const values = { ...sequence.values, ...addressesOf(system), env: process.env, steps: results };
  const errors: SequenceResult['errors'] = [];
  const background: Promise<unknown>[] = [];
  const faultSteps = new Map<string, Step>();
  const entries = sequence.steps.map((step) => {
    const title = system.redactor.clip(step.title, TITLE_LENGTH);
    const report: StepReport = { verb: step.definition.verb, title, id: step.id, status: 'skipped', at: 0, ms: 0 };
    return { step, report };
  });

  let lastResult: unknown;

  const limit = new AbortController();
  const signal = AbortSignal.any([outer, limit.signal]);
  const giveUp = (ms: number, why: string) => setTimeout(() => limit.abort(new Failure(why)), ms);
  const timers = timeout ? [giveUp(timeout, `the scenario's ${formatDuration(timeout)} ran out`)] : [];
  const record = (error: unknown, step?: Step) => {
    if (!errors.some((entry) => entry.error === error))
      errors.push({ error: step ? placed(error, step) : error, step });
  };

  async function perform(step: Step, report: StepReport): Promise<unknown> {
    const context: StepContext = { system, faults, signal, id: step.id, scenario, run };
    report.at = elapsed();
    try {
      const result = await runStep(step, values, context, (seen) => {
        lastResult = seen;
        Object.assign(report, step.definition.reports?.(seen));
      });
      if (step.id) results[step.id] = result;
      if (step.definition.verb === 'fault') faultSteps.set(String(result.id), step);
      report.status = 'passed';
      return result;
    } catch (error) {
      report.status = 'failed';
      record(error, step);
      throw error;
    } finally {
      report.ms = elapsed() - report.at;
    }
  }

  for (const { step, report } of entries) {
    const at = step.id ? await logCursor(sequence.steps, system, signal, step.id) : 0;
    const done = perform(step, report);
    const settled = done.catch(() => {});
    if (step.id) scenario.steps.set(step.id, { startedAt: at, done });
    if (step.background) background.push(settled);
    else await settled;
    if (errors.some((entry) => !entry.step?.definition.continues) || signal.aborted) break;
  }
  if (signal.aborted && errors.length === 0) record(signal.reason);

  const heal = (work: (inner: AbortSignal) => Promise<void>) =>
    withDeadline(RELEASE_TIMEOUT, () => new Failure('Its faults could not be healed in time'), outer, work).catch(
      record,
    );
  if (!sequence.leavesFaults) {
    // A request in the background may not yet have reached the write that a fault waits for.
    if (errors.length === 0) await untilCaughtOrDone(worker, background, signal);
    await heal((inner) => faults.release(inner));
  }
  if (errors.length) timers.push(giveUp(BACKGROUND_GRACE, 'given up after the failure before it'));
  await Promise.all(background);
  for (const timer of timers) clearTimeout(timer);
  for (const error of await scenario.scope.close()) record(error);

  if (!sequence.leavesFaults) {
    const idle = errors.length ? undefined : faults.faults.find(({ unfired }) => unfired);
    const entry = idle && entries.find(({ step }) => step === faultSteps.get(idle.id ?? idle.key));
    if (idle) record(new Failure(unfiredMessage(idle)), entry?.step);
    if (entry) entry.report.status = 'failed';
  }
  return { context: scenario, ms: elapsed(), steps: entries.map(({ report }) => report), results, lastResult, errors };
}

async function untilCaughtOrDone({ faults }: Worker, background: readonly Promise<unknown>[], signal: AbortSignal) {
  if (background.length === 0) return;
  const done = new AbortController();
  void Promise.all(background).then(() => done.abort());
  const either = AbortSignal.any([signal, done.signal]);
  await Promise.allSettled(faults.faults.filter(({ healed }) => !healed).map((fault) => faults.fired(fault, either)));
}
