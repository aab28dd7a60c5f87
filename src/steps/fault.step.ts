import * as z from 'zod';
import { faultFields } from '../faults/input.ts';
import { checkFaultInputs, faultNeeds, faultRestarts, prepareFault } from '../faults/kinds.ts';
import { defineStep } from './definition.ts';

export default defineStep({
  verb: 'fault',
  summary: 'Breaks something until `heal` or the end of the scenario.',
  main: 'kind',
  input: z.strictObject(faultFields).superRefine(checkFaultInputs),
  result: z.object({ id: z.string().describe("What `heal` takes: the step's `id`, or one made up for it.") }),
  standalone: { icon: 'zap' },
  refers: { service: 'service', to: 'service' },
  needs: faultNeeds,
  restarts: faultRestarts,
  spoils: (written) => (faultRestarts(written) && written.service ? { [String(written.service)]: true } : {}),
  prepare: prepareFault,
  async run(given, { faults, id, signal }) {
    const { key } = await faults.apply(given, id, signal);
    return { id: id ?? key };
  },
});
