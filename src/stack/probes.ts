import { connect } from 'node:net';
import type { PostgresLogin } from '../compose/postgres.ts';
import type { Container } from '../docker/container.ts';
import { tolerate } from '../docker/engine.ts';
import { exchange } from '../http/exchange.ts';
import { codeOf, InputError, messageOf } from '../support/errors.ts';
import { withDeadline } from '../support/poll.ts';
import { lastLines } from '../support/streams.ts';
import { HOST } from './ports.ts';

/** One question to a service. It answers with why the service is not ready, or with nothing if it is. */
export type Probe = (signal: AbortSignal) => Promise<string | undefined>;

const PATIENCE = 5000;
const SILENCE = new Error('no answer');

function patiently(ms: number, label: string, signal: AbortSignal, ask: Probe): Promise<string | undefined> {
  return withDeadline(ms, () => SILENCE, signal, ask).catch((error: unknown) => {
    signal.throwIfAborted();
    if (error instanceof InputError || error instanceof TypeError) throw error;
    return `${label}: ${messageOf(error)}`;
  });
}

export function httpProbe(url: string, path: string): Probe {
  return (outer) =>
    patiently(PATIENCE, `GET ${path}`, outer, async (signal) => {
      const { status } = await exchange({ method: 'GET', url: url + path, headers: {}, signal });
      return status >= 200 && status < 300 ? undefined : `GET ${path} answered ${status}`;
    });
}

/** The engine's proxy accepts a connection before anything listens, so only a reply shows that something does. */
export function replyProbe(port: number): Probe {
  const silent = 'nothing answers on its port';
  return (outer) =>
    patiently(PATIENCE, 'its port', outer, (signal) => {
      const socket = connect({ host: HOST, port, signal });
      socket.write(`GET / HTTP/1.1\r\nHost: ${HOST}:${port}\r\nConnection: close\r\n\r\n`);
      return new Promise((resolve) => {
        socket.on('data', () => resolve(undefined));
        socket.on('error', () => resolve(silent)).on('close', () => resolve(silent));
      });
    });
}

/** Over TCP, because the server that the image starts to create the database listens on its socket only. */
export function postgresProbe(service: string, port: number, { user, password, name }: PostgresLogin): Probe {
  return (outer) =>
    patiently(PATIENCE, 'PostgreSQL', outer, async (signal) => {
      const { Client } = await import('pg');
      const client = new Client({ host: HOST, port, user, password: () => password, database: name, ssl: false });
      client.on('error', () => {});
      signal.addEventListener('abort', () => client.connection.stream.destroy());
      try {
        await client.connect();
        await client.query('select');
        await client.end();
      } catch (error) {
        // The server is up. Whether that database should be there is for the steps to say.
        if (codeOf(error) === '3D000') return undefined;
        if (!codeOf(error)?.startsWith('28')) throw error;
        throw new InputError(`PostgreSQL in service "${service}" refuses the login: ${messageOf(error)}`, {
          hint: 'Give a superuser in `database.user` and `database.password`.',
        });
      }
      return undefined;
    });
}

/**
 * Runs the container's own health check now, where the engine would wait for its interval. A store that we do not know
 * is left to the engine: asked early, MySQL's temporary server says yes, and RabbitMQ's check breaks the server.
 */
export async function healthProbe(container: Container, isKnown: boolean): Promise<Probe | undefined> {
  const { Healthcheck: { Test = [], Timeout } = {}, Volumes } = (await container.inspect()).Config;
  const [form, ...words] = Test;
  if (form !== 'CMD' && form !== 'CMD-SHELL') return undefined;
  if (!isKnown && Object.keys(Volumes ?? {}).length > 0 && !/\b(redis|valkey)-cli\b/.test(words.join(' '))) {
    return async () => {
      const status = (await container.inspect()).State.Health?.Status;
      return status === 'healthy' ? undefined : `the engine says that its health is "${status}"`;
    };
  }
  const command = form === 'CMD' ? words : ['/bin/sh', '-c', ...words];
  return (outer) =>
    patiently(Timeout ? Timeout / 1e6 : 30_000, 'its health check', outer, async (signal) => {
      const result = await container.exec(command, { signal }).catch(tolerate(409));
      if (!result) return 'it is not running';
      const said = lastLines(result.stdout + result.stderr, 1);
      return result.exitCode === 0
        ? undefined
        : [`its health check exited with ${result.exitCode}`, ...said].join(': ');
    });
}
