import { stopwatch } from '../support/duration.ts';
import { HttpClient } from '../support/http-client.ts';
import { Capture } from '../support/streams.ts';
import { mapValues } from '../support/values.ts';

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

/**
 * One request on a connection of its own, so that none is sent to a service that has since restarted. It follows no
 * redirect and uses no proxy variable: a token goes only where the step sends it.
 */
export async function exchange({ method, url, headers, body, signal }: Request): Promise<Reply> {
  const { origin, pathname, search } = new URL(url);
  const elapsed = stopwatch();
  const reply = await new HttpClient(origin).send({ method, path: pathname + search, headers, body, signal });
  const capture = new Capture();
  for await (const chunk of reply) {
    capture.add(chunk);
    if (capture.overflowed) break;
  }
  return {
    status: reply.statusCode ?? 0,
    headers: mapValues({ ...reply.headersDistinct }, (values = []) => (values.length > 1 ? values : values.join())),
    text: capture.text('The reply'),
    ms: elapsed(),
  };
}
