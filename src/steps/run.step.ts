import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod';
import { inShell } from '../support/embed.ts';
import { InputError } from '../support/errors.ts';
import { name, textMap } from '../support/fields.ts';
import { shownPath } from '../support/files.ts';
import { runCommand } from '../support/process.ts';
import { lastLines } from '../support/streams.ts';
import { parseJson } from '../support/values.ts';
import { serviceOf } from '../system/system.ts';
import type { StepContext } from './context.ts';
import { defineStep } from './definition.ts';

const NAMES_A_STACK =
  /\bdocker[ -]compose(\s+--[\w-]+([= ](?!exec|run|logs)[^\s-]\S*)?)*?\s+(-[fp]|--file|--project-name)/;

const input = z.strictObject({
  command: name.describe('A script for `sh -e`.'),
  service: name.optional().describe('Runs it inside this service. Default: on this machine.'),
  env: textMap.optional().describe('More variables.'),
  'working-directory': name.optional().describe("Default: the suite's folder, or the container's own."),
});

async function execute(
  { command, service: serviceName, env, 'working-directory': folder }: z.output<typeof input>,
  context: StepContext,
) {
  const { system, signal, run } = context;
  if (serviceName) {
    const service = serviceOf(system, serviceName);
    // The engine cannot end a command, so a service with one still running has to be restarted.
    return service.exec(['sh', '-ec', command], { env, cwd: folder, signal }).finally(() => {
      service.state.tainted ||= signal.aborted;
    });
  }
  const cwd = resolve(run.dir, folder ?? '.');
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${shownPath(cwd)} is not a folder`, { at: ['working-directory'] });
  }
  if (system.stack && NAMES_A_STACK.test(command)) {
    throw new InputError('This script points Compose at files or a project of yours, and so at your real volumes', {
      hint: 'Leave out -f and -p: a plain `docker compose` means the private copy.',
    });
  }
  // A `docker compose` in the script must find the private copy, never the user's own stack.
  return runCommand('sh', ['-ec', command], {
    cwd,
    env: { ...process.env, ...system.stack?.composeEnv, ...env },
    signal,
  });
}

export default defineStep({
  verb: 'run',
  summary: 'Runs a shell script, and fails on a non-zero exit.',
  main: 'command',
  input,
  result: z.object({
    'exit-code': z.number().describe('Its exit code.'),
    stdout: z.string().describe('Its output, without the last line break.'),
    stderr: z.string().describe('Its error output, likewise.'),
    json: z.unknown().describe('Its output, if that is JSON.'),
  }),
  refers: { service: 'service' },
  embeds: { command: inShell },
  timeout: 600_000,
  waivedBy: ['exit-code'],
  needs: ({ service }) => ({ stack: service !== undefined }),
  async run(given, context) {
    const { exitCode, stdout, stderr } = await execute(given, context);
    const chomp = (text: string) => text.replace(/\r?\n$/, '');
    const json = parseJson(stdout);
    context.system.redactor.learn(json);
    return { 'exit-code': exitCode, stdout: chomp(stdout), stderr: chomp(stderr), json };
  },
  fails: ({ 'exit-code': code }) => (code ? `exited with code ${code}` : undefined),
  shows: (result) =>
    (['stdout', 'stderr'] as const).flatMap((title) =>
      result[title] ? [{ kind: 'text', title, lines: lastLines(result[title]) }] : [],
    ),
});
