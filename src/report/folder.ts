import { existsSync, readFileSync } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../support/errors.ts';
import { shownPath } from '../support/files.ts';
import { REPORT_FILES, writeError } from './write.ts';

const MARK = '# Made by acceptance, which empties this folder for each run.\n*\n';
/** Stands in a folder that also holds other things, as a run that is killed leaves no report to be known by. */
const GUEST = '.acceptance-results';

const FOLDERS = ['logs', 'attachments', 'parts'];
/** What a run leaves beside its report. Its folder may be the user's, so nothing else is taken from it. */
export const COMPANIONS = [...FOLDERS, 'scenario-report.json'];

function textOf(folder: string, file: string): string {
  try {
    return readFileSync(join(folder, file), 'utf8');
  } catch {
    return '';
  }
}

const unwritable = (out: string) => (error: unknown) => Promise.reject(writeError(out, error));
const isMarked = (folder: string) => textOf(folder, '.gitignore') === MARK;

/** Whether files with our names in this folder are ours. Other tools write a `report.json` too. */
export function holdsResults(folder: string): boolean {
  return (
    isMarked(folder) ||
    existsSync(join(folder, GUEST)) ||
    /^\{\s*"version":\s*\d+,\s*"sha":/.test(textOf(folder, 'report.json'))
  );
}

/** Makes sure that writing results there replaces nothing of the user's, and that uploading them takes nothing along. */
export async function claimOut(out: string): Promise<void> {
  const names = await mkdir(out, { recursive: true })
    .then(() => readdir(out))
    .catch(unwritable(out));
  if (isMarked(out)) return;
  const taken = [...REPORT_FILES, ...FOLDERS].find((name) => names.includes(name));
  if (taken && !holdsResults(out)) {
    throw new InputError(`${shownPath(join(out, taken))} is not from an earlier run, and the results would go there`, {
      hint: 'Choose a folder of their own with --out.',
    });
  }
  await (names.length ? writeFile(join(out, GUEST), '') : writeFile(join(out, '.gitignore'), MARK)).catch(
    unwritable(out),
  );
}

/** Clears the way for a run's results, so that no earlier one can pass for them. */
export async function prepareOut(out: string): Promise<void> {
  await claimOut(out);
  const marked = isMarked(out);
  const stale = [...REPORT_FILES, ...(marked ? COMPANIONS : [])];
  await Promise.all(stale.map((name) => rm(join(out, name), { recursive: marked, force: true }))).catch(
    unwritable(out),
  );
}
