import { join, relative, resolve } from 'node:path';
import picomatch from 'picomatch';
import type { ComposeSource } from '../compose/resolve.ts';
import { InputError, messageOf } from '../support/errors.ts';
import { isWithin } from '../support/files.ts';
import type { Changes } from './changes.ts';
import { type StackPath, stackPaths } from './compose-paths.ts';

/** Only a glob that takes every name takes this one. */
const ANY_NAME = '\x01';

/** What a suite depends on. Paths are absolute. */
export interface Footprint {
  file: string;
  dir: string;
  /** Globs, relative to `dir`. */
  inputs: readonly string[];
  /** The files and folders that its steps name. */
  named: readonly string[];
  /** `unknown` names the variables that the suite sets to what is only known when it runs. */
  stack?: ComposeSource & { unknown?: string[] };
}

export interface Diff {
  root: string;
  changes: Changes;
  /** Every file of the repository. */
  files: Changes;
  /** By absolute glob, whether any file matches it. Suites often share their inputs. */
  inUse: Map<string, boolean>;
}

/** Why the changes affect the suite, or undefined when they do not. */
export async function reasonFor(suite: Footprint, diff: Diff, signal?: AbortSignal): Promise<string | undefined> {
  const counts = countsAfter(suite.inputs, suite.dir, diff.root);
  const among = (paths: readonly StackPath[]): string | undefined => {
    for (const { path, role } of paths) {
      const own = repoPath(path, diff.root);
      // An exclusion thins out a folder, but never hides a file that is named.
      const changed =
        own === undefined ? undefined : first(diff.changes.touching(own), (each) => each === own || counts(each));
      if (changed) return `${changed} is ${changed === own ? '' : 'in '}${role}`;
    }
    return undefined;
  };

  const direct =
    among([
      { path: suite.file, role: 'the suite file' },
      ...suite.named.map((path) => ({ path, role: 'what a step names' })),
      { path: suite.dir, role: "the suite's folder" },
    ]) ?? matchGlobs(suite.inputs, suite.dir, diff);
  if (direct || !suite.stack) return direct;

  try {
    const known = new Map<string, string>();
    for (;;) {
      const { paths, pending, projectDir } = stackPaths(suite.stack, known);
      const reason = among(paths);
      if (reason || pending.size === 0) return reason;
      const [open] = (suite.stack.unknown ?? []).filter((name) => [...pending].some((text) => text.includes(name)));
      if (open) throw new InputError(`a path depends on ${open}, which is looked up when the suite runs`);
      const { interpolate } = await import('./compose-variables.ts');
      for (const [text, value] of await interpolate([...pending], suite.stack, projectDir, signal))
        known.set(text, value);
    }
  } catch (error) {
    signal?.throwIfAborted();
    return `what its stack reads is not known: ${messageOf(error)}`;
  }
}

/** Whether a path is left by the `!` globs among these. One that would take all of `dir` takes nothing in it. */
function countsAfter(globs: readonly string[], dir: string, root: string): (path: string) => boolean {
  const inside = repoPath(dir, root)?.replace(/.$/s, '$&/') ?? '';
  const exclusions = globs
    .filter((glob) => glob.startsWith('!'))
    .map((glob) => {
      const { matches } = patternOf(glob.slice(1), dir, root);
      return matches(inside + ANY_NAME) ? (path: string) => !path.startsWith(inside) && matches(path) : matches;
    });
  return (path) => !exclusions.some((excludes) => excludes(path));
}

/** Why these globs make a suite affected. One that matches no file at all is likely a slip, which must hide no change. */
export function matchGlobs(globs: readonly string[], dir: string, diff: Diff): string | undefined {
  const { root, changes, files, inUse } = diff;
  let unused: string | undefined;
  for (const [index, glob] of globs.entries()) {
    if (glob.startsWith('!')) continue;
    const { base, matches } = patternOf(glob, dir, root);
    const firstIn = (paths: Changes, counts = (_: string) => true) =>
      base === undefined
        ? undefined
        : first(paths.touching(base), (path) => (path.length <= base.length || matches(path)) && counts(path));
    const changed = firstIn(changes, countsAfter(globs.slice(index), dir, root));
    if (changed) return `${changed} matches the input ${glob}`;
    const key = join(glob.startsWith('/') ? root : dir, glob);
    if (!inUse.has(key)) inUse.set(key, Boolean(firstIn(files)));
    if (!inUse.get(key)) unused ??= glob;
  }
  return unused && `the input ${unused} matches no file in the repository`;
}

/**
 * A glob `matches` all that lies below what it `names`. One that starts with `/` starts at the repository's root.
 */
export function patternOf(glob: string, dir: string, root: string) {
  const [, up = '', rest = ''] = /^(\/|(?:\.\.?(?:\/|$))*)(.*?)\/*$/s.exec(glob.normalize()) ?? [];
  const start = up === '/' ? root : resolve(dir, up);
  const fixed = picomatch.scan(rest, { unescape: true }).base;
  const from = relative(root, start).normalize();
  const by = (isMatch: (path: string) => boolean) => (path: string) => {
    if (!isWithin(root, start)) return isMatch(relative(start, resolve(root, path)));
    return from === '' ? isMatch(path) : path.startsWith(`${from}/`) && isMatch(path.slice(from.length + 1));
  };
  return {
    base: repoPath(resolve(start, fixed), root),
    matches: by(picomatch(rest ? [rest, `${rest}/**`] : '**', { dot: true })),
    names: by(picomatch(rest ? [rest] : [], { dot: true })),
  };
}

/** A path as git names it. One that holds the whole repository is its root, and one beside it is nothing. */
function repoPath(path: string, root: string): string | undefined {
  if (path.startsWith(`${root}/`)) return path.slice(root.length + 1).normalize();
  return isWithin(path, root) ? '' : undefined;
}

function first(paths: Iterable<string>, test: (path: string) => boolean): string | undefined {
  for (const path of paths) if (test(path)) return path;
  return undefined;
}
