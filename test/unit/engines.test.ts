// The other tests meet one real engine. These stand in for the rest: old, new, rootless and in a virtual machine.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { Engine } from '../../src/docker/engine.ts';
import { readLog } from '../../src/docker/logs.ts';
import { asMounted } from '../../src/stack/copies.ts';
import { project } from '../support/cli.ts';

async function engineThat(t, answer) {
  const server = createServer(answer);
  const socket = join(project(), 'engine.sock');
  await once(server.listen(socket), 'listening');
  process.env.DOCKER_HOST = `unix://${socket}`;
  const engine = await Engine.connect();
  t.after(() => [engine, server].map((one) => one.close()));
  return engine;
}

for (const version of ['1.41', '1.52']) {
  test(`an engine is addressed in its own API version, ${version}`, async (t) => {
    const engine = await engineThat(t, ({ url }, reply) => {
      const known = url.startsWith('/_ping') || url.startsWith(`/v${version}/`);
      reply.writeHead(known ? 200 : 400, { 'api-version': version }).end(known ? '[]' : '{"message":"wrong version"}');
    });
    assert.deepEqual(await engine.json('GET', '/containers/json'), []);
  });
}

for (const minutes of [-18, 0, 18]) {
  test(`a log is read by our own clock when the engine's is ${minutes} minutes ahead`, async (t) => {
    const since = Date.now();
    const theirs = (ms) => new Date(ms + minutes * 60_000).toISOString();
    const frame = (ms, text) => {
      const line = Buffer.from(`${theirs(since + ms)} ${text}\n`);
      return Buffer.concat([Buffer.from([1, 0, 0, 0, 0, 0, 0, line.length]), line]);
    };
    const engine = await engineThat(t, ({ url }, reply) => {
      const log = Buffer.concat([frame(-60_000, 'before'), frame(60_000, 'after')]);
      reply.end(url.includes('/info') ? JSON.stringify({ SystemTime: theirs(Date.now()) }) : log);
    });
    const texts = [];
    for await (const lines of readLog(engine, 'id', { since })) texts.push(...lines.map(({ text }) => text));
    assert.deepEqual(texts, ['after']);
  });
}

test('a copied file has the owner and mode that a bind mount would show', () => {
  const file = { type: 'file', mode: 0o640, uid: process.getuid(), gid: 20 };
  assert.deepEqual(asMounted(file, false, 'linux'), file);
  assert.deepEqual(asMounted(file, true, 'linux'), { ...file, uid: 0, gid: 0 });
  assert.equal(asMounted(file, false, 'darwin').mode, 0o666);
  assert.equal(asMounted({ ...file, type: 'directory' }, false, 'darwin').mode, 0o777);
});
