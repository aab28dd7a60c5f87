import * as z from 'zod';
import { flawOf, traceSchema } from '../evidence/format.ts';
import { Failure } from '../support/errors.ts';
import { isMap, toJson } from '../support/values.ts';
import { defineStep } from './definition.ts';

const UNSTATED = { outcome: null, offeredActions: [], actionResult: null, finalSessionId: null, finalRoute: null };

export default defineStep({
  verb: 'trace',
  summary: "Hands over what happened in this run, to be judged with the scenario's other runs.",
  main: 'trace',
  input: z.strictObject({
    trace: z
      .unknown()
      .describe(
        'A map of `transitions`, `outcome`, `offeredActions`, `actionResult`, `finalSessionId` and `finalRoute`.',
      ),
  }),
  result: z.object({ count: z.number().describe('How many transitions it has.') }),
  async run({ trace }, { scenario }) {
    // What is judged now is what `verify` would read from the file later.
    const given: unknown = JSON.parse(toJson(trace));
    const whole = isMap(given) ? { ...UNSTATED, ...given } : given;
    const { data, error } = traceSchema.safeParse(whole, { reportInput: true });
    if (error) {
      throw new Failure(`the trace is not complete: ${flawOf(error)}`, {
        hint: 'A trace is a map with a list of `transitions`, each with `tick`, `type`, `id` and `state`.',
      });
    }
    scenario.handOver.trace = data;
    return { count: data.transitions.length };
  },
});
