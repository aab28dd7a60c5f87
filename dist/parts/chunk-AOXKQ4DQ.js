import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Container,EngineError,HOST,LIMITS,cloneContainer,noPort,now,pause,readFrames,rejoin,settleAll}from"./chunk-RVWOQAFP.js";import{Failure,InputError}from"./chunk-WGTGYQ37.js";var SAMPLES=3,known=new WeakMap;function hostOf(engine){let host=known.get(engine)??describe(engine);return known.set(engine,host),host}function timeOf(stamp){let[
,whole=stamp,fraction="0",zone=""]=/^([^.]+)(\.\d+)(.*)$/.exec(stamp)??[];return Date.parse(whole+zone)+Number(fraction)*1e3}async function describe(engine){let ahead=1/0;
for(let sample=1;;sample++){let sent=now(),info=await engine.json("GET","/info"),isRootless=info.SecurityOptions?.includes("name=rootless")??!1,time=timeOf(info.
SystemTime);if(time>=sent-1&&time<=now()+1)return{ahead:0,isRootless};if(ahead=Math.min(ahead,time-sent),sample===SAMPLES)return{ahead,isRootless}}}var NEWLINE=10,RECENT=500;async function*parseLog(batches,ahead=0){let open=new Map,lineOf=(at,parts)=>({at,text:Buffer.concat(parts).toString("utf8",0,LIMITS.logLineBytes).
replace(/\r?\n$/,"")});for await(let frames of batches){let lines=[];for(let{stream,data}of frames){let space=data.indexOf(32),line=open.get(stream)??{at:timeOf(
data.toString("latin1",0,space))-ahead,parts:[],size:0};line.size<LIMITS.logLineBytes&&line.parts.push(data.subarray(space+1)),line.size+=data.length-space-1,data.
at(-1)===NEWLINE?(lines.push(lineOf(line.at,line.parts)),open.delete(stream)):open.set(stream,line)}yield lines}yield[...open.values()].map(({at,parts})=>lineOf(
at,parts))}async function*readLog(engine,id,window){let{since=0,until=1/0,tail,signal}=window,{ahead}=await hostOf(engine),fetch=query=>parseLog(readFrames(engine.
stream("GET",`/containers/${id}/logs`,{query:{stdout:!0,stderr:!0,timestamps:!0,...query},signal})),ahead),within=lines=>lines.filter(({at})=>at>=since&&at<=until);
if(since>0&&!tail){let recent=[];for await(let lines of fetch({tail:RECENT}))recent.push(...lines);let[first]=recent;if(!first||first.at<since)return yield within(
recent)}for await(let lines of fetch({tail,since:(since&&(since+ahead)/1e3).toFixed(6)}))yield within(lines)}var isUnfit=({down,tainted,silent})=>down||tainted||silent,PORT_RETRIES=30,LOG_LAG=20,FLOOD_WAIT=2e3,Service=class{state;#around;#floods=!1;constructor(state,around){
this.state=state,this.#around=around}get name(){return this.state.name}get port(){let port=this.state.published[this.state.mainPort??""];if(port===void 0)throw noPort(
this.name);return port}get url(){return`http://${HOST}:${this.port}`}get containers(){return this.state.active.map(id=>new Container(this.#around.engine,id))}get container(){
let[first]=this.containers;if(!first)throw new InputError(`Service "${this.name}" has no container: the compose file scales it to 0`);return first}get isChanged(){
return this.state.active[0]!==this.state.own[0]}async isRunning(){return(await this.container.inspect()).State.Running}async environment(){let entries=(await this.
container.inspect()).Config.Env??[];return Object.fromEntries(entries.filter(entry=>entry.includes("=")).map(entry=>entry.split(/=(.*)/s,2)))}async start(changes,signal){
if(changes||this.isChanged){let[next]=await settleAll([changes?this.#copies(changes):Promise.resolve(this.state.own),this.stop(signal).then(()=>[])]);this.use(next??
[])}await this.resume(signal,changes?.env?`started with ${Object.keys(changes.env).join(", ")} changed`:"started")}async resume(signal,text="started"){!this.state.
down&&await this.isRunning()||(Object.assign(this.state,{startedAt:now(),down:!1,crashed:!1,tainted:!1,silent:!1}),this.note("start",text),await settleAll(this.
containers.map(container=>this.#launch(container,signal))))}async thaw(){let thawed=this.containers.map(async container=>{let{Paused}=(await container.inspect()).
State;return Paused&&await container.unpause(),Paused});return(await settleAll(thawed)).includes(!0)}async stop(signal){await this.#end("stopped",async container=>{
await this.#runHooks(container,this.state.preStop,signal),await container.stop(signal)})}async kill(){await this.#end("killed",container=>container.kill())}async amend(changes){
let[next]=await Promise.all([this.#copies(changes),this.kill()]);this.use(next),this.state.own=next}use(ids){for(let id of this.state.active)this.state.retired[id]=
now();this.state.active=ids}async exited(signal){let code=await Promise.race(this.containers.map(container=>container.exited(signal)));return this.noteExit(code),
code}noteExit(code,at){this.state.down||(Object.assign(this.state,{down:!0,crashed:!0,exitCode:code,severedAt:now()}),this.state.firstEndedAt??=now(),this.note(
"exit",`exited with code ${code}`,at))}note(kind,text,at){this.#around.timeline.add({kind,service:this.name,text},at)}async exec(command,options){return this.container.
exec(command,options).catch(error=>{throw error instanceof EngineError&&error.status===409?new Failure(`Service "${this.name}" is not running, so no command can\
 run in it`):error})}async*log(window={}){let{active,retired}=this.state,earlier=Object.keys(retired).filter(id=>!active.includes(id)&&(retired[id]??0)>=(window.
since??0));for(let id of[...earlier,...active])yield*readLog(this.#around.engine,id,window)}async flushLog(signal){let giveUp=now()+(this.#floods?0:FLOOD_WAIT);
do{let from=now();await settleAll(this.containers.map(container=>container.yieldToOutput())),await pause(LOG_LAG,signal);let many=Math.ceil(now()-from);this.#floods=
(await this.lastLines(from,many)).length===many}while(this.#floods&&now()<giveUp)}async lastLines(since,count=20){let lines=[];for await(let batch of this.log({
since,tail:count}))lines.push(...batch);return lines.sort((a,b)=>a.at-b.at).slice(-count)}async logTail(since=this.state.startedAt,count=40){await this.flushLog();
let lines=(await this.lastLines(since,count)).map(({text})=>text);return lines.length?[{kind:"log",title:this.name,lines}]:[]}#copies(changes){let originals=this.
state.own.map(id=>new Container(this.#around.engine,id));return settleAll(originals.map(async original=>(await cloneContainer(original,"stand-in",changes)).id))}async#launch(container,signal){
let{ports}=this.#around,published=Object.values(this.state.published),[before]=await Promise.all([container.inspect(),ports?.makeWay(published)]);for(let attempt=1;;attempt++)
try{await container.start();break}catch(error){if(!(error instanceof EngineError))throw error;if(!/address already in use|port is already allocated/.test(error.
message))throw new Failure(`Service "${this.name}" cannot start. ${error.message}`);if(attempt===PORT_RETRIES)throw error;await ports?.release(published),await rejoin(
container,before),await pause(100,signal)}await this.#runHooks(container,this.state.postStart,signal)}async#end(text,end){let ended=await settleAll(this.containers.
map(async container=>{let{Running,Paused}=(await container.inspect()).State;return Paused&&await container.unpause(),Running&&await end(container),Running}));this.
state.down=!0,ended.includes(!0)&&(this.state.severedAt=now(),this.state.firstEndedAt??=now(),this.note("stop",text))}async#runHooks(container,hooks,signal){for(let{
command,user,working_dir,environment}of hooks){let{exitCode,stderr}=await container.exec(command,{user,cwd:working_dir,env:environment,signal});if(exitCode!==0)
throw new Failure(`A hook of service "${this.name}" exited with ${exitCode}: ${stderr.trim()}`)}}};var Scope=class{#opened=new Map;#closers=[];use(key,open,close){if(!this.#opened.has(key)){let opening=open();this.#opened.set(key,opening),close&&this.defer(()=>opening.
then(close,()=>{}))}return this.#opened.get(key)}defer(close){this.#closers.push(close)}async close(){let errors=[];for(let close of this.#closers.splice(0).reverse())
await close().catch(error=>errors.push(error));return this.#opened.clear(),errors}};export{hostOf,timeOf,isUnfit,Service,Scope};
