import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import pg from 'pg';
import { STATE, shop, suite } from '../fixtures/migrations/stack.ts';
import { acceptance, docker, project } from '../support/cli.ts';

const cwd = project({ ...shop, 'acceptance.yml': { ...suite, scenarios: [{ id: 'a', steps: [{ migrator: null }] }] } });
let temp;
let found;
const command = (...args) => acceptance(args, { cwd, temp });

/** The running containers, the database and the app, as someone outside sees them. */
async function look() {
  const format =
    '{{.Label "dev.acceptance.folder"}} {{.Label "com.docker.compose.service"}} {{.State}} {{.ID}} {{.Ports}}';
  const listed = docker('ps', '--filter', 'label=dev.acceptance.folder', '--format', format).split('\n');
  const containers = listed.filter((line) => line.startsWith(`${temp}/`)).sort();
  const portOf = (service) => /127\.0\.0\.1:(\d+)/.exec(containers.find((line) => line.includes(` ${service} `)))[1];
  const client = new pg.Client(`postgres://app:the-db-password@127.0.0.1:${portOf('db')}/app`);
  await client.connect();
  const { rows } = await client.query(STATE).finally(() => client.end());
  return { containers, rows, health: (await fetch(`http://127.0.0.1:${portOf('app')}/health`)).status };
}

before(async () => {
  const up = await acceptance(['up'], { cwd });
  temp = up.temp;
  assert.equal(up.code, 0, up.output);
  found = await look();
  assert.equal(found.health, 200);
});
after(() => command('down'));

const CASES = [
  ['a pass', ['migrator'], 0, /are as they were/],
  ['a finding', ['migrator', 'app', '--env', 'DEFECT: adds-constraint'], 1, /MIGRATOR_SCHEMA_CHANGED/],
  ['a time-out', ['migrator', '--env', 'DEFECT: hangs', '--timeout', '4s'], 1, /within 4s|time was up/],
  [
    'a time-out of startup-failure',
    ['startup-failure', 'database-missing', '--env', 'DEFECT: retries', '--timeout', '2s'],
    1,
    /within 2s/,
  ],
];

for (const [name, args, exitCode, says] of CASES) {
  test(`after ${name} on a stack that is up, it is as it was`, async () => {
    const { code, output } = await command(...args);
    assert.equal(code, exitCode, output);
    assert.match(output, says);
    assert.deepEqual(await look(), found);
  });
}

test('a new container of the app takes the place of the old, for later commands too', async () => {
  const nameless = (seen) => ({
    ...seen,
    containers: seen.containers.map((line) => line.replace(/ [\da-f]{12} /, ' ')),
  });
  for (const args of [
    ['migrator', 'app', '--ignore', 'plans'],
    ['migrator', 'app'],
  ]) {
    const { code, output } = await command(...args);
    assert.equal(code, 0, output);
    assert.deepEqual(nameless(await look()), nameless(found));
  }
});
