import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { Flight } from '../../examples/flight/web/public/session.js';

const read = (path) => JSON.parse(readFileSync(new URL(`../../examples/flight/${path}`, import.meta.url), 'utf8'));
const world = read('web/public/world.json');
const cases = read('scenarios.json');

function settle(flight) {
  for (let ticks = 0; flight.moving && ticks < 5000; ticks++) flight.step();
  return flight;
}

function fly(config) {
  const kept = new Map();
  const storage = { getItem: (k) => kept.get(k), setItem: (k, v) => kept.set(k, v), removeItem: (k) => kept.delete(k) };
  return settle(new Flight(world, storage, config));
}

function assertNoDeadEnd(config) {
  for (const action of fly(config).offeredActions) {
    const flight = fly(config);
    flight.act(action);
    assert.equal(settle(flight).phase, action === 'Exit' ? 'exited' : 'ready', action);
    if (action === 'Exit') continue;
    flight.resume();
    flight.step();
    assert.ok(flight.moving || action === 'Recover', `${action} leads straight to another outcome`);
  }
}

for (const config of cases) {
  test(`${config.scenarioId} ends as declared, and every action on offer leads somewhere`, () => {
    const flight = fly(config);
    assert.deepEqual(flight.outcome, config.expectedOutcome);
    assert.deepEqual(flight.offeredActions, config.expectedTerminalState.offeredActions);
    assertNoDeadEnd(config);
  });
}

test('no start and no input leads to a dead end', () => {
  const between = (min, max) => fc.integer({ min, max });
  const config = fc.record({
    seed: fc.nat(),
    launchRequest: fc.record({ assist: fc.boolean() }),
    initialState: fc.record({
      x: between(-2100, 2100),
      y: between(-99, 99),
      altitude: between(0, 950),
      speed: between(0, 90),
    }),
    trigger: fc.record({ controls: fc.record({ pitch: between(-40, 40), bank: between(-45, 45) }) }),
  });
  fc.assert(fc.property(config, assertNoDeadEnd), { seed: 5, numRuns: 150 });
});

test('the seed alone decides the flight', () => {
  const [config] = cases;
  const altitudes = (seed) => fly({ ...config, seed }).transitions.map(({ state }) => state.altitude);
  assert.deepEqual(altitudes(1), altitudes(1));
  assert.notDeepEqual(altitudes(1), altitudes(2));
});
