import type { CheckOutcome } from '../../steps/check.ts';
import type { Evidence } from '../../support/evidence.ts';

export const INCONCLUSIVE = {
  REQUEST_FAILED: 'Inconclusive: the request is refused, or goes wrong, with nothing done to it.',
  NO_WRITES: 'Inconclusive: the request changes no row that is compared.',
  NOT_REPLAYABLE: 'Inconclusive: from the same rows, the request does not do the same again.',
};

type Code = keyof typeof INCONCLUSIVE;

/** The check cannot exercise what it is about. That ends it, and is never a pass. */
export class Inconclusive extends Error {
  readonly code: Code;
  readonly evidence: Evidence[];

  constructor(code: Code, message: string, evidence: Evidence[] = []) {
    super(message);
    this.code = code;
    this.evidence = evidence;
  }
}

/** Runs that should be the same are not. */
export class Disagreement extends Inconclusive {
  constructor(message: string, evidence?: Evidence[]) {
    super('NOT_REPLAYABLE', message, evidence);
  }
}

export function concludeAnyway(error: unknown): CheckOutcome<Code> {
  if (!(error instanceof Inconclusive)) throw error;
  const { code, message, evidence } = error;
  return { findings: [{ code, message, evidence, inconclusive: true }] };
}
