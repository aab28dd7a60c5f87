import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{createProgress}from"./chunk-XJMOOJKW.js";import{changeJob,readJob}from"./chunk-GK3TZU66.js";import{error,setSecret,summary,warning}from"./chunk-ZPXRHNMY.js";
import{inert,printable,repositoryPath}from"./chunk-RVWOQAFP.js";import{existsSync}from"node:fs";import{resolve}from"node:path";var SHORTEST_MASK=8,safe=text=>inert(printable(text));function jobProgress(){return createProgress(process.stdout,{...process.env.NO_COLOR?{}:{FORCE_COLOR:"1"},
...process.env})}function warn(message){warning(safe(message))}function mask(secrets){let forms=secrets.flatMap(secret=>{let encoded=encodeURIComponent(Buffer.from(
secret).toString());return secret.length<SHORTEST_MASK?`:${encoded}@`:[secret,encoded]});for(let form of new Set(forms))setSecret(form)}function annotationOf(title,{
message,hint,place}){return{title,message:hint?`${message}
${hint}`:message,place}}function annotate(annotations){let{annotated}=readJob(),keyOf=({title,message,place})=>[title,place?.file,message.split(`
`)[0]].join(),fresh=annotations.filter(annotation=>!annotated.includes(keyOf(annotation)));for(let{title,message,place}of fresh){let where=place&&{file:safe(existsSync(
place.file)?repositoryPath(resolve(place.file)):place.file),startLine:place.line,startColumn:place.column,endColumn:place.column+place.length};error(safe(message),
{title:safe(title),...where})}changeJob(()=>({annotated:[...annotated,...fresh.map(keyOf)]}))}async function summarise(markdown){await summary.addRaw(markdown).
write()}async function exit(code){await new Promise(flushed=>process.stdout.write("",flushed)),process.exit(code)}export{jobProgress,warn,mask,annotationOf,annotate,summarise,exit};
