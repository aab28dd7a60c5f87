import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Progress } from '../report/progress.ts';
import { findSuite } from '../suite/load.ts';
import { commandLine } from '../support/embed.ts';
import { InputError, messageOf } from '../support/errors.ts';
import { shownPath } from '../support/files.ts';
import { plural } from '../support/values.ts';
import { drawAccount } from './account.ts';
import { discoverRest, discoverStack } from './discover.ts';
import { draftScenarios } from './scenarios.ts';
import { suiteText } from './suite-text.ts';
import { isTaken } from './taken.ts';
import { lacksEnvInCheckout, workflowFor } from './workflow.ts';

/** Writes those of the suite and its workflow that are not there yet, and returns their paths. */
export async function init(dir: string, compose: string[], progress: Progress, signal: AbortSignal): Promise<string[]> {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`${shownPath(dir)} is not a folder`);
  const missing = compose.find((file) => !isTaken(file));
  if (missing) throw new InputError(`${shownPath(missing)} does not exist`);

  const suite = findSuite(dir);
  const workflow = await workflowFor(dir);
  const found = isTaken(suite) ? undefined : discoverRest(await discoverStack(dir, compose, signal), dir);
  const drafts = found ? draftScenarios(found) : [];
  const live = drafts.filter(({ todo }) => !todo).length;
  const waiting = drafts.length > live ? `, and ${drafts.length - live} more commented out for you to finish` : '';
  if (found) progress.print(`${drawAccount(found, progress)}\n`);

  const written: string[] = [];
  const offer = (path: string, text: string | undefined, about: string) => {
    const isNew = text !== undefined && writeNew(path, text);
    if (isNew) written.push(path);
    progress.print(isNew ? `Wrote ${shownPath(path)}: ${about}` : `Kept ${shownPath(path)}: it was there already`);
  };
  offer(suite, found && suiteText(found), plural(live, 'scenario') + waiting);
  offer(
    workflow.path,
    isTaken(workflow.path.replace(/yml$/, 'yaml')) ? undefined : workflow.text,
    'it runs the suites that a change affects',
  );
  if (await lacksEnvInCheckout(compose[0] ? dirname(compose[0]) : dir)) {
    progress.print(
      'Git ignores .env, so the workflow will not have it. Commit test values: in `stack.env`, or in a second compose file.',
    );
  }
  progress.print(`\nNext: ${commandLine(['acceptance', 'run', ...(suite === findSuite() ? [] : [shownPath(dir)])])}`);
  return written;
}

function writeNew(path: string, text: string): boolean {
  if (isTaken(path)) return false;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: 'wx' });
    return true;
  } catch (error) {
    throw new InputError(`${shownPath(path)} cannot be written: ${messageOf(error)}`);
  }
}
