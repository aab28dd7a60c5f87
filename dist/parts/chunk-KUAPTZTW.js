import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{SIDE_CHANNEL,destroyDatabase,runDocker}from"./chunk-RVWOQAFP.js";import{UnavailableError}from"./chunk-WGTGYQ37.js";import{createReadStream}from"node:fs";import{open}from"node:fs/promises";var HEAD_BYTES=65536,EMPTIES_PATH=/^SELECT pg_catalog\.set_config\('search_path', '', false\);$/gm;function loginOf({service,name}){let{port=5432,user="",password=""}=service.
state.postgres??{};return{PGHOST:"127.0.0.1",PGPORT:String(port),PGUSER:user,PGPASSWORD:password,PGDATABASE:name,PGAPPNAME:SIDE_CHANNEL,PGOPTIONS:"-c default_tr\
ansaction_read_only=off -c statement_timeout=0"}}async function dump(database,file,signal){let output=await open(file,"w+",384);try{let options={env:loginOf(database),
signal,onStdout:data=>output.writeFile(data)},{exitCode,stderr}=await database.service.exec(["pg_dump","--create"],options);if(exitCode!==0)throw new UnavailableError(
`pg_dump in service "${database.service.name}" exited with ${exitCode}: ${stderr.trim()}`,{hint:"The baseline that every scenario starts from is saved with the \
pg_dump of the PostgreSQL image."});await keepSearchPath(output)}finally{await output.close()}}async function keepSearchPath(script){let{buffer}=await script.read(
{buffer:Buffer.alloc(HEAD_BYTES),position:0});for(let{index}of buffer.toString("latin1").matchAll(EMPTIES_PATH))await script.write("--",index)}function psql(database,script,signal){
let login=loginOf(database),variables=Object.keys(login).flatMap(name=>["--env",name]),command=["psql","--no-psqlrc","--quiet","--output=/dev/null","--set=ON_ER\
ROR_STOP=1","--file=-"];return runDocker(["exec","--interactive",...variables,database.service.container.id,...command],{env:{...process.env,...login},stdin:"fi\
le"in script?createReadStream(script.file):script.text,signal})}async function recreate(database,beside,file,signal){await destroyDatabase(database,beside,signal);
let{exitCode,stderr}=await psql(beside,{file},signal);if(exitCode!==0)throw new UnavailableError(`The database "${database.name}" could not be restored: ${stderr.
trim()}`)}async function runScript(database,text,signal){let{exitCode,stderr}=await psql(database,{text:`\\set VERBOSITY verbose
${text}`},signal);if(exitCode===0)return{rows:[],count:0};let[,line,sqlstate,message]=/^psql:<stdin>:(\d+): ERROR: +(\w{5}): (.*)/m.exec(stderr)??[];return message?
{error:`line ${Number(line)-1}: ${message}`,sqlstate}:{error:stderr.trim()}}export{dump,psql,recreate,runScript};
