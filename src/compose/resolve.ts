import { dirname } from 'node:path';
import { InputError } from '../support/errors.ts';
import { shownPath } from '../support/files.ts';
import { mapStrings } from '../support/values.ts';
import { composeComplaint, runCompose } from './cli.ts';
import type { ComposeModel } from './model.ts';

export interface ComposeSource {
  /** Where Compose looks for its default files when none are named. */
  dir: string;
  /** Absolute paths. */
  files: readonly string[];
  profiles: readonly string[];
  env: Record<string, string>;
}

/** Asks Compose for the user's model, with every file merged and every variable filled in. Needs no engine. */
export async function resolveModel(source: ComposeSource, signal?: AbortSignal): Promise<ComposeModel> {
  const args = [...source.files.flatMap((file) => ['-f', file]), ...source.profiles.flatMap((p) => ['--profile', p])];
  const model = await config(source, args, signal);
  if (Object.keys(model.services ?? {}).length === 0) {
    throw new InputError('The compose file has no service to start', {
      hint: 'If its services are behind profiles, list them under `stack.profiles`.',
    });
  }
  await inlineVariables(model, source, signal);
  return model;
}

/** A model as a file that Compose reads back unchanged. */
export function modelText(model: ComposeModel): string {
  return JSON.stringify(mapStrings(model, (text) => text.replaceAll('$', '$$$$')));
}

async function config(source: ComposeSource, args: string[], signal?: AbortSignal, stdin?: string) {
  const options = { cwd: source.dir, env: { ...process.env, ...source.env }, stdin, signal };
  const result = await runCompose([...args, 'config', '--format', 'json'], options);
  if (result.exitCode !== 0) {
    const complaint = composeComplaint(result);
    if (complaint.includes('no configuration file provided')) {
      throw new InputError(`There is no compose file in ${shownPath(source.dir)}`, {
        hint: 'Name it with `stack.compose`, relative to the suite file.',
      });
    }
    throw new InputError(`Compose cannot read the stack: ${complaint}`);
  }
  // Compose doubles every dollar sign, so that its output can be read again as a compose file.
  const model: ComposeModel = JSON.parse(result.stdout.replaceAll('$$', '$'));
  return model;
}

/** Secrets and configs may name a variable, which only Compose can look up: it may stand in the user's `.env`. */
async function inlineVariables(model: ComposeModel, source: ComposeSource, signal?: AbortSignal): Promise<void> {
  const files = [...Object.values(model.secrets ?? {}), ...Object.values(model.configs ?? {})];
  const names = files.flatMap(({ environment }) => environment ?? []);
  if (names.length === 0) return;
  const probe = JSON.stringify({ services: { probe: { image: 'none', environment: [...new Set(names)] } } });
  const folder = source.files[0] ? dirname(source.files[0]) : source.dir;
  const answer = await config(source, ['-f', '-', '-p', 'probe', '--project-directory', folder], signal, probe);
  for (const file of files) {
    const value = file.environment && answer.services.probe?.environment?.[file.environment];
    if (typeof value === 'string') file.content = value;
  }
}
