import assert from 'node:assert/strict';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ensureInstalled } from '../../src/tools/store.ts';
import { keyOf } from '../../src/tools/tool.ts';
import { scratch } from '../../test/support/act/scratch.ts';
import { ROOT } from '../../test/support/cli.ts';
import { withComposeProject } from './missions.ts';
import { node, program } from './processes.ts';

const SOURCE = join(ROOT, 'bench/peers/testcontainers');

/** Installs the peer's packages into the tool store on first use. `run(cwd)` runs its tests on the stack there. */
export async function testcontainers() {
  const lock = JSON.parse(readFileSync(join(SOURCE, 'package-lock.json'), 'utf8'));
  const version = lock.packages[''].dependencies.testcontainers;
  const title = `Testcontainers ${version}`;
  const install = async (cwd) => {
    for (const file of ['package.json', 'package-lock.json']) cpSync(join(SOURCE, file), join(cwd, file));
    await program('npm', ['ci', '--prefix', cwd, '--ignore-scripts', '--no-audit', '--no-fund'], { cwd });
  };
  const key = keyOf(`testcontainers-${version}`, lock);
  const installed = await ensureInstalled({ title, key, install }, new AbortController().signal);
  const tests = scratch('testcontainers');
  cpSync(SOURCE, tests, { recursive: true });
  symlinkSync(join(installed, 'node_modules'), join(tests, 'node_modules'));

  const run = (cwd: string) =>
    withComposeProject(cwd, async ({ name, files }) => {
      // Ryuk's image would need a registry. Going without it only saves the peer time.
      const env = {
        TESTCONTAINERS_RYUK_DISABLED: 'true',
        TESTCONTAINERS_HOST_OVERRIDE: '127.0.0.1',
        STACK_NAME: name,
        STACK_FILES: JSON.stringify(files),
      };
      const result = await node(['--test-reporter=tap', join(tests, 'scenarios.js')], { cwd, env });
      assert.match(result.stdout, /^# pass 8\n# fail 0$/m);
      return result;
    });
  return { title, run };
}
