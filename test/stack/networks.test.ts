import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { Container } from '../../src/docker/container.ts';
import { Engine } from '../../src/docker/engine.ts';
import { rejoin } from '../../src/docker/networks.ts';
import { docker } from '../support/cli.ts';

test('a container that has lost a network gets it back, with its names', async (t) => {
  const network = `test-${randomUUID().slice(0, 8)}`;
  docker('network', 'create', network);
  const engine = await Engine.connect();
  const container = new Container(engine, docker('create', '--net', network, '--net-alias', 'db', 'node:24-slim'));
  t.after(() => [docker('rm', container.id), docker('network', 'rm', network), engine.close()]);

  const before = await container.inspect();
  docker('network', 'disconnect', network, container.id);
  await rejoin(container, before);
  await rejoin(container, before);
  assert.ok((await container.inspect()).NetworkSettings.Networks[network].Aliases.includes('db'));
});
