import type { WebDriver, WebElement } from 'selenium-webdriver';
import { formatDuration } from '../support/duration.ts';
import { Failure, InputError, KnownError, messageOf } from '../support/errors.ts';
import { poll, untilAborted, withDeadline } from '../support/poll.ts';
import { toJson } from '../support/values.ts';
import { type Action, KEYS } from './actions.ts';
import { expressionScript, FIND, LANDING, OPTION, TEXT } from './scripts.ts';
import type { Visit } from './visit.ts';

/** The command did nothing, because the page was changing under it. */
const PASSING = /^(StaleElementReference|ElementNotInteractable|ElementClickIntercepted|NoSuchElement)Error$/;
const UNLOADED = /unloaded|navigat|context (was )?destroyed|cannot find context|detached|discarded/i;

const DISTURBANCE_GAP = 1000;

const firstLine = (error: unknown) => messageOf(error).split('\n')[0] ?? '';

/** One step's use of a window. Each thing that it does waits until it can be done, for as long as its patience lasts. */
export class Page {
  readonly #visit: Visit;
  readonly #driver: WebDriver;
  readonly #signal: AbortSignal;
  readonly #patience: number;
  readonly #args: string;
  /** Why the last attempt came to nothing. */
  #obstacle = '';

  constructor(visit: Visit, signal: AbortSignal, patience: number, args: unknown = {}) {
    this.#visit = visit;
    this.#driver = visit.lease.driver;
    this.#signal = signal;
    this.#patience = patience;
    this.#args = toJson(args);
  }

  async open(url: string): Promise<void> {
    await this.#once(`${url} to load`, () =>
      this.#driver.get(url).catch((error: unknown) => {
        const cause = /net::\w+|(?<=[?&]e=)\w+/.exec(messageOf(error))?.[0];
        throw new Failure(`${url} did not load: ${cause ?? firstLine(error)}`);
      }),
    );
    await this.landing();
  }

  /** Where the window is now. Throws if that is the browser's own error page. */
  async landing(): Promise<{ url: string; status: number | null; text: string }> {
    const { failed, ...landing } = await this.#retry('the page to answer', () =>
      this.#driver.executeScript<{ url: string; status: number | null; text: string; failed: boolean }>(LANDING),
    );
    if (failed) throw new Failure(`the page did not load: ${landing.text.replace(/\s+/g, ' ').slice(0, 200)}`);
    return landing;
  }

  perform(action: Action): Promise<unknown> {
    if ('click' in action) return this.#use(action.click, 'be clickable', (element) => element.click());
    if ('into' in action) {
      return this.#use(action.into, 'be editable', async (element) => {
        await element.clear();
        await element.sendKeys(action.type);
      });
    }
    if ('select' in action) {
      return this.#use(action.in, `offer "${action.select}"`, async (list) => {
        const option = await this.#driver.executeScript<WebElement | null>(OPTION, list, action.select);
        return option ? option.click() : false;
      });
    }
    if ('press' in action) {
      const key = KEYS[action.press];
      return this.#once(`${action.press} to be handled`, () =>
        this.#driver.actions({ async: true }).sendKeys(key).perform(),
      );
    }
    if ('wait' in action) return this.#retry(`${action.wait} to be visible`, () => this.#find(action.wait));
    if ('gone' in action) return this.#retry(`${action.gone} to go`, async () => !(await this.#find(action.gone)));
    if ('evaluate' in action) return this.evaluate(action.evaluate);
    return this.#retry(`${action.until} to hold`, async () => {
      const { value, thrown } = await this.#run(action.until, true);
      // What it asks about may not exist yet.
      this.#obstacle = thrown ?? '';
      return value === true;
    });
  }

  async read(target: string): Promise<string> {
    const { text } = await this.#retry(`${target} to be visible`, async () => {
      const element = await this.#find(target);
      return element && { text: await this.#driver.executeScript<string>(TEXT, element) };
    });
    return text;
  }

  async evaluate(expression: string): Promise<unknown> {
    const { value, thrown } = await this.#once('the expression to finish', () => this.#run(expression, false));
    if (thrown) throw new Failure(`the page threw ${thrown}`);
    return value;
  }

  async #run(expression: string, asBoolean: boolean): Promise<{ value: unknown; thrown?: string }> {
    const script = expressionScript(expression, asBoolean);
    const reply = await this.#driver.executeScript<{ json?: string; thrown?: string } | null>(script, this.#args);
    return { value: JSON.parse(reply?.json ?? 'null'), thrown: reply?.thrown };
  }

  async #find(target: string, enabled = false): Promise<WebElement | undefined> {
    const found = await this.#driver.executeScript<WebElement | null | 'invalid'>(FIND, target, enabled);
    if (found !== 'invalid') return found ?? undefined;
    throw new InputError(`"${target}" is not a valid selector`, {
      hint: 'Write CSS, text=Save to find an element by what it says, or xpath=//button.',
    });
  }

  #use(target: string, state: string, work: (element: WebElement) => Promise<unknown>): Promise<unknown> {
    return this.#retry(`${target} to ${state}`, async (signal) => {
      const element = await this.#find(target, true);
      // The wait may have been given up while the element was looked for.
      signal.throwIfAborted();
      return element && (await work(element)) !== false;
    });
  }

  #retry<T>(what: string, attempt: (signal: AbortSignal) => Promise<T | false | undefined>): Promise<T> {
    const patient = (signal: AbortSignal) =>
      attempt(signal).catch((error: unknown) => {
        if (!(error instanceof Error) || error instanceof KnownError) throw error;
        if (!PASSING.test(error.name) && !UNLOADED.test(error.message)) throw error;
        this.#obstacle = firstLine(error);
        return undefined;
      });
    // A page whose script was dropped never gets there, and must not use up the patience first.
    let askedAt = performance.now();
    const watchful = async (signal: AbortSignal) => {
      if (performance.now() - askedAt > DISTURBANCE_GAP) {
        await this.#visit.throwIfDisturbed();
        askedAt = performance.now();
      }
      return patient(signal);
    };
    return this.#once(what, (signal) => poll(() => watchful(signal), signal));
  }

  /** A WebDriver command cannot be cancelled, so it is left behind when time is up. */
  #once<T>(what: string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.#obstacle = '';
    const late = () =>
      new Failure(`waited ${formatDuration(this.#patience)} for ${what}${this.#obstacle && ` (${this.#obstacle})`}`);
    return withDeadline(this.#patience, late, this.#signal, (signal) => untilAborted(work(signal), signal));
  }
}
