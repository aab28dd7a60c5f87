import type { CaseReport } from '../../report/model.ts';
import type { Evidence } from '../../support/evidence.ts';
import { plural } from '../../support/values.ts';
import type { SchemathesisCode } from '../codes.ts';
import { excerpt, replyEvidence, textEvidence } from '../excerpt.ts';
import type { Found, Target, Verdict } from '../target.ts';
import { toCurl } from './curl.ts';
import { type Events, isLockedOut, type Operation, type Violation } from './events.ts';

type Finding = Found<SchemathesisCode>;

// A server may log an error after it has replied, and the engine stamps a line when it reads it. Only the
// first lines are shown, so a generous bound adds no noise.
const LOG_LAG_MS = 30_000;
const CLOCK_SLACK_MS = 5;

interface Run {
  events: Events;
  exitCode: number;
  said: Evidence[];
  seed: string;
  /** The operations that the document says need credentials. */
  secured: ReadonlySet<string>;
}

export async function judge(
  { events, exitCode, said, seed, secured }: Run,
  target: Target,
): Promise<Verdict<SchemathesisCode>> {
  const operations = [...events.operations.values()];
  const findings: Finding[] = [];
  const cases: CaseReport[] = [];
  for (const operation of operations) {
    // Failures in a run that exits with 0 are those that the user's baseline accepts.
    const own = exitCode === 0 ? [] : await findingsOf(operation, seed, target);
    findings.push(...own);
    cases.push(caseOf(operation, own));
  }

  const tested = operations.filter(({ statuses }) => statuses.size > 0);
  const gap = gapOf(tested, secured, target.baseUrl);
  if (gap && (tested.length > 0 || !findings.some(({ inconclusive }) => inconclusive)))
    findings.push({ ...gap, evidence: [statusTable(tested)], inconclusive: true });
  if (findings.length === 0 && exitCode !== 0) {
    findings.push({
      code: 'SCHEMATHESIS_ERROR',
      message: `Schemathesis exited with code ${exitCode}.`,
      evidence: said,
      inconclusive: true,
    });
  }
  const requests = tested.flatMap(({ statuses }) => [...statuses.values()]).reduce((sum, count) => sum + count, 0);
  const summary = `${plural(requests, 'request')} to ${plural(tested.length, 'operation')}, seed ${seed}`;
  return {
    findings,
    cases,
    evidence: [...textEvidence(`Schemathesis ${events.version}`, [summary]), statusTable(tested)],
  };
}

async function findingsOf({ label, violations, errors }: Operation, seed: string, target: Target): Promise<Finding[]> {
  const findings = await Promise.all(violations.map((violation) => findingOf(label, violation, seed, target)));
  if (errors.size === 0) return findings;
  const evidence = textEvidence(
    'errors',
    [...errors].slice(0, 3).flatMap((error) => excerpt(error)),
  );
  return [
    ...findings,
    { code: 'SCHEMATHESIS_ERROR', message: `${label} could not be tested in full`, evidence, inconclusive: true },
  ];
}

async function findingOf(
  label: string,
  { checks, chain, sentAt }: Violation,
  seed: string,
  target: Target,
): Promise<Finding> {
  const { request, response, timestamp = 0 } = chain.at(-1) ?? {};
  const isServerError = checks.some(({ check }) => check === 'not_a_server_error');
  const url = request && new URL(request.uri);
  const call = url ? ` for ${excerpt(`${request.method} ${url.pathname}${url.search}`)}` : '';
  const details = checks.flatMap(({ check, title, detail }) => [
    `${check}: ${title}`,
    ...excerpt(detail).map((line) => line && `  ${line}`),
  ]);
  return {
    code: isServerError ? 'SCHEMATHESIS_SERVER_ERROR' : 'SCHEMATHESIS_CHECK_FAILED',
    message: `${label}: ${checks[0]?.title} (${response?.status_code}${call})`,
    evidence: [
      ...textEvidence('failed checks', details),
      ...textEvidence(
        `to reproduce (seed ${seed})`,
        chain.map((step) => toCurl(step.request)),
      ),
      ...(response ? [replyEvidence(response.status_code, response.content?.toString() ?? '')] : []),
      ...(await target.logs(
        sentAt - CLOCK_SLACK_MS,
        timestamp * 1000 + (isServerError ? LOG_LAG_MS : CLOCK_SLACK_MS),
        'first',
      )),
    ],
  };
}

function caseOf(operation: Operation, findings: Finding[]): CaseReport {
  const base = { name: operation.label, ms: Math.round(operation.ms) };
  if (findings.length > 0)
    return { ...base, status: 'failed', message: findings.map(({ message }) => message).join('\n') };
  if (operation.statuses.size === 0)
    return { ...base, status: 'skipped', message: operation.skipReason ?? 'No request was sent' };
  if (isLockedOut(operation)) return { ...base, status: 'skipped', message: 'Every request was refused' };
  return { ...base, status: 'passed' };
}

/** Why the run proves nothing, if it does not. */
function gapOf(
  tested: Operation[],
  secured: ReadonlySet<string>,
  baseUrl: string,
): Pick<Finding, 'code' | 'message'> | undefined {
  if (tested.length === 0) return { code: 'SCHEMATHESIS_NOTHING_TESTED', message: 'Schemathesis tested no operation.' };
  // A public health route must not hide that the token opens nothing, nor a login route suggest it.
  const guarded = tested.filter(({ label }) => secured.has(label));
  const locked = tested.filter(isLockedOut).length;
  if (guarded.length > 0 ? guarded.every(isLockedOut) : locked * 2 >= tested.length) {
    const message = `${locked} of ${plural(tested.length, 'operation')} let no request past 401 or 403, so nothing behind the login was tested. Check the token.`;
    return { code: 'SCHEMATHESIS_UNAUTHORIZED', message };
  }
  if (tested.every(({ statuses }) => [...statuses.keys()].every((status) => status >= 400 && status < 500))) {
    const message = `No request to ${baseUrl} succeeded. Check the prefix, and that the data which the operations need exists.`;
    return { code: 'SCHEMATHESIS_NOTHING_TESTED', message };
  }
  return undefined;
}

function statusTable(tested: Operation[]): Evidence {
  const rows = tested.map(({ label, statuses }) => {
    const counts = [...statuses].sort(([a], [b]) => a - b).map(([status, count]) => `${status} ×${count}`);
    return [label, counts.join(', ')];
  });
  return { kind: 'table', title: 'replies', columns: ['operation', 'statuses'], rows };
}
