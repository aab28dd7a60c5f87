import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { findAffected } from '../../src/affected/affected.ts';
import { consumerRepo } from '../support/act/repo.ts';
import { scratch, writeFiles } from '../support/act/scratch.ts';

const suite = (top = '', step = 'http: GET /') => `${top}\nscenarios:\n  - id: A\n    steps:\n      - ${step}\n`;
const stack = (more = '') => `services:\n  app:\n    build: .\n${more}`;
const MOUNTS_LIBRARY = "    volumes: ['../../libs/shared:/lib:ro']\n";
const ALL = ['apps/a', 'apps/b', 'apps/café', 'e2e'];

function monorepo(more = {}) {
  const repo = consumerRepo({
    'apps/a/acceptance.yml': suite('stack: {}'),
    'apps/a/compose.yaml': stack(MOUNTS_LIBRARY),
    'apps/a/main.py': 'a',
    'apps/b/acceptance.yml': suite('stack: {}'),
    'apps/b/compose.yaml': stack(MOUNTS_LIBRARY),
    'apps/b/main.py': 'b',
    'apps/café/acceptance.yml': suite("inputs: ['../../données/*.csv']", 'run: "true"'),
    'e2e/acceptance.yml': suite('needs: [../apps/b]', 'run: "true"'),
    'libs/shared/lib.py': 'lib',
    'docs/index.md': 'docs',
    'données/first.csv': '',
    'first.lock': '',
    '.github/workflows/acceptance.yml': 'on: push',
    ...more,
  });
  repo.git('remote', 'set-url', 'origin', scratch('nowhere'));
  return repo;
}

/** The reason for each affected suite, by its folder. */
async function reasons(cwd, options = {}) {
  const { suites } = await findAffected({ cwd, env: {}, ...options });
  return Object.fromEntries(suites.map(({ name, reason }) => [name, reason]));
}
const names = async (cwd, options) => Object.keys(await reasons(cwd, options));

function after(changes, more = {}, options = {}) {
  const repo = monorepo(more);
  repo.commit(changes);
  return reasons(repo.path, { base: repo.firstSha, ...options });
}

function event(name, payload) {
  const folder = scratch('event');
  writeFiles(folder, { 'event.json': JSON.stringify(payload) });
  return { env: { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: join(folder, 'event.json') } };
}

function clone(repo, ...flags) {
  const path = scratch('clone');
  repo.git('clone', '--quiet', ...flags, `file://${repo.path}`, path);
  return { path, git: (...args) => execFileSync('git', args, { cwd: path, encoding: 'utf8' }).trim() };
}

test('a change to one app affects that app, and the suites that need it', async () => {
  assert.deepEqual(await after({ 'apps/a/main.py': '2' }), { 'apps/a': "apps/a/main.py is in the suite's folder" });
  assert.deepEqual(await after({ 'apps/b/main.py': '2' }), {
    'apps/b': "apps/b/main.py is in the suite's folder",
    e2e: 'it needs apps/b',
  });
});

test('a change to the shared library affects the stacks that use it', async () => {
  const reason = 'libs/shared/lib.py is in a bind mount';
  assert.deepEqual(await after({ 'libs/shared/lib.py': '2' }), {
    'apps/a': reason,
    'apps/b': reason,
    e2e: 'it needs apps/b',
  });
});

test('a change to the docs, or to a folder with a like name, affects nothing', async () => {
  assert.deepEqual(
    await after({ 'docs/index.md': '2', 'apps/ab/x': '', 'libs/shared-2/x': '', 'données/x.txt': '' }),
    {},
  );
});

test('a rename affects both sides, and a deletion the side that it was on', async () => {
  assert.deepEqual(Object.keys(await after({ 'apps/a/main.py': null, 'apps/café/main.py': 'a' })), [
    'apps/a',
    'apps/café',
  ]);
  assert.deepEqual(Object.keys(await after({ 'libs/shared': null })), ['apps/a', 'apps/b', 'e2e']);
  assert.deepEqual(await after({ 'apps/a': null }), {});
});

test('paths with accents, in either spelling, and with spaces, quotes and line ends', async () => {
  for (const file of ['données/é "x"\n.csv', 'données/x.csv'.normalize('NFD')]) {
    assert.deepEqual(Object.keys(await after({ [file]: '' })), ['apps/café'], file);
  }
});

test('the files that steps name count, and so do those that the tools read with them', async () => {
  const more = {
    'sql/acceptance.yml': suite('database: { url: postgres://db/x }', 'sql-file: ../shared/seed.sql'),
    'bruno/acceptance.yml': suite('', '{ bruno: ../shared/collection/users, url: "http://api" }'),
    'contracts/fuzz/acceptance.yml': suite('', '{ schemathesis: ../../shared/api.yaml, url: "http://api" }'),
    'shared/seed.sql': 'select 1',
    'shared/collection/bruno.json': '{}',
    'shared/collection/users/list.bru': '',
    'shared/api.yaml': "openapi: 3.1.0\npaths: { $ref: 'parts/paths.yaml#/paths' }",
    'shared/parts/paths.yaml': 'paths: { /: { $ref: root.yaml } }',
    'contracts/schemathesis.toml': 'hooks = "hooks.py"',
  };
  const repo = monorepo(more);
  const expected = {
    'shared/seed.sql': 'sql',
    'shared/collection/collection.bru': 'bruno',
    'shared/parts/root.yaml': 'contracts/fuzz',
    'contracts/hooks.py': 'contracts/fuzz',
    'contracts/schemathesis.toml': 'contracts/fuzz',
  };
  for (const [file, name] of Object.entries(expected)) {
    repo.commit({ [file]: file.endsWith('.toml') ? null : 'changed' });
    assert.deepEqual(await names(repo.path, { base: 'HEAD~1' }), [name], file);
  }
});

test('a name from a matrix counts, and a secret that the stack looks up is not needed', async () => {
  const more = {
    'apps/a/acceptance.yml': `stack: { env: { KEY: '\${{ env.NOT_SET_HERE }}' } }
scenarios:
  - id: A
    matrix: { file: [../../one.sql, ../../two.sql] }
    steps: [{ sql-file: '\${{ matrix.file }}' }]`,
  };
  assert.deepEqual(await after({ 'two.sql': '' }, more), { 'apps/a': 'two.sql is what a step names' });
  assert.deepEqual(await after({ 'three.sql': '' }, more), {});
});

test('inputs may start at the root or exclude, and common ones affect every suite', async () => {
  const more = { 'apps/a/acceptance.yml': suite("stack: {}\ninputs: ['/*.lock', '!/**/*.md', '!compose.yaml']") };
  assert.deepEqual(await after({ 'uv.lock': '' }, more), { 'apps/a': 'uv.lock matches the input /*.lock' });
  assert.deepEqual(await after({ 'apps/a/README.md': '' }, more), {});
  assert.deepEqual(await after({ 'apps/a/compose.yaml': stack() }, more), {
    'apps/a': 'apps/a/compose.yaml is a compose file',
  });
  assert.deepEqual(Object.keys(await after({ '.github/x': '' }, {}, { common: ['.github'] })), ALL);
});

const withInputs = (inputs) => ({ 'apps/a/acceptance.yml': suite(`inputs: ${JSON.stringify(inputs)}`, 'run: "true"') });

test('a glob that matches no file hides no change', async () => {
  const change = { 'docs/index.md': '2' };
  assert.deepEqual(await after(change, withInputs(['/libs/**', 'docs/**'])), {
    'apps/a': 'the input docs/** matches no file in the repository',
  });
  assert.deepEqual(Object.keys(await after(change, {}, { common: ['doc/**'] })), ALL);
  assert.deepEqual(await after(change, withInputs(['/libs/**/*.py', '!/nothing']), { common: ['.github'] }), {});
});

test("an exclusion hides neither a later glob nor all of the suite's folder", async () => {
  for (const [inputs, file, expected] of [
    [['!/apps/**', '/apps/a/**'], 'apps/a/main.py', true],
    [['!/apps/**'], 'apps/a/main.py', true],
    [['!**'], 'apps/a/main.py', true],
    [['!/apps/**', '!*.md'], 'apps/a/README.md', false],
    [['!/apps/**', '/apps/b'], 'apps/b/main.py', true],
    [['/apps/b', '!/apps/**'], 'apps/b/main.py', false],
  ]) {
    assert.equal('apps/a' in (await after({ [file]: '2' }, withInputs(inputs))), expected, inputs.join(' '));
  }
});

test('a change behind a symbolic link, or of a submodule, counts', async () => {
  const repo = monorepo({ 'apps/café/acceptance.yml': suite("inputs: ['../../vendor/kit/src/*.c']", 'run: "true"') });
  symlinkSync('../../docs', join(repo.path, 'apps/a/manual'));
  mkdirSync(join(repo.path, 'vendor/kit'), { recursive: true });
  repo.git('update-index', '--add', '--cacheinfo', `160000,${repo.firstSha},vendor/kit`);
  repo.commit({});
  repo.commit({ 'docs/index.md': '2' });
  assert.deepEqual(await names(repo.path, { base: 'HEAD~1' }), ['apps/a']);

  const before = repo.git('rev-parse', 'HEAD');
  repo.git('update-index', '--add', '--cacheinfo', `160000,${before},vendor/kit`);
  repo.git('commit', '--quiet', '--message', 'Move the submodule');
  assert.deepEqual(await names(repo.path, event('push', { before, after: repo.git('rev-parse', 'HEAD') })), [
    'apps/café',
  ]);
});

test('a base is compared from where the branches part, with what is not committed yet', async () => {
  const repo = monorepo();
  repo.commit({ 'apps/b/main.py': 'on main' });
  repo.git('checkout', '--quiet', '-b', 'topic', repo.firstSha);
  assert.deepEqual(await names(repo.path, { base: 'main' }), []);
  writeFiles(repo.path, { 'apps/a/main.py': 'edited', 'apps/café/new.txt': '' });
  assert.deepEqual(await names(repo.path, { base: 'main' }), ['apps/a', 'apps/café']);
  assert.deepEqual(await names(join(repo.path, 'apps'), { base: 'main' }), ['a', 'café']);
});

test('a shallow clone fetches what a push, a merge queue and a base need', async () => {
  const repo = monorepo();
  repo.git('checkout', '--quiet', '-b', 'topic');
  const ahead = repo.commit({ 'apps/a/main.py': '2' });
  const head = repo.commit({ 'docs/index.md': '2' });
  for (const options of [
    event('push', { before: repo.firstSha, after: head }),
    event('merge_group', { merge_group: { base_ref: 'refs/heads/main', base_sha: ahead, head_sha: head } }),
    event('pull_request', { pull_request: { base: { sha: repo.firstSha }, head: { sha: head } } }),
    { base: 'origin/main' },
    { base: 'HEAD~2' },
  ]) {
    assert.deepEqual(await names(clone(repo, '--depth=1').path, options), ['apps/a'], JSON.stringify(options));
  }

  const merged = event('merge_group', { merge_group: { base_ref: 'refs/heads/topic', head_sha: head } });
  assert.deepEqual(await names(clone(repo).path, merged), ALL);

  const cut = clone(repo, '--depth=1');
  cut.git('remote', 'set-url', 'origin', scratch('nowhere'));
  const found = await reasons(cut.path, event('push', { before: repo.firstSha, after: head }));
  assert.deepEqual(Object.keys(found), ALL);
  assert.match(found.e2e, /the history since \w{7} is not available/);
});

test("a pull request's merge commit holds only its own changes, however the base has moved", async () => {
  const repo = monorepo();
  repo.git('checkout', '--quiet', '-b', 'topic');
  const head = repo.commit({ 'apps/a/main.py': '2' });
  repo.git('checkout', '--quiet', 'main');
  repo.commit({ 'apps/b/main.py': 'on main' });
  const pull = { pull_request: { base: { sha: repo.firstSha }, head: { sha: head } } };
  // pull_request_target checks out the base, in which the change cannot be seen.
  assert.deepEqual(await names(repo.path, event('pull_request_target', pull)), ALL);
  repo.git('merge', '--quiet', '--no-edit', 'topic');
  assert.deepEqual(await names(clone(repo, '--depth=1').path, event('pull_request', pull)), ['apps/a']);
});

test('a force push affects what it took away as well, or everything once the old commit is gone', async () => {
  const repo = monorepo();
  const before = repo.commit({ 'apps/café/x': '' });
  repo.git('reset', '--quiet', '--hard', repo.firstSha);
  const push = event('push', { before, after: repo.commit({ 'apps/a/main.py': '2' }), forced: true });
  const full = clone(repo);
  assert.deepEqual(await names(full.path, push), ['apps/a', 'apps/café']);
  assert.equal(full.git('rev-parse', '--is-shallow-repository'), 'false');
  repo.git('reflog', 'expire', '--expire=now', '--all');
  repo.git('gc', '--quiet', '--prune=now');
  assert.deepEqual(await names(clone(repo).path, push), ALL);
});

test('everything is affected on a first push, on other events, without a base and outside a repository', async () => {
  const repo = monorepo();
  const first = await reasons(repo.path, event('push', { before: '0'.repeat(40), after: repo.firstSha }));
  assert.deepEqual(Object.keys(first), ALL);
  assert.match(first.e2e, /first push/);
  for (const options of [event('schedule', {}), event('push', {}), {}, { base: 'no-such-branch' }, { base: '--all' }]) {
    assert.deepEqual(await names(repo.path, options), ALL, JSON.stringify(options));
  }
  writeFiles(repo.path, { '.git': null });
  assert.deepEqual(await names(repo.path, { base: 'main' }), ALL);
});

test('a suite or a stack that cannot be read is affected, so that its job says why', async () => {
  const found = await after(
    { 'docs/index.md': '2' },
    { 'apps/a/compose.yaml': 'services: [', 'apps/b/acceptance.yml': 'scenarios: [' },
  );
  assert.deepEqual(Object.keys(found), ['apps/a', 'apps/b', 'e2e']);
  assert.match(found['apps/a'], /compose.yaml is not valid YAML/);
});

test('needs may form a chain or a cycle, but must name suites', async () => {
  const more = { 'apps/b/acceptance.yml': suite('needs: [../a/acceptance.yml, ../../e2e]', 'run: "true"') };
  assert.deepEqual(Object.keys(await after({ 'apps/a/main.py': '2' }, more)), ['apps/a', 'apps/b', 'e2e']);
  assert.deepEqual(Object.keys(await after({ 'apps/a/main.py': '2' }, more, { suites: ['e2e/*.yml'] })), ['e2e']);
  await assert.rejects(after({}, { 'e2e/acceptance.yml': suite('needs: [../apps/c]', 'run: "true"') }), {
    exitCode: 2,
    message: /apps\/c/,
  });
});

test('finding no suite is an error, not an empty matrix', async () => {
  await assert.rejects(after({}, {}, { suites: ['nowhere/*.yml'] }), { exitCode: 2 });
  await assert.rejects(after({}, {}, { suites: ['e2e', 'apps/c'] }), { exitCode: 2, message: /"apps\/c" matches no/ });
});

test('a folder stands for the suites in it, and a file is taken whatever it is called', async () => {
  const { path } = monorepo({ 'apps/a/smoke.yml': suite('', 'run: "true"') });
  for (const glob of ['apps/a', './apps/a/', 'apps/a/**', '/*/a'])
    assert.deepEqual(await names(path, { suites: [glob] }), ['apps/a'], glob);
  assert.deepEqual(await names(path, { suites: ['.', '**/smoke.yml', '!apps/{b,café}'] }), [
    'apps/a',
    'apps/a/smoke.yml',
    'e2e',
  ]);
});
