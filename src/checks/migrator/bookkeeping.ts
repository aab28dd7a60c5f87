/** Where migration tools note what they have run. Its rows hold times and checksums, and some tools add one a start. */
const HISTORY = `flyway_schema_history schema_version schemaversions databasechangelog alembic_version django_migrations
  knex_migrations _prisma_migrations pgmigrations migrations schema_migrations ar_internal_metadata sequelizemeta
  __efmigrationshistory goose_db_version atlas_schema_revisions _sqlx_migrations __drizzle_migrations kysely_migration
  __diesel_schema_migrations doctrine_migration_versions mikro_orm_migrations`.split(/\s+/);
const LOCK = /(^|_|changelog)locks?$/i;

const bare = (table: string) => table.replaceAll('"', '').replace(/^.*\./, '');

export function isHistory(table: string): boolean {
  return HISTORY.includes(bare(table).toLowerCase());
}

/** A table that no user writes to. A lock table's rows are still compared: a lock left taken stops the next start. */
export function isBookkeeping(table: string): boolean {
  return isHistory(table) || LOCK.test(bare(table));
}
