import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Invocation,begin,saveLogs,windDown}from"./chunk-ABKPGOU2.js";import{Session,findKept,openWorker,readKept,removeRun,sweep}from"./chunk-G7CE7EJB.js";
import{Engine,KINDS,commitOf,describeFault,newResults,preflight,prepareOut,publish,unfiredMessage,untilAborted}from"./chunk-RVWOQAFP.js";import{exitCodeOf,
messageOf,problemOf}from"./chunk-WGTGYQ37.js";var ASK_TIMEOUT=2e4;async function up(suite,name,out,host){let{redactor}=host,results=newResults(suite.file,await commitOf(suite.dir));results.suite.name=name??
`${results.suite.name} (up)`,await prepareOut(out);let plan=await preflight({...suite,scenarios:[]},redactor,host.signal),invocation=begin(plan,!0,out,results,host),
session,exitCode=0;try{host.progress.status("Starting the stack");let worker=await openWorker(plan,invocation,1,invocation.signal);await Promise.all(invocation.
preloads),plan.stack&&(results.suite.images=await(await invocation.docker(plan.stack.model)).images.describe()),session=Session.keep(worker,plan,invocation.context,
results)}catch(error){results.suite.errors.push(problemOf(error)),exitCode=exitCodeOf(error)}let last=async signal=>{await Promise.all(invocation.stacks.map(stack=>windDown(
stack,[],out,redactor,signal)))};return results.suite.notes.push(...await invocation.close(session?{keep:!0}:{last})),{session,exitCode,report:await publish(results,
out,redactor)}}function invocationOn(session,engine,{redactor,signal}){let{run,out,results}=session,note=text=>{results.suite.notes.push(text)};return new Invocation(
run,{dir:process.cwd(),out,sha:results.sha,redactor,note},signal,engine)}async function idleFaults({worker:{faults,system}},outer){let signal=AbortSignal.any([outer,
AbortSignal.timeout(ASK_TIMEOUT)]),messages=[];for(let fault of faults.faults.filter(({healed})=>!healed)){let asking=KINDS[fault.kind].whyUnfired?.(fault,system,
signal);try{let unfired=asking&&await untilAborted(asking,signal);unfired&&messages.push(unfiredMessage({...fault,unfired}))}catch(error){messages.push(`Whether\
 ${describeFault(fault)} fired cannot be told until it is healed: ${messageOf(error)}`)}}return messages}async function refreshKept(run,{signal,redactor}){let engine=await Engine.
connect(signal),session=await Session.resume(readKept(run),engine,redactor);if(session){let{results,stack,out,worker}=session;results.suite.errors.push(...(await idleFaults(
session,signal)).map(message=>({message}))),await saveLogs(stack,[],out,redactor,signal).catch(()=>{}),await publish(results,out,redactor),await worker.system.databases.
disconnect()}engine.close()}async function removeKept(kept,host){let engine=await Engine.connect(),session=await Session.resume(kept,engine,host.redactor);if(!session)
return await removeRun(engine,kept.run).finally(()=>engine.close()),{project:kept.run.id,troubles:[],unfired:[]};let{worker,results,out,stack}=session,open=worker.
faults.faults.filter(({healed})=>!healed),troubles=await invocationOn(session,engine,host).close({async last(signal){await worker.faults.release(signal).catch(error=>results.
suite.notes.push(`Not every fault could be healed: ${messageOf(error)}`)),await worker.system.databases.disconnect(),await windDown(stack,[],out,host.redactor,signal)}}),
unfired=open.filter(({kind,healed,unfired:unfired2})=>KINDS[kind].whyUnfired&&(unfired2||!healed)).map(fault=>unfiredMessage({...fault,unfired:fault.unfired??"i\
t could not be asked"}));results.suite.errors.push(...unfired.map(message=>({message}))),results.suite.notes.push(...troubles);let untouched=results.scenarios.length+
results.suite.errors.length===0;return{project:kept.run.id,troubles,unfired,final:untouched?void 0:{report:await publish(results,out,host.redactor),out}}}async function down(project,host){
let engine=await Engine.connect(),[kept,swept]=await Promise.all([findKept(engine,project),sweep(engine)]);return engine.close(),[...await Promise.all(kept.map(
one=>removeKept(one,host))),...swept.map(({id})=>({project:id,troubles:[],unfired:[]}))]}export{up,invocationOn,refreshKept,removeKept,down};
