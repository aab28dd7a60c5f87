import { INSTALL_DOCKER, runDocker } from '../docker/cli.ts';
import { UnavailableError } from '../support/errors.ts';
import type { CommandOptions, CommandResult } from '../support/process.ts';
import { lastLines } from '../support/streams.ts';

export async function runCompose(args: readonly string[], options: CommandOptions): Promise<CommandResult> {
  const result = await runDocker(['compose', ...args], options);
  // Without the plugin the CLI complains about the word `compose`, or about the first flag after it.
  if (
    /is not a docker command|unknown command: docker compose|^unknown (shorthand )?flag.*\n+(See|Usage: +docker \[)/.test(
      result.stderr,
    )
  ) {
    throw new UnavailableError('Docker Compose is not installed', { hint: INSTALL_DOCKER });
  }
  return result;
}

/** What Compose said went wrong, without its warnings and its progress lines. */
export function composeComplaint({ stderr }: CommandResult): string {
  const said = lastLines(stderr, 50).filter(
    (line) => line.trim() && !/^time=.*level=warn|^ +(Container|Network|Volume|Image) \S+ +\w+ *$/.test(line),
  );
  // Compose quotes the value or the env file that it cannot read: secrets that we have had no chance to learn.
  return said
    .join('\n')
    .replace(/(unterminated quoted value|in variable name|Invalid template|with another \$\.?)[\s\S]*/, '$1')
    .split('\n')
    .slice(-5)
    .join('\n');
}
