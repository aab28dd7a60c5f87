import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{removeKept}from"./chunk-KXTMM7DL.js";import"./chunk-OCG5N45V.js";import{readKept}from"./chunk-G5GSQO4L.js";import"./chunk-Q4X7GDZM.js";
import"./chunk-E3FIW3D5.js";import"./chunk-LWYDJOGZ.js";import{annotate,exit,jobProgress,warn}from"./chunk-JJNCBHFI.js";import"./chunk-GO3J5HF6.js";
import"./chunk-FASYBJER.js";import"./chunk-ZPXRHNMY.js";import"./chunk-W66QNW5A.js";import"./chunk-3UFEAEB2.js";import"./chunk-AMCYGOF4.js";
import"./chunk-PGBYQAW4.js";import"./chunk-ZTE4SLM6.js";import{invoke}from"./chunk-3FYXOOAN.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";async function remove(run,host){let{troubles,unfired}=await removeKept(readKept(run),host);for(let trouble of host.redactor.deep(troubles))warn(trouble);for(let message of host.
redactor.deep(unfired))host.progress.print(message),annotate([{title:"A fault never fired",message}]);return troubles.length===0&&host.progress.print(`Removed ${run.
id}`),{exitCode:+(unfired.length>0),outputs:{}}}async function cleanUp(run){let{problem,exitCode}=await invoke(host=>remove(run,host),{progress:jobProgress()});
return problem&&warn(`${run.id} could not be removed: ${problem.message}`),exit(problem?0:exitCode)}export{cleanUp};
