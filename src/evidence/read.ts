import { InputError } from '../support/errors.ts';
import { readText, shownPath } from '../support/files.ts';
import { isMap } from '../support/values.ts';
import { filesNamed } from './cases.ts';
import type { Submitted } from './verify.ts';

const MAX_FILE_BYTES = 500 * 1024 * 1024;

/** The files that paths, folders and glob patterns name. A folder means every JSON file below it. */
export function findReports(patterns: readonly string[], cwd: string): string[] {
  return [...new Set(patterns.flatMap((pattern) => filesNamed(pattern, cwd, '**/*.json')))].sort();
}

/** A file that cannot be read is no error: it gives no reports, and the evidence is judged without it. */
export function readReports(files: readonly string[]): Submitted {
  const unreadable = files.length > 0 ? [] : ['no report file was found'];
  const reports = files.flatMap((file) => {
    try {
      return reportsIn(file);
    } catch (error) {
      if (error instanceof InputError) unreadable.push(error.message);
      else if (error instanceof SyntaxError) unreadable.push(`${shownPath(file)} is cut short or is not JSON`);
      else throw error;
      return [];
    }
  });
  return { reports, unreadable };
}

function reportsIn(file: string): unknown[] {
  const content: unknown = JSON.parse(readText(file, MAX_FILE_BYTES));
  if (isMap(content) && content.version === 1 && Array.isArray(content.reports)) return content.reports;
  // A run's own report.json lies beside its scenario-report.json.
  if (isMap(content) && Array.isArray(content.suites) && Array.isArray(content.scenarios)) return [];
  const later = isMap(content) && typeof content.version === 'number' && content.version > 1 && 'reports' in content;
  const why = later ? 'needs a later release of acceptance' : 'is not of the form { "version": 1, "reports": […] }';
  throw new InputError(`${shownPath(file)} ${why}`);
}
