// What `init` makes of a model and a project's files. Compose is not asked, so models are written as it prints them.
import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { drawAccount } from '../../src/init/account.ts';
import { discoverRest, readStack } from '../../src/init/discover.ts';
import { suiteText } from '../../src/init/suite-text.ts';
import { drawBlueprint } from '../../src/stack/blueprint.ts';
import { parseSuite, stepsOf } from '../../src/suite/load.ts';
import { checkStep } from '../../src/suite/preflight.ts';
import { settingsOf } from '../../src/suite/settings.ts';
import { parseYaml } from '../../src/support/yaml.ts';
import { project } from '../support/cli.ts';

const db = { image: 'postgres:17' };
const onDb = { environment: { DATABASE_URL: 'postgres://db/app' } };
const web = (more = {}) => ({ image: 'web', ports: [{ target: 8080 }], ...more });
const after = (job) => ({ depends_on: { [job]: { condition: 'service_completed_successfully' } } });
const turnedOn = (text) => text.replace(/^( *)# (?=[ -]|ready:|claims:|jwt:|\S+: \/)/gm, '$1');

/** The suite for these services, which must be fit to run as it is, and again with all that is commented out. */
function init(services, files = {}, dir = project(files)) {
  const model = { name: 'p', services: typeof services === 'function' ? services(dir) : services };
  const found = discoverRest(readStack(model, []), dir);
  const text = suiteText(found);
  const [live, all] = [text, turnedOn(text)].map((version) => {
    const source = parseYaml(version, 'acceptance.yml');
    const suite = parseSuite(source, join(dir, 'acceptance.yml'));
    const settings = settingsOf(suite);
    const blueprint = drawBlueprint(model, settings.stack, settings.database);
    for (const step of stepsOf(suite)) checkStep(step, settings, blueprint);
    const steps = Object.fromEntries(source.value.scenarios.map(({ id, steps }) => [id, steps[0]]));
    return { ...source.value, steps };
  });
  return { live, all, text, account: drawAccount(found, { color: false }) };
}

test('an app on a database gets the checks that need no input, and the rest commented out', () => {
  const { live, all, text, account } = init({ app: web({ environment: { JWT_SECRET: 'not-for-the-suite' } }), db });
  assert.match(text, /^# yaml-language-server: \$schema=\S+\/org\/acceptance\/v1\/schemas\/suite.json\n/);
  assert.deepEqual(live.steps, {
    restart: { restart: 'app' },
    migrator: { migrator: 'app' },
    'database-down': { 'startup-failure': 'database-down' },
    'database-missing': { 'startup-failure': 'database-missing' },
  });
  assert.deepEqual(live.jwt, { 'secret-env': 'JWT_SECRET' });
  assert.deepEqual(Object.keys(all.steps).slice(4), ['jwt-rotation', 'recovery', 'atomicity', 'race']);
  assert.doesNotMatch(text + account, /not-for-the-suite/);
  assert.match(account, /Not found\n {2}readiness path/);
});

test('a stack without PostgreSQL gets no check that needs it', () => {
  const { all, account } = init({ app: web(), cache: { image: 'redis' } });
  assert.deepEqual(Object.keys(all.steps), ['restart']);
  assert.match(account, /database +no service runs PostgreSQL/);
});

test('a stack with nothing but a database is refused', () => {
  assert.throws(() => init({ db }), /nothing to check/);
});

test('of several jobs, the one that migrates is checked', () => {
  const seed = { ...onDb, command: ['seed'], ...after('schema') };
  const { live } = init({ app: web(after('seed')), seed, schema: { ...onDb, command: ['alembic', 'upgrade'] }, db });
  assert.deepEqual(live.steps.migrator, { migrator: 'schema' });
  assert.equal(live.steps['database-down'].service, 'schema');
});

test('a job that only waits, or migrates something else, is not the migrator', () => {
  const elsewhere = { command: ['migrate'], depends_on: { search: { condition: 'service_started' } } };
  for (const [name, job] of [
    ['wait-for-db', onDb],
    ['index', elsewhere],
  ]) {
    const { live } = init({ app: web({ ...onDb, ...after(name) }), [name]: job, search: { image: 'search' }, db });
    assert.deepEqual(live.steps.migrator, { migrator: 'app' });
  }
});

test('behind a proxy, the service that uses the database migrates and holds the secret', () => {
  const { live } = init({ proxy: web(), api: { environment: { ...onDb.environment, JWT_SECRET: 'a' } }, db });
  assert.equal(live.stack.app, 'proxy');
  assert.deepEqual(live.steps.migrator, { migrator: 'api' });
  assert.deepEqual(live.jwt, { 'secret-env': 'JWT_SECRET', service: 'api' });
});

test('a migrator that nothing waits for is still the migrator', () => {
  const { live } = init({ app: web(), migrate: onDb, db });
  assert.deepEqual([live.stack, live.steps.migrator], [{ app: 'app' }, { migrator: 'migrate' }]);
  assert.deepEqual(Object.keys(init({ migrate: onDb, db }).all.steps), [
    'migrator',
    'database-down',
    'database-missing',
  ]);
});

test('an app is not taken for the migrator when the database has scripts of its own', () => {
  const scripted = { ...db, volumes: [{ type: 'bind', source: '/x', target: '/docker-entrypoint-initdb.d/a.sql' }] };
  assert.deepEqual(Object.keys(init({ app: web(), db: scripted }).live.steps), ['restart']);
  assert.ok(init({ app: web({ command: ['sh', '-c', 'migrate && serve'] }), db: scripted }).live.steps.migrator);
});

test('a choice between services is made, and called a guess', () => {
  const { live, account } = init({ admin: web(), api: web(), db, other: db });
  assert.equal(live.stack.app, 'api');
  assert.deepEqual(live.database, { service: 'db' });
  assert.match(account, /Guessed\n {2}app +api +admin would fit too\n {2}database +db +other would fit too/);
});

test('a readiness path is live only if a plain health check asks the main port for it', () => {
  const ready = (command) => {
    const { live, all } = init({ app: web({ healthcheck: { test: ['CMD-SHELL', command] } }) });
    return [live.stack.ready, all.stack.ready];
  };
  assert.deepEqual(ready('curl -f http://localhost:8080/api/alive/ || exit 1'), ['/api/alive/', '/api/alive/']);
  assert.deepEqual(ready('wget -qO- 127.0.0.1:8080/healthz'), ['/healthz', '/healthz']);
  assert.deepEqual(ready('curl -f http://localhost:9090/healthz'), [undefined, '/healthz']);
  assert.deepEqual(ready('curl -f http://localhost:8080/'), [undefined, '/']);
  assert.deepEqual(ready('curl -H "Key: k" http://localhost:8080/ping'), [undefined, '/ping']);
  assert.deepEqual(ready('curl http://localhost:8080/ping?token=abc'), [undefined, '/ping']);
  const Dockerfile = '\ufeffFROM x\r\nHEALTHCHECK --interval=5s \\\r\n  CMD curl -f http://localhost:8080/up\r\n';
  assert.equal(init((context) => ({ app: web({ build: { context } }) }), { Dockerfile }).live.stack.ready, '/up');
});

test('a JWT variable is live only if it is the one plain secret that is named so', () => {
  const jwt = (environment) => {
    const { live, all } = init({ app: web({ environment }) });
    return [live.jwt ? 'live' : 'off', all.jwt?.['secret-env'] ?? all.jwt?.jwks];
  };
  assert.deepEqual(jwt({ SECRET_KEY: 'a', Jwt__Key: 'b', JWT_REFRESH_SECRET: 'c', JWT_TTL: '5' }), [
    'live',
    'Jwt__Key',
  ]);
  assert.deepEqual(jwt({ JWT_SECRET_FILE: '/run/secrets/jwt' }), ['live', 'JWT_SECRET_FILE']);
  assert.deepEqual(jwt({ SECRET_KEY: 'a' }), ['off', 'SECRET_KEY']);
  assert.deepEqual(jwt({ JWT_SECRET: null }), ['off', 'JWT_SECRET']);
  assert.deepEqual(jwt({ JWT_SECRET: '{"type":"HS256"}' }), ['off', 'JWT_SECRET']);
  assert.deepEqual(jwt({ JWKS_URL: 'https://login.example.com/keys' }), ['off', 'JWKS_URL']);
  assert.deepEqual(jwt({ JWT_PUBLIC_KEY: 'a', AWS_SECRET_ACCESS_KEY: 'b', OAUTH_CLIENT_SECRET: 'c' }), [
    'off',
    undefined,
  ]);
});

test("routes are guessed from the app's own source, past tests, packages, links and odd files", () => {
  const wrong = '@app.get("/wrong")';
  const dir = project({
    'src/a.py': Buffer.from([0xff, 0xfe, 0]),
    'src/orders.py':
      '@app.post("/login")\n@app.get("/orders/{id}")\n@app.put(\r\n  "/orders/{id}")\n@app.get("/readyz")',
    'tests/a.py': wrong,
    'node_modules/a.js': wrong,
    'deps/a.py': wrong,
    'deps/a-1.dist-info/RECORD': '',
  });
  symlinkSync(dir, join(dir, 'loop'));
  const outside = { type: 'bind', source: project({ 'a.py': wrong }), target: '/x' };
  const { live, all, account } = init({ app: web({ build: { context: dir }, volumes: [outside] }), db }, {}, dir);
  assert.deepEqual([live.stack.ready, all.stack.ready], [undefined, '/readyz']);
  assert.deepEqual(all.steps.recovery, { recovery: 'stop', service: 'db', request: 'GET /orders/1' });
  assert.equal(all.steps.race.race, 'PUT /orders/1');
  assert.match(account, /reads +GET \/orders\/1 +it stands in src\/orders.py/);
});

test('an OpenAPI document and a Bruno collection fill in requests, a body and the prefix', () => {
  const note = { $ref: '#/components/schemas/Note' };
  const properties = { title: { type: 'string' }, kind: { enum: ['memo'] }, stars: { type: 'integer' } };
  const { all } = init(
    { app: web({ environment: { JWT_SECRET: 'a' } }), db },
    {
      'openapi.json': '{ broken',
      'api docs/openapi.yaml': {
        openapi: '3.1.0',
        paths: {
          '/public': { get: {} },
          '/notes': {
            get: { security: [{ bearer: [] }] },
            post: { requestBody: { content: { 'application/json': { schema: note } } } },
          },
        },
        components: { schemas: { Note: { properties, required: ['title', 'kind'] } } },
      },
      'e2e/bruno.json': '{}',
      'e2e/environments/live.bru': 'vars {\n  baseUrl: https://example.com/v9\n}',
      'e2e/environments/local.bru': 'vars {\r\n  baseUrl: http://localhost:8000/v1/\r\n}',
    },
  );
  assert.deepEqual(all.steps['jwt-rotation'], { 'jwt-rotation': 'GET /v1/notes' });
  assert.deepEqual(all.steps.atomicity, { atomicity: 'POST /v1/notes', json: { title: 'example', kind: 'memo' } });
  assert.deepEqual(all.steps['openapi-drift'], { 'openapi-drift': 'api docs/openapi.yaml', prefix: '/v1' });
  assert.deepEqual(all.steps.bruno, { bruno: 'e2e', environment: 'local', prefix: '/v1' });
});

test('a schema that refers to itself gives a small body', () => {
  const self = { $ref: '#/Node' };
  const required = [...'abcdefghijkl'];
  const post = { requestBody: { content: { 'application/json': { schema: self } } } };
  const Node = { required, properties: Object.fromEntries(required.map((name) => [name, self])) };
  const { text } = init({ app: web(), db }, { 'openapi.yml': { openapi: '3.1.0', paths: { '/n': { post } }, Node } });
  assert.ok(text.length < 8000);
});

test('any stack gives a suite that is fit to run, whatever its services are called', () => {
  const dir = project();
  const name = fc.constantFrom('app', 'true', '1.10', '007', 'null', 'a.b_c', 'migrate');
  const service = fc.constantFrom(db, web(), web(onDb), onDb, { image: 'redis' });
  fc.assert(
    fc.property(fc.dictionary(name, service), (others) => {
      const { live } = init({ ...others, db, '1e3': web() }, {}, dir);
      assert.equal(live.steps.restart.restart, live.stack.app);
    }),
    { seed: 1, numRuns: 60 },
  );
});
