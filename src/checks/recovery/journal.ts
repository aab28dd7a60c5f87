import { formatDuration, stopwatch } from '../../support/duration.ts';
import type { Evidence } from '../../support/evidence.ts';

const SHOWN = 24;

/** What the check did and saw, in order. A run of equal entries takes one row. */
export class Journal {
  readonly #elapsed = stopwatch();
  readonly #entries: { at: number; what: string; result: string; times: number }[] = [];

  add(what: string, result = ''): void {
    const last = this.#entries.at(-1);
    if (last?.what === what && last.result === result) last.times++;
    else this.#entries.push({ at: this.#elapsed(), what, result, times: 1 });
  }

  /** With `flagged`, the last row is marked as the one that shows the problem. */
  table(flagged: boolean): Evidence {
    const rows = this.#entries.map(({ at, what, result, times }) => [
      formatDuration(at),
      what,
      times > 1 ? `${result} (${times} times)` : result,
    ]);
    const surplus = rows.length - SHOWN;
    if (surplus > 1) rows.splice(SHOWN / 2, surplus, ['', `${surplus} more rows`, '']);
    const columns = ['At', 'What', 'Result'];
    return { kind: 'table', title: 'timeline', columns, rows, flagged: flagged ? [rows.length - 1] : [] };
  }
}
