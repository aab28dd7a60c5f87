import * as z from 'zod';
import { unfiredMessage } from '../faults/kinds.ts';
import { stopwatch } from '../support/duration.ts';
import { Failure } from '../support/errors.ts';
import { name } from '../support/fields.ts';
import { defineStep } from './definition.ts';

export default defineStep({
  verb: 'heal',
  summary: 'Ends a fault, and waits until what it broke works again. It fails if a write fault never fired.',
  main: 'fault',
  input: z.strictObject({ fault: name.default('all').describe('The id of a fault, or `all`.') }),
  result: z.object({ ms: z.number().describe('How long it took.') }),
  standalone: { icon: 'heart' },
  refers: { fault: 'fault' },
  timeout: 600_000,
  needs: () => ({ stack: true }),
  async run({ fault }, { faults, signal }) {
    const elapsed = stopwatch();
    const chosen = (fault === 'all' ? faults.faults : [faults.find(fault)]).filter(({ healed }) => !healed);
    await faults.heal(chosen, signal);
    const idle = chosen.find(({ unfired }) => unfired);
    if (idle) throw new Failure(unfiredMessage(idle));
    return { ms: elapsed() };
  },
});
