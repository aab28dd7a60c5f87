import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { authorize } from './auth.js';
import { HttpError } from './errors.js';

/** A route is `[method, path, handler]`. A handler takes the pool and `{ ids, body }` and returns `[status, body]`. */
export function createApi({ routes, pool, secret }) {
  const table = routes.map(([method, path, handler]) => ({
    pattern: new RegExp(`^${method} ${path.replaceAll(':id', '(\\d{1,9})')}$`),
    handler,
  }));

  async function answer(request) {
    const line = `${request.method} ${request.url.split('?')[0]}`;
    if (line === 'GET /health') return [200, { status: 'healthy' }];
    const route = table.find(({ pattern }) => pattern.test(line));
    if (!route) throw new HttpError(404, 'Not found');
    await authorize(request, secret);
    const ids = line.match(route.pattern).slice(1).map(Number);
    return route.handler(pool, { ids, body: request.method === 'POST' ? await readBody(request) : {} });
  }

  return createServer(async (request, response) => {
    const [status, body] = await answer(request).catch(envelope);
    response.writeHead(status, body ? { 'content-type': 'application/json' } : {}).end(JSON.stringify(body));
  });
}

async function readBody(request) {
  const body = await json(request).catch(() => null);
  if (typeof body !== 'object' || body === null) throw new HttpError(400, 'The body must be a JSON object');
  return body;
}

function envelope(error) {
  if (error instanceof HttpError) return [error.status, { statusCode: error.status, message: error.message }];
  console.error(`Unhandled exception: ${error.message}`);
  return [500, { statusCode: 500, message: 'Internal server error' }];
}
