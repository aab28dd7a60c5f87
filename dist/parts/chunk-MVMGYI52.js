import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Scope,Service,isUnfit}from"./chunk-AOXKQ4DQ.js";import{KEPT}from"./chunk-KHRKIOJ7.js";import{DatabaseBaseline}from"./chunk-THLIEVPE.js";
import{KINDS,LIMITS,cloneContainer,describeFault,pickedPort,settleAll,stackOf}from"./chunk-RVWOQAFP.js";import{Cancelled,Failure,InputError,messageOf}from"./chunk-WGTGYQ37.js";import{randomBytes}from"node:crypto";import{rm}from"node:fs/promises";import{join}from"node:path";var RETURN_TIMEOUT=6e5,Loan=class{context;stack;database;subject;#baseline;#undo=new Scope;#running;#dump;#returning=new AbortController().signal;constructor(context,database,subject){
this.context=context,this.stack=stackOf(context.system),this.database=database,this.subject=subject,this.#running=this.stack.services.filter(({state})=>!state.down&&
!state.job),this.#dump=join(this.stack.folder,`loan-${randomBytes(4).toString("hex")}.sql`)}defer(undo){this.#undo.defer(()=>undo(this.#returning))}async fault(input){
let{faults,signal}=this.context,earlier=[...faults.faults];this.defer(async inner=>{let added=faults.faults.filter(fault=>!earlier.includes(fault));await faults.
heal(added,inner),await faults.forget(added,inner)}),await faults.apply(input,void 0,signal)}async save(){let{system,signal}=this.context;return this.#baseline=
await DatabaseBaseline.take(system.databases,this.database,this.#dump,signal,this.subject.stop(signal)),this.#baseline.saved}async handBack(signal){this.#returning=
signal,this.context.signal.aborted&&(this.subject.state.tainted=!0);let errors=await this.#undo.close();try{let{service}=this.database;service.state.down&&await this.#start(
[service],signal),this.#running.includes(this.subject)||await this.subject.kill(),this.#baseline&&!await this.#baseline.restoreRows(signal)&&(await settleAll(this.
stack.usersOf([service]).map(user=>user.kill())),await this.#baseline.rebuild(signal));let stale=await this.#stale();await settleAll(stale.map(one=>one.kill())),
await this.#start(stale,signal),stale.length&&await this.#baseline?.restoreRows(signal)}finally{await this.#baseline?.saved.snapshot.discard().catch(()=>{}),await rm(
this.#dump,{force:!0})}if(errors.length)throw errors[0]}async#stale(){await this.stack.noticeExits();let{severedAt}=this.database.service.state,users=this.stack.
usersOf([this.database.service]);return this.#running.filter(service=>isUnfit(service.state)||users.includes(service)&&severedAt>service.state.startedAt)}async#start(services,signal){
let own=services.map(({state})=>state.own);for(let{state}of services)state.own=state.active;try{await this.stack.start(services,signal)}finally{for(let[index,{state}]of services.
entries())state.own=own[index]??state.own}}};async function withLoan(context,database,subject,check){let{system,signal,run}=context;await requireSoundStack(context,
database,subject);let loan=new Loan(context,database,subject),handBack=async()=>{signal.reason instanceof Cancelled&&stackOf(system).state.run.owner!==KEPT||await loan.
handBack(AbortSignal.timeout(RETURN_TIMEOUT))},mention=error=>run.note(`The stack is not as the check found it: ${messageOf(error)}`),outcome=await check(loan).
catch(async error=>{throw await handBack().catch(mention),error});return await(outcome.findings.length?handBack().catch(mention):handBack()),outcome}async function requireSoundStack({
system,faults,signal},database,subject){if(subject.state.postgres)throw new InputError(`Service "${subject.name}" is a database`,{hint:"Name the service that co\
nnects to it.",at:["service"]});let active=faults.faults.find(({healed})=>!healed);if(active)throw new InputError(`This check cannot run under the fault "${describeFault(
active)}"`,{hint:"Heal it first."});if(await stackOf(system).noticeExits(),database.service.state.down)throw new Failure(`The database in "${database.service.name}\
" is not running`);for(let fault of faults.faults)await KINDS[fault.kind].tidy?.(fault,system,signal)}import{stripVTControlCharacters}from"node:util";async function linesWhere(service,window,test){await service.flushLog(window.signal);let found=[];for await(let batch of service.log(window))if(found.push(...batch.
map(({text})=>stripVTControlCharacters(text)).filter(test)),found.length>=LIMITS.logLines)break;return found}async function copyOf(loan,env,role="stand-in"){let{subject,stack}=loan,publish=role==="replica"?subject.state.mainPort:void 0,container=await cloneContainer(subject.
container,role,{env,publish});loan.defer(()=>container.remove());let state={...structuredClone(subject.state),own:[container.id],active:[container.id],retired:{}};
return new Service({...state,down:!0},stack)}async function runnerOf(loan,env){if(env)return copyOf(loan,env);let{subject,stack}=loan,{state}=subject,earlier=state.
active;return subject.use(await settleAll(subject.containers.map(async one=>(await cloneContainer(one,"stand-in")).id))),loan.defer(async()=>{!isUnfit(state)&&!stack.
services.some(other=>other.state.networkOf===subject.name)||await subject.kill().finally(()=>subject.use(earlier))}),subject}async function startReplicas(replicas,signal){
await settleAll(replicas.map(async replica=>{await replica.resume(signal);let{mainPort,published}=replica.state;mainPort&&(published[mainPort]=await pickedPort(
replica.container,mainPort)??published[mainPort]??0)}))}export{withLoan,linesWhere,copyOf,runnerOf,startReplicas};
