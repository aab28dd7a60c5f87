import { runDocker } from '../docker/cli.ts';
import { loopbackBinding } from '../docker/clone.ts';
import { Container, envList } from '../docker/container.ts';
import { tolerate } from '../docker/engine.ts';
import { UnavailableError } from '../support/errors.ts';
import { lastLines } from '../support/streams.ts';
import type { Service } from './service.ts';
import type { Stack } from './stack.ts';

/** A container of ours inside a stack. It is found again by its name, and removed with the stack. */
export interface Sidecar {
  name: string;
  image: string;
  command: string[];
  env?: Record<string, string>;
  networks: string[];
  alias?: string;
  /** A container port (`8474/tcp`) to publish on the loopback address. */
  publish?: string;
}

export function sidecarOf({ engine, state }: Stack, name: string): Container {
  return new Container(engine, `${state.project}_${name}`);
}

/** The networks that a service is on, itself or through the service whose network it lives in. */
export async function networksOf(stack: Stack, service: Service): Promise<string[]> {
  const { NetworkSettings } = await stack.service(service.state.networkOf ?? service.name).container.inspect();
  return Object.keys(NetworkSettings.Networks).filter((network) => network !== 'none');
}

/** Starts a sidecar, in the place of any that has its name. Its image is pulled only now. */
export async function startSidecar(stack: Stack, sidecar: Sidecar, signal: AbortSignal): Promise<Container> {
  const { engine, labels } = stack;
  const { image, command, env = {}, alias, publish } = sidecar;
  const container = sidecarOf(stack, sidecar.name);
  await Promise.all([pull(stack, image, signal), container.remove()]);
  const [first = 'none', ...others] = [...sidecar.networks, ...(publish ? await wayOut(stack, sidecar.networks) : [])];
  const endpoint = { Aliases: alias ? [alias] : [] };
  signal.throwIfAborted();
  await engine.json('POST', '/containers/create', {
    query: { name: container.id },
    body: {
      Image: image,
      Cmd: command,
      Env: envList(env),
      Labels: labels,
      ExposedPorts: publish && { [publish]: {} },
      HostConfig: {
        NetworkMode: first,
        PortBindings: publish && loopbackBinding(publish),
        CapDrop: ['ALL'],
        CapAdd: ['NET_BIND_SERVICE'],
        // The name of a service that is down is passed on to the host's resolver. It must find nothing there, and quickly.
        DnsSearch: ['.'],
        DnsOptions: ['ndots:0', 'timeout:1', 'attempts:1'],
      },
      NetworkingConfig: { EndpointsConfig: { [first]: endpoint } },
    },
  });
  for (const network of others) {
    const body = { Container: container.id, EndpointConfig: endpoint };
    await engine.json('POST', `/networks/${network}/connect`, { body });
  }
  await container.start();
  return container;
}

async function pull({ engine }: Stack, image: string, signal: AbortSignal): Promise<void> {
  if (await engine.json('GET', `/images/${image}/json`, { signal }).catch(tolerate(404))) return;
  // Through the CLI, which knows the user's logins.
  const { exitCode, stderr } = await runDocker(['pull', '--quiet', image], { signal });
  if (exitCode === 0) return;
  throw new UnavailableError(`Could not pull ${image}: ${lastLines(stderr, 1).join('')}`, {
    hint: 'Behind a mirror, pull it from there and give it this tag before the run.',
  });
}

/** The engine publishes no port of a container that is on internal networks only, so that one needs a further network. */
async function wayOut(stack: Stack, networks: readonly string[]): Promise<string[]> {
  const { engine, labels, state } = stack;
  const look = (network: string) => engine.json<{ Internal: boolean }>('GET', `/networks/${network}`);
  if ((await Promise.all(networks.map(look))).some(({ Internal }) => !Internal)) return [];
  const Name = `${state.project}_acceptance.sidecars`;
  if (!(await look(Name).catch(tolerate(404)))) {
    await engine.json('POST', '/networks/create', { body: { Name, Labels: labels } });
  }
  return [Name];
}
