import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { judge as judgeBruno, readResults } from '../../src/api/bruno/report.ts';
import { judge as judgeSchemathesis } from '../../src/api/schemathesis/report.ts';
import { testScenarios } from '../support/cli.ts';

const INCOMPLETE = 'INVALID_SCENARIO_INCOMPLETE';
const ORDER = 'INVALID_TRANSITION_ORDER';

describe('a check that tested nothing passes only when its code is asked for', () => {
  const cases = [{ scenarioId: 'a', expectedOutcome: null, expectedTerminalState: {} }];
  const passes = (expect) => ({ steps: [{ verify: 'none/*.json', cases: 'cases.json', sha: 'build', expect }] });
  const fails = (expect) => ({ ...passes(expect), fails: /has 0 of 5 reports/ });
  testScenarios(
    { files: { 'cases.json': JSON.stringify(cases) } },
    {
      'not ok': fails({ ok: false }),
      'another code ruled out': fails({ codes: { $not: { $contains: ORDER } } }),
      'another finding ruled out': fails({ findings: { $not: { $contains: { code: ORDER } } } }),
      'a list with it ruled out': fails({ codes: { $ne: [INCOMPLETE, ORDER] } }),
      'a count': fails({ findings: { $length: 1 } }),
      'its code': passes({ codes: [INCOMPLETE] }),
      'one of some codes': passes({ codes: { $contains: { $in: [ORDER, INCOMPLETE] } } }),
      'its finding': passes({ findings: [{ code: INCOMPLETE }] }),
      'its code from a look-up': { ...passes({ codes: ['${{ matrix.code }}'] }), matrix: { code: [INCOMPLETE] } },
    },
  );
});

const inconclusive = ({ findings }) => findings.flatMap(({ code, inconclusive }) => (inconclusive ? code : []));

test('Bruno shows nothing when no request gets a reply, or when it fails by itself', async () => {
  const verdictOn = (more) => {
    const results = readResults(JSON.stringify({ results: [{ test: { filename: 'a.bru' }, request: {}, ...more }] }));
    return judgeBruno({ results, exitCode: 1, said: [], stopped: new Set(), started: 0, ended: 0 }, {});
  };
  const dead = await verdictOn({ response: { status: 'error' }, error: 'connect ECONNREFUSED' });
  assert.deepEqual(inconclusive(dead), ['BRUNO_NOTHING_TESTED']);
  assert.deepEqual(inconclusive(await verdictOn({ response: { status: 200 } })), ['BRUNO_TEST_FAILED']);
  assert.deepEqual(inconclusive(await verdictOn({ response: { status: 404 } })), []);
});

test('Schemathesis shows nothing when it fails by itself', async () => {
  const operation = { label: 'GET /', ms: 1, statuses: new Map([[200, 1]]), violations: [], errors: new Set() };
  const events = { version: '4', operations: new Map([['GET /', operation]]) };
  const verdict = await judgeSchemathesis({ events, exitCode: 1, said: [], seed: '1', secured: new Set() }, {});
  assert.deepEqual(inconclusive(verdict), ['SCHEMATHESIS_ERROR']);
});
