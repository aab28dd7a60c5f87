import { InputError } from '../support/errors.ts';
import { hasLookup } from '../support/lookups.ts';
import { suggest } from '../support/suggest.ts';
import { isMap } from '../support/values.ts';

/** The parts of a check's result that lead to a code. */
type Part = 'result' | 'findings' | 'finding' | 'codes' | 'code';

const ITEMS: Partial<Record<Part, Part>> = { findings: 'finding', codes: 'code' };
const FIELDS: Partial<Record<Part, Part[]>> = { result: ['codes', 'findings'], finding: ['code'] };

interface Mention {
  code: string;
  at: PropertyKey[];
  denied: boolean;
}

function mentionsIn(expected: unknown, part: Part | undefined, at: PropertyKey[], denied: boolean): Mention[] {
  if (!part) return [];
  if (typeof expected === 'string') return part === 'code' || part === 'codes' ? [{ code: expected, at, denied }] : [];
  const inList = (list: unknown[], as: Part | undefined, path: PropertyKey[]) =>
    list.flatMap((item, index) => mentionsIn(item, as, [...path, index], denied));
  if (Array.isArray(expected)) return inList(expected, ITEMS[part], at);
  return Object.entries(isMap(expected) ? expected : {}).flatMap(([key, operand]) => {
    const path = [...at, key];
    if (key === '$in') return Array.isArray(operand) ? inList(operand, part, path) : [];
    if (['$eq', '$ne', '$not'].includes(key)) return mentionsIn(operand, part, path, denied || key !== '$eq');
    const inner = key === '$contains' ? ITEMS[part] : FIELDS[part]?.find((field) => field === key);
    return mentionsIn(operand, inner, path, denied);
  });
}

/** The codes that an expectation of a check asks for, and not those that it rules out. */
export function codesWanted(expected: Record<string, unknown>): string[] {
  return mentionsIn(expected, 'result', [], false).flatMap(({ code, denied }) => (denied ? [] : code));
}

/** Refuses a code that the check never gives, as its absence would always hold. */
export function checkCodes(expected: Record<string, unknown>, known: readonly string[]): void {
  for (const { code, at } of mentionsIn(expected, 'result', ['expect'], false)) {
    if (!known.includes(code) && !hasLookup(code))
      throw new InputError(`This check has no code "${code}"`, { hint: suggest(code, known), at });
  }
}
