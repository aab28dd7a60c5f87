import type { StepReport, TimelineEvent } from '../report/model.ts';
import { exitFailure } from '../stack/readiness.ts';
import type { RunContext } from '../steps/context.ts';
import type { Variant } from '../suite/expand.ts';
import { now } from '../support/duration.ts';
import { Cancelled, Disturbed, exitCodeOf } from '../support/errors.ts';
import type { Problem } from '../support/evidence.ts';
import { explain } from './explain.ts';
import { runSequence, type Sequence } from './sequence.ts';
import type { Window } from './service-logs.ts';
import type { Worker } from './worker.ts';

/** One run of one scenario. */
export interface Outcome {
  variant: Variant;
  repetition: number;
  status: 'passed' | 'failed' | 'skipped';
  /** What the run's failure means for the process. */
  exitCode: number;
  /** The machine spoiled it, so it says nothing about the system. */
  disturbed: boolean;
  ms: number;
  steps: StepReport[];
  codes: string[];
  failure?: Problem;
  window: Window;
  handOver: Record<string, unknown>;
  /** The result of the last step that gave one, whether or not it passed. */
  lastResult: unknown;
}

export async function runScenario(
  scenario: Pick<Sequence, 'id' | 'steps' | 'timeout' | 'leavesFaults'>,
  variant: Variant,
  repetition: number,
  worker: Worker,
  run: RunContext,
  signal: AbortSignal,
): Promise<Outcome> {
  const { system } = worker;
  const result = await runSequence({ ...scenario, ...variant, repetition }, worker, run, signal);
  const { context, steps, errors, ms, lastResult } = result;
  const cancelled = errors[0]?.error instanceof Cancelled;
  const crash = errors.length ? undefined : await unexplainedCrash(scenario, worker, context.startedAt, run);
  if (crash) errors.push({ error: crash });
  const failure = cancelled ? undefined : await explain(result, system);

  const from = context.startedAt;
  const timeline = system.timeline
    .take(from)
    .map((event): TimelineEvent => ({ ...event, at: Math.round(event.at - from) }));
  const findings = steps.filter(({ status }) => status === 'failed').flatMap((step) => step.findings ?? []);
  return {
    variant,
    repetition,
    status: cancelled ? 'skipped' : failure ? 'failed' : 'passed',
    exitCode: errors[0] ? exitCodeOf(errors[0].error) : 0,
    disturbed: errors.some(({ error }) => error instanceof Disturbed),
    ms,
    steps,
    codes: [...new Set(findings.map(({ code }) => code))],
    failure,
    window: { from, to: now(), timeline },
    handOver: context.handOver,
    lastResult,
  };
}

const KILLED = [137, 143];

/** A service that crashed although the scenario broke nothing fails it, even if no step noticed. */
async function unexplainedCrash(
  { id, steps }: Pick<Sequence, 'id' | 'steps'>,
  { system, faults }: Worker,
  since: number,
  run: RunContext,
) {
  const exited = (await system.stack?.noticeExits().catch(() => [])) ?? [];
  const scripted = steps.some(({ definition }) => definition.verb === 'run');
  const disturbed = faults.faults.length > 0 || system.timeline.has(['fault', 'stop'], since);
  for (const service of exited.filter(({ state }) => !state.job)) {
    const { exitCode = 0 } = service.state;
    if (exitCode && !disturbed && !(scripted && KILLED.includes(exitCode))) return exitFailure(service, exitCode);
    run.note(`Service "${service.name}" exited with code ${exitCode} during ${id}, and no step saw it.`);
  }
  return undefined;
}
