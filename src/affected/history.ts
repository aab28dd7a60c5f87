import type { Comparison } from './event.ts';
import { entriesOf, type Git } from './git.ts';

const DEEPER = ['--deepen=50', '--deepen=1000', '--unshallow'];

export type History = { base: string; changed: string[] } | { why: string };

/** The paths that changed, relative to the repository's root. A rename counts as both of its names. */
export async function readHistory(git: Git, comparison: Comparison): Promise<History> {
  if (comparison.kind === 'unknown') return { why: comparison.why };
  const [head, ...parents] = await headAndParents(git);
  if (!head) return { why: 'the repository has no commit' };

  let base: string | undefined;
  if (comparison.kind === 'branch') {
    base = await forkPoint(git, comparison.base, head);
  } else if (comparison.kind === 'pull-request' && parents[1] === comparison.head && parents[0]) {
    // GitHub's merge commit. Its first parent is the base branch as it is now, which the event may lag behind.
    base = await obtain(git, parents[0]);
  } else if (head !== comparison.head) {
    return { why: `the commit that is checked out is not ${comparison.head.slice(0, 7)}, which the event is about` };
  } else {
    // After a force push the old tip is no ancestor, but its tree is still what was last tested.
    base =
      comparison.kind === 'push' ? await obtain(git, comparison.base) : await forkPoint(git, comparison.base, head);
  }
  if (!base)
    return { why: `the history since ${comparison.base.replace(/^([\da-f]{7})[\da-f]{33,}$/, '$1')} is not available` };
  if (comparison.kind === 'pull-request' && base === head) return { why: 'the change is already in its base' };

  const diff = ['diff', '--name-only', '-z', '--no-renames', '--ignore-submodules=none', base];
  // Someone who names a base is about to run what is on their disk, committed or not.
  const outputs = await Promise.all(
    comparison.kind === 'branch'
      ? [git(...diff, '--'), git('ls-files', '-z', '--others', '--exclude-standard')]
      : [git(...diff, head, '--')],
  );
  if (outputs.includes(undefined)) return { why: `git cannot compare with ${base.slice(0, 7)}` };
  return { base, changed: outputs.flatMap(entriesOf).map((path) => path.replace(/\/$/, '')) };
}

/** Read from the commit itself, as a shallow clone hides its parents from every other command. */
async function headAndParents(git: Git): Promise<(string | undefined)[]> {
  const [head, commit = ''] = await Promise.all([commitOf(git, 'HEAD'), git('cat-file', 'commit', 'HEAD')]);
  const [headers = ''] = commit.split('\n\n');
  return [head, ...[...headers.matchAll(/^parent (\w+)$/gm)].map(([, sha]) => sha)];
}

async function commitOf(git: Git, name: string): Promise<string | undefined> {
  return (await git('rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`))?.trim();
}

async function isShallow(git: Git): Promise<boolean> {
  return (await git('rev-parse', '--is-shallow-repository'))?.trim() === 'true';
}

async function fetch(git: Git, depth: string[], ...names: string[]): Promise<boolean> {
  return (
    (await git('fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...depth, '--', 'origin', ...names)) !==
    undefined
  );
}

/** The commit that `name` means, fetched if it has to be. A full clone stays full. */
async function obtain(git: Git, name: string): Promise<string | undefined> {
  const here = await commitOf(git, name);
  if (here) return here;
  const shallow = await isShallow(git);
  const [, start = name, steps = ''] = /^([^~^]+)([~^].*)$/.exec(name) ?? [];
  // `HEAD~3` lies behind a commit that is here.
  if (steps) {
    const tip = await obtain(git, start);
    return tip && deepenUntil(git, [tip], () => commitOf(git, tip + steps));
  }
  // With a colon or a star, a name would be a refspec, which writes branches.
  if (/[:*]/.test(name) || !(await fetch(git, shallow ? ['--depth=1'] : [], name.replace(/^origin\//, ''))))
    return undefined;
  return commitOf(git, 'FETCH_HEAD');
}

async function forkPoint(git: Git, name: string, head: string): Promise<string | undefined> {
  const tip = await obtain(git, name);
  return tip && deepenUntil(git, [tip, head], async () => (await git('merge-base', tip, head))?.trim());
}

async function deepenUntil(
  git: Git,
  tips: string[],
  find: () => Promise<string | undefined>,
): Promise<string | undefined> {
  for (const depth of DEEPER) {
    const found = await find();
    if (found || !(await isShallow(git))) return found;
    // A commit that was made here cannot be asked for, but the branches behind it can.
    if (!(await fetch(git, [depth], ...tips)) && !(await fetch(git, [depth]))) return undefined;
  }
  return find();
}
