import { spawn } from 'node:child_process';
import { Readable } from 'node:stream';
import { codeOf, UnavailableError } from './errors.ts';
import { Capture } from './streams.ts';

export interface CommandResult {
  exitCode: number;
  stdout: string;
  stderr: string;
}

export interface CommandOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  stdin?: string | Readable;
  signal?: AbortSignal;
  /** How to get the program, shown when it is missing. */
  install?: string;
}

/** Runs a program without a shell. It has a process group of its own, so that its children end with it. */
export function runCommand(
  file: string,
  args: readonly string[],
  options: CommandOptions = {},
): Promise<CommandResult> {
  const { cwd, env, stdin, signal, install } = options;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = spawn(file, args, { cwd, env, detached: true });
    const stdout = new Capture();
    const stderr = new Capture();
    const killGroup = () => {
      try {
        if (child.pid) process.kill(-child.pid, 'SIGKILL');
      } catch {
        // The group is already empty.
      }
    };
    signal?.addEventListener('abort', killGroup);
    child.stdout.on('data', (chunk: Buffer) => stdout.add(chunk));
    child.stderr.on('data', (chunk: Buffer) => stderr.add(chunk));
    // A program need not read its input.
    child.stdin.on('error', () => {});
    if (stdin instanceof Readable) stdin.on('error', reject).pipe(child.stdin);
    else child.stdin.end(stdin);
    child.on('error', (error) => {
      const why = codeOf(error) === 'ENOENT' ? 'is not installed' : `could not be started (${error.message})`;
      reject(new UnavailableError(`${file} ${why}`, { hint: install }));
    });
    child.on('exit', killGroup);
    child.on('close', (code) => {
      signal?.removeEventListener('abort', killGroup);
      if (signal?.aborted) return reject(signal.reason);
      try {
        resolve({ exitCode: code ?? 128, stdout: stdout.text(file), stderr: stderr.text(file) });
      } catch (error) {
        reject(error);
      }
    });
  });
}
