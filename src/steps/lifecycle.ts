import * as z from 'zod';
import type { Service } from '../stack/service.ts';
import { stopwatch } from '../support/duration.ts';
import { name, textMap } from '../support/fields.ts';
import { stackOf } from '../system/system.ts';
import type { StepContext } from './context.ts';
import { defineStep } from './definition.ts';

const STEP_TIMEOUT = 600_000;

export const lifecycleStep = {
  main: 'service',
  result: z.object({
    'exit-code': z.number().optional().describe("The service's exit code, once it has exited."),
    ms: z.number().describe('How long it took.'),
  }),
  refers: { service: 'service' },
  needs: () => ({ stack: true }),
  restarts: () => 1,
} as const;

export const serviceField = name.describe('The service. No other is touched, whatever depends on it.');

/** `start` and `restart`, which differ in what they do first. */
export function defineStart(
  verb: string,
  summary: string,
  first?: (service: Service, context: StepContext) => Promise<void>,
) {
  return defineStep({
    ...lifecycleStep,
    verb,
    summary,
    input: z.strictObject({
      service: serviceField,
      env: textMap.optional().describe('Variables to change. Without them it runs with its own environment.'),
      until: z
        .enum(['ready', 'exit', 'started'])
        .optional()
        .describe('What to wait for. Default: `ready`, or `exit` for a one-shot job.'),
    }),
    timeout: STEP_TIMEOUT,
    waivedBy: ['exit-code'],
    spoils: ({ service, env, until }) => ({ [String(service)]: env !== undefined || until === 'exit' }),
    async run(input, context) {
      const { system, signal } = context;
      const stack = stackOf(system);
      const service = stack.service(input.service);
      const { env, until = service.state.job ? 'exit' : 'ready' } = input;
      const elapsed = stopwatch();
      await first?.(service, context);
      await service.start(env && { env }, signal);
      if (until === 'ready') await stack.ready(service, signal);
      const code = until === 'exit' ? await stack.exit(service, signal) : undefined;
      return { 'exit-code': code, ms: elapsed() };
    },
    fails: ({ 'exit-code': code }) => (code ? `exited with code ${code}` : undefined),
  });
}
