import * as z from 'zod';
import { groupBy } from '../support/groups.ts';
import { canonicalJson } from './digest.ts';
import { ENDING, type Trace } from './format.ts';

export const tolerancesSchema = z.record(
  z
    .string()
    .regex(
      /^(tick|id|finalSessionId|finalRoute|(state|outcome|actionResult)(\.[^.]+)*)$/,
      'is not part of a trace\nName tick, id, state, outcome, actionResult, finalSessionId, finalRoute or a path such as state.x.',
    ),
  z.union([z.number().min(0), z.enum(['ignore', 'renamed'])]),
);
export type Tolerances = z.infer<typeof tolerancesSchema>;
type Tolerance = Tolerances[string];

/** Tolerances as a tree. A path covers everything below it, unless a longer path says otherwise. */
interface Scope {
  tolerance: Tolerance;
  below: Map<string, Scope>;
  /** The scope of any key that `below` lacks. */
  rest?: Scope;
}

function scopeOf(tolerances: Tolerances): Scope {
  const branch = (tolerance: Tolerance): Scope => ({
    tolerance,
    below: new Map(),
    rest: { tolerance, below: new Map() },
  });
  const root = branch(0);
  // A path sorts before those below it, which inherit from it.
  for (const [path, tolerance] of Object.entries(tolerances).sort(([a], [b]) => (a < b ? -1 : 1))) {
    let scope = root;
    for (const key of path.split('.')) {
      const next = scope.below.get(key) ?? branch(scope.tolerance);
      scope.below.set(key, next);
      scope = next;
    }
    Object.assign(scope, branch(tolerance));
  }
  return root;
}

const scopeAt = (scope: Scope, key: string): Scope => scope.below.get(key) ?? scope.rest ?? scope;

export interface Difference {
  /** The index of the transition, unless the runs differ only in how they ended. */
  index?: number;
  /** Empty when some of the traces have ended. */
  path: PropertyKey[];
  /** One for each trace. */
  values: unknown[];
  tolerance: Tolerance;
  /** Indexes of the traces that agree with each other, the largest group first. */
  groups: number[][];
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Finds the first place where traces differ. All of them are compared at once, value by value: a tolerance bounds the
 * whole spread, so no run is the reference and small steps cannot add up to a large one.
 */
export function firstDifference(traces: readonly Trace[], tolerances: Tolerances): Difference | undefined {
  if (traces.length < 2) return undefined;
  const root = scopeOf(tolerances);
  const names = traces.map(() => new Map<unknown, number>());

  /** Numbers each trace's ids in the order in which it first shows them. */
  const renamed = (value: unknown, run: number): unknown => {
    const known = names[run];
    if (!known || (typeof value !== 'string' && typeof value !== 'number')) return value;
    if (!known.has(value)) known.set(value, known.size);
    return known.get(value);
  };

  const within = (key: PropertyKey, values: unknown[], scope: Scope): Difference | undefined => {
    const difference = compare(values, scope);
    difference?.path.unshift(key);
    return difference;
  };

  const compareKeys = (maps: readonly Record<string, unknown>[], keys: Iterable<string>, scope: Scope) => {
    for (const key of keys) {
      const values = maps.map((map) => (Object.hasOwn(map, key) ? map[key] : undefined));
      const difference = within(key, values, scopeAt(scope, key));
      if (difference) return difference;
    }
    return undefined;
  };

  const compare = (values: unknown[], scope: Scope): Difference | undefined => {
    const { tolerance } = scope;
    const [first] = values;
    if (tolerance === 'ignore' && scope.below.size === 0) return undefined;
    if (tolerance !== 'renamed' && values.every((value) => value === first)) return undefined;
    if (values.every(isObject)) {
      const keys = new Set<string>();
      for (const map of values) for (const key in map) keys.add(key);
      return compareKeys(values, [...keys].sort(), scope);
    }
    if (
      Array.isArray(first) &&
      values.every((list): list is unknown[] => Array.isArray(list) && list.length === first.length)
    ) {
      for (let at = 0; at < first.length; at++) {
        const items = values.map((list) => list[at]);
        const difference = within(at, items, scope);
        if (difference) return difference;
      }
      return undefined;
    }
    if (tolerance === 'ignore' && !values.some((value) => typeof value === 'object' && value)) return undefined;
    const keys = tolerance === 'renamed' ? values.map(renamed) : values;
    if (keys.every((key) => key === keys[0])) return undefined;
    if (typeof tolerance === 'number' && keys.every((key) => typeof key === 'number')) {
      const [low, high] = [keys.reduce((a, b) => Math.min(a, b)), keys.reduce((a, b) => Math.max(a, b))];
      if (isClose(low, high, tolerance)) return undefined;
      return { path: [], values, tolerance, groups: splitNumbers(keys, tolerance) };
    }
    return { path: [], values, tolerance, groups: splitBy(keys.map(shapeOf)) };
  };

  for (let index = 0; ; index++) {
    const column = traces.map(({ transitions }) => transitions[index]);
    if (column.every((transition) => !transition)) break;
    if (!column.every((transition) => transition !== undefined)) {
      const values = column.map((transition) => transition?.type);
      return { index, path: [], values, tolerance: 0, groups: splitBy(values) };
    }
    if (column.every((transition, run) => run === 0 || plainlyAlike(column[0], transition, root))) continue;
    const difference = compareKeys(column, ['type', 'tick', 'id', 'state'], root);
    if (difference) return { ...difference, index };
  }
  const endings = traces.map((trace) => ({ ...trace, offeredActions: asSet(trace.offeredActions) }));
  return compareKeys(endings, ENDING, root);
}

/**
 * A quick test that allocates nothing, for the usual case. Values that are all within half the tolerance of one of
 * them are within the tolerance of each other. A "no" decides nothing.
 */
function plainlyAlike(a: unknown, b: unknown, scope: Scope): boolean {
  const { tolerance } = scope;
  if (tolerance === 'renamed') return false;
  if (tolerance === 'ignore' && scope.below.size === 0) return true;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => plainlyAlike(item, b[at], scope));
  }
  if (isObject(a) && isObject(b)) {
    let keys = 0;
    for (const key in a) {
      if (!Object.hasOwn(b, key) || !plainlyAlike(a[key], b[key], scopeAt(scope, key))) return false;
      keys++;
    }
    for (const _ in b) keys--;
    return keys === 0;
  }
  if (a === b) return true;
  return typeof a === 'number' && typeof b === 'number' && tolerance !== 'ignore' && Math.abs(a - b) < tolerance / 2;
}

export function asSet(actions: readonly string[]): string[] {
  return [...new Set(actions)].sort();
}

/** A spread of exactly the tolerance passes, although 0.4 - 0.3 is a little more than 0.1 in binary. */
function isClose(low: number, high: number, tolerance: number): boolean {
  const rounding = tolerance > 0 ? Number.EPSILON * Math.max(Math.abs(low), Math.abs(high)) : 0;
  return high - low <= tolerance + rounding && Number.isFinite(rounding);
}

/** Maps and lists get here only when they differ from the other values in kind or in length. */
function shapeOf(value: unknown): string {
  if (Array.isArray(value)) return `list of ${value.length}`;
  if (isObject(value)) return 'map';
  return value === undefined || typeof value === 'number' ? String(value) : canonicalJson(value);
}

const largestFirst = (groups: number[][]) => groups.sort((a, b) => b.length - a.length);

function splitBy(keys: readonly unknown[]): number[][] {
  return largestFirst([...groupBy(keys.keys(), (run) => keys[run]).values()]);
}

/** The most numbers that fit within the tolerance are one group, and the rest are grouped by value. */
function splitNumbers(numbers: readonly number[], tolerance: number): number[][] {
  const sorted = Float64Array.from(numbers).sort();
  let best = { low: 0, high: 0, size: 0 };
  let start = 0;
  for (const [end, high] of sorted.entries()) {
    while (start < end && !isClose(sorted[start] ?? high, high, tolerance)) start++;
    if (end - start + 1 > best.size) best = { low: sorted[start] ?? high, high, size: end - start + 1 };
  }
  return splitBy(numbers.map((number) => (number >= best.low && number <= best.high ? 'most' : number)));
}
