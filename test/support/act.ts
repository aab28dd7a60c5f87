// Runs a consumer's workflow under act, on this machine, with `org/acceptance@v1` standing for this checkout.
//
//   const repo = consumerRepo({ '.github/workflows/ci.yml': text }, { from: 'examples/missions' });
//   const run = await act(repo);
//   assert.equal(run.exitCode, 0, run.log);
//   JSON.parse(run.artifacts[0].read('report.json'));
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter, dirname, join } from 'node:path';
import { stage } from '../../scripts/stage.ts';
import { runCommand } from '../../src/support/process.ts';
import { artifactProxy, unpackArtifacts } from './act/artifacts.ts';
import { readLog } from './act/log.ts';
import type { Repo } from './act/repo.ts';
import { scratch, writeFiles } from './act/scratch.ts';

export { consumerRepo } from './act/repo.ts';
export { scratch } from './act/scratch.ts';

interface Options {
  /** Default: `push`. */
  event?: string;
  /** The event's payload, `github.event`. */
  payload?: object;
  /** A path in the repo. Default: every workflow that the event starts. */
  workflow?: string;
  job?: string;
  /** For `workflow_dispatch` and `workflow_call`. */
  inputs?: Record<string, string>;
  secrets?: Record<string, string>;
  /** Set in every step. */
  env?: Record<string, string>;
  /** A folder from `scratch`. Runs that are given the same one, one after the other, share their cache. */
  cache?: string;
  /** Likewise for artifacts, as the attempts of one workflow run share them. */
  artifacts?: string;
  /** Maps `owner/repo@ref` to the folder that stands for it. */
  repositories?: Record<string, string>;
  /** More flags for act. */
  args?: string[];
}

let staged: string | undefined;

/** This checkout as a release, in the form that act and the linters can read. */
export function stagedRelease(): string {
  if (!staged) {
    staged = scratch('release');
    stage(staged);
  }
  return staged;
}

export async function act(repo: Repo, options: Options = {}) {
  const node24 = process.env.ACCEPTANCE_TEST_NODE24;
  assert.ok(node24, 'ACCEPTANCE_TEST_NODE24 is not set: run this file with `npm test -- FILE`');
  const work = scratch('run');
  const { event = 'push', payload, workflow, job, cache = join(work, 'cache') } = options;
  const { artifacts = join(work, 'artifacts'), repositories } = options;
  // Every run is number 1 to act, which crashes on listing the artifacts of a run that has no folder yet.
  const runFolder = join(artifacts, '1');
  mkdirSync(runFolder, { recursive: true });
  if (payload) writeFiles(work, { 'event.json': JSON.stringify({ inputs: options.inputs, ...payload }) });

  const port = await freePort();
  const args = [
    event,
    '--json',
    '--platform=ubuntu-latest=-self-hosted',
    '--platform=ubuntu-24.04=-self-hosted',
    '--container-daemon-socket=-',
    `--action-cache-path=${join(work, 'runner')}`,
    '--artifact-server-addr=127.0.0.1',
    `--artifact-server-port=${port}`,
    `--artifact-server-path=${artifacts}`,
    '--cache-server-addr=127.0.0.1',
    `--cache-server-path=${cache}`,
    ...(workflow ? [`--workflows=${workflow}`] : []),
    ...(job ? [`--job=${job}`] : []),
    ...(payload ? [`--eventpath=${join(work, 'event.json')}`] : []),
    ...pairs('--local-repository', { 'org/acceptance@v1': stagedRelease(), ...repositories }),
    ...pairs('--input', options.inputs),
    // Without a token of its own, act would borrow the one of whoever is logged in to `gh`.
    ...pairs('--secret', { GITHUB_TOKEN: '', ...options.secrets }),
    ...pairs('--env', options.env),
    ...(options.args ?? []),
  ];

  const proxy = await artifactProxy(port, runFolder);
  // When these tests run on GitHub, the real job's variables must not reach the pretended one.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(GITHUB|RUNNER|ACTIONS|NODE_TEST)_/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [dirname(node24), process.env.PATH].join(delimiter),
    ACT_DISABLE_VERSION_CHECK: '1',
    ACTIONS_RUNTIME_URL: proxy.url,
  };
  const signal = AbortSignal.timeout(10 * 60_000);
  const { exitCode, stdout, stderr } = await runCommand('act', args, { cwd: repo.path, env, signal }).finally(
    proxy.close,
  );
  // Someone else took the port between our look and act's start.
  if (stderr.includes(`:${port}: bind: address already in use`)) return act(repo, options);
  return { exitCode, ...readLog(`${stdout}\n${stderr}`), artifacts: unpackArtifacts(runFolder) };
}

function pairs(flag: string, values: Record<string, string> = {}): string[] {
  return Object.entries(values).map(([name, value]) => `${flag}=${name}=${value}`);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
