import { Readable } from 'node:stream';
import type { Dispatcher, Pool } from 'undici';
import { codeOf, messageOf, UnavailableError } from '../support/errors.ts';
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

/** A connection to the Docker Engine API, in the version that the engine itself speaks. */
export class Engine {
  readonly #pool: Pool;
  readonly #host: string;
  #prefix = '';

  private constructor(host: string, pool: Pool) {
    this.#host = host;
    this.#pool = pool;
  }

  static async connect(signal?: AbortSignal): Promise<Engine> {
    const [{ host, origin, connect }, { Pool }] = await Promise.all([
      findEndpoint(),
      import('../support/dispatchers.ts'),
    ]);
    const engine = new Engine(host, new Pool(origin, { connect }));
    const { headers, body } = await engine.#send('GET', '/_ping', { signal }, 15_000);
    await body.dump();
    engine.#prefix = `/v${headers['api-version']}`;
    return engine;
  }

  async json<T = undefined>(method: Method, path: string, call: Call = {}): Promise<T> {
    const { body } = await this.#send(method, path, call);
    const text = await body.text().catch((error: unknown) => this.#lost(error, call.signal));
    return text ? JSON.parse(text) : (undefined as T);
  }

  async *stream(method: Method, path: string, call: Call = {}): AsyncGenerator<Buffer> {
    const { body } = await this.#send(method, path, call);
    try {
      yield* body;
    } catch (error) {
      this.#lost(error, call.signal);
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  async #send(method: Method, path: string, call: Call, limit = REPLY_TIMEOUT): Promise<Dispatcher.ResponseData> {
    const { query = {}, body, signal, patient } = call;
    const search = new URLSearchParams();
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) search.set(name, typeof value === 'object' ? JSON.stringify(value) : String(value));
    }
    const reply = await this.#pool
      .request({
        method,
        path: `${this.#prefix}${path}?${search}`,
        headers: body && { 'content-type': body instanceof Readable ? 'application/x-tar' : 'application/json' },
        body: body instanceof Readable ? body : body && JSON.stringify(body),
        headersTimeout: patient ? 0 : limit,
        bodyTimeout: patient ? 0 : limit,
        // Otherwise requests queue behind a long wait on the same connection.
        blocking: true,
        signal,
      })
      .catch((error: unknown) => this.#lost(error, signal));
    if (reply.statusCode < 400) return reply;
    const text = await reply.body.text();
    throw new EngineError(reply.statusCode, text.startsWith('{') ? JSON.parse(text).message : text.trim());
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
