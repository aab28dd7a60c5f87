import { type Database, OTHER_SESSIONS } from '../../database/database.ts';
import { catalogStamp } from '../../database/schema.ts';
import { poll } from '../../support/poll.ts';

/** How long the database must be left alone, if the app did real work in it before it was ready, and if it did not. */
const QUIET = { afterWork: 200, otherwise: 2000 };
/** An app that polls is never quiet. It counts as started once its schema has stood still for this long. */
const RESTLESS = 3000;
const FIRST_CONTACT = 30_000;

/** What drivers and pools send on their own. */
const SMALL_TALK = String.raw`^\s*(select\s+(1|now\(|version\(|pg_catalog\.|current_)|set\s|show\s|--\s*ping|;?\s*$)`;

const SAMPLE = `
select (select to_jsonb(d) ->> 'sessions' from pg_stat_database d where datname = current_database()) as sessions,
  now()::text as at,
  max(state_change)::text as latest,
  coalesce(bool_or(state = 'active' or backend_xid is not null), false) as busy,
  coalesce(bool_or(state_change > $1), false) as seen,
  coalesce(bool_or(state_change > $1 and query !~* '${SMALL_TALK}'), false) as worked
from ${OTHER_SESSIONS}`;

interface Sample {
  /** How many connections there have been. PostgreSQL 13 does not count them. */
  sessions: string | null;
  at: string;
  latest: string | null;
  busy: boolean;
  seen: boolean;
  worked: boolean;
}

/** Watches what a starting service does in its database: its readiness does not say that it has migrated. */
export class Activity {
  readonly #database: Database;
  readonly #first: Sample | undefined;
  #last: Sample | undefined;
  #movedAt = performance.now();
  #seen = false;
  #worked = false;

  private constructor(database: Database, first: Sample | undefined) {
    this.#database = database;
    this.#first = first;
    this.#last = first;
  }

  static async from(database: Database, signal: AbortSignal): Promise<Activity> {
    return new Activity(database, (await database.query<Sample>(SAMPLE, ['infinity'], signal))[0]);
  }

  /** Whether anything may have connected. A session can be too short to be seen, and is then only counted. */
  get touched(): boolean {
    return this.#seen || this.#last?.sessions !== this.#first?.sessions || this.#first?.sessions === null;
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
    await poll(async () => {
      if ((await this.#look(signal)).busy) return false;
      const time = performance.now();
      if (time - Math.max(this.#movedAt, this.#worked && !settle ? 0 : readyAt) >= quiet) return true;
      if (time - schema.at < Math.max(RESTLESS, quiet)) return false;
      const earlier = schema.stamp;
      schema = { stamp: await catalogStamp(this.#database, signal), at: time };
      return schema.stamp === earlier;
    }, signal);
  }

  async #look(signal: AbortSignal): Promise<Pick<Sample, 'busy' | 'seen'>> {
    // A migrator may drop the database to create it again.
    const [sample] = await this.#database.query<Sample>(SAMPLE, [this.#first?.at], signal).catch(() => []);
    if (!sample) return { busy: true, seen: false };
    if (sample.busy || sample.latest !== this.#last?.latest) this.#movedAt = performance.now();
    this.#last = sample;
    this.#seen ||= sample.seen;
    this.#worked ||= sample.worked;
    return sample;
  }
}
