import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { listeningPorts, mentionedPorts } from '../../src/links/ports.ts';
import { rate } from '../../src/links/rate.ts';
import fault from '../../src/steps/fault.step.ts';
import recovery from '../../src/steps/recovery.step.ts';

const complaint = (step, input) => step.input.safeParse(input).error?.issues[0].message;

test('a rate is read as kilobytes a second, from bytes or bits', () => {
  const read = { '64kB/s': 64, '64 KB/s': 64, '1.5MB/s': 1500, '2Mbit/s': 250, '8kbps': 1, '1Gbps': 125_000 };
  for (const [text, kilobytes] of Object.entries(read)) assert.equal(rate.parse(text), kilobytes);
});

test('a rate that is unclear, or that the proxy would take as no limit, is refused', () => {
  for (const text of ['64', '64kb/s', '1MB', '0kB/s', '1kbit/s', '-1MB/s', '999999GB/s']) {
    assert.equal(rate.safeParse(text).success, false, text);
  }
});

test('a link fault gets the inputs that it needs, and no others', () => {
  assert.equal(complaint(fault, { kind: 'partition' }), 'needs "to" beside it');
  assert.equal(complaint(fault, { kind: 'latency', to: 'db' }), 'needs "delay" beside it');
  assert.match(complaint(fault, { kind: 'stop', to: 'db' }), /of no use to the stop fault/);
  assert.equal(complaint(recovery, { kind: 'bandwidth', to: 'db', request: '/' }), 'needs "rate" beside it');
  assert.equal(complaint(recovery, { kind: 'reset', to: 'db', request: '/' }), undefined);
});

test('listening ports are those that another container can reach', () => {
  const table = `  sl  local_address rem_address   st
   0: 00000000:1F90 00000000:0000 0A 00000000:00000000
   1: 0B00007F:A1B2 00000000:0000 0A 00000000:00000000
   2: 020012AC:D431 030012AC:1538 01 00000000:00000000
   0: 00000000000000000000000000000000:18EB 00000000000000000000000000000000:0000 0A 0
   1: 00000000000000000000000001000000:2382 00000000000000000000000000000000:0000 0A 0`;
  assert.deepEqual(listeningPorts(table), [8080, 6379]);
});

test('ports are found in addresses of the host, and of no other', () => {
  const text = 'A=redis://:pw@cache:6380/0 B=https://cache/x C=my-cache:1 D=cache.example:2 E=cache F=http://cache2';
  assert.deepEqual(mentionedPorts(text, ['cache']), [6380, 443]);
  const host = fc.stringMatching(/^[a-z][a-z\d.-]{0,12}$/);
  const found = (name, port) => assert.deepEqual(mentionedPorts(`URL=amqp://${name}:${port}/x`, [name]).at(-1), port);
  fc.assert(fc.property(host, fc.integer({ min: 1, max: 65_535 }), found), { seed: 3 });
});
