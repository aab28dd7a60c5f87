import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { match } from '../../src/expect/match.ts';
import { exactNumber, parseJson, toJson } from '../../src/support/values.ts';
import { parseYaml } from '../../src/support/yaml.ts';

const how = { show: (value) => (value === undefined ? 'nothing' : toJson(value)) };
const yaml = (text) => parseYaml(text, 'test').value;
const seeded = { seed: 1, numRuns: 300 };

/** An expectation, a value that meets it and values that do not. */
const CASES = [
  ['1', 1, 2, '1', null, undefined],
  ['null', null, 0, undefined],
  ['{ a: 1 }', { a: 1, b: 2 }, { a: 2 }, {}, [1], null],
  ['{}', { a: 1 }, [], 'a', undefined],
  ['[1, { a: 1 }]', [1, { a: 1, b: 2 }], [1], [1, { a: 1 }, 3], [{ a: 1 }, 1]],
  ['{ $eq: { a: 1 } }', { a: 1 }, { a: 1, b: 2 }],
  ['{ $ne: 1 }', 2, 1, undefined],
  ['{ $gt: 1, $lte: 3 }', 3, 1, 4, '2', null, Number.NaN],
  ['{ $gte: 1, $lt: 3 }', 1, 0, 3],
  ['{ $gt: "2027-01-01" }', '2027-01-02', '2026-12-31', 5],
  ['{ $in: [401, 403] }', 403, 200],
  ['{ $matches: "(?i)^a" }', 'Ab', 'ba', 1],
  ['{ $contains: b }', 'abc', 'ac', 1],
  ['{ $contains: { id: 2 } }', [{ id: 1 }, { id: 2, x: 0 }], [{ id: 1 }], []],
  ['{ $length: { $gte: 2 } }', 'é😀', '😀', [1], 22],
  ['{ $exists: true }', null, undefined],
  ['{ $exists: false }', undefined, null],
  ['{ $not: { $matches: a } }', 'b', 'a', 1, undefined],
  ['{ $not: { $exists: true } }', undefined, 1],
  ['{ $not: 1 }', 2, 1, '1', undefined],
  ['{ $ne: "500" }', '200', 500],
  ['{ $not: { $contains: { role: admin } } }', [{ role: 'user' }, {}], [{ role: 'admin' }], [{ rol: 'admin' }]],
  [
    '{ $not: { $contains: tea } }',
    ['milk', { item: 'tea' }],
    [{ item: 'tea' }],
    [null, 1, { item: 'milk' }],
    [['tea']],
  ],
  ['{ $not: { $contains: { $in: [tea, { $eq: 1 }] } } }', [2], [{ item: 'tea' }]],
  ['{ $not: { $contains: "5" } }', [], [5, 6]],
  ['{ $not: { $contains: null } }', [{ item: 'tea' }], [null]],
  ['{ $not: { $in: [{ a: 1 }] } }', { a: 2 }, { b: 1 }],
  ['{ constructor: { $exists: false } }', {}, { constructor: 1 }],
  ['9007199254740993', exactNumber('9007199254740993'), 9007199254740992, exactNumber('9007199254740992')],
  ['0.10000000000000000001', exactNumber('0.100000000000000000010'), 0.1],
  ['12.5', exactNumber('12.50'), exactNumber('12.500000000000000001')],
];

for (const [expected, good, ...bad] of CASES) {
  test(expected, () => {
    assert.equal(match(yaml(expected), good, how), undefined);
    for (const value of bad) assert.ok(match(yaml(expected), value, how), `it accepts ${how.show(value)}`);
  });
}

test('a mismatch leads to the part of the expectation that failed', () => {
  const mismatch = match(yaml('{ items: [{ n: { $gt: 5 } }] }'), { items: [{ n: 2 }] }, how);
  assert.deepEqual([mismatch.path, mismatch.message], [['items', 0, 'n', '$gt'], 'expected more than 5, got 2']);
});

test('a plain value that is looked for among maps is told to name its key', () => {
  const { message } = match(yaml('{ $not: { $contains: tea } }'), [{ item: 'tea' }], how);
  assert.match(message, /write \$contains: \{ KEY: "tea" \}$/);
});

test('two numerals in headers compare as numbers, and other text as text', () => {
  const isLess = (actual, bound, textual = true) => !match({ $lt: bound }, actual, { ...how, textual });
  assert.deepEqual(
    [isLess('99', '100'), isLess('9.5', '10.5'), isLess('0.5', 1), isLess('a', 'b')],
    Array(4).fill(true),
  );
  assert.deepEqual([isLess('100', '99'), isLess('99', '100', false)], [false, false]);
});

test('every value equals itself and not its negation', () => {
  fc.assert(
    fc.property(
      fc.jsonValue(),
      (value) => !match({ $eq: value }, value, how) && Boolean(match({ $ne: value }, value, how)),
    ),
    seeded,
  );
});

test('integers of any size compare exactly between YAML and JSON', () => {
  fc.assert(
    fc.property(fc.bigInt(), fc.bigInt({ min: -2n, max: 2n }), (a, step) => {
      const actual = parseJson(`[${a + step}]`);
      assert.equal(!match(yaml(`[${a}]`), actual, how), step === 0n);
      assert.equal(!match(yaml(`[{ $gt: ${a} }]`), actual, how), step > 0n);
    }),
    seeded,
  );
});
