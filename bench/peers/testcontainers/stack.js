// The missions stack in the working directory, under Testcontainers.
import { SignJWT } from 'jose';
import pg from 'pg';
import { DockerComposeEnvironment, GenericContainer, getContainerRuntimeClient, Wait } from 'testcontainers';

export const SECRET = 'test-secret-32-chars-min!!!!!!!!!';
const PASSWORD = 'local-db-password';
const GRACE = { timeout: 10_000, remove: false };

// The quickest of the documented strategies: `forHttp` tries once a second, and `forHealthCheck` at the health interval.
const appIsReady = () => Wait.forLogMessage(/Listening on port|Uvicorn running on/);
const postgresIsReady = () => Wait.forSuccessfulCommand('pg_isready -h 127.0.0.1 -U missions');

export function mint(secret) {
  return new SignJWT({ permissions: 'FL' })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('1h')
    .sign(Buffer.from(secret));
}

export async function startStack() {
  const environment = await new DockerComposeEnvironment(process.cwd(), JSON.parse(process.env.STACK_FILES))
    .withProjectName(process.env.STACK_NAME)
    .withBuild()
    .withEnvironment({ JWT_SECRET: SECRET, POSTGRES_PASSWORD: PASSWORD })
    .withWaitStrategy('missions-1', appIsReady())
    .withWaitStrategy('postgres-1', postgresIsReady())
    .up();
  const app = environment.getContainer('missions-1');
  const postgres = environment.getContainer('postgres-1');
  // A started container has no way to expect an exit, or to read its log so far. The runtime client has.
  const rawApp = (await getContainerRuntimeClient()).container.getById(app.getId());
  const token = await mint(SECRET);
  const clients = new Map();
  let replacement;
  let postgresIsDown = false;
  let hasTemplate = false;
  let since = 0;

  async function connect(database) {
    const address = { host: postgres.getHost(), port: postgres.getMappedPort(5432) };
    const client = new pg.Client({ ...address, user: 'missions', password: PASSWORD, database });
    await client.connect();
    return client;
  }

  async function sql(text, database = 'azaion') {
    if (!clients.has(database)) clients.set(database, await connect(database));
    return clients.get(database).query({ text, rowMode: 'array' });
  }

  async function disconnect(databases = [...clients.keys()]) {
    for (const database of databases) {
      await clients.get(database)?.end();
      clients.delete(database);
    }
  }

  async function dropDatabase() {
    await disconnect(['azaion']);
    await sql('drop database if exists azaion with (force)', 'postgres');
  }

  return {
    sql,
    dropDatabase,
    value: async (text) => (await sql(text)).rows[0][0],
    startApp: () => app.restart(),
    restartApp: () => app.restart(GRACE),

    /** Returns the exit code. `app.stop()` works only once, as it remembers its result. */
    async stopApp() {
      await rawApp.stop({ t: GRACE.timeout / 1000 });
      return (await rawApp.wait()).StatusCode;
    },

    async runAppToExit() {
      await rawApp.start();
      return (await rawApp.wait()).StatusCode;
    },

    /** A container's environment is fixed, so another of the same image takes the app's place. */
    async restartAppWith(variables) {
      await this.stopApp();
      const { Config } = await rawApp.inspect();
      const own = Object.fromEntries(Config.Env.map((entry) => entry.split(/=(.*)/s, 2)));
      replacement = await new GenericContainer(Config.Image)
        .withNetworkMode(app.getNetworkNames()[0])
        .withEnvironment({ ...own, ...variables })
        .withExposedPorts(8080)
        .withWaitStrategy(appIsReady())
        .start();
    },

    async stopPostgres() {
      await disconnect();
      postgresIsDown = true;
      await postgres.stop(GRACE);
    },

    /** What the app has logged in this scenario. */
    logs: async () => String(await rawApp.logs({ stdout: true, stderr: true, since })),

    async request(method, path, { json, auth = token } = {}) {
      const target = replacement ?? app;
      const response = await fetch(`http://${target.getHost()}:${target.getMappedPort(8080)}${path}`, {
        method,
        headers: { authorization: `Bearer ${auth}`, ...(json && { 'content-type': 'application/json' }) },
        body: JSON.stringify(json),
      });
      const text = await response.text();
      return { status: response.status, json: text ? JSON.parse(text) : undefined };
    },

    /** The database as it was migrated, and the app with its own environment and new connections. */
    async reset() {
      await replacement?.stop();
      replacement = undefined;
      if ((await rawApp.inspect()).State.Running) await rawApp.stop({ t: 0 });
      if (postgresIsDown) await postgres.restart();
      postgresIsDown = false;
      if (hasTemplate) {
        await dropDatabase();
        await sql('create database azaion template baseline', 'postgres');
      } else {
        await sql('create database baseline template azaion', 'postgres');
        hasTemplate = true;
      }
      await app.restart();
      since = Date.now() / 1000;
    },

    async down() {
      await disconnect();
      await replacement?.stop();
      await environment.down();
    },
  };
}
