import type * as z from 'zod';
import type { CommandDefinition } from '../commands/definition.ts';

/** A command as a workflow sees it. Most commands are actions just as they are. */
export interface ActionDefinition<Input extends z.ZodObject = z.ZodObject, Outputs extends z.ZodObject = z.ZodObject>
  extends CommandDefinition<Input, Outputs> {
  /** Inputs that the runner fills in from an expression. */
  expressions?: Record<string, string>;
  /** It starts a stack, which its post step removes. */
  post?: boolean;
  /** It tests nothing itself, so its own errors stay out of the job's report. */
  aside?: boolean;
}

export function defineAction<Input extends z.ZodObject, Outputs extends z.ZodObject>(
  definition: ActionDefinition<Input, Outputs>,
): ActionDefinition {
  return definition as unknown as ActionDefinition;
}
