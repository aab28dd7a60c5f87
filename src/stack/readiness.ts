import { formatDuration, now } from '../support/duration.ts';
import { Failure } from '../support/errors.ts';
import { poll, withDeadline } from '../support/poll.ts';
import { healthProbe, httpProbe, type Probe, postgresProbe, replyProbe } from './probes.ts';
import type { Service } from './service.ts';

interface Wait {
  signal: AbortSignal;
  timeout: number;
  /** Also require its health check where a better probe makes that needless: a dependent asks for it by name. */
  healthy?: boolean;
}

/** The failure of a service that exited while it was needed, with the end of its log. */
export async function exitFailure(service: Service, code: number): Promise<Failure> {
  const killed = (await service.container.inspect()).State.OOMKilled ? ', out of memory' : '';
  const what = service.state.job ? `The job "${service.name}" failed` : `Service "${service.name}" exited`;
  return new Failure(`${what} with code ${code}${killed}`, { evidence: await service.logTail() });
}

/** Waits until a service can be used, or a job has succeeded. An exit ends the wait at once. */
export async function waitUntilReady(service: Service, { signal, timeout, healthy }: Wait): Promise<void> {
  const { job, readyPath, mustReply, postgres } = service.state;
  let reason = job ? 'it is still running' : 'it has not answered';
  const late = new Failure('late');
  const pass = (probe: Probe, inner: AbortSignal, minGap: number) =>
    poll(
      async () => {
        const answer = await probe(inner);
        reason = answer ?? reason;
        return answer === undefined;
      },
      inner,
      { minGap },
    );

  async function probeAll(inner: AbortSignal): Promise<undefined> {
    if (postgres) await pass(postgresProbe(service.name, service.port, postgres), inner, 10);
    else if (readyPath) await pass(httpProbe(service.url, readyPath), inner, 10);
    else if (mustReply) await pass(replyProbe(service.port), inner, 10);
    const answered = postgres ?? readyPath;
    for (const container of service.containers.slice(answered && !healthy ? 1 : 0)) {
      const probe = await healthProbe(container, Boolean(answered ?? mustReply));
      if (probe) await pass(probe, inner, 100);
    }
  }

  try {
    const code = await withDeadline(
      timeout,
      () => late,
      signal,
      (inner) => (job ? service.exited(inner) : Promise.race([service.exited(inner), probeAll(inner)])),
    );
    // A service that nothing waits on may be a job in all but name.
    const needed = postgres ?? readyPath ?? mustReply;
    if (code !== undefined && (code !== 0 || (needed && !job))) throw await exitFailure(service, code);
    service.state.bootMs ??= Math.round(now() - service.state.startedAt);
    if (code === undefined) service.note('ready', 'ready');
  } catch (error) {
    if (error !== late && !(signal.aborted && error instanceof Failure)) throw error;
    const waited = error === late ? `after ${formatDuration(timeout)}` : 'when the time was up';
    throw new Failure(`Service "${service.name}" was not ready ${waited}: ${reason}`, {
      hint: error === late ? 'If it only needs longer, raise `stack.timeout`.' : undefined,
      evidence: await service.logTail(),
    });
  }
}
