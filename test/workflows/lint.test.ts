import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { globSync } from 'tinyglobby';
import { parse } from 'yaml';
import { stagedRelease } from '../support/act.ts';
import { ROOT } from '../support/cli.ts';

const cwd = stagedRelease();
const workflows = globSync(['.github/workflows/*.yml', 'workflows/*.yml'], { cwd });
const read = (file) => parse(readFileSync(join(cwd, file), 'utf8'));

function assertClean(program, args) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
}

test('actionlint is clean', () => assertClean('actionlint', workflows));

test('zizmor is clean', () => {
  const manifests = globSync(['action.yml', 'actions/*/action.yml'], { cwd });
  const config = join(ROOT, '.github/zizmor.yml');
  assertClean('zizmor', ['--offline', '--strict-collection', '--config', config, ...workflows, ...manifests]);
});

// The linters cannot see into a sibling.
test('every use of a sibling names inputs and outputs that it has', () => {
  let checked = 0;
  for (const file of ['action.yml', ...workflows]) {
    const { runs, jobs } = read(file);
    const callers = Object.values(jobs ?? { runs }).flatMap((job) => job.steps ?? job);
    for (const { id, uses = '', with: given = {} } of callers) {
      const [isOurs, path = '.'] = /^org\/acceptance(?:\/(.*))?@v1$/.exec(uses) ?? [];
      if (!isOurs) continue;
      const { inputs = {}, outputs } =
        (path.endsWith('.yml') ? read(path).on.workflow_call : read(`${path}/action.yml`)) ?? {};
      for (const name of Object.keys(given)) assert.ok(name in inputs, `${file}: ${uses} has no input ${name}`);
      for (const [name, { required }] of Object.entries(inputs))
        assert.ok(!required || name in given, `${file}: ${uses} needs ${name}`);
      for (const [, name] of JSON.stringify(read(file)).matchAll(RegExp(`steps\\.${id}\\.outputs\\.([\\w-]+)`, 'g')))
        assert.ok(name in outputs, `${file}: ${uses} has no output ${name}`);
      checked++;
    }
  }
  assert.ok(checked > 15);
});

test('no manifest holds an expression that the runner would refuse', () => {
  for (const file of globSync('actions/*/action.yml', { cwd })) {
    const { description, inputs, outputs = {}, branding } = read(file);
    assert.ok(branding.icon, file);
    for (const text of [description, ...Object.values({ ...inputs, ...outputs }).map((one) => one.description)])
      assert.match(text, /^(?!.*\$\{\{).+$/s, file);
  }
});
