import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { acceptance, leftovers, project, ROOT, start } from '../support/cli.ts';
import { probe } from '../support/stacks.ts';

const MISSIONS = ['run', join(ROOT, 'examples/missions')];

test('50 runs cancelled at random moments leave nothing', async (t) => {
  const began = performance.now();
  assert.equal((await acceptance(MISSIONS, { cwd: project() })).code, 0);
  const moments = fc.sample(fc.noBias(fc.nat(Math.round(performance.now() - began))), { seed: 4, numRuns: 50 });
  let slowest = 0;
  for (const [index, moment] of moments.entries()) {
    const { child, done, temp } = start(MISSIONS, { cwd: project() });
    // The moment is the input here, not something that is waited for.
    await sleep(moment);
    const asked = performance.now();
    child.kill(index % 2 ? 'SIGINT' : 'SIGTERM');
    const { code, report, output } = await done;
    slowest = Math.max(slowest, performance.now() - asked);
    assert.equal(report?.passed ?? false, code === 0, output);
    assert.deepEqual(leftovers(temp), [], `at ${moment} ms: ${output}`);
    assert.ok(!execFileSync('ps', ['-eo', 'args'], { encoding: 'utf8' }).includes(temp));
  }
  t.diagnostic(`the slowest clean-up took ${Math.round(slowest)} ms`);
});

test('8 runs at once on one engine all pass', async () => {
  const runs = await Promise.all(Array.from({ length: 8 }, () => acceptance(MISSIONS, { cwd: project() })));
  for (const { code, output, temp } of runs) assert.deepEqual([code, leftovers(temp)], [0, []], output);
});

test('a service that logs 1 GB is read in a small heap', async () => {
  const flood = {
    image: 'node:24-slim',
    command: ['sh', '-c', `yes ${'x'.repeat(1000)} | head -n 1000000; echo the end`],
  };
  const steps = [
    { start: 'flood', until: 'exit' },
    { logs: 'flood', match: 'the end', timeout: '5m', expect: { count: 1 } },
  ];
  const cwd = project({
    'compose.yaml': { services: { app: probe(), flood } },
    'acceptance.yml': { stack: { ready: { flood: 'exit' }, timeout: '10m' }, scenarios: [{ id: 'a', steps }] },
  });
  const { code, output, temp } = await acceptance(['run'], { cwd, env: { NODE_OPTIONS: '--max-old-space-size=96' } });
  assert.deepEqual([code, leftovers(temp)], [0, []], output);
  assert.ok(readFileSync(join(cwd, '.acceptance/logs/flood.log')).subarray(-8).includes('the end'));
});
