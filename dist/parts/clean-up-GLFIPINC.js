import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{removeKept}from"./chunk-KPP2DIVO.js";import"./chunk-BMKA44ZB.js";import{readKept}from"./chunk-3OPKTXQ7.js";import"./chunk-YNO4OHYE.js";
import"./chunk-5EP56LD2.js";import"./chunk-5MTZUNAY.js";import{annotate,exit,jobProgress,warn}from"./chunk-J72GS43D.js";import"./chunk-4YYKDDNB.js";
import"./chunk-GK3TZU66.js";import"./chunk-ZPXRHNMY.js";import"./chunk-KHRKIOJ7.js";import"./chunk-VEJZFUFZ.js";import"./chunk-52X3F2NY.js";
import"./chunk-I345EAJ6.js";import"./chunk-ZTE4SLM6.js";import{invoke}from"./chunk-GCNG5SL6.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";async function remove(run,host){let{troubles,unfired}=await removeKept(readKept(run),host);for(let trouble of host.redactor.deep(troubles))warn(trouble);for(let message of host.
redactor.deep(unfired))host.progress.print(message),annotate([{title:"A fault never fired",message}]);return troubles.length===0&&host.progress.print(`Removed ${run.
id}`),{exitCode:+(unfired.length>0),outputs:{}}}async function cleanUp(run){let{problem,exitCode}=await invoke(host=>remove(run,host),{progress:jobProgress()});
return problem&&warn(`${run.id} could not be removed: ${problem.message}`),exit(problem?0:exitCode)}export{cleanUp};
