import type { Variant } from '../suite/expand.ts';
import type { Scenario } from '../suite/load.ts';
import type { Plan } from '../suite/preflight.ts';
import { formatDuration } from '../support/duration.ts';
import { Failure } from '../support/errors.ts';
import { withDeadline } from '../support/poll.ts';
import { Baseline } from '../system/baseline.ts';
import type { Invocation } from './invocation.ts';
import { type Outcome, runScenario } from './scenario.ts';
import { countWorkers, inParallelOrder } from './schedule.ts';
import { openWorker, type Worker } from './worker.ts';

const RESET_TIMEOUT = 600_000;
const DISTURBED_RETRIES = 10;

interface Job {
  scenario: Scenario;
  variant: Variant;
  repetition: number;
}

export interface PoolEvents {
  opened(worker: Worker): Promise<void>;
  started(scenario: Scenario): void;
  finished(scenario: Scenario, outcome: Outcome, worker: Worker): Promise<void>;
}

/** Makes every run of the scenarios, on as many private stacks as is worth it. A stack that fails stops them all. */
export async function runPool(
  plan: Plan,
  scenarios: readonly Scenario[],
  asked: number | undefined,
  invocation: Invocation,
  events: PoolEvents,
): Promise<void> {
  // Variants take turns, so that one browser opens its next window while another works.
  const jobs = scenarios.flatMap((scenario) =>
    Array.from({ length: scenario.repeat ?? 1 }, (_, index) =>
      scenario.variants.map((variant): Job => ({ scenario, variant, repetition: index + 1 })),
    ).flat(),
  );
  const count = countWorkers(
    plan,
    jobs.map(({ scenario }) => scenario),
    asked,
  );
  if (count > 1) {
    const ranks = new Map(inParallelOrder(scenarios, count).map((scenario, rank) => [scenario, rank]));
    jobs.sort((a, b) => (ranks.get(a.scenario) ?? 0) - (ranks.get(b.scenario) ?? 0));
  }
  const { signal } = invocation;
  // Fires once no run is left to take, and ends a start or a reset that nothing would follow.
  const drained = new AbortController();
  const preparing = AbortSignal.any([signal, drained.signal]);
  const errors: unknown[] = [];
  let next = 0;
  let working = count;

  async function work(number: number): Promise<void> {
    const worker = await openWorker(plan, invocation, number, preparing);
    const { stack } = worker.system;
    const [baseline] = await Promise.all([
      stack && Baseline.take(stack, worker.system, preparing),
      events.opened(worker),
    ]);
    const reset = async (after: Scenario, outer: AbortSignal) => {
      const late = () => new Failure(`it took more than ${formatDuration(RESET_TIMEOUT)}`);
      await withDeadline(RESET_TIMEOUT, late, outer, async (inner) => {
        await worker.faults.forget(worker.faults.faults, inner);
        await baseline?.restore(inner);
      }).catch((error: unknown) => {
        if (error instanceof Error && !outer.aborted)
          error.message = `The reset after ${after.id} failed: ${error.message}`;
        throw error;
      });
    };

    for (let job = take(); job; job = take()) {
      const { scenario, variant, repetition } = job;
      events.started(scenario);
      const once = () => runScenario(scenario, variant, repetition, worker, invocation.context, signal);
      let outcome = await once();
      for (let retry = 0; outcome.disturbed && retry < DISTURBED_RETRIES; retry++) {
        await reset(scenario, signal);
        outcome = await once();
      }
      await events.finished(scenario, outcome, worker);
      if (!preparing.aborted) await reset(scenario, preparing);
    }
    // The others get its share of the machine. Its logs are saved with theirs, when every secret is known.
    if (--working > 0 && stack && !stack.state.sharesFiles)
      await Promise.allSettled(stack.services.map((service) => service.kill()));
  }

  function take(): Job | undefined {
    if (preparing.aborted) return undefined;
    if (next === jobs.length - 1) drained.abort();
    return jobs[next++];
  }

  const workers = Array.from({ length: count }, (_, index) =>
    work(index + 1).catch((error: unknown) => {
      // Once every run is taken, what a worker was interrupted in matters no more. A run that it lost stays skipped.
      if (!drained.signal.aborted) errors.push(error);
      drained.abort();
    }),
  );
  await Promise.all(workers);
  signal.throwIfAborted();
  if (errors.length) throw errors[0];
}
