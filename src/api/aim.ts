import * as z from 'zod';
import type { LogWindow } from '../docker/logs.ts';
import { requestFields, tokenFor } from '../http/request.ts';
import type { Service } from '../stack/service.ts';
import type { StepContext } from '../steps/context.ts';
import type { Evidence } from '../support/evidence.ts';
import { name } from '../support/fields.ts';
import { type Needs, serviceOf } from '../system/system.ts';
import { logExcerpt } from './excerpt.ts';
import { cleanPrefix, isUrl, type LogEnd, type Target } from './target.ts';

const LOG_LINES_READ = 2000;

/** The inputs that point a tool at an API. */
export const targetFields = {
  service: name.optional().describe('The service to test. Default: the app.'),
  url: z
    .string()
    .refine((text) => isUrl(text) && URL.canParse(text), 'is not a URL that starts with http:// or https://')
    .optional()
    .describe('The API to test, when it is not a service of the stack.'),
  prefix: z.string().optional().describe('The path that the API is mounted at, such as `/v1`.'),
  auth: requestFields.auth,
};
type TargetInput = z.output<z.ZodObject<typeof targetFields>>;

/** A schema refinement. */
export function oneTargetOnly({ service, url }: TargetInput, context: z.RefinementCtx): void {
  if (service && url)
    context.addIssue({ code: 'custom', path: ['url'], message: 'cannot be given together with "service"' });
}

export function targetNeeds({ service, url, auth }: Partial<Record<keyof TargetInput, unknown>>): Needs {
  return { stack: !url, app: !url && !service, jwt: auth === true || typeof auth === 'object' };
}

export function originOf({ url, service }: TargetInput, { system }: StepContext): string {
  return url?.replace(/\/+$/, '') ?? serviceOf(system, service).url;
}

/** Runs a tool against the API that the inputs name. It gets the suite's token only inside the stack, or when asked to. */
export async function aim<T>(
  input: TargetInput,
  context: StepContext,
  work: (target: Target) => Promise<T>,
): Promise<T> {
  const { system, signal, run } = context;
  const baseUrl = originOf(input, context) + cleanPrefix(input.prefix);
  const service = system.stack?.serviceAt(baseUrl);
  const token = await tokenFor(input.auth, baseUrl, system);

  let flushed: Promise<void> | undefined;
  const logs = async (since: number, until: number, end: LogEnd) => {
    if (!service) return [];
    flushed ??= service.flushLog(signal);
    await flushed;
    return logBetween(service, { since, until, signal }, end);
  };
  try {
    return await work({ baseUrl, token, logs, temp: run.tempFolder('api'), signal });
  } finally {
    // The service may still be working on a request, and would write into the next scenario.
    if (service && signal.aborted) service.state.tainted = true;
  }
}

async function logBetween(service: Service, window: LogWindow, end: LogEnd): Promise<Evidence[]> {
  let lines: string[] = [];
  for await (const batch of service.log(window)) {
    lines = lines.concat(batch.map(({ text }) => text));
    if (end === 'last') lines = lines.slice(-LOG_LINES_READ);
    else if (lines.length >= LOG_LINES_READ) break;
  }
  const shown = logExcerpt(lines, end);
  return shown.length > 0 ? [{ kind: 'log', title: service.name, lines: shown }] : [];
}
