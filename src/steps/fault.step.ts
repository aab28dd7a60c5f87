import * as z from 'zod';
import { faultFields } from '../faults/input.ts';
import { checkFaultInputs, faultNeeds, KINDS } from '../faults/kinds.ts';
import { defineStep } from './definition.ts';

const input = z.strictObject(faultFields).superRefine(checkFaultInputs);

export default defineStep({
  verb: 'fault',
  summary: 'Breaks something until `heal` or the end of the scenario.',
  main: 'kind',
  input,
  result: z.object({ id: z.string().describe("What `heal` takes: the step's `id`, or one made up for it.") }),
  standalone: { icon: 'zap' },
  refers: { service: 'service' },
  needs: faultNeeds,
  restarts: ({ kind }) => (['stop', 'kill', 'drop-database', 'kill-connections'].includes(String(kind)) ? 1 : 0),
  async prepare(written, system, signal) {
    const { data } = input.safeParse(written);
    if (data) await KINDS[data.kind].prepare?.(data, system, signal);
  },
  async run(given, { faults, id, signal }) {
    const { key } = await faults.apply(given, id, signal);
    return { id: id ?? key };
  },
});
