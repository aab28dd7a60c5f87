import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{LIMITS,changesBetween,isMap,isMap2,isScalar,parseData,parseDocument,readText,stringify,toJson,visit,writeAtomically}from"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";
import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";import{existsSync,realpathSync}from"node:fs";async function updateDocument(path,actual){let target=existsSync(path)?realpathSync(path):path,old=existsSync(path)?readText(path,LIMITS.replyBytes):"",text=/\.ya?ml$/i.
test(path)?toYaml(old,actual):`${stringify(actual,void 0,/^[ \t]+/m.exec(old)?.[0]??2)}
`;await writeAtomically(target,old.includes(`\r
`)?text.replace(/\r?\n/g,`\r
`):text)}function toYaml(old,actual){let fresh=parseDocument(toJson(actual),{intAsBigInt:!0});visit(fresh,{Collection:(_,node)=>{Object.assign(node,{flow:!1})},
Scalar:(_,node)=>{Object.assign(node,{type:void 0})}});try{let edited=parseDocument(old,{intAsBigInt:!0});patch(edited.contents,fresh.contents,parseData(old,""),
actual);let text=edited.toString({lineWidth:0});if(changesBetween(parseData(text,""),actual).length===0)return text}catch{}return fresh.toString({lineWidth:0})}
function patch(node,fresh,before,after){if(!isMap2(node)||!isMap2(fresh)||!isMap(before)||!isMap(after))return!1;let nameOf=({key})=>String(isScalar(key)?key.value:
key),kept=new Map(node.items.filter(pair=>Object.hasOwn(after,nameOf(pair))).map(pair=>[nameOf(pair),pair]));for(let pair of fresh.items){let name=nameOf(pair),
own=kept.get(name);if(!own)kept.set(name,pair);else{if(changesBetween(before[name],after[name],[name]).length===0)continue;patch(own.value,pair.value,before[name],
after[name])||(own.value=pair.value)}}return node.items=[...kept.values()],!0}export{updateDocument};
