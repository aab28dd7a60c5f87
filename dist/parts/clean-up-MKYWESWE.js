import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{removeKept}from"./chunk-E4ORGO2P.js";import"./chunk-NVHDMVD4.js";import{readKept}from"./chunk-7UBBV5VU.js";import"./chunk-RZMREHTO.js";
import"./chunk-5VTAOJO5.js";import"./chunk-PF7PNJFN.js";import{annotate,exit,jobProgress,warn}from"./chunk-KBU2QZH7.js";import"./chunk-AB2KIP7M.js";
import"./chunk-FASYBJER.js";import"./chunk-ZPXRHNMY.js";import"./chunk-W66QNW5A.js";import"./chunk-TF7WIUIN.js";import"./chunk-OKDY5SO7.js";
import"./chunk-C624BCZ5.js";import"./chunk-NAHLOSOI.js";import{invoke}from"./chunk-XMBYJTG5.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";async function remove(run,host){let{troubles,unfired}=await removeKept(readKept(run),host);for(let trouble of host.redactor.deep(troubles))warn(trouble);for(let message of host.
redactor.deep(unfired))host.progress.print(message),annotate([{title:"A fault never fired",message}]);return troubles.length===0&&host.progress.print(`Removed ${run.
id}`),{exitCode:+(unfired.length>0),outputs:{}}}async function cleanUp(run){let{problem,exitCode}=await invoke(host=>remove(run,host),{progress:jobProgress()});
return problem&&warn(`${run.id} could not be removed: ${problem.message}`),exit(problem?0:exitCode)}export{cleanUp};
