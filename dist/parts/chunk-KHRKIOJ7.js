import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{codeOf}from"./chunk-WGTGYQ37.js";import{randomBytes}from"node:crypto";import{existsSync,mkdirSync,readFileSync,readlinkSync}from"node:fs";import{homedir,hostname,tmpdir}from"node:os";import{join}from"node:path";var LABELS={run:"dev.acceptance.run",stack:"dev.acceptance.stack",owner:"dev.acceptance.owner",folder:"dev.acceptance.folder"},KEPT="kept";function processScope(){
let namespace=existsSync("/proc/self/ns/pid")?readlinkSync("/proc/self/ns/pid").replace(/\D/g,""):"0";return`${hostname().replace(/[^\w-]/g,"-")}.${namespace}`}
function runsRoot(){return process.env.RUNNER_TEMP||(process.platform==="darwin"?join(homedir(),"Library/Caches"):tmpdir())}function newRun(keep){let id=`accept\
ance-${randomBytes(4).toString("hex")}`,owner=keep?KEPT:`${processScope()}.${process.pid}`;return{id,owner,folder:join(runsRoot(),`${id}.${owner}`)}}function runOfFolder(folder){
let[,id,owner]=/[\\/](acceptance-[\da-f]{8})\.(kept|[\w-]+\.\d+\.\d+)$/.exec(folder)??[];return id&&owner?{id,owner,folder}:void 0}function privateFolder(run,...names){
let folder=join(run.folder,...names);return mkdirSync(folder,{recursive:!0,mode:448}),folder}function labelsOf(run,project){let labels={[LABELS.run]:run.id,[LABELS.
owner]:run.owner,[LABELS.folder]:run.folder};return project?{...labels,[LABELS.stack]:project}:labels}function isDead({owner}){let scope=`${processScope()}.`;if(!owner.
startsWith(scope))return!1;let pid=Number(owner.slice(scope.length));try{return process.kill(pid,0),existsSync(`/proc/${pid}`)&&/\) Z /.test(readFileSync(`/proc\
/${pid}/stat`,"utf8"))}catch(error){return codeOf(error)==="ESRCH"}}export{LABELS,KEPT,runsRoot,newRun,runOfFolder,privateFolder,labelsOf,isDead};
