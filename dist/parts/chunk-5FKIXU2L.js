import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Ignore
} from "./chunk-MFINQDNA.js";
import {
  toRegExp
} from "./chunk-QDDW4Y75.js";

// src/checks/migrator/bookkeeping.ts
var HISTORY = `flyway_schema_history schema_version schemaversions databasechangelog alembic_version django_migrations
  knex_migrations _prisma_migrations pgmigrations migrations schema_migrations ar_internal_metadata sequelizemeta
  __efmigrationshistory goose_db_version atlas_schema_revisions _sqlx_migrations __drizzle_migrations kysely_migration
  __diesel_schema_migrations doctrine_migration_versions mikro_orm_migrations`.split(/\s+/), LOCK = /(^|_|changelog)locks?$/i, bare = (table) => table.replaceAll('"', "").replace(/^.*\./, "");
function isHistory(table) {
  return HISTORY.includes(bare(table).toLowerCase());
}
function isBookkeeping(table) {
  return isHistory(table) || LOCK.test(bare(table));
}

// src/checks/migrator/ignored.ts
function patternOf(entry) {
  let [, source, flag] = /^\/(.+)\/(i?)$/s.exec(entry) ?? [];
  return source && (flag ? `(?i)${source}` : source);
}
var Ignored = class {
  names;
  #patterns;
  constructor(entries = []) {
    this.names = new Ignore(entries.filter((entry) => !patternOf(entry))), this.#patterns = entries.flatMap((entry) => patternOf(entry) ?? []).map(toRegExp);
  }
  line(text) {
    return this.#patterns.some((pattern) => pattern.test(text));
  }
  rowsOf(table) {
    return isHistory(table) || this.object({ kind: "table", name: table });
  }
  /** By its own name, or by that of the table that it is part of. */
  object({ kind, name, definition = "" }) {
    let owner = kind === "column" ? /^(.*)\./s.exec(name) : kind === "index" && / ON (?:ONLY )?(.*) USING /.exec(definition), plain = [...name.replace(/\(.*\)$/s, "").split(" on "), ...owner ? owner.slice(1) : []].map((one) => one.replaceAll('"', ""));
    return this.names.table(
      plain.flatMap((one) => [one, `public.${one}`, one.replace(/^[^.]*\.(?=.)/, kind === "column" ? "$&" : "")])
    );
  }
};

export {
  isBookkeeping,
  patternOf,
  Ignored
};
