import assert from 'node:assert/strict';
import { testScenarios } from '../support/cli.ts';
import { appRuns, probeStack } from '../support/stacks.ts';

const SCHEMA = `
create table parents (id serial primary key);
create table children (id serial primary key, parent int references parents);
create view family as select * from children;
create schema "Odd One";
create table "Odd One"."Events" (id int, day int) partition by range (day);
create table "Odd One".early partition of "Odd One"."Events" for values from (0) to (10);
insert into parents default values; insert into children (parent) values (1)`;

const refused = (text, code) => appRuns(text, { expect: { status: 500, json: { code } } });
const gives = (text, rows) => appRuns(text, { expect: { json: rows } });
const INSERT = 'insert into parents default values';
const blocked = {
  sql: `select count(*) from pg_stat_activity where wait_event_type = 'Lock'`,
  within: '1m',
  expect: { value: 1 },
};

testScenarios(
  { files: { 'compose.yaml': probeStack() }, suite: { stack: { ready: '/health', setup: [{ sql: SCHEMA }] } } },
  {
    'stop gives the service its signal, and healing brings it back': {
      steps: [
        { id: 'f', fault: 'stop' },
        { logs: 'app', match: 'stopping' },
        { run: 'node -e "fetch(process.argv[1])" ${{ services.app.url }}', expect: { 'exit-code': 1 } },
        { heal: 'f' },
        { heal: 'f' },
        { http: 'GET /health' },
      ],
      check: ({ timeline }) =>
        assert.deepEqual(
          timeline.flatMap(({ kind }) => (kind === 'log' ? [] : kind)),
          ['fault', 'stop', 'start', 'ready', 'heal'],
        ),
    },
    'a killed database keeps its committed rows, and the side channel outlives it': {
      steps: [
        appRuns(INSERT),
        { fault: 'kill', service: 'db' },
        { sql: 'select 1', expect: { error: { $exists: true } } },
        { heal: 'all' },
        { sql: 'select count(*) from parents', expect: { value: 2 } },
        { logs: 'db', match: 'not properly shut down|was interrupted' },
      ],
    },
    'pause freezes a service until it is healed': {
      steps: [
        { fault: 'pause' },
        { id: 'late', http: 'GET /log?text=thawed', background: true },
        { logs: 'app', match: 'thawed', expect: { count: 0 } },
        { heal: 'all' },
        { wait: 'late' },
        { logs: 'app', match: 'thawed' },
      ],
    },
    'a paused database is left for the end of the scenario to heal': {
      steps: [{ fault: 'read-only' }, { fault: 'pause', service: 'db' }, appRuns('select 1', { timeout: '300ms' })],
      fails: /did not finish within/,
    },
    'drop-table takes its views and keys along, and healing brings back its rows': {
      steps: [
        { fault: 'drop-table', table: 'children' },
        refused('select * from children', '42P01'),
        refused('select * from family', '42P01'),
        { sql: `select count(*) from information_schema.tables where table_name = 'children'`, expect: { value: 0 } },
        appRuns('begin; delete from parents; rollback'),
        appRuns('create table children (newcomer int)'),
        { heal: 'all' },
        gives('select parent from family', [{ parent: 1 }]),
        refused('delete from parents', '23503'),
      ],
    },
    'drop-table handles quoted names and partitions': {
      steps: [{ fault: 'drop-table', table: 'Odd One.Events' }, refused('select * from "Odd One".early', '42P01')],
    },
    'drop-table gets past a session that keeps a lock': {
      steps: [
        appRuns('begin; select * from parents'),
        { fault: 'drop-table', table: 'parents' },
        { sql: `select to_regclass('parents')`, expect: { value: null } },
      ],
    },
    'a table that is not there is named': {
      steps: [{ fault: 'drop-table', table: 'parent' }],
      fails: /has no table "parent"/,
    },
    'drop-database works while sessions are open': {
      steps: [
        appRuns('select 1'),
        { fault: 'drop-database' },
        { ...refused('select 1', '3D000'), within: '1m' },
        { heal: 'all' },
        gives('select count(*)::int from parents', [{ count: 1 }]),
      ],
    },
    'fail-write fails the nth matching write with the chosen code': {
      steps: [
        { fault: 'fail-write', table: 'parents', statement: 'insert', nth: 2, sqlstate: 40001 },
        appRuns('update parents set id = id'),
        { sql: INSERT },
        appRuns(INSERT),
        refused(INSERT, '40001'),
        appRuns(INSERT),
      ],
    },
    'an upsert is one write': {
      steps: [
        { fault: 'fail-write', nth: 2 },
        appRuns('insert into parents values (1) on conflict (id) do update set id = 1'),
        refused('insert into "Odd One".early values (1, 1)', '58030'),
      ],
    },
    'fail-write ends when it is healed': {
      steps: [
        { fault: 'fail-write', table: 'Events' },
        refused('insert into "Odd One"."Events" values (1, 1)', '58030'),
        { heal: 'all' },
        appRuns('insert into "Odd One"."Events" values (1, 1)'),
      ],
    },
    'a write fault that never fired fails the scenario': {
      steps: [{ fault: 'fail-write', table: 'parents', nth: 2 }, appRuns(INSERT)],
      fails: /"fail-write parents #2" never fired: the app made only 1 write on parents/,
      check: ({ steps }) => assert.equal(steps[0].status, 'failed'),
    },
    'so it does when it is healed': { steps: [{ fault: 'hold-write' }, { heal: 'all' }], fails: /never fired/ },
    'waiting for a write that never comes says so': {
      steps: [
        { id: 'hold', fault: 'hold-write', table: 'parents' },
        { wait: 'hold', timeout: '1s' },
      ],
      fails: /never fired: the app made 0 writes/,
    },
    'hold-write holds a write until it is healed': {
      steps: [
        { id: 'hold', fault: 'hold-write', table: 'parents' },
        appRuns(INSERT, { id: 'request', background: true }),
        { wait: 'hold' },
        { sql: 'select count(*) from parents', expect: { value: 1 } },
        { heal: 'hold' },
        { wait: 'request' },
        { sql: 'select count(*) from parents', expect: { value: 2 } },
      ],
    },
    'a write still held at the end lands before the reset': {
      steps: [{ fault: 'hold-write' }, appRuns(INSERT, { background: true })],
    },
    'a write that was caught stays caught when the database is killed': {
      steps: [
        { id: 'hold', fault: 'hold-write' },
        appRuns(INSERT, { background: true, expect: { status: 500 } }),
        { wait: 'hold' },
        { fault: 'kill', service: 'db' },
      ],
    },
    'kill-connections needs a connection to end': {
      steps: [{ fault: 'kill-connections' }],
      fails: /no open connection/,
    },
    'lock-table gets past an open transaction': {
      steps: [appRuns('begin; select * from parents'), { fault: 'lock-table', table: 'parents' }],
    },
    'lock-table makes reads wait': {
      steps: [
        { fault: 'lock-table', table: 'parents' },
        appRuns('select count(*)::int from parents', { id: 'read', background: true }),
        blocked,
        { heal: 'all' },
        { wait: 'read', expect: { json: [{ count: 1 }] } },
      ],
    },
    'kill-connections ends the sessions of the app': {
      steps: [
        appRuns('select pg_backend_pid() as pid', { id: 'before' }),
        { fault: 'kill-connections' },
        {
          sql: 'select count(*) from pg_stat_activity where pid = ${{ steps.before.json[0].pid }}',
          expect: { value: 0 },
        },
        appRuns('select 1', { within: '1m' }),
      ],
    },
    'read-only reaches open sessions, and those that ask to write': {
      steps: [
        appRuns('select 1'),
        { fault: 'read-only' },
        refused(INSERT, '25006'),
        refused('create table t ()', '25006'),
        refused(`begin read write; ${INSERT}`, '25006'),
        appRuns('select * from parents'),
        { heal: 'all' },
        appRuns(INSERT),
      ],
    },
    'read-only can be limited to a table': {
      steps: [{ fault: 'read-only', table: 'children' }, appRuns(INSERT), refused('delete from children', '25006')],
    },
    'a heal that cannot succeed fails at its timeout': {
      steps: [
        { restart: 'app', env: { ON_START: 'select * from parents' } },
        { id: 'f', fault: 'kill' },
        { fault: 'lock-table', table: 'parents' },
        { heal: 'f', timeout: '1s' },
      ],
      fails: /"app" was not ready when the time was up|did not finish within 1s/,
      check: ({ steps }) => assert.equal(steps.at(-1).status, 'failed'),
    },
    'no fault has left a trace': {
      steps: [
        { sql: 'select count(*) from pg_trigger where not tgisinternal', expect: { value: 0 } },
        { sql: `select count(*) from pg_namespace where nspname ~ 'acceptance'`, expect: { value: 0 } },
        gives(`${INSERT} returning id`, [{ id: 2 }]),
      ],
    },
  },
);
