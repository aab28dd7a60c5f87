import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{runsRoot}from"./chunk-KHRKIOJ7.js";import{codeOf}from"./chunk-WGTGYQ37.js";import{mkdirSync,mkdtempSync,readFileSync,writeFileSync}from"node:fs";import{join}from"node:path";function jobFolder(...names){let folder=join(runsRoot(),"acceptance",...names);return mkdirSync(folder,{recursive:!0,mode:448}),folder}function newFolder(){return mkdtempSync(
join(jobFolder(),"report-"))}var file=()=>join(jobFolder(),"job.json");function readJob(){try{return JSON.parse(readFileSync(file(),"utf8"))}catch(error){if(codeOf(
error)!=="ENOENT")throw error;return{parts:[],stacks:[],artifacts:[],annotated:[],secrets:[]}}}function changeJob(change){let job=readJob();writeFileSync(file(),
JSON.stringify({...job,...change(job)}),{mode:384})}export{jobFolder,newFolder,readJob,changeJob};
