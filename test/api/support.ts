import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after } from 'node:test';
import { project, ROOT } from '../support/cli.ts';
import { nodeService } from '../support/stacks.ts';

/** The API of fixtures/server.cjs, and a suite's settings for it. */
export const compose = {
  services: { app: nodeService('test/api/fixtures/server.cjs', { environment: { JWT_SECRET: 'the-signing-secret' } }) },
};
export const suite = { stack: { ready: '/v1/health' }, jwt: { 'secret-env': 'JWT_SECRET' } };
export const documentText = readFileSync(new URL('fixtures/openapi.json', import.meta.url), 'utf8');

/** A server of the test's own that is not in the stack. It answers everything with the document. */
export async function outsider() {
  const requests = [];
  const server = createServer(({ url, headers }, response) => {
    requests.push({ url, headers });
    response.writeHead(200, { 'content-type': 'application/json' }).end(documentText);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  after(() => server.close());
  const host = `127.0.0.1:${server.address().port}`;
  return { host, url: `http://${host}`, requests };
}

export const findingsOf = (scenario) => scenario.steps.flatMap(({ findings = [] }) => findings);
export const casesOf = (scenario) =>
  scenario.steps.flatMap(({ cases = [] }) => cases.map(({ name, status }) => `${status} ${name}`));
export const linesOf = ({ evidence }) => evidence.flatMap(({ lines = [] }) => lines).join('\n');

/** No file of the run's folder, and nothing that it printed, holds a token. */
export function assertNoToken({ cwd, output }) {
  const files = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  assert.ok(files.some(({ name }) => name === 'report.json'));
  for (const text of [output, ...files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))]) {
    assert.doesNotMatch(text, /eyJhbGci/);
  }
}

const EXAMPLE = join(ROOT, 'examples/monorepo');

/** A copy of examples/monorepo, with each text replaced by the one after it. */
export function example(edits = []) {
  const dir = project();
  cpSync(EXAMPLE, dir, { recursive: true, filter: (path) => !/\/(packages|\.acceptance)$/.test(path) });
  symlinkSync(join(EXAMPLE, 'packages'), join(dir, 'packages'));
  for (const [file, from, to] of edits) {
    const text = readFileSync(join(dir, file), 'utf8');
    assert.ok(text.includes(from), `${file} lacks ${from}`);
    writeFileSync(join(dir, file), text.replace(from, to));
  }
  return dir;
}
