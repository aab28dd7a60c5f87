import { join } from 'node:path';
import type { Service } from '../stack/service.ts';
import { codeOf, InputError } from '../support/errors.ts';
import { settleAll } from '../support/poll.ts';
import { DatabaseBaseline } from './baseline.ts';
import type { Databases, OwnDatabase } from './databases.ts';
import { destroyDatabase } from './destroy.ts';
import { mendRole, type Role, readRoles } from './roles.ts';
import { identifier, SIDE_CHANNEL } from './sql.ts';
import { listTables } from './tables.ts';

interface Inventory {
  databases: string[];
  roles: Role[];
}

const DATABASES = 'select datname from pg_database where datallowconn and not datistemplate';
const END_STATEMENTS = `select pg_terminate_backend(pid) from pg_stat_activity where backend_type = 'client backend'
  and application_name <> '${SIDE_CHANNEL}' and state = 'active' and query_start < to_timestamp($1)`;

/** A PostgreSQL service as it was after `setup`: each of its databases, and its roles and which databases there are. */
export class ServerBaseline {
  readonly service: Service;
  readonly #databases: Databases;
  readonly #inventory: Inventory;
  readonly #baselines: DatabaseBaseline[];
  #endedUpTo = 0;

  private constructor(service: Service, databases: Databases, inventory: Inventory, baselines: DatabaseBaseline[]) {
    this.service = service;
    this.#databases = databases;
    this.#inventory = inventory;
    this.#baselines = baselines;
  }

  static async take(databases: Databases, service: Service, folder: string, signal: AbortSignal) {
    const inventory = await inventoryOf(databases.on(service, 'postgres'), signal).catch((error: unknown) => {
      if (codeOf(error) !== '42501') throw error;
      throw new InputError(
        `The user "${service.state.postgres?.user}" of service "${service.name}" is not a superuser`,
        {
          hint: 'Resets and faults need one. Give it in `database.user` and `database.password`; the app keeps its own role.',
        },
      );
    });
    const taken = inventory.databases.map(async (name, index) => {
      const database = databases.on(service, name);
      const unused = name === 'postgres' && name !== service.state.postgres?.name;
      const tables = await listTables(database, signal);
      if (unused && tables.length === 0) return [];
      // A rebuild refreshes materialised views. Doing so now makes every scenario start with the same ones.
      for (const { sql } of tables.filter(({ kind }) => kind === 'm').sort((a, b) => a.oid - b.oid)) {
        await database.query(`refresh materialized view ${sql}`, undefined, signal);
      }
      return [await DatabaseBaseline.take(databases, database, join(folder, `${service.name}-${index}.sql`), signal)];
    });
    return new ServerBaseline(service, databases, inventory, (await settleAll(taken)).flat());
  }

  /** A statement goes on running when its client has died, and would write into the next scenario. */
  async endStatementsBefore(time: number, signal: AbortSignal): Promise<void> {
    if (time <= this.#endedUpTo) return;
    this.#endedUpTo = time;
    const main = this.#databases.on(this.service, 'postgres');
    if ((await main.query(END_STATEMENTS, [time / 1000], signal)).length) main.noteSevered();
  }

  /** `stopClients` is called before anything that the app's connections would not survive. */
  async restore(stopClients: () => Promise<void>, signal: AbortSignal): Promise<void> {
    const main = this.#databases.on(this.service, 'postgres');
    const { databases, roles } = await inventoryOf(main, signal);
    for (const name of databases.filter((found) => !this.#inventory.databases.includes(found))) {
      await stopClients();
      await destroyDatabase(this.#databases.on(this.service, name), main, signal);
    }
    for (const role of this.#inventory.roles) {
      const statements = mendRole(
        role,
        roles.find(({ name }) => name === role.name),
      );
      if (statements.length === 0) continue;
      await stopClients();
      await main.query(statements.join(';\n'), undefined, signal);
    }
    for (const baseline of this.#baselines) {
      if (await baseline.restoreRows(signal)) continue;
      await stopClients();
      await baseline.rebuild(signal);
    }
    const added = roles.filter((found) => !this.#inventory.roles.some(({ name }) => name === found.name));
    for (const role of added.map(({ name }) => identifier(name))) {
      await main.query(`drop owned by ${role}; drop role ${role}`, undefined, signal);
    }
  }

  /** Undoes what the app wrote as it started. A schema that every start changes has to be taken as it comes. */
  async restoreAfterStart(signal: AbortSignal): Promise<void> {
    for (const baseline of this.#baselines) {
      if (!(await baseline.restoreRows(signal))) await baseline.adopt(signal);
    }
  }
}

async function inventoryOf(database: OwnDatabase, signal: AbortSignal): Promise<Inventory> {
  const databases = await database.query<{ datname: string }>(DATABASES, undefined, signal);
  return { databases: databases.map(({ datname }) => datname), roles: await readRoles(database, signal) };
}
