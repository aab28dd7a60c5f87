import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{removeKept}from"./chunk-JRGLKQ6F.js";import"./chunk-LKNMHV3S.js";import{readKept}from"./chunk-JIPU6ZAN.js";import"./chunk-4IZQRATE.js";
import"./chunk-LKWWS3DY.js";import"./chunk-HAN2PWA4.js";import{annotate,exit,jobProgress,warn}from"./chunk-H7KRTAXM.js";import"./chunk-OBN5MNCQ.js";
import"./chunk-FASYBJER.js";import"./chunk-ZPXRHNMY.js";import"./chunk-W66QNW5A.js";import"./chunk-EH6X3B7P.js";import"./chunk-AS23O2N7.js";
import"./chunk-2IXIODNB.js";import"./chunk-NAHLOSOI.js";import{invoke}from"./chunk-KZ4RC4YO.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";async function remove(run,host){let{troubles,unfired}=await removeKept(readKept(run),host);for(let trouble of host.redactor.deep(troubles))warn(trouble);for(let message of host.
redactor.deep(unfired))host.progress.print(message),annotate([{title:"A fault never fired",message}]);return troubles.length===0&&host.progress.print(`Removed ${run.
id}`),{exitCode:+(unfired.length>0),outputs:{}}}async function cleanUp(run){let{problem,exitCode}=await invoke(host=>remove(run,host),{progress:jobProgress()});
return problem&&warn(`${run.id} could not be removed: ${problem.message}`),exit(problem?0:exitCode)}export{cleanUp};
