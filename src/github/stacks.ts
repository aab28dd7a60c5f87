import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import * as core from '@actions/core';
import type { CommandDefinition } from '../commands/definition.ts';
import downCommand from '../commands/down.command.ts';
import runCommand from '../commands/run.command.ts';
import upCommand from '../commands/up.command.ts';
import type { Host } from '../runner/host.ts';
import { name } from '../support/fields.ts';
import type { ActionDefinition } from './definition.ts';
import { changeJob, newFolder, readJob } from './job.ts';
import { addPart, dropPart } from './parts.ts';
import { timingsFile } from './timings.ts';

const out = name
  .optional()
  .describe("The folder for this step's report and logs. Default: a new one, which `report` finds.");

/** A command that starts a stack. It writes a part of the job's report. */
function starting(command: CommandDefinition, more = {}): ActionDefinition {
  return {
    ...command,
    post: true,
    input: command.input.extend({ out, ...more }),
    async run(input, host, given) {
      const folder = typeof input.out === 'string' ? resolve(input.out) : newFolder();
      await addPart(folder);
      if ('out' in command.outputs.shape) core.setOutput('out', folder);
      try {
        const timings = typeof input.timings === 'string' ? { timings: timingsFile(input.timings) } : {};
        return await command.run({ ...input, ...timings, out: folder }, host, { ...given, out: folder });
      } catch (error) {
        // The error takes its place.
        dropPart(folder);
        throw error;
      }
    },
  };
}

export const up = starting(upCommand);

export const run = starting(runCommand, {
  timings: name
    .optional()
    .describe("What to balance shards by: `plan`'s output, or an earlier `report.json`. Give every shard the same."),
});

export const down: ActionDefinition = {
  ...downCommand,
  async run(input, host, given) {
    const result = await downCommand.run(input, host, given);
    changeJob(({ stacks }) => ({ stacks: input.project ? stacks.filter(({ id }) => id !== input.project) : [] }));
    return result;
  },
};

/** A step works on the job's latest stack. If that never came up, the step fails: it does not take an older one. */
export function onLatestStack(command: CommandDefinition): ActionDefinition {
  if (!('project' in command.input.shape)) return { ...command, aside: command.name === 'affected' };
  const project = name.optional().describe("The `project` of a stack that is up. Default: the job's latest.");
  return {
    ...command,
    input: command.input.extend({ project }),
    run: (input, host, given) =>
      command.run({ ...input, project: input.project ?? readJob().stacks.at(-1)?.id }, host, given),
  };
}

/** Brings the reports of the stacks that are still up to date. */
export async function refreshStacks(host: Host): Promise<void> {
  for (const stack of readJob().stacks.filter(({ folder }) => existsSync(folder))) {
    const { refreshKept } = await import('../runner/kept.ts');
    await refreshKept(stack, host);
  }
}
