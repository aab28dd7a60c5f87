import { toRegExp } from '../support/fields.ts';
import { compareNumeric, exactNumber, isMap, isNumeric, plural, toText } from '../support/values.ts';

export interface Mismatch {
  /** Within the expectation. */
  path: PropertyKey[];
  message: string;
  /** The value is absent or of the wrong type, which no `$not` turns into a match. */
  unjudgeable?: boolean;
}

export interface Matching {
  /** Given `beside`, a long value is shown from where the two begin to differ. */
  show(value: unknown, beside?: unknown): string;
  /** The values are protocol text, such as headers: keys have no case, a numeral equals its number, and a list contains what its lines do. */
  textual?: boolean;
}

type Verdict = Omit<Mismatch, 'path'> & { path?: PropertyKey[] };
type Operator = (operand: unknown, actual: unknown, how: Matching) => Verdict | undefined;

const unless = (fine: boolean, wanted: string, actual: unknown, { show }: Matching): Verdict | undefined =>
  fine ? undefined : { message: `expected ${wanted}, got ${show(actual)}` };

const wrongType = (wanted: string, actual: unknown, how: Matching): Verdict => ({
  message: `expected ${wanted}, got ${how.show(actual)}`,
  unjudgeable: true,
});

function comparable(actual: unknown, expected: unknown, { textual }: Matching): unknown {
  return textual && isNumeric(expected) && typeof actual === 'string' && /^\d+$/.test(actual)
    ? exactNumber(actual)
    : actual;
}

function equal(expected: unknown, found: unknown, how: Matching): boolean {
  const actual = comparable(found, expected, how);
  if (isNumeric(expected)) return isNumeric(actual) && compareNumeric(expected, actual) === 0;
  if (Array.isArray(expected)) {
    return (
      Array.isArray(actual) &&
      actual.length === expected.length &&
      expected.every((item, i) => equal(item, actual[i], how))
    );
  }
  if (!isMap(expected)) return expected === actual;
  const keys = Object.keys(expected);
  return (
    isMap(actual) &&
    Object.keys(actual).length === keys.length &&
    keys.every((key) => Object.hasOwn(actual, key) && equal(expected[key], actual[key], how))
  );
}

const ordering =
  (words: string, fits: (order: number) => boolean): Operator =>
  (operand, actual, how) => {
    const wanted = `${words} ${how.show(operand)}`;
    const [number, bound] = [actual, operand].map((value) =>
      how.textual && typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? exactNumber(value) : value,
    );
    if (isNumeric(number) && isNumeric(bound)) return unless(fits(compareNumeric(number, bound)), wanted, number, how);
    if (typeof operand !== 'string' || typeof actual !== 'string') return wrongType(wanted, actual, how);
    return unless(fits(Number(actual > operand) - Number(actual < operand)), wanted, actual, how);
  };

export const OPERATORS: Record<string, Operator> = {
  $eq: (operand, actual, how) =>
    equal(operand, actual, how)
      ? undefined
      : { message: `expected ${how.show(operand, actual)}, got ${how.show(actual, operand)}` },
  $ne: (operand, actual, how) =>
    differsOnlyInType(operand, actual, how)
      ? wrongType(`a value of the same type as ${how.show(operand)}`, actual, how)
      : unless(!equal(operand, actual, how), `anything but ${how.show(operand)}`, actual, how),
  $gt: ordering('more than', (order) => order > 0),
  $gte: ordering('at least', (order) => order >= 0),
  $lt: ordering('less than', (order) => order < 0),
  $lte: ordering('at most', (order) => order <= 0),
  $in(operand, actual, how) {
    if (!Array.isArray(operand)) return wrongType('a list for $in', operand, how);
    return anyOf(
      operand.map((option) => [option, actual]),
      `one of ${how.show(operand)}`,
      actual,
      how,
    );
  },
  $matches(operand, actual, how) {
    const wanted = `text that matches ${how.show(operand)}`;
    if (typeof actual !== 'string') return wrongType(wanted, actual, how);
    return unless(toRegExp(String(operand)).test(actual), wanted, actual, how);
  },
  $contains(operand, actual, how) {
    const wanted = `something that contains ${how.show(operand)}`;
    if (Array.isArray(actual)) {
      const inItem = how.textual && typeof operand === 'string' ? { $contains: operand } : operand;
      const verdict = anyOf(
        actual.map((item) => [inItem, item]),
        wanted,
        actual,
        how,
      );
      return verdict && (neverAmong(inItem, actual, verdict, how) ?? verdict);
    }
    if (typeof actual !== 'string' || !(typeof operand === 'string' || isNumeric(operand)))
      return wrongType(wanted, actual, how);
    return unless(actual.includes(String(operand)), wanted, actual, how);
  },
  $length(operand, actual, how) {
    const items = typeof actual === 'string' ? [...actual] : isMap(actual) ? Object.keys(actual) : actual;
    if (!Array.isArray(items)) return wrongType('something with a length', actual, how);
    const mismatch = match(operand, items.length, how);
    return mismatch && { ...mismatch, message: `length: ${mismatch.message}` };
  },
  $exists: (operand, actual, how) =>
    unless((actual !== undefined) === operand, operand ? 'a value' : 'nothing', actual, how),
  $not(operand, actual, how) {
    const mismatch = match(operand, actual, how);
    if (mismatch?.unjudgeable) return mismatch;
    return unless(mismatch !== undefined, `anything but ${how.show(operand)}`, actual, how);
  },
};

/** The first way in which `actual` falls short of `expected`. Maps match as subsets, and lists item by item. */
export function match(expected: unknown, actual: unknown, how: Matching): Mismatch | undefined {
  if (Array.isArray(expected)) {
    if (!Array.isArray(actual)) return { path: [], ...wrongType('a list', actual, how) };
    if (actual.length !== expected.length) {
      return {
        path: [],
        message: `expected ${plural(expected.length, 'item')}, got ${actual.length}: ${how.show(actual)}`,
      };
    }
    return first(expected.entries(), (index, item) => match(item, actual[index], how));
  }
  if (!isMap(expected)) {
    const verdict = OPERATORS.$eq?.(expected, actual, how);
    return (
      verdict && { path: [], ...verdict, unjudgeable: actual === undefined || differsOnlyInType(expected, actual, how) }
    );
  }
  const entries = Object.entries(expected);
  if (!isMap(actual) && (entries.length === 0 || entries.some(([key]) => !Object.hasOwn(OPERATORS, key)))) {
    return { path: [], ...wrongType('a map', actual, how) };
  }
  return first(entries, (key, operand) => {
    const operator = Object.hasOwn(OPERATORS, key) ? OPERATORS[key] : undefined;
    if (!operator) {
      const name = how.textual ? key.toLowerCase() : key;
      return match(operand, isMap(actual) && Object.hasOwn(actual, name) ? actual[name] : undefined, how);
    }
    // A misspelt key must not satisfy `$ne`.
    if (actual === undefined && key !== '$exists' && key !== '$not') return wrongType('a value', actual, how);
    return operator(operand, actual, how);
  });
}

/** Holds if any pair matches. The pairs' own mismatches are not worded, which would cost a copy of each value. */
function anyOf(
  pairs: [expected: unknown, actual: unknown][],
  wanted: string,
  shown: unknown,
  how: Matching,
): Verdict | undefined {
  const mismatches = pairs.map(([expected, actual]) => match(expected, actual, { ...how, show: () => '' }));
  if (mismatches.includes(undefined)) return undefined;
  const judged = mismatches.length === 0 || mismatches.some((mismatch) => !mismatch?.unjudgeable);
  return { ...wrongType(wanted, shown, how), unjudgeable: !judged };
}

/** The values that an expectation takes, if it simply lists them. */
function optionsOf(expected: unknown): unknown[] {
  if (!isMap(expected)) return [expected];
  if (Object.hasOwn(expected, '$eq')) return [expected.$eq];
  return Array.isArray(expected.$in) ? expected.$in.flatMap(optionsOf) : [expected];
}

/** A plain value is never among maps, lists or values of another type, so its absence from them shows nothing. */
function neverAmong(expected: unknown, items: unknown[], { message }: Verdict, how: Matching): Verdict | undefined {
  const kindOf = (value: unknown) => (isNumeric(value) ? 'number' : typeof value);
  const options = optionsOf(expected);
  const kinds = new Set(options.map(kindOf));
  if (kinds.has('object') || items.some((item) => kinds.has(kindOf(item)))) return undefined;
  const nested = items.find((item) => isMap(item) || Array.isArray(item));
  if (!nested) {
    const isSlip = items.some((item) => options.some((option) => differsOnlyInType(option, item, how)));
    return isSlip ? { message, unjudgeable: true } : undefined;
  }
  const [noun, key] = isMap(nested) ? ['maps', 'KEY'] : ['lists', '$contains'];
  const advice = `To look inside these ${noun}, write $contains: { ${key}: ${how.show(expected)} }`;
  return { message: `${message}. ${advice}`, unjudgeable: true };
}

/** `"500"` beside `500` is a slip, not a difference. */
function differsOnlyInType(expected: unknown, actual: unknown, how: Matching): boolean {
  return (
    isNumeric(expected) !== isNumeric(actual) && toText(expected) === toText(actual) && !equal(expected, actual, how)
  );
}

function first<Key extends PropertyKey>(
  entries: Iterable<[Key, unknown]>,
  judge: (key: Key, expected: unknown) => Verdict | undefined,
): Mismatch | undefined {
  for (const [key, expected] of entries) {
    const verdict = judge(key, expected);
    if (verdict) return { ...verdict, path: [key, ...(verdict.path ?? [])] };
  }
  return undefined;
}
