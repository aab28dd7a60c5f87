import { randomBytes } from 'node:crypto';
import { Container, envList } from './container.ts';
import { endpointsOf, join } from './networks.ts';

/** How a copy of a container differs from it. */
export interface Changes {
  env?: Record<string, string>;
  /** Path in the container to the host file that is mounted there, read-only. */
  files?: Record<string, string>;
  /** Host name to the container that it means to this one alone. The engine's DNS answers, so it holds for any resolver. */
  links?: Record<string, string>;
}

export const CLONE_LABEL = 'dev.acceptance.clone';

/** Port bindings that leave the host port of `port` (`8080/tcp`) to the engine, on the loopback address only. */
export function loopbackBinding(port: string): Record<string, { HostIp: string; HostPort: string }[]> {
  return { [port]: [{ HostIp: '127.0.0.1', HostPort: '' }] };
}

/** The host port that the engine picked for `port`. It picks anew at each start, and a stopped container has none. */
export async function pickedPort(container: Container, port: string): Promise<number | undefined> {
  const settings = (await container.inspect()).NetworkSettings as {
    Ports?: Record<string, { HostPort: string }[] | null>;
  };
  return Number(settings.Ports?.[port]?.[0]?.HostPort) || undefined;
}

/**
 * Creates a stopped copy of a container that Compose made. A `stand-in` takes the original's place, with its ports
 * and its anonymous volumes; a `replica` runs beside it, and publishes only `publish` (`8080/tcp`): see `pickedPort`.
 */
export async function cloneContainer(
  original: Container,
  role: 'stand-in' | 'replica',
  { env = {}, files = {}, links = {}, publish }: Changes & { publish?: string } = {},
): Promise<Container> {
  const { engine } = original;
  const info = await original.inspect();
  const { Id, Name, Image, Config, HostConfig } = info;
  const shortId = Id.slice(0, 12);
  const endpoints = endpointsOf(info, links);
  const first = endpoints.find(({ network }) => network === HostConfig.NetworkMode);
  const replaced = (target: string | undefined) => target !== undefined && Object.hasOwn(files, target);
  const standIn = role === 'stand-in';

  const created = await engine.json<{ Id: string }>('POST', '/containers/create', {
    query: { name: `${Name.slice(1).replace(/_[\da-f]{6}$/, '')}_${randomBytes(3).toString('hex')}` },
    body: {
      ...Config,
      Image,
      Hostname: Config.Hostname === shortId || HostConfig.NetworkMode.startsWith('container:') ? '' : Config.Hostname,
      Env: [...(Config.Env ?? []).filter((entry) => !Object.hasOwn(env, entry.split('=')[0] ?? '')), ...envList(env)],
      Labels: { ...Config.Labels, [CLONE_LABEL]: role },
      HostConfig: {
        ...HostConfig,
        ...(standIn ? { VolumesFrom: [Id] } : { PortBindings: publish ? loopbackBinding(publish) : {} }),
        Binds: HostConfig.Binds?.filter((bind) => !replaced(bind.split(':')[1])),
        Mounts: [
          ...(HostConfig.Mounts ?? []).filter(
            ({ Type, Source, Target }) => !replaced(Target) && !(standIn && Type === 'volume' && !Source),
          ),
          ...Object.entries(files).map(([Target, Source]) => ({ Type: 'bind', Source, Target, ReadOnly: true })),
        ],
      },
      NetworkingConfig: first && { EndpointsConfig: { [first.network]: first.config } },
    },
  });
  const copy = new Container(engine, created.Id);
  // Engines before 25 take only one network at creation.
  await join(
    copy,
    endpoints.filter((endpoint) => endpoint !== first),
  );
  return copy;
}
