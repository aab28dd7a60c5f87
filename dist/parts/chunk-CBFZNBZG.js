import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  clip,
  escapeMarkup,
  fit,
  indent,
  linesOf,
  oneLine,
  pad,
  paint,
  paragraphs,
  printable,
  untab,
  widthOf
} from "./chunk-SPVYTWIJ.js";
import {
  groupBy
} from "./chunk-IAKYUCIK.js";
import {
  isWithin,
  shownPath
} from "./chunk-FP5ATSQZ.js";
import {
  formatDuration
} from "./chunk-CTSP6TYU.js";
import {
  plural
} from "./chunk-4S7OTZR7.js";
import {
  InputError,
  UnavailableError,
  codeOf,
  messageOf
} from "./chunk-EPB2B6OW.js";

// src/report/write.ts
import { randomUUID } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join as join2 } from "node:path";

// src/report/html.ts
import { createHash as createHash2 } from "node:crypto";

// src/report/html-assets.ts
var pageAssets = async () => ({ script: '"use strict";(()=>{var Me=String.raw`(\\d+(?:\\.\\d+)?) ?(ns|us|\xB5s|ms|s|m|h)`,ut=new RegExp(`^-?(?:${Me} ?)+$`);function E(e){if(e<99.5)return`${Math.round(e)}ms`;if(e<59950)return`${Number((e/1e3).toFixed(1))}s`;let t=Math.round(e/1e3);return`${Math.floor(t/60)}m${t%60?`${t%60}s`:""}`}function O(e,t){let r=new Map;for(let o of e){let i=t(o),s=r.get(i);s?s.push(o):r.set(i,[o])}return r}function R(e){return ve.test(e)}var ve=/^-?[0-9]+$/;function M(e){return Ie.test(e)}var Ie=/^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?(?:[eE][+-]?\\d+)?$/;function G(e,t){if(R(e))return Number.isSafeInteger(Number.parseInt(e,10));let r=Number.parseFloat(e);if(Number.isInteger(r)&&!Number.isSafeInteger(r))return!1;let o=String(r);if(e===o)return!0;let i=ie(e),s=ie(o);return!!(i===s||t?.approx===!0&&s.length>=14&&i.startsWith(s.substring(0,14)))}var C=(function(e){return e.underflow="underflow",e.overflow="overflow",e.truncate_integer="truncate_integer",e.truncate_float="truncate_float",e})({});function W(e){if(G(e,{approx:!1}))return;if(R(e))return C.truncate_integer;let t=Number.parseFloat(e);return Number.isFinite(t)?t===0?C.underflow:C.truncate_float:C.overflow}function ie(e){let{start:t,end:r}=De(e),o=e.substring(t,r),i=o.indexOf(".");return i===-1?o:o.substring(0,i)+o.substring(i+1)}function De(e){let t=0;for(e[0]==="-"&&t++;e[t]==="0"||e[t]===".";)t++;let r=e.lastIndexOf("e");for(r===-1&&(r=e.lastIndexOf("E")),r===-1&&(r=e.length);(e[r-1]==="0"||e[r-1]===".")&&r>t;)r--;return{start:t,end:r}}var Ve=Symbol.for("lossless-json.LosslessNumber"),v=class{value;isLosslessNumber=!0;get[Ve](){return!0}constructor(t){if(!M(t))throw new Error(`Invalid number (value: "${t}")`);this.value=t}valueOf(){let t=W(this.value);if(t===void 0||t===C.truncate_float)return Number.parseFloat(this.value);if(R(this.value))return BigInt(this.value);throw new Error(`Cannot safely convert to number: the value \'${this.value}\' would ${t} and become ${Number.parseFloat(this.value)}`)}toString(){return this.value}};function k(e,t){return`${e.toLocaleString("en")} ${t}${e===1?"":"s"}`}var X=["failed","flaky","skipped","passed"];function A({status:e}){return e==="failed"||e==="flaky"}function T(e){return e.toSorted((t,r)=>X.indexOf(t.status)-X.indexOf(r.status))}function I(e){let t=O(e,({status:r})=>r);return X.map(r=>({status:r,count:t.get(r)?.length??0})).filter(({count:r})=>r)}function L(e){return I(e).map(({status:t,count:r})=>`${r.toLocaleString("en")} ${t}`).join(", ")}function ae({passed:e,scenarios:t}){let r=k(t.length,"scenario"),o=t.filter(A).length;return e?`${r} passed`:o>0?`${o.toLocaleString("en")} of ${r} failed`:t.some(({status:i})=>i==="passed")?"The run is incomplete":"No scenario ran"}function z({name:e,shard:t}){return t?`${e} (shard ${t.index}/${t.total})`:e}function ue({suites:e}){return e.some(({name:t})=>t!==e[0]?.name)}function Z(e){return Object.entries(e).map(([t,r])=>`${t}=${r}`).join(", ")}function Q({matrix:e,repetition:t}){return[Z(e),`run ${t}`].filter(Boolean).join(", ")}function fe({failure:e,status:t}){return e?.message??(t==="skipped"?"did not run":t)}function le(e){let t=T(e).flatMap(i=>[...new Set(i.covers)].map(s=>({id:s,scenario:i})));if(t.length===0)return[];let{compare:r}=new Intl.Collator("en",{numeric:!0}),o=[...O(t,({id:i})=>i)].map(([i,s])=>({id:i,status:s[0]?.scenario.status??"skipped",scenarios:s.map(({scenario:c})=>c)}));return T(o.sort((i,s)=>r(i.id,s.id)))}var pe=JSON.parse(document.getElementById("data")?.textContent??""),{report:w}=pe,de=new Map(pe.screenshots),je=new Map(w.scenarios.map((e,t)=>[e,t]));function N(e){return`scenario-${je.get(e)}`}var Pe=/\\x1b(?:\\[[0-?]*[ -/]*[@-~]|\\][^\\x07\\x1b\\n]*(?:\\x07|\\x1b\\\\))/g,Fe=/[^\\P{Cc}\\n\\t]|[\\p{Cs}\\ufffe\\uffff\\u202a-\\u202e\\u2066-\\u2069]/gu;function D(e){return e.replace(Pe,"").replace(/\\r\\n?|[\\u0085\\u2028\\u2029]/g,`\n`).replace(Fe,t=>t<" "?String.fromCharCode(9216+t.charCodeAt(0)):"\\uFFFD")}function me(e){return D(e).replace(/\\s+/g," ").trim()}function H(e,t){return e.length<=t?e:`${e.slice(0,t-1).replace(/[\\ud800-\\udbff]$/,"")}\\u2026`}var q=String.raw`\\p{DI}\\p{Cf}\\0-\\x08\\x0e-\\x1a\\x1c-\\x1f\\x7f-\\x9f`,Qt=new RegExp(String.raw`(#[${q}]*#[${q}]*)(?=\\[)`,"gu"),Yt=new RegExp(String.raw`^([\\p{Zs}\\t\\v\\f${q}]*:)(?=[${q}]*:)`,"gmu");function ge(e,t){if(t)if(typeof t=="string")e.append(D(t));else if(t instanceof Node)e.append(t);else for(let r of t)ge(e,r)}function n(e,t,...r){let o=document.createElement(e);for(let[i,s]of Object.entries(typeof t=="string"?{class:t}:t))s&&o.setAttribute(i,s);return ge(o,r),o}function $(e,t,r){let o=n("button",e,t);return o.addEventListener("click",r),o}function _(e,...t){return n("div",{class:"scroller",tabindex:"0",role:"group","aria-label":e},t)}function b(e,t=e){return n("span",{class:`icon ${e}`,role:t&&"img","aria-label":t,title:t})}function g(e,t,r,o){let i=0;function s(u){let a=t.slice(i,i+u).map(p=>o(p));return e.append(...a),i+=a.length,c.textContent=`Show more (${(t.length-i).toLocaleString("en")} left)`,c.hidden=i===t.length,a[0]}let c=$("more","",()=>{let u=s(i),a=u?.querySelector("summary")??u;a instanceof HTMLElement&&(a===u&&(a.tabIndex=-1),a.focus({preventScroll:!0}))});return s(r),t.length>r?c:""}var V=100;function P({file:e,line:t,column:r}){return`${e}:${t}:${r}`}function j(e){return D(e).replaceAll(`\n`," ")}function he({source:e,line:t,column:r,length:o}){let i=e.map(p=>p.replace(/\\r?\\n$|\\r$/,"")),s=i.at(-1)??"",c=Math.max(0,r-1),u=s.slice(0,c),a=c+Math.max(0,o);return{lead:i.slice(0,-1).map((p,x)=>({line:t-i.length+1+x,text:H(j(p),2*V)})),before:j(u.length>V?`\\u2026${u.slice(-V/2).replace(/^[\\udc00-\\udfff]/,"")}`:u),marked:H(j(s.slice(c,a)),V),after:H(j(s.slice(a)),V)}}var be=100;function S(e,...t){return n("figure","",e&&n("figcaption","",e),t)}function F(e,t=()=>""){let r=n("div","lines");return[r,g(r,e,be,o=>n("div",t(o),o||" "))]}function Y({title:e,columns:t,rows:r,flagged:o}){let i=new Set(o),s=n("tbody",""),c=g(s,[...r.entries()],be,([a,p])=>n("tr",i.has(a)?"flagged":"",i.size>0&&n("td","flag",i.has(a)&&b("failed","shows the problem")),p.map(x=>n("td","",x)))),u=t.map(a=>n("th",{scope:"col"},a));return[_(e,n("table","",n("thead","",n("tr","",i.size>0&&n("td","flag"),u)),s)),c]}function ee(e){let{title:t}=e;switch(e.kind){case"text":return S(t,F(e.lines));case"log":return S([t,n("span","quiet"," log")],F(e.lines));case"diff":return S(t,F(e.lines,r=>r[0]==="+"?"added":r[0]==="-"?"removed":"quiet"));case"table":return S(t,Y(e));case"image":{let r=de.get(e.path);return r?S(t,n("img",{alt:t,src:`data:image/png;base64,${r}`})):S(t,F([`${e.path} is not included in this page.`]))}}}function Be(e){let{lead:t,before:r,marked:o,after:i}=he(e),s=(u,...a)=>n("div","",n("span","number",String(u)),n("span","",a)),c=n("div","lines source",t.map(({line:u,text:a})=>s(u,a)),s(e.line,r,n("mark","",o||" "),i));return S(n("code","",P(e)),e.source.length>0&&c)}function B({message:e,place:t,evidence:r,hint:o},i){return[n("p","message",e),t&&Be(t),i,r?.map(ee),o&&n("p","hint",o)]}function Ke({code:e,message:t,evidence:r}){return n("div","finding",n("p","",n("code","code",e)," ",t),r.map(ee))}function Ue(e){let t=n("ul","cases"),r=g(t,T(e),20,({name:o,status:i,ms:s,message:c})=>n("li","",b(i),n("span","",o),n("span","time",E(s)),c&&n("pre","",c)));return S(`Test cases: ${L(e)}`,t,r)}function K({status:e,verb:t,title:r}){let o=r.startsWith(`${t}: `)?r.slice(t.length+2):r;return[b(e),n("span","",n("b","",t)," ",o)]}function ye({findings:e,evidence:t,cases:r}){return!!(e?.length||t?.length||r?.length)}function te({findings:e=[],evidence:t,cases:r=[]}){let o=n("div","stack");return[e.length>0&&[o,g(o,e,20,Ke)],t?.map(ee),r.length>0&&Ue(r)]}function Je({id:e,status:t,scenarios:r}){let o=n("div","marks"),i=g(o,r,24,s=>n("a",{class:"chip",href:`#${N(s)}`,title:s.name??""},b(s.status),s.id));return n("tr","",n("th",{scope:"row"},n("span","named",b(t),e)),n("td","",o,i))}function we(e){let t=n("tbody",""),r=g(t,e,100,Je),o=n("tr","",n("th",{scope:"col"},"Requirement"),n("th",{scope:"col"},"Covered by"));return n("div","",n("div","card",n("table","requirements",n("thead","",o),t)),r)}function Ge(e){let t=Object.entries(e.images).map(([o,{name:i,id:s,digests:c}])=>[o,i,[s,...c].join(`\n`)]),r="Images tested";return n("section","card padded stack",n("h2","",z(e)),n("p","quiet",e.imported?"Read from a JUnit file.":`Scenarios in the file: ${e.declared.length}`),t.length>0&&S(r,Y({title:r,columns:["Service","Image","Id and digests"],rows:t})))}function xe(){let e=n("div","stack");return n("div","",e,g(e,w.suites,50,Ge))}function Se(){let e=w.suites.flatMap(c=>c.errors.map(u=>({suite:c,error:u}))),t=[...new Set(w.suites.flatMap(c=>c.notes))],[r,o]=[n("div","stack"),n("div","stack")],i=g(r,e,10,({suite:c,error:u})=>n("section","card padded stack",n("h2","named",b("failed"),z(c)),B(u))),s=g(o,t,5,c=>n("p","hint",c));return[e.length>0&&[r,i],t.length>0&&[o,s]]}function We(e){return b(e.status,`${Q(e)}: ${e.status}, ${E(e.ms)}`)}function Ee(e){let t=n("tbody",""),r=g(t,[...O(e,({matrix:c})=>Z(c))],50,([c,u])=>{let a=n("div","marks"),p=u.toSorted((x,h)=>x.repetition-h.repetition);return n("tr","",n("th",{scope:"row"},c||"runs"),n("td","",a,g(a,p,200,We)),n("td","quiet",L(u)))}),o=e.filter(({message:c})=>c),i=n("ul","cases"),s=g(i,o,10,c=>n("li","",b(c.status),n("span","",Q(c)),n("pre","",c.message)));return S("Runs",_("Runs",n("table","grid",t)),r,o.length>0&&[i,s])}var ne=6,Xe=["start","ready","stop","exit"],ze=["ready","stop","exit"];function Ze(e,t){if(e.kind!=="fault"){let[o,i]=t.filter(({kind:s,service:c})=>c===e.service&&Xe.includes(s));return o?.kind==="start"&&i?.kind==="ready"?i:o}let r=t.filter(({kind:o})=>o==="heal");return r.find(({text:o})=>o.includes(e.text))??r.find(({service:o})=>o===e.service)}function Qe(e,t){let r=e.filter(({kind:i})=>i!=="log").sort((i,s)=>i.at-s.at),o=new Map;for(let[i,s]of r.entries())s.kind!=="fault"&&s.kind!=="stop"&&s.kind!=="exit"||o.set(s,Ze(s,r.slice(i+1))?.at??t);return o}function Ye({steps:e,timeline:t}){let r=[...e.map(i=>({at:i.status==="skipped"?Number.MAX_VALUE:i.at,step:i})),...t.map(i=>({at:i.at-(ze.includes(i.kind)?.5:0),event:i}))],o=[];for(let i of r.sort((s,c)=>s.at-c.at)){let s=o.at(-1);!("event"in i)||i.event.kind!=="log"?o.push(i):Array.isArray(s)?s.push(i.event):o.push([i.event])}return o}function Ne(e){let r=[...e.steps.map(({at:f,ms:l})=>f+l),...e.timeline.map(({at:f})=>f)].reduce((f,l)=>Math.max(f,l),1),o=f=>`${(100*Math.min(Math.max(f,0),r)/r).toFixed(2)}%`,i=Qe(e.timeline,r);function s(f,l,m,d){let y=n("span",d===void 0?"tick":"bar");return y.style.left=o(m??0),d!==void 0&&(y.style.width=o(d)),n("div",{class:`row ${f}`,role:"listitem"},n("span","time",m!==void 0&&(m/1e3).toFixed(3)),n("span","label",l),n("span","time",d!==void 0&&E(d)),n("span","track",m!==void 0&&y))}function c(f){let{status:l,at:m,ms:d}=f,y=K(f);return l==="skipped"?s("step skipped",y):s(`step ${l}`,y,m,d)}function u(f){let{kind:l,service:m,text:d,at:y}=f,oe=i.get(f),Le=m&&(l==="log"||!d.includes(m))&&[n("i","",m)," "],Oe=n("span","",l==="fault"&&[n("b","kind",l)," "],Le,d);return s(`event ${l}`,Oe,y,oe===void 0?void 0:oe-y)}function a(f){if(f.length<=ne+1)return n("div","",f.map(u));let l=f.slice(0,-ne),m=$("link",`Show ${k(l.length,"earlier line")}`,()=>{d.replaceWith(n("div","",l.map(u))),y.focus({preventScroll:!0})}),d=s("event log",m),y=n("div",{tabindex:"-1"},d,f.slice(-ne).map(u));return y}let p=n("div",{class:"timeline",role:"list"}),x=[...i].map(([{at:f},l])=>`linear-gradient(90deg, #0000 ${o(f)}, var(--band) 0 ${o(l)}, #0000 0)`);p.style.setProperty("--bands",x.slice(0,50).join(",")||"none");let h=g(p,Ye(e),200,f=>Array.isArray(f)?a(f):"step"in f?c(f.step):u(f.event));return S(["Timeline",n("span","quiet aside",E(r))],p,h)}var et=ue(w);function tt(e){let t=n("code","",e),r=$({"aria-live":"polite"},"Copy",async()=>{getSelection()?.selectAllChildren(t);try{await navigator.clipboard.writeText(t.textContent),r.textContent="Copied"}catch{r.textContent="Selected"}});return n("div","rerun",n("span","quiet","Run it again"),t,r)}function $e(e){return n("section","stack",n("h3","",K(e)),te(e))}function nt(e){let{failure:t,steps:r,timeline:o,runs:i,rerun:s,covers:c,codes:u,place:a}=e,p=r.filter(ye),x=p.filter(A),h=[x.length>1?x.map($e):x.map(te),i&&Ee(i)],f=new Set(x.flatMap(({findings:m=[]})=>m.map(({code:d})=>d))),l=u.filter(m=>!f.has(m)).map(m=>[n("code","code",m)," "]);return n("div","body stack",l.length>0&&n("p","",l),t?B(t,h):h,r.length+o.length>0&&Ne(e),p.filter(m=>!A(m)).map($e),s&&tt(s),n("p","facts",n("span","",a?P(a):e.suite),c.length>0&&n("span","",`covers ${c.join(", ")}`),n("a",{href:`#${N(e)}`},"link")))}function Ce(e,t){let{id:r,name:o,suite:i,status:s,ms:c}=e,u=n("summary",{id:N(e)},b(s),n("span","title",n("b","",r),o&&[" ",o],A(e)&&n("span","why",me(fe(e).slice(0,300)))),et&&i!==r&&n("span","suite",i),n("span","time",s==="skipped"?"skipped":E(c))),a=n("details",`scenario ${s}`,u),p=()=>a.open&&a.childElementCount===1&&a.append(nt(e));return a.addEventListener("toggle",p),a.open=t,p(),a}var Ae=100,rt=3;function ot({id:e,name:t,suite:r,covers:o,codes:i,failure:s}){return[e,t,r,...o,...i,s?.message].join(`\n`).toLowerCase()}function Re(e){let t=T(w.scenarios),r=new Set(e?[e]:t.length===1?t:t.filter(A).slice(0,rt)),o=e&&t.indexOf(e)>=Ae?[e,...t.filter(h=>h!==e)]:t,i=n("input",{type:"search",placeholder:"Filter (press /)","aria-label":"Filter scenarios"}),s=n("div",""),c=n("p",{class:"quiet count",role:"status"}),u;function a(){let h=i.value.toLowerCase().split(/\\s+/).filter(Boolean),f=o.filter(d=>(!u||d.status===u)&&h.every(y=>ot(d).includes(y))),l=n("div","card"),m=g(l,f,Ae,d=>Ce(d,r.has(d)));s.replaceChildren(...f.length>0?[l,m]:[]),c.textContent=f.length===t.length?"":`${k(f.length,"scenario")} found`;for(let{status:d,chip:y}of p)y.setAttribute("aria-pressed",String(d===u))}let p=I(t).map(({status:h,count:f})=>{let l=$("chip",[b(h,""),`${f.toLocaleString("en")} ${h}`],()=>{u=u===h?void 0:h,a()});return{status:h,chip:l}});i.addEventListener("input",a),a();let x=n("div","toolbar",p.map(({chip:h})=>h),i);return n("div","",t.length>0?[x,c,s]:n("p","quiet","No scenario ran."))}function re(e){return w.scenarios.find(t=>`#${N(t)}`===e)}function it(){let{style:e}=document.documentElement,t=e.colorScheme?e.colorScheme==="dark":matchMedia("(prefers-color-scheme: dark)").matches;e.colorScheme=t?"light":"dark"}function st(){let{passed:e,sha:t,startedAt:r,ms:o,scenarios:i}=w,s=I(i).map(({status:u,count:a})=>{let p=n("span",u);return p.style.flexGrow=String(a),p}),c=new Date(r).toLocaleString(void 0,{dateStyle:"medium",timeStyle:"short"});return n("header","",n("div","brand","acceptance",$({class:"theme","aria-label":"Switch between light and dark"},"",it)),n("h1","named",b(e?"passed":"failed"),ae(w)),n("p","facts",t!==null&&n("span",{title:t},"commit ",n("code","",t.slice(0,12))),n("time",{datetime:r},c),n("span","",E(o))),s.length>0&&n("div",{class:"shares",role:"img","aria-label":L(i)},s))}var ke=le(w.scenarios),U=[{name:"Scenarios",count:w.scenarios.length,view:()=>Re(re(location.hash))},{name:"Requirements",count:ke.length,view:()=>we(ke)},{name:"Suites",count:new Set(w.suites.map(({name:e})=>e)).size,view:xe}].filter(({count:e},t)=>t===0||e>0).map(({name:e,count:t,view:r})=>({view:r,link:n("a",{href:`#${e.toLowerCase()}`},e,n("span","quiet",` ${t.toLocaleString("en")}`))})),J=n("div","");function Te(){let e=U.find(({link:o})=>o.hash===location.hash)??U[0];for(let o of U)o.link.setAttribute("aria-current",String(o===e));e&&J.replaceChildren(e.view());let t=re(location.hash),r=t&&document.getElementById(N(t));r?.scrollIntoView(),r?.focus()}function ct(e){if(e.target instanceof HTMLInputElement||e.ctrlKey||e.metaKey||e.altKey)return;let t=[...J.querySelectorAll("summary")],r=t.findIndex(i=>i.parentElement?.contains(document.activeElement)),o={"/":J.querySelector("input"),j:t[r+1],k:t[r-1]}[e.key];o&&(e.preventDefault(),o.focus())}var at=n("nav",{"aria-label":"Views"},U.map(({link:e})=>e));document.body.append(st(),n("main","stack",Se(),at,J));addEventListener("hashchange",Te);addEventListener("keydown",ct);Te();})();\n', style: `:root{color-scheme:light dark;--page: light-dark(#f6f7f9, #0e1116);--card: light-dark(#ffffff, #161a21);--inset: light-dark(#f7f8fa, #11151b);--line: light-dark(#e0e3e9, #2a303b);--text: light-dark(#1a1f29, #e4e8ef);--quiet: light-dark(#5d6675, #97a1b2);--accent: light-dark(#2f5bd7, #86a8ff);--passed: light-dark(#17773f, #4cc27e);--failed: light-dark(#c42636, #ff7b83);--flaky: light-dark(#955c00, #e9b04b);--fault: light-dark(#7a3fd1, #bd9bff);--band: color-mix(in srgb, var(--fault) 11%, var(--card));--mono: ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;--pad: 16px}*{box-sizing:border-box;min-width:0;margin:0}body{max-width:1120px;margin:auto;padding:20px 24px 64px;background:var(--page);color:var(--text);font:14px/1.5 Inter,system-ui,sans-serif;overflow-wrap:anywhere}:focus-visible{outline:2px solid var(--accent);outline-offset:-2px}h1{font-size:26px;font-weight:650;letter-spacing:-.02em;line-height:1.25}h2{font-size:15px;font-weight:600}b{font-weight:600}a{color:var(--accent)}code,pre{font:12.5px / 1.6 var(--mono);white-space:pre-wrap}button,input,.chip{padding:5px 11px;border:1px solid var(--line);border-radius:7px;background:var(--card);color:inherit;font:inherit}button{cursor:pointer}button:hover,a.chip:hover{border-color:var(--quiet)}.passed{--tone: var(--passed);--fill: light-dark(#1f9752, #4cc27e);--glyph: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16' fill='none' stroke='%23000' stroke-width='1.8' stroke-linecap='round' stroke-linejoin='round'%3E%3Cpath d='M4.8 8.3l2.2 2.2 4.2-4.7'/%3E%3C/svg%3E")}.failed{--tone: var(--failed);--fill: light-dark(#dc3545, #ff7b83);--glyph: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16' stroke='%23000' stroke-width='1.8' stroke-linecap='round'%3E%3Cpath d='M5.5 5.5l5 5m0-5l-5 5'/%3E%3C/svg%3E")}.flaky{--tone: var(--flaky);--fill: light-dark(#d18a00, #e9b04b);--glyph: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16' fill='none' stroke='%23000' stroke-width='1.8' stroke-linecap='round'%3E%3Cpath d='M4.2 8.8q1.9-4 3.8-.8t3.8-.8'/%3E%3C/svg%3E")}.skipped{--tone: var(--quiet);--fill: light-dark(#8891a0, #7d8798);--glyph: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16' stroke='%23000' stroke-width='1.8' stroke-linecap='round'%3E%3Cpath d='M5 8h6'/%3E%3C/svg%3E")}.icon{display:inline-block;flex:none;width:16px;height:16px;border-radius:50%;background:var(--fill);mask:var(--glyph) exclude,linear-gradient(#000 0 0);vertical-align:-3px;forced-color-adjust:none;-webkit-print-color-adjust:exact;print-color-adjust:exact}h1>.icon{width:26px;height:26px}.quiet{color:var(--quiet);font-weight:400}.named{display:flex;align-items:center;gap:.5em}.stack{display:flex;flex-direction:column;gap:12px}.card{overflow:hidden;border:1px solid var(--line);border-radius:10px;background:var(--card)}.padded{padding:var(--pad)}.facts{display:flex;flex-wrap:wrap;align-items:baseline;gap:2px 18px;color:var(--quiet);font-size:13px}.time{color:var(--quiet);font-size:12.5px;font-variant-numeric:tabular-nums;text-align:right;white-space:nowrap}.more{margin:8px}header{display:grid;gap:8px;margin-bottom:16px}.brand{display:flex;align-items:center;justify-content:space-between;color:var(--quiet);font:600 13px var(--mono)}.theme{display:grid;place-content:center;width:32px;height:32px;padding:0}.theme:before{content:"";width:12px;height:12px;border:1.5px solid;border-radius:50%;background:linear-gradient(90deg,currentColor 50%,transparent 0)}.shares{display:flex;gap:3px;height:6px;margin-top:8px}.shares>span{min-width:6px;border-radius:3px;background:var(--fill)}nav{display:flex;flex-wrap:wrap;gap:0 20px;border-bottom:1px solid var(--line)}nav>a{margin-bottom:-1px;padding:8px 2px;border-bottom:2px solid transparent;color:var(--quiet);font-weight:550;text-decoration:none}nav>[aria-current=true]{border-color:var(--text);color:var(--text)}.toolbar{display:flex;flex-wrap:wrap;gap:8px}.toolbar>input{flex:0 1 260px;margin-left:auto}.count{margin:12px 0}.chip{display:inline-flex;align-items:center;gap:6px;text-decoration:none}.chip[aria-pressed=true]{border-color:var(--accent);background:color-mix(in srgb,var(--accent) 12%,var(--card))}.scenario+.scenario{border-top:1px solid var(--line)}summary{display:flex;align-items:baseline;gap:10px;padding:10px var(--pad);cursor:pointer}summary::-webkit-details-marker{display:none}summary:hover{background:var(--inset)}summary>.icon{align-self:start;margin-top:2.5px}summary>.time{flex:none;min-width:44px}summary:after{content:"";flex:none;width:6px;height:6px;margin-left:4px;border:solid var(--quiet);border-width:0 1.5px 1.5px 0;transform:translateY(-1px) rotate(-45deg)}[open]>summary:after{transform:translateY(-3px) rotate(45deg)}.title{flex:1}.title>b{margin-right:6px}.why{display:block;overflow:hidden;color:var(--tone);font-size:13px;text-overflow:ellipsis;white-space:nowrap}[open]>summary .why{display:none}.suite{max-width:30%;color:var(--quiet);font-size:12.5px}.body{padding:2px var(--pad) var(--pad) calc(var(--pad) + 26px)}@media(width<640px){:root{--pad: 12px}body{padding:12px 10px 40px}h1{font-size:21px}nav{column-gap:14px}.toolbar>input{flex-basis:100%;font-size:16px}.body{padding-left:var(--pad)}}.message,.hint{padding:8px 12px;border-radius:7px;white-space:pre-wrap}.message{background:color-mix(in srgb,var(--tone, var(--failed)) 9%,transparent);color:var(--tone, var(--failed));font-weight:550}.hint{background:color-mix(in srgb,var(--accent) 9%,transparent)}.code{margin-right:4px;padding:2px 6px;border-radius:5px;background:color-mix(in srgb,var(--flaky) 12%,transparent);color:var(--flaky);font-size:11.5px;font-weight:600}.finding{display:grid;gap:10px}.finding>p{white-space:pre-wrap}h3{display:flex;align-items:center;gap:8px;font:inherit}figure{overflow:hidden;border:1px solid var(--line);border-radius:8px}figcaption{padding:6px 12px;border-bottom:1px solid var(--line);background:var(--inset);font-size:12.5px;font-weight:600}img{display:block;max-width:100%;max-height:640px;margin:auto}.aside{float:right}.lines{padding:6px 0;font:12.5px / 1.65 var(--mono);white-space:pre-wrap;tab-size:4}.lines>div{padding:0 12px}.source>div{display:flex;gap:14px}.number{flex:none;min-width:3ch;color:var(--quiet);text-align:right;-webkit-user-select:none;user-select:none}mark{padding:1px 0;border-bottom:2px solid var(--failed);background:color-mix(in srgb,var(--failed) 14%,transparent);color:inherit}.added{background:color-mix(in srgb,var(--passed) 13%,transparent)}.removed,.flagged{background:color-mix(in srgb,var(--failed) 10%,transparent)}.scroller{overflow-x:auto}table{width:100%;border-collapse:collapse}th,td{padding:6px 12px;text-align:left;vertical-align:top}th{font-weight:600}thead th{color:var(--quiet);font-size:12.5px}tbody>tr+tr,thead+tbody>tr{border-top:1px solid var(--line)}.scroller :is(th,td){overflow-wrap:break-word}.scroller td{font:12.5px / 1.6 var(--mono);white-space:pre-wrap}.flag{width:28px;padding-right:0}.marks{display:flex;flex-wrap:wrap;gap:5px}.marks>.icon{width:20px;height:20px;border-radius:5px}.marks>.chip{padding:2px 8px;font-size:13px}.grid th{width:1%;font:12.5px / 1.6 var(--mono);white-space:nowrap}.grid td.quiet{font-family:inherit;text-align:right}.requirements :is(th,td){padding:8px var(--pad)}.requirements tbody th{width:30%;padding-top:10px}.cases{padding:0;list-style:none}.cases>li{display:grid;grid-template-columns:auto 1fr auto;align-items:center;gap:2px 8px;padding:6px 12px}.cases>li+li,*~.scroller~.cases{border-top:1px solid var(--line)}.cases pre{grid-column:2 / -1;color:var(--quiet)}.row{display:grid;grid-template-columns:60px 1fr 56px 28%;font-size:13px}.row:hover{background:var(--inset)}.row>.time{padding:4px 10px 0 0;font-size:11.5px}.label{display:flex;align-items:start;gap:8px;padding:3px 0}.label>.icon{width:14px;height:14px;margin-top:3px}.label i{color:var(--accent);font-style:normal}.row.failed{background:color-mix(in srgb,var(--failed) 8%,transparent)}.row.skipped{color:var(--quiet)}.event{--tone: var(--fault)}.event>.label{padding-left:22px}.event:not(.log)>.label{padding-left:0}.event:not(.log)>.label:before{content:"";flex:none;width:7px;height:7px;margin:6.5px 3.5px 0;background:var(--tone);rotate:45deg}.event:is(.start,.ready,.heal){--tone: var(--accent)}.kind{color:var(--tone);font-size:10.5px;letter-spacing:.05em;text-transform:uppercase}.event.log{--tone: var(--quiet);color:var(--quiet)}.event.log>.label{font:12px / 1.6 var(--mono);white-space:pre-wrap}.link{padding:0;border:0;background:none;color:var(--accent)}.track{position:relative;margin-right:12px;border-left:1px solid var(--line);background:var(--bands)}.bar,.tick{position:absolute;top:8px;height:10px;min-width:3px;border-radius:3px;background:var(--fill)}.event :is(.bar,.tick){--fill: var(--tone)}.event .bar{top:11px;height:4px}.tick{top:10px;width:6px;height:6px;margin-left:-3px}.rerun{display:flex;flex-wrap:wrap;align-items:center;gap:4px 12px;padding:6px 6px 6px 12px;border-radius:8px;background:var(--inset);font-size:13px}.rerun>code{flex:1 1 200px}.rerun>button{padding-block:2px}@media(width<640px){.row{grid-template-columns:48px 1fr 18%}.rerun>span{flex-basis:100%}.grid td.quiet,.row>.label+.time{display:none}.row>.label{padding-right:6px}}
` });

// src/report/screenshots.ts
import { createHash } from "node:crypto";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";

// src/report/views.ts
var STATUSES = ["failed", "flaky", "skipped", "passed"], MARKS = { failed: "\u2717", flaky: "\u2248", skipped: "\u25CB", passed: "\u2713" };
function isFailure({ status }) {
  return status === "failed" || status === "flaky";
}
function worstFirst(items) {
  return items.toSorted((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));
}
function tally(items) {
  let groups = groupBy(items, ({ status }) => status);
  return STATUSES.map((status) => ({ status, count: groups.get(status)?.length ?? 0 })).filter(({ count }) => count);
}
function tallyText(items) {
  return tally(items).map(({ status, count }) => `${count.toLocaleString("en")} ${status}`).join(", ");
}
function headline({ passed, scenarios }) {
  let all = plural(scenarios.length, "scenario"), failures = scenarios.filter(isFailure).length;
  return passed ? `${all} passed` : failures > 0 ? `${failures.toLocaleString("en")} of ${all} failed` : scenarios.some(({ status }) => status === "passed") ? "The run is incomplete" : "No scenario ran";
}
function suiteLabel({ name, shard }) {
  return shard ? `${name} (shard ${shard.index}/${shard.total})` : name;
}
function hasManySuites({ suites }) {
  return suites.some(({ name }) => name !== suites[0]?.name);
}
function cellLabel(matrix) {
  return Object.entries(matrix).map(([key, value]) => `${key}=${value}`).join(", ");
}
function runLabel({ matrix, repetition }) {
  return [cellLabel(matrix), `run ${repetition}`].filter(Boolean).join(", ");
}
function reasonOf({ failure, status }) {
  return failure?.message ?? (status === "skipped" ? "did not run" : status);
}
function requirementsOf(scenarios) {
  let links = worstFirst(scenarios).flatMap(
    (scenario) => [...new Set(scenario.covers)].map((id) => ({ id, scenario }))
  );
  if (links.length === 0) return [];
  let { compare } = new Intl.Collator("en", { numeric: !0 }), requirements = [...groupBy(links, ({ id }) => id)].map(([id, group]) => ({
    id,
    status: group[0]?.scenario.status ?? "skipped",
    scenarios: group.map(({ scenario }) => scenario)
  }));
  return worstFirst(requirements.sort((a, b) => compare(a.id, b.id)));
}
function listOf(names, most = 10) {
  let others = names.length - most;
  return names.slice(0, most).join(", ") + (others > 0 ? ` and ${others.toLocaleString("en")} more` : "");
}

// src/report/screenshots.ts
var LARGEST = 16 * 1024 * 1024, PNG = Buffer.from("89504e470d0a1a0a", "hex");
function imagesIn({ suites, scenarios }) {
  return [
    ...suites.flatMap(({ errors }) => errors),
    ...worstFirst(scenarios).flatMap(({ failure, steps }) => [
      failure,
      ...steps.flatMap((step) => [...step.findings ?? [], step])
    ])
  ].flatMap((holder) => holder?.evidence ?? []).filter((item) => item.kind === "image");
}
function readScreenshot(folder, path) {
  try {
    let real = realpathSync(resolve(folder, path)), stats = statSync(real);
    if (!isWithin(realpathSync(folder), real) || !stats.isFile() || stats.size > LARGEST) return;
    let bytes = readFileSync(real);
    return bytes.subarray(0, PNG.length).equals(PNG) ? bytes : void 0;
  } catch {
    return;
  }
}
async function moveScreenshots(original, folder, save) {
  if (imagesIn(original).length === 0) return original;
  let report = structuredClone(original);
  for (let image of new Set(imagesIn(report))) {
    let bytes = readScreenshot(folder, image.path);
    bytes && (image.path = `attachments/${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.png`, await save(image.path, bytes));
  }
  return report;
}

// src/report/html.ts
var SCREENSHOT_BYTES = 32 * 1024 * 1024;
function embeddedScreenshots(report, folder) {
  let room = SCREENSHOT_BYTES;
  return [...new Set(imagesIn(report).map(({ path }) => path))].flatMap((path) => {
    let bytes = room > 0 ? readScreenshot(folder, path) : void 0;
    return room -= bytes?.length ?? 0, bytes ? [[path, bytes.toString("base64")]] : [];
  });
}
function allow(source) {
  return `'sha256-${createHash2("sha256").update(source).digest("base64")}'`;
}
async function drawHtml(report, folder) {
  let { script, style } = await pageAssets(), data = { report, screenshots: embeddedScreenshots(report, folder) }, policy = `default-src 'none'; base-uri 'none'; img-src data:; script-src ${allow(script)}; style-src ${allow(style)}`, title = escapeMarkup(headline(report));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} \xB7 acceptance</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript><h1>${title}</h1><p>This page needs JavaScript. summary.md, beside it, does not.</p></noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
}

// src/report/terminal.ts
import { join } from "node:path";

// src/report/span.ts
var CONTEXT = 100;
function placeLabel({ file, line, column }) {
  return `${file}:${line}:${column}`;
}
function flat(text) {
  return printable(text).replaceAll(`
`, " ");
}
function spanOf({ source, line, column, length }) {
  let lines = source.map((text) => text.replace(/\r?\n$|\r$/, "")), last = lines.at(-1) ?? "", start = Math.max(0, column - 1), before = last.slice(0, start), end = start + Math.max(0, length);
  return {
    lead: lines.slice(0, -1).map((text, index) => ({
      line: line - lines.length + 1 + index,
      text: clip(flat(text), 2 * CONTEXT)
    })),
    before: flat(before.length > CONTEXT ? `\u2026${before.slice(-CONTEXT / 2).replace(/^[\udc00-\udfff]/, "")}` : before),
    marked: clip(flat(last.slice(start, end)), CONTEXT),
    after: clip(flat(last.slice(end)), CONTEXT)
  };
}

// src/report/terminal-evidence.ts
var MOST_LINES = 60, WIDEST_CELL = 72, LONGEST_LOG_LINE = 300;
function firstLines(lines, look, most = MOST_LINES) {
  return lines.length <= most ? [...lines] : [...lines.slice(0, most), paint(look, "dim", `\u2026 ${plural(lines.length - most, "more line")}`)];
}
function logLines(service, lines, look) {
  let earlier = lines.length > MOST_LINES ? [`\u2026 ${plural(lines.length - MOST_LINES, "earlier line")}`] : [], gutter = paint(look, "dim", `${service} \u2502`);
  return [...earlier, ...lines.slice(-MOST_LINES)].map((line) => `${gutter} ${clip(line, LONGEST_LOG_LINE)}`.trimEnd());
}
function diffLines(entry, look) {
  let sign = entry.charAt(0), style = sign === "+" ? "green" : sign === "-" ? "red" : "dim";
  return linesOf(entry).map((line, index) => paint(look, style, index ? `  ${line}` : line));
}
function tableLines({ columns, rows, flagged }, look) {
  let marked = new Set(flagged), shown = [...rows.keys()].sort((a, b) => Number(marked.has(b)) - Number(marked.has(a))).slice(0, MOST_LINES).sort((a, b) => a - b), grid = [columns, ...shown.map((index) => rows[index] ?? [])].map(
    (row) => row.map((cell) => fit(oneLine(cell), WIDEST_CELL))
  ), widths = [];
  for (let row of grid) for (let [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, widthOf(cell));
  let [head = "", ...body] = grid.map(
    (row) => widths.map((width, at) => pad(row[at] ?? "", width)).join(" \u2502 ").trimEnd()
  );
  return [
    paint(look, "dim", `  ${head}`),
    paint(look, "dim", `  ${widths.map((width) => "\u2500".repeat(width)).join("\u2500\u253C\u2500")}`),
    ...body.map(
      (line, at) => marked.has(shown[at] ?? -1) ? paint(look, "red", `${MARKS.failed} ${line}`) : `  ${line}`
    ),
    ...rows.length > shown.length ? [paint(look, "dim", `  \u2026 ${plural(rows.length - shown.length, "more row")}`)] : []
  ];
}
function evidenceLines(evidence, look) {
  let name = oneLine(evidence.title), title = name ? [paint(look, "bold", name)] : [];
  switch (evidence.kind) {
    case "log":
      return logLines(name, evidence.lines.flatMap(linesOf), look);
    case "text":
      return [...title, ...indent(firstLines(evidence.lines.flatMap(linesOf), look))];
    case "diff": {
      let lines = evidence.lines.flatMap((line) => diffLines(line, look));
      return [...title, ...indent(firstLines(lines, look))];
    }
    case "table":
      return [...title, ...tableLines(evidence, look)];
    case "image":
      return [...title, `  ${oneLine(evidence.path)}`];
  }
}

// src/report/terminal.ts
var STYLES = { failed: "red", flaky: "yellow", skipped: "dim", passed: "green" }, TITLE_WIDTH = 70, PAGE_WIDTH = 120, MOST_LISTED = 20;
function mark(status, look) {
  return paint(look, STYLES[status], MARKS[status]);
}
function placeLines(place, message, look) {
  let label = paint(look, "cyan", oneLine(placeLabel(place))), said = message.map((line) => paint(look, "red", line));
  if (place.source.length === 0) return [label, ...said];
  let { lead, before, marked, after } = spanOf(place), gutter = (line) => paint(look, "dim", `${String(line).padStart(String(place.line).length)} \u2502`), carets = "^".repeat(Math.max(1, widthOf(untab(marked)))), gap = " ".repeat(widthOf(untab(before))), underline = `${gutter("")} ${gap}${paint(look, "red", carets)}`, beside = message.length === 1 && gap.length + carets.length + widthOf(message.join("")) <= PAGE_WIDTH;
  return [
    label,
    ...lead.map(({ line, text }) => `${gutter(line)} ${untab(text)}`.trimEnd()),
    `${gutter(place.line)} ${untab(before + marked + after)}`.trimEnd(),
    ...beside ? [`${underline} ${said.join("")}`] : [underline, ...said]
  ];
}
function messageLines(message, place, look) {
  let lines = firstLines(linesOf(message), { color: !1 });
  return place ? placeLines(place, lines, look) : lines.map((line) => paint(look, "red", line));
}
function evidenceBlocks(evidence, look) {
  return (evidence ?? []).map((item) => evidenceLines(item, look));
}
function problemLines({ message, place, evidence, hint }, look, detail = []) {
  return paragraphs([
    messageLines(message, place, look),
    ...detail,
    ...evidenceBlocks(evidence, look),
    hint ? linesOf(hint) : []
  ]);
}
function findingLines({ code, message, evidence }, look) {
  let [first, ...rest] = firstLines(linesOf(message), look), title = [`${paint(look, "yellow", oneLine(code))}  ${first}`, ...indent(rest)];
  return paragraphs([title, ...evidenceBlocks(evidence, look).map((block) => indent(block))]);
}
function stepBlocks({ findings = [], evidence, cases = [] }, look) {
  let caseLines = (findings.length > 0 ? [] : cases.filter(isFailure)).flatMap(({ name, message }) => [
    `${mark("failed", look)} ${oneLine(name)}`,
    ...indent(firstLines(message ? linesOf(message) : [], look, 8))
  ]), others = findings.length - MOST_LISTED;
  return [
    ...findings.slice(0, MOST_LISTED).map((finding) => findingLines(finding, look)),
    others > 0 ? [paint(look, "dim", `\u2026 and ${others} more`)] : [],
    firstLines(caseLines, look),
    ...evidenceBlocks(evidence, look)
  ];
}
function runLines(runs, look) {
  let cells = [...groupBy(runs, ({ matrix }) => oneLine(cellLabel(matrix)) || "runs")], width = Math.max(0, ...cells.map(([label]) => widthOf(label))), grid = cells.map(([label, row]) => {
    let marks = row.length > 40 ? tallyText(row) : row.map(({ status }) => mark(status, look)).join(" ");
    return `${pad(label, width)}  ${marks}`;
  }), reasons = runs.flatMap((run) => run.message ? fit(oneLine(`${runLabel(run)}: ${run.message}`), 200) : []);
  return paragraphs([firstLines(grid, look), firstLines(reasons, look, 5)]);
}
function titleLine({ id, name = "", status, ms }, look) {
  let title = oneLine(id) + (name && name !== id ? `  ${oneLine(name)}` : ""), time = status === "skipped" ? "skipped" : formatDuration(ms) + (status === "flaky" ? "  flaky" : "");
  return `${mark(status, look)} ${pad(title, TITLE_WIDTH)} ${paint(look, "dim", time)}`;
}
function drawFailure({ failure, steps, runs = [], codes, rerun }, look) {
  let failed = steps.filter(isFailure), drawn = new Set(failed.flatMap(({ findings = [] }) => findings.slice(0, MOST_LISTED).map(({ code }) => code))), otherCodes = codes.filter((code) => !drawn.has(code)), detail = [
    otherCodes.length > 0 ? [paint(look, "yellow", oneLine(otherCodes.join(", ")))] : [],
    ...failed.slice(0, MOST_LISTED).flatMap((step) => stepBlocks(step, look)),
    runLines(runs, look)
  ];
  return paragraphs([
    failure ? problemLines(failure, look, detail) : paragraphs(detail),
    rerun ? [`${paint(look, "dim", "Run it again:")} ${printable(rerun)}`] : []
  ]).join(`
`);
}
function drawProblem(problem, look) {
  return problemLines(problem, look).join(`
`);
}
function drawStepDetail(step, look) {
  return paragraphs(stepBlocks(step, look)).join(`
`);
}
function drawScenario(scenario, look) {
  let failure = isFailure(scenario) ? drawFailure(scenario, look) : "", title = titleLine(scenario, look);
  return failure ? [title, "", ...indent(failure.split(`
`)), ""].join(`
`) : title;
}
function drawSummary(report, outDir, look) {
  let { suites, scenarios, passed, ms } = report, errors = suites.flatMap(
    (suite) => suite.errors.map((error) => [
      `${mark("failed", look)} ${oneLine(suiteLabel(suite))}`,
      "",
      ...indent(problemLines(error, look))
    ])
  ), notes = [...new Set(suites.flatMap((suite) => suite.notes))], recap = (scenarios.length > MOST_LISTED ? scenarios.filter(isFailure) : []).map((scenario) => titleLine(scenario, look)), counts2 = scenarios.every(({ status }) => status === "passed" || status === "failed") ? "" : ` (${tallyText(scenarios)})`, verdict = paint(look, passed ? "green" : "red", headline(report));
  return paragraphs([
    ...errors,
    notes.flatMap((note) => linesOf(`Note: ${note}`)).map((line) => paint(look, "dim", line)),
    firstLines(recap, look, MOST_LISTED),
    [
      `${verdict}${counts2} in ${formatDuration(ms)}`,
      paint(look, "dim", `Report: ${printable(shownPath(join(outDir, "report.html")))}`)
    ]
  ]).join(`
`);
}

// src/report/junit.ts
var PLAIN = { color: !1 };
function element(tag, attributes, content = "") {
  let pairs = Object.entries(attributes).map(
    ([key, value]) => value === void 0 ? "" : ` ${key}="${escapeMarkup(clip(oneLine(String(value)), 1e3))}"`
  );
  return `<${tag}${pairs.join("")}${content ? `>${content}</${tag}>` : "/>"}`;
}
function nested(children, depth) {
  let margin = `
${"  ".repeat(depth)}`;
  return children.length > 0 ? `${children.map((child) => `${margin}  ${child}`).join("")}${margin}` : "";
}
function seconds(ms) {
  return (ms / 1e3).toFixed(3);
}
function scenarioOutcome(scenario) {
  let message = reasonOf(scenario);
  if (scenario.status === "skipped") return { tag: "skipped", message };
  if (isFailure(scenario))
    return { tag: "failure", message, type: scenario.codes[0] ?? scenario.status, text: drawFailure(scenario, PLAIN) };
}
function scenarioCases(scenario) {
  let { id, name, suite, ms, place, covers, steps } = scenario, own = { name: name ? `${id} ${name}` : id, classname: suite, ms, file: place?.file, line: place?.line, covers }, borrowed = steps.flatMap(
    (step) => (step.cases ?? []).map(({ name: name2, ms: ms2, status, message = status }) => {
      let test = { name: name2, classname: `${suite} \u203A ${id}`, ms: ms2 };
      return status === "passed" ? test : status === "skipped" ? { ...test, outcome: { tag: "skipped", message } } : step.status === "passed" ? { ...test, outcome: { tag: "skipped", message: `expected: ${message}` } } : { ...test, outcome: { tag: "failure", message, text: message } };
    })
  );
  return [{ ...own, outcome: scenarioOutcome(scenario) }, ...borrowed];
}
function errorCase(classname, name, error) {
  return { name, classname, ms: 0, outcome: { tag: "error", message: error.message, text: drawProblem(error, PLAIN) } };
}
function caseElement({ ms, covers = [], outcome, ...attributes }) {
  let properties = covers.map((value) => element("property", { name: "covers", value })), children = properties.length > 0 ? [element("properties", {}, nested(properties, 3))] : [];
  if (outcome) {
    let { tag, text = "", ...rest } = outcome;
    children.push(element(tag, rest, escapeMarkup(text)));
  }
  return element("testcase", { ...attributes, time: seconds(ms) }, nested(children, 2));
}
function counts(cases) {
  let count = (tag) => cases.filter(({ outcome }) => outcome?.tag === tag).length;
  return { tests: cases.length, failures: count("failure"), errors: count("error"), skipped: count("skipped") };
}
function drawJunit(report) {
  let entries = [
    ...report.suites.flatMap(
      (suite) => suite.errors.map((error) => ({
        suite: suite.name,
        ms: 0,
        cases: [errorCase(suite.name, suiteLabel(suite), error)]
      }))
    ),
    ...report.scenarios.map((scenario) => ({ suite: scenario.suite, ms: scenario.ms, cases: scenarioCases(scenario) }))
  ], showsFailure = entries.some(({ cases }) => cases.some(({ outcome }) => outcome && outcome.tag !== "skipped"));
  if (!report.passed && !showsFailure) {
    let cases = [errorCase("acceptance", "acceptance", { message: headline(report) })];
    entries.push({ suite: "acceptance", ms: 0, cases });
  }
  let suites = [...groupBy(entries, ({ suite }) => suite)].map(([name, group]) => {
    let cases = group.flatMap((entry) => entry.cases), time = seconds(group.reduce((sum, { ms }) => sum + ms, 0)), attributes = { name, ...counts(cases), time, timestamp: report.startedAt.slice(0, 19) };
    return element("testsuite", attributes, nested(cases.map(caseElement), 1));
  }), totals = { name: "acceptance", ...counts(entries.flatMap(({ cases }) => cases)), time: seconds(report.ms) };
  return `<?xml version="1.0" encoding="UTF-8"?>
${element("testsuites", totals, nested(suites, 0))}
`;
}

// src/report/markdown.ts
var LINKABLE = /@(?=\S)|#(?=\d)|\bGH-(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)/gi, ZERO_WIDTH_SPACE = "\u200B";
function inline(text, length = 200) {
  let split = clip(oneLine(text), length).replace(LINKABLE, `$&${ZERO_WIDTH_SPACE}`);
  return escapeMarkup(split).replace(/[\\`*_[\]|~$#!]|^[-+=]|(?<=^\d+)[.)]/g, "\\$&").replaceAll(ZERO_WIDTH_SPACE, "&#8203;");
}
function fenced(text) {
  let body = printable(text), longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2), fence = "`".repeat(longest + 1);
  return `${fence}text
${body}
${fence}`;
}
function tableRow(cells) {
  return `| ${cells.join(" | ")} |`;
}
function tableHead(columns) {
  return `${tableRow(columns)}
${tableRow(columns.map(() => "---"))}`;
}
function within(bytes, items, draw) {
  let drawn = [], left = bytes;
  for (let item of items) {
    let text = draw(item);
    if (left -= Buffer.byteLength(text) + 2, left < 0) break;
    drawn.push(text);
  }
  return drawn;
}

// src/report/summary.ts
var SUMMARY_BYTES = 1e6, FRAME_BYTES = 3e3, DRAWN_IN_FULL = 25, PLAIN2 = { color: !1 }, ICONS = { failed: "\u274C", flaky: "\u26A0\uFE0F", skipped: "\u23ED\uFE0F", passed: "\u2705" };
function folded(title, body, open = !1) {
  return body && `<details${open ? " open" : ""}><summary>${title}</summary>

${body}

</details>`;
}
function requirementRow({ id, status, scenarios }) {
  let named = scenarios.slice(0, 10).map((scenario) => `${ICONS[scenario.status]} ${inline(scenario.id, 60)}`), others = scenarios.length - named.length;
  return tableRow([inline(id), `${ICONS[status]} ${status}`, named.join(", ") + (others ? ` and ${others} more` : "")]);
}
function drawMarkdown(report, { maxBytes = SUMMARY_BYTES } = {}) {
  let { suites, scenarios, passed, sha, ms } = report, room = maxBytes - FRAME_BYTES, leftOut = [];
  function take(share, items, draw) {
    let drawn2 = within(room * share, items, draw);
    for (let text of drawn2) room -= Buffer.byteLength(text) + 2;
    return drawn2;
  }
  function list(noun, share, items, draw) {
    let drawn2 = take(share, items, draw);
    return drawn2.length < items.length && leftOut.push(plural(items.length - drawn2.length, noun)), drawn2;
  }
  let table = (columns, rows) => rows.length ? [tableHead(columns), ...rows].join(`
`) : "", block = (text) => fenced(clip(text, Math.min(2e4, Math.floor(maxBytes / 20)))), manySuites = hasManySuites(report), title = ({ id, name, suite }) => [manySuites && suite !== id && inline(suite), inline(id), name && inline(name)].filter(Boolean).join(" \xB7 "), stops = suites.flatMap((suite) => suite.errors.map((error) => ({ suite, error }))), errors = list("suite error", 0.3, stops, ({ suite, error }) => `### ${ICONS.failed} ${inline(suiteLabel(suite))}

${block(drawProblem(error, PLAIN2))}`), failures = worstFirst(scenarios.filter(isFailure)), drawn = take(0.4, failures.slice(0, DRAWN_IN_FULL), (scenario) => `### ${ICONS[scenario.status]} ${title(scenario)}

${block(drawFailure(scenario, PLAIN2) || scenario.status)}`), listed = list(
    "failure",
    0.85,
    failures.slice(drawn.length),
    (scenario) => tableRow([ICONS[scenario.status], title(scenario), inline(reasonOf(scenario), 120)])
  ), notes = list(
    "note",
    0.2,
    [...new Set(suites.flatMap(({ notes: notes2 }) => notes2))],
    (note) => `- ${inline(note, 500)}`
  ), requirements = requirementsOf(scenarios), traced = list("requirement", 0.6, requirements, requirementRow), rest = worstFirst(scenarios.filter((scenario) => !isFailure(scenario))), others = list(
    "other scenario",
    0.9,
    rest,
    (scenario) => tableRow([
      ICONS[scenario.status],
      title(scenario),
      scenario.status === "passed" ? formatDuration(scenario.ms) : "skipped"
    ])
  ), imageRows = suites.flatMap(
    ({ images: images2 }) => Object.entries(images2).map(
      ([service, { name, id, digests }]) => tableRow([inline(service), inline(name), inline(digests[0]?.split("@").at(-1) ?? id)])
    )
  ), images = list("image", 1, [...new Set(imageRows)], String), facts = [!passed && tallyText(scenarios), formatDuration(ms), sha && `commit ${inline(sha.slice(0, 12))}`], unmet = requirements.filter(({ status }) => status !== "passed").length;
  return `${[
    `## ${ICONS[passed ? "passed" : "failed"]} ${headline(report)}`,
    facts.filter(Boolean).join(" \xB7 "),
    leftOut.length > 0 && `> [!NOTE]
> Left out to fit this page: ${leftOut.join(", ")}. \`report.html\` has them all.`,
    ...errors,
    ...drawn,
    listed.length > 0 && `### ${plural(failures.length - drawn.length, drawn.length ? "more failure" : "failure")}`,
    table(["", "Scenario", "Why"], listed),
    notes.length > 0 && `### Notes

${notes.join(`
`)}`,
    folded(`Scenarios: ${tallyText(rest)}`, table(["", "Scenario", "Time"], others), passed && rest.length <= 20),
    folded(
      `Requirements: ${requirements.length - unmet} of ${requirements.length} met`,
      table(["Requirement", "Result", "Scenarios"], traced),
      unmet > 0 && requirements.length <= 50
    ),
    folded("Images tested", table(["Service", "Image", "Digest"], images))
  ].filter(Boolean).join(`

`)}
`;
}

// src/report/write.ts
var REPORTERS = [
  { file: "report.json", draw: (report) => `${JSON.stringify(report, null, 2)}
` },
  { file: "junit.xml", draw: drawJunit },
  { file: "summary.md", draw: (report) => drawMarkdown(report) },
  { file: "report.html", draw: drawHtml }
], REPORT_FILES = REPORTERS.map(({ file }) => file);
function writeError(path, error) {
  let cannot = `${shownPath(path)} cannot be written`, code = codeOf(error);
  if (code === "ENOSPC" || code === "EDQUOT")
    return new UnavailableError(`${cannot}: the disk is full`, { hint: "Free some space, or choose another --out." });
  let cause = code === "EEXIST" || code === "ENOTDIR" ? "a file is where its folder should be" : messageOf(error);
  return new InputError(`${cannot}: ${cause}`, { hint: "Choose another folder with --out." });
}
async function writeAtomically(path, content) {
  let draft = `${path}.${randomUUID()}.tmp`;
  try {
    await mkdir(dirname(path), { recursive: !0 }), await writeFile(draft, content), await rename(draft, path);
  } catch (error) {
    throw await rm(draft, { force: !0 }).catch(() => {
    }), writeError(path, error);
  }
}
async function writeReport(report, outDir) {
  for (let [index, { file, draw }] of REPORTERS.entries())
    try {
      await writeAtomically(join2(outDir, file), await draw(report, outDir));
    } catch (error) {
      throw await Promise.allSettled(REPORT_FILES.slice(index).map((stale) => rm(join2(outDir, stale)))), error;
    }
}

export {
  MARKS,
  isFailure,
  worstFirst,
  suiteLabel,
  hasManySuites,
  cellLabel,
  runLabel,
  reasonOf,
  requirementsOf,
  listOf,
  imagesIn,
  readScreenshot,
  moveScreenshots,
  drawProblem,
  drawStepDetail,
  drawScenario,
  drawSummary,
  inline,
  tableRow,
  tableHead,
  ICONS,
  drawMarkdown,
  REPORT_FILES,
  writeError,
  writeAtomically,
  writeReport
};
