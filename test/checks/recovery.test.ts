import assert from 'node:assert/strict';
import { test } from 'node:test';
import { relayOnPostgres } from '../fixtures/relay/stacks.ts';
import { acceptance, leftovers, project, testScenarios } from '../support/cli.ts';

const recovery = (kind, pool, more = {}) => ({ recovery: kind, request: `GET /pool/${pool}`, ...more });
const passes = (...args) => ({ steps: [{ ...recovery(...args), expect: { ok: true, ms: { $gte: 0 } } }] });
const finds = (code, kind, pool, more = {}) => ({
  steps: [recovery(kind, pool, { deadline: code === 'RECOVERY_NOT_RECOVERED' ? '300ms' : '30s', ...more })],
  codes: [code],
});
const db = { to: 'db' };

testScenarios(relayOnPostgres, {
  'a correct service recovers from a partition': {
    ...passes('partition', 'ok', db),
    check({ steps: [{ evidence }] }) {
      const rows = evidence[0].rows.map(([, what, result]) => `${what}: ${result}`);
      assert.deepEqual(rows.slice(0, 2), ['GET /pool/ok: 200 (2 times)', 'partition app → db: applied']);
      assert.match(rows[2], /^GET \/pool\/ok: 500/);
      assert.match(rows.at(-1), /^recovered: \S+ after healing$/);
    },
  },
  'from a stopped database': passes('stop', 'ok', { service: 'db' }),
  'from a blackhole, in which the request hangs': passes('blackhole', 'ok', db),
  'from latency, which fails no request': passes('latency', 'ok', { ...db, delay: '50ms' }),
  'from ended connections, which a good pool hides': passes('kill-connections', 'ok'),
  'from a failed write': passes('fail-write', 'ok-write', { table: 'things', nth: 2 }),
  'from being killed itself': passes('kill', 'ok'),

  'a pool with no error handler': {
    ...finds('RECOVERY_SERVICE_EXITED', 'kill-connections', 'no-error-handler'),
    check: ({ steps: [{ findings }] }) =>
      assert.match(findings[0].evidence[0].lines.join('\n'), /terminating connection/),
  },
  'an exit on the first error': finds('RECOVERY_SERVICE_EXITED', 'reset', 'exits-on-error', db),
  'a client that never reconnects': finds('RECOVERY_NOT_RECOVERED', 'partition', 'never-reconnects', db),
  'a connection that leaks with each error': finds('RECOVERY_NOT_RECOVERED', 'drop-table', 'leaks-on-error', {
    table: 'things',
  }),
  'a circuit breaker that stays open': finds('RECOVERY_NOT_RECOVERED', 'drop-table', 'breaker-stays-open', {
    table: 'things',
  }),
  'the reset has mended it': { steps: [{ http: 'GET /pool/breaker-stays-open' }] },
  'a dead connection among live ones': finds('RECOVERY_NOT_RECOVERED', 'partition', 'keeps-a-dead-connection', db),

  'a request that does not need the link, which cannot be pinned': finds('RECOVERY_NO_EFFECT', 'partition', 'cached', {
    ...db,
    expect: { ok: false },
  }),
  'a request that uses no connection': {
    steps: [{ http: 'GET /pool/ok' }, { recovery: 'kill-connections', request: 'GET /health' }],
    codes: ['RECOVERY_NO_EFFECT'],
  },
  'a request that writes nothing': finds('RECOVERY_NO_EFFECT', 'fail-write', 'ok'),
  'a request that cannot be repeated': finds('RECOVERY_REQUEST_FAILED', 'partition', 'works-once', db),
});

test('on a kept stack it leaves no fault and no dead service behind', async () => {
  const { files, suite } = relayOnPostgres;
  const scenarios = [{ id: 'a', steps: [{ http: 'GET /health' }] }];
  const cwd = project({ ...files, 'acceptance.yml': { ...suite, scenarios } });
  const { code, output, temp } = await acceptance(['up'], { cwd });
  const cli = (...args) => acceptance(args, { cwd, temp });
  const check = (pool, ...args) =>
    cli('recovery', 'partition', '--to', 'db', '--request', `GET /pool/${pool}`, ...args);
  try {
    assert.equal(code, 0, output);
    const crashed = await check('exits-on-error');
    assert.equal(crashed.code, 1);
    assert.match(crashed.output, /RECOVERY_SERVICE_EXITED/);
    const late = await check('ok', '--duration', '1h', '--timeout', '1s');
    assert.match(late.output, /did not finish within 1s/);
    const passed = await check('ok');
    assert.equal(passed.code, 0, passed.output);
    assert.match(passed.output, /recovered +│ \S+ after healing/);
  } finally {
    await cli('down');
  }
  assert.deepEqual(leftovers(temp), []);
});
