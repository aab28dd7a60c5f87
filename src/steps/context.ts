import type { FaultLedger } from '../faults/ledger.ts';
import type { Redactor } from '../support/redactor.ts';
import type { Scope } from '../support/scope.ts';
import type { System } from '../system/system.ts';

/** What lasts for the whole invocation. */
export interface RunContext {
  /** What the suite's relative paths start from. */
  dir: string;
  /** The report's folder. Attachments go in `attachments/` below it. */
  out: string;
  /** The commit under test. */
  sha: string | null;
  redactor: Redactor;
  /** For what all scenarios share, such as a browser. It is closed however the run ends. */
  scope: Scope;
  /** A folder that only this user can read. It is removed with the run, even after a kill. */
  tempFolder(name: string): string;
  /** Adds something worth knowing to the report, without changing its result. */
  note(text: string): void;
}

/** One run of one scenario. */
export interface ScenarioContext {
  id: string;
  startedAt: number;
  matrix: Record<string, unknown>;
  repetition: number;
  /** For what the scenario's steps share, such as an open page. It is closed when the scenario ends. */
  scope: Scope;
  /** The steps so far that have an id, `setup` included. `done` rejects if the step failed. */
  steps: Map<string, { startedAt: number; done: Promise<unknown> }>;
  /** What steps leave for whatever judges the scenario's runs together. */
  handOver: Record<string, unknown>;
}

export interface StepContext {
  system: System;
  faults: FaultLedger;
  /** Fires when the step's time is up or the run is cancelled. Everything that waits must heed it. */
  signal: AbortSignal;
  /** The step's own `id`. */
  id: string | undefined;
  scenario: ScenarioContext;
  run: RunContext;
}
