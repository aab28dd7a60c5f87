import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{linkEntries,withScratch}from"./chunk-T5QVQMUC.js";import{CONFIG_FILE,LIMITS,array,excerpt,flag,isMap,isRefusal,isUrl,lastLines,number,object,plural,
readText,record,replyEvidence2 as replyEvidence,runCommand,securedOperations,shownPath,string,textEvidence,toJson}from"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";
import"./chunk-DTA7CNJ4.js";import{InputError,UnavailableError,messageOf}from"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";import{randomInt}from"node:crypto";import{writeFileSync}from"node:fs";import{basename,dirname,join}from"node:path";async function readConfig(path){if(!path)return{};let text=readText(path,LIMITS.suiteBytes),{parse}=await import("./dist-4ZS64SK6.js");try{return parse(text,
{integersAsBigInt:!0})}catch(error){throw new InputError(`${shownPath(path)} is not valid TOML: ${messageOf(error)}`)}}async function deriveConfig(config,headers){
let entries=Object.entries(headers).map(([name,value],index)=>({name,value,variable:`ACCEPTANCE_HEADER_${index}`})),names=entries.map(({name})=>name.toLowerCase()),
derive=({proxy:_proxy,reports:_reports,...table})=>{for(let key of["project","operations"]){let list=table[key];Array.isArray(list)&&(table[key]=list.map(item=>isMap(
item)?derive(item):item))}return table},withHeaders=table=>{let own=Object.entries(isMap(table.headers)?table.headers:{}).filter(([name])=>!names.includes(name.
toLowerCase()));return{...table,headers:Object.fromEntries([...own,...entries.map(({name,variable})=>[name,`\${${variable}}`])])}},derived=withHeaders(derive(config));
Array.isArray(derived.project)&&(derived.project=derived.project.map(project=>isMap(project)&&project.headers?withHeaders(project):project));let{stringify}=await import("./dist-4ZS64SK6.js");
return{toml:stringify(derived,{numbersAsFloat:!0}),env:Object.fromEntries(entries.map(({variable,value})=>[variable,value]))}}import{createReadStream,existsSync}from"node:fs";import{createInterface}from"node:readline";var bytes=object({$base64:string()}).transform(({$base64})=>Buffer.from($base64,"base64")),interactionSchema=object({request:object({method:string(),uri:string(),
headers:record(string(),array(string())).default({}),body:bytes.optional()}),response:object({status_code:number(),content:bytes.nullish(),elapsed:number()}).nullish(),
timestamp:number()}),failureSchema=object({type:string(),title:string().optional(),message:string().nullish(),operation:string().nullish(),case_id:string().nullish()}),
recorderSchema=object({label:string(),cases:record(string(),object({value:object({method:string(),path:string()}),parent_id:string().optional()})).default({}),checks:record(
string(),array(object({name:string(),failure_info:object({failure:failureSchema}).optional()}))).default({}),interactions:record(string(),interactionSchema).default(
{})}),errorSchema=object({type:string(),message:string()}),eventSchema=object({Initialize:object({schemathesis_version:string()}).optional(),ScenarioFinished:object(
{phase:string(),skip_reason:string().optional(),recorder:recorderSchema}).optional(),NonFatalError:object({label:string(),value:errorSchema}).optional(),EngineFinished:object(
{}).optional()});async function readEvents(path){let events={finished:!1,operations:new Map};if(!existsSync(path))return events;for await(let line of createInterface(
{input:createReadStream(path)})){let{Initialize,ScenarioFinished,NonFatalError,EngineFinished}=parseEvent(line);Initialize&&(events.version=Initialize.schemathesis_version),
ScenarioFinished&&addScenario(events,ScenarioFinished),NonFatalError&&operationOf(events,NonFatalError.label).errors.add(`${NonFatalError.value.type}: ${NonFatalError.
value.message}`),EngineFinished&&(events.finished=!0)}return events}function parseEvent(line){try{let json=/NaN|Infinity/.test(line)?line.replace(/("(?:[^"\\]+|\\.)*")|-?Infinity|NaN/g,
(_,text)=>text??"null"):line;return eventSchema.parse(JSON.parse(json))}catch{throw new UnavailableError("This version of Schemathesis writes a report that cann\
ot be read",{hint:"Update the project's copy, or remove it to get the pinned one."})}}function operationOf({operations},label){let operation=operations.get(label)??
{label,ms:0,statuses:new Map,violations:[],errors:new Set};return operations.set(label,operation),operation}function addScenario(events,{phase,skip_reason,recorder}){
let{cases,checks,interactions}=recorder,isStateful=phase.toLowerCase()==="stateful";isStateful||(operationOf(events,recorder.label).skipReason=skip_reason);let chainOf=id=>{
let interaction=id===void 0?void 0:interactions[id];return id&&interaction?[...chainOf(cases[id]?.parent_id),interaction]:[]};for(let[id,{response,timestamp}]of Object.
entries(interactions)){let sent=cases[id]?.value;if(!sent||!response)continue;let label=`${sent.method.toUpperCase()} ${sent.path}`,operation=operationOf(events,
isStateful?label:recorder.label);operation.ms+=response.elapsed*1e3,label===operation.label&&operation.statuses.set(response.status_code,(operation.statuses.get(
response.status_code)??0)+1);let known=new Set(operation.violations.flatMap(violation2=>violation2.checks.map(identity))),failures=(checks[id]??[]).flatMap(({name,
failure_info})=>failure_info?[{name,...failure_info.failure}]:[]),fresh=failures.map(({name,type,title,message})=>({check:name,title:title??type,detail:message??
""})).filter(check=>!known.has(identity(check)));if(fresh.length===0)continue;let violation={checks:fresh,chain:chainOf(failures.find(({case_id})=>case_id&&interactions[case_id])?.
case_id??id),sentAt:(timestamp-response.elapsed)*1e3};operation.violations.push(violation)}}function identity({check,title}){return`${check} ${title}`}function isLockedOut({
statuses}){let seen=[...statuses.keys()];return seen.some(isRefusal)&&seen.every(status=>status>=400&&status<500&&status!==404)}import{isUtf8}from"node:buffer";function toCurl({method,uri,headers,body}){let words=["curl",...method==="HEAD"?["-I"]:["-X",quote(method)]];/[[\]{}]/.test(uri)&&
words.push("--globoff"),/\/\.\.?(\/|\?|$)/.test(uri)&&words.push("--path-as-is"),words.push(quote(uri));for(let[name,values]of Object.entries(headers))for(let value of values){
let isToken=name.toLowerCase()==="authorization"&&value==="[Filtered]",header=Buffer.from(value?`${name}: ${value}`:`${name};`,"latin1");words.push("-H",isToken?
'"Authorization: Bearer $TOKEN"':quote(header))}return body?body.includes(0)?`echo ${body.toString("base64")} | base64 -d | ${words.join(" ")} --data-binary @-`:
[...words,"--data-raw",quote(body)].join(" "):words.join(" ")}function quote(value){let bytes2=Buffer.from(value),text=bytes2.toString();return/^[\w./:-]+$/.test(
text)?text:isUtf8(bytes2)&&!/[\p{C}\p{Zl}\p{Zp}]/u.test(text)?`'${text.replaceAll("'","'\\''")}'`:`$'${bytes2.toString("latin1").replace(/[^ -~]|['\\]/g,char=>`\
\\x${char.charCodeAt(0).toString(16).padStart(2,"0")}`)}'`}var LOG_LAG_MS=3e4,CLOCK_SLACK_MS=5;async function judge({events,exitCode,said,seed,secured},target){let operations=[...events.operations.values()],findings=[],
cases=[];for(let operation of operations){let own=exitCode===0?[]:await findingsOf(operation,seed,target);findings.push(...own),cases.push(caseOf(operation,own))}
let tested=operations.filter(({statuses})=>statuses.size>0),gap=gapOf(tested,secured,target.baseUrl);gap&&(tested.length>0||!findings.some(({inconclusive})=>inconclusive))&&
findings.push({...gap,evidence:[statusTable(tested)],inconclusive:!0}),findings.length===0&&exitCode!==0&&findings.push({code:"SCHEMATHESIS_ERROR",message:`Sche\
mathesis exited with code ${exitCode}.`,evidence:said,inconclusive:!0});let requests=tested.flatMap(({statuses})=>[...statuses.values()]).reduce((sum,count)=>sum+
count,0),summary=`${plural(requests,"request")} to ${plural(tested.length,"operation")}, seed ${seed}`;return{findings,cases,evidence:[...textEvidence(`Schemath\
esis ${events.version}`,[summary]),statusTable(tested)]}}async function findingsOf({label,violations,errors},seed,target){let findings=await Promise.all(violations.
map(violation=>findingOf(label,violation,seed,target)));if(errors.size===0)return findings;let evidence=textEvidence("errors",[...errors].slice(0,3).flatMap(error=>excerpt(
error)));return[...findings,{code:"SCHEMATHESIS_ERROR",message:`${label} could not be tested in full`,evidence,inconclusive:!0}]}async function findingOf(label,{
checks,chain,sentAt},seed,target){let{request,response,timestamp=0}=chain.at(-1)??{},isServerError=checks.some(({check})=>check==="not_a_server_error"),url=request&&
new URL(request.uri),call=url?` for ${excerpt(`${request.method} ${url.pathname}${url.search}`)}`:"",details=checks.flatMap(({check,title,detail})=>[`${check}: ${title}`,
...excerpt(detail).map(line=>line&&`  ${line}`)]);return{code:isServerError?"SCHEMATHESIS_SERVER_ERROR":"SCHEMATHESIS_CHECK_FAILED",message:`${label}: ${checks[0]?.
title} (${response?.status_code}${call})`,evidence:[...textEvidence("failed checks",details),...textEvidence(`to reproduce (seed ${seed})`,chain.map(step=>toCurl(
step.request))),...response?[replyEvidence(response.status_code,response.content?.toString()??"")]:[],...await target.logs(sentAt-CLOCK_SLACK_MS,timestamp*1e3+(isServerError?
LOG_LAG_MS:CLOCK_SLACK_MS),"first")]}}function caseOf(operation,findings){let base={name:operation.label,ms:Math.round(operation.ms)};return findings.length>0?{
...base,status:"failed",message:findings.map(({message})=>message).join(`
`)}:operation.statuses.size===0?{...base,status:"skipped",message:operation.skipReason??"No request was sent"}:isLockedOut(operation)?{...base,status:"skipped",
message:"Every request was refused"}:{...base,status:"passed"}}function gapOf(tested,secured,baseUrl){if(tested.length===0)return{code:"SCHEMATHESIS_NOTHING_TES\
TED",message:"Schemathesis tested no operation."};let guarded=tested.filter(({label})=>secured.has(label)),locked=tested.filter(isLockedOut).length;if(guarded.length>
0?guarded.every(isLockedOut):locked*2>=tested.length)return{code:"SCHEMATHESIS_UNAUTHORIZED",message:`${locked} of ${plural(tested.length,"operation")} let no r\
equest past 401 or 403, so nothing behind the login was tested. Check the token.`};if(tested.every(({statuses})=>[...statuses.keys()].every(status=>status>=400&&
status<500)))return{code:"SCHEMATHESIS_NOTHING_TESTED",message:`No request to ${baseUrl} succeeded. Check the prefix, and that the data which the operations nee\
d exists.`}}function statusTable(tested){let rows=tested.map(({label,statuses})=>{let counts=[...statuses].sort(([a],[b])=>a-b).map(([status,count])=>`${status}\
 \xD7${count}`);return[label,counts.join(", ")]});return{kind:"table",title:"replies",columns:["operation","statuses"],rows}}var DEFAULT_SEED=1,WRITTEN=[CONFIG_FILE,".hypothesis",".schemathesis","schemathesis-report"];async function runSchemathesis(tool,target,options){let{baseUrl,token,
signal}=target,config=await readConfig(options.config),seed=String(options.seed==="random"?randomInt(2**31):options.seed??config.seed??DEFAULT_SEED),hasOwnAuth=Object.
keys(options.headers).some(name=>name.toLowerCase()==="authorization"),derived=await deriveConfig(config,{...token&&!hasOwnAuth&&{Authorization:`Bearer ${token}`},
...options.headers}),home=options.config?dirname(options.config):options.folder,run=location=>withScratch(target.temp,home,async({standIn,aside})=>{linkEntries(
home,standIn,WRITTEN),writeFileSync(join(standIn,CONFIG_FILE),derived.toml);let report=aside("events.ndjson"),args=[`--config-file=${CONFIG_FILE}`,"run",location,
`--url=${baseUrl}`,`--seed=${seed}`,`--report-ndjson-path=${report}`,"--output-sanitize=true","--no-color",...flag("checks",options.checks),...flag("exclude-che\
cks",options.excludeChecks),...flag("phases",options.phases),...flag("mode",options.mode),...flag("max-examples",options.examples)],direct=[new URL(baseUrl).hostname,
process.env.no_proxy??process.env.NO_PROXY].filter(Boolean).join(","),env={...process.env,...tool.env,...derived.env,no_proxy:direct,NO_PROXY:direct,PYTHONUTF8:"\
1",COLUMNS:"100"},{exitCode,stdout,stderr}=await runCommand(tool.file,[...tool.args,...args],{cwd:standIn,env,signal}),output=`${stdout}${stderr}`.replaceAll(location,
options.location??"the document").replaceAll(standIn,shownPath(home)).replace(/\n\s*\n/g,`
`).replace(/^Reports:\n( {2}- .*\n)+/m,""),said=textEvidence("Schemathesis's output",lastLines(output,25)),events=await readEvents(report);if(events.finished)return judge(
{events,exitCode,said,seed,secured:securedOperations(options.document)},target);throw/No such option.*--report-ndjson-path/.test(output)?new UnavailableError(`${shownPath(
tool.file)} is too old`,{hint:"Update it, or remove it to get the pinned version."}):new InputError(`Schemathesis could not run (exit code ${exitCode})`,{evidence:said})});
return withLocation(options,target.temp,run)}function withLocation(options,temp,work){let{location,document,folder}=options;if(location&&isUrl(location))return work(
location);let home=location?dirname(location):folder,name=location?basename(location):"downloaded.openapi.json";return withScratch(temp,home,({standIn})=>(linkEntries(
home,standIn,[name]),writeFileSync(join(standIn,name),location?readText(location,LIMITS.replyBytes):toJson(document)),work(join(standIn,name))))}export{runSchemathesis};
