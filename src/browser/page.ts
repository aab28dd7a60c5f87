import type { WebDriver, WebElement } from 'selenium-webdriver';
import * as z from 'zod';
import { Failure, InputError, KnownError, messageOf } from '../support/errors.ts';
import { poll } from '../support/poll.ts';
import { parseJson, toJson } from '../support/values.ts';
import { unlessAborted } from './browser.ts';
import { expressionScript, FIND, LANDING, OPTION, TEXT } from './scripts.ts';

/** WebDriver's code points for the keys that have no character. */
const KEYS = {
  Enter: '\uE007',
  Tab: '\uE004',
  Escape: '\uE00C',
  Space: '\uE00D',
  Backspace: '\uE003',
  Delete: '\uE017',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
} as const;

const selector = z.string().min(1);
const text = z.union([z.string(), z.number()]);

export const actionSchema = z.union([
  z.strictObject({ click: selector }),
  z.strictObject({ type: text, into: selector }),
  z.strictObject({ select: text, in: selector }),
  z.strictObject({ press: z.enum(Object.keys(KEYS) as (keyof typeof KEYS)[]) }),
  z.strictObject({ wait: selector }),
  z.strictObject({ gone: selector }),
  z.strictObject({ until: z.string().min(1) }),
  z.strictObject({ evaluate: z.string().min(1) }),
]);
export type Action = z.infer<typeof actionSchema>;

/** The command did nothing, because the page was changing under it. */
const PASSING = /^(StaleElementReference|ElementNotInteractable|ElementClickIntercepted|NoSuchElement)Error$/;
const UNLOADED = /unloaded|navigat|context (was )?destroyed|cannot find context|detached|discarded/i;

const firstLine = (error: unknown) => messageOf(error).split('\n')[0] ?? '';

/** One step's use of a window. Every wait ends with the step's signal. */
export class Page {
  /** What the page is being waited for, to explain a time-out. */
  waitingFor = 'the browser';
  readonly #driver: WebDriver;
  readonly #signal: AbortSignal;
  readonly #args: string;

  constructor(driver: WebDriver, signal: AbortSignal, args: unknown) {
    this.#driver = driver;
    this.#signal = signal;
    this.#args = toJson(args ?? {});
  }

  async open(url: string): Promise<void> {
    this.waitingFor = `${url} to load`;
    await this.#send(this.#driver.get(url)).catch((error: unknown) => {
      this.#signal.throwIfAborted();
      const cause = /net::\w+|(?<=[?&]e=)\w+/.exec(messageOf(error))?.[0];
      throw new Failure(`${url} did not load: ${cause ?? firstLine(error)}`);
    });
    // WebKit shows an error page where the others raise an error.
    const { error } = await this.landing();
    if (error !== null) throw new Failure(`${url} did not load: ${error}`);
  }

  landing(): Promise<{ url: string; status: number | null; error: string | null }> {
    return this.#retry('the page to answer', () => this.#driver.executeScript(LANDING));
  }

  async perform(action: Action): Promise<void> {
    if ('click' in action) await this.#use(action.click, 'clickable', (element) => element.click());
    else if ('into' in action) {
      await this.#use(action.into, 'editable', async (element) => {
        await element.clear();
        await element.sendKeys(String(action.type));
      });
    } else if ('select' in action) {
      await this.#retry(`${action.in} to offer "${action.select}"`, async () => {
        const list = await this.#find(action.in, true);
        const option = list && (await this.#driver.executeScript<WebElement | null>(OPTION, list, `${action.select}`));
        return option?.click().then(() => true);
      });
    } else if ('press' in action) {
      this.waitingFor = `${action.press} to be handled`;
      await this.#send(this.#driver.switchTo().activeElement().sendKeys(KEYS[action.press]));
    } else if ('wait' in action) await this.#retry(`${action.wait} to be visible`, () => this.#find(action.wait));
    else if ('gone' in action) await this.#retry(`${action.gone} to go`, async () => !(await this.#find(action.gone)));
    else if ('until' in action) {
      await this.#retry(action.until, async () => {
        const { value, thrown } = await this.#run(action.until, true);
        // What it asks about may not exist yet.
        if (thrown) this.waitingFor = `${action.until} (${thrown})`;
        return value === true;
      });
    } else await this.evaluate(action.evaluate);
  }

  async read(target: string): Promise<string> {
    const { text } = await this.#retry(`${target} to be visible`, async () => {
      const element = await this.#find(target);
      return element && { text: await this.#driver.executeScript<string>(TEXT, element) };
    });
    return text;
  }

  async evaluate(expression: string): Promise<unknown> {
    this.waitingFor = `the value of ${expression}`;
    const { value, thrown } = await this.#send(this.#run(expression, false));
    if (thrown) throw new Failure(`the page threw ${thrown}`);
    return value;
  }

  async #run(expression: string, asBoolean: boolean): Promise<{ value?: unknown; thrown?: string }> {
    const script = expressionScript(expression, asBoolean);
    const { json, thrown } = await this.#driver.executeScript<{ json?: string; thrown?: string }>(script, this.#args);
    return { value: parseJson(json ?? 'null'), thrown };
  }

  async #find(target: string, enabled = false): Promise<WebElement | undefined> {
    const found = await this.#driver.executeScript<WebElement | null | 'invalid'>(FIND, target, enabled);
    if (found !== 'invalid') return found ?? undefined;
    throw new InputError(`"${target}" is not a CSS selector`, {
      hint: 'To find an element by what it says, write text=Save. For XPath, write xpath=//button.',
    });
  }

  #use(target: string, state: string, work: (element: WebElement) => Promise<void>): Promise<unknown> {
    return this.#retry(`${target} to be ${state}`, async () => {
      const element = await this.#find(target, true);
      // The step may have ended while the element was looked for.
      this.#signal.throwIfAborted();
      return element && work(element).then(() => true);
    });
  }

  #retry<T>(what: string, attempt: () => Promise<T | false | undefined>): Promise<T> {
    this.waitingFor = what;
    return poll(
      () =>
        this.#send(attempt()).catch((error: unknown) => {
          if (!(error instanceof Error) || error instanceof KnownError) throw error;
          if (!PASSING.test(error.name) && !UNLOADED.test(error.message)) throw error;
          this.waitingFor = `${what} (${firstLine(error)})`;
          return undefined;
        }),
      this.#signal,
    );
  }

  #send<T>(command: Promise<T>): Promise<T> {
    return unlessAborted(command, this.#signal);
  }
}
