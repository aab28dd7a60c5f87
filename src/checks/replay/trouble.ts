import type { OwnDatabase } from '../../database/databases.ts';
import type { Service } from '../../stack/service.ts';
import type { Stack } from '../../stack/stack.ts';
import type { Evidence } from '../../support/evidence.ts';
import { poll, settleAll } from '../../support/poll.ts';
import type { Call } from './call.ts';
import type { Write } from './tap.ts';

export const TROUBLES = {
  CRASHED: 'A service exited during a replay.',
  NO_REPLY: 'A replay was never answered, or its connection was dropped.',
  OPEN_TRANSACTION: 'The app answered and left its transaction open, so the next user of that connection inherits it.',
};

/** Something that went wrong with the app itself, whatever became of the rows. */
export interface Trouble {
  code: keyof typeof TROUBLES;
  text: string;
  evidence: Evidence[];
}

/** A process has dropped its connections some time before the engine knows that it has exited. */
const EXIT_LAG = 2000;
const IDLE_TRANSACTION = 3000;

/** Sessions that are still in a transaction in which one of these writes was made. */
function unfinished(writes: readonly Write[]): string {
  const list = (values: number[]) => `'{${[...new Set(values)].join()}}'`;
  const [pids, ids] = [writes.map(({ pid }) => pid), writes.map(({ transaction }) => transaction % 2 ** 32)];
  return `pid = any(${list(pids)}) and (backend_xid::text = any(${list(ids)}) or state like '%(aborted)')`;
}

/** Waits for the transactions of these writes to end. Returns false if the app has walked away from one. */
export async function transactionsEnd(database: OwnDatabase, writes: readonly Write[], signal: AbortSignal) {
  const text = `select state = 'active' and pg_blocking_pids(pid) = '{}' as busy from pg_stat_activity where ${unfinished(writes)}`;
  let busyAt = performance.now();
  const outcome = await poll(async () => {
    const open = await database.query<{ busy: boolean }>(text, undefined, signal);
    if (open.some(({ busy }) => busy)) busyAt = performance.now();
    return open.length === 0 ? 'ended' : performance.now() - busyAt > IDLE_TRANSACTION && 'left';
  }, signal);
  return outcome === 'ended';
}

/** Watches over the services that ran when the check began, and brings back those that a replay breaks. */
export class Medic {
  readonly #stack: Stack;
  readonly #database: OwnDatabase;
  readonly #running: Service[];

  constructor(stack: Stack, database: OwnDatabase) {
    this.#stack = stack;
    this.#database = database;
    this.#running = stack.services.filter(({ state }) => !state.down && !state.job);
  }

  async examine(calls: readonly Call[], leftOpen: boolean, since: number, signal: AbortSignal) {
    const silent = calls.find(({ answer }) => answer?.silence);
    const until = performance.now() + (silent && !silent.abandoned ? EXIT_LAG : 0);
    const crashed = () => this.#running.find(({ state }) => state.down);
    await poll(
      async () => {
        await this.#stack.noticeExits();
        return crashed() || performance.now() >= until;
      },
      signal,
      { minGap: 30 },
    );
    const service = crashed() ?? (silent ?? calls[0])?.service;
    const found = async (code: Trouble['code'], text: string): Promise<Trouble> => ({
      code,
      text,
      evidence: (await service?.logTail(since)) ?? [],
    });
    if (crashed()) return found('CRASHED', `service "${service?.name}" exits`);
    if (silent) return found('NO_REPLY', silent.answer?.silence ?? '');
    return leftOpen ? found('OPEN_TRANSACTION', 'the app leaves its transaction open') : undefined;
  }

  /** Ends whatever the given calls left running, and starts the services that are down, with the settings they had. */
  async revive(calls: readonly Call[], writes: readonly Write[], signal: AbortSignal): Promise<void> {
    await settleAll([...new Set(calls.map(({ service }) => service))].map((service) => service.kill()));
    await this.#database.endSessions(unfinished(writes), signal);
    const down = this.#running.filter(({ state }) => state.down);
    await settleAll(down.map((service) => service.resume(signal)));
    await settleAll(down.map((service) => this.#stack.ready(service, signal)));
  }
}
