import * as z from 'zod';
import type { StatementResult } from '../database/statement.ts';
import type { Evidence } from '../support/evidence.ts';
import { name } from '../support/fields.ts';
import { plural, toText } from '../support/values.ts';
import type { Needs } from '../system/system.ts';
import type { StepContext } from './context.ts';

const SHOWN_ROWS = 10;

export const sqlFields = {
  params: z.array(z.unknown()).optional().describe('The values of `$1`, `$2`, …. They allow one statement only.'),
  database: name.optional().describe("A PostgreSQL service, a database, or `service/database`. Default: the app's."),
};

/** What `sql` and `sql-file` have in common. */
export const sqlStep = {
  result: z.object({
    value: z.unknown().optional().describe('The first column of the first row.'),
    rows: z.array(z.record(z.string(), z.unknown())).optional().describe('Of the last statement that returns rows.'),
    count: z.number().optional().describe('How many rows it returned or changed.'),
    error: z.string().optional().describe("PostgreSQL's message, if it failed."),
    sqlstate: z.string().optional().describe("That error's code."),
  }),
  textual: ['sqlstate'],
  waivedBy: ['error', 'sqlstate'],
  needs: ({ database }: { database?: unknown }): Needs => (database ? { stack: true } : { database: 'any' }),
  fails: ({ error, sqlstate }: StatementResult) => error && (sqlstate ? `${error} (${sqlstate})` : error),
  shows({ rows = [] }: StatementResult, { system: { redactor } }: StepContext): Evidence[] {
    const shown = rows.slice(0, SHOWN_ROWS);
    const columns = Object.keys(shown[0] ?? {});
    redactor.learn(shown);
    if (rows.length * columns.length <= 1) return [];
    const cells = shown.map((row) => columns.map((column) => redactor.clip(toText(row[column]), 60)));
    return [{ kind: 'table', title: plural(rows.length, 'row'), columns, rows: cells }];
  },
};

export async function runSql(
  text: string,
  input: z.output<z.ZodObject<typeof sqlFields>>,
  { system, signal }: StepContext,
) {
  const { runStatement } = await import('../database/statement.ts');
  return runStatement(system.databases.get(input.database), text, input.params, signal);
}
