import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { parse, stringify } from 'yaml';
import { mapValues } from '../../src/support/values.ts';
import { act, consumerRepo, scratch } from '../support/act.ts';
import { leftovers, ROOT } from '../support/cli.ts';

const asText = (files) =>
  mapValues(files, (file) =>
    typeof file === 'string' ? file : stringify(file, { aliasDuplicateObjects: false, lineWidth: 0 }),
  );

/** A consumer's repository. A file that is not text is written as YAML. */
export function repoWith(files, options?) {
  const repo = consumerRepo(asText(files), options);
  return { ...repo, change: (changes) => repo.commit(asText(changes)) };
}

/** A workflow of jobs that each check out and then take these steps. */
export function workflowOf(jobs) {
  const job = ({ steps, ...more }) => ({
    'runs-on': 'ubuntu-latest',
    ...more,
    steps: [{ uses: 'actions/checkout@v5' }, ...steps],
  });
  return { '.github/workflows/ci.yml': { name: 'ci', on: ['push', 'pull_request'], jobs: mapValues(jobs, job) } };
}

/** A caller that users copy, with more inputs, and a job after it that prints its outputs. */
export function caller(name, inputs, secrets?) {
  const workflow = parse(readFileSync(join(ROOT, `workflows/${name}.yml`), 'utf8'));
  const [[id, job]] = Object.entries(workflow.jobs);
  const steps = [{ run: `echo "passed=\${{ needs.${id}.outputs.passed }}"` }];
  const after = { needs: id, if: 'always()', 'runs-on': 'ubuntu-latest', steps };
  const jobs = { [id]: { ...job, with: { ...job.with, ...inputs }, secrets }, after };
  return { '.github/workflows/caller.yml': { ...workflow, jobs } };
}

/** A step that uses one of our actions, whatever became of the steps before it. */
export function use(action, id, inputs = {}) {
  return { id, if: 'always()', uses: `org/acceptance/actions/${action}@v1`, with: inputs };
}

/** Runs under act, and checks that the jobs have left nothing in Docker. */
export async function runWorkflow(repo, options = {}) {
  const runner = scratch('runner');
  const run = await act(repo, { ...options, args: [`--action-cache-path=${runner}`, ...(options.args ?? [])] });
  const log = stripVTControlCharacters(run.log);
  assert.deepEqual(leftovers(runner), [], log);
  return {
    ...run,
    log,
    /** What the steps printed, without act's own lines. */
    printed: stripVTControlCharacters(run.entries.flatMap((entry) => (entry.raw_output ? entry.msg : [])).join('')),
    /** `success` or `failure` by step id. */
    steps: Object.fromEntries(
      run.entries
        .filter(({ stepResult, stage }) => stepResult && stage === 'Main')
        .map(({ stepID, stepResult }) => [stepID.join('/'), stepResult]),
    ),
    reportIn(name) {
      const artifact = run.artifacts.find((candidate) => candidate.name === name);
      assert.ok(artifact, `no ${name} among ${run.artifacts.map((one) => one.name)}\n${log}`);
      return JSON.parse(artifact.read('report.json'));
    },
  };
}

export const statuses = ({ scenarios }) => Object.fromEntries(scenarios.map(({ id, status }) => [id, status]));

/** The options of a run for pull request 7. */
export function pullRequest(base, head, from = 'org/consumer') {
  const pull_request = { number: 7, base: { sha: base }, head: { sha: head, repo: { full_name: from } } };
  return { event: 'pull_request', payload: { pull_request } };
}
