import { invoke } from '../commands/invoke.ts';
import type { Host } from '../runner/host.ts';
import { removeKept } from '../runner/kept.ts';
import { readKept } from '../runner/session.ts';
import type { Run } from '../stack/ownership.ts';
import { annotate, exit, jobProgress, warn } from './log.ts';

async function remove(run: Run, host: Host) {
  const { troubles, unfired } = await removeKept(readKept(run), host);
  for (const trouble of host.redactor.deep(troubles)) warn(trouble);
  for (const message of host.redactor.deep(unfired)) {
    host.progress.print(message);
    annotate([{ title: 'A fault never fired', message }]);
  }
  if (troubles.length === 0) host.progress.print(`Removed ${run.id}`);
  return { exitCode: Number(unfired.length > 0), outputs: {} };
}

/** Heals, saves the logs and tears down. Its own troubles only warn: only a write fault that never fired fails it. */
export async function cleanUp(run: Run): Promise<never> {
  const { problem, exitCode } = await invoke((host) => remove(run, host), { progress: jobProgress() });
  if (problem) warn(`${run.id} could not be removed: ${problem.message}`);
  return exit(problem ? 0 : exitCode);
}
