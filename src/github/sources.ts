import type * as z from 'zod';
import type { Host } from '../runner/host.ts';
import { oneOrMany } from '../support/fields.ts';
import { downloadReports } from './artifacts.ts';
import { readJob } from './job.ts';
import { refreshStacks } from './stacks.ts';

export const sourceFields = {
  reports: oneOrMany
    .optional()
    .describe("Files, globs, or folders that hold a `report.json`. Default: what this job's actions have written."),
  download: oneOrMany
    .optional()
    .describe("Globs of the names of this workflow run's artifacts to add, from all of its attempts."),
};

/** The reports that `report` and `gate` read. With none from the job, it is those of the CLI. */
export async function sourcesOf({ reports, download }: z.output<z.ZodObject<typeof sourceFields>>, host: Host) {
  const [{ folders = [], unmatched = [] } = {}] = await Promise.all([
    download && downloadReports(download, host.signal),
    refreshStacks(host),
  ]);
  const { parts } = readJob();
  // As a path that matches nothing, a glob that found no artifact fails the result.
  const absent = unmatched.map((glob) => `download: ${glob}`);
  return [...(reports ?? (parts.length > 0 || download ? parts : ['.acceptance'])), ...folders, ...absent];
}
