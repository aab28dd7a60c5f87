import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import pg from 'pg';
import { poll } from '../../src/support/poll.ts';
import { STATE, shop } from '../fixtures/shop/stack.ts';
import { scratch } from '../support/act/scratch.ts';
import { acceptance, project, start } from '../support/cli.ts';

const options = {
  cwd: project({
    ...shop.files,
    'acceptance.yml': { ...shop.suite, scenarios: [{ id: 'a', steps: [{ http: '/health' }] }] },
  }),
  temp: scratch('temp'),
};
const run = (...args) => acceptance(args, options);
let database;
let url;
const value = async (text) => (await database.query({ text, rowMode: 'array' })).rows[0]?.[0];
const until = (text) => poll(() => value(text), AbortSignal.timeout(120_000));
const SLEEPING = `select count(*) > 0 from pg_stat_activity where query = 'select pg_sleep(60)' and state = 'active'`;

before(async () => {
  const up = await run('up', '--outputs');
  assert.equal(up.code, 0, up.output);
  const outputs = JSON.parse(up.stdout);
  url = outputs.url;
  database = new pg.Client(outputs['database-url']);
  await database.connect();
  // The first check makes the hidden table for saved rows, which then stays.
  assert.equal((await run('atomicity', 'POST /restock')).code, 0);
});

after(async () => {
  await database?.end();
  await run('down');
});

test('both checks work alone, and leave the database as it was', async () => {
  const state = await value(STATE);
  const atomicity = await run('atomicity', 'POST /transfers/wrong-refund');
  assert.equal(atomicity.code, 1, atomicity.output);
  assert.match(atomicity.output, /PARTIAL_WRITE/);
  const race = await run(
    'race',
    'POST /buy/for-update',
    '--against',
    '{ request: POST /restock, json: { amount: 2 } }',
  );
  assert.equal(race.code, 0, race.output);
  assert.match(race.output, /waited for a lock/);
  assert.equal(await value(STATE), state);
});

test('a check that is cancelled in mid-request undoes what was written, and the app still serves', async () => {
  const state = await value(STATE);
  const { child, done } = start(['atomicity', 'POST /transfers/slow'], options);
  await until(SLEEPING);
  child.kill('SIGINT');
  assert.notEqual((await done).code, 0);
  assert.equal(await value(STATE), state);
  assert.equal((await fetch(`${url}/health`)).status, 200);
});

test('so does one that times out', async () => {
  const state = await value(STATE);
  const { code, output } = await run('race', 'POST /transfers/slow', '--timeout', '1s');
  assert.equal(code, 1);
  assert.match(output, /did not finish within 1s/);
  assert.equal(await value(STATE), state);
});

test('a killed check lets go of the write that it holds, and the next one removes its triggers', async () => {
  const { child, done } = start(['race', 'POST /buy/mutex'], options);
  await until(`select count(*) > 0 from pg_locks where locktype = 'advisory' and objid = 2 and not granted`);
  child.kill('SIGKILL');
  await done;
  assert.equal((await fetch(`${url}/buy/mutex`)).status, 200);
  assert.equal((await run('atomicity', 'POST /restock')).code, 0);
  assert.equal(await value(`select count(*)::int from pg_trigger where tgname like 'acceptance%'`), 0);
});
