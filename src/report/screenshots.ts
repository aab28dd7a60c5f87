import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Evidence } from '../support/evidence.ts';
import { isWithin } from '../support/files.ts';
import type { Report } from './model.ts';
import { worstFirst } from './views.ts';

type Image = Extract<Evidence, { kind: 'image' }>;

const LARGEST = 16 * 1024 * 1024;
const PNG = Buffer.from('89504e470d0a1a0a', 'hex');

/** Every screenshot that the report names, those of failures first. */
export function imagesIn({ suites, scenarios }: Report): Image[] {
  const holders = [
    ...suites.flatMap(({ errors }) => errors),
    ...worstFirst(scenarios).flatMap(({ failure, steps }) => [
      failure,
      ...steps.flatMap((step) => [...(step.findings ?? []), step]),
    ]),
  ];
  return holders.flatMap((holder) => holder?.evidence ?? []).filter((item) => item.kind === 'image');
}

/** A report can come from anywhere, so only a PNG inside its own folder is read. Anything else gives undefined. */
export function readScreenshot(folder: string, path: string): Buffer | undefined {
  try {
    const real = realpathSync(resolve(folder, path));
    const stats = statSync(real);
    if (!isWithin(realpathSync(folder), real) || !stats.isFile() || stats.size > LARGEST) return undefined;
    const bytes = readFileSync(real);
    return bytes.subarray(0, PNG.length).equals(PNG) ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** Saves a report's screenshots under names made from their content, which shards cannot clash over. */
export async function moveScreenshots(
  original: Report,
  folder: string,
  save: (path: string, bytes: Buffer) => Promise<void>,
): Promise<Report> {
  if (imagesIn(original).length === 0) return original;
  const report = structuredClone(original);
  for (const image of new Set(imagesIn(report))) {
    const bytes = readScreenshot(folder, image.path);
    if (!bytes) continue;
    image.path = `attachments/${createHash('sha256').update(bytes).digest('hex').slice(0, 16)}.png`;
    await save(image.path, bytes);
  }
  return report;
}
