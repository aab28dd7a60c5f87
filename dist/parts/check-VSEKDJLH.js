import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{ServerBaseline}from"./chunk-RBRVGU7B.js";import{exitFailure,waitUntilReady}from"./chunk-EHBBGPBX.js";import{copyOf,linesWhere,runnerOf,startReplicas,
withLoan}from"./chunk-MVMGYI52.js";import"./chunk-AOXKQ4DQ.js";import"./chunk-KHRKIOJ7.js";import{Noise,RowReader}from"./chunk-4I57XGOA.js";
import{NotRestorable,Snapshot,catalogStamp,clusterOf,readSchema,restoreSnapshot}from"./chunk-THLIEVPE.js";import{OTHER_SESSIONS}from"./chunk-XXWWNDNJ.js";
import{runScript}from"./chunk-KUAPTZTW.js";import{esm_default}from"./chunk-ZTE4SLM6.js";import{drawChanges,drawDifference,summarize}from"./chunk-2427HQIW.js";
import"./chunk-WUILPGQI.js";import{APP_SCHEMA,HIDDEN,Ignored,LIMITS,SIDE_CHANNEL,cloneContainer,escapeRegExp,formatDuration,identifier,isBookkeeping,isMap,
listTables,literal,now,parseJson,plural,poll,readText,settleAll,stackOf,suggest,toText,tolerateAny,withDeadline}from"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";
import"./chunk-DTA7CNJ4.js";import{Failure,InputError}from"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";import{resolve}from"node:path";var EDITS={text:column=>`coalesce(${column}, '') || '*'`,"character varying":column=>`coalesce(${column}, '') || '*'`,boolean:column=>`not coalesce(${column}, f\
alse)`,jsonb:column=>`coalesce(${column}, '{}') || '{"edited": true}'`,...Object.fromEntries(["smallint","integer","bigint","numeric","real","double precision"].
map(type=>[type,column=>`coalesce(${column}, 0) + 1`]))},UNIQUE=`select attname::text as name from pg_index join pg_attribute on attrelid = indrelid
  where indrelid = $1 and indisunique and (attnum = any(indkey) or indexprs::text like '%:varattno ' || attnum || ' %')`,NAMES_A_ROW=/(^|_)(key|code|slug|name|username|login|email|id|number|scope|group|section)$/,
GUARDS=/(^|_)(source|origin|owner|by|status|state|managed|version|revision|checksum|hash)(_|$)/;async function waysToEdit(database,shape,signal){let unique=await database.
query(UNIQUE,[shape.oid],signal),all=shape.columns.flatMap(({name,type,references})=>{let edit=EDITS[type]?.(identifier(name));return!edit||references||unique.some(
column=>column.name===name)?[]:{type,words:name.replace(/(?<=[a-z])(?=[A-Z])/g,"_").toLowerCase(),assignment:`${identifier(name)} = ${edit}`}}),possible=all.filter(
({type,words})=>type!=="boolean"&&!GUARDS.test(words)),named=possible.filter(({words})=>NAMES_A_ROW.test(words)),texts=possible.filter(column=>/text|character/.
test(column.type)&&!named.includes(column));return[[],...named.map(one=>[one]),...named.length>1?[named]:[],...texts.map(one=>[one])].map(some=>all.filter(column=>!some.
includes(column)).map(({assignment})=>assignment)).filter(({length})=>length>0)}async function isComputing({container:{engine,id}},signal){let call={query:{ps_args:"-L -o pid,stat"},signal};return(await engine.json("GET",`/containers/${id}/\
top`,call).catch(tolerateAny))?.Processes?.some(([,state=""])=>/^[RD]/.test(state))??!1}var SMALL_TALK=String.raw`^\s*(select\s+(1|now\(|version\(|pg_catalog\.|current_)|set\s|show\s|--\s*ping|;?\s*$)`,ARRIVALS=String.raw`(select n[2]::bigint - n[1]::bigint + n[3]::bigint
  from regexp_match(pg_read_file('/proc/net/snmp', 0, 65536, true), 'Tcp:(?: -?\d+){4} (\d+) (\d+) (\d+)') n)`,FROM_OUTSIDE="not (client_addr << '127/8' or clie\
nt_addr in ('::1', inet_server_addr()))";async function sampleQuery(server,client){let apart=await isApart(server,client);return`
select (select to_jsonb(d) ->> 'sessions' from pg_stat_database d where datname = current_database()) as sessions,
  ${apart?ARRIVALS:"null"}::float8 as arrivals,
  now()::text as at,
  max(state_change)::text as latest,
  coalesce(bool_or(state = 'active' or backend_xid is not null), false) as busy,
  coalesce(bool_or(state_change > $1), false) as seen,
  coalesce(bool_or(state_change > $1 and query !~* '${SMALL_TALK}'), false) as worked
from ${OTHER_SESSIONS} and application_name <> 'pg_isready' and ${apart?FROM_OUTSIDE:"true"}`}async function isApart(server,client){if(server.state.networkOf||client.
state.networkOf)return!1;let[own,others]=await Promise.all([server.container.inspect(),client.container.inspect()]);return!own.Mounts.some(({Source,RW})=>RW&&Source&&
others.Mounts.some(other=>other.Source===Source))}var QUIET={afterWork:200,otherwise:2e3},RESTLESS=3e3,FIRST_CONTACT=3e4,Activity=class _Activity{#database;#service;#query;#first;#last;#movedAt=performance.now();#touched;#worked=!1;constructor(database,service,query,first){
this.#service=service,this.#query=query,this.#touched=first?.sessions===null,this.#database=database,this.#first=first,this.#last=first}static async from(database,service,signal){
let query=await sampleQuery(database.service,service);return new _Activity(database,service,query,(await database.query(query,["infinity"],signal))[0])}get touched(){
return this.#touched}async during(event,signal){let over=!1,watched=poll(async()=>over||void await this.#look(signal),signal,{maxGap:25}).catch(()=>{});await event.
finally(()=>(over=!0,watched))}async ended(signal){let since=performance.now();await poll(async()=>{let{busy}=await this.#look(signal);return this.touched&&!busy||
performance.now()-since>QUIET.otherwise},signal)}async quiet(settle,optional,signal){let readyAt=performance.now(),quiet=settle??(this.#worked?QUIET.afterWork:QUIET.
otherwise);!this.touched&&!optional&&await poll(async()=>(await this.#look(signal)).seen||performance.now()-readyAt>FIRST_CONTACT,signal,{maxGap:25});let schema={
stamp:await catalogStamp(this.#database,signal),at:performance.now()},isQuiet=()=>performance.now()-Math.max(this.#movedAt,readyAt)>=quiet;await poll(async()=>{
let due=isQuiet(),early=settle===void 0&&performance.now()-readyAt<QUIET.otherwise;if(due&&early&&await isComputing(this.#service,signal)&&(this.#movedAt=performance.
now()),(await this.#look(signal)).busy)return!1;if(isQuiet())return due;let time=performance.now();if(time-schema.at<Math.max(RESTLESS,quiet))return!1;let earlier=schema.
stamp;return schema={stamp:await catalogStamp(this.#database,signal),at:time},schema.stamp===earlier},signal)}async#look(signal){let[sample2]=await this.#database.
query(this.#query,[this.#first?.at],signal).catch(()=>[]);if(!sample2)return{busy:!0,seen:!1};(sample2.busy||sample2.latest!==this.#last?.latest)&&(this.#movedAt=
performance.now()),this.#last=sample2;let arrived=sample2.arrivals===null||sample2.arrivals>(this.#first?.arrivals??0);return this.#touched||=sample2.seen||arrived&&
sample2.sessions!==this.#first?.sessions,this.#worked||=sample2.worked,sample2}};async function start(trial,service,signal=trial.signal){let activity=await Activity.from(trial.database,service,signal);return finish(trial,service,activity,signal,
()=>service.resume(signal))}async function finish({input,loan,optional},service,activity,signal,launch){let timeout=input.deadline??loan.stack.state.readyTimeout,
late=()=>new Failure(`Service "${service.name}" was still migrating after ${formatDuration(timeout)}`),comeUp=async()=>{await launch?.(),service.state.tainted=!0,
await waitUntilReady(service,{signal,timeout})};try{await activity.during(comeUp(),signal);let code=await withDeadline(timeout,late,signal,async inner=>{let exit=service.
exited(inner);return service.state.down?exit:Promise.race([exit,activity.quiet(input.settle,optional,inner)])});if(code!==void 0){let{job,readyPath,mustReply}=service.
state;if(code!==0||!job&&(readyPath||mustReply))throw await exitFailure(service,code);await activity.ended(signal)}return service.state.tainted=!1,{touched:activity.
touched}}catch(error){if(!(error instanceof Failure)||signal.aborted)throw error;let evidence=error.details.evidence??await service.logTail();return{failure:{message:error.
message.replace(/^\w/,first=>first.toLowerCase()),evidence},touched:!0}}}async function judgedSchema(trial){return(await readSchema(trial.database,trial.signal)).
filter(object=>!trial.ignored.object(object))}var MOST_ROWS=100,MOST_STARTS=5;async function judgeRewrites(trial,reader,since,tables){let{database,signal}=trial,targets=await targetsOf(trial,reader,since,tables);
for(let round=0;round<MOST_STARTS;round++){if(targets=targets.filter(({ways})=>ways[round]),targets.length===0)return;let runner=await trial.nextRunner();if(round>
0&&!await putBack(since,signal))return;await database.query(targets.map(target=>editOf(target,round)).join(`;
`),void 0,signal);let edited=await Snapshot.take(database,signal);try{let{failure}=await start(trial,runner);runner.state.tainted=!0;let lost=(await reader.since(
edited,signal,targets.map(({table})=>table))).rows.filter(({before:before2})=>before2),names=[...new Set(lost.map(({table})=>table.name))];if(names.length){let message=`\
A start of ${trial.name} overwrites what users have changed in ${names.join(", ")}`;return trial.find("MIGRATOR_OVERWRITES_ROWS",message,...drawChanges("as edit\
ed, and after a start",lost,trial.redactor))}if(failure&&!runner.state.down)return;let passedOver=targets.map(({table:{oid,sql}})=>`(select ${oid}::oid as oid f\
rom only ${sql} t where ${since.written} and not ${edited.written} limit 1)`),found=await database.query(passedOver.join(" union all "),void 0,signal);targets=targets.
filter(({table})=>found.some(({oid})=>oid===table.oid))}finally{await edited.discard()}}}async function targetsOf({database,signal},reader,since,tables){let targets=[];
for(let table of tables){let shape=reader.shapes.find(({oid})=>oid===table.oid);if(!shape)continue;let steady=shape.columns.filter(({type})=>!type.startsWith("t\
imestamp")).map(({name})=>identifier(name)),id=`md5(row(${table.key.length?table.key:steady})::text)`,text=`select ${id} as id from only ${table.sql} t where ${since.
written} limit ${MOST_ROWS}`,ids=(await database.query(text,void 0,signal)).map(row=>row.id);targets.push({table,rows:`${id} = any('{${ids}}')`,ways:await waysToEdit(
database,shape,signal)})}return targets}function editOf({table:{sql},rows,ways},round){let updates=(ways[round]??[]).map(assignment=>`begin
      with edited as (update only ${sql} set ${assignment} where ctid = any(acceptance_rows) returning ctid)
      select array_agg(ctid) into acceptance_rows from edited;
      exception when others then null; end;`),chosen=`array(select ctid from only ${sql} where ${rows} limit ${MOST_ROWS})`;return`do ${literal(`declare accepta\
nce_rows tid[] := ${chosen}; begin ${updates.join(`
`)} end`)}`}async function putBack(snapshot,signal){try{return await restoreSnapshot(snapshot,signal),!0}catch(error){if(error instanceof NotRestorable||error instanceof
esm_default.DatabaseError)return!1;throw error}}var[LOG,NOTE]=["log","note"].map(part=>`${HIDDEN}.acceptance_erasure_${part}`),REMOVE=`drop function if exists ${NOTE} cascade; drop table if exists ${LOG}`,INSTALL=`${REMOVE}\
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
 >= (${next}) limit 1`,void 0,signal)).length&&found.push(counter)}return found}async function startAgain(trial,before2,firstStarts){let{database,signal,ignored,name}=trial,tables=before2.snapshot.tables.filter(table=>table.kind==="r"&&!ignored.
rowsOf(table.name)),usersTables=tables.filter(table=>!isBookkeeping(table.name)),reader=await RowReader.open(database,ignored.names,signal),counters=(await readCounters(
database,signal)).filter(({table})=>!ignored.rowsOf(table)),known=trial.findings.length,runner=await trial.nextRunner();trial.loan.defer(inner=>stopWatchingErasures(
database,inner)),await watchErasures(database,usersTables,signal);let{failure,touched}=await start(trial,runner);if(failure)return void trial.find("MIGRATOR_STA\
RT_FAILED",`At a second start, ${failure.message}`,...failure.evidence);if(!touched){let message=`${name} started without connecting to the database "${database.
name}", so it is not its migrator`;return void trial.inconclusive("MIGRATOR_NOT_EXERCISED",message,...await runner.logTail())}let[schema]=await Promise.all([judgedSchema(
trial),judgeLogs(trial,runner,firstStarts)]),old=before2.schema.filter(object=>!ignored.object(object)),[changes,remade]=[diffSchemas(old,schema),recreated(old,
schema)];if(changes.length){let message=`A second start of ${name} changed the schema: ${listObjects(changes)}`;trial.find("MIGRATOR_SCHEMA_CHANGED",message,schemaEvidence(
"before and after the second start",changes))}if(remade.length){let message=`A second start of ${name} dropped and recreated ${listObjects(remade)}, and so lost\
 what was in it`;trial.find("MIGRATOR_RECREATED",message)}let written=await judgeRows(trial,{reader,snapshot:before2.snapshot,tables,changes}),reset=(await setBack(
database,counters,signal)).filter(one=>!remade.some(other=>other.name===one.name));if(reset.length){let message=`A second start of ${name} set ${reset.map(one=>one.
name).join(", ")} back to values that are taken`;trial.find("MIGRATOR_SEQUENCE_RESET",message)}let clean=()=>trial.findings.length===known,rewritten=written.filter(
table=>usersTables.includes(table));clean()&&rewritten.length&&await judgeRewrites(trial,reader,before2.snapshot,rewritten);let line=`${plural(schema.length,"sc\
hema object")} and the rows of ${plural(tables.length,"table")} are as they were`;return clean()&&trial.evidence.push({kind:"text",title:`A second start of ${name}`,
lines:[line]}),schema}function migratorsOf(stack,server,input){if(input.service)return[stack.service(input.service)];let users=stack.usersOf([server]),jobs=users.filter(({state:{job,
uses,dependsOn}})=>job&&(uses.includes(server.name)||!dependsOn[stack.state.app??""]));if(jobs.length===1)return jobs;if(jobs.length===0&&stack.state.app!==void 0)
return[stack.service()];let needsOne=input.from||input.drops||input.replicas>1||input.interrupt;if(jobs.length&&!needsOne)return[...new Set([...jobs,...users.filter(
({name})=>name===stack.state.app)])];throw new InputError("It is not clear which service migrates the database",{hint:`Name one of: ${users.map(service=>service.
name).join(", ")}.`})}function before(stack,service){return Object.keys(service.state.dependsOn).flatMap(name=>{let other=stack.service(name);return[other,...before(
stack,other)]})}function prerequisites({stack,subject,database}){let earlier=before(stack,subject);return stack.usersOf([database.service]).filter(service=>service.
state.job&&earlier.includes(service))}function neededBy({stack,subject}){let named=subject.state.uses.filter(name=>name!==stack.state.app).map(name=>stack.service(
name));return[...before(stack,subject),...named.filter(service=>!before(stack,service).includes(subject))]}function bystanders(loan){let{stack,subject,database}=loan,
spared=[subject,...neededBy(loan)];return stack.services.filter(service=>service.state.uses.includes(database.service.name)&&!(service.state.down||service.state.
postgres||spared.includes(service)))}async function freezeBystanders(loan){let others=bystanders(loan);others.length!==0&&(loan.defer(()=>settleAll(others.map(service=>service.
thaw()))),await settleAll(others.flatMap(({containers})=>containers.map(container=>container.pause()))),await loan.database.endSessions("xact_start is not null",
loan.context.signal))}import{randomBytes}from"node:crypto";import{mkdir,rm}from"node:fs/promises";import{join}from"node:path";var DATA="/tmp/acceptance-cold",OWNER=`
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
  -- A table's serial columns get their sequences first.
  object text := (select object_identity from pg_event_trigger_ddl_commands() with ordinality
    order by command_tag <> tg_tag, ordinality limit 1);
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
()=>control.copy("replica"))),activities=[];for(let replica of replicas)activities.push(await Activity.from(database,replica,signal));await startReplicas(replicas,
signal);let results=new Map,finishing=activities.map(async(activity,index)=>{let replica=replicas[index];results.set(replica,await finish(trial,replica,activity,
signal))}),stepping=keepInStep(trial,control,replicas,results).finally(()=>control.gate.open());await settleAll([stepping,...finishing]);let overlap=await stepping,
outcomes=replicas.map(replica=>results.get(replica)),rows=overlap.map((position,index)=>[String(index+1),DOING[position],outcomes[index]?.failure?"failed":"came\
 up"]),flagged=outcomes.flatMap((outcome,index)=>outcome?.failure?index:[]),columns=["replica","while the first DDL statement was held, it","then it"];trial.evidence.
push({kind:"table",title:`${count} copies of ${name} started together`,columns,rows,flagged});let lead=`When ${count} copies of ${name} started together,`,failure=outcomes.
find(outcome=>outcome?.failure)?.failure;if(failure)return trial.find("MIGRATOR_REPLICA_FAILED",`${lead} ${failure.message}`,...failure.evidence);let difference=await control.
difference();if(difference){let code=difference.invalidIndex?"MIGRATOR_INVALID_INDEX":"MIGRATOR_REPLICAS_DIFFER";return trial.find(code,`${lead} they ${difference.
text}`,...difference.evidence)}(!overlap.includes("parked")||overlap.includes("absent"))&&trial.inconclusive("MIGRATOR_NOT_EXERCISED",`${lead} they could not be\
 made to overlap in the database`)}async function keepInStep(trial,{gate},replicas,results){let addresses=await settleAll(replicas.map(async({container})=>Object.
values((await container.inspect()).NetworkSettings.Networks).map(({IPAddress})=>IPAddress))),first;for(;;){let last={key:"",since:0},positions=await poll(async()=>{
let found=positionsOf(await gate.clients(),addresses,replicas.map(replica=>results.has(replica)));`${found}`!==last.key&&(last={key:`${found}`,since:performance.
now()});let waited=performance.now()-last.since,rests=at=>at==="done"||waited>=(at==="absent"?ABSENT:PATIENCE[at]);return(found.includes("parked")||found.every(
at=>at==="done"))&&found.every(rests)&&found},trial.signal,{maxGap:25});if(first??=positions,positions.filter(at=>at==="parked"||at==="blocked").length<2)return first;
await gate.step()}}function positionsOf(clients,addresses,done){let order=Object.keys(PATIENCE),sorted=clients.toSorted((a,b)=>order.indexOf(a.state)-order.indexOf(
b.state)),pooled=sorted.filter(({address,state})=>state!=="other"&&!addresses.flat().includes(address??""));return addresses.map((own,index)=>done[index]?"done":
(sorted.find(({address})=>own.includes(address??""))??pooled.shift())?.state??"absent")}var Trial=class{loan;input;ignored;optional;findings=[];evidence=[];#runner;constructor(loan,input,ignored,optional){this.loan=loan,this.input=input,this.ignored=
ignored,this.optional=optional}get database(){return this.loan.database}get signal(){return this.loan.context.signal}get redactor(){return this.loan.context.system.
redactor}get name(){return`"${this.loan.subject.name}"`}async nextRunner(){let{env,from}=this.input;return await this.#runner?.stop(this.signal),this.#runner=await(from===
void 0?runnerOf(this.loan,env):copyOf(this.loan,env)),this.#runner}async endCopy(){this.#runner!==this.loan.subject&&await this.#runner?.kill()}find(code,message,...evidence){
this.findings.push({code,message,evidence})}inconclusive(code,message,...evidence){this.findings.push({code,message,evidence,inconclusive:!0})}};var MOST_ROWS2=100,LONGEST_VALUE=200,COLUMNS=`
select attname::text as name, attnum::int as number, typcategory::text as category,
  case when typcategory = 'D' or typname = 'uuid' then 'stamp' when typcategory = 'S' and not atthasdef then 'text' end as trace,
  lower(to_jsonb(attmissingval) ->> 0) as filler
from pg_attribute join pg_type on pg_type.oid = atttypid where attrelid = $1 and attnum > 0 and attgenerated = ''`,WORDS="regexp_split_to_table(lower(value), '[\
^[:alnum:]]+')";async function holdingOf({database,signal},table){let text=`select ${table.key.length?`(select to_jsonb(k) from (select ${table.key.map(one=>`t.${one}`)}\
) k)`:"'{}'"}::text as key,
    (select jsonb_object_agg(key, lower(left(value, ${LONGEST_VALUE}))) from jsonb_each_text(to_jsonb(t.*))) as cells
    from ${table.sql} t limit ${MOST_ROWS2}`,rows=await database.query(text,void 0,signal);return{table,rows,columns:rows.length?await database.query(COLUMNS,[table.
oid],signal):[]}}async function wasCopied({database,signal},old,now2){if(old.rows.length>1&&old.rows.length<MOST_ROWS2&&old.rows.length===now2.rows.length)return!0;
let traces=kind=>old.rows.map(row=>old.columns.flatMap(({name,trace})=>{let value=row.cells[name],shared=kind==="text"&&old.rows.some(other=>other!==row&&other.
cells[name]===value);return trace===kind&&value&&value.length<LONGEST_VALUE&&!shared?value:[]})).filter(({length})=>length>0),[stamps,texts]=[traces("stamp"),traces(
"text")],text=`with wanted as (select value, word from unnest($1::text[]) value, ${WORDS} word where word <> '')
    select distinct value from wanted where word in (
      select word from wanted except select ${WORDS} from ${now2.table.sql} t, jsonb_each_text(to_jsonb(t.*)))`,missing=await database.query(text,[[stamps,texts].
flat(2)],signal),isThere=values=>values.some(one=>!missing.some(({value})=>value===one));return stamps.some(isThere)?!0:texts.length===0?stamps.length===0||now2.
rows.length>=old.rows.length:stamps.length?texts.every(isThere):texts.some(isThere)}async function isBlanked({database,signal},column,old,now2,refilled){let{name}=column,
remade=now2.columns.find(one=>one.name===name),filled=old.rows.filter(({cells})=>cells[name]),values=new Set(filled.map(({cells})=>cells[name]));if(!remade||filled.
every(({cells})=>cells[name]===remade.filler))return!1;let text=`select distinct lower(to_jsonb(t.${identifier(name)}) #>> '{}') as value from ${now2.table.sql}\
 t
    where to_jsonb(t.*) @> any($1::jsonb[]) limit 2`,keys=refilled?["{}"]:filled.map(({key})=>key),[only,other]=await database.query(text,[keys],signal);return!only||
other?!1:only.value===null||only.value===remade.filler&&(values.size>1||column.category===remade.category)}async function watchLosses(trial){let{database,signal}=trial,before2=await holdings(trial),tables=before2.map(({table})=>table);return trial.loan.defer(inner=>stopWatchingErasures(
database,inner)),await watchErasures(database,tables,signal),async()=>{let after=await holdings(trial),stayed=tables.filter(({oid})=>after.some(({table})=>table.
oid===oid)),erased=stayed.length?await erasures(database,stayed,signal):[];await stopWatchingErasures(database,signal);let lost=[];for(let old of before2){let{oid,
sql,name}=old.table,now2=after.find(({table})=>table.oid===oid)??after.find(({table})=>table.sql===sql),refilled=now2?.table.oid!==oid||erased.some(({table})=>table===
name);if(!now2||refilled&&!await wasCopied(trial,old,now2)){lost.push({kind:"table",name,replaced:now2!==void 0});continue}for(let column of old.columns){let loss={
kind:"column",name:`${name}.${column.name}`,replaced:!0};(refilled||!now2.columns.some(({number})=>number===column.number))&&!trial.ignored.object(loss)&&await isBlanked(
trial,column,old,now2,refilled)&&lost.push(loss)}}return lost}}async function holdings(trial){let judged=({kind,name})=>kind!=="m"&&!isBookkeeping(name)&&!trial.
ignored.rowsOf(name),found=[];for(let table of(await listTables(trial.database,trial.signal)).filter(judged))found.push(await holdingOf(trial,table));return found.
filter(({rows})=>rows.length>0)}async function upgrade(trial,runner){let{database,signal,input,name}=trial,{drops=[]}=input,before2=await readSchema(database,signal),names=before2.filter(({kind})=>kind===
"table").map(table=>table.name);for(let drop of drops.filter(one=>objectsNamed(before2,one).length===0)){let hint=input.from?suggest(drop,names):"Create it in `\
from`.";trial.inconclusive("MIGRATOR_NOT_EXERCISED",`"${drop}" is not there to be dropped. ${hint}`.trim())}let lossesSince=await watchLosses(trial),{failure}=await start(
trial,runner);if(failure)return trial.find("MIGRATOR_START_FAILED",`On the older database, ${failure.message}`,...failure.evidence),!1;await runner.stop(signal);
let after=await readSchema(database,signal),losses=await lossesSince(),replaced=losses.filter(loss=>loss.replaced),kept=drops.filter(drop=>objectsNamed(replaced,
drop).length===0);judgeDrops(trial,after,kept,`The first start of ${name} did not drop`);let meant=drops.flatMap(drop=>objectsNamed(losses,drop)),lost=losses.filter(
loss=>!meant.includes(loss)),evidence=schemaEvidence(`The first start of ${name} on the older database`,diffSchemas(before2,after).filter(change=>change.before!==
void 0));if(lost.length){let what=lost.map(loss=>`every ${loss.kind==="table"?"row":"value"} of ${loss.name}`),message=`The first start of ${name} lost ${what.join(
", ")}, which \`drops\` does not name`;trial.find("MIGRATOR_DATA_LOST",message,...evidence.lines.length?[evidence]:[])}return!0}function judgeDrops(trial,schema,drops,lead){
let present=drops.filter(drop=>objectsNamed(schema,drop).length>0);present.length&&trial.find("MIGRATOR_NOT_DROPPED",`${lead} ${present.join(", ")}`)}async function checkMigrator(input,context){let{system,run}=context,database=system.databases.own(input.database),subjects=migratorsOf(stackOf(system),database.
service,input),from=input.from===void 0?void 0:readText(resolve(run.dir,input.from),LIMITS.sqlFileBytes),trials=[],exercised=()=>trials.filter(({findings})=>!findings[0]||
findings.some(one=>!one.inconclusive));for(let subject of subjects){let trial=await withLoan(context,database,subject,async loan=>{let one=new Trial(loan,input,
new Ignored(input.ignore),exercised().length>0);return await runTrial(one,from),one});if(trials.push(trial),trial.findings.some(({inconclusive})=>!inconclusive))
break}let judged=exercised().length?exercised():trials;return{findings:judged.flatMap(({findings})=>findings),evidence:judged.flatMap(({evidence})=>evidence)}}async function runTrial(trial,from){
let{loan,input}=trial,replicas=input.replicas>1,disturbs=replicas||!!input.interrupt;await freezeBystanders(loan);let saved=await loan.save(),until=loan.subject.
state.firstEndedAt??now(),firstStarts=[loan.subject,trial.database.service].map(service=>({service,since:0,until}));if(from===void 0&&await judgeStarts(trial,saved,
firstStarts),trial.findings.length||from===void 0&&!disturbs)return;await goCold(loan,from);let reset=disturbs?await saveCold(loan):void 0;from!==void 0&&await judgeStarts(
trial,void 0,firstStarts);let control=reset&&trial.findings.length===0&&await Control.run(trial,reset);control&&replicas&&await raceReplicas(trial,control,input.
replicas),control&&input.interrupt&&await interrupt(trial,control)}async function judgeStarts(trial,saved,firstStarts){let{loan,input,database,signal,name}=trial,
before2=saved;if(!before2||input.drops){let since=now(),runner=await trial.nextRunner();if(!await upgrade(trial,runner))return;firstStarts.push(...[runner,database.
service].map(service=>({service,since,until:now()})));let snapshot2=await Snapshot.take(database,signal);loan.defer(()=>snapshot2.discard().catch(()=>{})),before2=
{snapshot:snapshot2,schema:await readSchema(database,signal)}}let{schema,snapshot}=before2;if(snapshot.tables.every(table=>isBookkeeping(table.name))){let message=`\
The database "${database.name}" has no table, so ${name} has migrated nothing that could be checked`;return trial.inconclusive("MIGRATOR_NOT_EXERCISED",message)}
let after=await startAgain(trial,before2,firstStarts)??[],gone=input.drops?.filter(drop=>objectsNamed(schema,drop).length===0)??[];judgeDrops(trial,after,gone,`\
A second start of ${name} brought back`);let invalid=invalidIndexes(after);invalid.length&&trial.find("MIGRATOR_INVALID_INDEX",`After a second start of ${name},\
 ${listObjects(invalid)} is invalid`),await trial.endCopy()}export{checkMigrator};
