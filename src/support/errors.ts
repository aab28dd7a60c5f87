import type { Problem } from './evidence.ts';

type Details = Omit<Problem, 'message'> & {
  /** Where in the step's own keys the cause lies, such as `['table']`. The runner turns it into a place. */
  at?: readonly PropertyKey[];
};

/** An error whose message is for the user. Any other error is a bug of ours. */
export abstract class KnownError extends Error {
  abstract readonly exitCode: 1 | 2 | 3;
  readonly details: Details;

  constructor(message: string, details: Details = {}) {
    super(message);
    this.details = details;
  }
}

/** The system under test did not do what it should. */
export class Failure extends KnownError {
  readonly exitCode = 1;
}

/** The suite, the compose file or an option is wrong. */
export class InputError extends KnownError {
  readonly exitCode = 2;
}

/** Docker, or another tool that the run needs, cannot be used. */
export class UnavailableError extends KnownError {
  readonly exitCode = 3;
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(messageOf).join('; ');
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, or the SQLSTATE of a PostgreSQL one. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export function exitCodeOf(error: unknown): 1 | 2 | 3 {
  return error instanceof KnownError ? error.exitCode : 3;
}

export function problemOf(error: unknown): Problem {
  if (error instanceof KnownError) {
    const { at: _at, ...details } = error.details;
    return { message: error.message, ...details };
  }
  if (!(error instanceof Error) || codeOf(error)) return { message: messageOf(error) };
  return {
    message: error.message,
    hint: 'This is a bug in acceptance. Please report it with the lines above.',
    evidence: [{ kind: 'text', title: 'stack trace', lines: (error.stack ?? '').split('\n').slice(1, 8) }],
  };
}

/** The machine, not the system under test, spoiled a run. The runner makes that run again from the baseline. */
export class Disturbed extends UnavailableError {}

/** The run was told to stop. */
export class Cancelled extends KnownError {
  readonly exitCode = 1;
}
