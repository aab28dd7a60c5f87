import { accessSync, constants } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { InputError, UnavailableError } from '../support/errors.ts';
import { toText } from '../support/values.ts';

export const BROWSERS = ['chromium', 'firefox', 'webkit'] as const;
export type BrowserName = (typeof BROWSERS)[number];

export function browserNamed(value: unknown, at?: PropertyKey[]): BrowserName {
  const name = BROWSERS.find((known) => known === value);
  if (name) return name;
  throw new InputError(`There is no browser "${toText(value)}"`, { hint: `Choose from: ${BROWSERS.join(', ')}.`, at });
}

export const VIEWPORT = { width: 1280, height: 720 };

/** How one browser is started over W3C WebDriver. Only programs that are already on the machine are used. */
export interface Engine {
  driver: string;
  /** Keeps the driver on the loopback interface. */
  driverArgs(port: number): string[];
  capabilities: Record<string, unknown>;
  env?: Record<string, string>;
  /** Has no headless mode, so it gets a virtual display. */
  display?: string;
  /** Can open a window with storage of its own (a WebDriver BiDi user context). */
  userContexts: boolean;
}

const INSTALL: Record<BrowserName, string> = {
  chromium: 'Install Chrome or Chromium and its chromedriver. On Debian: apt-get install chromium chromium-driver',
  firefox:
    'Install Firefox (on Debian: apt-get install firefox-esr) and geckodriver (conda install -c conda-forge geckodriver).',
  webkit: 'WebKit runs on Linux. On Debian or Ubuntu: apt-get install webkit2gtk-driver xvfb',
};

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findEngine(name: BrowserName): Engine {
  const find = (...programs: string[]): string => {
    const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
    const found = programs.flatMap((program) => folders.map((folder) => resolve(folder, program))).find(isExecutable);
    if (found) return found;
    throw new UnavailableError(`${name} is not installed: ${programs[0]} is not on the PATH`, { hint: INSTALL[name] });
  };

  switch (name) {
    case 'chromium':
      return {
        capabilities: {
          'goog:loggingPrefs': { browser: 'SEVERE' },
          'goog:chromeOptions': {
            // Where both are installed, the driver is the one that goes with Chrome.
            binary: find(
              'google-chrome',
              'chromium',
              'chromium-browser',
              '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
            ),
            args: [
              '--headless=new',
              '--disable-gpu',
              '--disable-dev-shm-usage',
              '--disable-extensions',
              '--disable-background-networking',
              '--disable-component-update',
              '--disable-breakpad',
              '--enable-unsafe-swiftshader',
              // Each new window would otherwise render toolbar pop-ups that nobody sees, and start a spare process.
              '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,SpareRendererForSitePerProcess',
              // Chromium refuses to start as root with its sandbox on.
              ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
            ],
          },
        },
        driver: find('chromedriver'),
        driverArgs: (port) => [`--port=${port}`],
        userContexts: true,
      };
    case 'firefox':
      return {
        capabilities: {
          'moz:firefoxOptions': {
            binary: find('firefox', 'firefox-esr', '/Applications/Firefox.app/Contents/MacOS/firefox'),
            args: ['-headless'],
            prefs: {
              // Firefox would otherwise close its connections whenever a Docker network comes or goes.
              'network.notify.changed': false,
              // Storage is kept apart by user context, so a window needs no two new processes.
              'fission.webContentIsolationStrategy': 0,
              'dom.ipc.keepProcessesAlive.web': 1,
            },
          },
        },
        driver: find('geckodriver'),
        driverArgs: (port) => ['--host=127.0.0.1', `--port=${port}`, '--websocket-port=0'],
        userContexts: true,
      };
    case 'webkit':
      return {
        capabilities: {},
        driver: find('WebKitWebDriver'),
        driverArgs: (port) => ['--host=127.0.0.1', `--port=${port}`],
        env: {
          WEBKIT_DISABLE_COMPOSITING_MODE: '1',
          WEBKIT_DISABLE_DMABUF_RENDERER: '1',
          GIO_USE_NETWORK_MONITOR: 'base',
          NO_AT_BRIDGE: '1',
        },
        display: find('Xvfb'),
        userContexts: false,
      };
  }
}
