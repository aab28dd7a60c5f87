import * as z from 'zod';
import type { CaseReport } from '../../report/model.ts';
import { UnavailableError } from '../../support/errors.ts';
import type { Evidence } from '../../support/evidence.ts';
import { parseJson, plural, toText } from '../../support/values.ts';
import type { BrunoCode } from '../codes.ts';
import { excerpt, replyEvidence, textEvidence } from '../excerpt.ts';
import { type Found, isRefusal, type Target, type Verdict } from '../target.ts';
import { hostOf } from './fence.ts';

type Finding = Found<BrunoCode>;

const checks = z
  .array(
    z.object({
      status: z.string(),
      description: z.unknown().optional(),
      lhsExpr: z.string().optional(),
      rhsExpr: z.string().optional(),
      error: z.unknown().optional(),
    }),
  )
  .default([]);

const resultSchema = z.object({
  test: z.object({ filename: z.string() }),
  request: z.object({ method: z.string().nullish(), url: z.string().nullish(), data: z.unknown().optional() }),
  response: z.object({
    status: z.union([z.number(), z.string()]).nullish(),
    statusText: z.string().nullish(),
    data: z.unknown().optional(),
  }),
  error: z.unknown().optional(),
  runDuration: z.number().default(0),
  preRequestTestResults: checks,
  postResponseTestResults: checks,
  assertionResults: checks,
  testResults: checks,
});
type Result = z.infer<typeof resultSchema>;

const iteration = z.object({ results: z.array(resultSchema) });
const reportSchema = z.union([z.array(iteration), iteration.transform((only) => [only])]);

export function readResults(text: string): Result[] {
  const report = reportSchema.safeParse(parseJson(text));
  if (report.success) return report.data.flatMap(({ results }) => results);
  throw new UnavailableError('This version of Bruno writes a report that cannot be read', {
    hint: "Use @usebruno/cli 4, or remove the project's copy to get the pinned one.",
  });
}

interface Run {
  results: Result[];
  exitCode: number;
  said: Evidence[];
  stopped: ReadonlySet<string>;
  started: number;
  ended: number;
}

export async function judge(run: Run, target: Target): Promise<Verdict<BrunoCode>> {
  const { results, stopped } = run;
  const findings: Finding[] = [...stopped].map((host) => ({
    code: 'BRUNO_OUTSIDE_STACK',
    message: `A request to ${host} was stopped, as that is not in the stack. Start its URL with the base URL variable, or list the host under "hosts".`,
    evidence: textEvidence(
      'requests',
      results.filter((result) => hostIn(result) === host).map(({ test }) => test.filename),
    ),
    inconclusive: true,
  }));
  const cases: CaseReport[] = [];
  // The report has durations and no times, so a request is placed between those before it and those after it.
  // Bruno's start-up makes the first bound the looser one.
  let from = run.started;
  let to = run.ended - results.reduce((sum, { runDuration }) => sum + runDuration * 1000, 0);
  for (const result of results) {
    const ms = result.runDuration * 1000;
    const { status, statusText } = result.response;
    const fault = faultOf(result);
    const name = result.test.filename;
    to += ms;
    if (fault) {
      const logs = typeof status === 'number' && status >= 500 ? await logsOf(target, from, to) : [];
      const evidence = [...fault.evidence, ...exchangeOf(result), ...logs];
      if (!stopped.has(hostIn(result))) findings.push({ ...fault, message: `${name}: ${fault.message}`, evidence });
      cases.push({ name, status: 'failed', ms: Math.round(ms), message: fault.message });
    } else if (status === 'skipped') {
      cases.push({ name, status: 'skipped', ms: Math.round(ms), message: statusText ?? undefined });
    } else {
      cases.push({ name, status: 'passed', ms: Math.round(ms) });
    }
    from += ms;
  }

  const statuses = results.map(({ response }) => response.status).filter((status) => typeof status === 'number');
  if (statuses.length > 0 && statuses.every(isRefusal)) {
    const message =
      'Every reply was 401 or 403, so nothing behind the login was tested. Check the token, and that requests inherit their auth.';
    findings.unshift({ code: 'BRUNO_UNAUTHORIZED', message, evidence: [], inconclusive: true });
  }
  if (statuses.length === 0 && !findings.some(({ inconclusive }) => inconclusive)) {
    findings.push({
      code: 'BRUNO_NOTHING_TESTED',
      message: findings.length > 0 ? 'No request got a reply.' : 'Bruno sent no request.',
      evidence: [],
      inconclusive: true,
    });
  }
  if (findings.length === 0 && run.exitCode !== 0) {
    findings.push({
      code: 'BRUNO_TEST_FAILED',
      message: `Bruno exited with code ${run.exitCode}.`,
      evidence: run.said,
      inconclusive: true,
    });
  }
  const summary = `${plural(statuses.length, 'request')} answered, ${plural(results.flatMap(checksOf).length, 'assertion')}`;
  return { findings, cases, evidence: textEvidence('Bruno', [summary]) };
}

async function logsOf(target: Target, from: number, to: number): Promise<Evidence[]> {
  const logs = await target.logs(from, to, 'last');
  // On a busy machine the engine stamps a line well after it was written.
  return logs.length > 0 ? logs : target.logs(to, Infinity, 'first');
}

function faultOf(result: Result): Finding | undefined {
  const { status, statusText } = result.response;
  const skipped = (message: string, detail: string): Finding => {
    return {
      code: 'BRUNO_FILE_SKIPPED',
      message,
      evidence: textEvidence('Bruno', excerpt(detail)),
      inconclusive: true,
    };
  };
  if (status === 'skipped' && result.error) return skipped('Bruno cannot parse this file', toText(result.error));
  if (status === 'skipped' && statusText?.startsWith('Prompt variables')) {
    return skipped('it prompts for a value, so Bruno did not send it', statusText);
  }
  if (result.error) return { code: 'BRUNO_REQUEST_FAILED', message: oneLine(result.error), evidence: [] };

  const all = checksOf(result);
  const [first, ...more] = all
    .filter((check) => check.status !== 'pass')
    .map(
      ({ description, lhsExpr, rhsExpr, error }) =>
        `${oneLine(description ?? `${lhsExpr} ${rhsExpr}`)}: ${oneLine(error ?? 'failed')}`,
    );
  if (first) return { code: 'BRUNO_TEST_FAILED', message: first, evidence: textEvidence('also failed', more) };
  // Bruno passes any reply that nothing is asserted of.
  if (all.length === 0 && typeof status === 'number' && status >= 400) {
    return { code: 'BRUNO_REQUEST_FAILED', message: `got ${status}, and no assertion expects that`, evidence: [] };
  }
  return undefined;
}

function checksOf(result: Result) {
  return [
    ...result.preRequestTestResults,
    ...result.postResponseTestResults,
    ...result.assertionResults,
    ...result.testResults,
  ];
}

function exchangeOf({ request, response }: Result): Evidence[] {
  const sent = request.url ? [`${request.method} ${request.url}`, ...excerpt(toText(request.data ?? ''))] : [];
  const { status, data } = response;
  return [
    ...textEvidence('request', sent),
    ...(typeof status === 'number' ? [replyEvidence(status, toText(data ?? ''))] : []),
  ];
}

function hostIn({ request }: Result): string {
  return hostOf(request.url ?? '');
}

function oneLine(value: unknown): string {
  return excerpt(toText(value).replace(/\s+/g, ' ')).join('');
}
