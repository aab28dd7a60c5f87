import { Resolver } from 'node:dns/promises';
import { connectionsOf } from '../compose/connections.ts';
import { type ComposeModel, hostNames, mentions, settingsOf } from '../compose/model.ts';
import { InputError } from '../support/errors.ts';

const LOCAL = /^(localhost|127(\.\d+){3}|\[?::1\]?|0\.0\.0\.0|\.|\(local(db)?\)|)$|^\/|^%2F|\$/i;

/** Refuses a stack that reaches past its own containers, since no private copy of it can be made. */
export function refuseWhatCannotBeIsolated(model: ComposeModel, allowed: readonly string[]): void {
  const inside = Object.keys(model.services).flatMap((name) => hostNames(model, name));
  const pinned = Object.values(model.services)
    .flatMap(({ networks = {} }) => Object.values(networks))
    .flatMap((network) => [network?.ipv4_address ?? [], network?.ipv6_address ?? []].flat());

  for (const [name, service] of Object.entries(model.services)) {
    const refuse = (what: string, hint: string) => {
      throw new InputError(`Service "${name}" cannot be isolated: ${what}`, { hint });
    };
    const override = 'Change that in a second compose file, and list both under `stack.compose`.';
    if (service.network_mode === 'host') refuse("`network_mode: host` puts it on this machine's own ports", override);
    const joined = [service.network_mode, service.ipc, service.pid, ...(service.volumes_from ?? [])];
    const foreign = joined.find((value) => value?.startsWith('container:'));
    if (foreign) refuse(`it joins \`${foreign}\`, which is outside the stack`, override);
    if (service.use_api_socket) refuse('`use_api_socket` gives it every container of this machine', override);
    if (service.provider) refuse('a `provider` runs it outside Docker', override);
    if (service.pre_start?.length)
      refuse('only Compose itself can run its `pre_start` hooks', `Make them a job that it depends on. ${override}`);

    const address = pinned.find((ip) => settingsOf(service).some((text) => mentions(text, ip)));
    if (address)
      refuse(
        `it dials the fixed address ${address}, which a second copy cannot have`,
        `Use the service's name. ${override}`,
      );

    const redirected = (host: string) => service.extra_hosts?.some((entry) => entry.split(/[=:]/)[0] === host);
    const outside = connectionsOf(model, name).find(
      ({ host }) => !LOCAL.test(host) && !allowed.includes(host) && (!inside.includes(host) || redirected(host)),
    );
    if (outside) {
      refuse(
        `${outside.where} points at the database host "${outside.host}", which is not part of the stack`,
        'The run would change real data. Point it at a service of the stack, through `stack.env` or a second ' +
          'compose file. To use that database on purpose, list its host under `stack.outside`.',
      );
    }
  }
}

/** The engine asks this machine's DNS for the name of a service that is down, so an alias must not be a real host too. */
export async function refuseRealAliases(model: ComposeModel, allowed: readonly string[]): Promise<void> {
  const dialled = Object.keys(model.services).flatMap((name) => connectionsOf(model, name).map(({ host }) => host));
  const checks = [...new Set(dialled)]
    .filter((host) => host.includes('.') && !LOCAL.test(host) && !allowed.includes(host))
    .map(async (host) => {
      const addresses = await new Resolver({ timeout: 1000, tries: 2 }).resolve4(host).catch(() => []);
      if (addresses.every((address) => LOCAL.test(address))) return;
      throw new InputError(`"${host}" is an alias of a service, and also a real host`, {
        hint:
          'While that service is down, the run would change real data. Point the settings at the name of the service, ' +
          'through `stack.env` or a second compose file. To take the risk, list the host under `stack.outside`.',
      });
    });
  await Promise.all(checks);
}
