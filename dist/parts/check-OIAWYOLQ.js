import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{OTHER_SESSIONS}from"./chunk-XXWWNDNJ.js";import"./chunk-ZTE4SLM6.js";import{LINGER,Replayer,STALL,conclusion,requireEffect,sample}from"./chunk-43SC5EVX.js";
import{drawDifference,drawRow}from"./chunk-2427HQIW.js";import{describeAnswer,describeWrite,isAccepted,lineOf,targetOf}from"./chunk-SM6IWDXT.js";import"./chunk-WUILPGQI.js";
import{mapValues,poll,toText}from"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import{InputError,codeOf,messageOf}from"./chunk-WGTGYQ37.js";
import"./chunk-T66CAMJJ.js";var QUICKLY={minGap:2},WAITS=`
select pid, blockers, exists (select from pg_stat_activity b where b.pid = any(blockers) and b.state like 'idle%'
  and b.application_name <> current_setting('application_name')) as parked
from (select pid, pg_blocking_pids(pid) as blockers from ${OTHER_SESSIONS} and wait_event_type = 'Lock') waiting`;async function interleave(replayer,first,second,stall=STALL+
5*replayer.pace){let{rig,patience}=replayer,{tap,signal}=rig,held=rig.send(first),pid=await untilHeld(rig,held,patience),start=await tap.count(signal);if(pid===
void 0)return await tap.release(),{answers:[await held.finish(1,signal)],rival:"finished",marks:[start,start],deadlock:!1};let earlier=new Set((await waits(rig)).
map(wait=>wait.pid)),isRival=wait=>!earlier.has(wait.pid)&&(wait.blockers.includes(pid)||wait.parked),other=rig.send(second),rival=await asFarAsItGoes(rig,other,
isRival,stall);rival==="finished"&&rig.lull&&await rig.calm();let end=await tap.count(signal);await tap.release();let[answers,deadlock]=await Promise.all([Promise.
all([held.finish(patience,signal),other.finish(patience,signal)]),rival==="locked"&&deadlocks(rig,[held,other])]);return{answers,rival,marks:[start,end],deadlock}}
async function servesOneAtATime(replayer,write,held,rival){let{rig,patience}=replayer,nothing={request:"GET /acceptance-no-such-path",service:targetOf(rival,rig.
system).name},script=async()=>({...await interleave(replayer,held,nothing,patience),...await rig.observe()});return(await rig.run({action:"hold",write},script)).
rival==="stalled"}function waits({database,signal}){return database.query(WAITS,void 0,signal)}async function untilHeld({tap,signal,lull},call,patience){let until=performance.
now()+patience,found=await poll(async()=>{let askedAt=performance.now();return call.answer&&(until=Math.min(until,askedAt+LINGER+4*lull)),await tap.held(signal)??
(askedAt>until&&"never")},signal,QUICKLY);return found==="never"?void 0:found}function asFarAsItGoes(rig,call,isRival,stall){let[count,movedAt]=[-1,0];return poll(
async()=>{if(call.answer)return"finished";let askedAt=performance.now();if((await waits(rig)).some(isRival))return"locked";let seen=await rig.tap.count(rig.signal);
return seen!==count&&([count,movedAt]=[seen,askedAt]),askedAt-movedAt>stall&&!call.answer&&"stalled"},rig.signal,QUICKLY)}async function deadlocks(rig,calls){return await poll(
async()=>{if(calls.some(({answer})=>answer))return"no";let all=await waits(rig);return all.some(a=>all.some(b=>a.blockers.includes(b.pid)&&b.blockers.includes(a.
pid)))&&"yes"},rig.signal)==="yes"}var BOOLEAN=16,SHOWN_ROWS=10;async function breaches(sql,{database,signal,system}){let query=`(${sql.replace(/;\s*(--.*\s*)*$/,"")}
)`,lines=await database.userSession(async session=>{let{fields,rows}=await session.query(`select * from ${query} q limit ${SHOWN_ROWS}`);return fields.length!==
1||fields[0]?.dataTypeID!==BOOLEAN?rows.map(row=>mapValues(row,value=>value===null?null:toText(value))).map(row=>drawRow(row,system.redactor)):rows.length===0?[
"no row"]:(await session.query(`select distinct holds from ${query} q (holds) where holds is not true`)).rows.map(({holds})=>String(holds))},signal).catch(error=>{
throw signal.aborted||!/^(0A|2\w|3F|42|P0)\w{3}$/.test(codeOf(error)??"")?error:new InputError(`The invariant cannot be run: ${messageOf(error)}`,{hint:"Write o\
ne query that gives true, or one that lists the rows which must not exist.",at:["invariant"]})});return lines.length?[{kind:"text",title:"the invariant gives",lines}]:
[]}import{isDeepStrictEqual}from"node:util";var REFUSED="refused",statusOf=answer=>isAccepted(answer)?describeAnswer(answer):REFUSED;function goodOutcomes(controls){return controls.flatMap(({turns,answers,
changes})=>{let requests=turns.map(({request})=>request),alone=turns.slice(0,1).map(turn=>({statuses:[statusOf(turn.answer),REFUSED],changes:turn.changes})),neither={
statuses:[REFUSED,REFUSED],changes:{...changes,rows:[]}};return[{requests,statuses:answers.map(statusOf),changes,serial:!0},...[...alone,neither].map(outcome=>({
...outcome,requests,serial:!1}))]})}function findAnomaly(requests,{answers,changes},controls,noise){let statuses=answers.map(statusOf),answeredAlike=outcome=>outcome.
requests[0]===requests[0]&&isDeepStrictEqual(outcome.statuses,statuses)||outcome.requests[0]===requests[1]&&isDeepStrictEqual(outcome.statuses,statuses.toReversed()),
outcomes=goodOutcomes(controls),sameRows=outcomes.filter(outcome=>noise.same(outcome.changes,changes));if(sameRows.some(answeredAlike))return;let alike=outcomes.
filter(answeredAlike),twin=alike.length?void 0:sameRows.find(({serial})=>serial);if(twin)return{code:"RACE_IN_REPLIES",nearest:twin.changes,statuses:twin.statuses};
let distance=other=>noise.onlyIn(other.changes,changes).length+noise.onlyIn(changes,other.changes).length,nearest=(alike.length?alike:outcomes.filter(({serial})=>serial)).
reduce((a,b)=>distance(b)<distance(a)?b:a),inOrder=nearest.requests[0]===requests[0]?nearest.statuses:nearest.statuses.toReversed();return{code:"RACE_IN_ROWS",nearest:nearest.
changes,statuses:inOrder}}var MOST_LINES=12,WAITING={locked:"waits for a lock",stalled:"waits inside the app"};function attribute(known,rest,script){let made=known.map(writes=>[...writes]);
return rest.map(write=>{let count=(writes=[])=>writes.filter(({kind})=>kind===write.kind).length,owner=made.findIndex(writes=>writes.some(({transaction})=>transaction===
write.transaction)),due=script.findIndex((writes,side2)=>count(writes)>count(made[side2])),retrying=made.findIndex(writes=>writes.some(({undone})=>undone)),side=[
owner,due,retrying,0].find(index=>index>=0)===1?1:0;return made[side]?.push(write),side})}function drawTimeline(run,names,script){let{writes,marks,rival,answers,
deadlock}=run,[before,during,after]=[writes.slice(0,marks[0]),writes.slice(...marks),writes.slice(marks[1])],sides=rival==="finished"?after.map(()=>0):attribute(
[before,during],after,script),caught=before.filter(write=>write.caught),line=(side,text)=>side?["",text]:[text,""],lines=(list,sideOf)=>shorten(list.map((write,index)=>line(
sideOf(index),describeWrite(write)+(write.undone?", rolled back":"")))),answer=side=>answers.slice(side,side+1).map(one=>line(side,`\u2192 ${describeAnswer(one)}`)),
rows=[...lines(before.filter(write=>!write.caught),()=>0),...caught.map(write=>line(0,`held before ${describeWrite(write)}`)),...lines(during,()=>1),...rival===
"finished"?answer(1):[line(1,WAITING[rival])],...lines([...caught,...after],index=>sides[index-caught.length]??0),...deadlock?[["deadlock","deadlock"]]:[],...answer(
0),...rival==="finished"?[]:answer(1)];return{kind:"table",title:"interleaving",columns:names,rows}}function shorten(rows){let folded=[];for(let row of rows){let last=folded.
at(-1);last&&last.row.join(`
`)===row.join(`
`)?last.times++:folded.push({row,times:1})}let lines=folded.map(({row,times})=>row.map(cell=>cell&&times>1?`${cell} \xD7${times}`:cell)),gap=lines[MOST_LINES/2]?.
map(cell=>cell&&"\u2026")??[];return lines.length>MOST_LINES?[...lines.slice(0,MOST_LINES/2),gap,...lines.slice(-MOST_LINES/2)]:lines}var RIVAL={finished:"ran through",locked:"waited for a lock",stalled:"waited inside the app"},ONE_AT_A_TIME={code:"ONE_AT_A_TIME",message:"The server answers no\
thing while one request is under way, so no two can overlap. Give it a second worker or thread, as in production",evidence:[],inconclusive:!0},statusesOf=({answers})=>answers.
map(describeAnswer).join(" and ");function checkRace(request,rival,invariant,rig){let probe=invariant===void 0?void 0:()=>breaches(invariant,rig);return Replayer.
use(rig,replayer=>holdEachWrite(request,rival,replayer,probe),probe)}async function holdEachWrite(request,rival,replayer,probe){let{rig}=replayer,{noise}=rig,{redactor}=rig.
system,pairs=[[request,rival]];rival!==request&&pairs.push([rival,request]);for(let pair of pairs)await replayer.controls.establish(pair);let controls=replayer.
controls.all;for(let[one]of pairs)requireEffect(rig,turnsOf(one,controls));let unsound=controls.find(({probed})=>probed?.length);if(unsound)return{findings:[brokenInTurn(
unsound)]};let writesOf=one=>turnsOf(one,controls).flatMap(({turn,before})=>before?[]:replayer.background.answerable(turn)),anomalyOf=({pair,run})=>probe?void 0:
findAnomaly(pair,run,controls,noise),replays=[];for(let pair of pairs)for(let write of sample(writesOf(pair[0]))){if(replayer.hasSeenEnough)break;let run=await replayer.
replay({action:"hold",write},()=>interleave(replayer,...pair),run2=>run2.broken.length>0||anomalyOf({pair,run:run2})!==void 0,async()=>({broken:await probe?.()??
[]}));replays.push({pair,write,run})}let stalled=replays.every(({run})=>run.rival==="stalled"&&!run.trouble)&&replays[0];if(stalled&&await servesOneAtATime(replayer,
stalled.write,...stalled.pair))return{findings:[ONE_AT_A_TIME]};await replayer.conclude(()=>replays.flatMap(replay=>anomalyOf(replay)?replay.run.changes:[]));let letterOf=one=>one===
request?"A":"B",subject=lineOf(rival)===lineOf(request)?`Two ${lineOf(request)} at once`:`${lineOf(request)} and ${lineOf(rival)} at once`,inTurn=[...new Set(controls.
map(statusesOf))].join(", or "),judged=replays.map(replay=>{let{pair,write,run}=replay,[held,other]=pair,anomaly=run.trouble?void 0:anomalyOf(replay),code=run.broken.
length?"INVARIANT_BROKEN":anomaly?.code,letters=held===request?["A","B"]:["B","A"],names=pair.map((one,side)=>`${letters[side]}: ${lineOf(one)}`),messages={INVARIANT_BROKEN:`${subject}\
 break the invariant`,RACE_IN_ROWS:`${subject} leave rows that no serial order leaves`,RACE_IN_REPLIES:`${subject} answer ${statusesOf(run)}, but in turn ${inTurn}`},
results={INVARIANT_BROKEN:"breaks the invariant",RACE_IN_ROWS:"wrong rows",RACE_IN_REPLIES:"wrong replies"},evidence=()=>[drawTimeline(run,names,[writesOf(held),
writesOf(other)]),...run.broken,...anomaly?drawDifference(`rows: - in turn (${anomaly.statuses.join(" and ")}), + at once (${statusesOf(run)})`,anomaly.nearest,
run.changes,noise,redactor):[]],place=`${writesOf(held).indexOf(write)+1}. ${describeWrite(write)}`;return{run,when:`When ${lineOf(other)} overtakes ${lineOf(held)}\
 before its ${describeWrite(write)}`,cells:[rival===request?place:`${letterOf(held)} ${place}`,run.deadlock?"deadlocked":RIVAL[run.rival],(held===request?run.answers:
run.answers.toReversed()).map(describeAnswer).join(", "),code?results[code]:run.trouble?"":"fine"],flaw:code&&{code,message:messages[code],evidence}}}),table={title:`\
A is ${lineOf(request)}, B is ${rival===request?"the same":lineOf(rival)}`,columns:["held before","the other","A, B","outcome"]},writes=pairs.flatMap(([one])=>writesOf(
one)).length;return{...conclusion(judged,table,replayer.omissions(writes,replays.length)),writes}}function turnsOf(request,controls){return controls.flatMap(({turns})=>turns.
map((turn,index)=>({turn,before:turns[index-1]}))).filter(({turn})=>turn.request===request)}function brokenInTurn({probed=[],turns}){return{code:"INVARIANT_BROK\
EN_IN_TURN",message:`The invariant is broken without any race, by ${turns.map(({request})=>lineOf(request)).join(" and then ")}`,evidence:probed,inconclusive:!0}}export{checkRace};
