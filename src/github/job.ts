import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Run, runsRoot } from '../stack/ownership.ts';
import { codeOf } from '../support/errors.ts';

/** What the actions of one job tell those after them. The runner empties its folder between jobs. */
interface Job {
  /** The folders of the reports that make up the job's one report. */
  parts: string[];
  /** The stacks that were left up, the oldest first. */
  stacks: Run[];
  artifacts: string[];
  annotated: string[];
  /** Those that `prepare` was given, whatever their variables are called. */
  secrets: string[];
  /** The verdict of a gate that failed, as Markdown. */
  refusal?: string;
}

export function jobFolder(...names: string[]): string {
  const folder = join(runsRoot(), 'acceptance', ...names);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

export function newFolder(): string {
  return mkdtempSync(join(jobFolder(), 'report-'));
}

const file = () => join(jobFolder(), 'job.json');

export function readJob(): Job {
  try {
    return JSON.parse(readFileSync(file(), 'utf8'));
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    return { parts: [], stacks: [], artifacts: [], annotated: [], secrets: [] };
  }
}

export function changeJob(change: (job: Job) => Partial<Job>): void {
  const job = readJob();
  writeFileSync(file(), JSON.stringify({ ...job, ...change(job) }), { mode: 0o600 });
}
