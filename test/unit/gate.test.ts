import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { drawVerdict, drawVerdictMarkdown } from '../../src/gate/draw.ts';
import { parseImage } from '../../src/gate/images.ts';
import { judge } from '../../src/gate/judge.ts';
import { importJunit } from '../../src/report/junit-import.ts';
import { mergeReports } from '../../src/report/merge.ts';
import { assertGolden } from '../fixtures/report/files.ts';
import { report, runs, SHA, scenario, suite } from '../fixtures/report/samples.ts';

const [ID, DIGEST, OTHER] = ['1', '2', '3'].map((digit) => `sha256:${digit.repeat(64)}`);
const BROWSERS = ['chromium', 'firefox'];

/** Complete evidence: one suite in two shards, and a second one in browsers. */
function release() {
  const part = (name, job, scenarios, more) => {
    const images = { app: { name: 'app:rc', id: ID, digests: [`registry.test/app@${DIGEST}`] } };
    const own = scenarios.map((each) => ({ ...each, suite: name }));
    return {
      file: `${job}/report.json`,
      report: report(own, { suites: [suite({ name, images, ...more })], job: { name: job, attempt: 1 } }),
    };
  };
  const twice = () => [1, 2].map((repetition) => ({ matrix: {}, repetition, status: 'passed', ms: 1 }));
  const api = (index, ids) =>
    part(
      'api.yml',
      `api-${index}`,
      ids.map((id) => scenario(id, { covers: [`AC-${id}`], runs: twice() })),
      { shard: { index, total: 2 }, declared: ['A', 'B', 'C'] },
    );
  return {
    sources: [
      api(1, ['A', 'B']),
      api(2, ['C']),
      part('web.yml', 'web', [scenario('W', { runs: runs(BROWSERS, 2) })], { declared: ['W'] }),
    ],
    imports: [],
    unreadable: [],
    expected: {
      sha: SHA,
      needs: { plan: { result: 'success' }, test: { result: 'success' } },
      suites: ['./api.yml', 'web.yml'],
      matrix: { browser: BROWSERS },
      repeat: 2,
      requirements: ['AC-A'],
      images: [parseImage(`app=registry.test/app@${DIGEST}`)],
    },
  };
}

function verdictAfter(change) {
  const state = release();
  const [one, two, web] = state.sources.map((source) => source.report);
  change({ ...state, one, two, web });
  return judge(state, state.expected);
}

const set = Object.assign;
const codesOf = ({ reasons }) => [...new Set(reasons.map(({ code }) => code))].join(' ');

/** Each breaks the complete evidence in one way. */
const FLAWS = [
  ['a missing shard', ({ sources }) => sources.splice(1, 1), 'MISSING_SHARD MISSING_SCENARIO', /shard 2\/2/],
  ['a missing suite', ({ expected }) => expected.suites.push('db.yml'), 'MISSING_SUITE', /db.yml has no results/],
  ['a scenario in no shard', ({ one }) => one.scenarios.splice(1), 'MISSING_SCENARIO', /no result for B/],
  ['a missing browser', ({ web }) => web.scenarios[0].runs.splice(2), 'MISSING_RUN', /not run with browser=firefox/],
  ['a matrix that nothing has', ({ expected }) => set(expected.matrix, { os: ['a'] }), 'MISSING_RUN', /has "os"/],
  ['too few repetitions', ({ two }) => set(two.scenarios[0], { runs: undefined }), 'MISSING_RUN', /ran 1 time, not 2/],
  ['a skipped run', ({ web }) => set(web.scenarios[0].runs[0], { status: 'skipped' }), 'MISSING_RUN', /run 1 skipped/],
  ...['cancelled', 'skipped', 'failure', ''].map((result) => [
    `a job that ended as "${result}"`,
    ({ expected }) => set(expected.needs.test, { result }),
    'JOB_NOT_SUCCESSFUL',
    /the job test/,
  ]),
  [
    "another commit's report",
    ({ two }) => set(two, { sha: 'f'.repeat(40) }),
    'OTHER_COMMIT',
    /commit ffffffffffff, not/,
  ],
  ['a report of no commit', ({ two }) => set(two, { sha: null }), 'OTHER_COMMIT', /is for no commit/],
  [
    'reports that are all stale',
    ({ expected }) => set(expected, { sha: 'e'.repeat(40) }),
    'OTHER_COMMIT',
    /not commit e/,
  ],
  ...['failed', 'flaky', 'skipped'].map((status) => [
    `a ${status} scenario in a report that claims to pass`,
    ({ two }) => set(two.scenarios[0], { status }),
    `${status.toUpperCase()}_SCENARIO`,
    /C of api.yml/,
  ]),
  [
    'a stack that never got ready',
    ({ web }) => web.suites[0].errors.push({ message: 'down' }),
    'SUITE_ERROR',
    /web.yml: down/,
  ],
  [
    'an uncovered requirement',
    ({ expected }) => expected.requirements.push('AC-9'),
    'UNCOVERED_REQUIREMENT',
    /covers AC-9/,
  ],
  [
    'a different image in one shard',
    ({ two }) => set(two.suites[0].images.app, { digests: [], id: OTHER }),
    'OTHER_IMAGE',
    /shard 2\/2\) tested app as sha256:3/,
  ],
  [
    'an image that nothing ran',
    ({ expected }) => expected.images.push(parseImage(OTHER)),
    'OTHER_IMAGE',
    /no service ran/,
  ],
  ['an unknown service', ({ expected }) => expected.images.push(parseImage(`ap=${ID}`)), 'OTHER_IMAGE', /named ap/],
  [
    'an unreadable report',
    ({ unreadable }) => unreadable.push({ file: 'x', problem: { message: 'x is empty' } }),
    'UNREADABLE_REPORT',
    /x is empty/,
  ],
  ['a report that denies its own pass', ({ web }) => set(web, { passed: false }), 'UNREADABLE_REPORT', /did not pass/],
];

test('complete evidence passes, as parts and merged, with a short SHA and with an image id', () => {
  assert.deepEqual(verdictAfter(() => {}).reasons, []);
  const { expected, ...collected } = release();
  const sources = [{ file: 'merged', report: mergeReports(collected).report }];
  const other = { sha: SHA.slice(0, 7).toUpperCase(), images: [parseImage(ID)] };
  assert.equal(judge({ ...collected, sources }, { ...expected, ...other }).passed, true);
});

for (const [name, change, codes, message] of FLAWS) {
  test(`the gate fails for ${name}`, () => {
    const verdict = verdictAfter(change);
    assert.deepEqual([verdict.passed, codesOf(verdict)], [false, codes]);
    assert.match(verdict.reasons[0].message, message);
  });
}

test('merging first hides no flaw from the gate', () => {
  for (const [name, change] of FLAWS) {
    const { report: merged, expected } = verdictAfter(change);
    assert.equal(
      judge({ sources: [{ file: 'merged', report: merged }], imports: [], unreadable: [] }, expected).passed,
      false,
      name,
    );
  }
});

test('the gate fails with no reports at all, an empty one, or JUnit files alone', async () => {
  const imported = await importJunit('<testsuite><testcase name="a"/></testsuite>', 'unit.xml');
  for (const more of [{}, { sources: [{ file: 'a', report: report([]) }] }, { imports: [imported] }]) {
    assert.equal(codesOf(judge({ sources: [], imports: [], unreadable: [], ...more }, { sha: SHA })), 'NO_REPORTS');
  }
  assert.equal(verdictAfter(({ imports }) => imports.push(imported)).passed, true);
});

test('a requirement is not covered while one of its tests is skipped, whatever else covers it', async () => {
  const covering = (id, more = '') =>
    `<testcase name="t"><properties><property name="covers" value="${id}"/></properties>${more}</testcase>`;
  const tests = [covering('AC-1'), covering('AC-2'), covering('AC-1', '<skipped/>'), covering('AC-A', '<skipped/>')];
  const imported = await importJunit(`<testsuite>${tests.join('')}</testsuite>`, 'unit.xml');
  const { reasons } = verdictAfter(({ imports, expected }) => {
    imports.push(imported);
    expected.requirements.push('AC-1', 'AC-2');
  });
  assert.deepEqual(
    reasons.map(({ message }) => message),
    ['AC-A', 'AC-1'].map((id) => `${id} rests on unit.xml, which did not pass`),
  );
});

test('a failed run that the quorum of its scenario allows does not fail the gate', () => {
  assert.deepEqual(verdictAfter(({ web }) => set(web.scenarios[0].runs[0], { status: 'failed' })).reasons, []);
});

test('without a service, an image must still be the one in every shard', () => {
  const verdict = verdictAfter(({ expected, two }) => {
    expected.images = [parseImage(ID)];
    two.suites[0].images.app.id = OTHER;
  });
  assert.equal(codesOf(verdict), 'OTHER_IMAGE');
});

test('suites that share a service name may each run their own image, and every image must have run', () => {
  const messages = (...digests) =>
    verdictAfter(({ expected, web }) => {
      set(web.suites[0].images.app, { digests: [], id: OTHER });
      expected.images = digests.map((digest) => parseImage(`app=${digest}`));
    }).reasons.map(({ message }) => message);
  const unused = `sha256:${'4'.repeat(64)}`;
  assert.deepEqual(messages(DIGEST, OTHER), []);
  assert.deepEqual(messages(DIGEST, OTHER, unused), [`no suite tested app as ${unused}`]);
  assert.deepEqual(messages(DIGEST, unused), [`web.yml tested app as ${OTHER}, not ${DIGEST} or ${unused}`]);
});

test('a tag or a branch name is refused as bad input', () => {
  assert.throws(() => parseImage('app=registry.test/app:v1'), { exitCode: 2 });
  for (const sha of ['main', '', '9fc']) assert.throws(() => judge(release(), { sha }), { exitCode: 2 });
});

function attemptOf(original, attempt, status, more = {}) {
  const scenarios = original.scenarios.map((each) => ({ ...each, status }));
  const job = { ...original.job, attempt };
  return { file: `attempt-${attempt}`, report: report(scenarios, { suites: original.suites, job, ...more }) };
}

test("a job's latest attempt decides, in whatever order the reports are found", () => {
  const attempts = fc.uniqueArray(fc.tuple(fc.integer({ min: 2, max: 12 }), fc.constantFrom('passed', 'failed')), {
    minLength: 1,
    selector: ([attempt]) => attempt,
  });
  const holds = (list) => {
    const verdict = verdictAfter(({ sources, two }) =>
      sources.unshift(...list.map(([n, status]) => attemptOf(two, n, status))),
    );
    const [latest, ...earlier] = list.toSorted(([a], [b]) => b - a).map(([, status]) => status);
    assert.equal(verdict.passed, latest === 'passed');
    assert.equal(verdict.report.scenarios.length, 4);
    assert.equal(verdict.report.suites[0].notes.length, earlier.filter((status) => status === 'failed').length);
  };
  fc.assert(fc.property(attempts, holds), { seed: 1 });
});

test('a failure is not replaced by another job, the same attempt, another shard or an unnamed job', () => {
  for (const more of [
    { job: { name: 'other', attempt: 2 } },
    { job: { name: 'api-2', attempt: 1 } },
    { suites: release().sources[0].report.suites },
    { job: undefined },
  ]) {
    const verdict = verdictAfter(({ sources, two }) =>
      sources.splice(1, 1, attemptOf(two, 1, 'failed'), attemptOf(two, 2, 'passed', more)),
    );
    assert.equal(codesOf(verdict), 'FAILED_SCENARIO');
  }
});

test('verdicts are drawn as pinned', () => {
  const failed = verdictAfter((state) => {
    state.sources.splice(1, 1);
    state.expected.needs.test.result = 'cancelled';
    state.expected.requirements.push('AC-C', '<b>@AC|9');
  });
  const verdicts = [verdictAfter(() => {}), failed];
  assertGolden('gate.txt', verdicts.map((verdict) => `${drawVerdict(verdict, { color: false })}\n`).join('\n'));
  assertGolden('gate.md.txt', verdicts.map(drawVerdictMarkdown).join('\n'));
});
