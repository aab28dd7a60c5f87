import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.json': 'application/json' };
const folder = new URL('public/', import.meta.url);
const files = new Map(readdirSync(folder).map((name) => [`/${name}`, name]));
for (const route of ['/', '/hangar', '/flight']) files.set(route, 'index.html');

createServer((request, response) => {
  const name = files.get(request.url.split('?')[0]);
  if (!name) return response.writeHead(404).end();
  response.writeHead(200, { 'content-type': `${TYPES[extname(name)]}; charset=utf-8` });
  response.end(readFileSync(new URL(name, folder)));
}).listen(8080);
