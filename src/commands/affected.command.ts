import * as z from 'zod';
import { oneLine } from '../report/text.ts';
import { name, oneOrMany } from '../support/fields.ts';
import { plural } from '../support/values.ts';
import { defineCommand } from './definition.ts';

const MATRIX_JOBS = 256;

export default defineCommand({
  name: 'affected',
  summary: 'Lists the suites that a change affects, each with the reason. It needs no engine.',
  icon: 'filter',
  main: 'suites',
  input: z.strictObject({
    suites: oneOrMany
      .optional()
      .describe('Globs of the suite files. Default: every `acceptance.yml` and `*.acceptance.yml` below this folder.'),
    base: name
      .optional()
      .describe(
        "The branch or commit to compare with. Default: the base of the workflow's pull request, push or merge group.",
      ),
    common: oneOrMany.optional().describe('Globs of files that affect every suite, such as the workflow itself.'),
  }),
  outputs: z.object({
    matrix: z
      .object({ include: z.array(z.object({ suite: z.string(), name: z.string(), reason: z.string() })) })
      .describe("A job matrix. Each entry has a suite's file as `suite`, its `name` and the `reason`."),
    suites: z.array(z.string()).describe("The affected suites' files."),
    any: z
      .boolean()
      .describe('Whether any suite is affected. GitHub refuses an empty matrix, so make the job depend on this.'),
  }),
  async run(input, { progress, signal, redactor }) {
    const { findAffected } = await import('../affected/affected.ts');
    const { suites, total, history } = await findAffected({ ...input, cwd: process.cwd(), env: process.env, signal });
    const include = suites.map((entry) => ({ ...entry, reason: oneLine(redactor.text(entry.reason)) }));
    const width = Math.max(0, ...include.map((entry) => entry.name.length));
    const lines =
      'why' in history
        ? [
            `Every suite is affected, as ${oneLine(history.why)}.`,
            ...include.map((entry) => `  ${oneLine(entry.name)}`),
          ]
        : [
            `${include.length} of ${plural(total, 'suite')} affected by ${plural(history.changed.length, 'changed file')} since ${history.base.slice(0, 7)}.`,
            ...include.map((entry) => `  ${oneLine(entry.name).padEnd(width)}  ${entry.reason}`),
          ];
    if (include.length > MATRIX_JOBS)
      lines.push(`GitHub runs at most ${MATRIX_JOBS} jobs from one matrix: split the suites with "suites".`);
    progress.print(lines.join('\n'));
    return {
      exitCode: 0,
      outputs: { matrix: { include }, suites: include.map(({ suite }) => suite), any: include.length > 0 },
    };
  },
});
