import * as z from 'zod';
import { CODES } from '../checks/recovery/codes.ts';
import { faultFields } from '../faults/input.ts';
import { checkFaultInputs, faultNeeds, faultRestarts, prepareFault } from '../faults/kinds.ts';
import { oneBodyOnly, requestFields, requestNeeds } from '../http/request.ts';
import { inRequest } from '../support/embed.ts';
import { duration } from '../support/fields.ts';
import { defineCheck } from './check.ts';

const DEADLINE = 30_000;
const { service: _service, ...fields } = requestFields;

export default defineCheck({
  verb: 'recovery',
  summary: 'Applies a fault and heals it, and checks that no service exits and the request works again in time.',
  icon: 'life-buoy',
  main: 'kind',
  input: z
    .strictObject({
      ...faultFields,
      ...fields,
      request: fields.request.describe('`METHOD /path` on the app, or a whole URL. It is sent many times.'),
      duration: duration.optional().describe('Keeps the fault for at least this long. Default: until it is felt.'),
      deadline: duration.optional().describe('How soon after healing the request must work. Default: 30s.'),
    })
    .superRefine((input, context) => {
      checkFaultInputs(input, context);
      oneBodyOnly(input, context);
    }),
  codes: CODES,
  extra: { ms: z.number().optional().describe('The time to recover: from healing to the first lasting success.') },
  refers: { service: 'service', to: 'service' },
  embeds: { request: inRequest },
  needs(written) {
    const [ofFault, ofRequest] = [faultNeeds(written), requestNeeds({ ...written, service: undefined })];
    return { ...ofRequest, ...ofFault, app: ofFault.app || ofRequest.app, stack: true };
  },
  restarts: faultRestarts,
  prepare: prepareFault,
  async check({ request, auth, headers, json, form, body, duration = 0, deadline = DEADLINE, ...fault }, context) {
    const { checkRecovery } = await import('../checks/recovery/check.ts');
    return checkRecovery({ fault, request: { request, auth, headers, json, form, body }, duration, deadline }, context);
  },
});
