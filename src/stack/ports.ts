import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export const HOST = '127.0.0.1';

interface Hold {
  port: number;
  /** Nothing else can bind the port while it is held. */
  exclusive: boolean;
  close(): Promise<unknown>;
}

/**
 * Holds a TCP port by an idle connection to it, with nothing listening. The system lends such a port to nobody, yet a
 * container can listen on it, and while that container is down connections are refused.
 */
async function holdTcp(): Promise<Hold> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const client = connect(port, HOST);
  const [[accepted]] = await Promise.all([once(server, 'connection'), once(client, 'connect')]);
  server.close();
  const ends: Socket[] = [accepted, client];
  for (const end of ends) end.unref().on('error', () => {});
  // A reset leaves no closing connection on the port.
  return { port, exclusive: false, close: async () => ends.map((end) => end.destroyed || end.resetAndDestroy()) };
}

async function holdUdp(): Promise<Hold> {
  const socket = createSocket('udp4').bind(0, HOST).unref();
  await once(socket, 'listening');
  return { port: socket.address().port, exclusive: true, close: () => once(socket.close(), 'close') };
}

/** Ports that the system picked, kept from everybody else. */
export class PortReservations {
  readonly #held = new Map<number, Hold>();

  async reserve(protocol: string): Promise<number> {
    const hold = await (protocol === 'udp' ? holdUdp() : holdTcp());
    // TCP and UDP count apart, and a number that both have picked is no use as a key.
    if (this.#held.has(hold.port)) return this.reserve(protocol).finally(hold.close);
    this.#held.set(hold.port, hold);
    return hold.port;
  }

  /** Lets a container bind these ports. */
  makeWay(ports: readonly number[]): Promise<void> {
    return this.release(ports.filter((port) => this.#held.get(port)?.exclusive));
  }

  async release(ports: Iterable<number> = this.#held.keys()): Promise<void> {
    for (const port of [...ports]) {
      const hold = this.#held.get(port);
      this.#held.delete(port);
      await hold?.close();
    }
  }
}
