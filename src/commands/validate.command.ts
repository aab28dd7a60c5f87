import * as z from 'zod';
import { openSuite } from '../runner/run.ts';
import { preflight } from '../suite/preflight.ts';
import { name } from '../support/fields.ts';
import { shownPath } from '../support/files.ts';
import { plural } from '../support/values.ts';
import { defineCommand } from './definition.ts';

export default defineCommand({
  name: 'validate',
  summary: 'Checks a suite and its compose file, and starts nothing. It needs no engine.',
  main: 'suite',
  input: z.strictObject({
    suite: name.optional().describe('The suite file, or its folder. Default: `acceptance.yml`.'),
  }),
  outputs: z.object({ scenarios: z.array(z.string()).describe("The scenarios' ids.") }),
  async run(input, host) {
    const { suite, note } = await openSuite(input.suite, host);
    await preflight(suite, host.redactor, host.signal);
    host.progress.print(note ?? `${shownPath(suite.file)} is valid: ${plural(suite.scenarios.length, 'scenario')}`);
    return { exitCode: 0, outputs: { scenarios: suite.scenarios.map(({ id }) => id) } };
  },
});
