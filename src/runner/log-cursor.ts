import type { Step } from '../suite/step.ts';
import { now } from '../support/duration.ts';
import type { System } from '../system/system.ts';

/**
 * The time at which the step `id` starts, or without one the scenario. The engine stamps a line when it gets to it,
 * so the logs that `steps` will read from here on must first have caught up: else an earlier line would count as later.
 */
export async function logCursor(
  steps: readonly Step[],
  { stack }: System,
  signal: AbortSignal,
  id?: string,
): Promise<number> {
  const read = steps.flatMap(({ definition, written }) => definition.readsLog?.(written) ?? []);
  const names = read.filter(({ since }) => since === id).map(({ service }) => service);
  const services = stack?.services ?? [];
  // A look-up may stand for any service.
  const unknown = names.some((name) => !services.some((service) => service.name === name));
  // An engine that fails here fails the step that reads the log.
  await Promise.allSettled(
    services.filter(({ name }) => unknown || names.includes(name)).map((service) => service.flushLog(signal)),
  );
  return now();
}
