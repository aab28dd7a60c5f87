import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { inParallelOrder } from '../../src/runner/schedule.ts';
import { loadSuite } from '../../src/suite/load.ts';
import { ROOT } from '../support/cli.ts';

const { scenarios } = loadSuite(join(ROOT, 'examples/missions/acceptance.yml'));
const idsOf = (list) => list.map(({ id }) => id);

test('scenarios that restart nothing go first, and each worker ends with one that spoils its stack', () => {
  const order = idsOf(inParallelOrder(scenarios, 2));
  assert.deepEqual(order.slice(0, 3).sort(), ['RES-01', 'RES-02', 'RES-08']);
  assert.deepEqual(order.slice(-2), ['RES-05', 'RES-07']);
});

test('any order holds each scenario once', () => {
  const holdsAll = (some, workers) =>
    assert.deepEqual(idsOf(inParallelOrder(some, workers)).sort(), idsOf(some).sort());
  fc.assert(fc.property(fc.shuffledSubarray(scenarios), fc.integer({ min: 2, max: 9 }), holdsAll), { seed: 1 });
});
