import assert from 'node:assert/strict';
import { caught, shows } from '../fixtures/migrations/scenarios.ts';
import { leavesAllAsFound, shop, shopService, shopWith, suite } from '../fixtures/migrations/stack.ts';
import { testScenarios } from '../support/cli.ts';

const again = (DEFECT, more = {}) => ({ migrator: null, env: { DEFECT }, ...more });
const pinned = (step, ...codes) => ({ ...step, expect: { codes } });
const settings = {
  sql: `set role shop; create table settings (value text, topic text, source text);
    insert into settings values ('dark', 'theme', 'seed'), ('en', 'language', 'seed');
    create table staff (email text, role text); create unique index on staff (lower(email));
    insert into staff values ('Admin@shop.test', 'admin')`,
};
const ADMIN = `(email) values ('admin@shop.test')`;
const people = (name) => `create table ${name} (id serial primary key, email text, city text, vip text,
  at timestamptz default clock_timestamp())`;
const filled = (name) => `${people(name)}; insert into ${name} ${ADMIN};
  insert into ${name} (email, city, vip) values ('Ada@shop.test', 'London', 'no'), ('bob@shop.test', 'Oslo', 'no')`;
const upgrades = (UPGRADE, ...drops) => [
  { sql: `set role shop; create table due (); ${['a', 'b', 'c'].map(filled).join(';')}` },
  { migrator: null, drops: ['due', ...drops], env: { UPGRADE }, ignore: 'plans' },
];
const LOSES = `drop table a; ${people('a')}; insert into a ${ADMIN}; truncate b restart identity; insert into b ${ADMIN};
  alter table c drop city, add city varchar(80), drop email, add email text not null default ''`;
const KEEPS = `${people('a2')}; insert into a2 (email, city, vip) select lower(email), city, vip from a;
  drop table a; alter table a2 rename to a; insert into a (email) values ('new@shop.test');
  create temp table saved as select * from b; truncate b; insert into b select * from saved where id > 1;
  alter table c add flag boolean default false, add town text; update c set flag = vip = 'yes', town = upper(city);
  alter table c drop vip, drop city; alter table c rename flag to vip; alter table c rename town to city`;

testScenarios(
  { files: shop, suite },
  {
    'with no name it checks the job, which is correct': {
      steps: leavesAllAsFound({ migrator: null }),
      check: shows(/A second start of "migrate"\n\d+ schema objects and the rows of 4 tables are as they were/),
    },
    'a migrator in the app is correct too': { steps: leavesAllAsFound({ migrator: 'app' }) },
    'a constraint added at each start, and the stack is put back': {
      steps: leavesAllAsFound(pinned(again('adds-constraint'), 'MIGRATOR_SCHEMA_CHANGED')),
      check: shows(/\+ constraint plans_code_key1 on plans: UNIQUE \(code\)/),
    },
    'an app that is ready before it has migrated': caught(
      again('adds-constraint-late', { migrator: 'app' }),
      'MIGRATOR_SCHEMA_CHANGED',
    ),
    'an app that seeds once it is ready, after hashing a password': caught(
      again('seeds-when-ready', { migrator: 'app' }),
      'MIGRATOR_ROWS_CHANGED',
      /note=admin/,
    ),
    'one that then finds nothing to seed': { steps: [again('seeds-when-ready seeds-nothing', { migrator: 'app' })] },
    'an empty table recreated': caught(again('recreates-table'), 'MIGRATOR_RECREATED', /table audit."Events", and/),
    'a column recreated': caught(again('recreates-column'), 'MIGRATOR_RECREATED', /column audit."Events".note/),
    'a seed inserted again': caught(again('repeats-seed'), 'MIGRATOR_ROWS_CHANGED', /\+ audit.Events .*note=welcome/),
    'a seed that would overwrite a change': caught(
      again('overwrites-seed'),
      'MIGRATOR_OVERWRITES_ROWS',
      /- plans +id=1 price=6\n\+ plans +id=1 price=5/,
    ),
    'a seed that overwrites a change, which is put back': {
      steps: leavesAllAsFound(pinned(again('overwrites-seed'), 'MIGRATOR_ROWS_CHANGED')),
      check: shows(/- plans +id=1 price=9/),
    },
    'seeds that find their rows by a plain column or an expression, and one that spares what users own': {
      steps: [
        settings,
        pinned(again('overwrites-setting'), 'MIGRATOR_OVERWRITES_ROWS'),
        pinned(again('overwrites-by-email'), 'MIGRATOR_OVERWRITES_ROWS'),
        again('spares-setting'),
        { sql: `select string_agg(value, ' ' order by value) from settings`, expect: { value: 'dark en' } },
      ],
      check: shows(/- settings +value="dark\*" topic=theme /, /- staff .*role="admin\*"/),
    },
    'an empty table emptied': caught(again('deletes-all'), 'MIGRATOR_ERASES_ROWS', /^delete from audit.Events$/m),
    'a table truncated, and put back': {
      steps: leavesAllAsFound(pinned(again('truncates'), 'MIGRATOR_ERASES_ROWS')),
      check: shows(/- audit.Events .*note=mine/),
    },
    'a sequence restarted': caught(again('restarts-sequence'), 'MIGRATOR_SEQUENCE_RESET', /plans_id_seq/),
    'a crash': caught(again('creates-again'), 'MIGRATOR_START_FAILED', /relation "plans" already exists/),
    'a logged error': caught(again('logs-error'), 'MIGRATOR_LOGGED_ERROR', /^error: column "code"/m),
    'an error logged as JSON': caught(again('logs-json-error'), 'MIGRATOR_LOGGED_ERROR', /checksum mismatch/),
    'a swallowed error': caught(again('swallows-error'), 'MIGRATOR_SWALLOWED_ERROR', /ERROR: +column "code"/),
    '`ignore` takes tables, columns, objects and patterns': {
      steps: [
        again('repeats-seed', { ignore: 'audit.*' }),
        again('overwrites-seed', { ignore: 'plans.price' }),
        again('logs-error', { ignore: ['/COLUMN "code"/i'] }),
        again('adds-constraint', { ignore: 'plans_code_key*' }),
      ],
    },
    'a service that never connects cannot pass, or be pinned': caught(
      again('never-connects', { expect: { ok: false } }),
      'MIGRATOR_NOT_EXERCISED',
      /without connecting/,
    ),
    'nor can a database without tables': caught(
      { migrator: 'migrate', database: 'postgres' },
      'MIGRATOR_NOT_EXERCISED',
      /has no table/,
    ),
    'an upgrade that loses rows behind a seed, and values in columns that it makes anew': {
      steps: upgrades(LOSES),
      codes: ['MIGRATOR_DATA_LOST'],
      check: shows(/lost every row of a, every row of b, every value of c.city, every value of c.email, which/),
    },
    'unless `drops` names them': { steps: upgrades(LOSES, 'a', 'b', 'c.city', 'c.email') },
    'an upgrade that rebuilds tables and columns with their data': { steps: upgrades(KEEPS) },
    '`drops` on a table that a step made': {
      steps: [
        { sql: 'create table legacy ()' },
        pinned({ migrator: null, drops: 'legacy' }, 'MIGRATOR_NOT_DROPPED'),
        pinned({ migrator: null, drops: 'coupons' }, 'MIGRATOR_NOT_EXERCISED'),
      ],
      check: (_, { report }) => assert.deepEqual(report.suites[0].notes, []),
    },
  },
);

testScenarios(
  {
    files: shopWith(
      {
        migrate: shopService({ DEFECT: 'marks' }),
        seed: shopService({ DEFECT: 'marks repeats-seed' }, ['db', 'migrate']),
        setup: shopService({ DEFECT: 'never-connects' }),
        app: shopService({ DEFECT: 'marks', PORT: '8080' }, ['db', 'seed']),
      },
      {
        healthcheck: {
          test: `pg_isready -U app -d app && psql -h 127.0.0.1 -U app -c 'select pg_sleep(0.05)'`,
          interval: '300ms',
          start_period: '1m',
        },
      },
    ),
    suite,
  },
  {
    'a seed that only a file in its container holds back': caught({ migrator: 'seed' }, 'MIGRATOR_ROWS_CHANGED'),
    'with no name and several jobs, each is started again': caught(
      { migrator: null },
      'MIGRATOR_ROWS_CHANGED',
      /second start of "seed" changed rows/,
    ),
    'and so is the app, while a job that never connects is passed over': {
      steps: [{ migrator: null, ignore: ['audit.*', 'plans'] }],
      check: shows(/start of "migrate"/, /start of "seed"/, /start of "app"/),
    },
    "the database's health check is not the migrator connecting": caught(
      again('dawdles never-connects', { migrator: 'migrate' }),
      'MIGRATOR_NOT_EXERCISED',
    ),
    'a cold start needs a name then': {
      steps: [{ migrator: null, replicas: 2 }],
      fails: /not clear which service migrates/,
    },
    'a correct app with such a file passes, and the reset brings its own container back': {
      steps: [{ run: 'touch /tmp/mine', service: 'app' }, { migrator: 'app' }, { http: 'GET /health' }],
    },
    'with the files that it had': { steps: [{ run: 'test -e /tmp/mine', service: 'app' }] },
  },
);
