import type { Agent, Dispatcher } from 'undici';
import { stopwatch } from '../support/duration.ts';
import { Capture } from '../support/streams.ts';

export interface Request {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string;
  signal: AbortSignal;
}

export interface Reply {
  status: number;
  headers: Record<string, string | string[]>;
  text: string;
  ms: number;
}

let agent: Promise<Agent> | undefined;

/**
 * One request on a connection of its own, so that none is sent to a service that has since restarted. It follows no
 * redirect and uses no proxy variable: a token goes only where the step sends it.
 */
export async function exchange({ method, url, headers, body, signal }: Request): Promise<Reply> {
  agent ??= import('../support/dispatchers.ts').then(
    ({ Agent }) => new Agent({ pipelining: 0, headersTimeout: 0, bodyTimeout: 0 }),
  );
  const dispatcher = await agent;
  const { origin, pathname, search } = new URL(url);
  const elapsed = stopwatch();
  const reply = await dispatcher.request({
    origin,
    path: pathname + search,
    method: method as Dispatcher.HttpMethod,
    headers,
    body,
    signal,
  });
  const capture = new Capture();
  for await (const chunk of reply.body) {
    capture.add(chunk);
    if (capture.overflowed) break;
  }
  const present = Object.entries(reply.headers).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value]],
  );
  return {
    status: reply.statusCode,
    headers: Object.fromEntries(present),
    text: capture.text('The reply'),
    ms: elapsed(),
  };
}
