import { resolve } from 'node:path';
import * as z from 'zod';
import { readReport } from '../report/read.ts';
import { drawSummary } from '../report/terminal.ts';
import { repositoryPath } from '../runner/repository.ts';
import { runSuite } from '../runner/run.ts';
import { findSuite } from '../suite/load.ts';
import { name, oneOrMany } from '../support/fields.ts';
import { LIMITS } from '../support/limits.ts';
import { defineCommand, outField, passedOutput } from './definition.ts';

const shard = z
  .string()
  .regex(/^[1-9]\d{0,3}\/[1-9]\d{0,3}$/, 'is not a shard\nWrite it as I/N, such as 2/3.')
  .transform((text) => ({ index: Number(text.split('/')[0]), total: Number(text.split('/')[1]) }))
  .refine(({ index, total }) => index <= total, 'is past the last shard');

function timingsOf(file: string, suite: string | undefined): Map<string, number> {
  const suiteName = repositoryPath(findSuite(suite));
  const ran = readReport(resolve(file)).scenarios.filter(
    (scenario) => scenario.suite === suiteName && scenario.status !== 'skipped',
  );
  return new Map(ran.map(({ id, ms }) => [id, ms]));
}

export default defineCommand({
  name: 'run',
  summary: 'Runs a suite on a private copy of its stack, reports, and removes everything.',
  icon: 'play',
  main: 'suite',
  input: z.strictObject({
    suite: name
      .optional()
      .describe(
        'The suite file, or its folder. Default: `acceptance.yml`, or without one the checks that need no input.',
      ),
    out: outField,
    only: oneOrMany.optional().describe('The ids of the scenarios to run.'),
    workers: z
      .int()
      .min(1)
      .max(32)
      .optional()
      .describe('How many stacks run at once. Default: sized to the machine and the suite.'),
    shard: shard.optional().describe('Runs one part of the scenarios, such as `2/3`.'),
    timings: name.optional().describe('An earlier `report.json` to balance shards by. Give every shard the same one.'),
    repeat: z
      .int()
      .min(1)
      .max(LIMITS.runsPerScenario)
      .optional()
      .describe('Runs every scenario at least this many times.'),
    keep: z.boolean().optional().describe('Leaves the stack running, as the last scenario left it.'),
  }),
  outputs: z.object({ passed: passedOutput, out: z.string().describe("The report's folder.") }),
  async run(input, host) {
    const out = resolve(input.out);
    const timings = input.timings === undefined ? undefined : timingsOf(input.timings, input.suite);
    const { report, exitCode } = await runSuite({ ...input, out, timings }, host);
    host.progress.close();
    host.progress.print(drawSummary(report, out, host.progress));
    return { exitCode, outputs: { passed: report.passed, out }, reports: [{ report, out }] };
  },
});
