import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{ask,undoing}from"./chunk-G6Q5TLZT.js";import"./chunk-KHRKIOJ7.js";import{HOUR,asTheyAre,formatDuration,isSecretName,isServing,keyOfSecret,keySetReaders,
misfitIn,newKeyPair,ownKeyPair,parseRequestLine,payloadOf,pointedAtKeySet,poll,publishKeys,readSecret,readSecretFile,restartTogether,sign,stackOf,startKeyServer,
stopwatch}from"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import{Failure,InputError}from"./chunk-WGTGYQ37.js";
import"./chunk-T66CAMJJ.js";async function restarterOf(stack,services){let before=await asTheyAre(services),addresses=await Promise.all(services.map(addressesOf));return async(signal,changesOf)=>{
let changed=[...before].map(([service,base])=>{let changes=changesOf?.(service);return[service,changes?{...changes,env:{...base?.env,...changes.env}}:base]});await restartTogether(
stack,new Map(changed),signal);let now=await Promise.all(services.map(addressesOf)),moved=services.filter((_,index)=>now[index]!==addresses[index]),misled=stack.
usersOf(moved).filter(user=>isServing(user)&&!services.includes(user));addresses.splice(0,now.length,...now),await restartTogether(stack,await asTheyAre(misled),
signal)}}async function addressesOf({containers}){return(await Promise.all(containers.map(container=>container.inspect()))).flatMap(({NetworkSettings})=>Object.
values(NetworkSettings.Networks)).map(({IPAddress})=>IPAddress).sort().join()}var GRACE=6e4,CACHED="If the app caches each key, as jwks-rsa does for 10 minutes, shorten that (`cacheMaxAge`) or raise `grace` above it";async function rotateKeySet(variable,rotation){
let{trial,signing,main,system,signal}=rotation,stack=stackOf(system),readers=await keySetReaders(stack,main,variable),running=[...readers.keys()].filter(isServing),
restart=await restarterOf(stack,running);if(trial.note(running.map(service=>`${service.name}: ${readers.get(service)?.join(", ")}`)),!system.tokens.settings?.jwks){
let first=await newKeyPair(signing.algorithm);return await startKeyServer(stack,running,first,signal),undoing(stack,async()=>{await restart(signal,service=>({env:pointedAtKeySet(
readers.get(service)??[])}));let token2=await open(first,rotation);token2&&await roll(first,token2,rotation)},restart,signal)}let own=ownKeyPair(stack),token=await open(
own,rotation);if(!token)return;await undoing(stack,()=>roll(own,token,rotation),async inner=>{await publishKeys(stack,[own],inner),(!(running.flatMap(({containers})=>containers).
length===1)||signal.aborted||await trial.peek(await trial.mint(own))!=="accepted")&&await restart(inner)},signal)}async function open(pair,{trial}){return trial.
open(pair,{...await newKeyPair(pair.alg),kid:pair.kid})}async function roll(old,token,{trial,grace=GRACE,system,signal}){let[second,third]=await Promise.all([newKeyPair(
old.alg),newKeyPair(old.alg)]),introduce=async(pair,kept,stage)=>(await publishKeys(stackOf(system),[pair,kept],signal),trial.stage=stage,trial.accepts({label:"\
a new token",token:await trial.mint(pair),code:"JWT_NEW_TOKEN_REFUSED",grace}));await introduce(second,old,"after a key was added")&&(await trial.accepts({label:"\
the old token",token,code:"JWT_OVERLAP_REFUSED"}),await introduce(third,second,"after the old key was replaced")&&await trial.refuses({label:"the old token",token,
code:"JWT_OLD_TOKEN_ACCEPTED",grace,advice:CACHED}))}import{randomBytes}from"node:crypto";import{chmodSync,writeFileSync}from"node:fs";import{join}from"node:path";function mayHoldSecret(name,named){let[stem,namedStem]=[name,named].map(variable=>variable.replace(/_FILE$/,""));return stem===namedStem||/jw[ts]|hmac|signing/i.
test(stem)?!0:isSecretName(stem)&&!/pass|pwd|access_key|client_secret/i.test(stem)}async function holdersOf(stack,secret,named){let all=stack.services.filter(service=>isServing(
service)&&!service.state.postgres).map(async service=>{let holder={service,variables:[],files:[]};for(let[name,value]of Object.entries(await service.environment()))
!value||!mayHoldSecret(name,named)||(value===secret?holder.variables.push(name):name.endsWith("_FILE")&&await readSecretFile(service,value)===secret&&holder.files.
push(value));return holder});return(await Promise.all(all)).filter(({variables,files})=>variables.length+files.length>0)}var MIN_BYTES=32;function secretLike(secret,encoding="utf8"){let length=Math.max(MIN_BYTES,Buffer.from(secret,encoding).length),bytes=randomBytes(length);return encoding===
"utf8"?bytes.toString("hex").slice(0,length):bytes.toString(encoding==="base64"&&/[_-]/.test(secret)?"base64url":encoding)}async function rotateSecret(variable,rotation){
let{trial,signing,main,grace,system,signal}=rotation,stack=stackOf(system),old=await readSecret(main,variable),next=rotation.newSecret??secretLike(old,signing.encoding);
for(let secret of[old,next])system.redactor.add(secret);if(next===old)throw new InputError('"new-secret" is the secret that the app has now',{at:["new-secret"]});
let key=secret=>keyOfSecret(secret,signing),token=await trial.open(key(old),key(secretLike(old,signing.encoding)));if(!token)return;let holders=await holdersOf(
stack,old,variable);trial.note(holders.map(({service,variables,files})=>`${service.name}: ${[...variables,...files].join(", ")}`));let restart=await restarterOf(
stack,holders.map(({service})=>service)),file=join(stack.folder,`secret-${randomBytes(4).toString("hex")}`);writeFileSync(file,next),chmodSync(file,292);let changesOf=service=>{
let{variables=[],files=[]}=holders.find(holder=>holder.service===service)??{};return{env:Object.fromEntries(variables.map(name=>[name,next])),files:Object.fromEntries(
files.map(path=>[path,file]))}};async function rotate(){try{await restart(signal,changesOf)}catch(error){if(!(error instanceof Failure)||signal.aborted)throw error;
return trial.find("JWT_START_FAILED",`With the new secret: ${error.message}`,error.details.evidence)}trial.stage="after the rotation";let fresh=await trial.mint(
key(next));await trial.accepts({label:"a new token",token:fresh,code:"JWT_NEW_TOKEN_REFUSED",grace}),await trial.refuses({label:"the old token",token,code:"JWT_\
OLD_TOKEN_ACCEPTED",grace})}await undoing(stack,rotate,restart,signal),trial.stage="with the secret restored";let restored={label:"a fresh token",token:await trial.
mint(key(old)),grace};await trial.accepts({...restored,code:"JWT_NOT_RESTORED"})&&await trial.accepts({label:"the old token",token,code:"JWT_LOST_ON_RESTART",grace})}var REPLY_TIMEOUT=3e4,START_TIMEOUT=3e4,INCONCLUSIVE=["JWT_VALID_TOKEN_REFUSED","JWT_REQUEST_FAILED","JWT_ROUTE_UNPROTECTED"],Trial=class{stage="before the rota\
tion";#request;#claims;#system;#signal;#findings=[];#rows=[];#flagged=[];#notes=[];#minted=0;#normalStatus;constructor(request,claims,system,signal){this.#request=
request,this.#claims=claims,this.#system=system,this.#signal=signal}mint(key){return sign(key,payloadOf(this.#claims,HOUR+1e3*++this.#minted))}async open(key,wrongKey){
let token=await this.mint(key);if(!await this.accepts({label:"a valid token",token,code:"JWT_VALID_TOKEN_REFUSED"})||await this.refuses({label:"no token",code:"\
JWT_ROUTE_UNPROTECTED"})==="accepted")return;let{exp:_exp,iat:_iat,nbf:_nbf,...timeless}=this.#claims,expired=await sign(key,payloadOf(timeless,-HOUR));await this.
refuses({label:"an expired token",token:expired,code:"JWT_EXPIRED_ACCEPTED"});let unsigned=`${Buffer.from('{"alg":"none","typ":"JWT"}').toString("base64url")}.${payloadOf(
this.#claims).toString("base64url")}.`;await this.refuses({label:"an unsigned token",token:unsigned,code:"JWT_UNSIGNED_ACCEPTED"});let forged={label:"a token un\
der a wrong key",token:await this.mint(wrongKey)};return await this.refuses({...forged,code:"JWT_WRONG_KEY_ACCEPTED"})==="accepted"?void 0:token}async accepts(probe){
return await this.#probe(probe,"accepted")==="accepted"}refuses(probe){return this.#probe(probe,"refused")}async peek(token){return this.#verdictOn(await this.#ask(
token))}find(code,message,evidence=[]){this.#findings.push({code,message,evidence,...INCONCLUSIVE.includes(code)&&{inconclusive:!0}})}note(places){this.#notes.push(
{kind:"text",title:"rotated in",lines:places})}get outcome(){let columns=["When","Sent","Must be","Answer"],table={title:this.#request.request,columns,rows:this.#rows,
flagged:this.#flagged};return{findings:this.#findings,evidence:[{kind:"table",...table},...this.#notes]}}async#probe({label,token,code,grace=0,advice},wanted){let elapsed=stopwatch(),
waited=0,answer=await poll(async()=>{let latest=await this.#ask(token),starting=wanted==="accepted"&&this.#normalStatus&&(latest.status??500)>=500;if(this.#verdictOn(
latest)===wanted||waited>=Math.max(grace,starting?START_TIMEOUT:0))return latest;waited=elapsed()||1},this.#signal,{minGap:50,maxGap:1e3}),verdict=this.#verdictOn(
answer);if(verdict==="accepted"&&(this.#normalStatus??=answer.status),this.#rows.push([this.stage,label,wanted,answer.said+(waited?` after ${formatDuration(elapsed())}`:
"")]),verdict===wanted)return verdict;this.#flagged.push(this.#rows.length-1);let when=grace?`${formatDuration(grace)} ${this.stage}`:this.stage,what=`${this.#request.
request} with ${label} got ${answer.said} ${when}`;return verdict==="accepted"?this.find(code,`${what}, and must be refused${advice?`. ${advice}`:""}`):verdict===
"refused"?this.find(code,`${what}, and must be accepted`,answer.evidence):wanted==="accepted"?this.find("JWT_REQUEST_FAILED",what,answer.evidence):this.find("JW\
T_UNCLEAN_REFUSAL",`${what}, and must get 401 or 403`,answer.evidence),verdict}#ask(token){return ask({...this.#request,auth:token??!1},this.#system,REPLY_TIMEOUT,
this.#signal)}#verdictOn({status=0,ok}){return status===401||status===403?"refused":ok&&(status<300||status===(this.#normalStatus??status))?"accepted":"unclear"}};async function checkRotation(input,system,signal){let stack=stackOf(system),suite=system.tokens.settings,signing=signingOf(input,suite),variable=signing.jwks??signing["\
secret-env"]??"",main=await holderOf(variable,stack,suite,targetOf(input,stack)),trial=new Trial(input,signing.claims??{},system,signal),rotation={trial,signing,
main,newSecret:input["new-secret"],grace:input.grace,system,signal};return await(signing.jwks?rotateKeySet:rotateSecret)(variable,rotation),trial.outcome}function signingOf(input,suite){
let inherited=(suite?.jwks?input["secret-env"]:input.jwks)?void 0:suite,signing={"secret-env":input["secret-env"]??inherited?.["secret-env"],jwks:input.jwks??inherited?.
jwks,algorithm:input.algorithm??inherited?.algorithm,encoding:input.encoding??inherited?.encoding,claims:{...suite?.claims,...input.claims}},refuse=(key,text)=>{
let[message,hint]=text.split(`
`);return new InputError(`"${key}" ${message}`,{hint,at:[key]})},misfit=misfitIn(signing);if(misfit)throw refuse(misfit.key,misfit.message);if(signing.jwks&&input["\
new-secret"])throw refuse("new-secret",'is for a secret, so it cannot go with "jwks"');for(let key of inherited?.jwks?["jwks","algorithm"]:[])if(!(input[key]===
void 0||input[key]===(inherited?.[key]??"RS256")))throw refuse(key,`differs from the suite's
A stack has one key set, so set it as \`jwt.${key}\` only.`);return signing}function targetOf({request,service},stack){let{target="/"}=parseRequestLine(request)??
{},found=target.startsWith("/")?stack.service(service):stack.serviceAt(target);if(found)return found;throw new InputError("The request must go to a service of t\
he stack",{hint:"Give a path, and a `service`."})}async function holderOf(variable,stack,suite,target){let bySuite=(suite?.jwks??suite?.["secret-env"])===variable&&
stack.service(suite?.service);if(bySuite&&suite?.jwks)return bySuite;let others=target.state.uses.map(name=>stack.service(name));for(let service of[bySuite||target,
target,...others,...stack.services]){let env=service.state.replicas>0&&!service.state.postgres?await service.environment():{};if(env[variable]||env[`${variable}\
_FILE`])return service}return bySuite||target}export{checkRotation};
