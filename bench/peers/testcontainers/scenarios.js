// The eight scenarios of examples/missions/acceptance.yml, step for step, as a user of Testcontainers writes them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, beforeEach, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { mint, SECRET, startStack } from './stack.js';

const stack = await startStack();
const { sql, value, request, logs } = stack;
beforeEach(() => stack.reset());
after(() => stack.down());

const fixture = (name) => readFileSync(`fixtures/${name}.sql`, 'utf8');
const count = async (from) => Number(await value(`select count(*) from ${from}`));

async function eventually(check) {
  const deadline = Date.now() + 5000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}

const assertLogged = (pattern) => eventually(async () => assert.match(await logs(), pattern));

function beforeWrite(statement, body) {
  return sql(`create function trap() returns trigger language plpgsql as $$ begin ${body}; return null; end $$;
    create trigger trap before ${statement} for each statement execute function trap()`);
}

test('RES-01 A failed mission cascade leaves its earlier deletes committed', async () => {
  await sql(fixture('cascade'));
  assert.equal(await count('map_objects where mission_id = 1'), 3);
  await sql('drop table media cascade');
  assert.deepEqual(await request('DELETE', '/missions/1'), {
    status: 500,
    json: { statusCode: 500, message: 'Internal server error' },
  });
  assert.equal(await count('map_objects where mission_id = 1'), 0);
  assert.equal(await count('missions where id = 1'), 1);
  await assertLogged(/Unhandled exception.*relation .*media/);
});

test('RES-02 A failed waypoint cascade leaves its earlier deletes committed', async () => {
  await sql(fixture('cascade'));
  assert.equal(await count('detection where annotation_id = 1'), 2);
  await beforeWrite('delete on media', "raise 'injected'");
  assert.equal((await request('DELETE', '/missions/1/waypoints/1')).status, 500);
  assert.equal(await count('detection where annotation_id = 1'), 0);
  assert.equal(await count('waypoints where id = 1'), 1);
});

test('RES-03 A second start of the migrator changes nothing', async () => {
  const before = await value(fixture('describe-schema'));
  assert.match(before, /vehicles is_default boolean/);
  assert.equal(await stack.stopApp(), 0);
  await stack.startApp();
  assert.doesNotMatch(await logs(), /[Ee]rror|[Ee]xception/);
  assert.equal(await value(fixture('describe-schema')), before);
});

test('RES-04 The legacy tables are dropped once and stay gone', async () => {
  const legacyTables = () => value("select num_nonnulls(to_regclass('orthophotos'), to_regclass('gps_corrections'))");
  await stack.stopApp();
  await sql(fixture('legacy-tables'));
  assert.equal(await legacyTables(), 2);
  await stack.startApp();
  assert.equal(await legacyTables(), 0);
  await stack.restartApp();
  assert.equal(await legacyTables(), 0);
  assert.doesNotMatch(await logs(), /does not exist/);
});

test('RES-05 The service exits when the database is down at start-up', async () => {
  await stack.stopApp();
  await stack.stopPostgres();
  assert.ok((await stack.runAppToExit()) > 0);
  await assertLogged(/Cannot start.*(ECONNREFUSED|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN|connection timeout)/);
});

test('RES-06 The service exits when its database does not exist', async () => {
  await stack.stopApp();
  await stack.dropDatabase();
  assert.ok((await stack.runAppToExit()) > 0);
  await assertLogged(/3D000/);
});

test('RES-07 Rotating JWT_SECRET ends the old tokens', async () => {
  const rotated = 'rotated-secret-32-chars-min!!!!!';
  const statusWith = async (auth) => (await request('GET', '/vehicles', { auth })).status;
  const old = await mint(SECRET);
  assert.equal(await statusWith(old), 200);
  await stack.restartAppWith({ JWT_SECRET: rotated });
  assert.equal(await statusWith(old), 401);
  assert.equal(await statusWith(await mint(rotated)), 200);
});

test('RES-08 Two requests at once leave two default vehicles', async () => {
  const addDefault = async (name) => (await request('POST', '/vehicles', { json: { name, isDefault: true } })).status;
  await sql("insert into vehicles (name, is_default) values ('Original', true)");
  assert.equal(await addDefault('First in turn'), 201);
  assert.equal(await addDefault('Second in turn'), 201);
  assert.equal(await count('vehicles where is_default'), 1);

  await sql('create sequence writes; select pg_advisory_lock(1)');
  await beforeWrite('insert on vehicles', "if nextval('writes') = 1 then perform pg_advisory_xact_lock(1); end if");
  const held = addDefault('Held');
  await eventually(async () => assert.equal(await count("pg_locks where locktype = 'advisory' and not granted"), 1));
  assert.equal(await addDefault('Rival'), 201);
  await sql('select pg_advisory_unlock(1)');
  assert.equal(await held, 201);
  assert.equal(await count('vehicles where is_default'), 2);
});
