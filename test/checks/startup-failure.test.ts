import assert from 'node:assert/strict';
import { caught, shows } from '../fixtures/migrations/scenarios.ts';
import { leavesAllAsFound, shop, suite } from '../fixtures/migrations/stack.ts';
import { testScenarios } from '../support/cli.ts';

const missing = (DEFECT, more = {}) => ({ 'startup-failure': 'database-missing', env: { DEFECT }, ...more });

testScenarios(
  { files: shop, suite },
  {
    'an app that exits when the database is down passes, and the stack works afterwards': {
      steps: leavesAllAsFound({ 'startup-failure': 'database-down', expect: { ok: true, 'exit-code': 1 } }),
      check: shows(/"app" exited with code 1/, /Cannot start: /),
    },
    'a job that exits when the database is missing passes': {
      steps: leavesAllAsFound({ 'startup-failure': 'database-missing', service: 'migrate' }),
      check: shows(/database "app" does not exist/),
    },
    'retrying for ever': caught(
      missing('retries', { deadline: '1s' }),
      'STARTUP_KEPT_RUNNING',
      /"app" was still running after 1s/,
    ),
    'exiting with 0': caught(missing('exits-zero'), 'STARTUP_EXIT_ZERO', /Cannot start: database "app"/),
    'exiting without the reason': caught(missing('fails-silently'), 'STARTUP_NO_REASON', /Starting on db/),
    'a reason other than `match`': caught(
      { 'startup-failure': 'database-missing', match: '3D000' },
      'STARTUP_NO_REASON',
      /nothing that matches \/3D000\//,
    ),
    'under a fault it refuses to run': {
      steps: [{ fault: 'read-only' }, { 'startup-failure': 'database-down' }],
      fails: /cannot run under the fault "read-only"/,
    },
    'a database is not a service to start': {
      steps: [{ 'startup-failure': 'database-down', service: 'db' }],
      fails: /"db" is a database/,
      check: (_, { report }) => assert.deepEqual(report.suites[0].notes, []),
    },
  },
);
