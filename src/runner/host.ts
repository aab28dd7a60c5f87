import type { Progress } from '../report/progress.ts';
import type { Run } from '../stack/ownership.ts';
import type { Redactor } from '../support/redactor.ts';

/** What a front end gives to a command. */
export interface Host {
  /** Fires, with a `Cancelled`, when the process is told to stop. */
  signal: AbortSignal;
  progress: Progress;
  redactor: Redactor;
  /** Hears of a run before it creates anything, so that it can be removed even if this process is killed. */
  onRun?(run: Run): void;
}
