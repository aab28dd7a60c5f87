import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A proxy that forwards nothing. Bruno is told to use it for every host but the allowed ones. */
export interface Fence {
  port: number;
  /** The allowed hosts, as `NO_PROXY` lists them. */
  bypass: string;
  /** The `host:port` of each request that was stopped. */
  stopped: Set<string>;
}

export function hostOf(url: string): string {
  if (!URL.canParse(url)) return url;
  const { hostname, port, protocol } = new URL(url);
  return `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`;
}

export async function withFence<T>(allowed: readonly string[], work: (fence: Fence) => Promise<T>): Promise<T> {
  const stopped = new Set<string>();
  const stop = ({ method, url = '', socket }: IncomingMessage) => {
    stopped.add(method === 'CONNECT' ? url : hostOf(url));
    socket.destroy();
  };
  const server = createServer(stop).on('connect', stop).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    return await work({ port: (server.address() as AddressInfo).port, bypass: allowed.join(','), stopped });
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

/** For the HTTP clients in a collection's scripts, which do not read the collection's settings. */
export function fenceEnv({ port, bypass }: Fence): Record<string, string> {
  const url = `http://127.0.0.1:${port}`;
  const settings = Object.entries({ http_proxy: url, https_proxy: url, all_proxy: url, no_proxy: bypass });
  return Object.fromEntries(settings.flatMap(([name, value]) => [name, name.toUpperCase()].map((key) => [key, value])));
}
