import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { acceptance, leftovers } from '../support/cli.ts';
import { assertPassed, missionsCopy } from './missions-copy.ts';

test('the eight scenarios pass on the example as it is', async () => {
  const run = await acceptance(['run'], { cwd: missionsCopy() });
  assertPassed(run);
  assert.deepEqual(leftovers(run.temp), []);
});

const TRANSACTIONAL = `async (pool, request) => {
  const db = await pool.connect();
  db.on('error', () => {});
  try {
    await db.query('BEGIN');
    const answer = await $1(db, request);
    await db.query('COMMIT');
    return answer;
  } finally {
    db.release(true);
  }
}]`;
const inTransaction = (file, handler) => [file, new RegExp(`(${handler})\\]`), TRANSACTIONAL];

/** Puts changes that leave each other alone into one build. Each must fail its scenario at the named step. */
function testChanges(title, changes) {
  let running: ReturnType<typeof acceptance>;
  const run = () => {
    const only = changes.flatMap(({ id }) => ['--only', id]);
    running ??= acceptance(['run', ...only], { cwd: missionsCopy(changes.map(({ patch }) => patch)) });
    return running;
  };
  describe(title, () => {
    for (const { id, when, step, says } of changes) {
      test(`${id} fails when ${when}`, async () => {
        const { code, output, scenario } = await run();
        assert.equal(code, 1, output);
        const { steps, failure } = scenario(id);
        assert.equal(steps.find(({ status }) => status === 'failed')?.title, step, output);
        assert.match(JSON.stringify(failure), says);
      });
    }
  });
}

testChanges('a build with seven behaviours changed', [
  {
    id: 'RES-01',
    when: 'the mission cascade gets a transaction',
    patch: inTransaction('src/missions.js', 'deleteMission'),
    step: 'The work before the failure is committed',
    says: /expected 0, got 3/,
  },
  {
    id: 'RES-02',
    when: 'the waypoint cascade gets a transaction',
    patch: inTransaction('src/missions.js', 'deleteWaypoint'),
    step: 'The work before the failure is committed',
    says: /expected 0, got 2/,
  },
  {
    id: 'RES-04',
    when: 'the legacy tables are no longer dropped',
    patch: ['src/schema.sql', /^DROP TABLE.*/m, ''],
    step: 'The first start drops them',
    says: /expected 0, got 2/,
  },
  {
    id: 'RES-05',
    when: 'an unreachable database ends in exit code 0',
    patch: ['src/main.js', 'process.exit(1)', "process.exit(error.code === '3D000' ? 1 : 0)"],
    step: 'It exits with a failure',
    says: /got 0/,
  },
  {
    id: 'RES-06',
    when: 'the error code is no longer logged',
    patch: ['src/main.js', '(${error.code})', ''],
    step: 'It says why',
    says: /got 0/,
  },
  {
    id: 'RES-07',
    when: 'the first secret is built in',
    patch: ['src/main.js', 'secret: JWT_SECRET', "secret: 'test-secret-32-chars-min!!!!!!!!!'"],
    step: 'The old token is refused',
    says: /expected 401, got 200/,
  },
  {
    id: 'RES-08',
    when: 'a transaction makes the rival wait its turn',
    patch: inTransaction('src/vehicles.js', 'createVehicle'),
    step: 'A rival overtakes the held request',
    says: /5s/,
  },
]);

// This one cannot start twice, which would fail every scenario that restarts it.
testChanges('a build whose migrator works only once', [
  {
    id: 'RES-03',
    when: 'IF NOT EXISTS is removed',
    patch: ['src/schema.sql', 'IF NOT EXISTS vehicles', 'vehicles'],
    step: 'It starts again',
    says: /vehicles\W+ already exists/,
  },
]);

testChanges('a build with quieter changes', [
  {
    id: 'RES-03',
    when: 'every start adds one more constraint',
    patch: ['src/schema.sql', /$/, 'ALTER TABLE media ADD UNIQUE (path);'],
    step: 'The schema is as it was',
    says: /steps\.before\.value/,
  },
  {
    id: 'RES-04',
    when: 'a drop without IF EXISTS is only logged',
    patch: [
      'src/migrate.js',
      'console.log(',
      "await pool.query('DROP TABLE orthophotos').catch(({ message }) => console.warn(message));\nconsole.log(",
    ],
    step: 'The second start does not miss them',
    says: /expected 0, got 2/,
  },
  {
    id: 'RES-08',
    when: 'the old default is never cleared, which is no race',
    patch: ['src/vehicles.js', 'if (isDefault) await', 'if (false) await'],
    step: 'One after the other, they leave one default',
    says: /expected 1, got 3/,
  },
]);
