import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { InputError } from '../support/errors.ts';
import { readText } from '../support/files.ts';
import { LIMITS } from '../support/limits.ts';
import { foldersUp } from '../tools/project.ts';

/** Guesses get no better past this many files, and the wait gets longer. */
const MOST_FILES = 20_000;
const NOT_OURS = /^(\..*|node_modules|vendor|dist|build|target|bin|obj|coverage|site-packages|__pycache__)$/;
const INSTALLED = /^pyvenv\.cfg$|\.dist-info$|^PG_VERSION$/;

/** The files that a project's authors wrote below these folders, the shallowest first. Links are not followed. */
export function filesBelow(roots: readonly string[]): string[] {
  const folders = new Set(roots);
  const files: string[] = [];
  for (const folder of folders) {
    const entries = entriesOf(folder);
    if (entries.some(({ name }) => INSTALLED.test(name))) continue;
    for (const entry of entries) {
      if (entry.isFile()) files.push(join(folder, entry.name));
      else if (entry.isDirectory() && !NOT_OURS.test(entry.name)) folders.add(join(folder, entry.name));
    }
    if (files.length >= MOST_FILES) break;
  }
  return files;
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    // A mount may be a file, missing, or another user's.
    return [];
  }
}

/** What `read` gives, or nothing if the file is not fit to read: one odd file must not stop a search. */
export function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function textOf(file: string): string {
  return ifReadable(() => readText(file, LIMITS.suiteBytes)) ?? '';
}

/** The top of the repository that holds `dir`, or `dir` itself if there is none. */
export function topOf(dir: string): string {
  return foldersUp(dir).find((folder) => existsSync(join(folder, '.git'))) ?? dir;
}

/** A path as a suite in `dir` names it. */
export function pathFrom(dir: string, path: string): string {
  return relative(dir, path).replaceAll(sep, '/') || '.';
}
