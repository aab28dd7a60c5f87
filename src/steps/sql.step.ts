import * as z from 'zod';
import { inSql } from '../database/embed.ts';
import { name } from '../support/fields.ts';
import { defineStep } from './definition.ts';
import { runSql, sqlFields, sqlStep } from './sql-common.ts';

export default defineStep({
  ...sqlStep,
  verb: 'sql',
  summary: 'Runs SQL over a side channel that write faults spare, and fails on an error.',
  main: 'text',
  input: z.strictObject({ text: name.describe('One statement or several.'), ...sqlFields }),
  embeds: { text: inSql },
  run: (input, context) => runSql(input.text, input, context),
});
