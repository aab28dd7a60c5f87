import * as z from 'zod';
import { SITUATIONS } from '../checks/startup/reasons.ts';
import { faultFields } from '../faults/input.ts';
import { inPattern } from '../support/embed.ts';
import { duration, name, pattern, textMap } from '../support/fields.ts';
import { defineCheck } from './check.ts';

const input = z.strictObject({
  situation: z.enum(SITUATIONS).describe('What is wrong as the service starts.'),
  service: name.optional().describe('The service to start. Default: the app.'),
  match: pattern
    .optional()
    .describe("A regular expression that a line of its log must hold. Default: the usual drivers' wording."),
  deadline: duration.optional().describe('How long it may take to exit. Default: 30s plus twice its usual start.'),
  env: textMap.optional().describe('Variables to change for this start.'),
  database: faultFields.database,
});
export type Input = z.output<typeof input>;

const codes = {
  STARTUP_KEPT_RUNNING:
    'It had not exited by the deadline: it retries for ever, hangs, or serves without its database.',
  STARTUP_EXIT_ZERO: 'It exited with code 0, which a supervisor takes for success.',
  STARTUP_NO_REASON: 'It exited, and no line of its log says why.',
};
export type Code = keyof typeof codes;

export default defineCheck({
  verb: 'startup-failure',
  summary: 'Starts a service without its database, and requires it to exit with an error, in time, and say why.',
  icon: 'power',
  main: 'situation',
  input,
  codes,
  extra: {
    'exit-code': z.number().optional().describe("The service's exit code, if it exited."),
    ms: z.number().describe('How long it ran.'),
  },
  refers: { service: 'service' },
  embeds: { match: inPattern },
  needs: ({ service, database }) => ({ stack: true, app: !service, database: database ? undefined : 'own' }),
  restarts: () => 3,
  check: async (given, context) => (await import('../checks/startup/check.ts')).checkStartupFailure(given, context),
});
