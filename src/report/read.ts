import { toDotPath } from 'zod/v4/core';
import { InputError, messageOf } from '../support/errors.ts';
import { readText, shownPath } from '../support/files.ts';
import { isMap } from '../support/values.ts';
import { type Report, reportSchema } from './model.ts';

export const REPORT_BYTES = 256 * 1024 * 1024;

function parse(text: string, name: string): unknown {
  if (!text.trim()) throw new InputError(`${name} is empty`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${name} is not JSON, or was cut short: ${messageOf(error)}`);
  }
}

export function readReport(path: string): Report {
  const name = shownPath(path);
  const data = parse(readText(path, REPORT_BYTES), name);
  if (isMap(data) && typeof data.version === 'number' && data.version > 1 && 'scenarios' in data) {
    throw new InputError(`${name} is a version ${data.version} report, and this release reads version 1`, {
      hint: 'Use the same release of acceptance that wrote it.',
    });
  }
  const result = reportSchema.safeParse(data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const where = issue?.path.length ? `${toDotPath(issue.path)}: ` : '';
  throw new InputError(`${name} is not a report of acceptance (${where}${issue?.message})`);
}
