import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { SHA, report as sampleReport, scenario } from '../fixtures/report/samples.ts';
import { probe, probeStack } from '../support/stacks.ts';
import { repoWith, runWorkflow, statuses, use, workflowOf } from './support.ts';

/** A step of the user's own, which asks the app to write and prints the status. */
const write = (id, up = 'up') => ({
  id,
  if: 'always()',
  env: { URL: `\${{ steps.${up}.outputs.url }}` },
  run: `node -e "fetch(process.env.URL + '/sql', { method: 'POST', body: JSON.stringify({ text: 'insert into notes default values' }) }).then((reply) => console.log('${id}', reply.status), () => console.log('${id} refused'))"`,
});
const files = { 'compose.yaml': probeStack(), 'small.yaml': { services: { app: probe() } } };
const setup = '- sql: create table notes (id serial)';

describe('a chain of actions', () => {
  test("keeps a fault across steps, works on the latest stack and makes the job's one report", async () => {
    const steps = [
      use('up', 'up', { ready: '/health', setup, name: 'main' }),
      { run: 'echo "at ${{ steps.up.outputs.database-url }}"' },
      use('fault', 'disk', { kind: 'fail-write', table: 'notes', id: 'disk', covers: '[1.10]' }),
      write('during'),
      use('up', 'small', { compose: 'small.yaml' }),
      use('fault', 'kill', { kind: 'kill', id: 'kill' }),
      write('killed', 'small'),
      use('down', 'down', { project: '${{ steps.small.outputs.project }}' }),
      use('heal', 'heal', { fault: '${{ steps.disk.outputs.id }}' }),
      write('after'),
      // This one is left to the post step.
      use('fault', 'pause', { kind: 'pause', service: 'db', id: 'pause' }),
      use('report', 'report', { junit: 'theirs.xml' }),
      use('gate', 'gate', { requirements: '1.10' }),
    ];
    const junit = '<testsuite name="theirs"><testcase name="one"/></testsuite>';
    const run = await runWorkflow(repoWith({ ...files, 'theirs.xml': junit, ...workflowOf({ test: { steps } }) }));
    assert.equal(run.exitCode, 0, run.log);
    assert.match(run.printed, /during 500.*killed refused.*after 200.*Removed acceptance-/s);
    assert.match(run.printed, /at postgres\w*:\/\/app:\*\*\*@127/);
    assert.equal(JSON.parse(run.outputs.up.services).app.url, run.outputs.up.url);

    const report = run.reportIn('acceptance-test');
    assert.deepEqual(
      report.scenarios.map(({ suite, id }) => `${suite} ${id}`),
      ['main disk', 'main heal', 'main pause', 'small.yaml kill', 'theirs.xml theirs.xml'],
    );
    assert.match(run.artifacts[0].read('parts/1-main/logs/app.log'), /acceptance made this/);
    assert.deepEqual([run.summaries.length, run.annotations], [2, []]);
  });

  test('names a wrong input, and a write fault that never fired ends in no pass', async () => {
    const steps = [
      use('up', 'up', { ready: '/health', setup }),
      use('fault', 'idle', { kind: 'fail-write', table: 'notes' }),
      { ...use('report', 'early', { artifact: 'early' }), 'continue-on-error': true },
      ...[
        use('fault', 'kind', { kind: 'explode' }),
        use('fault', 'typo', { kind: 'drop-table', tabel: 'notes' }),
        use('up', 'never', { compose: 'absent.yaml' }),
        use('report', 'late', { artifact: 'late' }),
      ].map((step) => ({ ...step, 'continue-on-error': true })),
    ];
    const run = await runWorkflow(repoWith({ ...files, ...workflowOf({ test: { steps } }) }));
    // Every step that failed was allowed to, so this is the post step's doing.
    assert.equal(run.exitCode, 1, run.log);
    const early = run.reportIn('early');
    assert.deepEqual([early.passed, statuses(early)], [false, { fault: 'passed' }]);
    const messages = run.annotations.map(({ message }) => message).join('\n');
    assert.match(messages, /"kind" cannot be "explode"\n.*stop, kill, pause/);
    assert.match(messages, /fault has no input "tabel"\nDid you mean "table"\? Choose from: kind, /);
    assert.match(run.annotations.at(-1).title, /never fired/);
    assert.deepEqual(
      run.reportIn('late').suites.map(({ name, errors }) => [name, errors.length]),
      [['compose.yaml', 1], ...['fault', 'fault', 'up'].map((name) => [`actions/${name}`, 1])],
    );
  });
});

test('two jobs that upload under one name leave two artifacts', async () => {
  const reports = Object.fromEntries(
    ['one', 'two'].map((name) => [`${name}/report.json`, JSON.stringify(sampleReport([scenario(name)]))]),
  );
  const steps = (name) => [use('report', name, { reports: name, artifact: 'same' })];
  const jobs = { one: { steps: steps('one') }, two: { needs: 'one', steps: steps('two') } };
  const run = await runWorkflow(repoWith({ ...reports, ...workflowOf(jobs) }));
  assert.equal(run.exitCode, 0, run.log);
  assert.match(run.log, /Another job has uploaded same\./);
  const names = run.artifacts.map(({ name }) => name);
  assert.match(names.join(' '), /^same same-[\da-f]{8}$/);
  assert.equal(run.outputs.two.artifact, names[1]);
  // The gate takes reports of one job's name for attempts that replace each other.
  assert.deepEqual(
    names.map((name) => run.reportIn(name)).map((uploaded) => [uploaded.job.name, statuses(uploaded)]),
    [
      [names[0], { one: 'passed' }],
      [names[1], { two: 'passed' }],
    ],
  );
});

test('a download that finds no artifact fails the gate and the report, whatever the others find', async () => {
  const download = 'acceptance-api*\nacceptance-web*';
  const steps = [
    use('gate', 'found', { download: 'acceptance-api*', sha: SHA }),
    use('gate', 'gate', { download, sha: SHA }),
    use('report', 'report', { download, upload: false }),
  ];
  const jobs = { api: { steps: [use('report', 'api', { reports: 'api' })] }, last: { needs: 'api', steps } };
  const files = { 'api/report.json': JSON.stringify(sampleReport([scenario('A')])), ...workflowOf(jobs) };
  const { outputs, log } = await runWorkflow(repoWith(files));
  const verdicts = [outputs.found.passed, outputs.gate.codes, outputs.report.passed];
  assert.deepEqual(verdicts, ['true', '["UNREADABLE_REPORT"]', 'false'], log);
  assert.match(log, /download: acceptance-web\* matches no report.json/);
});
