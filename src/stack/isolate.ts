import type { ComposeModel, ComposeService } from '../compose/model.ts';
import { skipDiskWaits } from '../compose/postgres.ts';
import { LIMITS } from '../support/limits.ts';
import { mapValues } from '../support/values.ts';
import type { Blueprint } from './blueprint.ts';
import { HOST } from './ports.ts';

export interface Identity {
  project: string;
  labels: Record<string, string>;
  /** Per service, container port (`8080/tcp`) to host port. */
  published: Record<string, Record<string, number>>;
  /** Per service, the image that it runs. */
  images: Record<string, string>;
}

/**
 * Changes the model into one that shares no name, port, network or volume with anything else on the engine.
 * Compose is left to create the containers; we start them, so that each exit is seen and no wait is longer than needed.
 */
export function isolate(model: ComposeModel, blueprint: Blueprint, identity: Identity): void {
  const { project, labels, published, images } = identity;
  const networks = mapValues(model.networks ?? {}, ({ internal, enable_ipv6 }) => ({ internal, enable_ipv6 }));

  for (const [name, service] of Object.entries(model.services)) {
    const guests = Object.values(blueprint.services).filter((other) => (other.networkOf ?? other.name) === name);
    service.ports = guests
      .flatMap((guest) => Object.entries(published[guest.name] ?? {}))
      .map(([port, host]) => ({
        target: Number.parseInt(port, 10),
        protocol: port.split('/')[1],
        host_ip: HOST,
        published: String(host),
      }));
    if (blueprint.services[name]?.networkOf) service.expose = undefined;

    if (service.network_mode === 'bridge' || service.network_mode === 'default') {
      Object.assign(service, { network_mode: undefined, networks: { default: null } });
      networks.default ??= { internal: undefined, enable_ipv6: undefined };
    }
    if (service.networks) {
      // While a service is down, this machine's search domains would turn `db` into the company's `db.example.com`.
      if (blueprint.outside.every((host) => host.includes('.') || host === 'localhost')) service.dns_search ??= ['.'];
      const everywhere = sharedNames(service, blueprint.services[name]?.hostNames ?? []);
      service.networks = mapValues(service.networks, (network) => ({
        aliases: [...new Set([...(network?.aliases ?? []), ...everywhere])],
      }));
      // The engine publishes no port of a container that is on internal networks only.
      if (service.ports.length && Object.keys(service.networks).every((network) => networks[network]?.internal)) {
        networks[`acceptance-${name}`] = { internal: undefined, enable_ipv6: undefined };
        service.networks[`acceptance-${name}`] = {};
      }
    }

    if (blueprint.services[name]?.postgres) skipDiskWaits(service);
    const logging = { driver: 'json-file', options: { 'max-size': String(LIMITS.logBytes), 'max-file': '2' } };
    Object.assign(service, { image: images[name], pull_policy: 'never', restart: 'no', tty: false, logging });
    service.labels = { ...service.labels, ...labels };
    if (service.deploy) service.deploy = { ...service.deploy, replicas: undefined, restart_policy: undefined };
    const ours = ['build', 'container_name', 'depends_on', 'links', 'external_links', 'profiles', 'scale'] as const;
    for (const key of [...ours, 'post_start', 'pre_stop'] as const) delete service[key];
    Reflect.deleteProperty(service, 'develop');
  }

  model.name = project;
  model.networks = mapValues(networks, (network, key) => ({ ...network, name: `${project}_${key}`, labels }));
  model.volumes = mapValues(model.volumes ?? {}, ({ driver_opts }, key) => ({
    name: `${project}_${key}`,
    labels,
    // Any other options place the volume somewhere that exists already, such as an NFS export.
    driver_opts: driver_opts?.type === 'tmpfs' ? driver_opts : undefined,
  }));
}

/** A service's names that hold on each of its networks. */
function sharedNames({ networks = {} }: ComposeService, hostNames: readonly string[]): string[] {
  const perNetwork = Object.values(networks).flatMap((network) => network?.aliases ?? []);
  return hostNames.filter((name) => !perNetwork.includes(name));
}
