import type { Service } from '../stack/service.ts';
import { poll } from '../support/poll.ts';
import type { Databases } from './databases.ts';
import { clusterOf } from './schema.ts';

/** Whether a server only replays what another one writes, and so has no state of its own to save. */
export async function isStandby(databases: Databases, server: Service, signal: AbortSignal): Promise<boolean> {
  const text = 'select where pg_is_in_recovery()';
  return (await databases.on(server, 'postgres').query(text, undefined, signal)).length > 0;
}

/** Waits until a standby shows what its primary, if that is among `servers`, holds now. */
export async function catchUp(
  databases: Databases,
  standby: Service,
  servers: readonly Service[],
  signal: AbortSignal,
) {
  const follower = databases.on(standby, 'postgres');
  const cluster = await clusterOf(follower, signal);
  for (const server of servers) {
    const primary = databases.on(server, 'postgres');
    if ((await clusterOf(primary, signal)) !== cluster) continue;
    const [written] = await primary.query<{ lsn: string }>(
      'select pg_current_wal_flush_lsn() as lsn',
      undefined,
      signal,
    );
    const text = 'select where pg_last_wal_replay_lsn() >= $1';
    await poll(async () => (await follower.query(text, [written?.lsn], signal)).length > 0, signal);
  }
}
