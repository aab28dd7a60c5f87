import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Disturbed } from '../support/errors.ts';
import type { Evidence } from '../support/evidence.ts';
import { untilAborted } from '../support/poll.ts';
import type { Lease } from './pool.ts';

const ANSWER_MS = 10_000;
const CONSOLE_LINES = 5;

/** One run's window, from its first `browser` step to the end of the scenario. */
export class Visit {
  readonly lease: Lease;
  /** Whether a page has been opened in it. */
  opened = false;
  /** A command was given up on and may still be running. */
  #stuck = false;
  #owed: string | undefined;
  readonly #console: string[] = [];
  readonly #out: string;

  constructor(lease: Lease, out: string) {
    this.lease = lease;
    this.#out = out;
  }

  /**
   * Chromium drops the requests that it has queued whenever a network interface changes, as one does when any Docker
   * stack starts or stops, and nothing turns that off. What the page did afterwards says nothing about it.
   */
  async throwIfDisturbed(message = ''): Promise<void> {
    if (this.lease.name !== 'chromium') return;
    const entries = await this.#ask(() => this.lease.driver.manage().logs().get('browser'));
    const lines = (entries ?? []).map((entry) => entry.message).filter((line) => !line.includes('/favicon.ico '));
    this.#console.push(...lines.slice(-CONSOLE_LINES));
    if ([message, ...lines].some((line) => line.includes('net::ERR_NETWORK_CHANGED'))) {
      throw new Disturbed('chromium dropped requests because the network of this machine changed');
    }
  }

  /** What the window shows now. */
  async evidence(): Promise<Evidence[]> {
    const path = newPath();
    return this.#evidence((await this.#screenshot(path)) ? path : undefined);
  }

  /** The same for a caller that cannot wait. The picture is taken before the window closes. */
  promisedEvidence(): Evidence[] {
    this.#owed ??= newPath();
    return this.#evidence(this.#owed);
  }

  giveUp(): void {
    this.#stuck = true;
  }

  async close(): Promise<void> {
    try {
      if (this.#owed) await this.#screenshot(this.#owed);
    } finally {
      await this.lease.release(this.#stuck);
    }
  }

  #evidence(path: string | undefined): Evidence[] {
    const lines = this.#console.slice(-CONSOLE_LINES);
    return [
      ...(lines.length > 0 ? [{ kind: 'text' as const, title: 'console errors', lines }] : []),
      ...(path ? [{ kind: 'image' as const, title: `screenshot in ${this.lease.name}`, path }] : []),
    ];
  }

  async #screenshot(path: string): Promise<boolean> {
    const png = await this.#ask(() => this.lease.driver.takeScreenshot());
    if (!png) return false;
    const file = join(this.#out, path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, png, 'base64');
    return true;
  }

  /** A browser that does not answer is not asked again, and not used again. */
  async #ask<T>(command: () => Promise<T>): Promise<T | undefined> {
    if (this.#stuck) return undefined;
    return untilAborted(command(), AbortSignal.timeout(ANSWER_MS)).catch(() => void this.giveUp());
  }
}

const newPath = () => `attachments/screenshot-${randomUUID().slice(0, 8)}.png`;
