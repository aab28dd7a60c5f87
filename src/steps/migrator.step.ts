import * as z from 'zod';
import { patternOf } from '../checks/migrator/ignored.ts';
import { faultFields } from '../faults/input.ts';
import { duration, name, oneOrMany, pattern, textMap } from '../support/fields.ts';
import { defineCheck } from './check.ts';

const ignore = oneOrMany.superRefine((entries, context) => {
  for (const source of entries.flatMap((entry) => patternOf(entry) ?? [])) {
    for (const { message } of pattern.safeParse(source).error?.issues ?? [])
      context.addIssue(`has /${source}/, which ${message}`);
  }
});

const input = z.strictObject({
  service: name
    .nullish()
    .describe(
      'The service that migrates. Default: the one-shot job that uses the database, or else all such jobs and the app.',
    ),
  from: name.optional().describe('A file of SQL, relative to the suite, that makes an older schema and its data.'),
  drops: oneOrMany.optional().describe('Tables, columns or other objects that the first start must drop for good.'),
  ignore: ignore
    .optional()
    .describe('Tables, `table.column` or other objects, in which `*` is any text, and `/patterns/` for log lines.'),
  replicas: z.int().min(1).max(8).default(1).describe('Cold-starts this many copies together, and makes them overlap.'),
  interrupt: z
    .union([z.boolean(), z.int().min(1)])
    .default(false)
    .describe('Kills a cold start at each DDL statement: at most 20 of them, or the given number.'),
  deadline: duration.optional().describe('How long one start may take. Default: `stack.timeout`.'),
  settle: duration
    .optional()
    .describe('How long a ready service must leave the database alone to count as migrated. Default: 200ms to 2s.'),
  env: textMap.optional().describe('Variables to change for the starts that the check makes.'),
  database: faultFields.database,
});
export type Input = z.output<typeof input>;

const codes = {
  MIGRATOR_START_FAILED: 'It did not come up: at a second start, on the older database or on a new one.',
  MIGRATOR_LOGGED_ERROR: 'A second start logged an error that the first did not.',
  MIGRATOR_SWALLOWED_ERROR: 'PostgreSQL refused a statement of a second start, and the migrator logged no error.',
  MIGRATOR_SCHEMA_CHANGED: 'A second start added, removed or changed a schema object.',
  MIGRATOR_RECREATED: 'A second start dropped a table, a column or a sequence and made it again.',
  MIGRATOR_ROWS_CHANGED: 'A second start added, removed or changed rows.',
  MIGRATOR_ERASES_ROWS: 'A second start truncated a table, or deleted from it without a condition.',
  MIGRATOR_OVERWRITES_ROWS: 'A start undid changes to rows that it seeds.',
  MIGRATOR_SEQUENCE_RESET: 'A second start set a sequence back to values that are in use.',
  MIGRATOR_NOT_DROPPED: 'Something in `drops` was still there after the first start, or back after the second.',
  MIGRATOR_DATA_LOST:
    'The start on the older database lost the data of a table, or of a column that it remade, which is not in `drops`.',
  MIGRATOR_REPLICA_FAILED: 'One of the copies that started together did not come up.',
  MIGRATOR_REPLICAS_DIFFER: 'Copies that started together left another schema, or other rows, than one alone.',
  MIGRATOR_STUCK_AFTER_KILL: 'After a kill, the next start did not come up.',
  MIGRATOR_DIFFERS_AFTER_KILL:
    'After a kill, the next start left another schema, or other rows, than an undisturbed one.',
  MIGRATOR_INVALID_INDEX: 'An index was left invalid, so no query uses it.',
  MIGRATOR_NOT_EXERCISED: 'Inconclusive: there was no table, no connection, no DDL, no overlap or nothing to drop.',
};
export type Code = keyof typeof codes;

export default defineCheck({
  verb: 'migrator',
  summary: 'Starts the migrator again, and requires it to change no schema object or row and to log no new error.',
  icon: 'database',
  main: 'service',
  input,
  codes,
  extra: {},
  timeout: 1_800_000,
  refers: { service: 'service', from: 'file' },
  needs: ({ database }) => ({ stack: true, database: database ? undefined : 'own' }),
  restarts: ({ from, replicas, interrupt }) => 1 + (from ? 8 : 0) + (replicas ? 10 : 0) + (interrupt ? 30 : 0),
  check: async (given, context) => (await import('../checks/migrator/check.ts')).checkMigrator(given, context),
});
