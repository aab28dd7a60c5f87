import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { UnavailableError } from '../support/errors.ts';
import { runDocker } from './cli.ts';

export interface Endpoint {
  /** As the Docker CLI names it, for messages. */
  host: string;
  origin: string;
  connect: { socketPath?: string; ca?: Buffer; cert?: Buffer; key?: Buffer };
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The engine that the user's own `docker` command talks to. */
export async function findEndpoint(): Promise<Endpoint> {
  const { DOCKER_HOST, DOCKER_TLS_VERIFY, DOCKER_CERT_PATH } = process.env;
  if (DOCKER_HOST) {
    return endpointOf(DOCKER_HOST, DOCKER_TLS_VERIFY ? (DOCKER_CERT_PATH ?? join(homedir(), '.docker')) : undefined);
  }
  const format = '{{.Endpoints.docker.Host}}\n{{.Storage.TLSPath}}';
  const { exitCode, stdout, stderr } = await runDocker(['context', 'inspect', '--format', format]);
  if (exitCode !== 0) throw new UnavailableError(`The Docker context cannot be read: ${stderr.trim()}`);
  const [host = '', tlsPath = ''] = stdout.trim().split('\n');
  const certificates = join(tlsPath, 'docker');
  return endpointOf(host, existsSync(join(certificates, 'ca.pem')) ? certificates : undefined);
}

function endpointOf(host: string, certificates: string | undefined): Endpoint {
  const socketPath = /^(?:unix|npipe):\/\/(.+)$/.exec(host)?.[1];
  if (socketPath) return { host, origin: 'http://docker', connect: { socketPath } };
  const url = URL.canParse(host) ? new URL(host) : undefined;
  if (url?.protocol !== 'tcp:' || !LOOPBACK.test(url.hostname)) {
    throw new UnavailableError(`The Docker engine at ${host} is not on this machine`, {
      hint: "The stack's ports are published on the engine's own 127.0.0.1, so run acceptance where the engine runs.",
    });
  }
  if (!certificates) return { host, origin: `http://${url.host}`, connect: {} };
  const read = (name: string) => readFileSync(join(certificates, `${name}.pem`));
  return { host, origin: `https://${url.host}`, connect: { ca: read('ca'), cert: read('cert'), key: read('key') } };
}
