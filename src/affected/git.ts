import { InputError } from '../support/errors.ts';
import { runCommand } from '../support/process.ts';

const FETCH_MS = 120_000;

/** Git's output, or undefined when it says no. */
export type Git = (...args: string[]) => Promise<string | undefined>;

export function gitIn(cwd: string, signal?: AbortSignal): Git {
  const env = { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0' };
  return async (...args) => {
    const deadline = AbortSignal.any([AbortSignal.timeout(FETCH_MS), ...(signal ? [signal] : [])]);
    const result = await runCommand('git', args, { cwd, env, signal: deadline }).catch((error: unknown) => {
      signal?.throwIfAborted();
      if (!deadline.aborted) throw error;
    });
    return result?.exitCode === 0 ? result.stdout : undefined;
  };
}

/** Git's NUL-separated output, in which no name is quoted. */
export function entriesOf(output: string | undefined): string[] {
  if (output === undefined) throw new InputError('git cannot list the files of this repository');
  return output.split('\0').filter(Boolean);
}
