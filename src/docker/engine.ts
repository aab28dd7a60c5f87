import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { text as textOf } from 'node:stream/consumers';
import { codeOf, messageOf, UnavailableError } from '../support/errors.ts';
import { HttpClient } from '../support/http-client.ts';
import { findEndpoint } from './endpoint.ts';

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

interface Call {
  query?: Record<string, string | number | boolean | object | undefined>;
  body?: object;
  signal?: AbortSignal;
  /** The reply may rightly take as long as the signal allows, as when waiting for an exit. */
  patient?: boolean;
}

const REPLY_TIMEOUT = 120_000;

/** The engine answered, and refused. */
export class EngineError extends UnavailableError {
  readonly status: number;

  constructor(status: number, message: string) {
    super(`Docker refused: ${message}`);
    this.status = status;
  }
}

/** For `.catch()`: lets through only the engine's refusals with these statuses. */
export function tolerate(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof EngineError && statuses.includes(error.status))) throw error;
  };
}

/** The same for a refusal with any status. */
export function tolerateAny(error: unknown): undefined {
  if (!(error instanceof EngineError)) throw error;
}

/** A connection to the Docker Engine API, in the version that the engine itself speaks. */
export class Engine {
  readonly #client: HttpClient;
  readonly #host: string;
  #prefix = '';

  private constructor(host: string, client: HttpClient) {
    this.#host = host;
    this.#client = client;
  }

  static async connect(signal?: AbortSignal): Promise<Engine> {
    const { host, origin, connect } = await findEndpoint();
    const engine = new Engine(host, new HttpClient(origin, { ...connect, keepAlive: true }));
    const { headers } = (await engine.#send('GET', '/_ping', { signal }, 15_000)).resume();
    engine.#prefix = `/v${headers['api-version']}`;
    return engine;
  }

  async json<T = undefined>(method: Method, path: string, call: Call = {}): Promise<T> {
    const text = await textOf(this.stream(method, path, call));
    return text ? JSON.parse(text) : (undefined as T);
  }

  async *stream(method: Method, path: string, call: Call = {}): AsyncGenerator<Buffer> {
    const reply = await this.#send(method, path, call);
    try {
      yield* reply;
    } catch (error) {
      this.#lost(error, call.signal);
    }
  }

  close(): void {
    this.#client.close();
  }

  async #send(method: Method, path: string, call: Call, limit = REPLY_TIMEOUT): Promise<IncomingMessage> {
    const { query = {}, body, signal, patient } = call;
    const search = new URLSearchParams();
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) search.set(name, typeof value === 'object' ? JSON.stringify(value) : String(value));
    }
    const reply = await this.#client
      .send({
        method,
        path: `${this.#prefix}${path}?${search}`,
        headers: body && { 'content-type': body instanceof Readable ? 'application/x-tar' : 'application/json' },
        body: body instanceof Readable ? body : body && JSON.stringify(body),
        silence: patient ? 0 : limit,
        signal,
      })
      .catch((error: unknown) => this.#lost(error, signal));
    const { statusCode = 0 } = reply;
    if (statusCode < 400) return reply;
    const text = await textOf(reply);
    throw new EngineError(statusCode, text.startsWith('{') ? JSON.parse(text).message : text.trim());
  }

  #lost(error: unknown, signal: AbortSignal | undefined): never {
    signal?.throwIfAborted();
    if (this.#prefix) {
      throw new UnavailableError(`The Docker engine at ${this.#host} stopped answering (${messageOf(error)})`);
    }
    throw new UnavailableError(`No Docker engine answers at ${this.#host} (${codeOf(error) ?? messageOf(error)})`, {
      hint:
        codeOf(error) === 'EACCES'
          ? 'This user may not use its socket. Add the user to the `docker` group.'
          : 'Start Docker, or point DOCKER_HOST or `docker context use` at an engine that runs.',
    });
  }
}
