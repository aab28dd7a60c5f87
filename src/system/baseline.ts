import type { Databases } from '../database/databases.ts';
import { ServerBaseline } from '../database/server-baseline.ts';
import { catchUp, isStandby } from '../database/standby.ts';
import { exitFailure } from '../stack/readiness.ts';
import { isUnfit, type Service } from '../stack/service.ts';
import type { Stack } from '../stack/stack.ts';
import { InputError } from '../support/errors.ts';
import { settleAll } from '../support/poll.ts';
import type { System } from './system.ts';

/** The state that every scenario starts from: which services run, and what their databases hold. */
export class Baseline {
  readonly #stack: Stack;
  readonly #running: readonly Service[];
  readonly #servers: readonly ServerBaseline[];
  readonly #databases: Databases;

  private constructor(stack: Stack, databases: Databases, running: Service[], servers: ServerBaseline[]) {
    this.#stack = stack;
    this.#databases = databases;
    this.#running = running;
    this.#servers = servers;
  }

  static async take(stack: Stack, { databases }: System, signal: AbortSignal): Promise<Baseline> {
    for (const service of await stack.noticeExits()) {
      if (service.state.exitCode) throw await exitFailure(service, service.state.exitCode);
    }
    // What `setup` changed or cut off is part of the baseline.
    for (const { state } of stack.services) Object.assign(state, { own: state.active, severedAt: 0 });
    const running = stack.services.filter(({ state }) => !state.down && !state.job);
    const servers = databases.servers.filter((server) => running.includes(server));
    const saved = await settleAll(
      servers.map(async (server) =>
        (await isStandby(databases, server, signal))
          ? []
          : ServerBaseline.take(databases, server, stack.folder, signal),
      ),
    );
    const baseline = new Baseline(stack, databases, running, saved.flat());
    await baseline.#awaitStandbys(signal);
    return baseline;
  }

  /** Brings it all back, and touches only what has changed. Faults must be healed and exits noticed first. */
  async restore(signal: AbortSignal): Promise<void> {
    const stack = this.#stack;
    this.#refuseUnmarkedJobs();
    const strays = stack.services.filter((service) => !service.state.down && !this.#running.includes(service));
    await settleAll([...strays, ...this.#stale()].map((service) => service.kill()));

    const servers = this.#servers.map(({ service }) => service);
    await stack.start(
      servers.filter(({ state }) => state.down),
      signal,
    );
    // A second look, which costs nothing beside the databases' work, sees a crash that came just after the scenario.
    await settleAll<unknown>([
      stack.noticeExits(),
      ...this.#servers.map(async (server) => {
        const users = stack.usersOf([server.service]);
        await server.endStatementsBefore(Math.max(...users.map(({ state }) => state.severedAt)), signal);
        await server.restore(async () => void (await settleAll(users.map((user) => user.kill()))), signal);
      }),
    ]);

    const stale = this.#stale();
    if (stale.length > 0) {
      await settleAll(stale.map((service) => service.kill()));
      await stack.start(stale, signal);
      await settleAll(this.#servers.map((server) => server.restoreAfterStart(signal)));
    }
    await this.#awaitStandbys(signal);
  }

  async #awaitStandbys(signal: AbortSignal): Promise<void> {
    const primaries = this.#servers.map(({ service }) => service);
    const standbys = this.#running.filter((service) => service.state.postgres && !primaries.includes(service));
    await settleAll(standbys.map((standby) => catchUp(this.#databases, standby, primaries, signal)));
  }

  /** A job that was still at work when the baseline was taken has left only part of its work in it. */
  #refuseUnmarkedJobs(): void {
    const undisturbed = (name: string) => this.#stack.service(name).state.severedAt === 0;
    const job = this.#running.find(
      ({ name, state }) =>
        state.crashed &&
        state.exitCode === 0 &&
        !state.mainPort &&
        name !== this.#stack.state.app &&
        state.uses.every(undisturbed),
    );
    if (!job) return;
    throw new InputError(
      `Service "${job.name}" ran to its end, so it is a job that the baseline should have waited for`,
      {
        hint: `Mark it as one under \`stack.ready\`: \`${job.name}: exit\`.`,
      },
    );
  }

  /** Services that are down or changed, or may hold dead connections, and all that would when those restart. */
  #stale(): Service[] {
    const stack = this.#stack;
    const cutOff = ({ state }: Service) =>
      !state.postgres &&
      state.uses.some((name) => {
        const used = stack.service(name);
        return this.#running.includes(used) && used.state.severedAt > state.startedAt;
      });
    const spoiled = this.#running.filter((service) => isUnfit(service.state) || service.isChanged || cutOff(service));
    return [...spoiled, ...stack.usersOf(spoiled)].filter((service) => this.#running.includes(service));
  }
}
