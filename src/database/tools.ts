import { createReadStream } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { runDocker } from '../docker/cli.ts';
import { UnavailableError } from '../support/errors.ts';
import type { CommandResult } from '../support/process.ts';
import type { OwnDatabase } from './databases.ts';
import { destroyDatabase } from './destroy.ts';
import { SIDE_CHANNEL } from './sql.ts';
import type { StatementResult } from './statement.ts';

// PostgreSQL's own programs run inside the server's container, where their version is sure to fit.

const HEAD_BYTES = 65_536;
const EMPTIES_PATH = /^SELECT pg_catalog\.set_config\('search_path', '', false\);$/gm;

function loginOf({ service, name }: OwnDatabase): Record<string, string> {
  const { port = 5432, user = '', password = '' } = service.state.postgres ?? {};
  return {
    PGHOST: '127.0.0.1',
    PGPORT: String(port),
    PGUSER: user,
    PGPASSWORD: password,
    PGDATABASE: name,
    PGAPPNAME: SIDE_CHANNEL,
    PGOPTIONS: '-c default_transaction_read_only=off -c statement_timeout=0',
  };
}

/** Writes a script that creates the database as it is now. The app's connections stay open. */
export async function dump(database: OwnDatabase, file: string, signal: AbortSignal): Promise<void> {
  const output = await open(file, 'w+', 0o600);
  try {
    const options = { env: loginOf(database), signal, onStdout: (data: Buffer) => output.writeFile(data) };
    const { exitCode, stderr } = await database.service.exec(['pg_dump', '--create'], options);
    if (exitCode !== 0) {
      throw new UnavailableError(
        `pg_dump in service "${database.service.name}" exited with ${exitCode}: ${stderr.trim()}`,
        {
          hint: 'The baseline that every scenario starts from is saved with the pg_dump of the PostgreSQL image.',
        },
      );
    }
    await keepSearchPath(output);
  } finally {
    await output.close();
  }
}

/** A dump begins by emptying the search path, on which functions in indexes and generated columns often rely. */
async function keepSearchPath(script: FileHandle): Promise<void> {
  const { buffer } = await script.read({ buffer: Buffer.alloc(HEAD_BYTES), position: 0 });
  for (const { index } of buffer.toString('latin1').matchAll(EMPTIES_PATH)) await script.write('--', index);
}

/** Runs a script with psql, up to its first error. */
export function psql(
  database: OwnDatabase,
  script: { file: string } | { text: string },
  signal: AbortSignal,
): Promise<CommandResult> {
  const login = loginOf(database);
  const variables = Object.keys(login).flatMap((name) => ['--env', name]);
  const command = ['psql', '--no-psqlrc', '--quiet', '--output=/dev/null', '--set=ON_ERROR_STOP=1', '--file=-'];
  return runDocker(['exec', '--interactive', ...variables, database.service.container.id, ...command], {
    env: { ...process.env, ...login },
    stdin: 'file' in script ? createReadStream(script.file) : script.text,
    signal,
  });
}

/** Drops a database and creates it again from its dump. `beside` is another database of the same server. */
export async function recreate(
  database: OwnDatabase,
  beside: OwnDatabase,
  file: string,
  signal: AbortSignal,
): Promise<void> {
  await destroyDatabase(database, beside, signal);
  const { exitCode, stderr } = await psql(beside, { file }, signal);
  if (exitCode !== 0)
    throw new UnavailableError(`The database "${database.name}" could not be restored: ${stderr.trim()}`);
}

/** Runs the user's psql script. As with other SQL, an error is a result. */
export async function runScript(database: OwnDatabase, text: string, signal: AbortSignal): Promise<StatementResult> {
  const { exitCode, stderr } = await psql(database, { text: `\\set VERBOSITY verbose\n${text}` }, signal);
  if (exitCode === 0) return { rows: [], count: 0 };
  const [, line, sqlstate, message] = /^psql:<stdin>:(\d+): ERROR: +(\w{5}): (.*)/m.exec(stderr) ?? [];
  return message ? { error: `line ${Number(line) - 1}: ${message}`, sqlstate } : { error: stderr.trim() };
}
