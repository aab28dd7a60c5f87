import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{isMap,mapValues,parseYaml,plainSource,toJSONSchema,validate}from"./chunk-RVWOQAFP.js";import{InputError}from"./chunk-WGTGYQ37.js";function describeFields(schema,io="input"){let{properties={},required=[]}=toJSONSchema(schema,{io,unrepresentable:"any"});return Object.entries(properties).flatMap(
([name,field])=>{if(typeof field=="boolean")return[];let forms=field.anyOf??[field];return{name,description:field.description??"",required:required.includes(name),
default:field.default,types:[...new Set(forms.flatMap(({type})=>type??[]))],choices:forms.flatMap(form=>form.enum??[]).map(String)}})}function fromText(text,{name,
types}){let takes=type=>types.includes(type);if(!takes("string")||takes("array")&&/^\s*(\[|- )/.test(text)||takes("object")&&/^\s*\{|^[^\n]*:(\s|$)/.test(text)||
takes("boolean")&&/^(true|false)$/.test(text)||(takes("integer")||takes("number"))&&/^-?[\d.]+$/.test(text))return parseYaml(text,name);if(!takes("array"))return plainSource(
text);let lines=text.split(`
`).map(line=>line.trim()).filter(Boolean);return plainSource(lines.length>1?lines:text.trim())}function joined(sources){let items=sources.flatMap(({value,textOf})=>(Array.
isArray(value)?value:[value]).map((item,index)=>({item,textOf:path=>textOf(Array.isArray(value)?[index,...path]:path)})));return{...plainSource(items.map(({item})=>item)),
textOf:([index,...path])=>items[Number(index)]?.textOf(path)}}async function runFromText(command,texts,host){let sources={};for(let field of describeFields(command.
input)){let[first,...more]=[texts[field.name]??[]].flat().map(text=>fromText(text,field));if(more.length>0&&!field.types.includes("array"))throw new InputError(
`"${field.name}" is given more than once`);first&&(sources[field.name]=more.length>0?joined([first,...more]):first)}let given=mapValues(sources,({value:value2})=>value2);
host.redactor.learn(given);let textOf=([name,...path])=>sources[String(name)]?.textOf(path),{value,data={}}=validate(command.input,given,{textOf});return host.redactor.
learn(value),command.run(data,host,isMap(value)?value:{})}export{describeFields,runFromText};
