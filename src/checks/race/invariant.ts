import { codeOf, InputError, messageOf } from '../../support/errors.ts';
import type { Evidence } from '../../support/evidence.ts';
import { mapValues, toText } from '../../support/values.ts';
import type { Rig } from '../replay/rig.ts';
import { drawRow } from '../rows/draw.ts';

const BOOLEAN = 16;
const SHOWN_ROWS = 10;

/**
 * Runs the user's query, and returns what shows it to be broken, or nothing if it holds. A query with one boolean
 * column must give true. Any other lists violations, and must give no row.
 */
export async function breaches(sql: string, { database, signal, system }: Rig): Promise<Evidence[]> {
  const query = `(${sql.replace(/;\s*(--.*\s*)*$/, '')}\n)`;
  const lines = await database
    .userSession(async (session) => {
      const { fields, rows } = await session.query(`select * from ${query} q limit ${SHOWN_ROWS}`);
      if (fields.length !== 1 || fields[0]?.dataTypeID !== BOOLEAN) {
        const texts = rows.map((row) => mapValues(row, (value) => (value === null ? null : toText(value))));
        return texts.map((row) => drawRow(row, system.redactor));
      }
      if (rows.length === 0) return ['no row'];
      const others = await session.query(`select distinct holds from ${query} q (holds) where holds is not true`);
      return others.rows.map(({ holds }) => String(holds));
    }, signal)
    .catch((error: unknown) => {
      if (signal.aborted || !/^(0A|2\w|3F|42|P0)\w{3}$/.test(codeOf(error) ?? '')) throw error;
      throw new InputError(`The invariant cannot be run: ${messageOf(error)}`, {
        hint: 'Write one query that gives true, or one that lists the rows which must not exist.',
        at: ['invariant'],
      });
    });
  return lines.length ? [{ kind: 'text', title: 'the invariant gives', lines }] : [];
}
