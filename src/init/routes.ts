import { basename, resolve } from 'node:path';
import { basePathOf, type Document, operationsOf, securedOperations } from '../api/openapi/document.ts';
import type { ComposeService } from '../compose/model.ts';
import { valueAt } from '../support/values.ts';
import { sampleOf } from './api.ts';
import { best, type Guess } from './guess.ts';
import { pathFrom, textOf } from './project.ts';

const MOST_SOURCES = 2000;
const SOURCE = /\.([cm]?[jt]s|py|go|rb|java|kt|cs|php|rs|exs?)$/;
const TEST = /(^|[/._-])(tests?|specs?|e2e|fixtures|mocks?)[/._-]/i;
/** `.get('/x'`, `MapPost("/x"`, `@PutMapping("/x"`, `['GET', '/x'` and `"GET /x"`. */
const ROUTE = /(get|post|put|patch|delete)(?:mapping)?(?:["']?[(, ]\s{0,20}["'`]| )(\/[\w/{}<>:.-]{0,200})["'`]/gi;
const HEALTH = /(^|[/_-])(health(z|check)?|read(y|yz|iness)|live(z|ness)?|alive|ping|status|up)\/?$/i;
const NOT_DATA = /log(in|out)|sign-?(in|up)|auth|token|register|docs|openapi|swagger|metrics|version|\.\w+$/i;
const LOCAL_URL = /(?:http:\/\/|\s)(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::(\d+))?(\/[\w/.~-]*)(\??)/;

export interface Route {
  method: string;
  path: string;
  from: string;
  secured?: boolean;
  json?: unknown;
}

export function routesOfDocument(document: Document, from: string, prefix = basePathOf(document)): Route[] {
  const secured = securedOperations(document);
  return operationsOf(document).map(({ label, method, path, definition }) => ({
    method: method.toUpperCase(),
    path: prefix.replace(/\/$/, '') + path,
    from,
    secured: secured.has(label),
    json: sampleOf(valueAt(definition, ['requestBody', 'content', 'application/json', 'schema']), document),
  }));
}

/** What looks like a route in source code. It may be mounted below a prefix, so it is never sure. */
export function routesInSource(files: readonly string[], dir: string): Route[] {
  const sources = files.filter((file) => SOURCE.test(basename(file)) && !TEST.test(pathFrom(dir, file)));
  return sources.slice(0, MOST_SOURCES).flatMap((file) =>
    [...textOf(file).matchAll(ROUTE)].map(([, method = '', path = '']) => ({
      method: method.toUpperCase(),
      path,
      from: pathFrom(dir, file),
    })),
  );
}

/** The path that the app's own health check asks for. */
export function probedPath({ healthcheck, build, ports, expose }: ComposeService): Guess | undefined {
  const dockerfile = build ? textOf(resolve(build.context, build.dockerfile ?? 'Dockerfile')) : '';
  const inImage = dockerfile
    .replace(/\\\r?\n/g, ' ')
    .match(/^ *HEALTHCHECK .*/gim)
    ?.at(-1);
  const command = healthcheck?.disable ? '' : (healthcheck?.test?.join(' ') ?? inImage ?? '');
  const [, port = '80', value, query] = LOCAL_URL.exec(command) ?? [];
  if (!value) return undefined;
  const main = ports?.[0]?.target ?? Number.parseInt(expose?.[0] ?? '', 10);
  // A health check is content with a redirect, may send credentials, and may ask a port that is not the app's URL.
  const isBare = !query && !/ (-H|-u|--header|--user)\b|headers/.test(command);
  const sure = Number(port) === main && isBare && HEALTH.test(value);
  return { value, from: `${healthcheck?.test ? 'its' : "its Dockerfile's"} health check asks for it`, sure };
}

export function healthRoute(routes: readonly Route[]): Guess | undefined {
  const fitting = routes.filter(({ method, path }) => method === 'GET' && HEALTH.test(path) && isPlain(path));
  const [route] = best(
    fitting,
    ({ path }) => /ready|readiness/i.test(path),
    ({ path }) => /health/i.test(path),
  );
  return route && { value: route.path, from: `it stands in ${route.from}`, sure: false };
}

const isPlain = (path: string) => !/[{:<]/.test(path);

/** The likeliest routes to read rows behind a token, and to write some. */
export function pickRequests(routes: readonly Route[]): { read?: Route; write?: Route } {
  const data = routes.filter(({ path }) => path !== '/' && !HEALTH.test(path) && !NOT_DATA.test(path));
  const pick = (fits: (route: Route) => boolean) =>
    best(
      data.filter(fits),
      ({ path }) => isPlain(path),
      ({ secured }) => secured,
      ({ method }) => method === 'POST',
    ).map((route) => ({ ...route, path: route.path.replace(/\{[^}]*\}|<[^>]*>|:\w+/g, '1') }))[0];
  return {
    read: pick(({ method }) => method === 'GET'),
    write: pick(({ method }) => ['POST', 'PUT', 'PATCH', 'DELETE'].includes(method)),
  };
}
