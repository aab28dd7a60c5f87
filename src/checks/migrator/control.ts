import type { SchemaObject } from '../../database/schema.ts';
import type { Service } from '../../stack/service.ts';
import type { Evidence } from '../../support/evidence.ts';
import { poll } from '../../support/poll.ts';
import type { Changes } from '../rows/changes.ts';
import { drawDifference } from '../rows/draw.ts';
import { Noise } from '../rows/noise.ts';
import { RowReader } from '../rows/reader.ts';
import { copyOf } from '../startup/copies.ts';
import { Gate, type Statement } from './gate.ts';
import { diffSchemas, invalidIndexes, listObjects, schemaEvidence } from './schema-diff.ts';
import { judgedSchema, start } from './start.ts';
import type { Trial } from './trial.ts';

/** Further undisturbed runs, made only when a difference has to be explained. */
const SPARE_RUNS = 2;
/** Sessions that are still there this long after their client, and do nothing, are a pooler's. */
const POOLED = 1000;

interface EndState {
  schema: SchemaObject[];
  rows: Changes;
}

/** How an end state differs from that of an undisturbed run. */
export interface Difference {
  invalidIndex: boolean;
  text: string;
  evidence: Evidence[];
}

/** An undisturbed cold start, against which disturbed ones are judged, and the means to make those. */
export class Control {
  readonly gate: Gate;
  statements: Statement[] = [];
  readonly #trial: Trial;
  readonly #reset: () => Promise<void>;
  readonly #reader: RowReader;
  readonly #noise = new Noise();
  readonly #copies: Service[] = [];
  #wanted: EndState | undefined;
  #spareRuns = SPARE_RUNS;

  private constructor(trial: Trial, reset: () => Promise<void>, reader: RowReader) {
    this.#trial = trial;
    this.#reset = reset;
    this.#reader = reader;
    this.gate = new Gate(trial.database, trial.signal);
  }

  /** Without a result, the trial has a finding that says why. */
  static async run(trial: Trial, reset: () => Promise<void>): Promise<Control | undefined> {
    const control = new Control(trial, reset, await RowReader.open(trial.database, trial.ignored.names, trial.signal));
    const { failure } = await control.#runUndisturbed();
    if (failure) {
      return void trial.find('MIGRATOR_START_FAILED', `On a new database, ${failure.message}`, ...failure.evidence);
    }
    control.statements = await control.gate.statements().catch(() => []);
    if (control.statements.length === 0) {
      const where = trial.input.from ? 'the older database' : 'a new database';
      return void trial.inconclusive('MIGRATOR_NOT_EXERCISED', `${trial.name} ran no DDL statement on ${where}`);
    }
    control.#wanted = await control.#endState();
    return control;
  }

  /** Removes the copies so far, and brings back the cold database with a gate that holds from this statement on. */
  async reset(holdFrom?: number): Promise<void> {
    await Promise.all(this.#copies.splice(0).map(({ container }) => container.remove()));
    await this.#reset();
    await this.gate.set(holdFrom);
  }

  /** A new container each time: an entrypoint may keep a file that says that it has migrated. */
  async copy(role?: 'replica'): Promise<Service> {
    const copy = await copyOf(this.#trial.loan, this.#trial.input.env, role);
    this.#copies.push(copy);
    return copy;
  }

  /** Waits until the server has finished with the sessions of a migrator that was killed. */
  async sessionsEnded(): Promise<void> {
    let activeAt = performance.now();
    await poll(async () => {
      const clients = await this.gate.clients();
      if (clients.some(({ active }) => active)) activeAt = performance.now();
      return clients.length === 0 || performance.now() - activeAt > POOLED;
    }, this.#trial.signal);
  }

  /** Compares the database as it is now. It may then be in any state. */
  async difference(): Promise<Difference | undefined> {
    const wanted = this.#wanted ?? (await this.#endState());
    const got = await this.#endState();
    const changes = diffSchemas(wanted.schema, got.schema);
    const title = 'after an undisturbed start, and after this';
    if (changes.length) {
      const invalid = invalidIndexes(got.schema).filter(({ name }) => changes.some((change) => change.name === name));
      const text = invalid.length
        ? `left ${listObjects(invalid)} invalid`
        : `left another schema: ${listObjects(changes)}`;
      return { invalidIndex: invalid.length > 0, text, evidence: [schemaEvidence(title, changes)] };
    }
    const noise = this.#noise;
    // Only values can be noise, so more runs would not explain a different number of rows.
    while (!noise.same(wanted.rows, got.rows) && noise.alike(wanted.rows, got.rows) && this.#spareRuns-- > 0) {
      if (!(await this.#runUndisturbed()).failure) noise.learn(wanted.rows, (await this.#endState()).rows);
    }
    if (noise.same(wanted.rows, got.rows)) return undefined;
    const differing = [...noise.onlyIn(wanted.rows, got.rows), ...noise.onlyIn(got.rows, wanted.rows)];
    const text = `left other rows in ${[...new Set(differing.map(({ table }) => table.name))].join(', ')}`;
    return {
      invalidIndex: false,
      text,
      evidence: drawDifference(title, wanted.rows, got.rows, noise, this.#trial.redactor),
    };
  }

  async #runUndisturbed() {
    await this.reset();
    return start(this.#trial, await this.copy());
  }

  async #endState(): Promise<EndState> {
    const { ignored, signal } = this.#trial;
    const { rows, period } = await this.#reader.all(signal);
    const judged = rows.filter(({ table }) => !ignored.rowsOf(table.name));
    return { schema: await judgedSchema(this.#trial), rows: { rows: judged, period } };
  }
}
