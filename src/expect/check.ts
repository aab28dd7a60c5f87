import * as z from 'zod';
import { InputError } from '../support/errors.ts';
import { pattern } from '../support/fields.ts';
import { hasLookup } from '../support/lookups.ts';
import { suggest } from '../support/suggest.ts';
import { isMap, isNumeric } from '../support/values.ts';
import { OPERATORS } from './match.ts';

const ordered = z.custom((value) => isNumeric(value) || typeof value === 'string', 'takes a number or text');

const OPERANDS: Record<string, z.ZodType> = {
  $gt: ordered,
  $gte: ordered,
  $lt: ordered,
  $lte: ordered,
  $in: z.array(z.unknown(), 'takes a list'),
  $exists: z.boolean('takes true or false'),
  $matches: pattern,
};

/** Refuses an expectation that could not be judged, or that asserts nothing. `fields` are those of the step's result. */
export function checkExpectation(expected: Record<string, unknown>, fields: readonly string[]): void {
  if (Object.keys(expected).length === 0)
    throw new InputError('"expect" is empty, so it asserts nothing', { at: ['expect'] });
  for (const [key, value] of Object.entries(expected)) {
    const at = ['expect', key];
    if (!fields.includes(key))
      throw new InputError(`This step's result has no "${key}"`, { hint: suggest(key, fields), at });
    checkOperators(value, at);
  }
}

function checkOperators(expected: unknown, path: PropertyKey[]): void {
  if (!isMap(expected) && !Array.isArray(expected)) return;
  for (const [key, operand] of Object.entries(expected)) {
    const at = [...path, key];
    if (key.startsWith('$') && !Object.hasOwn(OPERATORS, key)) {
      const hint = `${suggest(key, Object.keys(OPERATORS))} To compare a key that starts with $, put its map under $eq.`;
      throw new InputError(`Unknown operator "${key}"`, { hint, at });
    }
    const issue =
      key.startsWith('$') && !hasLookup(operand) ? OPERANDS[key]?.safeParse(operand).error?.issues[0] : undefined;
    if (issue) throw new InputError(`${key} ${issue.message.split('\n')[0]}`, { at });
    if (key !== '$eq' && key !== '$ne') checkOperators(operand, at);
  }
}
