import { caught } from '../fixtures/migrations/scenarios.ts';
import { shop, suite } from '../fixtures/migrations/stack.ts';
import { testScenarios } from '../support/cli.ts';

const repeat = Number(process.env.REPEAT ?? 10);
const cold = (DEFECT, more) => ({ migrator: null, env: { DEFECT }, ...more });
const older = { from: 'older.sql', drops: 'coupons' };

testScenarios(
  { files: shop, suite },
  {
    'a migration outside a transaction': caught(
      cold('no-transaction', { ...older, interrupt: true }),
      'MIGRATOR_STUCK_AFTER_KILL',
      /role "reporting" already exists/,
    ),
    'a lock row that a kill leaves behind': caught(
      cold('lock-row', { ...older, interrupt: 1, deadline: '15s' }),
      'MIGRATOR_STUCK_AFTER_KILL',
      /Waiting for the migration lock/,
    ),
    'an index built concurrently while a replica waits for the lock': caught(
      cold('builds-concurrently', { ...older, replicas: 2 }),
      'MIGRATOR_REPLICA_FAILED',
      /deadlock detected/,
    ),
    'a dropped table that comes back': caught(
      cold('brings-back', older),
      ['MIGRATOR_NOT_DROPPED', 'MIGRATOR_SCHEMA_CHANGED'],
      /brought back coupons/,
    ),
    'an older database that cannot be loaded': {
      steps: [{ migrator: null, from: 'init.sql' }],
      fails: /"from" cannot be loaded: line 2: role "shop" already exists/,
    },
    'an app that serves without its database': caught(
      { 'startup-failure': 'database-down', env: { DEFECT: 'serves-anyway' }, deadline: '3s' },
      'STARTUP_KEPT_RUNNING',
    ),
    'the correct job, time after time': { repeat, steps: [{ migrator: null, replicas: 2, interrupt: true }] },
    'the correct app, time after time': {
      repeat,
      steps: [
        { migrator: 'app' },
        { migrator: 'app', ...older, replicas: 3, interrupt: 2 },
        { 'startup-failure': 'database-down' },
        { 'startup-failure': 'database-missing' },
      ],
    },
  },
);
