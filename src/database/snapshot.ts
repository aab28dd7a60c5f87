import { randomInt } from 'node:crypto';
import { type Database, rowsOf, type Session } from './database.ts';
import { Sequences } from './sequences.ts';
import { HIDDEN } from './sql.ts';
import { listTables, type Table } from './tables.ts';

const STORE = `${HIDDEN}.acceptance_rows`;
const CREATE_STORE = `
create table if not exists ${STORE} (snapshot int, rel oid, position bigint, data text);
create index if not exists acceptance_rows_index on ${STORE} (snapshot, rel);
alter table ${STORE} replica identity full, set (autovacuum_enabled = false)`;

/** The oldest transaction that may not be in what this transaction sees. */
const HORIZON = 'select txid_snapshot_xmin(txid_current_snapshot()) % 4294967296 as xid';

/** Above this, a table is mended row by row. A smaller one is written again whole, which also restores its order. */
const LARGE_TABLE = 5000;

/** A large table's rows are dealt into parts by their key, so that a lost row is looked for in one part only. */
const partByKey = ({ plainKey }: Table) =>
  `(hashtext(row(${plainKey.map((column) => `t.${column}`)})::text collate "C") & 4095)`;

const lock = (tables: readonly string[], mode: string) =>
  tables.length
    ? [`lock table ${[...new Set(tables)].map((table) => `only ${table}`).join(', ')} in ${mode} mode`]
    : [];

/** The rows cannot be put back where they are, and the whole database has to be restored. */
export class NotRestorable extends Error {}

/**
 * The rows and sequences of a database at one moment. They are kept as text inside the database itself, so that our
 * memory stays flat. It holds for as long as the schema does. Changes are found from the rows' transaction ids,
 * which needs no trigger on the app's tables.
 */
export class Snapshot {
  readonly database: Database;
  /** The tables that hold rows themselves: partitions, but not their parents. */
  readonly tables: readonly Table[];
  readonly #id = randomInt(2 ** 31);
  readonly #counts = new Map<number, number>();
  readonly #sequences = new Sequences(`sequences-${this.#id}`);
  #horizon = 0;
  /** Our own last restore, whose rows are no change. */
  #restoredBy = 0;
  /** The tables of a restore that did not finish, which the app is likely to be writing to. */
  #contended: Table[] = [];

  private constructor(database: Database, tables: Table[]) {
    this.database = database;
    this.tables = tables.filter(({ kind }) => kind !== 'p');
  }

  static async take(database: Database, signal?: AbortSignal): Promise<Snapshot> {
    await database.query(CREATE_STORE, undefined, signal);
    const snapshot = new Snapshot(database, await listTables(database, signal));
    await snapshot.#transaction((session) => snapshot.#save(session), signal);
    return snapshot;
  }

  /**
   * A query for how a table differs: `data` is a row as text, which casts back to the table's type, and `n` is how many
   * more of it there are than were saved.
   */
  differences(table: Table): string {
    const { sql } = table;
    const [saved, current] = this.#inParts(table) ? ['position', partByKey(table)] : ['0', '0'];
    return `with damaged as materialized (${this.#damagedParts(table)})
      select data, sum(n) as n from (
        select data collate "C" as data, -1 as n from ${this.#saved(table)}
          and exists (select from damaged) and ${saved} in (table damaged)
        union all
        select row(t.*)::text collate "C", 1 from only ${sql} t
          where ${this.written} or exists (select from damaged) and ${current} in (table damaged)
      ) sides group by data having sum(n) <> 0`;
  }

  /** A condition on a row of the table `t`: it has been written since. Other rows are certainly as they were saved. */
  get written(): string {
    return `(age(t.xmin) <= age('${this.#horizon}'::xid) and not t.xmin = '${this.#restoredBy}'::xid)`;
  }

  /** The tables that have been written since. Their rows may have ended up the same. */
  changed(signal?: AbortSignal): Promise<Table[]> {
    return this.database.session((session) => this.#changed(session), signal);
  }

  /**
   * Puts rows and sequences back in place. The app's connections are not disturbed and its triggers do not fire. If a
   * table cannot be put back, the others still are.
   */
  async restore(signal?: AbortSignal): Promise<void> {
    const moved = await this.database.session((session) => this.#sequences.moved(session), signal);
    // Locked before the first query fixes what this transaction sees: a busy writer cannot win again, and no row that
    // is inserted meanwhile keeps a number that its sequence will hand out once more.
    const locks = [
      ...lock(
        this.#contended.map(({ sql }) => sql),
        'exclusive',
      ),
      ...lock(
        moved.flatMap(({ tables }) => tables),
        'share',
      ),
    ];
    const next = await this.#transaction(async (session) => {
      const [horizon] = await rowsOf<{ xid: number }>(session, [...locks, HORIZON].join(';\n'));
      const changed = await this.#changed(session);
      if (moved.length) await session.query(moved.map(({ rewind }) => rewind).join(';\n'));
      if (changed.length === 0) return undefined;
      const always = `select tgrelid as oid from pg_trigger where tgrelid = any($1) and tgenabled in ('A', 'R')`;
      const unstoppable = await rowsOf<Table>(session, always, [changed.map(({ oid }) => oid)]);
      this.#contended = changed.filter(({ kind, oid }) => kind !== 'm' && !unstoppable.some((row) => row.oid === oid));
      const statements = [
        ...this.#contended.flatMap((table) => this.#rewrite(table)),
        'select txid_current() % 4294967296 as xid',
      ];
      const [own] = await rowsOf<{ xid: number }>(session, statements.join(';\n'));
      return {
        horizon: horizon?.xid ?? 0,
        restoredBy: own?.xid ?? 0,
        whole: this.#contended.length === changed.length,
      };
    }, signal);
    this.#contended = [];
    if (!next) return;
    if (!next.whole) throw new NotRestorable();
    [this.#horizon, this.#restoredBy] = [next.horizon, next.restoredBy];
  }

  /** Sequences move without any transaction. */
  async hasMovedSequences(signal?: AbortSignal): Promise<boolean> {
    return (await this.database.session((session) => this.#sequences.moved(session), signal)).length > 0;
  }

  async discard(): Promise<void> {
    await this.database.query(`delete from ${STORE} where snapshot = ${this.#id}`);
  }

  #transaction<T>(work: (session: Session) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.database.session(async (session) => {
      await session.query(`begin isolation level repeatable read; set local lock_timeout = '2s'`);
      const result = await work(session);
      await session.query('commit');
      return result;
    }, signal);
  }

  async #save(session: Session): Promise<void> {
    this.#horizon = (await rowsOf<{ xid: number }>(session, HORIZON))[0]?.xid ?? 0;
    const sized = 'select oid from unnest($1::oid[]) oid where pg_relation_size(oid) > 0';
    const used = new Set(
      (await rowsOf<Table>(session, sized, [this.tables.map(({ oid }) => oid)])).map(({ oid }) => oid),
    );
    const tables = this.tables.filter(({ oid }) => used.has(oid));
    const copies = tables.map((table) => {
      const large = `exists (select from only ${table.sql} offset ${LARGE_TABLE})`;
      const part = table.key.length ? `case when ${large} then ${partByKey(table)} end` : 'null';
      return `insert into ${STORE} select ${this.#id}, ${table.oid}, coalesce(${part}, row_number() over ()), row(t.*)::text
        from only ${table.sql} t`;
    });
    const results = [await session.query(copies.join(';\n'))].flat();
    for (const [index, { oid }] of tables.entries()) this.#counts.set(oid, results[index]?.rowCount ?? 0);
    await this.#sequences.save(session);
  }

  async #changed(session: Session): Promise<Table[]> {
    if (this.tables.length === 0) return [];
    const written = 'age(t.xmin) <= age($1::xid) and not t.xmin = $2::xid';
    const text = this.tables
      .map(
        ({ oid, sql }) =>
          `select ${oid}::oid as oid from only ${sql} t having count(*) <> ${this.#counts.get(oid) ?? 0} or bool_or(${written})`,
      )
      .join(' union all ');
    // Prepared once a connection: with many tables, planning takes longer than reading.
    await session.query('set plan_cache_mode = force_generic_plan');
    const values = [this.#horizon, this.#restoredBy];
    const { rows } = await session.query<{ oid: number }>({ name: `changed-${this.#id}`, text, values });
    return this.tables.filter(({ oid }) => rows.some((row) => row.oid === oid));
  }

  /** `position` is a row's part if the table is in parts, and else its place in order. */
  #saved({ oid }: Table): string {
    return `${STORE} where snapshot = ${this.#id} and rel = ${oid}`;
  }

  #inParts({ key, oid }: Table): boolean {
    return key.length > 0 && (this.#counts.get(oid) ?? 0) > LARGE_TABLE;
  }

  /** A query for the parts in which a saved row is no longer in place unwritten. A table without parts is part 0. */
  #damagedParts(table: Table): string {
    const kept = `only ${table.sql} t where not ${this.written}`;
    const lost = `(select count(*) from ${kept}) <> ${this.#counts.get(table.oid) ?? 0}`;
    if (!this.#inParts(table)) return `select 0 where ${lost}`;
    return `select part from (
        select position as part, count(*) from ${this.#saved(table)} group by 1
        except select ${partByKey(table)}, count(*) from ${kept} group by 1
      ) counts where ${lost}`;
  }

  #rewrite(table: Table): string[] {
    const { sql, columns, key } = table;
    const insert = (which: string) => `insert into ${sql} ${columns.length ? `(${columns.join(', ')})` : ''}
      overriding system value select ${columns.map((column) => `(saved.r).${column}`).join(', ')}
      from (select data::${sql} as r from ${this.#saved(table)} ${which} offset 0) saved`;
    if (!this.#inParts(table)) return [`delete from only ${sql}`, insert('order by position')];
    const same = key.map((column) => `t.${column} = (saved.r).${column}`).join(' and ');
    return [
      `delete from only ${sql} t where ${this.written}`,
      `with damaged as materialized (${this.#damagedParts(table)})
       ${insert('and exists (select from damaged) and position in (table damaged)')}
       where not exists (select from only ${sql} t where ${same} offset 0)`,
    ];
  }
}
