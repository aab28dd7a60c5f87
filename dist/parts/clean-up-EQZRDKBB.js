import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{removeKept}from"./chunk-TNVCQFE3.js";import"./chunk-ABKPGOU2.js";import{readKept}from"./chunk-G7CE7EJB.js";import"./chunk-RBRVGU7B.js";
import"./chunk-EHBBGPBX.js";import"./chunk-AOXKQ4DQ.js";import{annotate,exit,jobProgress,warn}from"./chunk-HHPTBOIB.js";import"./chunk-XJMOOJKW.js";
import"./chunk-GK3TZU66.js";import"./chunk-ZPXRHNMY.js";import"./chunk-KHRKIOJ7.js";import"./chunk-THLIEVPE.js";import"./chunk-XXWWNDNJ.js";
import"./chunk-KUAPTZTW.js";import"./chunk-ZTE4SLM6.js";import{invoke}from"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";async function remove(run,host){let{troubles,unfired}=await removeKept(readKept(run),host);for(let trouble of host.redactor.deep(troubles))warn(trouble);for(let message of host.
redactor.deep(unfired))host.progress.print(message),annotate([{title:"A fault never fired",message}]);return troubles.length===0&&host.progress.print(`Removed ${run.
id}`),{exitCode:+(unfired.length>0),outputs:{}}}async function cleanUp(run){let{problem,exitCode}=await invoke(host=>remove(run,host),{progress:jobProgress()});
return problem&&warn(`${run.id} could not be removed: ${problem.message}`),exit(problem?0:exitCode)}export{cleanUp};
