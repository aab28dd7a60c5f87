import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { Readable } from 'node:stream';
import { test } from 'node:test';
import fc from 'fast-check';
import { inSql } from '../../src/database/embed.ts';
import { readFrames } from '../../src/docker/frames.ts';
import { timeOf } from '../../src/docker/host.ts';
import { parseLog } from '../../src/docker/logs.ts';
import { parseRequestLine } from '../../src/http/request.ts';
import { deal } from '../../src/runner/schedule.ts';
import { formatDuration, parseDuration } from '../../src/support/duration.ts';
import { inRequest, inShell } from '../../src/support/embed.ts';
import { InputError } from '../../src/support/errors.ts';
import { parseTemplate, resolveLookups } from '../../src/support/lookups.ts';

const seeded = { seed: 2, numRuns: 500 };
const madeOf = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((chosen) => chosen.join(''));
const anyText = fc.string({ unit: 'grapheme' });

test('durations read as people and Compose write them', () => {
  const read = ['250ms', '1.5s', '1m30s', '1m 30s', '10 s', '-1h', '10', 's', '1d', ''].map(parseDuration);
  assert.deepEqual(read, [250, 1500, 90_000, 90_000, 10_000, -3_600_000, undefined, undefined, undefined, undefined]);
  fc.assert(
    fc.property(fc.nat(10 ** 8), (ms) => Math.abs(parseDuration(formatDuration(ms)) - ms) <= 500),
    seeded,
  );
  fc.assert(
    fc.property(madeOf('1', '.', '-', ' ', 'm', 's', 'h', '9'), (text) => !Number.isNaN(parseDuration(text))),
    seeded,
  );
});

test('a request line that is accepted makes a URL on the host that it names', () => {
  assert.deepEqual(parseRequestLine(' get  /a b?c=d '), { method: 'GET', target: '/a b?c=d' });
  fc.assert(
    fc.property(madeOf('GET', 'post', ' ', '/', 'http://', 'a', '@', ':', '\\', '[', '\n', '%', 'é'), (line) => {
      const { target } = parseRequestLine(line) ?? {};
      if (target?.startsWith('/')) assert.equal(new URL(`http://127.0.0.1:1${target}`).host, '127.0.0.1:1');
      else if (target) assert.ok(URL.canParse(target));
    }),
    seeded,
  );
});

test('any text parses as a template or is refused by name', () => {
  fc.assert(
    fc.property(madeOf('${{', '}}', '$', ' ', 'a', '.', '[', ']', '0', "'", '{', '-'), (text) => {
      try {
        assert.ok(parseTemplate(text).every((part) => typeof part === 'string' || part.path.length > 0));
      } catch (error) {
        assert.ok(error instanceof InputError, error.stack);
      }
    }),
    seeded,
  );
});

test('a looked-up value is never looked up again, and escaped text comes back as it was', () => {
  fc.assert(
    fc.property(madeOf('${{ a }}', '${{', '}}', 'x', ' '), (text) => {
      assert.equal(resolveLookups('<${{ a }}>', { a: text }), `<${text}>`);
      assert.equal(resolveLookups(text.replaceAll('${{', '$$${{'), {}), text);
    }),
    seeded,
  );
  assert.deepEqual(resolveLookups(["${{ a['b.c'][1] }}"], { a: { 'b.c': [0, [true]] } }), [[true]]);
  assert.throws(() => resolveLookups('${{ a.constructor }}', { a: {} }), /has no "constructor"/);
});

test('a value stays one word of a shell script, however it is quoted', () => {
  const forms = [
    ['printf %s ', ''],
    ['printf %s "', '"'],
    ["printf %s '", "'"],
    ['# it\'s\nprintf %s "$(printf %s ', ')"'],
    [`: "it's"; printf %s `, ''],
    ['cat <<END | head -c -1\n', '\nEND'],
  ];
  fc.assert(
    fc.property(
      madeOf("'", '"', '$(', ')', '`', '\\', ' ', ';', '*', 'a', '$a', '#'),
      fc.constantFrom(...forms),
      (value, [before, after]) => {
        const script = inShell([before, { value }, after]).replace('| head -c -1', '| tr -d "\\n"');
        assert.equal(execFileSync('sh', ['-ec', script], { encoding: 'utf8' }), value);
      },
    ),
    { ...seeded, numRuns: 120 },
  );
});

test('a value stays data in SQL', () => {
  const sql = (before, value) => inSql([before, { value }]).slice(before.length);
  assert.deepEqual(
    [sql('select ', "a'b"), sql('select 1-', -1), sql('select ', null), sql("select '", "a'b")],
    ["'a''b'", '(-1)', 'null', "a''b"],
  );
  assert.deepEqual(
    [sql("-- it's\nselect ", 'a'), sql("select 'it''s ", "'"), sql('select "', '"'), sql("select e'\\' ", '\\')],
    ["'a'", "''", '""', '\\\\'],
  );
  assert.equal(sql('do $x$ begin perform ', "'"), "''''");
  assert.throws(() => sql('do $$ ', '$$; drop table t'), /cannot stand safely/);
  assert.throws(() => sql('-- ', '\ndrop table t'), /cannot stand safely/);
});

test('a value stays one part of a URL', () => {
  assert.equal(inRequest(['GET ', { value: '/a/b' }, '/', { value: 'c/d' }]), 'GET /a/b/c%2Fd');
  fc.assert(
    fc.property(anyText, (value) => new URL(inRequest(['http://a/?q=', { value }])).searchParams.get('q') === value),
    seeded,
  );
});

test('log lines survive any framing and any chunking', async () => {
  const frame = (stream, bytes) => {
    const body = Buffer.concat([Buffer.from('2027-01-02T03:04:05.678901234Z '), bytes]);
    const header = Buffer.from([stream, 0, 0, 0, 0, 0, 0, 0]);
    header.writeUInt32BE(body.length, 4);
    return Buffer.concat([header, body]);
  };
  const pieces = (bytes, size) =>
    Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) => bytes.subarray(n * size, (n + 1) * size));
  const line = fc.tuple(
    fc.constantFrom(1, 2),
    anyText.filter((text) => !/[\r\n]/.test(text)),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(line),
      fc.integer({ min: 1, max: 40 }),
      fc.integer({ min: 1, max: 200 }),
      async (lines, frameSize, chunkSize) => {
        const bytes = Buffer.concat(
          lines.flatMap(([stream, text]) =>
            pieces(Buffer.from(`${text}\n`), frameSize).map((part) => frame(stream, part)),
          ),
        );
        const read = (
          await Readable.from(parseLog(readFrames(Readable.from(pieces(bytes, chunkSize))))).toArray()
        ).flat();
        assert.deepEqual(
          read.map(({ text }) => text),
          lines.map(([, text]) => text),
        );
      },
    ),
    { ...seeded, numRuns: 100 },
  );
  assert.ok(
    Math.abs(timeOf('2027-01-02T03:04:05.678901234Z') - Date.parse('2027-01-02T03:04:05.678Z') - 0.901) < 0.001,
  );
});

test('shards hold every item exactly once, none is empty, and none is heavier by more than one item', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1 }),
      fc.integer({ min: 1, max: 8 }),
      (weights, asked) => {
        const items = [...weights.keys()];
        const shards = deal(items, Math.min(asked, items.length), (item) => weights[item]);
        assert.deepEqual(
          shards.flat().sort((a, b) => a - b),
          items,
        );
        const loads = shards.map((shard) => shard.reduce((sum, item) => sum + weights[item], 0));
        assert.ok(Math.min(...loads) > 0 && Math.max(...loads) - Math.min(...loads) <= Math.max(...weights));
      },
    ),
    seeded,
  );
});
