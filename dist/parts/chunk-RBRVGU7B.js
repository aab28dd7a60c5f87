import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{DatabaseBaseline}from"./chunk-THLIEVPE.js";import{SIDE_CHANNEL,destroyDatabase,identifier,listTables,literal,settleAll}from"./chunk-RVWOQAFP.js";
import{InputError,codeOf}from"./chunk-WGTGYQ37.js";import{join}from"node:path";var flag=(column,word)=>`case when ${column} then '${word}' else 'no${word}' end`,ROLES=`
select rolname::text as name,
  concat_ws(' ', ${[flag("rolsuper","superuser"),flag("rolinherit","inherit"),flag("rolcreaterole","createrole"),flag("rolcreatedb","createdb"),flag("rolcanlogi\
n","login"),flag("rolreplication","replication"),flag("rolbypassrls","bypassrls")].join(", ")},
    format('connection limit %s password %L valid until %L', rolconnlimit, rolpassword, coalesce(rolvaliduntil, 'infinity'))) as options,
  coalesce(setconfig, '{}') as settings
from pg_authid left join pg_db_role_setting on setrole = oid and setdatabase = 0 where rolname !~ '^pg_'`;function readRoles(database,signal){return database.query(
ROLES,void 0,signal)}function mendRole(saved,current){if(JSON.stringify(saved)===JSON.stringify(current))return[];let role=identifier(saved.name),settings=saved.
settings.flatMap(setting=>{let[name="",value=""]=setting.split(/=(.*)/s);return[`select set_config(${literal(name)}, ${literal(value)}, true)`,`alter role ${role}\
 set ${identifier(name)} from current`]});return[`${current?"alter":"create"} role ${role} ${saved.options}`,`alter role ${role} reset all`,...settings]}var DATABASES="select datname from pg_database where datallowconn and not datistemplate",END_STATEMENTS=`select pg_terminate_backend(pid) from pg_stat_activity \
where backend_type = 'client backend'
  and application_name <> '${SIDE_CHANNEL}' and state = 'active' and query_start < to_timestamp($1)`,ServerBaseline=class _ServerBaseline{service;#databases;#inventory;#baselines;#endedUpTo=0;constructor(service,databases,inventory,baselines){
this.service=service,this.#databases=databases,this.#inventory=inventory,this.#baselines=baselines}static async take(databases,service,folder,signal){let inventory=await inventoryOf(
databases.on(service,"postgres"),signal).catch(error=>{throw codeOf(error)!=="42501"?error:new InputError(`The user "${service.state.postgres?.user}" of service\
 "${service.name}" is not a superuser`,{hint:"Resets and faults need one. Give it in `database.user` and `database.password`; the app keeps its own role."})}),taken=inventory.
databases.map(async(name,index)=>{let database=databases.on(service,name),unused=name==="postgres"&&name!==service.state.postgres?.name,tables=await listTables(
database,signal);if(unused&&tables.length===0)return[];for(let{sql}of tables.filter(({kind})=>kind==="m").sort((a,b)=>a.oid-b.oid))await database.query(`refresh\
 materialized view ${sql}`,void 0,signal);return[await DatabaseBaseline.take(databases,database,join(folder,`${service.name}-${index}.sql`),signal)]});return new _ServerBaseline(
service,databases,inventory,(await settleAll(taken)).flat())}async endStatementsBefore(time,signal){if(time<=this.#endedUpTo)return;this.#endedUpTo=time;let main=this.#databases.
on(this.service,"postgres");(await main.query(END_STATEMENTS,[time/1e3],signal)).length&&main.noteSevered()}async restore(stopClients,signal){let main=this.#databases.
on(this.service,"postgres"),{databases,roles}=await inventoryOf(main,signal);for(let name of databases.filter(found=>!this.#inventory.databases.includes(found)))
await stopClients(),await destroyDatabase(this.#databases.on(this.service,name),main,signal);for(let role of this.#inventory.roles){let statements=mendRole(role,
roles.find(({name})=>name===role.name));statements.length!==0&&(await stopClients(),await main.query(statements.join(`;
`),void 0,signal))}for(let baseline of this.#baselines)await baseline.restoreRows(signal)||(await stopClients(),await baseline.rebuild(signal));let added=roles.
filter(found=>!this.#inventory.roles.some(({name})=>name===found.name));for(let role of added.map(({name})=>identifier(name)))await main.query(`drop owned by ${role}\
; drop role ${role}`,void 0,signal)}async restoreAfterStart(signal){for(let baseline of this.#baselines)await baseline.restoreRows(signal)||await baseline.adopt(
signal)}};async function inventoryOf(database,signal){return{databases:(await database.query(DATABASES,void 0,signal)).map(({datname})=>datname),roles:await readRoles(
database,signal)}}export{ServerBaseline};
