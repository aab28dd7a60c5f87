import * as z from 'zod';
import type { Report } from '../report/model.ts';
import type { Host } from '../runner/host.ts';
import { name } from '../support/fields.ts';

export interface CommandResult<Outputs = Record<string, unknown>> {
  exitCode: number;
  outputs: Partial<Outputs>;
  /** The reports that it wrote, each with its folder. */
  reports?: { report: Report; out: string }[];
}

/**
 * One thing that can be asked of acceptance. Its CLI command, its action and its reference all derive from this.
 * A file `src/commands/NAME.command.ts` whose default export is one is all that a new one needs. Every command is
 * loaded at start-up, so it imports what is heavy inside `run`.
 */
export interface CommandDefinition<Input extends z.ZodObject = z.ZodObject, Outputs extends z.ZodObject = z.ZodObject> {
  name: string;
  summary: string;
  /** Makes it an action too, with this Feather icon. */
  icon?: string;
  /** A strict object. Every field has a description. */
  input: Input;
  /** The input that the CLI takes without a flag. */
  main?: keyof z.input<Input> & string;
  /** An action's outputs, and what `--outputs` prints. */
  outputs: Outputs;
  /** Prints through `host.progress`. `given` is the input before defaults and conversions. */
  run(input: z.output<Input>, host: Host, given: Record<string, unknown>): Promise<CommandResult<z.output<Outputs>>>;
}

export function defineCommand<Input extends z.ZodObject, Outputs extends z.ZodObject>(
  definition: CommandDefinition<Input, Outputs>,
): CommandDefinition {
  return definition as unknown as CommandDefinition;
}

export const outField = name.default('.acceptance').describe('The folder for the report and the logs.');

export const projectField = name
  .optional()
  .describe('The `project` of a stack that is up. Default: the newest one started from this folder.');

export const passedOutput = z.boolean().describe('Whether it passed.');
