import { basename, join, resolve } from 'node:path';
import * as z from 'zod';
import { outField } from '../commands/definition.ts';
import reportCommand from '../commands/report.command.ts';
import { annotationsOf } from '../report/annotations.ts';
import { COMPANIONS, holdsResults } from '../report/folder.ts';
import { suitesWithoutGaps } from '../report/gaps.ts';
import { inline } from '../report/markdown.ts';
import { hasPassed, type Report } from '../report/model.ts';
import { readReport } from '../report/read.ts';
import { imagesIn, readScreenshot } from '../report/screenshots.ts';
import { drawMarkdown, ICONS } from '../report/summary.ts';
import { drawScenario, drawSummary } from '../report/terminal.ts';
import { isFailure, suiteLabel, worstFirst } from '../report/views.ts';
import { REPORT_FILES, writeReport } from '../report/write.ts';
import type { Host } from '../runner/host.ts';
import { messageOf } from '../support/errors.ts';
import { anyMap, name } from '../support/fields.ts';
import { uploadReport } from './artifacts.ts';
import { keepComment } from './comment.ts';
import { defineAction } from './definition.ts';
import { changeJob, readJob } from './job.ts';
import { annotate, summarise } from './log.ts';
import { reportName, slug } from './names.ts';
import { copyFiles } from './parts.ts';
import { sourceFields, sourcesOf } from './sources.ts';
import { saveTimings } from './timings.ts';

/** GitHub refuses a comment of over 65,536 characters. */
const COMMENT_BYTES = 60_000;
const DRAWN_IN_FULL = 10;
const REFUSAL_LENGTH = 20_000;

/** A job that ran one shard has not failed for lacking the others. Whatever merges the jobs' reports will miss them. */
async function asOneShard(report: Report, out: string): Promise<Report> {
  const suites = suitesWithoutGaps(report, 'MISSING_SHARD');
  if (suites.length === report.suites.length) return report;
  const shard = { ...report, suites, passed: hasPassed({ ...report, suites }) };
  await writeReport(shard, out);
  return shard;
}

function labelOf(folder: string): string {
  try {
    return slug(readReport(join(folder, 'report.json')).suites.map(suiteLabel).join('-'));
  } catch {
    // The merged report already says that it is unreadable, and its logs may say why.
    return slug(basename(folder));
  }
}

/** Brings the sources' logs into the merged report's folder, and lists all that is ours in there. */
async function gatherFiles(sources: readonly string[], report: Report, out: string): Promise<string[]> {
  const folders = sources.map((source) => resolve(source)).filter(holdsResults);
  const copies = folders.map((folder, index) => {
    const isApart = folders.length > 1 && folder !== out;
    return copyFiles(COMPANIONS, folder, isApart ? join(out, 'parts', `${index + 1}-${labelOf(folder)}`) : out);
  });
  const images = imagesIn(report).flatMap(({ path }) => (readScreenshot(out, path) ? path : []));
  const own = [...REPORT_FILES, ...images].map((file) => join(out, file));
  return [...new Set([...own, ...(await Promise.all(copies)).flat()])];
}

/** A gate can fail where the report that is left has passed, so its verdict comes first. */
function commentOf(draw: (maxBytes: number) => string): string {
  const { refusal = '' } = readJob();
  const verdict = refusal.length > REFUSAL_LENGTH ? refusal.slice(0, refusal.indexOf('\n')) : refusal;
  return `${verdict && `${verdict}\n\n`}${draw(COMMENT_BYTES - verdict.length)}`;
}

async function merge(input: z.output<z.ZodObject<typeof sourceFields>>, host: Host, given: Record<string, unknown>) {
  const reports = await sourcesOf(input, host);
  // The action draws the verdict itself, and steps have drawn their own failures.
  const quiet = { ...host, progress: { ...host.progress, print() {} } };
  const [merged] = (await reportCommand.run({ ...input, reports }, quiet, given)).reports ?? [];
  if (!merged) throw new Error('The report command gave no report');
  return { reports, merged };
}

export default defineAction({
  ...reportCommand,
  summary: "Merges the job's reports, shards and JUnit files, then writes the summary and uploads the artifact.",
  main: undefined,
  aside: true,
  input: z.strictObject({
    ...reportCommand.input.shape,
    out: outField,
    ...sourceFields,
    summary: z.boolean().default(true).describe("Writes the job's summary."),
    annotate: z.boolean().default(true).describe('Marks each failure on its line of the suite.'),
    upload: z.boolean().default(true).describe('Uploads the report and the logs as an artifact.'),
    artifact: name
      .optional()
      .describe("How the artifact's name starts. The matrix and the attempt are added. Default: `acceptance-JOB`."),
    'retention-days': z.int().min(1).optional().describe("How long the artifact is kept. Default: the repository's."),
    comment: z
      .boolean()
      .default(false)
      .describe('Keeps one pull request comment up to date. It needs `pull-requests: write`, and skips forks.'),
    idle: z
      .boolean()
      .default(false)
      .describe('No suite was affected: merges nothing, and has an earlier comment say so.'),
    token: name.optional().describe('The token for the comment.'),
    'save-timings': name.optional().describe("Caches the scenarios' times under this name, for `plan`."),
    'job-matrix': anyMap.nullish().describe("Tells the legs of a matrix apart in the artifact's name. Leave it as is."),
  }),
  expressions: { token: 'github.token', 'job-matrix': 'toJSON(matrix)' },
  outputs: reportCommand.outputs.extend({
    artifact: z.string().describe("The artifact's name."),
    'artifact-url': z.string().describe('Where to download it.'),
  }),
  async run(input, host, given) {
    const base = input.artifact ?? `acceptance-${process.env.GITHUB_JOB}`;
    const label = reportName(base, input['job-matrix'], readJob().artifacts);
    changeJob(({ artifacts }) => ({ artifacts: [...artifacts, label] }));
    async function comment(draw: (maxBytes: number) => string) {
      if (!input.comment) return;
      const key = `${slug(process.env.GITHUB_WORKFLOW ?? '')}/${label}`.replace(/-+/g, '-');
      const markdown = commentOf(draw);
      await keepComment({ key, markdown, token: input.token ?? '', onlyReplaces: input.idle }, host.signal);
    }
    if (input.idle) {
      await comment(() => 'This change affects no suite.\n');
      return { exitCode: 0, outputs: {} };
    }

    const out = resolve(input.out);
    const { reports, merged } = await merge(input, host, given).catch(async (error: unknown) => {
      // An earlier commit's result must not stand for this one.
      await comment(() => `## ${ICONS.failed} No results\n\n${inline(host.redactor.text(messageOf(error)), 400)}\n`);
      throw error;
    });
    const isLocal = !input.download && reports.every((source) => readJob().parts.includes(source));
    const report = isLocal ? await asOneShard(merged.report, out) : merged.report;
    const undrawn = worstFirst(report.scenarios.filter(isFailure)).filter(
      ({ suite }) => !isLocal || report.suites.some(({ name, imported }) => imported && name === suite),
    );
    for (const scenario of undrawn.slice(0, DRAWN_IN_FULL)) host.progress.print(drawScenario(scenario, host.progress));
    host.progress.print(drawSummary(report, out, host.progress));
    if (input.annotate) annotate(annotationsOf(report));

    const files = await gatherFiles(reports, report, out);
    const upload = { name: label, report, out, files, days: input['retention-days'] };
    const uploaded = input.upload ? await uploadReport(upload, host.signal) : undefined;
    const link = uploaded ? `\n[Download the full report and the logs](${uploaded.url})\n` : '';

    if (input.summary) await summarise(drawMarkdown(report) + link);
    await comment((maxBytes) => drawMarkdown(report, { maxBytes }) + link);
    if (input['save-timings']) await saveTimings(input['save-timings'], report);
    const { passed } = report;
    return {
      exitCode: Number(!passed),
      outputs: { passed, out, artifact: uploaded?.artifact, 'artifact-url': uploaded?.url },
    };
  },
});
