import pg from 'pg';
import type { Service } from '../stack/service.ts';
import { now } from '../support/duration.ts';
import { codeOf } from '../support/errors.ts';
import { untilAborted } from '../support/poll.ts';
import { SIDE_CHANNEL } from './sql.ts';
import { exactTypes } from './types.ts';

export type Session = pg.PoolClient;

/** Our sessions ignore whatever limits and modes the app's role or a fault has set. */
const SETTINGS = [
  'default_transaction_read_only=off',
  'statement_timeout=0',
  'lock_timeout=0',
  'idle_in_transaction_session_timeout=0',
  'DateStyle=ISO',
  'extra_float_digits=3',
];
/** For our own work also: no trigger of the app's fires, and rows are read in the order in which they are stored. */
const INTERNAL = [
  'session_replication_role=replica',
  'default_transaction_isolation=read\\ committed',
  'synchronize_seqscans=off',
  'jit=off',
];
const LOCK_NOT_AVAILABLE = '55P03';

export const OTHER_SESSIONS = `pg_stat_activity where datname = current_database() and backend_type = 'client backend' and application_name <> '${SIDE_CHANNEL}'`;

/** The side channel to one database. It connects on demand, so it outlives every fault. */
export class Database {
  readonly name: string;
  readonly url: string;
  /** The service that runs it. Without one the run did not start it, and must not change it on its own. */
  readonly service: Service | undefined;
  readonly #pools = new Map<'internal' | 'user', pg.Pool>();

  constructor(name: string, url: string, service?: Service) {
    this.name = name;
    this.url = url;
    this.service = service;
  }

  /** One statement with parameters, or several without. Returns the rows of the last. */
  query<Row extends object = Record<string, unknown>>(text: string, params?: unknown[], signal?: AbortSignal) {
    return this.session((session) => rowsOf<Row>(session, text, params), signal);
  }

  /** A session for our own work. It must be left outside a transaction, unless the work throws. */
  session<T>(work: (session: Session) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.#borrow('internal', work, signal);
  }

  /** A session for the user's SQL, in which the app's triggers and keys apply. Nothing that it sets outlasts it. */
  userSession<T>(work: (session: Session) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const tidily = async (session: Session) => {
      const result = await work(session);
      await session.query('discard all');
      return result;
    };
    return this.#borrow('user', tidily, signal);
  }

  /** Starts statements, and once `underWay` has seen them running, leaves them to the server. */
  async abandon(text: string, underWay: () => Promise<unknown>): Promise<void> {
    const session = await this.#pool('internal').connect();
    try {
      await Promise.race([session.query(text), underWay()]);
    } finally {
      session.release(true);
    }
  }

  /** Runs statements that need a table's lock. Sessions that keep it too long are ended. */
  async forcibly(text: string, signal?: AbortSignal): Promise<void> {
    const attempt = () => this.query(`set local lock_timeout = '1s'; ${text}`, undefined, signal);
    for (let tries = 1; ; tries++) {
      try {
        return void (await attempt());
      } catch (error) {
        if (tries === 5 || (codeOf(error) !== LOCK_NOT_AVAILABLE && codeOf(error) !== '40P01')) throw error;
        await this.endSessions('xact_start is not null', signal);
      }
    }
  }

  /** Ends the app's sessions that meet a condition on `pg_stat_activity`, and returns their process ids. */
  async endSessions(condition: string, signal?: AbortSignal): Promise<number[]> {
    const text = `select pid, pg_terminate_backend(pid) from ${OTHER_SESSIONS} and ${condition}`;
    const ended = await this.query<{ pid: number }>(text, undefined, signal);
    if (ended.length) this.noteSevered();
    return ended.map(({ pid }) => pid);
  }

  /** Records that the app has lost its connections, so that the next reset restarts it. */
  noteSevered(): void {
    if (this.service) this.service.state.severedAt = now();
  }

  /** Opens a connection that is sure to be new, and closes it. */
  async connectAfresh(signal: AbortSignal): Promise<void> {
    await untilAborted(this.#aside('select'), signal);
  }

  /** Closes our connections. The next query opens new ones. */
  async disconnect(): Promise<void> {
    const pools = [...this.#pools.values()];
    this.#pools.clear();
    await Promise.all(pools.map((pool) => pool.end()));
  }

  #pool(kind: 'internal' | 'user'): pg.Pool {
    const settings = kind === 'internal' ? [...SETTINGS, ...INTERNAL] : SETTINGS;
    const pool =
      this.#pools.get(kind) ??
      new pg.Pool({
        connectionString: this.url,
        application_name: SIDE_CHANNEL,
        // A pooler in front of someone else's database may refuse start-up options.
        options: this.service && settings.map((setting) => `-c ${setting}`).join(' '),
        types: exactTypes,
        max: 50,
        allowExitOnIdle: true,
        connectionTimeoutMillis: 15_000,
      })
        // A fault that ends our connections is no error: the pool drops them and opens others.
        .on('error', () => {})
        .on('connect', (client) => client.on('error', () => {}));
    this.#pools.set(kind, pool);
    return pool;
  }

  async #borrow<T>(kind: 'internal' | 'user', work: (session: Session) => Promise<T>, signal?: AbortSignal) {
    signal?.throwIfAborted();
    const connecting = this.#pool(kind).connect();
    let session: Session | undefined;
    let spoiled = true;
    try {
      session = await untilAborted(connecting, signal);
      const result = await untilAborted(work(session), signal);
      spoiled = false;
      return result;
    } finally {
      if (session && signal?.aborted) this.#cancel(session);
      void connecting.then((client) => client.release(spoiled)).catch(() => {});
    }
  }

  /** A statement goes on running when its client has left. */
  #cancel(session: Session): void {
    const pid: unknown = Reflect.get(session, 'processID');
    const text = `select pg_terminate_backend(pid) from pg_stat_activity where pid = $1 and application_name = '${SIDE_CHANNEL}'`;
    void this.#aside(text, [pid]).catch(() => {});
  }

  async #aside(text: string, params?: unknown[]): Promise<void> {
    const client = new pg.Client({ connectionString: this.url, application_name: SIDE_CHANNEL });
    client.on('error', () => {});
    await client
      .connect()
      .then(() => client.query(text, params))
      .finally(() => client.end());
  }
}

export async function rowsOf<Row extends object>(session: Session, text: string, params?: unknown[]): Promise<Row[]> {
  const results: pg.QueryResult<Row>[] = [await session.query<Row>(text, params)].flat();
  return results.at(-1)?.rows ?? [];
}
