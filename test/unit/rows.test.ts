import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { cellsOf } from '../../src/checks/rows/cells.ts';
import { pairUp } from '../../src/checks/rows/changes.ts';
import { Ignore } from '../../src/checks/rows/ignore.ts';
import { masked, NewRows } from '../../src/checks/rows/masks.ts';
import { Noise } from '../../src/checks/rows/noise.ts';
import { isNow, isTouch, isTouchName } from '../../src/checks/rows/times.ts';

const SEEDED = { seed: 5, numRuns: 100 };
const NOON = Date.parse('2030-05-06T12:00:00Z');
const period = { from: NOON, to: NOON + 10_000 };
const [PAST, NOW, FUTURE] = ['2020-01-01 00:00:00+00', '2030-05-06 12:00:05+00', '2040-01-01 00:00:00+00'];
const UUID = '0b9e3c1a-7f42-4d6e-9a55-c2d8e1f0a3b7';

const shape = (name, columns) => ({
  name,
  columns: Object.entries(columns).map(([column, more]) => ({
    name: column,
    type: 'text',
    key: false,
    generated: false,
    references: null,
    ...more,
  })),
});
const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });

describe('pairing removed and added rows', () => {
  const table = shape('stock', { id: { key: true }, count: {}, seen: {} });
  const row = (id, count, seen = PAST) => ({ id, count, seen });

  test('keeps the key and what differs, in whatever order the rows come', () => {
    const unpaired = [
      { table, before: row('2', '5') },
      { table, after: row('3', '5') },
      { table: { ...table, name: 'other' }, after: row('2', '5') },
    ];
    const changes = [{ table, before: row('1', '5') }, { table, after: row('1', null, NOW) }, ...unpaired];
    const changed = { table, before: { id: '1', count: '5' }, after: { id: '1', count: null } };
    fc.assert(
      fc.property(shuffled(changes), (rows) =>
        assert.deepEqual(new Set(pairUp(rows, period)), new Set([changed, ...unpaired])),
      ),
      SEEDED,
    );
  });

  test('drops a row in which only a clock moved, but not one that got its first time', () => {
    const from = (seen) => [
      { table, before: row('1', '5', seen) },
      { table, after: row('1', '5', NOW) },
    ];
    assert.deepEqual(pairUp(from(PAST), period), []);
    assert.deepEqual(pairUp(from(null), period), [
      { table, before: { id: '1', seen: null }, after: { id: '1', seen: NOW } },
    ]);
  });

  test('joins neither rows without a key nor digests of many', () => {
    for (const more of [{ table: shape('log', { id: {}, count: {} }) }, { table, many: 5000 }]) {
      const changes = [
        { ...more, before: row('1', '5') },
        { ...more, after: row('1', '4') },
      ];
      assert.deepEqual(pairUp(changes, period), changes);
    }
  });
});

describe('what two control runs teach', () => {
  const orders = shape('orders', { id: { key: true, generated: true }, total: {}, placed: {}, due: {} });
  const items = shape('items', { id: { key: true }, order: { references: 'orders' }, name: {} });
  const outbox = shape('outbox', { payload: {} });
  const stock = shape('stock', { id: { key: true }, count: {} });

  /** The nth run of an app that places an order for each total. Its ids and its clock are its own. */
  function shop(totals, uuids, nth) {
    const from = NOON + nth * 3_600_000;
    const time = (ms) => new Date(from + ms).toISOString();
    const rows = totals.flatMap((total, index) => {
      const [id, item, trace] = [1000 * (nth + 1) + index, uuids.pop(), uuids.pop()];
      const payload = JSON.stringify({ order: id, link: `/items/${item}`, note: `paid ${total} in ${trace}` });
      return [
        { table: orders, after: { id: `${id}`, total: `${total}`, placed: time(index), due: time(86_400_000) } },
        { table: items, after: { id: item, order: `${id}`, name: `item ${index}` } },
        { table: outbox, after: { payload } },
      ];
    });
    rows.push({ table: stock, before: { id: '1', count: '9' }, after: { id: '1', count: '8' } });
    return { rows, period: { from, to: from + 10_000 } };
  }

  /** Holds for any third run of the shop, in any order of rows, once two others have been learned from. */
  function forAnyRun(check) {
    const totals = fc.uniqueArray(fc.integer({ min: 1, max: 999 }), { minLength: 2, maxLength: 4 });
    const uuids = fc.uniqueArray(fc.uuid(), { minLength: 24, maxLength: 24 });
    fc.assert(
      fc.property(totals, uuids, fc.gen(), (amounts, [...unused], draw) => {
        const [first, second, third] = [0, 1, 2]
          .map((nth) => shop(amounts, unused, nth))
          .map((run) => ({ ...run, rows: draw(shuffled, run.rows) }));
        const noise = new Noise();
        assert.equal(noise.same(first, second), false);
        assert.equal(noise.learn(first, second), true);
        check({ noise, control: first, run: third, pick: (list) => draw(fc.constantFrom, ...list) });
      }),
      SEEDED,
    );
  }

  test('new ids, UUIDs, times and another order of rows raise no alarm', () =>
    forAnyRun(({ noise, control, run }) => {
      assert.equal(noise.same(control, run), true);
      assert.deepEqual([noise.onlyIn(run, control), noise.onlyIn(control, run), noise.varying], [[], [], []]);
    }));

  test('a stable value that changed is found, also beside a UUID in JSON', () =>
    forAnyRun(({ noise, control, run, pick }) => {
      const row = pick(run.rows);
      const column = { orders: 'total', items: 'name', outbox: 'payload', stock: 'count' }[row.table.name];
      row.after[column] = row.after[column].replace(/^(.*paid |item )?/, (start) => `${start}1`);
      assert.equal(noise.same(control, run), false);
      assert.deepEqual(noise.onlyIn(run, control), [row]);
    }));

  test('a value that is null is found, even where every run has another', () =>
    forAnyRun(({ noise, control, run, pick }) => {
      const row = pick(run.rows);
      row.after[pick(cellsOf(row)).column.name] = null;
      assert.equal(noise.same(control, run), false);
    }));

  test('an extra row and a missing row are found, and are never learned', () =>
    forAnyRun(({ noise, control, run, pick }) => {
      const row = pick(run.rows);
      const extra = { ...run, rows: [...run.rows, { ...row }] };
      const missing = { ...run, rows: run.rows.filter((other) => other !== row) };
      for (const other of [extra, missing]) {
        assert.deepEqual([noise.learn(control, other), noise.same(control, other)], [false, false]);
      }
      assert.deepEqual(noise.onlyIn(extra, control), [row]);
      assert.ok(noise.onlyIn(control, missing).some(({ table }) => table === row.table));
    }));

  test('rows that are linked to the wrong new rows are found', () =>
    forAnyRun(({ noise, control, run }) => {
      const [a, b] = run.rows.filter(({ table }) => table === items).map(({ after }) => after);
      [a.order, b.order] = [b.order, a.order];
      assert.equal(noise.same(control, run), false);
      assert.notDeepEqual(noise.onlyIn(run, control), []);
    }));

  const added = (table, ...rows) => ({ period, rows: rows.map((after) => ({ table, after })) });

  test('no more is left out than varied, and what is left out is named', () => {
    const table = shape('invoices', { number: {}, salt: {} });
    const invoice = (number, salt) => added(table, { number, salt });
    const noise = new Noise();
    assert.equal(noise.learn(invoice('INV-17', 'abc'), invoice('INV-18', 'xyz')), true);
    assert.deepEqual(noise.varying, ['invoices.number', 'invoices.salt']);
    assert.equal(noise.same(invoice('INV-17', 'abc'), invoice('INV-204', 'q')), true);
    assert.equal(noise.same(invoice('INV-17', 'abc'), invoice('VOID-17', 'abc')), false);
  });

  test('runs that no mask makes equal teach nothing', () => {
    const table = shape('pairs', { a: {}, b: {}, salt: {} });
    const run = (salt, b1, b2) => added(table, { a: 'x', b: b1, salt }, { a: 'y', b: b2, salt });
    const noise = new Noise();
    assert.equal(noise.learn(run('abc', 'x', 'y'), run('xyz', 'y', 'x')), false);
    assert.equal(noise.same(run('abc', 'x', 'y'), run('xyz', 'x', 'y')), false);
  });

  test('a table that is skipped does not count', () => {
    const noise = new Noise();
    noise.skipped.add('outbox');
    assert.equal(noise.same(added(outbox), added(outbox, { payload: 'a' })), true);
    assert.equal(noise.same(added(stock), added(stock, { id: '1' })), false);
  });
});

test('each mask hides more than the one before, and none hides a null', () => {
  const around = { period, added: new NewRows(), refer: ({ table }) => `new ${table.name}` };
  around.added.add({ table: shape('orders', {}) }, '7');
  const under = (value, masks) => masks.map((mask) => masked({ value, column: { references: null } }, mask, around));
  const masks = ['none', 'stamps', 'digits', 'all'];
  assert.deepEqual(under(`7 ${UUID} ${PAST} ${NOW}`, masks), [
    `7 ${UUID} ${PAST} ‹time›`,
    '7 ‹id› ‹time› ‹time›',
    '# ‹id› ‹time› ‹time›',
    '‹any›',
  ]);
  assert.deepEqual(under(null, masks), [null, null, null, null]);
  assert.deepEqual(under('7', ['none', 'id of items', 'id of orders']), ['7', '7', 'new orders']);
});

describe('times', () => {
  test('the present is known in any notation, to within two seconds', () => {
    const notations = (ms) => [
      new Date(ms).toISOString(),
      new Date(ms).toISOString().replace('T', ' ').replace('Z', ''),
      new Date(ms + 5.5 * 3_600_000).toISOString().replace('Z', '+05:30'),
      new Date(ms - 8 * 3_600_000).toISOString().replace('Z', '-08'),
      String(ms),
      String(ms / 1000),
    ];
    for (const [offset, expected] of [
      [-2500, false],
      [-2000, true],
      [12_000, true],
      [12_500, false],
    ]) {
      for (const text of notations(NOON + offset)) assert.equal(isNow(text, period), expected, text);
    }
    for (const text of ['', '12', '2030-05-06', `at ${NOW}`]) assert.equal(isNow(text, period), false, text);
  });

  test('a time that moves up to the present is a touch, unless it was empty or lay ahead', () => {
    const touches = (name) => [PAST, null, FUTURE].map((before) => isTouch(name, before, NOW, period));
    assert.deepEqual(touches('paid_at'), [true, false, false]);
    assert.deepEqual(touches('updated_at'), [true, true, true]);
    for (const after of [FUTURE, null]) assert.equal(isTouch('updated_at', PAST, after, period), false);
  });

  test('only a name for the last write is a touch by name', () => {
    const names = ['updated_at', 'lastModified', 'date_changed', 'UpdatedAtUtc'];
    assert.deepEqual([...names, 'deleted_at', 'updated_by', 'password_changed_at'].filter(isTouchName), names);
  });
});

describe('cells', () => {
  const table = shape('outbox', { id: { key: true }, body: {} });
  const cells = (change) => cellsOf({ table, ...change }).map(({ path, place, value }) => [path, place, value]);

  test('JSON is split into leaves with every digit, at places that are the same in each run', () => {
    const body = `{"items": [{"n": 9007199254740993}, {"n": null}], "${UUID}": "a", "none": []}`;
    assert.deepEqual(cells({ after: { body } }), [
      ['body.items[0].n', 'outbox.body.items[].n', '9007199254740993'],
      ['body.items[1].n', 'outbox.body.items[].n', null],
      [`body.${UUID}`, 'outbox.body.*', 'a'],
      ['body.none', 'outbox.body.none', '[]'],
    ]);
  });

  test("what only looks like JSON stays whole, and a changed row's key was not written", () => {
    const change = { before: { id: '1', body: null }, after: { id: '1', body: '{a,b}' } };
    assert.deepEqual(cells(change), [['body', 'outbox.body', '{a,b}']]);
  });
});

test('`ignore` matches whole names, whatever their case and quotes, and knows what matched nothing', () => {
  const ignore = new Ignore([' "Audit"."Events" ', 'tmp_*', '*.etag', 'orders.note', 'a+b', 'ordres']);
  const tables = ['audit.events', 'tmp_1', 'a+b'];
  assert.deepEqual(
    [...tables, 'audit_events', 'audit.events_old', 'my_tmp_1', 'aab', 'orders'].filter((name) => ignore.table([name])),
    tables,
  );
  assert.deepEqual(
    ['etag', 'note', 'notes', 'total'].filter((column) => ignore.column(['public.orders', 'orders'], column)),
    ['etag', 'note'],
  );
  assert.deepEqual(ignore.unused, ['ordres']);
});
