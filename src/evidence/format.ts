import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';

const idSchema = z.union([z.string(), z.int(), z.null()]);

const MAX_DEPTH = 64;

function fits(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  for (const key in value) if (depth === 0 || !fits(Reflect.get(value, key), depth - 1)) return false;
  return true;
}

const anyJson = z.unknown().refine((value) => fits(value, MAX_DEPTH), `is nested deeper than ${MAX_DEPTH} levels`);

const transitionSchema = z.object({
  tick: z.number().describe('When it happened, on a clock of your own such as a simulation step.'),
  type: z.string().min(1).describe('What happened. Order rules name these.'),
  id: idSchema.describe('What it happened to, such as a session.'),
  state: anyJson.describe('Any JSON value.'),
});
export type Transition = z.infer<typeof transitionSchema>;

/** What `transitionSchema` accepts, without the copy that it makes: there may be millions. */
export function isTransition(value: unknown): boolean {
  const { tick, type, id, state } = (value ?? {}) as Partial<Record<keyof Transition, unknown>>;
  return (
    Number.isFinite(tick) &&
    typeof type === 'string' &&
    type !== '' &&
    (typeof id === 'string' || id === null || Number.isSafeInteger(id)) &&
    state !== undefined &&
    fits(state, MAX_DEPTH)
  );
}

export const traceSchema = z.object({
  transitions: z.array(transitionSchema).min(1).describe('In the order in which they happened.'),
  outcome: anyJson.describe('Any JSON value, such as `{ "kind": "crashed", "reason": "terrain" }`.'),
  offeredActions: z.array(z.string()).describe('Compared as a set.'),
  actionResult: anyJson.describe('What the chosen action did. Any JSON value.'),
  finalSessionId: idSchema,
  finalRoute: z.string().nullable(),
});
export type Trace = z.infer<typeof traceSchema>;

/** The fields that say how a run ended. */
export const ENDING = ['outcome', 'offeredActions', 'actionResult', 'finalSessionId', 'finalRoute'] as const;

export const runEvidenceSchema = z.object({
  scenarioId: z.string().min(1),
  browser: z.string().nullable().describe('Null when the scenario names none.'),
  buildSha: z.string().nullable().describe('The commit that was tested.'),
  inputDigest: z.string().describe("The SHA-256 of the scenario's inputs, in hexadecimal."),
  repetition: z.int().min(0).describe('Tells the runs of one scenario and browser apart.'),
  ...traceSchema.shape,
  violations: z.array(z.unknown()).optional().describe('The codes that this run earned. Never read by `verify`.'),
  passed: z.boolean().optional().describe('Never read by `verify`.'),
});
export type RunEvidence = z.infer<typeof runEvidenceSchema>;

/** `scenario-report.json`. Later releases must open it whole. */
export const scenarioReportSchema = z.object({
  version: z.literal(1),
  reports: z.array(runEvidenceSchema),
});
export type ScenarioReportFile = z.infer<typeof scenarioReportSchema>;

export const CODES = {
  outcome: 'INVALID_OUTCOME_MISMATCH',
  order: 'INVALID_TRANSITION_ORDER',
  repeatable: 'INVALID_SCENARIO_NOT_REPEATABLE',
  complete: 'INVALID_SCENARIO_INCOMPLETE',
} as const;

/** The first thing wrong with a trace or a report, in a few words. */
export function flawOf({ issues: [issue] }: z.ZodError): string {
  if (!issue) return 'it is not valid';
  const where = toDotPath(issue.path) || 'it';
  if (issue.code === 'custom') return `${where} ${issue.message}`;
  if (issue.code === 'too_small' && issue.origin !== 'number') return `${where} is empty`;
  if (issue.input === undefined) return `${where} is missing`;
  if (issue.code === 'invalid_type') return `${where} is not of type ${issue.expected}`;
  return issue.code === 'too_small' ? `${where} is negative` : `${where} is not text, a safe integer or null`;
}
