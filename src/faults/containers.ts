import { Failure } from '../support/errors.ts';
import { settleAll } from '../support/poll.ts';
import { serviceOf, stackOf } from '../system/system.ts';
import type { FaultKind } from './kind.ts';

const onService = { on: 'service', takes: { service: 'optional' } } as const;

const startAgain: FaultKind['heal'] = async (fault, system, signal) => {
  const service = serviceOf(system, fault.service);
  await service.resume(signal);
  await stackOf(system).ready(service, signal);
};

export const stop: FaultKind = {
  ...onService,
  effect: 'The service gets its stop signal and its grace period, and stays down.',
  apply: (fault, system, signal) => serviceOf(system, fault.service).stop(signal),
  heal: startAgain,
  leftToReset: true,
};

export const kill: FaultKind = {
  ...onService,
  effect: 'The service is killed with no warning, and stays down.',
  apply: (fault, system) => serviceOf(system, fault.service).kill(),
  heal: startAgain,
  leftToReset: true,
};

export const pause: FaultKind = {
  ...onService,
  effect: 'The service is frozen: its connections stay open and nothing answers.',
  async apply(fault, system) {
    const service = serviceOf(system, fault.service);
    await settleAll(
      service.containers.map(async (container) => {
        const { Running, Paused } = (await container.inspect()).State;
        if (!Running) throw new Failure(`Service "${service.name}" is not running, so it cannot be paused`);
        if (!Paused) await container.pause();
      }),
    );
  },
  async heal(fault, system, signal) {
    const service = serviceOf(system, fault.service);
    if (await service.thaw()) await stackOf(system).ready(service, signal);
  },
};
