import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Replayer,conclusion,requireEffect,sample}from"./chunk-43SC5EVX.js";import{drawChanges,drawDifference,summarize}from"./chunk-2427HQIW.js";import{
describeAnswer,describeWrite,isAccepted,lineOf}from"./chunk-SM6IWDXT.js";import"./chunk-WUILPGQI.js";import{isMap,plural}from"./chunk-RVWOQAFP.js";
import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";import{isDeepStrictEqual}from"node:util";var VERDICT_KEY=/^(ok|success|succeeded|result|state|status|(status|result|ret|err|error)?_?code|message|msg)$/i,ERROR_KEY=/^(user_?)?err(ors?)?(_?(message|msg))?$/i,
wording=text=>text.replace(/[\w+/=-]+/g,word=>/\d|.{20}/.test(word)?"#":word);function verdictsIn(value,key){return ERROR_KEY.test(key)?(Array.isArray(value)?value.
length:value)?[key]:[]:Array.isArray(value)?value.flatMap(item=>verdictsIn(item,key)):isMap(value)?Object.entries(value).flatMap(([name,item])=>verdictsIn(item,
name)):!VERDICT_KEY.test(key)||typeof value=="number"&&!/code|status/i.test(key)?[]:[`${key} ${typeof value=="string"?wording(value):value}`]}function claimsSuccess(answer,usual){
let[reply,model]=[answer.reply,usual.reply];if(!reply||reply.status>=300||reply.status!==model?.status||!isAccepted(answer))return!1;if(reply.status!==200)return!0;
let outline=({json,text})=>isMap(json)?Object.keys(json).sort():json===void 0&&wording(text),usually=verdictsIn(model.json,"result");return isDeepStrictEqual(outline(
reply),outline(model))&&verdictsIn(reply.json,"result").every(verdict=>usually.includes(verdict))}function judge(run,control,noise){if(noise.same(run.changes,control.changes))return{rows:"all"};let rows=noise.rowsOf(run.changes).length?"some":"none",[answer,
usual]=[run.answers[0],control.answers[0]];return answer&&usual&&claimsSuccess(answer,usual)?{rows,code:"LOST_WRITE"}:rows==="some"?{rows,code:"PARTIAL_WRITE"}:
{rows}}function trapsFor(writes){let chosen=sample(writes),lastOf=new Map(writes.map(write=>[write.transaction,write])),shared=new Set(writes.filter(write=>lastOf.get(
write.transaction)!==write).map(write=>write.transaction));return chosen.flatMap(write=>{let commits=lastOf.get(write.transaction)===write&&(shared.has(write.transaction)||
writes.length===1);return[{action:"fail",write},...commits&&!write.undone?[{action:"fail-commit",write}]:[]]})}function checkAtomicity(request,rig){return Replayer.
use(rig,replayer=>failEachWrite(request,replayer))}async function failEachWrite(request,replayer){let{rig}=replayer,{noise,signal,system}=rig,control=await replayer.
controls.establish([request]),turns=control.turns.map(turn=>({turn}));requireEffect(rig,turns);let writes=control.turns.flatMap(turn=>replayer.background.answerable(
turn)),isWrong=run=>judge(run,control,noise).code!==void 0,ask=async()=>({answers:[await rig.send(request).finish(replayer.patience,signal)]}),replays=[];for(let trap of trapsFor(
writes)){if(replayer.hasSeenEnough)break;replays.push({trap,run:await replayer.replay(trap,ask,isWrong,async()=>({}))})}await replayer.conclude(()=>replays.flatMap(
({run})=>isWrong(run)?run.changes:[]));let judged=replays.map(({trap:{action,write},run})=>{let{rows,code}=judge(run,control,noise),number=writes.indexOf(write)+
1,name=action==="fail"?`write ${number} (${describeWrite(write)})`:`the COMMIT after write ${number}`,status=run.answers.map(describeAnswer).join(),left={none:"\
none",some:summarize(noise.rowsOf(run.changes)),all:"all, as if nothing had failed"},messages={PARTIAL_WRITE:`${lineOf(request)} leaves part of its work behind \
when ${name} fails`,LOST_WRITE:`${lineOf(request)} answers ${status} although ${name} failed and ${rows==="none"?"nothing was saved":"its work is incomplete"}`},
evidence=()=>code==="PARTIAL_WRITE"?drawChanges(`left behind when ${name} fails`,noise.rowsOf(run.changes),system.redactor):drawDifference("- as it should be, +\
 as it is",control.changes,run.changes,noise,system.redactor);return{run,when:`When ${name} fails`,cells:[action==="fail"?`${number}. ${describeWrite(write)}`:"\
   COMMIT",status,left[rows]],flaw:code&&{code,message:messages[code],evidence}}}),usual=`${control.answers.map(describeAnswer).join()} after ${plural(writes.length,
"write")}`,table={title:`${lineOf(request)} normally answers ${usual}`,columns:["failed write","status","rows left behind"]},tried=replays.filter(({trap})=>trap.
action==="fail").length;return{...conclusion(judged,table,replayer.omissions(writes.length,tried)),writes:writes.length}}export{checkAtomicity};
