import { readFileSync } from 'node:fs';

/** The pull request of the event that started the workflow, if it has one. */
export function pullRequest(): unknown {
  return JSON.parse(readFileSync(process.env.GITHUB_EVENT_PATH ?? '', 'utf8')).pull_request;
}
