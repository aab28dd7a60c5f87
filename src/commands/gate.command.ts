import * as z from 'zod';
import { drawVerdict, drawVerdictMarkdown } from '../gate/draw.ts';
import { parseImage } from '../gate/images.ts';
import { judge } from '../gate/judge.ts';
import { collect } from '../report/collect.ts';
import { commitOf } from '../runner/repository.ts';
import { InputError } from '../support/errors.ts';
import { name, oneOrMany } from '../support/fields.ts';
import { defineCommand, passedOutput } from './definition.ts';
import { sourceFields } from './report.command.ts';

/** A list whose items hold no comma, so that it can also be typed on one line. */
const words = oneOrMany
  .transform((items) => items.flatMap((item) => item.split(',').map((word) => word.trim())).filter(Boolean))
  .refine((items) => items.length > 0, 'must not be empty');

export default defineCommand({
  name: 'gate',
  summary: 'Passes only on complete, passing evidence for one commit.',
  icon: 'shield',
  main: 'reports',
  input: z.strictObject({
    ...sourceFields,
    sha: name.optional().describe('The commit that every report must be for. Default: the one that is checked out.'),
    needs: z
      .record(z.string(), z.object({ result: z.string() }))
      .optional()
      .describe("GitHub's `needs` context as JSON. Every job in it must have succeeded."),
    suites: oneOrMany.optional().describe('The suite files that must have results, by their path in the repository.'),
    browsers: words
      .optional()
      .describe('The browsers that every scenario with `browser` in its matrix must have run in.'),
    matrix: z.record(z.string(), words).optional().describe('The same for other keys of a matrix, as a map of lists.'),
    repeat: z
      .int()
      .min(1)
      .optional()
      .describe('How many times every scenario must have run in each cell of its matrix.'),
    requirements: words.optional().describe('The requirement ids that passing scenarios must cover.'),
    images: words.optional().describe('The images that must be the ones tested, each as `SERVICE=sha256:…`.'),
  }),
  outputs: z.object({
    passed: passedOutput,
    codes: z.array(z.string()).describe('The codes of the reasons why it failed.'),
    summary: z.string().describe('The verdict as Markdown.'),
  }),
  async run({ browsers, matrix = {}, images = [], ...input }, { progress, redactor }) {
    const sha = input.sha ?? (await commitOf(process.cwd()));
    if (!sha)
      throw new InputError('There is no commit to judge outside a repository', { hint: 'Name one with `sha`.' });
    const verdict = judge(await collect(input, redactor), {
      ...input,
      sha,
      matrix: browsers ? { ...matrix, browser: [...new Set([...browsers, ...(matrix.browser ?? [])])] } : matrix,
      images: images.map(parseImage),
    });
    progress.print(drawVerdict(verdict, progress));
    const { passed, reasons } = verdict;
    const codes = [...new Set(reasons.map(({ code }) => code))];
    return { exitCode: passed ? 0 : 1, outputs: { passed, codes, summary: drawVerdictMarkdown(verdict) } };
  },
});
