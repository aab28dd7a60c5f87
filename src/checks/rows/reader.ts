import type { Database } from '../../database/database.ts';
import type { Snapshot } from '../../database/snapshot.ts';
import { identifier } from '../../database/sql.ts';
import type { Table } from '../../database/tables.ts';
import { type Change, type Changes, pairUp } from './changes.ts';
import type { Ignore } from './ignore.ts';
import { readShapes, type Shape } from './shapes.ts';

/** Of a table with more differing rows than this, only a count and a digest of each column leave the database. */
const MOST_ROWS = 2000;
const LONGEST_VALUE = 8000;

/** `n` copies of a row were added, or removed if it is negative. */
interface Delta {
  cells: (string | null)[];
  n: number;
}

/** Reads what has changed in a database. The comparing is done by PostgreSQL, so large tables cost us no memory. */
export class RowReader {
  readonly #database: Database;
  readonly #ignore: Ignore;
  readonly #from: number;
  #shapes: Shape[] = [];

  private constructor(database: Database, ignore: Ignore, from: number) {
    this.#database = database;
    this.#ignore = ignore;
    this.#from = from;
  }

  /** Timestamps from now on count as readings of the clock. */
  static async open(database: Database, ignore: Ignore, signal: AbortSignal): Promise<RowReader> {
    const reader = new RowReader(database, ignore, await clock(database, signal));
    await reader.refresh(signal);
    return reader;
  }

  /** The app's tables, partitions and their parents included. */
  get allShapes(): readonly Shape[] {
    return this.#shapes;
  }

  /** Those that are compared. */
  get shapes(): Shape[] {
    return this.#shapes.filter(({ ignored }) => !ignored);
  }

  /** Reads the catalog again, after the schema has changed. */
  async refresh(signal: AbortSignal): Promise<void> {
    this.#shapes = await readShapes(this.#database, this.#ignore, signal);
  }

  /** What differs from a snapshot. `tables` must still have the columns that they had; default: all that were written. */
  async since(snapshot: Snapshot, signal: AbortSignal, tables?: readonly Table[]): Promise<Changes> {
    const written = new Map((tables ?? (await snapshot.changed(signal))).map((table) => [table.sql, table]));
    const sources = this.shapes.flatMap((shape): [Shape, string][] => {
      const table = written.get(shape.sql);
      return table
        ? [[shape, `select data::${table.sql} as r, n from (${snapshot.differences(table)}) differences`]]
        : [];
    });
    return this.#read(sources, signal);
  }

  /** Every row there is, as added. It reads the catalog again, and so compares states whose schemas were made apart. */
  async all(signal: AbortSignal): Promise<Changes> {
    await this.refresh(signal);
    return this.#read(
      this.shapes.map((shape) => [shape, `select row(t.*)::${shape.sql} as r, 1 as n from only ${shape.sql} t`]),
      signal,
    );
  }

  async #read(sources: [Shape, string][], signal: AbortSignal): Promise<Changes> {
    const families = new Map<string, { table: Shape; parts: string[] }>();
    for (const [table, source] of sources) {
      if (!families.get(table.name)?.parts.push(source)) families.set(table.name, { table, parts: [source] });
    }
    const deltas = [...families.values()].map(({ table, parts }) => ({ table, sql: withoutIgnored(table, parts) }));
    const first = `order by length(cells[1]), cells limit ${MOST_ROWS + 1}`;
    const text = deltas
      .map(({ sql }, index) => `(select ${index} as index, cells, n from (${sql}) d ${first})`)
      .join(' union all ');
    const found = text ? await this.#database.query<Delta & { index: number }>(text, undefined, signal) : [];
    const rows: Change[] = [];
    for (const [index, { table, sql }] of deltas.entries()) {
      const own = found.filter((delta) => delta.index === index);
      if (own.reduce((sum, { n }) => sum + Math.abs(n), 0) > MOST_ROWS) {
        const sums = await this.#database.query<Delta>(digests(table, sql), undefined, signal);
        rows.push(...sums.map((delta) => ({ ...changeOf(table, delta), many: Math.abs(delta.n) })));
      } else {
        rows.push(...own.flatMap((delta) => Array.from({ length: Math.abs(delta.n) }, () => changeOf(table, delta))));
      }
    }
    const period = { from: this.#from, to: await clock(this.#database, signal) };
    return { rows: pairUp(rows, period), period };
  }
}

async function clock(database: Database, signal: AbortSignal): Promise<number> {
  const text = 'select extract(epoch from clock_timestamp())::float8 * 1000 as ms';
  return (await database.query<{ ms: number }>(text, undefined, signal))[0]?.ms ?? 0;
}

function withoutIgnored({ columns }: Shape, sources: readonly string[]): string {
  const cells = columns.map(({ name }) => {
    const text = `(r).${identifier(name)}::text collate "C"`;
    return `case when length(${text}) > ${LONGEST_VALUE} then 'md5:' || md5(${text}) else ${text} end`;
  });
  const parts = sources.map(
    (source) => `select array[${cells.join(', ')}]::text[] as cells, n from (${source} offset 0) source`,
  );
  return `select cells, sum(n)::float8 as n from (${parts.join(' union all ')}) parts group by cells having sum(n) <> 0`;
}

function digests({ columns }: Shape, deltas: string): string {
  const sums = columns.map((_, index) => `sum(hashtextextended(cells[${index + 1}], 0)::numeric * n::bigint)::text`);
  return `select array[${sums.join(', ')}]::text[] as cells, sum(n) as n from (${deltas}) d group by n > 0 order by n > 0`;
}

function changeOf(table: Shape, { cells, n }: Delta): Change {
  const row = Object.fromEntries(table.columns.map(({ name }, index) => [name, cells[index] ?? null]));
  return n > 0 ? { table, after: row } : { table, before: row };
}
