import { KEPT } from '../../stack/ownership.ts';
import { exitFailure } from '../../stack/readiness.ts';
import { asTheyAre, restartTogether } from '../../stack/restart.ts';
import type { Service } from '../../stack/service.ts';
import type { Stack } from '../../stack/stack.ts';
import { Failure } from '../../support/errors.ts';
import type { Finding } from './codes.ts';

const LINES_READ = 1000;
const LINES_SHOWN = 20;

/** Those of the services that have exited although nothing stopped them. */
export async function exitedAmong(stack: Stack, services: readonly Service[]): Promise<Service[]> {
  await stack.noticeExits();
  return services.filter(({ state }) => state.crashed);
}

export async function exitFinding(service: Service, fault: string, since: number): Promise<Finding> {
  const { message } = await exitFailure(service, (await service.container.inspect()).State.ExitCode);
  const all = (await service.lastLines(since, LINES_READ)).map(({ text }) => text);
  // Stack frames and dumps of objects are indented, and a long one would push out the line that says why.
  const lines = (all.length > LINES_SHOWN ? all.filter((line) => /^[^\s}\]]/.test(line)) : all).slice(-LINES_SHOWN);
  return {
    code: 'RECOVERY_SERVICE_EXITED',
    message: `${message} after ${fault}`,
    evidence: lines.length ? [{ kind: 'log', title: service.name, lines }] : [],
  };
}

/** What is broken must not fail what comes next. A suite has its reset for that, and a kept stack has none. */
export async function replaceBroken(stack: Stack, services: readonly Service[], signal: AbortSignal): Promise<void> {
  for (const { state } of services) state.tainted = true;
  if (stack.state.run.owner !== KEPT) return;
  await restartTogether(stack, await asTheyAre(services), signal).catch((error: unknown) => {
    // One that no longer starts is no reason to lose the findings.
    if (!(error instanceof Failure)) throw error;
  });
}
