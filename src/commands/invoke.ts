import { setMaxListeners } from 'node:events';
import type { Progress } from '../report/progress.ts';
import { drawProblem } from '../report/terminal.ts';
import type { Host } from '../runner/host.ts';
import { Cancelled, exitCodeOf, problemOf } from '../support/errors.ts';
import type { Problem } from '../support/evidence.ts';
import { redactProblem } from '../support/redact-problem.ts';
import { Redactor } from '../support/redactor.ts';
import type { CommandResult } from './definition.ts';

const SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

export interface Ending extends CommandResult {
  /** What stopped the command before it could report, already redacted and printed. */
  problem?: Problem;
}

interface FrontEnd extends Pick<Host, 'onRun'> {
  progress: Progress;
  /** Hears of each secret as it becomes known. */
  onSecret?(secret: string): void;
}

/** Runs a command as the work of this process: a signal cancels it cleanly, and an error becomes one clear message. */
export async function invoke(
  work: (host: Host) => Promise<CommandResult>,
  { progress, onSecret, onRun }: FrontEnd,
): Promise<Ending> {
  const cancel = new AbortController();
  let signalled: number | undefined;
  for (const [name, code] of Object.entries(SIGNALS)) {
    process.on(name, () => {
      signalled ??= code;
      cancel.abort(new Cancelled(`The run was cancelled (${name})`));
    });
  }
  // Neither a reader that has gone away nor a bug of ours may keep the stack from being removed.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  process.on('uncaughtException', (error) => cancel.abort(error));
  setMaxListeners(0);

  const redactor = new Redactor(onSecret);
  redactor.learn({ ...process.env });
  let ending: Ending;
  try {
    ending = await work({ signal: cancel.signal, progress, redactor, onRun });
  } catch (error) {
    ending = { exitCode: exitCodeOf(error), outputs: {}, problem: redactProblem(problemOf(error), redactor) };
  }
  progress.close();
  if (ending.problem) progress.print(drawProblem(ending.problem, progress));
  return { ...ending, exitCode: ending.exitCode && (signalled ?? ending.exitCode) };
}
