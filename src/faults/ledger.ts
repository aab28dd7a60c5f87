import { randomBytes } from 'node:crypto';
import { InputError } from '../support/errors.ts';
import { poll } from '../support/poll.ts';
import { suggest } from '../support/suggest.ts';
import { type System, serviceOf, stackOf } from '../system/system.ts';
import type { FaultInput } from './input.ts';
import type { Fault } from './kind.ts';
import { describeFault, KINDS } from './kinds.ts';

/** The faults of one stack. Each is recorded before it is applied, so that whatever happens it can be healed. */
export class FaultLedger {
  readonly faults: Fault[];
  readonly #system: System;
  readonly #save: () => void;

  constructor(system: System, faults: Fault[] = [], save = () => {}) {
    this.#system = system;
    this.faults = faults;
    this.#save = save;
  }

  async apply(input: FaultInput, id: string | undefined, signal: AbortSignal): Promise<Fault> {
    const kind = KINDS[input.kind];
    const service = kind.on === 'service' ? serviceOf(this.#system, input.service).name : undefined;
    const fault: Fault = { ...input, service, id, key: `f${randomBytes(4).toString('hex')}`, memo: {}, healed: false };
    fault.memo = (await kind.plan?.(fault, this.#system, signal)) ?? {};
    // A database that is killed forgets the counts that it had not yet written down.
    if (fault.kind === 'kill')
      await Promise.allSettled(
        this.faults.map((other) => this.#whyUnfired(other, AbortSignal.any([signal, AbortSignal.timeout(1000)]))),
      );
    this.faults.push(fault);
    this.#save();
    this.#system.timeline.add({ kind: 'fault', service, text: describeFault(fault) });
    await kind.apply(fault, this.#system, signal);
    return fault;
  }

  find(id: string): Fault {
    const fault = this.faults.findLast((candidate) => candidate.id === id || candidate.key === id);
    if (fault) return fault;
    const ids = this.faults.map((candidate) => candidate.id ?? candidate.key);
    throw new InputError(`No fault has the id "${id}"`, { hint: suggest(id, [...ids, 'all']) });
  }

  /** Returns once a fault that waits for the app has caught something. `onMiss` hears why it has not yet. */
  async fired(fault: Fault, signal: AbortSignal, onMiss?: (why: string) => void): Promise<void> {
    await poll(
      async () => {
        const why = await this.#whyUnfired(fault, signal);
        if (why) onMiss?.(why);
        return !why;
      },
      signal,
      { minGap: 2 },
    );
  }

  /** Heals the given faults: database services first, as the rest need them, and otherwise the newest first. */
  async heal(faults: readonly Fault[], signal: AbortSignal): Promise<void> {
    const rank = ({ service }: Fault) => (!service ? 1 : serviceOf(this.#system, service).state.postgres ? 0 : 2);
    const open = faults.filter(({ healed }) => !healed).reverse();
    for (const fault of open.sort((a, b) => rank(a) - rank(b))) {
      const kind = KINDS[fault.kind];
      await this.#reachDatabase(fault, signal);
      await kind.heal(fault, this.#system, signal);
      // An `apply` that was cut short has left nothing to ask.
      fault.unfired = await this.#whyUnfired(fault, signal).catch(() => 'it could not be applied');
      fault.healed = true;
      this.#save();
      this.#system.timeline.add({ kind: 'heal', service: fault.service, text: `healed ${describeFault(fault)}` });
    }
  }

  /** Heals what a reset cannot, at the end of a scenario. */
  release(signal: AbortSignal): Promise<void> {
    return this.heal(
      this.faults.filter(({ kind }) => !KINDS[kind].leftToReset),
      signal,
    );
  }

  /** Removes the traces of the given faults, which must be healed, and forgets them. */
  async forget(faults: readonly Fault[], signal: AbortSignal): Promise<void> {
    for (const fault of [...faults]) {
      const { tidy } = KINDS[fault.kind];
      if (tidy) await this.#reachDatabase(fault, signal);
      await tidy?.(fault, this.#system, signal);
      this.faults.splice(this.faults.indexOf(fault), 1);
    }
    this.#save();
  }

  async #whyUnfired(fault: Fault, signal: AbortSignal): Promise<string | undefined> {
    const why = fault.fired ? undefined : await KINDS[fault.kind].whyUnfired?.(fault, this.#system, signal);
    fault.fired = !why;
    return why;
  }

  async #reachDatabase(fault: Fault, signal: AbortSignal): Promise<void> {
    if (KINDS[fault.kind].on !== 'database') return;
    const { service } = this.#system.databases.own(fault.database);
    if (!(await service.thaw()) && (await service.isRunning())) return;
    await service.resume(signal);
    await stackOf(this.#system).ready(service, signal);
  }
}
