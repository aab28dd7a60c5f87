import { compareNumeric, isMap, isNumeric, toJson, valueAt } from '../../support/values.ts';

/** One difference. A side that lacks the value has undefined. */
export interface Change {
  path: string[];
  before: unknown;
  after: unknown;
}

// Lists whose order OpenAPI and JSON Schema give no meaning.
const SETS = new Set(['required', 'enum', 'type', 'tags', 'security', 'consumes', 'produces', 'schemes']);

export function changesBetween(before: unknown, after: unknown, path: string[] = []): Change[] {
  if (isMap(before) && isMap(after)) {
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...keys].flatMap((key) => changesBetween(valueAt(before, [key]), valueAt(after, [key]), [...path, key]));
  }
  if (Array.isArray(before) && Array.isArray(after)) {
    const key = path.at(-1) ?? '';
    if (SETS.has(key)) return setChanges(before, after, path);
    const [left, right] = [before, after].map((list) => (key === 'parameters' ? byParameter(list) : undefined));
    return left && right ? changesBetween(left, right, path) : changesBetween({ ...before }, { ...after }, path);
  }
  const isSame = isNumeric(before) && isNumeric(after) ? compareNumeric(before, after) === 0 : before === after;
  return isSame ? [] : [{ path, before, after }];
}

function setChanges(before: unknown[], after: unknown[], path: string[]): Change[] {
  const [left, right] = [before.map(canonical), after.map(canonical)];
  const [inLeft, inRight] = [new Set(left), new Set(right)];
  return [
    ...before
      .filter((_, index) => !inRight.has(left[index] ?? ''))
      .map((item) => ({ path, before: item, after: undefined })),
    ...after
      .filter((_, index) => !inLeft.has(right[index] ?? ''))
      .map((item) => ({ path, before: undefined, after: item })),
  ];
}

function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (!isMap(value)) return toJson(value);
  return `{${Object.keys(value)
    .sort()
    .map((key) => `${toJson(key)}:${canonical(value[key])}`)}}`;
}

/** Parameters by name, so that adding one does not look like a change to all that follow. */
function byParameter(list: unknown[]): Record<string, unknown> | undefined {
  const named = Object.fromEntries(list.filter(isMap).map((item) => [item.$ref ?? `${item.name} (${item.in})`, item]));
  return Object.keys(named).length === list.length ? named : undefined;
}
