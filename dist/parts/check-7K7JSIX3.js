import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{ask,undoing}from"./chunk-G6Q5TLZT.js";import{exitFailure}from"./chunk-EHBBGPBX.js";import{KEPT}from"./chunk-KHRKIOJ7.js";import{OTHER_SESSIONS}from"./chunk-XXWWNDNJ.js";
import"./chunk-ZTE4SLM6.js";import{asTheyAre,describeFault,formatDuration,isServing,now,pause,poll,restartTogether,stackOf,stopwatch}from"./chunk-RVWOQAFP.js";
import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import{Failure}from"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";import{randomUUID}from"node:crypto";var patienceFor=usualMs=>Math.max(2e3,20*usualMs);function showsFault({kind,delay=0},{ok,ms},usualMs){return ok?kind==="latency"?ms>=delay:kind==="bandwidth"&&ms>=
3*usualMs+250:!0}async function watchSessions(fault,{databases},signal){if(fault.kind!=="kill-connections")return async()=>!1;let database=databases.own(fault.database),
[start]=await database.query("select clock_timestamp()::text as at",void 0,signal),used=`select from ${OTHER_SESSIONS} and query_start >= $1::timestamptz`;return async()=>(await database.
query(used,[start?.at],signal)).length>0}var LINES_READ=1e3,LINES_SHOWN=20;async function exitedAmong(stack,services){return await stack.noticeExits(),services.filter(({state})=>state.crashed)}async function exitFinding(service,fault,since){
let{message}=await exitFailure(service,(await service.container.inspect()).State.ExitCode),all=(await service.lastLines(since,LINES_READ)).map(({text})=>text),lines=(all.
length>LINES_SHOWN?all.filter(line=>/^[^\s}\]]/.test(line)):all).slice(-LINES_SHOWN);return{code:"RECOVERY_SERVICE_EXITED",message:`${message} after ${fault}`,evidence:lines.
length?[{kind:"log",title:service.name,lines}]:[]}}async function replaceBroken(stack,services,signal){for(let{state}of services)state.tainted=!0;stack.state.run.
owner===KEPT&&await restartTogether(stack,await asTheyAre(services),signal).catch(error=>{if(!(error instanceof Failure))throw error})}var SHOWN=24,Journal=class{#elapsed=stopwatch();#entries=[];add(what,result=""){let last=this.#entries.at(-1);last?.what===what&&last.result===result?last.times++:
this.#entries.push({at:this.#elapsed(),what,result,times:1})}table(flagged){let rows=this.#entries.map(({at,what,result,times})=>[formatDuration(at),what,times>
1?`${result} (${times} times)`:result]),surplus=rows.length-SHOWN;return surplus>1&&rows.splice(SHOWN/2,surplus,["",`${surplus} more rows`,""]),{kind:"table",title:"\
timeline",columns:["At","What","Result"],rows,flagged:flagged?[rows.length-1]:[]}}};var REPLY_TIMEOUT=3e4,STREAK=5;function untilSteady({send,patience,deadline,hopeless,signal}){let elapsed=stopwatch();async function attempt(){let sentAt=elapsed(),
last=await send(Math.max(patience,sentAt)),ms=elapsed();for(let streak=1;last.ok&&streak<STREAK;streak++)last=await send(REPLY_TIMEOUT);return last.ok?{ms}:(elapsed()>=
deadline||await hopeless())&&{last}}return poll(attempt,signal,{minGap:20})}var REQUESTS_UNDER_FAULT=12;async function checkRecovery({fault,request,duration,deadline},{system,faults,signal}){let stack=stackOf(system),journal=new Journal,
line=request.request,name=describeFault({...fault,service:fault.service??(fault.to&&stack.state.app)}),send=async limit2=>{let answer=await ask(request,system,limit2,
signal);return journal.add(line,answer.said.replace(/:.*/s,"")),answer},failed=(...findings)=>({findings,evidence:[journal.table(!0)]});await stack.noticeExits();
let watched=stack.services.filter(isServing),usesSession=await watchSessions(fault,system,signal),usual=1/0;for(let time of["before the fault","when it was sent\
 again, before the fault"]){let{ok,said,ms:ms2,evidence}=await send(REPLY_TIMEOUT),message=`${line} got ${said} ${time}`;if(!ok)return failed({code:"RECOVERY_RE\
QUEST_FAILED",message,evidence,inconclusive:!0});usual=Math.min(usual,ms2)}let patience=patienceFor(usual),felt=await usesSession(),[id,since]=[randomUUID(),now()],
ours=()=>faults.faults.filter(applied=>applied.id===id),trouble;async function suffer(){await faults.apply(fault,id,signal),journal.add(name,"applied");let elapsed=stopwatch();
for(let sent=0;sent<Math.max(REQUESTS_UNDER_FAULT,fault.nth??0);sent++){let answer=await send(patience);if(showsFault(fault,answer,usual)&&(felt=!0),felt&&elapsed()>=
patience&&answer.ms>=patience/4)break}await pause(Math.max(0,duration-elapsed()),signal)}async function heal(inner){await faults.heal(ours(),inner).catch(error=>{
if(!(error instanceof Failure))throw error;trouble={message:`${name} could not be healed: ${error.message}`,evidence:error.details.evidence??[]}}),journal.add(name,
trouble?"not healed":"healed")}await undoing(stack,suffer,heal,signal);let hopeless=async()=>(await exitedAmong(stack,watched)).length>0,{ms,last}=trouble?{}:await untilSteady(
{send,patience,deadline,hopeless,signal}),[limit,healed]=[formatDuration(deadline),`after ${name} was healed`];last&&(trouble={message:`${line} still got ${last.
said} ${limit} ${healed}`,evidence:last.evidence}),ms&&ms>deadline&&(trouble={message:`${line} worked only ${formatDuration(ms)} ${healed}, and had ${limit}`,evidence:[]});
let exited=await exitedAmong(stack,watched),exits=await Promise.all(exited.map(service=>exitFinding(service,name,since))),broken=last&&!exited.length?watched.filter(
({state})=>!state.postgres):exited;await replaceBroken(stack,broken,signal);let unfired=ours()[0]?.unfired;if(await faults.forget(ours(),signal),exits.length)return failed(
...exits);if(trouble)return{...failed({code:"RECOVERY_NOT_RECOVERED",...trouble}),ms};if(!felt||unfired){let message=`${line} did not feel ${name}: ${unfired??"\
it went on working"}`;return failed({code:"RECOVERY_NO_EFFECT",message,evidence:[],inconclusive:!0})}return journal.add("recovered",`${formatDuration(ms??0)} af\
ter healing`),{findings:[],evidence:[journal.table(!1)],ms}}export{checkRecovery};
