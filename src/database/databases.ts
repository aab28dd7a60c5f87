import { HOST } from '../stack/ports.ts';
import type { Service } from '../stack/service.ts';
import type { Stack } from '../stack/stack.ts';
import { noDatabase, notOurDatabase } from './absent.ts';
import { Database } from './database.ts';

/** A database that the run started, and may break and restore. */
export type OwnDatabase = Database & { service: Service };

/** Every database that a suite can reach: those of the stack's PostgreSQL services, and the one in `database.url`. */
export class Databases {
  readonly #stack: Stack | undefined;
  readonly #outside: Database | undefined;
  readonly #open = new Map<string, Database>();

  constructor(stack: Stack | undefined, url: string | undefined) {
    this.#stack = stack;
    this.#outside = url === undefined ? undefined : new Database('database.url', url);
  }

  get servers(): Service[] {
    return this.#stack?.services.filter(({ state }) => state.postgres && state.replicas > 0) ?? [];
  }

  /** The URL of the default database, if there is one. */
  get url(): string | undefined {
    return this.#outside || this.#stack?.state.database ? this.get().url : undefined;
  }

  /** `reference` is a service, a database of the default service, or `service/database`. Default: the app's. */
  get(reference?: string): Database {
    if (reference === undefined && this.#outside) return this.#outside;
    const [first, second] = reference?.split(/\/(.*)/s) ?? [];
    const named = this.servers.find(({ name }) => name === first);
    const server = named ?? this.servers.find(({ name }) => name === this.#stack?.state.database);
    if (!server) throw noDatabase(this.servers.map(({ name }) => name));
    return this.on(server, named ? second : reference);
  }

  /** As `get`, for whatever breaks or restores the database. */
  own(reference?: string): OwnDatabase {
    const database = this.get(reference);
    if (!database.service) throw notOurDatabase();
    return database as OwnDatabase;
  }

  on(server: Service, name = server.state.postgres?.name ?? ''): OwnDatabase {
    const { user = '', password = '' } = server.state.postgres ?? {};
    const [login, secret, path] = [user, password, name].map(encodeURIComponent);
    const url = `postgres://${login}:${secret}@${HOST}:${server.port}/${path}?sslmode=disable`;
    if (!this.#open.has(url)) this.#open.set(url, new Database(name, url, server));
    return this.#open.get(url) as OwnDatabase;
  }

  /** Another database of the same server, from which this one can be renamed or dropped. */
  beside({ service, name }: OwnDatabase): OwnDatabase {
    return this.on(service, name === 'postgres' ? 'template1' : 'postgres');
  }

  async disconnect(): Promise<void> {
    await Promise.all([this.#outside, ...this.#open.values()].map((database) => database?.disconnect()));
  }
}
