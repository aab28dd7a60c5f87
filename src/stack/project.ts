import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { runCompose } from '../compose/cli.ts';
import type { ComposeModel } from '../compose/model.ts';
import { modelText } from '../compose/resolve.ts';
import type { CommandResult } from '../support/process.ts';

export type Project = (args: readonly string[], signal?: AbortSignal) => Promise<CommandResult>;

/** Saves a model of ours and returns the way to run Compose on it, and on nothing that the user's variables name. */
export function saveProject(model: ComposeModel, file: string): Project {
  writeFileSync(file, modelText(model), { mode: 0o600 });
  const env = {
    ...process.env,
    COMPOSE_FILE: undefined,
    COMPOSE_PROFILES: undefined,
    COMPOSE_ENV_FILES: undefined,
    COMPOSE_COMPATIBILITY: undefined,
  };
  const flags = ['-f', file, '-p', model.name, '--ansi', 'never'];
  return (args, signal) => runCompose([...flags, ...args], { cwd: dirname(file), env, signal });
}
