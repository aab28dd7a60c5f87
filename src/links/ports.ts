import { tolerate } from '../docker/engine.ts';
import type { Service } from '../stack/service.ts';
import { escapeRegExp } from '../support/values.ts';

const SCHEME_PORTS: Record<string, number> = { http: 80, ws: 80, https: 443, wss: 443 };
const LISTENING = /^\s*\d+: ([\dA-F]+):([\dA-F]{4}) \S+ 0A /gm;
/** 127.x.x.x and ::1, as the kernel writes them. */
const LOOPBACK = /^(?:[\dA-F]{6}7F|0{24}01000000)$/;

/** The ports that others can reach, from the text of /proc/net/tcp and tcp6. */
export function listeningPorts(table: string): number[] {
  return [...table.matchAll(LISTENING)].flatMap(([, address = '', port = '']) =>
    LOOPBACK.test(address) ? [] : Number.parseInt(port, 16),
  );
}

/** The ports in addresses such as `cache:6379` and `http://search/` that stand in a text. */
export function mentionedPorts(text: string, hostNames: readonly string[]): number[] {
  const hosts = hostNames.map(escapeRegExp).join('|');
  const address = new RegExp(`(?:(\\w{1,10})://|(?<![\\w.-]))(?:${hosts})(?![\\w.-])(?::(\\d+))?`, 'g');
  return [...text.matchAll(address)]
    .map(([, scheme = '', port]) => Number(port ?? SCHEME_PORTS[scheme]))
    .filter((port) => port > 0 && port < 65_536);
}

/** Every TCP port on which `from` may reach `to`. The proxy refuses any other, so each source of knowledge is asked. */
export async function portsOfLink(from: Service, to: Service, signal: AbortSignal): Promise<number[]> {
  const [client, server, sockets] = await Promise.all([
    from.container.inspect(),
    to.container.inspect(),
    // An image may have no `cat`, and the service may be down.
    to.container.exec(['cat', '/proc/net/tcp', '/proc/net/tcp6'], { signal }).catch(tolerate(400, 409, 500)),
  ]);
  const { Env, Cmd, Entrypoint } = client.Config as Record<'Env' | 'Cmd' | 'Entrypoint', string[] | null> &
    typeof client.Config;
  const { ExposedPorts = {} } = server.Config as { ExposedPorts?: object };
  const declared = [...to.state.ports, ...Object.keys(ExposedPorts)].filter((port) => port.endsWith('/tcp'));
  return [
    ...new Set([
      ...declared.map((port) => Number.parseInt(port, 10)),
      ...listeningPorts(sockets?.stdout ?? ''),
      ...mentionedPorts([Env, Cmd, Entrypoint].flat().join(' '), to.state.hostNames),
    ]),
  ];
}
