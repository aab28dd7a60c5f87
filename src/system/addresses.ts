import { HOST } from '../stack/ports.ts';
import type { System } from './system.ts';

export interface Address {
  url: string;
  host: string;
  port: number;
}

export function addressOf(port: number): Address {
  return { url: `http://${HOST}:${port}`, host: HOST, port };
}

/** The look-ups `services` and `database`. */
export function addressesOf({ stack, databases }: System) {
  const reachable = stack?.services.filter(({ state }) => state.mainPort) ?? [];
  return {
    services: Object.fromEntries(reachable.map(({ name, port }) => [name, addressOf(port)])),
    database: { url: databases.url },
  };
}
