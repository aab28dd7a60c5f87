import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { probe } from '../support/stacks.ts';
import { repoWith, runWorkflow, statuses, workflowOf } from './support.ts';

const SECRET = 'a-secret-of-the-service';
const NOISE = [
  '::error::forged',
  '::set-output name=passed::forged',
  '::stop-commands::forged',
  '<img src=x onerror=forged()> [forged](http://forged.invalid) ```',
  'said ##[error]forged',
  '\x1b[35mforged\x1b[0m',
];

const compose = (MODE) => ({ services: { app: probe({ environment: { MODE, API_SECRET: SECRET } }) } });
const suite = {
  stack: { ready: '/health' },
  scenarios: [
    { id: 'answers', steps: [{ http: 'GET /health' }] },
    {
      id: 'works',
      steps: [
        ...[...NOISE, SECRET].map((text) => ({ http: `GET /log?text=${encodeURIComponent(`\n${text}`)}` })),
        { http: 'GET /env', expect: { json: { MODE: 'sound' } } },
      ],
    },
  ],
};
const root = (id, inputs = {}) => ({ id, if: 'always()', uses: 'org/acceptance@v1', with: inputs });

describe('uses: org/acceptance@v1', () => {
  const repo = repoWith({
    ...workflowOf({
      test: { steps: [root('it'), { if: 'always()', run: 'git status --porcelain; ls -1 .acceptance' }] },
    }),
    'compose.yaml': compose('sound'),
    'acceptance.yml': suite,
  });
  const FILES = ['junit.xml', 'logs/app.log', 'report.html', 'report.json', 'summary.md'];

  test('passes on a sound service, with a summary and an artifact', async () => {
    const run = await runWorkflow(repo);
    assert.equal(run.exitCode, 0, run.log);
    const report = run.reportIn('acceptance-test');
    assert.deepEqual(statuses(report), { answers: 'passed', works: 'passed' });
    assert.equal(report.sha, repo.firstSha);
    assert.deepEqual(report.job, { name: 'acceptance-test', attempt: 1 });
    assert.deepEqual(run.artifacts[0].files, FILES);
    assert.match(run.summaries.join(), /^## ✅.*\/artifacts\/\d+\)\n$/s);
    assert.deepEqual(run.annotations, []);
    assert.equal(run.outputs['it/report'].passed, 'true');
    assert.ok(run.lines.includes('report.html') && !run.log.includes('?? '), run.log);
  });

  test('fails on a broken one, still uploads, and is not moved by what the service logs', async () => {
    repo.change({ 'compose.yaml': compose('broken') });
    const run = await runWorkflow(repo);
    assert.equal(run.exitCode, 1, run.log);
    assert.deepEqual(statuses(run.reportIn('acceptance-test')), { answers: 'passed', works: 'failed' });
    assert.deepEqual(run.artifacts[0].files, FILES);
    assert.equal(run.outputs['it/report'].passed, 'false');
    assert.deepEqual(
      run.annotations.map(({ level, file, title }) => [level, file, title]),
      [['error', 'acceptance.yml', 'works']],
    );
    assert.match(run.annotations[0].message, /"sound".*"broken"/);

    const { read, files } = run.artifacts[0];
    assert.match(read('logs/app.log'), /::error::forged/);
    assert.match(run.printed, /said ## \[error]forged/);
    assert.doesNotMatch(run.printed, /##\[error]|^\s*::\S+::forged/m);
    assert.ok(!run.lines.some((line) => line.includes('\x1b[35m')));
    assert.doesNotMatch(JSON.stringify(run.outputs), /forged/);
    assert.doesNotMatch(run.summaries[0].replace(/^(`{4,}).*?^\1$/gms, ''), /<img|\]\(http:\/\/forged/);
    assert.doesNotMatch(read('report.html'), /<img src=x/);
    for (const text of [JSON.stringify(run.entries), ...files.map(read)]) assert.ok(!text.includes(SECRET));
  });

  test('names its artifacts apart in a matrix, in one job and in a re-run, and reports bad input', async () => {
    const steps = [root('wrong', { workers: 'many' }), root('right', { 'retention-days': 1 })];
    const matrix = { strategy: { 'fail-fast': false, matrix: { leg: ['a/b', 'a:b'] } }, steps };
    const files = { 'acceptance.yml': { scenarios: [{ id: 'plain', steps: [{ run: 'true' }] }] } };
    const run = await runWorkflow(repoWith({ ...workflowOf({ test: matrix }), ...files }), {
      env: { GITHUB_RUN_ATTEMPT: '2' },
    });
    const names = run.artifacts.map(({ name }) => name);
    assert.equal(names.length, 4, run.log);
    for (const name of names) {
      const [, job, second] = /^(acceptance-test-a-b-[\da-f]{8}(-2)?)-attempt-2$/.exec(name) ?? assert.fail(name);
      const report = run.reportIn(name);
      assert.deepEqual(report.job, { name: job, attempt: 2 });
      assert.equal(report.passed, Boolean(second));
      if (!second) assert.match(report.suites[0].errors[0].message, /"workers" must be a .*number/);
    }
    assert.deepEqual(
      run.annotations.map(({ level }) => level),
      ['error', 'error'],
    );
  });
});
