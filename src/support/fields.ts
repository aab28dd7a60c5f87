import * as z from 'zod';
import { DURATION, parseDuration } from './duration.ts';
import { messageOf } from './errors.ts';

const DAY = 86_400_000;
const NOT_A_DURATION = 'is not a duration\nWrite it with its unit, such as 500ms, 10s or 1m30s.';

/** A duration that may be negative, read as milliseconds. */
export const signedDuration = z
  .string()
  .regex(DURATION, NOT_A_DURATION)
  .transform((text) => parseDuration(text) ?? 0);

/** A duration, read as milliseconds. */
export const duration = signedDuration.refine((ms) => ms > 0 && ms <= DAY, 'must be more than 0 and at most 24h');

export const name = z.string().min(1);

export const textMap = z.record(z.string(), z.string());

export const anyMap = z.record(z.string(), z.unknown());

/** One text or a list of them, read as a list. */
export const oneOrMany = z.union([name, z.array(name)]).transform((value) => [value].flat());

/** A regular expression. `(?i)` at its start ignores case. */
export function toRegExp(source: string): RegExp {
  return source.startsWith('(?i)') ? new RegExp(source.slice(4), 'i') : new RegExp(source);
}

export const pattern = name.transform((source, context) => {
  try {
    return toRegExp(source);
  } catch (error) {
    const why = messageOf(error).replace(/^.*: /s, '');
    context.addIssue(`is not a regular expression: ${why}\nPut a backslash before a character that stands for itself.`);
    return z.NEVER;
  }
});
