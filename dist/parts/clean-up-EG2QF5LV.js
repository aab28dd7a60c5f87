import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{removeKept}from"./chunk-5QTIWQVS.js";import"./chunk-AMBUSXGL.js";import{readKept}from"./chunk-OLOXDHEE.js";import"./chunk-Q6K7NLNF.js";
import"./chunk-HREC2LOL.js";import"./chunk-EG7ODHGD.js";import{annotate,exit,jobProgress,warn}from"./chunk-DOONYYVZ.js";import"./chunk-INJ72KWF.js";
import"./chunk-FASYBJER.js";import"./chunk-ZPXRHNMY.js";import"./chunk-W66QNW5A.js";import"./chunk-43KIEOWR.js";import"./chunk-3AUETXZO.js";
import"./chunk-WRSTI3W5.js";import"./chunk-NAHLOSOI.js";import{invoke}from"./chunk-2V2XXJ6Q.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";async function remove(run,host){let{troubles,unfired}=await removeKept(readKept(run),host);for(let trouble of host.redactor.deep(troubles))warn(trouble);for(let message of host.
redactor.deep(unfired))host.progress.print(message),annotate([{title:"A fault never fired",message}]);return troubles.length===0&&host.progress.print(`Removed ${run.
id}`),{exitCode:+(unfired.length>0),outputs:{}}}async function cleanUp(run){let{problem,exitCode}=await invoke(host=>remove(run,host),{progress:jobProgress()});
return problem&&warn(`${run.id} could not be removed: ${problem.message}`),exit(problem?0:exitCode)}export{cleanUp};
