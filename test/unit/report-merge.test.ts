import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { judge } from '../../src/gate/judge.ts';
import { collect } from '../../src/report/collect.ts';
import { combineReports } from '../../src/report/combine.ts';
import { drawJunit } from '../../src/report/junit.ts';
import { importJunit } from '../../src/report/junit-import.ts';
import { readReport } from '../../src/report/read.ts';
import { REPORT_FILES } from '../../src/report/write.ts';
import { Redactor } from '../../src/support/redactor.ts';
import { folderWith } from '../fixtures/report/files.ts';
import { cascade, PNG, report, SHA, scenario, step, suite } from '../fixtures/report/samples.ts';

function shard(index, scenarios, more = {}) {
  return report(scenarios, { suites: [suite({ shard: { index, total: 2 }, declared: ['A', 'B'] })], ...more });
}

const SHARDS = { 'in/1/report.json': shard(1, [scenario('B')]), 'in/2/deep/report.json': shard(2, [scenario('A')]) };
const PASSING = '<testsuite name="unit"><testcase name="adds" time="0.25"/></testsuite>';

/** Works in a new folder, as a user who types relative paths. */
function inFolder(t, files) {
  const home = process.cwd();
  t.after(() => process.chdir(home));
  process.chdir(folderWith(t, files));
}

const idsOf = ({ scenarios }) => scenarios.map(({ id }) => id);
const codesOf = ({ reasons }) => reasons.map(({ code }) => code);
const errorsOf = ({ suites }) => suites.flatMap(({ errors }) => errors.map(({ message }) => message));

test('shards and JUnit files become one report, and merging it again changes nothing', async (t) => {
  inFolder(t, { ...SHARDS, 'in/1/junit.xml': drawJunit(report([cascade()])), 'in/unit.xml': PASSING });
  const merged = await combineReports({ reports: ['in', 'in/[12]'], junit: ['in'] }, 'out');
  assert.deepEqual([merged.passed, idsOf(merged), merged.ms], [true, ['A', 'B', 'in/unit.xml'], 9300]);
  const again = await combineReports({ reports: ['.'], junit: ['**/*.xml'] }, 'out');
  assert.deepEqual(again, merged);
});

test('a JUnit file replaces only what the report that is written over had read from it', async (t) => {
  inFolder(t, { ...SHARDS, 'unit.xml': PASSING.replace('/>', '><failure/></testcase>') });
  const merge = (from, out, junit = ['unit.xml']) => combineReports({ reports: [from], junit }, out);
  const job = await merge('in', 'job');
  await merge('job', 'downloads', []);
  mkdirSync('uploaded');
  writeFileSync('uploaded/report.json', JSON.stringify({ ...job, job: { name: 'unit', attempt: 1 } }));
  assert.deepEqual(idsOf(await merge('job', 'copy')), ['A', 'B', 'unit.xml']);

  writeFileSync('unit.xml', PASSING);
  const verdict = judge(await collect({ reports: ['job'], junit: ['unit.xml'] }), { sha: SHA });
  assert.deepEqual(codesOf(verdict), ['FAILED_SCENARIO']);
  assert.equal((await merge('job', 'out')).passed, false);
  for (const out of ['out', 'downloads', 'uploaded']) assert.equal((await merge(out, out)).passed, false, out);
  assert.equal((await merge('job', 'job')).passed, true);
});

test('the time of a merged report leaves out the wait for a re-run', async (t) => {
  inFolder(t, {
    ...SHARDS,
    'in/1/report.json': shard(1, [scenario('B')], { startedAt: '2027-01-03T10:00:00Z', ms: 700 }),
  });
  assert.equal((await combineReports({ reports: ['in'] }, 'out')).ms, 10_000);
});

for (const [name, files, patterns, error] of [
  ['a shard is missing', {}, { reports: ['in/1'] }, /no report for shard 2\/2/],
  ['no shard ran a scenario', { 'in/2/deep/report.json': shard(2, [scenario('B')]) }, {}, /no result for A$/],
  ['a report is cut short', { 'in/3/report.json': '{"ver' }, {}, /3\/report.json is not JSON/],
  ['a path matches nothing', {}, { reports: ['in', 'typo'] }, /^typo matches no report.json$/],
  ['a JUnit file is absent', {}, { junit: ['unit.xml'] }, /^unit.xml matches no JUnit file$/],
  ['the commits differ', { 'in/3/report.json': report([scenario('C')], { sha: 'abc' }) }, {}, /is for commit abc, not/],
]) {
  test(`a merged report fails when ${name}`, async (t) => {
    inFolder(t, { ...SHARDS, ...files });
    const merged = await combineReports({ reports: ['in'], ...patterns }, 'out');
    assert.equal(merged.passed, false);
    assert.match(errorsOf(merged).join('\n'), error);
  });
}

test('a later merge makes up for a missing shard, but not for a file that was unreadable', async (t) => {
  inFolder(t, SHARDS);
  const gateOn = async (...reports) => codesOf(judge(await collect({ reports }), { sha: SHA }));
  await combineReports({ reports: ['in/1'] }, 'half');
  assert.deepEqual(await gateOn('half'), ['MISSING_SHARD', 'MISSING_SCENARIO']);
  assert.deepEqual(await gateOn('half', 'in/2'), []);
  assert.equal((await combineReports({ reports: ['half', 'in/2'] }, 'out')).passed, true);
  await combineReports({ reports: ['in/1', 'typo'] }, 'half');
  assert.deepEqual(await gateOn('half', 'in/2'), ['SUITE_ERROR']);
});

test('with nothing to merge, an existing report is left alone', async (t) => {
  inFolder(t, { 'out/report.json': report([cascade()]) });
  await assert.rejects(combineReports({ reports: ['typo'] }, 'out'), { exitCode: 2 });
  assert.deepEqual(idsOf(readReport('out/report.json')), ['RES-01']);
});

test("another tool's junit.xml is read even beside a report, and is never written over", async (t) => {
  const failing = '<testsuite><testcase name="a"><failure/></testcase></testsuite>';
  inFolder(t, { 'in/report.json': report([scenario('A')]), 'in/junit.xml': failing });
  const patterns = { reports: ['in'], junit: ['in'] };
  assert.equal((await combineReports(patterns, 'out')).passed, false);
  await assert.rejects(combineReports(patterns, 'in'), /the report would replace it/);
  assert.equal(readFileSync('in/junit.xml', 'utf8'), failing);
});

test("a secret in another tool's file reaches no output", async (t) => {
  const failure = '<failure message="sent hunter2&amp;more">postgres://app:s3cretpw@db/app</failure>';
  inFolder(t, { ...SHARDS, 'unit.xml': `<testsuite><testcase name="a">${failure}</testcase></testsuite>` });
  const redactor = new Redactor();
  redactor.learn({ API_TOKEN: 'hunter2&more' });
  await combineReports({ reports: ['in'], junit: ['unit.xml'] }, 'out', redactor);
  for (const file of REPORT_FILES) {
    const text = readFileSync(join('out', file), 'utf8');
    assert.deepEqual([text.includes('sent ***'), /hunter2|s3cretpw/.test(text)], [true, false], file);
  }
});

test('screenshots of the same name both survive, and no other file is taken in', async (t) => {
  const showing = (id, ...paths) =>
    scenario(id, {
      steps: [step('browser', '/', 0, 1, { evidence: paths.map((path) => ({ kind: 'image', title: id, path })) })],
    });
  const [other, outside] = ['other', 'outside'].map((tail) => Buffer.concat([PNG, Buffer.from(tail)]));
  inFolder(t, {
    'in/1/report.json': shard(1, [showing('A', 'a.png', '../../private.png', 'link.png', 'report.json')]),
    'in/2/report.json': shard(2, [showing('B', 'a.png')]),
    'in/1/a.png': PNG,
    'in/2/a.png': other,
    'private.png': outside,
  });
  symlinkSync('../../private.png', 'in/1/link.png');
  const { scenarios } = await combineReports({ reports: ['in'] }, 'out');
  assert.deepEqual(
    scenarios.map(({ steps }) => readFileSync(join('out', steps[0].evidence[0].path))),
    [PNG, other],
  );
  assert.equal(readdirSync('out/attachments').length, 2);
  const html = readFileSync('out/report.html', 'utf8');
  assert.deepEqual(
    [other, outside].map((bytes) => html.includes(bytes.toString('base64'))),
    [true, false],
  );
});

test("the file that Node's own test runner writes is read", async (t) => {
  const folder = folderWith(t);
  const tests = `import { describe, it } from 'node:test';
    it('top', () => {});
    describe('outer', () => { it.skip('later'); describe('inner', () => it('a < "b"', () => { throw new Error('x & y'); })); });`;
  writeFileSync(join(folder, 'a.mjs'), tests);
  const { stdout } = spawnSync(process.execPath, ['--test-reporter=junit', 'a.mjs'], {
    cwd: folder,
    env: {},
    encoding: 'utf8',
  });
  const { scenario, suite } = await importJunit(stdout, 'node.xml');
  const cases = scenario.steps.flatMap((each) => each.cases);
  assert.deepEqual(
    cases.map(({ status }) => status),
    ['passed', 'skipped', 'failed'],
  );
  assert.match(cases[2].message, /x & y/);
  assert.deepEqual(
    [scenario.failure.message, suite.notes],
    ['1 of 3 tests failed', ['node.xml: 1 of 3 tests skipped']],
  );
});

test('each way in which tools mark a result is understood', async () => {
  const pass = '<testcase name="ok"/>';
  for (const [body, status, attributes = ''] of [
    [pass, 'passed'],
    [`${pass}<testcase name="a"><skipped/></testcase>`, 'passed'],
    ['<testcase name="a"><skipped/></testcase>', 'skipped'],
    ['<testcase name="a" status="notrun"/>', 'skipped'],
    [`${pass}<testcase name="a"><failure/></testcase>`, 'failed'],
    ['<testcase name="a"><error><![CDATA[<boom>]]></error></testcase>', 'failed'],
    ['<testcase name="a" status="failed"/>', 'failed'],
    ['<testcase name="a"><flakyFailure message="once"/></testcase>', 'flaky'],
    [`${pass}<error message="afterAll threw"/>`, 'failed'],
    [pass, 'failed', 'errors="1"'],
  ]) {
    const { scenario } = await importJunit(
      `<testsuites><testsuite ${attributes}>${body}</testsuite></testsuites>`,
      'a.xml',
    );
    assert.equal(scenario.status, status, body);
  }
});

test('names, times and covered requirements are read as meant, in a file full of entities', async () => {
  const covers = (id) => `<properties><property name="covers" value="${id}"/></properties>`;
  const xml = `<?xml version="1.0"?>\r\n<testsuite name="s">
    <testcase classname="Cart" name="caf&#233; &amp; &#x1F600;" time="1,234.5">${covers('AC-1')}</testcase>
    <testcase name="007" time="0,5">${covers('AC-2')}<skipped/></testcase>
    ${'<testcase name="&quot;a&quot; &lt; b"/>'.repeat(3000)}</testsuite>`;
  const { scenario } = await importJunit(xml, 'a.xml');
  const { cases } = scenario.steps[0];
  assert.deepEqual(
    [cases[0], cases[1], cases.at(-1)].map(({ name, ms }) => `${name} ${ms}`),
    ['Cart › café & 😀 1234500', '007 500', '"a" < b 0'],
  );
  assert.deepEqual(scenario.covers, ['AC-1']);
});

test('a JUnit file that proves nothing is refused', async () => {
  for (const [xml, message] of [
    ['', /is empty/],
    ['<testsuite><testcase name="a"/>', /was cut short/],
    ['<coverage/>', /is not a JUnit file/],
    ['<testsuites tests="0"/>', /holds no test/],
  ]) {
    await assert.rejects(importJunit(xml, 'a.xml'), { message, exitCode: 2 });
  }
});
