import type { Service } from '../../stack/service.ts';
import type { CheckOutcome } from '../../steps/check.ts';
import type { Code, Input } from '../../steps/migrator.step.ts';
import type { Evidence } from '../../support/evidence.ts';
import { copyOf, runnerOf } from '../startup/copies.ts';
import type { Loan } from '../startup/loan.ts';
import type { Ignored } from './ignored.ts';

/** One run of the check: what its parts work on, and where they put what they find. */
export class Trial {
  readonly loan: Loan;
  readonly input: Input;
  readonly ignored: Ignored;
  /** Another service has proved to be a migrator, so this one need not connect. */
  readonly optional: boolean;
  readonly findings: CheckOutcome<Code>['findings'] = [];
  readonly evidence: Evidence[] = [];
  #runner: Service | undefined;

  constructor(loan: Loan, input: Input, ignored: Ignored, optional: boolean) {
    this.loan = loan;
    this.input = input;
    this.ignored = ignored;
    this.optional = optional;
  }

  get database() {
    return this.loan.database;
  }

  get signal() {
    return this.loan.context.signal;
  }

  get redactor() {
    return this.loan.context.system.redactor;
  }

  /** The migrator's name, as messages give it. */
  get name(): string {
    return `"${this.loan.subject.name}"`;
  }

  /** The migrator in a new container, in the place of the last. On the older database it is a copy. */
  async nextRunner(): Promise<Service> {
    const { env, from } = this.input;
    await this.#runner?.stop(this.signal);
    this.#runner = await (from === undefined ? runnerOf(this.loan, env) : copyOf(this.loan, env));
    return this.#runner;
  }

  /** Frees the ports that a copy holds. */
  async endCopy(): Promise<void> {
    if (this.#runner !== this.loan.subject) await this.#runner?.kill();
  }

  find(code: Code, message: string, ...evidence: Evidence[]): void {
    this.findings.push({ code, message, evidence });
  }

  inconclusive(code: Code, message: string, ...evidence: Evidence[]): void {
    this.findings.push({ code, message, evidence, inconclusive: true });
  }
}

/** A stretch of a service's log. */
export interface Stretch {
  service: Service;
  since: number;
  until: number;
}
