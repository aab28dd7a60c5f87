import { ServerBaseline } from '../database/server-baseline.ts';
import type { Service } from '../stack/service.ts';
import type { Stack } from '../stack/stack.ts';
import { settleAll } from '../support/poll.ts';
import type { System } from './system.ts';

/** The state that every scenario starts from: which services run, and what their databases hold. */
export class Baseline {
  readonly #stack: Stack;
  readonly #running: readonly Service[];
  readonly #servers: readonly ServerBaseline[];

  private constructor(stack: Stack, running: Service[], servers: ServerBaseline[]) {
    this.#stack = stack;
    this.#running = running;
    this.#servers = servers;
  }

  static async take(stack: Stack, { databases }: System, signal: AbortSignal): Promise<Baseline> {
    await stack.noticeExits();
    // What `setup` changed or cut off is part of the baseline.
    for (const { state } of stack.services) Object.assign(state, { own: state.active, severedAt: 0 });
    const running = stack.services.filter(({ state }) => !state.down && !state.job);
    const servers = databases.servers.filter((server) => running.includes(server));
    const saved = await settleAll(
      servers.map((server) => ServerBaseline.take(databases, server, stack.folder, signal)),
    );
    return new Baseline(stack, running, saved);
  }

  /** Brings it all back, and touches only what has changed. Faults must be healed first. */
  async restore(signal: AbortSignal): Promise<void> {
    const stack = this.#stack;
    await stack.noticeExits();
    const strays = stack.services.filter((service) => !service.state.down && !this.#running.includes(service));
    await settleAll([...strays, ...this.#stale()].map((service) => service.kill()));

    const servers = this.#servers.map(({ service }) => service);
    await stack.start(
      servers.filter(({ state }) => state.down),
      signal,
    );
    await settleAll(
      this.#servers.map((server) => {
        const stopClients = async () =>
          void (await settleAll(stack.usersOf([server.service]).map((user) => user.kill())));
        return server.restore(stopClients, signal);
      }),
    );

    const stale = this.#stale();
    if (stale.length === 0) return;
    await settleAll(stale.map((service) => service.kill()));
    await stack.start(stale, signal);
    await settleAll(this.#servers.map((server) => server.restoreAfterStart(signal)));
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
    const spoiled = this.#running.filter(
      (service) => service.state.down || service.state.tainted || service.isChanged || cutOff(service),
    );
    return [...spoiled, ...stack.usersOf(spoiled)].filter((service) => this.#running.includes(service));
  }
}
