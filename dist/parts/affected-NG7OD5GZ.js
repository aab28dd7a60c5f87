import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{LIMITS,SUITE_FILES,filesOf,findSuite,hasLookup,impliedFiles,isMap,isWithin,loadSuite,mapValues,parseAllDocuments,parseJson,readText,resolveLookups,runCommand,
shownPath,valueAt}from"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";import{require_picomatch}from"./chunk-DTA7CNJ4.js";import{InputError,messageOf}from"./chunk-WGTGYQ37.js";
import{__toESM}from"./chunk-T66CAMJJ.js";var import_picomatch2=__toESM(require_picomatch(),1);import{existsSync as existsSync3,readlinkSync,realpathSync}from"node:fs";import{basename,dirname as dirname3,
join as join3,relative as relative2,resolve as resolve4}from"node:path";import{posix}from"node:path";var LINK_DEPTH=8,Changes=class{#sorted;#all;constructor(paths,links=new Map){this.#all=new Set(paths.map(path=>path.normalize())),this.#sorted=
[...this.#all].sort();for(let depth=0,known=0;depth<LINK_DEPTH&&links.size>0&&known<this.#all.size;depth++){known=this.#all.size;for(let[link,target]of links){let isLoop=target===
""||link.startsWith(`${target}/`);for(let path of this.touching(target))this.#all.add((isLoop?link:link+path.slice(target.normalize().length)).normalize())}this.#sorted=
[...this.#all].sort()}}*touching(path){let wanted=path.normalize();for(let above=wanted;above&&above!==".";above=posix.dirname(above))this.#all.has(above)&&(yield above);
let prefix=wanted&&`${wanted}/`;for(let index=this.#firstFrom(prefix);this.#sorted[index]?.startsWith(prefix);index++)yield this.#sorted[index]??""}#firstFrom(text){
let[low,high]=[0,this.#sorted.length];for(;low<high;){let middle=low+high>>>1;(this.#sorted[middle]??"")<text?low=middle+1:high=middle}return low}};function comparisonOf(base,env){let{GITHUB_EVENT_NAME:name,GITHUB_EVENT_PATH:path}=env;if(base)return/^0{40,}$/.test(base)?{kind:"unknown",why:"the base is no c\
ommit"}:{kind:"branch",base};if(!name||!path)return{kind:"unknown",why:"no base was given"};let event=parseJson(readText(path,LIMITS.replyBytes)),between=(kind,...keys)=>{
let[base2,head]=keys.map(key=>String(valueAt(event,key.split("."))).match(/^[\da-f]{40,64}$/)?.[0]);return!base2||!head?{kind:"unknown",why:`the ${name} event n\
ames no commits`}:/^0+$/.test(base2)?{kind:"unknown",why:"this is the first push of the branch"}:{kind,base:base2,head}};if(name==="push")return between("push",
"before","after");if(name==="merge_group"){let[ref,head]=["base_ref","head_sha"].map(key=>valueAt(event,["merge_group",key]));return typeof ref!="string"||typeof head!=
"string"?{kind:"unknown",why:"the merge_group event names no branch and commit"}:{kind:"pull-request",base:`origin/${ref.replace(/^refs\/heads\//,"")}`,head}}return name.
startsWith("pull_request")?between("pull-request","pull_request.base.sha","pull_request.head.sha"):{kind:"unknown",why:`a ${name} event has no base`}}var FETCH_MS=12e4;function gitIn(cwd,signal){let env={...process.env,GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"};return async(...args)=>{let deadline=AbortSignal.
any([AbortSignal.timeout(FETCH_MS),...signal?[signal]:[]]),result=await runCommand("git",args,{cwd,env,signal:deadline}).catch(error=>{if(signal?.throwIfAborted(),
!deadline.aborted)throw error});return result?.exitCode===0?result.stdout:void 0}}function entriesOf(output){if(output===void 0)throw new InputError("git cannot\
 list the files of this repository");return output.split("\0").filter(Boolean)}var DEEPER=["--deepen=50","--deepen=1000","--unshallow"];async function readHistory(git,comparison){if(comparison.kind==="unknown")return{why:comparison.why};let[
head,...parents]=await headAndParents(git);if(!head)return{why:"the repository has no commit"};let base;if(comparison.kind==="branch")base=await forkPoint(git,comparison.
base,head);else if(comparison.kind==="pull-request"&&parents[1]===comparison.head&&parents[0])base=await obtain(git,parents[0]);else{if(head!==comparison.head)return{
why:`the commit that is checked out is not ${comparison.head.slice(0,7)}, which the event is about`};base=comparison.kind==="push"?await obtain(git,comparison.base):
await forkPoint(git,comparison.base,head)}if(!base)return{why:`the history since ${comparison.base.replace(/^([\da-f]{7})[\da-f]{33,}$/,"$1")} is not available`};
if(comparison.kind==="pull-request"&&base===head)return{why:"the change is already in its base"};let diff=["diff","--name-only","-z","--no-renames","--ignore-su\
bmodules=none",base],outputs=await Promise.all(comparison.kind==="branch"?[git(...diff,"--"),git("ls-files","-z","--others","--exclude-standard")]:[git(...diff,
head,"--")]);return outputs.includes(void 0)?{why:`git cannot compare with ${base.slice(0,7)}`}:{base,changed:outputs.flatMap(entriesOf).map(path=>path.replace(
/\/$/,""))}}async function headAndParents(git){let[head,commit=""]=await Promise.all([commitOf(git,"HEAD"),git("cat-file","commit","HEAD")]),[headers=""]=commit.
split(`

`);return[head,...[...headers.matchAll(/^parent (\w+)$/gm)].map(([,sha])=>sha)]}async function commitOf(git,name){return(await git("rev-parse","--verify","--qui\
et","--end-of-options",`${name}^{commit}`))?.trim()}async function isShallow(git){return(await git("rev-parse","--is-shallow-repository"))?.trim()==="true"}async function fetch(git,depth,...names){
return await git("fetch","--quiet","--no-tags","--no-recurse-submodules",...depth,"--","origin",...names)!==void 0}async function obtain(git,name){let here=await commitOf(
git,name);if(here)return here;let shallow=await isShallow(git),[,start=name,steps=""]=/^([^~^]+)([~^].*)$/.exec(name)??[];if(steps){let tip=await obtain(git,start);
return tip&&deepenUntil(git,[tip],()=>commitOf(git,tip+steps))}if(!(/[:*]/.test(name)||!await fetch(git,shallow?["--depth=1"]:[],name.replace(/^origin\//,""))))
return commitOf(git,"FETCH_HEAD")}async function forkPoint(git,name,head){let tip=await obtain(git,name);return tip&&deepenUntil(git,[tip,head],async()=>(await git(
"merge-base",tip,head))?.trim())}async function deepenUntil(git,tips,find){for(let depth of DEEPER){let found=await find();if(found||!await isShallow(git))return found;
if(!await fetch(git,[depth],...tips)&&!await fetch(git,[depth]))return}return find()}var import_picomatch=__toESM(require_picomatch(),1);import{join as join2,relative,resolve as resolve2}from"node:path";import{existsSync}from"node:fs";import{homedir}from"node:os";import{delimiter,dirname,join,resolve}from"node:path";var DEFAULT_FILES=["compose","docker-compose"].flatMap(name=>[`${name}.yaml`,`${name}.yml`]),OVERRIDE_FILES=DEFAULT_FILES.map(name=>name.replace(".",".override.")),
REMOTE=/^([a-z][\w+.-]+:|git@)/i;function stackPaths(source,known){let found={paths:[],projectDir:source.dir,pending:new Set},visited=new Set,add=(role,base,name)=>{
let path=resolve(base,name.replace(/^~(?=\/|$)/,homedir()));return found.paths.push({path,role}),path},texts=(value,hasOwnEnv,key="")=>[value].flat().flatMap(item=>{
let text=isMap(item)?item[key]:item;if(typeof text!="string"&&typeof text!="number")return[];if(!String(text).includes("$"))return String(text);if(hasOwnEnv)throw new InputError(
`"${text}" depends on the variables of an included project`);return known.has(String(text))||found.pending.add(String(text)),known.get(String(text))??[]}),readFile=(file,base,hasOwnEnv)=>{
if(visited.has(`${file}\0${base}`))return;visited.add(`${file}\0${base}`);let local=(value,key)=>texts(value,hasOwnEnv,key).filter(text=>!REMOTE.test(text)),addAll=(role,value,key,from=base)=>local(
value,key).map(name=>add(role,from,name));for(let model of readModels(file)){for(let service of valuesOf(model.services).filter(isMap)){let{build,volumes}=service,
context=isMap(build)?build.context??".":build;for(let folder of addAll("a build context",context))addAll("a Dockerfile",valueAt(build,["dockerfile"]),"",folder);
let named=valueAt(build,["additional_contexts"]);addAll("a build context",valuesOf(named).map(text=>Array.isArray(named)?String(text).replace(/^[^=]*=/,""):text)),
addAll("an env file",service.env_file,"path"),addAll("a label file",service.label_file);for(let mount of valuesOf(volumes))if(isMap(mount)&&mount.type!=="volume"&&
addAll("a bind mount",mount.source),!isMap(mount))for(let text of texts(mount,hasOwnEnv)){let[,name]=/^([./~][^:]*):/.exec(text)??[];name&&add("a bind mount",base,
name)}for(let other of addAll("a compose file",valueAt(service,["extends","file"])))readFile(other,dirname(other),hasOwnEnv)}addAll("a secret or config",[...valuesOf(
model.secrets),...valuesOf(model.configs)],"file"),addAll("a bind mount",valuesOf(model.volumes).map(volume=>valueAt(volume,["driver_opts"])),"device");for(let entry of valuesOf(
model.include)){let files2=addAll("a compose file",isMap(entry)?entry.path:entry),[named]=local(valueAt(entry,["project_directory"])),home=named?resolve(base,named):
dirname(files2[0]??file),envFiles=[add("an env file",home,".env"),...addAll("an env file",valueAt(entry,["env_file"]))];for(let other of files2)readFile(other,home,
hasOwnEnv||envFiles.some(path=>existsSync(path)))}}},files=source.files;files.length===0&&namesComposeFile(source)?files=texts("${COMPOSE_FILE}",!1).flatMap(list=>list.
split(delimiter).map(name=>resolve(source.dir,name))):files.length===0&&(files=defaultFolders(source.dir).flatMap(dir=>[...DEFAULT_FILES,...OVERRIDE_FILES].map(
name=>add("a compose file",dir,name))).slice(-DEFAULT_FILES.length*2).filter(path=>existsSync(path))),found.projectDir=files[0]?dirname(files[0]):source.dir,add(
"an env file",found.projectDir,".env");for(let file of files)readFile(add("a compose file",source.dir,file),found.projectDir,!1);return found}function namesComposeFile({
dir,env}){let dotEnv=join(dir,".env");return env.COMPOSE_FILE??process.env.COMPOSE_FILE?!0:existsSync(dotEnv)&&/^\s*(export\s+)?COMPOSE_FILE\b/m.test(readText(dotEnv,
LIMITS.suiteBytes))}function defaultFolders(dir){return dirname(dir)===dir||DEFAULT_FILES.some(name=>existsSync(join(dir,name)))?[dir]:[dir,...defaultFolders(dirname(
dir))]}function readModels(file){return parseAllDocuments(readText(file,LIMITS.suiteBytes),{merge:!0,uniqueKeys:!1}).map(document=>{if(document.errors.length>0)
throw new InputError(`${shownPath(file)} is not valid YAML`);return document.toJS({maxAliasCount:1e4})}).filter(isMap)}function valuesOf(value){return isMap(value)||
Array.isArray(value)?Object.values(value):[]}var ANY_NAME="";async function reasonFor(suite,diff,signal){let counts=countsAfter(suite.inputs,suite.dir,diff.root),among=paths=>{for(let{path,role}of paths){
let own=repoPath(path,diff.root),changed=own===void 0?void 0:first(diff.changes.touching(own),each=>each===own||counts(each));if(changed)return`${changed} is ${changed===
own?"":"in "}${role}`}},direct=among([{path:suite.file,role:"the suite file"},...suite.named.map(path=>({path,role:"what a step names"})),{path:suite.dir,role:"\
the suite's folder"}])??matchGlobs(suite.inputs,suite.dir,diff);if(direct||!suite.stack)return direct;try{let known=new Map;for(;;){let{paths,pending,projectDir}=stackPaths(
suite.stack,known),reason=among(paths);if(reason||pending.size===0)return reason;let[open]=(suite.stack.unknown??[]).filter(name=>[...pending].some(text=>text.includes(
name)));if(open)throw new InputError(`a path depends on ${open}, which is looked up when the suite runs`);let{interpolate}=await import("./compose-variables-HFRULAPC.js");
for(let[text,value]of await interpolate([...pending],suite.stack,projectDir,signal))known.set(text,value)}}catch(error){return signal?.throwIfAborted(),`what it\
s stack reads is not known: ${messageOf(error)}`}}function countsAfter(globs,dir,root){let inside=repoPath(dir,root)?.replace(/.$/s,"$&/")??"",exclusions=globs.
filter(glob=>glob.startsWith("!")).map(glob=>{let{matches}=patternOf(glob.slice(1),dir,root);return matches(inside+ANY_NAME)?path=>!path.startsWith(inside)&&matches(
path):matches});return path=>!exclusions.some(excludes=>excludes(path))}function matchGlobs(globs,dir,diff){let{root,changes,files,inUse}=diff,unused;for(let[index,
glob]of globs.entries()){if(glob.startsWith("!"))continue;let{base,matches}=patternOf(glob,dir,root),firstIn=(paths,counts=_=>!0)=>base===void 0?void 0:first(paths.
touching(base),path=>(path.length<=base.length||matches(path))&&counts(path)),changed=firstIn(changes,countsAfter(globs.slice(index),dir,root));if(changed)return`${changed}\
 matches the input ${glob}`;let key=join2(glob.startsWith("/")?root:dir,glob);inUse.has(key)||inUse.set(key,!!firstIn(files)),inUse.get(key)||(unused??=glob)}return unused&&
`the input ${unused} matches no file in the repository`}function patternOf(glob,dir,root){let[,up="",rest=""]=/^(\/|(?:\.\.?(?:\/|$))*)(.*?)\/*$/s.exec(glob.normalize())??
[],start=up==="/"?root:resolve2(dir,up),fixed=import_picomatch.default.scan(rest,{unescape:!0}).base,from=relative(root,start).normalize(),by=isMatch=>path=>isWithin(
root,start)?from===""?isMatch(path):path.startsWith(`${from}/`)&&isMatch(path.slice(from.length+1)):isMatch(relative(start,resolve2(root,path)));return{base:repoPath(
resolve2(start,fixed),root),matches:by((0,import_picomatch.default)(rest?[rest,`${rest}/**`]:"**",{dot:!0})),names:by((0,import_picomatch.default)(rest?[rest]:[],
{dot:!0}))}}function repoPath(path,root){return path.startsWith(`${root}/`)?path.slice(root.length+1).normalize():isWithin(path,root)?"":void 0}function first(paths,test){
for(let path of paths)if(test(path))return path}import{existsSync as existsSync2}from"node:fs";import{dirname as dirname2,resolve as resolve3}from"node:path";import{setImmediate}from"node:timers/promises";async function readSuites(files){let entries=new Map,queue=new Set(files);for(let file of queue){await setImmediate();let entry=readSuite(file);entries.set(file,
entry);for(let needed of entry.needs)queue.add(needed)}return entries}function readSuite(file){let suite,footprint;try{suite=loadSuite(file),footprint=footprintOf(
suite)}catch(error){if(!(error instanceof InputError))throw error;return{file,needs:[],unreadable:messageOf(error)}}let needs=suite.needs.map((name,index)=>{let needed=findSuite(
resolve3(suite.dir,name));if(existsSync2(needed))return needed;throw new InputError(`There is no suite at ${shownPath(resolve3(suite.dir,name))}`,{hint:"Name it\
s file or its folder, relative to this one.",place:suite.source.placeOf(["needs",index])})});return{file,needs,footprint}}function footprintOf(suite){let{file,dir,
inputs,setup,scenarios,hasStack}=suite,named=[{steps:setup,variants:[{values:{}}]},...scenarios].flatMap(({steps,variants})=>steps.flatMap(step=>{let lookups=Object.
values(step.written).some(hasLookup)?variants:[];return lookups.length>0?lookups.flatMap(({values})=>namedBy(filledIn(step,values),dir)):namedBy(step,dir)}));return{
file,dir,inputs,named:[...new Set([...named,...scenarios.flatMap(({reads})=>reads)])],stack:hasStack?stackOf(suite):void 0}}function namedBy(step,dir){return[...filesOf(
step,dir).map(({path})=>path),...impliedFiles(step.definition.verb,step.written,dir)]}function filledIn(step,values){let written=mapValues(step.written,value=>{
if(!hasLookup(value))return value;try{return resolveLookups(value,{...values,env:{...process.env}})}catch{return dirname2(`${String(value).split("${{")[0]}_`)}});
return{...step,written}}function stackOf({dir,written}){let{compose=[],env={}}=Object(written.stack),names=[compose].flat().map(name=>hasLookup(name)?resolveLookups(
name,{env:{...process.env}}):name),unknown=Object.keys(env).filter(name=>hasLookup(env[name])),literal=Object.entries(env).filter(([name])=>!unknown.includes(name));
return{dir,files:names.map(name=>resolve3(dir,String(name))),profiles:[],env:Object.fromEntries(literal),unknown}}var DEFAULT_SUITES=["**/acceptance.{yml,yaml}","**/*.acceptance.{yml,yaml}"],isSuiteName=(0,import_picomatch2.default)(DEFAULT_SUITES,{dot:!0}),SIDE_BY_SIDE=8;async function findAffected(options){
let{signal}=options,cwd=realpathSync(options.cwd),top=(await gitIn(cwd,signal)("rev-parse","--show-toplevel"))?.replace(/\n$/,""),root=top??cwd,git=gitIn(root,signal),
reading=top?readHistory(git,comparisonOf(options.base,options.env)):{why:"this is not a git repository"},[history,{files,entries,links,paths}]=await Promise.all(
[reading,survey(top?git:void 0,root,cwd,options.suites)]),reasons=new Map,nameOf=file=>relative2(cwd,SUITE_FILES.includes(basename(file))?dirname3(file):file)||
".";if("why"in history)for(let file of files)reasons.set(file,history.why);else if(history.changed.length>0){let changes=new Changes(history.changed,links),diff={
root,changes,files:new Changes([...paths,...history.changed]),inUse:new Map},common=matchGlobs(options.common??[],cwd,diff),queue=entries.values(),work=async()=>{
for(let entry of queue){let reason=common??("unreadable"in entry?`it cannot be read: ${entry.unreadable}`:await reasonFor(entry.footprint,diff,signal));reason&&
reasons.set(entry.file,reason)}};await Promise.all(Array.from({length:SIDE_BY_SIDE},work)),addDependents(reasons,[...entries.values()],nameOf)}return{suites:files.
flatMap(file=>{let reason=reasons.get(file);return reason?[{suite:relative2(cwd,file),name:nameOf(file),reason}]:[]}),total:files.length,history}}function addDependents(reasons,entries,nameOf){
let affected=new Set([...reasons.keys()].sort());for(let needed of affected)for(let{file,needs}of entries)affected.has(file)||!needs.includes(needed)||(affected.
add(file),reasons.set(file,`it needs ${nameOf(needed)}`))}async function survey(git,root,cwd,named){let{paths,linkPaths}=git?await listRepository(git):await listFolder(
root),globs=named??DEFAULT_SUITES,candidates=[...new Set(paths)].filter(path=>/\.ya?ml$/.test(path)&&!/(^|\/)(\.github|node_modules)\//.test(path)),suitesOf=glob=>{
let{matches,names}=patternOf(glob.replace(/(^|\/)\*\*\/?$/,"$1"),cwd,root),found=candidates.filter(path=>(isSuiteName(path)?matches:names)(path.normalize())).filter(
path=>existsSync3(join3(root,path)));if(found.length>0||!named)return found;throw new InputError(`"${glob}" matches no suite in ${shownPath(cwd)}`,{hint:'Correc\
t it in "suites", or remove it. A folder stands for each acceptance.yml and *.acceptance.yml in it.'})},unwanted=globs.filter(glob=>glob.startsWith("!")).map(glob=>patternOf(
glob.slice(1),cwd,root)),files=[...new Set(globs.filter(glob=>!glob.startsWith("!")).flatMap(suitesOf))].filter(path=>!unwanted.some(({matches})=>matches(path.normalize()))).
sort().map(path=>join3(root,path));if(files.length===0)throw new InputError(`There is no suite in ${shownPath(cwd)}`,{hint:`Looked for ${globs.join(" and ")}. N\
ame others with "suites".`});return{files,entries:await readSuites(files),links:linksOf(root,linkPaths),paths}}async function listRepository(git){let[staged,untracked]=await Promise.
all([git("ls-files","-z","--stage"),git("ls-files","-z","--others","--exclude-standard","--","*.yml","*.yaml")]),entries=entriesOf(staged),pathOf=entry=>entry.slice(
entry.indexOf("	")+1);return{paths:[...entries.map(pathOf),...entriesOf(untracked)],linkPaths:entries.filter(entry=>entry.startsWith("120000")).map(pathOf)}}async function listFolder(cwd){
let{glob}=await import("./dist-XAAFIIUC.js");return{paths:await glob("**/*.{yml,yaml}",{cwd,ignore:["**/node_modules"],followSymbolicLinks:!1}),linkPaths:[]}}
function linksOf(root,paths){let links=new Map;for(let path of paths)try{let target=resolve4(root,dirname3(path),readlinkSync(join3(root,path)));isWithin(root,target)&&
links.set(path,relative2(root,target))}catch{}return links}export{findAffected};
