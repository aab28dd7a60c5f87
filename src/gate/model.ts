import type { Problem } from '../support/evidence.ts';

/** Every reason for which the gate fails, in the order in which they are shown. */
export const CODES = [
  'JOB_NOT_SUCCESSFUL',
  'NO_REPORTS',
  'UNREADABLE_REPORT',
  'OTHER_COMMIT',
  'MISSING_SUITE',
  'MISSING_SHARD',
  'SUITE_ERROR',
  'FAILED_SCENARIO',
  'FLAKY_SCENARIO',
  'SKIPPED_SCENARIO',
  'MISSING_SCENARIO',
  'MISSING_RUN',
  'INVALID_SCENARIO_INCOMPLETE',
  'UNCOVERED_REQUIREMENT',
  'OTHER_IMAGE',
] as const;

export interface Reason extends Pick<Problem, 'message' | 'hint'> {
  code: (typeof CODES)[number];
}

export interface ExpectedImage {
  /** Without one, any service may be the one that ran the image. */
  service?: string;
  digest: string;
}

/** What the evidence must show. Shards and scenarios need no listing, since each report names its siblings. */
export interface Expectations {
  sha: string;
  /** GitHub's `needs` context. */
  needs?: Readonly<Record<string, { result: string }>>;
  suites?: readonly string[];
  /** The values, such as browsers, that every scenario with that key in its matrix must have run with. */
  matrix?: Readonly<Record<string, readonly string[]>>;
  /** How many times every scenario must have run, in each cell of its matrix. */
  repeat?: number;
  requirements?: readonly string[];
  images?: readonly ExpectedImage[];
}
