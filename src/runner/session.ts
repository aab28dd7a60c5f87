import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Engine } from '../docker/engine.ts';
import type { Fault } from '../faults/kind.ts';
import { FaultLedger } from '../faults/ledger.ts';
import { prepareOut } from '../report/folder.ts';
import type { Report } from '../report/model.ts';
import { readReport } from '../report/read.ts';
import { KEPT, privateFolder, type Run, runOfFolder, runsRoot } from '../stack/ownership.ts';
import { Stack, type StackState } from '../stack/stack.ts';
import { findRuns } from '../stack/teardown.ts';
import type { RunContext } from '../steps/context.ts';
import type { Plan } from '../suite/preflight.ts';
import type { Settings } from '../suite/settings.ts';
import { InputError } from '../support/errors.ts';
import type { Redactor } from '../support/redactor.ts';
import { suggest } from '../support/suggest.ts';
import { Timeline } from '../support/timeline.ts';
import { parseJson, toJson } from '../support/values.ts';
import { addressesOf } from '../system/addresses.ts';
import type { Results } from './results.ts';
import { systemOf, type Worker } from './worker.ts';

/** What is stored of a kept stack. `up` is absent until it is up. */
interface Stored {
  /** Where the command that started it was run. */
  cwd: string;
  at: number;
  up?: {
    stack: StackState;
    settings: Pick<Settings, 'database' | 'jwt'>;
    faults: Fault[];
    setup: Record<string, unknown>;
    secrets: string[];
    out: string;
    results: Results;
  };
}

export interface Kept {
  run: Run;
  stored: Stored | undefined;
}

const fileOf = (run: Run) => join(run.folder, 'session.json');

function store(run: Run, stored: Stored): void {
  privateFolder(run);
  writeFileSync(`${fileOf(run)}.new`, toJson(stored), { mode: 0o600 });
  renameSync(`${fileOf(run)}.new`, fileOf(run));
}

export function readKept(run: Run): Kept {
  try {
    return { run, stored: parseJson(readFileSync(fileOf(run), 'utf8')) as Stored | undefined };
  } catch {
    // Its files are gone, as after a reboot, or are another user's.
    return { run, stored: undefined };
  }
}

function reportIn(out: string): Report | undefined {
  try {
    return readReport(join(out, 'report.json'));
  } catch {
    return undefined;
  }
}

/** Later commands must hide no failure by replacing a report: neither that of `run --keep`, nor that of a later run. */
async function claimReport(up: NonNullable<Stored['up']>): Promise<void> {
  const { results } = up;
  const found = reportIn(up.out);
  if (found && found.startedAt !== results.startedAt) {
    up.out = freeOut(up.out);
    await prepareOut(up.out);
  } else if (found && results.scenarios.length === 0 && results.suite.declared.length > 0) {
    results.scenarios = found.scenarios;
  }
}

/** This folder, or if a kept stack reports to it, the first of `-2`, `-3` and so on to which none does. */
export function freeOut(out: string): string {
  const taken = outsInUse();
  let free = out;
  for (let number = 2; taken.has(free); number++) free = `${out}-${number}`;
  return free;
}

/** The project of each kept stack, by the folder that it reports to. */
export function outsInUse(): Map<string, string> {
  const runs = readdirSync(runsRoot()).flatMap((name) => runOfFolder(join(runsRoot(), name)) ?? []);
  const kept = runs.filter(({ owner }) => owner === KEPT).map(readKept);
  return new Map(kept.flatMap(({ run, stored }) => (stored?.up ? [[stored.up.out, run.id] as const] : [])));
}

/** The kept stack with this project name, or else those that were started from this folder, the newest first. */
export async function findKept(engine: Engine, project: string | undefined): Promise<Kept[]> {
  const kept = (await findRuns(engine)).filter(({ owner }) => owner === KEPT).map(readKept);
  if (project === undefined) {
    return kept
      .filter(({ stored }) => stored?.cwd === process.cwd())
      .sort((a, b) => (b.stored?.at ?? 0) - (a.stored?.at ?? 0));
  }
  const named = kept.filter(({ run }) => run.id === project);
  if (named.length) return named;
  throw new InputError(`No stack "${project}" is up`, {
    hint: suggest(
      project,
      kept.map(({ run }) => run.id),
    ),
  });
}

/** A stack that outlives the command that started it, with all that later commands need to work on it. */
export class Session {
  readonly run: Run;
  readonly worker: Worker;
  readonly stack: Stack;
  readonly #stored: Required<Stored>;

  private constructor(stored: Required<Stored>, stack: Stack, redactor: Redactor) {
    const { settings, faults, setup } = stored.up;
    const system = systemOf(stack, settings, redactor);
    this.#stored = stored;
    this.run = stack.state.run;
    this.stack = stack;
    this.worker = { system, faults: new FaultLedger(system, faults, () => this.save()), setup };
  }

  /** Marks a run as this folder's before it creates anything, so that `down` finds it even if it never comes up. */
  static reserve(run: Run): void {
    store(run, { cwd: process.cwd(), at: Date.now() });
  }

  static keep(
    { system: { stack }, faults, setup }: Worker,
    plan: Plan,
    { out, redactor }: RunContext,
    results: Results,
  ) {
    if (!stack) return undefined;
    const { database, jwt } = plan.settings;
    const up = {
      stack: stack.state,
      settings: { database, jwt },
      faults: faults.faults,
      setup,
      secrets: [],
      out,
      results,
    };
    const session = new Session({ cwd: process.cwd(), at: Date.now(), up }, stack, redactor);
    session.save();
    return session;
  }

  static async resume({ stored }: Kept, engine: Engine, redactor: Redactor): Promise<Session | undefined> {
    if (!stored?.up) return undefined;
    const { stack, secrets } = stored.up;
    for (const secret of secrets) redactor.add(secret);
    await claimReport(stored.up);
    return new Session({ ...stored, up: stored.up }, new Stack(stack, { engine, timeline: new Timeline() }), redactor);
  }

  get settings() {
    return this.#stored.up.settings;
  }

  /** The report that each command on this stack adds to, and its folder. */
  get results(): Results {
    return this.#stored.up.results;
  }

  get out(): string {
    return this.#stored.up.out;
  }

  /** What the user's own tools need to reach the stack. */
  get outputs() {
    const { services, database } = addressesOf(this.worker.system);
    const { app = '', project, database: own } = this.stack.state;
    return { url: services[app]?.url, 'database-url': database.url, 'database-service': own, project, services };
  }

  save(): void {
    this.#stored.up.secrets = this.worker.system.redactor.secrets;
    store(this.run, this.#stored);
  }
}

export function describeSession({ outputs: { project, services }, stack }: Session): string {
  const urls = Object.entries(services).map(
    ([name, { url, host, port }]) => `${name} ${stack.service(name).state.postgres ? `${host}:${port}` : url}`,
  );
  return `The stack ${project} is up: ${urls.join(', ')}. Remove it with \`acceptance down\`.`;
}
