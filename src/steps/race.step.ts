import * as z from 'zod';
import { inRival, rivalOf } from '../checks/race/rival.ts';
import { concludeAnyway, INCONCLUSIVE } from '../checks/replay/inconclusive.ts';
import { replayFields, replayNeeds, replayResults } from '../checks/replay/inputs.ts';
import { TROUBLES } from '../checks/replay/trouble.ts';
import { inSql } from '../database/embed.ts';
import { oneBodyOnly, requestFields, requestLine } from '../http/request.ts';
import { inRequest } from '../support/embed.ts';
import { name } from '../support/fields.ts';
import { defineCheck } from './check.ts';

export default defineCheck({
  verb: 'race',
  summary: 'Holds a request before each of its writes while a rival runs. They must end as they would in turn.',
  icon: 'shuffle',
  main: 'request',
  input: z
    .strictObject({
      ...requestFields,
      against: z
        .union([requestLine, z.strictObject(requestFields).partial().superRefine(oneBodyOnly)])
        .optional()
        .describe(
          'The rival: a request line, or a map of `request`, `json` and the other http inputs. Default: a copy.',
        ),
      invariant: name
        .optional()
        .describe(
          'SQL to judge by instead of the serial orders. It gives true, or lists the rows that must not exist.',
        ),
      ...replayFields,
    })
    .superRefine(oneBodyOnly),
  codes: {
    RACE_IN_ROWS: 'An interleaving leaves rows that no serial order leaves.',
    RACE_IN_REPLIES: 'The rows are right, but no serial order gives these statuses: both callers were told yes.',
    INVARIANT_BROKEN: 'An interleaving breaks `invariant`.',
    ...TROUBLES,
    INVARIANT_BROKEN_IN_TURN: 'Inconclusive: `invariant` is broken even when the requests run one after the other.',
    ONE_AT_A_TIME: 'Inconclusive: the server handles one request at a time, so no two overlapped.',
    ...INCONCLUSIVE,
  },
  extra: replayResults,
  refers: { service: 'service' },
  embeds: { request: inRequest, against: inRival, invariant: inSql },
  needs: replayNeeds,
  async check({ against, invariant, ignore, database, ...request }, context) {
    const [{ Rig }, { checkRace }] = await Promise.all([
      import('../checks/replay/rig.ts'),
      import('../checks/race/check.ts'),
    ]);
    const rival = rivalOf(request, against);
    return Rig.use({ ignore, database }, context, (rig) => checkRace(request, rival, invariant, rig)).catch(
      concludeAnyway,
    );
  },
});
