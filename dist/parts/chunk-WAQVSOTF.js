import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{COLLECTION_FILES,LIMITS,basePathOf,commandLine,drawBlueprint,environmentOf,foldersUp,inferApp,isMap,isPostgres,isWithin,operationsOf,readDocument,readText,
resolveModel,securedOperations,servicesUsedBy,shownPath,stackSettings,valueAt}from"./chunk-RVWOQAFP.js";import{InputError}from"./chunk-WGTGYQ37.js";import{existsSync,readdirSync}from"node:fs";import{join,relative,sep}from"node:path";var MOST_FILES=2e4,NOT_OURS=/^(\..*|node_modules|vendor|dist|build|target|bin|obj|coverage|site-packages|__pycache__)$/,INSTALLED=/^pyvenv\.cfg$|\.dist-info$|^PG_VERSION$/;
function filesBelow(roots){let folders=new Set(roots),files=[];for(let folder of folders){let entries=entriesOf(folder);if(!entries.some(({name})=>INSTALLED.test(
name))){for(let entry of entries)entry.isFile()?files.push(join(folder,entry.name)):entry.isDirectory()&&!NOT_OURS.test(entry.name)&&folders.add(join(folder,entry.
name));if(files.length>=MOST_FILES)break}}return files}function entriesOf(folder){try{return readdirSync(folder,{withFileTypes:!0}).sort((a,b)=>a.name<b.name?-1:
1)}catch{return[]}}function ifReadable(read){try{return read()}catch(error){if(error instanceof InputError)return;throw error}}function textOf(file){return ifReadable(
()=>readText(file,LIMITS.suiteBytes))??""}function topOf(dir){return foldersUp(dir).find(folder=>existsSync(join(folder,".git")))??dir}function pathFrom(dir,path){
return relative(dir,path).replaceAll(sep,"/")||"."}import{existsSync as existsSync2}from"node:fs";import{basename as basename3,dirname as dirname2,join as join3}from"node:path";import{basename,dirname,join as join2,parse}from"node:path";var DOCUMENT_NAME=/(openapi|swagger|^api([._-](spec|docs?))?\.)[^/]*(json|ya?ml)$/i,MOST_PARTS=40,FORMATS={email:"user@example.com",date:"2030-01-01","date-time":"\
2030-01-01T00:00:00Z",uuid:"00000000-0000-4000-8000-000000000001",uri:"https://example.com/"};function findApi(files,dir){let api={};for(let file of files.filter(
each=>DOCUMENT_NAME.test(basename(each)))){let document=ifReadable(()=>readDocument(file));if(document){api.openapi={path:pathFrom(dir,file),document};break}}let marker=files.
find(file=>COLLECTION_FILES.some(name=>name===basename(file)));if(!marker)return api;let local=files.filter(file=>dirname(file)===join2(dirname(marker),"environ\
ments")).find(file=>/^(local|dev|test|ci)/i.test(basename(file)));return api.bruno={path:pathFrom(dir,dirname(marker)),environment:local&&parse(local).name},api.
prefix=local&&/baseUrl(?::|\s+value:) *["']?https?:\/\/[^/\s]+(\/[\w/.-]*\w)/.exec(textOf(local))?.[1],api}function sampleOf(schema,document,budget={left:MOST_PARTS}){
if(!isMap(schema)||budget.left--<=0)return;let inner=part=>sampleOf(part,document,budget);if(typeof schema.$ref=="string")return inner(valueAt(document,schema.$ref.
split("/").slice(1)));let first=key=>valueAt(schema,[key,0]),given=schema.const??first("enum")??schema.default;if(given!==void 0&&typeof given!="object")return given;
let choice=first("allOf")??first("oneOf")??first("anyOf");if(choice&&!schema.properties)return inner(choice);let[type]=[schema.type].flat();if(type==="string")return new Map(
Object.entries(FORMATS)).get(String(schema.format))??"example";if(type==="integer"||type==="number")return typeof schema.minimum=="number"?schema.minimum:1;if(type===
"boolean")return!0;if(type==="array")return[];let fields=(Array.isArray(schema.required)?schema.required.slice(0,MOST_PARTS).map(String):[]).map(name=>[name,inner(
valueAt(schema,["properties",name]))]);return Object.fromEntries(fields.filter(([,value])=>value!==void 0))}function best(items,...tests){return tests.reduce((left,test)=>left.some(test)?left.filter(test):left,[...items])}var KEY_SET=/JWKS|JWK_?SET/i,SECRET=/(SECRET|KEY)(_BASE)?$/i,SIGNS=/JWT|TOKEN|AUTH|SIGNING|^(APP_)?SECRET(_KEY)?(_BASE)?$/i,FOR_SOMETHING_ELSE=/PUBLIC|PRIVATE|REFRESH|RESET|CLIENT|API_?KEY|ENCRYPT/i;
function findJwt(app,service){let env=environmentOf(app),holder=service?{service}:void 0,names=Object.keys(app.environment??{}),stem=name2=>name2.replace(/_FILE$/,
""),secrets=names.filter(name2=>SECRET.test(stem(name2))&&SIGNS.test(stem(name2))&&!FOR_SOMETHING_ELSE.test(name2)),[name,...spare]=best(secrets,each=>/JWT/i.test(
each),each=>env[each]),keySet=names.find(each=>KEY_SET.test(each)&&/^https?:/.test(env[each]??""));if(keySet&&!(name&&/JWT/i.test(name)))return{value:{jwks:keySet,
...holder},from:"it holds the URL of a key set",sure:!1};if(!name)return;let algorithm=names.map(each=>env[each]??"").find(value2=>/^HS(384|512)$/.test(value2)),
value={"secret-env":name,...holder,...algorithm?{algorithm}:{}},doubt=[!env[name]&&"it has no value here",/^\s*(\{|-----BEGIN)/.test(env[name]??"")&&"its value \
is not a plain secret",spare.length>0&&`${spare.join(" and ")} would fit too`,!/JWT/i.test(name)&&"its name suggests that it signs something"].find(Boolean);return{
value,from:doubt||"its name says so",sure:!doubt}}import{basename as basename2,resolve}from"node:path";var MOST_SOURCES=2e3,SOURCE=/\.([cm]?[jt]s|py|go|rb|java|kt|cs|php|rs|exs?)$/,TEST=/(^|[/._-])(tests?|specs?|e2e|fixtures|mocks?)[/._-]/i,ROUTE=/(get|post|put|patch|delete)(?:mapping)?(?:["']?[(, ]\s{0,20}["'`]| )(\/[\w/{}<>:.-]{0,200})["'`]/gi,
HEALTH=/(^|[/_-])(health(z|check)?|read(y|yz|iness)|live(z|ness)?|alive|ping|status|up)\/?$/i,NOT_DATA=/log(in|out)|sign-?(in|up)|auth|token|register|docs|openapi|swagger|metrics|version|\.\w+$/i,
LOCAL_URL=/(?:http:\/\/|\s)(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::(\d+))?(\/[\w/.~-]*)(\??)/;function routesOfDocument(document,from,prefix=basePathOf(document)){
let secured=securedOperations(document);return operationsOf(document).map(({label,method,path,definition})=>({method:method.toUpperCase(),path:prefix.replace(/\/$/,
"")+path,from,secured:secured.has(label),json:sampleOf(valueAt(definition,["requestBody","content","application/json","schema"]),document)}))}function routesInSource(files,dir){
return files.filter(file=>SOURCE.test(basename2(file))&&!TEST.test(pathFrom(dir,file))).slice(0,MOST_SOURCES).flatMap(file=>[...textOf(file).matchAll(ROUTE)].map(
([,method="",path=""])=>({method:method.toUpperCase(),path,from:pathFrom(dir,file)})))}function probedPath({healthcheck,build,ports,expose}){let inImage=(build?
textOf(resolve(build.context,build.dockerfile??"Dockerfile")):"").replace(/\\\r?\n/g," ").match(/^ *HEALTHCHECK .*/gim)?.at(-1),command=healthcheck?.disable?"":
healthcheck?.test?.join(" ")??inImage??"",[,port="80",value,query]=LOCAL_URL.exec(command)??[];if(!value)return;let main=ports?.[0]?.target??Number.parseInt(expose?.[0]??
"",10),isBare=!query&&!/ (-H|-u|--header|--user)\b|headers/.test(command),sure=Number(port)===main&&isBare&&HEALTH.test(value);return{value,from:`${healthcheck?.
test?"its":"its Dockerfile's"} health check asks for it`,sure}}function healthRoute(routes){let fitting=routes.filter(({method,path})=>method==="GET"&&HEALTH.test(
path)&&isPlain(path)),[route]=best(fitting,({path})=>/ready|readiness/i.test(path),({path})=>/health/i.test(path));return route&&{value:route.path,from:`it stan\
ds in ${route.from}`,sure:!1}}var isPlain=path=>!/[{:<]/.test(path);function pickRequests(routes){let data=routes.filter(({path})=>path!=="/"&&!HEALTH.test(path)&&
!NOT_DATA.test(path)),pick=fits=>best(data.filter(fits),({path})=>isPlain(path),({secured})=>secured,({method})=>method==="POST").map(route=>({...route,path:route.
path.replace(/\{[^}]*\}|<[^>]*>|:\w+/g,"1")}))[0];return{read:pick(({method})=>method==="GET"),write:pick(({method})=>["POST","PUT","PATCH","DELETE"].includes(method))}}var MIGRATES=/migrat|\b(alembic|flyway|liquibase|dbmate|goose|sqitch|atlas)\b|\bdb[: ](push|upgrade|prepare)\b/i,WAITS=/wait|ready/i,APP_NAME=/(^|[-_])(api|app|backend|server|web)($|[-_])/i,
commandOf=({entrypoint,command})=>[...entrypoint??[],...command??[]].join(" "),serves=({ports,expose})=>!!(ports?.length||expose?.length);function findRoles(model){
let{services}=drawBlueprint(model,stackSettings.parse({}),{}),service=name=>model.services[name]??{},names=Object.keys(services),databases=names.filter(name=>services[name]?.
postgres),others=names.filter(name=>!databases.includes(name)),migrates=name=>MIGRATES.test(`${name} ${service(name).image} ${commandOf(service(name))}`),usesDatabase=name=>servicesUsedBy(
model,name).some(used=>databases.includes(used)),awaited=others.filter(name=>services[name]?.job),lasting=others.filter(name=>!awaited.includes(name)),app=findApp(
model,lasting,inferApp(model,[...databases,...awaited]),usesDatabase),[backend]=best(lasting,usesDatabase,name=>name===app?.value,migrates,name=>APP_NAME.test(name)),
database=findDatabase(model,databases,backend);if(!database)return{app,backend};let isOnDatabase=name=>{let used=servicesUsedBy(model,name);return used.includes(
database.value)||migrates(name)&&!used.some(other=>!awaited.includes(other))},jobs=awaited.filter(name=>isOnDatabase(name)&&(migrates(name)||!WAITS.test(name))),
[job]=best(jobs,migrates),migrator=job?{value:job,from:"it is a job that uses the database and ends",sure:!0}:backend&&migratorOf(backend,service(backend),service(
database.value));return{app,backend,database,migrator:migrator||void 0}}function findDatabase(model,names,user){let[value,...spare]=best(names,name=>user&&servicesUsedBy(
model,user).includes(name));if(value)return spare.length>0?tied(value,spare):{value,from:`it runs ${model.services[value]?.image??"PostgreSQL"}`,sure:!0}}function tied(value,others){
return{value,from:`${others.filter(name=>name!==value).join(" and ")} would fit too`,sure:!1}}function findApp(model,names,inferred,usesDatabase){let service=name=>model.
services[name]??{},traits={"has a port":name=>serves(service(name)),"is built here":name=>service(name).build,"uses the database":usesDatabase},fitting=best(names,
...Object.values(traits)),[value]=inferred?[inferred]:best(fitting,name=>APP_NAME.test(name));if(!value)return;if(!inferred)return tied(value,fitting);let reasons=Object.
entries(traits).flatMap(([trait,has])=>has(value)?trait:[]);return{value,from:`it ${reasons.join(", ")||"is the only service that keeps running"}`,sure:!0}}function migratorOf(value,app,database){
return MIGRATES.test(`${commandOf(app)} ${Object.keys(environmentOf(app)).join(" ")}`)?{value,from:"its command or its variables speak of migrations",sure:!0}:[
...database.volumes??[],...database.configs??[]].some(({target})=>target?.startsWith("/docker-entrypoint-initdb.d"))?{value,from:"the database has scripts of it\
s own, so it may not migrate at all",sure:!1}:{value,from:"no job or script makes the tables, so it must",sure:!0}}var COMPOSE_NAME=/^(docker-)?compose([._-].+)?\.ya?ml$/,ENV_SAMPLES=[".env.example",".env.sample",".env.template",".env.dist"];async function discoverStack(dir,files,signal){
let model=await resolveModel({dir,files,profiles:[],env:{}},signal).catch(error=>{throw error instanceof InputError?withAdvice(error,files[0]?dirname2(files[0]):
dir):error}),compose=files.map(file=>pathFrom(dir,file));try{return readStack(model,compose)}catch(error){if(!(error instanceof InputError)||!error.message.includes(
"cannot be isolated"))throw error;let hint="Change that in a second compose file, and name both: `acceptance init --compose A --compose B`.";throw new InputError(
error.message,{hint})}}function readStack(model,compose){let roles=findRoles(model);if(!roles.app&&!roles.migrator)throw new InputError("The stack has no app an\
d no migrator, so there is nothing to check",{hint:"Add the app to the compose file, or write a suite whose `stack.profiles` enables it."});let ready=roles.app&&
probedPath(model.services[roles.app.value]??{});return{...roles,model,compose,ready}}function withAdvice(error,dir){if(error.message.startsWith("There is no com\
pose file")){let found=filesBelow([dir]).filter(file=>COMPOSE_NAME.test(basename3(file))),[first="FILE",...more]=found.slice(0,6).map(shownPath),others=more.length>
0?` Others: ${more.join(", ")}.`:"";return new InputError(error.message,{hint:`Name one: \`acceptance init --compose ${commandLine([first])}\`.${others}`})}let sample=ENV_SAMPLES.
find(name=>existsSync2(join3(dir,name)));return!sample||existsSync2(join3(dir,".env"))||!/variable|env file/.test(error.message)?error:new InputError(error.message,
{hint:`There is a ${sample} and no .env. Copy it, and fill it in.`})}function discoverRest(stack,dir){let{app,backend,model}=stack;if(!app||!backend)return stack;
let service=model.services[backend]??{},top=topOf(dir),mounted=(service.volumes??[]).flatMap(({type,source})=>type==="bind"&&source||[]),own=filesBelow([service.
build?.context??[],...mounted].flat().filter(root=>isWithin(top,root))),api=findApi([...new Set([...own,...filesBelow([dir])])],dir),documented=api.openapi?routesOfDocument(
api.openapi.document,api.openapi.path,api.prefix):[],inSource=routesInSource(own,dir);return{...stack,...api,...pickRequests(documented.length>0?documented:inSource),
ready:stack.ready??healthRoute([...documented,...inSource]),jwt:findJwt(service,backend===app.value?void 0:backend)}}var draft=(id,name,steps,more={})=>({scenario:{id,name,steps},...more});function stackOf({compose,app,ready}){let path=ready?.sure?ready.value:void 0,entries={compose:compose.
length>1?compose:compose[0],app:app?.value,ready:path};return Object.fromEntries(Object.entries(entries).filter(([,value])=>value))}function databaseOf({database,
model}){let hasSeveral=Object.values(model.services).filter(isPostgres).length>1;return database&&hasSeveral?{service:database.value}:void 0}function draftScenarios(found){
return[...startUp(found),...requests(found),...contract(found)]}function startUp({app,migrator,ready}){let drafts=[];if(app){let asks=ready?.sure?[{http:`GET ${ready.
value}`}]:[];drafts.push(draft("restart",`${app.value} starts, and comes back after a restart`,[{restart:app.value},...asks]))}if(!migrator)return drafts;let{value:service,
sure}=migrator,todo=sure?void 0:`If ${service} migrates or connects as it starts:`,fails=(id,when,remark)=>draft(id,`${service} exits and says why when ${when}`,
[{"startup-failure":id,...service===app?.value?{}:{service}}],{todo,remark});return[...drafts,draft("migrator",`A second start of ${service} changes nothing`,[{
migrator:service}],{todo}),fails("database-down","the database is down","Delete the next two if it is meant to wait for its database."),fails("database-missing",
"its database does not exist")]}function requests({app,database,jwt,read,write}){if(!app)return[];let line=(route,fallback)=>route?`${route.method} ${route.path}`:
fallback,[reading,writing]=[line(read,"GET /items"),line(write,"POST /items")],body=write?.method==="DELETE"?{}:{json:write?.json??{name:"example"}},rotation=draft(
"jwt-rotation","A rotated key ends the old tokens",[{"jwt-rotation":reading}],{todo:`Needs a route that asks for a token, and ${jwt?.sure?"":"`jwt` above with "}\
the claims that it accepts.`}),onDatabase=[draft("recovery",`${app.value} outlives a database outage`,[{recovery:"stop",service:database?.value,request:reading}],
{todo:"Needs a request that reads from the database."}),draft("atomicity","A write that fails half-way leaves nothing behind",[{atomicity:writing,...body}],{todo:"\
Needs a request that writes, best one that changes several tables."}),draft("race","Two writes at once act like one after the other",[{race:writing,...body}],{todo:"\
Needs a request that reads and then writes."})];return[...jwt?[rotation]:[],...database?onDatabase:[]]}function contract({openapi,bruno,prefix}){let drafts=[];if(openapi){
let{path,document}=openapi,at=Object.keys(Object(document.paths)).some(route=>prefix&&route.startsWith(`${prefix}/`))?{}:{prefix};drafts.push(draft("openapi-dri\
ft","The committed document is the one that is served",[{"openapi-drift":path,...at}],{todo:"Needs `from: /PATH` unless the app serves its document at /openapi.\
json."}),draft("schemathesis","The API does what its document says",[{schemathesis:path,...at,examples:20}],{todo:"Needs Python, and claims that the API accepts\
."}))}if(bruno){let step={bruno:bruno.path,environment:bruno.environment,prefix};drafts.push(draft("bruno","The Bruno collection passes",[step],{todo:"Needs the\
 collection to take its URL from {{baseUrl}}, and any token from {{token}}."}))}return drafts}export{filesBelow,topOf,discoverStack,discoverRest,stackOf,databaseOf,draftScenarios};
