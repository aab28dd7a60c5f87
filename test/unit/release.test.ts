import assert from 'node:assert/strict';
import { test } from 'node:test';
import { release } from '../../scripts/release.ts';
import { consumerRepo } from '../support/act/repo.ts';

test('a release names its siblings by commits that are stamped too, and moves the major tag', () => {
  const repo = consumerRepo({
    'package.json': '{ "version": "1.0.0" }',
    '.github/workflows/outer.yml': 'uses: $/.github/workflows/inner.yml\n',
    '.github/workflows/inner.yml': 'uses: $/actions/run\n',
    'actions/run/main.mjs': 'one',
    'src/main.ts': '',
  });
  const follow = (ref, file) =>
    /^uses: me\/tool\/(.+)@([\da-f]{40})$/.exec(repo.git('show', `${ref}:${file}`)) ?? assert.fail(file);
  const actionAt = (tag) => {
    const [, workflow, middle] = follow(tag, '.github/workflows/outer.yml');
    const [, action, last] = follow(middle, workflow);
    return repo.git('show', `${last}:${action}/main.mjs`);
  };

  assert.deepEqual(release('me/tool', repo.path), { version: 'v1.0.0', major: 'v1' });
  assert.equal(actionAt('v1'), 'one');
  assert.doesNotMatch(repo.git('ls-tree', '-r', 'v1'), /src\//);
  assert.deepEqual([repo.git('rev-parse', 'HEAD'), repo.git('status', '--porcelain')], [repo.firstSha, '']);
  assert.throws(() => release('me/tool', repo.path), /v1\.0\.0 is released/);

  repo.commit({ 'package.json': '{ "version": "1.1.0" }', 'actions/run/main.mjs': 'two' });
  release('me/tool', repo.path);
  assert.deepEqual(['v1', 'v1.1.0', 'v1.0.0'].map(actionAt), ['two', 'two', 'one']);
});
