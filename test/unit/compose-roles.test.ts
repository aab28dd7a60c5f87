import assert from 'node:assert/strict';
import { Resolver } from 'node:dns/promises';
import { test } from 'node:test';
import { isPostgres, loginOf, skipDiskWaits } from '../../src/compose/postgres.ts';
import { drawBlueprint } from '../../src/stack/blueprint.ts';
import { refuseRealAliases } from '../../src/stack/refusals.ts';

const draw = (services, stack = {}, database = {}) =>
  drawBlueprint({ name: 'x', services }, { timeout: 1, ...stack }, database);
const db = { image: 'postgres:17' };
const serving = { ports: [{ target: 80 }] };

test('PostgreSQL servers are told from the tools around them', () => {
  const servers = [
    'postgres',
    'postgis/postgis:17-3.5',
    'pgvector/pgvector:pg17',
    'timescale/timescaledb-ha:pg17',
    'bitnami/postgresql',
    'mirror.example:5000/library/postgres@sha256:0',
  ];
  const others = [
    'postgrest/postgrest',
    'edoburu/pgbouncer',
    'dpage/pgadmin4',
    'prometheuscommunity/postgres-exporter',
    'prodrigestivill/postgres-backup-local',
    'supabase/postgres-meta',
    'ghcr.io/umami-software/umami:postgresql-latest',
    'redis',
    'acme/fastapi-postgres-api',
    'acme/postgres-demo/web',
  ];
  assert.deepEqual(
    [...servers, ...others].filter((image) => isPostgres({ image })),
    servers,
  );
  assert.ok(
    isPostgres({ ...db, command: ['-c', 'fsync=off'] }) && isPostgres({ ...db, command: ['postgres', '-p', '1'] }),
  );
  assert.ok(!isPostgres({ ...db, command: ['psql', '-U', 'postgres'] }));
  assert.ok(!isPostgres({ ...db, entrypoint: ['sh', '-c', 'pg_dump -U postgres app'] }));
  const custom = { image: 'ours', environment: { POSTGRES_PASSWORD: 'p' } };
  assert.ok(
    !isPostgres(custom) && isPostgres({ ...custom, volumes: [{ type: 'volume', target: '/var/lib/postgresql/data' }] }),
  );
});

test('the login is read from the variables of each image', () => {
  const login = (service) => Object.values(loginOf({ services: { db: service } }, 'db'));
  assert.deepEqual(login({ environment: { POSTGRES_USER: 'u', POSTGRES_PASSWORD: 'p', PGPORT: '6000' } }), [
    6000,
    'u',
    'p',
    'u',
  ]);
  const bitnami = {
    POSTGRESQL_USERNAME: 'u',
    POSTGRESQL_PASSWORD: 'p',
    POSTGRESQL_POSTGRES_PASSWORD: 'root',
    POSTGRESQL_DATABASE: 'd',
  };
  assert.deepEqual(login({ environment: bitnami }), [5432, 'postgres', 'root', 'd']);
});

test('the app and its database are inferred only when one fits', () => {
  const api = {
    ...serving,
    build: { context: '.' },
    environment: { URL: 'jdbc:postgresql://orders:5432/shop?x=1' },
    depends_on: { audit: {} },
  };
  const drawn = draw({ api, worker: { build: { context: '.' } }, mail: serving, orders: db, audit: db });
  assert.deepEqual([drawn.app, drawn.database, drawn.services.orders.postgres.name], ['api', 'orders', 'shop']);
  const unclear = draw({ a: serving, b: serving, one: db, two: db });
  assert.deepEqual([unclear.app, unclear.database], [undefined, undefined]);
  assert.throws(() => draw({ a: serving, b: serving }, { ready: '/' }), /not clear which service is the app/);
  assert.throws(() => draw({ api: serving }, { app: 'apy' }), /no service "apy"/);
  assert.throws(() => draw({ api: {} }, { ready: '/' }), /neither publishes nor exposes/);
});

test('a database outside the stack is refused unless the suite names it', () => {
  const services = { api: { environment: { DSN: 'host=prod.invalid dbname=shop' } } };
  assert.throws(() => draw(services), /DSN points at the database host "prod.invalid"/);
  assert.equal(draw(services, {}, { url: 'postgres://prod.invalid/shop' }).app, 'api');
  assert.throws(() => draw({ api: { environment: { U: 'postgres:///shop?host=prod.invalid' } } }), /"prod.invalid"/);
  assert.equal(
    draw({ api: { environment: { U: 'postgres://localhost/shop', SMTP: 'host=mail.invalid' } } }).app,
    'api',
  );
});

test('hooks that only Compose can run are refused', () => {
  assert.throws(() => draw({ api: { pre_start: [{ command: ['migrate'] }] } }), /`pre_start` hooks/);
});

test('host names have no case', () => {
  assert.equal(draw({ api: { environment: { PGHOST: 'DB' } }, Db: db }).database, 'Db');
});

test('a pinned address that a service dials is refused', () => {
  const services = {
    api: { environment: { CACHE: '10.9.0.5:6379' } },
    cache: { networks: { n: { ipv4_address: '10.9.0.5' } } },
  };
  assert.throws(() => draw(services), /dials the fixed address 10.9.0.5/);
});

test('a database outside is known by its usual spellings, and other hosts are not taken for one', () => {
  const variables = [
    'SQL_HOST',
    'DBHOST',
    'RDS_HOSTNAME',
    'TYPEORM_HOST',
    'DB_POSTGRESDB_HOST',
    'KC_DB_URL_HOST',
    'DB_HOST_WRITE',
    'REDIS_HOST',
    'DB_ENDPOINT',
  ];
  const values = [
    'pgsql:host=real.invalid;dbname=a',
    'psql://real.invalid/a',
    'mysql://u:p@real.invalid:3306/a',
    'mongodb+srv://real.invalid',
    'Server=tcp:real.invalid,1433;Initial Catalog=a',
    'Data Source=real.invalid\\SQLEXPRESS;Database=a',
    'mssql+pyodbc://u:p@real.invalid/a',
    'u:p@tcp(real.invalid:3306)/a',
    '{"a":"postgres://u:p@real.invalid/a","b":"postgres://u:p@localhost/a"}',
    '{"a":"postgres://localhost","b":"postgres://real.invalid"}',
    'psql -v ON_ERROR_STOP=1 -h real.invalid -f seed.sql',
    'sleep 1 && /usr/bin/mysql --host="real.invalid"',
    'sqlcmd -U sa -S tcp:real.invalid,1433',
  ];
  for (const environment of [
    ...variables.map((name) => ({ [name]: 'real.invalid' })),
    ...values.map((URL) => ({ URL })),
    { ConnectionStrings__Default: 'Host=real.invalid;Username=u;Password=p' },
    { ConnectionStrings__Redis: 'real.invalid:6379,password=p' },
    { REDIS_URL: 'real.invalid:6379' },
  ]) {
    assert.throws(() => draw({ api: { environment } }), /host "real.invalid"/, JSON.stringify(environment));
    assert.equal(draw({ api: { environment } }, { outside: ['Real.invalid'] }).app, 'api');
  }
  const harmless = {
    SANDBOX_HOST: 'a.invalid',
    POSTGRES_HOST_AUTH_METHOD: 'trust',
    MYSQL_ROOT_HOST: 'any',
    DB_HOST_PORT: '5432',
    POSTGRES_IMAGE: 'postgres:17',
    ConnectionStrings__Smtp: 'Host=mail.invalid;User=u;Password=p',
    ConnectionStrings__Sqlite: 'Data Source=app.db',
    ConnectionStrings__Local: 'Server=(localdb)\\mssqllocaldb;Database=a',
    START: 'wait-for mysql -- serve --host api.invalid; psql -h "$DB_HOST"; serve -h api.invalid',
  };
  assert.equal(draw({ api: { environment: harmless } }).app, 'api');
});

test('a database outside is also found in the files that a service is given', () => {
  const secrets = { url: { content: 'postgres://u:p@real.invalid/a\n' } };
  const configs = { host: { content: 'real.invalid\n' } };
  const given = (api) => () => drawBlueprint({ name: 'x', services: { api }, secrets, configs }, { timeout: 1 }, {});
  assert.throws(given({ secrets: [{ source: 'url' }] }), /its secret "url" points at the database host "real.invalid"/);
  assert.throws(
    given({ configs: [{ source: 'host' }], environment: { DB_HOST_FILE: '/host' } }),
    /DB_HOST_FILE points/,
  );
});

test('an alias that is also a real host is refused', async (t) => {
  const zone = { 'real.invalid': ['192.0.2.1'], 'loop.invalid': ['127.0.0.1'] };
  t.mock.method(Resolver.prototype, 'resolve4', async (host) => zone[host] ?? assert.fail('unknown'));
  const dialling = (PGHOST, allowed = []) =>
    refuseRealAliases({ services: { api: { environment: { PGHOST } }, db: { hostname: PGHOST } } }, allowed);
  await assert.rejects(dialling('real.invalid'), /"real.invalid" is an alias of a service, and also a real host/);
  await Promise.all([dialling('real.invalid', ['real.invalid']), dialling('loop.invalid'), dialling('none.invalid')]);
});

test('a one-shot job is known by what waits on it, by its name or by its mark', () => {
  const services = {
    api: serving,
    'db-migrate': {},
    seed: { restart: 'always' },
    init: {},
    load: {},
    'seeding-api': {},
  };
  const { services: drawn } = draw(services, { ready: { init: 'started', load: 'exit' } });
  assert.deepEqual(
    Object.keys(drawn).filter((name) => drawn[name].job),
    ['db-migrate', 'load'],
  );
});

test('only images whose command is known are spared the disk', () => {
  const commandOf = (service) => {
    skipDiskWaits(service);
    return service.command?.join(' ');
  };
  assert.equal(commandOf({ ...db, command: ['-c', 'fsync=on'] }), 'postgres -c fsync=off -c fsync=on');
  for (const image of ['supabase/postgres', 'acme.example/postgres:1']) assert.equal(commandOf({ image }), undefined);
});
