import type { OwnDatabase } from './databases.ts';
import { identifier } from './sql.ts';

/** Drops a database whoever is connected to it. `beside` is another database of the same server. */
export async function destroyDatabase(database: OwnDatabase, beside: OwnDatabase, signal: AbortSignal): Promise<void> {
  await database.disconnect();
  await beside.query(`drop database if exists ${identifier(database.name)} with (force)`, undefined, signal);
}
