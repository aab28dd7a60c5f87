import type { Turn } from './control.ts';
import type { Rig } from './rig.ts';
import type { Write } from './tap.ts';

/** How long after a reply a write may begin and still be noticed as the request's. */
export const LINGER = 250;
/** How long an idle app is watched: long enough for a job that runs every second. */
export const LISTEN = 1200;

/** Tells the app's own activity, such as a heartbeat or a job poller, from what a request causes. */
export class Background {
  isKnown = false;
  readonly #rig: Rig;
  /** Tables that change while the app is idle, and the longest gap between two writes to each. */
  readonly #restless = new Map<string, number>();
  /** The tables of the statements that were seen in control runs, by kind. */
  readonly #asked = new Map<string, string>();

  constructor(rig: Rig) {
    this.#rig = rig;
  }

  /** Watches the app with nothing to do, and tells whether it did so now. Most apps never give a reason to. */
  async study(): Promise<boolean> {
    if (this.isKnown) return false;
    const rig = this.#rig;
    await rig.calm(2 * LINGER, LISTEN);
    await rig.reset();
    const { writes, changes } = await rig.observe(LISTEN, LISTEN);
    for (const { table } of changes.rows) this.#restless.set(table.name, 0);
    for (const write of writes) {
      const gap = LISTEN / writes.filter(({ kind }) => kind === write.kind).length;
      this.#restless.set(write.table, Math.max(gap, this.#restless.get(write.table) ?? 0));
      rig.background.set(write.kind, write);
    }
    this.isKnown = true;
    if (writes.length) rig.lull = 0;
    this.noteAsked([]);
    return true;
  }

  /** A restless table is left out, unless a request writes to it too: then each run waits for the poller to come by. */
  noteAsked(writes: readonly Write[]): void {
    const rig = this.#rig;
    for (const { kind, table } of writes) this.#asked.set(kind, table);
    const asked = new Set([...this.#asked].flatMap(([kind, table]) => (rig.background.has(kind) ? [] : table)));
    for (const [table, gap] of this.#restless) {
      if (asked.has(table)) {
        rig.noise.skipped.delete(table);
        rig.lull = Math.max(rig.lull, LINGER + gap);
      } else rig.noise.skipped.add(table);
    }
  }

  /**
   * The writes that are the request's to answer for. Those after the reply are too, unless the request put a row in a
   * queue that was then worked on: a worker may take its time to try again.
   */
  answerable(turn: Turn): Write[] {
    return this.feedsWorker(turn) ? turn.own.slice(0, turn.prompt) : turn.own;
  }

  feedsWorker({ own, prompt }: Turn): boolean {
    const queues = new Set(own.slice(0, prompt).flatMap(({ op, table }) => (op === 'INSERT' ? table : [])));
    const isClaim = ({ op, table }: Write) => op !== 'INSERT' && queues.has(table);
    return [...own.slice(prompt), ...this.#rig.background.values()].some(isClaim);
  }
}
