import { randomUUID } from 'node:crypto';
import type { FaultInput } from '../../faults/input.ts';
import { describeFault } from '../../faults/kinds.ts';
import { ask } from '../../http/answer.ts';
import type { RequestInput } from '../../http/request.ts';
import { isServing } from '../../stack/restart.ts';
import { undoing } from '../../stack/undo.ts';
import type { CheckOutcome } from '../../steps/check.ts';
import type { StepContext } from '../../steps/context.ts';
import { formatDuration, now, stopwatch } from '../../support/duration.ts';
import { Failure } from '../../support/errors.ts';
import { pause } from '../../support/poll.ts';
import { stackOf } from '../../system/system.ts';
import type { Code, Finding } from './codes.ts';
import { patienceFor, showsFault, watchSessions } from './effect.ts';
import { exitedAmong, exitFinding, replaceBroken } from './exits.ts';
import { Journal } from './journal.ts';
import { REPLY_TIMEOUT, untilSteady } from './steady.ts';

/** More than the usual pool holds, so that an app that loses a connection with each error runs out. */
const REQUESTS_UNDER_FAULT = 12;

export interface Recovery {
  fault: FaultInput;
  request: RequestInput;
  /** The least time for which the fault stays. */
  duration: number;
  deadline: number;
}

export async function checkRecovery(
  { fault, request, duration, deadline }: Recovery,
  { system, faults, signal }: StepContext,
): Promise<CheckOutcome<Code> & { ms?: number }> {
  const stack = stackOf(system);
  const journal = new Journal();
  const line = request.request;
  const name = describeFault({ ...fault, service: fault.service ?? (fault.to && stack.state.app) });
  const send = async (limit: number) => {
    const answer = await ask(request, system, limit, signal);
    // The many ways of getting no reply would only hide the shape of the outage.
    journal.add(line, answer.said.replace(/:.*/s, ''));
    return answer;
  };
  const failed = (...findings: Finding[]) => ({ findings, evidence: [journal.table(true)] });

  await stack.noticeExits();
  const watched = stack.services.filter(isServing);
  const usesSession = await watchSessions(fault, system, signal);
  let usual = Infinity;
  for (const time of ['before the fault', 'when it was sent again, before the fault']) {
    const { ok, said, ms, evidence } = await send(REPLY_TIMEOUT);
    const message = `${line} got ${said} ${time}`;
    if (!ok) return failed({ code: 'RECOVERY_REQUEST_FAILED', message, evidence, inconclusive: true });
    usual = Math.min(usual, ms);
  }
  const patience = patienceFor(usual);
  let felt = await usesSession();

  const [id, since] = [randomUUID(), now()];
  const ours = () => faults.faults.filter((applied) => applied.id === id);
  let trouble: Omit<Finding, 'code'> | undefined;
  async function suffer(): Promise<void> {
    await faults.apply(fault, id, signal);
    journal.add(name, 'applied');
    const elapsed = stopwatch();
    for (let sent = 0; sent < Math.max(REQUESTS_UNDER_FAULT, fault.nth ?? 0); sent++) {
      const answer = await send(patience);
      if (showsFault(fault, answer, usual)) felt = true;
      // Only slow answers cut it short: a slow machine must not spare an app that leaks.
      if (felt && elapsed() >= patience && answer.ms >= patience / 4) break;
    }
    await pause(Math.max(0, duration - elapsed()), signal);
  }
  async function heal(inner: AbortSignal): Promise<void> {
    await faults.heal(ours(), inner).catch((error: unknown) => {
      // A service that was stopped or killed may not come up again.
      if (!(error instanceof Failure)) throw error;
      trouble = { message: `${name} could not be healed: ${error.message}`, evidence: error.details.evidence ?? [] };
    });
    journal.add(name, trouble ? 'not healed' : 'healed');
  }
  await undoing(stack, suffer, heal, signal);

  const hopeless = async () => (await exitedAmong(stack, watched)).length > 0;
  const { ms, last } = trouble ? {} : await untilSteady({ send, patience, deadline, hopeless, signal });
  const [limit, healed] = [formatDuration(deadline), `after ${name} was healed`];
  if (last) trouble = { message: `${line} still got ${last.said} ${limit} ${healed}`, evidence: last.evidence };
  if (ms && ms > deadline) {
    trouble = { message: `${line} worked only ${formatDuration(ms)} ${healed}, and had ${limit}`, evidence: [] };
  }

  const exited = await exitedAmong(stack, watched);
  const exits = await Promise.all(exited.map((service) => exitFinding(service, name, since)));
  const broken = last && !exited.length ? watched.filter(({ state }) => !state.postgres) : exited;
  await replaceBroken(stack, broken, signal);
  const unfired = ours()[0]?.unfired;
  await faults.forget(ours(), signal);

  if (exits.length) return failed(...exits);
  if (trouble) return { ...failed({ code: 'RECOVERY_NOT_RECOVERED', ...trouble }), ms };
  if (!felt || unfired) {
    const message = `${line} did not feel ${name}: ${unfired ?? 'it went on working'}`;
    return failed({ code: 'RECOVERY_NO_EFFECT', message, evidence: [], inconclusive: true });
  }
  journal.add('recovered', `${formatDuration(ms ?? 0)} after healing`);
  return { findings: [], evidence: [journal.table(false)], ms };
}
