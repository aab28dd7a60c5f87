// Only Selenium's protocol layer. Its builder, the part that downloads drivers and sends statistics, is never loaded.
import { Capabilities } from 'selenium-webdriver/lib/capabilities.js';
import { Executor, Response } from 'selenium-webdriver/lib/http.js';
import { WebDriver } from 'selenium-webdriver/lib/webdriver.js';
import { exchange } from '../http/exchange.ts';

const HOUR = 3_600_000;

const CAPABILITIES = {
  unhandledPromptBehavior: 'accept',
  // The step's own patience is the only time-out.
  timeouts: { script: HOUR, pageLoad: HOUR },
};

export async function createSession(origin: string, capabilities: Record<string, unknown>): Promise<WebDriver> {
  // Selenium's own transport sends a command again when a connection breaks, and so could click twice.
  const executor = new Executor({
    async send({ method, path, data }) {
      const { status, headers, text } = await exchange({
        method,
        url: origin + path,
        headers: { 'content-type': 'application/json' },
        body: method === 'POST' ? JSON.stringify(data) : undefined,
        signal: new AbortController().signal,
      });
      return new Response(status, headers, text);
    },
  });
  const driver = WebDriver.createSession(executor, new Capabilities({ ...CAPABILITIES, ...capabilities }));
  await driver.getSession();
  return driver;
}
