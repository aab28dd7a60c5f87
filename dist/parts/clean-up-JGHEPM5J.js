import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{removeKept}from"./chunk-3OX3XWSS.js";import"./chunk-G3AYP7CV.js";import{readKept}from"./chunk-XU6LV2KR.js";import"./chunk-7CC7NDTS.js";
import"./chunk-OJZD5UFW.js";import"./chunk-KGDHZAZL.js";import{annotate,exit,jobProgress,warn}from"./chunk-HRE7VXBR.js";import"./chunk-SAGKJYMO.js";
import"./chunk-GK3TZU66.js";import"./chunk-ZPXRHNMY.js";import"./chunk-KHRKIOJ7.js";import"./chunk-U3UCJ7OM.js";import"./chunk-G57N4VEW.js";
import"./chunk-J6JK3T4Q.js";import"./chunk-ZTE4SLM6.js";import{invoke}from"./chunk-F5QY5JH3.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";async function remove(run,host){let{troubles,unfired}=await removeKept(readKept(run),host);for(let trouble of host.redactor.deep(troubles))warn(trouble);for(let message of host.
redactor.deep(unfired))host.progress.print(message),annotate([{title:"A fault never fired",message}]);return troubles.length===0&&host.progress.print(`Removed ${run.
id}`),{exitCode:+(unfired.length>0),outputs:{}}}async function cleanUp(run){let{problem,exitCode}=await invoke(host=>remove(run,host),{progress:jobProgress()});
return problem&&warn(`${run.id} could not be removed: ${problem.message}`),exit(problem?0:exitCode)}export{cleanUp};
