// Every check as an action, on a sound service and on one with a flaw for each.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { DATABASE_URL, nodeService, postgres } from '../support/stacks.ts';
import { caller, repoWith, runWorkflow, statuses, use, workflowOf } from './support.ts';

const jwt = 'secret-env: JWT_SECRET';
const environment = { DATABASE_URL, JWT_SECRET: 'the-secret-that-signs-the-tokens', BROKEN: '${BROKEN:-}' };
const trace = { transitions: [{ tick: 0, type: 'start', id: 1, state: '${{ steps.stock.status }}' }] };
const files = {
  'compose.yaml': {
    services: {
      app: nodeService('test/workflows/fixtures/shop.cjs', { environment, depends_on: ['db'] }),
      db: postgres(),
    },
  },
  'openapi.json': readFileSync(join(import.meta.dirname, 'fixtures/openapi.json'), 'utf8'),
  'bruno/bruno.json': '{ "version": "1", "name": "shop" }',
  'bruno/stock.bru':
    'meta {\n  name: stock\n  type: http\n}\n\nget {\n  url: {{baseUrl}}/stock\n}\n\nassert {\n  res.status: eq 200\n}\n',
  'traced.acceptance.yml': {
    scenarios: [
      {
        id: 'traced',
        expected: { outcome: 200 },
        steps: [
          { id: 'stock', http: 'GET ${{ env.SHOP }}/stock', expect: { status: { $gte: 200 } } },
          { trace: { ...trace, outcome: '${{ steps.stock.status }}' } },
        ],
      },
    ],
  },
};

for (const [service, status, BROKEN] of [
  ['sound', 'passed', ''],
  ['broken', 'failed', 'yes'],
]) {
  const each = (...ids) => Object.fromEntries(ids.map((id) => [id, status]));

  describe(`on a ${service} service`, () => {
    test(`resilience.yml ${BROKEN ? 'fails' : 'passes'}`, async () => {
      const repo = repoWith({ ...files, ...caller('resilience', { jwt, env: `BROKEN=${BROKEN}` }) });
      const run = await runWorkflow(repo);
      const report = run.reportIn('resilience');
      assert.deepEqual(statuses(report), each('migrator', 'jwt-rotation', 'startup-failure', 'recovery'), run.log);
      for (const { codes, failure } of report.scenarios)
        assert.equal(codes.length > 0, Boolean(BROKEN), failure?.message);
      assert.equal(run.exitCode, BROKEN ? 1 : 0, run.log);
      assert.equal(run.outputs.report.passed, String(!BROKEN));
      // act hands on no output from a workflow that failed.
      if (!BROKEN) assert.match(run.printed, /^passed=true$/m);
    });

    test(`the other actions ${BROKEN ? 'fail' : 'pass'}`, async () => {
      const steps = [
        use('affected', 'affected'),
        use('up', 'up', { ready: '/health', jwt }),
        use('atomicity', 'atomicity', { request: 'POST /items' }),
        use('race', 'race', { request: 'POST /items' }),
        use('bruno', 'bruno', { collection: 'bruno' }),
        use('schemathesis', 'schemathesis', { document: 'openapi.json', phases: 'fuzzing', examples: 1 }),
        use('openapi-drift', 'openapi-drift', { document: 'openapi.json' }),
        {
          ...use('run', 'traced', { suite: '${{ fromJSON(steps.affected.outputs.suites)[0] }}' }),
          env: { SHOP: '${{ steps.up.outputs.url }}' },
        },
        use('verify', 'verify', {
          suite: 'traced.acceptance.yml',
          reports: '${{ steps.traced.outputs.out }}/scenario-report.json',
        }),
        use('report', 'report'),
      ];
      const run = await runWorkflow(repoWith({ ...files, ...workflowOf({ test: { env: { BROKEN }, steps } }) }));
      const ids = steps.slice(2, -1).map(({ id }) => id);
      const report = run.reportIn('acceptance-test');
      assert.deepEqual(statuses(report), each(...ids), run.log);
      for (const { codes, failure } of report.scenarios)
        assert.equal(codes.length > 0, Boolean(BROKEN), failure?.message);
      for (const id of ids) {
        assert.deepEqual([run.steps[id], run.outputs[id].passed], BROKEN ? ['failure', 'false'] : ['success', 'true']);
      }
      assert.equal(run.annotations.length, BROKEN ? ids.length : 0, run.log);
      assert.equal(run.exitCode, BROKEN ? 1 : 0, run.log);
    });
  });
}
