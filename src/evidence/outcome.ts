import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { match } from '../expect/match.ts';
import { asSet } from './difference.ts';
import { ENDING, type Trace } from './format.ts';
import { shown } from './show.ts';

/** What a contract says of how a run ends. A field that it leaves out is still compared between runs. */
export const expectedSchema = z
  .strictObject({
    outcome: z.unknown(),
    offeredActions: z.array(z.string()),
    actionResult: z.unknown(),
    finalSessionId: z.unknown(),
    finalRoute: z.unknown(),
  })
  .partial();
export type Expected = z.infer<typeof expectedSchema>;

const HOW = { show: (value: unknown) => shown(value) };

/** Fields match as a step's `expect` does, except that the offered actions are a set. */
export function mismatchesOf(expected: Expected, trace: Trace): string[] {
  return ENDING.flatMap((field) => {
    if (expected[field] === undefined) return [];
    const mismatch =
      field === 'offeredActions'
        ? match({ $eq: asSet(expected[field]) }, asSet(trace[field]), HOW)
        : match(expected[field], trace[field], HOW);
    if (!mismatch) return [];
    const path = mismatch.path.filter((key) => !String(key).startsWith('$'));
    return `${toDotPath([field, ...path])}: ${mismatch.message}`;
  });
}
