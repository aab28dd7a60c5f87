// The post step of the actions that start a stack. It reads no input: inside a composite it may be given another step's.
import { runLeft } from './state.ts';

const run = runLeft();
if (run) await (await import('./clean-up.ts')).cleanUp(run);
