import { resolve } from 'node:path';
import * as z from 'zod';
import { name, oneOrMany } from '../support/fields.ts';
import { defineCommand } from './definition.ts';

export default defineCommand({
  name: 'init',
  summary: 'Writes a first suite and its workflow from the compose file. It overwrites nothing and needs no engine.',
  main: 'folder',
  input: z.strictObject({
    folder: name.default('.').describe('Where the suite goes.'),
    compose: oneOrMany.optional().describe('The compose file, or a list of them. Default: what Compose would pick.'),
  }),
  outputs: z.object({ written: z.array(z.string()).describe('The files that it wrote.') }),
  async run({ folder, compose = [] }, { progress, signal }) {
    const { init } = await import('../init/init.ts');
    const files = compose.map((file) => resolve(file));
    return { exitCode: 0, outputs: { written: await init(resolve(folder), files, progress, signal) } };
  },
});
