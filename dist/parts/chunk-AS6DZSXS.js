import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{COLLECTION_FILES,LIMITS,findUp,isMap,parseData,readText,shownPath,suggest,valueAt}from"./chunk-RVWOQAFP.js";import{InputError}from"./chunk-WGTGYQ37.js";import{copyFileSync,existsSync,mkdirSync,readdirSync,realpathSync,statSync,symlinkSync,writeFileSync}from"node:fs";import{dirname,join,parse,relative}from"node:path";var[YAML_ROOT,BRU_ROOT]=COLLECTION_FILES;function findCollection(path){if(!existsSync(path))throw new InputError(`${shownPath(path)} does not exist`,{at:["colle\
ction"]});let marker=findUp(path,YAML_ROOT,BRU_ROOT);if(!marker)throw new InputError(`${shownPath(path)} is not in a Bruno collection`,{at:["collection"],hint:`\
Name the folder that holds ${BRU_ROOT} or ${YAML_ROOT}, or one below it.`});let root=dirname(marker);return{root,selection:path===marker?"":relative(root,path),
extension:marker.endsWith(YAML_ROOT)?".yml":".bru"}}function checkEnvironment({root,extension},name){let folder=join(root,"environments"),known=(existsSync(folder)?
readdirSync(folder).map(file=>parse(file)):[]).filter(({ext})=>ext===extension).map(file=>file.name);if(!known.includes(name))throw new InputError(`The collecti\
on has no environment "${name}"`,{at:["environment"],hint:suggest(name,known)})}function copyCollection(collection,copy,fence,bearer){let{root,extension}=collection;
copyFolder(root,copy,extension,[dirname(copy),realpathSync(root)]);let proxy={inherit:!1,config:{protocol:"http",hostname:"127.0.0.1",port:fence.port,auth:{disabled:!0},
bypassProxy:fence.bypass}},name=extension===".yml"?YAML_ROOT:BRU_ROOT,settings=parseData(readText(join(root,name),LIMITS.replyBytes),shownPath(join(root,name)));
if(!isMap(settings))throw new InputError(`${shownPath(join(root,name))} does not hold a collection's settings`);if(extension===".yml"){let extend=(key,more)=>Object.
assign({},settings[key],more);settings.config=extend("config",{proxy}),bearer&&!isMap(valueAt(settings,["request","auth"]))&&(settings.request=extend("request",
{auth:{type:"bearer",token:bearer}}))}else settings.proxy=proxy,bearer&&inheritBearer(join(copy,"collection.bru"),bearer);writeFileSync(join(copy,name),JSON.stringify(
settings))}function inheritBearer(file,token){let rest=(existsSync(file)?readText(file,LIMITS.replyBytes):"").replace(/^auth\s*\{\s*mode:\s*none\s*\}/m,"");/^auth\s*\{/m.
test(rest)||writeFileSync(file,`${rest.trim()}

auth {
  mode: bearer
}

auth:bearer {
  token: ${token}
}
`.trimStart())}function copyFolder(from,to,extension,above){for(let name of readdirSync(from)){let[source,target]=[join(from,name),join(to,name)],stats=statSync(
source,{throwIfNoEntry:!1});if(name==="node_modules")symlinkSync(source,target);else if(stats?.isDirectory()){let real=realpathSync(source);if(name===".git"||above.
includes(real))continue;mkdirSync(target),copyFolder(source,target,extension,[...above,real])}else name.endsWith(extension)?writeFileSync(target,readText(source,
LIMITS.replyBytes)):stats?.isFile()&&copyFileSync(source,target)}}export{findCollection,checkEnvironment,copyCollection};
