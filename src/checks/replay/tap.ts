import { randomBytes } from 'node:crypto';
import type { Database, Session } from '../../database/database.ts';
import { poll } from '../../support/poll.ts';
import type { Shape } from '../rows/shapes.ts';
import { ARM, COUNT, GATE, HELD, install, OWNER, PAUSE, READ, REMOVE } from './tap-sql.ts';

/** One writing statement of the app's. */
export interface Write {
  rel: number;
  table: string;
  op: string;
  /** Among this run's writes with the same `op` and table. It names the write in a replay. */
  nth: number;
  /** The same for statements that differ only in their values. */
  kind: string;
  /** The address that it came from, which tells services apart unless a pooler stands between. */
  client: string;
  pid: number;
  transaction: number;
  /** It was failed or held. */
  caught: boolean;
  /** Its transaction was rolled back. */
  undone: boolean;
}

export interface Trap {
  action: 'fail' | 'fail-commit' | 'hold';
  write: Write;
}

export const describeWrite = ({ op, table }: Write) => `${op} ${table}`;

/** Statement triggers that note every write of the app's, and can fail or hold one of them. */
export class Tap {
  readonly #database: Database;
  readonly #owner: Session;
  #tables = new Map<number, string>();
  #round = '';
  #shut = false;

  /** `owner` is a session that lasts as long as the check does. */
  constructor(database: Database, owner: Session) {
    this.#database = database;
    this.#owner = owner;
  }

  /** Waits for its turn, if another check is replaying on this database. */
  async claim(signal: AbortSignal): Promise<void> {
    const text = `select from pg_try_advisory_lock(${OWNER}) taken where taken`;
    await poll(async () => (await this.#owner.query(text)).rowCount, signal);
  }

  async install(tables: readonly Shape[], signal: AbortSignal): Promise<void> {
    this.#tables = new Map(tables.map(({ oid, name }) => [oid, name]));
    await this.#database.forcibly(install(tables), signal);
  }

  async remove(signal: AbortSignal): Promise<void> {
    await this.#database.forcibly(REMOVE, signal);
  }

  /** Does something that the app's own writers, such as a heartbeat, would keep getting in the way of. */
  async undisturbed(work: () => Promise<void>): Promise<void> {
    await this.#owner.query(`select pg_advisory_lock(${PAUSE})`);
    await work().finally(() => this.#owner.query(`select pg_advisory_unlock(${PAUSE})`));
  }

  /** Starts a run. Statements of the `background` kinds pass unnoticed. */
  async arm(trap: Trap | undefined, background: readonly string[], signal: AbortSignal): Promise<void> {
    this.#round = randomBytes(6).toString('hex');
    this.#shut = trap?.action === 'hold';
    if (this.#shut) await this.#owner.query(`select pg_advisory_lock(${GATE})`);
    const { rel, op, nth } = trap?.write ?? {};
    await this.#database.query(ARM, [this.#round, background, trap?.action, rel, op, nth], signal);
  }

  /** The process id of the session whose write is being held. */
  async held(signal: AbortSignal): Promise<number | undefined> {
    return (await this.#database.query<{ pid: number }>(HELD, undefined, signal))[0]?.pid;
  }

  async release(): Promise<void> {
    if (this.#shut) await this.#owner.query(`select pg_advisory_unlock(${GATE})`);
    this.#shut = false;
  }

  async count(signal: AbortSignal): Promise<number> {
    return (await this.#database.query<{ count: number }>(COUNT, undefined, signal))[0]?.count ?? 0;
  }

  /** This run's writes so far, in the order in which they began. */
  async writes(signal: AbortSignal): Promise<Write[]> {
    const notes = await this.#database.query<{ note: string; undone: boolean }>(READ, [this.#round], signal);
    const counts = new Map<string, number>();
    return notes.map(({ note, undone }) => {
      const [, rel, op = '', kind = '', pid, transaction, caught, client = ''] = note.trim().split(' ');
      const nth = (counts.get(op + rel) ?? 0) + 1;
      counts.set(op + rel, nth);
      return {
        rel: Number(rel),
        table: this.#tables.get(Number(rel)) ?? '',
        op,
        nth,
        kind,
        client,
        pid: Number(pid),
        transaction: Number(transaction),
        caught: caught === 't',
        undone,
      };
    });
  }
}
