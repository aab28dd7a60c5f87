import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { Engine } from '../../src/docker/engine.ts';
import { project } from '../support/cli.ts';

// The other tests meet one real engine. These stand in for the oldest and the newest, which refuse each other's versions.
for (const version of ['1.41', '1.52']) {
  test(`an engine is addressed in its own API version, ${version}`, async (t) => {
    const server = createServer(({ url }, reply) => {
      const known = url.startsWith('/_ping') || url.startsWith(`/v${version}/`);
      reply.writeHead(known ? 200 : 400, { 'api-version': version }).end(known ? '[]' : '{"message":"wrong version"}');
    });
    const socket = join(project(), 'engine.sock');
    await once(server.listen(socket), 'listening');
    process.env.DOCKER_HOST = `unix://${socket}`;
    const engine = await Engine.connect();
    t.after(() => [engine, server].map((one) => one.close()));
    assert.deepEqual(await engine.json('GET', '/containers/json'), []);
  });
}
