import type { Database } from '../../database/database.ts';
import type { OwnDatabase } from '../../database/databases.ts';
import { catalogStamp } from '../../database/schema.ts';
import type { Service } from '../../stack/service.ts';
import { poll } from '../../support/poll.ts';
import { isComputing } from './processes.ts';
import { type Sample, sampleQuery } from './sessions.ts';

/** How long the database must be left alone, if the app did real work in it before it was ready, and if it did not. */
const QUIET = { afterWork: 200, otherwise: 2000 };
/** An app that polls is never quiet. It counts as started once its schema has stood still for this long. */
const RESTLESS = 3000;
const FIRST_CONTACT = 30_000;

/** Watches what a starting service does in its database: its readiness does not say that it has migrated. */
export class Activity {
  readonly #database: Database;
  readonly #service: Service;
  readonly #query: string;
  readonly #first: Sample | undefined;
  #last: Sample | undefined;
  #movedAt = performance.now();
  #touched: boolean;
  #worked = false;

  private constructor(database: Database, service: Service, query: string, first: Sample | undefined) {
    this.#service = service;
    this.#query = query;
    this.#touched = first?.sessions === null;
    this.#database = database;
    this.#first = first;
    this.#last = first;
  }

  static async from(database: OwnDatabase, service: Service, signal: AbortSignal): Promise<Activity> {
    const query = await sampleQuery(database.service, service);
    return new Activity(database, service, query, (await database.query<Sample>(query, ['infinity'], signal))[0]);
  }

  /** Whether anything may have connected. A session can be too short to be seen, and is then only counted. */
  get touched(): boolean {
    return this.#touched;
  }

  /** Looks on until `event` has happened. */
  async during(event: Promise<unknown>, signal: AbortSignal): Promise<void> {
    let over = false;
    const watching = poll(async () => over || void (await this.#look(signal)), signal, { maxGap: 25 });
    // It fails only when the signal fires, and then so does the event.
    const watched = watching.catch(() => {});
    await event.finally(() => {
      over = true;
      return watched;
    });
  }

  /** After a job has exited: the server counts a session, and rolls back its work, only as it ends. */
  async ended(signal: AbortSignal): Promise<void> {
    const since = performance.now();
    await poll(async () => {
      const { busy } = await this.#look(signal);
      return (this.touched && !busy) || performance.now() - since > QUIET.otherwise;
    }, signal);
  }

  /** After a service is ready: waits until it has connected, and then left the database alone for `settle`. */
  async quiet(settle: number | undefined, optional: boolean, signal: AbortSignal): Promise<void> {
    const readyAt = performance.now();
    const quiet = settle ?? (this.#worked ? QUIET.afterWork : QUIET.otherwise);
    if (!this.touched && !optional) {
      const connected = async () => (await this.#look(signal)).seen || performance.now() - readyAt > FIRST_CONTACT;
      await poll(connected, signal, { maxGap: 25 });
    }
    let schema = { stamp: await catalogStamp(this.#database, signal), at: performance.now() };
    const isQuiet = () => performance.now() - Math.max(this.#movedAt, readyAt) >= quiet;
    await poll(async () => {
      const due = isQuiet();
      // It may be hashing the password of the user that it is about to seed.
      const early = settle === undefined && performance.now() - readyAt < QUIET.otherwise;
      if (due && early && (await isComputing(this.#service, signal))) this.#movedAt = performance.now();
      if ((await this.#look(signal)).busy) return false;
      if (isQuiet()) return due;
      const time = performance.now();
      if (time - schema.at < Math.max(RESTLESS, quiet)) return false;
      const earlier = schema.stamp;
      schema = { stamp: await catalogStamp(this.#database, signal), at: time };
      return schema.stamp === earlier;
    }, signal);
  }

  async #look(signal: AbortSignal): Promise<Pick<Sample, 'busy' | 'seen'>> {
    // A migrator may drop the database to create it again.
    const [sample] = await this.#database.query<Sample>(this.#query, [this.#first?.at], signal).catch(() => []);
    if (!sample) return { busy: true, seen: false };
    if (sample.busy || sample.latest !== this.#last?.latest) this.#movedAt = performance.now();
    this.#last = sample;
    const arrived = sample.arrivals === null || sample.arrivals > (this.#first?.arrivals ?? 0);
    this.#touched ||= sample.seen || (arrived && sample.sessions !== this.#first?.sessions);
    this.#worked ||= sample.worked;
    return sample;
  }
}
