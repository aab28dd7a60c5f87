import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type Cell, cellsOf, UUIDS } from './cells.ts';
import { type Change, type Changes, verbOf } from './changes.ts';
import { type Mask, masked, NewRows, type Surroundings } from './masks.ts';
import type { Column } from './shapes.ts';

/** How many links away a difference still tells two new rows apart. */
const REACH = 3;

const digest = (value: unknown) => createHash('sha1').update(JSON.stringify(value)).digest('base64');

/** What differs between runs that did the same, and a comparison of changes that sees past it. */
export class Noise {
  /** Tables that are left out altogether, such as one that a background job writes. */
  readonly skipped = new Set<string>();
  readonly #twins: [Changes, Changes][] = [];
  /** Primary key columns whose values the app makes up. */
  #madeUpKeys = new Set<string>();
  #masks = new Map<string, Mask>();

  /** The places whose values were found to vary, and are not compared in full. */
  get varying(): string[] {
    return [...this.#masks].flatMap(([place, mask]) => (mask === 'all' || mask === 'digits' ? place : [])).sort();
  }

  rowsOf({ rows }: Changes): Change[] {
    return rows.filter(({ table }) => !this.skipped.has(table.name));
  }

  /** Whether two runs added, changed and removed as many rows in each table, whatever their values. */
  alike(a: Changes, b: Changes): boolean {
    const outline = (changes: Changes) =>
      this.rowsOf(changes)
        .map((row) => `${verbOf(row)} ${row.many ?? 1} ${row.table.name}`)
        .sort();
    return isDeepStrictEqual(outline(a), outline(b));
  }

  /** Learns from two runs that did the same. If more than their values differ, it learns nothing and returns false. */
  learn(a: Changes, b: Changes): boolean {
    if (!this.alike(a, b)) return false;
    this.#twins.push([a, b]);
    this.#relearn();
    if (this.same(a, b)) return true;
    this.#twins.pop();
    this.#relearn();
    return false;
  }

  same(a: Changes, b: Changes): boolean {
    return (
      this.alike(a, b) && isDeepStrictEqual([...this.#prints(a).values()].sort(), [...this.#prints(b).values()].sort())
    );
  }

  /** The changes of `a` that `b` has no equal for. */
  onlyIn(a: Changes, b: Changes): Change[] {
    // A row that differs makes all that are linked to it differ, so the nearest cause is looked for first.
    for (let reach = 0; ; reach++) {
      const spare = new Map<string, number>();
      for (const print of this.#prints(b, reach).values()) spare.set(print, (spare.get(print) ?? 0) + 1);
      const only = [...this.#prints(a, reach)].flatMap(([row, print]) => {
        const left = spare.get(print) ?? 0;
        spare.set(print, left - 1);
        return left > 0 ? [] : row;
      });
      if (only.length || reach === REACH || !this.alike(a, b)) return only;
    }
  }

  #relearn(): void {
    const keysOf = (changes: Changes) =>
      this.rowsOf(changes)
        .filter((row) => verbOf(row) === 'added')
        .flatMap(cellsOf)
        .filter(({ column }) => column.key);
    this.#madeUpKeys = new Set(
      this.#twins.flatMap(([a, b]) => {
        const repeated = new Set(keysOf(b).map(({ place, value }) => `${place} ${value}`));
        return keysOf(a).flatMap(({ place, value }) => (repeated.has(`${place} ${value}`) ? [] : place));
      }),
    );
    this.#masks = this.#leastMasks();
  }

  /** For each place, the least mask under which all twins agree. */
  #leastMasks(): Map<string, Mask> {
    const twins = this.#twins.map((pair) => pair.map((changes) => this.#byPlace(changes)));
    const places = new Set(twins.flat().flatMap(({ cells }) => [...cells.keys()]));
    const tables = new Set(this.#twins.flat().flatMap(({ rows }) => rows.map(({ table }) => table.name)));
    const masks: Mask[] = ['none', ...[...tables].map((name) => `id of ${name}` as const), 'stamps', 'digits'];
    const agree = (place: string, mask: Mask) =>
      twins.every((pair) => {
        const [a, b] = pair.map(({ cells, around }) =>
          cells
            .get(place)
            ?.map((cell) => masked(cell, mask, around))
            .sort(),
        );
        return isDeepStrictEqual(a, b);
      });
    return new Map([...places].map((place) => [place, masks.find((mask) => agree(place, mask)) ?? 'all']));
  }

  #byPlace(changes: Changes): { cells: Map<string, Cell[]>; around: Surroundings } {
    const cells = new Map<string, Cell[]>();
    for (const cell of this.rowsOf(changes).flatMap((row) => this.#cells(row))) {
      if (!cells.get(cell.place)?.push(cell)) cells.set(cell.place, [cell]);
    }
    return {
      cells,
      around: { period: changes.period, added: this.#newRows(changes), refer: ({ table }) => table.name },
    };
  }

  /** Of a new row, what the database made up counts only as being there, and so does an id that the app made up. */
  #cells(row: Change): Cell[] {
    if (verbOf(row) !== 'added') return cellsOf(row);
    return cellsOf(row).map((cell) => {
      const { column, value } = cell;
      const madeUp = (column.generated && !column.references) || this.#isId(row, column);
      return madeUp && value !== null ? { ...cell, value: '‹new›' } : cell;
    });
  }

  #isId({ table }: Change, { name, key, generated, references }: Column): boolean {
    return key && !references && (generated || this.#madeUpKeys.has(`${table.name}.${name}`));
  }

  #newRows(changes: Changes): NewRows {
    const added = new NewRows();
    for (const row of changes.rows.filter((change) => verbOf(change) === 'added' && !change.many)) {
      for (const column of row.table.columns) {
        const id = row.after?.[column.name];
        if (id && !column.type.startsWith('timestamp') && this.#isId(row, column)) added.add(row, id);
      }
    }
    return added;
  }

  /** A digest of each change, in which a new row is known by its content and its links instead of its id. */
  #prints(changes: Changes, reach = REACH): Map<Change, string> {
    const added = this.#newRows(changes);
    const rows = this.rowsOf(changes).map((row) => ({ row, cells: this.#cells(row) }));
    let prints = new Map<Change, string>();
    for (let round = 0; round <= reach; round++) {
      const known = prints;
      const referrers = new Map<Change, string[]>();
      const contents = rows.map(({ row, cells }) => {
        const refer = (target: Change) => {
          if (!referrers.get(target)?.push(known.get(row) ?? '')) referrers.set(target, [known.get(row) ?? '']);
          return known.get(target) ?? target.table.name;
        };
        const around = { period: changes.period, added, refer };
        const values = cells.map((cell) => [
          cell.path.replace(UUIDS, '*'),
          masked(cell, this.#masks.get(cell.place) ?? 'none', around),
        ]);
        return [row.table.name, row.many, row.before, values.sort()];
      });
      prints = new Map(
        rows.map(({ row }, index) => [row, digest([contents[index], round ? referrers.get(row)?.sort() : null])]),
      );
    }
    return prints;
  }
}
