import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{removeKept}from"./chunk-OOTZSC3G.js";import"./chunk-CBC6EOH5.js";import{readKept}from"./chunk-GVD44NZN.js";import"./chunk-CS3PTNJ5.js";
import"./chunk-OUHWAMWS.js";import"./chunk-CICKTYLA.js";import{annotate,exit,jobProgress,warn}from"./chunk-7S6WH2CR.js";import"./chunk-I27QSWW7.js";
import"./chunk-FASYBJER.js";import"./chunk-ZPXRHNMY.js";import"./chunk-W66QNW5A.js";import"./chunk-7OMVHPH5.js";import"./chunk-7RSUFECO.js";
import"./chunk-2F7G6LK5.js";import"./chunk-ZTE4SLM6.js";import{invoke}from"./chunk-F4GBLJTG.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";async function remove(run,host){let{troubles,unfired}=await removeKept(readKept(run),host);for(let trouble of host.redactor.deep(troubles))warn(trouble);for(let message of host.
redactor.deep(unfired))host.progress.print(message),annotate([{title:"A fault never fired",message}]);return troubles.length===0&&host.progress.print(`Removed ${run.
id}`),{exitCode:+(unfired.length>0),outputs:{}}}async function cleanUp(run){let{problem,exitCode}=await invoke(host=>remove(run,host),{progress:jobProgress()});
return problem&&warn(`${run.id} could not be removed: ${problem.message}`),exit(problem?0:exitCode)}export{cleanUp};
