import { poll } from '../../support/poll.ts';
import { FIRST_PATIENCE } from './call.ts';
import type { Turn } from './control.ts';
import type { Rig } from './rig.ts';
import type { Write } from './tap.ts';

/** How long after a reply a write may begin and still be noticed as the request's. */
export const LINGER = 250;
/** How long an idle app is watched: long enough for a job that runs every second. */
export const LISTEN = 1200;
/** The same before giving up, for one that runs every five. */
const LISTEN_LONGER = 5500;
/** A request that waits inside the app shows nothing in the database, so only time can tell. */
export const STALL = 1000;

const QUEUE = /job|queue|task|work|box|message|event|mail|notif|execution|trigger|hook|deliver|pending|schedul|\bq_/i;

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
    await this.#listen(LISTEN);
    return true;
  }

  /** Watches it for longer, and tells whether that showed something new. */
  async studyLonger(): Promise<boolean> {
    return (await this.#listen(LISTEN_LONGER)) > 0;
  }

  async #listen(ms: number): Promise<number> {
    const rig = this.#rig;
    await rig.calm(2 * LINGER, LISTEN);
    await rig.reset();
    const { writes, changes } = await rig.observe(ms, ms);
    for (const { table } of changes.rows) this.#restless.set(table.name, this.#restless.get(table.name) ?? 0);
    for (const write of writes) {
      const gap = ms / Math.max(1, writes.filter(({ kind }) => kind === write.kind).length - 1);
      this.#restless.set(write.table, Math.max(gap, this.#restless.get(write.table) ?? 0));
      rig.background.set(write.kind, write);
    }
    this.isKnown = true;
    if (writes.length) rig.lull = 0;
    this.noteAsked([]);
    return writes.length;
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
   * The writes that are the request's to answer for. Those after the reply are too, unless they are a worker's, which
   * may take its time to try again.
   */
  answerable(turn: Turn): Write[] {
    const writes = this.feedsWorker(turn) ? turn.own.slice(0, turn.prompt) : turn.own;
    return writes.filter(({ client }) => !turn.workers?.includes(client));
  }

  /** Whether the request put a row in a queue that was then worked on. */
  feedsWorker({ own, prompt }: Turn): boolean {
    const filled = new Set(own.slice(0, prompt).flatMap(({ op, table }) => (op === 'INSERT' ? table : [])));
    const isClaim = ({ op, table }: Write) => op !== 'INSERT' && filled.has(table);
    const late = own.slice(prompt).filter(({ table }) => QUEUE.test(table));
    return [...late, ...this.#rig.background.values()].some(isClaim);
  }

  /** Finds the other services that write for a request which does not wait for them, as through a queue in Redis. */
  async findWorkers(turn: Turn): Promise<void> {
    const { request, answer, own, prompt } = turn;
    const rig = this.#rig;
    const firsts = own.filter(
      (write, index) => index > 0 && write === own.find(({ client }) => client === write.client),
    );
    turn.workers = [];
    for (const write of firsts) {
      // A worker may be quicker than the reply, but cannot hold it up.
      const isUnawaited = async () => {
        const { replied } = await rig.run({ action: 'hold', write }, async () => {
          const call = rig.send(request);
          const until = performance.now() + STALL + 5 * (answer.reply?.ms ?? 0);
          await poll(async () => call.answer || performance.now() > until, rig.signal);
          const replied = call.answer !== undefined;
          await rig.tap.release();
          return { replied, answers: [await call.finish(FIRST_PATIENCE, rig.signal)], ...(await rig.observe(LINGER)) };
        });
        return replied;
      };
      if (own.indexOf(write) >= prompt || (await isUnawaited())) turn.workers.push(write.client);
    }
    if (turn.workers.length) rig.lull = Math.max(rig.lull, LINGER);
  }
}
