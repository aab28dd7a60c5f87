import { resolve } from 'node:path';
import * as z from 'zod';
import { combineReports } from '../report/combine.ts';
import { drawScenario, drawSummary } from '../report/terminal.ts';
import { isFailure, worstFirst } from '../report/views.ts';
import { name, oneOrMany } from '../support/fields.ts';
import { defineCommand, passedOutput } from './definition.ts';

const DRAWN_IN_FULL = 10;

export const sourceFields = {
  reports: oneOrMany
    .prefault('.acceptance')
    .describe('Files, globs, or folders that hold a `report.json` at any depth.'),
  junit: oneOrMany.optional().describe("Other tools' JUnit files: files, globs, or folders of `*.xml`."),
};

export default defineCommand({
  name: 'report',
  summary: "Merges the reports of shards and suites, and other tools' JUnit files, into one.",
  icon: 'file-text',
  main: 'reports',
  input: z.strictObject({
    ...sourceFields,
    out: name.default('.acceptance').describe('The folder for the merged report.'),
  }),
  outputs: z.object({ passed: passedOutput, out: z.string().describe("The merged report's folder.") }),
  async run(input, { progress, redactor }) {
    const out = resolve(input.out);
    const report = await combineReports(input, out, redactor);
    for (const scenario of worstFirst(report.scenarios.filter(isFailure)).slice(0, DRAWN_IN_FULL)) {
      progress.print(drawScenario(scenario, progress));
    }
    progress.print(drawSummary(report, out, progress));
    return { exitCode: report.passed ? 0 : 1, outputs: { passed: report.passed, out }, reports: [{ report, out }] };
  },
});
