import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import fc from 'fast-check';
import { firstDifference } from '../../src/evidence/difference.ts';
import { canonicalJson, digestOf } from '../../src/evidence/digest.ts';
import { isTransition, traceSchema } from '../../src/evidence/format.ts';
import { firstBreach } from '../../src/evidence/order.ts';
import { findReports, readReports } from '../../src/evidence/read.ts';
import { shown } from '../../src/evidence/show.ts';
import { verify } from '../../src/evidence/verify.ts';

const MISMATCH = 'INVALID_OUTCOME_MISMATCH';
const ORDER = 'INVALID_TRANSITION_ORDER';
const UNREPEATABLE = 'INVALID_SCENARIO_NOT_REPEATABLE';
const INCOMPLETE = 'INVALID_SCENARIO_INCOMPLETE';
const BROWSERS = ['chromium', 'firefox', 'webkit'];

const folder = mkdtempSync(join(tmpdir(), 'evidence é '));
after(() => rmSync(folder, { recursive: true }));

const ending = () => ({
  outcome: { kind: 'crashed', reason: 'terrain' },
  offeredActions: ['Retry', 'Exit'],
  actionResult: 'restarted',
  finalSessionId: 'b',
  finalRoute: '/flight',
});

/** Two scenarios, each run five times in three browsers, and all as it should be. */
function sound() {
  const order = [
    { never: 'physics', after: 'outcome', until: 'retried' },
    { each: 'action', needs: 'outcome' },
    { same: 'id', except: 'retried' },
  ];
  const contracts = ['one', 'two'].map((id) => ({
    scenarioId: id,
    title: id,
    inputDigest: `digest-${id}`,
    browsers: BROWSERS,
    repeat: 5,
    expected: ending(),
    order,
    tolerances: { 'state.height': 0.01 },
  }));
  const reports = contracts.flatMap(({ scenarioId, inputDigest }) =>
    BROWSERS.flatMap((browser, engine) =>
      [1, 2, 3, 4, 5].map((repetition) => ({
        ...{ scenarioId, browser, buildSha: 'abc', inputDigest, repetition },
        transitions: [
          { tick: 1, type: 'physics', id: 'a', state: { height: 9 + engine / 1000 } },
          { tick: 2, type: 'physics', id: 'a', state: { height: 0 } },
          { tick: 2, type: 'outcome', id: 'a', state: null },
          { tick: 2, type: 'action', id: 'a', state: 'Retry' },
          { tick: 2, type: 'retried', id: 'b', state: null },
        ],
        ...ending(),
        violations: [],
        passed: true,
      })),
    ),
  );
  return { contracts, reports };
}

const judged = ({ contracts, reports }) => verify(contracts, 'abc', { reports, unreadable: [] });

function mutated(change) {
  const evidence = sound();
  change(evidence);
  return judged(evidence);
}

const codes = ({ findings }) => findings.map(({ code }) => code);
const swap = (list, at) => list.splice(at, 2, list[at + 1], list[at]);
const lateTick = ({ transitions }) => transitions.splice(3, 0, { tick: 3, type: 'physics', id: 'a', state: {} });
const set = (at, change) => (it) => Object.assign(it.reports[at], change);

test('sound evidence passes', () => assert.deepEqual(judged(sound()).findings, []));

describe('each fault gives exactly its code', () => {
  const faults = [
    [
      'a changed expected outcome',
      (it) => Object.assign(it.contracts[0].expected.outcome, { reason: 'mast' }),
      MISMATCH,
      /^one: outcome.*"mast".*"terrain"/,
    ],
    [
      'reordered transitions',
      (it) => swap(it.reports[6].transitions, 2),
      ORDER,
      /transition 3, "action" has no earlier "outcome" \(firefox #2\)/,
    ],
    [
      'one physics tick after the end',
      (it) => lateTick(it.reports[29]),
      ORDER,
      /^two: at transition 4, "physics" follows "outcome" \(webkit #5\)/,
    ],
    [
      'one altered repetition',
      (it) => Object.assign(it.reports[7].transitions[1].state, { height: 0.5 }),
      UNREPEATABLE,
      /by more than 0.01 at transition 2, in state.height; the odd one is firefox #3$/,
    ],
    ['one missing browser report', (it) => it.reports.splice(12, 1), INCOMPLETE, /^one: webkit has 4 of 5 reports$/],
    ['an extra action on offer', set(0, { offeredActions: ['Retry', 'Exit', 'Recover'] }), MISMATCH, /offeredActions/],
    ['another action result', set(0, { actionResult: null }), MISMATCH, /actionResult/],
    ['another final session', set(0, { finalSessionId: 'a' }), MISMATCH, /finalSessionId/],
    ['another final route', set(0, { finalRoute: '/' }), MISMATCH, /finalRoute/],
    [
      'an id that changes',
      (it) => Object.assign(it.reports[0].transitions[1], { id: 'z' }),
      ORDER,
      /id changes from "a" to "z"/,
    ],
    [
      'one browser that differs',
      (it) => it.reports.slice(10, 15).map((run) => run.transitions[0].tick++),
      UNREPEATABLE,
      /odd ones are webkit #1-5$/,
    ],
    [
      'a shorter trace',
      (it) => it.reports[1].transitions.pop(),
      UNREPEATABLE,
      /transition 5; the odd one is chromium #2/,
    ],
    [
      'a copy in place of a run',
      set(1, { repetition: 1 }),
      INCOMPLETE,
      /chromium has 4 of 5/,
      /repetition that another has/,
    ],
    ['a stale build', set(1, { buildSha: 'old' }), INCOMPLETE, /chromium has 4 of 5/, /of build old, not abc/],
    ['other inputs', set(1, { inputDigest: 'x' }), INCOMPLETE, /chromium has 4 of 5/, /digest x, not digest-one/],
    ['no transitions', set(1, { transitions: [] }), INCOMPLETE, /chromium has 4 of 5/, /transitions is empty/],
    [
      'a bottomless value',
      set(1, { outcome: JSON.parse('['.repeat(1e5) + ']'.repeat(1e5)) }),
      INCOMPLETE,
      /chromium has 4 of 5/,
      /outcome is nested deeper than 64/,
    ],
    ['no outcome', (it) => delete it.reports[1].outcome, INCOMPLETE, /chromium has 4 of 5/, /outcome is missing/],
    ['an id that JSON rounds', set(1, { finalSessionId: 2 ** 60 }), INCOMPLETE, /chromium has 4 of 5/, /safe integer/],
    ['a whole scenario missing', (it) => it.reports.splice(15), INCOMPLETE, /^two: chromium has 0 of 5/],
    [
      'a second attempt that hides a bad first one',
      (it) => it.reports.push({ ...it.reports[0], finalRoute: '/' }),
      MISMATCH,
      /finalRoute/,
    ],
    [
      'a misspelt rule',
      (it) => it.contracts[0].order.push({ never: 'physic', after: 'outcome' }),
      INCOMPLETE,
      /never exercised: no trace has a "physic"/,
    ],
    [
      'a rule on a path that nothing has',
      (it) => it.contracts[0].order.push({ same: 'state.sesion' }),
      INCOMPLETE,
      /no transition has state.sesion/,
    ],
  ];
  for (const [name, change, code, message, note] of faults) {
    test(name, () => {
      const verdict = mutated(change);
      assert.deepEqual(codes(verdict), [code]);
      assert.match(verdict.findings[0].message, message);
      if (note) assert.match(verdict.findings[0].evidence[0].lines.join('\n'), note);
    });
  }
});

test('what does not matter changes nothing', () => {
  const verdict = mutated(({ reports }) => {
    Object.assign(reports[0], { passed: false, violations: 'many', offeredActions: ['Exit', 'Retry'], extra: 1 });
    reports[1].transitions[0].wallClock = 123;
    reports.push(structuredClone(reports[2]), { ...reports[3], buildSha: 'old', outcome: 'wrong' }, null, 7);
  });
  assert.deepEqual(verdict.findings, []);
  assert.equal(verdict.scenarios[0].runs.length, 15);
});

describe('order rules', () => {
  /** `a:1 b:2` is transition a with id 1, then b with id 2. */
  const breach = (rule, text) =>
    firstBreach(
      [rule],
      text.split(' ').map((word) => ({ tick: 0, type: word[0], id: word[2] ?? null, state: {} })),
    )?.index;
  const rows = [
    [{ never: 'a' }, 'b a', 1],
    [{ never: 'a', after: 'b' }, 'a b c', undefined],
    [{ never: 'a', after: 'a' }, 'a b a', 2],
    [{ never: 'a', after: ['b', 'c'], until: 'd' }, 'b d a c a', 4],
    [{ each: 'a', needs: ['b', 'c'] }, 'c a a', undefined],
    [{ each: 'a', needs: 'a' }, 'a', 0],
    [{ each: 'a', needs: 'b', since: 'a' }, 'b a b a a', 4],
    [{ same: 'id', except: 'r' }, 'a:1 r:2 a:2', undefined],
    [{ same: 'id', except: 'r' }, 'a:1 r:1 a:2', undefined],
    [{ same: 'id', except: 'r' }, 'a:1 r:2 a:3', 2],
    [{ same: 'id', except: 'r' }, 'a:1 r:1 a:1 a:2', 3],
    [{ same: 'id' }, 'a:1 a', 1],
    [{ same: 'id', among: 'a', except: 'r' }, 'a:1 b:7 r:8 a:2 b:9 a:3', 5],
  ];
  for (const [rule, text, index] of rows) {
    test(`${JSON.stringify(rule)} on ${text}`, () => assert.equal(breach(rule, text), index));
  }
});

describe('tolerances', () => {
  const trace = (...states) => ({
    ...ending(),
    transitions: states.map((state) => ({ tick: 0, type: 't', id: 1, state })),
  });
  const path = (tolerances, ...states) =>
    firstDifference(
      states.map((state) => trace(state)),
      tolerances,
    )?.path.join('.');

  test('bound the whole spread, whichever run comes first', () => {
    assert.equal(path({ state: 1 }, 1, 0, 2), 'state');
    assert.equal(path({ state: 0.1 }, 0.3, 0.4), undefined);
  });
  test('pass numbers exactly when their spread fits', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(12), { minLength: 2, maxLength: 5 }), fc.nat(12), (numbers, state) => {
        const fits = Math.max(...numbers) - Math.min(...numbers) <= state;
        assert.equal(path({ state }, ...numbers.map((n) => ({ deep: [n] }))) === undefined, fits);
      }),
      { seed: 5, numRuns: 500 },
    );
  });
  test('apply below their path, the longest path winning', () => {
    const tolerances = { state: 1, 'state.a.exact': 0 };
    assert.equal(path(tolerances, { a: [{ near: 1, exact: 1 }] }, { a: [{ near: 2, exact: 1 }] }), undefined);
    assert.equal(path(tolerances, { a: [{ exact: 1 }] }, { a: [{ exact: 1.5 }] }), 'state.a.0.exact');
    assert.equal(path({ state: 'ignore', 'state.b': 0 }, { a: [1], b: 1 }, { a: [], b: 1 }), undefined);
    assert.equal(path({ state: 'ignore', 'state.b': 0 }, { a: 1, b: 1 }, { a: 2, b: 2 }), 'state.b');
  });
  test('never make values of different kinds alike', () => {
    for (const other of ['0', null, false, [], {}, Infinity]) assert.equal(path({ state: 5 }, 0, other), 'state');
    assert.equal(path({}, { a: null }, {}), 'state.a');
    assert.equal(path({}, {}, JSON.parse('{"__proto__":{}}')), 'state.__proto__');
  });
  test('`renamed` accepts other ids in the same pattern only', () => {
    assert.equal(firstDifference([trace('a', 'b', 'a'), trace('x', 'y', 'x')], { state: 'renamed' }), undefined);
    assert.equal(firstDifference([trace('a', 'b', 'a'), trace('x', 'y', 'z')], { state: 'renamed' }).index, 2);
  });
  test('without any, traces differ exactly when their JSON does', () => {
    const value = fc.jsonValue({ maxDepth: 2 });
    fc.assert(
      fc.property(value, value, (a, b) => {
        assert.equal(path({}, a, structuredClone(a)), undefined);
        assert.equal(path({}, a, b) === undefined, canonicalJson(a) === canonicalJson(b));
      }),
      { seed: 5, numRuns: 500 },
    );
  });
});

describe('the verdict', () => {
  const damages = [
    (run) => swap(run.transitions, 0),
    (run) => swap(run.transitions, 2),
    lateTick,
    (run) => Object.assign(run.transitions[0], { state: { height: 9.008 } }),
    (run) => Object.assign(run.transitions[0], { state: { height: 8.996 } }),
    (run) => Object.assign(run.transitions[1], { state: 'NaN' }),
    ...[{ finalRoute: '/' }, { buildSha: 'old' }, { repetition: 1 }, { browser: 'lynx' }, { scenarioId: 4 }].map(
      (change) => (run) => Object.assign(run, change),
    ),
  ];
  const damaged = fc
    .array(fc.tuple(fc.nat(29), fc.constantFrom(...damages), fc.boolean()), { maxLength: 8 })
    .map((changes) => {
      const evidence = sound();
      for (const [at, damage, onCopy] of changes) {
        if (onCopy) evidence.reports.push(structuredClone(evidence.reports[at]));
        damage(evidence.reports[at]);
      }
      return evidence;
    });
  const shuffled = damaged.chain((evidence) =>
    fc.tuple(fc.constant(evidence), fc.shuffledSubarray(evidence.reports, { minLength: evidence.reports.length })),
  );

  test('does not depend on the order of reports', () => {
    const seen = new Set();
    fc.assert(
      fc.property(shuffled, ([evidence, reports]) => {
        assert.deepEqual(judged({ ...evidence, reports }), judged(evidence));
        for (const code of codes(judged(evidence))) seen.add(code);
      }),
      { seed: 5, numRuns: 200 },
    );
    assert.equal(seen.size, 4);
  });

  test('does not depend on how reports are split across files', () => {
    fc.assert(
      fc.property(shuffled, fc.infiniteStream(fc.nat(5)), ([evidence, reports], picks) => {
        const files = Array.from({ length: 6 }, () => []);
        for (const report of reports) files[picks.next().value].push(report);
        const own = mkdtempSync(join(folder, 'split[1] '));
        for (const [at, part] of files.entries()) {
          writeFileSync(join(own, `${at}.json`), JSON.stringify({ version: 1, reports: part }));
        }
        const submitted = readReports(findReports([own], folder));
        assert.deepEqual(verify(evidence.contracts, 'abc', submitted), judged(evidence));
      }),
      { seed: 5, numRuns: 50 },
    );
  });
});

test('a file that is cut short, or of another kind, gives no reports and is named', () => {
  const whole = JSON.stringify({ version: 1, reports: sound().reports });
  const contents = {
    bom: `\uFEFF${whole}\r\n`,
    cut: whole.slice(0, -2),
    empty: '',
    later: '{"version":2,"reports":[]}',
    list: '[]',
  };
  const files = Object.entries(contents).map(([name, text]) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  });
  const { reports, unreadable } = readReports(files);
  assert.equal(reports.length, 30);
  assert.match(
    unreadable.join('\n'),
    /cut is cut short.*\n.*empty is cut short.*\n.*later release.*\n.*list is not of the form/,
  );
});

test('the digest ignores key order, and its recipe is fixed', () => {
  assert.equal(
    canonicalJson({ b: [{ z: 1, y: 'é' }], 10: null, 9: 1e21 }),
    '{"10":null,"9":1e+21,"b":[{"y":"é","z":1}]}',
  );
  assert.equal(digestOf({}), '44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a');
  assert.notEqual(digestOf([1, 2]), digestOf([2, 1]));
});

test('the quick test of a transition agrees with its schema', () => {
  const good = { tick: 1, type: 'a', id: 1, state: {} };
  const values = [0, -1.5, 2 ** 53, Infinity, '', 'a', null, true, [], {}];
  const changed = Object.keys(good).flatMap((key) => {
    const { [key]: _, ...without } = good;
    return [without, ...values.map((value) => ({ ...good, [key]: value }))];
  });
  for (const value of [...values, ...changed]) {
    assert.equal(isTransition(value), traceSchema.shape.transitions.safeParse([value]).success, JSON.stringify(value));
  }
});

test('a long value is never cut inside a string', () => {
  assert.equal(shown({ a: 1, token: 'a-secret-that-is-long' }, 24), '{"a":1,"token":…');
});
