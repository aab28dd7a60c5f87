import { once } from 'node:events';
import { createServer } from 'node:http';
import { after } from 'node:test';

/** Serves HTML from this process. A route is its text, or a function that returns it or answers for itself. */
export async function serve(routes) {
  const server = createServer((request, response) => {
    const route = routes[request.url.split('?')[0]];
    response.statusCode = route === undefined ? 404 : 200;
    response.setHeader('content-type', 'text/html; charset=utf-8');
    const body = typeof route === 'function' ? route(request, response) : (route ?? 'No such page');
    if (typeof body === 'string') response.end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export const BROWSERS = ['chromium', 'firefox', 'webkit'];
