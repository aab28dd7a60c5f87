import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, test } from 'node:test';
import { runCommand } from '../../src/support/process.ts';
import { findBruno } from '../../src/tools/bruno.ts';
import { findSchemathesis } from '../../src/tools/schemathesis.ts';
import { ensureInstalled, setToolHost } from '../../src/tools/store.ts';
import { scratch, writeFiles } from '../support/act/scratch.ts';

const { signal } = new AbortController();
let store: string;
let said: string[];

function useCache(cache?) {
  setToolHost({ cache, info: (text) => said.push(text), warn: (text) => said.push(`warning: ${text}`) });
}

beforeEach(() => {
  store = scratch('tools');
  process.env.ACCEPTANCE_TOOLS = store;
  said = [];
  useCache();
});

const tool = { title: 'Tool 1', key: 'tool-1', install: async (folder) => writeFileSync(join(folder, 'bin'), 'whole') };

test('several processes that lack a tool install it once, and none sees half of it', async () => {
  const script = `
    import { readFileSync, writeFileSync } from 'node:fs';
    import { setTimeout } from 'node:timers/promises';
    import { ensureInstalled } from './src/tools/store.ts';
    const install = async (folder) => {
      writeFileSync(folder + '/bin', 'half');
      await setTimeout(300);
      writeFileSync(folder + '/bin', 'whole');
    };
    const folder = await ensureInstalled({ title: 'Tool 1', key: 'tool-1', install }, new AbortController().signal);
    console.log(readFileSync(folder + '/bin', 'utf8'));`;
  const start = () => runCommand(process.execPath, ['--import=tsx', '--input-type=module', '--eval', script]);
  const runs = await Promise.all([start(), start(), start()]);
  assert.deepEqual(
    runs.map(({ stdout }) => stdout),
    ['whole\n', 'whole\n', 'whole\n'],
  );
  assert.equal(runs.filter(({ stderr }) => stderr.includes('Installing Tool 1')).length, 1);
});

test('a failed install leaves nothing that a later run would trust', async () => {
  const install = async (folder) => {
    writeFileSync(join(folder, 'bin'), 'half');
    throw new Error('no network');
  };
  await assert.rejects(ensureInstalled({ ...tool, install }, signal), /no network/);
  assert.deepEqual(readdirSync(store), ['tool-1.lock']);
  assert.equal(readFileSync(join(await ensureInstalled(tool, signal), 'bin'), 'utf8'), 'whole');
});

test('the lock of a run that died is taken over, and a live one is waited for', async () => {
  const turn = join(store, 'tool-1.lock', '0');
  mkdirSync(turn, { recursive: true });
  utimesSync(turn, new Date(Date.now() + 3_600_000), new Date(Date.now() + 3_600_000));
  await assert.rejects(ensureInstalled(tool, AbortSignal.timeout(150)), { name: 'TimeoutError' });
  assert.deepEqual(said, []);
  utimesSync(turn, new Date(Date.now() - 60_000), new Date(Date.now() - 60_000));
  assert.ok(existsSync(await ensureInstalled(tool, signal)));
});

test('a second machine restores from the cache and installs nothing', async () => {
  const kept = scratch('cache');
  useCache({
    save: async (key, folder) => cpSync(folder, join(kept, key), { recursive: true }),
    restore: async (key, folder) =>
      existsSync(join(kept, key)) && !cpSync(join(kept, key), folder, { recursive: true }),
  });
  await ensureInstalled(tool, signal);
  await ensureInstalled(tool, signal);
  rmSync(store, { recursive: true });
  assert.equal(readFileSync(join(await ensureInstalled(tool, signal), 'bin'), 'utf8'), 'whole');
  assert.deepEqual(said, ['Installing Tool 1', 'Restored Tool 1 from the cache']);
});

test('a cache that breaks half-way only warns', async () => {
  useCache({
    restore: async (_, folder) => {
      writeFiles(folder, { debris: '' });
      throw new Error('cut off');
    },
    save: () => Promise.reject(new Error('full')),
  });
  assert.deepEqual(readdirSync(await ensureInstalled(tool, signal)), ['bin']);
  assert.deepEqual(said, [
    'warning: Could not restore Tool 1 from the cache: cut off',
    'Installing Tool 1',
    'warning: Could not save Tool 1 to the cache: full',
  ]);
});

test('a store that cannot be made names the way out', async () => {
  writeFiles(store, { file: '' });
  process.env.ACCEPTANCE_TOOLS = join(store, 'file', 'tools');
  await assert.rejects(
    ensureInstalled(tool, signal),
    (error) => error.exitCode === 3 && /ACCEPTANCE_TOOLS/.test(error.details.hint),
  );
});

test("the project's own copies are used, and nothing is installed", async () => {
  const repo = scratch('repo');
  const [bru, schemathesis] = ['node_modules/@usebruno/cli/bin/bru.js', 'apps/.venv/bin/schemathesis'];
  writeFiles(repo, { '.git/HEAD': '', [bru]: '', [schemathesis]: '', 'apps/a/acceptance.yml': '' });
  assert.deepEqual((await findBruno(join(repo, 'apps/a'), signal)).args, [join(repo, bru)]);
  assert.equal((await findSchemathesis(join(repo, 'apps/a'), signal)).file, join(repo, schemathesis));
  assert.deepEqual(readdirSync(store), []);
});
