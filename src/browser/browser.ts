import type { WebDriver } from 'selenium-webdriver';
import { exchange } from '../http/exchange.ts';
import { PortReservations } from '../stack/ports.ts';
import { messageOf, UnavailableError } from '../support/errors.ts';
import { poll, untilAborted, withDeadline } from '../support/poll.ts';
import { lastLines } from '../support/streams.ts';
import { type BrowserName, type Engine, findEngine, VIEWPORT } from './engines.ts';
import { type Program, startProgram } from './program.ts';

export interface Window {
  driver: WebDriver;
  /** Ends its pages and throws away all that they stored. */
  discard(): Promise<unknown>;
}

export interface Browser {
  /** Opens a window that has stored nothing. */
  openWindow(signal: AbortSignal): Promise<Window>;
  close(): Promise<void>;
}

const START_MS = 120_000;
const LOCAL = '127.0.0.1,localhost';

/** Prepares a browser, which starts with its first window. Throws at once if it is not installed. */
export function createBrowser(name: BrowserName): Browser {
  const engine = findEngine(name);
  const programs: Program[] = [];
  let nextWindow: (() => Promise<Window>) | undefined;

  const open = async (signal: AbortSignal) => {
    if (!nextWindow) {
      const url = await startDriver(engine, signal, (...args) => {
        signal.throwIfAborted();
        const program = startProgram(...args);
        programs.push(program);
        return program;
      });
      nextWindow = engine.userContexts ? await byUserContext(url, engine) : bySession(url, engine);
    }
    return nextWindow();
  };

  return {
    async openWindow(parent) {
      try {
        const late = () => new Error('it did not answer in time');
        return await withDeadline(START_MS, late, parent, (signal) => untilAborted(open(signal), signal));
      } catch (error) {
        parent.throwIfAborted();
        const lines = lastLines(programs.map((program) => program.output()).join('\n'));
        throw new UnavailableError(`${name} did not start: ${messageOf(error)}`, {
          hint: `Check that ${engine.driver} is the driver for this version of the browser.`,
          evidence: lines.length > 0 ? [{ kind: 'text', title: 'driver output', lines }] : [],
        });
      }
    },
    async close() {
      await Promise.all(programs.map((program) => program.stop()));
    },
  };
}

async function startDriver(engine: Engine, signal: AbortSignal, start: typeof startProgram): Promise<string> {
  const env: NodeJS.ProcessEnv = {
    ...engine.env,
    // Without this a desktop library would start a message bus that stays behind.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    no_proxy: [process.env.no_proxy ?? process.env.NO_PROXY, LOCAL].filter(Boolean).join(','),
  };

  if (engine.display) {
    // No socket file and no TCP port: the display is reached by its abstract socket, which ends with it.
    const args = ['-displayfd', '3', '-nolisten', 'tcp', '-nolisten', 'unix', '-noreset'];
    const display = start(engine.display, [...args, '-screen', '0', '1920x1080x24']);
    await poll(async () => display.answer().endsWith('\n') || display.hasEnded(), signal);
    if (display.hasEnded()) throw new Error(`${engine.display} ended`);
    env.DISPLAY = `:${display.answer().trim()}`;
  }

  // Another program may take the port before the driver does.
  for (let tries = 3; tries > 0; tries--) {
    const ports = new PortReservations();
    const port = await ports.reserve('tcp');
    await ports.release();
    const url = `http://127.0.0.1:${port}`;
    const driver = start(engine.driver, engine.driverArgs(port), env);
    const status = { method: 'GET', url: `${url}/status`, headers: {}, signal };
    await poll(async () => driver.hasEnded() || exchange(status).catch(() => false), signal);
    if (!driver.hasEnded()) return url;
  }
  throw new Error(`${engine.driver} ended`);
}

async function createSession(url: string, capabilities: Engine['capabilities']): Promise<WebDriver> {
  return (await import('./session.ts')).createSession(url, capabilities);
}

/** One browser for the whole run, and a new user context for each window: it shares no cookie, storage or cache. */
async function byUserContext(url: string, engine: Engine): Promise<() => Promise<Window>> {
  const driver = await createSession(url, { ...engine.capabilities, webSocketUrl: true });
  const { connectBidi } = await import('./bidi.ts');
  const bidi = await connectBidi((await driver.getCapabilities()).get('webSocketUrl'));
  return async () => {
    const { userContext } = await bidi('browser.createUserContext', {});
    const { context } = await bidi('browsingContext.create', { type: 'tab', userContext });
    await bidi('browsingContext.setViewport', { context, viewport: VIEWPORT });
    await driver.switchTo().window(String(context));
    return { driver, discard: () => bidi('browser.removeUserContext', { userContext }) };
  };
}

/** WebKit has no user contexts, but its automated sessions are light and keep nothing on disk. */
function bySession(url: string, engine: Engine): () => Promise<Window> {
  return async () => {
    const driver = await createSession(url, engine.capabilities);
    const frame = await driver.executeScript<[number, number]>(
      'return [outerWidth - innerWidth, outerHeight - innerHeight]',
    );
    await driver
      .manage()
      .window()
      .setRect({ width: VIEWPORT.width + frame[0], height: VIEWPORT.height + frame[1] });
    return { driver, discard: () => driver.quit() };
  };
}
