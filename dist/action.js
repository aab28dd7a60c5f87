import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{annotate,annotationOf,exit,jobProgress,mask,summarise,warn}from"./parts/chunk-HHPTBOIB.js";import{runFromText}from"./parts/chunk-JNVZI4NS.js";import"./parts/chunk-XJMOOJKW.js";
import{rememberEnd,rememberRun}from"./parts/chunk-4PS3T4M3.js";import{changeJob,jobFolder,newFolder,readJob}from"./parts/chunk-GK3TZU66.js";import{exec,exportVariable,
getInput,group,info,setOutput,setSecret,warning}from"./parts/chunk-ZPXRHNMY.js";import"./parts/chunk-KHRKIOJ7.js";import{COMMANDS,COMPANIONS,ICONS,REPORT_FILES,
Redactor,affected_command_default,anyMap,array,boolean,clip,commitOf,down_command_default,drawMarkdown,drawScenario,drawSummary,findSuite,formatDuration,gate_command_default,
groupBy,hasPassed,holdsResults,imagesIn,inline,int,invoke,isFailure,isMap,loadSuite,name,number,object,oneLine,oneOrMany,outField,parseJson,parseWith,plural,printable,
publish,readReport,readScreenshot,reasonOf,record,report_command_default,run_command_default,setToolHost,settleAll,strictObject,string,suggest,suiteLabel,suitesWithoutGaps,
toText,untilAborted,up_command_default,valueAt,withDeadline,worstFirst,writeAtomically,writeReport}from"./parts/chunk-RVWOQAFP.js";import"./parts/chunk-26BK3ALL.js";
import"./parts/chunk-DTA7CNJ4.js";import{Failure,InputError,KnownError,UnavailableError,messageOf}from"./parts/chunk-WGTGYQ37.js";import"./parts/chunk-T66CAMJJ.js";function annotationsOf({suites,scenarios},most=10){let all=[...suites.flatMap(suite=>suite.errors.map(({message,place})=>({title:suiteLabel(suite),message,place}))),
...worstFirst(scenarios.filter(isFailure)).map(scenario=>{let{id,name:name2="",steps,failure,place}=scenario,findings=steps.filter(isFailure).flatMap(step=>step.
findings??[]),message=[reasonOf(scenario),...findings.map(({code,message:message2})=>`${code}: ${message2}`)].join(`
`);return{title:`${id} ${name2}`,message,place:failure?.place??place}})],shown=all.slice(0,all.length>most?most-1:most).map(({title,message,place})=>({title:clip(
oneLine(title),200),message:clip(printable(message),2e3),place})),others=all.length-shown.length;return others>0?[...shown,{title:`${others} more failures`,message:"\
The report lists them."}]:shown}import{randomBytes}from"node:crypto";import{readdirSync,renameSync}from"node:fs";import{join}from"node:path";import{createHash}from"node:crypto";var LONGEST=80;function slug(text){return text.replace(/[^\w.-]+/g,"-").slice(0,LONGEST).replace(/^[.-]+|[.-]+$/g,"")}function digestOf(value){return createHash(
"sha256").update(toText(value)).digest("hex").slice(0,8)}function stemOf(base){return slug(base)===base?base:[slug(base),digestOf(base)].filter(Boolean).join("-")}
function reportName(base,matrix,taken){let cell=isMap(matrix)?Object.entries(matrix).sort(([a],[b])=>a<b?-1:1):[],leg=cell.length>0?[slug(cell.map(([,value])=>toText(
value)).join("-")),digestOf([base,cell])]:[],stem=[stemOf(base),...leg].filter(Boolean).join("-"),name2=stem;for(let use=2;taken.includes(name2);use++)name2=`${stem}\
-${use}`;return name2}function reportGlobs(glob){let[,base="",tail=""]=/^(.*?)(-?\*)?$/s.exec(glob)??[];return base?[glob,stemOf(base)+tail]:[glob]}var DEADLINE=3e5,DOWNLOADS_AT_ONCE=8;async function withClient(title,signal,work){let{default:client}=await import("./parts/artifact-GU3NPS7U.js"),late=()=>new Error(
`it took more than ${formatDuration(DEADLINE)}`);return group(title,()=>withDeadline(DEADLINE,late,signal,inner=>untilAborted(work(client),inner)))}async function uploadReport({
name:name2,report,out:out2,files,days},signal){let{GITHUB_RUN_ATTEMPT,GITHUB_SERVER_URL,GITHUB_REPOSITORY,GITHUB_RUN_ID}=process.env,attempt=Number(GITHUB_RUN_ATTEMPT)||
1;async function upload(client,job){let stamped={...report,job:{name:job,attempt}};await writeAtomically(join(out2,"report.json"),`${JSON.stringify(stamped,null,
2)}
`);let artifact=attempt>1?`${job}-attempt-${attempt}`:job,{id}=await client.uploadArtifact(artifact,files,out2,{retentionDays:days});return{artifact,url:`${GITHUB_SERVER_URL}\
/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}/artifacts/${id}`}}try{return await withClient("Uploading the report",signal,client=>upload(client,name2).catch(
error=>{if(!/\(409\)/.test(messageOf(error)))throw error;return warn(`Another job has uploaded ${name2}. Give each its own name, or a re-run cannot replace its \
report.`),upload(client,`${name2}-${randomBytes(4).toString("hex")}`)}))}catch(error){return void warn(`The report could not be uploaded: ${messageOf(error)}`)}}
async function downloadReports(patterns,signal){let{default:picomatch}=await import("./parts/picomatch-DKMOT6K4.js"),root=jobFolder("downloads"),globs=patterns.map(
pattern=>({pattern,matches:picomatch(reportGlobs(pattern),{dot:!0})}));return withClient("Downloading reports",signal,async client=>{let{artifacts}=await client.
listArtifacts({latest:!0}),wanted=artifacts.filter(({name:name2})=>globs.some(({matches})=>matches(name2))),present=readdirSync(root),queue=wanted.filter(({name:name2})=>!present.
includes(name2));return await settleAll(Array.from({length:DOWNLOADS_AT_ONCE},async()=>{for(let next=queue.pop();next;next=queue.pop()){let path=newFolder(),{digestMismatch}=await client.
downloadArtifact(next.id,{path,expectedHash:next.digest});if(digestMismatch)throw new Error(`${next.name} arrived damaged`);renameSync(path,join(root,next.name))}})),
{folders:wanted.map(({name:name2})=>join(root,name2)).sort(),unmatched:globs.flatMap(({pattern,matches})=>wanted.some(({name:name2})=>matches(name2))?[]:pattern)}}).
catch(error=>{throw new UnavailableError(`The reports could not be downloaded: ${messageOf(error)}`)})}import{existsSync}from"node:fs";import{dirname,resolve}from"node:path";import{readFileSync}from"node:fs";function pullRequest(){return JSON.parse(readFileSync(process.env.GITHUB_EVENT_PATH??"","utf8")).pull_request}async function refuseBase(dir){let{GITHUB_EVENT_NAME,GITHUB_SHA}=process.env;if(GITHUB_EVENT_NAME!=="pull_request_target")return;let pull=pullRequest(),bases=[GITHUB_SHA,
valueAt(pull,["base","sha"])];if(!(valueAt(pull,["merged"])===!0||!bases.includes(await commitOf(dir))))throw new InputError("pull_request_target checks out the\
 base branch, so the pull request would pass untested",{hint:"Use pull_request."})}import{cpSync}from"node:fs";import{join as join2}from"node:path";async function copyFiles(names,from,to){let{glob}=await import("./parts/dist-XAAFIIUC.js"),files=await glob(names,{cwd:from,followSymbolicLinks:!1});if(from!==
to)for(let file of files)cpSync(join2(from,file),join2(to,file));return files.map(file=>join2(to,file))}async function addPart(out2){let earlier=readJob().parts.
includes(out2)?newFolder():out2;earlier!==out2&&await copyFiles([...REPORT_FILES,...COMPANIONS],out2,earlier),changeJob(({parts})=>({parts:[...parts.map(part=>part===
out2?earlier:part),out2]}))}function dropPart(out2){changeJob(({parts})=>({parts:parts.filter(part=>part!==out2)}))}async function addProblem(action,problem){let out2=newFolder();
await addPart(out2);let suite={name:`actions/${action}`,declared:[],images:{},errors:[problem],notes:[]},sha=await commitOf(process.cwd());return await publish(
{sha,startedAt:new Date().toISOString(),suite,scenarios:[]},out2,new Redactor),out2}import{readFileSync as readFileSync2,rmSync,writeFileSync}from"node:fs";import{join as join3}from"node:path";var timingsSchema=record(string(),record(string(),number())),FILE=".acceptance-timings.json",MOST_BYTES=1e5,prefixOf=name2=>`acceptance-timings-${encodeURIComponent(
name2)}:`;async function withCache(work){try{let cache2=await import("./parts/cache-ALO4MVVM.js");return cache2.isFeatureAvailable()?await work(cache2):void 0}catch(error){
return void warn(`The cached timings could not be used: ${messageOf(error)}`)}finally{rmSync(FILE,{force:!0})}}async function restoreTimings(name2){return await withCache(
async({restoreCache})=>await restoreCache([FILE],prefixOf(name2),[prefixOf(name2)])?timingsSchema.parse(JSON.parse(readFileSync2(FILE,"utf8"))):{})??{}}async function saveTimings(name2,{
scenarios}){let ran=groupBy(scenarios.filter(({status})=>status==="passed"),({suite})=>suite),timings2=await restoreTimings(name2);for(let[suite,list]of ran)timings2[suite]=
Object.fromEntries(list.map(({id,ms})=>[id,Math.round(ms)]));await withCache(({saveCache})=>(writeFileSync(FILE,JSON.stringify(timings2)),saveCache([FILE],`${prefixOf(
name2)}${process.env.GITHUB_RUN_ID}-${Date.now()}`)))}function fitTimings(timings2,suites){let all=suites.flatMap(suite=>Object.entries(timings2[suite]??{}).map(
([id,ms])=>({suite,id,ms}))),fitted={},room=MOST_BYTES;for(let{suite,id,ms}of all.sort((a,b)=>b.ms-a.ms)){if(room-=Buffer.byteLength(JSON.stringify(fitted[suite]?
[id,ms]:[suite,id,ms])),room<0)break;fitted[suite]??={},fitted[suite][id]=ms}return fitted}function timingsFile(text){if(!text.startsWith("{"))return text;let{timings:timings2}=parseWith(
object({timings:timingsSchema}),{timings:parseJson(text)??text}),blank={status:"passed",codes:[],covers:[],steps:[],timeline:[]},scenarios=Object.entries(timings2).
flatMap(([suite,times])=>Object.entries(times).map(([id,ms])=>({...blank,suite,id,ms}))),report={version:1,sha:null,passed:!0,startedAt:"",ms:0,suites:[],scenarios},
file=join3(newFolder(),"timings.json");return writeFileSync(file,JSON.stringify(report)),file}var out=name.optional().describe("The folder for this step's report and logs. Default: a new one, which `report` finds.");async function runIntoPart(command,...[
input,host,given]){let folder=typeof input.out=="string"?resolve(input.out):newFolder();return await addPart(folder),"out"in command.outputs.shape&&setOutput("o\
ut",folder),command.run({...input,out:folder},host,{...given,out:folder}).catch(error=>{throw dropPart(folder),error})}async function startIntoPart(...args){let[
,{compose,suite}]=args,[path]=[compose??suite??"."].flat();return await refuseBase(dirname(findSuite(String(path)))),runIntoPart(...args)}var up={...up_command_default,
post:!0,input:up_command_default.input.extend({out}),run:(...args)=>startIntoPart(up_command_default,...args)},timings=name.optional().describe("What to balance\
 shards by: `plan`'s output, or an earlier `report.json`. Give every shard the same."),run={...run_command_default,post:!0,input:run_command_default.input.extend(
{out,timings}),run:(input,...rest)=>startIntoPart(run_command_default,{...input,timings:input.timings&&timingsFile(String(input.timings))},...rest)},down={...down_command_default,
async run(input,host,given){let result=await down_command_default.run(input,host,given);return changeJob(({stacks})=>({stacks:input.project?stacks.filter(({id})=>id!==
input.project):[]})),result}},project=name.optional().describe("The `project` of a stack that is up. Default: the job's latest.");function actionOf(command){let fields=Object.
entries({project,out}).filter(([key])=>key in command.input.shape);return{...command,aside:fields.length===0,input:command.input.safeExtend(Object.fromEntries(fields)),
run(input,host,given){let stack="project"in command.input.shape?input.project??readJob().stacks.at(-1)?.id:void 0;return!stack&&"out"in command.input.shape?runIntoPart(
command,input,host,given):command.run(stack?{...input,project:stack}:input,host,given)}}}async function refreshStacks(host){for(let stack of readJob().stacks.filter(
({folder})=>existsSync(folder))){let{refreshKept}=await import("./parts/kept-UYS7EJBF.js");await refreshKept(stack,host)}}var sourceFields={reports:oneOrMany.optional().describe("Files, globs, or folders that hold a `report.json`. Default: what this job's actions have written."),download:oneOrMany.
optional().describe("Globs of the names of this workflow run's artifacts to add, from all of its attempts.")};async function sourcesOf({reports,download},host){
let[{folders=[],unmatched=[]}={}]=await Promise.all([download&&downloadReports(download,host.signal),refreshStacks(host)]),{parts}=readJob(),absent=unmatched.map(
glob=>`download: ${glob}`);return[...reports??(parts.length>0||download?parts:[".acceptance"]),...folders,...absent]}var gate_default={...gate_command_default,aside:!0,input:gate_command_default.input.extend(sourceFields),async run(input,host,given){changeJob(()=>({refusal:`##\
 ${ICONS.failed} The gate reached no verdict
`}));let result=await gate_command_default.run({...input,reports:await sourcesOf(input,host)},host,given),{passed,codes,summary}=result.outputs;return await summarise(
String(summary)),changeJob(()=>({refusal:passed?void 0:String(summary)})),passed||annotate([{title:"The gate failed",message:[codes].flat().join(", ")}]),result}};import{resolve as resolve2}from"node:path";var MATRIX_JOBS=256;function legsOf(suites,most){if(suites.length>MATRIX_JOBS)throw new InputError(`${suites.length} suites are more than the ${MATRIX_JOBS} job\
s that a matrix can have`,{hint:"Call the workflow more than once, each time with its own `suites` and `name`."});let legs=suites.flatMap(({suite,scenarios})=>{
let total=Math.max(1,Math.min(most,scenarios));return Array.from({length:total},(_,index)=>({suite,shard:total>1?`${index+1}/${total}`:""}))});return legs.length>
MATRIX_JOBS?legsOf(suites,most-1):legs}function countScenarios(suite){try{return loadSuite(resolve2(suite)).scenarios.length}catch(error){if(error instanceof KnownError)return 1;throw error}}async function everySuite(globs,{
signal}){let{findAffected}=await import("./parts/affected-NG7OD5GZ.js"),{suites}=await findAffected({suites:globs,cwd:process.cwd(),env:{},signal});return suites.map(
({suite})=>suite)}var plan_default={name:"plan",summary:"Makes a job matrix of the affected suites and their shards. It needs no engine.",icon:"grid",aside:!0,input:strictObject(
{...affected_command_default.input.shape,all:boolean().default(!1).describe("Takes every suite, whatever has changed."),shards:int().min(1).max(256).default(1).
describe("The most jobs that one suite is spread over."),timings:name.optional().describe("The name that `report`'s `save-timings` was given.")}),outputs:object(
{matrix:object({include:array(object({suite:string(),shard:string()}))}).describe("A job matrix. Each entry has the `suite` and the `shard` for `run`."),suites:array(
string()).describe("The suites' files, for `gate`."),any:boolean().describe("Whether there is anything to run. GitHub refuses an empty matrix."),timings:timingsSchema.
describe("What to give every shard as its `timings`.")}),async run(input,host,given){let suites=input.all?await everySuite(Reflect.get(input,"suites"),host):(await affected_command_default.
run(input,host,given)).outputs.suites,sized=suites.map(suite=>({suite,scenarios:input.shards>1?countScenarios(suite):1})),include=legsOf(sized,input.shards),isSharded=include.
length>suites.length,timings2=isSharded&&input.timings?fitTimings(await restoreTimings(input.timings),suites):{},balance=Object.keys(timings2).length>0?"cached \
timings":"their steps, as no timings are cached",how=isSharded?` Shards are balanced by ${balance}.`:"";return host.progress.print(`${plural(suites.length,"suit\
e")} in ${plural(include.length,"job")}.${how}`),{exitCode:0,outputs:{matrix:{include},suites,any:suites.length>0,timings:timings2}}}};import{existsSync as existsSync2,statSync}from"node:fs";import{dirname as dirname2}from"node:path";var BLANK=/[ \t]*(?:#[^\n]*)?(?:\n|$)/y,NAME=/[ \t]*(?:export[ \t]+)?([A-Za-z_]\w*)[ \t]*=/y,QUOTED=/[ \t]*(?:'([^']*)'|"((?:[^"\\]|\\.)*)")/sy,PLAIN=/(?![ \t]*['"])[^\n]*/y,
ESCAPES={n:`
`,r:"\r",t:"	"};function variablesOf(given,input){let text=(given??"").replace(/\r\n?/g,`
`),at=0;function take(pattern){pattern.lastIndex=at;let match=pattern.exec(text);return match&&(at=pattern.lastIndex),match??[]}function takeValue(){let[,single,
double]=take(QUOTED);return single??double?.replace(/\\([nrt"\\])/g,(_,char)=>ESCAPES[char]??char)??take(PLAIN)[0]?.replace(/\s#.*/s,"").trim()}let variables=[];
for(;at<text.length;){if(take(BLANK).length>0)continue;let start=at,[,name2]=take(NAME),value=takeValue();if(name2===void 0||value===void 0||take(BLANK).length===
0)throw new InputError(`Line ${text.slice(0,start).split(`
`).length} of "${input}" is not NAME=VALUE`,{hint:"A value of several lines needs quotes, and only a comment may follow the closing one."});variables.push([name2,
value])}return variables}var prepare_default={name:"prepare",summary:"Sets variables for the rest of the job and runs a command. It is how a reusable workflow's caller does so.",icon:"p\
ackage",input:strictObject({env:name.optional().describe("Variables, as the lines of a `.env` file."),secrets:name.optional().describe("The same, with every val\
ue hidden in logs and reports."),run:name.optional().describe("A Bash script, such as one that builds what a Dockerfile copies."),beside:name.optional().describe(
"A suite or a compose file, in whose folder the script runs. Default: the root.")}),outputs:object({}),async run({env,secrets,run:run2,beside="."},{redactor}){let hidden=variablesOf(
secrets,"secrets"),values=hidden.map(([,value])=>value).filter(Boolean);for(let value of values)redactor.add(value);let lines=values.flatMap(value=>value.split(
`
`)).map(line=>line.trim()),parts=redactor.secrets.filter(secret=>values.some(value=>value.includes(secret)));for(let secret of new Set([...lines,...parts]))redactor.
text(secret)!==secret&&setSecret(secret);changeJob(job=>({secrets:[...job.secrets,...values]}));for(let[key,value]of[...variablesOf(env,"env"),...hidden])exportVariable(
key,value);if(run2){let[path="."]=beside.split(`
`);if(!existsSync2(path))throw new InputError(`${path} does not exist`);let cwd=statSync(path).isDirectory()?path:dirname2(path),code=await exec("bash",["-eo","\
pipefail","-c",run2],{cwd,ignoreReturnCode:!0});if(code!==0)throw new Failure(`The script exited with ${code}`)}return{exitCode:0,outputs:{}}}};import{basename,join as join4,resolve as resolve3}from"node:path";var PAGE=100,DEADLINE2=6e4;async function keepComment({key,markdown,token,onlyReplaces},outer){let{GITHUB_EVENT_NAME,GITHUB_API_URL,GITHUB_REPOSITORY}=process.env,
{fetch,EnvHttpProxyAgent}=(await import("./parts/undici-PBUTNTAE.js")).default,dispatcher=new EnvHttpProxyAgent,signal=AbortSignal.any([outer,AbortSignal.timeout(
DEADLINE2)]),marker=`<!-- acceptance: ${key} -->`;async function call(method,path,body){let reply=await fetch(`${GITHUB_API_URL}/repos/${GITHUB_REPOSITORY}/issu\
es/${path}`,{method,headers:{authorization:`Bearer ${token}`,accept:"application/vnd.github+json","user-agent":"acceptance"},body:body&&JSON.stringify({body}),dispatcher,
signal});if(reply.ok)return reply.json();let advice=reply.status===403?". The job needs the permission `pull-requests: write`.":"";throw new Error(`GitHub answe\
red ${reply.status}${advice}`)}async function findOurs(number2){for(let page=1;;page++){let path=`${number2}/comments?per_page=${PAGE}&page=${page}`,comments=await call(
"GET",path),ours=comments.find(({body})=>body?.startsWith(marker));if(ours||comments.length<PAGE)return ours?.id}}try{let pull=pullRequest(),number2=valueAt(pull,
["number"]);if(typeof number2!="number")return info("No comment: this run is not for a pull request.");if(valueAt(pull,["head","repo","full_name"])!==GITHUB_REPOSITORY&&
GITHUB_EVENT_NAME!=="pull_request_target")return info("No comment: a pull request from a fork gets a read-only token. The summary has the report.");let id=await findOurs(
number2);if(id===void 0&&onlyReplaces)return;let body=`${marker}
${markdown}`;await(id===void 0?call("POST",`${number2}/comments`,body):call("PATCH",`comments/${id}`,body))}catch(error){warn(`The pull request's comment could \
not be written: ${messageOf(error)}`)}}var COMMENT_BYTES=6e4,DRAWN_IN_FULL=10,REFUSAL_LENGTH=2e4;async function asOneShard(report,out2){let suites=suitesWithoutGaps(report,"MISSING_SHARD");if(suites.
length===report.suites.length)return report;let shard={...report,suites,passed:hasPassed({...report,suites})};return await writeReport(shard,out2),shard}function labelOf(folder){
try{return slug(readReport(join4(folder,"report.json")).suites.map(suiteLabel).join("-"))}catch{return slug(basename(folder))}}async function gatherFiles(sources,report,out2){
let folders=sources.map(source=>resolve3(source)).filter(holdsResults),copies=folders.map((folder,index)=>{let isApart=folders.length>1&&folder!==out2;return copyFiles(
COMPANIONS,folder,isApart?join4(out2,"parts",`${index+1}-${labelOf(folder)}`):out2)}),images=imagesIn(report).flatMap(({path})=>readScreenshot(out2,path)?path:[]),
own=[...REPORT_FILES,...images].map(file=>join4(out2,file));return[...new Set([...own,...(await Promise.all(copies)).flat()])]}function commentOf(draw){let{refusal=""}=readJob(),
verdict=refusal.length>REFUSAL_LENGTH?refusal.slice(0,refusal.indexOf(`
`)):refusal;return`${verdict&&`${verdict}

`}${draw(COMMENT_BYTES-verdict.length)}`}async function merge(input,host,given){let reports=await sourcesOf(input,host),quiet={...host,progress:{...host.progress,
print(){}}},[merged]=(await report_command_default.run({...input,reports},quiet,given)).reports??[];if(!merged)throw new Error("The report command gave no repor\
t");return{reports,merged}}var report_default={...report_command_default,summary:"Merges the job's reports, shards and JUnit files, then writes the summary and \
uploads the artifact.",main:void 0,aside:!0,input:strictObject({...report_command_default.input.shape,out:outField,...sourceFields,summary:boolean().default(!0).
describe("Writes the job's summary."),annotate:boolean().default(!0).describe("Marks each failure on its line of the suite."),upload:boolean().default(!0).describe(
"Uploads the report and the logs as an artifact."),artifact:name.optional().describe("How the artifact's name starts. The matrix and the attempt are added. Defa\
ult: `acceptance-JOB`."),"retention-days":int().min(1).optional().describe("How long the artifact is kept. Default: the repository's."),comment:boolean().default(
!1).describe("Keeps one pull request comment up to date. It needs `pull-requests: write`, and skips forks."),idle:boolean().default(!1).describe("No suite was a\
ffected: merges nothing, and has an earlier comment say so."),token:name.optional().describe("The token for the comment."),"save-timings":name.optional().describe(
"Caches the scenarios' times under this name, for `plan`."),"job-matrix":anyMap.nullish().describe("Tells the legs of a matrix apart in the artifact's name. Lea\
ve it as is.")}),expressions:{token:"github.token","job-matrix":"toJSON(matrix)"},outputs:report_command_default.outputs.extend({artifact:string().describe("The\
 artifact's name."),"artifact-url":string().describe("Where to download it.")}),async run(input,host,given){let base=input.artifact??`acceptance-${process.env.GITHUB_JOB}`,
label=reportName(base,input["job-matrix"],readJob().artifacts);changeJob(({artifacts})=>({artifacts:[...artifacts,label]}));async function comment(draw){if(!input.
comment)return;let key=`${slug(process.env.GITHUB_WORKFLOW??"")}/${label}`.replace(/-+/g,"-"),markdown=commentOf(draw);await keepComment({key,markdown,token:input.
token??"",onlyReplaces:input.idle},host.signal)}if(input.idle)return await comment(()=>`This change affects no suite.
`),{exitCode:0,outputs:{}};let out2=resolve3(input.out),{reports,merged}=await merge(input,host,given).catch(async error=>{throw await comment(()=>`## ${ICONS.failed}\
 No results

${inline(host.redactor.text(messageOf(error)),400)}
`),error}),isLocal=!input.download&&reports.every(source=>readJob().parts.includes(source)),report=isLocal?await asOneShard(merged.report,out2):merged.report,undrawn=worstFirst(
report.scenarios.filter(isFailure)).filter(({suite})=>!isLocal||report.suites.some(({name:name2,imported})=>imported&&name2===suite));for(let scenario of undrawn.
slice(0,DRAWN_IN_FULL))host.progress.print(drawScenario(scenario,host.progress));host.progress.print(drawSummary(report,out2,host.progress)),input.annotate&&annotate(
annotationsOf(report));let files=await gatherFiles(reports,report,out2),upload={name:label,report,out:out2,files,days:input["retention-days"]},uploaded=input.upload?
await uploadReport(upload,host.signal):void 0,link=uploaded?`
[Download the full report and the logs](${uploaded.url})
`:"";input.summary&&await summarise(drawMarkdown(report)+link),await comment(maxBytes=>drawMarkdown(report,{maxBytes})+link),input["save-timings"]&&await saveTimings(
input["save-timings"],report);let{passed}=report;return{exitCode:+!passed,outputs:{passed,out:out2,artifact:uploaded?.artifact,"artifact-url":uploaded?.url}}}};var OWN=[run,up,down,report_default,gate_default,plan_default,prepare_default],ACTIONS=[...OWN,...COMMANDS.filter(({name:name2,icon})=>icon&&!OWN.some(own=>own.
name===name2)).map(actionOf)];var PREFIX="INPUT_";function readInputs({name:action,input}){let known=Object.keys(input.shape),given=Object.keys(process.env).filter(variable=>variable.startsWith(
PREFIX)).map(variable=>variable.slice(PREFIX.length).toLowerCase()).filter(name2=>getInput(name2)!==""),unknown=given.find(name2=>!known.includes(name2));if(unknown!==
void 0){let guess=suggest(unknown,known),variable=PREFIX+unknown.toUpperCase();throw new InputError(`${action} has no input "${unknown}"`,{hint:guess.startsWith(
"Did")?`${guess} Choose from: ${known.join(", ")}.`:`${guess} If ${variable} is a variable of your own, set it to '' for this step.`})}return Object.fromEntries(
given.map(name2=>[name2,getInput(name2)]))}var PREFIX2="acceptance-",cache={async restore(key,folder){let{isFeatureAvailable,restoreCache}=await import("./parts/cache-ALO4MVVM.js");return isFeatureAvailable()&&
await restoreCache([folder],PREFIX2+key)!==void 0},async save(key,folder){let{isFeatureAvailable,saveCache}=await import("./parts/cache-ALO4MVVM.js");isFeatureAvailable()&&
await saveCache([folder],PREFIX2+key)}};function useToolCache(){setToolHost({cache,info,warn:warning})}async function perform(action,host){for(let secret of readJob().secrets)host.redactor.add(secret);try{return await runFromText(action,readInputs(action),host)}finally{
readJob().stacks.length>0&&mask(host.redactor.secrets)}}async function main(name2){let action=ACTIONS.find(candidate=>candidate.name===name2);if(!action)throw new Error(
`There is no action "${name2}"`);process.noDeprecation=!0,useToolCache();let frontEnd={progress:jobProgress(),onRun:rememberRun},{exitCode,outputs,reports=[],problem}=await invoke(
host=>perform(action,host),frontEnd);action.post&&rememberEnd(),problem&&(annotate([annotationOf(`actions/${name2}`,problem)]),Object.assign(outputs,{passed:!1,
out:action.aside?void 0:await addProblem(name2,problem)})),exitCode!==0&&annotate(reports.flatMap(({report})=>annotationsOf(report)));for(let key of Object.keys(
action.outputs.shape))outputs[key]!==void 0&&setOutput(key,toText(outputs[key]));return exit(exitCode)}export{main};
