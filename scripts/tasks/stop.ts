import { daemonPid, stopDaemon } from '../setup/daemon.ts';
import { say } from '../setup/machine.ts';

/** `node scripts/launch.js stop` stops the private engine and keeps its images. */
export async function main(): Promise<number> {
  say(daemonPid() ? 'Stopping the private Docker engine' : 'The private Docker engine is not running');
  await stopDaemon();
  return 0;
}
