import { resolve } from 'node:path';
import * as z from 'zod';
import { aim, oneTargetOnly, targetFields, targetNeeds } from '../api/aim.ts';
import { BRUNO_CODES } from '../api/codes.ts';
import { name, oneOrMany } from '../support/fields.ts';
import { findBruno } from '../tools/bruno.ts';
import { defineCheck } from './check.ts';

const variable = z.string().regex(/^[\w.-]+$/, 'may hold only letters, digits, ".", "-" and "_"');
const host = z
  .string()
  .regex(/^(\*\.)?[\w.-]+(:\d+)?$/, 'is not a host\nWrite a name with or without a port, such as login.example.com.');

export default defineCheck({
  verb: 'bruno',
  summary: 'Runs a Bruno collection against a service.',
  icon: 'send',
  main: 'collection',
  input: z
    .strictObject({
      collection: name.describe("The collection's folder, or a folder or request in it."),
      ...targetFields,
      environment: name.optional().describe("One of the collection's environments."),
      variables: z.record(variable, z.string()).default({}).describe("Variables, which override the environment's."),
      'url-variable': variable.default('baseUrl').describe("The variable that gets the service's URL and the prefix."),
      'token-variable': variable.default('token').describe("The variable that gets the suite's token."),
      tags: oneOrMany.optional().describe('Runs only the requests with one of these tags.'),
      'exclude-tags': oneOrMany.optional().describe('Leaves out the requests with one of these tags.'),
      hosts: oneOrMany.pipe(z.array(host)).optional().describe('Hosts outside the stack that the collection may call.'),
      sandbox: z
        .enum(['safe', 'developer'])
        .optional()
        .describe("Bruno's script sandbox. `developer` allows npm packages."),
    })
    .superRefine(oneTargetOnly),
  codes: BRUNO_CODES,
  continues: true,
  refers: { collection: 'file', service: 'service' },
  needs: targetNeeds,
  preload: ({ collection }, { dir }, signal) => findBruno(resolve(dir, String(collection)), signal),
  async check(input, context) {
    const { checkEnvironment, findCollection } = await import('../api/bruno/collection.ts');
    const { runBruno } = await import('../api/bruno/run.ts');
    const path = resolve(context.run.dir, input.collection);
    const collection = findCollection(path);
    if (input.environment) checkEnvironment(collection, input.environment);
    const tool = await findBruno(path, context.signal);
    const ports = context.system.stack?.services.flatMap(({ state }) => Object.values(state.published)) ?? [];
    return aim(input, context, (target) =>
      runBruno(tool, target, {
        ...input,
        collection,
        urlVariable: input['url-variable'],
        tokenVariable: input['token-variable'],
        excludeTags: input['exclude-tags'],
        hosts: [...ports.map((port) => `127.0.0.1:${port}`), ...(input.hosts ?? [])],
      }),
    );
  },
});
