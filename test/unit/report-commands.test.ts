import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { readReport } from '../../src/report/read.ts';
import { HOSTILE, report, reportOf, runs, SHA, scenario, suite } from '../fixtures/report/samples.ts';
import { acceptance, project, ROOT } from '../support/cli.ts';

const DIGEST = `sha256:${'1'.repeat(64)}`;
/** Written by release 1. It must never be edited: it stands for the reports that users have kept. */
const FROZEN = join(ROOT, 'test/fixtures/report/version-1.json');

function shards() {
  const images = { app: { name: 'app', id: DIGEST, digests: [] } };
  const part = (index, id) => {
    const suites = [suite({ shard: { index, total: 2 }, declared: ['A', 'B'], images })];
    return JSON.stringify(
      report([scenario(id, { covers: [`${index}.10`], runs: runs(['chromium', 'firefox'], 2) })], { suites }),
    );
  };
  return project({ 'parts/1/report.json': part(1, 'A'), 'parts/2/report.json': part(2, 'B') });
}

async function gate(cwd, ...args) {
  const { code, stdout, stderr } = await acceptance(['gate', '--outputs', ...args], { cwd, env: { GITHUB_SHA: SHA } });
  return { code, stderr, ...JSON.parse(stdout) };
}

test('a version 1 report opens whole: every field is kept, fits the schema and is drawn', async () => {
  const frozen = JSON.parse(readFileSync(FROZEN, 'utf8'));
  assert.deepEqual(readReport(FROZEN), frozen);
  const schema = JSON.parse(readFileSync(join(ROOT, 'schemas/report.json'), 'utf8'));
  assert.equal(new Ajv2020({ strict: false }).validate({ ...schema, $schema: undefined }, frozen), true);

  const { code, cwd, report: merged } = await acceptance(['report', FROZEN], { cwd: project() });
  const byId = ({ scenarios }) => Object.fromEntries(scenarios.map((each) => [each.id, each]));
  assert.deepEqual([code, byId(merged)], [1, byId(frozen)]);
  for (const file of ['junit.xml', 'summary.md', 'report.html']) {
    const text = readFileSync(join(cwd, '.acceptance', file), 'utf8');
    const shown = [...Object.keys(byId(frozen)), 'expected 3, got 0', 'partly changed', 'by zero', 'FATAL: no room'];
    assert.deepEqual(
      shown.filter((part) => !text.includes(part)),
      [],
      file,
    );
  }
});

test('report merges shards, and the gate passes on the result with every input given', async () => {
  const cwd = shards();
  const merged = await acceptance(['report', 'parts/1', 'parts/2'], { cwd });
  assert.deepEqual([merged.code, merged.report.scenarios.length], [0, 2]);
  const needs = JSON.stringify({ test: { result: 'success', outputs: { a: '1' } } }, null, 2);
  const verdict = await gate(
    cwd,
    ...['--needs', needs, '--suites', 'acceptance.yml', '--browsers', 'chromium, firefox', '--repeat', '2'],
    ...['--requirements', '1.10,2.10', '--images', `app=${DIGEST}`],
  );
  assert.deepEqual([verdict.code, verdict.passed, verdict.codes], [0, true, []], verdict.stderr);
});

test('shards of some scenarios make a passing report, which is not enough for the gate', async () => {
  const scenarios = ['A', 'B', 'C'].map((id) => ({ id, steps: [{ run: 'true' }] }));
  const options = { cwd: project({ 'acceptance.yml': { scenarios } }), env: { GITHUB_SHA: SHA } };
  for (const index of [1, 2])
    await acceptance(['run', '--only', 'A', '--only', 'B', '--shard', `${index}/2`, '--out', `in/${index}`], options);
  assert.equal((await acceptance(['report', 'in'], options)).code, 0);
  assert.deepEqual((await gate(options.cwd)).codes, ['MISSING_SCENARIO']);
});

test('each input of the gate can fail it', async () => {
  const { code, codes, summary } = await gate(
    shards(),
    ...['parts/1', 'absent', '--sha', 'abcdef0', '--needs', '{"test":{"result":"cancelled"}}', '--suites', 'web.yml'],
    ...['--browsers', 'webkit', '--matrix', 'postgres: [16, 17]', '--repeat', '3', '--requirements', '1.1'],
    ...['--images', DIGEST.replaceAll('1', '2')],
  );
  assert.equal(code, 1);
  assert.equal(
    codes.join(' '),
    'JOB_NOT_SUCCESSFUL UNREADABLE_REPORT OTHER_COMMIT MISSING_SUITE MISSING_SHARD MISSING_SCENARIO MISSING_RUN UNCOVERED_REQUIREMENT OTHER_IMAGE',
  );
  assert.match(summary, /&quot;postgres&quot;.*browser=webkit.*not 3/);
});

test('with no reports the gate fails, and report refuses and writes nothing', async () => {
  const cwd = project();
  const [verdict, merged] = await Promise.all([gate(cwd), acceptance(['report'], { cwd })]);
  assert.deepEqual([verdict.code, verdict.codes[0]], [1, 'NO_REPORTS']);
  assert.deepEqual([merged.code, existsSync(join(cwd, '.acceptance'))], [2, false]);
});

test('neither command prints a workflow command that it finds in a report', async () => {
  const cwd = project({ 'in/report.json': JSON.stringify(reportOf(HOSTILE)) });
  for (const args of [
    ['report', 'in'],
    ['gate', 'in', '--sha', SHA, '--outputs'],
  ]) {
    const { code, output } = await acceptance(args, { cwd });
    assert.deepEqual([code, output.includes('## [error]y')], [1, true]);
    assert.doesNotMatch(output, /^\s*::|##\[/m);
  }
});
