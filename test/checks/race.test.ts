import { correct, defective } from '../fixtures/shop/race-cases.ts';
import { shop } from '../fixtures/shop/stack.ts';
import { testScenarios } from '../support/cli.ts';

const pinned = (more) => [{ race: 'POST /buy/unguarded', expect: { ok: false }, ...more }];

testScenarios(shop, {
  ...correct,
  ...defective,
  'a rival that is always refused': { steps: pinned({ against: 'POST /nowhere' }), codes: ['REQUEST_FAILED'] },
  'a rival that only reads': { steps: pinned({ against: 'GET /products/list' }), codes: ['NO_WRITES'] },
  'a server with one worker shows nothing': {
    steps: [
      { http: 'POST /one-worker', json: { on: true } },
      { race: 'POST /buy/unguarded', expect: { codes: ['ONE_AT_A_TIME'] } },
      { http: 'POST /one-worker' },
    ],
  },
  'an invariant that never holds': {
    steps: pinned({ invariant: 'select false' }),
    codes: ['INVARIANT_BROKEN_IN_TURN'],
  },
  'an invariant about no row': {
    steps: pinned({ invariant: 'select stock >= 0 from products where id = 99' }),
    codes: ['INVARIANT_BROKEN_IN_TURN'],
  },
  'an invariant that is not valid SQL': {
    steps: pinned({ invariant: 'select nothing' }),
    fails: /invariant cannot be run: column/,
  },
});
