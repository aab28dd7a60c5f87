import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { findEndpoint } from '../../src/docker/endpoint.ts';
import { acceptance, leftovers, project, start } from '../support/cli.ts';
import { postgres, probe } from '../support/stacks.ts';
import { until, untilFile } from '../support/wait.ts';

/** Tells the test that it has begun, then waits for as long as the test and the run both last. */
const HOLD = { run: 'echo $$ > begun; while [ ! -e go ] && kill -0 $PPID; do sleep 0.05; done' };
const stubborn = { image: 'node:24-slim', command: ['sleep', 'infinity'], stop_grace_period: '1h' };

const stack = (services, ...scenarios) =>
  project({
    'compose.yaml': { services },
    'acceptance.yml': {
      stack: { timeout: '1h' },
      scenarios: scenarios.map((steps, index) => ({ id: `s${index}`, steps })),
    },
  });

test('SIGINT in a scenario leaves a partial report that is no pass, and no stack or process', async () => {
  const cwd = stack(
    { app: probe(), stubborn },
    [{ http: '/log?text=a-line' }],
    [{ fault: 'pause' }, HOLD],
    [{ http: '/' }],
  );
  const { child, done } = start(['run'], { cwd });
  const script = Number(
    await untilFile(join(cwd, 'begun')).then(() => until(() => readFileSync(join(cwd, 'begun'), 'utf8'))),
  );
  child.kill('SIGINT');
  const { code, report, temp } = await done;
  assert.deepEqual(
    [code, report.passed, report.scenarios.map(({ status }) => status)],
    [130, false, ['passed', 'skipped', 'skipped']],
  );
  assert.match(report.suites[0].errors[0].message, /cancelled \(SIGINT\)/);
  assert.deepEqual(leftovers(temp), []);
  assert.throws(() => process.kill(script, 0), { code: 'ESRCH' });
});

test('SIGTERM while the stack starts leaves nothing, even with --keep', async () => {
  const cwd = stack({ app: { ...stubborn, ports: ['80'] } }, [{ http: '/' }]);
  const { child, done, temp } = start(['run', '--keep'], { cwd });
  await until(() => leftovers(temp).some((left) => left.startsWith('network')));
  child.kill('SIGTERM');
  const { code, report } = await done;
  assert.deepEqual([code, report.passed, leftovers(temp)], [143, false, []]);
});

test('what SIGKILL leaves is swept by `down`, and a live run is not', async () => {
  const [killed, live] = [0, 1]
    .map(() => stack({ app: probe({ volumes: ['/data'] }) }, [HOLD, { http: '/' }]))
    .map((cwd) => ({ cwd, ...start(['run'], { cwd }) }));
  await Promise.all([killed, live].map(({ cwd }) => untilFile(join(cwd, 'begun'))));
  assert.notDeepEqual(leftovers(killed.temp), []);
  killed.child.kill('SIGKILL');
  assert.equal((await killed.done).report, undefined);

  assert.equal((await acceptance(['down'], { cwd: project() })).code, 0);
  // Another test's run may have begun the sweep first.
  await until(() => leftovers(killed.temp).length === 0);
  writeFileSync(join(live.cwd, 'go'), '');
  const { code, output } = await live.done;
  assert.equal(code, 0, output);
});

test('an engine that dies is named, the result is kept, and the next run removes what was left', async () => {
  const cwd = stack({ app: probe() }, [{ http: '/' }], [HOLD, { restart: 'app' }], [{ http: '/' }]);
  const { connect: real, origin } = await findEndpoint();
  const sockets = new Set();
  const relay = createServer((client) => {
    const engine = real.socketPath
      ? connect(real.socketPath)
      : connect(Number(new URL(origin).port), new URL(origin).hostname);
    for (const [from, to] of [
      [client, engine],
      [engine, client],
    ])
      sockets.add(from.on('error', () => to.destroy())) && from.pipe(to);
  }).listen(join(cwd, 'relay.sock'));
  await once(relay, 'listening');

  // The engine is chosen by a context, as the Docker CLI would choose it.
  const config = project({
    'config.json': JSON.stringify({
      currentContext: 'relay',
      cliPluginsExtraDirs: [join(process.env.DOCKER_CONFIG ?? `${process.env.HOME}/.docker`, 'cli-plugins')],
    }),
    [`contexts/meta/${createHash('sha256').update('relay').digest('hex')}/meta.json`]: JSON.stringify({
      Name: 'relay',
      Metadata: {},
      Endpoints: { docker: { Host: `unix://${cwd}/relay.sock` } },
    }),
  });
  const { done, temp } = start(['run'], {
    cwd,
    env: { DOCKER_HOST: undefined, DOCKER_CONTEXT: undefined, DOCKER_CONFIG: config },
  });
  await untilFile(join(cwd, 'begun'));
  relay.close();
  for (const socket of sockets) socket.destroy();
  writeFileSync(join(cwd, 'go'), '');
  const { code, output, report } = await done;
  assert.equal(code, 3, output);
  assert.match(output, /The Docker engine at .*relay.sock stopped answering/);
  assert.match(output, /The stack could not be removed/);
  assert.deepEqual(
    report.scenarios.map(({ status }) => status),
    ['passed', 'failed', 'skipped'],
  );

  const next = await acceptance(['run'], { cwd: stack({ app: probe() }, [{ http: '/' }]) });
  assert.equal(next.code, 0, next.output);
  await until(() => leftovers(temp).length === 0);
});

test('an engine that is not running, or not on this machine, is named', async () => {
  const cwd = stack({ app: probe() }, [{ http: '/' }]);
  const hosts = {
    [`unix://${cwd}/none.sock`]: /No Docker engine answers at unix:.*Start Docker/s,
    'ssh://builder.invalid': /is not on this machine/,
  };
  for (const [DOCKER_HOST, said] of Object.entries(hosts)) {
    const { code, output, temp } = await acceptance(['run'], { cwd, env: { DOCKER_HOST } });
    assert.equal(code, 3, output);
    assert.match(output, said);
    assert.deepEqual(leftovers(temp), []);
  }
});

test('a service that ignores SIGTERM gets its grace period and no more, and a full disk does not hide the result', async () => {
  const stop = { stop: 'stubborn', expect: { 'exit-code': 137, ms: { $gte: 1000 } } };
  const cwd = stack({ app: probe(), stubborn: { ...stubborn, stop_grace_period: '1s' } }, [stop]);
  mkdirSync(join(cwd, '.acceptance/logs'), { recursive: true });
  writeFileSync(join(cwd, '.acceptance/.acceptance-results'), '');
  symlinkSync('/dev/full', join(cwd, '.acceptance/logs/app.log'));
  const { code, output, temp } = await acceptance(['run'], { cwd });
  assert.equal(code, 0, output);
  assert.match(output, /The logs could not all be saved: .*no space left on device/);
  assert.deepEqual(leftovers(temp), []);
});

test("a database's full disk is named by its log", async () => {
  const cwd = stack({ app: probe(), db: postgres({ tmpfs: ['/var/lib/postgresql/data:size=4m'] }) }, [{ http: '/' }]);
  const { code, output } = await acceptance(['run'], { cwd });
  assert.equal(code, 1, output);
  assert.match(output, /Service "db" exited with code 1.*No space left on device/s);
});
