import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{isMap,parseJson}from"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import{
require_undici}from"./chunk-BJVRKJXS.js";import{__toESM}from"./chunk-T66CAMJJ.js";var import_undici=__toESM(require_undici(),1);async function connectBidi(url){let socket=new import_undici.WebSocket(url.replace("localhost","127.0.0.1")),waiting=new Map,closed={message:"the browser has cl\
osed"};socket.addEventListener("message",({data})=>{let reply=parseJson(String(data));isMap(reply)&&waiting.get(reply.id)?.(reply)}),await new Promise((resolve,reject)=>{
socket.addEventListener("open",resolve),socket.addEventListener("close",()=>{reject(new Error(closed.message));for(let answer of waiting.values())answer(closed)})});
let sent=0;return(method,params)=>new Promise((resolve,reject)=>{if(socket.readyState!==import_undici.WebSocket.OPEN)return reject(new Error(closed.message));let id=++sent;
waiting.set(id,({result,message})=>{waiting.delete(id),isMap(result)?resolve(result):reject(new Error(String(message)))}),socket.send(JSON.stringify({id,method,
params}))})}export{connectBidi};
