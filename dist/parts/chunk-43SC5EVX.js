import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{summarize}from"./chunk-2427HQIW.js";import{FIRST_PATIENCE,describeAnswer,describeWrite,isAccepted,lineOf}from"./chunk-SM6IWDXT.js";import{Disagreement,
Inconclusive,plural,poll,replyEvidence}from"./chunk-RVWOQAFP.js";import{isDeepStrictEqual}from"node:util";var LINGER=250,LISTEN=1200,LISTEN_LONGER=5500,STALL=1e3,QUEUE=/job|queue|task|work|box|message|event|mail|notif|execution|trigger|hook|deliver|pending|schedul|\bq_/i,
Background=class{isKnown=!1;#rig;#restless=new Map;#asked=new Map;constructor(rig){this.#rig=rig}async study(){return this.isKnown?!1:(await this.#listen(LISTEN),
!0)}async studyLonger(){return await this.#listen(LISTEN_LONGER)>0}async#listen(ms){let rig=this.#rig;await rig.calm(2*LINGER,LISTEN),await rig.reset();let{writes,
changes}=await rig.observe(ms,ms);for(let{table}of changes.rows)this.#restless.set(table.name,this.#restless.get(table.name)??0);for(let write of writes){let gap=ms/
Math.max(1,writes.filter(({kind})=>kind===write.kind).length-1);this.#restless.set(write.table,Math.max(gap,this.#restless.get(write.table)??0)),rig.background.
set(write.kind,write)}return this.isKnown=!0,writes.length&&(rig.lull=0),this.noteAsked([]),writes.length}noteAsked(writes){let rig=this.#rig;for(let{kind,table}of writes)
this.#asked.set(kind,table);let asked=new Set([...this.#asked].flatMap(([kind,table])=>rig.background.has(kind)?[]:table));for(let[table,gap]of this.#restless)asked.
has(table)?(rig.noise.skipped.delete(table),rig.lull=Math.max(rig.lull,LINGER+gap)):rig.noise.skipped.add(table)}answerable(turn){return(this.feedsWorker(turn)?
turn.own.slice(0,turn.prompt):turn.own).filter(({client})=>!turn.workers?.includes(client))}feedsWorker({own,prompt}){let filled=new Set(own.slice(0,prompt).flatMap(
({op,table})=>op==="INSERT"?table:[])),isClaim=({op,table})=>op!=="INSERT"&&filled.has(table);return[...own.slice(prompt).filter(({table})=>QUEUE.test(table)),...this.#rig.
background.values()].some(isClaim)}async findWorkers(turn){let{request,answer,own,prompt}=turn,rig=this.#rig,firsts=own.filter((write,index)=>index>0&&write===own.
find(({client})=>client===write.client));turn.workers=[];for(let write of firsts){let isUnawaited=async()=>{let{replied}=await rig.run({action:"hold",write},async()=>{
let call=rig.send(request),until=performance.now()+STALL+5*(answer.reply?.ms??0);await poll(async()=>call.answer||performance.now()>until,rig.signal);let replied2=call.
answer!==void 0;return await rig.tap.release(),{replied:replied2,answers:[await call.finish(FIRST_PATIENCE,rig.signal)],...await rig.observe(LINGER)}});return replied};
(own.indexOf(write)>=prompt||await isUnawaited())&&turn.workers.push(write.client)}turn.workers.length&&(rig.lull=Math.max(rig.lull,LINGER))}};var ATTEMPTS=[{shift:!0,lull:0},{shift:!0,lull:0},{shift:!1,lull:0},{shift:!0,lull:LISTEN},{shift:!1,lull:LISTEN}],Controls=class{all=[];#rig;#background;#probe;#watched=new Set;constructor(rig,background,probe){
this.#rig=rig,this.#background=background,this.#probe=probe}async establish(requests){let rig=this.#rig,first,last;for(let{shift,lull}of ATTEMPTS){rig.lull=Math.
max(rig.lull,lull);let control=await this.#run(requests,!1);if(first??=control,rig.lull===0||this.#background.isKnown){let twin=await this.#run(requests,shift),
changed=[control,twin].find(run=>first&&!this.#sameGist(first,run));if(last=changed?[first,changed]:[control,twin],changed&&this.#background.isKnown&&(!shift||changed===
control))break;if(!changed&&this.#agree(control,twin)){for(let more=0;more<2&&control.turns.some(turn=>this.#background.feedsWorker(turn));more++)this.#agree(control,
await this.#run(requests,!1));return control.turns[0]&&await this.#background.findWorkers(control.turns[0]),this.all.push(control),control}}await this.#background.
study()&&this.#watched.clear()}throw this.#notReplayable(last??[])}async repeat(){for(let control of this.all)for(let attempt=1;;attempt++){let requests=control.
turns.map(({request})=>request),again=await this.#run(requests,!1,attempt>1?LISTEN:0);if(this.#agree(control,again))break;if(attempt===3)throw this.#notReplayable(
[control,again]);await this.#background.study()}}async#run(requests,shift,longLull=0){let rig=this.#rig,control=await rig.run(void 0,async()=>{shift&&await rig.
shiftIds();let turns=[],seen;for(let request of requests){let before=seen?.writes.length??0,answer=await rig.send(request).finish(FIRST_PATIENCE,rig.signal),prompt=await rig.
tap.count(rig.signal)-before,lull=Math.max(rig.lull,this.#watched.has(request)?0:LINGER,longLull);seen=await rig.observe(lull,this.#background.isKnown?void 0:LINGER),
this.#watched.add(request);let own=seen.writes.slice(before);own.length>prompt&&(rig.lull=Math.max(rig.lull,LINGER)),turns.push({...seen,request,answer,own,prompt})}
let answers=turns.map(({answer})=>answer);return{...seen??await rig.observe(),turns,answers,probed:await this.#probe?.()}});if(control.trouble){let{text,evidence}=control.
trouble;throw new Inconclusive("REQUEST_FAILED",`With nothing done to ${requests.map(lineOf).join(" and ")}, ${text}`,evidence)}return this.#background.noteAsked(
control.writes),control}#sameGist(a,b){return a.turns.every(({answer,own,prompt},index)=>{let other=b.turns[index],wrote=own.slice(0,prompt).some(({kind})=>!this.#rig.
background.has(kind));return other&&describeAnswer(answer)===describeAnswer(other.answer)&&(!wrote||other.own.length>0)})}#agree(a,b){let outline=({turns})=>turns.
map(({answer,own})=>[describeAnswer(answer),own.map(describeWrite).sort()]);return isDeepStrictEqual(outline(a),outline(b))?a.turns.every((turn,index)=>{let twin=b.
turns[index]??turn;return turn.prompt=Math.min(turn.prompt,twin.prompt),this.#rig.noise.learn(turn.changes,twin.changes)}):!1}#notReplayable(runs){let rows=runs.
map(({answers,writes,changes},index)=>[index?"later":"first",answers.map(describeAnswer).join(", "),String(writes.length),summarize(this.#rig.noise.rowsOf(changes))||
"none"]);return new Disagreement("From the same rows, the request does not do the same again. It may depend on chance, or on state outside the database such as \
a cache or a rate limit",[{kind:"table",title:"control runs",columns:["run","status","writes","rows changed"],rows}])}};function requireEffect(rig,turns){let changed=({
turn:turn2,before})=>turn2.own.length>0&&(before?!rig.noise.same(before.changes,turn2.changes):rig.noise.rowsOf(turn2.changes).length>0),accepted=turns.filter(({
turn:turn2})=>isAccepted(turn2.answer)),turn=(accepted[0]??turns[0])?.turn;if(!turn||accepted.some(changed))return;let{request,answer,own}=turn,said=`${lineOf(request)}\
 answers ${describeAnswer(answer)}`,evidence=answer.reply?replyEvidence(answer.reply,rig.system.redactor):[];if(accepted.length===0)throw new Inconclusive("REQU\
EST_FAILED",`${said} with nothing done to it, so it shows nothing`,evidence);let did=own.length?`its ${plural(own.length,"write")} left every compared row as it\
 was`:"writes nothing";throw new Inconclusive("NO_WRITES",`${said} and ${did}, so it shows nothing`,evidence)}var BRIEFLY={CRASHED:"crashed",NO_REPLY:"",OPEN_TRANSACTION:"transaction left open"};function conclusion(replays,heading,omissions){let flaws=replays.flatMap(({
run:{trouble},when,flaw})=>[...flaw?[flaw]:[],...trouble?[{code:trouble.code,message:`${when}, ${trouble.text}`,evidence:()=>trouble.evidence}]:[]]),findings=flaws.
filter(flaw=>flaw===flaws.find(({code})=>code===flaw.code)).map(({code,message,evidence})=>{let count=flaws.filter(flaw=>flaw.code===code).length,share=count>1?
` (${count} of ${replays.length} replays)`:"";return{code,message:message+share,evidence:evidence()}}),rows=replays.map(({run:{trouble},cells})=>cells.with(-1,[
cells.at(-1),trouble&&BRIEFLY[trouble.code]].filter(Boolean).join("; "))),flagged=replays.flatMap(({run,flaw},index)=>flaw||run.trouble?index:[]);return{findings,
evidence:[{kind:"table",...heading,rows,flagged},...omissions],replays:replays.length}}var PATIENCE=5e3,MOST_TROUBLES=3,EXTRA_REQUESTS=6,Replayer=class _Replayer{rig;controls;background;#runs=[];#lingered=!1;constructor(rig,background,probe){this.
rig=rig,this.background=background,this.controls=new Controls(rig,background,probe)}static async use(rig,check,probe){let background=new Background(rig);return check(
new _Replayer(rig,background,probe)).catch(async error=>{if(!(error instanceof Disagreement&&await background.studyLonger()))throw error;return check(new _Replayer(
rig,background,probe))})}get pace(){return Math.max(...this.controls.all.flatMap(({answers})=>answers.map(({reply})=>reply?.ms??0)))}get patience(){return PATIENCE+
10*this.pace}get hasSeenEnough(){return this.#runs.filter(({trouble})=>trouble).length>=MOST_TROUBLES}async replay(trap,script,isWrong,look){let{rig}=this,isSuspect=run2=>!wasCaught(
run2)||isWrong(run2),once=async()=>{let sent=await script(),run2={...sent,...await rig.observe(),...await look()};if(run2.leftOpen||run2.answers.some(({silence})=>silence)||
!isSuspect(run2))return run2;let later=await rig.observe(rig.lull?Math.max(LISTEN,rig.lull):this.#lingered?LINGER/10:LINGER);return this.#lingered=!0,later.writes.
length>run2.writes.length&&(rig.lull=Math.max(rig.lull,LINGER)),{...sent,...later,...await look()}},run=await rig.run(trap,once);for(let again=0;again<2&&!run.trouble&&
isSuspect(run)&&!(wasCaught(run)&&!this.#hasStrangers(run));again++)again===1&&await this.background.study(),run=await rig.run(trap,once);if(!run.trouble&&!wasCaught(
run)){let message=`A replay did not reach ${describeWrite(trap.write)}, which the control runs did. The request may depend on state outside the database`;throw new Disagreement(
message)}return this.#runs.push(run),run}async conclude(wrong){let{controls,rig}=this,states=controls.all.flatMap(({turns})=>turns.map(({changes})=>changes)),differsOnlyInValues=changes=>states.
some(state=>rig.noise.alike(state,changes))&&!states.some(state=>rig.noise.same(state,changes));await controls.repeat();for(let more=0;more<EXTRA_REQUESTS&&wrong().
some(differsOnlyInValues);more+=states.length)await controls.repeat()}omissions(writes,tried){let{noise,background}=this.rig,workers=this.controls.all.flatMap(({
turns:[first]})=>first??[]).flatMap(turn=>{let answerable=new Set(this.background.answerable(turn));return turn.own.filter(write=>!answerable.has(write))}),list=(title,items)=>items.
length?`${title}: ${[...new Set(items)].join(", ")}`:[],why=this.hasSeenEnough?`it stopped after ${MOST_TROUBLES} restarts`:"the rest repeat them",lines=[tried<
writes?`Tried ${tried} of ${plural(writes,"write")}: ${why}`:[],list("Values that vary from run to run",noise.varying),list("Writes that the app makes by itself",
[...background.values()].map(describeWrite)),list("Tables that change by themselves",[...noise.skipped]),list("Writes taken for a queue worker's",workers.map(describeWrite))].
flat();return lines.length?[{kind:"text",title:"left out",lines}]:[]}#hasStrangers({writes}){let known=new Set(this.controls.all.flatMap(control=>control.writes.
map(({kind})=>kind)));return writes.some(({kind})=>!known.has(kind))}};function wasCaught({writes}){return writes.some(({caught})=>caught)}var MOST_REPLAYS=30,SPREAD=10;function sample(writes){if(writes.length<=MOST_REPLAYS)return[...writes];let last=new Set(new Map(writes.map(write=>[describeWrite(
write),write])).values()),step=Math.ceil(writes.length/SPREAD);return writes.filter((write,index)=>write.nth<=2||last.has(write)||index%step===0)}export{LINGER,STALL,requireEffect,conclusion,Replayer,sample};
