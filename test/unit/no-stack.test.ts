import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import Ajv from 'ajv';
import { globSync } from 'tinyglobby';
import { parse } from 'yaml';
import { acceptance, project, ROOT } from '../support/cli.ts';

const seen = [];
let flips = 0;
const server = createServer((request, response) => {
  seen.push([request.url, request.headers.authorization]);
  if (request.url === '/endless') {
    const more = () => response.write(Buffer.alloc(1 << 20), (error) => error || more());
    return more();
  }
  if (request.url === '/silent') return response.write('a');
  if (request.url === '/unsized') return request.socket.write('HTTP/1.1 200 OK\r\n\r\na');
  if (request.url === '/cut') return request.socket.end('HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\na');
  if (request.url === '/refuse')
    return request.socket.write('HTTP/1.0 413 No\r\n\r\n', () => request.socket.resetAndDestroy());
  if (request.url === '/echo') {
    const name = Buffer.from(request.headers['content-disposition'] ?? '', 'latin1').toString();
    response.setHeader('x-twice', ['a', 'b']).setHeader('set-cookie', 'a=b');
    return text(request).then((body) => response.end(JSON.stringify({ name, body })));
  }
  if (request.url === '/away') return response.writeHead(302, { location: '/followed' }).end();
  response.writeHead(request.url === '/flip' && flips++ % 5 === 0 ? 500 : 200).end('{"n":9007199254740993}');
})
  .on('upgrade', (_, socket) => socket.end('HTTP/1.1 101 OK\r\nconnection: upgrade\r\nupgrade: chat\r\n\r\n'))
  .listen(0, '127.0.0.1');
await once(server, 'listening');
after(() => server.close().closeAllConnections());
const url = `http://127.0.0.1:${server.address().port}`;

/** With no `docker` to be found. */
const run = (suite, args = [], files = {}) =>
  acceptance(['run', ...args], {
    cwd: project({ 'acceptance.yml': suite, ...files }),
    env: { PATH: '/nowhere', KEY: 'a-signing-secret' },
  });
const one = (...steps) => ({ scenarios: [{ id: 'a', steps }] });
const validator = (name) =>
  new Ajv({ strict: false }).compile(JSON.parse(readFileSync(join(ROOT, 'schemas', name), 'utf8')));

test('a suite of URLs needs no Docker, and its report fits the published schema', async () => {
  const { code, output, report, cwd } = await run(
    `scenarios: [{ id: a, steps: [{ http: "${url}/", expect: { json: { n: 9007199254740993 } } }] }]`,
  );
  assert.equal(code, 0, output);
  assert.deepEqual([report.version, report.passed], [1, true]);
  const valid = validator('report.json');
  assert.ok(valid(report), JSON.stringify(valid.errors));

  writeFileSync(join(cwd, 'acceptance.yml'), 'scenarios: oops');
  assert.equal((await acceptance(['run'], { cwd })).report.passed, false, 'an earlier pass must not stand');
});

test('a token goes outside the stack only when the step asks, and no redirect is followed', async () => {
  const steps = [
    { http: `${url}/plain` },
    { http: `${url}/asked`, auth: true },
    { http: `${url}/away`, auth: true, expect: { status: 302 } },
  ];
  const { code, output } = await run({ jwt: { 'secret-env': 'KEY' }, ...one(...steps) });
  assert.equal(code, 0, output);
  const sent = Object.fromEntries(seen);
  assert.equal(sent['/plain'], undefined);
  assert.match(sent['/asked'], /^Bearer eyJ/);
  assert.ok(!('/followed' in sent));
});

test('any method carries a body, headers are UTF-8, and one that cannot be sent is bad input', async () => {
  const echoed = {
    json: { name: 'inline; filename=上海é', body: 'é' },
    headers: { 'x-twice': ['a', 'b'], 'set-cookie': 'a=b' },
  };
  const steps = [
    ...['GET', 'DELETE', 'PUT'].map((method) => ({
      http: `${method} ${url}/echo`,
      headers: { 'Content-Length': 2, 'Content-Disposition': 'inline; filename=上海é' },
      body: 'é',
      expect: echoed,
    })),
    { http: `POST ${url}/refuse`, body: 'a', expect: { status: 413 } },
    { http: `${url}/`, headers: { connection: 'upgrade', upgrade: 'chat' }, expect: { status: 101 } },
  ];
  const good = await run(one(...steps));
  assert.equal(good.code, 0, good.output);
  for (const headers of [{ a: 'b\nc' }, { 'a b': 'c' }, { 'content-length': 5 }]) {
    const bad = await run(one({ http: `${url}/`, headers }));
    assert.equal(bad.code, 2, bad.output);
    assert.match(bad.output, /The request cannot be sent/);
  }
});

test('a reply that never ends is cut off by size or by time, and one that is cut short is none', async () => {
  const { code, report } = await run({
    scenarios: [
      { id: 'a', steps: [{ http: `${url}/endless` }] },
      { id: 'b', steps: [{ http: `${url}/silent`, timeout: '1s' }] },
      { id: 'c', steps: [{ http: `${url}/unsized`, timeout: '1s' }] },
      { id: 'd', steps: [{ http: `${url}/cut` }] },
    ],
  });
  assert.equal(code, 1);
  assert.deepEqual(
    report.scenarios.map(({ failure }) => failure.message),
    [
      'The reply gave more than the limit of 32 MiB',
      'did not finish within 1s',
      'did not finish within 1s',
      `GET ${url}/cut got no reply: aborted`,
    ],
  );
});

test('a scenario that passes only sometimes is flaky, unless its quorum allows it', async () => {
  const steps = [{ http: `${url}/flip` }];
  const { code, report } = await run(
    {
      scenarios: [
        { id: 'all', steps },
        { id: 'most', repeat: 5, quorum: 4, steps },
        { id: 'more', repeat: 6, steps: [{ http: `${url}/` }] },
      ],
    },
    ['--repeat', '5'],
  );
  assert.equal(code, 1);
  assert.deepEqual(
    report.scenarios.map(({ status, runs }) => `${status} ${runs.length}`),
    ['flaky 5', 'passed 5', 'passed 6'],
  );
});

test('a stack without Docker exits with 3 and says what to install', async () => {
  const { code, output } = await run({ stack: {}, ...one({ http: '/' }) });
  assert.equal(code, 3);
  assert.match(output, /docker is not installed[\s\S]*Install Docker/);
});

test("--out into a folder of the user's replaces nothing of theirs", async () => {
  for (const file of ['logs/app.log', 'junit.xml', 'report.json']) {
    const { code, cwd, output } = await run(one({ http: url }), ['--out', '.'], { [file]: '{ "mine": 1 }' });
    assert.equal(code, 2);
    assert.match(output, /is not from an earlier run/);
    assert.equal(readFileSync(join(cwd, file), 'utf8'), '{ "mine": 1 }');
  }
  const { code, cwd } = await run(one({ http: url }), ['--out', '.']);
  assert.equal(code, 0);
  assert.ok(existsSync(join(cwd, 'report.json')) && !existsSync(join(cwd, '.gitignore')));
  // As a run leaves it that is killed.
  rmSync(join(cwd, 'report.json'));
  assert.equal((await acceptance(['run', '--out', '.'], { cwd })).code, 0);
});

test("the editor's schema takes every example and refuses mistakes", () => {
  const valid = validator('suite.json');
  const files = globSync('examples/**/acceptance.yml', { cwd: ROOT, absolute: true, ignore: '**/node_modules/**' });
  assert.ok(files.length > 0);
  for (const file of files)
    assert.ok(valid(parse(readFileSync(file, 'utf8'), { merge: true })), `${file}: ${JSON.stringify(valid.errors)}`);
  assert.ok(valid({ stack: null, ...one({ fault: 'fail-write', nth: '${{ env.N }}', sqlstate: 40001 }) }));
  for (const step of [
    { htp: '/' },
    { http: '/', expect: { staus: 1 } },
    { fault: 'drop' },
    { http: '/', sql: 'x' },
    { sql: 'x', timeout: 'soon' },
  ]) {
    assert.ok(!valid(one(step)), JSON.stringify(step));
  }
});
