import * as z from 'zod';
import { requestNeeds } from '../../http/request.ts';
import { name, oneOrMany } from '../../support/fields.ts';
import type { Needs } from '../../system/system.ts';

/** The inputs and results that `atomicity` and `race` have in common. */
export const replayFields = {
  ignore: oneOrMany.optional().describe('Tables and `table.column`s to leave out. `*` stands for any text.'),
  database: name.optional().describe("A PostgreSQL service, a database, or `service/database`. Default: the app's."),
};

export const replayResults = {
  writes: z.number().optional().describe('How many writes there were to choose from.'),
  replays: z.number().optional().describe('How many replays were judged.'),
};

export function replayNeeds(written: Parameters<typeof requestNeeds>[0] & { database?: unknown }): Needs {
  return { ...requestNeeds(written), stack: true, database: written.database ? undefined : 'own' };
}
