import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{removeKept}from"./chunk-6YML3WSV.js";import"./chunk-C7GFJEK6.js";import{readKept}from"./chunk-XQSM7YRL.js";import"./chunk-XSVWGDHC.js";
import"./chunk-NARFCDEE.js";import"./chunk-RDKGXUHE.js";import{annotate,exit,jobProgress,warn}from"./chunk-67F7BPJK.js";import"./chunk-A44CYYSB.js";
import"./chunk-GK3TZU66.js";import"./chunk-ZPXRHNMY.js";import"./chunk-KHRKIOJ7.js";import"./chunk-O2DDMIBS.js";import"./chunk-DH7I27OO.js";
import"./chunk-NQ5NSLGW.js";import"./chunk-ZTE4SLM6.js";import{invoke}from"./chunk-XJC4GFNU.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";async function remove(run,host){let{troubles,unfired}=await removeKept(readKept(run),host);for(let trouble of host.redactor.deep(troubles))warn(trouble);for(let message of host.
redactor.deep(unfired))host.progress.print(message),annotate([{title:"A fault never fired",message}]);return troubles.length===0&&host.progress.print(`Removed ${run.
id}`),{exitCode:+(unfired.length>0),outputs:{}}}async function cleanUp(run){let{problem,exitCode}=await invoke(host=>remove(run,host),{progress:jobProgress()});
return problem&&warn(`${run.id} could not be removed: ${problem.message}`),exit(problem?0:exitCode)}export{cleanUp};
