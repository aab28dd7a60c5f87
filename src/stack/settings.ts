import * as z from 'zod';
import { duration, name, oneOrMany, textMap } from '../support/fields.ts';

const readyPath = z
  .string()
  .regex(/^(\/\S*|exit|started)$/, 'is neither a path that starts with "/" nor "exit" or "started"');

export const stackSettings = z.strictObject({
  compose: oneOrMany.optional().describe('The compose file, or a list of them. Default: what Compose would pick.'),
  app: name.optional().describe('The default service of every step. Inferred when only one fits.'),
  ready: z
    .union([readyPath, z.record(z.string(), readyPath)])
    .optional()
    .describe(
      'The path that answers 2xx once the app is ready, or a map of service to path. `exit` marks a job, and `started` a service that is none.',
    ),
  ports: z
    .record(z.string(), z.int().min(1).max(65_535))
    .optional()
    .describe("The container port behind a service's URL. Default: the first one that it publishes or exposes."),
  env: textMap.optional().describe("Variables for Compose's interpolation."),
  profiles: oneOrMany.optional().describe('Compose profiles to enable.'),
  share: oneOrMany.optional().describe('Bind mounts that the run may really write to, such as a coverage folder.'),
  outside: oneOrMany.optional().describe('Hosts of databases outside the stack that its services may really use.'),
  timeout: duration.prefault('2m').describe('How long a service may take to get ready.'),
});
export type StackSettings = z.output<typeof stackSettings>;

export const databaseSettings = z.strictObject({
  service: name.optional().describe('The PostgreSQL service. Inferred when only one fits.'),
  user: name.optional().describe("A superuser. Default: read from the service's variables."),
  password: z.string().optional().describe("Default: read from the service's variables."),
  name: name.optional().describe("The app's database. Default: read from the service's variables."),
  url: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'does not start with postgres://')
    .optional()
    .describe('A database that the run does not start. It is never reset, and faults and checks refuse it.'),
});
export type DatabaseSettings = z.output<typeof databaseSettings>;
