import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { runCommand } from '../support/process.ts';

/** The commit that is checked out in a folder. */
export async function commitOf(dir: string): Promise<string | null> {
  const result = await runCommand('git', ['rev-parse', 'HEAD'], { cwd: dir }).catch(() => undefined);
  return result?.exitCode === 0 ? result.stdout.trim() : (process.env.GITHUB_SHA ?? null);
}

/** A file's path in its repository, which is the same on every machine. Outside one, its path from here. */
export function repositoryPath(file: string): string {
  const real = existsSync(dirname(file)) ? join(realpathSync(dirname(file)), basename(file)) : file;
  let root = dirname(real);
  while (!existsSync(join(root, '.git')) && root !== dirname(root)) root = dirname(root);
  return relative(existsSync(join(root, '.git')) ? root : process.cwd(), real).replaceAll(sep, '/');
}
