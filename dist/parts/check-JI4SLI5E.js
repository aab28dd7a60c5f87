import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{ServerBaseline}from"./chunk-7CC7NDTS.js";import{exitFailure,waitUntilReady}from"./chunk-OJZD5UFW.js";import{copyOf,linesWhere,runnerOf,startReplicas,
withLoan}from"./chunk-YKZ4SRDD.js";import"./chunk-KGDHZAZL.js";import"./chunk-KHRKIOJ7.js";import{Noise,RowReader}from"./chunk-5QW4SZQU.js";
import{Snapshot,catalogStamp,clusterOf,readSchema}from"./chunk-U3UCJ7OM.js";import{OTHER_SESSIONS}from"./chunk-G57N4VEW.js";import{runScript}from"./chunk-J6JK3T4Q.js";
import"./chunk-ZTE4SLM6.js";import{drawChanges,drawDifference,summarize}from"./chunk-7JSSBONR.js";import"./chunk-WUILPGQI.js";import{APP_SCHEMA,
HIDDEN,Ignored,LIMITS,SIDE_CHANNEL,cloneContainer,escapeRegExp,formatDuration,identifier,isBookkeeping,isMap,listTables,literal,now,parseJson,plural,poll,readText,
settleAll,stackOf,suggest,toText,withDeadline}from"./chunk-F5QY5JH3.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import{Failure,
InputError}from"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";import{resolve}from"node:path";var QUIET={afterWork:200,otherwise:2e3},RESTLESS=3e3,FIRST_CONTACT=3e4,SMALL_TALK=String.raw`^\s*(select\s+(1|now\(|version\(|pg_catalog\.|current_)|set\s|show\s|--\s*ping|;?\s*$)`,
SAMPLE=`
select (select to_jsonb(d) ->> 'sessions' from pg_stat_database d where datname = current_database()) as sessions,
  now()::text as at,
  max(state_change)::text as latest,
  coalesce(bool_or(state = 'active' or backend_xid is not null), false) as busy,
  coalesce(bool_or(state_change > $1), false) as seen,
  coalesce(bool_or(state_change > $1 and query !~* '${SMALL_TALK}'), false) as worked
from ${OTHER_SESSIONS}`,Activity=class _Activity{#database;#first;#last;#movedAt=performance.now();#seen=!1;#worked=!1;constructor(database,first){this.#database=
database,this.#first=first,this.#last=first}static async from(database,signal){return new _Activity(database,(await database.query(SAMPLE,["infinity"],signal))[0])}get touched(){
return this.#seen||this.#last?.sessions!==this.#first?.sessions||this.#first?.sessions===null}async during(event,signal){let over=!1,watched=poll(async()=>over||
void await this.#look(signal),signal,{maxGap:25}).catch(()=>{});await event.finally(()=>(over=!0,watched))}async ended(signal){let since=performance.now();await poll(
async()=>{let{busy}=await this.#look(signal);return this.touched&&!busy||performance.now()-since>QUIET.otherwise},signal)}async quiet(settle,signal){let readyAt=performance.
now(),quiet=settle??(this.#worked?QUIET.afterWork:QUIET.otherwise);this.touched||await poll(async()=>(await this.#look(signal)).seen||performance.now()-readyAt>
FIRST_CONTACT,signal,{maxGap:25});let schema={stamp:await catalogStamp(this.#database,signal),at:performance.now()};await poll(async()=>{if((await this.#look(signal)).
busy)return!1;let time=performance.now();if(time-Math.max(this.#movedAt,this.#worked&&!settle?0:readyAt)>=quiet)return!0;if(time-schema.at<Math.max(RESTLESS,quiet))
return!1;let earlier=schema.stamp;return schema={stamp:await catalogStamp(this.#database,signal),at:time},schema.stamp===earlier},signal)}async#look(signal){let[
sample2]=await this.#database.query(SAMPLE,[this.#first?.at],signal).catch(()=>[]);return sample2?((sample2.busy||sample2.latest!==this.#last?.latest)&&(this.#movedAt=
performance.now()),this.#last=sample2,this.#seen||=sample2.seen,this.#worked||=sample2.worked,sample2):{busy:!0,seen:!1}}};async function start(trial,service,signal=trial.signal){let activity=await Activity.from(trial.database,signal);return finish(trial,service,activity,signal,()=>service.
resume(signal))}async function finish({input,loan},service,activity,signal,launch){let timeout=input.deadline??loan.stack.state.readyTimeout,late=()=>new Failure(
`Service "${service.name}" was still migrating after ${formatDuration(timeout)}`),comeUp=async()=>{await launch?.(),service.state.tainted=!0,await waitUntilReady(
service,{signal,timeout})};try{await activity.during(comeUp(),signal);let code=await withDeadline(timeout,late,signal,async inner=>{let exit=service.exited(inner);
return service.state.down?exit:Promise.race([exit,activity.quiet(input.settle,inner)])});if(code!==void 0){let{job,readyPath,mustReply}=service.state;if(code!==
0||!job&&(readyPath||mustReply))throw await exitFailure(service,code);await activity.ended(signal)}return service.state.tainted=!1,{touched:activity.touched}}catch(error){
if(!(error instanceof Failure)||signal.aborted)throw error;let evidence=error.details.evidence??await service.logTail();return{failure:{message:error.message.replace(
/^\w/,first=>first.toLowerCase()),evidence},touched:!0}}}async function judgedSchema(trial){return(await readSchema(trial.database,trial.signal)).filter(object=>!trial.
ignored.object(object))}var MOST_ROWS=100,EDITS={text:column=>`coalesce(${column}, '') || '*'`,"character varying":column=>`coalesce(${column}, '') || '*'`,boolean:column=>`not coalesc\
e(${column}, false)`,jsonb:column=>`coalesce(${column}, '{}') || '{"edited": true}'`,...Object.fromEntries(["smallint","integer","bigint","numeric","real","doub\
le precision"].map(type=>[type,column=>`coalesce(${column}, 0) + 1`]))},UNIQUE=`select indrelid as oid, attname::text as name from pg_index
  join pg_attribute on attrelid = indrelid and attnum = any(indkey) where indisunique`;async function judgeRewrites(trial,runner,reader,since,tables){let{database,
signal}=trial,unique=await database.query(UNIQUE,void 0,signal),updates=tables.flatMap(({oid,sql})=>{let rows=`select ctid from only ${sql} t where ${since.written}\
 limit ${MOST_ROWS}`;return(reader.shapes.find(shape=>shape.oid===oid)?.columns??[]).flatMap(({name,type,references})=>{let edit=EDITS[type]?.(identifier(name));
return!edit||references||unique.some(column=>column.oid===oid&&column.name===name)?[]:`begin update only ${sql} set ${identifier(name)} = ${edit} where ctid = a\
ny(array(${rows}));
        exception when others then null; end;`})});if(updates.length===0)return;await runner.stop(signal),await database.query(updates.map(update=>`do ${literal(
`begin ${update} end`)}`).join(`;
`),void 0,signal);let edited=await Snapshot.take(database,signal);try{await start(trial,runner),runner.state.tainted=!0;let lost=(await reader.since(edited,signal,
tables)).rows.filter(({before:before2})=>before2),names=[...new Set(lost.map(({table})=>table.name))];if(names.length){let message=`A start of ${trial.name} ove\
rwrites what users have changed in ${names.join(", ")}`;trial.find("MIGRATOR_OVERWRITES_ROWS",message,...drawChanges("as edited, and after a start",lost,trial.redactor))}}finally{
await edited.discard()}}var[LOG,NOTE]=["log","note"].map(part=>`${HIDDEN}.acceptance_erasure_${part}`),REMOVE=`drop function if exists ${NOTE} cascade; drop table if exists ${LOG}`,INSTALL=`${REMOVE}\
;
create table ${LOG} (rel oid, operation text, query text);
create function ${NOTE}() returns trigger language plpgsql security definer as $$
declare context text;
begin
  get diagnostics context = pg_context;
  if current_setting('application_name') <> '${SIDE_CHANNEL}' then
    insert into ${LOG} values (tg_relid, tg_op, concat_ws(E';\\n', context, current_query()));
  end if;
  return null;
end $$`;async function watchErasures(database,tables,signal){let triggers=tables.map(({sql})=>`create trigger acceptance_erasure before delete or truncate on ${sql}\
 for each statement execute function ${NOTE}()`);await database.forcibly([INSTALL,...triggers].join(`;
`),signal)}function stopWatchingErasures(database,signal){return database.forcibly(REMOVE,signal)}async function erasures(database,tables,signal){let noted=await database.
query(`select distinct * from ${LOG} limit 1000`,void 0,signal);return tables.flatMap(({oid,name})=>{let statement=noted.filter(({rel})=>rel===oid).map(({operation,
query})=>operation==="TRUNCATE"?`truncate ${name}`:deleteOfAll(query,name)).find(Boolean);return statement?[{table:name,statement}]:[]})}function deleteOfAll(query,table){
let name=escapeRegExp(table.replace(/^.*\./,"")),alias=String.raw`(\s+(as\s+)?(?!where\b|using\b)\w+)?`,always=String.raw`(\s+where\s+\(?(1\s*=\s*1|true)\)?)?`,
statement=String.raw`\bdelete\s+from\s+(only\s+)?(\w+\.)?${name}${alias}${always}(?=\s*(;|\)|$|returning\b|PL/pgSQL))`,code=query.replace(/--[^\n]*|\/\*.*?\*\//gs,
" ").replaceAll('"',"");return new RegExp(statement,"i").exec(code)?.[0].replace(/\s+/g," ")}var REPEATED=/\b(relation|table|column|constraint|type|index|trigger|function|schema|sequence|policy|role|extension|label) \\?".*already exists(?!, skipping)|duplicate key value violates/i,
NO_TROUBLE=[/\b(0|no|zero|without|ignor\w+) (new )?(errors?|exceptions?|failures?|failed)\b(?!=)/gi,/\b(err|errors?|exceptions?|failures?|failed)["']?\s*[:=]\s*(0(?![\d.:x])|null|<?nil>?|none|false|undefined|""|''|\[\]|\{\})/gi],
TROUBLE=/(?<![\w/.-])(err|errors?|fatal|panic|exception|traceback|severe|critical|fail|failed|failure)(?![\w/-]|\.\w)|[a-z](Error|Exception)\b/i,CALM=/\b(NOTICE|INFO|DEBUG|TRACE|LOG)\b|\blevel="?(info|debug|trace)|^(notice|info|dbug|debug):|\[(notice|info|debug)\]/,
LEVEL_KEY=/^(level|level_?name|log[._]?level|lvl|severity|@l)$/i,ERROR_KEY=/^(err|error|exception|exc_info|@x)$/i,ERROR_LEVEL=/^(err|fatal|crit|panic|emerg|alert|severe|[56]0$)/i;
function isErrorLine(line){if(REPEATED.test(line))return!0;let record=line.trimStart().startsWith("{")?parseJson(line):void 0;if(!isMap(record))return isErrorText(
line);let under=key=>Object.entries(record).flatMap(([name,value])=>key.test(name)?[value]:[]);if(under(ERROR_KEY).some(value=>value&&!/^(\{\}|\[\]|<nil>)$/.test(
toText(value))))return!0;let levels=under(LEVEL_KEY).map(toText);return levels.length?levels.some(level=>ERROR_LEVEL.test(level)):Object.values(record).some(value=>typeof value==
"string"&&isErrorText(value))}function isErrorText(line){let text=NO_TROUBLE.reduce((rest,phrase)=>rest.replace(phrase,""),line),[trouble,calm]=[text.search(TROUBLE),
text.search(CALM)];return trouble>=0&&(calm<0||trouble<calm)}function isServerError(line){return/\bERROR: {2}/.test(line)&&!/database ".*" already exists|autovacuum task/.
test(line)}function newErrors(lines,firstStart){let gist=line=>line.replace(/[\da-f-]*\d[\da-f-]*/gi,"#").replace(/\s+/g," "),seen=new Set(firstStart.filter(line=>!REPEATED.
test(line)).map(gist));return lines.filter(line=>!seen.has(gist(line))&&seen.add(gist(line)))}var SHOWN_LINES=10;async function judgeLogs(trial,runner,firstStarts){let{signal,ignored,database}=trial,since=runner.state.startedAt;async function fresh(service,test){
let lines=await linesWhere(service,{since,signal},line=>test(line)&&!ignored.line(line));if(lines.length===0)return[];let own=firstStarts.filter(stretch=>stretch.
service.name===service.name),known=await Promise.all(own.map(({service:one,...window})=>linesWhere(one,{...window,signal},test))),errors=newErrors(lines,known.flat());
return errors.length>SHOWN_LINES&&errors.splice(SHOWN_LINES,1/0,`\u2026 and ${plural(errors.length-SHOWN_LINES,"more error")}`),errors.length?[{kind:"log",title:service.
name,lines:errors}]:[]}let[logged,refused]=await Promise.all([fresh(runner,isErrorLine),fresh(database.service,isServerError)]);if(logged.length)trial.find("MIG\
RATOR_LOGGED_ERROR",`A second start of ${trial.name} logged an error`,...logged,...refused);else if(refused.length){let message=`A statement failed in a second \
start of ${trial.name}, and it logged no error`;trial.find("MIGRATOR_SWALLOWED_ERROR",message,...refused)}}async function judgeRows(trial,{reader,snapshot,tables,changes}){let{database,signal,name}=trial,outline=({oid,sql,columns})=>[oid,sql,...columns].join(),now2=new Set(
(await listTables(database,signal)).map(outline)),retyped=changes.filter(({kind})=>kind==="column").map(change=>change.name.replaceAll('"',"")),intact=table=>now2.
has(outline(table))&&!retyped.some(column=>column.startsWith(`${table.name}.`)),compared=tables.filter(intact);if(compared.length===0)return[];let whole=snapshot.
tables.every(intact),written=whole?(await snapshot.changed(signal)).filter(table=>compared.includes(table)):compared;whole||await reader.refresh(signal);let{rows}=await reader.
since(snapshot,signal,written),erased=await erasures(database,compared,signal),isErased=({table})=>erased.some(erasure=>erasure.table===table.name),draw=some=>drawChanges(
"before and after the second start",some,trial.redactor);if(erased.length){let message=`A second start of ${name} deletes every row of ${erased.map(({table})=>table).
join(", ")}`,ran={kind:"text",title:"it ran",lines:erased.map(({statement})=>statement)};trial.find("MIGRATOR_ERASES_ROWS",message,ran,...draw(rows.filter(isErased)))}
let others=rows.filter(row=>!isErased(row));if(others.length){let message=`A second start of ${name} changed rows: ${summarize(others)}`;trial.find("MIGRATOR_RO\
WS_CHANGED",message,...draw(others))}return written}var SHOWN_CHANGES=50,NAMED=3,HOLDS_DATA=["table","column","sequence"],labelOf=({kind,name})=>`${kind} ${name}`,byLabel=schema=>new Map(schema.map(object=>[labelOf(
object),object]));function diffSchemas(before2,after){let[old,now2]=[byLabel(before2),byLabel(after)],changes=[...new Map([...old,...now2])].map(([label,{kind,name}])=>({
kind,name,before:old.get(label)?.definition,after:now2.get(label)?.definition})),rank=({kind})=>+(kind!=="table");return changes.filter(change=>change.before!==
change.after).sort((a,b)=>rank(a)-rank(b))}function recreated(before2,after){let old=byLabel(before2),found=after.filter(object=>{let earlier=old.get(labelOf(object));
return HOLDS_DATA.includes(object.kind)&&earlier!==void 0&&earlier.oid!==object.oid}),tables=found.filter(({kind})=>kind==="table"),isPartOf=({kind,name},table)=>kind!==
"table"&&name.startsWith(table.name+(kind==="column"?".":"_"));return found.filter(object=>!tables.some(table=>isPartOf(object,table)))}function invalidIndexes(schema){
return schema.filter(({kind,definition})=>kind==="index"&&definition.endsWith(" INVALID"))}function objectsNamed(schema,written){let plain=name=>name.replaceAll(
'"',"").replace(/^public\./,""),wanted=[plain(written),plain(written).toLowerCase()];return schema.filter(({name})=>wanted.includes(plain(name))||wanted.includes(
plain(name).replace(/( on |\().*/,"")))}function listObjects(objects){let named=objects.slice(0,NAMED).map(labelOf).join(", ");return objects.length>NAMED?`${named}\
 and ${objects.length-NAMED} more`:named}function schemaEvidence(title,changes){let lines=changes.slice(0,SHOWN_CHANGES).flatMap(change=>[...change.before===void 0?
[]:[`- ${labelOf(change)}: ${change.before}`],...change.after===void 0?[]:[`+ ${labelOf(change)}: ${change.after}`]]);return changes.length>SHOWN_CHANGES&&lines.
push(`  and ${plural(changes.length-SHOWN_CHANGES,"more change")}`),{kind:"diff",title,lines}}var COUNTERS=`
select seqrelid::regclass::text as name, refobjid::regclass::text as table, quote_ident(attname) as column,
  coalesce(pg_sequence_last_value(seqrelid), 0)::float8 as value
from pg_sequence join pg_class c on c.oid = seqrelid join pg_namespace n on n.oid = relnamespace
join pg_depend on classid = 'pg_class'::regclass and objid = seqrelid and refclassid = classid and deptype in ('a', 'i')
join pg_attribute on attrelid = refobjid and attnum = refobjsubid and atttypid in (20, 21, 23)
where ${APP_SCHEMA} and seqincrement > 0`;function readCounters(database,signal){return database.query(COUNTERS,void 0,signal)}async function setBack(database,before2,signal){
let earlier=new Map(before2.map(({name,value})=>[name,value])),found=[];for(let counter of await readCounters(database,signal)){let{name,table,column,value}=counter;
if(value>=(earlier.get(name)??0))continue;let next=`select last_value + is_called::int from ${name}`;(await database.query(`select from ${table} where ${column}\
 >= (${next}) limit 1`,void 0,signal)).length&&found.push(counter)}return found}async function startAgain(trial,runner,before2,firstStarts){let{database,signal,ignored,name}=trial,tables=before2.snapshot.tables.filter(table=>table.kind==="r"&&
!ignored.rowsOf(table.name)),usersTables=tables.filter(table=>!isBookkeeping(table.name)),reader=await RowReader.open(database,ignored.names,signal),counters=(await readCounters(
database,signal)).filter(({table})=>!ignored.rowsOf(table)),known=trial.findings.length;trial.loan.defer(inner=>stopWatchingErasures(database,inner)),await watchErasures(
database,usersTables,signal);let{failure,touched}=await start(trial,runner);if(failure)return void trial.find("MIGRATOR_START_FAILED",`At a second start, ${failure.
message}`,...failure.evidence);if(!touched){let message=`${name} started without connecting to the database "${database.name}", so it is not its migrator`;return void trial.
inconclusive("MIGRATOR_NOT_EXERCISED",message,...await runner.logTail())}let[schema]=await Promise.all([judgedSchema(trial),judgeLogs(trial,runner,firstStarts)]),
old=before2.schema.filter(object=>!ignored.object(object)),[changes,remade]=[diffSchemas(old,schema),recreated(old,schema)];if(changes.length){let message=`A se\
cond start of ${name} changed the schema: ${listObjects(changes)}`;trial.find("MIGRATOR_SCHEMA_CHANGED",message,schemaEvidence("before and after the second star\
t",changes))}if(remade.length){let message=`A second start of ${name} dropped and recreated ${listObjects(remade)}, and so lost what was in it`;trial.find("MIGR\
ATOR_RECREATED",message)}let written=await judgeRows(trial,{reader,snapshot:before2.snapshot,tables,changes}),reset=(await setBack(database,counters,signal)).filter(
one=>!remade.some(other=>other.name===one.name));if(reset.length){let message=`A second start of ${name} set ${reset.map(one=>one.name).join(", ")} back to valu\
es that are taken`;trial.find("MIGRATOR_SEQUENCE_RESET",message)}let clean=()=>trial.findings.length===known,rewritten=written.filter(table=>usersTables.includes(
table));clean()&&rewritten.length&&await judgeRewrites(trial,runner,reader,before2.snapshot,rewritten);let line=`${plural(schema.length,"schema object")} and th\
e rows of ${plural(tables.length,"table")} are as they were`;return clean()&&trial.evidence.push({kind:"text",title:`A second start of ${name}`,lines:[line]}),schema}function migratorOf(stack,server,name){if(name!==void 0)return stack.service(name);let jobs=stack.usersOf([server]).filter(({state:{job,uses,dependsOn}})=>job&&
(uses.includes(server.name)||!dependsOn[stack.state.app??""]));if(jobs[0]&&jobs.length===1)return jobs[0];if(stack.state.app!==void 0)return stack.service();throw new InputError(
"It is not clear which service migrates the database",{hint:`Name one of: ${stack.usersOf([server]).map(service=>service.name).join(", ")}.`})}function before(stack,service){
return Object.keys(service.state.dependsOn).flatMap(name=>{let other=stack.service(name);return[other,...before(stack,other)]})}function prerequisites({stack,subject,
database}){let earlier=before(stack,subject);return stack.usersOf([database.service]).filter(service=>service.state.job&&earlier.includes(service))}function neededBy({
stack,subject}){let named=subject.state.uses.filter(name=>name!==stack.state.app).map(name=>stack.service(name));return[...before(stack,subject),...named.filter(
service=>!before(stack,service).includes(subject))]}function bystanders(loan){let{stack,subject,database}=loan,spared=[subject,...neededBy(loan)];return stack.services.
filter(service=>service.state.uses.includes(database.service.name)&&!(service.state.down||service.state.postgres||spared.includes(service)))}async function freezeBystanders(loan){
let others=bystanders(loan);others.length!==0&&(loan.defer(()=>settleAll(others.map(service=>service.thaw()))),await settleAll(others.flatMap(({containers})=>containers.
map(container=>container.pause()))),await loan.database.endSessions("xact_start is not null",loan.context.signal))}import{randomBytes}from"node:crypto";import{mkdir,rm}from"node:fs/promises";import{join}from"node:path";var DATA="/tmp/acceptance-cold",OWNER=`
select pg_get_userbyid(relowner)::text as role from pg_class join pg_namespace n on n.oid = relnamespace
where relkind = 'r' and ${APP_SCHEMA} group by 1 order by count(*) desc limit 1`;async function goCold(loan,from){let{database,stack,subject,context}=loan,{signal,
system}=context,server=database.service,beside=system.databases.beside(database),before2=await clusterOf(beside,signal),[owner]=await database.query(OWNER,void 0,
signal),{POSTGRES_INITDB_ARGS=""}=await server.environment(),env={PGDATA:DATA,POSTGRESQL_DATA_DIR:DATA,POSTGRES_INITDB_WALDIR:"",POSTGRES_INITDB_ARGS:`${POSTGRES_INITDB_ARGS}\
 --no-sync`},standIn=await cloneContainer(server.container,"stand-in",{env});loan.defer(()=>standIn.remove()),await settleAll([subject,...bystanders(loan)].map(
service=>service.kill())),await system.databases.disconnect(),await server.stop();let{active}=server.state;if(server.state.active=[standIn.id],loan.defer(async inner=>{
await system.databases.disconnect(),await server.kill().finally(()=>Object.assign(server.state,{active})),await server.resume(inner),await stack.ready(server,inner)}),
await server.resume(signal),await stack.ready(server,signal),await clusterOf(beside,signal)===before2)throw new InputError(`Service "${server.name}" cannot be s\
tarted on empty storage, as it does not heed PGDATA`,{hint:"`from`, `replicas` and `interrupt` need that. Remove `-D` or `data_directory` from its command."});await stack.
start(prerequisites(loan),signal),(await beside.query("select from pg_database where datname = $1",[database.name],signal)).length===0&&await beside.query(`crea\
te database ${identifier(database.name)}`,void 0,signal),from!==void 0&&await load(database,from,owner?.role,signal)}async function load(database,text,role,signal){
let known=await database.query("select from pg_roles where rolname = $1",[role],signal),asApp=role&&known.length&&!/\bowner to\b/i.test(text)?`set role ${identifier(
role)}; `:"",{error}=await runScript(database,asApp+text,signal);if(error)throw new InputError(`The file in "from" cannot be loaded: ${error}`,{hint:"It runs as\
 the app's role on a new database, which holds only what the init scripts make.",at:["from"]})}async function saveCold(loan){let{database,stack,context}=loan,folder=join(
stack.folder,`cold-${randomBytes(4).toString("hex")}`);await mkdir(folder,{mode:448}),loan.defer(()=>rm(folder,{recursive:!0,force:!0}));let baseline=await ServerBaseline.
take(context.system.databases,database.service,folder,context.signal);return()=>baseline.restore(async()=>{},context.signal)}var[COUNT,HOLD,LOG2,PARK]=["count","hold","log","park"].map(part=>`${HIDDEN}.acceptance_ddl_${part}`),NEVER=2**31,PARKED="acceptance-parked",install=holdFrom=>`\

drop function if exists ${PARK} cascade; drop sequence if exists ${COUNT}, ${HOLD}; drop table if exists ${LOG2};
create sequence ${COUNT};
create sequence ${HOLD} start ${holdFrom};
create table ${LOG2} (number int, transaction text, text text);
create function ${PARK}() returns event_trigger language plpgsql security definer as $$
declare
  client text := current_setting('application_name');
  object text := (select object_identity from pg_event_trigger_ddl_commands() limit 1);
  number int;
begin
  if client = '${SIDE_CHANNEL}' or (select bool_and(in_extension) from pg_event_trigger_ddl_commands()) then return; end if;
  number := nextval('${COUNT}');
  insert into ${LOG2} values (number, txid_current(), concat_ws(' ', tg_tag, object));
  if number < (select last_value from ${HOLD}) then return; end if;
  perform set_config('application_name', '${PARKED}', true);
  while number >= (select last_value from ${HOLD}) loop perform pg_sleep(0.002); end loop;
  perform set_config('application_name', client, true);
end $$;
create event trigger acceptance_ddl on ddl_command_end execute function ${PARK}()`,CLIENTS=`
select pid, host(client_addr) as address, state = 'active' as active, case
  when application_name = '${PARKED}' then 'parked'
  when wait_event = 'advisory' then 'queued'
  when wait_event_type = 'Lock' then 'blocked'
  when query ~* 'lock' then 'polling'
  else 'other' end as state
from ${OTHER_SESSIONS} and query <> ''`,Gate=class{#database;#signal;constructor(database,signal){this.#database=database,this.#signal=signal}async set(holdFrom=NEVER){
await this.#query(install(holdFrom))}async step(){await this.#query(`select setval('${HOLD}', last_value + 1) from ${COUNT}`)}async open(){await this.#query(`se\
lect setval('${HOLD}', ${NEVER})`)}statements(){return this.#query(`select * from ${LOG2} order by number`)}async committed({number}){return(await this.#query(`\
select from ${LOG2} where number = ${number}`)).length>0}clients(){return this.#query(CLIENTS)}#query(text){return this.#database.query(text,void 0,this.#signal)}};var SPARE_RUNS=2,POOLED=1e3,Control=class _Control{gate;statements=[];#trial;#reset;#reader;#noise=new Noise;#copies=[];#wanted;#spareRuns=SPARE_RUNS;constructor(trial,reset,reader){
this.#trial=trial,this.#reset=reset,this.#reader=reader,this.gate=new Gate(trial.database,trial.signal)}static async run(trial,reset){let control=new _Control(trial,
reset,await RowReader.open(trial.database,trial.ignored.names,trial.signal)),{failure}=await control.#runUndisturbed();if(failure)return void trial.find("MIGRAT\
OR_START_FAILED",`On a new database, ${failure.message}`,...failure.evidence);if(control.statements=await control.gate.statements().catch(()=>[]),control.statements.
length===0){let where=trial.input.from?"the older database":"a new database";return void trial.inconclusive("MIGRATOR_NOT_EXERCISED",`${trial.name} ran no DDL s\
tatement on ${where}`)}return control.#wanted=await control.#endState(),control}async reset(holdFrom){await Promise.all(this.#copies.splice(0).map(({container})=>container.
remove())),await this.#reset(),await this.gate.set(holdFrom)}async copy(role){let copy=await copyOf(this.#trial.loan,this.#trial.input.env,role);return this.#copies.
push(copy),copy}async sessionsEnded(){let activeAt=performance.now();await poll(async()=>{let clients=await this.gate.clients();return clients.some(({active})=>active)&&
(activeAt=performance.now()),clients.length===0||performance.now()-activeAt>POOLED},this.#trial.signal)}async difference(){let wanted=this.#wanted??await this.#endState(),
got=await this.#endState(),changes=diffSchemas(wanted.schema,got.schema),title="after an undisturbed start, and after this";if(changes.length){let invalid=invalidIndexes(
got.schema).filter(({name})=>changes.some(change=>change.name===name)),text2=invalid.length?`left ${listObjects(invalid)} invalid`:`left another schema: ${listObjects(
changes)}`;return{invalidIndex:invalid.length>0,text:text2,evidence:[schemaEvidence(title,changes)]}}let noise=this.#noise;for(;!noise.same(wanted.rows,got.rows)&&
noise.alike(wanted.rows,got.rows)&&this.#spareRuns-- >0;)(await this.#runUndisturbed()).failure||noise.learn(wanted.rows,(await this.#endState()).rows);if(noise.
same(wanted.rows,got.rows))return;let differing=[...noise.onlyIn(wanted.rows,got.rows),...noise.onlyIn(got.rows,wanted.rows)];return{invalidIndex:!1,text:`left \
other rows in ${[...new Set(differing.map(({table})=>table.name))].join(", ")}`,evidence:drawDifference(title,wanted.rows,got.rows,noise,this.#trial.redactor)}}async#runUndisturbed(){
return await this.reset(),start(this.#trial,await this.copy())}async#endState(){let{ignored,signal}=this.#trial,{rows,period}=await this.#reader.all(signal),judged=rows.
filter(({table})=>!ignored.rowsOf(table.name));return{schema:await judgedSchema(this.#trial),rows:{rows:judged,period}}}};function endsTransaction(statement,all){return all.findLast(({transaction})=>transaction===statement.transaction)===statement}function sample(all,most){let last=new Set(
new Map(all.map(statement=>[statement.transaction,statement])).values()),ends=spread(all.filter(statement=>last.has(statement)),most),others=spread(all.filter(statement=>!last.
has(statement)),most-ends.length);return[...ends,...others].sort((a,b)=>a.number-b.number)}function spread(items,count){if(items.length<=count)return[...items];
let gap=(items.length-1)/Math.max(1,count-1),chosen=new Set(Array.from({length:count},(_,index)=>items.length-1-Math.round(index*gap)));return items.filter((_,index)=>chosen.
has(index))}var MOST_KILLS=20;async function interrupt(trial,control){let{statements}=control,most=trial.input.interrupt,chosen=sample(statements,typeof most=="number"?most:
MOST_KILLS),rows=[],known=trial.findings.length,going=()=>trial.findings.length===known;async function attempt(statement,fate){let row=[String(statement.number),
statement.text],where=`statement ${statement.number} (${statement.text})`,committed=await killAt(trial,control,statement,fate);if(committed===void 0)return trial.
inconclusive("MIGRATOR_NOT_EXERCISED",`${trial.name} did not reach ${where} again, so it was not killed`),!1;let{failure}=await start(trial,await control.copy()),
difference=failure?void 0:await control.difference(),lead=`After a kill at ${where},`;if(failure&&trial.find("MIGRATOR_STUCK_AFTER_KILL",`${lead} ${failure.message}`,
...failure.evidence),difference){let code=difference.invalidIndex?"MIGRATOR_INVALID_INDEX":"MIGRATOR_DIFFERS_AFTER_KILL";trial.find(code,`${lead} the next start\
 of ${trial.name} ${difference.text}`,...difference.evidence)}return rows.push([...row,committed?"committed":"rolled back",failure?"failed":difference?.text??"s\
ame end state"]),committed}for(let statement of chosen)going()&&await attempt(statement,"finishes")&&going()&&endsTransaction(statement,statements)&&await attempt(
statement,"is lost");let all=plural(statements.length,"DDL statement"),title=`Kills of ${trial.name} at ${chosen.length<statements.length?`a sample of ${chosen.
length} of its ${all}`:`its ${all}`}`,columns=["#","killed at","which was","next start"];trial.evidence.push({kind:"table",title,columns,rows,flagged:going()?[]:
[rows.length-1]})}async function killAt(trial,control,statement,fate){let{gate}=control;await control.reset(statement.number);let victim=await control.copy(),settled=new AbortController,
signal=AbortSignal.any([trial.signal,settled.signal]),parked=poll(async()=>(await gate.clients()).find(({state})=>state==="parked"),signal,{maxGap:25}),ended=start(
trial,victim,signal).then(()=>{}),client=await Promise.race([parked,ended]).finally(async()=>{settled.abort(),await Promise.allSettled([parked,ended])});if(client)
return await victim.kill(),fate==="is lost"&&(await trial.database.endSessions(`pid = ${client.pid}`,trial.signal),await poll(async()=>!(await gate.clients()).some(
({pid})=>pid===client.pid),trial.signal)),await gate.open(),await control.sessionsEnded(),gate.committed(statement)}var PATIENCE={parked:0,blocked:0,queued:0,polling:500,other:3e3},ABSENT=3e4,DOING={parked:"was in a DDL statement",blocked:"waited for a lock on what the other \
was changing",queued:"waited for an advisory lock",polling:"kept asking for a lock",other:"was connected, and ran no DDL",done:"had finished",absent:"had not co\
nnected"};async function raceReplicas(trial,control,count){let{database,signal,name}=trial;await control.reset(1);let replicas=await settleAll(Array.from({length:count},
()=>control.copy("replica"))),activities=[];for(let _ of replicas)activities.push(await Activity.from(database,signal));await startReplicas(replicas,signal);let results=new Map,
finishing=activities.map(async(activity,index)=>{let replica=replicas[index];results.set(replica,await finish(trial,replica,activity,signal))}),stepping=keepInStep(
trial,control,replicas,results).finally(()=>control.gate.open());await settleAll([stepping,...finishing]);let overlap=await stepping,outcomes=replicas.map(replica=>results.
get(replica)),rows=overlap.map((position,index)=>[String(index+1),DOING[position],outcomes[index]?.failure?"failed":"came up"]),flagged=outcomes.flatMap((outcome,index)=>outcome?.
failure?index:[]),columns=["replica","while the first DDL statement was held, it","then it"];trial.evidence.push({kind:"table",title:`${count} copies of ${name}\
 started together`,columns,rows,flagged});let lead=`When ${count} copies of ${name} started together,`,failure=outcomes.find(outcome=>outcome?.failure)?.failure;
if(failure)return trial.find("MIGRATOR_REPLICA_FAILED",`${lead} ${failure.message}`,...failure.evidence);let difference=await control.difference();if(difference){
let code=difference.invalidIndex?"MIGRATOR_INVALID_INDEX":"MIGRATOR_REPLICAS_DIFFER";return trial.find(code,`${lead} they ${difference.text}`,...difference.evidence)}
(!overlap.includes("parked")||overlap.includes("absent"))&&trial.inconclusive("MIGRATOR_NOT_EXERCISED",`${lead} they could not be made to overlap in the databas\
e`)}async function keepInStep(trial,{gate},replicas,results){let addresses=await settleAll(replicas.map(async({container})=>Object.values((await container.inspect()).
NetworkSettings.Networks).map(({IPAddress})=>IPAddress))),first;for(;;){let last={key:"",since:0},positions=await poll(async()=>{let found=positionsOf(await gate.
clients(),addresses,replicas.map(replica=>results.has(replica)));`${found}`!==last.key&&(last={key:`${found}`,since:performance.now()});let waited=performance.now()-
last.since,rests=at=>at==="done"||waited>=(at==="absent"?ABSENT:PATIENCE[at]);return(found.includes("parked")||found.every(at=>at==="done"))&&found.every(rests)&&
found},trial.signal,{maxGap:25});if(first??=positions,positions.filter(at=>at==="parked"||at==="blocked").length<2)return first;await gate.step()}}function positionsOf(clients,addresses,done){
let order=Object.keys(PATIENCE),sorted=clients.toSorted((a,b)=>order.indexOf(a.state)-order.indexOf(b.state)),pooled=sorted.filter(({address,state})=>state!=="o\
ther"&&!addresses.flat().includes(address??""));return addresses.map((own,index)=>done[index]?"done":(sorted.find(({address})=>own.includes(address??""))??pooled.
shift())?.state??"absent")}var Trial=class{loan;input;ignored;findings=[];evidence=[];constructor(loan,input,ignored){this.loan=loan,this.input=input,this.ignored=ignored}get database(){return this.
loan.database}get signal(){return this.loan.context.signal}get redactor(){return this.loan.context.system.redactor}get name(){return`"${this.loan.subject.name}"`}find(code,message,...evidence){
this.findings.push({code,message,evidence})}inconclusive(code,message,...evidence){this.findings.push({code,message,evidence,inconclusive:!0})}};async function upgrade(trial,runner){let{database,signal,input,name}=trial,{drops=[]}=input,before2=await readSchema(database,signal),names=before2.filter(({kind})=>kind===
"table").map(table=>table.name);for(let drop of drops.filter(one=>objectsNamed(before2,one).length===0)){let hint=input.from?suggest(drop,names):"Create it in `\
from`.";trial.inconclusive("MIGRATOR_NOT_EXERCISED",`"${drop}" is not there to be dropped. ${hint}`.trim())}let filled=await tablesWithRows(trial),{failure}=await start(
trial,runner);if(failure)return trial.find("MIGRATOR_START_FAILED",`On the older database, ${failure.message}`,...failure.evidence),!1;await runner.stop(signal);
let after=await readSchema(database,signal);judgeDrops(trial,after,drops,`The first start of ${name} did not drop`);let left=await tablesWithRows(trial),doomed=drops.
flatMap(drop=>objectsNamed(before2,drop)).map(({oid})=>oid),lost=filled.filter(({oid,sql})=>!doomed.includes(oid)&&!left.some(one=>one.oid===oid||one.sql===sql)),
evidence=schemaEvidence(`The first start of ${name} on the older database`,diffSchemas(before2,after).filter(change=>change.before!==void 0));if(lost.length){let message=`\
The first start of ${name} lost every row of ${lost.map(table=>table.name).join(", ")}, which \`drops\` does not name`;trial.find("MIGRATOR_DATA_LOST",message,...evidence.
lines.length?[evidence]:[])}return!0}function judgeDrops(trial,schema,drops,lead){let present=drops.filter(drop=>objectsNamed(schema,drop).length>0);present.length&&
trial.find("MIGRATOR_NOT_DROPPED",`${lead} ${present.join(", ")}`)}async function tablesWithRows({database,signal,ignored}){let tables=(await listTables(database,
signal)).filter(({kind,name})=>kind!=="m"&&!isBookkeeping(name)&&!ignored.rowsOf(name));if(tables.length===0)return[];let text=tables.map(({oid,sql})=>`(select ${oid}\
::oid as oid from ${sql} limit 1)`).join(" union all "),found=await database.query(text,void 0,signal);return tables.filter(({oid})=>found.some(row=>row.oid===oid))}function checkMigrator(input,context){let{system,run}=context,database=system.databases.own(input.database),subject=migratorOf(stackOf(system),database.service,
input.service??void 0),from=input.from===void 0?void 0:readText(resolve(run.dir,input.from),LIMITS.sqlFileBytes);return withLoan(context,database,subject,async loan=>{
let trial=new Trial(loan,input,new Ignored(input.ignore));return await runTrial(trial,from),{findings:trial.findings,evidence:trial.evidence}})}async function runTrial(trial,from){
let{loan,input}=trial,replicas=input.replicas>1,disturbs=replicas||!!input.interrupt;await freezeBystanders(loan);let saved=await loan.save(),until=loan.subject.
state.firstEndedAt??now(),firstStarts=[loan.subject,trial.database.service].map(service=>({service,since:0,until}));if(from===void 0&&await judgeStarts(trial,saved,
firstStarts),trial.findings.length||from===void 0&&!disturbs)return;await goCold(loan,from);let reset=disturbs?await saveCold(loan):void 0;from!==void 0&&await judgeStarts(
trial,void 0,firstStarts);let control=reset&&trial.findings.length===0&&await Control.run(trial,reset);control&&replicas&&await raceReplicas(trial,control,input.
replicas),control&&input.interrupt&&await interrupt(trial,control)}async function judgeStarts(trial,saved,firstStarts){let{loan,input,database,signal,name}=trial,
runner=await(saved?runnerOf(loan,input.env):copyOf(loan,input.env)),before2=saved;if(!before2||input.drops){let since=now();if(!await upgrade(trial,runner))return;
firstStarts.push(...[runner,database.service].map(service=>({service,since,until:now()})));let snapshot2=await Snapshot.take(database,signal);loan.defer(()=>snapshot2.
discard().catch(()=>{})),before2={snapshot:snapshot2,schema:await readSchema(database,signal)}}let{schema,snapshot}=before2;if(snapshot.tables.every(table=>isBookkeeping(
table.name))){let message=`The database "${database.name}" has no table, so ${name} has migrated nothing that could be checked`;return trial.inconclusive("MIGRA\
TOR_NOT_EXERCISED",message)}let after=await startAgain(trial,runner,before2,firstStarts)??[],gone=input.drops?.filter(drop=>objectsNamed(schema,drop).length===0)??
[];judgeDrops(trial,after,gone,`A second start of ${name} brought back`);let invalid=invalidIndexes(after);invalid.length&&trial.find("MIGRATOR_INVALID_INDEX",`\
After a second start of ${name}, ${listObjects(invalid)} is invalid`),runner!==loan.subject&&await runner.kill()}export{checkMigrator};
