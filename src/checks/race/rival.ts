import { isDeepStrictEqual } from 'node:util';
import type { RequestInput } from '../../http/request.ts';
import { inRequest } from '../../support/embed.ts';
import { type Embed, joined } from '../../support/lookups.ts';
import { toText } from '../../support/values.ts';

/**
 * The request that `against` describes. It goes to the same service as the same caller unless it says otherwise, and
 * has the same body only if it has no request line of its own.
 */
export function rivalOf(request: RequestInput, against: string | Partial<RequestInput> | undefined): RequestInput {
  const given = typeof against === 'string' ? { request: against } : (against ?? {});
  const { json, form, body, headers, ...rest } = request;
  const hasOwn = (['request', 'json', 'form', 'body'] as const).some((key) => given[key] !== undefined);
  const inherited = Object.entries(headers ?? {}).filter(
    ([name]) => given.auth === undefined || name.toLowerCase() !== 'authorization',
  );
  const rival = {
    ...rest,
    ...(hasOwn ? {} : { json, form, body }),
    headers: headers && Object.fromEntries(inherited),
    ...given,
  };
  const present = (input: RequestInput) =>
    Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined));
  return isDeepStrictEqual(present(rival), present(request)) ? request : rival;
}

/** Of the texts in `against`, only a request line needs its looked-up values encoded. */
export const inRival: Embed = (parts) =>
  typeof parts[0] === 'string' && /^\s*[A-Z]+\s+\//.test(parts[0]) ? inRequest(parts) : joined(parts, toText);
