import { randomBytes } from 'node:crypto';
import { readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import type { Report } from '../report/model.ts';
import { writeAtomically } from '../report/write.ts';
import { formatDuration } from '../support/duration.ts';
import { messageOf, UnavailableError } from '../support/errors.ts';
import { settleAll, untilAborted, withDeadline } from '../support/poll.ts';
import { jobFolder, newFolder } from './job.ts';
import { warn } from './log.ts';
import { reportGlobs } from './names.ts';

const DEADLINE = 300_000;
const DOWNLOADS_AT_ONCE = 8;

type Client = typeof import('@actions/artifact').default;

/** The client takes no signal and can hang. What it logs is folded away. */
async function withClient<T>(title: string, signal: AbortSignal, work: (client: Client) => Promise<T>): Promise<T> {
  const { default: client } = await import('@actions/artifact');
  const late = () => new Error(`it took more than ${formatDuration(DEADLINE)}`);
  return core.group(title, () => withDeadline(DEADLINE, late, signal, (inner) => untilAborted(work(client), inner)));
}

interface Upload {
  name: string;
  report: Report;
  out: string;
  files: string[];
  days: number | undefined;
}

/** Uploads a report, marked with its job and attempt so that a re-run's can replace it. A failure only warns. */
export async function uploadReport({ name, report, out, files, days }: Upload, signal: AbortSignal) {
  const { GITHUB_RUN_ATTEMPT, GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_RUN_ID } = process.env;
  const attempt = Number(GITHUB_RUN_ATTEMPT) || 1;
  async function upload(client: Client, job: string) {
    const stamped = { ...report, job: { name: job, attempt } };
    await writeAtomically(join(out, 'report.json'), `${JSON.stringify(stamped, null, 2)}\n`);
    const artifact = attempt > 1 ? `${job}-attempt-${attempt}` : job;
    const { id } = await client.uploadArtifact(artifact, files, out, { retentionDays: days });
    return { artifact, url: `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}/artifacts/${id}` };
  }
  try {
    return await withClient('Uploading the report', signal, (client) =>
      upload(client, name).catch((error: unknown) => {
        if (!/\(409\)/.test(messageOf(error))) throw error;
        // Two calls of one reusable workflow have the same job id and matrix.
        warn(`Another job has uploaded ${name}. Give each its own name, or a re-run cannot replace its report.`);
        return upload(client, `${name}-${randomBytes(4).toString('hex')}`);
      }),
    );
  } catch (error) {
    return void warn(`The report could not be uploaded: ${messageOf(error)}`);
  }
}

/** The folders of this workflow run's artifacts whose names match, from all attempts. A job fetches each once. */
export async function downloadReports(
  patterns: readonly string[],
  signal: AbortSignal,
): Promise<{ folders: string[]; unmatched: string[] }> {
  const { default: picomatch } = await import('picomatch');
  const root = jobFolder('downloads');
  const globs = patterns.map((pattern) => ({ pattern, matches: picomatch(reportGlobs(pattern), { dot: true }) }));
  return withClient('Downloading reports', signal, async (client) => {
    const { artifacts } = await client.listArtifacts({ latest: true });
    const wanted = artifacts.filter(({ name }) => globs.some(({ matches }) => matches(name)));
    const present = readdirSync(root);
    const queue = wanted.filter(({ name }) => !present.includes(name));
    const drain = async () => {
      for (let next = queue.pop(); next; next = queue.pop()) {
        const path = newFolder();
        const { digestMismatch } = await client.downloadArtifact(next.id, { path, expectedHash: next.digest });
        if (digestMismatch) throw new Error(`${next.name} arrived damaged`);
        renameSync(path, join(root, next.name));
      }
    };
    await settleAll(Array.from({ length: DOWNLOADS_AT_ONCE }, drain));
    return {
      folders: wanted.map(({ name }) => join(root, name)).sort(),
      unmatched: globs.flatMap(({ pattern, matches }) => (wanted.some(({ name }) => matches(name)) ? [] : pattern)),
    };
  }).catch((error: unknown) => {
    throw new UnavailableError(`The reports could not be downloaded: ${messageOf(error)}`);
  });
}
