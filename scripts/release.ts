// Commits a release of this checkout beside its history, tags it vX.Y.Z and moves vX. It pushes nothing.
//   tsx scripts/release.ts OWNER/REPO
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { exitCodeOf, InputError, messageOf } from '../src/support/errors.ts';
import { stage } from './stage.ts';

const BOT = { NAME: 'github-actions[bot]', EMAIL: '41898282+github-actions[bot]@users.noreply.github.com' };
const IDENTITY = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => Object.entries(BOT).map(([key, value]) => [`GIT_${role}_${key}`, value])),
);

export function release(repository: string, from: string): { version: string; major: string } {
  const git = (args: string[], env = {}) =>
    execFileSync('git', args, { cwd: from, env: { ...IDENTITY, ...process.env, ...env }, encoding: 'utf8' }).trim();
  const version = `v${JSON.parse(readFileSync(join(from, 'package.json'), 'utf8')).version}`;
  const [, major] = /^(v\d+)\.\d+\.\d+$/.exec(version) ?? [];
  if (!major) throw new InputError(`${version} is not of the form vX.Y.Z`);
  if (git(['status', '--porcelain'])) throw new InputError('The checkout has changes that are not committed');
  if (git(['tag', '--list', version])) throw new InputError(`${version} is released. Raise package.json's version.`);

  function stampedWith(ref: string): string {
    const work = mkdtempSync(join(tmpdir(), 'release-'));
    try {
      const env = { GIT_INDEX_FILE: join(work, 'index'), GIT_WORK_TREE: join(work, 'tree') };
      stage(env.GIT_WORK_TREE, { repository, ref, from });
      git(['add', '--all', '--force'], env);
      return git(['commit-tree', git(['write-tree'], env), '-p', ref, '-m', `Release ${version}`]);
    } finally {
      rmSync(work, { recursive: true, force: true });
    }
  }
  // A commit cannot name itself, and a workflow that calls a sibling needs that one stamped too. Hence two.
  const commit = stampedWith(stampedWith(git(['rev-parse', 'HEAD'])));
  git(['tag', version, commit]);
  git(['update-ref', `refs/tags/${major}`, commit]);
  return { version, major };
}

if (process.argv[1] === import.meta.filename) {
  try {
    const { version, major } = release(process.argv[2] ?? '', join(import.meta.dirname, '..'));
    console.log(`version=${version}\nmajor=${major}`);
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = exitCodeOf(error);
  }
}
