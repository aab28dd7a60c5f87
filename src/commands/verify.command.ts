import { resolve } from 'node:path';
import * as z from 'zod';
import { commonRuns, describeVerdict } from '../evidence/verify.ts';
import { hasPassed, type Report, type ScenarioReport } from '../report/model.ts';
import { drawMarkdown } from '../report/summary.ts';
import { drawStepDetail } from '../report/terminal.ts';
import { writeReport } from '../report/write.ts';
import { commitOf } from '../runner/repository.ts';
import { redactScenario } from '../runner/results.ts';
import step, { verifyInput, verifyReports } from '../steps/verify.step.ts';
import { scenarioSchema } from '../suite/schema.ts';
import { stopwatch } from '../support/duration.ts';
import { name } from '../support/fields.ts';
import { plural } from '../support/values.ts';
import { defineCommand, passedOutput } from './definition.ts';

/** Unlike the commands of other checks, this one needs no stack. */
export default defineCommand({
  name: step.verb,
  summary: step.summary,
  icon: step.standalone?.icon,
  main: 'reports',
  input: verifyInput.safeExtend({
    covers: scenarioSchema.shape.covers,
    out: name.optional().describe('A folder for a report of the verdict, which `report` and `gate` can take.'),
  }),
  outputs: z.object({
    passed: passedOutput,
    codes: z.array(z.string()).describe('The distinct codes of the findings, sorted.'),
    counted: z.number().describe('How many reports counted.'),
    summary: z.string().describe('The verdict as Markdown.'),
  }),
  async run({ covers, out, ...given }, { progress, redactor }) {
    const startedAt = new Date().toISOString();
    const elapsed = stopwatch();
    const sha = given.sha ?? (await commitOf(process.cwd()));
    const verdict = verifyReports(given, process.cwd(), sha);
    const { findings } = verdict;
    const { evidence, counted } = describeVerdict(verdict);

    const { verb } = step;
    const ms = elapsed();
    const codes = [...new Set(findings.map(({ code }) => code))].sort();
    const status = findings.length > 0 ? 'failed' : 'passed';
    const judged: ScenarioReport = {
      ...{ id: verb, name: given.cases ?? given.suite, suite: verb, codes, ms, covers },
      status,
      steps: [{ verb, title: `${verb}: ${given.reports.join(' ')}`, status, at: 0, ms, findings, evidence }],
      timeline: [],
      runs: status === 'passed' ? commonRuns(verdict) : undefined,
      failure: findings[0] && { message: `The evidence does not hold: ${plural(findings.length, 'finding')}` },
    };
    const scenario = redactScenario(judged, redactor);
    const body = {
      suites: [{ name: verb, declared: [verb], images: {}, errors: [], notes: [] }],
      scenarios: [scenario],
    };
    const report: Report = { version: 1, sha, passed: hasPassed(body), startedAt, ms, ...body };

    progress.finished(scenario);
    if (report.passed) for (const detail of scenario.steps) progress.print(drawStepDetail(detail, progress));
    if (out) await writeReport(report, resolve(out));
    return {
      exitCode: report.passed ? 0 : 1,
      outputs: { passed: report.passed, codes, counted, summary: drawMarkdown(report) },
      reports: out ? [{ report, out: resolve(out) }] : undefined,
    };
  },
});
