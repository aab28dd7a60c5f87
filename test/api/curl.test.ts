import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { test } from 'node:test';
import fc from 'fast-check';
import { toCurl } from '../../src/api/schemathesis/curl.ts';
import { runCommand } from '../../src/support/process.ts';

test("a finding's command sends the very bytes that Schemathesis sent", async (context) => {
  let received;
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    received = { method, url, header: headers['x-any'], token: headers.authorization, body: await buffer(request) };
    response.end();
  }).listen(0, '127.0.0.1');
  context.after(() => server.close());
  await once(server, 'listening');

  const text = fc.string({ unit: fc.constantFrom(...`'"\\$\`!@(){}a;é`) });
  const body = fc.oneof(
    text.map((value) => Buffer.from(`${value}\n`)),
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    fc.constant(Buffer.from('a\0b')),
  );
  const path = fc.constantFrom('/', "/a/../b?x=[1]&y='z'", '/{id}/$HOME');
  const property = fc.asyncProperty(path, text, body, async (url, header, body) => {
    const uri = `http://127.0.0.1:${server.address().port}${url}`;
    const command = toCurl({ method: 'PUT', uri, headers: { 'X-Any': [header], Authorization: ['[Filtered]'] }, body });
    await runCommand('bash', ['-c', command], { env: { PATH: process.env.PATH, TOKEN: 'mine' } });
    assert.deepEqual(received, { method: 'PUT', url, header, token: 'Bearer mine', body });
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});
