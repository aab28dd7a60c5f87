import * as z from 'zod';
import { termsSchema } from '../evidence/terms.ts';
import { jwtSettings } from '../jwt/settings.ts';
import { databaseSettings, stackSettings } from '../stack/settings.ts';
import { anyMap, duration, oneOrMany } from '../support/fields.ts';

/** Each step is checked by itself, against the definition of its verb. */
const steps = z.array(z.unknown());

export const commonStepKeys = z.strictObject({
  id: z
    .string()
    .regex(/^[\p{L}\p{N}_-]+$/u, 'may hold only letters, digits, "-" and "_"')
    .optional()
    .describe('Names the step for look-ups, `wait`, `heal` and `since`.'),
  name: z.string().optional().describe('Its title in reports.'),
  expect: anyMap.optional().describe('What its result must be.'),
  within: duration.optional().describe('Repeats the step until it passes, for this long.'),
  timeout: duration.optional().describe('How long it may take.'),
  background: z.boolean().optional().describe('Goes on to the next step at once. `wait` gives its result.'),
});

const { id, ...terms } = termsSchema.shape;

export const scenarioSchema = z.strictObject({
  id,
  name: z.string().optional().describe('What the scenario shows.'),
  covers: oneOrMany.default([]).describe('Requirement ids, shown as a traceability table.'),
  timeout: duration.optional().describe('How long one run of it may take, without the reset.'),
  ...terms,
  quorum: z.int().min(1).optional().describe('How many of the repeats must pass. Default: all.'),
  steps: steps.min(1).describe('Its steps, in order.'),
});
export type ScenarioSettings = z.output<typeof scenarioSchema>;

export const stackSchema = stackSettings.extend({
  setup: steps.optional().describe('Steps that run once for each stack, before the baseline is taken.'),
});

export const suiteSchema = z.strictObject({
  stack: stackSchema.optional().describe('The Compose stack. Without it, steps use absolute URLs and `database.url`.'),
  database: databaseSettings.default({}).describe('Default: read from the PostgreSQL service.'),
  jwt: jwtSettings.optional().describe('With this, requests to the stack carry a valid token.'),
  inputs: oneOrMany.optional().describe('Globs of other files that affect this suite, relative to it.'),
  needs: oneOrMany.optional().describe('Other suites whose changes affect this one, relative to it.'),
  scenarios: z.array(scenarioSchema).min(1).describe('Each starts from the same baseline.'),
});
export type SuiteSettings = z.output<typeof suiteSchema>;
