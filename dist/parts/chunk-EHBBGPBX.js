import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{HOST,exchange,formatDuration,lastLines,now,poll,tolerate,withDeadline}from"./chunk-RVWOQAFP.js";import{Failure,InputError,codeOf,messageOf}from"./chunk-WGTGYQ37.js";import{connect}from"node:net";var PATIENCE=5e3,SILENCE=new Error("no answer");function patiently(ms,label,signal,ask){return withDeadline(ms,()=>SILENCE,signal,ask).catch(error=>{if(signal.throwIfAborted(),
error instanceof InputError||error instanceof TypeError)throw error;return`${label}: ${messageOf(error)}`})}function httpProbe(url,path){return outer=>patiently(
PATIENCE,`GET ${path}`,outer,async signal=>{let{status}=await exchange({method:"GET",url:url+path,headers:{},signal});return status>=200&&status<300?void 0:`GET\
 ${path} answered ${status}`})}function replyProbe(port){let silent="nothing answers on its port";return outer=>patiently(PATIENCE,"its port",outer,signal=>{let socket=connect(
{host:HOST,port,signal});return socket.write(`GET / HTTP/1.1\r
Host: ${HOST}:${port}\r
Connection: close\r
\r
`),new Promise(resolve=>{socket.on("data",()=>resolve(void 0)),socket.on("error",()=>resolve(silent)).on("close",()=>resolve(silent))})})}function postgresProbe(service,port,{
user,password,name}){return outer=>patiently(PATIENCE,"PostgreSQL",outer,async signal=>{let{Client}=await import("./esm-N3B56EEM.js"),client=new Client(
{host:HOST,port,user,password:()=>password,database:name,ssl:!1});client.on("error",()=>{}),signal.addEventListener("abort",()=>client.connection.stream.destroy());
try{await client.connect(),await client.query("select"),await client.end()}catch(error){if(codeOf(error)==="3D000")return;throw codeOf(error)?.startsWith("28")?
new InputError(`PostgreSQL in service "${service}" refuses the login: ${messageOf(error)}`,{hint:"Give a superuser in `database.user` and `database.password`."}):
error}})}async function healthProbe(container,isKnown){let{Healthcheck:{Test=[],Timeout}={},Volumes}=(await container.inspect()).Config,[form,...words]=Test;if(form!==
"CMD"&&form!=="CMD-SHELL")return;if(!isKnown&&Object.keys(Volumes??{}).length>0&&!/\b(redis|valkey)-cli\b/.test(words.join(" ")))return async()=>{let status=(await container.
inspect()).State.Health?.Status;return status==="healthy"?void 0:`the engine says that its health is "${status}"`};let command=form==="CMD"?words:["/bin/sh","-c",
...words];return outer=>patiently(Timeout?Timeout/1e6:3e4,"its health check",outer,async signal=>{let result=await container.exec(command,{signal}).catch(tolerate(
409));if(!result)return"it is not running";let said=lastLines(result.stdout+result.stderr,1);return result.exitCode===0?void 0:[`its health check exited with ${result.
exitCode}`,...said].join(": ")})}async function exitFailure(service,code){let killed=(await service.container.inspect()).State.OOMKilled?", out of memory":"",what=service.state.job?`The job "${service.
name}" failed`:`Service "${service.name}" exited`;return new Failure(`${what} with code ${code}${killed}`,{evidence:await service.logTail()})}async function waitUntilReady(service,{
signal,timeout,healthy}){let{job,readyPath,mustReply,postgres}=service.state,reason=job?"it is still running":"it has not answered",late=new Failure("late"),pass=(probe,inner,minGap)=>poll(
async()=>{let answer=await probe(inner);return reason=answer??reason,answer===void 0},inner,{minGap});async function probeAll(inner){postgres?await pass(postgresProbe(
service.name,service.port,postgres),inner,10):readyPath?await pass(httpProbe(service.url,readyPath),inner,10):mustReply&&await pass(replyProbe(service.port),inner,
10);let answered=postgres??readyPath;for(let container of service.containers.slice(answered&&!healthy?1:0)){let probe=await healthProbe(container,!!(answered??mustReply));
probe&&await pass(probe,inner,100)}}try{let code=await withDeadline(timeout,()=>late,signal,inner=>job?service.exited(inner):Promise.race([service.exited(inner),
probeAll(inner)]));if(code!==void 0&&(code!==0||(postgres??readyPath??mustReply)&&!job))throw await exitFailure(service,code);service.state.bootMs??=Math.round(
now()-service.state.startedAt),code===void 0&&service.note("ready","ready")}catch(error){if(error!==late&&!(signal.aborted&&error instanceof Failure))throw error;
let waited=error===late?`after ${formatDuration(timeout)}`:"when the time was up";throw new Failure(`Service "${service.name}" was not ready ${waited}: ${reason}`,
{hint:error===late?"If it only needs longer, raise `stack.timeout`.":void 0,evidence:await service.logTail()})}}export{exitFailure,waitUntilReady};
