import * as z from 'zod';
import { unfiredMessage } from '../faults/kinds.ts';
import { Failure } from '../support/errors.ts';
import { name } from '../support/fields.ts';
import { untilAborted } from '../support/poll.ts';
import { isMap } from '../support/values.ts';
import { defineStep } from './definition.ts';

export default defineStep({
  verb: 'wait',
  summary: 'Waits for a background step and gives its result. On a write fault, it returns once a write is caught.',
  main: 'step',
  input: z.strictObject({
    step: name.describe('The id of a background step, or of a `hold-write` or `fail-write` fault.'),
  }),
  result: z.looseObject({}),
  refers: { step: 'step' },
  async run({ step }, { scenario, faults, signal }) {
    const result = await untilAborted(scenario.steps.get(step)?.done ?? Promise.resolve({}), signal);
    const fault = faults.faults.findLast(({ id }) => id === step);
    let unfired: string | undefined;
    if (fault) {
      await faults
        .fired(fault, signal, (why) => (unfired = why))
        .catch((error: unknown) => {
          throw error instanceof Failure && unfired ? new Failure(unfiredMessage({ ...fault, unfired })) : error;
        });
    }
    return isMap(result) ? result : {};
  },
});
