import { Script } from 'node:vm';
import * as z from 'zod';
import { InputError, messageOf } from '../support/errors.ts';
import { name } from '../support/fields.ts';
import { forEachLookup } from '../support/lookups.ts';
import { oneShapeOf } from '../support/shapes.ts';
import { isMap } from '../support/values.ts';
import { awaited } from './scripts.ts';

/** WebDriver's code points for the keys that have no character. */
export const KEYS = {
  Enter: '\uE007',
  Tab: '\uE004',
  Escape: '\uE00C',
  Space: '\uE00D',
  Backspace: '\uE003',
  Delete: '\uE017',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
} as const;

/** Compiled, never run, so that a slip is reported before anything starts. */
export const expression = name.superRefine((source, context) => {
  try {
    new Script(awaited(source));
  } catch (error) {
    const hint = 'For statements, write (() => { …; return …; })().';
    context.addIssue(`is not a JavaScript expression: ${messageOf(error)}\n${hint}`);
  }
});

export const actionSchema = oneShapeOf([
  z.object({ click: name.describe('The element to click.') }),
  z.object({
    type: z.string().describe('Text that replaces what a field holds.'),
    into: name.describe('The field to type into.'),
  }),
  z.object({
    select: z.string().describe('The label or value of an option.'),
    in: name.describe('The list to select in.'),
  }),
  z.object({
    press: z.enum(Object.keys(KEYS) as (keyof typeof KEYS)[]).describe('A key, sent to what has the focus.'),
  }),
  z.object({ wait: name.describe('An element that must become visible.') }),
  z.object({ gone: name.describe('An element that must stop being visible.') }),
  z.object({ until: expression.describe('A JavaScript expression that must become truthy.') }),
  z.object({ evaluate: expression.describe('A JavaScript expression to run once.') }),
]);
export type Action = z.output<typeof actionSchema>;

/** A looked-up value is data, and would become code there. */
export function refuseLookupsInCode(written: { do?: unknown; evaluate?: unknown }): void {
  const actions = Array.isArray(written.do) ? written.do : [];
  const code = actions.map((action) => isMap(action) && { until: action.until, evaluate: action.evaluate });
  forEachLookup({ evaluate: written.evaluate, do: code }, ({ text }) => {
    throw new InputError('JavaScript cannot hold a look-up', {
      hint: `Give the step \`args: { name: "\${{ ${text} }}" }\`, and write args.name here.`,
    });
  });
}
