// Suites of a given size.
import { probeStack } from '../../test/support/stacks.ts';

export const times = (length: number, make: (index: number) => unknown) =>
  Array.from({ length }, (_, index) => make(index));

export function assertedRequest(url: string, id: number) {
  return { http: `GET ${url}/items/${id}`, expect: { status: 200, json: { id, name: `Item ${id}` } } };
}

/**
 * The files of a project whose database has `tables` tables of `rows` rows. Each scenario proves that the one before it
 * was undone, and changes rows. The end of `setup`, and each scenario's start and end, send a request to `url`.
 */
export function databaseProject(url: string, { tables = 1, rows = 100, scenarios = 5 }) {
  const mark = { http: `GET ${url}/items/0` };
  const create = (index) => ({
    sql: `create table t${index} (id serial primary key, amount int not null, note text);
      insert into t${index} (amount, note) select 1, md5(n::text) from generate_series(1, ${rows}) n`,
    timeout: '5m',
  });
  const steps = [
    mark,
    { sql: 'select sum(amount) from t0', expect: { value: rows } },
    { sql: 'update t0 set amount = 5 where id = 1' },
    { sql: 'insert into t0 (amount) values (1) returning id', expect: { value: rows + 1 } },
    mark,
  ];
  return {
    'compose.yaml': probeStack(),
    'acceptance.yml': {
      stack: { app: 'app', setup: [...times(tables, create), mark] },
      scenarios: times(scenarios, (index) => ({ id: `S-${index}`, steps })),
    },
  };
}
