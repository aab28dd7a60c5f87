// The chain of a workflow's actions, as commands in a terminal.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { scratch } from '../support/act/scratch.ts';
import { acceptance, leftovers, project } from '../support/cli.ts';
import { probe, probeStack } from '../support/stacks.ts';

/** A shell in a new project. Whatever a test leaves up is removed after it. */
function terminal(t, files) {
  const [cwd, temp] = [project(files), scratch('temp')];
  async function type(code, ...args) {
    const result = await acceptance([...args, '--outputs'], { cwd, temp });
    assert.equal(result.code, code, result.output);
    return { ...result, outputs: JSON.parse(result.stdout) };
  }
  t.after(async () => {
    if (leftovers(temp).length > 0) await acceptance(['down'], { cwd, temp });
  });
  return { type, cwd, temp };
}

const get = async (url) => (await fetch(url)).json();
const statuses = ({ scenarios }) => scenarios.map(({ id, status }) => `${id} ${status}`);

describe('commands on a stack that is up', () => {
  test('a fault lasts from one command to the next, and all of them make one report', async (t) => {
    const { type, cwd, temp } = terminal(t, { 'compose.yaml': probeStack() });
    const setup = '[{ sql: create table notes (text text) }]';
    const { outputs } = await type(0, 'up', '--ready', '/health', '--setup', setup);
    const write = async () => {
      const body = JSON.stringify({ text: "insert into notes values ('a')" });
      return (await fetch(`${outputs.url}/sql`, { method: 'POST', body })).status;
    };
    const own = new pg.Client(outputs['database-url']);
    await own.on('error', () => {}).connect();
    const count = async (from) => (await own.query(`select from ${from}`)).rowCount;

    await type(0, 'fault', 'fail-write', '--table', 'notes', '--id', 'disk');
    assert.equal(await write(), 500);
    assert.match((await type(2, 'heal', 'dusk')).output, /Did you mean "disk"/);
    await type(0, 'heal', 'disk');
    assert.equal(await write(), 200);

    await type(0, 'fault', 'hold-write', '--table', 'notes');
    const held = write();
    while ((await count("pg_stat_activity where wait_event = 'PgSleep'")) === 0) await sleep(20);
    assert.equal(await count('notes'), 1);
    await type(0, 'heal');
    assert.equal(await held, 200);

    await type(0, 'fault', 'drop-table', '--table', 'notes');
    assert.equal(await write(), 500);
    await type(0, 'fault', 'stop');
    await assert.rejects(write());
    await type(0, 'heal');
    assert.equal(await count('notes'), 2);
    await own.end();

    await type(0, 'fault', 'fail-write', '--table', 'notes', '--statement', 'delete');
    const { report, output } = await type(1, 'down');
    assert.match(output, /never fired/);
    assert.deepEqual(statuses(report), [
      ...['disk passed', 'heal failed', 'heal-2 passed', 'fault passed', 'heal-3 passed'],
      ...['fault-2 passed', 'fault-3 passed', 'heal-4 passed', 'fault-4 passed'],
    ]);
    assert.match(readFileSync(join(cwd, '.acceptance/logs/app.log'), 'utf8'), /acceptance made this/);
    assert.deepEqual(leftovers(temp), []);
    assert.match((await type(2, 'heal')).output, /No stack is up/);
  });

  test('several stacks are up at once, each with its own report', async (t) => {
    const compose = { services: { app: probe({ environment: { V: '${V}' } }) } };
    const suite = { stack: {}, scenarios: [{ id: 'named', steps: [{ run: 'false' }] }] };
    const { type, cwd, temp } = terminal(t, { 'compose.yaml': compose, 'acceptance.yml': suite });
    const first = (await type(0, 'up', '--env', 'V: 1.10')).outputs;
    const second = (await type(0, 'up', '--env', 'V: 2.10')).outputs;
    assert.deepEqual([(await get(`${first.url}/env`)).V, (await get(`${second.url}/env`)).V], ['1.10', '2.10']);
    assert.match((await type(2, 'up', '--out', '.acceptance')).output, RegExp(`${first.project} reports to`));

    await type(0, 'fault', 'kill', '--id', 'newest');
    await assert.rejects(get(second.url));
    await get(first.url);
    const { report } = await type(0, 'fault', 'pause', '--id', 'named', '--project', first.project);
    assert.deepEqual(statuses(report), ['named passed']);
    // The gate knows a suite by its name, and this one has not run.
    assert.equal(report.suites[0].name, 'acceptance.yml (up)');
    assert.deepEqual(statuses(JSON.parse(readFileSync(join(cwd, '.acceptance-2/report.json'), 'utf8'))), [
      'newest passed',
    ]);
    assert.deepEqual((await type(0, 'down', second.project)).outputs.removed.includes(first.project), false);
    await type(0, 'heal');
    await get(first.url);
    await type(0, 'down');
    assert.deepEqual(leftovers(temp), []);
  });

  test('`run --keep` leaves the stack as it was, and later commands do not hide its failure', async (t) => {
    const scenarios = [{ id: 'counts', steps: [{ http: 'GET /count', expect: { json: { calls: 9 } } }] }];
    const files = { 'compose.yaml': { services: { app: probe() } }, 'acceptance.yml': { stack: {}, scenarios } };
    const { type, temp } = terminal(t, files);
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(/is up: .*/.exec((await type(1, 'run', '--keep')).output));
    assert.deepEqual(await get(`${url}/count`), { calls: 2 });
    await type(0, 'fault', 'pause');
    const { report } = await type(0, 'heal');
    assert.deepEqual([report.passed, ...statuses(report)], [false, 'counts failed', 'fault passed', 'heal passed']);
    const later = await type(2, 'run', '--only', 'absent');
    const down = await type(0, 'down');
    assert.deepEqual(down.report, later.report);
    assert.match(down.output, /Report: \.acceptance-2/);
    assert.deepEqual(leftovers(temp), []);
  });

  test('a suite without a stack never resets the database that it is given', async (t) => {
    const scenarios = [
      { id: 'writes', steps: [{ sql: 'insert into notes values (1)' }] },
      { id: 'reads', steps: [{ sql: 'select count(*) from notes', expect: { value: 1 } }] },
    ];
    const { type } = terminal(t, { 'compose.yaml': probeStack() });
    const { outputs } = await type(0, 'up', '--setup', '[{ sql: create table notes (n int) }]');
    const outside = terminal(t, { 'acceptance.yml': { database: { url: outputs['database-url'] }, scenarios } });
    const { report } = await outside.type(0, 'run', '--workers', '1');
    assert.deepEqual(statuses(report), ['writes passed', 'reads passed']);
    await outside.type(0, 'run', '--only', 'reads');
  });

  test('a check that is given a command needs no stack', async (t) => {
    const paths = { '/a': { get: { responses: { 200: { description: 'Fine' } } } } };
    const document = (title) => JSON.stringify({ openapi: '3.1.0', info: { title, version: '1' }, paths });
    const { type, temp } = terminal(t, { 'openapi.json': document('one'), 'other.json': document('two') });
    await type(0, 'openapi-drift', 'openapi.json', '--command', 'cat openapi.json');
    const { report } = await type(1, 'openapi-drift', 'openapi.json', '--command', 'cat other.json');
    assert.deepEqual(statuses(report), ['openapi-drift failed']);
    assert.deepEqual(leftovers(temp), []);
  });
});
