import * as z from 'zod';
import { anyMap, name } from '../support/fields.ts';

const SECRET_ALGORITHMS = ['HS256', 'HS384', 'HS512'] as const;
const KEY_ALGORITHMS = ['RS256', 'ES256'] as const;

/** What the suite's `jwt` and the `jwt-rotation` step have in common. */
export const signingFields = {
  'secret-env': name
    .optional()
    .describe("The app's variable. Its current value signs tokens; `NAME_FILE` is followed too."),
  jwks: name
    .regex(
      /^[^\s=:/]+$/,
      "is not the name of a variable\nName the app's variable that takes the URL, such as JWKS_URL.",
    )
    .optional()
    .describe(
      "In place of a secret: the app's variable for the URL of its key set. It is pointed at one that we serve.",
    ),
  claims: anyMap.optional().describe('The claims of every token.'),
  algorithm: z
    .enum([...SECRET_ALGORITHMS, ...KEY_ALGORITHMS])
    .optional()
    .describe('How tokens are signed. Default: HS256, or RS256 with `jwks`.'),
  encoding: z
    .enum(['utf8', 'base64', 'hex'])
    .optional()
    .describe('How the app turns the secret into a key. Default: utf8.'),
};
export type Signing = z.output<z.ZodObject<typeof signingFields>>;

/** A schema refinement: tokens are signed with a secret or with a key set, and the other settings fit the choice. */
export function oneWayToSign(signing: Signing, context: z.RefinementCtx): void {
  const misfit = misfitIn(signing);
  if (misfit) context.addIssue({ code: 'custom', path: [misfit.key], message: misfit.message });
}

export function misfitIn({ 'secret-env': variable, jwks, algorithm, encoding }: Signing) {
  if (jwks && (variable || encoding)) {
    return { key: variable ? 'secret-env' : 'encoding', message: 'is for a secret, so it cannot go with "jwks"' };
  }
  const fitting: readonly string[] = jwks ? KEY_ALGORITHMS : SECRET_ALGORITHMS;
  if (!algorithm || !(jwks || variable) || fitting.includes(algorithm)) return undefined;
  const message = `does not fit "${jwks ? 'jwks' : 'secret-env'}"\nWith that it is one of: ${fitting.join(', ')}.`;
  return { key: 'algorithm', message };
}

export const jwtSettings = z
  .strictObject({
    ...signingFields,
    service: name.optional().describe('The service that holds the variable. Default: the app.'),
  })
  .superRefine((settings, context) => {
    if (!settings['secret-env'] && !settings.jwks) context.addIssue('needs "secret-env" or "jwks"');
    oneWayToSign(settings, context);
  });
export type JwtSettings = z.output<typeof jwtSettings>;
