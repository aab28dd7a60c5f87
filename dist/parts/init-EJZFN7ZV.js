import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{databaseOf,discoverRest,discoverStack,draftScenarios,stackOf,topOf}from"./chunk-WAQVSOTF.js";import{Document,commandLine,findSuite,indent,isTaken,oneLine,
pad,paint,paragraphs,plural,runCommand,shownPath,visit,widthOf}from"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import{InputError,messageOf}from"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";import{mkdirSync,statSync,writeFileSync}from"node:fs";import{dirname}from"node:path";function rowsOf({app,database,ready,migrator,jwt,openapi,bruno,read,write}){let file=(value,from)=>value?{value,from,sure:!0}:void 0,request=route=>route&&{value:`${route.
method} ${route.path}`,from:`it stands in ${route.from}`,sure:!1},variable=jwt&&{...jwt,value:jwt.value["secret-env"]??jwt.value.jwks??""},onDatabase=[["migrato\
r",migrator,"no service uses the database"],["route that reads",request(read),"no route stands in a document or in the source"],["route that writes",request(write),
"no route stands in a document or in the source"]];return[["app",app,"every service is a database or a job"],["readiness path",ready,"no health check or route n\
ames one, so any reply on its port counts"],["database",database,"no service runs PostgreSQL, so the checks that need it are left out"],...database?onDatabase:[],
["JWT variable",variable,"the app has no variable named like one"],["OpenAPI document",file(openapi?.path,"it is one by its name and content"),"no file is named\
 like one"],["Bruno collection",file(bruno?.path,"it holds a collection's settings"),"no bruno.json or opencollection.yml"]]}function drawAccount(found,look){let rows=rowsOf(
found),labels=Math.max(...rows.map(([what])=>what.length)),values=Math.max(...rows.map(([,guess])=>widthOf(oneLine(guess?.value??"")))),line=([what,guess,ifMissing])=>{
let value=guess?`${pad(oneLine(guess.value),values)}  `:"";return`${pad(what,labels)}  ${value}${paint(look,"dim",oneLine(guess?.from??ifMissing))}`},section=(title,sure)=>{
let lines=rows.filter(([,guess])=>guess?.sure===sure).map(line);return lines.length>0?[paint(look,"bold",title),...indent(lines)]:[]};return paragraphs([section(
"Found",!0),section("Guessed",!1),section("Not found",void 0)]).join(`
`)}var HEAD=["# yaml-language-server: $schema=https://raw.githubusercontent.com/org/acceptance/v1/schemas/suite.json",'# `acceptance run` checks a private copy of \
the stack. To turn on what is commented out, remove the "# ".',"# Every key: https://github.com/org/acceptance/blob/v1/docs/reference/suite.md"];function yamlLines(value){
let document=new Document(value,{aliasDuplicateObjects:!1});return visit(document,{Pair(_,{key,value:node}){["json","claims"].includes(String(key))&&node instanceof
Object&&Object.assign(node,{flow:!0})}}),document.toString({lineWidth:0}).trimEnd().split(`
`)}var indented=lines=>lines.map(line=>line&&`  ${line}`),off=lines=>lines.map(line=>`# ${line}`),comment=(text,mark="#")=>`${mark} ${oneLine(text)}`,doubt=(guess,mark)=>guess&&
!guess.sure?[comment(`A guess: ${guess.from}.`,mark)]:[];function stackLines(found){let{app,ready}=found,stack=stackOf(found),lines=Object.entries(stack).flatMap(
([key,value])=>[...key==="app"?doubt(app):[],...yamlLines({[key]:value})]);if(app&&!ready?.sure){let path=ready?.value??"/health";lines.push(comment("A path tha\
t answers 2xx once the app is ready. Without it, any reply will do.","##"),...off(yamlLines({ready:path})))}return["stack:",...indented(lines)]}function jwtLines({
jwt}){if(!jwt)return[];let claims={claims:{sub:"user-1"}};return jwt.sure?[comment("Requests carry a token that is signed with this variable."),...yamlLines({jwt:jwt.
value}),...indented(off(yamlLines(claims)))]:[...doubt(jwt,"##"),...off(yamlLines({jwt:{...jwt.value,...claims}}))]}function scenarioLines({scenario,todo,remark}){
let lines=yamlLines([scenario]);return todo?[comment(todo,"##"),...off(lines)]:[...remark?[comment(remark)]:[],...lines]}function suiteText(found){let database=databaseOf(
found),scenarios=draftScenarios(found).map(each=>indented(scenarioLines(each)).join(`
`));return`${[HEAD,stackLines(found),database?[...doubt(found.database),...yamlLines({database})]:[],jwtLines(found),["scenarios:",scenarios.join(`

`)]].flatMap(lines=>lines.join(`
`)||[]).join(`

`)}
`}import{existsSync,readFileSync}from"node:fs";import{join}from"node:path";var TEMPLATE=new URL("../../workflows/acceptance.yml",import.meta.url);async function askGit(dir,...args){let result=await runCommand("git",args,{cwd:dir}).catch(
()=>{});return result?.exitCode===0?result.stdout.trim():void 0}async function workflowFor(dir){let[remote,master]=await Promise.all([askGit(dir,"symbolic-ref",
"--short","refs/remotes/origin/HEAD"),askGit(dir,"branch","--list","--format=%(refname:short)","main","master")]),branch=remote?.replace(/^origin\//,"")??(master===
"master"?master:"main"),name=/^[a-z]+$/.test(branch)?branch:JSON.stringify(branch),text=readFileSync(TEMPLATE,"utf8").replace("branches: [main]",()=>`branches: \
[${name}]`);return{path:join(topOf(dir),".github","workflows","acceptance.yml"),text}}async function lacksEnvInCheckout(dir){return existsSync(join(dir,".env"))&&
await askGit(dir,"check-ignore",".env")!==void 0}async function init(dir,compose,progress,signal){if(!statSync(dir,{throwIfNoEntry:!1})?.isDirectory())throw new InputError(`${shownPath(dir)} is not a folder`);
let missing=compose.find(file=>!isTaken(file));if(missing)throw new InputError(`${shownPath(missing)} does not exist`);let suite=findSuite(dir),workflow=await workflowFor(
dir),found=isTaken(suite)?void 0:discoverRest(await discoverStack(dir,compose,signal),dir),drafts=found?draftScenarios(found):[],live=drafts.filter(({todo})=>!todo).
length,waiting=drafts.length>live?`, and ${drafts.length-live} more commented out for you to finish`:"";found&&progress.print(`${drawAccount(found,progress)}
`);let written=[],offer=(path,text,about)=>{let isNew=text!==void 0&&writeNew(path,text);isNew&&written.push(path),progress.print(isNew?`Wrote ${shownPath(path)}\
: ${about}`:`Kept ${shownPath(path)}: it was there already`)};return offer(suite,found&&suiteText(found),plural(live,"scenario")+waiting),offer(workflow.path,isTaken(
workflow.path.replace(/yml$/,"yaml"))?void 0:workflow.text,"it runs the suites that a change affects"),await lacksEnvInCheckout(compose[0]?dirname(compose[0]):dir)&&
progress.print("Git ignores .env, so the workflow will not have it. Commit test values: in `stack.env`, or in a second compose file."),progress.print(`
Next: ${commandLine(["acceptance","run",...suite===findSuite()?[]:[shownPath(dir)]])}`),written}function writeNew(path,text){if(isTaken(path))return!1;try{return mkdirSync(
dirname(path),{recursive:!0}),writeFileSync(path,text,{flag:"wx"}),!0}catch(error){throw new InputError(`${shownPath(path)} cannot be written: ${messageOf(error)}`)}}export{init};
