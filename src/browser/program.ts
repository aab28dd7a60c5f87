import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Program {
  /** The end of what it has printed. */
  output(): string;
  /** What it has written to file descriptor 3. */
  answer(): string;
  hasEnded(): boolean;
  /** Ends it with all its children and removes its folder. */
  stop(): Promise<void>;
}

// The guard acts when its input closes. That happens on `stop`, and also when this process is killed outright.
const GUARD = 'read -r _; kill -s KILL -- "-$1"; rm -rf "$2" || { sleep 1; rm -rf "$2"; }';

/** Starts a long-running program with a home and a temporary folder of its own. Neither outlives this process. */
export function startProgram(file: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): Program {
  // Chromium puts a socket below it, and the path of a socket must be short.
  const home = mkdtempSync(join(Buffer.byteLength(tmpdir()) > 32 ? '/tmp' : tmpdir(), 'acceptance-'));
  const inherited = Object.entries(process.env).filter(([name]) => !/^XDG_.*_HOME$|^WAYLAND_DISPLAY$/.test(name));
  const child = spawn(file, args, {
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    env: { ...Object.fromEntries(inherited), ...env, HOME: home, TMPDIR: home },
  });
  const guard = spawn('/bin/sh', ['-c', GUARD, 'acceptance-guard', String(child.pid ?? 'none'), home], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { PATH: `${process.env.PATH}:/usr/bin:/bin` },
  });
  const guarded = once(guard, 'exit').catch(() => {});

  let output = '';
  let answer = '';
  let ended = false;
  const keep = (chunk: unknown) => {
    output = `${output}${chunk}`.slice(-4000);
  };
  const stop = async () => {
    ended = true;
    guard.stdin.destroy();
    await guarded;
    for (const stream of child.stdio) stream?.destroy();
  };
  child.stdout?.on('data', keep);
  child.stderr?.on('data', keep);
  child.stdio[3]?.on('data', (chunk) => {
    answer += chunk;
  });
  child.on('error', keep).on('error', stop).on('exit', stop);
  return { output: () => output, answer: () => answer, hasEnded: () => ended, stop };
}
