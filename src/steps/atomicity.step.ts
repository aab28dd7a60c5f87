import * as z from 'zod';
import { concludeAnyway, INCONCLUSIVE } from '../checks/replay/inconclusive.ts';
import { replayFields, replayNeeds, replayResults } from '../checks/replay/inputs.ts';
import { TROUBLES } from '../checks/replay/trouble.ts';
import { oneBodyOnly, requestFields } from '../http/request.ts';
import { inRequest } from '../support/embed.ts';
import { defineCheck } from './check.ts';

export default defineCheck({
  verb: 'atomicity',
  summary: "Fails each of a request's database writes in turn. The rows must be as before or fully changed.",
  icon: 'layers',
  main: 'request',
  input: z.strictObject({ ...requestFields, ...replayFields }).superRefine(oneBodyOnly),
  codes: {
    PARTIAL_WRITE: 'After a failed write, the rows are neither as before nor fully changed.',
    LOST_WRITE: 'The app answers as if it had succeeded, although a write failed and was not made good.',
    ...TROUBLES,
    ...INCONCLUSIVE,
  },
  extra: replayResults,
  refers: { service: 'service' },
  embeds: { request: inRequest },
  needs: replayNeeds,
  async check({ ignore, database, ...request }, context) {
    const [{ Rig }, { checkAtomicity }] = await Promise.all([
      import('../checks/replay/rig.ts'),
      import('../checks/atomicity/check.ts'),
    ]);
    return Rig.use({ ignore, database }, context, (rig) => checkAtomicity(request, rig)).catch(concludeAnyway);
  },
});
