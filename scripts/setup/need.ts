import { createServer } from 'node:net';
import { codeOf, KnownError } from '../../src/support/errors.ts';
import { poll } from '../../src/support/poll.ts';

/**
 * Something that a task depends on. Calling it makes it so and puts whatever selects it into `process.env`, or throws
 * an `UnavailableError` that says what to install.
 */
export type Need = () => Promise<void>;

/** However many ask for a need, its work is done once. */
export function need(provide: () => Promise<unknown>): Need {
  let provided: Promise<unknown> | undefined;
  return async () => {
    provided ??= provide();
    await provided;
  };
}

/** Provides the needs side by side, and returns those that this machine cannot meet, each with the reason. */
export async function provide(needs: Need[]): Promise<Map<Need, string>> {
  const unmet = new Map<Need, string>();
  const unlock = await lock();
  const attempt = (each: Need) =>
    each().catch((error) => {
      if (!(error instanceof KnownError)) throw error;
      unmet.set(each, error.message);
    });
  await Promise.all(needs.map(attempt)).finally(unlock);
  return unmet;
}

export function reasons(unmet: Map<Need, string>): string {
  return [...new Set(unmet.values())].join('\n');
}

/** Two checkouts take turns at installing. The lock is an abstract socket, which cannot outlive its process. */
async function lock(): Promise<() => void> {
  if (process.platform !== 'linux') return () => {};
  const take = () =>
    new Promise<(() => void) | false>((resolve, reject) => {
      const server = createServer();
      server.on('error', (error) => (codeOf(error) === 'EADDRINUSE' ? resolve(false) : reject(error)));
      server.listen(`\0acceptance-dev-${process.getuid?.()}`, () => resolve(() => server.close()));
    });
  return poll(take, new AbortController().signal);
}
