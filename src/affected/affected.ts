import { existsSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import picomatch from 'picomatch';
import { SUITE_FILES } from '../suite/load.ts';
import { InputError } from '../support/errors.ts';
import { isWithin, shownPath } from '../support/files.ts';
import { Changes } from './changes.ts';
import { comparisonOf } from './event.ts';
import { entriesOf, type Git, gitIn } from './git.ts';
import { type History, readHistory } from './history.ts';
import { type Diff, matchGlobs, patternOf, reasonFor } from './reason.ts';
import { type Entry, readSuites } from './suites.ts';

const DEFAULT_SUITES = ['**/acceptance.{yml,yaml}', '**/*.acceptance.{yml,yaml}'];
const isSuiteName = picomatch(DEFAULT_SUITES, { dot: true });
const SIDE_BY_SIDE = 8;

export interface AffectedOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  base?: string;
  /** Globs of the suite files. */
  suites?: string[];
  /** Globs of files that affect every suite. */
  common?: string[];
  signal?: AbortSignal;
}

export interface AffectedSuite {
  /** Its file, relative to `cwd`. */
  suite: string;
  name: string;
  reason: string;
}

export async function findAffected(
  options: AffectedOptions,
): Promise<{ suites: AffectedSuite[]; total: number; history: History }> {
  const { signal } = options;
  const cwd = realpathSync(options.cwd);
  const top = (await gitIn(cwd, signal)('rev-parse', '--show-toplevel'))?.replace(/\n$/, '');
  const root = top ?? cwd;
  const git = gitIn(root, signal);
  // Git works on the history while the suites are read.
  const reading = top
    ? readHistory(git, comparisonOf(options.base, options.env))
    : { why: 'this is not a git repository' };
  const [history, { files, entries, links, paths }] = await Promise.all([
    reading,
    survey(top ? git : undefined, root, cwd, options.suites),
  ]);

  const reasons = new Map<string, string>();
  const nameOf = (file: string) => relative(cwd, SUITE_FILES.includes(basename(file)) ? dirname(file) : file) || '.';
  if ('why' in history) {
    for (const file of files) reasons.set(file, history.why);
  } else if (history.changed.length > 0) {
    const changes = new Changes(history.changed, links);
    const diff: Diff = { root, changes, files: new Changes([...paths, ...history.changed]), inUse: new Map() };
    const common = matchGlobs(options.common ?? [], cwd, diff);
    const queue = entries.values();
    const work = async () => {
      for (const entry of queue) {
        const reason =
          common ??
          ('unreadable' in entry
            ? `it cannot be read: ${entry.unreadable}`
            : await reasonFor(entry.footprint, diff, signal));
        if (reason) reasons.set(entry.file, reason);
      }
    };
    await Promise.all(Array.from({ length: SIDE_BY_SIDE }, work));
    addDependents(reasons, [...entries.values()], nameOf);
  }
  const suites = files.flatMap((file) => {
    const reason = reasons.get(file);
    return reason ? [{ suite: relative(cwd, file), name: nameOf(file), reason }] : [];
  });
  return { suites, total: files.length, history };
}

function addDependents(reasons: Map<string, string>, entries: Entry[], nameOf: (file: string) => string): void {
  // A set's iterator also visits what is added on the way.
  const affected = new Set([...reasons.keys()].sort());
  for (const needed of affected) {
    for (const { file, needs } of entries) {
      if (affected.has(file) || !needs.includes(needed)) continue;
      affected.add(file);
      reasons.set(file, `it needs ${nameOf(needed)}`);
    }
  }
}

/** The suites below `cwd`, and the repository's files and symbolic links. */
async function survey(git: Git | undefined, root: string, cwd: string, named: string[] | undefined) {
  const { paths, linkPaths } = git ? await listRepository(git) : await listFolder(root);
  const globs = named ?? DEFAULT_SUITES;
  // A workflow is often called acceptance.yml too.
  const candidates = [...new Set(paths)].filter(
    (path) => /\.ya?ml$/.test(path) && !/(^|\/)(\.github|node_modules)\//.test(path),
  );
  const suitesOf = (glob: string) => {
    const { matches, names } = patternOf(glob.replace(/(^|\/)\*\*\/?$/, '$1'), cwd, root);
    // A folder also holds compose files and the like.
    const found = candidates
      .filter((path) => (isSuiteName(path) ? matches : names)(path.normalize()))
      .filter((path) => existsSync(join(root, path)));
    if (found.length > 0 || !named) return found;
    throw new InputError(`"${glob}" matches no suite in ${shownPath(cwd)}`, {
      hint: 'Correct it in "suites", or remove it. A folder stands for each acceptance.yml and *.acceptance.yml in it.',
    });
  };
  const unwanted = globs.filter((glob) => glob.startsWith('!')).map((glob) => patternOf(glob.slice(1), cwd, root));
  const files = [...new Set(globs.filter((glob) => !glob.startsWith('!')).flatMap(suitesOf))]
    .filter((path) => !unwanted.some(({ matches }) => matches(path.normalize())))
    .sort()
    .map((path) => join(root, path));
  if (files.length === 0) {
    throw new InputError(`There is no suite in ${shownPath(cwd)}`, {
      hint: `Looked for ${globs.join(' and ')}. Name others with "suites".`,
    });
  }
  return { files, entries: await readSuites(files), links: linksOf(root, linkPaths), paths };
}

async function listRepository(git: Git) {
  const [staged, untracked] = await Promise.all([
    git('ls-files', '-z', '--stage'),
    git('ls-files', '-z', '--others', '--exclude-standard', '--', '*.yml', '*.yaml'),
  ]);
  const entries = entriesOf(staged);
  const pathOf = (entry: string) => entry.slice(entry.indexOf('\t') + 1);
  return {
    paths: [...entries.map(pathOf), ...entriesOf(untracked)],
    linkPaths: entries.filter((entry) => entry.startsWith('120000')).map(pathOf),
  };
}

async function listFolder(cwd: string) {
  const { glob } = await import('tinyglobby');
  return {
    paths: await glob('**/*.{yml,yaml}', { cwd, ignore: ['**/node_modules'], followSymbolicLinks: false }),
    linkPaths: [],
  };
}

function linksOf(root: string, paths: string[]): Map<string, string> {
  const links = new Map<string, string>();
  for (const path of paths) {
    try {
      const target = resolve(root, dirname(path), readlinkSync(join(root, path)));
      if (isWithin(root, target)) links.set(path, relative(root, target));
    } catch {
      // It is no link any more, which is a change at its own path.
    }
  }
  return links;
}
