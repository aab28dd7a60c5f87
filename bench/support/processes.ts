// Whole processes, from spawn to exit.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { scratch } from '../../test/support/act/scratch.ts';
import { CLI } from '../../test/support/cli.ts';
import { timed } from './measure.ts';

/** Gives `{ ms, stdout, stderr }`, and throws unless the program ends with `exitCode`. */
export function program(file: string, args: string[], { cwd, env = {}, exitCode = 0 }) {
  return timed(async () => {
    const variables = { ...process.env, NO_COLOR: '1', ...env };
    const child = spawn(file, args, { cwd, env: variables, stdio: ['ignore', 'pipe', 'pipe'] });
    const [[code], stdout, stderr] = await Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
    assert.equal(code, exitCode, `${file} ${args.join(' ')} exited with ${code}\n${(stdout + stderr).slice(-3000)}`);
    return { stdout, stderr };
  });
}

/** Also gives `mb`, the peak memory of the Node process without its children. */
export async function node(args: string[], options) {
  const file = join(scratch('peak'), 'kib');
  const result = await program(process.execPath, ['--require', join(import.meta.dirname, 'peak-memory.cjs'), ...args], {
    ...options,
    env: { ...options.env, BENCH_PEAK_FILE: file },
  });
  return { ...result, mb: (Number(readFileSync(file, 'utf8')) * 1024) / 1e6 };
}

export function cli(args: string[], options) {
  return node([CLI, ...args], options);
}

/** `acceptance run` with no earlier report at hand. Exactly `count` scenarios must pass. */
export async function runSuite(cwd: string, count: number, args: string[] = []) {
  const out = scratch('out');
  const result = await cli(['run', '--out', out, ...args], { cwd });
  const report = JSON.parse(readFileSync(join(out, 'report.json'), 'utf8'));
  assert.deepEqual(
    report.scenarios.map(({ status }) => status),
    Array(count).fill('passed'),
  );
  return { ...result, report };
}
