import type { WebDriver } from 'selenium-webdriver';
import { untilAborted } from '../support/poll.ts';
import { type Browser, createBrowser, type Window } from './browser.ts';
import type { BrowserName } from './engines.ts';

export interface Lease {
  name: BrowserName;
  driver: WebDriver;
  /** Gives the browser back. One that may still be busy with a command is ended, and any other is used again. */
  release(busy: boolean): Promise<void>;
}

const DISCARD_MS = 10_000;

interface Prepared {
  browser: Browser;
  window: Promise<Window>;
}

/** The browsers of one run. A scenario has one to itself, and its next clean window is opened while others work. */
export class BrowserPool {
  readonly #idle = new Map<BrowserName, Prepared[]>();
  readonly #running = new Set<Browser>();
  /** Why a browser did not start. Trying again for every run would only use up the time. */
  readonly #broken = new Map<BrowserName, unknown>();
  readonly #closing = new AbortController();

  /** Starts a browser ahead of its first lease. */
  warm(name: BrowserName): void {
    if (!this.#idle.has(name)) this.#idle.set(name, [this.#prepare(createBrowser(name))]);
  }

  async lease(name: BrowserName, signal: AbortSignal): Promise<Lease> {
    if (this.#broken.has(name)) throw this.#broken.get(name);
    const idle = this.#idle.get(name) ?? [];
    this.#idle.set(name, idle);
    const used = idle.shift();
    const prepared = used ?? this.#prepare(createBrowser(name));
    const { browser } = prepared;
    try {
      const { driver, discard } = await untilAborted(prepared.window, signal);
      // The page must be gone before the stack is reset, or it could write into the next scenario.
      const discarded = () =>
        untilAborted(discard(), AbortSignal.timeout(DISCARD_MS)).then(
          () => true,
          () => false,
        );
      const release = async (busy: boolean) => {
        if (!busy && (await discarded())) idle.push(this.#prepare(browser));
        else await this.#end(browser);
      };
      return { name, driver, release };
    } catch (error) {
      if (signal.aborted) {
        idle.push(prepared);
        throw error;
      }
      await this.#end(browser);
      // An earlier page may have crashed it, which is no reason to fail this scenario.
      if (used) return this.lease(name, signal);
      this.#broken.set(name, error);
      throw error;
    }
  }

  async dispose(): Promise<void> {
    this.#closing.abort();
    await Promise.all([...this.#running].map((browser) => this.#end(browser)));
  }

  #prepare(browser: Browser): Prepared {
    this.#running.add(browser);
    const window = browser.openWindow(this.#closing.signal);
    // The next lease hears of a failure, if there is one.
    window.catch(() => {});
    return { browser, window };
  }

  async #end(browser: Browser): Promise<void> {
    await browser.close();
    this.#running.delete(browser);
  }
}
