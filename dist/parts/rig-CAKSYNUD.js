import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Noise,RowReader}from"./chunk-4I57XGOA.js";import{NotRestorable,Snapshot,restoreSnapshot,settle}from"./chunk-THLIEVPE.js";import"./chunk-XXWWNDNJ.js";
import"./chunk-KUAPTZTW.js";import"./chunk-ZTE4SLM6.js";import{Call,MOST_WRITES,Tap}from"./chunk-SM6IWDXT.js";import"./chunk-WUILPGQI.js";
import{APP_SCHEMA,Ignore,Inconclusive,Medic,now,plural,poll,stackOf,suggest,transactionsEnd}from"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import{InputError}from"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";var CLEAN_UP=6e4,LAST_WORDS=1e3,SHIFT=`
select setval(oid, value::bigint) from (
  select seqrelid as oid, seqmax,
    coalesce(pg_sequence_last_value(seqrelid), seqstart)::numeric + 1000 + 37 * row_number() over (order by seqrelid) as value
  from pg_sequence join pg_class c on c.oid = seqrelid join pg_namespace n on n.oid = relnamespace
  where ${APP_SCHEMA} and seqcache = 1 and seqincrement = 1) shifted
where value + ${MOST_WRITES} < seqmax`,Rig=class _Rig{system;signal;database;tap;noise=new Noise;background=new Map;lull=0;#reader;#snapshot;#medic;#calls=[];#previous;constructor(context,database,tap,reader,snapshot){
this.system=context.system,this.signal=context.signal,this.database=database,this.tap=tap,this.#reader=reader,this.#snapshot=snapshot,this.#medic=new Medic(stackOf(
context.system),database)}static async use(options,context,work){let{system,signal}=context,database=system.databases.own(options.database),reader=await openReader(
database,options.ignore,signal);return database.session(async owner=>{let tap=new Tap(database,owner);await tap.claim(signal),await settle(database,signal);let snapshot=await Snapshot.
take(database,signal),rig=new _Rig(context,database,tap,reader,snapshot);try{return await tap.install(reader.allShapes.filter(({view})=>!view),signal),await work(
rig)}finally{await rig.#close(AbortSignal.timeout(CLEAN_UP)),await owner.query("select pg_advisory_unlock_all()")}})}async reset(trap){await this.#restore(this.
signal),await this.tap.arm(trap,[...this.background.keys()],this.signal)}async shiftIds(){await this.database.query(SHIFT,void 0,this.signal)}async run(trap,script){
await this.reset(trap),this.#calls=[];let since=now(),run=await script(),trouble=await this.#medic.examine(this.#calls,run.leftOpen,since,this.signal),previous=this.#previous;
return this.#previous=trouble?void 0:run,trouble?(await this.#medic.revive(this.#calls,run.writes,this.signal),this.#calls=[],trouble.code!=="CRASHED"||run.writes.
length>0||!previous?Object.assign(run,{trouble}):(previous.trouble=trouble,this.run(trap,script))):run}send(request){let call=new Call(request,this.system);return this.#calls.
push(call),call}async calm(lull=this.lull,limit=20*lull){let start=performance.now(),[count,changedAt]=[-1,start];await poll(async()=>{let askedAt=performance.now(),
seen=await this.tap.count(this.signal);return seen!==count&&([count,changedAt]=[seen,askedAt]),askedAt-changedAt>=lull||askedAt-start>=limit},this.signal)}async observe(lull=this.
lull,limit){let{tap,database,signal}=this;lull&&await this.calm(lull,limit);let leftOpen=!await transactionsEnd(database,await tap.writes(signal),signal),[writes,
changes]=await Promise.all([tap.writes(signal),this.#reader.since(this.#snapshot,signal)]);if(writes.length<MOST_WRITES)return{writes,changes,leftOpen};throw new Inconclusive(
"NOT_REPLAYABLE",`The request reaches the limit of ${plural(MOST_WRITES,"write")}`)}async#restore(signal){await this.tap.undisturbed(()=>restoreSnapshot(this.#snapshot,
signal)).catch(error=>{throw error instanceof NotRestorable?new Inconclusive("NOT_REPLAYABLE","What the request wrote cannot be undone in place, and is still th\
ere: it refreshes a materialized view, or writes to a table with an ALWAYS or REPLICA trigger"):error})}async#close(signal){await this.tap.release(),await Promise.
allSettled(this.#calls.map(call=>call.finish(LAST_WORDS)));let cutShort=this.#calls.filter(({abandoned})=>abandoned);try{await this.#medic.revive(cutShort,[],signal)}finally{
await settle(this.database,signal),await this.#restore(signal).finally(()=>Promise.all([this.tap.remove(signal),this.#snapshot.discard()]))}}};async function openReader(database,entries,signal){
let ignore=new Ignore(entries),reader=await RowReader.open(database,ignore,signal),[unknown]=ignore.unused;if(unknown===void 0)return reader;let names=reader.shapes.
flatMap(({name,columns})=>unknown.includes(".")?[name,...columns.map(column=>`${name}.${column.name}`)]:name);throw new InputError(`"${unknown}" names no table \
or column`,{hint:`${suggest(unknown,[...new Set(names)])}
A column of any table is written "*.column".`,at:["ignore"]})}export{Rig};
