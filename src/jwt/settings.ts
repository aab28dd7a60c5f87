import * as z from 'zod';
import { anyMap, name } from '../support/fields.ts';

export const jwtSettings = z.strictObject({
  'secret-env': name.describe("The app's variable. Its current value signs tokens; `NAME_FILE` is followed too."),
  service: name.optional().describe('The service that holds the variable. Default: the app.'),
  claims: anyMap.optional().describe('The claims of every token.'),
  algorithm: z.enum(['HS256', 'HS384', 'HS512']).default('HS256').describe('How tokens are signed.'),
  encoding: z.enum(['utf8', 'base64', 'hex']).default('utf8').describe('How the app turns the secret into a key.'),
});
export type JwtSettings = z.output<typeof jwtSettings>;
