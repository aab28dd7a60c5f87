import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { messageOf, UnavailableError } from '../../src/support/errors.ts';

/** Everything that set-up makes lives here, apart from Debian's packages. */
export const home = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'acceptance-dev');

/** Progress goes to stderr, which leaves stdout to the task. */
export const say = console.error;

/** Whether set-up may install system packages. */
export function isDebianRoot(): boolean {
  const release = '/etc/os-release';
  return process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
}

export function onPath(program: string): boolean {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));
}

export function prependToPath(folder: string): void {
  const rest = (process.env.PATH ?? '').split(delimiter).filter((other) => other !== folder);
  process.env.PATH = [folder, ...rest].join(delimiter);
}

/** Runs a program quietly and returns what it printed. A failure shows the end of its output. */
export async function run(file: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  try {
    const options = { env: { ...process.env, ...env }, maxBuffer: Number.POSITIVE_INFINITY };
    return (await promisify(execFile)(file, args, options)).stdout.trim();
  } catch (error) {
    const [command, ...output] = messageOf(error).trim().split('\n');
    throw new UnavailableError([command, ...output.slice(-15)].join('\n  '));
  }
}

export function succeeds(file: string, args: string[]): Promise<boolean> {
  return new Promise((resolve) => execFile(file, args, { timeout: 60_000 }, (error) => resolve(!error)));
}

/** Runs Node on this terminal and returns its exit code. A signal is the child's to act on, so that it can clean up. */
export async function runNode(args: string[]): Promise<number> {
  const child = spawn(process.execPath, args, { stdio: 'inherit' });
  // The terminal sends Ctrl-C to the child too; passing it on would make one press count as two.
  const relay = (signal: NodeJS.Signals) => (signal === 'SIGINT' && process.stdin.isTTY) || child.kill(signal);
  process.on('SIGINT', relay).on('SIGTERM', relay);
  const [exitCode] = await once(child, 'exit');
  process.off('SIGINT', relay).off('SIGTERM', relay);
  return exitCode ?? 1;
}
