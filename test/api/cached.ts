import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { act, consumerRepo, scratch } from '../support/act.ts';
import { documentText, outsider } from './support.ts';

/** Runs a workflow twice under act, the second time as on a new machine that reaches no registry. */
export async function assertCached(...names) {
  const { url } = await outsider();
  const steps = {
    Bruno: { bruno: 'bruno', url },
    Schemathesis: { schemathesis: 'openapi.json', url, phases: 'fuzzing', examples: 1, checks: 'not_a_server_error' },
  };
  const repo = consumerRepo({
    '.github/workflows/ci.yml': `
on: push
jobs:
  api:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: org/acceptance/actions/run@v1
`,
    'acceptance.yml': JSON.stringify({ scenarios: [{ id: 'API', steps: names.map((name) => steps[name]) }] }),
    'openapi.json': documentText,
    'bruno/bruno.json': '{ "version": "1", "name": "api" }',
    'bruno/health.bru': 'meta {\n  name: health\n  type: http\n}\n\nget {\n  url: {{baseUrl}}/health\n}\n',
  });
  const [cache, tools] = [scratch('cache'), scratch('tools')];
  const toolLines = async (env = {}) => {
    const run = await act(repo, { cache, env: { ACCEPTANCE_TOOLS: tools, ...env } });
    assert.equal(run.exitCode, 0, run.log);
    assert.deepEqual(run.annotations, []);
    return (run.log.match(/(Installing|Restored) (Bruno|Schemathesis)/g) ?? []).sort();
  };

  assert.deepEqual(
    await toolLines(),
    names.map((name) => `Installing ${name}`),
  );
  rmSync(tools, { recursive: true });
  // With these, either installer would fail.
  const offline = { PIP_NO_INDEX: '1', npm_config_offline: 'true', npm_config_cache: scratch('empty') };
  assert.deepEqual(
    await toolLines(offline),
    names.map((name) => `Restored ${name}`),
  );
}
