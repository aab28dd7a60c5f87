/** The `application_name` of our own sessions, which faults spare. */
export const SIDE_CHANNEL = 'acceptance';

/**
 * Where our tables and functions live. Migrators, `pg_dump` and schema browsers all pass over this schema, so the
 * app sees only its own objects.
 */
export const HIDDEN = 'information_schema';

export function identifier(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function literal(text: string): string {
  const quoted = `'${text.replaceAll("'", "''")}'`;
  return text.includes('\\') ? ` E${quoted.replaceAll('\\', '\\\\')}` : quoted;
}

/** A condition on the `pg_namespace` row `n`: the schema is the app's. */
export const APP_SCHEMA = `n.nspname !~ '^pg_' and n.nspname <> '${HIDDEN}'`;

/** A condition: the object was not made by an extension. */
export function notOfExtension(catalog: string, oid: string): string {
  return `not exists (select from pg_depend e where e.classid = '${catalog}'::regclass and e.objid = ${oid} and e.deptype = 'e')`;
}
