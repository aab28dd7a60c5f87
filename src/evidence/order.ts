import * as z from 'zod';
import { oneShapeOf } from '../support/shapes.ts';
import { valueAt } from '../support/values.ts';
import { canonicalJson } from './digest.ts';
import type { Transition } from './format.ts';
import { shown } from './show.ts';

const types = z.union([z.string().min(1), z.array(z.string().min(1)).min(1)]);
type Types = z.infer<typeof types>;

export const ruleSchema = oneShapeOf([
  z.object({
    never: types.describe('The transitions that must not happen.'),
    after: types.optional().describe('From this transition on. Without it, they must not happen at all.'),
    until: types.optional().describe('The transition that allows them again.'),
  }),
  z.object({
    each: types.describe('The transitions that need an earlier one.'),
    needs: types.describe('The earlier transition. Any one of a list will do.'),
    since: types.optional().describe('The transition after which it is needed afresh.'),
  }),
  z.object({
    same: z
      .string()
      .regex(/^(id|state(\.[^.]+)*)$/, 'must be id, or a path such as state.sessionId')
      .describe('What must not change: `id`, or a path such as `state.sessionId`.'),
    except: types.optional().describe('The transitions across which it may change.'),
    among: types.optional().describe('Look only at these transitions.'),
  }),
]);
export type Rule = z.infer<typeof ruleSchema>;

export interface Breach {
  index: number;
  /** The earlier transition that makes this one wrong. */
  cause?: number;
  message: string;
}

const list = (names: Types | undefined): string[] => [names ?? []].flat();
const either = (names: Types): string =>
  list(names)
    .map((name) => `"${name}"`)
    .join(' or ');

/** The earliest transition that breaks a rule. */
export function firstBreach(rules: readonly Rule[], transitions: readonly Transition[]): Breach | undefined {
  return rules.flatMap((rule) => breachOf(rule, transitions) ?? []).sort((a, b) => a.index - b.index)[0];
}

function breachOf(rule: Rule, transitions: readonly Transition[]): Breach | undefined {
  const check = 'never' in rule ? never(rule) : 'each' in rule ? needs(rule) : same(rule);
  let index = 0;
  for (const transition of transitions) {
    const breach = check(transition, index++);
    if (breach) return breach;
  }
  return undefined;
}

/** Is shown each transition in turn. */
type Check = (transition: Transition, index: number) => Breach | undefined;

function never(rule: Extract<Rule, { never: Types }>): Check {
  const [banned, after, until] = [list(rule.never), list(rule.after), list(rule.until)];
  let active = after.length === 0;
  let cause: { index: number; type: string } | undefined;
  return ({ type }, index) => {
    if (until.includes(type)) active = false;
    if (active && banned.includes(type)) {
      return { index, cause: cause?.index, message: `"${type}" ${cause ? `follows "${cause.type}"` : 'happens'}` };
    }
    if (!active && after.includes(type)) [active, cause] = [true, { index, type }];
    return undefined;
  };
}

function needs(rule: Extract<Rule, { each: Types }>): Check {
  const [each, needed, since] = [list(rule.each), list(rule.needs), list(rule.since)];
  let met = false;
  let cause: number | undefined;
  return ({ type }, index) => {
    if (!met && each.includes(type)) {
      const afresh = rule.since && cause !== undefined ? ` since the last ${either(rule.since)}` : '';
      return { index, cause, message: `"${type}" has no earlier ${either(rule.needs)}${afresh}` };
    }
    if (since.includes(type)) [met, cause] = [false, index];
    if (needed.includes(type)) met = true;
    return undefined;
  };
}

function watcher(rule: Extract<Rule, { same: string }>): (transition: Transition) => unknown {
  const [path, among] = [rule.same.split('.'), list(rule.among)];
  return (transition) => (among.length > 0 && !among.includes(transition.type) ? undefined : valueAt(transition, path));
}

function same(rule: Extract<Rule, { same: string }>): Check {
  const [watched, except] = [watcher(rule), list(rule.except)];
  let last: unknown;
  let cause = 0;
  // An excepted transition allows one change: it carries the new value itself, or the next one does.
  let allowed = false;
  return (transition, index) => {
    const value = watched(transition);
    const excepted = except.includes(transition.type);
    if (value === undefined) {
      allowed ||= excepted;
      return undefined;
    }
    const changed = last !== undefined && value !== last && canonicalJson(value) !== canonicalJson(last);
    if (changed && !allowed && !excepted) {
      const message = `${rule.same} changes from ${shown(last)} to ${shown(value)} at "${transition.type}"`;
      return { index, cause, message };
    }
    allowed = excepted && (allowed || !changed);
    last = value;
    cause = index;
    return undefined;
  };
}

/** Every reason why a rule could not have failed on any of these traces, which is what a misspelt name looks like. */
export function idleReasons(rule: Rule, traces: readonly (readonly Transition[])[]): string[] {
  const anywhere = (test: (transition: Transition) => boolean) => traces.some((trace) => trace.some(test));
  const absent = (names: string[], advice = '') =>
    names
      .filter((name) => !anywhere(({ type }) => type === name))
      .map((name) => `no trace has a "${name}" transition${advice}`);
  if ('same' in rule) {
    const watched = watcher(rule);
    const isSeen = anywhere((transition) => watched(transition) !== undefined);
    return [...(isSeen ? [] : [`no transition has ${rule.same}`]), ...absent(list(rule.among))];
  }
  if ('each' in rule) return absent([rule.each, rule.since].flatMap(list));
  if (!rule.after) return [];
  return [...absent(list(rule.after)), ...absent(list(rule.never), ' (to forbid it altogether, leave out `after`)')];
}
