import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{OTHER_SESSIONS,rowsOf}from"./chunk-XXWWNDNJ.js";import{dump,recreate}from"./chunk-KUAPTZTW.js";import{APP_SCHEMA,HIDDEN,listTables,literal,notOfExtension,
poll,settleAll}from"./chunk-RVWOQAFP.js";import{codeOf}from"./chunk-WGTGYQ37.js";var words=(...parts)=>`concat_ws(' ', ${parts.join(", ")})`,when=(condition,text)=>`case when ${condition} then ${text} end`,sortedAcl=acl=>`(select string_agg(\
item::text, ', ' order by item::text) from unnest(${acl}) item)`,PARTS=[["'schema'","quote_ident(nspname)","'owner ' || pg_get_userbyid(nspowner)","null",`pg_na\
mespace n where ${APP_SCHEMA}`],["'extension'","extname","extversion","null","pg_extension"],["'table'","name",words("'owner ' || pg_get_userbyid(relowner)",when(
"relpersistence = 'u'","'unlogged'"),when("relkind = 'p'","'partition by ' || pg_get_partkeydef(oid)"),"(select 'of ' || string_agg(inhparent::regclass::text, '\
, ' order by inhseqno) from pg_inherits where inhrelid = oid)","pg_get_expr(relpartbound, oid)",when("relrowsecurity","'row security'"),when("relforcerowsecurit\
y","'forced'"),when("relreplident not in ('d', 'n')","'replica identity ' || relreplident::text"),"'with ' || reloptions::text"),"oid","rel where relkind in ('r\
', 'p', 'f')"],["'column'","name || '.' || quote_ident(attname)",words("format_type(atttypid, atttypmod)","(select 'collate ' || collname from pg_collation wher\
e oid = attcollation and collname <> 'default')",when("attnotnull","'not null'"),"case attgenerated when '' then 'default ' else 'generated as ' end || pg_get_e\
xpr(adbin, adrelid)","case attidentity when 'a' then 'always as identity' when 'd' then 'by default as identity' end",`'grants ' || ${sortedAcl("attacl")}`),"at\
tnum::int",`rel join pg_attribute on attrelid = rel.oid left join pg_attrdef on adrelid = attrelid and adnum = attnum
     where relkind in ('r', 'p', 'f', 'c') and attnum > 0 and not attisdropped`],["'constraint'","quote_ident(conname) || ' on ' || name","pg_get_constraintdef(\
c.oid)","null","rel join pg_constraint c on conrelid = rel.oid where contype not in ('n', 't')"],["'index'","name",words("pg_get_indexdef(oid)",when("not indisv\
alid","'INVALID'")),"null","rel join pg_index on indexrelid = oid"],["'trigger'","quote_ident(tgname) || ' on ' || name",words("pg_get_triggerdef(t.oid)",when("\
tgenabled <> 'O'","'enabled ' || tgenabled::text")),"null","rel join pg_trigger t on tgrelid = rel.oid where not tgisinternal and tgfoid not in (select oid from\
 ours)"],["'disabled keys'","name","'not enforced'","null","rel where oid in (select tgrelid from pg_trigger where tgisinternal and tgenabled = 'D')"],["case re\
lkind when 'v' then 'view' else 'materialized view' end","name",words("pg_get_viewdef(oid)","'with ' || reloptions::text",when("not relispopulated","'with no da\
ta'")),"null","rel where relkind in ('v', 'm')"],["'sequence'","name","format('%s start %s increment %s min %s max %s cache %s cycle %s', seqtypid::regtype, seq\
start, seqincrement, seqmin, seqmax, seqcache, seqcycle)","oid","rel join pg_sequence on seqrelid = oid"],["'function'","name","case prokind when 'a' then 'aggr\
egate' else pg_get_functiondef(oid) end","null","routine"],["'type'","name",words("case typtype when 'e' then 'enum' when 'd' then 'domain over ' || format_type\
(typbasetype, typtypmod) when 'c' then 'composite' when 'r' then 'range' end","(select '(' || string_agg(quote_literal(enumlabel), ', ' order by enumsortorder) \
|| ')' from pg_enum where enumtypid = type.oid)",when("typnotnull","'not null'"),"'default ' || typdefault","(select string_agg(conname || ' ' || pg_get_constra\
intdef(oid), ', ' order by conname) from pg_constraint where contypid = type.oid)"),"oid","type"],["'policy'","quote_ident(polname) || ' on ' || name",words("'f\
or ' || polcmd::text",when("not polpermissive","'restrictive'"),"'to ' || polroles::regrole[]::text","'using ' || pg_get_expr(polqual, polrelid)","'check ' || p\
g_get_expr(polwithcheck, polrelid)"),"null","rel join pg_policy on polrelid = rel.oid"],["'rule'","quote_ident(rulename) || ' on ' || name","pg_get_ruledef(r.oi\
d)","null","rel join pg_rewrite r on ev_class = rel.oid where rulename <> '_RETURN'"],["'grants'","name",sortedAcl("relacl"),"null",`rel where relacl <> acldefa\
ult(case relkind when 'S' then 's' else 'r' end::"char", relowner)`],["'grants'","name",sortedAcl("proacl"),"null","routine where proacl <> acldefault('f', proo\
wner)"],["'grants'","'schema ' || quote_ident(nspname)",sortedAcl("nspacl"),"null",`pg_namespace n where ${APP_SCHEMA} and nspacl <> acldefault('n', nspowner)`],
["'grants'","'the database'",sortedAcl("datacl"),"null","pg_database where datname = current_database() and datacl is not null"],["'default grants'","format('%s\
 in %s on %s', defaclrole::regrole, defaclnamespace::regnamespace, defaclobjtype)",sortedAcl("defaclacl"),"null","pg_default_acl"],["'comment'","name || coalesc\
e('.' || attname, '')","description","null","rel join pg_description on classoid = 'pg_class'::regclass and objoid = oid left join pg_attribute on attrelid = oi\
d and attnum = objsubid"],["'settings'","case setrole when 0 then 'the database' else setrole::regrole::text end","setconfig::text","null","pg_db_role_setting j\
oin pg_database d on d.oid = setdatabase where datname = current_database()"],["'connection limit'","'the database'","datconnlimit","null","pg_database where da\
tname = current_database() and datconnlimit <> -1"],["'event trigger'","evtname","format('on %s execute %s %s', evtevent, evtfoid::regproc, evtenabled)","null",
"pg_event_trigger where evtfoid not in (select oid from ours)"],["'publication'","pubname","array(select prrelid::regclass::text from pg_publication_rel where p\
rpubid = p.oid order by 1)::text","null","pg_publication p"],["'large object'","m.oid","md5(coalesce(string_agg(md5(data), '' order by pageno), ''))","null","pg\
_largeobject_metadata m left join pg_largeobject on loid = m.oid group by m.oid"]],inApp=(catalog,namespace)=>`${catalog} x join pg_namespace n on n.oid = ${namespace}\
 where ${APP_SCHEMA} and ${notOfExtension(catalog,"x.oid")}`,SCHEMA=`
set local search_path = public;
with rel as materialized (select x.*, x.oid::regclass::text as name from ${inApp("pg_class","relnamespace")}),
routine as materialized (select x.*, x.oid::regprocedure::text as name from ${inApp("pg_proc","pronamespace")}),
type as (
  select x.*, x.oid::regtype::text as name from ${inApp("pg_type","typnamespace")}
  and (typtype in ('e', 'd', 'r') or typrelid in (select oid from rel where relkind = 'c'))),
ours as materialized (select oid from pg_proc where pronamespace = '${HIDDEN}'::regnamespace)
${PARTS.map(([kind,name,definition,oid,from])=>`select ${kind} as kind, (${name})::text collate "C" as name, (${definition})::text collate "C" as definition, ${oid}\
::oid as oid from ${from}`).join(`
union all `)}
order by 1, 2`;function readSchema(database,signal){return database.query(SCHEMA,void 0,signal)}var CATALOGS=`pg_class pg_attribute pg_attrdef pg_constraint pg_\
index pg_trigger pg_proc pg_type pg_enum pg_namespace
  pg_rewrite pg_policy pg_description pg_extension pg_sequence pg_inherits pg_default_acl pg_db_role_setting pg_database
  pg_event_trigger pg_publication pg_publication_rel pg_largeobject pg_largeobject_metadata`.split(/\s+/);async function catalogStamp(database,signal){let parts=CATALOGS.
map(name=>`(select concat(count(*), ':', sum(xmin::text::bigint) filter (where not xmin = '1')) from ${name})`),[row]=await database.query(`select concat_ws(' '\
, ${parts.join(", ")}) as stamp`,void 0,signal);return row?.stamp??""}async function clusterOf(database,signal){return(await database.query("select system_ident\
ifier::text as id from pg_control_system()",void 0,signal))[0]?.id}import{randomInt}from"node:crypto";var SEQUENCES=`
with fed as (
  select objid as sequence, refobjid as rel from pg_depend
    where classid = 'pg_class'::regclass and refclassid = classid and deptype in ('a', 'i')
  union select refobjid, adrelid from pg_depend join pg_attrdef d on classid = 'pg_attrdef'::regclass and objid = d.oid
    where refclassid = 'pg_class'::regclass
)
select format('%I.%I', n.nspname, c.relname) as name,
  coalesce(array_agg(format('%s.%I', t.relnamespace::regnamespace, t.relname)) filter (where t.oid is not null), '{}') as tables
from pg_sequence join pg_class c on c.oid = seqrelid join pg_namespace n on n.oid = c.relnamespace
left join fed on sequence = c.oid left join pg_class t on t.oid = rel and t.relkind in ('r', 'p')
where ${APP_SCHEMA} and seqcache = 1 and abs(seqincrement) = 1 and ${notOfExtension("pg_class","c.oid")}
group by 1 having bool_and(${notOfExtension("pg_class","t.oid")})`,Sequences=class{#statement;#saved=[];constructor(statement){this.#statement=statement}async save(session){
this.#saved=await rowsOf(session,SEQUENCES),this.#saved=await this.#read(session)}async moved(session){let current=await this.#read(session);return this.#saved.
filter(({rewind},index)=>rewind!==current[index]?.rewind)}async#read(session){if(this.#saved.length===0)return[];let text=`${this.#saved.map(({name},index)=>`se\
lect ${index} as index, concat(last_value, ', ', is_called::text) as position from ${name}`).join(" union all ")} order by index`,{rows}=await session.query({name:this.#statement,
text});return this.#saved.map((sequence,index)=>({...sequence,rewind:`select setval(${literal(sequence.name)}, ${rows[index]?.position})`}))}};var STORE=`${HIDDEN}.acceptance_rows`,CREATE_STORE=`
create table if not exists ${STORE} (snapshot int, rel oid, position bigint, data text);
create index if not exists acceptance_rows_index on ${STORE} (snapshot, rel);
alter table ${STORE} replica identity full, set (autovacuum_enabled = false)`,HORIZON="select txid_snapshot_xmin(txid_current_snapshot()) % 4294967296 as xid",LARGE_TABLE=5e3,
partByKey=({plainKey})=>`(hashtext(row(${plainKey.map(column=>`t.${column}`)})::text collate "C") & 4095)`,lock=(tables,mode)=>tables.length?[`lock table ${[...new Set(
tables)].map(table=>`only ${table}`).join(", ")} in ${mode} mode`]:[],NotRestorable=class extends Error{},Snapshot=class _Snapshot{database;tables;#id=randomInt(
2**31);#counts=new Map;#sequences=new Sequences(`sequences-${this.#id}`);#horizon=0;#restoredBy=0;#contended=[];constructor(database,tables){this.database=database,
this.tables=tables.filter(({kind})=>kind!=="p")}static async take(database,signal){await database.query(CREATE_STORE,void 0,signal);let snapshot=new _Snapshot(database,
await listTables(database,signal));return await snapshot.#transaction(session=>snapshot.#save(session),signal),snapshot}differences(table){let{sql}=table,[saved,
current]=this.#inParts(table)?["position",partByKey(table)]:["0","0"];return`with damaged as materialized (${this.#damagedParts(table)})
      select data, sum(n) as n from (
        select data collate "C" as data, -1 as n from ${this.#saved(table)}
          and exists (select from damaged) and ${saved} in (table damaged)
        union all
        select row(t.*)::text collate "C", 1 from only ${sql} t
          where ${this.written} or exists (select from damaged) and ${current} in (table damaged)
      ) sides group by data having sum(n) <> 0`}get written(){return`(age(t.xmin) <= age('${this.#horizon}'::xid) and not t.xmin = '${this.#restoredBy}'::xid)`}changed(signal){
return this.database.session(session=>this.#changed(session),signal)}async restore(signal){let moved=await this.database.session(session=>this.#sequences.moved(
session),signal),locks=[...lock(this.#contended.map(({sql})=>sql),"exclusive"),...lock(moved.flatMap(({tables})=>tables),"share")],next=await this.#transaction(
async session=>{let[horizon]=await rowsOf(session,[...locks,HORIZON].join(`;
`)),changed=await this.#changed(session);if(moved.length&&await session.query(moved.map(({rewind})=>rewind).join(`;
`)),changed.length===0)return;let unstoppable=await rowsOf(session,"select tgrelid as oid from pg_trigger where tgrelid = any($1) and tgenabled in ('A', 'R')",[
changed.map(({oid})=>oid)]);this.#contended=changed.filter(({kind,oid})=>kind!=="m"&&!unstoppable.some(row=>row.oid===oid));let statements=[...this.#contended.flatMap(
table=>this.#rewrite(table)),"select txid_current() % 4294967296 as xid"],[own]=await rowsOf(session,statements.join(`;
`));return{horizon:horizon?.xid??0,restoredBy:own?.xid??0,whole:this.#contended.length===changed.length}},signal);if(this.#contended=[],!!next){if(!next.whole)throw new NotRestorable;
[this.#horizon,this.#restoredBy]=[next.horizon,next.restoredBy]}}async hasMovedSequences(signal){return(await this.database.session(session=>this.#sequences.moved(
session),signal)).length>0}async discard(){await this.database.query(`delete from ${STORE} where snapshot = ${this.#id}`)}#transaction(work,signal){return this.
database.session(async session=>{await session.query("begin isolation level repeatable read; set local lock_timeout = '2s'");let result=await work(session);return await session.
query("commit"),result},signal)}async#save(session){this.#horizon=(await rowsOf(session,HORIZON))[0]?.xid??0;let sized="select oid from unnest($1::oid[]) oid wh\
ere pg_relation_size(oid) > 0",used=new Set((await rowsOf(session,sized,[this.tables.map(({oid})=>oid)])).map(({oid})=>oid)),tables=this.tables.filter(({oid})=>used.
has(oid)),copies=tables.map(table=>{let large=`exists (select from only ${table.sql} offset ${LARGE_TABLE})`,part=table.key.length?`case when ${large} then ${partByKey(
table)} end`:"null";return`insert into ${STORE} select ${this.#id}, ${table.oid}, coalesce(${part}, row_number() over ()), row(t.*)::text
        from only ${table.sql} t`}),results=[await session.query(copies.join(`;
`))].flat();for(let[index,{oid}]of tables.entries())this.#counts.set(oid,results[index]?.rowCount??0);await this.#sequences.save(session)}async#changed(session){
if(this.tables.length===0)return[];let written="age(t.xmin) <= age($1::xid) and not t.xmin = $2::xid",text=this.tables.map(({oid,sql})=>`select ${oid}::oid as o\
id from only ${sql} t having count(*) <> ${this.#counts.get(oid)??0} or bool_or(${written})`).join(" union all ");await session.query("set plan_cache_mode = for\
ce_generic_plan");let values=[this.#horizon,this.#restoredBy],{rows}=await session.query({name:`changed-${this.#id}`,text,values});return this.tables.filter(({oid})=>rows.
some(row=>row.oid===oid))}#saved({oid}){return`${STORE} where snapshot = ${this.#id} and rel = ${oid}`}#inParts({key,oid}){return key.length>0&&(this.#counts.get(
oid)??0)>LARGE_TABLE}#damagedParts(table){let kept=`only ${table.sql} t where not ${this.written}`,lost=`(select count(*) from ${kept}) <> ${this.#counts.get(table.
oid)??0}`;return this.#inParts(table)?`select part from (
        select position as part, count(*) from ${this.#saved(table)} group by 1
        except select ${partByKey(table)}, count(*) from ${kept} group by 1
      ) counts where ${lost}`:`select 0 where ${lost}`}#rewrite(table){let{sql,columns,key}=table,insert=which=>`insert into ${sql} ${columns.length?`(${columns.
join(", ")})`:""}
      overriding system value select ${columns.map(column=>`(saved.r).${column}`).join(", ")}
      from (select data::${sql} as r from ${this.#saved(table)} ${which} offset 0) saved`;if(!this.#inParts(table))return[`delete from only ${sql}`,insert("orde\
r by position")];let same=key.map(column=>`t.${column} = (saved.r).${column}`).join(" and ");return[`delete from only ${sql} t where ${this.written}`,`with dama\
ged as materialized (${this.#damagedParts(table)})
       ${insert("and exists (select from damaged) and position in (table damaged)")}
       where not exists (select from only ${sql} t where ${same} offset 0)`]}};import{isDeepStrictEqual}from"node:util";var WRITERS_PATIENCE=2e3,CONTENTION=["40001","40P01","55P03"],NOT_IN_PLACE=["3D000","55000"],DatabaseBaseline=class _DatabaseBaseline{database;#beside;#file;#saved;constructor(database,beside,file,saved){
this.database=database,this.#beside=beside,this.#file=file,this.#saved=saved}static async take(databases,database,file,signal,quiet=Promise.resolve()){let saving=quiet.
then(()=>save(database,signal));return await settleAll([saving,dump(database,file,signal)]),new _DatabaseBaseline(database,databases.beside(database),file,await saving)}get saved(){
return this.#saved}async restoreRows(signal){let{database}=this,saved=this.#saved;try{let counter=await settle(database,signal);if(counter&&counter===saved.cleanAt&&
!await saved.snapshot.hasMovedSequences(signal))return!0;let stamp=await catalogStamp(database,signal);return stamp!==saved.stamp&&(await clusterOf(database,signal)!==
saved.cluster||!isDeepStrictEqual(await readSchema(database,signal),saved.schema))?!1:(saved.stamp=stamp,await restoreSnapshot(saved.snapshot,signal),saved.cleanAt=
counter,!0)}catch(error){let code=codeOf(error)??"";if(error instanceof NotRestorable||NOT_IN_PLACE.includes(code)||/^2[23]/.test(code))return!1;throw error}}async rebuild(signal){
await recreate(this.database,this.#beside,this.#file,signal),await this.adopt(signal)}async adopt(signal){this.#saved=await save(this.database,signal)}};async function restoreSnapshot(snapshot,signal){
for(let attempt=1;;attempt++)try{return await snapshot.restore(signal)}catch(error){if(!CONTENTION.includes(codeOf(error)??""))throw error;if(attempt===10)throw new NotRestorable;
codeOf(error)==="55P03"&&await snapshot.database.endSessions("xact_start is not null",signal)}}async function save(database,signal){let snapshot=await Snapshot.
take(database,signal),stamp=await catalogStamp(database,signal);return{snapshot,stamp,cluster:await clusterOf(database,signal),schema:await readSchema(database,
signal)}}async function settle(database,signal){let text=`select pg_postmaster_start_time() || ' ' || txid_current_snapshot() as counter,
    array(select backend_xid::text from ${OTHER_SESSIONS} and backend_xid is not null) as writers`,look=async()=>(await database.query(text,void 0,signal))[0],seen=await look(),
first=seen?.writers??[],deadline=performance.now()+WRITERS_PATIENCE;return await poll(async()=>seen?.writers.some(xid=>first.includes(xid))?(performance.now()>deadline&&
await database.endSessions(`backend_xid::text = any('{${first.join(",")}}')`,signal),seen=await look(),!1):!0,signal),seen?.counter}export{readSchema,catalogStamp,clusterOf,NotRestorable,Snapshot,DatabaseBaseline,restoreSnapshot,settle};
