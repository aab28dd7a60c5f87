import { restoreSnapshot, settle } from '../../database/baseline.ts';
import type { OwnDatabase } from '../../database/databases.ts';
import { NotRestorable, Snapshot } from '../../database/snapshot.ts';
import { APP_SCHEMA } from '../../database/sql.ts';
import type { RequestInput } from '../../http/request.ts';
import type { StepContext } from '../../steps/context.ts';
import { now } from '../../support/duration.ts';
import { InputError } from '../../support/errors.ts';
import { poll } from '../../support/poll.ts';
import { suggest } from '../../support/suggest.ts';
import { plural } from '../../support/values.ts';
import { type System, stackOf } from '../../system/system.ts';
import type { Changes } from '../rows/changes.ts';
import { Ignore } from '../rows/ignore.ts';
import { Noise } from '../rows/noise.ts';
import { RowReader } from '../rows/reader.ts';
import { type Answer, Call } from './call.ts';
import { Inconclusive } from './inconclusive.ts';
import { Tap, type Trap, type Write } from './tap.ts';
import { MOST_WRITES } from './tap-sql.ts';
import { Medic, type Trouble, transactionsEnd } from './trouble.ts';

const CLEAN_UP = 60_000;
const LAST_WORDS = 1000;

/** Each sequence moves ahead by an amount of its own, which shows where its ids end up. */
const SHIFT = `
select setval(oid, value::bigint) from (
  select seqrelid as oid, seqmax,
    coalesce(pg_sequence_last_value(seqrelid), seqstart)::numeric + 1000 + 37 * row_number() over (order by seqrelid) as value
  from pg_sequence join pg_class c on c.oid = seqrelid join pg_namespace n on n.oid = relnamespace
  where ${APP_SCHEMA} and seqcache = 1 and seqincrement = 1) shifted
where value + ${MOST_WRITES} < seqmax`;

/** What the app has done since a run began. */
export interface Observation {
  writes: Write[];
  changes: Changes;
  leftOpen: boolean;
}

export interface Run extends Observation {
  answers: Answer[];
  trouble?: Trouble;
}

interface Options {
  database?: string;
  ignore?: string[];
}

/** Runs requests again and again from one state of the database, and sees what each run does to it. */
export class Rig {
  readonly system: System;
  readonly signal: AbortSignal;
  readonly database: OwnDatabase;
  readonly tap: Tap;
  readonly noise = new Noise();
  /** Writes that the app makes without being asked, by kind. */
  readonly background = new Map<string, Write>();
  /** For how many milliseconds the app must write nothing before a run counts as over. */
  lull = 0;
  readonly #reader: RowReader;
  readonly #snapshot: Snapshot;
  readonly #medic: Medic;
  #calls: Call[] = [];
  #previous: Run | undefined;

  private constructor(context: StepContext, database: OwnDatabase, tap: Tap, reader: RowReader, snapshot: Snapshot) {
    this.system = context.system;
    this.signal = context.signal;
    this.database = database;
    this.tap = tap;
    this.#reader = reader;
    this.#snapshot = snapshot;
    this.#medic = new Medic(stackOf(context.system), database);
  }

  /** However `work` ends, the database is left as it was found. */
  static async use<T>(options: Options, context: StepContext, work: (rig: Rig) => Promise<T>): Promise<T> {
    const { system, signal } = context;
    const database = system.databases.own(options.database);
    const reader = await openReader(database, options.ignore, signal);
    return database.session(async (owner) => {
      const tap = new Tap(database, owner);
      await tap.claim(signal);
      await settle(database, signal);
      const snapshot = await Snapshot.take(database, signal);
      const rig = new Rig(context, database, tap, reader, snapshot);
      try {
        await tap.install(
          reader.allShapes.filter(({ view }) => !view),
          signal,
        );
        return await work(rig);
      } finally {
        await rig.#close(AbortSignal.timeout(CLEAN_UP));
        await owner.query('select pg_advisory_unlock_all()');
      }
    });
  }

  /** Puts the database back, and starts to note writes afresh. */
  async reset(trap?: Trap): Promise<void> {
    await this.#restore(this.signal);
    await this.tap.arm(trap, [...this.background.keys()], this.signal);
  }

  async shiftIds(): Promise<void> {
    await this.database.query(SHIFT, undefined, this.signal);
  }

  /** One run from the saved state. A service that it breaks is running again afterwards. */
  async run<R extends Run>(trap: Trap | undefined, script: () => Promise<R>): Promise<R> {
    await this.reset(trap);
    this.#calls = [];
    const since = now();
    const run = await script();
    const trouble = await this.#medic.examine(this.#calls, run.leftOpen, since, this.signal);
    const previous = this.#previous;
    this.#previous = trouble ? undefined : run;
    if (!trouble) return run;
    await this.#medic.revive(this.#calls, run.writes, this.signal);
    this.#calls = [];
    if (trouble.code !== 'CRASHED' || run.writes.length > 0 || !previous) return Object.assign(run, { trouble });
    // The service was already going down from the run before, which it had still answered.
    previous.trouble = trouble;
    return this.run(trap, script);
  }

  send(request: RequestInput): Call {
    const call = new Call(request, this.system);
    this.#calls.push(call);
    return call;
  }

  /** Waits until the app has written nothing for `lull` milliseconds, but for no longer than `limit`. */
  async calm(lull = this.lull, limit = 20 * lull): Promise<void> {
    const start = performance.now();
    let [count, changedAt] = [-1, start];
    await poll(async () => {
      const askedAt = performance.now();
      const seen = await this.tap.count(this.signal);
      if (seen !== count) [count, changedAt] = [seen, askedAt];
      return askedAt - changedAt >= lull || askedAt - start >= limit;
    }, this.signal);
  }

  /** Lets the app finish, and looks at what it did. */
  async observe(lull = this.lull, limit?: number): Promise<Observation> {
    const { tap, database, signal } = this;
    if (lull) await this.calm(lull, limit);
    const leftOpen = !(await transactionsEnd(database, await tap.writes(signal), signal));
    const [writes, changes] = await Promise.all([tap.writes(signal), this.#reader.since(this.#snapshot, signal)]);
    if (writes.length < MOST_WRITES) return { writes, changes, leftOpen };
    throw new Inconclusive('NOT_REPLAYABLE', `The request reaches the limit of ${plural(MOST_WRITES, 'write')}`);
  }

  async #restore(signal: AbortSignal): Promise<void> {
    await this.tap
      .undisturbed(() => restoreSnapshot(this.#snapshot, signal))
      .catch((error: unknown) => {
        if (!(error instanceof NotRestorable)) throw error;
        throw new Inconclusive(
          'NOT_REPLAYABLE',
          'What the request wrote cannot be undone in place, and is still there: it refreshes a materialized view, or writes to a table with an ALWAYS or REPLICA trigger',
        );
      });
  }

  async #close(signal: AbortSignal): Promise<void> {
    await this.tap.release();
    // A request that is still running would write after the rows have been put back.
    await Promise.allSettled(this.#calls.map((call) => call.finish(LAST_WORDS)));
    const cutShort = this.#calls.filter(({ abandoned }) => abandoned);
    try {
      await this.#medic.revive(cutShort, [], signal);
    } finally {
      await settle(this.database, signal);
      await this.#restore(signal).finally(() => Promise.all([this.tap.remove(signal), this.#snapshot.discard()]));
    }
  }
}

async function openReader(database: OwnDatabase, entries: string[] | undefined, signal: AbortSignal) {
  const ignore = new Ignore(entries);
  const reader = await RowReader.open(database, ignore, signal);
  const [unknown] = ignore.unused;
  if (unknown === undefined) return reader;
  const names = reader.shapes.flatMap(({ name, columns }) =>
    unknown.includes('.') ? [name, ...columns.map((column) => `${name}.${column.name}`)] : name,
  );
  throw new InputError(`"${unknown}" names no table or column`, {
    hint: `${suggest(unknown, [...new Set(names)])}\nA column of any table is written "*.column".`,
    at: ['ignore'],
  });
}
