import { linksOf } from '../docker/networks.ts';
import { noPort } from '../stack/blueprint.ts';
import { asTheyAre, isServing, restartTogether } from '../stack/restart.ts';
import type { Service } from '../stack/service.ts';
import { networksOf, sidecarOf, startSidecar } from '../stack/sidecar.ts';
import type { Stack } from '../stack/stack.ts';
import { InputError } from '../support/errors.ts';
import { portsOfLink } from './ports.ts';
import { API_PORT, TOXIPROXY_IMAGE, Toxiproxy } from './toxiproxy.ts';

/** The way from one service to another. */
export interface Link {
  stack: Stack;
  from: Service;
  to: Service;
}

/** By position, as the name must be a DNS label whatever the services are called. */
const nameOf = ({ stack: { services }, from, to }: Link) => `link-${services.indexOf(from)}-${services.indexOf(to)}`;

/** The proxy that a link runs through, if it has one yet. */
export async function findProxy(link: Link): Promise<Toxiproxy | undefined> {
  const sidecar = sidecarOf(link.stack, nameOf(link));
  const endpoints = Object.values((await link.from.container.inspect()).NetworkSettings.Networks);
  const routed = endpoints.some((endpoint) => linksOf(endpoint)[link.to.name] === sidecar.id);
  return routed ? Toxiproxy.at(sidecar) : undefined;
}

const turns = new WeakMap<Stack, Promise<unknown>>();

/** The proxy that a link runs through. Putting it there restarts `from`, and lasts for the life of the stack. */
export function proxyOf(link: Link, signal: AbortSignal): Promise<Toxiproxy> {
  // Steps in the background may ask at the same time.
  const turn = Promise.allSettled([turns.get(link.stack)]).then(
    async () => (await findProxy(link)) ?? interpose(link, signal),
  );
  turns.set(link.stack, turn);
  return turn;
}

async function interpose(link: Link, signal: AbortSignal): Promise<Toxiproxy> {
  const { stack, from, to } = link;
  refuseWhatCannotBeProxied(link);
  const [near, far, ports, { Name }] = await Promise.all([
    networksOf(stack, from),
    networksOf(stack, to),
    portsOfLink(from, to, signal),
    to.container.inspect(),
  ]);
  const network = near.find((candidate) => far.includes(candidate));
  if (!network) throw refusal(link, 'they share no network');
  if (ports.length === 0) throw noPort(to.name, ['to']);
  if (ports.includes(API_PORT)) throw refusal(link, `"${to.name}" uses port ${API_PORT}, which the proxy needs itself`);

  const sidecar = await startSidecar(
    stack,
    {
      name: nameOf(link),
      image: TOXIPROXY_IMAGE,
      command: ['-host=0.0.0.0', `-port=${API_PORT}`],
      env: { LOG_LEVEL: 'error' },
      networks: [network],
      publish: `${API_PORT}/tcp`,
    },
    signal,
  );
  const proxy = await Toxiproxy.at(sidecar);
  await proxy.forward(to.name, ports, signal);

  // Those that use `from` would be left with dead connections to it.
  const restarted = await asTheyAre(isServing(from) ? [from, ...stack.usersOf([from]).filter(isServing)] : []);
  // Resolvers differ in whether they keep a name's case.
  const names = [...to.state.hostNames, Name.slice(1)].flatMap((name) => [name, name.toLowerCase()]);
  await from.stop(signal);
  await from.amend({ links: Object.fromEntries(names.map((name) => [name, sidecar.id])) });
  if (!from.state.uses.includes(to.name)) from.state.uses = [...from.state.uses, to.name];
  await restartTogether(stack, restarted, signal);
  return proxy;
}

function refusal({ from, to }: Link, why: string): InputError {
  return new InputError(`The link from "${from.name}" to "${to.name}" cannot be broken: ${why}`, { at: ['to'] });
}

function refuseWhatCannotBeProxied(link: Link): void {
  const { stack, from, to } = link;
  if (from === to) throw refusal(link, 'it needs two services, and `service` defaults to the app');
  const guest = [from, to].find(({ state }) => state.networkOf) ?? stack.services.find(isGuestOf(from));
  if (guest) throw refusal(link, `"${guest.name}" lives in the network of "${guest.state.networkOf}"`);
  const udp = to.state.ports.find((port) => !port.endsWith('/tcp'));
  if (udp) throw refusal(link, `the proxy carries only TCP, and "${to.name}" has the port ${udp}`);
}

const isGuestOf = (host: Service) => (service: Service) => service.state.networkOf === host.name;
