import { createHash } from 'node:crypto';
import { UnavailableError } from '../support/errors.ts';
import { runCommand } from '../support/process.ts';
import { lastLines } from '../support/streams.ts';

/** How to start a tool. */
export interface Tool {
  file: string;
  args: string[];
  env?: Record<string, string>;
}

/** A cache key: readable up front, and different for every platform and every change to what is pinned. */
export function keyOf(name: string, pins: unknown): string {
  const digest = createHash('sha256').update(JSON.stringify(pins)).digest('hex').slice(0, 12);
  return `${name}-${process.platform}-${process.arch}-${digest}`;
}

export async function runInstaller(
  title: string,
  [file, ...args]: [string, ...string[]],
  options: { cwd: string; signal: AbortSignal; hint: string },
): Promise<void> {
  const { cwd, signal, hint } = options;
  const { exitCode, stdout, stderr } = await runCommand(file, args, { cwd, signal, install: hint });
  if (exitCode === 0) return;
  throw new UnavailableError(`${title} could not be installed`, {
    hint,
    evidence: [{ kind: 'text', title: "the installer's output", lines: lastLines(stdout + stderr) }],
  });
}
