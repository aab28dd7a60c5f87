import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { test } from 'node:test';
import { HOST, PortReservations } from '../../src/stack/ports.ts';

async function listen(port) {
  const server = createServer().listen(port, HOST);
  await once(server, 'listening');
  const taken = server.address().port;
  await once(server.close(), 'close');
  return taken;
}

test('the port of a service that is down refuses connections, and is lent to nobody', async () => {
  const ports = new PortReservations();
  const held = await Promise.all(Array.from({ length: 100 }, () => ports.reserve('tcp')));
  await ports.makeWay(held);
  for (const port of held) assert.equal(await listen(port), port);
  await assert.rejects(once(connect(held[0], HOST), 'connect'), { code: 'ECONNREFUSED' });
  for (let lent = 0; lent < 2000; lent++) assert.ok(!held.includes(await listen(0)));
  await ports.release();
});
