import { cloneContainer, pickedPort } from '../../docker/clone.ts';
import { isUnfit, Service } from '../../stack/service.ts';
import { settleAll } from '../../support/poll.ts';
import type { Loan } from './loan.ts';

type Env = Record<string, string> | undefined;

/**
 * The subject in a new container, with `env` on top of its present variables. A `stand-in` has its ports, and a
 * `replica` has one of its own. It is removed on return at the latest.
 */
export async function copyOf(loan: Loan, env: Env, role: 'stand-in' | 'replica' = 'stand-in'): Promise<Service> {
  const { subject, stack } = loan;
  const publish = role === 'replica' ? subject.state.mainPort : undefined;
  const container = await cloneContainer(subject.container, role, { env, publish });
  loan.defer(() => container.remove());
  const state = { ...structuredClone(subject.state), own: [container.id], active: [container.id], retired: {} };
  return new Service({ ...state, down: true }, stack);
}

/**
 * What a check starts: the stopped subject, or a copy if its variables are to differ. Its container is new, as after a
 * deployment: an entrypoint may keep a file that says that it has migrated.
 */
export async function runnerOf(loan: Loan, env: Env): Promise<Service> {
  if (env) return copyOf(loan, env);
  const { subject, stack } = loan;
  const { state } = subject;
  const earlier = state.active;
  subject.use(await settleAll(subject.containers.map(async (one) => (await cloneContainer(one, 'stand-in')).id)));
  loan.defer(async () => {
    // One that serves is spared another start until the next reset, unless others live in the old one's network.
    if (!isUnfit(state) && !stack.services.some((other) => other.state.networkOf === subject.name)) return;
    await subject.kill().finally(() => subject.use(earlier));
  });
  return subject;
}

/** Starts replicas together, and learns the ports that they were given. */
export async function startReplicas(replicas: readonly Service[], signal: AbortSignal): Promise<void> {
  await settleAll(
    replicas.map(async (replica) => {
      await replica.resume(signal);
      const { mainPort, published } = replica.state;
      if (mainPort) published[mainPort] = (await pickedPort(replica.container, mainPort)) ?? published[mainPort] ?? 0;
    }),
  );
}
