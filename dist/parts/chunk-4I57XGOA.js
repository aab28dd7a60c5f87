import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{TIMESTAMPS,isNow,isTouchName,pairUp,verbOf}from"./chunk-WUILPGQI.js";import{APP_SCHEMA,identifier,isMap,notOfExtension,parseJson,toJson}from"./chunk-RVWOQAFP.js";import{createHash}from"node:crypto";import{isDeepStrictEqual}from"node:util";var UUIDS=/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;function cellsOf(change){let{table,after,many}=change;return table.columns.flatMap(column=>{let value=after?.[column.
name];if(value===void 0||column.key&&verbOf(change)==="changed")return[];let json=!many&&value&&/^\s*[[{]/.test(value)?parseJson(value):void 0;return leaves(json??
value,column.name).map(([path,leaf])=>({column,path,place:`${table.name}.${path.replace(/\[\d+\]/g,"[]").replace(UUIDS,"*")}`,value:leaf}))})}function leaves(value,path){
if(value===null||typeof value=="string")return[[path,value]];let inner=Array.isArray(value)?value.flatMap((item,index)=>leaves(item,`${path}[${index}]`)):Object.
entries(isMap(value)?value:{}).flatMap(([key,item])=>leaves(item,`${path}.${key}`));return inner.length?inner:[[path,toJson(value)]]}var UNMISTAKABLE=16,TOKENS=new RegExp(`${UUIDS.source}|\\w{${UNMISTAKABLE},}`,"gi"),NewRows=class{#rows=new Map;add(row,id){this.#rows.set(`${row.table.name} ${id}`,
row),id.length>=UNMISTAKABLE&&this.#rows.set(id,row)}find(id,table){return this.#rows.get(`${table} ${id}`)??(id.length>=UNMISTAKABLE?this.#rows.get(id):void 0)}};
function masked({value,column},mask,{period,added,refer}){if(value===null)return null;let target=added.find(value,mask.startsWith("id of ")?mask.slice(6):column.
references);if(mask==="all")return"\u2039any\u203A";if(target)return refer(target);if(isNow(value,period))return"\u2039now\u203A";let loose=mask==="stamps"||mask===
"digits",rest=value.replace(TIMESTAMPS,time=>loose||isNow(time,period)?"\u2039time\u203A":time),links=[],linked=rest.replace(TOKENS,token=>{let row=added.find(token);
return row&&links.push(refer(row)),row?"\u2039id\u203A":token}),plain=loose?linked.replace(UUIDS,"\u2039id\u203A"):linked;return(mask==="digits"?plain.replace(/\d+/g,
"#"):plain)+links.join("")}var REACH=3,digest=value=>createHash("sha1").update(JSON.stringify(value)).digest("base64"),Noise=class{skipped=new Set;#twins=[];#madeUpKeys=new Set;#masks=new Map;get varying(){
return[...this.#masks].flatMap(([place,mask])=>mask==="all"||mask==="digits"?place:[]).sort()}rowsOf({rows}){return rows.filter(({table})=>!this.skipped.has(table.
name))}alike(a,b){let outline=changes=>this.rowsOf(changes).map(row=>`${verbOf(row)} ${row.many??1} ${row.table.name}`).sort();return isDeepStrictEqual(outline(
a),outline(b))}learn(a,b){return this.alike(a,b)?(this.#twins.push([a,b]),this.#relearn(),this.same(a,b)?!0:(this.#twins.pop(),this.#relearn(),!1)):!1}same(a,b){
return this.alike(a,b)&&isDeepStrictEqual([...this.#prints(a).values()].sort(),[...this.#prints(b).values()].sort())}onlyIn(a,b){for(let reach=0;;reach++){let spare=new Map;
for(let print of this.#prints(b,reach).values())spare.set(print,(spare.get(print)??0)+1);let only=[...this.#prints(a,reach)].flatMap(([row,print])=>{let left=spare.
get(print)??0;return spare.set(print,left-1),left>0?[]:row});if(only.length||reach===REACH||!this.alike(a,b))return only}}#relearn(){let keysOf=changes=>this.rowsOf(
changes).filter(row=>verbOf(row)==="added").flatMap(cellsOf).filter(({column})=>column.key);this.#madeUpKeys=new Set(this.#twins.flatMap(([a,b])=>{let repeated=new Set(
keysOf(b).map(({place,value})=>`${place} ${value}`));return keysOf(a).flatMap(({place,value})=>repeated.has(`${place} ${value}`)?[]:place)})),this.#masks=this.#leastMasks()}#leastMasks(){
let twins=this.#twins.map(pair=>pair.map(changes=>this.#byPlace(changes))),places=new Set(twins.flat().flatMap(({cells})=>[...cells.keys()])),masks=["none",...[
...new Set(this.#twins.flat().flatMap(({rows})=>rows.map(({table})=>table.name)))].map(name=>`id of ${name}`),"stamps","digits"],agree=(place,mask)=>twins.every(
pair=>{let[a,b]=pair.map(({cells,around})=>cells.get(place)?.map(cell=>masked(cell,mask,around)).sort());return isDeepStrictEqual(a,b)});return new Map([...places].
map(place=>[place,masks.find(mask=>agree(place,mask))??"all"]))}#byPlace(changes){let cells=new Map;for(let cell of this.rowsOf(changes).flatMap(row=>this.#cells(
row)))cells.get(cell.place)?.push(cell)||cells.set(cell.place,[cell]);return{cells,around:{period:changes.period,added:this.#newRows(changes),refer:({table})=>table.
name}}}#cells(row){return verbOf(row)!=="added"?cellsOf(row):cellsOf(row).map(cell=>{let{column,value}=cell;return(column.generated&&!column.references||this.#isId(
row,column))&&value!==null?{...cell,value:"\u2039new\u203A"}:cell})}#isId({table},{name,key,generated,references}){return key&&!references&&(generated||this.#madeUpKeys.
has(`${table.name}.${name}`))}#newRows(changes){let added=new NewRows;for(let row of changes.rows.filter(change=>verbOf(change)==="added"&&!change.many))for(let column of row.
table.columns){let id=row.after?.[column.name];id&&!column.type.startsWith("timestamp")&&this.#isId(row,column)&&added.add(row,id)}return added}#prints(changes,reach=REACH){
let added=this.#newRows(changes),rows=this.rowsOf(changes).map(row=>({row,cells:this.#cells(row)})),prints=new Map;for(let round=0;round<=reach;round++){let known=prints,
referrers=new Map,contents=rows.map(({row,cells})=>{let refer=target=>(referrers.get(target)?.push(known.get(row)??"")||referrers.set(target,[known.get(row)??""]),
known.get(target)??target.table.name),around={period:changes.period,added,refer},values=cells.map(cell=>[cell.path.replace(UUIDS,"*"),masked(cell,this.#masks.get(
cell.place)??"none",around)]);return[row.table.name,row.many,row.before,values.sort()]});prints=new Map(rows.map(({row},index)=>[row,digest([contents[index],round?
referrers.get(row)?.sort():null])]))}return prints}};var GENERATORS=String.raw`nextval\(|random|uuid|now\(\)|_timestamp|current_(time|date)|localtime|txid_|xact_id`,SHAPES=`
with tables as materialized (
  select c.oid, format('%I.%I', n.nspname, c.relname) as sql, c.relkind = 'm' as view,
    coalesce(pg_partition_root(c.oid)::oid, c.oid) as root,
    array[c.relname::text, n.nspname || '.' || c.relname] as names,
    case n.nspname when 'public' then c.relname::text else n.nspname || '.' || c.relname end as name
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.relkind in ('r', 'p', 'm') and c.relispopulated and ${APP_SCHEMA} and ${notOfExtension("pg_class","c.oid")})
select t.oid, t.sql, t.view, root.name, t.names || root.names as names, (
  select coalesce(json_agg(json_build_object(
    'name', attname, 'type', atttypid::regtype::text,
    'key', exists (select from pg_index where indrelid = attrelid and indisprimary and attnum = any(indkey)),
    'generated', attidentity <> '' or coalesce(pg_get_expr(adbin, adrelid) ~* $1, false),
    'references', (
      select min(case nspname when 'public' then relname::text else nspname || '.' || relname end)
      from pg_constraint join pg_class p on p.oid = coalesce(pg_partition_root(confrelid)::oid, confrelid)
      join pg_namespace n on n.oid = p.relnamespace where conrelid = attrelid and contype = 'f' and attnum = any(conkey))
  ) order by attnum), '[]')
  from pg_attribute left join pg_attrdef on adrelid = attrelid and adnum = attnum
  where attrelid = root.oid and attnum > 0 and not attisdropped and attgenerated = '') as columns
from tables t join tables root on root.oid = t.root order by 3, 2`;async function readShapes(database,ignore,signal){return(await database.query(SHAPES,[GENERATORS],
signal)).map(({names,columns,...table})=>({...table,ignored:ignore.table(names),columns:columns.filter(({name,type,key})=>!ignore.column(names,name)&&(key||!(type.
startsWith("timestamp")&&isTouchName(name))))}))}var MOST_ROWS=2e3,LONGEST_VALUE=8e3,RowReader=class _RowReader{#database;#ignore;#from;#shapes=[];constructor(database,ignore,from){this.#database=database,this.#ignore=
ignore,this.#from=from}static async open(database,ignore,signal){let reader=new _RowReader(database,ignore,await clock(database,signal));return await reader.refresh(
signal),reader}get allShapes(){return this.#shapes}get shapes(){return this.#shapes.filter(({ignored})=>!ignored)}async refresh(signal){this.#shapes=await readShapes(
this.#database,this.#ignore,signal)}async since(snapshot,signal,tables){let written=new Map((tables??await snapshot.changed(signal)).map(table=>[table.sql,table])),
sources=this.shapes.flatMap(shape=>{let table=written.get(shape.sql);return table?[[shape,`select data::${table.sql} as r, n from (${snapshot.differences(table)}\
) differences`]]:[]});return this.#read(sources,signal)}async all(signal){return await this.refresh(signal),this.#read(this.shapes.map(shape=>[shape,`select row\
(t.*)::${shape.sql} as r, 1 as n from only ${shape.sql} t`]),signal)}async#read(sources,signal){let families=new Map;for(let[table,source]of sources)families.get(
table.name)?.parts.push(source)||families.set(table.name,{table,parts:[source]});let deltas=[...families.values()].map(({table,parts})=>({table,sql:withoutIgnored(
table,parts)})),first=`order by length(cells[1]), cells limit ${MOST_ROWS+1}`,text=deltas.map(({sql},index)=>`(select ${index} as index, cells, n from (${sql}) \
d ${first})`).join(" union all "),found=text?await this.#database.query(text,void 0,signal):[],rows=[];for(let[index,{table,sql}]of deltas.entries()){let own=found.
filter(delta=>delta.index===index);if(own.reduce((sum,{n})=>sum+Math.abs(n),0)>MOST_ROWS){let sums=await this.#database.query(digests(table,sql),void 0,signal);
rows.push(...sums.map(delta=>({...changeOf(table,delta),many:Math.abs(delta.n)})))}else rows.push(...own.flatMap(delta=>Array.from({length:Math.abs(delta.n)},()=>changeOf(
table,delta))))}let period={from:this.#from,to:await clock(this.#database,signal)};return{rows:pairUp(rows,period),period}}};async function clock(database,signal){
return(await database.query("select extract(epoch from clock_timestamp())::float8 * 1000 as ms",void 0,signal))[0]?.ms??0}function withoutIgnored({columns},sources){
let cells=columns.map(({name})=>{let text=`(r).${identifier(name)}::text collate "C"`;return`case when length(${text}) > ${LONGEST_VALUE} then 'md5:' || md5(${text}\
) else ${text} end`});return`select cells, sum(n)::float8 as n from (${sources.map(source=>`select array[${cells.join(", ")}]::text[] as cells, n from (${source}\
 offset 0) source`).join(" union all ")}) parts group by cells having sum(n) <> 0`}function digests({columns},deltas){return`select array[${columns.map((_,index)=>`\
sum(hashtextextended(cells[${index+1}], 0)::numeric * n::bigint)::text`).join(", ")}]::text[] as cells, sum(n) as n from (${deltas}) d group by n > 0 order by n\
 > 0`}function changeOf(table,{cells,n}){let row=Object.fromEntries(table.columns.map(({name},index)=>[name,cells[index]??null]));return n>0?{table,after:row}:{
table,before:row}}export{Noise,RowReader};
