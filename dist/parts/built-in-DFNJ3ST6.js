import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{databaseOf,discoverStack,draftScenarios,filesBelow,stackOf}from"./chunk-WAQVSOTF.js";import{SUITE_FILES,commandLine,findUp,parseSuite,plainSource,shownPath}from"./chunk-RVWOQAFP.js";
import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import{InputError}from"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";import{basename,dirname}from"node:path";var LIKE_A_SUITE=/^(?!(docker-)?compose\.)(.*\.)?acceptance\.ya?ml(\.txt)?$/i;async function builtInSuite(file,signal){let dir=dirname(file),near=findUp(dir,...SUITE_FILES)??
filesBelow([dir]).find(path=>LIKE_A_SUITE.test(basename(path)));if(near)throw new InputError(`${shownPath(file)} does not exist, but ${shownPath(near)} does`,{hint:`\
Name the suite to run: \`acceptance run ${commandLine([shownPath(near)])}\`, or the action's \`suite\` input.`});let found=await discoverStack(dir,[],signal),scenarios=draftScenarios(
found).flatMap(({scenario,todo})=>todo?[]:scenario),value={stack:stackOf(found),database:databaseOf(found),scenarios},note=`There is no ${basename(file)}, so on\
ly the checks that need no input apply: ${scenarios.map(({id})=>id).join(", ")}. For more, write a suite: npx github:org/acceptance#v1 init`;return{suite:parseSuite(
plainSource(value),file),note}}export{builtInSuite};
