import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod';
import { drawProblem } from '../report/terminal.ts';
import { findSuite, parseSuite, readSuiteSource } from '../suite/load.ts';
import { stackSchema, suiteSchema } from '../suite/schema.ts';
import { InputError } from '../support/errors.ts';
import { name } from '../support/fields.ts';
import { shownPath } from '../support/files.ts';
import { isMap } from '../support/values.ts';
import { plainSource } from '../support/yaml.ts';
import { defineCommand, outField } from './definition.ts';

export default defineCommand({
  name: 'up',
  summary: 'Starts a private copy of the stack and leaves it running for later commands and your own tools.',
  icon: 'upload-cloud',
  main: 'suite',
  input: z.strictObject({
    suite: name
      .optional()
      .describe(
        'A suite to take the settings from. Default: `acceptance.yml` if it is there and `compose` is not given.',
      ),
    ...stackSchema.shape,
    database: suiteSchema.shape.database.unwrap().optional().describe("The suite's `database`."),
    jwt: suiteSchema.shape.jwt.describe("The suite's `jwt`."),
    name: name.optional().describe("The stack's name in reports. Default: the suite's path, or the compose file's."),
    out: outField.describe('The folder for the report and the logs. While one stack has it, the next adds `-2`.'),
  }),
  outputs: z.object({
    url: z.string().optional().describe("The app's URL."),
    'database-url': z.string().optional().describe("The database's URL, with its password."),
    'database-service': z.string().optional().describe('The PostgreSQL service.'),
    project: z.string().describe('The Compose project, which later commands take as `project`.'),
    services: z.record(z.string(), z.unknown()).describe("Each service's `url`, `host` and `port`."),
  }),
  async run(input, host, { suite: _suite, name: _name, out: givenOut, database, jwt, ...stack }) {
    const { progress, redactor } = host;
    const file = findSuite(input.suite);
    const hasFile = input.suite !== undefined || (!input.compose && existsSync(file));
    const source = hasFile ? readSuiteSource(file) : plainSource({});
    redactor.learn(source.value);
    const written = isMap(source.value) ? source.value : {};
    // Paths that are given here start from here, wherever the suite is.
    const paths = Object.entries({ compose: input.compose, share: input.share }).flatMap(([key, list]) =>
      list ? [[key, list.map((path) => resolve(path))]] : [],
    );
    const value = {
      stack: { ...(isMap(written.stack) ? written.stack : {}), ...stack, ...Object.fromEntries(paths) },
      database: database ?? written.database,
      ...((jwt ?? written.jwt) ? { jwt: jwt ?? written.jwt } : {}),
    };
    const suite = parseSuite({ ...source, value }, file, { scenariosNeeded: false });

    const [{ up }, { describeSession, freeOut, outsInUse }] = await Promise.all([
      import('../runner/kept.ts'),
      import('../runner/session.ts'),
    ]);
    const out = freeOut(resolve(input.out));
    const holder = outsInUse().get(resolve(input.out));
    if (holder && givenOut !== undefined)
      throw new InputError(`The stack ${holder} reports to ${shownPath(resolve(input.out))}`, {
        hint: 'Choose another `out`.',
      });
    const label = input.name ?? (hasFile ? undefined : (input.compose?.[0] ?? 'compose.yaml'));
    const { session, exitCode, report } = await up(suite, label, out, host);
    progress.close();
    for (const { errors, notes } of report.suites) {
      for (const text of [...errors.map((problem) => drawProblem(problem, progress)), ...notes]) progress.print(text);
    }
    if (session) progress.print(describeSession(session));
    return { exitCode, outputs: session?.outputs ?? {}, reports: [{ report, out }] };
  },
});
