// The entry of every action. Each has a stub in actions/ that calls `main`.
import * as core from '@actions/core';
import { runFromText } from '../commands/inputs.ts';
import { invoke } from '../commands/invoke.ts';
import { annotationsOf } from '../report/annotations.ts';
import type { Host } from '../runner/host.ts';
import { toText } from '../support/values.ts';
import { ACTIONS } from './all.ts';
import type { ActionDefinition } from './definition.ts';
import { readInputs } from './inputs.ts';
import { readJob } from './job.ts';
import { annotate, annotationOf, exit, jobProgress, mask } from './log.ts';
import { addProblem } from './parts.ts';
import { rememberEnd, rememberRun } from './state.ts';
import { useToolCache } from './tool-cache.ts';

async function perform(action: ActionDefinition, host: Host) {
  for (const secret of readJob().secrets) host.redactor.add(secret);
  try {
    return await runFromText(action, readInputs(action), host);
  } finally {
    // What we print is redacted anyway, and a mask can cost a job its outputs. Only a stack that is up needs them.
    if (readJob().stacks.length > 0) mask(host.redactor.secrets);
  }
}

export async function main(name: string): Promise<never> {
  const action = ACTIONS.find((candidate) => candidate.name === name);
  if (!action) throw new Error(`There is no action "${name}"`);
  // The artifact client's own dependencies would print them, and a user can do nothing about it.
  process.noDeprecation = true;
  useToolCache();
  const frontEnd = { progress: jobProgress(), onRun: rememberRun };
  const { exitCode, outputs, reports = [], problem } = await invoke((host) => perform(action, host), frontEnd);
  if (action.post) rememberEnd();

  if (problem) {
    annotate([annotationOf(`actions/${name}`, problem)]);
    Object.assign(outputs, { passed: false, out: action.aside ? undefined : await addProblem(name, problem) });
  }
  if (exitCode !== 0) annotate(reports.flatMap(({ report }) => annotationsOf(report)));
  for (const key of Object.keys(action.outputs.shape)) {
    if (outputs[key] !== undefined) core.setOutput(key, toText(outputs[key]));
  }
  return exit(exitCode);
}
