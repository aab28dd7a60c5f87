import assert from 'node:assert/strict';
import { join, relative } from 'node:path';
import { test } from 'node:test';
import { Changes } from '../../src/affected/changes.ts';
import { stackPaths } from '../../src/affected/compose-paths.ts';
import { reasonFor } from '../../src/affected/reason.ts';
import { resolveModel } from '../../src/compose/resolve.ts';
import { mapStrings } from '../../src/support/values.ts';
import { scratch, writeFiles } from '../support/act/scratch.ts';

const FILES = {
  'app/compose.yaml': `\ufeff
x-base: &base
  volumes: ['../merged:/merged', 'data:/data', /anonymous]
include:
  - ../infra/compose.yaml
  - { path: [../queue/one.yaml, ../queue/two.yaml], project_directory: ../queue/home }
services:
  short: { <<: *base, build: ../short, env_file: ../env/short.env }
  long:
    profiles: [extra]
    build: { context: ../long, dockerfile: ../files/Dockerfile, additional_contexts: [lib=../lib, 'base=docker-image://x'] }
    env_file: [{ path: ../env/absent.env, required: false }]
    volumes: [{ type: bind, source: '../with space', target: /x }]
    secrets: [key]
    configs: [settings]
  child: { extends: { file: ../common/base.yaml, service: base } }
secrets: { key: { file: ../secrets/key } }
configs: { settings: { file: ../configs/app.ini } }
volumes: { data: {} }
`.replaceAll('\n', '\r\n'),
  'app/compose.override.yaml': 'services: { short: { volumes: !override [../override:/o] } }',
  'common/base.yaml': 'services: { base: { build: { context: src, additional_contexts: { tools: ../tools } } } }',
  'infra/compose.yaml': 'include: [nested/compose.yaml]\nservices: { db: { image: x, volumes: [./init:/init] } }',
  'infra/nested/compose.yaml': 'services: { nested: { build: ./image } }',
  'queue/one.yaml': 'services: { queue: { build: ./one } }',
  'queue/two.yaml': 'services: { queue: { volumes: [./two:/two] } }',
  'queue/home/.keep': '',
  'env/short.env': 'A=1',
};

function project(files, source = {}) {
  const root = scratch('stack');
  writeFiles(root, files);
  const dir = join(root, 'app');
  const stack = { dir, files: [], profiles: ['*'], env: {}, ...source };
  const suite = { file: join(dir, 'acceptance.yml'), dir, inputs: [], named: [], stack };
  return { root, stack, reason: (path) => reasonFor(suite, { root, changes: new Changes([path]) }) };
}

test("every path in Compose's own model is found, with the files that the model forgets", async () => {
  const { root, stack, reason } = project(FILES);
  const found = new Set(stackPaths(stack, new Map()).paths.map(({ path }) => relative(root, path)));
  const expected = [
    'common/base.yaml',
    'infra/nested/compose.yaml',
    'queue/two.yaml',
    'env/short.env',
    'env/absent.env',
    'infra/.env',
    'files/Dockerfile',
  ];
  mapStrings(await resolveModel(stack), (text) => text.startsWith(root) && expected.push(relative(root, text)));
  assert.ok(expected.length > 18, expected.join());
  assert.deepEqual(
    expected.filter((path) => !found.has(path)),
    [],
  );
  assert.equal(await reason('docs/index.md'), undefined);
  assert.equal(await reason('lib/x.py'), 'lib/x.py is in a build context');
});

test('Compose fills in the variables of a path, and one that is not set leaves the suite affected', async () => {
  const compose =
    "services: { a: { build: '${SOURCE:-../default}', env_file: '../env/${STAGE}.env', volumes: ['${PWD}/../data:/d'] } }";
  const { reason } = project({ 'app/compose.yaml': compose, 'app/.env': 'SOURCE=../source' }, { env: { STAGE: 'ci' } });
  assert.equal(await reason('source/x'), 'source/x is in a build context');
  assert.equal(await reason('env/ci.env'), 'env/ci.env is an env file');
  assert.equal(await reason('data/x'), 'data/x is in a bind mount');
  assert.equal(await reason('default/x'), undefined);
  assert.match(await project({ 'app/compose.yaml': compose }).reason('docs/x'), /depends on STAGE, which is not set/);
});

test('compose files are found above the suite, and through COMPOSE_FILE', async () => {
  const above = project({ 'compose.yml': 'services: { a: { build: src } }', 'app/.keep': '' });
  for (const path of ['compose.yml', 'compose.override.yml', '.env', 'src/x'])
    assert.ok(await above.reason(path), path);
  assert.equal(await above.reason('docs/x'), undefined);

  const named = project({ 'app/.env': 'COMPOSE_FILE=../ops/a.yaml', 'ops/a.yaml': 'services: { a: { build: src } }' });
  assert.equal(await named.reason('ops/src/x'), 'ops/src/x is in a build context');
  assert.equal(await named.reason('ops/other'), undefined);
});
