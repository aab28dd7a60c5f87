import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { contractsInSuite } from '../../src/evidence/terms.ts';
import { loadSuite, readSuiteSource } from '../../src/suite/load.ts';
import { acceptance, project } from '../support/cli.ts';

const traceOf = (state, more = {}) => ({ trace: { transitions: [{ tick: 0, type: 'start', id: 1, state }], ...more } });
const ending = { expectedOutcome: null, expectedTerminalState: {} };

describe('traces of scenarios without a browser', () => {
  const counter = { id: 'n', run: 'echo >> count; wc -l < count' };
  const scenarios = [
    {
      id: 'varies',
      repeat: 3,
      steps: [{ id: 'n', run: 'echo >> varies; grep -c "" varies | tr 2 1' }, traceOf('${{ steps.n.json }}')],
    },
    { id: 'tolerated', repeat: 3, tolerances: { state: 2 }, steps: [counter, traceOf('${{ steps.n.json }}')] },
    { id: 'by-size', matrix: { size: [1, 2] }, repeat: 2, steps: [traceOf('${{ matrix.size }}')] },
    { id: 'wrong', expected: { outcome: { $gt: 1 } }, steps: [traceOf(0, { outcome: 1 })] },
    { id: 'malformed', steps: [{ trace: { transitions: [{ tick: 0, id: 1, state: 0 }] } }] },
    { id: 'fails-later', steps: [traceOf(0), { run: 'exit 1' }] },
    { id: 'idle', order: [{ never: 'start', after: 'ned' }], steps: [traceOf(0)] },
    { id: 'secret', steps: [traceOf('${{ env.API_TOKEN }}')] },
    {
      id: 'shared',
      cases: 'cases.json',
      order: [{ each: 'stop', needs: 'start' }],
      steps: [{ trace: { transitions: '${{ case.transitions }}' } }],
    },
  ];
  const transitions = (...types) => types.map((type) => ({ tick: 0, type, id: null, state: null }));
  const cases = [
    { scenarioId: 'a', covers: 'R-1', transitions: transitions('start', 'stop'), ...ending },
    { scenarioId: 'b', name: 'Never stops', transitions: transitions('start'), ...ending },
  ];
  const cwd = project({
    'acceptance.yml': { scenarios },
    'cases.json': `\uFEFF${JSON.stringify({ scenarios: cases }, null, '\t').replaceAll('\n', '\r\n')}`,
  });
  const env = { API_TOKEN: 'a-value-to-keep-secret', GITHUB_SHA: 'build' };
  let running;
  const run = () => (running ??= acceptance(['run'], { cwd, env }));
  const stored = () => readFileSync(join(cwd, '.acceptance/scenario-report.json'), 'utf8');

  test('get their statuses and codes', async () => {
    const { code, report, scenario, output } = await run();
    assert.equal(code, 1);
    assert.deepEqual(
      report.scenarios.map(({ id, status, codes }) => [id, status, ...codes].join(' ')),
      [
        'varies flaky INVALID_SCENARIO_NOT_REPEATABLE',
        'tolerated passed',
        'by-size passed',
        'wrong failed INVALID_OUTCOME_MISMATCH',
        'malformed failed INVALID_SCENARIO_INCOMPLETE',
        'fails-later failed INVALID_SCENARIO_INCOMPLETE',
        'idle failed INVALID_SCENARIO_INCOMPLETE',
        'secret passed',
        'shared/a passed',
        'shared/b passed',
      ],
    );
    assert.deepEqual(
      scenario('varies').runs.map(({ status }) => status),
      ['passed', 'passed', 'failed'],
    );
    assert.match(output, /the odd one is run #3/);
    assert.match(scenario('malformed').failure.message, /transitions\[0\].type is missing/);
    assert.deepEqual([scenario('shared/a').covers, scenario('shared/b').name], [['R-1'], 'Never stops']);
  });

  test('are stored without secrets', async () => {
    await run();
    assert.doesNotMatch(stored(), /keep-secret/);
    assert.equal(
      JSON.parse(stored()).reports.find(({ scenarioId }) => scenarioId === 'secret').transitions[0].state,
      '***',
    );
  });

  test('get the same codes from verify, which leaves them as they are', async () => {
    const { report } = await run();
    const before = stored();
    const verdict = await acceptance(['verify', '.acceptance', '--out', '.acceptance'], { cwd, env });
    assert.equal(verdict.code, 1);
    const codes = verdict.scenario('verify').steps[0].findings.map(({ code }) => code);
    assert.deepEqual(
      codes,
      report.scenarios.flatMap((scenario) => scenario.codes),
    );
    assert.equal(stored(), before);
  });
});

test('an order rule must be exercised by the shards together', async () => {
  const cases = ['start', 'stop'].map((type) => ({ scenarioId: type, type, ...ending }));
  const steps = [{ trace: { transitions: [{ tick: 0, type: '${{ case.type }}', id: 1, state: 0 }] } }];
  for (const [never, expected] of [
    ['start', 0],
    ['strat', 1],
  ]) {
    const scenarios = [{ cases: 'cases.json', order: [{ never, after: 'stop' }], steps }];
    const cwd = project({ 'acceptance.yml': { scenarios }, 'cases.json': JSON.stringify(cases) });
    const cli = (...args) => acceptance(args, { cwd, env: { GITHUB_SHA: 'abcdef0' } });
    for (const index of [1, 2])
      assert.equal((await cli('run', '--shard', `${index}/2`, '--out', `in/${index}`)).code, 0);
    for (const args of [['gate', 'in'], ['report', 'in'], ['gate']]) {
      const { code, output } = await cli(...args);
      assert.deepEqual([code, /no trace has a "strat"/.test(output)], [expected, expected === 1], output);
    }
  }
});

test('the gate holds the report of verify to the runs that every scenario has', async () => {
  const scenarios = [
    { id: 'a', repeat: 3, matrix: { browser: ['chromium', 'firefox'] }, steps: [traceOf(0)] },
    { id: 'b', repeat: 2, matrix: { browser: ['chromium'] }, steps: [traceOf(0)] },
    { id: 'c', repeat: 3, steps: [traceOf(0)] },
  ];
  const cwd = project({ 'acceptance.yml': { scenarios } });
  const codeOf = async (...args) => (await acceptance(args, { cwd, env: { GITHUB_SHA: 'abcdef0' } })).code;
  assert.deepEqual([await codeOf('run', '--out', 'in'), await codeOf('verify', 'in', '--out', '.acceptance')], [0, 0]);
  const gate = (repeat, browsers) => codeOf('gate', '--repeat', repeat, '--browsers', browsers);
  assert.deepEqual(await Promise.all([gate('2', 'chromium'), gate('3', 'chromium'), gate('2', 'firefox')]), [0, 1, 1]);
});

test('verify is a step too, and no reports are no pass', async () => {
  const cwd = project({
    'acceptance.yml': {
      scenarios: [{ id: 'v', steps: [{ verify: 'none/*.json', cases: 'cases.json', sha: 'build' }] }],
    },
    'cases.json': JSON.stringify([{ scenarioId: 'a', ...ending }]),
  });
  const { code, scenario, output } = await acceptance(['run'], { cwd });
  assert.deepEqual([code, scenario('v').codes], [1, ['INVALID_SCENARIO_INCOMPLETE']]);
  assert.match(output, /no report file was found/);
});

describe('the input digest', () => {
  function digest({ entry = {}, own = {}, asset = 'a' }) {
    const dir = project({
      'acceptance.yml': { scenarios: [{ cases: 'cases.json', files: 'assets', steps: [traceOf(0)], ...entry }] },
      'cases.json': JSON.stringify([{ ...own, scenarioId: 'a', seed: own.seed ?? 1, ...ending, ...own }]),
      'assets/é b.txt': asset,
    });
    return contractsInSuite(readSuiteSource(join(dir, 'acceptance.yml')), dir)[0].inputDigest;
  }
  test('changes with the seed, the steps and the files', () => {
    const changes = [{}, { own: { seed: 2 } }, { entry: { steps: [traceOf(1)] } }, { asset: 'b' }];
    assert.equal(new Set(changes.map(digest)).size, changes.length);
  });
  test('is what earlier releases stored', () =>
    assert.equal(digest({}), '31db30dbae1edb99e370c01fb815529214053400478ec5d1f6891fec58674972'));
  test('does not change with key order, the folder or what is expected', () => {
    const entry = { repeat: 3, matrix: { browser: ['webkit'] }, tolerances: { tick: 1 }, order: [{ never: 'x' }] };
    assert.equal(digest({ entry, own: { seed: 1, expectedOutcome: 'other' } }), digest({}));
  });
});

describe('a slip is refused with its place', () => {
  const traced = (more) => ({ id: 'a', steps: [traceOf(0)], ...more });
  const browsing = (more) => ({ id: 'a', steps: [{ browser: 'http://127.0.0.1/', ...more }] });
  const withCases = traced({ cases: 'cases.json' });
  const slips = [
    [{ steps: [traceOf(0)] }, /"id" is missing/],
    [traced({ repeat: 2, quorum: 1 }), /"quorum" does not go with/],
    [traced({ steps: [traceOf(0), traceOf(0)] }), /only one "trace"/],
    [traced({ steps: [{ run: 'true' }], order: [] }), /has no "trace" step/],
    [traced({ order: [{ never: 'a', afer: 'b' }] }), /Unknown key "afer"/],
    [traced({ order: [{ each: 'a' }] }), /"each" needs "needs"/],
    [traced({ order: [{ each: 'a', needs: 'b', after: 'c' }] }), /"after" does not go with "each"/],
    [traced({ tolerances: { altitude: 1 } }), /"altitude" is not part of a trace/],
    [traced({ tolerances: { tick: -1 } }), /at least 0/],
    [traced({ expected: { outcome: { $nope: 1 } } }), /Unknown operator/],
    [traced({ files: ['gone/*'] }), /No file matches/],
    [traced({ matrix: { size: [1, 1] } }), /lists a value twice/],
    [traced({ cases: 'gone.json' }), /gone.json does not exist/],
    [withCases, /holds no cases/, '[]'],
    [withCases, /not valid/, '[{ "scenarioId": "a"'],
    [withCases, /must be a map/, '[null]'],
    [withCases, /has no "expectedOutcome"/, '[{ "scenarioId": "a", "expectedOutcom": 1 }]'],
    [withCases, /Unknown key "finalRout"/, '[{ "scenarioId": "a", "expectedTerminalState": { "finalRout": "/" } }]'],
    [withCases, /Another case has the id/, JSON.stringify(Array(2).fill({ scenarioId: 'a', ...ending }))],
    [{ ...browsing(), matrix: { browser: ['chrome'] } }, /no browser "chrome"/],
    [browsing({ do: [{ clik: 'a' }] }), /Unknown key "clik"/],
    [browsing({ do: [{ type: 'a' }] }), /"type" needs "into"/],
    [browsing({ do: [{ click: null }] }), /"click" must be text, and is empty/],
    [browsing({ evaluate: 'return 1' }), /not a JavaScript expression/],
  ];
  for (const [scenario, message, cases = ''] of slips) {
    test(message.source, () => {
      const dir = project({ 'acceptance.yml': { scenarios: [scenario] }, 'cases.json': cases });
      assert.throws(
        () => loadSuite(join(dir, 'acceptance.yml')),
        (error) => {
          assert.match(error.message, message);
          return error.exitCode === 2 && error.details.place.line > 0;
        },
      );
    });
  }

  test('a look-up in JavaScript', async () => {
    const cwd = project({ 'acceptance.yml': { scenarios: [browsing({ do: [{ until: "a == '${{ env.PATH }}'" }] })] } });
    const { code, output } = await acceptance(['validate'], { cwd });
    assert.equal(code, 2);
    assert.match(output, /acceptance.yml:6:[\s\S]*JavaScript cannot hold a look-up/);
  });
});
