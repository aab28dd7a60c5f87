import { caught, shows } from '../fixtures/migrations/scenarios.ts';
import { toolsStack } from '../fixtures/migrations/tools.ts';
import { testScenarios } from '../support/cli.ts';

const cases = (migrator, table) => ({
  [`${migrator} with a good migration`]: {
    steps: [{ migrator, replicas: 2, interrupt: 1 }],
    check: shows(/are as they were/, /was in a DDL statement \| came up/, /rolled back \| same end state/),
  },
  [`${migrator} with a migration that commits half-way`]: caught(
    { migrator, interrupt: 1, env: { MIGRATIONS: 'bad' } },
    'MIGRATOR_STUCK_AFTER_KILL',
    /After a kill at statement \d+ \(CREATE INDEX/,
    new RegExp(`relation "${table}" already exists`),
  ),
});

testScenarios(await toolsStack(), { ...cases('alembic', 'books'), ...cases('pg-migrate', 'authors') });
