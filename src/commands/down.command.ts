import * as z from 'zod';
import { drawSummary } from '../report/terminal.ts';
import { name } from '../support/fields.ts';
import { defineCommand } from './definition.ts';

export default defineCommand({
  name: 'down',
  summary: 'Heals, saves the logs of and removes a stack that is up, and whatever killed runs have left.',
  icon: 'trash-2',
  main: 'project',
  input: z.strictObject({
    project: name
      .optional()
      .describe('The `project` of a stack that is up. Default: all that were started from this folder.'),
  }),
  outputs: z.object({ removed: z.array(z.string()).describe('The projects that were removed.') }),
  async run({ project }, host) {
    const { progress } = host;
    const { down } = await import('../runner/kept.ts');
    const removed = await down(project, host);
    const reports = removed.flatMap(({ final }) => final ?? []);
    for (const { report, out } of reports) progress.print(drawSummary(report, out, progress));
    for (const one of removed) progress.print(host.redactor.text(one.troubles.join('\n') || `Removed ${one.project}`));
    if (removed.length === 0) progress.print('No stack is up in this folder');
    const unfired = removed.some((one) => one.unfired.length > 0);
    const exitCode = removed.some(({ troubles }) => troubles.length > 0) ? 3 : Number(unfired);
    return { exitCode, outputs: { removed: removed.map((one) => one.project) }, reports };
  },
});
