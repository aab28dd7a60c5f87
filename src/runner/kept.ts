import { Engine } from '../docker/engine.ts';
import { describeFault, KINDS, unfiredMessage } from '../faults/kinds.ts';
import { prepareOut } from '../report/folder.ts';
import type { Report } from '../report/model.ts';
import type { Run } from '../stack/ownership.ts';
import { removeRun, sweep } from '../stack/teardown.ts';
import type { Suite } from '../suite/load.ts';
import { preflight } from '../suite/preflight.ts';
import { exitCodeOf, messageOf, problemOf } from '../support/errors.ts';
import { untilAborted } from '../support/poll.ts';
import { begin } from './execute.ts';
import type { Host } from './host.ts';
import { Invocation } from './invocation.ts';
import { commitOf } from './repository.ts';
import { publish } from './results.ts';
import { newResults } from './run.ts';
import { saveLogs, windDown } from './service-logs.ts';
import { findKept, type Kept, readKept, Session } from './session.ts';
import { openWorker } from './worker.ts';

/** A database that another fault has frozen never answers. */
const ASK_TIMEOUT = 20_000;

/** Starts a suite's stack, runs its `setup` and leaves it running. If that fails, nothing is left but the report. */
export async function up(suite: Suite, name: string | undefined, out: string, host: Host) {
  const { redactor } = host;
  const results = newResults(suite.file, await commitOf(suite.dir));
  // None of the file's scenarios runs, so the report must not pass for the suite's.
  results.suite.name = name ?? `${results.suite.name} (up)`;
  await prepareOut(out);
  const plan = await preflight({ ...suite, scenarios: [] }, redactor, host.signal);
  const invocation = begin(plan, true, out, results, host);
  let session: Session | undefined;
  let exitCode = 0;
  try {
    host.progress.status('Starting the stack');
    const worker = await openWorker(plan, invocation, 1, invocation.signal);
    await Promise.all(invocation.preloads);
    if (plan.stack) results.suite.images = await (await invocation.docker(plan.stack.model)).images.describe();
    session = Session.keep(worker, plan, invocation.context, results);
  } catch (error) {
    results.suite.errors.push(problemOf(error));
    exitCode = exitCodeOf(error);
  }
  const last = async (signal: AbortSignal) =>
    void (await Promise.all(invocation.stacks.map((stack) => windDown(stack, [], out, redactor, signal))));
  results.suite.notes.push(...(await invocation.close(session ? { keep: true } : { last })));
  return { session, exitCode, report: await publish(results, out, redactor) };
}

export function invocationOn(session: Session, engine: Engine, { redactor, signal }: Host): Invocation {
  const { run, out, results } = session;
  const note = (text: string) => void results.suite.notes.push(text);
  return new Invocation(run, { dir: process.cwd(), out, sha: results.sha, redactor, note }, signal, engine);
}

/** What is wrong with the write faults that are in effect, if the stack's life ended now. */
async function idleFaults({ worker: { faults, system } }: Session, outer: AbortSignal): Promise<string[]> {
  const signal = AbortSignal.any([outer, AbortSignal.timeout(ASK_TIMEOUT)]);
  const messages: string[] = [];
  for (const fault of faults.faults.filter(({ healed }) => !healed)) {
    const asking = KINDS[fault.kind].whyUnfired?.(fault, system, signal);
    try {
      const unfired = asking && (await untilAborted(asking, signal));
      if (unfired) messages.push(unfiredMessage({ ...fault, unfired }));
    } catch (error) {
      messages.push(`Whether ${describeFault(fault)} fired cannot be told until it is healed: ${messageOf(error)}`);
    }
  }
  return messages;
}

/** Writes a kept stack's logs and report as they stand, and changes nothing in it. */
export async function refreshKept(run: Run, { signal, redactor }: Host): Promise<void> {
  const engine = await Engine.connect(signal);
  const session = await Session.resume(readKept(run), engine, redactor);
  if (session) {
    const { results, stack, out, worker } = session;
    results.suite.errors.push(...(await idleFaults(session, signal)).map((message) => ({ message })));
    await saveLogs(stack, [], out, redactor, signal).catch(() => {});
    await publish(results, out, redactor);
    await worker.system.databases.disconnect();
  }
  engine.close();
}

export interface Removed {
  project: string;
  troubles: string[];
  /** A message for each write fault that was still in effect and had never fired. */
  unfired: string[];
  /** Of a stack that had come up. */
  final?: { report: Report; out: string };
}

/** Heals a kept stack's faults, saves its logs and its report, and removes it. */
export async function removeKept(kept: Kept, host: Host): Promise<Removed> {
  const engine = await Engine.connect();
  const session = await Session.resume(kept, engine, host.redactor);
  if (!session) {
    await removeRun(engine, kept.run).finally(() => engine.close());
    return { project: kept.run.id, troubles: [], unfired: [] };
  }
  const { worker, results, out, stack } = session;
  const open = worker.faults.faults.filter(({ healed }) => !healed);
  const troubles = await invocationOn(session, engine, host).close({
    async last(signal) {
      await worker.faults
        .release(signal)
        .catch((error: unknown) => results.suite.notes.push(`Not every fault could be healed: ${messageOf(error)}`));
      await worker.system.databases.disconnect();
      await windDown(stack, [], out, host.redactor, signal);
    },
  });
  // One that could not be healed was not asked, and so is not known to have fired.
  const unfired = open
    .filter(({ kind, healed, unfired }) => KINDS[kind].whyUnfired && (unfired || !healed))
    .map((fault) => unfiredMessage({ ...fault, unfired: fault.unfired ?? 'it could not be asked' }));
  results.suite.errors.push(...unfired.map((message) => ({ message })));
  results.suite.notes.push(...troubles);
  const untouched = results.scenarios.length + results.suite.errors.length === 0;
  return {
    project: kept.run.id,
    troubles,
    unfired,
    final: untouched ? undefined : { report: await publish(results, out, host.redactor), out },
  };
}

/** Removes the named kept stack, or this folder's, and whatever killed runs have left. */
export async function down(project: string | undefined, host: Host): Promise<Removed[]> {
  const engine = await Engine.connect();
  const [kept, swept] = await Promise.all([findKept(engine, project), sweep(engine)]);
  engine.close();
  const removed = await Promise.all(kept.map((one) => removeKept(one, host)));
  return [...removed, ...swept.map(({ id }) => ({ project: id, troubles: [], unfired: [] }))];
}
