import { familyOf, findTable, listTables } from '../database/tables.ts';
import { disarmTrap, removeTrap, STATEMENTS, setTrap, trapCounts, type WriteTrap } from '../database/write-trap.ts';
import { poll } from '../support/poll.ts';
import { plural } from '../support/values.ts';
import type { Fault, FaultKind } from './kind.ts';

function trapping(actionOf: (fault: Fault) => WriteTrap['action']) {
  return {
    on: 'database',
    async plan({ database, table }, { databases }, signal) {
      const own = databases.own(database);
      if (table) return { tables: await familyOf(own, await findTable(own, table, signal), signal) };
      return { tables: (await listTables(own, signal)).flatMap(({ kind, sql }) => (kind === 'm' ? [] : sql)) };
    },
    apply(fault, { databases }, signal) {
      const { key, memo, statement, nth } = fault;
      const trap = { key, tables: memo.tables ?? [], statements: statement ? [statement] : STATEMENTS, nth };
      return setTrap(databases.own(fault.database), { ...trap, action: actionOf(fault) }, signal);
    },
    heal: ({ database, key }, { databases }, signal) => disarmTrap(databases.own(database), key, signal),
    tidy: ({ database, key }, { databases }, signal) => removeTrap(databases.own(database), key, signal),
  } satisfies Partial<FaultKind>;
}

const whyUnfired: FaultKind['whyUnfired'] = async (fault, { databases }, signal) => {
  const { caught, seen } = await trapCounts(databases.own(fault.database), fault.key, signal);
  if (caught > 0) return undefined;
  const made = `the app made ${seen ? 'only ' : ''}${plural(seen, fault.statement ?? 'write')}`;
  return fault.table ? `${made} on ${fault.table}` : made;
};

const takes = { table: 'optional', statement: 'optional', nth: 'optional', database: 'optional' } as const;

export const failWrite: FaultKind = {
  ...trapping(({ sqlstate = '58030' }) => ({ sqlstate, message: 'acceptance made this %s on "%s" fail' })),
  effect: 'The write raises an error. Without `table`, writes to any table match.',
  takes: { ...takes, sqlstate: 'optional' },
  whyUnfired,
};

export const holdWrite: FaultKind = {
  ...trapping(() => 'hold'),
  effect: 'The write waits until the fault is healed. `wait` on the fault returns once a write is caught.',
  takes,
  whyUnfired,
};

const refusal = trapping(() => ({ sqlstate: '25006', message: 'cannot execute %s in a read-only transaction' }));

/** The server's own switch covers DDL too, but a driver that begins with READ WRITE gets past it. The trap does not. */
function switchServer(setting: 'set' | 'reset'): FaultKind['apply'] {
  return async ({ database, table }, system, signal) => {
    if (table) return;
    const own = system.databases.own(database);
    const loadedAt = async () => (await own.query('select pg_conf_load_time() as at', undefined, signal))[0]?.at;
    await own.query(
      `alter system ${setting} default_transaction_read_only${setting === 'set' ? ' = on' : ''}`,
      undefined,
      signal,
    );
    const before = await loadedAt();
    await own.query('select pg_reload_conf()', undefined, signal);
    await poll(async () => (await loadedAt()) !== before, signal);
    // The server tells its sessions one after another, and takes a new connection only when it has told them all.
    await own.connectAfresh(signal);
  };
}

export const readOnly: FaultKind = {
  ...refusal,
  effect: 'Reads work and writes fail with 25006, as after a failover. With `table`, only that table is read-only.',
  takes: { table: 'optional', database: 'optional' },
  async apply(...args) {
    await refusal.apply(...args);
    await switchServer('set')(...args);
  },
  async heal(...args) {
    await switchServer('reset')(...args);
    await refusal.heal(...args);
  },
};
