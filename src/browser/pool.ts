import type { WebDriver } from 'selenium-webdriver';
import { untilAborted } from '../support/poll.ts';
import { type Browser, createBrowser } from './browser.ts';
import type { BrowserName } from './engines.ts';

export interface Lease {
  name: BrowserName;
  driver: WebDriver;
  /** Gives the browser back. One that may still be busy with a command is ended, and any other is used again. */
  release(busy: boolean): Promise<void>;
}

interface Prepared {
  browser: Browser;
  window: Promise<WebDriver>;
}

/** The browsers of one run. A scenario has one to itself, and its next clean window is opened while others work. */
export class BrowserPool {
  readonly #idle = new Map<BrowserName, Prepared[]>();
  readonly #running = new Set<Browser>();
  readonly #closing = new AbortController();

  async lease(name: BrowserName, signal: AbortSignal): Promise<Lease> {
    const idle = this.#idle.get(name) ?? [];
    this.#idle.set(name, idle);
    const used = idle.shift();
    const prepared = used ?? this.#prepare(createBrowser(name));
    const { browser } = prepared;
    try {
      const driver = await untilAborted(prepared.window, signal);
      const release = async (busy: boolean) => {
        if (busy) await this.#end(browser);
        else idle.push(this.#prepare(browser));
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
      throw error;
    }
  }

  async dispose(): Promise<void> {
    this.#closing.abort();
    await Promise.all([...this.#running].map((browser) => this.#end(browser)));
  }

  #prepare(browser: Browser): Prepared {
    this.#running.add(browser);
    const window = browser.cleanWindow(this.#closing.signal);
    // The next lease hears of a failure, if there is one.
    window.catch(() => {});
    return { browser, window };
  }

  async #end(browser: Browser): Promise<void> {
    await browser.close();
    this.#running.delete(browser);
  }
}
