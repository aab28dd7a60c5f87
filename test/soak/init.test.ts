// Each example without its suite: `run`, then `init` and `run`, with no edit.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { consumerRepo } from '../support/act/repo.ts';
import { acceptance, leftovers, ROOT } from '../support/cli.ts';
import { probe } from '../support/stacks.ts';
import { repoWith, runWorkflow, workflowOf } from '../workflows/support.ts';

const ALL = ['restart', 'migrator', 'database-down', 'database-missing'];
const EXAMPLES = [
  ['missions', '.', ALL],
  ['flight', '.', ['restart']],
  ['monorepo', 'apps/notes', ALL],
  ['monorepo', 'apps/alerts', ALL],
];

for (const [example, folder, ids] of EXAMPLES) {
  test(join(example, folder), async () => {
    const { path } = consumerRepo({});
    const filter = (file) => !['acceptance.yml', '.acceptance'].includes(basename(file));
    cpSync(join(ROOT, 'examples', example), path, { recursive: true, filter });
    for (const command of ['run', 'init', 'run']) {
      const { code, output, report, temp } = await acceptance([command], { cwd: join(path, folder) });
      assert.equal(code, 0, output);
      assert.deepEqual(
        report.scenarios.map(({ id }) => id),
        ids,
      );
      assert.deepEqual(leftovers(temp), []);
    }
  });
}

test('in a workflow: the root action with no suite, and the workflow that init writes', async () => {
  const stack = { 'compose.yaml': { services: { app: probe() } } };
  const bare = await runWorkflow(
    repoWith({ ...stack, ...workflowOf({ test: { steps: [{ uses: 'org/acceptance@v1' }] } }) }),
  );
  assert.equal(bare.exitCode, 0, bare.log);
  assert.match(bare.printed, /✓ restart.*For more, write a suite/s);

  const repo = repoWith(stack);
  await acceptance(['init'], { cwd: repo.path });
  repo.change({});
  const written = await runWorkflow(repo);
  assert.equal(written.exitCode, 0, written.log);
  assert.match(written.printed, /✓ restart/);
});
