import type { Service } from '../../stack/service.ts';
import { poll, settleAll } from '../../support/poll.ts';
import { startReplicas } from '../startup/copies.ts';
import { Activity } from './activity.ts';
import type { Control } from './control.ts';
import type { Client } from './gate.ts';
import { finish, type Started } from './start.ts';
import type { Trial } from './trial.ts';

/** How long a replica must have been in one state to be taken as waiting, where PostgreSQL does not say that it is. */
const PATIENCE: Record<Client['state'], number> = { parked: 0, blocked: 0, queued: 0, polling: 500, other: 3000 };
/** How long a held replica waits for one that has not connected. */
const ABSENT = 30_000;

const DOING: Record<Position, string> = {
  parked: 'was in a DDL statement',
  blocked: 'waited for a lock on what the other was changing',
  queued: 'waited for an advisory lock',
  polling: 'kept asking for a lock',
  other: 'was connected, and ran no DDL',
  done: 'had finished',
  absent: 'had not connected',
};

type Position = Client['state'] | 'done' | 'absent';

/** Cold-starts copies of the migrator together, and holds each in its DDL until the others have caught up. */
export async function raceReplicas(trial: Trial, control: Control, count: number): Promise<void> {
  const { database, signal, name } = trial;
  await control.reset(1);
  const replicas = await settleAll(Array.from({ length: count }, () => control.copy('replica')));
  const activities: Activity[] = [];
  for (const replica of replicas) activities.push(await Activity.from(database, replica, signal));
  await startReplicas(replicas, signal);

  const results = new Map<Service, Started>();
  const finishing = activities.map(async (activity, index) => {
    const replica = replicas[index] as Service;
    results.set(replica, await finish(trial, replica, activity, signal));
  });
  const stepping = keepInStep(trial, control, replicas, results).finally(() => control.gate.open());
  await settleAll<unknown>([stepping, ...finishing]);
  const overlap = await stepping;

  const outcomes = replicas.map((replica) => results.get(replica));
  const rows = overlap.map((position, index) => [
    String(index + 1),
    DOING[position],
    outcomes[index]?.failure ? 'failed' : 'came up',
  ]);
  const flagged = outcomes.flatMap((outcome, index) => (outcome?.failure ? index : []));
  const columns = ['replica', 'while the first DDL statement was held, it', 'then it'];
  trial.evidence.push({ kind: 'table', title: `${count} copies of ${name} started together`, columns, rows, flagged });

  const lead = `When ${count} copies of ${name} started together,`;
  const failure = outcomes.find((outcome) => outcome?.failure)?.failure;
  if (failure) return trial.find('MIGRATOR_REPLICA_FAILED', `${lead} ${failure.message}`, ...failure.evidence);
  const difference = await control.difference();
  if (difference) {
    const code = difference.invalidIndex ? 'MIGRATOR_INVALID_INDEX' : 'MIGRATOR_REPLICAS_DIFFER';
    return trial.find(code, `${lead} they ${difference.text}`, ...difference.evidence);
  }
  if (!overlap.includes('parked') || overlap.includes('absent')) {
    trial.inconclusive('MIGRATOR_NOT_EXERCISED', `${lead} they could not be made to overlap in the database`);
  }
}

/** Lets DDL through a statement at a time for as long as replicas compete. Returns where they were at the first. */
async function keepInStep(trial: Trial, { gate }: Control, replicas: Service[], results: Map<Service, Started>) {
  const addresses = await settleAll(
    replicas.map(async ({ container }) =>
      Object.values((await container.inspect()).NetworkSettings.Networks).map(({ IPAddress }) => IPAddress),
    ),
  );
  let first: Position[] | undefined;
  for (;;) {
    let last = { key: '', since: 0 };
    const positions = await poll(
      async () => {
        const found = positionsOf(
          await gate.clients(),
          addresses,
          replicas.map((replica) => results.has(replica)),
        );
        if (`${found}` !== last.key) last = { key: `${found}`, since: performance.now() };
        const waited = performance.now() - last.since;
        const rests = (at: Position) => at === 'done' || waited >= (at === 'absent' ? ABSENT : PATIENCE[at]);
        const held = found.includes('parked') || found.every((at) => at === 'done');
        return held && found.every(rests) && found;
      },
      trial.signal,
      { maxGap: 25 },
    );
    first ??= positions;
    if (positions.filter((at) => at === 'parked' || at === 'blocked').length < 2) return first;
    await gate.step();
  }
}

/** Sessions are told apart by their address. Behind a pooler there is none, and any that waits stands for a replica. */
function positionsOf(clients: readonly Client[], addresses: string[][], done: boolean[]): Position[] {
  const order = Object.keys(PATIENCE);
  const sorted = clients.toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state));
  const pooled = sorted.filter(({ address, state }) => state !== 'other' && !addresses.flat().includes(address ?? ''));
  return addresses.map((own, index) => {
    if (done[index]) return 'done';
    return (sorted.find(({ address }) => own.includes(address ?? '')) ?? pooled.shift())?.state ?? 'absent';
  });
}
