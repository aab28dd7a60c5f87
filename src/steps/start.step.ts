import { defineStart } from './lifecycle.ts';

export default defineStart(
  'start',
  'Starts a service and waits for it. With `until: exit`, it fails on a non-zero exit.',
);
