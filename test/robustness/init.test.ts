// `init`, and `run` with no suite file, as a new user meets them.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { stringify } from 'yaml';
import { missionsCopy } from '../examples/missions-copy.ts';
import { consumerRepo } from '../support/act/repo.ts';
import { writeFiles } from '../support/act/scratch.ts';
import { acceptance, leftovers, project, ROOT } from '../support/cli.ts';
import { probe, probeStack } from '../support/stacks.ts';

const WORKFLOW = '.github/workflows/acceptance.yml';
const compose = stringify(probeStack());
const read = (...path) => readFileSync(join(...path), 'utf8');
const statuses = ({ report }) => Object.fromEntries(report.scenarios.map(({ id, status }) => [id, status]));

async function refused(args, cwd, said) {
  const { code, output, report } = await acceptance(args, { cwd });
  assert.equal(code, 2, output);
  assert.match(output, said);
  assert.doesNotMatch(output, /\n +at /);
  assert.notEqual(report?.passed, true);
}

test('init then run passes on the missions example without an edit', async () => {
  const cwd = missionsCopy();
  writeFiles(cwd, { 'acceptance.yml': null });
  const init = await acceptance(['init'], { cwd });
  assert.equal(init.code, 0, init.output);
  assert.match(init.output, /JWT variable +JWT_SECRET/);
  assert.doesNotMatch(init.output + read(cwd, 'acceptance.yml'), /test-secret|local-db-password/);
  assert.equal(read(cwd, WORKFLOW), read(ROOT, 'workflows/acceptance.yml'));

  const run = await acceptance(['run', '--workers', '1'], { cwd });
  assert.equal(run.code, 0, run.output);
  assert.deepEqual(Object.keys(statuses(run)), ['restart', 'migrator', 'database-down', 'database-missing']);
});

test('with no suite, run checks the stack, writes no suite, and says how to get more', async () => {
  const cwd = project({ 'compose.yaml': { services: { app: probe() } } });
  const run = await acceptance(['run'], { cwd });
  assert.equal(run.code, 0, run.output);
  assert.deepEqual(statuses(run), { restart: 'passed' });
  for (const text of [run.output, read(cwd, '.acceptance/summary.md')]) assert.match(text, /For more, write a suite/);
  assert.ok(!existsSync(join(cwd, 'acceptance.yml')));
  assert.deepEqual(leftovers(run.temp), []);
});

test('with no suite, an app that cannot start twice fails the run', async () => {
  const script = `fs.mkdirSync('/srv/lock'); http.createServer((_, reply) => reply.end()).listen(8080)`;
  const app = probe({ command: ['node', '-e', script], init: true });
  const run = await acceptance(['run'], { cwd: project({ 'compose.yaml': { services: { app } } }) });
  assert.equal(run.code, 1, run.output);
  assert.deepEqual(statuses(run), { restart: 'failed' });
  assert.equal(run.report.suites[0].name, 'built-in checks');
});

test('the checks that need no input never stand in for a suite that was meant', async () => {
  const cwd = project({ 'compose.yaml': compose });
  await refused(['run', 'acceptance.yml'], cwd, /acceptance.yml does not exist/);
  await refused(['run', '.'], cwd, /acceptance.yml does not exist/);
  symlinkSync('gone.yml', join(cwd, 'acceptance.yml'));
  await refused(['run'], cwd, /acceptance.yml does not exist/);
  for (const name of ['test/acceptance.yml', 'Acceptance.yml.txt', 'api.acceptance.yml']) {
    await refused(['run'], project({ 'compose.yaml': compose, [name]: '' }), new RegExp(`but ${name} does`));
  }
  const above = project({ 'compose.yaml': compose, 'acceptance.yml': '', 'src/main.js': '' });
  await refused(['run'], join(above, 'src'), /but \.\.\/acceptance.yml does/);
});

test('with nothing to check, init and run say why, and nothing is written', async () => {
  const cases = [
    [{ 'deploy/compose.ci.yml': compose }, /no compose file[\s\S]*--compose deploy\/compose.ci.yml/],
    [{ 'compose.yaml': { services: { db: { image: 'postgres:17' } } } }, /nothing to check/],
    [
      { 'compose.yaml': { services: { app: { image: '${IMAGE:?}' } } }, '.env.example': '' },
      /IMAGE[\s\S]*\.env\.example/,
    ],
  ];
  for (const [files, said] of cases) {
    const cwd = project(files);
    await refused(['init'], cwd, said);
    await refused(['run'], cwd, said);
    assert.ok(!existsSync(join(cwd, 'acceptance.yml')) && !existsSync(join(cwd, '.github')));
  }
});

test('init overwrites nothing, under either extension', async () => {
  for (const extension of ['yml', 'yaml']) {
    const mine = [`acceptance.${extension}`, `.github/workflows/acceptance.${extension}`];
    const cwd = project({ 'compose.yaml': compose, ...Object.fromEntries(mine.map((name) => [name, 'mine'])) });
    const { code, stdout, output } = await acceptance(['init', '--outputs'], { cwd });
    assert.equal(code, 0, output);
    assert.deepEqual(JSON.parse(stdout), { written: [] });
    for (const name of mine) assert.equal(read(cwd, name), 'mine');
  }
});

test("in a folder of a repository, the workflow goes to the top and follows the repository's branch", async () => {
  const { path: cwd, git } = consumerRepo({
    'my café/docker/dev.yml': `\ufeff${compose.replaceAll('\n', '\r\n')}`,
    'my café/docker/.env': 'A=1',
    '.gitignore': '.env',
  });
  git('branch', '--move', 'master');
  const init = await acceptance(['init', 'my café', '--compose', 'my café/docker/dev.yml'], { cwd });
  assert.match(init.output, /Git ignores \.env[\s\S]*Next: acceptance run 'my café'/);
  assert.match(read(cwd, WORKFLOW), /branches: \[master\]/);
  assert.match((await acceptance(['validate', 'my café'], { cwd })).output, /is valid: 4 scenarios/);
});
