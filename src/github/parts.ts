import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { REPORT_FILES } from '../report/write.ts';
import { commitOf } from '../runner/repository.ts';
import { publish } from '../runner/results.ts';
import type { Problem } from '../support/evidence.ts';
import { Redactor } from '../support/redactor.ts';
import { changeJob, newFolder, readJob } from './job.ts';

/** What a run leaves beside its report. Its folder may be the user's, so nothing else is taken from it. */
export const COMPANIONS = ['logs/**', 'attachments/**', 'scenario-report.json', 'parts/**'];

/** Copies the files that the patterns match, and returns their paths. */
export async function copyFiles(patterns: readonly string[], from: string, to: string): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const files = await glob(patterns, { cwd: from, followSymbolicLinks: false });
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
