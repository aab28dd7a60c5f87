import { Engine } from '../docker/engine.ts';
import { FaultLedger } from '../faults/ledger.ts';
import { prepareOut } from '../report/folder.ts';
import type { Report, ScenarioReport } from '../report/model.ts';
import { newRun } from '../stack/ownership.ts';
import { checkStep } from '../suite/preflight.ts';
import { namesIn } from '../suite/references.ts';
import { parseStep, type Step } from '../suite/step.ts';
import { InputError, UnavailableError } from '../support/errors.ts';
import { plainSource } from '../support/yaml.ts';
import { Aggregator } from './aggregate.ts';
import type { Host } from './host.ts';
import { Invocation } from './invocation.ts';
import { invocationOn } from './kept.ts';
import { commitOf } from './repository.ts';
import { publish, type Results, redactScenario } from './results.ts';
import { newResults } from './run.ts';
import { runScenario } from './scenario.ts';
import { saveLogs } from './service-logs.ts';
import { findKept, Session } from './session.ts';
import { systemOf, type Worker } from './worker.ts';

export interface LoneStep {
  /** The step as it would stand in a suite. */
  raw: Record<string, unknown>;
  covers: string[];
  project: string | undefined;
  /** Absolute. Used only when there is no stack, whose report the step would join. */
  out: string;
}

export interface LoneResult {
  exitCode: number;
  scenario: ScenarioReport;
  result: unknown;
  report: Report;
  out: string;
}

/** What a lone step works on and reports to. */
interface Setting {
  worker: Worker;
  results: Results;
  invocation: Invocation;
  session?: Session;
}

async function onKept(step: Step, project: string | undefined, host: Host): Promise<Setting | undefined> {
  const engine = await Engine.connect(host.signal);
  const [newest] = await findKept(engine, project);
  const session = newest && (await Session.resume(newest, engine, host.redactor));
  if (!session) return void engine.close();
  checkStep(step, session.settings, session.stack.state);
  return { worker: session.worker, results: session.results, invocation: invocationOn(session, engine, host), session };
}

async function withoutStack(step: Step, out: string, { redactor, signal }: Host): Promise<Setting> {
  const settings = { database: {}, jwt: undefined };
  checkStep(step, settings, undefined);
  await prepareOut(out);
  const results = newResults(step.definition.verb, await commitOf(process.cwd()));
  results.suite.name = step.definition.verb;
  const note = (text: string) => void results.suite.notes.push(text);
  const invocation = new Invocation(
    newRun(false),
    { dir: process.cwd(), out, sha: results.sha, redactor, note },
    signal,
  );
  const system = systemOf(undefined, settings, redactor);
  return { worker: { system, faults: new FaultLedger(system), setup: {} }, results, invocation };
}

/** The stack that is up. A step that is given a URL or a command can do without one, and without Docker. */
async function settingOf(step: Step, { project, out }: LoneStep, host: Host): Promise<Setting> {
  const { stack, app, database } = step.definition.needs?.(step.written) ?? {};
  const needsStack = Boolean(project || stack || app || database) || namesIn(step, 'service').length > 0;
  const kept = await onKept(step, project, host).catch((error: unknown) => {
    if (needsStack || !(error instanceof UnavailableError)) throw error;
  });
  if (kept) return kept;
  if (!needsStack) return withoutStack(step, out, host);
  throw new InputError('No stack is up in this folder', { hint: 'Start one with `up`, or name one with `project`.' });
}

/** Runs one step on a kept stack, and adds it to that stack's report as a scenario. Its faults last until `heal`. */
export async function runAlone(lone: LoneStep, host: Host): Promise<LoneResult> {
  const { redactor } = host;
  const step = parseStep(lone.raw, plainSource(undefined), [], new Map());
  const { definition, written, title } = step;
  const { worker, results, invocation, session } = await settingOf(step, lone, host);
  const { context, signal } = invocation;
  const { out } = context;
  context.scope.defer(() => worker.system.databases.disconnect());

  const stem = step.id ?? definition.verb;
  let id = stem;
  for (let use = 2; results.suite.declared.includes(id); use++) id = `${stem}-${use}`;
  const variant = { matrix: {}, values: {} };
  const steps = [{ ...step, id: step.id ?? id }];
  try {
    host.progress.started(id, redactor.text(title));
    await session?.stack.noticeExits();
    await Promise.all([
      definition.preload?.(written, context, signal, {}).catch(() => {}),
      definition.prepare?.(written, worker.system, signal),
    ]);
    const outcome = await runScenario({ id, steps, leavesFaults: true }, variant, 1, worker, context, signal);
    if (session) await saveLogs(session.stack, [outcome.window], out, redactor, signal).catch(() => {});
    // An id that is made from the verb already says it.
    const name = step.id || !title.startsWith(`${stem}:`) ? title : title.slice(stem.length + 1).trim() || undefined;
    const judged = { id, name, covers: lone.covers, place: undefined, variants: [variant] };
    const scenario = await new Aggregator(results.suite.name, context).judge(judged, [outcome]);
    results.scenarios.push(scenario);
    results.suite.declared.push(id);
    const report = await publish(results, out, redactor);
    const { exitCode, lastResult: result } = outcome;
    return { exitCode, scenario: redactScenario(scenario, redactor), result, report, out };
  } finally {
    session?.save();
    await invocation.close({ keep: session !== undefined });
  }
}
