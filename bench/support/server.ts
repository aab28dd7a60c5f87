import { once } from 'node:events';
import { createServer } from 'node:http';

/** A server on loopback that answers `/items/N` with item N. `take()` gives the times of the requests since its last call. */
export async function startServer() {
  const times: number[] = [];
  const server = createServer((request, response) => {
    times.push(performance.now());
    const id = Number(request.url.split('/').at(-1));
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ id, name: `Item ${id}` }));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, take: () => times.splice(0) };
}
