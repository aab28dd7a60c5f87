import { resolve } from 'node:path';
import * as z from 'zod';
import affectedCommand from '../commands/affected.command.ts';
import type { Host } from '../runner/host.ts';
import { loadSuite } from '../suite/load.ts';
import { KnownError } from '../support/errors.ts';
import { name } from '../support/fields.ts';
import { plural } from '../support/values.ts';
import { defineAction } from './definition.ts';
import { legsOf } from './shards.ts';
import { fitTimings, restoreTimings, timingsSchema } from './timings.ts';

/** A suite that cannot be read gets one job, which says why. */
function countScenarios(suite: string): number {
  try {
    return loadSuite(resolve(suite)).scenarios.length;
  } catch (error) {
    if (error instanceof KnownError) return 1;
    throw error;
  }
}

async function everySuite(globs: unknown, { signal }: Host): Promise<string[]> {
  const { findAffected } = await import('../affected/affected.ts');
  // With no event to compare by, everything is affected.
  const { suites } = await findAffected({ suites: globs as string[] | undefined, cwd: process.cwd(), env: {}, signal });
  return suites.map(({ suite }) => suite);
}

export default defineAction({
  name: 'plan',
  summary: 'Makes a job matrix of the affected suites and their shards. It needs no engine.',
  icon: 'grid',
  aside: true,
  input: z.strictObject({
    ...affectedCommand.input.shape,
    all: z.boolean().default(false).describe('Takes every suite, whatever has changed.'),
    shards: z.int().min(1).max(256).default(1).describe('The most jobs that one suite is spread over.'),
    timings: name.optional().describe("The name that `report`'s `save-timings` was given."),
  }),
  outputs: z.object({
    matrix: z
      .object({ include: z.array(z.object({ suite: z.string(), shard: z.string() })) })
      .describe('A job matrix. Each entry has the `suite` and the `shard` for `run`.'),
    suites: z.array(z.string()).describe("The suites' files, for `gate`."),
    any: z.boolean().describe('Whether there is anything to run. GitHub refuses an empty matrix.'),
    timings: timingsSchema.describe('What to give every shard as its `timings`.'),
  }),
  async run(input, host, given) {
    const suites = input.all
      ? await everySuite(Reflect.get(input, 'suites'), host)
      : ((await affectedCommand.run(input, host, given)).outputs.suites as string[]);
    const sized = suites.map((suite) => ({ suite, scenarios: input.shards > 1 ? countScenarios(suite) : 1 }));
    const include = legsOf(sized, input.shards);
    const isSharded = include.length > suites.length;
    const timings = isSharded && input.timings ? fitTimings(await restoreTimings(input.timings), suites) : {};
    const balance = Object.keys(timings).length > 0 ? 'cached timings' : 'their steps, as no timings are cached';
    const how = isSharded ? ` Shards are balanced by ${balance}.` : '';
    host.progress.print(`${plural(suites.length, 'suite')} in ${plural(include.length, 'job')}.${how}`);
    return { exitCode: 0, outputs: { matrix: { include }, suites, any: suites.length > 0, timings } };
  },
});
