import * as atomicity from '../fixtures/shop/atomicity-cases.ts';
import * as race from '../fixtures/shop/race-cases.ts';
import { shop } from '../fixtures/shop/stack.ts';
import { testScenarios } from '../support/cli.ts';

for (const { correct, slow } of [atomicity, race]) {
  const repeated = Object.entries(correct).map(([id, { steps }]) => [id, { steps, repeat: 10 }]);
  testScenarios(shop, { ...Object.fromEntries(repeated), ...slow });
}
