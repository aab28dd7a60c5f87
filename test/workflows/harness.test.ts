// The other workflow tests believe what the harness tells them, so it is checked here on an action of no consequence.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { stage } from '../../scripts/stage.ts';
import { writeFiles } from '../support/act/scratch.ts';
import { act, consumerRepo, scratch } from '../support/act.ts';

const library = (name) =>
  pathToFileURL(join(import.meta.dirname, `../../node_modules/@actions/${name}/lib/${name}.js`));

const source = scratch('source');
writeFiles(source, {
  'action.yml': `
name: outer
inputs: { word: {} }
runs:
  using: composite
  steps:
    - id: inner
      uses: $/actions/probe
      with: { word: "\${{ inputs.word }}" }
`,
  'actions/probe/action.yml': 'name: probe\ninputs: { word: {} }\nruns: { using: node24, main: main.mjs }\n',
  'actions/probe/main.mjs': `
import { readFileSync, writeFileSync } from 'node:fs';
import artifact from '${library('artifact')}';
import * as cache from '${library('cache')}';
import * as core from '${library('core')}';

const word = core.getInput('word');
core.setOutput('node', process.versions.node.split('.')[0]);
core.setOutput('cached', Boolean(await cache.restoreCache(['word.txt'], 'key')));
writeFileSync('word.txt', word);
await cache.saveCache(['word.txt'], 'key');
core.setOutput('before', (await artifact.listArtifacts()).artifacts.length);
await core.summary.addRaw('Said ' + word).write();
const { id } = await artifact.uploadArtifact('words', ['word.txt'], '.');
await artifact.downloadArtifact(id, { path: 'back' });
core.warning(readFileSync('back/word.txt', 'utf8'), { file: 'word.txt' });
`,
});
const release = scratch('release');
stage(release, { from: source });
const repositories = { 'org/acceptance@v1': release };

const repo = consumerRepo({
  '.github/workflows/ci.yml': `
name: ci
on:
  push:
  workflow_dispatch: { inputs: { word: {} } }
jobs:
  speak:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: echo "at $(git rev-parse HEAD) with \${{ secrets.HUSH }} on $(docker version -f '{{.Server.Os}}')"
      - id: outer
        uses: org/acceptance@v1
        with: { word: "\${{ inputs.word || github.event.word }}" }
`,
});

describe('the act harness', { concurrency: true }, () => {
  test('returns the log, outputs, summary, annotations and artifacts of a run', async () => {
    const options = { event: 'workflow_dispatch', inputs: { word: 'héllo' }, secrets: { HUSH: 'quiet-please' } };
    const run = await act(repo, { ...options, repositories });
    assert.equal(run.exitCode, 0, run.log);
    assert.ok(run.lines.includes(`at ${repo.firstSha} with *** on linux`), run.log);
    assert.deepEqual(run.jobs, { 'ci/speak': 'success' });
    assert.deepEqual(run.outputs['outer/inner'], { node: '24', cached: 'false', before: '0' });
    assert.deepEqual(run.summaries, ['Said héllo']);
    assert.deepEqual(run.annotations, [{ level: 'warning', message: 'héllo', file: 'word.txt' }]);
    assert.deepEqual(
      run.artifacts.map(({ name, files, read }) => [name, files, read('word.txt')]),
      [['words', ['word.txt'], 'héllo']],
    );
  });

  test('lets a second attempt see the cache and artifacts of the first, and refuses it a taken name', async () => {
    const shared = { cache: scratch('cache'), artifacts: scratch('artifacts'), repositories };
    const first = await act(repo, { ...shared, payload: { word: 'one' } });
    assert.equal(first.exitCode, 0, first.log);
    const second = await act(repo, { ...shared, payload: { word: 'two' } });
    assert.equal(second.exitCode, 1, second.log);
    assert.deepEqual(second.jobs, { 'ci/speak': 'failure' });
    assert.deepEqual(second.outputs['outer/inner'], { node: '24', cached: 'true', before: '1' });
    assert.match(second.log, /already exists/);
    assert.equal(second.artifacts[0].read('word.txt'), 'one');
  });
});
