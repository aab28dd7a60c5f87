import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{verbOf}from"./chunk-WUILPGQI.js";import{isMap,isSecretName,mapValues,parseJson,plural,toJson}from"./chunk-RVWOQAFP.js";var MOST_LINES=20,LONGEST_VALUE=60,SIGNS={added:"+",changed:"~",removed:"-"},SECRET_COLUMN=/(^|_)(hash|salt|digest|otp|pin|pwd|ssn|cvv)$/i,isSecret=name=>isSecretName(
name)||SECRET_COLUMN.test(name);function summarize(rows){let tables=new Map;for(let row of rows){let counts=tables.get(row.table.name)??new Map,sign=SIGNS[verbOf(
row)];tables.set(row.table.name,counts.set(sign,(counts.get(sign)??0)+(row.many??1)))}return[...tables].map(([name,counts])=>[name,...[...counts].map(count=>count.
join(""))].join(" ")).join(", ")}function drawChanges(title,rows,redactor){let lines=rows.slice(0,MOST_LINES).flatMap(row=>{let line=(sign,values)=>values?`${sign}\
 ${row.table.name}  ${row.many?plural(row.many,"row"):drawRow(values,redactor)}`:[];return[line("-",row.before),line("+",row.after)].flat()}),rest=rows.slice(MOST_LINES);
return rest.length&&lines.push(`  \u2026 and ${summarize(rest)}`),lines.length?[{kind:"diff",title,lines}]:[]}function drawDifference(title,wanted,got,noise,redactor){
let[missing,extra]=[noise.onlyIn(wanted,got),noise.onlyIn(got,wanted)],keyOf=({table,before})=>before&&toJson([table.name,table.columns.map(({name,key})=>key?before[name]:
null)]),side=(own,other)=>{let touched=new Set(own.map(keyOf)),untouched=other.filter(row=>row.before&&!touched.has(keyOf(row)));return[...own.map(row=>({row,values:row.
after})),...untouched.map(row=>({row,values:row.before}))].filter(({values})=>values).map(({row:{table,many},values})=>({table,many,values}))},rows=[...side(missing,
extra).map(({values,...rest})=>({...rest,before:values})),...side(extra,missing).map(({values,...rest})=>({...rest,after:values}))];return drawChanges(title,rows.
sort((a,b)=>a.table.name.localeCompare(b.table.name)),redactor)}function drawRow(row,redactor){let namesSecret=["key","name"].some(name=>isSecret(row[name]??"")),
draw=(name,value)=>{if(value===null)return"null";if(isSecret(name)||namesSecret&&name==="value")return"***";let json=/^[[{]/.test(value)?parseJson(value):void 0,
text=redactor.clip(json===void 0?value:toJson(withoutSecrets(json)),LONGEST_VALUE);return json!==void 0||/^[\w.:+@/-]+$/.test(text)?text:JSON.stringify(text)};return Object.
entries(row).map(([name,value])=>`${name}=${draw(name,value)}`).join(" ")}function withoutSecrets(value){return Array.isArray(value)?value.map(withoutSecrets):isMap(
value)?mapValues(value,(item,key)=>isSecret(key)?"***":withoutSecrets(item)):value}export{summarize,drawChanges,drawDifference,drawRow};
