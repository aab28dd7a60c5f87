import assert from 'node:assert/strict';
import { test } from 'node:test';
import { relay } from '../fixtures/relay/stacks.ts';
import { acceptance, docker, leftovers, project, testScenarios } from '../support/cli.ts';

const call = (query, json, more = {}) => ({ http: `GET /call?${query}`, expect: { json }, ...more });
const works = (query = 'host=peer', more = {}) => call(query, { result: 'ok' }, more);
const gets = (result, query = 'host=peer') => call(query, { result });
const fault = (kind, more = {}) => ({ fault: kind, to: 'peer', ...more });
const heal = { heal: 'all' };
const CUT = { $in: ['closed', 'ECONNRESET', 'EPIPE'] };
const ready = { app: '/health', peer: '/health', other: '/health' };
const setup = [{ http: 'GET /health', service: 'other', id: 'other' }];

// Nothing declares the ports 7000 and 7001, and nothing says that `app` uses `peer`.
const services = {
  app: relay(),
  peer: relay({ container_name: 'Old-Name', networks: { default: { aliases: ['peer.internal'] } } }),
  other: relay(),
};

testScenarios(
  { files: { 'compose.yaml': { services } }, suite: { stack: { app: 'app', ready, setup } } },
  {
    'latency delays open connections and new ones, and healing lets go of what it holds': {
      steps: [
        works('host=peer&keep=slow'),
        fault('latency', { delay: '300ms' }),
        call('host=peer&keep=slow', { result: 'ok', ms: { $gte: 300 } }),
        call('host=peer', { result: 'ok', ms: { $gte: 300 } }),
        fault('latency', { delay: '1h' }),
        gets('silent', 'host=peer&patience=500'),
        works('host=peer&keep=slow', { id: 'held', background: true }),
        heal,
        { wait: 'held' },
        works(),
      ],
    },
    'bandwidth limits open connections, and healing lifts the limit': {
      steps: [
        works('host=peer&keep=thin'),
        fault('bandwidth', { rate: '80kbit/s' }),
        call('host=peer&keep=thin&bytes=6000', { result: 'ok', ms: { $gte: 500 } }),
        heal,
        // Half an hour's worth at that rate.
        works('host=peer&keep=thin&bytes=18000000'),
      ],
    },
    'partition closes and refuses connections, under every name, on every port, for this service only': {
      steps: [
        works('host=peer&keep=pool'),
        works('host=peer&keep=pool', { service: 'other' }),
        fault('partition'),
        gets(CUT, 'host=peer&keep=pool'),
        ...['peer', 'peer&port=7001', 'peer&port=8080', 'peer&dns=1', 'peer.internal', 'Old-Name'].map((host) =>
          gets('ECONNREFUSED', `host=${host}`),
        ),
        works('host=peer&keep=pool', { service: 'other' }),
        works('host=other'),
        works('host=app', { service: 'peer' }),
        heal,
        works(),
        works('host=Old-Name&port=7001'),
      ],
    },
    'the reset leaves no dead connection, and restarts no other client': {
      steps: [
        works('host=peer&keep=pool'),
        call('host=peer&keep=pool', { result: 'ok', boot: '${{ steps.other.json.boot }}' }, { service: 'other' }),
      ],
    },
    'reset cuts open connections and new ones': {
      steps: [
        works('host=peer&keep=cut'),
        fault('reset'),
        gets(CUT, 'host=peer&keep=cut'),
        gets('ECONNRESET'),
        heal,
        works(),
      ],
    },
    'blackhole swallows what open connections and new ones carry': {
      steps: [
        works('host=peer&keep=lost'),
        fault('blackhole'),
        gets('silent', 'host=peer&keep=lost&patience=400'),
        gets('silent', 'host=peer&patience=400'),
        heal,
        gets(CUT, 'host=peer&keep=lost'),
        works(),
      ],
    },
    'a link follows both of its ends through restarts, and opens when its last partition is healed': {
      steps: [
        { stop: 'peer' },
        { stop: 'other' },
        // The engine hands out the lowest free address, so one of the two orders moves `peer`.
        { start: 'other' },
        { start: 'peer', env: { MOVED: 'yes' } },
        works(),
        { stop: 'peer' },
        { stop: 'other' },
        { start: 'peer' },
        { start: 'other' },
        { restart: 'app', env: { MOVED: 'yes' } },
        works(),
        fault('partition', { id: 'first' }),
        fault('partition', { id: 'second' }),
        { heal: 'first' },
        gets('ECONNREFUSED'),
        { heal: 'second' },
        works(),
      ],
    },
  },
);

test('on a kept stack with an internal network, one process applies a fault and the next heals it', async () => {
  const inside = { networks: ['inside'] };
  const compose = {
    services: { app: relay(inside), peer: relay(inside), apart: relay() },
    networks: { inside: { internal: true } },
  };
  const suite = {
    stack: { app: 'app', ready: { app: '/health', peer: '/health' } },
    scenarios: [{ id: 'a', steps: [works()] }],
  };
  const cwd = project({ 'compose.yaml': compose, 'acceptance.yml': suite });
  const { code, output, temp } = await acceptance(['up'], { cwd });
  const cli = (...args) => acceptance(args, { cwd, temp });
  try {
    assert.equal(code, 0, output);
    const [, name] = /(acceptance-[\da-f]{8})/.exec(output);
    const [, url] = /app (http:\S+\d)/.exec(output);
    const result = async () =>
      (await (await fetch(`${url}/call?host=peer`, { headers: { connection: 'close' } })).json()).result;
    const proxies = () => docker('ps', '--filter', `name=${name}_link`, '--format', '{{.Ports}}');
    assert.equal(proxies(), '');

    const applied = await cli('fault', 'partition', '--to', 'peer');
    assert.equal(applied.code, 0, applied.output);
    assert.equal(await result(), 'ECONNREFUSED');
    assert.match(proxies(), /^127\.0\.0\.1:\d+->8474\/tcp$/);
    assert.equal((await cli('heal')).code, 0);
    assert.equal(await result(), 'ok');

    for (const [to, why] of [
      ['apart', /they share no network/],
      ['app', /it needs two services/],
    ]) {
      const refused = await cli('fault', 'reset', '--to', to);
      assert.equal(refused.code, 2);
      assert.match(refused.output, why);
    }
  } finally {
    await cli('down');
  }
  assert.deepEqual(leftovers(temp), []);
});
