import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{foldersUp}from"./chunk-RVWOQAFP.js";import{existsSync,mkdirSync,mkdtempSync,readdirSync,realpathSync,rmSync,symlinkSync}from"node:fs";import{dirname,join,relative}from"node:path";async function withScratch(temp,folder,work){let base=realpathSync(mkdtempSync(join(temp,"scratch-")));try{let all=foldersUp(folder),chain=existsSync(join(all.at(
-1)??folder,".git"))?all:all.slice(0,2),standInOf=path=>join(base,"tree",relative(chain.at(-1)??folder,path));mkdirSync(standInOf(folder),{recursive:!0});for(let child of chain.
slice(0,-1))linkEntries(dirname(child),standInOf(dirname(child)),[relative(dirname(child),child)]);return await work({standIn:standInOf(folder),aside:name=>join(
base,name)})}finally{rmSync(base,{recursive:!0,force:!0,maxRetries:3})}}function linkEntries(from,to,except){for(let name of readdirSync(from))except.includes(name)||
symlinkSync(join(from,name),join(to,name))}export{withScratch,linkEntries};
