import { commitOf } from '../runner/repository.ts';
import { InputError } from '../support/errors.ts';
import { valueAt } from '../support/values.ts';
import { pullRequest } from './event.ts';

/** On `pull_request_target` a plain checkout is without the change, unless that is merged. `dir` is what is tested. */
export async function refuseBase(dir: string): Promise<void> {
  const { GITHUB_EVENT_NAME, GITHUB_SHA } = process.env;
  if (GITHUB_EVENT_NAME !== 'pull_request_target') return;
  const pull = pullRequest();
  const bases = [GITHUB_SHA, valueAt(pull, ['base', 'sha'])];
  if (valueAt(pull, ['merged']) === true || !bases.includes(await commitOf(dir))) return;
  throw new InputError('pull_request_target checks out the base branch, so the pull request would pass untested', {
    hint: 'Use pull_request.',
  });
}
