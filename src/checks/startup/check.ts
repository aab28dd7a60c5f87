import type { Service } from '../../stack/service.ts';
import type { CheckOutcome } from '../../steps/check.ts';
import type { StepContext } from '../../steps/context.ts';
import type { Code, Input } from '../../steps/startup-failure.step.ts';
import { formatDuration, stopwatch } from '../../support/duration.ts';
import type { Evidence } from '../../support/evidence.ts';
import { withDeadline } from '../../support/poll.ts';
import { serviceOf } from '../../system/system.ts';
import { runnerOf } from './copies.ts';
import { withLoan } from './loan.ts';
import { linesWhere } from './log.ts';
import { REASONS } from './reasons.ts';

const SHOWN_LINES = 3;
const PATIENCE = 30_000;

type Outcome = CheckOutcome<Code> & { 'exit-code'?: number; ms: number };

export function checkStartupFailure(input: Input, context: StepContext): Promise<Outcome> {
  const { system, signal } = context;
  const database = system.databases.own(input.database);
  const down = input.situation === 'database-down';
  const when = down ? `with "${database.service.name}" down` : `without the database "${database.name}"`;

  return withLoan(context, database, serviceOf(system, input.service), async (loan) => {
    // A slow boot is no retrying.
    const { deadline = PATIENCE + 2 * (loan.subject.state.bootMs ?? 0) } = input;
    await loan.save();
    // The fault's own stop could be cut short, and the engine would finish it while the stack is handed back.
    if (down) await database.service.stop();
    await loan.fault(
      down ? { kind: 'stop', service: database.service.name } : { kind: 'drop-database', database: input.database },
    );
    const service = await runnerOf(loan, input.env);
    loan.defer(() => service.kill());
    await service.resume(signal);
    const elapsed = stopwatch();
    const code = await exitWithin(service, deadline, signal);
    const ms = elapsed();

    const reason = input.match ?? REASONS[input.situation];
    const said = await linesWhere(service, { since: service.state.startedAt, signal }, (line) => reason.test(line));
    const tail = await service.logTail();
    const findings: Outcome['findings'] = [];
    const find = (found: Code, text: string) =>
      findings.push({ code: found, message: `Started ${when}, "${service.name}" ${text}`, evidence: tail });
    if (code === undefined) find('STARTUP_KEPT_RUNNING', `was still running after ${formatDuration(deadline)}`);
    else if (code === 0) find('STARTUP_EXIT_ZERO', 'exited with code 0, as if all was well');
    if (code !== undefined && said.length === 0) {
      const what = input.match ? `that matches /${input.match.source}/` : 'that says why';
      find('STARTUP_NO_REASON', `exited with code ${code} and logged nothing ${what}`);
    }
    const title = `"${service.name}" exited with code ${code} after ${formatDuration(ms)}`;
    const evidence: Evidence[] = findings.length ? [] : [{ kind: 'text', title, lines: said.slice(0, SHOWN_LINES) }];
    return { findings, evidence, 'exit-code': code, ms };
  });
}

async function exitWithin(service: Service, ms: number, signal: AbortSignal): Promise<number | undefined> {
  const late = new Error('late');
  try {
    return await withDeadline(
      ms,
      () => late,
      signal,
      (inner) => service.exited(inner),
    );
  } catch (error) {
    if (error !== late) throw error;
    return undefined;
  }
}
