import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{esm_default}from"./chunk-ZTE4SLM6.js";import{SIDE_CHANNEL,exactNumber,mapStrings,now,parseJson,untilAborted}from"./chunk-RVWOQAFP.js";import{
codeOf}from"./chunk-WGTGYQ37.js";var builtIn=oid=>esm_default.types.getTypeParser(oid,"text"),asText=text=>text,listOf=parse=>text=>mapStrings(builtIn(1009)(text),parse),READERS=[[16,1e3,builtIn(
16)],[20,1016,exactNumber],[21,1005,Number],[23,1007,Number],[26,1028,Number],[700,1021,Number],[701,1022,Number],[1700,1231,exactNumber],[114,199,parseJson],[3802,
3807,parseJson]],TEXT_ARRAYS=[1003,1009,1014,1015,1182,1115,1185,2951],parsers=new Map([...READERS.flatMap(([oid,array,parse])=>[[oid,parse],[array,listOf(parse)]]),
...TEXT_ARRAYS.map(oid=>[oid,listOf(asText)])]),exactTypes={getTypeParser:oid=>parsers.get(oid)??asText};var SETTINGS=["default_transaction_read_only=off","statement_timeout=0","lock_timeout=0","idle_in_transaction_session_timeout=0","DateStyle=ISO","extra_float_di\
gits=3"],INTERNAL=["session_replication_role=replica","default_transaction_isolation=read\\ committed","synchronize_seqscans=off","jit=off"],LOCK_NOT_AVAILABLE="\
55P03",OTHER_SESSIONS=`pg_stat_activity where datname = current_database() and backend_type = 'client backend' and application_name <> '${SIDE_CHANNEL}'`,Database=class{name;url;service;#pools=new Map;constructor(name,url,service){
this.name=name,this.url=url,this.service=service}query(text,params,signal){return this.session(session=>rowsOf(session,text,params),signal)}session(work,signal){
return this.#borrow("internal",work,signal)}userSession(work,signal){let tidily=async session=>{let result=await work(session);return await session.query("disca\
rd all"),result};return this.#borrow("user",tidily,signal)}async abandon(text,underWay){let session=await this.#pool("internal").connect();try{await Promise.race(
[session.query(text),underWay()])}finally{session.release(!0)}}async forcibly(text,signal){let attempt=()=>this.query(`set local lock_timeout = '1s'; ${text}`,void 0,
signal);for(let tries=1;;tries++)try{return void await attempt()}catch(error){if(tries===5||codeOf(error)!==LOCK_NOT_AVAILABLE&&codeOf(error)!=="40P01")throw error;
await this.endSessions("xact_start is not null",signal)}}async endSessions(condition,signal){let text=`select pid, pg_terminate_backend(pid) from ${OTHER_SESSIONS}\
 and ${condition}`,ended=await this.query(text,void 0,signal);return ended.length&&this.noteSevered(),ended.map(({pid})=>pid)}noteSevered(){this.service&&(this.
service.state.severedAt=now())}async connectAfresh(signal){await untilAborted(this.#aside("select"),signal)}async disconnect(){let pools=[...this.#pools.values()];
this.#pools.clear(),await Promise.all(pools.map(pool=>pool.end()))}#pool(kind){let settings=kind==="internal"?[...SETTINGS,...INTERNAL]:SETTINGS,pool=this.#pools.
get(kind)??new esm_default.Pool({connectionString:this.url,application_name:SIDE_CHANNEL,options:this.service&&settings.map(setting=>`-c ${setting}`).join(" "),
types:exactTypes,max:50,allowExitOnIdle:!0,connectionTimeoutMillis:15e3}).on("error",()=>{}).on("connect",client=>client.on("error",()=>{}));return this.#pools.
set(kind,pool),pool}async#borrow(kind,work,signal){signal?.throwIfAborted();let connecting=this.#pool(kind).connect(),session,spoiled=!0;try{session=await untilAborted(
connecting,signal);let result=await untilAborted(work(session),signal);return spoiled=!1,result}finally{session&&signal?.aborted&&this.#cancel(session),connecting.
then(client=>client.release(spoiled)).catch(()=>{})}}#cancel(session){let pid=Reflect.get(session,"processID"),text=`select pg_terminate_backend(pid) from pg_st\
at_activity where pid = $1 and application_name = '${SIDE_CHANNEL}'`;this.#aside(text,[pid]).catch(()=>{})}async#aside(text,params){let client=new esm_default.Client(
{connectionString:this.url,application_name:SIDE_CHANNEL});client.on("error",()=>{}),await client.connect().then(()=>client.query(text,params)).finally(()=>client.
end())}};async function rowsOf(session,text,params){return[await session.query(text,params)].flat().at(-1)?.rows??[]}export{OTHER_SESSIONS,Database,rowsOf};
