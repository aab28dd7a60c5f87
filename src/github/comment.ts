import * as core from '@actions/core';
import { messageOf } from '../support/errors.ts';
import { valueAt } from '../support/values.ts';
import { pullRequest } from './event.ts';
import { warn } from './log.ts';

const PAGE = 100;
const DEADLINE = 60_000;

interface Comment {
  key: string;
  markdown: string;
  token: string;
  /** It replaces an earlier one, but is not worth a new one. */
  onlyReplaces?: boolean;
}

/** Keeps the one comment that `key` marks on this run's pull request up to date. It never fails the step. */
export async function keepComment({ key, markdown, token, onlyReplaces }: Comment, outer: AbortSignal): Promise<void> {
  const { GITHUB_EVENT_NAME, GITHUB_API_URL, GITHUB_REPOSITORY } = process.env;
  const { fetch, EnvHttpProxyAgent } = (await import('undici')).default;
  const dispatcher = new EnvHttpProxyAgent();
  const signal = AbortSignal.any([outer, AbortSignal.timeout(DEADLINE)]);
  const marker = `<!-- acceptance: ${key} -->`;

  async function call(method: string, path: string, body?: string): Promise<unknown> {
    const reply = await fetch(`${GITHUB_API_URL}/repos/${GITHUB_REPOSITORY}/issues/${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, accept: 'application/vnd.github+json', 'user-agent': 'acceptance' },
      body: body && JSON.stringify({ body }),
      dispatcher,
      signal,
    });
    if (reply.ok) return reply.json();
    const advice = reply.status === 403 ? '. The job needs the permission `pull-requests: write`.' : '';
    throw new Error(`GitHub answered ${reply.status}${advice}`);
  }

  async function findOurs(number: number): Promise<number | undefined> {
    for (let page = 1; ; page++) {
      const path = `${number}/comments?per_page=${PAGE}&page=${page}`;
      const comments = (await call('GET', path)) as { id: number; body?: string }[];
      const ours = comments.find(({ body }) => body?.startsWith(marker));
      if (ours || comments.length < PAGE) return ours?.id;
    }
  }

  try {
    const pull = pullRequest();
    const number = valueAt(pull, ['number']);
    if (typeof number !== 'number') return core.info('No comment: this run is not for a pull request.');
    const isFork = valueAt(pull, ['head', 'repo', 'full_name']) !== GITHUB_REPOSITORY;
    if (isFork && GITHUB_EVENT_NAME !== 'pull_request_target')
      return core.info('No comment: a pull request from a fork gets a read-only token. The summary has the report.');
    const id = await findOurs(number);
    if (id === undefined && onlyReplaces) return;
    const body = `${marker}\n${markdown}`;
    await (id === undefined ? call('POST', `${number}/comments`, body) : call('PATCH', `comments/${id}`, body));
  } catch (error) {
    warn(`The pull request's comment could not be written: ${messageOf(error)}`);
  }
}
