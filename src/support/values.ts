import { compareNumber, isNumber, isSafeNumber, LosslessNumber, parse, stringify } from 'lossless-json';

/** A number from YAML, JSON or PostgreSQL. One that a double cannot hold keeps its digits. */
export type Numeric = number | LosslessNumber;

export function exactNumber(text: string): Numeric {
  return !isNumber(text) || isSafeNumber(text) ? Number(text) : new LosslessNumber(text);
}

export function isNumeric(value: unknown): value is Numeric {
  return typeof value === 'number' || value instanceof LosslessNumber;
}

/** Negative, zero or positive, and NaN if either side is. */
export function compareNumeric(a: Numeric, b: Numeric): number {
  const [left, right] = [String(a), String(b)];
  if (isNumber(left) && isNumber(right)) return compareNumber(left, right);
  return left === right ? 0 : Number(left) - Number(right);
}

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !isNumeric(value);
}

/** Parses JSON without rounding numbers. Returns undefined for anything that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    if (!/\d[\d.]{15}|\de[+-]?\d\d/i.test(text)) return value;
    return parse(text, null, { parseNumber: exactNumber, onDuplicateKey: ({ newValue }) => newValue });
  } catch {
    return undefined;
  }
}

export function toJson(value: unknown): string {
  return stringify(value) ?? 'null';
}

/** A value as it reads inside a string: text stays as it is and anything else becomes JSON. */
export function toText(value: unknown): string {
  return typeof value === 'string' ? value : toJson(value);
}

export function mapValues<T, U>(map: Readonly<Record<string, T>>, change: (value: T, key: string) => U) {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));
}

/** Copies a tree of maps and lists, passing every string in it through `change`. */
export function mapStrings(
  value: unknown,
  change: (text: string, path: PropertyKey[]) => unknown,
  path: PropertyKey[] = [],
): unknown {
  if (typeof value === 'string') return change(value, path);
  if (Array.isArray(value)) return value.map((item, index) => mapStrings(item, change, [...path, index]));
  return isMap(value) ? mapValues(value, (item, key) => mapStrings(item, change, [...path, key])) : value;
}

export function valueAt(value: unknown, path: readonly PropertyKey[]): unknown {
  let found = value;
  for (const key of path) {
    if (!(isMap(found) || Array.isArray(found)) || !Object.hasOwn(found, key)) return undefined;
    found = Reflect.get(found, key);
  }
  return found;
}

/** A whole number with commas. `toLocaleString` would load ICU's data, which takes longer than a refusal does. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}
