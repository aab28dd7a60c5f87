import type { Agent, AgentOptions, IncomingMessage, RequestOptions } from 'node:http';
import type { Readable } from 'node:stream';

export interface Outgoing extends Pick<RequestOptions, 'method' | 'path' | 'signal'> {
  headers?: Record<string, string>;
  body?: string | Readable;
  /** How many milliseconds the other side may stay silent. Default: as long as the signal allows. */
  silence?: number;
}

/**
 * Requests to one origin, with no proxy variable and no redirect. It is Node's own client, whose parser is native:
 * undici compiles one, which adds 0.15 s to every command.
 */
export class HttpClient {
  readonly #origin: string;
  readonly #library: Pick<typeof import('node:http'), 'Agent' | 'request'>;
  readonly #agent: Agent;

  constructor(origin: string, options: AgentOptions = {}) {
    this.#origin = origin;
    // An import would read every export, and the one for WebSockets loads a whole other client.
    this.#library = origin.startsWith('https:')
      ? process.getBuiltinModule('node:https')
      : process.getBuiltinModule('node:http');
    this.#agent = new this.#library.Agent(options);
  }

  /** Resolves when the reply's head has come. */
  send({ method, path, headers, body, silence = 0, signal }: Outgoing): Promise<IncomingMessage> {
    const bytes = typeof body === 'string' ? Buffer.from(body) : undefined;
    // Without a length, Node sends the body of a GET or a DELETE unannounced. Once it knows the length, it garbles a
    // `Content-Disposition`, so the length comes last.
    const length = bytes && !headers?.['transfer-encoding'] && { 'content-length': bytes.length };
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const options = { method, path, headers: { ...headers, ...length }, agent: this.#agent, timeout: silence };
      const request = this.#library.request(this.#origin, options);
      let reply: IncomingMessage | undefined;
      // A server that refuses an upload may reset the connection after its reply.
      const isOver = ({ complete, statusCode = 0 }: IncomingMessage) => complete || statusCode >= 400;
      // Unless the reply itself is given the error, one of no stated length just ends, and passes for whole.
      const cut = (error: Error) => (reply ?? request).destroy(error);
      const abort = () => cut(signal?.reason);
      signal?.addEventListener('abort', abort);
      request
        .on('close', () => signal?.removeEventListener('abort', abort))
        .on('timeout', () => cut(new Error('it stayed silent')))
        .on('error', (error) => (reply ? isOver(reply) || cut(error) : reject(error)))
        .on('response', (head) => {
          reply = head;
          resolve(head);
        })
        .on('upgrade', (head, socket) => {
          socket.destroy();
          resolve(head);
        });
      if (typeof body === 'object') body.on('error', cut).pipe(request.on('close', () => body.destroy()));
      else {
        if (bytes) request.write(bytes);
        request.end();
      }
    });
  }

  close(): void {
    this.#agent.destroy();
  }
}
