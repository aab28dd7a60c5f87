import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import picomatch from 'picomatch';
import * as z from 'zod';
import { COMMANDS } from '../../src/commands/all.ts';
import { runFromText } from '../../src/commands/inputs.ts';
import { ACTIONS } from '../../src/github/all.ts';
import { reportGlobs, reportName } from '../../src/github/names.ts';
import { legsOf } from '../../src/github/shards.ts';
import { fitTimings } from '../../src/github/timings.ts';
import { variablesOf } from '../../src/github/variables.ts';
import { oneOrMany, textMap } from '../../src/support/fields.ts';
import { Redactor } from '../../src/support/redactor.ts';

const seeded = { seed: 1 };

test('artifact names are safe, and differ for different legs and uses', () => {
  const word = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 200 }), fc.constantFrom('a/b', 'a:b', 'a-b'));
  const legs = fc.uniqueArray(fc.tuple(word, word), { selector: JSON.stringify, minLength: 1 });
  const property = fc.property(word, legs, (base, cells) => {
    const names = cells.flatMap(([os, node]) => {
      const first = reportName(base, { os, node }, []);
      assert.equal(reportName(base, { node, os }, []), first);
      return [first, reportName(base, { os, node }, [first])];
    });
    for (const name of names) assert.match(name, /^\w[\w.-]{0,200}$/);
    assert.equal(new Set(names).size, names.length);
  });
  fc.assert(property, seeded);
  assert.equal(reportName('acceptance-test', null, []), 'acceptance-test');
});

test('a download finds what was uploaded under any name, and no other', () => {
  const names = ['api', 'my api', 'my/api', 'api (eu)', 'тест', 'x'.repeat(90)];
  const uploads = names.map((name) => reportName(`${name}-part`, { suite: 'a.yml' }, []));
  for (const [at, name] of names.entries()) {
    const matches = picomatch(reportGlobs(`${name}-part-*`));
    assert.deepEqual(
      uploads.filter((upload) => matches(upload)),
      [uploads[at]],
    );
  }
});

test('variables are read whole, or refused without being quoted', () => {
  const lines = [
    '# note',
    'A=ab#cd',
    '',
    'export B = x y # note',
    'C="1 # 2\\n\\"" # note',
    "D='a",
    "b'",
    'E=',
    'F=#1',
    'G= # note',
  ];
  const expected = { A: 'ab#cd', B: 'x y', C: '1 # 2\n"', D: 'a\nb', E: '', F: '#1', G: '' };
  for (const end of ['\n', '\r\n']) assert.deepEqual(Object.fromEntries(variablesOf(lines.join(end), 'env')), expected);
  for (const line of ['hush', 'B: hush', 'B="hush', "B='a' hush", '1B=hush', '=hush'])
    assert.throws(() => variablesOf(`A=1\n${line}`, 'env'), { message: 'Line 2 of "env" is not NAME=VALUE' });
});

test('every suite gets all of its shards, none of them empty, within what a matrix holds', () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 300 }), { maxLength: 256, size: 'max' });
  const property = fc.property(sizes, fc.integer({ min: 1, max: 40 }), (counts, most) => {
    const suites = counts.map((scenarios, index) => ({ suite: `s${index}`, scenarios }));
    const legs = legsOf(suites, most);
    assert.ok(legs.length <= 256);
    for (const { suite, scenarios } of suites) {
      const shards = legs.filter((leg) => leg.suite === suite).map(({ shard }) => shard);
      assert.ok(shards.length >= 1 && shards.length <= Math.min(most, scenarios));
      assert.deepEqual(shards, shards.length === 1 ? [''] : shards.map((_, at) => `${at + 1}/${shards.length}`));
    }
  });
  fc.assert(property, { ...seeded, numRuns: 30 });
  assert.equal(legsOf([{ suite: 'a', scenarios: 9 }], 4).length, 4);
  assert.throws(() => legsOf(Array(257).fill({ suite: 'a', scenarios: 1 }), 1), /257 suites/);
});

test('timings fit in a variable, the slowest first', () => {
  const big = Object.fromEntries(Array.from({ length: 20_000 }, (_, ms) => [`scénario-${ms}`, ms]));
  const fitted = fitTimings({ big, other: { a: 1e9 } }, ['big', 'new']);
  assert.ok(Buffer.byteLength(JSON.stringify(fitted)) < 128 * 1024);
  assert.deepEqual([Object.keys(fitted), fitted.big['scénario-19999']], [['big'], 19_999]);
});

test('an input given as text means what was typed', async () => {
  const input = z
    .strictObject({ list: oneOrMany, map: textMap, text: z.string(), flag: z.union([z.boolean(), z.int()]) })
    .partial();
  const read = (texts) => runFromText({ input, run: (parsed) => parsed }, texts, { redactor: new Redactor() });
  for (const [texts, expected] of [
    [{ list: '[1.10, 2.10]' }, { list: ['1.10', '2.10'] }],
    [{ list: ['007', '[1.10]', '- 1e3'] }, { list: ['007', '1.10', '1e3'] }],
    [{ list: 'a b\r\n\r\n  c: d \r\n' }, { list: ['a b', 'c: d'] }],
    [{ list: '{a,b}/**' }, { list: ['{a,b}/**'] }],
    [{ map: 'V: 1.10\r\nW: TRUE' }, { map: { V: '1.10', W: 'TRUE' } }],
    [{ text: '[a: 1.10]' }, { text: '[a: 1.10]' }],
    [{ flag: '3' }, { flag: 3 }],
  ]) {
    assert.deepEqual(await read(texts), expected);
  }
  await assert.rejects(read({ text: ['a', 'b'] }), /"text" is given more than once/);
  await assert.rejects(read({ flag: 'yes' }), /"flag" must be true or false or a/);
});

test("the manual has what the commands' reference lacks", () => {
  const manual = readFileSync(new URL('../../docs/actions.md', import.meta.url), 'utf8');
  for (const { name, input } of ACTIONS) {
    const shared = COMMANDS.find((command) => command.name === name)?.input.shape;
    const own = Object.keys(input.shape).filter((key) => !shared?.[key]);
    for (const word of shared ? own : [name, ...own]) assert.ok(manual.includes(`\`${word}\``), `${name}: ${word}`);
  }
});
