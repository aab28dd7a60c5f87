import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var TIMESTAMP=String.raw`(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d(?:\.\d+)?)(?:Z|([+-]\d\d):?(\d\d)?)?`,TIMESTAMPS=new RegExp(TIMESTAMP,"g"),WHOLE_TIMESTAMP=new RegExp(
`^${TIMESTAMP}$`);function isTouchName(name){return/^(last_?|date_?|time_?)?(updated?|modified|changed|touched)(_?(at|on|date|time|ts))?(_?utc)?$/i.test(name)}function timeOf(text){
let[,date,time,hours="+00",minutes="00"]=WHOLE_TIMESTAMP.exec(text)??[];return date?Date.parse(`${date}T${time}${hours}:${minutes}`):/^\d{10}(\.\d+)?$/.test(text)?
Number(text)*1e3:/^\d{13}$/.test(text)?Number(text):Number.NaN}function isNow(text,{from,to}){let at=timeOf(text);return at>=from-2e3&&at<=to+2e3}function isTouch(name,before,after,period){
return isNow(after??"",period)&&(isTouchName(name)||timeOf(before??"")<=period.to+2e3)}function verbOf({before,after}){return before&&after?"changed":after?"added":"removed"}function pairUp(changes,period){let groups=new Map;for(let change of changes){
let{table,before,after,many}=change,key=table.columns.filter(column=>column.key).map(({name})=>(before??after)?.[name]),id=key.length&&!many?JSON.stringify([table.
name,key]):change;groups.set(id,[...groups.get(id)??[],change])}return[...groups.values()].flatMap(group=>{let{before,table}=group.find(change=>change.before)??
{},{after}=group.find(change=>change.after)??{};if(group.length!==2||!table||!before||!after)return group;let touched=name=>isTouch(name,before[name]??null,after[name]??
null,period),kept=table.columns.filter(({name,key})=>key||before[name]!==after[name]&&!touched(name)),pick=row=>Object.fromEntries(kept.map(({name})=>[name,row[name]??
null]));return kept.every(({key})=>key)?[]:[{table,before:pick(before),after:pick(after)}]})}export{TIMESTAMPS,isTouchName,isNow,verbOf,pairUp};
