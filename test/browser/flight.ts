import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { project, ROOT } from '../support/cli.ts';

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

export function edit(dir, file, from, to) {
  const text = readFileSync(join(dir, file), 'utf8');
  assert.ok(text.includes(from), `${file} has no ${from}`);
  writeFileSync(join(dir, file), text.replace(from, to));
}

/** A copy of the example, in a repository of its own. */
export function flightCopy(): string {
  const dir = project({}, 'flight');
  cpSync(join(ROOT, 'examples/flight'), dir, { recursive: true, filter: (path) => !path.endsWith('.acceptance') });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd: dir });
  git('init', '--quiet');
  git('commit', '--quiet', '--allow-empty', '--no-gpg-sign', '--message', 'Build');
  return dir;
}
