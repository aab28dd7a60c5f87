import { isPostgres } from '../compose/postgres.ts';
import type { Discovery } from './discover.ts';
import type { Route } from './routes.ts';

export interface Draft {
  scenario: { id: string; name: string; steps: Record<string, unknown>[] };
  /** What the user has to see to before it can run. Without this, it runs as it is. */
  todo?: string;
  remark?: string;
}

const draft = (id: string, name: string, steps: Record<string, unknown>[], more: Omit<Draft, 'scenario'> = {}) => ({
  scenario: { id, name, steps },
  ...more,
});

/** The suite's `stack`, with only what is sure. */
export function stackOf({ compose, app, ready }: Discovery): Record<string, unknown> {
  const path = ready?.sure ? ready.value : undefined;
  const entries = { compose: compose.length > 1 ? compose : compose[0], app: app?.value, ready: path };
  return Object.fromEntries(Object.entries(entries).filter(([, value]) => value));
}

/** The suite's `database`, if there is a choice. */
export function databaseOf({ database, model }: Discovery): Record<string, unknown> | undefined {
  const hasSeveral = Object.values(model.services).filter(isPostgres).length > 1;
  return database && hasSeveral ? { service: database.value } : undefined;
}

export function draftScenarios(found: Discovery): Draft[] {
  return [...startUp(found), ...requests(found), ...contract(found)];
}

function startUp({ app, migrator, ready }: Discovery): Draft[] {
  const drafts: Draft[] = [];
  if (app) {
    const asks = ready?.sure ? [{ http: `GET ${ready.value}` }] : [];
    drafts.push(
      draft('restart', `${app.value} starts, and comes back after a restart`, [{ restart: app.value }, ...asks]),
    );
  }
  if (!migrator) return drafts;
  const { value: service, sure } = migrator;
  const todo = sure ? undefined : `If ${service} migrates or connects as it starts:`;
  const fails = (id: string, when: string, remark?: string) =>
    draft(
      id,
      `${service} exits and says why when ${when}`,
      [{ 'startup-failure': id, ...(service === app?.value ? {} : { service }) }],
      {
        todo,
        remark,
      },
    );
  return [
    ...drafts,
    draft('migrator', `A second start of ${service} changes nothing`, [{ migrator: service }], { todo }),
    fails('database-down', 'the database is down', 'Delete the next two if it is meant to wait for its database.'),
    fails('database-missing', 'its database does not exist'),
  ];
}

function requests({ app, database, jwt, read, write }: Discovery): Draft[] {
  if (!app) return [];
  const line = (route: Route | undefined, fallback: string) => (route ? `${route.method} ${route.path}` : fallback);
  const [reading, writing] = [line(read, 'GET /items'), line(write, 'POST /items')];
  const body = write?.method === 'DELETE' ? {} : { json: write?.json ?? { name: 'example' } };
  const rotation = draft('jwt-rotation', 'A rotated key ends the old tokens', [{ 'jwt-rotation': reading }], {
    todo: `Needs a route that asks for a token, and ${jwt?.sure ? '' : '`jwt` above with '}the claims that it accepts.`,
  });
  const onDatabase = [
    draft(
      'recovery',
      `${app.value} outlives a database outage`,
      [{ recovery: 'stop', service: database?.value, request: reading }],
      { todo: 'Needs a request that reads from the database.' },
    ),
    draft('atomicity', 'A write that fails half-way leaves nothing behind', [{ atomicity: writing, ...body }], {
      todo: 'Needs a request that writes, best one that changes several tables.',
    }),
    draft('race', 'Two writes at once act like one after the other', [{ race: writing, ...body }], {
      todo: 'Needs a request that reads and then writes.',
    }),
  ];
  return [...(jwt ? [rotation] : []), ...(database ? onDatabase : [])];
}

function contract({ openapi, bruno, prefix }: Discovery): Draft[] {
  const drafts: Draft[] = [];
  if (openapi) {
    const { path, document } = openapi;
    const isMounted = Object.keys(Object(document.paths)).some((route) => prefix && route.startsWith(`${prefix}/`));
    const at = isMounted ? {} : { prefix };
    drafts.push(
      draft('openapi-drift', 'The committed document is the one that is served', [{ 'openapi-drift': path, ...at }], {
        todo: 'Needs `from: /PATH` unless the app serves its document at /openapi.json.',
      }),
      draft('schemathesis', 'The API does what its document says', [{ schemathesis: path, ...at, examples: 20 }], {
        todo: 'Needs Python, and claims that the API accepts.',
      }),
    );
  }
  if (bruno) {
    const step = { bruno: bruno.path, environment: bruno.environment, prefix };
    const todo = 'Needs the collection to take its URL from {{baseUrl}}, and any token from {{token}}.';
    drafts.push(draft('bruno', 'The Bruno collection passes', [step], { todo }));
  }
  return drafts;
}
