import { composeComplaint, runCompose } from '../compose/cli.ts';
import type { ComposeSource } from '../compose/resolve.ts';
import { InputError } from '../support/errors.ts';

/** Has Compose fill in the variables of `texts`, from the same places as when it starts the stack. Needs no engine. */
export async function interpolate(
  texts: string[],
  source: ComposeSource,
  projectDir: string,
  signal?: AbortSignal,
): Promise<[string, string][]> {
  const stdin = JSON.stringify({ services: { probe: { image: 'none', command: texts } } });
  const args = ['-f', '-', '-p', 'probe', '--project-directory', projectDir, 'config', '--format', 'json'];
  const result = await runCompose(args, {
    cwd: source.dir,
    env: { ...process.env, PWD: source.dir, ...source.env },
    stdin,
    signal,
  });
  if (result.exitCode !== 0) throw new InputError(composeComplaint(result));
  // The job that runs the suite may well set it.
  const [, unset] = /The \W*(\w+)\W* variable is not set/.exec(result.stderr) ?? [];
  if (unset) throw new InputError(`a path depends on ${unset}, which is not set`);
  const filled: string[] = JSON.parse(result.stdout).services.probe.command;
  return texts.map((text, index) => [text, filled[index]?.replaceAll('$$', '$') ?? text]);
}
