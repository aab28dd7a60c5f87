import { readText } from '../support/files.ts';
import { LIMITS } from '../support/limits.ts';
import { parseJson, valueAt } from '../support/values.ts';

/** What the checked-out commit is compared with, or why there is nothing to compare it with. */
export type Comparison =
  | { kind: 'branch'; base: string }
  | { kind: 'pull-request'; base: string; head: string }
  | { kind: 'push'; base: string; head: string }
  | { kind: 'unknown'; why: string };

/** From `base` if given, or else from the event that started the GitHub workflow. */
export function comparisonOf(base: string | undefined, env: NodeJS.ProcessEnv): Comparison {
  const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path } = env;
  if (base) return /^0{40,}$/.test(base) ? { kind: 'unknown', why: 'the base is no commit' } : { kind: 'branch', base };
  if (!name || !path) return { kind: 'unknown', why: 'no base was given' };

  const event = parseJson(readText(path, LIMITS.replyBytes));
  const between = (kind: 'pull-request' | 'push', ...keys: string[]): Comparison => {
    const [base, head] = keys.map((key) => String(valueAt(event, key.split('.'))).match(/^[\da-f]{40,64}$/)?.[0]);
    if (!base || !head) return { kind: 'unknown', why: `the ${name} event names no commits` };
    return /^0+$/.test(base) ? { kind: 'unknown', why: 'this is the first push of the branch' } : { kind, base, head };
  };
  if (name === 'push') return between('push', 'before', 'after');
  if (name === 'merge_group') {
    // `base_sha` is the entry ahead in the queue, which this one takes along when it merges, whether or not that passed.
    const [ref, head] = ['base_ref', 'head_sha'].map((key) => valueAt(event, ['merge_group', key]));
    if (typeof ref !== 'string' || typeof head !== 'string')
      return { kind: 'unknown', why: 'the merge_group event names no branch and commit' };
    return { kind: 'pull-request', base: `origin/${ref.replace(/^refs\/heads\//, '')}`, head };
  }
  if (name.startsWith('pull_request')) return between('pull-request', 'pull_request.base.sha', 'pull_request.head.sha');
  return { kind: 'unknown', why: `a ${name} event has no base` };
}
