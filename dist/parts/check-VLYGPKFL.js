import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{linesWhere,runnerOf,withLoan}from"./chunk-MVMGYI52.js";import"./chunk-AOXKQ4DQ.js";import"./chunk-KHRKIOJ7.js";import"./chunk-THLIEVPE.js";
import"./chunk-XXWWNDNJ.js";import"./chunk-KUAPTZTW.js";import"./chunk-ZTE4SLM6.js";import{REASONS,formatDuration,serviceOf,stopwatch,withDeadline}from"./chunk-RVWOQAFP.js";
import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";var SHOWN_LINES=3,PATIENCE=3e4;function checkStartupFailure(input,context){let{system,signal}=context,database=system.databases.own(input.database),down=input.situation===
"database-down",when=down?`with "${database.service.name}" down`:`without the database "${database.name}"`;return withLoan(context,database,serviceOf(system,input.
service),async loan=>{let{deadline=PATIENCE+2*(loan.subject.state.bootMs??0)}=input;await loan.save(),down&&await database.service.stop(),await loan.fault(down?
{kind:"stop",service:database.service.name}:{kind:"drop-database",database:input.database});let service=await runnerOf(loan,input.env);loan.defer(()=>service.kill()),
await service.resume(signal);let elapsed=stopwatch(),code=await exitWithin(service,deadline,signal),ms=elapsed(),reason=input.match??REASONS[input.situation],said=await linesWhere(
service,{since:service.state.startedAt,signal},line=>reason.test(line)),tail=await service.logTail(),findings=[],find=(found,text)=>findings.push({code:found,message:`\
Started ${when}, "${service.name}" ${text}`,evidence:tail});if(code===void 0?find("STARTUP_KEPT_RUNNING",`was still running after ${formatDuration(deadline)}`):
code===0&&find("STARTUP_EXIT_ZERO","exited with code 0, as if all was well"),code!==void 0&&said.length===0){let what=input.match?`that matches /${input.match.source}\
/`:"that says why";find("STARTUP_NO_REASON",`exited with code ${code} and logged nothing ${what}`)}let title=`"${service.name}" exited with code ${code} after ${formatDuration(
ms)}`,evidence=findings.length?[]:[{kind:"text",title,lines:said.slice(0,SHOWN_LINES)}];return{findings,evidence,"exit-code":code,ms}})}async function exitWithin(service,ms,signal){
let late=new Error("late");try{return await withDeadline(ms,()=>late,signal,inner=>service.exited(inner))}catch(error){if(error!==late)throw error;return}}export{checkStartupFailure};
