import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { COMPANIONS } from '../report/folder.ts';
import { REPORT_FILES } from '../report/write.ts';
import { commitOf } from '../runner/repository.ts';
import { publish } from '../runner/results.ts';
import type { Problem } from '../support/evidence.ts';
import { Redactor } from '../support/redactor.ts';
import { changeJob, newFolder, readJob } from './job.ts';

/** Copies the named files and all that is in the named folders, and returns their paths. */
export async function copyFiles(names: readonly string[], from: string, to: string): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const files = await glob(names, { cwd: from, followSymbolicLinks: false });
  if (from !== to) for (const file of files) cpSync(join(from, file), join(to, file));
  return files.map((file) => join(to, file));
}

/**
 * Adds a folder to the job's report before anything is written to it, so that a step that is killed leaves a gap and
 * not a pass. What an earlier step wrote there is set aside first.
 */
export async function addPart(out: string): Promise<void> {
  const earlier = readJob().parts.includes(out) ? newFolder() : out;
  if (earlier !== out) await copyFiles([...REPORT_FILES, ...COMPANIONS], out, earlier);
  changeJob(({ parts }) => ({ parts: [...parts.map((part) => (part === out ? earlier : part)), out] }));
}

export function dropPart(out: string): void {
  changeJob(({ parts }) => ({ parts: parts.filter((part) => part !== out) }));
}

/** Puts what stopped an action into the job's report. The problem is already redacted. */
export async function addProblem(action: string, problem: Problem): Promise<string> {
  const out = newFolder();
  await addPart(out);
  const suite = { name: `actions/${action}`, declared: [], images: {}, errors: [problem], notes: [] };
  const sha = await commitOf(process.cwd());
  await publish({ sha, startedAt: new Date().toISOString(), suite, scenarios: [] }, out, new Redactor());
  return out;
}
