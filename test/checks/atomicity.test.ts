import { correct, defective } from '../fixtures/shop/atomicity-cases.ts';
import { shop } from '../fixtures/shop/stack.ts';
import { testScenarios } from '../support/cli.ts';

const pinned = (route, more = {}) => [{ atomicity: `POST /${route}`, expect: { ok: false }, ...more }];

testScenarios(shop, {
  ...correct,
  ...defective,
  'a refused request cannot be pinned': { steps: pinned('nowhere'), codes: ['REQUEST_FAILED'], fails: /answers 404/ },
  'nor can one that writes nothing': { steps: pinned('products/list'), codes: ['NO_WRITES'] },
  'nor one whose tables are all ignored': {
    steps: pinned('transfers/function', { ignore: 'billing.*' }),
    codes: ['NO_WRITES'],
  },
  'nor one that the app remembers': { steps: pinned('transfers/remembered'), codes: ['NOT_REPLAYABLE'] },
  'a misspelt ignore': { steps: pinned('orders/logged', { ignore: ['failurs'] }), fails: /"failurs" names no table/ },
  'a URL outside the stack': {
    steps: [{ atomicity: 'POST http://shop.invalid/orders' }],
    fails: /not a request to this stack/,
  },
});
