import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { globSync } from 'tinyglobby';
import { stage } from '../../scripts/stage.ts';
import { scratch, writeFiles } from '../support/act/scratch.ts';

const from = scratch('source');
writeFiles(from, {
  'action.yml': "- uses: $/actions/run # first\n- { uses: '$/actions/report' }\n- run: echo $/kept\n",
  '.github/workflows/gate.yml': 'uses: $/.github/workflows/acceptance.yml\n',
  'dist/cli.js': '// uses: $/kept\n',
  'dist/node_modules/stray.js': '',
  'src/main.ts': '',
});

test('a release holds only the released files, with sibling references stamped', () => {
  const folder = scratch('release');
  stage(folder, { from, repository: 'team/fork', ref: '0123abc' });
  const files = globSync('**', { cwd: folder, dot: true });
  assert.deepEqual(Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file), 'utf8')])), {
    'action.yml':
      "- uses: team/fork/actions/run@0123abc # first\n- { uses: 'team/fork/actions/report@0123abc' }\n- run: echo $/kept\n",
    '.github/workflows/gate.yml': 'uses: team/fork/.github/workflows/acceptance.yml@0123abc\n',
    'dist/cli.js': '// uses: $/kept\n',
  });
});

test('staging refuses a folder that has files, and a name that would break the YAML', () => {
  assert.throws(() => stage(from, { from }), /is not empty/);
  assert.throws(() => stage(scratch('release'), { from, ref: 'v1 # x' }), /not a tag/);
  assert.throws(() => stage(scratch('release'), { from, repository: 'acceptance' }), /OWNER\/REPO/);
});
