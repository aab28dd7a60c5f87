import type { CaseReport } from '../report/model.ts';
import type { Evidence, Finding } from '../support/evidence.ts';

/** Which end of a stretch of log is known to be close to the request. */
export type LogEnd = 'first' | 'last';

/** The API that a tool is pointed at. */
export interface Target {
  /** With the path prefix, and without a closing slash. */
  baseUrl: string;
  token: string | undefined;
  /** The service's log lines between two wall-clock times, or nothing when it is not in the stack. */
  logs(from: number, to: number, end: LogEnd): Promise<Evidence[]>;
  /** A private folder. */
  temp: string;
  signal: AbortSignal;
}

export type Found<Code extends string> = Finding & { code: Code };

export type Verdict<Code extends string> = {
  findings: Found<Code>[];
  evidence: Evidence[];
  cases: CaseReport[];
};

/** `/v1` for `v1`, `/v1` and `/v1/`, and nothing for `/`. */
export function cleanPrefix(prefix = ''): string {
  const core = prefix.replace(/^\/+|\/+$/g, '');
  return core && `/${core}`;
}

export function isUrl(text: string): boolean {
  return /^https?:\/\//i.test(text);
}

/** Some servers answer 403 where the token is missing or wrong. */
export function isRefusal(status: number): boolean {
  return status === 401 || status === 403;
}

/** A tool's option, or nothing when it is not set. With `=`, a value that starts with a dash stays a value. */
export function flag(name: string, value: string | number | readonly string[] | undefined): string[] {
  return String(value ?? '') ? [`--${name}=${value}`] : [];
}
