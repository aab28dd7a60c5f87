import * as z from 'zod';
import { codeOf, Failure, InputError, KnownError, messageOf } from '../support/errors.ts';
import type { Evidence } from '../support/evidence.ts';
import { anyMap, name, textMap } from '../support/fields.ts';
import type { Redactor } from '../support/redactor.ts';
import { mapValues, parseJson, plural, toJson } from '../support/values.ts';
import { type Needs, type System, serviceOf } from '../system/system.ts';
import { exchange, type Reply } from './exchange.ts';

const REQUEST_LINE = /^\s*(?:([A-Za-z-]+)\s+)?((?:\/|https?:\/\/)[^\r\n]*?)\s*$/;
const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS', 'TRACE', 'QUERY', 'PROPFIND', 'PURGE'];

export function parseRequestLine(line: string): { method: string; target: string } | undefined {
  const [, written = 'GET', target] = REQUEST_LINE.exec(line) ?? [];
  const method = written.toUpperCase();
  return target && METHODS.includes(method) && (target.startsWith('/') || URL.canParse(target))
    ? { method, target }
    : undefined;
}

export const requestLine = z
  .string()
  .refine(parseRequestLine, 'is not a request\nWrite a method and a path, such as "GET /health", or a whole URL.');

/** The inputs of every step that sends a request. */
export const requestFields = {
  request: requestLine.describe('`METHOD /path`, or a whole URL. The method defaults to GET.'),
  service: name.optional().describe('The service that a path is sent to. Default: the app.'),
  auth: z
    .union([z.boolean(), z.string(), anyMap])
    .optional()
    .describe('`false` sends no token, a map overrides claims, and text is the bearer token itself.'),
  headers: textMap.optional().describe('Request headers.'),
  json: z.unknown().optional().describe('A body, sent as JSON.'),
  form: textMap.optional().describe('A body, sent as a URL-encoded form.'),
  body: z.string().optional().describe('A body, sent as it is.'),
};
export type RequestInput = z.output<z.ZodObject<typeof requestFields>>;

/** A schema refinement. */
export function oneBodyOnly(input: Partial<RequestInput>, context: z.RefinementCtx): void {
  const [first, second] = (['json', 'form', 'body'] as const).filter((key) => input[key] !== undefined);
  if (second) context.addIssue({ code: 'custom', path: [second], message: `cannot be sent together with "${first}"` });
}

export function requestNeeds({ request, service, auth }: Partial<Record<keyof RequestInput, unknown>>): Needs {
  const isPath = /^\s*(\S+\s+)?\//.test(String(request));
  return { stack: isPath, app: isPath && !service, jwt: auth === true || typeof auth === 'object' };
}

export interface Response extends Reply {
  json: unknown;
}

/** The bearer token for a request. Unless `auth` asks for one, only the stack's own services get it. */
export async function tokenFor(given: RequestInput['auth'], url: string, system: System): Promise<string | undefined> {
  const auth = given ?? (system.stack?.serviceAt(url) !== undefined && system.tokens.settings !== undefined);
  if (auth === false) return undefined;
  const token =
    typeof auth === 'string'
      ? auth.replace(/^Bearer /, '')
      : await system.tokens.mint({ claims: auth === true ? {} : auth });
  system.redactor.add(token);
  return token;
}

/** Sends a request as the `http` step does. Getting no reply is a `Failure` that says why. */
export async function send(input: RequestInput, system: System, signal: AbortSignal): Promise<Response> {
  const { method = 'GET', target = '/' } = parseRequestLine(input.request) ?? {};
  const url = target.startsWith('/') ? serviceOf(system, input.service).url + target : target;
  const service = system.stack?.serviceAt(url);
  const given = Object.entries(input.headers ?? {}).map(([header, value]) => [header.toLowerCase(), value]);
  const { type, body } = bodyOf(input);
  const all: Record<string, string> = {
    accept: '*/*',
    ...(type && { 'content-type': type }),
    ...Object.fromEntries(given),
  };
  const bytes = Buffer.byteLength(body ?? '');
  const { 'content-length': stated = bytes, ...headers } = all;
  if (Number(stated) !== bytes) {
    throw new InputError(
      `The request cannot be sent: its content-length is ${stated}, and its body has ${plural(bytes, 'byte')}`,
      {
        hint: 'Leave that header out.',
      },
    );
  }

  const token = headers.authorization === undefined ? await tokenFor(input.auth, url, system) : undefined;
  if (token !== undefined) headers.authorization = `Bearer ${token}`;

  try {
    // Header values are bytes, and people mean UTF-8.
    const reply = await exchange({
      method,
      url,
      headers: mapValues(headers, (value) => Buffer.from(value).toString('latin1')),
      body,
      signal,
    });
    if (service) service.state.silent = false;
    const json = parseJson(reply.text);
    system.redactor.learn([reply.headers, Array.isArray(json) ? json.slice(0, 20) : json]);
    return { ...reply, json };
  } catch (error) {
    // The service may still be working on it, and would write into the next scenario.
    if (service && signal.aborted) service.state.tainted = true;
    signal.throwIfAborted();
    if (error instanceof KnownError) throw error;
    if (/^ERR_(INVALID|UNESCAPED)_/.test(codeOf(error) ?? ''))
      throw new InputError(`The request cannot be sent: ${messageOf(error)}`);
    if (service) service.state.silent = true;
    await system.stack?.noticeExits();
    throw new Failure(
      `${method} ${target} got no reply: ${service?.state.down ? `service "${service.name}" is not running` : messageOf(error)}`,
    );
  }
}

function bodyOf({ json, form, body }: RequestInput): { type?: string; body?: string } {
  if (json !== undefined) return { type: 'application/json', body: toJson(json) };
  if (form) return { type: 'application/x-www-form-urlencoded', body: String(new URLSearchParams(form)) };
  return { body };
}

export function replyEvidence({ status, text }: Pick<Reply, 'status' | 'text'>, redactor: Redactor): Evidence[] {
  const lines = redactor.clip(text, 2000).split(/\r?\n/).slice(0, 20);
  return text.trim() ? [{ kind: 'text', title: `reply ${status}`, lines }] : [];
}
