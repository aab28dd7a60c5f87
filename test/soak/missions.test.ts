import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse, stringify } from 'yaml';
import { poll } from '../../src/support/poll.ts';
import { assertPassed, missionsCopy, SCENARIOS } from '../examples/missions-copy.ts';
import { acceptance, docker, leftovers } from '../support/cli.ts';

function assertCleanPass(run, ids = SCENARIOS) {
  assertPassed(run, ids);
  assert.deepEqual(leftovers(run.temp), []);
}

test('the suite passes 10 times running', async () => {
  const cwd = missionsCopy();
  for (let round = 0; round < 10; round++) assertCleanPass(await acceptance(['run'], { cwd }));
});

test('the suite passes in reverse order on one stack', async () => {
  const cwd = missionsCopy();
  const file = join(cwd, 'acceptance.yml');
  const suite = parse(readFileSync(file, 'utf8'));
  writeFileSync(file, stringify({ ...suite, scenarios: suite.scenarios.toReversed() }));
  assertCleanPass(await acceptance(['run', '--workers', '1'], { cwd }), SCENARIOS.toReversed());
});

const STORAGE = {
  'a named volume': [],
  'a bind mount': [['compose.yaml', '- postgres-data:', '- ./data:']],
};

for (const [storage, patches] of Object.entries(STORAGE)) {
  test(`the suite passes twice at once beside the user's own copy, whose data is in ${storage}`, async (t) => {
    // The port stays fixed; it is only kept off the network.
    const cwd = missionsCopy([['compose.yaml', '"5002:', '"127.0.0.1:5002:'], ...patches]);
    const compose = (...args) => docker('compose', '--project-directory', cwd, ...args);
    const psql = (sql) => compose('exec', '-T', 'postgres', 'psql', '-U', 'missions', '-d', 'azaion', '-Atc', sql);
    t.after(() => {
      // The files of a bind mount belong to the container's user, so only a container can remove them.
      compose('stop');
      compose('run', '--rm', '--no-deps', 'postgres', 'find', '/var/lib/postgresql/data', '-mindepth', '1', '-delete');
      compose('down', '--volumes', '--rmi', 'local');
    });
    compose('up', '--build', '--wait');
    await poll(async () => compose('logs', 'missions').includes('Listening'), AbortSignal.timeout(60_000));
    psql(readFileSync(join(cwd, 'fixtures/cascade.sql'), 'utf8'));

    const identity = '{{.Id}} {{.Image}} {{.State.Status}} {{.State.StartedAt}} {{.RestartCount}}';
    const observe = () => ({
      containers: docker('inspect', '--format', identity, ...compose('ps', '--all', '--quiet').split('\n').sort()),
      dump: compose('exec', '-T', 'postgres', 'pg_dumpall', '-U', 'missions').replace(/^\\(un)?restrict .*/gm, ''),
      schema: psql(readFileSync(join(cwd, 'fixtures/describe-schema.sql'), 'utf8')),
      log: compose('logs', 'missions'),
    });
    const before = observe();
    assert.match(before.dump, /lighthouse/);

    const runs = await Promise.all(['one', 'two'].map((out) => acceptance(['run', '--out', out], { cwd })));
    for (const [index, out] of ['one', 'two'].entries()) {
      assert.equal(runs[index].code, 0, runs[index].output);
      assertCleanPass({ ...runs[index], report: JSON.parse(readFileSync(join(cwd, out, 'report.json'), 'utf8')) });
    }
    assert.deepEqual(observe(), before);
  });
}
