import * as z from 'zod';
import { CODES } from '../checks/jwt/codes.ts';
import { oneBodyOnly, requestFields, requestNeeds } from '../http/request.ts';
import { oneWayToSign, signingFields } from '../jwt/settings.ts';
import { inRequest } from '../support/embed.ts';
import { name, signedDuration } from '../support/fields.ts';
import { defineCheck } from './check.ts';

const MAX_GRACE = 900_000;
const { auth: _auth, ...fields } = requestFields;

export default defineCheck({
  verb: 'jwt-rotation',
  summary: 'Rotates the key that signs tokens, and checks that the old token stops working and a new one works.',
  icon: 'lock',
  main: 'request',
  input: z
    .strictObject({
      ...fields,
      ...signingFields,
      claims: signingFields.claims.describe('Claims on top of `jwt.claims`.'),
      'new-secret': name.optional().describe('The secret to rotate to. Default: a random one like the current one.'),
      grace: signedDuration
        .refine((ms) => ms >= 0 && ms <= MAX_GRACE, 'must be between 0s and 15m')
        .optional()
        .describe('How long the app may go on with the keys that it had. Default: 0s, or 1m with `jwks`.'),
    })
    .superRefine((input, context) => {
      oneBodyOnly(input, context);
      oneWayToSign(input, context);
      const header = Object.keys(input.headers ?? {}).find((key) => key.toLowerCase() === 'authorization');
      if (header)
        context.addIssue({ code: 'custom', path: ['headers', header], message: 'is set by the check itself' });
    }),
  codes: CODES,
  extra: {},
  // It may wait out the longest grace three times.
  timeout: 4 * MAX_GRACE,
  refers: { service: 'service' },
  embeds: { request: inRequest },
  needs: (written) => ({ ...requestNeeds(written), stack: true, jwt: !written['secret-env'] && !written.jwks }),
  restarts: () => 2,
  async check(input, { system, signal }) {
    return (await import('../checks/jwt/check.ts')).checkRotation(input, system, signal);
  },
});
