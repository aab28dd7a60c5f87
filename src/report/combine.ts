import { dirname, join, resolve } from 'node:path';
import { InputError } from '../support/errors.ts';
import { shownPath } from '../support/files.ts';
import type { Redactor } from '../support/redactor.ts';
import { collect, type Patterns } from './collect.ts';
import { claimOut } from './folder.ts';
import { mergeReports } from './merge.ts';
import type { Report } from './model.ts';
import { moveScreenshots } from './screenshots.ts';
import { writeAtomically, writeReport } from './write.ts';

/** Merges the reports and JUnit files that the patterns stand for into one report in `outDir`. */
export async function combineReports(patterns: Patterns, outDir: string, redactor?: Redactor): Promise<Report> {
  const collected = await collect(patterns, redactor);
  // A mistyped path must not put an empty report in the place of a real one.
  if (collected.sources.length + collected.imports.length === 0) {
    const reasons = collected.unreadable.map(({ problem }) => problem.message);
    throw new InputError(reasons.join('\n') || 'There is no report to merge', {
      hint: 'Name a report.json, or a folder that holds some at any depth.',
    });
  }
  const clash = shownPath(resolve(outDir, 'junit.xml'));
  if (collected.imports.some(({ suite }) => suite.name === clash)) {
    throw new InputError(`${clash} is another tool's file, and the report would replace it`, {
      hint: 'Rename it, or choose another folder with --out.',
    });
  }
  // Not cleared, as it may be one of the inputs.
  await claimOut(outDir);
  const save = (path: string, bytes: Buffer) => writeAtomically(join(outDir, path), bytes);
  for (const source of collected.sources) {
    source.report = await moveScreenshots(source.report, dirname(source.file), save);
  }
  const { report } = mergeReports(collected, { overwritten: shownPath(resolve(outDir, 'report.json')) });
  await writeReport(report, outDir);
  return report;
}
