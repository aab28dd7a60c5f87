import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{composeComplaint,runCompose}from"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import{InputError}from"./chunk-WGTGYQ37.js";
import"./chunk-T66CAMJJ.js";async function interpolate(texts,source,projectDir,signal){let stdin=JSON.stringify({services:{probe:{image:"none",command:texts}}}),result=await runCompose(["-\
f","-","-p","probe","--project-directory",projectDir,"config","--format","json"],{cwd:source.dir,env:{...process.env,PWD:source.dir,...source.env},stdin,signal});
if(result.exitCode!==0)throw new InputError(composeComplaint(result));let[,unset]=/The \W*(\w+)\W* variable is not set/.exec(result.stderr)??[];if(unset)throw new InputError(
`a path depends on ${unset}, which is not set`);let filled=JSON.parse(result.stdout).services.probe.command;return texts.map((text,index)=>[text,filled[index]?.
replaceAll("$$","$")??text])}export{interpolate};
