import { createHash } from 'node:crypto';
import { isMap, toJson } from '../support/values.ts';

/** JSON with sorted keys and no spaces, as in RFC 8785. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  if (!isMap(value)) return toJson(value);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return `{${keys
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`)
    .join(',')}}`;
}

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

/** Stored reports hold this, so the recipe never changes. */
export function digestOf(inputs: unknown): string {
  return sha256(canonicalJson(inputs));
}
