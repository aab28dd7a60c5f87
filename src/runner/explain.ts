import { namesIn } from '../suite/references.ts';
import { problemOf } from '../support/errors.ts';
import type { Problem } from '../support/evidence.ts';
import type { System } from '../system/system.ts';
import type { SequenceResult } from './sequence.ts';

const LOG_LINES = 10;

/** The first thing that went wrong, with the log of the app and of the services involved: enough not to run it again. */
export async function explain(
  { errors: [first], context, steps }: SequenceResult,
  { stack }: System,
): Promise<Problem | undefined> {
  if (!first) return undefined;
  const problem = problemOf(first.error);
  const evidence = problem.evidence ?? [];
  const findings = steps.find(({ status }) => status === 'failed')?.findings ?? [];
  const shown = [...evidence, ...findings.flatMap((finding) => finding.evidence)];
  const named = first.step ? namesIn(first.step, 'service').map(([, name]) => name) : [];
  const tails = async () => {
    await stack?.noticeExits();
    const involved = (stack?.services ?? []).filter(
      ({ name, state }) =>
        (name === stack?.state.app || named.includes(name) || (state.crashed && !state.job)) &&
        !shown.some(({ kind, title }) => kind === 'log' && title === name),
    );
    return (await Promise.all(involved.map((service) => service.logTail(context.startedAt, LOG_LINES)))).flat();
  };
  // The failure stands without its logs if the engine is gone.
  return { ...problem, evidence: [...evidence, ...(await tails().catch(() => []))] };
}
