import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { codeOf, InputError, messageOf, UnavailableError } from '../support/errors.ts';
import { shownPath } from '../support/files.ts';
import { drawHtml } from './html.ts';
import { drawJunit } from './junit.ts';
import type { Report } from './model.ts';
import { drawMarkdown } from './summary.ts';

interface Reporter {
  file: string;
  draw(report: Report, outDir: string): string | Promise<string>;
}

/** `report.json` is first, since the others can be drawn again from it. */
const REPORTERS: readonly Reporter[] = [
  { file: 'report.json', draw: (report) => `${JSON.stringify(report, null, 2)}\n` },
  { file: 'junit.xml', draw: drawJunit },
  { file: 'summary.md', draw: (report) => drawMarkdown(report) },
  { file: 'report.html', draw: drawHtml },
];

export const REPORT_FILES = REPORTERS.map(({ file }) => file);

export function writeError(path: string, error: unknown): Error {
  const cannot = `${shownPath(path)} cannot be written`;
  const code = codeOf(error);
  if (code === 'ENOSPC' || code === 'EDQUOT') {
    return new UnavailableError(`${cannot}: the disk is full`, { hint: 'Free some space, or choose another --out.' });
  }
  const cause = code === 'EEXIST' || code === 'ENOTDIR' ? 'a file is where its folder should be' : messageOf(error);
  return new InputError(`${cannot}: ${cause}`, { hint: 'Choose another folder with --out.' });
}

/** A reader sees the whole file or none of it. */
export async function writeAtomically(path: string, content: string | Uint8Array): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, content);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw writeError(path, error);
  }
}

export async function writeReport(report: Report, outDir: string): Promise<void> {
  for (const [index, { file, draw }] of REPORTERS.entries()) {
    try {
      await writeAtomically(join(outDir, file), await draw(report, outDir));
    } catch (error) {
      // An earlier run's files must not pass for this one's.
      await Promise.allSettled(REPORT_FILES.slice(index).map((stale) => rm(join(outDir, stale))));
      throw error;
    }
  }
}
