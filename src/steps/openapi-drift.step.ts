import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod';
import { DRIFT_CODES } from '../api/codes.ts';
import { textEvidence } from '../api/excerpt.ts';
import { type Document, operationsOf, readDocument, withoutPrefix } from '../api/openapi/document.ts';
import { findDrift } from '../api/openapi/drift.ts';
import { fetchDocument, producedDocument } from '../api/openapi/fetch.ts';
import { cleanPrefix } from '../api/target.ts';
import { requestFields, requestNeeds } from '../http/request.ts';
import { inShell } from '../support/embed.ts';
import { Failure } from '../support/errors.ts';
import { name, oneOrMany } from '../support/fields.ts';
import { shownPath } from '../support/files.ts';
import { lastLines } from '../support/streams.ts';
import { defineCheck } from './check.ts';
import type { StepContext } from './context.ts';
import runStep from './run.step.ts';

const DEFAULT_PATH = '/openapi.json';

const input = z
  .strictObject({
    document: name.describe('The committed OpenAPI document, JSON or YAML.'),
    from: z
      .string()
      .regex(/^(\/|https?:\/\/)/, 'is neither a path that starts with "/" nor a URL')
      .optional()
      .describe(`The path or URL at which the service serves its document. Default: \`${DEFAULT_PATH}\`.`),
    command: name.optional().describe('A script that prints the document, instead of `from`.'),
    service: name
      .optional()
      .describe('The service to ask, or to run `command` in. Default: the app, or for a command this machine.'),
    auth: requestFields.auth,
    headers: requestFields.headers,
    prefix: z.string().optional().describe("Compares only the service's paths below this one, without it."),
    ignore: oneOrMany
      .optional()
      .describe('Parts that may differ, as dotted paths such as `info.version`. `*` stands for anything.'),
    update: z.boolean().default(false).describe('Rewrites the file to match, instead of failing.'),
  })
  .refine(({ from, command }) => !(from && command), {
    path: ['command'],
    message: 'cannot be given together with "from"',
  });

async function actualDocument(
  { from = DEFAULT_PATH, command, service, auth, headers }: z.output<typeof input>,
  context: StepContext,
): Promise<Document> {
  if (!command) return fetchDocument(from, { service, auth, headers }, context);
  const { 'exit-code': code, stdout, stderr } = await runStep.run({ command, service }, context);
  if (code === 0) return producedDocument(String(stdout), "The command's output");
  throw new Failure(`The command exited with code ${code}`, {
    evidence: textEvidence('stderr', lastLines(String(stderr))),
  });
}

export default defineCheck({
  verb: 'openapi-drift',
  summary: 'Compares a committed OpenAPI document with the one that the service serves or a command prints.',
  icon: 'git-pull-request',
  main: 'document',
  input,
  codes: DRIFT_CODES,
  continues: true,
  refers: { service: 'service' },
  embeds: { command: inShell },
  files: ({ document, update }) => (update ? [] : [String(document)]),
  needs: ({ from = DEFAULT_PATH, command, service, auth }) =>
    command ? {} : requestNeeds({ request: from, service, auth }),
  async check(given, context) {
    const path = resolve(context.run.dir, given.document);
    const committed = given.update && !existsSync(path) ? {} : readDocument(path);
    const whole = await actualDocument(given, context);
    const actual = withoutPrefix(whole, cleanPrefix(given.prefix));
    const [example] = operationsOf(whole);
    const isEmpty = operationsOf(actual).length === 0;
    if (isEmpty && example) {
      throw new Failure(`The service has no operation below ${given.prefix}`, {
        at: ['prefix'],
        hint: `It has ${example.label}, for one.`,
      });
    }
    const verdict = findDrift(committed, actual, given.ignore);
    // No update may empty the file.
    if (!given.update || verdict.findings.length === 0 || isEmpty) return verdict;

    const { updateDocument } = await import('../api/openapi/update.ts');
    await updateDocument(path, actual);
    context.run.note(`${shownPath(path)} was updated`);
    return {
      findings: [],
      evidence: textEvidence(
        `updated ${shownPath(path)}`,
        verdict.findings.map(({ message }) => message),
      ),
    };
  },
});
