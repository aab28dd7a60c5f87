import type { Container, ContainerInfo } from './container.ts';

type Endpoints = ReturnType<typeof endpointsOf>;

/** The `links` that a container has on one of its networks. */
export function linksOf(endpoint: object): Record<string, string> {
  const { Links } = endpoint as { Links?: string[] | null };
  return Object.fromEntries((Links ?? []).map((link) => link.split(':').reverse()));
}

/** A container's networks and its names on them, in the form that joins them again. `links` are added to its own. */
export function endpointsOf({ Id, NetworkSettings }: ContainerInfo, links: Record<string, string> = {}) {
  return Object.entries(NetworkSettings.Networks)
    .filter(([network]) => network !== 'none')
    .map(([network, endpoint]) => ({
      network,
      config: {
        Aliases: endpoint.Aliases?.filter((name) => name !== Id.slice(0, 12)),
        Links: Object.entries({ ...linksOf(endpoint), ...links }).map(([name, target]) => `${target}:${name}`),
      },
    }));
}

export async function join({ engine, id }: Container, endpoints: Endpoints): Promise<void> {
  for (const { network, config } of endpoints) {
    await engine.json('POST', `/networks/${network}/connect`, { body: { Container: id, EndpointConfig: config } });
  }
}

/** Engine 29 takes a container off its networks when it fails to start. */
export async function rejoin(container: Container, before: ContainerInfo): Promise<void> {
  const { Networks } = (await container.inspect()).NetworkSettings;
  await join(
    container,
    endpointsOf(before).filter(({ network }) => !Networks[network]),
  );
}
