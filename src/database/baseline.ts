import { isDeepStrictEqual } from 'node:util';
import { codeOf } from '../support/errors.ts';
import { poll, settleAll } from '../support/poll.ts';
import { OTHER_SESSIONS } from './database.ts';
import type { Databases, OwnDatabase } from './databases.ts';
import { catalogStamp, clusterOf, readSchema, type SchemaObject } from './schema.ts';
import { NotRestorable, Snapshot } from './snapshot.ts';
import { dump, recreate } from './tools.ts';

const WRITERS_PATIENCE = 2000;
/** Serialisation failure, deadlock and lock time-out: the app wrote while we did. */
const CONTENTION = ['40001', '40P01', '55P03'];
/** The database is gone, or a table without a key is published for replication and so refuses every delete. */
const NOT_IN_PLACE = ['3D000', '55000'];

interface Saved {
  snapshot: Snapshot;
  schema: SchemaObject[];
  stamp: string;
  cluster: string | undefined;
  /** The server's transaction counter when the rows were last known to be as saved. */
  cleanAt?: string;
}

/** One database as it was at some moment, and the two ways back to it. */
export class DatabaseBaseline {
  readonly database: OwnDatabase;
  readonly #beside: OwnDatabase;
  readonly #file: string;
  #saved: Saved;

  private constructor(database: OwnDatabase, beside: OwnDatabase, file: string, saved: Saved) {
    this.database = database;
    this.#beside = beside;
    this.#file = file;
    this.#saved = saved;
  }

  /** The rows are read once `quiet` has resolved. The slower dump does not wait for that. */
  static async take(
    databases: Databases,
    database: OwnDatabase,
    file: string,
    signal: AbortSignal,
    quiet = Promise.resolve(),
  ) {
    const saving = quiet.then(() => save(database, signal));
    await settleAll<unknown>([saving, dump(database, file, signal)]);
    return new DatabaseBaseline(database, databases.beside(database), file, await saving);
  }

  get saved(): Pick<Saved, 'snapshot' | 'schema'> {
    return this.#saved;
  }

  /** The quick way: rows and sequences, in place. Returns false if only `rebuild` can bring the database back. */
  async restoreRows(signal: AbortSignal): Promise<boolean> {
    const { database } = this;
    const saved = this.#saved;
    try {
      const counter = await settle(database, signal);
      if (counter && counter === saved.cleanAt && !(await saved.snapshot.hasMovedSequences(signal))) return true;
      const stamp = await catalogStamp(database, signal);
      if (stamp !== saved.stamp) {
        // A server on tmpfs starts anew, with the same schema and none of our saved rows.
        if ((await clusterOf(database, signal)) !== saved.cluster) return false;
        if (!isDeepStrictEqual(await readSchema(database, signal), saved.schema)) return false;
      }
      saved.stamp = stamp;
      await restoreSnapshot(saved.snapshot, signal);
      saved.cleanAt = counter;
      return true;
    } catch (error) {
      // A data error means that saved rows break a constraint that was added as NOT VALID.
      const code = codeOf(error) ?? '';
      if (error instanceof NotRestorable || NOT_IN_PLACE.includes(code) || /^2[23]/.test(code)) return false;
      throw error;
    }
  }

  /** The full way: drops the database and creates it again. Its clients must be stopped first. */
  async rebuild(signal: AbortSignal): Promise<void> {
    await recreate(this.database, this.#beside, this.#file, signal);
    await this.adopt(signal);
  }

  /** Takes the database as it is now for the one to keep: its objects have new identities. */
  async adopt(signal: AbortSignal): Promise<void> {
    this.#saved = await save(this.database, signal);
  }
}

/** Restores a snapshot while the app is running, which may get in the way. */
export async function restoreSnapshot(snapshot: Snapshot, signal: AbortSignal): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await snapshot.restore(signal);
    } catch (error) {
      if (!CONTENTION.includes(codeOf(error) ?? '')) throw error;
      if (attempt === 10) throw new NotRestorable();
      if (codeOf(error) === '55P03') await snapshot.database.endSessions('xact_start is not null', signal);
    }
  }
}

async function save(database: OwnDatabase, signal: AbortSignal): Promise<Saved> {
  const snapshot = await Snapshot.take(database, signal);
  const stamp = await catalogStamp(database, signal);
  return { snapshot, stamp, cluster: await clusterOf(database, signal), schema: await readSchema(database, signal) };
}

/**
 * Lets the writes that are under way end, so that none lands after the reset; one that will not is ended. Returns a
 * token that stays the same for as long as the server commits nothing.
 */
export async function settle(database: OwnDatabase, signal: AbortSignal): Promise<string | undefined> {
  const text = `select pg_postmaster_start_time() || ' ' || txid_current_snapshot() as counter,
    array(select backend_xid::text from ${OTHER_SESSIONS} and backend_xid is not null) as writers`;
  const look = async () => (await database.query<{ counter: string; writers: string[] }>(text, undefined, signal))[0];
  let seen = await look();
  const first = seen?.writers ?? [];
  const deadline = performance.now() + WRITERS_PATIENCE;
  await poll(async () => {
    if (!seen?.writers.some((xid) => first.includes(xid))) return true;
    if (performance.now() > deadline)
      await database.endSessions(`backend_xid::text = any('{${first.join(',')}}')`, signal);
    seen = await look();
    return false;
  }, signal);
  return seen?.counter;
}
