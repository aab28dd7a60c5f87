import { match } from '../expect/match.ts';
import type { StepContext } from '../steps/context.ts';
import type { Step } from '../suite/step.ts';
import { Failure } from '../support/errors.ts';
import { isMap, toJson } from '../support/values.ts';

const SHOWN_LENGTH = 200;

/** Why a result fails its step, if it does. */
export function judge(
  step: Step,
  result: Record<string, unknown>,
  expected: unknown,
  context: StepContext,
): Failure | undefined {
  const { redactor } = context.system;
  const { fails, shows, waivedBy = [], textual = [] } = step.resultFrom;
  const fields = isMap(expected) ? expected : {};
  const failure = (message: string, details: Failure['details'] = {}) =>
    new Failure(message, { ...details, evidence: shows?.(result, context) });

  // An error that nobody expected explains more than the mismatch that follows from it.
  const named = Object.keys(fields);
  const fault = step.strict && !waivedBy.some((field) => named.includes(field)) ? fails?.(result, named) : undefined;
  if (fault) {
    const hint =
      waivedBy[0] && named.length ? `If that is meant to happen, name "${waivedBy[0]}" in "expect".` : undefined;
    return failure(fault, { hint });
  }

  const show = (value: unknown) =>
    value === undefined ? 'nothing' : redactor.clip(toJson(redactor.deep(value)), SHOWN_LENGTH);
  for (const [field, wanted] of Object.entries(fields)) {
    const mismatch = match(wanted, result[field], { show, textual: textual.includes(field) });
    if (mismatch) return failure(mismatch.message, { at: ['expect', field, ...mismatch.path] });
  }
  return undefined;
}
