import type { Changes } from '../docker/clone.ts';
import { settleAll } from '../support/poll.ts';
import type { Service } from './service.ts';
import type { Stack } from './stack.ts';

/** Whether a service is meant to be serving now: it is no job, and nothing has stopped it. */
export function isServing({ state }: Service): boolean {
  return !state.down && !state.job;
}

/**
 * Stops services together, then starts each with its changes once those that it depends on are ready. One that has
 * no changes runs with its own settings.
 */
export async function restartTogether(
  stack: Stack,
  services: ReadonlyMap<Service, Changes | undefined>,
  signal: AbortSignal,
): Promise<void> {
  await settleAll([...services.keys()].map((service) => service.stop(signal)));
  const awaits = ({ state }: Service, other: Service): boolean =>
    Object.keys(state.dependsOn).some((name) => name === other.name || awaits(stack.service(name), other));
  for (let left = [...services.keys()]; left.length; ) {
    const free = left.filter((service) => !left.some((other) => awaits(service, other)));
    left = left.filter((service) => !free.includes(service));
    await settleAll(
      free.map(async (service) => {
        await service.start(services.get(service), signal);
        await stack.ready(service, signal);
      }),
    );
  }
}

/** The variables in which an earlier step has made a service differ from its own settings. */
async function changesInForce(service: Service): Promise<Changes | undefined> {
  if (!service.isChanged) return undefined;
  const { engine } = service.container;
  const own = await engine.json<{ Config: { Env: string[] | null } }>(
    'GET',
    `/containers/${service.state.own[0]}/json`,
  );
  const current = Object.entries(await service.environment());
  return { env: Object.fromEntries(current.filter(([name, value]) => !own.Config.Env?.includes(`${name}=${value}`))) };
}

/** Each of the services, to be restarted just as it runs now. */
export async function asTheyAre(services: readonly Service[]): Promise<Map<Service, Changes | undefined>> {
  return new Map(await Promise.all(services.map(async (service) => [service, await changesInForce(service)] as const)));
}
