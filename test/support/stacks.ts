import { join } from 'node:path';
import { ROOT } from './cli.ts';

/** A service that runs a script of the repository with Node, with no image to build. It can require our packages. */
export function nodeService(script, more = {}) {
  return {
    image: 'node:24-slim',
    command: ['node', `/repo/${script}`],
    ports: ['8080:8080'],
    ...more,
    volumes: [
      `${join(ROOT, 'test')}:/repo/test:ro`,
      `${join(ROOT, 'node_modules')}:/repo/node_modules:ro`,
      ...(more.volumes ?? []),
    ],
  };
}

export const DATABASE_URL = 'postgres://app:the-db-password@db/app';

export function postgres(more = {}) {
  return {
    image: 'postgres:17',
    ...more,
    environment: { POSTGRES_USER: 'app', POSTGRES_PASSWORD: 'the-db-password', ...more.environment },
  };
}

/** See test/fixtures/probe/server.cjs. */
export function probe(more = {}) {
  return nodeService('test/fixtures/probe/server.cjs', more);
}

/** The probe as `app`, on PostgreSQL as `db`. */
export function probeStack(environment = {}) {
  return {
    services: { app: probe({ environment: { DATABASE_URL, ...environment }, depends_on: ['db'] }), db: postgres() },
  };
}

/** A step in which the probe runs SQL over its own connections. */
export function appRuns(text, more = {}) {
  return { http: 'POST /sql', json: { text }, ...more };
}
