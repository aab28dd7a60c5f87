import { escapeRegExp } from '../../support/values.ts';

/** Every way to name a table: `orders`, `public.orders`, and the same for a partition's parent. */
type Names = readonly string[];

/** The user's `ignore`: tables and `table.column`, in which `*` stands for any text. Case and quotes do not count. */
export class Ignore {
  readonly #patterns: Map<string, RegExp>;
  readonly #used = new Set<string>();

  constructor(entries: readonly string[] = []) {
    const source = (entry: string) => entry.trim().replaceAll('"', '').split('*').map(escapeRegExp).join('.*');
    this.#patterns = new Map(entries.map((entry) => [entry, new RegExp(`^${source(entry)}$`, 'is')]));
  }

  /** The entries that have matched nothing so far. */
  get unused(): string[] {
    return [...this.#patterns.keys()].filter((entry) => !this.#used.has(entry));
  }

  table(names: Names): boolean {
    const matching = [...this.#patterns].filter(([, pattern]) => names.some((name) => pattern.test(name)));
    for (const [entry] of matching) this.#used.add(entry);
    return matching.length > 0;
  }

  column(names: Names, column: string): boolean {
    return this.table(names.map((name) => `${name}.${column}`));
  }
}
