import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Session,describeSession,explain,materialiseFiles,openWorker,removeRun,runSequence,saveProject,sweep}from"./chunk-G7CE7EJB.js";import{ServerBaseline}from"./chunk-RBRVGU7B.js";
import{exitFailure}from"./chunk-EHBBGPBX.js";import{Scope,isUnfit}from"./chunk-AOXKQ4DQ.js";import{LABELS,newRun,privateFolder}from"./chunk-KHRKIOJ7.js";
import{clusterOf}from"./chunk-THLIEVPE.js";import{CODES,Engine,LIMITS,commandLine,composeComplaint,countWorkers,findSuite,formatDuration,groupBy,idleRules,
inParallelOrder,judge,lastLines,mapValues,now,poll,redactScenario,settleAll,toText,tolerate,unexercised,untilAborted,withDeadline,writeError}from"./chunk-RVWOQAFP.js";
import{Cancelled,Disturbed,Failure,InputError,UnavailableError,exitCodeOf,messageOf,problemOf}from"./chunk-WGTGYQ37.js";import{relative}from"node:path";import{writeFile}from"node:fs/promises";import{join}from"node:path";var SUMMARIES={[CODES.outcome]:"it did not end as expected",[CODES.order]:"its transitions break an order rule",[CODES.repeatable]:"its trace differs from the o\
thers"};function blame(outcome,finding,place){return finding?{...outcome,status:"failed",failure:{message:SUMMARIES[finding.code]??finding.message,place}}:outcome}
var TraceBook=class{#run;#reports=new Map;#passed=new Map;constructor(run){this.#run=run}judge(scenario,outcomes){let verdict={findings:[],blamed:new Map},contracts=[
...new Set(scenario.variants.flatMap(({judged})=>judged?.contract??[]))],[first]=contracts;if(!first)return verdict;let made=groupBy(outcomes,({variant})=>variant.
judged?.contract),runs=contracts.flatMap(contract=>this.#judge({...contract,repeat:scenario.repeat??1},made.get(contract)??[],verdict));if(this.#reports.set(first.
scenarioId,runs),verdict.findings.length>0)return verdict;let passed=this.#passed.get(first.order)??[];this.#passed.set(first.order,passed);let{siblings={first:first.
scenarioId,count:1}}=scenario;passed.push(runs)===siblings.count&&verdict.findings.push(...idleRules(first.order,passed.flat()));let rules=first.order.flatMap(rule=>unexercised(
rule,runs));return verdict.findings.length===0&&rules.length>0&&(verdict.idle={...siblings,rules}),verdict}#judge(contract,outcomes,verdict){let{scenarioId,inputDigest,
browsers}=contract,browserOf=({variant})=>variant.judged?.browser??null,complete=outcomes.filter(({status,handOver})=>status==="passed"&&handOver.trace).sort((a,b)=>browsers.
indexOf(browserOf(a))-browsers.indexOf(browserOf(b))||a.repetition-b.repetition),sources=new Map(complete.map(outcome=>{let{repetition,handOver}=outcome;return[
{...{scenarioId,browser:browserOf(outcome),buildSha:this.#run.sha,inputDigest,repetition},...handOver.trace,violations:[],passed:!0},outcome]})),runs=[...sources.
keys()];for(let{finding,runs:guilty}of judge(contract,runs)){verdict.findings.push(finding);for(let run of guilty){Object.assign(run,{violations:[...run.violations??
[],finding.code],passed:!1});let outcome=sources.get(run);outcome&&!verdict.blamed.has(outcome)&&verdict.blamed.set(outcome,finding)}}return runs}async write(){
if(this.#reports.size===0)return;let{out,redactor}=this.#run,reports=[...this.#reports.keys()].sort().flatMap(id=>this.#reports.get(id)??[]);function*lines(){yield'\
{"version":1,"reports":[';for(let[index,report]of reports.entries()){let{scenarioId,browser,buildSha,inputDigest,violations}=report,safe={...redactor.deep(report),
scenarioId,browser,buildSha,inputDigest,violations};yield`${index>0?",":""}
${JSON.stringify(safe)}`}yield`
]}
`}await writeFile(join(out,"scenario-report.json"),lines()).catch(error=>{throw writeError(out,error)})}};var Aggregator=class{#suite;#traces;constructor(suite,run){this.#suite=suite,this.#traces=new TraceBook(run)}async judge(scenario,ran){let{id,name,covers,place,
variants,repeat=1,quorum=repeat}=scenario,{findings,blamed,idle}=this.#traces.judge(scenario,ran),outcomes=ran.map(outcome=>blame(outcome,blamed.get(outcome),place)),
made=new Map(variants.map(variant=>[variant,[]]));for(let outcome of outcomes)(made.get(outcome.variant)??[])[outcome.repetition-1]=outcome;let cells=variants.map(
variant=>Array.from({length:repeat},(_,index)=>made.get(variant)?.[index])),verdicts=cells.map(runs2=>verdictOf(runs2,quorum)),ofRuns=["failed","flaky","skipped"].
find(worst=>verdicts.includes(worst))??"passed",status=ofRuns==="passed"&&findings.length>0?"failed":ofRuns,found=status==="skipped"?[]:findings,failed=cells.flatMap(
(runs2,index)=>verdicts[index]==="passed"?[]:runs2).filter(run=>run?.status==="failed").sort((a,b)=>(b?.exitCode??0)-(a?.exitCode??0)),shown=failed[0]??outcomes.
find(outcome=>outcome.status==="passed")??outcomes[0],runs=cells.flatMap((cell,at)=>cell.map((outcome,index)=>({matrix:mapValues(variants[at]?.matrix??{},toText),
repetition:index+1,status:outcome?.status??"skipped",ms:outcome?.ms??0,message:outcome?.failure?.message})));return{id,name,suite:this.#suite,status,codes:[...new Set(
[...failed.flatMap(run=>run?.codes??[]),...found.map(({code})=>code)])],ms:runs.reduce((sum,{ms})=>sum+ms,0),covers,place,steps:(shown?.steps??[]).map(step=>step.
verb==="trace"&&found.length>0?{...step,status:"failed",findings:found}:step),timeline:shown?.window.timeline??[],runs:runs.length>1||Object.keys(runs[0]?.matrix??
{}).length?runs:void 0,idle,failure:failed[0]?.failure??(found[0]&&{message:"its evidence is not complete",place})}}finish(){return this.#traces.write()}};function verdictOf(runs,quorum){
let count=status=>runs.filter(run=>(run?.status??"skipped")===status).length;return runs.some(run=>run&&run.exitCode>1)?"failed":count("failed")>runs.length-quorum?
count("passed")?"flaky":"failed":count("skipped")?"skipped":"passed"}import{rm}from"node:fs/promises";import{join as join2}from"node:path";var withTag=image=>/[:@][^/]*$/.test(image)?image:`${image}:latest`;function provideImages(engine,run,source,signal){let model=structuredClone(source),services=Object.
entries(model.services),builders=services.filter(([,{build:build2}])=>build2),privateName=service=>`${run.id}-${service.toLowerCase().replace(/[^a-z\d]+/g,"-")}\
-${Object.keys(model.services).indexOf(service)}`,builderOf=mapValues(model.services,({build:build2,image=""},name)=>build2?name:builders.find(([,builder])=>builder.
image&&withTag(builder.image)===withTag(image))?.[0]),names=mapValues(builderOf,(builder,name)=>builder?privateName(builder):source.services[name]?.image??"");for(let[
name,service]of builders){service.image=names[name];let labels={...service.build?.labels,[LABELS.run]:run.id};service.build&&(service.build={...service.build,tags:void 0,
cache_to:void 0,platforms:void 0,labels})}for(let[,service]of services)delete service.profiles;let folder=privateFolder(run,"images");materialiseFiles(model,folder);
let compose=saveProject({...model,name:run.id},join2(folder,"compose.json")),inspect=image=>engine.json("GET",`/images/${image}/json`,{signal});async function pull(){
let wanted=[];for(let[name,{pull_policy}]of services.filter(([service])=>!builderOf[service])){let present=await inspect(names[name]).catch(tolerate(400,404));if(!present&&
pull_policy==="never")throw new InputError(`The image ${names[name]} of service "${name}" is not here, and its pull_policy is never`);(!present||pull_policy==="\
always")&&wanted.push(name)}if(wanted.length===0)return;let result=await compose(["pull","--quiet",...wanted],signal);if(result.exitCode!==0)throw new UnavailableError(
`Could not pull ${wanted.map(name=>names[name]).join(", ")}: ${composeComplaint(result)}`)}async function build(){if(builders.length===0)return;let result=await compose(
["build",...builders.map(([name])=>name)],signal);if(result.exitCode!==0)throw new Failure(`The build of ${builders.map(([name])=>name).join(", ")} failed`,{evidence:[
{kind:"log",title:"build",lines:lastLines(`${result.stdout}
${result.stderr}`,30)}]})}let[pulled,built]=[pull(),build()];return Promise.allSettled([pulled,built]),{names,builtServices:Object.keys(builderOf).filter(name=>builderOf[name]),
pulled,built,async describe(){let described=services.map(async([name])=>{let{Id,RepoDigests}=await inspect(names[name]),shown=source.services[name]?.image??`${source.
name}-${name}`;return[name,{name:shown,id:Id,digests:RepoDigests??[]}]});return Object.fromEntries(await Promise.all(described))}}}var HURRIED=1500,UNHURRIED=6e4,Invocation=class{run;context;stacks=[];preloads=[];#signal;#ending=new AbortController;#engine;#images;constructor(run,context,signal,engine){
this.run=run,this.context={...context,scope:new Scope,tempFolder:name=>privateFolder(run,name)},this.#signal=signal,this.#engine=engine&&Promise.resolve(engine)}get signal(){
return AbortSignal.any([this.#signal,this.#ending.signal])}async docker(model){this.#engine??=Engine.connect(this.#signal);let engine=await this.#engine;return this.#images??=
sweep(engine).then(()=>provideImages(engine,this.run,model,this.signal)),{engine,images:await this.#images}}async close({keep,last}={}){this.#ending.abort();let troubles=[],
attempt=(what,work)=>work?.catch(error=>{troubles.push(`${what}: ${messageOf(error)}`)}),bounded=work=>withDeadline(UNHURRIED,()=>new Error("it took too long"),
void 0,limit=>{let signal=this.#hurrying(limit);return untilAborted(work(signal),signal)}),engine=await this.#engine?.catch(()=>{}),images=await this.#images?.catch(
()=>{}),closing=async()=>{for(let error of await this.context.scope.close())troubles.push(`Something could not be closed: ${messageOf(error)}`)};if(await Promise.
all([Promise.allSettled([images?.pulled,images?.built,...this.preloads]),attempt("Something could not be closed",bounded(closing)),attempt("The logs could not a\
ll be saved",last&&bounded(last))]),!keep){let removal=engine?removeRun(engine,this.run):rm(this.run.folder,{recursive:!0,force:!0});await attempt("The stack co\
uld not be removed, so the next run or `acceptance down` will remove it",removal)}return engine?.close(),troubles}#hurrying(signal){let hurry=new AbortController,
start=()=>setTimeout(()=>hurry.abort(new Error("the run was cancelled")),HURRIED).unref();return this.#signal.aborted?start():this.#signal.addEventListener("abo\
rt",start,{signal}),AbortSignal.any([signal,hurry.signal])}};async function isStandby(databases,server,signal){return(await databases.on(server,"postgres").query("select where pg_is_in_recovery()",void 0,signal)).length>0}
async function catchUp(databases,standby,servers,signal){let follower=databases.on(standby,"postgres"),cluster=await clusterOf(follower,signal);for(let server of servers){
let primary=databases.on(server,"postgres");if(await clusterOf(primary,signal)!==cluster)continue;let[written]=await primary.query("select pg_current_wal_flush_\
lsn() as lsn",void 0,signal),text="select where pg_last_wal_replay_lsn() >= $1";await poll(async()=>(await follower.query(text,[written?.lsn],signal)).length>0,
signal)}}var Baseline=class _Baseline{#stack;#running;#servers;#databases;constructor(stack,databases,running,servers){this.#stack=stack,this.#databases=databases,this.#running=
running,this.#servers=servers}static async take(stack,{databases},signal){for(let service of await stack.noticeExits())if(service.state.exitCode)throw await exitFailure(
service,service.state.exitCode);for(let{state}of stack.services)Object.assign(state,{own:state.active,severedAt:0});let running=stack.services.filter(({state})=>!state.
down&&!state.job),servers=databases.servers.filter(server=>running.includes(server)),saved=await settleAll(servers.map(async server=>await isStandby(databases,server,
signal)?[]:ServerBaseline.take(databases,server,stack.folder,signal))),baseline=new _Baseline(stack,databases,running,saved.flat());return await baseline.#awaitStandbys(
signal),baseline}async restore(signal){let stack=this.#stack;this.#refuseUnmarkedJobs();let strays=stack.services.filter(service=>!service.state.down&&!this.#running.
includes(service));await settleAll([...strays,...this.#stale()].map(service=>service.kill()));let servers=this.#servers.map(({service})=>service);await stack.start(
servers.filter(({state})=>state.down),signal),await settleAll([stack.noticeExits(),...this.#servers.map(async server=>{let users=stack.usersOf([server.service]);
await server.endStatementsBefore(Math.max(...users.map(({state})=>state.severedAt)),signal),await server.restore(async()=>{await settleAll(users.map(user=>user.
kill()))},signal)})]);let stale=this.#stale();stale.length>0&&(await settleAll(stale.map(service=>service.kill())),await stack.start(stale,signal),await settleAll(
this.#servers.map(server=>server.restoreAfterStart(signal)))),await this.#awaitStandbys(signal)}async#awaitStandbys(signal){let primaries=this.#servers.map(({service})=>service),
standbys=this.#running.filter(service=>service.state.postgres&&!primaries.includes(service));await settleAll(standbys.map(standby=>catchUp(this.#databases,standby,
primaries,signal)))}#refuseUnmarkedJobs(){let undisturbed=name=>this.#stack.service(name).state.severedAt===0,job=this.#running.find(({name,state})=>state.crashed&&
state.exitCode===0&&!state.mainPort&&name!==this.#stack.state.app&&state.uses.every(undisturbed));if(job)throw new InputError(`Service "${job.name}" ran to its \
end, so it is a job that the baseline should have waited for`,{hint:`Mark it as one under \`stack.ready\`: \`${job.name}: exit\`.`})}#stale(){let stack=this.#stack,
cutOff=({state})=>!state.postgres&&state.uses.some(name=>{let used=stack.service(name);return this.#running.includes(used)&&used.state.severedAt>state.startedAt}),
spoiled=this.#running.filter(service=>isUnfit(service.state)||service.isChanged||cutOff(service));return[...spoiled,...stack.usersOf(spoiled)].filter(service=>this.#running.
includes(service))}};async function runScenario(scenario,variant,repetition,worker,run,signal){let{system}=worker,result=await runSequence({...scenario,...variant,repetition},worker,
run,signal),{context,steps,errors,ms,lastResult}=result,cancelled=errors[0]?.error instanceof Cancelled,crash=errors.length?void 0:await unexplainedCrash(scenario,
worker,context.startedAt,run);crash&&errors.push({error:crash});let failure=cancelled?void 0:await explain(result,system),from=context.startedAt,timeline=system.
timeline.take(from).map(event=>({...event,at:Math.round(event.at-from)})),findings=steps.filter(({status})=>status==="failed").flatMap(step=>step.findings??[]);
return{variant,repetition,status:cancelled?"skipped":failure?"failed":"passed",exitCode:errors[0]?exitCodeOf(errors[0].error):0,disturbed:errors.some(({error})=>error instanceof
Disturbed),ms,steps,codes:[...new Set(findings.map(({code})=>code))],failure,window:{from,to:now(),timeline},handOver:context.handOver,lastResult}}var KILLED=[137,
143];async function unexplainedCrash({id,steps},{system,faults},since,run){let exited=await system.stack?.noticeExits().catch(()=>[])??[],scripted=steps.some(({
definition})=>definition.verb==="run"),disturbed=faults.faults.length>0||system.timeline.has(["fault","stop"],since);for(let service of exited.filter(({state})=>!state.
job)){let{exitCode=0}=service.state;if(exitCode&&!disturbed&&!(scripted&&KILLED.includes(exitCode)))return exitFailure(service,exitCode);run.note(`Service "${service.
name}" exited with code ${exitCode} during ${id}, and no step saw it.`)}}var RESET_TIMEOUT=6e5,DISTURBED_RETRIES=10;async function runPool(plan,scenarios,asked,invocation,events){let jobs=scenarios.flatMap(scenario=>Array.from({length:scenario.
repeat??1},(_,index)=>scenario.variants.map(variant=>({scenario,variant,repetition:index+1}))).flat()),count=countWorkers(plan,jobs.map(({scenario})=>scenario),
asked);if(count>1){let ranks=new Map(inParallelOrder(scenarios,count).map((scenario,rank)=>[scenario,rank]));jobs.sort((a,b)=>(ranks.get(a.scenario)??0)-(ranks.
get(b.scenario)??0))}let{signal}=invocation,drained=new AbortController,preparing=AbortSignal.any([signal,drained.signal]),errors=[],next=0,working=count;async function work(number){
let worker=await openWorker(plan,invocation,number,preparing),{stack}=worker.system,[baseline]=await Promise.all([stack&&Baseline.take(stack,worker.system,preparing),
events.opened(worker)]),reset=async(after,outer)=>{await withDeadline(RESET_TIMEOUT,()=>new Failure(`it took more than ${formatDuration(RESET_TIMEOUT)}`),outer,
async inner=>{await worker.faults.forget(worker.faults.faults,inner),await baseline?.restore(inner)}).catch(error=>{throw error instanceof Error&&!outer.aborted&&
(error.message=`The reset after ${after.id} failed: ${error.message}`),error})};for(let job=take();job;job=take()){let{scenario,variant,repetition}=job;events.started(
scenario);let once=()=>runScenario(scenario,variant,repetition,worker,invocation.context,signal),outcome=await once();for(let retry=0;outcome.disturbed&&retry<DISTURBED_RETRIES;retry++)
await reset(scenario,signal),outcome=await once();await events.finished(scenario,outcome,worker),preparing.aborted||await reset(scenario,preparing)}--working>0&&
stack&&!stack.state.sharesFiles&&await Promise.allSettled(stack.services.map(service=>service.kill()))}function take(){if(!preparing.aborted)return next===jobs.
length-1&&drained.abort(),jobs[next++]}let workers=Array.from({length:count},(_,index)=>work(index+1).catch(error=>{drained.signal.aborted||errors.push(error),drained.
abort()}));if(await Promise.all(workers),signal.throwIfAborted(),errors.length)throw errors[0]}import{mkdir,open}from"node:fs/promises";import{join as join3}from"node:path";var TIMELINE_LINES=20,LINE_LENGTH=500;function windowAt(windows,at){let[low,high]=[0,windows.length];for(;low<high;){let middle=low+high>>1;(windows[middle]?.to??
0)<at?low=middle+1:high=middle}let window=windows[low];return window&&window.from<=at?window:void 0}async function saveLogs(stack,windows,out,redactor,signal){let folder=join3(
out,"logs");await mkdir(folder,{recursive:!0});let suffix=stack.state.project.slice(stack.state.run.id.length).replace("-","."),saved=stack.services.map(async service=>{
let last=new Map,file=await open(join3(folder,`${service.name}${suffix}.log`),"w");try{for await(let lines of service.log({tail:LIMITS.savedLogLines,signal})){await file.
writeFile(redactor.text(lines.map(({at,text})=>`${new Date(at).toISOString()} ${text}
`).join("")));for(let line of lines){let window=windowAt(windows,line.at);if(!window)continue;let kept=last.get(window)??[];kept.push(line)>TIMELINE_LINES&&kept.
shift(),last.set(window,kept)}}}finally{await file.close()}for(let[{from,timeline},lines]of last)for(let{at,text}of lines)timeline.push({at:Math.round(at-from),
kind:"log",service:service.name,text:redactor.clip(text,LINE_LENGTH)})});await settleAll(saved);for(let{timeline}of windows)timeline.sort((a,b)=>a.at-b.at)}async function windDown(stack,windows,out,redactor,signal){
stack.state.sharesFiles&&await Promise.allSettled(stack.services.filter(({state})=>!state.postgres).map(service=>service.stop(signal))),await saveLogs(stack,windows,
out,redactor,signal)}function begin({suite},keep,out,results,host){let run=newRun(keep);host.onRun?.(run),keep&&Session.reserve(run);let note=text=>{results.suite.notes.push(text)},
invocation=new Invocation(run,{dir:suite.dir,out,sha:results.sha,redactor:host.redactor,note},host.signal);for(let{steps,variants}of[{steps:suite.setup,variants:[
{matrix:{}}]},...suite.scenarios])for(let{definition,written}of steps.filter(step=>step.definition.preload)){let loads=variants.map(({matrix})=>definition.preload?.(
written,invocation.context,invocation.signal,matrix));invocation.preloads.push(Promise.allSettled(loads))}return invocation}async function execute(plan,options,results,host){
let{progress,redactor}=host,{scenarios,file}=plan.suite,keep=!!(options.keep&&plan.stack),invocation=begin(plan,keep,options.out,results,host),aggregator=new Aggregator(
results.suite.name,invocation.context),outcomes=new Map,reports=new Map,windows=new Map,kept,exitCode=0,fail=error=>{results.suite.errors.push(problemOf(error)),
exitCode=Math.max(exitCode,exitCodeOf(error))};async function conclude(scenario){let report=await aggregator.judge(scenario,outcomes.get(scenario)??[]);return(report.
status==="failed"||report.status==="flaky")&&(report.rerun=rerunCommand(file,scenario,plan.stack!==void 0)),reports.set(scenario,report),outcomes.delete(scenario),
report}plan.stack&&progress.status("Starting the stack"),await runPool(plan,scenarios,keep?1:options.workers,invocation,{async opened(worker){await Promise.all(
invocation.preloads),keep&&(kept=worker),windows.set(worker.system.stack,[]),plan.stack&&(results.suite.images=await(await invocation.docker(plan.stack.model)).
images.describe())},started(scenario){outcomes.has(scenario)||(outcomes.set(scenario,[]),progress.started(scenario.id,scenario.name&&redactor.text(scenario.name)))},
async finished(scenario,outcome,{system}){exitCode=Math.max(exitCode,outcome.exitCode),windows.get(system.stack)?.push(outcome.window),outcomes.get(scenario)?.push(
{...outcome,lastResult:void 0})===scenario.variants.length*(scenario.repeat??1)&&progress.finished(redactScenario(await conclude(scenario),redactor))}}).catch(fail);
for(let scenario of scenarios)results.scenarios.push(reports.get(scenario)??await conclude(scenario));await aggregator.finish().catch(fail);let session=kept&&!host.
signal.aborted?Session.keep(kept,plan,invocation.context,{...results,scenarios:[]}):void 0;session&&results.suite.notes.push(describeSession(session));let leave=session?
saveLogs:windDown,troubles=await invocation.close({keep:session!==void 0,last:async signal=>{await Promise.all(invocation.stacks.map(stack=>leave(stack,windows.
get(stack)??[],options.out,redactor,signal)))}});return results.suite.notes.push(...troubles),exitCode}function rerunCommand(file,{id},hasStack){let suite=file===
findSuite()?[]:[relative(process.cwd(),file)];return commandLine(["acceptance","run",...suite,"--only",id,...hasStack?["--keep"]:[]])}export{Aggregator,Invocation,runScenario,saveLogs,windDown,begin,execute};
