import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

export const HOST = '127.0.0.1';

/** Ports that the system picked, each held until its container is about to take it. */
export class PortReservations {
  readonly #held = new Map<number, { close(done: () => void): unknown }>();

  async reserve(protocol: string): Promise<number> {
    const socket =
      protocol === 'udp'
        ? createSocket('udp4').bind(0, HOST)
        : createServer((connection) => connection.destroy()).listen(0, HOST);
    await once(socket.unref(), 'listening');
    const { port } = socket.address() as AddressInfo;
    // TCP and UDP count apart, and a number that both have picked is no use as a key.
    if (this.#held.has(port)) return this.reserve(protocol).finally(() => socket.close());
    this.#held.set(port, socket);
    return port;
  }

  async release(ports: Iterable<number> = this.#held.keys()): Promise<void> {
    for (const port of [...ports]) {
      const socket = this.#held.get(port);
      this.#held.delete(port);
      if (socket) await new Promise<void>((done) => socket.close(done));
    }
  }
}
