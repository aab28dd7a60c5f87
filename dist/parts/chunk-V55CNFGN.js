import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  DatabaseBaseline
} from "./chunk-FVR6P36E.js";
import {
  destroyDatabase,
  listTables
} from "./chunk-L5REPCHD.js";
import {
  settleAll
} from "./chunk-MGGSOORF.js";
import {
  identifier
} from "./chunk-LYUQJYXJ.js";
import {
  InputError,
  codeOf
} from "./chunk-EPB2B6OW.js";

// src/database/server-baseline.ts
import { join } from "node:path";
var INVENTORY = `select array(select datname from pg_database where datallowconn and not datistemplate) as databases,
  array(select rolname from pg_roles) as roles`, ServerBaseline = class _ServerBaseline {
  service;
  #databases;
  #inventory;
  #baselines;
  constructor(service, databases, inventory, baselines) {
    this.service = service, this.#databases = databases, this.#inventory = inventory, this.#baselines = baselines;
  }
  static async take(databases, service, folder, signal) {
    let inventory = await inventoryOf(databases.on(service, "postgres"), signal).catch((error) => {
      throw codeOf(error) !== "42501" ? error : new InputError(
        `The user "${service.state.postgres?.user}" of service "${service.name}" is not a superuser`,
        {
          hint: "Resets and faults need one. Give it in `database.user` and `database.password`; the app keeps its own role."
        }
      );
    }), taken = inventory.databases.map(async (name, index) => {
      let database = databases.on(service, name);
      return name === "postgres" && name !== service.state.postgres?.name && (await listTables(database, signal)).length === 0 ? [] : [await DatabaseBaseline.take(databases, database, join(folder, `${service.name}-${index}.sql`), signal)];
    });
    return new _ServerBaseline(service, databases, inventory, (await settleAll(taken)).flat());
  }
  /** `stopClients` is called before anything that the app's connections would not survive. */
  async restore(stopClients, signal) {
    let main = this.#databases.on(this.service, "postgres"), { databases, roles } = await inventoryOf(main, signal);
    for (let name of databases.filter((found) => !this.#inventory.databases.includes(found)))
      await stopClients(), await destroyDatabase(this.#databases.on(this.service, name), main, signal);
    for (let baseline of this.#baselines)
      await baseline.restoreRows(signal) || (await stopClients(), await baseline.rebuild(signal));
    for (let role of roles.filter((found) => !this.#inventory.roles.includes(found)).map(identifier))
      await main.query(`drop owned by ${role}; drop role ${role}`, void 0, signal);
  }
  /** Undoes what the app wrote as it started. A schema that every start changes has to be taken as it comes. */
  async restoreAfterStart(signal) {
    for (let baseline of this.#baselines)
      await baseline.restoreRows(signal) || await baseline.adopt(signal);
  }
};
async function inventoryOf(database, signal) {
  let [inventory] = await database.query(INVENTORY, void 0, signal);
  return inventory ?? { databases: [], roles: [] };
}

export {
  ServerBaseline
};
