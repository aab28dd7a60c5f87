import { join } from 'node:path';
import type { Engine } from '../docker/engine.ts';
import { hostOf, timeOf } from '../docker/host.ts';
import { formatDuration } from '../support/duration.ts';
import { Failure } from '../support/errors.ts';
import { settleAll, untilAborted, withDeadline } from '../support/poll.ts';
import type { Timeline } from '../support/timeline.ts';
import { type Blueprint, noApp, unknownService } from './blueprint.ts';
import { labelsOf, privateFolder, type Run } from './ownership.ts';
import { exitFailure, waitUntilReady } from './readiness.ts';
import { Service, type ServiceState, type Surroundings } from './service.ts';

export interface StackState extends Omit<Blueprint, 'services'> {
  run: Run;
  project: string;
  /** It writes to folders of the user's, so its services get their grace period to finish doing so. */
  sharesFiles: boolean;
  services: Record<string, ServiceState>;
}

/** A private copy of the user's stack. */
export class Stack {
  readonly state: StackState;
  readonly engine: Engine;
  readonly timeline: Timeline;
  readonly services: readonly Service[];

  constructor(state: StackState, around: Surroundings) {
    this.state = state;
    this.engine = around.engine;
    this.timeline = around.timeline;
    this.services = Object.values(state.services).map((service) => new Service(service, around));
  }

  /** Whatever is created with these labels is removed with the stack. */
  get labels(): Record<string, string> {
    return labelsOf(this.state.run, this.state.project);
  }

  /** A private folder that is removed with the run. */
  get folder(): string {
    return privateFolder(this.state.run, this.state.project);
  }

  /** The variables under which `docker compose` means this stack. */
  get composeEnv(): Record<string, string> {
    return { COMPOSE_PROJECT_NAME: this.state.project, COMPOSE_FILE: join(this.folder, 'compose.json') };
  }

  /** The named service, or the app. */
  service(name = this.state.app): Service {
    const names = Object.keys(this.state.services);
    if (name === undefined) throw noApp(names);
    const service = this.services.find((candidate) => candidate.name === name);
    if (!service) throw unknownService(name, names);
    return service;
  }

  /** The service that a URL leads to, if it is one of this stack's. */
  serviceAt(url: string): Service | undefined {
    const { hostname, port } = new URL(url);
    if (hostname !== '127.0.0.1' && hostname !== 'localhost') return undefined;
    return this.services.find(({ state }) => Object.values(state.published).includes(Number(port)));
  }

  /** The services that may hold connections to any of `used`, directly or through others. */
  usersOf(used: readonly Service[]): Service[] {
    const found = new Set(used);
    for (const service of found) {
      for (const other of this.services) {
        if (other.state.uses.includes(service.name) && !other.state.postgres) found.add(other);
      }
    }
    return [...found].filter((service) => !used.includes(service));
  }

  ready(service: Service, signal: AbortSignal, healthy = false): Promise<void> {
    return waitUntilReady(service, { signal, healthy, timeout: this.state.readyTimeout });
  }

  /** Waits for a service to exit, for as long as it would be given to get ready. */
  exit(service: Service, signal: AbortSignal): Promise<number> {
    const { readyTimeout } = this.state;
    const late = () => new Failure(`Service "${service.name}" was still running after ${formatDuration(readyTimeout)}`);
    return withDeadline(readyTimeout, late, signal, (inner) => service.exited(inner));
  }

  /**
   * Starts services, each as soon as what it depends on really holds, and waits until all are ready. The first
   * failure ends it all. `created` holds a service back until its container exists.
   */
  async start(services: readonly Service[], outer: AbortSignal, created?: (service: Service) => Promise<void>) {
    const failed = new AbortController();
    const signal = AbortSignal.any([outer, failed.signal]);
    const plans = new Map<string, { started: Promise<void>; ready: Promise<void> }>();

    const planOf = (service: Service) => {
      const known = plans.get(service.name);
      if (known) return known;
      const { state } = service;
      const started = Promise.resolve().then(async () => {
        await Promise.all([
          created && untilAborted(created(service), signal),
          ...this.#prerequisites(service, services).map(([other, stage]) => planOf(other)[stage]),
        ]);
        signal.throwIfAborted();
        if (state.replicas > 0) await service.start(undefined, signal);
      });
      const healthy = services.some((other) => other.state.dependsOn[service.name] === 'service_healthy');
      const ready = started.then(async () => {
        if (state.replicas === 0) return;
        await this.ready(service, signal, healthy);
        void watch(service).catch((error: unknown) => failed.abort(error));
      });
      ready.catch((error: unknown) => failed.abort(error));
      plans.set(service.name, { started, ready });
      return { started, ready };
    };
    // One that is ready may still crash while others are waiting for it to do something.
    const watch = async (service: Service) => {
      const code = await service.exited(signal);
      if (code !== 0) throw await exitFailure(service, code);
    };

    await Promise.allSettled(services.map((service) => planOf(service).ready));
    signal.throwIfAborted();
    failed.abort();
  }

  /** Finds the services that are not running although nothing stopped them, and puts their exits on the timeline. */
  async noticeExits(): Promise<Service[]> {
    // The engine's list of containers lags behind what it says of each.
    const exits = this.services.map(async (service) => {
      const seen = await settleAll(service.state.down ? [] : service.containers.map((one) => one.inspect()));
      const state = seen.find(({ State }) => !State.Running)?.State;
      if (!state) return [];
      const { ahead } = await hostOf(this.engine);
      service.noteExit(state.ExitCode, timeOf(state.FinishedAt) - ahead);
      return [service];
    });
    return (await settleAll(exits)).flat();
  }

  /** What must have happened to others among `starting` before a service starts. */
  #prerequisites({ state }: Service, starting: readonly Service[]): [Service, 'started' | 'ready'][] {
    const needs = (service: ServiceState, name: string): boolean =>
      Object.keys(service.dependsOn).some((other) => other === name || needs(this.service(other).state, name));
    return starting.flatMap((other): [Service, 'started' | 'ready'][] => {
      const condition = state.dependsOn[other.name];
      // Many apps rely on a restart policy to outwait their database. There is none here, so they all wait for it.
      if (
        other.state.postgres &&
        !state.postgres &&
        !starting.some((one) => one.state.postgres && needs(one.state, state.name))
      ) {
        return [[other, 'ready']];
      }
      return condition ? [[other, condition === 'service_started' && !other.state.job ? 'started' : 'ready']] : [];
    });
  }
}
