import { type Cell, UUIDS } from './cells.ts';
import type { Change } from './changes.ts';
import { isNow, type Period, TIMESTAMPS } from './times.ts';

/**
 * How much of a value is left out of comparisons, from the least to the most: nothing, the id of a new row in some
 * table, the timestamps and UUIDs in it, its digits too, or all but whether it is null.
 */
export type Mask = 'none' | `id of ${string}` | 'stamps' | 'digits' | 'all';

/** An id of this length is recognised wherever it stands. A shorter one could be any number. */
const UNMISTAKABLE = 16;
const TOKENS = new RegExp(`${UUIDS.source}|\\w{${UNMISTAKABLE},}`, 'gi');

/** The rows that one run added, by their made-up ids. */
export class NewRows {
  readonly #rows = new Map<string, Change>();

  add(row: Change, id: string): void {
    this.#rows.set(`${row.table.name} ${id}`, row);
    if (id.length >= UNMISTAKABLE) this.#rows.set(id, row);
  }

  find(id: string, table?: string | null): Change | undefined {
    return this.#rows.get(`${table} ${id}`) ?? (id.length >= UNMISTAKABLE ? this.#rows.get(id) : undefined);
  }
}

export interface Surroundings {
  period: Period;
  added: NewRows;
  /** What stands for a new row in place of its id. */
  refer(row: Change): string;
}

/** A value without what differs from run to run. An id becomes a reference, so a link to the wrong row still shows. */
export function masked({ value, column }: Cell, mask: Mask, { period, added, refer }: Surroundings): string | null {
  if (value === null) return null;
  const target = added.find(value, mask.startsWith('id of ') ? mask.slice('id of '.length) : column.references);
  if (mask === 'all') return '‹any›';
  if (target) return refer(target);
  if (isNow(value, period)) return '‹now›';
  const loose = mask === 'stamps' || mask === 'digits';
  const rest = value.replace(TIMESTAMPS, (time) => (loose || isNow(time, period) ? '‹time›' : time));
  const links: string[] = [];
  const linked = rest.replace(TOKENS, (token) => {
    const row = added.find(token);
    if (row) links.push(refer(row));
    return row ? '‹id›' : token;
  });
  const plain = loose ? linked.replace(UUIDS, '‹id›') : linked;
  return (mask === 'digits' ? plain.replace(/\d+/g, '#') : plain) + links.join('');
}
