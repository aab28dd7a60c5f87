import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/database/sql.ts
var SIDE_CHANNEL = "acceptance", HIDDEN = "information_schema";
function identifier(name) {
  return `"${name.replaceAll('"', '""')}"`;
}
function literal(text) {
  let quoted = `'${text.replaceAll("'", "''")}'`;
  return text.includes("\\") ? ` E${quoted.replaceAll("\\", "\\\\")}` : quoted;
}
var APP_SCHEMA = `n.nspname !~ '^pg_' and n.nspname <> '${HIDDEN}'`;
function notOfExtension(catalog, oid) {
  return `not exists (select from pg_depend e where e.classid = '${catalog}'::regclass and e.objid = ${oid} and e.deptype = 'e')`;
}

export {
  SIDE_CHANNEL,
  HIDDEN,
  identifier,
  literal,
  APP_SCHEMA,
  notOfExtension
};
