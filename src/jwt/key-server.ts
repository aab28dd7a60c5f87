import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Container } from '../docker/container.ts';
import type { Service } from '../stack/service.ts';
import { networksOf, sidecarOf, startSidecar } from '../stack/sidecar.ts';
import type { Stack } from '../stack/stack.ts';
import { UnavailableError } from '../support/errors.ts';
import { settleAll } from '../support/poll.ts';
import type { JwtSettings } from './settings.ts';
import { type KeyPair, keySetOf, newKeyPair } from './sign.ts';

// The key set is served from inside the stack: containers may not reach the host, and `up` does not stay running.

const IMAGE = 'busybox:1.37.0';
const HOST_NAME = 'acceptance-keys';
const NAME = 'keys';

export const KEY_SET_URL = `http://${HOST_NAME}/.well-known/jwks.json`;

/** Without -f, httpd returns once it listens. */
const SERVE = 'mkdir -p /www/.well-known && echo .json:application/json > /httpd.conf && httpd -h /www -c /httpd.conf';

/** No fetch sees half a file. The ETag is made of the file's time and size, so the time must move on. */
const PUBLISH = `cd /www/.well-known && printf %s "$KEYS" > /www/next &&
  { [ ! -e jwks.json ] || touch -d "@$(($(stat -c %Y jwks.json) + 1))" /www/next; } && mv /www/next jwks.json`;

/** The services that take the URL of a key set in this variable, `main` among them whether or not it sets it. */
export async function keySetReaders(stack: Stack, main: Service, variable: string): Promise<Map<Service, string[]>> {
  const url = (await main.environment())[variable];
  const candidates = stack.services.filter(({ state }) => state.replicas > 0 && !state.postgres);
  const found = candidates.map(async (service): Promise<[Service, string[]][]> => {
    const env = Object.entries(await service.environment());
    const names = env.filter(([name, value]) => name === variable || (value && value === url)).map(([name]) => name);
    if (service === main) names.push(variable);
    return names.length ? [[service, [...new Set(names)]]] : [];
  });
  return new Map((await Promise.all(found)).flat());
}

export function pointedAtKeySet(variables: readonly string[]): Record<string, string> {
  return Object.fromEntries(variables.map((name) => [name, KEY_SET_URL]));
}

/** Serves one key at `KEY_SET_URL` to these services. */
export async function startKeyServer(stack: Stack, readers: readonly Service[], pair: KeyPair, signal: AbortSignal) {
  const networks = new Set((await Promise.all(readers.map((reader) => networksOf(stack, reader)))).flat());
  const sidecar = { name: NAME, image: IMAGE, command: ['sleep', '2147483647'], networks: [...networks] };
  const server = await startSidecar(stack, { ...sidecar, alias: HOST_NAME }, signal);
  await run(server, `${SERVE} && ${PUBLISH}`, [pair], signal);
}

export function publishKeys(stack: Stack, pairs: readonly KeyPair[], signal: AbortSignal): Promise<void> {
  return run(sidecarOf(stack, NAME), PUBLISH, pairs, signal);
}

async function run(server: Container, script: string, pairs: readonly KeyPair[], signal: AbortSignal): Promise<void> {
  const { exitCode, stderr } = await server.exec(['sh', '-c', script], { env: { KEYS: keySetOf(pairs) }, signal });
  if (exitCode !== 0) throw new UnavailableError(`The key set could not be served: ${stderr.trim()}`);
}

const keyFile = (stack: Stack) => join(stack.folder, 'signing-key.json');

/** The key that `serveKeySet` gave this stack. */
export function ownKeyPair(stack: Stack): KeyPair {
  return JSON.parse(readFileSync(keyFile(stack), 'utf8'));
}

/** For a suite with `jwt.jwks`, before its services first start: makes them trust our key for the life of the stack. */
export async function serveKeySet(stack: Stack, jwt: JwtSettings | undefined, signal: AbortSignal): Promise<void> {
  if (!jwt?.jwks) return;
  const [pair, readers] = await Promise.all([
    newKeyPair(jwt.algorithm),
    keySetReaders(stack, stack.service(jwt.service), jwt.jwks),
  ]);
  writeFileSync(keyFile(stack), JSON.stringify(pair), { mode: 0o600 });
  await settleAll([
    startKeyServer(stack, [...readers.keys()], pair, signal),
    ...[...readers].map(([service, variables]) => service.amend({ env: pointedAtKeySet(variables) })),
  ]);
}
