import type * as z from 'zod';
import type { StepReport } from '../report/model.ts';
import type { Evidence } from '../support/evidence.ts';
import type { Embed } from '../support/lookups.ts';
import type { Needs, System } from '../system/system.ts';
import type { RunContext, StepContext } from './context.ts';

type Key<Schema extends z.ZodObject> = keyof z.input<Schema> & string;

/** A step's inputs as they were written: checked where they can be, with look-ups still in them. */
export type Written<Schema extends z.ZodObject = z.ZodObject> = Partial<Record<Key<Schema>, unknown>>;

/**
 * One kind of step. Its suite verb, its command, its action, its JSON Schema and its reference all derive from this.
 * A file `src/steps/NAME.step.ts` whose default export is one is all that a new kind needs.
 */
export interface StepDefinition<Input extends z.ZodObject = z.ZodObject, Result extends z.ZodObject = z.ZodObject> {
  verb: string;
  summary: string;
  /** A strict object. Every field has a description. */
  input: Input;
  /** The input that is the verb's own value. */
  main: Key<Input>;
  result: Result;
  /** Makes it a command and an action too, which work on the stack that `up` left running. */
  standalone?: { icon: string };
  /** Of a check: each finding's code and what it means. */
  codes?: Record<string, string>;
  /** Milliseconds, unless the step sets its own. Default: a minute. */
  timeout?: number;
  /** The result may lag behind what it observes, so an expectation gets this many milliseconds to come true. */
  lag?: number;
  /** When it fails, the scenario fails and its later steps still run. */
  continues?: boolean;
  /** Inputs that name a service, a file or folder, or an earlier step or fault. They are checked before anything starts. */
  refers?: Partial<Record<Key<Input>, 'service' | 'file' | 'step' | 'fault'>>;
  /** Inputs in a language of their own, in which a looked-up value must stay data. */
  embeds?: Partial<Record<Key<Input>, Embed>>;
  /** Fields of the result that are protocol text: keys have no case, and a numeral equals its number. */
  textual?: string[];
  /** Fields of the result that `expect` must name to accept what `fails` finds. */
  waivedBy?: string[];
  needs?(written: Written<Input>): Needs;
  /** Files and folders that it reads, where `refers` cannot say: an input that may also be a URL, for one. */
  files?(written: Written<Input>): string[];
  /** The log that it reads, and the step from whose start it reads if that is not the scenario's. */
  readsLog?(written: Written<Input>): { service?: unknown; since?: unknown };
  /** About how many container starts it costs, to size and order the workers. */
  restarts?(written: Written<Input>): number;
  /** By service, whether it leaves it for the reset to restart. A guess, to order the workers. */
  spoils?(written: Written<Input>): Record<string, boolean>;
  /** Starts while the stack does, for each variant: to install a tool, for one. Its failure is left for `run` to meet. */
  preload?(
    written: Written<Input>,
    run: RunContext,
    signal: AbortSignal,
    matrix: Record<string, unknown>,
  ): Promise<unknown>;
  /** Runs once for each stack, before `setup`. */
  prepare?(written: Written<Input>, system: System, signal: AbortSignal): Promise<void>;
  run(input: z.output<Input>, context: StepContext): Promise<z.output<Result>>;
  /** Why this result fails the step. `expected` is the step's `expect`, or empty. */
  fails?(result: z.output<Result>, expected: Record<string, unknown>): string | undefined;
  /** What to show with a failure, such as the reply. */
  shows?(result: z.output<Result>, context: StepContext): Evidence[];
  /** What to keep in the report, whether or not the step passed. */
  reports?(result: z.output<Result>): Pick<StepReport, 'findings' | 'evidence' | 'cases'>;
}

export function defineStep<Input extends z.ZodObject, Result extends z.ZodObject>(
  definition: StepDefinition<Input, Result>,
): StepDefinition {
  return definition as unknown as StepDefinition;
}
