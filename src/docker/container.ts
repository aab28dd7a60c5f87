import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { CommandResult } from '../support/process.ts';
import { Capture } from '../support/streams.ts';
import { type Engine, tolerate, tolerateAny } from './engine.ts';
import { readFrames } from './frames.ts';

/** The parts of the engine's description of a container that we read. The rest is passed through untouched. */
export interface ContainerInfo {
  Id: string;
  Name: string;
  Image: string;
  State: {
    Running: boolean;
    Paused: boolean;
    OOMKilled: boolean;
    ExitCode: number;
    FinishedAt: string;
    Health?: { Status: string };
  };
  Config: {
    Hostname: string;
    Env: string[] | null;
    Labels: Record<string, string>;
    Volumes?: Record<string, object> | null;
    Healthcheck?: { Test?: string[]; Timeout?: number };
  };
  HostConfig: {
    NetworkMode: string;
    Binds: string[] | null;
    Mounts?: { Type: string; Source?: string; Target: string; ReadOnly?: boolean }[] | null;
    VolumesFrom: string[] | null;
    ExtraHosts: string[] | null;
  };
  Mounts: { Source: string; RW: boolean }[];
  NetworkSettings: { Networks: Record<string, { Aliases: string[] | null; IPAddress: string }> };
}

export interface ExecOptions {
  env?: Record<string, string>;
  cwd?: string;
  user?: string;
  signal?: AbortSignal;
  /** Takes the output in place of the result's `stdout`, for output of any size. */
  onStdout?: (data: Buffer) => Promise<unknown>;
}

export function envList(env: Record<string, string>): string[] {
  return Object.entries(env).map(([name, value]) => `${name}=${value}`);
}

/** One container, through the Engine API. */
export class Container {
  readonly engine: Engine;
  readonly id: string;

  constructor(engine: Engine, id: string) {
    this.engine = engine;
    this.id = id;
  }

  inspect(): Promise<ContainerInfo> {
    return this.engine.json('GET', `/containers/${this.id}/json`);
  }

  start(): Promise<void> {
    return this.#post('start');
  }

  /** Sends the container's stop signal, and kills it after its grace period. */
  stop(signal?: AbortSignal): Promise<void> {
    return this.engine.json('POST', `/containers/${this.id}/stop`, { signal, patient: true });
  }

  async kill(): Promise<void> {
    await this.#post('kill').catch(async (error: unknown) => {
      // Engines differ in how they refuse to kill a container that has just exited.
      if ((await this.inspect()).State.Running) throw error;
    });
    await this.exited();
  }

  pause(): Promise<void> {
    return this.#post('pause');
  }

  unpause(): Promise<void> {
    return this.#post('unpause');
  }

  /**
   * Returns once every process that passes its output on to the engine has had a turn, however busy the machine is.
   * A resize travels that same path, and does nothing to a container without a terminal. A stopped one refuses it.
   */
  async yieldToOutput(): Promise<void> {
    await this.engine.json('POST', `/containers/${this.id}/resize`, { query: { h: 1, w: 1 } }).catch(tolerateAny);
  }

  async remove(): Promise<void> {
    await this.engine
      .json('DELETE', `/containers/${this.id}`, { query: { force: true, v: true } })
      .catch(tolerate(404));
  }

  /** Resolves with the exit code once the container is not running. */
  async exited(signal?: AbortSignal): Promise<number> {
    const path = `/containers/${this.id}/wait`;
    return (await this.engine.json<{ StatusCode: number }>('POST', path, { signal, patient: true })).StatusCode;
  }

  async exec(command: readonly string[], options: ExecOptions = {}): Promise<CommandResult> {
    const { env = {}, cwd, user, signal, onStdout } = options;
    const { Id } = await this.engine.json<{ Id: string }>('POST', `/containers/${this.id}/exec`, {
      body: { Cmd: command, Env: envList(env), WorkingDir: cwd, User: user, AttachStdout: true, AttachStderr: true },
      signal,
    });
    const output = { stdout: new Capture(), stderr: new Capture() };
    const chunks = this.engine.stream('POST', `/exec/${Id}/start`, { body: {}, signal, patient: true });
    for await (const frames of readFrames(chunks)) {
      for (const { stream, data } of frames) {
        if (stream === 'stdout' && onStdout) await onStdout(data);
        else output[stream].add(data);
      }
      if (output.stdout.overflowed || output.stderr.overflowed) break;
    }
    const [stdout, stderr] = [output.stdout.text('The command'), output.stderr.text('The command')];
    for (;;) {
      const { ExitCode } = await this.engine.json<{ ExitCode: number | null }>('GET', `/exec/${Id}/json`, { signal });
      if (ExitCode !== null) return { exitCode: ExitCode, stdout, stderr };
    }
  }

  /** Reads a text file, also from a stopped container or an image that has no shell. */
  async readFile(path: string): Promise<string | undefined> {
    const { extract } = (await import('tar-stream')).default;
    const entries = extract();
    const archive = Readable.from(this.engine.stream('GET', `/containers/${this.id}/archive`, { query: { path } }));
    archive.on('error', (error) => entries.destroy(error)).pipe(entries);
    try {
      for await (const entry of entries) return entry.header.type === 'file' ? await text(entry) : undefined;
    } catch (error) {
      tolerate(404)(error);
    } finally {
      archive.destroy();
    }
    return undefined;
  }

  #post(action: string): Promise<void> {
    return this.engine.json('POST', `/containers/${this.id}/${action}`);
  }
}
