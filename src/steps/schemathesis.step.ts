import { resolve } from 'node:path';
import * as z from 'zod';
import { aim, oneTargetOnly, originOf, targetFields, targetNeeds } from '../api/aim.ts';
import { SCHEMATHESIS_CODES } from '../api/codes.ts';
import { CONFIG_FILE, isFile } from '../api/files.ts';
import { basePathOf, readDocument } from '../api/openapi/document.ts';
import { fetchDocument } from '../api/openapi/fetch.ts';
import { isUrl } from '../api/target.ts';
import { name, oneOrMany, textMap } from '../support/fields.ts';
import { findUp } from '../tools/project.ts';
import { findSchemathesis } from '../tools/schemathesis.ts';
import { defineCheck } from './check.ts';

export default defineCheck({
  verb: 'schemathesis',
  summary: 'Tests a service with requests that Schemathesis generates from its OpenAPI document.',
  icon: 'shuffle',
  main: 'document',
  input: z
    .strictObject({
      document: name.describe('The OpenAPI document: a file, a URL, or a path on the service such as `/openapi.json`.'),
      ...targetFields,
      prefix: z
        .string()
        .optional()
        .describe("The path that the API is mounted at. Default: that of the document's first server."),
      headers: textMap.default({}).describe('Headers for every request.'),
      config: name
        .optional()
        .describe(`Schemathesis's settings. Default: the nearest \`${CONFIG_FILE}\` at or above the suite.`),
      checks: oneOrMany
        .optional()
        .describe("The checks to run, by Schemathesis's names. Default: all that the settings leave on."),
      'exclude-checks': oneOrMany.optional().describe('Checks to leave out.'),
      phases: oneOrMany.optional().describe('Some of `examples`, `coverage`, `fuzzing` and `stateful`. Default: all.'),
      mode: z
        .enum(['positive', 'negative', 'all'])
        .optional()
        .describe('Whether to send valid requests, invalid ones or both. Default: both.'),
      examples: z
        .int()
        .min(1)
        .optional()
        .describe("The most random requests for each operation. Default: the settings', or 100."),
      seed: z
        .string()
        .regex(/^(\d+|random)$/, 'is neither a whole number nor "random"')
        .optional()
        .describe("A whole number, or `random`. Default: the settings', or 1."),
    })
    .superRefine(oneTargetOnly),
  codes: SCHEMATHESIS_CODES,
  continues: true,
  refers: { config: 'file', service: 'service' },
  files: ({ document }) => [String(document)].filter(isFile),
  needs: targetNeeds,
  preload: (_, { dir }, signal) => findSchemathesis(dir, signal),
  async check(input, context) {
    const { system, run, signal } = context;
    const { runSchemathesis } = await import('../api/schemathesis/run.ts');
    const origin = originOf(input, context);
    const file = isFile(input.document) ? resolve(run.dir, input.document) : undefined;
    const url = isUrl(input.document) ? input.document : origin + input.document;
    // The step's token and headers are for the API, and a document may be served from anywhere.
    const isOnTarget = !file && URL.canParse(url) && new URL(url).origin === new URL(origin).origin;
    const credentials = isOnTarget ? { auth: input.auth, headers: input.headers } : {};
    system.redactor.learn(input.headers);
    const document = file ? readDocument(file) : await fetchDocument(url, credentials, context);
    const tool = await findSchemathesis(run.dir, signal);
    const prefix = input.prefix ?? (new URL(origin).pathname === '/' ? basePathOf(document) : '');
    return aim({ ...input, prefix }, context, (target) =>
      runSchemathesis(tool, target, {
        ...input,
        document,
        location: file ?? (isOnTarget ? url : undefined),
        folder: run.dir,
        config: input.config ? resolve(run.dir, input.config) : findUp(run.dir, CONFIG_FILE),
        excludeChecks: input['exclude-checks'],
      }),
    );
  },
});
