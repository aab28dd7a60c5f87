import * as z from 'zod';
import { anyMap, name, signedDuration } from '../support/fields.ts';
import { defineStep } from './definition.ts';

export default defineStep({
  verb: 'mint',
  summary: "Signs a token with the app's current secret.",
  main: 'claims',
  input: z.strictObject({
    claims: anyMap.nullable().describe('Claims on top of `jwt.claims`. An empty value removes one.'),
    ttl: signedDuration.optional().describe('How long it is valid; negative for one that has expired. Default: 1h.'),
    secret: name.optional().describe('Another secret to sign with.'),
  }),
  result: z.object({ token: z.string().describe("For a request's `auth`.") }),
  needs: ({ secret }) => ({ jwt: secret === undefined }),
  run: async ({ claims, ttl, secret }, { system }) => ({
    token: await system.tokens.mint({ claims: claims ?? {}, ttl, secret }),
  }),
});
