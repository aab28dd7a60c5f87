import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { parse } from 'yaml';
import { reportName } from '../../src/github/names.ts';
import { scratch } from '../support/act.ts';
import { ROOT } from '../support/cli.ts';
import { probe } from '../support/stacks.ts';
import { pullRequest, repoWith, runWorkflow, statuses } from './support.ts';

/** A caller that users copy, with more inputs, and a job after it that prints its outputs. */
function caller(name, inputs, secrets?) {
  const workflow = parse(readFileSync(join(ROOT, `workflows/${name}.yml`), 'utf8'));
  const [[id, job]] = Object.entries(workflow.jobs);
  const steps = [{ run: `echo "passed=\${{ needs.${id}.outputs.passed }}"` }];
  const after = { needs: id, if: 'always()', 'runs-on': 'ubuntu-latest', steps };
  const jobs = { [id]: { ...job, with: { ...job.with, ...inputs }, secrets }, after };
  return { '.github/workflows/caller.yml': { ...workflow, jobs } };
}

const MERGED = reportName('my api-report', null, []);
const HUSH = 'a-value-from-the-caller';
const compose = (MODE) => ({ services: { app: probe({ environment: { MODE, PLAIN: '${PLAIN:-}' } }) } });
// Without it, `plan` cannot read the suite, which any change would then affect.
const env = 'STACK=compose.yaml';
const service = {
  'api/compose.yaml': compose('sound'),
  'api/acceptance.yml': {
    stack: { compose: '${{ env.STACK }}', ready: '/health' },
    scenarios: [{ id: 'mode', covers: 'AC-1', steps: [{ http: 'GET /env', expect: { json: { MODE: 'sound' } } }] }],
  },
};
const script = (id, run) => ({ id, steps: [{ run }] });
const tools = {
  'tools/acceptance.yml': {
    scenarios: [
      script('staged', 'test -e staged'),
      script('slow', 'true'),
      script('told', `test "$PLAIN" = ${HUSH.slice(0, 5)}'${HUSH.slice(5)}'`),
      script('steady', 'test -z "$UNSTEADY"'),
    ],
  },
};
const named = (run, pattern) => run.artifacts.map(({ name }) => name).filter((name) => pattern.test(name));

describe('acceptance.yml', () => {
  const inputs = { shards: 2, before: 'touch staged', name: 'my api', env };
  const repo = repoWith({ ...caller('acceptance', inputs, { env: '${{ secrets.ENV }}' }), ...service, ...tools });
  const shared = { secrets: { ENV: `PLAIN=${HUSH}` }, cache: scratch('cache') };
  const propose = (changes) => pullRequest(repo.git('rev-parse', 'HEAD'), repo.change(changes));

  test('runs every scenario once across shards, and a re-run replaces what failed', async () => {
    const options = {
      ...shared,
      ...propose({ 'tools/a': '', 'api/compose.yaml': { ...compose('sound'), name: 'changed' } }),
    };
    options.artifacts = scratch('artifacts');
    const first = await runWorkflow(repo, { ...options, env: { UNSTEADY: 'yes' } });
    assert.equal(first.exitCode, 1, first.log);
    assert.match(first.printed, /no timings are cached.*FAILED_SCENARIO/s);
    assert.equal(first.reportIn(MERGED).passed, false);

    const again = await runWorkflow(repo, { ...options, env: { GITHUB_RUN_ATTEMPT: '2' } });
    assert.equal(again.exitCode, 0, again.log);
    assert.match(again.printed, /balanced by cached timings.*^passed=true$/ms);
    const { scenarios, suites } = again.reportIn(`${MERGED}-attempt-2`);
    assert.deepEqual(scenarios.map(({ id }) => id).sort(), ['mode', 'slow', 'staged', 'steady', 'told']);
    assert.match(suites.flatMap(({ notes }) => notes).join(), /Attempt 1 .* did not pass \(steady\)/);
    assert.equal(named(again, /^my-api-part-.*-attempt-2$/).length, 3);
  });

  test('fails on a broken service, runs only its suite and keeps the secret', async () => {
    const run = await runWorkflow(repo, { ...shared, ...propose({ 'api/compose.yaml': compose('broken') }) });
    assert.equal(run.exitCode, 1, run.log);
    assert.deepEqual(statuses(run.reportIn(MERGED)), { mode: 'failed' });
    assert.deepEqual(
      run.annotations.map(({ file, title }) => file ?? title),
      ['api/acceptance.yml', 'The gate failed'],
    );
    assert.match(run.printed, /"PLAIN":"\*\*\*"/);
    for (const { files, read } of run.artifacts) {
      assert.ok(files.includes('logs/app.log'));
      for (const file of files) assert.ok(!read(file).includes(HUSH), file);
    }
  });

  test('passes without an engine when nothing is affected', async () => {
    const env = { DOCKER_HOST: `unix://${scratch('no-engine')}/docker.sock` };
    const run = await runWorkflow(repo, { ...shared, ...propose({ 'README.md': 'Words' }), env });
    assert.equal(run.exitCode, 0, run.log);
    assert.match(run.printed, /This change affects no suite.*^passed=true$/ms);
    assert.deepEqual([run.artifacts, Object.keys(run.jobs).length], [[], 3]);
  });

  test('refuses pull_request_target', async () => {
    const workflow = '.github/workflows/caller.yml';
    const options = propose({ [workflow]: { ...caller('acceptance', {})[workflow], on: 'pull_request_target' } });
    const run = await runWorkflow(repo, { ...options, event: 'pull_request_target' });
    assert.equal(run.exitCode, 1, run.log);
    assert.match(run.annotations[0].message, /would pass untested/);
    assert.match(run.outputs.gate.codes, /JOB_NOT_SUCCESSFUL/);
  });

  test('takes every suite for a demand, and fails the job whose report is not uploaded', async () => {
    // The artifact client refuses a file with such a name.
    const spoil = 'for d in "$RUNNER_TEMP"/acceptance/report-*; do mkdir -p "$d/parts"; touch "$d/parts/a:b"; done';
    const only = { 'tools/acceptance.yml': { scenarios: [script('one', spoil)] } };
    const demand = { requirements: 'AC-1', suites: 'tools' };
    repo.change({ ...caller('acceptance', demand), ...only });
    const run = await runWorkflow(repo, propose({ 'README.md': 'More words' }));
    assert.match(run.printed, /1 suite in 1 job.*1 scenario passed.*the job run failed/s, run.log);
    assert.ok(
      run.annotations.some(({ message }) => /report was not uploaded/.test(message)),
      run.log,
    );
  });
});

describe('release-gate.yml', () => {
  const repo = repoWith({ ...caller('release-gate', { repeat: 2, requirements: 'AC-1', env }), ...service });

  test('passes on everything, repeated', async () => {
    const run = await runWorkflow(repo, { event: 'workflow_dispatch' });
    assert.equal(run.exitCode, 0, run.log);
    // act hands on no output from a workflow that is two calls deep.
    assert.equal(run.outputs.gate.passed, 'true');
    const { scenarios, sha } = run.reportIn('release-report');
    assert.deepEqual([sha, scenarios[0].runs.length], [repo.firstSha, 2]);
  });

  test('fails on a broken service and on demands that are not met', async () => {
    const demands = { env, repeat: 1, requirements: 'AC-2', images: `app=sha256:${'0'.repeat(64)}` };
    repo.change({ ...caller('release-gate', demands), 'api/compose.yaml': compose('broken') });
    const run = await runWorkflow(repo, { event: 'workflow_dispatch' });
    assert.equal(run.exitCode, 1, run.log);
    const codes = ['JOB_NOT_SUCCESSFUL', 'FAILED_SCENARIO', 'UNCOVERED_REQUIREMENT', 'OTHER_IMAGE'];
    assert.deepEqual(JSON.parse(run.outputs.gate.codes), codes);
    assert.equal(run.reportIn('release-report').passed, false);
  });
});
