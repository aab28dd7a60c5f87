import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { KnownError, problemOf } from '../support/errors.ts';
import type { Problem } from '../support/evidence.ts';
import { readText, shownPath } from '../support/files.ts';
import { Redactor } from '../support/redactor.ts';
import { type Imported, importJunit } from './junit-import.ts';
import type { Report } from './model.ts';
import { REPORT_BYTES, readReport } from './read.ts';

/** Files, folders and globs. */
export interface Patterns {
  reports: readonly string[];
  junit?: readonly string[];
}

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
  const options = {
    caseSensitiveMatch: false,
    absolute: true,
    dot: true,
    expandDirectories: false,
    ignore: ['**/{node_modules,.git}/**'],
  };
  const matches = existsSync(pattern) ? [resolve(pattern)] : await glob(pattern, { ...options, onlyFiles: false });
  const files = await Promise.all(
    matches.map((path) =>
      statSync(path, { throwIfNoEntry: false })?.isDirectory() ? glob(`**/${inside}`, { ...options, cwd: path }) : path,
    ),
  );
  return files.flat().sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** Our own `junit.xml` only repeats the `report.json` beside it. */
function isOurs(path: string): boolean {
  return (
    basename(path) === 'junit.xml' &&
    existsSync(path) &&
    existsSync(join(dirname(path), 'report.json')) &&
    readFileSync(path).subarray(0, 100).includes('<testsuites name="acceptance" ')
  );
}

async function find(patterns: readonly string[], inside: string, wanted: (path: string) => boolean = () => true) {
  const found = await Promise.all(patterns.map(async (pattern) => (await expand(pattern, inside)).filter(wanted)));
  const byTarget = new Map(found.flat().map((path) => [existsSync(path) ? realpathSync(path) : path, path]));
  return { paths: [...byTarget.values()], unmatched: patterns.filter((_, index) => found[index]?.length === 0) };
}

/** Reads every report and JUnit file that the patterns stand for, each once. Reports were redacted when written. */
export async function collect({ reports, junit = [] }: Patterns, redactor = new Redactor()): Promise<Collected> {
  const unreadable: Collected['unreadable'] = [];

  async function readAll<T>(
    noun: string,
    { paths, unmatched }: Awaited<ReturnType<typeof find>>,
    read: (path: string, file: string) => T | Promise<T>,
  ): Promise<T[]> {
    for (const file of unmatched) {
      unreadable.push({ file, problem: { message: `${file} ${existsSync(file) ? 'holds' : 'matches'} no ${noun}` } });
    }
    const results: T[] = [];
    for (const path of paths) {
      try {
        results.push(await read(path, shownPath(path)));
      } catch (error) {
        if (!(error instanceof KnownError)) throw error;
        unreadable.push({ file: shownPath(path), problem: redactor.deep(problemOf(error)) });
      }
    }
    return results;
  }

  const sources = await readAll('report.json', await find(reports, 'report.json'), (path, file) => ({
    file,
    report: readReport(path),
  }));
  const imports = await readAll('JUnit file', await find(junit, '*.xml', (path) => !isOurs(path)), (path, file) =>
    importJunit(readText(path, REPORT_BYTES), file, redactor),
  );
  return { sources, imports, unreadable };
}
