import { readSchema, type SchemaObject } from '../../database/schema.ts';
import { exitFailure, waitUntilReady } from '../../stack/readiness.ts';
import type { Service } from '../../stack/service.ts';
import { formatDuration } from '../../support/duration.ts';
import { Failure } from '../../support/errors.ts';
import type { Evidence } from '../../support/evidence.ts';
import { withDeadline } from '../../support/poll.ts';
import { Activity } from './activity.ts';
import type { Trial } from './trial.ts';

/** How a start of the migrator ended. */
export interface Started {
  /** Why it did not come up. */
  failure?: { message: string; evidence: Evidence[] };
  /** Whether it connected to the database. */
  touched: boolean;
}

/** Starts the migrator, and waits until it has done all that it does at a start. */
export async function start(trial: Trial, service: Service, signal = trial.signal): Promise<Started> {
  const activity = await Activity.from(trial.database, service, signal);
  return finish(trial, service, activity, signal, () => service.resume(signal));
}

/** The waiting, for a service that `launch` starts or that has been started since `activity` began. */
export async function finish(
  { input, loan, optional }: Trial,
  service: Service,
  activity: Activity,
  signal: AbortSignal,
  launch?: () => Promise<void>,
): Promise<Started> {
  const timeout = input.deadline ?? loan.stack.state.readyTimeout;
  const late = () => new Failure(`Service "${service.name}" was still migrating after ${formatDuration(timeout)}`);
  const comeUp = async () => {
    await launch?.();
    // Until it has come up, it is not fit to be left running.
    service.state.tainted = true;
    await waitUntilReady(service, { signal, timeout });
  };
  try {
    await activity.during(comeUp(), signal);
    const code = await withDeadline(timeout, late, signal, async (inner) => {
      const exit = service.exited(inner);
      return service.state.down ? exit : Promise.race([exit, activity.quiet(input.settle, optional, inner)]);
    });
    if (code !== undefined) {
      const { job, readyPath, mustReply } = service.state;
      if (code !== 0 || (!job && (readyPath || mustReply))) throw await exitFailure(service, code);
      await activity.ended(signal);
    }
    service.state.tainted = false;
    return { touched: activity.touched };
  } catch (error) {
    if (!(error instanceof Failure) || signal.aborted) throw error;
    const evidence = error.details.evidence ?? (await service.logTail());
    return {
      failure: { message: error.message.replace(/^\w/, (first) => first.toLowerCase()), evidence },
      touched: true,
    };
  }
}

/** The schema without what `ignore` names. */
export async function judgedSchema(trial: Trial): Promise<SchemaObject[]> {
  return (await readSchema(trial.database, trial.signal)).filter((object) => !trial.ignored.object(object));
}
