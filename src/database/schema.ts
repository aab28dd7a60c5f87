import type { Database } from './database.ts';
import { APP_SCHEMA, HIDDEN, notOfExtension } from './sql.ts';

export interface SchemaObject {
  kind: string;
  /** Unique within its kind. */
  name: string;
  definition: string;
  /** Of tables, columns, sequences and types: it changes when one is dropped and made again. */
  oid: number | null;
}

const words = (...parts: string[]) => `concat_ws(' ', ${parts.join(', ')})`;
const when = (condition: string, text: string) => `case when ${condition} then ${text} end`;
const sortedAcl = (acl: string) => `(select string_agg(item::text, ', ' order by item::text) from unnest(${acl}) item)`;

/** Kind, name, definition, identity and where they come from. `rel`, `routine` and `type` hold the app's objects. */
const PARTS: [kind: string, name: string, definition: string, oid: string, from: string][] = [
  [
    `'schema'`,
    'quote_ident(nspname)',
    `'owner ' || pg_get_userbyid(nspowner)`,
    'null',
    `pg_namespace n where ${APP_SCHEMA}`,
  ],
  [`'extension'`, 'extname', 'extversion', 'null', 'pg_extension'],
  [
    `'table'`,
    'name',
    words(
      `'owner ' || pg_get_userbyid(relowner)`,
      when(`relpersistence = 'u'`, `'unlogged'`),
      when(`relkind = 'p'`, `'partition by ' || pg_get_partkeydef(oid)`),
      `(select 'of ' || string_agg(inhparent::regclass::text, ', ' order by inhseqno) from pg_inherits where inhrelid = oid)`,
      'pg_get_expr(relpartbound, oid)',
      when('relrowsecurity', `'row security'`),
      when('relforcerowsecurity', `'forced'`),
      when(`relreplident not in ('d', 'n')`, `'replica identity ' || relreplident::text`),
      `'with ' || reloptions::text`,
    ),
    'oid',
    `rel where relkind in ('r', 'p', 'f')`,
  ],
  [
    `'column'`,
    `name || '.' || quote_ident(attname)`,
    words(
      'format_type(atttypid, atttypmod)',
      `(select 'collate ' || collname from pg_collation where oid = attcollation and collname <> 'default')`,
      when('attnotnull', `'not null'`),
      `case attgenerated when '' then 'default ' else 'generated as ' end || pg_get_expr(adbin, adrelid)`,
      `case attidentity when 'a' then 'always as identity' when 'd' then 'by default as identity' end`,
      `'grants ' || ${sortedAcl('attacl')}`,
    ),
    'attnum::int',
    `rel join pg_attribute on attrelid = rel.oid left join pg_attrdef on adrelid = attrelid and adnum = attnum
     where relkind in ('r', 'p', 'f', 'c') and attnum > 0 and not attisdropped`,
  ],
  [
    `'constraint'`,
    `quote_ident(conname) || ' on ' || name`,
    'pg_get_constraintdef(c.oid)',
    'null',
    `rel join pg_constraint c on conrelid = rel.oid where contype not in ('n', 't')`,
  ],
  [
    `'index'`,
    'name',
    words('pg_get_indexdef(oid)', when('not indisvalid', `'INVALID'`)),
    'null',
    `rel join pg_index on indexrelid = oid`,
  ],
  [
    `'trigger'`,
    `quote_ident(tgname) || ' on ' || name`,
    words('pg_get_triggerdef(t.oid)', when(`tgenabled <> 'O'`, `'enabled ' || tgenabled::text`)),
    'null',
    `rel join pg_trigger t on tgrelid = rel.oid where not tgisinternal and tgfoid not in (select oid from ours)`,
  ],
  [
    `'disabled keys'`,
    'name',
    `'not enforced'`,
    'null',
    `rel where oid in (select tgrelid from pg_trigger where tgisinternal and tgenabled = 'D')`,
  ],
  [
    `case relkind when 'v' then 'view' else 'materialized view' end`,
    'name',
    words('pg_get_viewdef(oid)', `'with ' || reloptions::text`, when('not relispopulated', `'with no data'`)),
    'null',
    `rel where relkind in ('v', 'm')`,
  ],
  [
    `'sequence'`,
    'name',
    `format('%s start %s increment %s min %s max %s cache %s cycle %s', seqtypid::regtype, seqstart, seqincrement, seqmin, seqmax, seqcache, seqcycle)`,
    'oid',
    'rel join pg_sequence on seqrelid = oid',
  ],
  [`'function'`, 'name', `case prokind when 'a' then 'aggregate' else pg_get_functiondef(oid) end`, 'null', 'routine'],
  [
    `'type'`,
    'name',
    words(
      `case typtype when 'e' then 'enum' when 'd' then 'domain over ' || format_type(typbasetype, typtypmod) when 'c' then 'composite' when 'r' then 'range' end`,
      `(select '(' || string_agg(quote_literal(enumlabel), ', ' order by enumsortorder) || ')' from pg_enum where enumtypid = type.oid)`,
      when('typnotnull', `'not null'`),
      `'default ' || typdefault`,
      `(select string_agg(conname || ' ' || pg_get_constraintdef(oid), ', ' order by conname) from pg_constraint where contypid = type.oid)`,
    ),
    'oid',
    'type',
  ],
  [
    `'policy'`,
    `quote_ident(polname) || ' on ' || name`,
    words(
      `'for ' || polcmd::text`,
      when('not polpermissive', `'restrictive'`),
      `'to ' || polroles::regrole[]::text`,
      `'using ' || pg_get_expr(polqual, polrelid)`,
      `'check ' || pg_get_expr(polwithcheck, polrelid)`,
    ),
    'null',
    'rel join pg_policy on polrelid = rel.oid',
  ],
  [
    `'rule'`,
    `quote_ident(rulename) || ' on ' || name`,
    'pg_get_ruledef(r.oid)',
    'null',
    `rel join pg_rewrite r on ev_class = rel.oid where rulename <> '_RETURN'`,
  ],
  [
    `'grants'`,
    'name',
    sortedAcl('relacl'),
    'null',
    `rel where relacl <> acldefault(case relkind when 'S' then 's' else 'r' end::"char", relowner)`,
  ],
  [`'grants'`, 'name', sortedAcl('proacl'), 'null', `routine where proacl <> acldefault('f', proowner)`],
  [
    `'grants'`,
    `'schema ' || quote_ident(nspname)`,
    sortedAcl('nspacl'),
    'null',
    `pg_namespace n where ${APP_SCHEMA} and nspacl <> acldefault('n', nspowner)`,
  ],
  [
    `'grants'`,
    `'the database'`,
    sortedAcl('datacl'),
    'null',
    `pg_database where datname = current_database() and datacl is not null`,
  ],
  [
    `'default grants'`,
    `format('%s in %s on %s', defaclrole::regrole, defaclnamespace::regnamespace, defaclobjtype)`,
    sortedAcl('defaclacl'),
    'null',
    'pg_default_acl',
  ],
  [
    `'comment'`,
    `name || coalesce('.' || attname, '')`,
    'description',
    'null',
    `rel join pg_description on classoid = 'pg_class'::regclass and objoid = oid left join pg_attribute on attrelid = oid and attnum = objsubid`,
  ],
  [
    `'settings'`,
    `case setrole when 0 then 'the database' else setrole::regrole::text end`,
    'setconfig::text',
    'null',
    `pg_db_role_setting join pg_database d on d.oid = setdatabase where datname = current_database()`,
  ],
  [
    `'connection limit'`,
    `'the database'`,
    'datconnlimit',
    'null',
    'pg_database where datname = current_database() and datconnlimit <> -1',
  ],
  [
    `'event trigger'`,
    'evtname',
    `format('on %s execute %s %s', evtevent, evtfoid::regproc, evtenabled)`,
    'null',
    'pg_event_trigger where evtfoid not in (select oid from ours)',
  ],
  [
    `'publication'`,
    'pubname',
    `array(select prrelid::regclass::text from pg_publication_rel where prpubid = p.oid order by 1)::text`,
    'null',
    'pg_publication p',
  ],
  [
    `'large object'`,
    'm.oid',
    `md5(coalesce(string_agg(md5(data), '' order by pageno), ''))`,
    'null',
    'pg_largeobject_metadata m left join pg_largeobject on loid = m.oid group by m.oid',
  ],
];

const inApp = (catalog: string, namespace: string) =>
  `${catalog} x join pg_namespace n on n.oid = ${namespace} where ${APP_SCHEMA} and ${notOfExtension(catalog, 'x.oid')}`;

const SCHEMA = `
set local search_path = public;
with rel as materialized (select x.*, x.oid::regclass::text as name from ${inApp('pg_class', 'relnamespace')}),
routine as materialized (select x.*, x.oid::regprocedure::text as name from ${inApp('pg_proc', 'pronamespace')}),
type as (
  select x.*, x.oid::regtype::text as name from ${inApp('pg_type', 'typnamespace')}
  and (typtype in ('e', 'd', 'r') or typrelid in (select oid from rel where relkind = 'c'))),
ours as materialized (select oid from pg_proc where pronamespace = '${HIDDEN}'::regnamespace)
${PARTS.map(
  ([kind, name, definition, oid, from]) =>
    `select ${kind} as kind, (${name})::text collate "C" as name, (${definition})::text collate "C" as definition, ${oid}::oid as oid from ${from}`,
).join('\nunion all ')}
order by 1, 2`;

/** The app's schema, from the catalogs. Our own triggers and tables are not part of it. */
export function readSchema(database: Database, signal?: AbortSignal): Promise<SchemaObject[]> {
  return database.query<SchemaObject>(SCHEMA, undefined, signal);
}

const CATALOGS =
  `pg_class pg_attribute pg_attrdef pg_constraint pg_index pg_trigger pg_proc pg_type pg_enum pg_namespace
  pg_rewrite pg_policy pg_description pg_extension pg_sequence pg_inherits pg_default_acl pg_db_role_setting pg_database
  pg_event_trigger pg_publication pg_publication_rel pg_largeobject pg_largeobject_metadata`.split(/\s+/);

/** Cheap, and the same as before only if no catalog row has been written since: then the schema is the same too. */
export async function catalogStamp(database: Database, signal?: AbortSignal): Promise<string> {
  const parts = CATALOGS.map(
    (name) => `(select concat(count(*), ':', sum(xmin::text::bigint) filter (where not xmin = '1')) from ${name})`,
  );
  const [row] = await database.query<{ stamp: string }>(
    `select concat_ws(' ', ${parts.join(', ')}) as stamp`,
    undefined,
    signal,
  );
  return row?.stamp ?? '';
}

/** Differs for every server that was initialised anew. */
export async function clusterOf(database: Database, signal?: AbortSignal): Promise<string | undefined> {
  const text = 'select system_identifier::text as id from pg_control_system()';
  return (await database.query<{ id: string }>(text, undefined, signal))[0]?.id;
}
