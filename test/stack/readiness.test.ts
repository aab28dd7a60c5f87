import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { acceptance, leftovers, project } from '../support/cli.ts';
import { appRuns, DATABASE_URL, postgres, probe } from '../support/stacks.ts';

const script = (code, more = {}) => ({ image: 'node:24-slim', command: ['node', '-e', code], ...more });
const scenarios = [{ id: 'a', steps: [{ http: 'GET /health' }] }];

async function run(services, suite = {}, { files = {}, env = {} } = {}) {
  const cwd = project({ 'compose.yaml': { services }, 'acceptance.yml': { stack: {}, scenarios, ...suite }, ...files });
  const result = await acceptance(['run'], { cwd, env });
  assert.deepEqual(leftovers(result.temp), []);
  return result;
}

/** A Docker configuration whose Compose is version 2. */
function composeTwo() {
  const config = project();
  mkdirSync(join(config, 'cli-plugins'));
  assert.ok(
    existsSync(process.env.ACCEPTANCE_TEST_COMPOSE2 ?? ''),
    'ACCEPTANCE_TEST_COMPOSE2 is not set: use npm test',
  );
  symlinkSync(process.env.ACCEPTANCE_TEST_COMPOSE2, join(config, 'cli-plugins/docker-compose'));
  return { DOCKER_CONFIG: config };
}

for (const [version, env] of Object.entries({ 'the installed Compose': () => ({}), 'Compose 2': composeTwo })) {
  test(`jobs, health checks and init scripts are waited for, not their intervals, with ${version}`, async () => {
    const migrate = `const db = new (require('/repo/node_modules/pg').Pool)({ connectionString: '${DATABASE_URL}' });
      db.query('insert into seeded values (2)').then(() => db.end())`;
    const healthcheck = (command) => ({ test: command, interval: '1h' });
    const { code, output } = await run(
      {
        db: postgres({ volumes: ['./init:/docker-entrypoint-initdb.d'], healthcheck: healthcheck('pg_isready') }),
        migrate: probe({
          command: ['node', '-e', migrate],
          ports: [],
          depends_on: { db: { condition: 'service_healthy' } },
        }),
        cache: script(`setTimeout(() => require('fs').writeFileSync('/tmp/up', ''), 500); setInterval(() => {}, 1e6)`, {
          healthcheck: healthcheck('test -e /tmp/up'),
        }),
        app: probe({
          environment: { DATABASE_URL, ON_START: 'select 1 / (count(*) - 1) from seeded', PRICE: '$$5' },
          depends_on: {
            migrate: { condition: 'service_completed_successfully' },
            cache: { condition: 'service_healthy' },
          },
        }),
      },
      {
        scenarios: [
          {
            id: 'a',
            steps: [
              appRuns('select * from seeded', { expect: { json: [{ n: 1 }, { n: 2 }] } }),
              { run: 'test -e /tmp/up', service: 'cache' },
              { http: '/env', expect: { json: { PRICE: '$5' } } },
            ],
          },
        ],
      },
      { files: { 'init/a.sql': 'select pg_sleep(0.5); create table seeded as select 1 as n;' }, env: env() },
    );
    assert.equal(code, 0, output);
  });
}

test('with no path to ask, an accepted connection is not enough', async () => {
  const slow = `setTimeout(() => require('http').createServer((_, reply) => reply.end()).listen(80), 1000)`;
  const { code, output } = await run({ app: script(slow, { ports: ['80:80'] }) });
  assert.equal(code, 0, output);
});

test('a job that fails stops the run with its log', async () => {
  const { code, output, report } = await run({
    migrate: script(`console.error('no such column'); process.exit(4)`),
    app: probe({ depends_on: { migrate: { condition: 'service_completed_successfully' } } }),
  });
  assert.equal(code, 1);
  assert.match(output, /The job "migrate" failed with code 4[\s\S]*migrate │ no such column/);
  assert.deepEqual([report.passed, report.scenarios[0].status], [false, 'skipped']);
});

test('a crash is seen at once, whatever the restart policy, and its log is saved', async () => {
  const app = script(`console.error('bad config'); process.exit(3)`, { ports: ['80:80'], restart: 'always' });
  const { code, output, cwd } = await run({ app }, { stack: { ready: '/health', timeout: '1h' } });
  assert.equal(code, 1);
  assert.match(output, /Service "app" exited with code 3[\s\S]*app │ bad config/);
  assert.equal(readFileSync(join(cwd, '.acceptance/logs/app.log'), 'utf8').match(/bad config/g).length, 1);
});

test('an app that never gets ready is reported with what it last answered', async () => {
  const { code, output } = await run({ app: probe() }, { stack: { ready: '/health?status=503', timeout: '6s' } });
  assert.equal(code, 1);
  assert.match(output, /Service "app" was not ready after 6s: GET \/health\?status=503/);
});

test('a build that fails is reported with its output', async () => {
  const { code, output } = await run(
    { app: { build: '.', ports: ['80'] } },
    {},
    { files: { Dockerfile: 'FROM node:24-slim\nCOPY nothing /\n' } },
  );
  assert.equal(code, 1);
  assert.match(output, /The build of app failed[\s\S]*nothing/);
});

test('a service that crashes during setup stops the run', async () => {
  const worker = script(`setInterval(() => require('fs').existsSync('/tmp/die') && process.exit(5), 20)`);
  const setup = [
    { run: 'docker compose exec -T worker touch /tmp/die || true; docker wait $(docker compose ps -aq worker)' },
  ];
  const { code, output } = await run({ app: probe(), worker }, { stack: { setup } });
  assert.equal(code, 1);
  assert.match(output, /Service "worker" exited with code 5/);
});

test('a store that we do not know is left to its own health check, also after a pause, and a database on tmpfs is rebuilt', async () => {
  // Like a store's, this image declares a volume.
  const store = { image: 'postgres:17', command: ['sleep', 'infinity'], healthcheck: { test: 'true', interval: '5s' } };
  const healthy = {
    run: 'docker inspect -f "{{.State.Health.Status}}" $(docker compose ps -q store)',
    expect: { stdout: 'healthy' },
  };
  const rows = (value) => ({ sql: 'select count(*) from t', expect: { value } });
  const { code, output } = await run(
    {
      app: probe(),
      store,
      db: postgres({
        tmpfs: ['/var/lib/postgresql/data'],
        volumes: ['./init.sql:/docker-entrypoint-initdb.d/init.sql:ro'],
      }),
    },
    {
      stack: { setup: [healthy, { sql: 'insert into t values (1)' }] },
      scenarios: [
        { id: 'a', steps: [{ restart: 'db' }, rows(0)] },
        { id: 'b', steps: [rows(1)] },
        // The engine calls a paused container unhealthy, until the first check after it has thawed.
        { id: 'c', steps: [{ fault: 'pause', service: 'store' }, { heal: 'all' }, healthy] },
      ],
    },
    { files: { 'init.sql': 'create table t (n int);' } },
  );
  assert.equal(code, 0, output);
});
