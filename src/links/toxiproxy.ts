import { pickedPort } from '../docker/clone.ts';
import type { Container } from '../docker/container.ts';
import { exchange } from '../http/exchange.ts';
import { HOST } from '../stack/ports.ts';
import { messageOf, UnavailableError } from '../support/errors.ts';
import { poll, settleAll, withDeadline } from '../support/poll.ts';

export const TOXIPROXY_IMAGE = 'ghcr.io/shopify/toxiproxy:2.12.0';

export const API_PORT = 8474;

const TIMEOUT = 60_000;

export interface Toxic {
  name: string;
  type: 'noop' | 'latency' | 'reset_peer' | 'timeout' | 'bandwidth';
  /** `upstream` is what the client sends. */
  stream: 'upstream' | 'downstream';
  attributes?: Record<string, number | undefined>;
}

interface Proxy {
  name: string;
  toxics: Toxic[];
}

/** The Toxiproxy of one link. It has a proxy for each port, and whatever is done to it is done to them all. */
export class Toxiproxy {
  readonly #url: string;

  private constructor(port: number) {
    this.#url = `http://${HOST}:${port}`;
  }

  static async at(sidecar: Container): Promise<Toxiproxy> {
    const port = await pickedPort(sidecar, `${API_PORT}/tcp`);
    if (!port) throw new UnavailableError(`The proxy ${sidecar.id} of a link fault is no longer running`);
    return new Toxiproxy(port);
  }

  /** Passes each port on to the same port of `host`, which is looked up anew for each connection. */
  async forward(host: string, ports: readonly number[], outer: AbortSignal): Promise<void> {
    const late = () => new UnavailableError(`The proxy for the link to "${host}" did not start`);
    const answers = (signal: AbortSignal) => this.#call('GET', '/version', signal).catch(() => undefined);
    await withDeadline(TIMEOUT, late, outer, (signal) => poll(() => answers(signal), signal));
    const proxies = ports.map((port) => ({ name: `${port}`, listen: `:${port}`, upstream: `${host}:${port}` }));
    await this.#call('POST', '/populate', outer, proxies);
  }

  /** Once this returns, open connections are affected too. */
  add(toxics: readonly Toxic[], signal: AbortSignal): Promise<void> {
    return this.#each(signal, async (path) => {
      for (const toxic of toxics) await this.#call('POST', `${path}/toxics`, signal, toxic);
    });
  }

  remove(names: readonly string[], signal: AbortSignal): Promise<void> {
    return this.#each(signal, async (path, { toxics }) => {
      for (const { name } of toxics.filter(({ name }) => names.includes(name))) {
        await this.#call('DELETE', `${path}/toxics/${name}`, signal);
      }
    });
  }

  /** A proxy that is not to be open closes its connections and stops listening. */
  openIf(open: (toxics: readonly Toxic[]) => boolean, signal: AbortSignal): Promise<void> {
    return this.#each(signal, (path, { toxics }) => this.#call('PATCH', path, signal, { enabled: open(toxics) }));
  }

  async #each(signal: AbortSignal, work: (path: string, proxy: Proxy) => Promise<unknown>): Promise<void> {
    const proxies: Record<string, Proxy> = JSON.parse(await this.#call('GET', '/proxies', signal));
    await settleAll(Object.values(proxies).map((proxy) => work(`/proxies/${proxy.name}`, proxy)));
  }

  async #call(method: string, path: string, signal: AbortSignal, json?: object): Promise<string> {
    signal.throwIfAborted();
    const request = { method, url: this.#url + path, headers: {}, body: json && JSON.stringify(json) };
    // Not interrupted: the proxy could go on to apply what a heal has already looked for.
    const { status, text } = await exchange({ ...request, signal: AbortSignal.timeout(TIMEOUT) }).catch(
      (error: unknown) => {
        throw new UnavailableError(`The proxy of a link fault does not answer: ${messageOf(error)}`);
      },
    );
    if (status >= 400)
      throw new UnavailableError(`The proxy of a link fault refused ${method} ${path}: ${text.trim()}`);
    return text;
  }
}
