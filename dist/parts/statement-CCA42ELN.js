import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{esm_default}from"./chunk-ZTE4SLM6.js";import{LIMITS,isMap,isNumeric,plural,toJson}from"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";
import"./chunk-DTA7CNJ4.js";import{Failure,InputError,codeOf,messageOf}from"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";async function runStatement(database,text,params,signal){let values=params?.map(value=>isMap(value)||isNumeric(value)?toJson(value):value);try{return await database.
userSession(async session=>{let result=await collect(session,text,values);if(session.getTransactionStatus()==="I")return result;throw new InputError("The SQL le\
aves a transaction open, so it was rolled back",{hint:"End it with `commit` in the same step. To hold a lock, use the `lock-table` fault."})},signal)}catch(error){
if(signal.throwIfAborted(),error instanceof Failure||error instanceof InputError)throw error;let code=error instanceof esm_default.DatabaseError?codeOf(error):void 0;
return{error:messageOf(error),sqlstate:code??"08006"}}}function collect(session,text,values){return new Promise((resolve,reject)=>{let config={text,values,rowMode:"\
array"},query=new esm_default.Query(config),gathered=new Map,total=0;query.on("row",(row,result)=>{if(++total>LIMITS.rows){let hint="Let PostgreSQL count or fil\
ter them.";return reject(new Failure(`The SQL returns more than the limit of ${plural(LIMITS.rows,"row")}`,{hint}))}gathered.get(result)?.push(row)||gathered.set(
result,[row])}),query.on("error",reject).on("end",outcome=>{let results=[outcome].flat(),last=results.findLast(({fields})=>fields.length>0)??results.findLast(({
rowCount})=>rowCount!==null),rows=gathered.get(last)??[],names=last?.fields.map(({name})=>name)??[];resolve({value:rows[0]?.[0],rows:rows.map(row=>Object.fromEntries(
names.map((name,index)=>[name,row[index]]))),count:last?.rowCount??rows.length})}),session.query(query)})}export{runStatement};
