import type { Changes } from '../../docker/clone.ts';
import { asTheyAre, isServing, restartTogether } from '../../stack/restart.ts';
import type { Service } from '../../stack/service.ts';
import type { Stack } from '../../stack/stack.ts';

/** Restarts some services, each time from the settings that they run with now. */
export type Restart = (signal: AbortSignal, changesOf?: (service: Service) => Changes) => Promise<void>;

export async function restarterOf(stack: Stack, services: readonly Service[]): Promise<Restart> {
  const before = await asTheyAre(services);
  const addresses = await Promise.all(services.map(addressesOf));
  return async (signal, changesOf) => {
    const changed = [...before].map(([service, base]): [Service, Changes | undefined] => {
      const changes = changesOf?.(service);
      return [service, changes ? { ...changes, env: { ...base?.env, ...changes.env } } : base];
    });
    await restartTogether(stack, new Map(changed), signal);

    // A gateway may look a name up only once. It is restarted only if the name now means another address.
    const now = await Promise.all(services.map(addressesOf));
    const moved = services.filter((_, index) => now[index] !== addresses[index]);
    const misled = stack.usersOf(moved).filter((user) => isServing(user) && !services.includes(user));
    addresses.splice(0, now.length, ...now);
    await restartTogether(stack, await asTheyAre(misled), signal);
  };
}

async function addressesOf({ containers }: Service): Promise<string> {
  const infos = await Promise.all(containers.map((container) => container.inspect()));
  const endpoints = infos.flatMap(({ NetworkSettings }) => Object.values(NetworkSettings.Networks));
  return endpoints
    .map(({ IPAddress }) => IPAddress)
    .sort()
    .join();
}
