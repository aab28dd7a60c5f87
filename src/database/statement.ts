import pg from 'pg';
import { codeOf, Failure, InputError, messageOf } from '../support/errors.ts';
import { LIMITS } from '../support/limits.ts';
import { isMap, isNumeric, plural, toJson } from '../support/values.ts';
import type { Database, Session } from './database.ts';

export interface StatementResult {
  value?: unknown;
  rows?: Record<string, unknown>[];
  count?: number;
  error?: string;
  sqlstate?: string;
}

/** Runs the user's SQL. An error from PostgreSQL is a result, and so is not being able to connect. */
export async function runStatement(
  database: Database,
  text: string,
  params: readonly unknown[] | undefined,
  signal: AbortSignal,
): Promise<StatementResult> {
  const values = params?.map((value) => (isMap(value) || isNumeric(value) ? toJson(value) : value));
  try {
    return await database.userSession(async (session) => {
      const result = await collect(session, text, values);
      if (session.getTransactionStatus() === 'I') return result;
      throw new InputError('The SQL leaves a transaction open, so it was rolled back', {
        hint: 'End it with `commit` in the same step. To hold a lock, use the `lock-table` fault.',
      });
    }, signal);
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof Failure || error instanceof InputError) throw error;
    const code = error instanceof pg.DatabaseError ? codeOf(error) : undefined;
    return { error: messageOf(error), sqlstate: code ?? '08006' };
  }
}

/** The rows of the last statement that returns any columns, taken one by one so that a flood can be refused. */
function collect(session: Session, text: string, values: unknown[] | undefined): Promise<StatementResult> {
  return new Promise((resolve, reject) => {
    const config: pg.QueryArrayConfig = { text, values, rowMode: 'array' };
    const query = new pg.Query<unknown[]>(config);
    const gathered = new Map<unknown, unknown[][]>();
    let total = 0;
    query.on('row', (row, result) => {
      if (++total > LIMITS.rows) {
        const hint = 'Let PostgreSQL count or filter them.';
        return reject(new Failure(`The SQL returns more than the limit of ${plural(LIMITS.rows, 'row')}`, { hint }));
      }
      if (!gathered.get(result)?.push(row)) gathered.set(result, [row]);
    });
    query.on('error', reject).on('end', (outcome) => {
      const results = [outcome].flat();
      const last =
        results.findLast(({ fields }) => fields.length > 0) ?? results.findLast(({ rowCount }) => rowCount !== null);
      const rows = gathered.get(last) ?? [];
      const names = last?.fields.map(({ name }) => name) ?? [];
      resolve({
        value: rows[0]?.[0],
        rows: rows.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index]]))),
        count: last?.rowCount ?? rows.length,
      });
    });
    session.query(query);
  });
}
