import { existsSync } from 'node:fs';
import * as core from '@actions/core';
import { KEPT, type Run } from '../stack/ownership.ts';
import { changeJob } from './job.ts';

/** Tells the post step of a run before it creates anything. */
export function rememberRun(run: Run): void {
  core.saveState('run', run);
  if (run.owner === KEPT) changeJob(({ stacks }) => ({ stacks: [...stacks, run] }));
}

export function rememberEnd(): void {
  core.saveState('ended', true);
}

/** The run that the main step left up, or was killed before it could remove. A run's folder is the last of it to go. */
export function runLeft(): Run | undefined {
  const saved = core.getState('run');
  const run: Run | undefined = saved ? JSON.parse(saved) : undefined;
  return run && (!core.getState('ended') || existsSync(run.folder)) ? run : undefined;
}
