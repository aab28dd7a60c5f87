// The reset on servers as teams run them: with extensions, replication and an app that writes on its own.
import { testScenarios } from '../support/cli.ts';
import { appRuns, postgres, probeStack } from '../support/stacks.ts';

const SCHEMA = `
create extension unaccent;
create function plain(text) returns text language sql immutable as 'select unaccent($1)';
create table names (name text, folded text generated always as (plain(name)) stored);
insert into names values ('Zoë');
create table runs (id serial primary key);
alter extension unaccent add table runs;
create table beats (id serial primary key);
create table ballast as select generate_series(1, 200000) as n;
create table events (what text);
create publication everything for table events`;

const ON_START = `create table if not exists boots (n int); insert into boots values (1);
  create materialized view if not exists boot_count as select count(*) from boots; refresh materialized view boot_count`;

const FOLLOW = `until pg_basebackup -h db -U app -D /tmp/standby -R -c fast; do sleep 0.1; done
  exec postgres -D /tmp/standby -c recovery_min_apply_delay=300ms`;

const { app, db } = probeStack({ ON_START }).services;
const services = {
  app,
  db: { ...db, volumes: ['./replication.sh:/docker-entrypoint-initdb.d/replication.sh:ro'] },
  replica: postgres({
    user: 'postgres',
    entrypoint: ['sh', '-c', FOLLOW],
    environment: { PGPASSWORD: 'the-db-password' },
  }),
};

const onReplica = (value, more = {}) => ({
  sql: 'select count(*) from names',
  database: 'replica',
  expect: { value },
  ...more,
});
const inserters = (count) => ({
  sql: `select from pg_stat_activity where application_name = 'psql' and query ~ 'insert'`,
  within: '1m',
  expect: { count },
});

testScenarios(
  {
    files: {
      'compose.yaml': { services },
      'replication.sh': 'echo "host replication all all scram-sha-256" >> "$PGDATA/pg_hba.conf"\n',
    },
    suite: { stack: { ready: '/health', setup: [{ sql: SCHEMA }] } },
  },
  {
    'a standby starts at the baseline, and follows': {
      steps: [onReplica(1), appRuns(`insert into names values ('é')`), onReplica(2, { within: '1m' })],
    },
    'it has the reset too before the next scenario': {
      steps: [onReplica(1), appRuns('insert into runs default values')],
    },
    "an extension's sequence stays ahead of its rows": {
      steps: [appRuns('insert into runs default values'), appRuns('select lo_create(42)')],
    },
    'an empty large object is gone, and a rebuild has found the functions that it needs': {
      steps: [appRuns('select lo_create(42)'), { sql: 'select folded from names', expect: { value: 'Zoe' } }],
    },
    'what the app wrote as it started is gone, though it also refreshed a view': {
      steps: [{ sql: 'select from boots', expect: { count: 1 } }],
    },
    'a published table without a key gets a row': { steps: [appRuns(`insert into events values ('paid')`)] },
    'it is gone again, and the app starts to insert without rest': {
      steps: [
        { sql: 'select from events', expect: { count: 0 } },
        {
          run: `(until [ -e /tmp/stop ]; do echo 'insert into beats default values;'; sleep 0.002; done | psql -qU app) > /dev/null 2>&1 &`,
          service: 'db',
        },
        inserters(1),
      ],
    },
    'no row is left above its sequence': {
      repeat: 5,
      steps: [
        { sql: 'select from beats where id > (select last_value from beats_id_seq)', expect: { count: 0 } },
        { sql: 'select count(*) > 200 from beats', within: '1m', expect: { value: true } },
      ],
    },
    'the inserts end': { steps: [{ run: 'touch /tmp/stop', service: 'db' }, inserters(0)] },
  },
);
