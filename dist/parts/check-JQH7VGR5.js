import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Replayer,conclusion,requireEffect,sample}from"./chunk-67LHB4OZ.js";import{drawChanges,drawDifference,summarize}from"./chunk-YQCZQFT3.js";import{
describeAnswer,describeWrite,isAccepted,lineOf}from"./chunk-VSA2AY7V.js";import"./chunk-WUILPGQI.js";import{isMap,plural}from"./chunk-GVRKY4CC.js";
import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";import{isDeepStrictEqual}from"node:util";function judge(run,control,noise){if(noise.same(run.changes,control.changes))return{rows:"all"};let rows=noise.rowsOf(run.changes).length?"some":"none",[answer,
usual]=[run.answers[0],control.answers[0]];return answer&&usual&&claimsSuccess(answer,usual)?{rows,code:"LOST_WRITE"}:rows==="some"?{rows,code:"PARTIAL_WRITE"}:
{rows}}function claimsSuccess(answer,usual){let look=({reply})=>[reply?.status,isMap(reply?.json)?Object.keys(reply.json).sort():reply?.json===void 0&&reply?.text],
status=answer.reply?.status??500;return status>=300||!isAccepted(answer)?!1:status===200?isDeepStrictEqual(look(answer),look(usual)):status===usual.reply?.status}function trapsFor(writes){let chosen=sample(writes),lastOf=new Map(writes.map(write=>[write.transaction,write])),shared=new Set(writes.filter(write=>lastOf.get(
write.transaction)!==write).map(write=>write.transaction));return chosen.flatMap(write=>{let commits=lastOf.get(write.transaction)===write&&(shared.has(write.transaction)||
writes.length===1);return[{action:"fail",write},...commits&&!write.undone?[{action:"fail-commit",write}]:[]]})}async function checkAtomicity(request,rig){let{noise,
signal,system}=rig,replayer=new Replayer(rig),control=await replayer.controls.establish([request]),turns=control.turns.map(turn=>({turn}));requireEffect(rig,turns);
let writes=control.turns.flatMap(turn=>replayer.background.answerable(turn)),isWrong=run=>judge(run,control,noise).code!==void 0,ask=async()=>({answers:[await rig.
send(request).finish(replayer.patience,signal)]}),replays=[];for(let trap of trapsFor(writes)){if(replayer.hasSeenEnough)break;replays.push({trap,run:await replayer.
replay(trap,ask,isWrong,async()=>({}))})}await replayer.conclude(()=>replays.flatMap(({run})=>isWrong(run)?run.changes:[]));let judged=replays.map(({trap:{action,
write},run})=>{let{rows,code}=judge(run,control,noise),number=writes.indexOf(write)+1,name=action==="fail"?`write ${number} (${describeWrite(write)})`:`the COMM\
IT after write ${number}`,status=run.answers.map(describeAnswer).join(),left={none:"none",some:summarize(noise.rowsOf(run.changes)),all:"all, as if nothing had \
failed"},messages={PARTIAL_WRITE:`${lineOf(request)} leaves part of its work behind when ${name} fails`,LOST_WRITE:`${lineOf(request)} answers ${status} althoug\
h ${name} failed and ${rows==="none"?"nothing was saved":"its work is incomplete"}`},evidence=()=>code==="PARTIAL_WRITE"?drawChanges(`left behind when ${name} f\
ails`,noise.rowsOf(run.changes),system.redactor):drawDifference("- as it should be, + as it is",control.changes,run.changes,noise,system.redactor);return{run,when:`\
When ${name} fails`,cells:[action==="fail"?`${number}. ${describeWrite(write)}`:"   COMMIT",status,left[rows]],flaw:code&&{code,message:messages[code],evidence}}}),
usual=`${control.answers.map(describeAnswer).join()} after ${plural(writes.length,"write")}`,table={title:`${lineOf(request)} normally answers ${usual}`,columns:[
"failed write","status","rows left behind"]},tried=replays.filter(({trap})=>trap.action==="fail").length;return{...conclusion(judged,table,replayer.omissions(writes.
length,tried)),writes:writes.length}}export{checkAtomicity};
