import type { StepContext } from '../steps/context.ts';
import type { Step } from '../suite/step.ts';
import { formatDuration } from '../support/duration.ts';
import { inPattern } from '../support/embed.ts';
import { Failure } from '../support/errors.ts';
import { resolveLookups } from '../support/lookups.ts';
import { poll, withDeadline } from '../support/poll.ts';
import { parseWith } from '../support/validate.ts';
import { judge } from './judge.ts';

const DEFAULT_TIMEOUT = 60_000;

/** Runs a step until it passes or its time is up, and returns its result. `onResult` hears of each attempt's. */
export async function runStep(
  step: Step,
  values: Record<string, unknown>,
  outer: StepContext,
  onResult: (result: Record<string, unknown>) => void,
) {
  const { definition, within } = step;
  const written = resolveLookups(step.written, values, ([input]) => definition.embeds?.[String(input)]);
  const { expect } = resolveLookups({ expect: step.expect }, values, (path) =>
    path.at(-1) === '$matches' ? inPattern : undefined,
  ) as Pick<Step, 'expect'>;
  const input = parseWith(definition.input, written);
  outer.system.redactor.learn(written);

  const limit = Math.min(step.timeout ?? Infinity, within ?? Infinity);
  const ms = Number.isFinite(limit) ? limit : (definition.timeout ?? DEFAULT_TIMEOUT);
  const lagEnds = performance.now() + (definition.lag ?? 0);
  let timeUp: Failure | undefined;
  let last: Failure | undefined;

  function late() {
    timeUp = new Failure(`did not finish within ${formatDuration(ms)}`, {
      hint: Number.isFinite(limit) ? undefined : 'If it only needs longer, give the step a `timeout`.',
    });
    return timeUp;
  }

  async function attempt(context: StepContext) {
    try {
      const result = await definition.run(input, context);
      onResult(result);
      const failure = judge(step, result, expect, context);
      if (failure) throw failure;
      return result;
    } catch (error) {
      if (!(error instanceof Failure) || context.signal.aborted) throw error;
      if (within ? await targetCrashed(step, context) : performance.now() > lagEnds) throw error;
      last = error;
      return undefined;
    }
  }

  try {
    return await withDeadline(ms, late, outer.signal, (signal) =>
      poll(() => attempt({ ...outer, signal }), signal, { minGap: 20 }),
    );
  } catch (error) {
    if (!last || !(error === timeUp || error === outer.signal.reason) || !(error instanceof Failure)) throw error;
    throw new Failure(
      `${last.message} (${error === timeUp ? `still, after ${formatDuration(ms)}` : error.message})`,
      last.details,
    );
  }
}

/** Nothing restarts a service that has crashed, so repeating a request to it would only use up the time. */
async function targetCrashed({ definition, written }: Step, { system: { stack } }: StepContext): Promise<boolean> {
  if (definition.verb !== 'http' || !stack || !definition.needs?.(written).stack) return false;
  await stack.noticeExits();
  return stack.services.some(({ name, state }) => name === (written.service ?? stack.state.app) && state.crashed);
}
