import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{exitFailure,waitUntilReady}from"./chunk-EHBBGPBX.js";import{Scope,Service,hostOf,timeOf}from"./chunk-AOXKQ4DQ.js";import{KEPT,LABELS,isDead,labelsOf,
privateFolder,runOfFolder,runsRoot}from"./chunk-KHRKIOJ7.js";import{Database}from"./chunk-XXWWNDNJ.js";import{CLONE_LABEL,Container,EngineError,HOST,
KINDS,LIMITS,PortReservations,Tokens,addressOf,addressesOf,cloneContainer,composeComplaint,composeSourceOf,describeFault,formatBytes,formatDuration,inPattern,isDataFolder,
isMap,isWithin,locate,mapValues,match,modelText,namesIn,noApp,noDatabase,notOurDatabase,now,parseJson,parseWith,pause,placed,poll,prepareOut,readReport,resolveLookups,
resolveModel,runCompose,serveKeySet,serviceOf,servicesInSettings,settingsOf,settleAll,shownPath,skipDiskWaits,stackOf,stepsOf,stopwatch,suggest,toJson,unfiredMessage,
unknownService,untilAborted,withDeadline}from"./chunk-RVWOQAFP.js";import{Failure,InputError,KnownError,UnavailableError,codeOf,messageOf,problemOf}from"./chunk-WGTGYQ37.js";import{readdirSync as readdirSync2,readFileSync,renameSync,writeFileSync as writeFileSync3}from"node:fs";import{join as join5}from"node:path";import{randomBytes}from"node:crypto";var FaultLedger=class{faults;#system;#save;constructor(system,faults=[],save=()=>{}){this.#system=system,this.faults=faults,this.#save=save}async apply(input,id,signal){
let kind=KINDS[input.kind],service=kind.on==="service"?serviceOf(this.#system,input.service).name:void 0,fault={...input,service,id,key:`f${randomBytes(4).toString(
"hex")}`,memo:{},healed:!1};return fault.memo=await kind.plan?.(fault,this.#system,signal)??{},fault.kind==="kill"&&await Promise.allSettled(this.faults.map(other=>this.#whyUnfired(
other,AbortSignal.any([signal,AbortSignal.timeout(1e3)])))),this.faults.push(fault),this.#save(),this.#system.timeline.add({kind:"fault",service,text:describeFault(
fault)}),await kind.apply(fault,this.#system,signal),fault}find(id){let fault=this.faults.findLast(candidate=>candidate.id===id||candidate.key===id);if(fault)return fault;
let ids=this.faults.map(candidate=>candidate.id??candidate.key);throw new InputError(`No fault has the id "${id}"`,{hint:suggest(id,[...ids,"all"])})}async fired(fault,signal,onMiss){
await poll(async()=>{let why=await this.#whyUnfired(fault,signal);return why&&onMiss?.(why),!why},signal,{minGap:2})}async heal(faults,signal){let rank=({service})=>service?
serviceOf(this.#system,service).state.postgres?0:2:1,open=faults.filter(({healed})=>!healed).reverse();for(let fault of open.sort((a,b)=>rank(a)-rank(b))){let kind=KINDS[fault.
kind];await this.#reachDatabase(fault,signal),await kind.heal(fault,this.#system,signal),fault.unfired=await this.#whyUnfired(fault,signal).catch(()=>"it could \
not be applied"),fault.healed=!0,this.#save(),this.#system.timeline.add({kind:"heal",service:fault.service,text:`healed ${describeFault(fault)}`})}}release(signal){
return this.heal(this.faults.filter(({kind})=>!KINDS[kind].leftToReset),signal)}async forget(faults,signal){for(let fault of[...faults]){let{tidy}=KINDS[fault.kind];
tidy&&await this.#reachDatabase(fault,signal),await tidy?.(fault,this.#system,signal),this.faults.splice(this.faults.indexOf(fault),1)}this.#save()}async#whyUnfired(fault,signal){
let why=fault.fired?void 0:await KINDS[fault.kind].whyUnfired?.(fault,this.#system,signal);return fault.fired=!why,why}async#reachDatabase(fault,signal){if(KINDS[fault.
kind].on!=="database")return;let{service}=this.#system.databases.own(fault.database);!await service.thaw()&&await service.isRunning()||(await service.resume(signal),
await stackOf(this.#system).ready(service,signal))}};import{join}from"node:path";var Stack=class{state;engine;timeline;services;constructor(state,around){this.state=state,this.engine=around.engine,this.timeline=around.timeline,this.services=
Object.values(state.services).map(service=>new Service(service,around))}get labels(){return labelsOf(this.state.run,this.state.project)}get folder(){return privateFolder(
this.state.run,this.state.project)}get composeEnv(){return{COMPOSE_PROJECT_NAME:this.state.project,COMPOSE_FILE:join(this.folder,"compose.json")}}service(name=this.
state.app){let names=Object.keys(this.state.services);if(name===void 0)throw noApp(names);let service=this.services.find(candidate=>candidate.name===name);if(!service)
throw unknownService(name,names);return service}serviceAt(url){let{hostname,port}=new URL(url);if(!(hostname!=="127.0.0.1"&&hostname!=="localhost"))return this.
services.find(({state})=>Object.values(state.published).includes(Number(port)))}usersOf(used){let found=new Set(used);for(let service of found)for(let other of this.
services)other.state.uses.includes(service.name)&&!other.state.postgres&&found.add(other);return[...found].filter(service=>!used.includes(service))}ready(service,signal,healthy=!1){
return waitUntilReady(service,{signal,healthy,timeout:this.state.readyTimeout})}exit(service,signal){let{readyTimeout}=this.state;return withDeadline(readyTimeout,
()=>new Failure(`Service "${service.name}" was still running after ${formatDuration(readyTimeout)}`),signal,inner=>service.exited(inner))}async start(services,outer,created){
let failed=new AbortController,signal=AbortSignal.any([outer,failed.signal]),plans=new Map,planOf=service=>{let known=plans.get(service.name);if(known)return known;
let{state}=service,started=Promise.resolve().then(async()=>{await Promise.all([created&&untilAborted(created(service),signal),...this.#prerequisites(service,services).
map(([other,stage])=>planOf(other)[stage])]),signal.throwIfAborted(),state.replicas>0&&await service.start(void 0,signal)}),healthy=services.some(other=>other.state.
dependsOn[service.name]==="service_healthy"),ready=started.then(async()=>{state.replicas!==0&&(await this.ready(service,signal,healthy),watch(service).catch(error=>failed.
abort(error)))});return ready.catch(error=>failed.abort(error)),plans.set(service.name,{started,ready}),{started,ready}},watch=async service=>{let code=await service.
exited(signal);if(code!==0)throw await exitFailure(service,code)};await Promise.allSettled(services.map(service=>planOf(service).ready)),signal.throwIfAborted(),
failed.abort()}async noticeExits(){let exits=this.services.map(async service=>{let state=(await settleAll(service.state.down?[]:service.containers.map(one=>one.
inspect()))).find(({State})=>!State.Running)?.State;if(!state)return[];let{ahead}=await hostOf(this.engine);return service.noteExit(state.ExitCode,timeOf(state.
FinishedAt)-ahead),[service]});return(await settleAll(exits)).flat()}#prerequisites({state},starting){let needs=(service,name)=>Object.keys(service.dependsOn).some(
other=>other===name||needs(this.service(other).state,name));return starting.flatMap(other=>{let condition=state.dependsOn[other.name];return other.state.postgres&&
!state.postgres&&!starting.some(one=>one.state.postgres&&needs(one.state,state.name))?[[other,"ready"]]:condition?[[other,condition==="service_started"&&!other.
state.job?"started":"ready"]]:[]})}};import{readdir,rm}from"node:fs/promises";import{join as join2}from"node:path";var ATTEMPTS=40,labelled=label=>({filters:{label:[label]}});async function list(engine,label){let query=labelled(label),[containers,networks,{Volumes}]=await Promise.
all([engine.json("GET","/containers/json",{query:{...query,all:!0}}),engine.json("GET","/networks",{query}),engine.json("GET","/volumes",{query})]);return{containers,
networks,volumes:Volumes??[]}}function removeInOrder(containers,remove){let serviceOf2=({Labels})=>`${Labels?.[LABELS.stack]} ${Labels?.["com.docker.compose.ser\
vice"]}`,standIns=containers.filter(({Labels})=>Labels?.[CLONE_LABEL]==="stand-in"),removals=new Map(standIns.map(standIn=>[standIn,remove(standIn)]));for(let original of containers.
filter(container=>!standIns.includes(container))){let first=standIns.filter(one=>serviceOf2(one)===serviceOf2(original)).map(one=>removals.get(one));removals.set(
original,Promise.all(first).then(()=>remove(original)))}return removals}async function removeLabelled(engine,label){let refusal="",attempt=removal=>removal.catch(
error=>{if(!(error instanceof EngineError))throw error;refusal=error.message});for(let round=0;round<ATTEMPTS;round++){let{containers,networks,volumes}=await list(
engine,label);if(round>0&&!refusal&&containers.length+networks.length+volumes.length===0)return;round>0&&await pause(100),refusal="";let removals=removeInOrder(
containers,({Id})=>attempt(new Container(engine,Id).remove())),after=async(uses,path)=>{await Promise.all(containers.filter(uses).map(container=>removals.get(container))),
await attempt(engine.json("DELETE",path,{query:{noprune:!0,force:!0}}))},removeImages=async()=>{let images=await engine.json("GET","/images/json",{query:labelled(
label)});await Promise.all(images.map(({Id})=>after(({ImageID})=>ImageID===Id,`/images/${Id}`))),images.length&&!refusal&&await removeImages()};await Promise.all(
[removeImages(),...removals.values(),...volumes.map(({Name})=>after(({Mounts})=>Mounts?.some(one=>one.Name===Name),`/volumes/${Name}`)),...networks.map(({Id})=>after(
()=>!0,`/networks/${Id}`))])}throw new UnavailableError(`Not everything labelled ${label} could be removed. ${refusal}`)}async function removeRun(engine,run){await removeLabelled(
engine,`${LABELS.run}=${run.id}`),await rm(run.folder,{recursive:!0,force:!0})}async function findRuns(engine){let[found,files]=await Promise.all([list(engine,LABELS.
run),readdir(runsRoot())]),folders=[...Object.values(found).flatMap(items=>items.map(({Labels})=>Labels?.[LABELS.folder]??"")),...files.map(file=>join2(runsRoot(),
file))];return[...new Set(folders)].flatMap(folder=>runOfFolder(folder)??[])}async function sweep(engine){let dead=(await findRuns(engine)).filter(isDead),outcomes=await Promise.
allSettled(dead.map(run=>removeRun(engine,run)));return dead.filter((_,index)=>outcomes[index]?.status==="fulfilled")}var Timeline=class{#events=[];add(happening,at=now()){this.#events.push({at,...happening})}has(kinds,since){return this.#events.some(({kind,at})=>at>=since&&kinds.
includes(kind))}take(since){return this.#events.splice(0).filter(({at})=>at>=since)}};import{resolve}from"node:path";var Databases=class{#stack;#outside;#open=new Map;constructor(stack,url){this.#stack=stack,this.#outside=url===void 0?void 0:new Database("database.url",url)}get servers(){
return this.#stack?.services.filter(({state})=>state.postgres&&state.replicas>0)??[]}get url(){return this.#outside||this.#stack?.state.database?this.get().url:
void 0}get(reference){if(reference===void 0&&this.#outside)return this.#outside;let[first,second]=reference?.split(/\/(.*)/s)??[],named=this.servers.find(({name})=>name===
first),server=named??this.servers.find(({name})=>name===this.#stack?.state.database);if(!server)throw noDatabase(this.servers.map(({name})=>name));return this.on(
server,named?second:reference)}own(reference){let database=this.get(reference);if(!database.service)throw notOurDatabase();return database}on(server,name=server.
state.postgres?.name??""){let{user="",password=""}=server.state.postgres??{},[login,secret,path]=[user,password,name].map(encodeURIComponent),url=`postgres://${login}\
:${secret}@${HOST}:${server.port}/${path}?sslmode=disable`;return this.#open.has(url)||this.#open.set(url,new Database(name,url,server)),this.#open.get(url)}beside({
service,name}){return this.on(service,name==="postgres"?"template1":"postgres")}async disconnect(){await Promise.all([this.#outside,...this.#open.values()].map(
database=>database?.disconnect()))}};import{join as join4,posix as posix3}from"node:path";import{accessSync,constants,lstatSync}from"node:fs";import{dirname,posix}from"node:path";import{Readable}from"node:stream";var INSIDE="/acceptance/copy";function asMounted(header,isRootless,platform=process.platform){let{mode=0,type,uid}=header;return platform!=="linux"?{...header,mode:mode|
(type==="directory"||mode&64?511:438)}:isRootless&&uid===process.getuid?.()?{...header,uid:0,gid:0}:header}async function copyFolder({source,omit},target){let{engine,
volume,image,labels,signal}=target,{pack}=(await import("./tar-fs-IF3OFO77.js")).default,unreadable=[],ignore=path=>{if(omit.includes(dirname(path)))return!0;
try{let stats=lstatSync(path);return stats.isSymbolicLink()||accessSync(path,constants.R_OK|(stats.isDirectory()?constants.X_OK:0)),!1}catch{return unreadable.push(
path),!0}};if(ignore(source)&&unreadable.length)return unreadable;let{Id}=await engine.json("POST","/containers/create",{body:{Image:image,Entrypoint:["none"],Labels:labels,
HostConfig:{NetworkMode:"none",Mounts:[{Type:"volume",Source:volume,Target:INSIDE}]}}}),{isRootless}=await hostOf(engine),tooLarge=new AbortController,bytes=0,options={
ignore,strict:!1,umask:0,map:header=>{if(bytes+=header.size??0,bytes>LIMITS.copiedBytes){let limit=formatBytes(LIMITS.copiedBytes);tooLarge.abort(new InputError(
`The writable bind mount ${shownPath(source)} is too large to copy (over ${limit})`,{hint:"Mount it with `:ro`, or list it under `stack.share` if the run may wr\
ite to it."}))}return{...asMounted(header,isRootless),name:posix.join(INSIDE.slice(1),header.name)}}};return await engine.json("PUT",`/containers/${Id}/archive`,
{query:{path:"/"},body:Readable.from(pack(source,options)),signal:AbortSignal.any([signal,tooLarge.signal]),patient:!0}),await new Container(engine,Id).remove(),
unreadable}function isolate(model,blueprint,identity){let{project,labels,published,images}=identity,networks=mapValues(model.networks??{},({internal,enable_ipv6})=>({internal,
enable_ipv6}));for(let[name,service]of Object.entries(model.services)){let guests=Object.values(blueprint.services).filter(other=>(other.networkOf??other.name)===
name);if(service.ports=guests.flatMap(guest=>Object.entries(published[guest.name]??{})).map(([port,host])=>({target:Number.parseInt(port,10),protocol:port.split(
"/")[1],host_ip:HOST,published:String(host)})),blueprint.services[name]?.networkOf&&(service.expose=void 0),(service.network_mode==="bridge"||service.network_mode===
"default")&&(Object.assign(service,{network_mode:void 0,networks:{default:null}}),networks.default??={internal:void 0,enable_ipv6:void 0}),service.networks){blueprint.
outside.every(host=>host.includes(".")||host==="localhost")&&(service.dns_search??=["."]);let everywhere=sharedNames(service,blueprint.services[name]?.hostNames??
[]);service.networks=mapValues(service.networks,network=>({aliases:[...new Set([...network?.aliases??[],...everywhere])]})),service.ports.length&&Object.keys(service.
networks).every(network=>networks[network]?.internal)&&(networks[`acceptance-${name}`]={internal:void 0,enable_ipv6:void 0},service.networks[`acceptance-${name}`]=
{})}blueprint.services[name]?.postgres&&skipDiskWaits(service);let logging={driver:"json-file",options:{"max-size":String(LIMITS.logBytes),"max-file":"2"}};Object.
assign(service,{image:images[name],pull_policy:"never",restart:"no",tty:!1,logging}),service.labels={...service.labels,...labels},service.deploy&&(service.deploy=
{...service.deploy,replicas:void 0,restart_policy:void 0});let ours=["build","container_name","depends_on","links","external_links","profiles","scale"];for(let key of[
...ours,"post_start","pre_stop"])delete service[key];Reflect.deleteProperty(service,"develop")}model.name=project,model.networks=mapValues(networks,(network,key)=>({
...network,name:`${project}_${key}`,labels})),model.volumes=mapValues(model.volumes??{},({driver_opts},key)=>({name:`${project}_${key}`,labels,driver_opts:driver_opts?.
type==="tmpfs"?driver_opts:void 0}))}function sharedNames({networks={}},hostNames){let perNetwork=Object.values(networks).flatMap(network=>network?.aliases??[]);
return hostNames.filter(name=>!perNetwork.includes(name))}import{chmodSync,copyFileSync,existsSync,readdirSync,realpathSync,statSync,writeFileSync}from"node:fs";import{basename,dirname as dirname2,join as join3,posix as posix2,
relative}from"node:path";function realPath(path){return existsSync(path)?realpathSync(path):join3(realPath(dirname2(path)),basename(path))}function kindOf(path){try{let stats=statSync(path);
return stats.isDirectory()?"folder":stats.isFile()?"file":"special"}catch(error){if(codeOf(error)==="ENOENT"||codeOf(error)==="EACCES")return"missing";throw error}}
function copyFile(source,target){try{copyFileSync(source,target)}catch(error){throw new InputError(`No private copy of the writable mount ${shownPath(source)} c\
an be made: ${messageOf(error)}`,{hint:"Mount it with `:ro`, which needs no copy."})}let{mode,uid}=statSync(source);chmodSync(target,uid===process.getuid?.()?mode:
mode|438)}function socketIn(folder){try{let socket=readdirSync(folder,{withFileTypes:!0}).find(entry=>entry.isSocket());return socket&&join3(folder,socket.name)}catch{
return}}function unmaskVolumes(model){for(let mount of Object.values(model.services).flatMap(({volumes=[]})=>volumes)){let options=mount.type==="volume"&&mount.
source?model.volumes?.[mount.source]?.driver_opts:void 0;options?.device&&/\br?bind\b/.test(options.o??"")&&Object.assign(mount,{type:"bind",source:options.device,
volume:void 0})}}function privatiseMounts(model,share,files){unmaskVolumes(model);let binds=Object.entries(model.services).flatMap(([name,service])=>(service.volumes??
[]).flatMap(mount=>mount.type!=="bind"||!mount.source?[]:[{name,service,mount,source:realPath(mount.source),kind:kindOf(mount.source)}])),data=binds.filter(({service,
mount,source})=>isDataFolder(service,mount.target)||existsSync(join3(source,"PG_VERSION"))).map(({source})=>source),shared=share.map(realPath);checkShared(shared,
data,binds);let isShared=({source})=>shared.some(path=>isWithin(path,source)),own=binds.filter(bind=>!isShared(bind)),writable=own.filter(({mount,kind,source})=>kind===
"folder"&&!mount.read_only&&!data.includes(source)),roots=[...new Set(writable.map(({source})=>source))].filter((source,_,all)=>!all.some(other=>other!==source&&
isWithin(other,source))),standIns=new Map,volumeFor=source=>{let volume=standIns.get(source)??`acceptance-private-${standIns.size+1}`;return standIns.set(source,
volume),model.volumes={...model.volumes,[volume]:{}},volume},copies=roots.map(source=>({source,volume:volumeFor(source),omit:[...data,...hidden(source,own)],nested:[]}));
for(let bind of own){let{name,service,mount,source,kind}=bind,copy=copies.find(candidate=>isWithin(candidate.source,source)),socket=kind==="special"?mount.source:
kind==="folder"&&!copy&&socketIn(source);if(socket&&!isWithin("/dev",source))throw new InputError(`Service "${name}" cannot be isolated: it mounts the socket ${socket}`,
{hint:`Whatever answers there is outside the stack. If the run may use it, list ${mount.source} under \`stack.share\`.`});if(kind==="file"&&own.some(other=>other.
source===source&&!other.mount.read_only))mount.source=join3(files,`file-${binds.findIndex(other=>other.source===source)}`),existsSync(mount.source)||copyFile(source,
mount.source);else if(copy&&copy.source!==source&&kind!=="file"&&!data.includes(source))copy.nested.push({mount,path:relative(copy.source,source)});else if(copy?.
source===source||data.includes(source)||kind==="missing"){let volume={nocopy:!data.includes(source)};Object.assign(mount,{type:"volume",source:volumeFor(source),
volume,bind:void 0})}for(let path of copy?shared.filter(inner=>isWithin(source,inner)):[]){let target=posix2.join(mount.target,relative(source,path));service.volumes?.
some(other=>other.target===target)||service.volumes?.push({type:"bind",source:path,target,bind:{create_host_path:!0}})}}return copies}function hidden(root,binds){
let users=binds.filter(({source})=>source===root),covered=({service,mount})=>(service.volumes??[]).filter(other=>other.type!=="bind"&&other!==mount&&isWithin(mount.
target,other.target)).map(other=>join3(root,relative(mount.target,other.target)));return users.flatMap(covered).filter(path=>users.every(user=>covered(user).includes(
path))).filter(path=>!binds.some(({source})=>isWithin(path,source)))}function checkShared(shared,data,binds){for(let[index,path]of shared.entries()){let at=["st\
ack","share",index],overlaps=other=>isWithin(path,other)||isWithin(other,path);if(data.some(overlaps))throw new InputError(`${shownPath(path)} holds a database'\
s files, which a run never shares`,{at});if(!binds.some(({source})=>overlaps(source)))throw new InputError(`No service mounts ${shownPath(path)}`,{hint:"Paths a\
re relative to the suite file.",at})}}function materialiseFiles(model,folder){for(let kind of["secrets","configs"])for(let[index,[name,{content,environment}]]of Object.
entries(model[kind]??{}).entries()){if(content===void 0&&environment===void 0)continue;let used=Object.values(model.services).some(service=>service[kind]?.some(
({source})=>source===name));if(content===void 0&&used)throw new InputError(`The compose file takes ${kind}.${name} from the variable ${environment}, which is no\
t set`);let file=join3(folder,`${kind}-${index}`);writeFileSync(file,content??""),chmodSync(file,365),model[kind]={...model[kind],[name]:{file}}}}import{writeFileSync as writeFileSync2}from"node:fs";import{dirname as dirname3}from"node:path";function saveProject(model,file){writeFileSync2(file,modelText(model),{mode:384});let env={...process.env,COMPOSE_FILE:void 0,COMPOSE_PROFILES:void 0,COMPOSE_ENV_FILES:void 0,
COMPOSE_COMPATIBILITY:void 0},flags=["-f",file,"-p",model.name,"--ansi","never"];return(args,signal)=>runCompose([...flags,...args],{cwd:dirname3(file),env,signal})}async function publishPorts(blueprint,ports){let published={};for(let service of Object.values(blueprint.services)){let picked={};for(let port of service.ports)
picked[port]=await ports.reserve(port.split("/")[1]??"tcp");published[service.name]=picked,service.networkOf&&await ports.makeWay(Object.values(picked))}return published}
async function designStack(order){let{engine,run,project,blueprint,images,ports,published,timeline}=order,labels=labelsOf(run,project),folder=privateFolder(run,
project),model=structuredClone(order.model);materialiseFiles(model,folder);let copies=privatiseMounts(model,order.share,folder);isolate(model,blueprint,{project,
labels,published,images:images.names});let fresh={startedAt:0,severedAt:0,down:!0,crashed:!1,tainted:!1,silent:!1},services=mapValues(blueprint.services,(service,name)=>({
...service,...fresh,published:published[name]??{},own:[],active:[],retired:{}})),stack=new Stack({...blueprint,run,project,services,sharesFiles:order.share.length>
0},{engine,timeline,ports});async function copyIn(copy,signal){let volume=`${project}_${copy.volume}`,body={Name:volume,Labels:labels},{Mountpoint}=await engine.
json("POST","/volumes/create",{body});model.volumes={...model.volumes,[copy.volume]:{name:volume,external:!0}};for(let{mount,path}of copy.nested)Object.assign(mount,
{source:posix3.join(Mountpoint,path),bind:{create_host_path:!0}});let pulled=Object.keys(images.names).find(name=>!images.builtServices.includes(name));pulled||
await images.built;let image=images.names[pulled??images.builtServices[0]??""]??"",[unreadable]=await copyFolder(copy,{engine,volume,image,labels,signal});unreadable&&
order.note(`The private copy of ${shownPath(copy.source)} lacks what this user cannot read, such as ${shownPath(unreadable)}.`)}async function create(group,signal){
if(group.length===0)return;signal.throwIfAborted();let result=await saveProject(model,join4(folder,"compose.json"))(["create",...group.map(({name})=>name)]);if(result.
exitCode!==0)throw creationError(composeComplaint(result));await settleAll(group.map(async({name,state})=>{let first=new Container(engine,(await new Container(engine,
`${project}-${name}-1`).inspect()).Id),more=Array.from({length:Math.max(0,state.replicas-1)},()=>cloneContainer(first,"replica"));state.own=[first,...await settleAll(
more)].slice(0,state.replicas).map(({id})=>id),state.active=state.own}))}async function bringUp(signal,beforeStart){let early=stack.services.filter(({name,state})=>state.
postgres&&!images.builtServices.includes(name)&&Object.keys(state.dependsOn).length===0),late=stack.services.filter(service=>!early.includes(service)),first=images.
pulled.then(()=>settleAll(copies.map(copy=>copyIn(copy,signal)))).then(()=>create(early,signal)),over=new AbortController,second=Promise.all([first,untilAborted(
images.built,over.signal)]).then(()=>create(late,signal)).then(beforeStart),creations=Promise.allSettled([first,second]);try{await stack.start(stack.services,signal,
service=>early.includes(service)?first:second)}finally{over.abort(),await creations}}return{stack,bringUp}}function creationError(complaint){if(/non-overlapping IPv4|address pools/.
test(complaint))return new UnavailableError("Docker has no address range left for another network",{hint:"Remove unused networks with `docker network prune`, or\
 run with fewer `--workers`."});let engineTrouble=/no space left|Cannot connect|failed to connect|error during connect|EOF/i.test(complaint);return new(engineTrouble?
UnavailableError:InputError)(`Compose could not create the stack: ${complaint}`)}var LOG_LINES=10;async function explain({errors:[first],context,steps},{stack}){if(!first)return;let problem=problemOf(first.error),evidence=problem.evidence??[],
findings=steps.find(({status})=>status==="failed")?.findings??[],shown=[...evidence,...findings.flatMap(finding=>finding.evidence)],named=first.step?namesIn(first.
step,"service").map(([,name])=>name):[],tails=async()=>{await stack?.noticeExits();let involved=(stack?.services??[]).filter(({name,state})=>(name===stack?.state.
app||named.includes(name)||state.crashed&&!state.job)&&!shown.some(({kind,title})=>kind==="log"&&title===name));return(await Promise.all(involved.map(service=>service.
logTail(context.startedAt,LOG_LINES)))).flat()};return{...problem,evidence:[...evidence,...await tails().catch(()=>[])]}}async function logCursor(steps,{stack},signal,id){let names=steps.flatMap(({definition,written})=>definition.readsLog?.(written)??[]).filter(({since})=>since===
id).map(({service})=>service),services=stack?.services??[],unknown=names.some(name=>!services.some(service=>service.name===name));return await Promise.allSettled(
services.filter(({name})=>unknown||names.includes(name)).map(service=>service.flushLog(signal))),now()}var SHOWN_LENGTH=200;function judge(step,result,expected,context){let{redactor}=context.system,{fails,shows,waivedBy=[],textual=[]}=step.resultFrom,fields=isMap(
expected)?expected:{},failure=(message,details={})=>new Failure(message,{...details,evidence:shows?.(result,context)}),named=Object.keys(fields),fault=step.strict&&
!waivedBy.some(field=>named.includes(field))?fails?.(result,fields):void 0;if(fault){let hint=waivedBy[0]&&named.length?`If that is meant to happen, name "${waivedBy[0]}\
" in "expect".`:void 0;return failure(fault,{hint})}let show=(value,beside)=>excerpt(value,beside,redactor);for(let[field,wanted]of Object.entries(fields)){let mismatch=match(
wanted,result[field],{show,textual:textual.includes(field)});if(mismatch)return failure(mismatch.message,{at:["expect",field,...mismatch.path]})}}function excerpt(value,beside,redactor){
if(value===void 0)return"nothing";let[text="",other=""]=[value,beside].map(one=>toJson(redactor.deep(one))),same=0;for(;same<text.length&&text[same]===other[same];)
same++;let from=same>SHOWN_LENGTH/2?same-SHOWN_LENGTH/4:0;return`${from?"\u2026":""}${redactor.clip(text.slice(from),SHOWN_LENGTH)}`}var DEFAULT_TIMEOUT=6e4;async function runStep(step,values,outer,onResult){let{definition,within}=step,written=resolveLookups(step.written,values,([input2])=>definition.
embeds?.[String(input2)]),{expect}=resolveLookups({expect:step.expect},values,path=>path.at(-1)==="$matches"?inPattern:void 0),input=parseWith(definition.input,
written);outer.system.redactor.learn(written);let limit=Math.min(step.timeout??1/0,within??1/0),ms=Number.isFinite(limit)?limit:definition.timeout??DEFAULT_TIMEOUT,
lagEnds=performance.now()+(definition.lag??0),timeUp,last;function late(){return timeUp=new Failure(`did not finish within ${formatDuration(ms)}`,{hint:Number.isFinite(
limit)?void 0:"If it only needs longer, give the step a `timeout`."}),timeUp}async function attempt(context){try{let result=await definition.run(input,context);
onResult(result);let failure=judge(step,result,expect,context);if(failure)throw failure;return result}catch(error){if(!(error instanceof Failure)||context.signal.
aborted||(within?await targetCrashed(step,context):performance.now()>lagEnds))throw error;last=error;return}}try{return await withDeadline(ms,late,outer.signal,
signal=>poll(()=>attempt({...outer,signal}),signal,{minGap:20}))}catch(error){throw!last||!(error===timeUp||error===outer.signal.reason)||!(error instanceof Failure)?
error:new Failure(`${last.message} (${error===timeUp?`still, after ${formatDuration(ms)}`:error.message})`,last.details)}}async function targetCrashed({definition,
written},{system:{stack}}){return definition.verb!=="http"||!stack||!definition.needs?.(written).stack?!1:(await stack.noticeExits(),stack.services.some(({name,
state})=>name===(written.service??stack.state.app)&&state.crashed))}var TITLE_LENGTH=120,RELEASE_TIMEOUT=12e4,BACKGROUND_GRACE=2e3;async function runSequence(sequence,worker,run,outer){let{system,faults}=worker,{id,timeout,matrix={},
repetition=1}=sequence,startedAt=await logCursor(sequence.steps,system,outer),elapsed=stopwatch(),results={...worker.setup},known=Object.entries(results).map(([
name,result])=>[name,{startedAt:1,done:Promise.resolve(result)}]),scenario={id,startedAt,matrix,repetition,scope:new Scope,steps:new Map(known),handOver:{}},values={
...sequence.values,...addressesOf(system),env:process.env,steps:results},errors=[],background=[],faultSteps=new Map,entries=sequence.steps.map(step=>{let title=system.
redactor.clip(step.title,TITLE_LENGTH),report={verb:step.definition.verb,title,id:step.id,status:"skipped",at:0,ms:0};return{step,report}}),lastResult,limit=new AbortController,
signal=AbortSignal.any([outer,limit.signal]),giveUp=(ms,why)=>setTimeout(()=>limit.abort(new Failure(why)),ms),timers=timeout?[giveUp(timeout,`the scenario's ${formatDuration(
timeout)} ran out`)]:[],record=(error,step)=>{errors.some(entry=>entry.error===error)||errors.push({error:step?placed(error,step):error,step})};async function perform(step,report){
let context={system,faults,signal,id:step.id,scenario,run};report.at=elapsed();try{let result=await runStep(step,values,context,seen=>{lastResult=seen,Object.assign(
report,step.definition.reports?.(seen))});return step.id&&(results[step.id]=result),step.definition.verb==="fault"&&faultSteps.set(String(result.id),step),report.
status="passed",result}catch(error){throw report.status="failed",record(error,step),error}finally{report.ms=elapsed()-report.at}}for(let{step,report}of entries){
let at=step.id?await logCursor(sequence.steps,system,signal,step.id):0,done=perform(step,report),settled=done.catch(()=>{});if(step.id&&scenario.steps.set(step.
id,{startedAt:at,done}),step.background?background.push(settled):await settled,errors.some(entry=>!entry.step?.definition.continues)||signal.aborted)break}signal.
aborted&&errors.length===0&&record(signal.reason);let heal=work=>withDeadline(RELEASE_TIMEOUT,()=>new Failure("Its faults could not be healed in time"),outer,work).
catch(record);sequence.leavesFaults||(errors.length===0&&await untilCaughtOrDone(worker,background,signal),await heal(inner=>faults.release(inner))),errors.length&&
timers.push(giveUp(BACKGROUND_GRACE,"given up after the failure before it")),await Promise.all(background);for(let timer of timers)clearTimeout(timer);for(let error of await scenario.
scope.close())record(error);if(!sequence.leavesFaults){let idle=errors.length?void 0:faults.faults.find(({unfired})=>unfired),entry=idle&&entries.find(({step})=>step===
faultSteps.get(idle.id??idle.key));idle&&record(new Failure(unfiredMessage(idle)),entry?.step),entry&&(entry.report.status="failed")}return{context:scenario,ms:elapsed(),
steps:entries.map(({report})=>report),results,lastResult,errors}}async function untilCaughtOrDone({faults},background,signal){if(background.length===0)return;let done=new AbortController;
Promise.all(background).then(()=>done.abort());let either=AbortSignal.any([signal,done.signal]);await Promise.allSettled(faults.faults.filter(({healed})=>!healed).
map(fault=>faults.fired(fault,either)))}function systemOf(stack,{database,jwt},redactor){return{stack,databases:new Databases(stack,database.url),tokens:new Tokens(jwt,stack,redactor),timeline:stack?.
timeline??new Timeline,redactor}}async function openWorker(plan,invocation,number,signal){let{context}=invocation,system=systemOf(await startStack(plan,invocation,
number,signal),plan.settings,context.redactor);context.scope.defer(()=>system.databases.disconnect());let worker={system,faults:new FaultLedger(system),setup:{}};
for(let step of stepsOf(plan.suite))await step.definition.prepare?.(step.written,system,signal).catch(error=>{throw placed(error,step)});let setup=await runSequence(
{id:"setup",steps:plan.suite.setup},worker,context,signal),[failed]=setup.errors;if(failed)throw failed.error instanceof KnownError&&!signal.aborted&&(failed.error.
details.evidence=(await explain(setup,system))?.evidence,failed.error.message=`The setup failed: ${failed.error.message}`),failed.error;return await worker.faults.
heal(worker.faults.faults,signal),await worker.faults.forget(worker.faults.faults,signal),{...worker,setup:setup.results}}async function startStack(plan,invocation,number,signal){
if(!plan.stack)return;let{suite,settings}=plan,{blueprint}=plan.stack,{run,context}=invocation,{engine,images}=await invocation.docker(plan.stack.model),ports=new PortReservations;
context.scope.defer(()=>ports.release());let published=await publishPorts(blueprint,ports),addresses=mapValues(blueprint.services,({name,mainPort=""})=>addressOf(
published[name]?.[mainPort]??0)),model=servicesInSettings(suite).length?await resolveModel(composeSourceOf(suite,settingsOf(suite,addresses)),signal):plan.stack.
model,{stack,bringUp}=await designStack({engine,run,model,blueprint,images,ports,published,project:number===1?run.id:`${run.id}-${number}`,share:(settings.stack?.
share??[]).map(path=>resolve(suite.dir,path)),timeline:new Timeline,note:context.note}).catch(error=>{throw locate(error,suite.source,[])});return invocation.stacks.
push(stack),await bringUp(signal,()=>serveKeySet(stack,settings.jwt,signal)),stack}var fileOf=run=>join5(run.folder,"session.json");function store(run,stored){privateFolder(run),writeFileSync3(`${fileOf(run)}.new`,toJson(stored),{mode:384}),renameSync(
`${fileOf(run)}.new`,fileOf(run))}function readKept(run){try{return{run,stored:parseJson(readFileSync(fileOf(run),"utf8"))}}catch{return{run,stored:void 0}}}function reportIn(out){
try{return readReport(join5(out,"report.json"))}catch{return}}async function claimReport(up){let{results}=up,found=reportIn(up.out);found&&found.startedAt!==results.
startedAt?(up.out=freeOut(up.out),await prepareOut(up.out)):found&&results.scenarios.length===0&&results.suite.declared.length>0&&(results.scenarios=found.scenarios)}
function freeOut(out){let taken=outsInUse(),free=out;for(let number=2;taken.has(free);number++)free=`${out}-${number}`;return free}function outsInUse(){let kept=readdirSync2(
runsRoot()).flatMap(name=>runOfFolder(join5(runsRoot(),name))??[]).filter(({owner})=>owner===KEPT).map(readKept);return new Map(kept.flatMap(({run,stored})=>stored?.
up?[[stored.up.out,run.id]]:[]))}async function findKept(engine,project){let kept=(await findRuns(engine)).filter(({owner})=>owner===KEPT).map(readKept);if(project===
void 0)return kept.filter(({stored})=>stored?.cwd===process.cwd()).sort((a,b)=>(b.stored?.at??0)-(a.stored?.at??0));let named=kept.filter(({run})=>run.id===project);
if(named.length)return named;throw new InputError(`No stack "${project}" is up`,{hint:suggest(project,kept.map(({run})=>run.id))})}var Session=class _Session{run;worker;stack;#stored;constructor(stored,stack,redactor){
let{settings,faults,setup}=stored.up,system=systemOf(stack,settings,redactor);this.#stored=stored,this.run=stack.state.run,this.stack=stack,this.worker={system,
faults:new FaultLedger(system,faults,()=>this.save()),setup}}static reserve(run){store(run,{cwd:process.cwd(),at:Date.now()})}static keep({system:{stack},faults,
setup},plan,{out,redactor},results){if(!stack)return;let{database,jwt}=plan.settings,up={stack:stack.state,settings:{database,jwt},faults:faults.faults,setup,secrets:[],
out,results},session=new _Session({cwd:process.cwd(),at:Date.now(),up},stack,redactor);return session.save(),session}static async resume({stored},engine,redactor){
if(!stored?.up)return;let{stack,secrets}=stored.up;for(let secret of secrets)redactor.add(secret);return await claimReport(stored.up),new _Session({...stored,up:stored.
up},new Stack(stack,{engine,timeline:new Timeline}),redactor)}get settings(){return this.#stored.up.settings}get results(){return this.#stored.up.results}get out(){
return this.#stored.up.out}get outputs(){let{services,database}=addressesOf(this.worker.system),{app="",project,database:own}=this.stack.state;return{url:services[app]?.
url,"database-url":database.url,"database-service":own,project,services}}save(){this.#stored.up.secrets=this.worker.system.redactor.secrets,store(this.run,this.#stored)}};
function describeSession({outputs:{project,services},stack}){let urls=Object.entries(services).map(([name,{url,host,port}])=>`${name} ${stack.service(name).state.
postgres?`${host}:${port}`:url}`);return`The stack ${project} is up: ${urls.join(", ")}. Remove it with \`acceptance down\`.`}export{FaultLedger,materialiseFiles,saveProject,removeRun,sweep,explain,runSequence,systemOf,openWorker,readKept,freeOut,outsInUse,findKept,Session,describeSession};
