import { defineStart } from './lifecycle.ts';

export default defineStart(
  'restart',
  'Stops a service as `stop` does, then starts it as `start` does.',
  (service, { signal }) => service.stop(signal),
);
