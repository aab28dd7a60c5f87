import { readFile } from 'node:fs/promises';

/** Runs at every start. The statements go as one query, which PostgreSQL makes one transaction. */
export async function migrate(pool) {
  await pool.query(await readFile(new URL('schema.sql', import.meta.url), 'utf8'));
  console.log('The schema is up to date');
}
