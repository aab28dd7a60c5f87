import type { ComposeHook } from '../compose/model.ts';
import { type Changes, cloneContainer } from '../docker/clone.ts';
import { Container, type ExecOptions } from '../docker/container.ts';
import { type Engine, EngineError } from '../docker/engine.ts';
import { type LogLine, type LogWindow, readLog } from '../docker/logs.ts';
import { rejoin } from '../docker/networks.ts';
import { now } from '../support/duration.ts';
import { Failure, InputError } from '../support/errors.ts';
import type { Evidence } from '../support/evidence.ts';
import { pause, settleAll } from '../support/poll.ts';
import type { Timeline } from '../support/timeline.ts';
import { noPort, type ServiceBlueprint } from './blueprint.ts';
import { HOST, type PortReservations } from './ports.ts';

/** All that is known of a service, as plain data: a later process picks up a kept stack from it. */
export interface ServiceState extends ServiceBlueprint {
  /** Container port (`8080/tcp`) to host port. */
  published: Record<string, number>;
  /** Its containers with its own settings, one per replica. */
  own: string[];
  /** The containers in use: its own, or stand-ins with changed settings. */
  active: string[];
  /** Containers that were in use, and until when. Their logs still count. */
  retired: Record<string, number>;
  startedAt: number;
  /** How long its first start took. */
  bootMs?: number;
  /** When its first run ended. */
  firstEndedAt?: number;
  /** When its clients last lost their connections to it. */
  severedAt: number;
  /** We stopped it, or saw it exit. */
  down: boolean;
  /** It is down, and we did not stop it. */
  crashed: boolean;
  /** Of the last exit that we saw. */
  exitCode?: number;
  /** It may still be working on something that a scenario gave up on. */
  tainted: boolean;
  /** Its last request got no reply, so it may be going down without the engine knowing yet. */
  silent: boolean;
}

/** Whether only a restart makes sure that it serves. */
export const isUnfit = ({ down, tainted, silent }: ServiceState) => down || tainted || silent;

export interface Surroundings {
  engine: Engine;
  timeline: Timeline;
  ports?: PortReservations;
}

const PORT_RETRIES = 30;
const LOG_LAG = 20;
const FLOOD_WAIT = 2000;

/** One service of a stack. Each method acts on exactly this service, whatever depends on it. */
export class Service {
  readonly state: ServiceState;
  readonly #around: Surroundings;
  /** It logs so much that the engine never rests, and waiting for that again would only use up a step's time. */
  #floods = false;

  constructor(state: ServiceState, around: Surroundings) {
    this.state = state;
    this.#around = around;
  }

  get name(): string {
    return this.state.name;
  }

  /** The host port behind its URL. It stays the same for the life of the stack. */
  get port(): number {
    const port = this.state.published[this.state.mainPort ?? ''];
    if (port === undefined) throw noPort(this.name);
    return port;
  }

  get url(): string {
    return `http://${HOST}:${this.port}`;
  }

  get containers(): Container[] {
    return this.state.active.map((id) => new Container(this.#around.engine, id));
  }

  /** The first replica, which has the published ports. */
  get container(): Container {
    const [first] = this.containers;
    if (!first) throw new InputError(`Service "${this.name}" has no container: the compose file scales it to 0`);
    return first;
  }

  get isChanged(): boolean {
    return this.state.active[0] !== this.state.own[0];
  }

  async isRunning(): Promise<boolean> {
    return (await this.container.inspect()).State.Running;
  }

  /** The variables that it runs with now, those of its image included. */
  async environment(): Promise<Record<string, string>> {
    const entries = (await this.container.inspect()).Config.Env ?? [];
    return Object.fromEntries(entries.filter((entry) => entry.includes('=')).map((entry) => entry.split(/=(.*)/s, 2)));
  }

  /** Starts it with its own settings, plus `changes`. It does not wait for it to be ready. */
  async start(changes?: Changes, signal?: AbortSignal): Promise<void> {
    if (changes || this.isChanged) {
      const [next] = await settleAll([
        changes ? this.#copies(changes) : Promise.resolve(this.state.own),
        this.stop(signal).then(() => []),
      ]);
      this.use(next ?? []);
    }
    await this.resume(signal, changes?.env ? `started with ${Object.keys(changes.env).join(', ')} changed` : 'started');
  }

  /** Starts it with the settings that it last had, unless it is running. */
  async resume(signal?: AbortSignal, text = 'started'): Promise<void> {
    if (!this.state.down && (await this.isRunning())) return;
    Object.assign(this.state, { startedAt: now(), down: false, crashed: false, tainted: false, silent: false });
    this.note('start', text);
    await settleAll(this.containers.map((container) => this.#launch(container, signal)));
  }

  /** Unpauses it, and tells whether it was paused. */
  async thaw(): Promise<boolean> {
    const thawed = this.containers.map(async (container) => {
      const { Paused } = (await container.inspect()).State;
      if (Paused) await container.unpause();
      return Paused;
    });
    return (await settleAll(thawed)).includes(true);
  }

  /** Stops it as Compose would, with its grace period. */
  async stop(signal?: AbortSignal): Promise<void> {
    await this.#end('stopped', async (container) => {
      await this.#runHooks(container, this.state.preStop, signal);
      await container.stop(signal);
    });
  }

  async kill(): Promise<void> {
    await this.#end('killed', (container) => container.kill());
  }

  /** Makes `changes` part of its own settings, for the life of the stack. It is left stopped. */
  async amend(changes: Changes): Promise<void> {
    const [next] = await Promise.all([this.#copies(changes), this.kill()]);
    this.use(next);
    this.state.own = next;
  }

  /** Puts these containers in the place of those in use, whose logs still count. It starts and stops nothing. */
  use(ids: string[]): void {
    for (const id of this.state.active) this.state.retired[id] = now();
    this.state.active = ids;
  }

  /** Resolves with the exit code of the first replica to exit. */
  async exited(signal: AbortSignal): Promise<number> {
    const code = await Promise.race(this.containers.map((container) => container.exited(signal)));
    this.noteExit(code);
    return code;
  }

  noteExit(code: number, at?: number): void {
    if (this.state.down) return;
    // Other replicas may still run, which `start` and `stop` find out for themselves.
    Object.assign(this.state, { down: true, crashed: true, exitCode: code, severedAt: now() });
    this.state.firstEndedAt ??= now();
    this.note('exit', `exited with code ${code}`, at);
  }

  note(kind: 'start' | 'ready' | 'stop' | 'exit', text: string, at?: number): void {
    this.#around.timeline.add({ kind, service: this.name, text }, at);
  }

  async exec(command: readonly string[], options?: ExecOptions) {
    return this.container.exec(command, options).catch((error: unknown) => {
      if (!(error instanceof EngineError && error.status === 409)) throw error;
      throw new Failure(`Service "${this.name}" is not running, so no command can run in it`);
    });
  }

  /** Its log in batches, across restarts and replicas: each container's in turn, the oldest first. */
  async *log(window: LogWindow = {}): AsyncGenerator<LogLine[]> {
    const { active, retired } = this.state;
    const earlier = Object.keys(retired).filter(
      (id) => !active.includes(id) && (retired[id] ?? 0) >= (window.since ?? 0),
    );
    for (const id of [...earlier, ...active]) yield* readLog(this.#around.engine, id, window);
  }

  /**
   * Gives the engine time to store what the service has already written. It offers no way to ask, so this waits until
   * the log grows by less than a line a millisecond: an engine that is behind stores lines far faster.
   */
  async flushLog(signal?: AbortSignal): Promise<void> {
    const giveUp = now() + (this.#floods ? 0 : FLOOD_WAIT);
    do {
      const from = now();
      await settleAll(this.containers.map((container) => container.yieldToOutput()));
      await pause(LOG_LAG, signal);
      const many = Math.ceil(now() - from);
      this.#floods = (await this.lastLines(from, many)).length === many;
    } while (this.#floods && now() < giveUp);
  }

  async lastLines(since: number, count = 20): Promise<LogLine[]> {
    const lines: LogLine[] = [];
    for await (const batch of this.log({ since, tail: count })) lines.push(...batch);
    return lines.sort((a, b) => a.at - b.at).slice(-count);
  }

  /** The end of its log as evidence, by default since it last started. */
  async logTail(since = this.state.startedAt, count = 40): Promise<Evidence[]> {
    await this.flushLog();
    const lines = (await this.lastLines(since, count)).map(({ text }) => text);
    return lines.length ? [{ kind: 'log', title: this.name, lines }] : [];
  }

  #copies(changes: Changes): Promise<string[]> {
    const originals = this.state.own.map((id) => new Container(this.#around.engine, id));
    return settleAll(originals.map(async (original) => (await cloneContainer(original, 'stand-in', changes)).id));
  }

  async #launch(container: Container, signal?: AbortSignal): Promise<void> {
    const { ports } = this.#around;
    const published = Object.values(this.state.published);
    const [before] = await Promise.all([container.inspect(), ports?.makeWay(published)]);
    for (let attempt = 1; ; attempt++) {
      try {
        await container.start();
        break;
      } catch (error) {
        if (!(error instanceof EngineError)) throw error;
        if (!/address already in use|port is already allocated/.test(error.message))
          throw new Failure(`Service "${this.name}" cannot start. ${error.message}`);
        // Nothing holds the ports of a kept stack, so the system can lend one to a short-lived socket.
        if (attempt === PORT_RETRIES) throw error;
        await ports?.release(published);
        await rejoin(container, before);
        await pause(100, signal);
      }
    }
    await this.#runHooks(container, this.state.postStart, signal);
  }

  async #end(text: string, end: (container: Container) => Promise<void>): Promise<void> {
    const ended = await settleAll(
      this.containers.map(async (container) => {
        const { Running, Paused } = (await container.inspect()).State;
        if (Paused) await container.unpause();
        if (Running) await end(container);
        return Running;
      }),
    );
    this.state.down = true;
    if (!ended.includes(true)) return;
    this.state.severedAt = now();
    this.state.firstEndedAt ??= now();
    this.note('stop', text);
  }

  async #runHooks(container: Container, hooks: readonly ComposeHook[], signal?: AbortSignal): Promise<void> {
    for (const { command, user, working_dir, environment } of hooks) {
      const { exitCode, stderr } = await container.exec(command, { user, cwd: working_dir, env: environment, signal });
      if (exitCode !== 0)
        throw new Failure(`A hook of service "${this.name}" exited with ${exitCode}: ${stderr.trim()}`);
    }
  }
}
