import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{removeKept}from"./chunk-7UEIVMM6.js";import"./chunk-RLRDD2J7.js";import{readKept}from"./chunk-IMKFIZCO.js";import"./chunk-4JSOCQXM.js";
import"./chunk-ABSRR2PR.js";import"./chunk-WAXBALV7.js";import{annotate,exit,jobProgress,warn}from"./chunk-YZ75N7EE.js";import"./chunk-PIPK77IJ.js";
import"./chunk-FASYBJER.js";import"./chunk-ZPXRHNMY.js";import"./chunk-W66QNW5A.js";import"./chunk-6YOEDDE3.js";import"./chunk-ZZ6UYNI5.js";
import"./chunk-7YMPBU56.js";import"./chunk-ZTE4SLM6.js";import{invoke}from"./chunk-GVRKY4CC.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";async function remove(run,host){let{troubles,unfired}=await removeKept(readKept(run),host);for(let trouble of host.redactor.deep(troubles))warn(trouble);for(let message of host.
redactor.deep(unfired))host.progress.print(message),annotate([{title:"A fault never fired",message}]);return troubles.length===0&&host.progress.print(`Removed ${run.
id}`),{exitCode:+(unfired.length>0),outputs:{}}}async function cleanUp(run){let{problem,exitCode}=await invoke(host=>remove(run,host),{progress:jobProgress()});
return problem&&warn(`${run.id} could not be removed: ${problem.message}`),exit(problem?0:exitCode)}export{cleanUp};
