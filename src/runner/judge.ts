import { match } from '../expect/match.ts';
import type { StepContext } from '../steps/context.ts';
import type { Step } from '../suite/step.ts';
import { Failure } from '../support/errors.ts';
import type { Redactor } from '../support/redactor.ts';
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
  const fault = step.strict && !waivedBy.some((field) => named.includes(field)) ? fails?.(result, fields) : undefined;
  if (fault) {
    const hint =
      waivedBy[0] && named.length ? `If that is meant to happen, name "${waivedBy[0]}" in "expect".` : undefined;
    return failure(fault, { hint });
  }

  const show = (value: unknown, beside?: unknown) => excerpt(value, beside, redactor);
  for (const [field, wanted] of Object.entries(fields)) {
    const mismatch = match(wanted, result[field], { show, textual: textual.includes(field) });
    if (mismatch) return failure(mismatch.message, { at: ['expect', field, ...mismatch.path] });
  }
  return undefined;
}

function excerpt(value: unknown, beside: unknown, redactor: Redactor): string {
  if (value === undefined) return 'nothing';
  const [text = '', other = ''] = [value, beside].map((one) => toJson(redactor.deep(one)));
  let same = 0;
  while (same < text.length && text[same] === other[same]) same++;
  const from = same > SHOWN_LENGTH / 2 ? same - SHOWN_LENGTH / 4 : 0;
  return `${from ? '…' : ''}${redactor.clip(text.slice(from), SHOWN_LENGTH)}`;
}
