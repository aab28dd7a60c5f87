import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { testScenarios } from '../support/cli.ts';
import { appRuns, probeStack } from '../support/stacks.ts';

const SCHEMA = `
create extension pg_trgm;
create schema "Other Schema";
create role changed login; alter role changed set search_path = "Other Schema", public; create role gone;
create type mood as enum ('fine', 'poor');
create table hens (id int generated always as identity primary key, egg int, twice int generated always as (id * 2) stored);
create table eggs (id serial primary key, hen int references hens);
alter table hens add foreign key (egg) references eggs;
create table "Other Schema"."T'ble" (t text, "we""ird" json, m mood, at timestamptz, f float8, b bytea, p point, dropped int);
alter table "Other Schema"."T'ble" drop column dropped;
create table parts (day int) partition by range (day);
create table parts_1 partition of parts for values from (0) to (10);
create table audit (n serial);
create function audited() returns trigger language plpgsql as 'begin insert into audit default values; return null; end';
create trigger audited after insert or delete on eggs for each row execute function audited();
create table large (id int primary key, n int);
create table readings (at timestamptz primary key);
create materialized view totals as select count(*) from parts;
create sequence blocks increment 50;
insert into hens default values; insert into eggs (hen) values (1); update hens set egg = 1;
insert into "Other Schema"."T'ble" values
  ('z, "(\\', '{"a":  1}', 'fine', '2027-01-02 03:04:05.678901+00', 0.1::float8 + 0.2, '\\x00ff', '(1,2)'),
  ('', null, null, null, 'NaN', null, null);
insert into parts values (1);
insert into large select n, n from generate_series(1, 6000) n;
insert into readings select to_timestamp(n) from generate_series(1, 6000) n;
refresh materialized view totals`;

const rowsOf = (table) => `(select string_agg(row(x.*)::text, ';') from ${table} x)`;
const STATE = `select concat_ws('|', ${['hens', 'eggs', `"Other Schema"."T'ble"`, 'parts', 'audit', 'totals'].map(rowsOf)},
  (select md5(string_agg(l::text, '' order by id)) from large l), (select sum(extract(epoch from at)) from readings),
  (select string_agg(sequencename || coalesce(last_value, 0), ',' order by sequencename) from pg_sequences where increment_by = 1),
  (select string_agg(table_name || column_name, ',' order by table_name, column_name) from information_schema.columns where table_schema = 'public'),
  enum_range(null::mood), (select md5(string_agg(concat(rolname, rolcanlogin, rolconfig), '' order by rolname)) from pg_roles), (select count(*) from pg_database))`;

const isBaseline = { sql: STATE, expect: { value: '${{ steps.state.value }}' } };
const sameBoot = { http: 'GET /health', expect: { json: { boot: '${{ steps.first.json.boot }}' } } };
const works = appRuns(`select 'fine'::mood, count(*) from eggs`);
const afterwards = { steps: [isBaseline, works] };

testScenarios(
  {
    files: { 'compose.yaml': probeStack({ COLOUR: 'red' }) },
    suite: {
      stack: {
        ready: '/health',
        setup: [
          { sql: SCHEMA },
          { sql: 'create database second' },
          { sql: 'create table t as select 1 as n', database: 'second' },
          { id: 'state', sql: STATE },
          { id: 'first', http: 'GET /health' },
          appRuns('select pg_backend_pid()', { id: 'session' }),
        ],
      },
    },
  },
  {
    'a scenario changes rows of every kind': {
      steps: [
        appRuns(`insert into eggs (hen) values (1); insert into hens (egg) values (2); update parts set day = 2;
          update "Other Schema"."T'ble" set m = 'poor' where t > ''; truncate audit; select nextval('blocks');
          delete from large where id < 10; update large set n = 0 where id = 20; insert into large values (0, 0)`),
        { sql: 'delete from t', database: 'second' },
        { sql: STATE, expect: { value: { $ne: '${{ steps.state.value }}' } } },
      ],
    },
    'they are reset in place, and the app keeps its process and its session': {
      steps: [
        isBaseline,
        sameBoot,
        appRuns('select pg_backend_pid()', { expect: { json: '${{ steps.session.json }}' } }),
        { sql: 'select n from t', database: 'db/second', expect: { value: 1 } },
        { name: 'The app still holds its block of ids', sql: `select nextval('blocks')`, expect: { value: 51 } },
        appRuns('update large set n = 0 where id = 5; delete from large where id = 20'),
      ],
    },
    'a second reset of the same rows is right too': { steps: [isBaseline, { sql: `select nextval('eggs_id_seq')` }] },
    'a large table is mended wherever rows were lost, moved or swapped': {
      matrix: { seed: [0.1, 0.2, 0.3] },
      steps: [
        isBaseline,
        {
          sql: `select setseed(\${{ matrix.seed }}); delete from large where random() < 0.01;
            update large set id = -id where random() < 0.01; update large set n = 0 where random() < 0.01;
            insert into large select n, 0 from generate_series(1, 6100) n on conflict do nothing`,
        },
        { sql: 'vacuum full large' },
        { sql: 'delete from readings where random() < 0.01' },
      ],
    },
    'a sequence that moved alone is reset': {
      steps: [isBaseline, appRuns('create temporary table scratch (n int); analyze')],
    },
    'what changes no schema object causes no restart': {
      steps: [sameBoot, appRuns('create table if not exists eggs ()'), { fault: 'drop-table', table: 'eggs' }],
    },
    'nor does a healed drop-table': { steps: [isBaseline, sameBoot] },
    'a writer that never rests does not force a restart': {
      steps: [
        {
          run: `(until [ -e /tmp/stop ]; do echo 'update large set n = n where id = 1;'; sleep 0.002; done | psql -qU app) > /dev/null 2>&1 &`,
          service: 'db',
        },
        {
          sql: `select from pg_stat_activity where application_name = 'psql' and query ~ 'update'`,
          within: '1m',
          expect: { count: 1 },
        },
      ],
    },
    'it is still the same app': { steps: [{ run: 'touch /tmp/stop', service: 'db' }, isBaseline, sameBoot] },
    'the app sees no table of ours': {
      steps: [
        appRuns(
          `select schemaname from pg_tables where tablename ~ 'acceptance' and schemaname <> 'information_schema'`,
          { expect: { json: [] } },
        ),
      ],
    },
    'a scenario changes the schema, and adds a role and a database': {
      steps: [
        appRuns(
          `alter table eggs add colour text; drop table audit cascade; alter type mood add value 'odd'; create role newcomer; grant select on hens to newcomer`,
        ),
        { sql: 'create database third' },
        { sql: 'alter role changed nologin; alter role changed reset all; drop role gone' },
      ],
    },
    'it is restored in full, and the app is restarted': {
      steps: [
        isBaseline,
        works,
        { http: 'GET /health', expect: { json: { boot: { $ne: '${{ steps.first.json.boot }}' } } } },
        { logs: 'app', match: 'listening', expect: { count: 0 } },
        appRuns('insert into parts values (3); refresh materialized view totals'),
      ],
    },
    'a refreshed view is restored': { steps: [isBaseline, appRuns('begin; delete from large')] },
    'a transaction that was left open is ended': {
      steps: [isBaseline, works, { restart: 'app', env: { COLOUR: 'blue' } }, { stop: 'db' }],
    },
    'services run again with their own environment': {
      steps: [
        isBaseline,
        works,
        { http: 'GET /env', expect: { json: { COLOUR: 'red' } } },
        appRuns('select pg_sleep(600); delete from parts', { timeout: '100ms' }),
      ],
      fails: /did not finish/,
      check: ({ steps }) =>
        assert.deepEqual(
          steps.map(({ status }) => status),
          ['passed', 'passed', 'passed', 'failed'],
        ),
    },
    'a request that was given up on does not write into the next scenario': {
      steps: [
        { sql: `select count(*) from pg_stat_activity where wait_event = 'PgSleep'`, expect: { value: 0 } },
        isBaseline,
      ],
    },
    'a scenario crashes the app': { steps: [{ http: 'GET /exit?code=1' }], fails: /got no reply/ },
    'it runs again': {
      ...afterwards,
      check: (_, { cwd }) => assert.match(readFileSync(join(cwd, '.acceptance/logs/app.log'), 'utf8'), /giving up/),
    },
  },
);
