import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{drawScenario,fit,formatDuration,inert,oneLine,paint,stopwatch}from"./chunk-RVWOQAFP.js";var SPINNER="\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F",FRAME_MS=100;function wantsColor(stream,env=process.env){return env.FORCE_COLOR!==void 0?
!["0","false"].includes(env.FORCE_COLOR):!env.NO_COLOR&&env.TERM!=="dumb"&&!!stream.isTTY}function createProgress(stream,env=process.env){let look={color:wantsColor(
stream,env)},live=!!stream.isTTY&&!env.CI&&env.TERM!=="dumb",running=new Map,status,height=0,frame=0;function liveLines(){let spinner=paint(look,"cyan",SPINNER.
charAt(frame%SPINNER.length)),width=Math.max(1,(stream.columns||80)-12);return[...status?[status]:[],...running.values()].slice(0,Math.max(1,(stream.rows||24)-2)).
map(({text,elapsed})=>`${spinner} ${fit(text,width)} ${paint(look,"dim",formatDuration(elapsed()))}`)}function draw(lasting){let erase=height>0?`\x1B[${height}F\
\x1B[J`:"",below=live?liveLines():[];height=below.length;let text=[...lasting===void 0?[]:[lasting],...below].map(line=>`${inert(line)}
`).join("");(erase||text)&&stream.write(erase+text)}function tick(){frame++,draw()}let timer=live?setInterval(tick,FRAME_MS).unref():void 0;return{color:look.color,
status(raw){let text=oneLine(raw);text!==status?.text&&(status=text?{text,elapsed:stopwatch()}:void 0,draw(live||!text?void 0:paint(look,"dim",text)))},started(id,name=""){
status=void 0,running.set(id,{text:`${oneLine(id)}  ${oneLine(name)}`.trimEnd(),elapsed:stopwatch()}),draw()},finished(scenario){running.delete(scenario.id),draw(
drawScenario(scenario,look))},print:text=>draw(text),close(){clearInterval(timer),live=!1,draw()}}}export{createProgress};
