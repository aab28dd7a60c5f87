import { isDeepStrictEqual } from 'node:util';
import type { RequestInput } from '../../http/request.ts';
import { type Answer, describeAnswer, isAccepted } from '../replay/call.ts';
import type { Control } from '../replay/control.ts';
import type { Changes } from '../rows/changes.ts';
import type { Noise } from '../rows/noise.ts';

const REFUSED = 'refused';

/** One way for two requests to end well. */
interface Outcome {
  requests: RequestInput[];
  statuses: string[];
  changes: Changes;
  /** Both requests ran, one after the other. */
  serial: boolean;
}

export interface Anomaly {
  code: 'RACE_IN_ROWS' | 'RACE_IN_REPLIES';
  /** The good outcome that it comes closest to. */
  nearest: Changes;
  statuses: string[];
}

/** An app may refuse a conflict in other words than it refuses a latecomer, so all refusals count as one. */
const statusOf = (answer: Answer) => (isAccepted(answer) ? describeAnswer(answer) : REFUSED);

/** The serial orders, and those in which a request was refused and left nothing. */
function goodOutcomes(controls: readonly Control[]): Outcome[] {
  return controls.flatMap(({ turns, answers, changes }) => {
    const requests = turns.map(({ request }) => request);
    const alone = turns
      .slice(0, 1)
      .map((turn) => ({ statuses: [statusOf(turn.answer), REFUSED], changes: turn.changes }));
    const neither = { statuses: [REFUSED, REFUSED], changes: { ...changes, rows: [] } };
    return [
      { requests, statuses: answers.map(statusOf), changes, serial: true },
      ...[...alone, neither].map((outcome) => ({ ...outcome, requests, serial: false })),
    ];
  });
}

export function findAnomaly(
  requests: readonly RequestInput[],
  { answers, changes }: { answers: Answer[]; changes: Changes },
  controls: readonly Control[],
  noise: Noise,
): Anomaly | undefined {
  const statuses = answers.map(statusOf);
  const answeredAlike = (outcome: Outcome) =>
    (outcome.requests[0] === requests[0] && isDeepStrictEqual(outcome.statuses, statuses)) ||
    (outcome.requests[0] === requests[1] && isDeepStrictEqual(outcome.statuses, statuses.toReversed()));
  const outcomes = goodOutcomes(controls);
  const sameRows = outcomes.filter((outcome) => noise.same(outcome.changes, changes));
  if (sameRows.some(answeredAlike)) return undefined;

  const alike = outcomes.filter(answeredAlike);
  const twin = alike.length ? undefined : sameRows.find(({ serial }) => serial);
  if (twin) return { code: 'RACE_IN_REPLIES', nearest: twin.changes, statuses: twin.statuses };
  const distance = (other: Outcome) =>
    noise.onlyIn(other.changes, changes).length + noise.onlyIn(changes, other.changes).length;
  const candidates = alike.length ? alike : outcomes.filter(({ serial }) => serial);
  const nearest = candidates.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  const inOrder = nearest.requests[0] === requests[0] ? nearest.statuses : nearest.statuses.toReversed();
  return { code: 'RACE_IN_ROWS', nearest: nearest.changes, statuses: inOrder };
}
