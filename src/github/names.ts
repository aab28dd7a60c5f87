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

function digestOf(value: unknown): string {
  return createHash('sha256').update(toText(value)).digest('hex').slice(0, 8);
}

/** A digest stands in for whatever the readable part loses. */
function stemOf(base: string): string {
  return slug(base) === base ? base : [slug(base), digestOf(base)].filter(Boolean).join('-');
}

/** Names one report of one job: the same in every attempt, and different for each leg of a matrix and each use in a job. */
export function reportName(base: string, matrix: unknown, taken: readonly string[]): string {
  const cell = isMap(matrix) ? Object.entries(matrix).sort(([a], [b]) => (a < b ? -1 : 1)) : [];
  const leg = cell.length > 0 ? [slug(cell.map(([, value]) => toText(value)).join('-')), digestOf([base, cell])] : [];
  const stem = [stemOf(base), ...leg].filter(Boolean).join('-');
  let name = stem;
  for (let use = 2; taken.includes(name); use++) name = `${stem}-${use}`;
  return name;
}

/** With `BASE`, `BASE*` or `BASE-*`, the glob for what `reportName` makes of that base. */
export function reportGlobs(glob: string): string[] {
  const [, base = '', tail = ''] = /^(.*?)(-?\*)?$/s.exec(glob) ?? [];
  return base ? [glob, stemOf(base) + tail] : [glob];
}
