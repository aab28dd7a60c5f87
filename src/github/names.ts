import { createHash } from 'node:crypto';
import { isMap, toText } from '../support/values.ts';

const LONGEST = 80;

/** Only what every file system and the artifact service take. */
export function slug(text: string): string {
  return text
    .replace(/[^\w.-]+/g, '-')
    .slice(0, LONGEST)
    .replace(/^[.-]+|[.-]+$/g, '');
}

/**
 * Names one report of one job: the same in every attempt, and different for each leg of a matrix and each use in a job.
 * A digest stands in for whatever the readable part loses.
 */
export function reportName(base: string, matrix: unknown, taken: readonly string[]): string {
  const cell = isMap(matrix) ? Object.entries(matrix).sort(([a], [b]) => (a < b ? -1 : 1)) : [];
  const digest = createHash('sha256')
    .update(toText([base, cell]))
    .digest('hex')
    .slice(0, 8);
  const values = slug(cell.map(([, value]) => toText(value)).join('-'));
  const stem = cell.length === 0 && slug(base) === base ? base : [slug(base), values, digest].filter(Boolean).join('-');
  let name = stem;
  for (let use = 2; taken.includes(name); use++) name = `${stem}-${use}`;
  return name;
}
