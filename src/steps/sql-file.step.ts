import { resolve } from 'node:path';
import * as z from 'zod';
import { InputError } from '../support/errors.ts';
import { name } from '../support/fields.ts';
import { readText } from '../support/files.ts';
import { LIMITS } from '../support/limits.ts';
import { defineStep } from './definition.ts';
import { runSql, sqlFields, sqlStep } from './sql-common.ts';

/** What only psql understands, and what pg_dump writes. */
const FOR_PSQL = /^\\(restrict|set|connect|c|copy|echo|\.)(\s|$)|^copy .* from stdin/im;

export default defineStep({
  ...sqlStep,
  verb: 'sql-file',
  summary: 'Runs a file of SQL as `sql` does. A dump or another psql script is run by psql, and returns no rows.',
  main: 'path',
  input: z.strictObject({ path: name.describe('The file, relative to the suite.'), ...sqlFields }),
  refers: { path: 'file' },
  async run(input, context) {
    const text = readText(resolve(context.run.dir, input.path), LIMITS.sqlFileBytes);
    if (!FOR_PSQL.test(text)) return runSql(text, input, context);
    const { databases } = context.system;
    if (input.params || !databases.get(input.database).service) {
      throw new InputError(
        'This file is a psql script, which takes no `params` and runs only on a database of the stack',
        {
          hint: 'Remove its backslash commands, or dump with `--inserts`.',
        },
      );
    }
    const { runScript } = await import('../database/tools.ts');
    return runScript(databases.own(input.database), text, context.signal);
  },
});
