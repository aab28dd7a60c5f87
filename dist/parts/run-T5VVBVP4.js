import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{withScratch}from"./chunk-T5QVQMUC.js";import{copyCollection}from"./chunk-AS6DZSXS.js";import{array,excerpt,flag,isRefusal,now,number,object,parseJson,
plural,replyEvidence2 as replyEvidence,runCommand,shownPath,string,textEvidence,toText,union,unknown}from"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";
import"./chunk-DTA7CNJ4.js";import{InputError,UnavailableError}from"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";import{existsSync,readFileSync,statSync}from"node:fs";import{stripVTControlCharacters}from"node:util";import{once}from"node:events";import{createServer}from"node:http";function hostOf(url){if(!URL.canParse(url))return url;let{hostname,port,protocol}=new URL(url);
return`${hostname}:${port||(protocol==="https:"?443:80)}`}async function withFence(allowed,work){let stopped=new Set,stop=({method,url="",socket})=>{stopped.add(
method==="CONNECT"?url:hostOf(url)),socket.destroy()},server=createServer(stop).on("connect",stop).listen(0,"127.0.0.1");await once(server,"listening");try{return await work(
{port:server.address().port,bypass:allowed.join(","),stopped})}finally{server.close(),server.closeAllConnections()}}function fenceEnv({port,bypass}){let url=`ht\
tp://127.0.0.1:${port}`,settings=Object.entries({http_proxy:url,https_proxy:url,all_proxy:url,no_proxy:bypass});return Object.fromEntries(settings.flatMap(([name,
value])=>[name,name.toUpperCase()].map(key=>[key,value])))}var LAUNCHER=["--eval",`const script = require('node:fs').realpathSync(process.argv[1]);
  const load = require('node:module').createRequire(script);
  (async () => load('@usebruno/js/src/sandbox/quickjs').loader())().catch(() => {}).then(() => load(script));`,"--"];var checks=array(object({status:string(),description:unknown().optional(),lhsExpr:string().optional(),rhsExpr:string().optional(),error:unknown().optional()})).
default([]),resultSchema=object({test:object({filename:string()}),request:object({method:string().nullish(),url:string().nullish(),data:unknown().optional()}),response:object(
{status:union([number(),string()]).nullish(),statusText:string().nullish(),data:unknown().optional()}),error:unknown().optional(),runDuration:number().default(0),
preRequestTestResults:checks,postResponseTestResults:checks,assertionResults:checks,testResults:checks}),iteration=object({results:array(resultSchema)}),reportSchema=union(
[array(iteration),iteration.transform(only=>[only])]);function readResults(text){let report=reportSchema.safeParse(parseJson(text));if(report.success)return report.
data.flatMap(({results})=>results);throw new UnavailableError("This version of Bruno writes a report that cannot be read",{hint:"Use @usebruno/cli 4, or remove \
the project's copy to get the pinned one."})}async function judge(run,target){let{results,stopped}=run,findings=[...stopped].map(host=>({code:"BRUNO_OUTSIDE_STA\
CK",message:`A request to ${host} was stopped, as that is not in the stack. Start its URL with the base URL variable, or list the host under "hosts".`,evidence:textEvidence(
"requests",results.filter(result=>hostIn(result)===host).map(({test})=>test.filename)),inconclusive:!0})),cases=[],from=run.started,to=run.ended-results.reduce(
(sum,{runDuration})=>sum+runDuration*1e3,0);for(let result of results){let ms=result.runDuration*1e3,{status,statusText}=result.response,fault=faultOf(result),name=result.
test.filename;if(to+=ms,fault){let logs=typeof status=="number"&&status>=500?await logsOf(target,from,to):[],evidence=[...fault.evidence,...exchangeOf(result),...logs];
stopped.has(hostIn(result))||findings.push({...fault,message:`${name}: ${fault.message}`,evidence}),cases.push({name,status:"failed",ms:Math.round(ms),message:fault.
message})}else status==="skipped"?cases.push({name,status:"skipped",ms:Math.round(ms),message:statusText??void 0}):cases.push({name,status:"passed",ms:Math.round(
ms)});from+=ms}let statuses=results.map(({response})=>response.status).filter(status=>typeof status=="number");statuses.length>0&&statuses.every(isRefusal)&&findings.
unshift({code:"BRUNO_UNAUTHORIZED",message:"Every reply was 401 or 403, so nothing behind the login was tested. Check the token, and that requests inherit their\
 auth.",evidence:[],inconclusive:!0}),statuses.length===0&&!findings.some(({inconclusive})=>inconclusive)&&findings.push({code:"BRUNO_NOTHING_TESTED",message:findings.
length>0?"No request got a reply.":"Bruno sent no request.",evidence:[],inconclusive:!0}),findings.length===0&&run.exitCode!==0&&findings.push({code:"BRUNO_TEST\
_FAILED",message:`Bruno exited with code ${run.exitCode}.`,evidence:run.said,inconclusive:!0});let summary=`${plural(statuses.length,"request")} answered, ${plural(
results.flatMap(checksOf).length,"assertion")}`;return{findings,cases,evidence:textEvidence("Bruno",[summary])}}async function logsOf(target,from,to){let logs=await target.
logs(from,to,"last");return logs.length>0?logs:target.logs(to,1/0,"first")}function faultOf(result){let{status,statusText}=result.response,skipped=(message,detail)=>({
code:"BRUNO_FILE_SKIPPED",message,evidence:textEvidence("Bruno",excerpt(detail)),inconclusive:!0});if(status==="skipped"&&result.error)return skipped("Bruno can\
not parse this file",toText(result.error));if(status==="skipped"&&statusText?.startsWith("Prompt variables"))return skipped("it prompts for a value, so Bruno di\
d not send it",statusText);if(result.error)return{code:"BRUNO_REQUEST_FAILED",message:oneLine(result.error),evidence:[]};let all=checksOf(result),[first,...more]=all.
filter(check=>check.status!=="pass").map(({description,lhsExpr,rhsExpr,error})=>`${oneLine(description??`${lhsExpr} ${rhsExpr}`)}: ${oneLine(error??"failed")}`);
if(first)return{code:"BRUNO_TEST_FAILED",message:first,evidence:textEvidence("also failed",more)};if(all.length===0&&typeof status=="number"&&status>=400)return{
code:"BRUNO_REQUEST_FAILED",message:`got ${status}, and no assertion expects that`,evidence:[]}}function checksOf(result){return[...result.preRequestTestResults,
...result.postResponseTestResults,...result.assertionResults,...result.testResults]}function exchangeOf({request,response}){let sent=request.url?[`${request.method}\
 ${request.url}`,...excerpt(toText(request.data??""))]:[],{status,data}=response;return[...textEvidence("request",sent),...typeof status=="number"?[replyEvidence(
status,toText(data??""))]:[]]}function hostIn({request}){return hostOf(request.url??"")}function oneLine(value){return excerpt(toText(value).replace(/\s+/g," ")).
join("")}async function runBruno(tool,target,options){let{collection,urlVariable,tokenVariable}=options,{baseUrl,token,signal}=target,variables=Object.entries({[urlVariable]:baseUrl,
...token&&{[tokenVariable]:token},...options.variables}),allowed=[hostOf(baseUrl),...options.hosts];return withFence(allowed,fence=>withScratch(target.temp,collection.
root,async({standIn,aside})=>{copyCollection(collection,standIn,fence,token&&`{{${tokenVariable}}}`);let report=aside("report.json"),args=["run",`./${collection.
selection}`,"-r",`--reporter-json=${report}`,...variables.map(([name],index)=>`--env-var=${name}={{process.env.ACCEPTANCE_BRUNO_${index}}}`),...flag("env",options.
environment),...flag("tags",options.tags),...flag("exclude-tags",options.excludeTags),...flag("sandbox",options.sandbox)],values=Object.fromEntries(variables.map(
([,value],index)=>[`ACCEPTANCE_BRUNO_${index}`,value])),env={...process.env,...tool.env,...fenceEnv(fence),...values},started=now(),{exitCode,stderr}=await runCommand(
tool.file,[...LAUNCHER,...tool.args,...args],{cwd:standIn,env,signal}),output=stripVTControlCharacters(stderr).replaceAll(standIn,shownPath(collection.root)),said=textEvidence(
"Bruno's output",excerpt(output.replace(/^\s+at .*\n/gm,""),20));if(!existsSync(report))throw new InputError(`Bruno could not run ${shownPath(collection.root)} \
(exit code ${exitCode})`,{evidence:said});let results=readResults(readFileSync(report,"utf8"));return judge({results,exitCode,said,stopped:fence.stopped,started,
ended:statSync(report).mtimeMs},target)}))}export{runBruno};
