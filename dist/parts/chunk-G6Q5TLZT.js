import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{KEPT}from"./chunk-KHRKIOJ7.js";import{formatDuration,replyEvidence,send,stopwatch,withDeadline}from"./chunk-RVWOQAFP.js";import{Cancelled,Failure}from"./chunk-WGTGYQ37.js";var UNDO_TIMEOUT=3e5;async function undoing(stack,work,undo,signal){let needless=new AbortController,relay=()=>{signal.reason instanceof Cancelled&&stack.state.
run.owner!==KEPT&&needless.abort(signal.reason)};relay(),signal.addEventListener("abort",relay);let late=()=>new Failure("What the check had changed could not b\
e undone in time"),undone=()=>withDeadline(UNDO_TIMEOUT,late,needless.signal,undo);try{let result=await work().catch(async error=>{throw await undone().catch(()=>{}),
error});return await undone(),result}finally{signal.removeEventListener("abort",relay)}}async function ask(request,system,limit,signal){let elapsed=stopwatch(),late=new Failure(`no reply in ${formatDuration(limit)}`);try{let reply=await withDeadline(
limit,()=>late,signal,inner=>send(request,system,inner)),{status,ms}=reply;return{status,ok:status<400,said:String(status),ms,evidence:replyEvidence(reply,system.
redactor)}}catch(error){if(signal.throwIfAborted(),!(error instanceof Failure))throw error;return{ok:!1,said:error.message.replace(/^.* got (?=no reply)/s,""),ms:elapsed(),
evidence:[]}}}export{undoing,ask};
