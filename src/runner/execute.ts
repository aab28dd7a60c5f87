import { relative } from 'node:path';
import type { ScenarioReport } from '../report/model.ts';
import { newRun } from '../stack/ownership.ts';
import { findSuite, type Scenario } from '../suite/load.ts';
import type { Plan } from '../suite/preflight.ts';
import { commandLine } from '../support/embed.ts';
import { exitCodeOf, problemOf } from '../support/errors.ts';
import { Aggregator } from './aggregate.ts';
import type { Host } from './host.ts';
import { Invocation } from './invocation.ts';
import { runPool } from './pool.ts';
import { type Results, redactScenario } from './results.ts';
import type { RunOptions } from './run.ts';
import type { Outcome } from './scenario.ts';
import { saveLogs, type Window, windDown } from './service-logs.ts';
import { describeSession, Session } from './session.ts';
import type { Worker } from './worker.ts';

/** Begins a command that starts a stack. Nothing exists yet when the host hears of it. */
export function begin({ suite }: Plan, keep: boolean, out: string, results: Results, host: Host): Invocation {
  const run = newRun(keep);
  host.onRun?.(run);
  if (keep) Session.reserve(run);
  const note = (text: string) => void results.suite.notes.push(text);
  const invocation = new Invocation(
    run,
    { dir: suite.dir, out, sha: results.sha, redactor: host.redactor, note },
    host.signal,
  );
  for (const { steps, variants } of [{ steps: suite.setup, variants: [{ matrix: {} }] }, ...suite.scenarios]) {
    for (const { definition, written } of steps.filter((step) => step.definition.preload)) {
      const loads = variants.map(({ matrix }) =>
        definition.preload?.(written, invocation.context, invocation.signal, matrix),
      );
      invocation.preloads.push(Promise.allSettled(loads));
    }
  }
  return invocation;
}

/** Runs a plan's scenarios into `results`, and removes all that it started. Returns the exit code that they call for. */
export async function execute(plan: Plan, options: RunOptions, results: Results, host: Host): Promise<number> {
  const { progress, redactor } = host;
  const { scenarios, file } = plan.suite;
  const keep = Boolean(options.keep && plan.stack);
  const invocation = begin(plan, keep, options.out, results, host);
  const aggregator = new Aggregator(results.suite.name, invocation.context);
  const outcomes = new Map<Scenario, Outcome[]>();
  const reports = new Map<Scenario, ScenarioReport>();
  const windows = new Map<unknown, Window[]>();
  let kept: Worker | undefined;
  let exitCode = 0;
  const fail = (error: unknown) => {
    results.suite.errors.push(problemOf(error));
    exitCode = Math.max(exitCode, exitCodeOf(error));
  };

  async function conclude(scenario: Scenario): Promise<ScenarioReport> {
    const report = await aggregator.judge(scenario, outcomes.get(scenario) ?? []);
    if (report.status === 'failed' || report.status === 'flaky')
      report.rerun = rerunCommand(file, scenario, plan.stack !== undefined);
    reports.set(scenario, report);
    outcomes.delete(scenario);
    return report;
  }

  if (plan.stack) progress.status('Starting the stack');
  await runPool(plan, scenarios, keep ? 1 : options.workers, invocation, {
    async opened(worker) {
      // An install must not count against a scenario's time.
      await Promise.all(invocation.preloads);
      if (keep) kept = worker;
      windows.set(worker.system.stack, []);
      if (plan.stack) results.suite.images = await (await invocation.docker(plan.stack.model)).images.describe();
    },
    started(scenario) {
      if (outcomes.has(scenario)) return;
      outcomes.set(scenario, []);
      progress.started(scenario.id, scenario.name && redactor.text(scenario.name));
    },
    async finished(scenario, outcome, { system }) {
      exitCode = Math.max(exitCode, outcome.exitCode);
      windows.get(system.stack)?.push(outcome.window);
      const made = outcomes.get(scenario)?.push({ ...outcome, lastResult: undefined });
      if (made === scenario.variants.length * (scenario.repeat ?? 1))
        progress.finished(redactScenario(await conclude(scenario), redactor));
    },
  }).catch(fail);

  for (const scenario of scenarios) results.scenarios.push(reports.get(scenario) ?? (await conclude(scenario)));
  await aggregator.finish().catch(fail);

  const session =
    kept && !host.signal.aborted
      ? Session.keep(kept, plan, invocation.context, { ...results, scenarios: [] })
      : undefined;
  if (session) results.suite.notes.push(describeSession(session));
  const leave = session ? saveLogs : windDown;
  const troubles = await invocation.close({
    keep: session !== undefined,
    last: async (signal) => {
      await Promise.all(
        invocation.stacks.map((stack) => leave(stack, windows.get(stack) ?? [], options.out, redactor, signal)),
      );
    },
  });
  results.suite.notes.push(...troubles);
  return exitCode;
}

function rerunCommand(file: string, { id }: Scenario, hasStack: boolean): string {
  const suite = file === findSuite() ? [] : [relative(process.cwd(), file)];
  return commandLine(['acceptance', 'run', ...suite, '--only', id, ...(hasStack ? ['--keep'] : [])]);
}
