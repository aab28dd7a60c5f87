import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{invocationOn}from"./chunk-TNVCQFE3.js";import{Aggregator,Invocation,runScenario,saveLogs}from"./chunk-ABKPGOU2.js";import{FaultLedger,Session,
findKept,systemOf}from"./chunk-G7CE7EJB.js";import"./chunk-RBRVGU7B.js";import"./chunk-EHBBGPBX.js";import"./chunk-AOXKQ4DQ.js";import{newRun}from"./chunk-KHRKIOJ7.js";
import"./chunk-THLIEVPE.js";import"./chunk-XXWWNDNJ.js";import"./chunk-KUAPTZTW.js";import"./chunk-ZTE4SLM6.js";import{Engine,checkStep,
commitOf,namesIn,newResults,parseStep,plainSource,prepareOut,publish,redactScenario}from"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import{InputError,UnavailableError}from"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";async function onKept(step,project,host){let engine=await Engine.connect(host.signal),[newest]=await findKept(engine,project),session=newest&&await Session.resume(
newest,engine,host.redactor);return session?(checkStep(step,session.settings,session.stack.state),{worker:session.worker,results:session.results,invocation:invocationOn(
session,engine,host),session}):void engine.close()}async function withoutStack(step,out,{redactor,signal}){let settings={database:{},jwt:void 0};checkStep(step,
settings,void 0),await prepareOut(out);let results=newResults(step.definition.verb,await commitOf(process.cwd()));results.suite.name=step.definition.verb;let note=text=>{
results.suite.notes.push(text)},invocation=new Invocation(newRun(!1),{dir:process.cwd(),out,sha:results.sha,redactor,note},signal),system=systemOf(void 0,settings,
redactor);return{worker:{system,faults:new FaultLedger(system),setup:{}},results,invocation}}async function settingOf(step,{project,out},host){let{stack,app,database}=step.
definition.needs?.(step.written)??{},needsStack=!!(project||stack||app||database)||namesIn(step,"service").length>0,kept=await onKept(step,project,host).catch(error=>{
if(needsStack||!(error instanceof UnavailableError))throw error});if(kept)return kept;if(!needsStack)return withoutStack(step,out,host);throw new InputError("No\
 stack is up in this folder",{hint:"Start one with `up`, or name one with `project`."})}async function runAlone(lone,host){let{redactor}=host,step=parseStep(lone.
raw,plainSource(void 0),[],new Map),{definition,written,title}=step,{worker,results,invocation,session}=await settingOf(step,lone,host),{context,signal}=invocation,
{out}=context;context.scope.defer(()=>worker.system.databases.disconnect());let stem=step.id??definition.verb,id=stem;for(let use=2;results.suite.declared.includes(
id);use++)id=`${stem}-${use}`;let variant={matrix:{},values:{}},steps=[{...step,id:step.id??id}];try{host.progress.started(id,redactor.text(title)),await session?.
stack.noticeExits(),await Promise.all([definition.preload?.(written,context,signal,{}).catch(()=>{}),definition.prepare?.(written,worker.system,signal)]);let outcome=await runScenario(
{id,steps,leavesFaults:!0},variant,1,worker,context,signal);session&&await saveLogs(session.stack,[outcome.window],out,redactor,signal).catch(()=>{});let name=step.
id||!title.startsWith(`${stem}:`)?title:title.slice(stem.length+1).trim()||void 0,judged={id,name,covers:lone.covers,place:void 0,variants:[variant]},scenario=await new Aggregator(
results.suite.name,context).judge(judged,[outcome]);results.scenarios.push(scenario),results.suite.declared.push(id);let report=await publish(results,out,redactor),
{exitCode,lastResult:result}=outcome;return{exitCode,scenario:redactScenario(scenario,redactor),result,report,out}}finally{session?.save(),await invocation.close(
{keep:session!==void 0})}}export{runAlone};
