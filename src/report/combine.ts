import { dirname, join } from 'node:path';
import { InputError } from '../support/errors.ts';
import { collect } from './collect.ts';
import { mergeReports } from './merge.ts';
import type { Report } from './model.ts';
import { moveScreenshots } from './screenshots.ts';
import { writeAtomically, writeReport } from './write.ts';

/** Merges the reports and JUnit files that the patterns stand for into one report in `outDir`. */
export async function combineReports(patterns: Parameters<typeof collect>[0], outDir: string): Promise<Report> {
  const collected = await collect(patterns, outDir);
  // A mistyped path must not put an empty report in the place of a real one.
  if (collected.sources.length + collected.imports.length === 0) {
    const reasons = collected.unreadable.map(({ problem }) => problem.message);
    throw new InputError(reasons.join('\n') || 'There is no report to merge', {
      hint: 'Name a report.json, or a folder that holds some at any depth.',
    });
  }
  const save = (path: string, bytes: Buffer) => writeAtomically(join(outDir, path), bytes);
  for (const source of collected.sources) {
    source.report = await moveScreenshots(source.report, dirname(source.file), save);
  }
  const { report } = mergeReports(collected);
  await writeReport(report, outDir);
  return report;
}
