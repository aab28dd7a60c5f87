import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{removeKept}from"./chunk-NJJLEOCN.js";import"./chunk-75RLNURR.js";import{readKept}from"./chunk-CHIXFF7N.js";import"./chunk-VC2FV4II.js";
import"./chunk-5WPNW6DK.js";import"./chunk-B6LOV6AT.js";import{annotate,exit,jobProgress,warn}from"./chunk-ZS37QJY6.js";import"./chunk-3NAKVSVJ.js";
import"./chunk-FASYBJER.js";import"./chunk-ZPXRHNMY.js";import"./chunk-W66QNW5A.js";import"./chunk-5TG2JCJJ.js";import"./chunk-SMWG6BMS.js";
import"./chunk-7FIZNN64.js";import"./chunk-ZTE4SLM6.js";import{invoke}from"./chunk-Y6JCFKWP.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";async function remove(run,host){let{troubles,unfired}=await removeKept(readKept(run),host);for(let trouble of host.redactor.deep(troubles))warn(trouble);for(let message of host.
redactor.deep(unfired))host.progress.print(message),annotate([{title:"A fault never fired",message}]);return troubles.length===0&&host.progress.print(`Removed ${run.
id}`),{exitCode:+(unfired.length>0),outputs:{}}}async function cleanUp(run){let{problem,exitCode}=await invoke(host=>remove(run,host),{progress:jobProgress()});
return problem&&warn(`${run.id} could not be removed: ${problem.message}`),exit(problem?0:exitCode)}export{cleanUp};
