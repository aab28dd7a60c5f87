/** The parts of `docker compose config --format json` that we read or change. The rest passes through untouched. */
export interface ComposeModel {
  name: string;
  services: Record<string, ComposeService>;
  networks?: Record<string, ComposeNetwork>;
  volumes?: Record<string, ComposeVolume>;
  secrets?: Record<string, ComposeFile>;
  configs?: Record<string, ComposeFile>;
}

export interface ComposeService {
  image?: string;
  build?: {
    context: string;
    dockerfile?: string;
    additional_contexts?: Record<string, string>;
    args?: Record<string, string | null>;
    labels?: Record<string, string>;
    tags?: string[];
    cache_to?: string[];
    platforms?: string[];
    secrets?: { source: string }[];
  };
  pull_policy?: string;
  command?: string[] | null;
  entrypoint?: string[] | null;
  environment?: Record<string, string | null>;
  container_name?: string;
  hostname?: string;
  labels?: Record<string, string>;
  profiles?: string[];
  ports?: ComposePort[];
  expose?: string[];
  networks?: Record<string, { aliases?: string[]; ipv4_address?: string; ipv6_address?: string } | null>;
  network_mode?: string;
  ipc?: string;
  pid?: string;
  links?: string[];
  external_links?: string[];
  extra_hosts?: string[];
  dns_search?: string[];
  volumes?: ComposeMount[];
  volumes_from?: string[];
  secrets?: { source: string; target?: string }[];
  configs?: { source: string; target?: string }[];
  depends_on?: Record<string, { condition: Condition; required?: boolean }>;
  healthcheck?: { test?: string[]; disable?: boolean };
  restart?: string;
  scale?: number;
  deploy?: { replicas?: number; restart_policy?: object };
  logging?: object;
  tty?: boolean;
  pre_start?: object[];
  post_start?: ComposeHook[];
  pre_stop?: ComposeHook[];
  use_api_socket?: boolean;
  provider?: object;
}

export type Condition = 'service_started' | 'service_healthy' | 'service_completed_successfully';

export interface ComposePort {
  target: number;
  published?: string;
  host_ip?: string;
  protocol?: string;
}

export interface ComposeMount {
  type: string;
  source?: string;
  target: string;
  read_only?: boolean;
  bind?: { create_host_path?: boolean };
  volume?: { nocopy?: boolean };
}

export interface ComposeHook {
  command: string[];
  user?: string;
  working_dir?: string;
  environment?: Record<string, string>;
}

export interface ComposeNetwork {
  name?: string;
  internal?: boolean;
  enable_ipv6?: boolean;
  labels?: Record<string, string>;
}

export interface ComposeVolume {
  name?: string;
  external?: boolean;
  driver_opts?: Record<string, string>;
  labels?: Record<string, string>;
}

export interface ComposeFile {
  file?: string;
  content?: string;
  environment?: string;
}

/** A service's variables that have a value. */
export function environmentOf({ environment = {} }: ComposeService): Record<string, string> {
  return Object.fromEntries(
    Object.entries(environment).filter((entry): entry is [string, string] => entry[1] !== null),
  );
}

/** Every name that other containers can reach a service by, in lower case as DNS has none. */
export function hostNames(model: ComposeModel, name: string): string[] {
  const { container_name, hostname, networks = {} } = model.services[name] ?? {};
  const linked = Object.values(model.services)
    .flatMap(({ links = [] }) => links.map((link) => link.split(':')))
    .flatMap(([target, alias]) => (target === name ? [alias] : []));
  const aliases = Object.values(networks).flatMap((network) => network?.aliases ?? []);
  const names = [name, `${model.name}-${name}-1`, container_name, hostname, ...aliases, ...linked];
  return [...new Set(names.flatMap((alias) => alias?.toLowerCase() ?? []))];
}

/** The text of a service's settings, in which it may name other hosts. */
export function settingsOf(service: ComposeService): string[] {
  const { command, entrypoint, extra_hosts = [] } = service;
  return [...Object.values(environmentOf(service)), ...(command ?? []), ...(entrypoint ?? []), ...extra_hosts];
}

/** Whether a host name or an address stands in the text as a whole word. */
export function mentions(text: string, host: string): boolean {
  return text
    .toLowerCase()
    .split(/[^\w.-]+/)
    .includes(host);
}
