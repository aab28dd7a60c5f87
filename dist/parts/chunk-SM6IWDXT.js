import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{HIDDEN,SIDE_CHANNEL,formatDuration,isMap,literal,parseRequestLine,poll,send,serviceOf,untilAborted}from"./chunk-RVWOQAFP.js";import{Failure,InputError}from"./chunk-WGTGYQ37.js";var FIRST_PATIENCE=6e4;function lineOf({request}){let{method,target}=parseRequestLine(request)??{};return`${method} ${target}`}function isAccepted({reply}){if(!reply||
reply.status>=400)return!1;if(reply.status!==200||!isMap(reply.json))return!0;let{errors,error,ok,success}=reply.json;return!(error||Array.isArray(errors)&&errors.
length||ok===!1||success===!1)}function describeAnswer(answer){if(!answer.reply)return"no reply";let{status}=answer.reply;return status<400&&!isAccepted(answer)?
`${status} with an error`:String(status)}function targetOf(request,system){let{target="/"}=parseRequestLine(request.request)??{},service=target.startsWith("/")?
serviceOf(system,request.service):system.stack?.serviceAt(target);if(service)return service;throw new InputError(`${lineOf(request)} is not a request to this st\
ack, so it is not replayed`,{hint:"Write a path, and name the service in `service` if it is not the app."})}var Call=class{service;answer;abandoned=!1;#controller=new AbortController;#done;constructor(request,system){
this.service=targetOf(request,system),this.#done=send(request,system,this.#controller.signal).then(reply=>({reply}),error=>{if(error instanceof Failure)return{silence:error.
message};throw error}).then(answer=>this.answer=answer),this.#done.catch(()=>{this.answer={silence:"it could not be sent"}})}async finish(patience,signal){let timer=setTimeout(
()=>{this.abandoned=!0,this.#controller.abort(new Failure(`no reply came within ${formatDuration(patience)}`))},patience);return untilAborted(this.#done,signal).
finally(()=>clearTimeout(timer))}};var[PLAN,SEEN,MATCHED,DOOMED,ON_WRITE,ON_COMMIT]="plan seen matched doomed write commit".split(" ").map(part=>`${HIDDEN}.acceptance_replay_${part}`),LOCKS=1633903461,
OWNER=`${LOCKS}, 1`,GATE=`${LOCKS}, 2`,PAUSE=`${LOCKS}, 3`,passThrough=lock=>`perform pg_advisory_lock_shared(${lock}), pg_advisory_unlock_shared(${lock});`,MOST_WRITES=1e4,
NOTES="current_setting('data_directory') || '/pg_stat_tmp/acceptance.'",OUTLINE=String.raw`regexp_replace(left(current_query(), 4000), $$'[^']*('|\Z)|[^[:alpha:]']+$$, '', 'g')`,
FAIL="raise exception using errcode = '58030', message =",WRITE=String.raw`
declare
  plan ${PLAN};
  rel oid := coalesce(pg_partition_root(tg_relid)::oid, tg_relid);
  last text := coalesce(current_setting('acceptance.replay', true), '');
  statement text := extract(epoch from statement_timestamp()) || ' ';
  kind text;
  number bigint;
  caught boolean := false;
begin
  if current_setting('application_name') = '${SIDE_CHANNEL}' then return null; end if;
  if pg_try_advisory_lock_shared(${OWNER}) then perform pg_advisory_unlock_shared(${OWNER}); return null; end if;
  if txid_current_if_assigned() is null then ${passThrough(PAUSE)} end if;
  -- What a trigger or a cascade writes stands or falls with the statement that caused it.
  if pg_trigger_depth() > 1 and starts_with(last, statement) then return null; end if;
  -- An upsert or a merge fires once for each thing that it may do.
  if tg_op <> 'INSERT' and last = statement || rel and current_query() ~* 'on\s+conflict|merge\s+into' then return null; end if;
  perform set_config('acceptance.replay', statement || rel, true);
  if tg_argv[0] = 'ignored' then return null; end if;

  select * into plan from ${PLAN};
  kind := md5(rel || tg_op || ${OUTLINE});
  if plan.round is null or kind = any(plan.background) then return null; end if;
  if plan.rel = rel and plan.op = tg_op then caught := nextval('${MATCHED}') = plan.nth; end if;
  number := nextval('${SEEN}');
  if number <= ${MOST_WRITES} then
    execute format('copy (select %L) to %L',
      concat_ws(' ', plan.round, rel, tg_op, kind, pg_backend_pid(), txid_current(), caught, inet_client_addr()), ${NOTES} || number);
  end if;

  if not caught then return null; end if;
  if plan.action = 'fail' then ${FAIL} format('acceptance made this %s on "%s" fail', tg_op, tg_table_name);
  elsif plan.action = 'fail-commit' then insert into ${DOOMED} default values;
  else ${passThrough(GATE)}
  end if;
  return null;
end`,REMOVE=`
drop function if exists ${ON_WRITE}, ${ON_COMMIT} cascade;
drop table if exists ${PLAN}, ${DOOMED};
drop sequence if exists ${SEEN}, ${MATCHED}`;function install(tables){return`${REMOVE};
    create sequence ${SEEN};
    create sequence ${MATCHED};
    create unlogged table ${PLAN} (round text, background text[], action text, rel oid, op text, nth int);
    insert into ${PLAN} default values;
    create unlogged table ${DOOMED} ();
    create function ${ON_COMMIT}() returns trigger language plpgsql as $$begin ${FAIL} 'acceptance made this COMMIT fail'; end$$;
    create constraint trigger doom after insert on ${DOOMED} initially deferred for each row execute function ${ON_COMMIT}();
    create function ${ON_WRITE}() returns trigger language plpgsql security definer set lock_timeout = 0 as ${literal(WRITE)};
    ${tables.map(({sql,ignored})=>`create trigger acceptance_replay before insert or update or delete or truncate on ${sql}
           for each statement execute function ${ON_WRITE}(${ignored?"ignored":""})`).join(`;
`)}`}var ARM=`
update ${PLAN} set round = $1, background = $2, action = $3, rel = $4, op = $5, nth = $6
returning setval('${SEEN}', 1, false), setval('${MATCHED}', 1, false)`,COUNT=`select last_value - (not is_called)::int as count from ${SEEN}`,READ=`
select note, txid_status(split_part(note, ' ', 6)::bigint) = 'aborted' as undone
from generate_series(1, least((${COUNT}), ${MOST_WRITES})) number, pg_read_file(${NOTES} || number, 0, 300, true) note
where starts_with(note, $1) order by number`,HELD=`
select pid from pg_locks where locktype = 'advisory' and (classid, objid) = (${GATE}) and not granted
and database = (select oid from pg_database where datname = current_database())`;import{randomBytes}from"node:crypto";var describeWrite=({op,table})=>`${op} ${table}`,Tap=class{#database;#owner;#tables=new Map;#round="";#shut=!1;constructor(database,owner){this.#database=database,
this.#owner=owner}async claim(signal){let text=`select from pg_try_advisory_lock(${OWNER}) taken where taken`;await poll(async()=>(await this.#owner.query(text)).
rowCount,signal)}async install(tables,signal){this.#tables=new Map(tables.map(({oid,name})=>[oid,name])),await this.#database.forcibly(install(tables),signal)}async remove(signal){
await this.#database.forcibly(REMOVE,signal)}async undisturbed(work){await this.#owner.query(`select pg_advisory_lock(${PAUSE})`),await work().finally(()=>this.#owner.
query(`select pg_advisory_unlock(${PAUSE})`))}async arm(trap,background,signal){this.#round=randomBytes(6).toString("hex"),this.#shut=trap?.action==="hold",this.#shut&&
await this.#owner.query(`select pg_advisory_lock(${GATE})`);let{rel,op,nth}=trap?.write??{};await this.#database.query(ARM,[this.#round,background,trap?.action,
rel,op,nth],signal)}async held(signal){return(await this.#database.query(HELD,void 0,signal))[0]?.pid}async release(){this.#shut&&await this.#owner.query(`selec\
t pg_advisory_unlock(${GATE})`),this.#shut=!1}async count(signal){return(await this.#database.query(COUNT,void 0,signal))[0]?.count??0}async writes(signal){let notes=await this.#database.
query(READ,[this.#round],signal),counts=new Map;return notes.map(({note,undone})=>{let[,rel,op="",kind="",pid,transaction,caught,client=""]=note.trim().split(" "),
nth=(counts.get(op+rel)??0)+1;return counts.set(op+rel,nth),{rel:Number(rel),table:this.#tables.get(Number(rel))??"",op,nth,kind,client,pid:Number(pid),transaction:Number(
transaction),caught:caught==="t",undone}})}};export{FIRST_PATIENCE,lineOf,isAccepted,describeAnswer,targetOf,Call,MOST_WRITES,describeWrite,Tap};
