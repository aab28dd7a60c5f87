import { findProxy, type Link, proxyOf } from '../links/link.ts';
import type { Toxic, Toxiproxy } from '../links/toxiproxy.ts';
import { type System, stackOf } from '../system/system.ts';
import type { FaultInput } from './input.ts';
import type { Fault, FaultKind } from './kind.ts';

type Ends = Pick<FaultInput, 'service' | 'to'>;

function between({ service, to }: Ends, system: System): Link {
  const stack = stackOf(system);
  return { stack, from: stack.service(service), to: stack.service(to) };
}

export function linkOf(ends: Ends, system: System, signal: AbortSignal): Promise<Toxiproxy> {
  return proxyOf(between(ends, system), signal);
}

/** A partition leaves a toxic that does nothing as its mark, so that the link opens only when the last one is healed. */
const PARTITION = 'noop';
const isOpen = (toxics: readonly Toxic[]) => toxics.every(({ type }) => type !== PARTITION);

interface LinkFault extends Pick<FaultKind, 'effect'> {
  takes?: FaultKind['takes'];
  type: Toxic['type'];
  streams?: Toxic['stream'][];
  attributes?(fault: Fault): Toxic['attributes'];
  /** It ends connections. */
  severs?: boolean;
}

function linkFault(kind: LinkFault): FaultKind {
  const { effect, takes, type, streams = ['upstream', 'downstream'], attributes, severs } = kind;
  const toxicsOf = (fault: Fault) =>
    streams.map((stream): Toxic => ({ name: `${fault.key}_${stream}`, type, stream, attributes: attributes?.(fault) }));
  // Its pool may now hold dead connections, so the reset restarts it. The other clients of `to` lost none.
  const noteSevered = (fault: Fault, system: System) => {
    if (severs) between(fault, system).from.state.tainted = true;
  };
  return {
    effect,
    on: 'service',
    takes: { service: 'optional', to: 'required', ...takes },
    async apply(fault, system, signal) {
      const proxy = await linkOf(fault, system, signal);
      noteSevered(fault, system);
      await proxy.add(toxicsOf(fault), signal);
      if (type === PARTITION) await proxy.openIf(isOpen, signal);
    },
    async heal(fault, system, signal) {
      const proxy = await findProxy(between(fault, system));
      if (!proxy) return;
      noteSevered(fault, system);
      const names = toxicsOf(fault).map(({ name }) => name);
      await proxy.remove(names, signal);
      if (type === PARTITION) await proxy.openIf(isOpen, signal);
    },
  };
}

export const partition = linkFault({
  effect: 'Open connections from `service` to `to` are closed, and new ones are refused.',
  type: PARTITION,
  streams: ['upstream'],
  severs: true,
});

export const latency = linkFault({
  effect: 'All that `to` sends to `service` arrives `delay` late.',
  takes: { delay: 'required' },
  type: 'latency',
  streams: ['downstream'],
  attributes: ({ delay }) => ({ latency: delay }),
});

export const reset = linkFault({
  effect: 'Each connection from `service` to `to` is cut as soon as it carries data.',
  type: 'reset_peer',
  severs: true,
});

export const blackhole = linkFault({
  effect: 'Connections from `service` to `to` stay open, and all that they carry is lost. Healing closes them.',
  type: 'timeout',
  severs: true,
});

export const bandwidth = linkFault({
  effect: 'Each connection from `service` to `to` carries at most `rate`, each way.',
  takes: { rate: 'required' },
  type: 'bandwidth',
  attributes: ({ rate }) => ({ rate }),
});
