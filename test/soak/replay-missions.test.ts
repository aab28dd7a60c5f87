import { join } from 'node:path';
import { ROOT, testScenarios } from '../support/cli.ts';

const example = join(ROOT, 'examples/missions');
const suite = {
  stack: { compose: join(example, 'compose.yaml'), app: 'missions', ready: '/health' },
  jwt: { 'secret-env': 'JWT_SECRET', claims: { permissions: 'FL' } },
};

testScenarios(
  { suite },
  {
    'the partial cascade, 20 times out of 20': {
      repeat: 20,
      steps: [
        { 'sql-file': join(example, 'fixtures/cascade.sql') },
        { atomicity: 'DELETE /missions/1', expect: { codes: ['PARTIAL_WRITE'] } },
      ],
    },
    'the double default, 20 times out of 20': {
      repeat: 20,
      steps: [
        { race: 'POST /vehicles', json: { name: 'Rover', isDefault: true }, expect: { codes: ['RACE_IN_ROWS'] } },
      ],
    },
  },
);
