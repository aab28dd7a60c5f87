import * as z from 'zod';
import { evidenceSchema, findingSchema, placeSchema, problemSchema } from '../support/evidence.ts';

const caseSchema = z.object({
  name: z.string(),
  status: z.enum(['passed', 'failed', 'skipped']),
  ms: z.number(),
  message: z.string().optional(),
});
export type CaseReport = z.infer<typeof caseSchema>;

const stepSchema = z.object({
  verb: z.string(),
  title: z.string(),
  id: z.string().optional(),
  status: z.enum(['passed', 'failed', 'skipped']),
  at: z.number().describe('Milliseconds from the start of the scenario.'),
  ms: z.number(),
  findings: z.array(findingSchema).optional().describe('What a check found, pinned flaws included.'),
  evidence: z.array(evidenceSchema).optional().describe('What a check did, whether or not it found anything.'),
  cases: z.array(caseSchema).optional().describe("Another tool's own test cases."),
});
export type StepReport = z.infer<typeof stepSchema>;

const eventSchema = z.object({
  at: z.number().describe('Milliseconds from the start of the scenario.'),
  kind: z.enum(['fault', 'heal', 'start', 'ready', 'stop', 'exit', 'log']),
  service: z.string().optional(),
  text: z.string(),
});
export type TimelineEvent = z.infer<typeof eventSchema>;

const runSchema = z.object({
  matrix: z.record(z.string(), z.string()),
  repetition: z.number().describe('Counted from 1.'),
  status: z.enum(['passed', 'failed', 'skipped']),
  ms: z.number(),
  message: z.string().optional(),
});
export type RunReport = z.infer<typeof runSchema>;

export const scenarioSchema = z.object({
  id: z.string(),
  name: z.string().optional(),
  suite: z.string().describe("The `name` of the scenario's entry in `suites`."),
  status: z.enum(['passed', 'failed', 'flaky', 'skipped']),
  codes: z.array(z.string()).describe('The codes of the findings that failed the scenario.'),
  ms: z.number(),
  covers: z.array(z.string()),
  uncovered: z.array(z.string()).optional().describe('The requirement ids of the skipped tests in a JUnit file.'),
  place: placeSchema.optional(),
  steps: z.array(stepSchema).describe('Of the first run that failed, or else of the first run.'),
  timeline: z.array(eventSchema).describe('Faults, restarts and the last log lines of that same run.'),
  runs: z.array(runSchema).optional().describe('Every run, when the scenario has a matrix or is repeated.'),
  idle: z
    .object({
      first: z.string().describe('The id of the first case of its entry in the suite.'),
      count: z.number().describe('How many cases that entry has.'),
      rules: z.array(z.string()),
    })
    .optional()
    .describe('What a case left unexercised of its order rules. A merge fails on what all cases of an entry left.'),
  failure: problemSchema.optional(),
  rerun: z.string().optional().describe('The command that runs this scenario alone.'),
});
export type ScenarioReport = z.infer<typeof scenarioSchema>;

export const suiteSchema = z.object({
  name: z
    .string()
    .describe("The suite file's path in its repository. What ran without its scenarios has another name."),
  shard: z.object({ index: z.number(), total: z.number() }).optional(),
  declared: z.array(z.string()).describe('The id of every scenario in the file, whether or not it was selected.'),
  only: z.array(z.string()).optional().describe('The ids that the run was limited to, before it took its shard.'),
  images: z
    .record(z.string(), z.object({ name: z.string(), id: z.string(), digests: z.array(z.string()) }))
    .describe('The image that each service ran.'),
  errors: z.array(problemSchema).describe('What stopped the run, such as a stack that never got ready.'),
  notes: z.array(z.string()).describe('What is worth knowing and does not change the result.'),
  imported: z.boolean().optional().describe("Read from another tool's JUnit file, which `name` is the path of."),
  inherited: z
    .boolean()
    .optional()
    .describe('Imported by another report that was merged in, so a later file at that path does not replace it.'),
});
export type SuiteReport = z.infer<typeof suiteSchema>;

/** `report.json`: the one model that every other output is drawn from. Later releases must open it whole. */
export const reportSchema = z.object({
  version: z.literal(1),
  sha: z.string().nullable().describe('The commit that was tested, or null outside a repository.'),
  passed: z.boolean(),
  startedAt: z.string().describe('ISO 8601.'),
  ms: z.number(),
  job: z
    .object({
      name: z.string().describe('The same in every attempt, and different for each leg of a matrix.'),
      attempt: z.number().describe('Counted from 1.'),
    })
    .optional()
    .describe('The CI job that wrote the report. When reports are merged, its latest attempt replaces the others.'),
  suites: z.array(suiteSchema),
  scenarios: z.array(scenarioSchema),
});
export type Report = z.infer<typeof reportSchema>;

/** A pass needs at least one scenario, every scenario passed and nothing that stopped a suite. */
export function hasPassed({ suites, scenarios }: Pick<Report, 'suites' | 'scenarios'>): boolean {
  return (
    scenarios.length > 0 &&
    scenarios.every(({ status }) => status === 'passed') &&
    suites.every(({ errors }) => errors.length === 0)
  );
}
