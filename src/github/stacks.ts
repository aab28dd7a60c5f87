import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as core from '@actions/core';
import type { CommandDefinition } from '../commands/definition.ts';
import downCommand from '../commands/down.command.ts';
import runCommand from '../commands/run.command.ts';
import upCommand from '../commands/up.command.ts';
import type { Host } from '../runner/host.ts';
import { findSuite } from '../suite/load.ts';
import { name } from '../support/fields.ts';
import { refuseBase } from './checkout.ts';
import type { ActionDefinition } from './definition.ts';
import { changeJob, newFolder, readJob } from './job.ts';
import { addPart, dropPart } from './parts.ts';
import { timingsFile } from './timings.ts';

const out = name
  .optional()
  .describe("The folder for this step's report and logs. Default: a new one, which `report` finds.");

/** Runs a command that writes a report of its own, which becomes a part of the job's. */
async function runIntoPart(command: CommandDefinition, ...[input, host, given]: Parameters<CommandDefinition['run']>) {
  const folder = typeof input.out === 'string' ? resolve(input.out) : newFolder();
  await addPart(folder);
  if ('out' in command.outputs.shape) core.setOutput('out', folder);
  return command.run({ ...input, out: folder }, host, { ...given, out: folder }).catch((error: unknown) => {
    // The error takes its place.
    dropPart(folder);
    throw error;
  });
}

/** The same for a command that starts a stack from the checkout. */
async function startIntoPart(...args: Parameters<typeof runIntoPart>) {
  const [, { compose, suite }] = args;
  const [path] = [compose ?? suite ?? '.'].flat();
  await refuseBase(dirname(findSuite(String(path))));
  return runIntoPart(...args);
}

export const up: ActionDefinition = {
  ...upCommand,
  post: true,
  input: upCommand.input.extend({ out }),
  run: (...args) => startIntoPart(upCommand, ...args),
};

const timings = name
  .optional()
  .describe("What to balance shards by: `plan`'s output, or an earlier `report.json`. Give every shard the same.");

export const run: ActionDefinition = {
  ...runCommand,
  post: true,
  input: runCommand.input.extend({ out, timings }),
  run: (input, ...rest) =>
    startIntoPart(runCommand, { ...input, timings: input.timings && timingsFile(String(input.timings)) }, ...rest),
};

export const down: ActionDefinition = {
  ...downCommand,
  async run(input, host, given) {
    const result = await downCommand.run(input, host, given);
    changeJob(({ stacks }) => ({ stacks: input.project ? stacks.filter(({ id }) => id !== input.project) : [] }));
    return result;
  },
};

const project = name.optional().describe("The `project` of a stack that is up. Default: the job's latest.");

/** Any other command. It works on the job's latest stack, and if that never came up it does not take an older one. */
export function actionOf(command: CommandDefinition): ActionDefinition {
  const fields = Object.entries({ project, out }).filter(([key]) => key in command.input.shape);
  return {
    ...command,
    aside: fields.length === 0,
    input: command.input.safeExtend(Object.fromEntries(fields)),
    run(input, host, given) {
      const stack = 'project' in command.input.shape ? (input.project ?? readJob().stacks.at(-1)?.id) : undefined;
      if (!stack && 'out' in command.input.shape) return runIntoPart(command, input, host, given);
      return command.run(stack ? { ...input, project: stack } : input, host, given);
    },
  };
}

/** Brings the reports of the stacks that are still up to date. */
export async function refreshStacks(host: Host): Promise<void> {
  for (const stack of readJob().stacks.filter(({ folder }) => existsSync(folder))) {
    const { refreshKept } = await import('../runner/kept.ts');
    await refreshKept(stack, host);
  }
}
