import { caught, shows } from '../fixtures/migrations/scenarios.ts';
import { leavesAllAsFound, shop, suite } from '../fixtures/migrations/stack.ts';
import { testScenarios } from '../support/cli.ts';

const cold = (DEFECT, more, LOCK = 'wait') => ({ migrator: null, env: { DEFECT, LOCK }, ...more });
const older = { from: 'older.sql', drops: 'coupons' };

testScenarios(
  { files: shop, suite },
  {
    'the correct job survives replicas and kills, and the stack is put back': {
      steps: leavesAllAsFound({ migrator: null, replicas: 2, interrupt: 1 }),
      check: shows(/waited for an advisory lock \| came up/, /a sample of 1 of its \d+ DDL/, /same end state/),
    },
    'the correct app upgrades an older database, also as copies that poll for the lock': {
      steps: [{ migrator: 'app', ...older, replicas: 2, env: { LOCK: 'poll' } }],
      check: shows(/kept asking for a lock \| came up/),
    },
    // Each new server takes seconds, so defects that do not hide each other share one.
    'an upgrade that keeps an old table and loses rows': caught(
      cold('keeps-legacy loses-data', older),
      ['MIGRATOR_NOT_DROPPED', 'MIGRATOR_DATA_LOST'],
      /did not drop coupons/,
      /every row of customers,/,
    ),
    'migrations that take no lock, and are recorded before they have run': caught(
      cold('no-lock records-first', { replicas: 2, interrupt: true }),
      ['MIGRATOR_REPLICA_FAILED', 'MIGRATOR_DIFFERS_AFTER_KILL'],
      /duplicate key/,
      /CREATE TABLE public.versions +\| committed/,
      /statement 2 \(CREATE TABLE public.customers\)/,
      /- customers .*admin@shop.test/,
    ),
    'replicas that both seed, and an index that a cut connection leaves invalid': caught(
      cold('seeds-unlocked builds-concurrently', { ...older, replicas: 2, interrupt: 1 }, 'poll'),
      ['MIGRATOR_REPLICAS_DIFFER', 'MIGRATOR_INVALID_INDEX'],
      /\+ audit.Events .*note=installed/,
      /left index by_address invalid/,
    ),
  },
);
