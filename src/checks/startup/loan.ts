import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DatabaseBaseline } from '../../database/baseline.ts';
import type { OwnDatabase } from '../../database/databases.ts';
import type { FaultInput } from '../../faults/input.ts';
import { describeFault, KINDS } from '../../faults/kinds.ts';
import { KEPT } from '../../stack/ownership.ts';
import { isUnfit, type Service } from '../../stack/service.ts';
import type { Stack } from '../../stack/stack.ts';
import type { CheckOutcome } from '../../steps/check.ts';
import type { StepContext } from '../../steps/context.ts';
import { Cancelled, Failure, InputError, messageOf } from '../../support/errors.ts';
import { settleAll } from '../../support/poll.ts';
import { Scope } from '../../support/scope.ts';
import { stackOf } from '../../system/system.ts';

const RETURN_TIMEOUT = 600_000;

/** A stack that a check may restart and damage, with all that it takes to hand it back as it was. */
export class Loan {
  readonly context: StepContext;
  readonly stack: Stack;
  readonly database: OwnDatabase;
  /** The service that the check starts. */
  readonly subject: Service;
  /** The database once the subject had stopped. */
  #baseline: DatabaseBaseline | undefined;
  readonly #undo = new Scope();
  readonly #running: Service[];
  readonly #dump: string;
  #returning = new AbortController().signal;

  constructor(context: StepContext, database: OwnDatabase, subject: Service) {
    this.context = context;
    this.stack = stackOf(context.system);
    this.database = database;
    this.subject = subject;
    this.#running = this.stack.services.filter(({ state }) => !state.down && !state.job);
    this.#dump = join(this.stack.folder, `loan-${randomBytes(4).toString('hex')}.sql`);
  }

  /** Adds to what is undone first on return, the newest first. */
  defer(undo: (signal: AbortSignal) => Promise<unknown>): void {
    this.#undo.defer(() => undo(this.#returning));
  }

  /** Applies a fault until the return. */
  async fault(input: FaultInput): Promise<void> {
    const { faults, signal } = this.context;
    const earlier = [...faults.faults];
    // Not the result of `apply`, as one that is cut short has to be healed too.
    this.defer(async (inner) => {
      const added = faults.faults.filter((fault) => !earlier.includes(fault));
      await faults.heal(added, inner);
      await faults.forget(added, inner);
    });
    await faults.apply(input, undefined, signal);
  }

  /** Stops the subject and saves the database. */
  async save(): Promise<DatabaseBaseline['saved']> {
    const { system, signal } = this.context;
    this.#baseline = await DatabaseBaseline.take(
      system.databases,
      this.database,
      this.#dump,
      signal,
      this.subject.stop(signal),
    );
    return this.#baseline.saved;
  }

  async handBack(signal: AbortSignal): Promise<void> {
    this.#returning = signal;
    // Time may have run out half-way through a stop.
    if (this.context.signal.aborted) this.subject.state.tainted = true;
    const errors = await this.#undo.close();
    try {
      const { service } = this.database;
      if (service.state.down) await this.#start([service], signal);
      if (!this.#running.includes(this.subject)) await this.subject.kill();
      if (this.#baseline && !(await this.#baseline.restoreRows(signal))) {
        await settleAll(this.stack.usersOf([service]).map((user) => user.kill()));
        await this.#baseline.rebuild(signal);
      }
      const stale = await this.#stale();
      await settleAll(stale.map((one) => one.kill()));
      await this.#start(stale, signal);
      // A start that changes the schema every time has to be taken as it comes.
      if (stale.length) await this.#baseline?.restoreRows(signal);
    } finally {
      await this.#baseline?.saved.snapshot.discard().catch(() => {});
      await rm(this.#dump, { force: true });
    }
    if (errors.length) throw errors[0];
  }

  /** What was running, and now is not, is half started, or holds connections that the database has lost. */
  async #stale(): Promise<Service[]> {
    await this.stack.noticeExits();
    const { severedAt } = this.database.service.state;
    const users = this.stack.usersOf([this.database.service]);
    return this.#running.filter(
      (service) => isUnfit(service.state) || (users.includes(service) && severedAt > service.state.startedAt),
    );
  }

  /** As `Stack.start`, but settings that an earlier step changed stay changed. */
  async #start(services: readonly Service[], signal: AbortSignal): Promise<void> {
    const own = services.map(({ state }) => state.own);
    for (const { state } of services) state.own = state.active;
    try {
      await this.stack.start(services, signal);
    } finally {
      for (const [index, { state }] of services.entries()) state.own = own[index] ?? state.own;
    }
  }
}

/** Runs a check on a loan, and hands the stack back however the check ends. */
export async function withLoan<Outcome extends CheckOutcome>(
  context: StepContext,
  database: OwnDatabase,
  subject: Service,
  check: (loan: Loan) => Promise<Outcome>,
): Promise<Outcome> {
  const { system, signal, run } = context;
  await requireSoundStack(context, database, subject);
  const loan = new Loan(context, database, subject);
  const handBack = async () => {
    const aboutToGo = signal.reason instanceof Cancelled && stackOf(system).state.run.owner !== KEPT;
    if (!aboutToGo) await loan.handBack(AbortSignal.timeout(RETURN_TIMEOUT));
  };
  // What the check found is usually why the stack does not come back, and must not be hidden by that.
  const mention = (error: unknown) => run.note(`The stack is not as the check found it: ${messageOf(error)}`);
  const outcome = await check(loan).catch(async (error: unknown) => {
    await handBack().catch(mention);
    throw error;
  });
  await (outcome.findings.length ? handBack().catch(mention) : handBack());
  return outcome;
}

async function requireSoundStack({ system, faults, signal }: StepContext, database: OwnDatabase, subject: Service) {
  if (subject.state.postgres) {
    throw new InputError(`Service "${subject.name}" is a database`, {
      hint: 'Name the service that connects to it.',
      at: ['service'],
    });
  }
  const active = faults.faults.find(({ healed }) => !healed);
  if (active) {
    throw new InputError(`This check cannot run under the fault "${describeFault(active)}"`, {
      hint: 'Heal it first.',
    });
  }
  await stackOf(system).noticeExits();
  if (database.service.state.down) throw new Failure(`The database in "${database.service.name}" is not running`);
  // The triggers of healed faults would end up in the dump, without their functions.
  for (const fault of faults.faults) await KINDS[fault.kind].tidy?.(fault, system, signal);
}
