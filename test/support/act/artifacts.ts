import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { globSync } from 'tinyglobby';
import { scratch } from './scratch.ts';

/**
 * Stands between @actions/artifact 6 and act 0.2.87, which refuses the new `mime_type` field and needs the padding
 * that the client takes off a signature. It also refuses a name that is taken, as GitHub does and act does not.
 */
export async function artifactProxy(actPort: number, runFolder: string) {
  const server = createServer(async (incoming, outgoing) => {
    const url = new URL(incoming.url ?? '/', `http://127.0.0.1:${actPort}`);
    let body = await buffer(incoming);
    if (url.pathname.endsWith('/CreateArtifact')) {
      const { mime_type: _dropped, ...rest } = JSON.parse(body.toString());
      if (readdirSync(runFolder).includes(rest.name)) {
        const msg = 'an artifact with this name already exists on the workflow run';
        return outgoing.writeHead(409).end(JSON.stringify({ code: 'already_exists', msg }));
      }
      body = Buffer.from(JSON.stringify(rest));
    }
    const signature = url.searchParams.get('sig');
    if (signature) url.searchParams.set('sig', signature.padEnd(Math.ceil(signature.length / 4) * 4, '='));

    // The Host header goes on unchanged, so the links that act hands out lead back here.
    const { 'transfer-encoding': _chunked, ...headers } = incoming.headers;
    const options = { method: incoming.method, headers: { ...headers, 'content-length': body.length }, agent: false };
    request(url, options, (reply) => reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers)))
      .on('error', (error) => outgoing.destroy(error))
      .end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Unpacks what a run uploaded: each artifact with its name, its folder, the paths in it and a way to read one. */
export function unpackArtifacts(runFolder: string) {
  return readdirSync(runFolder)
    .sort()
    .map((name) => {
      const folder = scratch('artifact');
      execFileSync('unzip', ['-q', '-d', folder, join(runFolder, name, `${name}.zip`)]);
      const files = globSync('**', { cwd: folder, dot: true }).sort();
      return { name, folder, files, read: (file: string) => readFileSync(join(folder, file), 'utf8') };
    });
}
