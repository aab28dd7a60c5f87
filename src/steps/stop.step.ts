import * as z from 'zod';
import { stopwatch } from '../support/duration.ts';
import { serviceOf } from '../system/system.ts';
import { defineStep } from './definition.ts';
import { lifecycleStep, serviceField } from './lifecycle.ts';

export default defineStep({
  ...lifecycleStep,
  verb: 'stop',
  summary: 'Stops a service with its own stop signal and grace period.',
  input: z.strictObject({ service: serviceField }),
  spoils: ({ service }) => ({ [String(service)]: true }),
  async run(input, { system, signal }) {
    const service = serviceOf(system, input.service);
    const elapsed = stopwatch();
    await service.stop(signal);
    return { 'exit-code': await service.exited(signal), ms: elapsed() };
  },
});
