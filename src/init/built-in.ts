import { basename, dirname } from 'node:path';
import { parseSuite, SUITE_FILES, type Suite } from '../suite/load.ts';
import { commandLine } from '../support/embed.ts';
import { InputError } from '../support/errors.ts';
import { shownPath } from '../support/files.ts';
import { plainSource } from '../support/yaml.ts';
import { findUp } from '../tools/project.ts';
import { discoverStack } from './discover.ts';
import { filesBelow } from './project.ts';
import { databaseOf, draftScenarios, stackOf } from './scenarios.ts';

/** `acceptance.yml` or `NAME.acceptance.yml`, also in capitals, hidden or saved as text, but no compose override. */
const LIKE_A_SUITE = /^(?!(docker-)?compose\.)(.*\.)?acceptance\.ya?ml(\.txt)?$/i;

/** The checks that need no input, as the suite that `file` would be, and a note that says so. */
export async function builtInSuite(file: string, signal: AbortSignal): Promise<{ suite: Suite; note: string }> {
  const dir = dirname(file);
  // These few checks must not pass in place of a suite that the user meant.
  const near = findUp(dir, ...SUITE_FILES) ?? filesBelow([dir]).find((path) => LIKE_A_SUITE.test(basename(path)));
  if (near) {
    throw new InputError(`${shownPath(file)} does not exist, but ${shownPath(near)} does`, {
      hint: `Name the suite to run: \`acceptance run ${commandLine([shownPath(near)])}\`, or the action's \`suite\` input.`,
    });
  }
  const found = await discoverStack(dir, [], signal);
  const scenarios = draftScenarios(found).flatMap(({ scenario, todo }) => (todo ? [] : scenario));
  const value = { stack: stackOf(found), database: databaseOf(found), scenarios };
  const note =
    `There is no ${basename(file)}, so only the checks that need no input apply: ` +
    `${scenarios.map(({ id }) => id).join(', ')}. For more, write a suite: npx github:org/acceptance#v1 init`;
  return { suite: parseSuite(plainSource(value), file), note };
}
