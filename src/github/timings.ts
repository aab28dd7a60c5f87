import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { Report } from '../report/model.ts';
import { messageOf } from '../support/errors.ts';
import { groupBy } from '../support/groups.ts';
import { parseWith } from '../support/validate.ts';
import { parseJson } from '../support/values.ts';
import { newFolder } from './job.ts';
import { warn } from './log.ts';

/** Milliseconds by suite, then by scenario. */
export const timingsSchema = z.record(z.string(), z.record(z.string(), z.number()));
export type Timings = z.output<typeof timingsSchema>;

/** An entry is found only under the path that it was saved from, and only a relative one is the same on all runners. */
const FILE = '.acceptance-timings.json';
/** They reach a shard in a variable, and Linux starts no program with one of over 128 KiB. */
const MOST_BYTES = 100_000;

const prefixOf = (name: string) => `acceptance-timings-${encodeURIComponent(name)}:`;

/** Timings only make shards even, so a cache that fails costs nothing but time. */
async function withCache<T>(work: (cache: typeof import('@actions/cache')) => Promise<T>): Promise<T | undefined> {
  try {
    const cache = await import('@actions/cache');
    return cache.isFeatureAvailable() ? await work(cache) : undefined;
  } catch (error) {
    return void warn(`The cached timings could not be used: ${messageOf(error)}`);
  } finally {
    rmSync(FILE, { force: true });
  }
}

export async function restoreTimings(name: string): Promise<Timings> {
  const restored = await withCache(async ({ restoreCache }) => {
    const found = await restoreCache([FILE], prefixOf(name), [prefixOf(name)]);
    return found ? timingsSchema.parse(JSON.parse(readFileSync(FILE, 'utf8'))) : {};
  });
  return restored ?? {};
}

/** Suites that this report does not hold keep the timings that they had. */
export async function saveTimings(name: string, { scenarios }: Report): Promise<void> {
  const ran = groupBy(
    scenarios.filter(({ status }) => status === 'passed'),
    ({ suite }) => suite,
  );
  const timings = await restoreTimings(name);
  for (const [suite, list] of ran) timings[suite] = Object.fromEntries(list.map(({ id, ms }) => [id, Math.round(ms)]));
  await withCache(({ saveCache }) => {
    writeFileSync(FILE, JSON.stringify(timings));
    return saveCache([FILE], `${prefixOf(name)}${process.env.GITHUB_RUN_ID}-${Date.now()}`);
  });
}

/** The timings of these suites, as far as they fit in an output. The slowest scenarios matter most. */
export function fitTimings(timings: Timings, suites: readonly string[]): Timings {
  const all = suites.flatMap((suite) => Object.entries(timings[suite] ?? {}).map(([id, ms]) => ({ suite, id, ms })));
  const fitted: Timings = {};
  let room = MOST_BYTES;
  for (const { suite, id, ms } of all.sort((a, b) => b.ms - a.ms)) {
    room -= Buffer.byteLength(JSON.stringify(fitted[suite] ? [id, ms] : [suite, id, ms]));
    if (room < 0) break;
    fitted[suite] ??= {};
    fitted[suite][id] = ms;
  }
  return fitted;
}

/** The report that `run` takes its timings from: the one that is named, or one made from `plan`'s output. */
export function timingsFile(text: string): string {
  if (!text.startsWith('{')) return text;
  const { timings } = parseWith(z.object({ timings: timingsSchema }), { timings: parseJson(text) ?? text });
  const blank = { status: 'passed' as const, codes: [], covers: [], steps: [], timeline: [] };
  const scenarios = Object.entries(timings).flatMap(([suite, times]) =>
    Object.entries(times).map(([id, ms]) => ({ ...blank, suite, id, ms })),
  );
  const report: Report = { version: 1, sha: null, passed: true, startedAt: '', ms: 0, suites: [], scenarios };
  const file = join(newFolder(), 'timings.json');
  writeFileSync(file, JSON.stringify(report));
  return file;
}
