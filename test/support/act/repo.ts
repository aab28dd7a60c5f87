import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { type Files, scratch, writeFiles } from './scratch.ts';

const GIT_ENV = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
};

/** A user's repository on `main` with one commit: a copy of the folder `from`, if given, with `files` on top. */
export function consumerRepo(files: Files, { from }: { from?: string } = {}) {
  const path = scratch('repo');
  const git = (...args: string[]) =>
    execFileSync('git', args, { cwd: path, env: { ...process.env, ...GIT_ENV }, encoding: 'utf8' }).trim();
  const commit = (changes: Files) => {
    writeFiles(path, changes);
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '--message', 'Change');
    return git('rev-parse', 'HEAD');
  };
  if (from) cpSync(from, path, { recursive: true });
  git('init', '--quiet', '--initial-branch', 'main');
  // act takes the repository's name from here. Nothing contacts it.
  git('remote', 'add', 'origin', 'https://github.com/org/consumer');
  return { path, git, commit, firstSha: commit(files) };
}

export type Repo = ReturnType<typeof consumerRepo>;
