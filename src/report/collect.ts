import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError, KnownError, problemOf } from '../support/errors.ts';
import type { Problem } from '../support/evidence.ts';
import { readText, shownPath } from '../support/files.ts';
import { type Imported, importJunit } from './junit-import.ts';
import type { Report } from './model.ts';
import { REPORT_BYTES, readReport } from './read.ts';

export interface Source {
  /** As the user would type it. */
  file: string;
  report: Report;
}

export interface Collected {
  sources: Source[];
  imports: Imported[];
  /** What was asked for and is absent or cannot be read. It fails the result: leaving it out could hide a failure. */
  unreadable: { file: string; problem: Problem }[];
}

/** The files that a path, a folder or a glob stands for. A folder stands for what `inside` matches, at any depth. */
async function expand(pattern: string, inside: string): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const options = { absolute: true, dot: true, expandDirectories: false, ignore: ['**/{node_modules,.git}/**'] };
  const matches = existsSync(pattern) ? [resolve(pattern)] : await glob(pattern, { ...options, onlyFiles: false });
  const files = await Promise.all(
    matches.map((path) =>
      statSync(path, { throwIfNoEntry: false })?.isDirectory() ? glob(`**/${inside}`, { ...options, cwd: path }) : path,
    ),
  );
  return files.flat().sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** Our own `junit.xml` repeats the `report.json` beside it. */
function isOurs(path: string, reports: ReadonlySet<string>): boolean {
  return basename(path) === 'junit.xml' && reports.has(join(dirname(path), 'report.json'));
}

/** Reads every report and JUnit file that the patterns stand for, each once. */
export async function collect(
  { reports, junit = [] }: { reports: readonly string[]; junit?: readonly string[] },
  outDir?: string,
): Promise<Collected> {
  const collected: Collected = { sources: [], imports: [], unreadable: [] };
  const seen = new Set<string>();

  async function attempt(file: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof KnownError)) throw error;
      collected.unreadable.push({ file, problem: problemOf(error) });
    }
  }
  async function each(patterns: readonly string[], inside: string, noun: string, read: (path: string) => unknown) {
    for (const pattern of patterns) {
      await attempt(pattern, async () => {
        const paths = await expand(pattern, inside);
        if (paths.length === 0)
          throw new InputError(`${pattern} ${existsSync(pattern) ? 'holds' : 'matches'} no ${noun}`);
        for (const path of paths) {
          const real = existsSync(path) ? realpathSync(path) : path;
          if (!seen.has(real)) await attempt(shownPath(path), () => read(path));
          seen.add(real);
        }
      });
    }
  }

  const ours = new Set(outDir ? [resolve(outDir, 'report.json')] : []);
  await each(reports, 'report.json', 'report.json', (path) => {
    collected.sources.push({ file: shownPath(path), report: readReport(path) });
    ours.add(path);
  });
  await each(junit, '*.xml', 'JUnit file', async (path) => {
    if (!isOurs(path, ours)) collected.imports.push(await importJunit(readText(path, REPORT_BYTES), shownPath(path)));
  });
  return collected;
}
