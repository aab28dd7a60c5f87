import { rm } from 'node:fs/promises';
import type { ComposeModel } from '../compose/model.ts';
import { Engine } from '../docker/engine.ts';
import { type Images, provideImages } from '../stack/images.ts';
import { privateFolder, type Run } from '../stack/ownership.ts';
import type { Stack } from '../stack/stack.ts';
import { removeRun, sweep } from '../stack/teardown.ts';
import type { RunContext } from '../steps/context.ts';
import { messageOf } from '../support/errors.ts';
import { untilAborted, withDeadline } from '../support/poll.ts';
import { Scope } from '../support/scope.ts';

/** GitHub kills a cancelled step 7.5 s after it asks it to stop. */
const HURRIED = 1500;
const UNHURRIED = 60_000;

/** Everything that one command creates, and the one way in which it is all removed. */
export class Invocation {
  readonly run: Run;
  readonly context: RunContext;
  readonly stacks: Stack[] = [];
  /** Work that steps began ahead of their turn. None of it rejects. */
  readonly preloads: Promise<unknown>[] = [];
  readonly #signal: AbortSignal;
  readonly #ending = new AbortController();
  #engine: Promise<Engine> | undefined;
  #images: Promise<Images> | undefined;

  constructor(run: Run, context: Omit<RunContext, 'scope' | 'tempFolder'>, signal: AbortSignal, engine?: Engine) {
    this.run = run;
    this.context = { ...context, scope: new Scope(), tempFolder: (name) => privateFolder(run, name) };
    this.#signal = signal;
    this.#engine = engine && Promise.resolve(engine);
  }

  /** Fires when the command is cancelled, and when it ends. */
  get signal(): AbortSignal {
    return AbortSignal.any([this.#signal, this.#ending.signal]);
  }

  /** The engine and the run's images. The first call sweeps up after killed runs, and starts to pull and build. */
  async docker(model: ComposeModel): Promise<{ engine: Engine; images: Images }> {
    this.#engine ??= Engine.connect(this.#signal);
    const engine = await this.#engine;
    this.#images ??= sweep(engine).then(() => provideImages(engine, this.run, model, this.signal));
    return { engine, images: await this.#images };
  }

  /**
   * Ends the command. `last` gets a bounded time with the stacks, and then they are removed unless they are to be kept.
   * Returns what could not be done, which must not hide the result.
   */
  async close({
    keep,
    last,
  }: {
    keep?: boolean;
    last?: (signal: AbortSignal) => Promise<void>;
  } = {}): Promise<string[]> {
    this.#ending.abort();
    const troubles: string[] = [];
    const attempt = (what: string, work: Promise<unknown> | undefined) =>
      work?.catch((error: unknown) => void troubles.push(`${what}: ${messageOf(error)}`));
    const bounded = (work: (signal: AbortSignal) => Promise<unknown>) =>
      withDeadline(
        UNHURRIED,
        () => new Error('it took too long'),
        undefined,
        (limit) => {
          const signal = this.#hurrying(limit);
          return untilAborted(work(signal), signal);
        },
      );

    const engine = await this.#engine?.catch(() => undefined);
    const images = await this.#images?.catch(() => undefined);
    const closing = async () => {
      for (const error of await this.context.scope.close())
        troubles.push(`Something could not be closed: ${messageOf(error)}`);
    };
    await Promise.all([
      Promise.allSettled([images?.pulled, images?.built, ...this.preloads]),
      attempt('Something could not be closed', bounded(closing)),
      attempt('The logs could not all be saved', last && bounded(last)),
    ]);
    if (!keep) {
      const removal = engine ? removeRun(engine, this.run) : rm(this.run.folder, { recursive: true, force: true });
      await attempt('The stack could not be removed, so the next run or `acceptance down` will remove it', removal);
    }
    engine?.close();
    return troubles;
  }

  /** Once the command is cancelled, there is only a moment left. */
  #hurrying(signal: AbortSignal): AbortSignal {
    const hurry = new AbortController();
    const start = () => setTimeout(() => hurry.abort(new Error('the run was cancelled')), HURRIED).unref();
    if (this.#signal.aborted) start();
    else this.#signal.addEventListener('abort', start, { signal });
    return AbortSignal.any([signal, hurry.signal]);
  }
}
