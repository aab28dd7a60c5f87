import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { isBookkeeping, isHistory } from '../../src/checks/migrator/bookkeeping.ts';
import { deleteOfAll } from '../../src/checks/migrator/erasures.ts';
import { isErrorLine, isServerError, newErrors } from '../../src/checks/migrator/errors.ts';
import { Ignored } from '../../src/checks/migrator/ignored.ts';
import { sample } from '../../src/checks/migrator/sample.ts';
import { diffSchemas, objectsNamed, recreated } from '../../src/checks/migrator/schema-diff.ts';
import { REASONS } from '../../src/checks/startup/reasons.ts';
import migrator from '../../src/steps/migrator.step.ts';
import { parseWith } from '../../src/support/validate.ts';

const lines = (text) => text.trim().split(/\n\s*/);
const sorts = (accepts, yes, no) => {
  for (const line of yes) assert.ok(accepts(line), `should be accepted: ${line}`);
  for (const line of no) assert.ok(!accepts(line), `should not be accepted: ${line}`);
};
const object = (kind, name, definition = '', oid = null) => ({ kind, name, definition, oid });

test('error lines are told from lines that only mention errors', () => {
  sorts(
    isErrorLine,
    lines(`
      ERROR 1 --- [main] o.f.core.Flyway : Migration V2 failed
      fail: Microsoft.EntityFrameworkCore.Database.Command[20102]
      Traceback (most recent call last):
      sqlalchemy.exc.ProgrammingError: boom
      INFO could not migrate: relation "plans" already exists
      level=error msg="no luck"
      Finished with 10 errors
      {"level":50,"msg":"no luck"}
      {"severity":"ERROR","message":"no luck"}
      {"level":"warn","err":{"code":"42P07"}}
      {"msg":"migration failed"}`),
    lines(`
      NOTICE:  relation "plans" already exists, skipping
      NOTICE:  table "coupons" does not exist, skipping
      System check: 0 errors, no failures
      migrated err=<nil> errors=0 failed=false
      INFO mapped the route of the error page
      Logging to /var/log/error.log with --fail-fast
      Applying 0003_error_reports
      The admin user already exists
      {"level":"info","msg":"error handler installed","error":null}
      {"level":200,"level_name":"INFO","message":"done"}
      {"msg":"done","error":"","errors":0}`),
  );
});

test("PostgreSQL's own errors are found, but not its notices or a test for the database", () => {
  const log = (text) => `2027-01-02 10:00:00.000 UTC [7] ${text}`;
  sorts(
    isServerError,
    [log('ERROR:  column "a" of relation "b" already exists')],
    ['ERROR:  database "app" already exists', 'FATAL:  role "root" does not exist', 'LOG:  no ERROR'].map(log),
  );
});

test('an error is new unless the first start had it too, and a repeated statement always is', () => {
  const mail = (time) => `${time} ERROR pid ${time.length} request 3fa9c0de-77aa: no mail server`;
  const repeated = 'error: relation "plans" already exists';
  assert.deepEqual(newErrors([mail('10:00:09.5'), repeated, repeated, 'ERROR other'], [mail('9:59:01.25'), repeated]), [
    repeated,
    'ERROR other',
  ]);
});

test("the default reasons know the usual drivers' wording, and not that of a normal start", () => {
  const normal = lines(`
    Connecting to postgres://db:5432/app
    Starting with connection timeout 30s
    Waiting for the database
    Error: JWT_SECRET is not set
    error: relation "plans" does not exist
    Killed`);
  const down = lines(`
    Error: getaddrinfo ENOTFOUND db
    Error: connect ECONNREFUSED 172.18.0.2:5432
    psycopg2.OperationalError: could not translate host name "db" to address
    socket.gaierror: [Errno -3] Temporary failure in name resolution
    org.postgresql.util.PSQLException: The connection attempt failed.
    Npgsql.NpgsqlException: Failed to connect to 172.18.0.2:5432
    dial tcp: lookup db on 127.0.0.11:53: no such host
    Error: P1001: Can't reach database server at db:5432
    SQLSTATE[08006] [7] connection to server at "db" failed
    (DBConnection.ConnectionError) tcp connect (db:5432): non-existing domain - :nxdomain
    Knex: Timeout acquiring a connection`);
  const missing = lines(String.raw`
    FATAL: database "app" does not exist
    {"error":"database \"app\" does not exist"}
    Npgsql.PostgresException: 3D000
    asyncpg.exceptions.InvalidCatalogNameError
    ActiveRecord::NoDatabaseError: We could not find your database: app
    P1003: Database app does not exist on the database server`);
  sorts((line) => REASONS['database-down'].test(line), down, [...normal, ...missing, '']);
  sorts((line) => REASONS['database-missing'].test(line), missing, [...normal, ...down, '']);
});

test("tools' history is not compared, and their locks are compared but never edited", () => {
  const history = ['flyway_schema_history', 'DATABASECHANGELOG', 'app.alembic_version', 'knex_migrations'];
  const locks = ['databasechangeloglock', 'knex_migrations_lock'];
  sorts(isHistory, [...history, '_prisma_migrations', 'django_migrations'], [...locks, 'bird_migrations']);
  sorts(isBookkeeping, [...history, ...locks], ['blocks', 'clock', 'orders']);
});

test('a delete of every row is told from one with a condition', () => {
  sorts(
    (query) => deleteOfAll(query, 'audit.Events'),
    [
      'DELETE FROM "audit"."Events"',
      'select 1;\ndelete from events e -- all of it\n;',
      'DELETE FROM "audit"."Events" WHERE 1=1',
      'SQL statement "delete from events"\nPL/pgSQL function inline_code_block line 1',
    ],
    [
      'delete from events where at < now()',
      'delete from events\nwhere 1=1 and a',
      'delete from events_old',
      '-- delete from events',
    ],
  );
});

test('what holds data counts as recreated, and its parts are not listed beside it', () => {
  const schema = (oid) => [
    object('table', 'a', '', oid),
    object('sequence', 'a_id_seq', '', oid),
    object('column', 'a.id', '', oid),
    object('column', 'b.note', '', oid),
    object('type', 'mood', '', oid),
  ];
  assert.deepEqual(diffSchemas(schema(1), schema(2)), []);
  assert.deepEqual(
    recreated(schema(1), schema(2)).map(({ name }) => name),
    ['a', 'b.note'],
  );
});

test('`drops` and `ignore` name objects as people write them', () => {
  const schema = [
    object('table', 'audit."Events"'),
    object('column', 'plans.code'),
    object('function', 'total(integer)'),
    object('trigger', 'touch on plans'),
    object('index', 'by_code', 'CREATE INDEX by_code ON public.plans USING btree (code)'),
    object('column', 'other.plans'),
  ];
  const found = (name) => objectsNamed(schema, name).length === 1;
  sorts(found, ['audit.Events', 'public.plans.code', 'PLANS.CODE', 'total', 'touch'], ['plans', 'code']);
  const ignored = (entry) => schema.filter((one) => new Ignored([entry]).object(one)).map(({ kind }) => kind);
  assert.deepEqual(ignored('plans'), ['column', 'trigger', 'index']);
  assert.deepEqual(ignored('events'), ['table']);
  assert.deepEqual(ignored('total'), ['function']);
});

test('a broken pattern in `ignore` is refused by name', () => {
  assert.throws(() => parseWith(migrator.input, { ignore: ['plans', '/(/'] }), /has \/\(\/, which is not a regular/);
});

test('a sample is full, in order, and gives every transaction a place before any gets two', () => {
  const property = fc.property(
    fc.array(fc.integer({ min: 1, max: 6 })),
    fc.integer({ min: 1, max: 25 }),
    (sizes, most) => {
      const all = sizes
        .flatMap((size, transaction) => Array(size).fill(String(transaction)))
        .map((transaction, index) => ({ number: index + 1, transaction, text: '' }));
      const chosen = sample(all, most);
      assert.equal(chosen.length, Math.min(most, all.length));
      assert.deepEqual(
        chosen,
        all.filter((one) => chosen.includes(one)),
      );
      assert.equal(new Set(chosen.map(({ transaction }) => transaction)).size, Math.min(most, sizes.length));
      assert.equal(chosen.at(-1), all.at(-1));
    },
  );
  fc.assert(property, { seed: 3 });
});
