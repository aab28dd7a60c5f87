import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{require_inherits,require_node,require_process_nextick_args,require_util}from"./chunk-4F4LPXVP.js";import{exchange}from"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";
import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import{__commonJS,__esm,__glob,__require,__toESM}from"./chunk-T66CAMJJ.js";var require_symbols=__commonJS({"node_modules/selenium-webdriver/lib/symbols.js"(exports,module){"use strict";module.exports={serialize:Symbol("serialize")}}});var require_capabilities=__commonJS({"node_modules/selenium-webdriver/lib/capabilities.js"(exports,module){"use strict";var Symbols=require_symbols(),Browser={CHROME:"\
chrome",EDGE:"MicrosoftEdge",FIREFOX:"firefox",INTERNET_EXPLORER:"internet explorer",SAFARI:"safari"},PageLoadStrategy={NONE:"none",EAGER:"eager",NORMAL:"normal"},
Platform={LINUX:"linux",MAC:"mac",WINDOWS:"windows"};function Timeouts(){}Timeouts.prototype.script;Timeouts.prototype.pageLoad;Timeouts.prototype.implicit;var UserPromptHandler={
ACCEPT:"accept",DISMISS:"dismiss",ACCEPT_AND_NOTIFY:"accept and notify",DISMISS_AND_NOTIFY:"dismiss and notify",IGNORE:"ignore"},Capability={ACCEPT_INSECURE_TLS_CERTS:"\
acceptInsecureCerts",BROWSER_NAME:"browserName",BROWSER_VERSION:"browserVersion",LOGGING_PREFS:"goog:loggingPrefs",PAGE_LOAD_STRATEGY:"pageLoadStrategy",PLATFORM_NAME:"\
platformName",PROXY:"proxy",SET_WINDOW_RECT:"setWindowRect",TIMEOUTS:"timeouts",UNHANDLED_PROMPT_BEHAVIOR:"unhandledPromptBehavior",STRICT_FILE_INTERACTABILITY:"\
strictFileInteractability",ENABLE_DOWNLOADS:"se:downloadsEnabled"};function toMap(hash){let m=new Map;for(let key in hash)Object.prototype.hasOwnProperty.call(hash,
key)&&m.set(key,hash[key]);return m}var Capabilities2=class _Capabilities{constructor(other=void 0){other instanceof _Capabilities?other=other.map_:other&&!(other instanceof
Map)&&(other=toMap(other)),this.map_=new Map(other)}get size(){return this.map_.size}static chrome(){return new _Capabilities().setBrowserName(Browser.CHROME)}static edge(){
return new _Capabilities().setBrowserName(Browser.EDGE)}static firefox(){return new _Capabilities().setBrowserName(Browser.FIREFOX).set("moz:debuggerAddress",!0)}static ie(){
return new _Capabilities().setBrowserName(Browser.INTERNET_EXPLORER)}static safari(){return new _Capabilities().setBrowserName(Browser.SAFARI)}[Symbols.serialize](){
return serialize(this)}get(key){return this.map_.get(key)}has(key){return this.map_.has(key)}keys(){return this.map_.keys()}merge(other){if(other){let otherMap;
return other instanceof _Capabilities?otherMap=other.map_:other instanceof Map?otherMap=other:otherMap=toMap(other),otherMap.forEach((value,key)=>{this.set(key,
value)}),this}else throw new TypeError("no capabilities provided for merge")}delete(key){this.map_.delete(key)}set(key,value){if(typeof key!="string")throw new TypeError(
"Capability keys must be strings: "+typeof key);return this.map_.set(key,value),this}setAcceptInsecureCerts(accept){return this.set(Capability.ACCEPT_INSECURE_TLS_CERTS,
accept)}getAcceptInsecureCerts(){return this.get(Capability.ACCEPT_INSECURE_TLS_CERTS)}setBrowserName(name){return this.set(Capability.BROWSER_NAME,name)}getBrowserName(){
return this.get(Capability.BROWSER_NAME)}setBrowserVersion(version){return this.set(Capability.BROWSER_VERSION,version)}getBrowserVersion(){return this.get(Capability.
BROWSER_VERSION)}setPageLoadStrategy(strategy){return this.set(Capability.PAGE_LOAD_STRATEGY,strategy)}getPageLoadStrategy(){return this.get(Capability.PAGE_LOAD_STRATEGY)}setPlatform(platform){
return this.set(Capability.PLATFORM_NAME,platform)}getPlatform(){return this.get(Capability.PLATFORM_NAME)}setLoggingPrefs(prefs){return this.set(Capability.LOGGING_PREFS,
prefs)}setProxy(proxy){return this.set(Capability.PROXY,proxy)}getProxy(){return this.get(Capability.PROXY)}setAlertBehavior(behavior){return this.set(Capability.
UNHANDLED_PROMPT_BEHAVIOR,behavior)}getAlertBehavior(){return this.get(Capability.UNHANDLED_PROMPT_BEHAVIOR)}setStrictFileInteractability(strictFileInteractability){
return this.set(Capability.STRICT_FILE_INTERACTABILITY,strictFileInteractability)}enableDownloads(){return this.set(Capability.ENABLE_DOWNLOADS,!0)}};function serialize(caps){
let ret={};for(let key of caps.keys()){let cap=caps.get(key);cap!=null&&(ret[key]=cap)}return ret}module.exports={Browser,Capabilities:Capabilities2,Capability,
PageLoadStrategy,Platform,Timeouts,UserPromptHandler}}});var require_bidi_mutation_listener=__commonJS({"node_modules/selenium-webdriver/lib/atoms/bidi-mutation-listener.js"(){}});var require_find_elements=__commonJS({"node_modules/selenium-webdriver/lib/atoms/find-elements.js"(exports,module){module.exports=function(){return(function(){var h=this||
self;function aa(a){var b=typeof a;if(b=="object")if(a){if(a instanceof Array)return"array";if(a instanceof Object)return b;var c=Object.prototype.toString.call(
a);if(c=="[object Window]")return"object";if(c=="[object Array]"||typeof a.length=="number"&&typeof a.splice<"u"&&typeof a.propertyIsEnumerable<"u"&&!a.propertyIsEnumerable(
"splice"))return"array";if(c=="[object Function]"||typeof a.call<"u"&&typeof a.propertyIsEnumerable<"u"&&!a.propertyIsEnumerable("call"))return"function"}else return"\
null";else if(b=="function"&&typeof a.call>"u")return"object";return b}function l(a){return aa(a)=="function"}function n(a){var b=typeof a;return b=="object"&&a!=
null||b=="function"}function ba(a,b){function c(){}c.prototype=b.prototype,a.prototype=new c,a.prototype.constructor=a}var ca=window;function q(a,b){this.code=a,
this.a=r[a]||u,this.message=b||"",a=this.a.replace(/((?:^|\s+)[a-z])/g,function(c){return c.toUpperCase().replace(/^[\s\xa0]+/g,"")}),b=a.length-5,(0>b||a.indexOf(
"Error",b)!=b)&&(a+="Error"),this.name=a,a=Error(this.message),a.name=this.name,this.stack=a.stack||""}ba(q,Error);var u="unknown error",r={15:"element not sele\
ctable",11:"element not visible"};r[31]=u,r[30]=u,r[24]="invalid cookie domain",r[29]="invalid element coordinates",r[12]="invalid element state",r[32]="invalid\
 selector",r[51]="invalid selector",r[52]="invalid selector",r[17]="javascript error",r[405]="unsupported operation",r[34]="move target out of bounds",r[27]="no\
 such alert",r[7]="no such element",r[8]="no such frame",r[23]="no such window",r[28]="script timeout",r[33]="session not created",r[10]="stale element referenc\
e",r[21]="timeout",r[25]="unable to set cookie",r[26]="unexpected alert open",r[13]=u,r[9]="unknown command";var da,ea=Array.prototype.indexOf?function(a,b){return Array.
prototype.indexOf.call(a,b,void 0)}:function(a,b){if(typeof a=="string")return typeof b!="string"||b.length!=1?-1:a.indexOf(b,0);for(var c=0;c<a.length;c++)if(c in
a&&a[c]===b)return c;return-1},w=Array.prototype.forEach?function(a,b,c){Array.prototype.forEach.call(a,b,c)}:function(a,b,c){for(var d=a.length,e=typeof a=="st\
ring"?a.split(""):a,f=0;f<d;f++)f in e&&b.call(c,e[f],f,a)},fa=Array.prototype.filter?function(a,b){return Array.prototype.filter.call(a,b,void 0)}:function(a,b){
for(var c=a.length,d=[],e=0,f=typeof a=="string"?a.split(""):a,g=0;g<c;g++)if(g in f){var k=f[g];b.call(void 0,k,g,a)&&(d[e++]=k)}return d},ha=Array.prototype.map?
function(a,b){return Array.prototype.map.call(a,b,void 0)}:function(a,b){for(var c=a.length,d=Array(c),e=typeof a=="string"?a.split(""):a,f=0;f<c;f++)f in e&&(d[f]=
b.call(void 0,e[f],f,a));return d},ia=Array.prototype.some?function(a,b){return Array.prototype.some.call(a,b,void 0)}:function(a,b){for(var c=a.length,d=typeof a==
"string"?a.split(""):a,e=0;e<c;e++)if(e in d&&b.call(void 0,d[e],e,a))return!0;return!1},ja=Array.prototype.every?function(a,b,c){return Array.prototype.every.call(
a,b,c)}:function(a,b,c){for(var d=a.length,e=typeof a=="string"?a.split(""):a,f=0;f<d;f++)if(f in e&&!b.call(c,e[f],f,a))return!1;return!0};function ka(a,b){a:{
for(var c=a.length,d=typeof a=="string"?a.split(""):a,e=0;e<c;e++)if(e in d&&b.call(void 0,d[e],e,a)){b=e;break a}b=-1}return 0>b?null:typeof a=="string"?a.charAt(
b):a[b]}function la(a,b){a.sort(b||ma)}function ma(a,b){return a>b?1:a<b?-1:0}function na(a){var b=a.length-1;return 0<=b&&a.indexOf(" ",b)==b}var x=String.prototype.
trim?function(a){return a.trim()}:function(a){return/^[\s\xa0]*([\s\S]*?)[\s\xa0]*$/.exec(a)[1]};function oa(a,b){var c=0;a=x(String(a)).split("."),b=x(String(b)).
split(".");for(var d=Math.max(a.length,b.length),e=0;c==0&&e<d;e++){var f=a[e]||"",g=b[e]||"";do{if(f=/(\d*)(\D*)(.*)/.exec(f)||["","","",""],g=/(\d*)(\D*)(.*)/.
exec(g)||["","","",""],f[0].length==0&&g[0].length==0)break;c=pa(f[1].length==0?0:parseInt(f[1],10),g[1].length==0?0:parseInt(g[1],10))||pa(f[2].length==0,g[2].
length==0)||pa(f[2],g[2]),f=f[3],g=g[3]}while(c==0)}return c}function pa(a,b){return a<b?-1:a>b?1:0}var y;a:{var qa=h.navigator;if(qa){var ra=qa.userAgent;if(ra){
y=ra;break a}}y=""}function C(a){return y.indexOf(a)!=-1}function sa(){return C("Firefox")||C("FxiOS")}function ta(){return(C("Chrome")||C("CriOS"))&&!C("Edge")}
function ua(a){return String(a).replace(/\-([a-z])/g,function(b,c){return c.toUpperCase()})}function D(){return C("iPhone")&&!C("iPod")&&!C("iPad")}function va(a,b){
var c=xa;return Object.prototype.hasOwnProperty.call(c,a)?c[a]:c[a]=b(a)}var ya=C("Opera"),E=C("Trident")||C("MSIE"),za=C("Edge"),Aa=C("Gecko")&&!(y.toLowerCase().
indexOf("webkit")!=-1&&!C("Edge"))&&!(C("Trident")||C("MSIE"))&&!C("Edge"),Ba=y.toLowerCase().indexOf("webkit")!=-1&&!C("Edge");function Ca(){var a=h.document;return a?
a.documentMode:void 0}var Da;a:{var Ea="",Fa=(function(){var a=y;if(Aa)return/rv:([^\);]+)(\)|;)/.exec(a);if(za)return/Edge\/([\d\.]+)/.exec(a);if(E)return/\b(?:MSIE|rv)[: ]([^\);]+)(\)|;)/.
exec(a);if(Ba)return/WebKit\/(\S+)/.exec(a);if(ya)return/(?:Version)[ \/]?(\S+)/.exec(a)})();if(Fa&&(Ea=Fa?Fa[1]:""),E){var Ga=Ca();if(Ga!=null&&Ga>parseFloat(Ea)){
Da=String(Ga);break a}}Da=Ea}var xa={};function Ha(a){return va(a,function(){return 0<=oa(Da,a)})}var F;F=h.document&&E?Ca():void 0;function G(a,b){this.x=a!==void 0?
a:0,this.y=b!==void 0?b:0}G.prototype.ceil=function(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this},G.prototype.floor=function(){return this.x=
Math.floor(this.x),this.y=Math.floor(this.y),this},G.prototype.round=function(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this};function H(a,b){
this.width=a,this.height=b}H.prototype.aspectRatio=function(){return this.width/this.height},H.prototype.ceil=function(){return this.width=Math.ceil(this.width),
this.height=Math.ceil(this.height),this},H.prototype.floor=function(){return this.width=Math.floor(this.width),this.height=Math.floor(this.height),this},H.prototype.
round=function(){return this.width=Math.round(this.width),this.height=Math.round(this.height),this};function I(a){return a?new Ia(J(a)):da||(da=new Ia)}function Ja(a){
for(;a&&a.nodeType!=1;)a=a.previousSibling;return a}function Ka(a,b){if(!a||!b)return!1;if(a.contains&&b.nodeType==1)return a==b||a.contains(b);if(typeof a.compareDocumentPosition<
"u")return a==b||!!(a.compareDocumentPosition(b)&16);for(;b&&a!=b;)b=b.parentNode;return b==a}function J(a){return a.nodeType==9?a:a.ownerDocument||a.document}function La(a,b){
a&&(a=a.parentNode);for(var c=0;a;){if(b(a))return a;a=a.parentNode,c++}return null}function Ia(a){this.a=a||h.document||document}function L(a,b,c,d){a=d||a.a;var e=b&&
b!="*"?String(b).toUpperCase():"";if(a.querySelectorAll&&a.querySelector&&(e||c))c=a.querySelectorAll(e+(c?"."+c:""));else if(c&&a.getElementsByClassName)if(b=a.
getElementsByClassName(c),e){a={};for(var f=d=0,g;g=b[f];f++)e==g.nodeName&&(a[d++]=g);a.length=d,c=a}else c=b;else if(b=a.getElementsByTagName(e||"*"),c){for(a=
{},f=d=0;g=b[f];f++){e=g.className;var k;(k=typeof e.split=="function")&&(k=0<=ea(e.split(/\s+/),c)),k&&(a[d++]=g)}a.length=d,c=a}else c=b;return c}var Ma={l:function(a){
return!(!a.querySelectorAll||!a.querySelector)},g:function(a,b){if(!a)throw new q(32,"No class name specified");if(a=x(a),a.indexOf(" ")!==-1)throw new q(32,"Co\
mpound class names not permitted");if(Ma.l(b))try{return b.querySelector("."+a.replace(/\./g,"\\."))||null}catch{throw new q(32,"An invalid or illegal class nam\
e was specified")}return a=L(I(b),"*",a,b),a.length?a[0]:null},c:function(a,b){if(!a)throw new q(32,"No class name specified");if(a=x(a),a.indexOf(" ")!==-1)throw new q(
32,"Compound class names not permitted");if(Ma.l(b))try{return b.querySelectorAll("."+a.replace(/\./g,"\\."))}catch{throw new q(32,"An invalid or illegal class \
name was specified")}return L(I(b),"*",a,b)}},Na=sa(),Oa=D()||C("iPod"),Ra=C("iPad"),Sa=C("Android")&&!(ta()||sa()||C("Opera")||C("Silk")),Ta=ta(),Ua=C("Safari")&&
!(ta()||C("Coast")||C("Opera")||C("Edge")||C("Edg/")||C("OPR")||sa()||C("Silk")||C("Android"))&&!(D()||C("iPad")||C("iPod"));function M(a){return(a=a.exec(y))?a[1]:
""}(function(){if(Na)return M(/Firefox\/([0-9.]+)/);if(E||za||ya)return Da;if(Ta)return D()||C("iPad")||C("iPod")?M(/CriOS\/([0-9.]+)/):M(/Chrome\/([0-9.]+)/);if(Ua&&
!(D()||C("iPad")||C("iPod")))return M(/Version\/([0-9.]+)/);if(Oa||Ra){var a=/Version\/(\S+).*Mobile\/(\S+)/.exec(y);if(a)return a[1]+"."+a[2]}else if(Sa)return(a=
M(/Android\s+([0-9.]+)/))?a:M(/Version\/([0-9.]+)/);return""})();var Va=E&&!(8<=Number(F)),Wa=E&&!(9<=Number(F)),N={g:function(a,b){if(!l(b.querySelector)&&E&&(E?
0<=oa(F,8):Ha(8))&&!n(b.querySelector))throw Error("CSS selection is not supported");if(!a)throw new q(32,"No selector specified");a=x(a);try{var c=b.querySelector(
a)}catch{throw new q(32,"An invalid or illegal selector was specified")}return c&&c.nodeType==1?c:null},c:function(a,b){if(!l(b.querySelectorAll)&&E&&(E?0<=oa(F,
8):Ha(8))&&!n(b.querySelector))throw Error("CSS selection is not supported");if(!a)throw new q(32,"No selector specified");a=x(a);try{return b.querySelectorAll(
a)}catch{throw new q(32,"An invalid or illegal selector was specified")}}},Xa={aliceblue:"#f0f8ff",antiquewhite:"#faebd7",aqua:"#00ffff",aquamarine:"#7fffd4",azure:"\
#f0ffff",beige:"#f5f5dc",bisque:"#ffe4c4",black:"#000000",blanchedalmond:"#ffebcd",blue:"#0000ff",blueviolet:"#8a2be2",brown:"#a52a2a",burlywood:"#deb887",cadetblue:"\
#5f9ea0",chartreuse:"#7fff00",chocolate:"#d2691e",coral:"#ff7f50",cornflowerblue:"#6495ed",cornsilk:"#fff8dc",crimson:"#dc143c",cyan:"#00ffff",darkblue:"#00008b",
darkcyan:"#008b8b",darkgoldenrod:"#b8860b",darkgray:"#a9a9a9",darkgreen:"#006400",darkgrey:"#a9a9a9",darkkhaki:"#bdb76b",darkmagenta:"#8b008b",darkolivegreen:"#\
556b2f",darkorange:"#ff8c00",darkorchid:"#9932cc",darkred:"#8b0000",darksalmon:"#e9967a",darkseagreen:"#8fbc8f",darkslateblue:"#483d8b",darkslategray:"#2f4f4f",
darkslategrey:"#2f4f4f",darkturquoise:"#00ced1",darkviolet:"#9400d3",deeppink:"#ff1493",deepskyblue:"#00bfff",dimgray:"#696969",dimgrey:"#696969",dodgerblue:"#1\
e90ff",firebrick:"#b22222",floralwhite:"#fffaf0",forestgreen:"#228b22",fuchsia:"#ff00ff",gainsboro:"#dcdcdc",ghostwhite:"#f8f8ff",gold:"#ffd700",goldenrod:"#daa\
520",gray:"#808080",green:"#008000",greenyellow:"#adff2f",grey:"#808080",honeydew:"#f0fff0",hotpink:"#ff69b4",indianred:"#cd5c5c",indigo:"#4b0082",ivory:"#fffff\
0",khaki:"#f0e68c",lavender:"#e6e6fa",lavenderblush:"#fff0f5",lawngreen:"#7cfc00",lemonchiffon:"#fffacd",lightblue:"#add8e6",lightcoral:"#f08080",lightcyan:"#e0\
ffff",lightgoldenrodyellow:"#fafad2",lightgray:"#d3d3d3",lightgreen:"#90ee90",lightgrey:"#d3d3d3",lightpink:"#ffb6c1",lightsalmon:"#ffa07a",lightseagreen:"#20b2\
aa",lightskyblue:"#87cefa",lightslategray:"#778899",lightslategrey:"#778899",lightsteelblue:"#b0c4de",lightyellow:"#ffffe0",lime:"#00ff00",limegreen:"#32cd32",linen:"\
#faf0e6",magenta:"#ff00ff",maroon:"#800000",mediumaquamarine:"#66cdaa",mediumblue:"#0000cd",mediumorchid:"#ba55d3",mediumpurple:"#9370db",mediumseagreen:"#3cb37\
1",mediumslateblue:"#7b68ee",mediumspringgreen:"#00fa9a",mediumturquoise:"#48d1cc",mediumvioletred:"#c71585",midnightblue:"#191970",mintcream:"#f5fffa",mistyrose:"\
#ffe4e1",moccasin:"#ffe4b5",navajowhite:"#ffdead",navy:"#000080",oldlace:"#fdf5e6",olive:"#808000",olivedrab:"#6b8e23",orange:"#ffa500",orangered:"#ff4500",orchid:"\
#da70d6",palegoldenrod:"#eee8aa",palegreen:"#98fb98",paleturquoise:"#afeeee",palevioletred:"#db7093",papayawhip:"#ffefd5",peachpuff:"#ffdab9",peru:"#cd853f",pink:"\
#ffc0cb",plum:"#dda0dd",powderblue:"#b0e0e6",purple:"#800080",red:"#ff0000",rosybrown:"#bc8f8f",royalblue:"#4169e1",saddlebrown:"#8b4513",salmon:"#fa8072",sandybrown:"\
#f4a460",seagreen:"#2e8b57",seashell:"#fff5ee",sienna:"#a0522d",silver:"#c0c0c0",skyblue:"#87ceeb",slateblue:"#6a5acd",slategray:"#708090",slategrey:"#708090",snow:"\
#fffafa",springgreen:"#00ff7f",steelblue:"#4682b4",tan:"#d2b48c",teal:"#008080",thistle:"#d8bfd8",tomato:"#ff6347",turquoise:"#40e0d0",violet:"#ee82ee",wheat:"#\
f5deb3",white:"#ffffff",whitesmoke:"#f5f5f5",yellow:"#ffff00",yellowgreen:"#9acd32"},Ya="backgroundColor borderTopColor borderRightColor borderBottomColor borde\
rLeftColor color outlineColor".split(" "),Za=/#([0-9a-fA-F])([0-9a-fA-F])([0-9a-fA-F])/,$a=/^#(?:[0-9a-f]{3}){1,2}$/i,ab=/^(?:rgba)?\((\d{1,3}),\s?(\d{1,3}),\s?(\d{1,3}),\s?(0|1|0\.\d*)\)$/i,
bb=/^(?:rgb)?\((0|[1-9]\d{0,2}),\s?(0|[1-9]\d{0,2}),\s?(0|[1-9]\d{0,2})\)$/i;function O(a,b){return b=b.toLowerCase(),b=="style"?cb(a.style.cssText):Va&&b=="val\
ue"&&P(a,"INPUT")?a.value:Wa&&a[b]===!0?String(a.getAttribute(b)):(a=a.getAttributeNode(b))&&a.specified?a.value:null}var db=/[;]+(?=(?:(?:[^"]*"){2})*[^"]*$)(?=(?:(?:[^']*'){2})*[^']*$)(?=(?:[^()]*\([^()]*\))*[^()]*$)/;
function cb(a){var b=[];return w(a.split(db),function(c){var d=c.indexOf(":");0<d&&(c=[c.slice(0,d),c.slice(d+1)],c.length==2&&b.push(c[0].toLowerCase(),":",c[1],
";"))}),b=b.join(""),b=b.charAt(b.length-1)==";"?b:b+";"}function P(a,b){return b&&typeof b!="string"&&(b=b.toString()),a instanceof HTMLFormElement?!!a&&a.nodeType==
1&&(!b||b=="FORM"):!!a&&a.nodeType==1&&(!b||a.tagName.toUpperCase()==b)}function eb(a,b,c,d){this.j=a,this.a=b,this.b=c,this.h=d}eb.prototype.ceil=function(){return this.
j=Math.ceil(this.j),this.a=Math.ceil(this.a),this.b=Math.ceil(this.b),this.h=Math.ceil(this.h),this},eb.prototype.floor=function(){return this.j=Math.floor(this.
j),this.a=Math.floor(this.a),this.b=Math.floor(this.b),this.h=Math.floor(this.h),this},eb.prototype.round=function(){return this.j=Math.round(this.j),this.a=Math.
round(this.a),this.b=Math.round(this.b),this.h=Math.round(this.h),this};function Q(a,b,c,d){this.a=a,this.b=b,this.width=c,this.height=d}Q.prototype.ceil=function(){
return this.a=Math.ceil(this.a),this.b=Math.ceil(this.b),this.width=Math.ceil(this.width),this.height=Math.ceil(this.height),this},Q.prototype.floor=function(){
return this.a=Math.floor(this.a),this.b=Math.floor(this.b),this.width=Math.floor(this.width),this.height=Math.floor(this.height),this},Q.prototype.round=function(){
return this.a=Math.round(this.a),this.b=Math.round(this.b),this.width=Math.round(this.width),this.height=Math.round(this.height),this};var fb=typeof ShadowRoot==
"function";function gb(a){for(a=a.parentNode;a&&a.nodeType!=1&&a.nodeType!=9&&a.nodeType!=11;)a=a.parentNode;return P(a)?a:null}function R(a,b){b=ua(b),(b=="flo\
at"||b=="cssFloat"||b=="styleFloat")&&(b=Wa?"styleFloat":"cssFloat");a:{var c=b,d=J(a);if(d.defaultView&&d.defaultView.getComputedStyle&&(d=d.defaultView.getComputedStyle(
a,null))){c=d[c]||d.getPropertyValue(c)||"";break a}c=""}if(a=c||hb(a,b),a===null)a=null;else if(0<=ea(Ya,b)){b:{var e=a.match(ab);if(e&&(b=Number(e[1]),c=Number(
e[2]),d=Number(e[3]),e=Number(e[4]),0<=b&&255>=b&&0<=c&&255>=c&&0<=d&&255>=d&&0<=e&&1>=e)){b=[b,c,d,e];break b}b=null}if(!b)b:{if((d=a.match(bb))&&(b=Number(d[1]),
c=Number(d[2]),d=Number(d[3]),0<=b&&255>=b&&0<=c&&255>=c&&0<=d&&255>=d)){b=[b,c,d,1];break b}b=null}if(!b)b:{if(b=a.toLowerCase(),c=Xa[b.toLowerCase()],!c&&(c=b.
charAt(0)=="#"?b:"#"+b,c.length==4&&(c=c.replace(Za,"#$1$1$2$2$3$3")),!$a.test(c))){b=null;break b}b=[parseInt(c.substr(1,2),16),parseInt(c.substr(3,2),16),parseInt(
c.substr(5,2),16),1]}a=b?"rgba("+b.join(", ")+")":a}return a}function hb(a,b){var c=a.currentStyle||a.style,d=c[b];return d===void 0&&l(c.getPropertyValue)&&(d=
c.getPropertyValue(b)),d!="inherit"?d!==void 0?d:null:(a=gb(a))?hb(a,b):null}function ib(a,b,c){function d(g){var k=S(g);return 0<k.height&&0<k.width?!0:P(g,"PA\
TH")&&(0<k.height||0<k.width)?(g=R(g,"stroke-width"),!!g&&0<parseInt(g,10)):R(g,"overflow")!="hidden"&&ia(g.childNodes,function(z){return z.nodeType==3||P(z)&&d(
z)})}function e(g){return jb(g)==T&&ja(g.childNodes,function(k){return!P(k)||e(k)||!d(k)})}if(!P(a))throw Error("Argument to isShown must be of type Element");if(P(
a,"BODY"))return!0;if(P(a,"OPTION")||P(a,"OPTGROUP"))return a=La(a,function(g){return P(g,"SELECT")}),!!a&&ib(a,!0,c);var f=kb(a);return f?!!f.image&&0<f.rect.width&&
0<f.rect.height&&ib(f.image,b,c):P(a,"INPUT")&&a.type.toLowerCase()=="hidden"||P(a,"NOSCRIPT")?!1:(f=R(a,"visibility"),f!="collapse"&&f!="hidden"&&c(a)&&(b||lb(
a)!=0)&&d(a)?!e(a):!1)}function mb(a){function b(c){if(P(c)&&(R(c,"display")=="none"||R(c,"content-visibility")=="hidden"))return!1;var d;if((d=c.parentNode)&&d.
shadowRoot&&c.assignedSlot!==void 0)d=c.assignedSlot?c.assignedSlot.parentNode:null;else if(c.getDestinationInsertionPoints){var e=c.getDestinationInsertionPoints();
0<e.length&&(d=e[e.length-1])}if(fb&&d instanceof ShadowRoot){if(d.host.shadowRoot&&d.host.shadowRoot!==d)return!1;d=d.host}return!d||d.nodeType!=9&&d.nodeType!=
11?d&&P(d,"DETAILS")&&!d.open&&!P(c,"SUMMARY")?!1:!!d&&b(d):!0}return ib(a,!1,b)}var T="hidden";function jb(a){function b(m){function p(wa){if(wa==g)return!0;var Pa=R(
wa,"display");return!(Pa.lastIndexOf("inline",0)==0||Pa=="contents"||Qa=="absolute"&&R(wa,"position")=="static")}var Qa=R(m,"position");if(Qa=="fixed")return A=
!0,m==g?null:g;for(m=gb(m);m&&!p(m);)m=gb(m);return m}function c(m){var p=m;if(z=="visible"){if(m==g&&k)p=k;else if(m==k)return{x:"visible",y:"visible"}}return p=
{x:R(p,"overflow-x"),y:R(p,"overflow-y")},m==g&&(p.x=p.x=="visible"?"auto":p.x,p.y=p.y=="visible"?"auto":p.y),p}function d(m){if(m==g){var p=new Ia(f).a;m=p.scrollingElement?
p.scrollingElement:(Ba||p.compatMode!="CSS1Compat")&&p.body||p.documentElement,p=p.parentWindow||p.defaultView,m=E&&Ha("10")&&p.pageYOffset!=m.scrollTop?new G(m.
scrollLeft,m.scrollTop):new G(p.pageXOffset||m.scrollLeft,p.pageYOffset||m.scrollTop)}else m=new G(m.scrollLeft,m.scrollTop);return m}var e=nb(a),f=J(a),g=f.documentElement,
k=f.body,z=R(g,"overflow"),A;for(a=b(a);a;a=b(a)){var t=c(a);if(t.x!="visible"||t.y!="visible"){var v=S(a);if(v.width==0||v.height==0)return T;var B=e.a<v.a,K=e.
b<v.b;if(B&&t.x=="hidden"||K&&t.y=="hidden")return T;if(B&&t.x!="visible"||K&&t.y!="visible")return B=d(a),K=e.b<v.b-B.y,e.a<v.a-B.x&&t.x!="visible"||K&&t.x!="v\
isible"?T:(e=jb(a),e==T?T:"scroll");if(B=e.h>=v.a+v.width,v=e.j>=v.b+v.height,B&&t.x=="hidden"||v&&t.y=="hidden")return T;if(B&&t.x!="visible"||v&&t.y!="visible")
return A&&(t=d(a),e.h>=g.scrollWidth-t.x||e.a>=g.scrollHeight-t.y)?T:(e=jb(a),e==T?T:"scroll")}}return"none"}function S(a){var b=kb(a);if(b)return b.rect;if(P(a,
"HTML"))return a=J(a),a=((a?a.parentWindow||a.defaultView:window)||window).document,a=a.compatMode=="CSS1Compat"?a.documentElement:a.body,a=new H(a.clientWidth,
a.clientHeight),new Q(0,0,a.width,a.height);try{var c=a.getBoundingClientRect()}catch{return new Q(0,0,0,0)}return b=new Q(c.left,c.top,c.right-c.left,c.bottom-
c.top),E&&a.ownerDocument.body&&(a=J(a),b.a-=a.documentElement.clientLeft+a.body.clientLeft,b.b-=a.documentElement.clientTop+a.body.clientTop),b}function kb(a){
var b=P(a,"MAP");if(!b&&!P(a,"AREA"))return null;var c=b?a:P(a.parentNode,"MAP")?a.parentNode:null,d=null,e=null;return c&&c.name&&(d=N.g('*[usemap="#'+c.name+'\
"]',J(c)))&&(e=S(d),b||a.shape.toLowerCase()=="default"||(a=ob(a),b=Math.min(Math.max(a.a,0),e.width),c=Math.min(Math.max(a.b,0),e.height),e=new Q(b+e.a,c+e.b,Math.
min(a.width,e.width-b),Math.min(a.height,e.height-c)))),{image:d,rect:e||new Q(0,0,0,0)}}function ob(a){var b=a.shape.toLowerCase();if(a=a.coords.split(","),b==
"rect"&&a.length==4){b=a[0];var c=a[1];return new Q(b,c,a[2]-b,a[3]-c)}if(b=="circle"&&a.length==3)return b=a[2],new Q(a[0]-b,a[1]-b,2*b,2*b);if(b=="poly"&&2<a.
length){b=a[0],c=a[1];for(var d=b,e=c,f=2;f+1<a.length;f+=2)b=Math.min(b,a[f]),d=Math.max(d,a[f]),c=Math.min(c,a[f+1]),e=Math.max(e,a[f+1]);return new Q(b,c,d-b,
e-c)}return new Q(0,0,0,0)}function nb(a){return a=S(a),new eb(a.b,a.a+a.width,a.b+a.height,a.a)}function pb(a){return a.replace(/^[^\S\xa0]+|[^\S\xa0]+$/g,"")}
function qb(a){var b=[];return fb?rb(a,b):sb(a,b),a=ha(b,pb),pb(a.join(`
`)).replace(/\xa0/g," ")}function tb(a,b,c){if(P(a,"BR"))b.push("");else{var d=P(a,"TD"),e=R(a,"display"),f=!d&&!(0<=ea(ub,e)),g=a.previousElementSibling!==void 0?
a.previousElementSibling:Ja(a.previousSibling);g=g?R(g,"display"):"";var k=R(a,"float")||R(a,"cssFloat")||R(a,"styleFloat");!f||g=="run-in"&&k=="none"||/^[\s\xa0]*$/.
test(b[b.length-1]||"")||b.push("");var z=mb(a),A=null,t=null;z&&(A=R(a,"white-space"),t=R(a,"text-transform")),w(a.childNodes,function(v){c(v,b,z,A,t)}),a=b[b.
length-1]||"",!d&&e!="table-cell"||!a||na(a)||(b[b.length-1]+=" "),f&&e!="run-in"&&!/^[\s\xa0]*$/.test(a)&&b.push("")}}function sb(a,b){tb(a,b,function(c,d,e,f,g){
c.nodeType==3&&e?vb(c,d,f,g):P(c)&&sb(c,d)})}var ub="inline inline-block inline-table none table-cell table-column table-column-group".split(" ");function vb(a,b,c,d){
a=a.nodeValue.replace(/[\u200b\u200e\u200f]/g,""),a=a.replace(/(\r\n|\r|\n)/g,`
`),(c=="normal"||c=="nowrap")&&(a=a.replace(/\n/g," ")),a=c=="pre"||c=="pre-wrap"?a.replace(/[ \f\t\v\u2028\u2029]/g,"\xA0"):a.replace(/[ \f\t\v\u2028\u2029]+/g,
" "),d=="capitalize"?(c=/(^|[^'_0-9A-Za-z\u00C0-\u02AF\u1E00-\u1EFF\u24B6-\u24E9\u0300-\u036F\u1AB0-\u1AFF\u1DC0-\u1DFF])([A-Za-z\u00C0-\u02AF\u1E00-\u1EFF\u24B6-\u24E9])/g,
a=a.replace(c,function(e,f,g){return f+g.toUpperCase()}),c=/(^|[^'_0-9A-Za-z\u00C0-\u02AF\u1E00-\u1EFF\u24B6-\u24E9])([_*])([A-Za-z\u00C0-\u02AF\u1E00-\u1EFF\u24D0-\u24E9])/g,
a=a.replace(c,function(e,f,g,k){return f+g+k.toUpperCase()})):d=="uppercase"?a=a.toUpperCase():d=="lowercase"&&(a=a.toLowerCase()),c=b.pop()||"",na(c)&&a.lastIndexOf(
" ",0)==0&&(a=a.substr(1)),b.push(c+a)}function lb(a){return Wa?R(a,"position")=="relative"?1:(a=R(a,"filter"),(a=a.match(/^alpha\(opacity=(\d*)\)/)||a.match(/^progid:DXImageTransform.Microsoft.Alpha\(Opacity=(\d*)\)/))?
Number(a[1])/100:1):wb(a)}function wb(a){var b=1,c=R(a,"opacity");return c&&(b=Number(c)),(a=gb(a))&&(b*=wb(a)),b}function xb(a,b,c,d,e){if(a.nodeType==3&&c)vb(
a,b,d,e);else if(P(a))if(P(a,"CONTENT")||P(a,"SLOT")){for(var f=a;f.parentNode;)f=f.parentNode;f instanceof ShadowRoot?(f=P(a,"CONTENT")?a.getDistributedNodes():
a.assignedNodes(),w(0<f.length?f:a.childNodes,function(g){xb(g,b,c,d,e)})):rb(a,b)}else if(P(a,"SHADOW")){for(f=a;f.parentNode;)f=f.parentNode;if(f instanceof ShadowRoot&&
(a=f))for(a=a.olderShadowRoot;a;)w(a.childNodes,function(g){xb(g,b,c,d,e)}),a=a.olderShadowRoot}else rb(a,b)}function rb(a,b){a.shadowRoot&&w(a.shadowRoot.childNodes,
function(c){xb(c,b,!0,null,null)}),tb(a,b,function(c,d,e,f,g){var k=null;(c.nodeType==1||c.nodeType==3)&&(k=c),k!=null&&(k.assignedSlot!=null||k.getDestinationInsertionPoints&&
0<k.getDestinationInsertionPoints().length)||xb(c,d,e,f,g)})}var yb={l:function(a,b){return!(!a.querySelectorAll||!a.querySelector)&&!/^\d.*/.test(b)},g:function(a,b){
var c=I(b),d=typeof a=="string"?c.a.getElementById(a):a;return d?O(d,"id")==a&&b!=d&&Ka(b,d)?d:ka(L(c,"*"),function(e){return O(e,"id")==a&&b!=e&&Ka(b,e)}):null},
c:function(a,b){if(!a)return[];if(yb.l(b,a))try{return b.querySelectorAll("#"+yb.F(a))}catch{return[]}return b=L(I(b),"*",null,b),fa(b,function(c){return O(c,"i\
d")==a})},F:function(a){return a.replace(/([\s'"\\#.:;,!?+<>=~*^$|%&@`{}\-\/\[\]\(\)])/g,"\\$1")}},U={},zb={};U.v=function(a,b,c){try{var d=N.c("a",b)}catch{d=L(
I(b),"A",null,b)}return ka(d,function(e){return e=qb(e),e=e.replace(/^[\s]+|[\s]+$/g,""),c&&e.indexOf(a)!=-1||e==a})},U.u=function(a,b,c){try{var d=N.c("a",b)}catch{
d=L(I(b),"A",null,b)}return fa(d,function(e){return e=qb(e),e=e.replace(/^[\s]+|[\s]+$/g,""),c&&e.indexOf(a)!=-1||e==a})},U.g=function(a,b){return U.v(a,b,!1)},
U.c=function(a,b){return U.u(a,b,!1)},zb.g=function(a,b){return U.v(a,b,!0)},zb.c=function(a,b){return U.u(a,b,!0)};var V={i:function(a,b){return function(c){var d=V.
f(a);return d=S(d),c=S(c),b.call(null,d,c)}},C:function(a){return V.i(a,function(b,c){return c.b+c.height<=b.b})},D:function(a){return V.i(a,function(b,c){return c.
b>=b.b+b.height})},H:function(a){return V.i(a,function(b,c){return c.a+c.width<=b.a})},J:function(a){return V.i(a,function(b,c){return c.a>=b.a+b.width})},L:function(a){
return V.i(a,function(b,c){return c.a<b.a+b.width&&c.a+c.width>b.a&&c.b+c.height<=b.b})},M:function(a){return V.i(a,function(b,c){return c.a<b.a+b.width&&c.a+c.
width>b.a&&c.b>=b.b+b.height})},N:function(a){return V.i(a,function(b,c){return c.b<b.b+b.height&&c.b+c.height>b.b&&c.a+c.width<=b.a})},O:function(a){return V.i(
a,function(b,c){return c.b<b.b+b.height&&c.b+c.height>b.b&&c.a>=b.a+b.width})},I:function(a,b){var c;return b?c=b:typeof a.distance=="number"&&(c=a.distance),c||
(c=50),function(d){var e=V.f(a);return e===d?!1:(e=S(e),d=S(d),e=new Q(e.a-c,e.b-c,e.width+2*c,e.height+2*c),e.a<=d.a+d.width&&d.a<=e.a+e.width&&e.b<=d.b+d.height&&
d.b<=e.b+e.height)}},f:function(a){if(n(a)&&a.nodeType==1)return a;if(l(a))return V.f(a.call(null));if(n(a)){var b;a:{if(b=Ab(a)){var c=Bb[b];if(c&&l(c.g)){b=c.
g(a[b],ca.document);break a}}throw new q(61,"Unsupported locator strategy: "+b)}if(!b)throw new q(7,"No element has been found by "+JSON.stringify(a));return b}
throw new q(61,"Selector is of wrong type: "+JSON.stringify(a))}};V.B={above:V.C,below:V.D,left:V.H,near:V.I,right:V.J,straightAbove:V.L,straightBelow:V.M,straightLeft:V.
N,straightRight:V.O},V.A={above:V.f,below:V.f,left:V.f,near:V.f,right:V.f,straightAbove:V.f,straightBelow:V.f,straightLeft:V.f,straightRight:V.f},V.G=function(a,b){
var c=[];w(a,function(e){e&&ja(b,function(f){var g=f.kind,k=V.B[g];if(!k)throw new q(61,"Cannot find filter suitable for "+g);return k.apply(null,f.args)(e)},null)&&
c.push(e)},null),a=b[b.length-1];var d=V.A[a?a.kind:"unknown"];return d&&(a=d.apply(null,a.args))?V.K(a,c):c},V.K=function(a,b){function c(f){return f=S(f),Math.
sqrt(Math.pow(d-(f.a+Math.max(1,f.width)/2),2)+Math.pow(e-(f.b+Math.max(1,f.height)/2),2))}a=S(a);var d=a.a+Math.max(1,a.width)/2,e=a.b+Math.max(1,a.height)/2;return la(
b,function(f,g){return c(f)-c(g)}),b},V.g=function(a,b){return a=V.c(a,b),a.length==0?null:a[0]},V.c=function(a,b){if(!a.hasOwnProperty("root")||!a.hasOwnProperty(
"filters"))throw new q(61,"Locator not suitable for relative locators: "+JSON.stringify(a));var c=a.filters,d=aa(c);if(d!="array"&&(d!="object"||typeof c.length!=
"number"))throw new q(61,"Targets should be an array: "+JSON.stringify(a));var e;return P(a.root)?e=[a.root]:e=Cb(a.root,b),e.length==0?[]:V.G(e,a.filters)};var Db={
g:function(a,b){if(a==="")throw new q(32,'Unable to locate an element with the tagName ""');return b.getElementsByTagName(a)[0]||null},c:function(a,b){if(a==="")
throw new q(32,'Unable to locate an element with the tagName ""');return b.getElementsByTagName(a)}},W={};W.m=(function(){var a={P:"http://www.w3.org/2000/svg"};
return function(b){return a[b]||null}})(),W.s=function(a,b,c){var d=J(a);if(!d.documentElement)return null;try{var e=d.createNSResolver?d.createNSResolver(d.documentElement):
W.m;if(E&&!Ha(7))return d.evaluate.call(d,b,a,e,c,null);if(!E||9<=Number(F)){for(var f={},g=d.getElementsByTagName("*"),k=0;k<g.length;++k){var z=g[k],A=z.namespaceURI;
if(A&&!f[A]){var t=z.lookupPrefix(A);if(!t){var v=A.match(".*/(\\w+)/?$");t=v?v[1]:"xhtml"}f[A]=t}}var B={},K;for(K in f)B[f[K]]=K;e=function(m){return B[m]||null}}
try{return d.evaluate(b,a,e,c,null)}catch(m){if(m.name==="TypeError")return e=d.createNSResolver?d.createNSResolver(d.documentElement):W.m,d.evaluate(b,a,e,c,null);
throw m}}catch(m){if(!Aa||m.name!="NS_ERROR_ILLEGAL_VALUE")throw new q(32,"Unable to locate an element with the xpath expression "+b+` because of the following \
error:
`+m)}},W.o=function(a,b){if(!a||a.nodeType!=1)throw new q(32,'The result of the xpath expression "'+b+'" is: '+a+". It should be an element.")},W.g=function(a,b){
var c=(function(){var d=W.s(b,a,9);return d?d.singleNodeValue||null:b.selectSingleNode?(d=J(b),d.setProperty&&d.setProperty("SelectionLanguage","XPath"),b.selectSingleNode(
a)):null})();return c===null||W.o(c,a),c},W.c=function(a,b){var c=(function(){var d=W.s(b,a,7);if(d){for(var e=d.snapshotLength,f=[],g=0;g<e;++g)f.push(d.snapshotItem(
g));return f}return b.selectNodes?(d=J(b),d.setProperty&&d.setProperty("SelectionLanguage","XPath"),b.selectNodes(a)):[]})();return w(c,function(d){W.o(d,a)}),c};
var Bb={className:Ma,"class name":Ma,css:N,"css selector":N,relative:V,id:yb,linkText:U,"link text":U,name:{g:function(a,b){return b=L(I(b),"*",null,b),ka(b,function(c){
return O(c,"name")==a})},c:function(a,b){return b=L(I(b),"*",null,b),fa(b,function(c){return O(c,"name")==a})}},partialLinkText:zb,"partial link text":zb,tagName:Db,
"tag name":Db,xpath:W};function Ab(a){for(var b in a)if(a.hasOwnProperty(b))return b;return null}function Cb(a,b){var c=Ab(a);if(c){var d=Bb[c];if(d&&l(d.c))return d.
c(a[c],b||ca.document)}throw new q(61,"Unsupported locator strategy: "+c)}var Eb=Cb,X=["se_exportedFunctionSymbol"],Y=h;X[0]in Y||typeof Y.execScript>"u"||Y.execScript(
"var "+X[0]);for(var Z;X.length&&(Z=X.shift());)X.length||Eb===void 0?Y[Z]&&Y[Z]!==Object.prototype[Z]?Y=Y[Z]:Y=Y[Z]={}:Y[Z]=Eb;return this.se_exportedFunctionSymbol.
apply(null,arguments)}).apply(window,arguments)}}});var require_get_attribute=__commonJS({"node_modules/selenium-webdriver/lib/atoms/get-attribute.js"(exports,module){module.exports=function(){return(function(){var d=this||
self;function f(a,b){function c(){}c.prototype=b.prototype,a.prototype=new c,a.prototype.constructor=a}var h=Array.prototype.indexOf?function(a,b){return Array.
prototype.indexOf.call(a,b,void 0)}:function(a,b){if(typeof a=="string")return typeof b!="string"||b.length!=1?-1:a.indexOf(b,0);for(var c=0;c<a.length;c++)if(c in
a&&a[c]===b)return c;return-1},k=Array.prototype.forEach?function(a,b){Array.prototype.forEach.call(a,b,void 0)}:function(a,b){for(var c=a.length,e=typeof a=="s\
tring"?a.split(""):a,g=0;g<c;g++)g in e&&b.call(void 0,e[g],g,a)};function l(a,b){this.code=a,this.a=m[a]||n,this.message=b||"",a=this.a.replace(/((?:^|\s+)[a-z])/g,
function(c){return c.toUpperCase().replace(/^[\s\xa0]+/g,"")}),b=a.length-5,(0>b||a.indexOf("Error",b)!=b)&&(a+="Error"),this.name=a,a=Error(this.message),a.name=
this.name,this.stack=a.stack||""}f(l,Error);var n="unknown error",m={15:"element not selectable",11:"element not visible"};m[31]=n,m[30]=n,m[24]="invalid cookie\
 domain",m[29]="invalid element coordinates",m[12]="invalid element state",m[32]="invalid selector",m[51]="invalid selector",m[52]="invalid selector",m[17]="jav\
ascript error",m[405]="unsupported operation",m[34]="move target out of bounds",m[27]="no such alert",m[7]="no such element",m[8]="no such frame",m[23]="no such\
 window",m[28]="script timeout",m[33]="session not created",m[10]="stale element reference",m[21]="timeout",m[25]="unable to set cookie",m[26]="unexpected alert\
 open",m[13]=n,m[9]="unknown command";var p;a:{var q=d.navigator;if(q){var r=q.userAgent;if(r){p=r;break a}}p=""}function t(a){return p.indexOf(a)!=-1}function u(){
return t("Firefox")||t("FxiOS")}function v(){return(t("Chrome")||t("CriOS"))&&!t("Edge")}function w(){return t("iPhone")&&!t("iPod")&&!t("iPad")}var y=t("Opera"),
z=t("Trident")||t("MSIE"),A=t("Edge"),B=t("Gecko")&&!(p.toLowerCase().indexOf("webkit")!=-1&&!t("Edge"))&&!(t("Trident")||t("MSIE"))&&!t("Edge"),C=p.toLowerCase().
indexOf("webkit")!=-1&&!t("Edge");function D(){var a=d.document;return a?a.documentMode:void 0}var E;a:{var F="",G=(function(){var a=p;if(B)return/rv:([^\);]+)(\)|;)/.
exec(a);if(A)return/Edge\/([\d\.]+)/.exec(a);if(z)return/\b(?:MSIE|rv)[: ]([^\);]+)(\)|;)/.exec(a);if(C)return/WebKit\/(\S+)/.exec(a);if(y)return/(?:Version)[ \/]?(\S+)/.
exec(a)})();if(G&&(F=G?G[1]:""),z){var H=D();if(H!=null&&H>parseFloat(F)){E=String(H);break a}}E=F}var I;I=d.document&&z?D():void 0;var J=u(),K=w()||t("iPod"),L=t(
"iPad"),M=t("Android")&&!(v()||u()||t("Opera")||t("Silk")),N=v(),aa=t("Safari")&&!(v()||t("Coast")||t("Opera")||t("Edge")||t("Edg/")||t("OPR")||u()||t("Silk")||
t("Android"))&&!(w()||t("iPad")||t("iPod"));function O(a){return(a=a.exec(p))?a[1]:""}(function(){if(J)return O(/Firefox\/([0-9.]+)/);if(z||A||y)return E;if(N)return w()||
t("iPad")||t("iPod")?O(/CriOS\/([0-9.]+)/):O(/Chrome\/([0-9.]+)/);if(aa&&!(w()||t("iPad")||t("iPod")))return O(/Version\/([0-9.]+)/);if(K||L){var a=/Version\/(\S+).*Mobile\/(\S+)/.
exec(p);if(a)return a[1]+"."+a[2]}else if(M)return(a=O(/Android\s+([0-9.]+)/))?a:O(/Version\/([0-9.]+)/);return""})();var P=z&&!(8<=Number(I)),ba=z&&!(9<=Number(
I)),ca={SCRIPT:1,STYLE:1,HEAD:1,IFRAME:1,OBJECT:1},Q={IMG:" ",BR:`
`};function R(a,b,c){if(!(a.nodeName in ca))if(a.nodeType==3)c?b.push(String(a.nodeValue).replace(/(\r\n|\r|\n)/g,"")):b.push(a.nodeValue);else if(a.nodeName in
Q)b.push(Q[a.nodeName]);else for(a=a.firstChild;a;)R(a,b,c),a=a.nextSibling}function S(a,b){return b=b.toLowerCase(),b=="style"?da(a.style.cssText):P&&b=="value"&&
T(a,"INPUT")?a.value:ba&&a[b]===!0?String(a.getAttribute(b)):(a=a.getAttributeNode(b))&&a.specified?a.value:null}var ea=/[;]+(?=(?:(?:[^"]*"){2})*[^"]*$)(?=(?:(?:[^']*'){2})*[^']*$)(?=(?:[^()]*\([^()]*\))*[^()]*$)/;
function da(a){var b=[];return k(a.split(ea),function(c){var e=c.indexOf(":");0<e&&(c=[c.slice(0,e),c.slice(e+1)],c.length==2&&b.push(c[0].toLowerCase(),":",c[1],
";"))}),b=b.join(""),b=b.charAt(b.length-1)==";"?b:b+";"}function U(a,b){return P&&b=="value"&&T(a,"OPTION")&&S(a,"value")===null?(b=[],R(a,b,!1),a=b.join("")):
a=a[b],a}function T(a,b){return b&&typeof b!="string"&&(b=b.toString()),a instanceof HTMLFormElement?!!a&&a.nodeType==1&&(!b||b=="FORM"):!!a&&a.nodeType==1&&(!b||
a.tagName.toUpperCase()==b)}function V(a){return T(a,"OPTION")?!0:T(a,"INPUT")?(a=a.type.toLowerCase(),a=="checkbox"||a=="radio"):!1}var fa={class:"className",readonly:"\
readOnly"},ha="allowfullscreen allowpaymentrequest allowusermedia async autofocus autoplay checked compact complete controls declare default defaultchecked defa\
ultselected defer disabled ended formnovalidate hidden indeterminate iscontenteditable ismap itemscope loop multiple muted nohref nomodule noresize noshade nova\
lidate nowrap open paused playsinline pubdate readonly required reversed scoped seamless seeking selected truespeed typemustmatch willvalidate".split(" ");function W(a,b){
var c=null,e=b.toLowerCase();if(e=="style")return(c=a.style)&&typeof c!="string"&&(c=c.cssText),c;if((e=="selected"||e=="checked")&&V(a)){if(!V(a))throw new l(15,
"Element is not selectable");return b="selected",c=a.type&&a.type.toLowerCase(),(c=="checkbox"||c=="radio")&&(b="checked"),U(a,b)?"true":null}var g=T(a,"A");if(T(
a,"IMG")&&e=="src"||g&&e=="href")return(c=S(a,e))&&(c=U(a,e)),c;if(e=="spellcheck"){if(c=S(a,e),c!==null){if(c.toLowerCase()=="false")return"false";if(c.toLowerCase()==
"true")return"true"}return U(a,e)+""}if(g=fa[b]||b,0<=h(ha,e))return(c=S(a,b)!==null||U(a,g))?"true":null;try{var x=U(a,g)}catch{}return(e=x==null)||(e=typeof x,
e=e=="object"&&x!=null||e=="function"),e?c=S(a,b):c=x,c!=null?c.toString():null}var X=["se_exportedFunctionSymbol"],Y=d;X[0]in Y||typeof Y.execScript>"u"||Y.execScript(
"var "+X[0]);for(var Z;X.length&&(Z=X.shift());)X.length||W===void 0?Y[Z]&&Y[Z]!==Object.prototype[Z]?Y=Y[Z]:Y=Y[Z]={}:Y[Z]=W;return this.se_exportedFunctionSymbol.
apply(null,arguments)}).apply(window,arguments)}}});var require_is_displayed=__commonJS({"node_modules/selenium-webdriver/lib/atoms/is-displayed.js"(exports,module){module.exports=function(){return(function(){var g=this||
self;function aa(a){var b=typeof a;if(b=="object")if(a){if(a instanceof Array)return"array";if(a instanceof Object)return b;var c=Object.prototype.toString.call(
a);if(c=="[object Window]")return"object";if(c=="[object Array]"||typeof a.length=="number"&&typeof a.splice<"u"&&typeof a.propertyIsEnumerable<"u"&&!a.propertyIsEnumerable(
"splice"))return"array";if(c=="[object Function]"||typeof a.call<"u"&&typeof a.propertyIsEnumerable<"u"&&!a.propertyIsEnumerable("call"))return"function"}else return"\
null";else if(b=="function"&&typeof a.call>"u")return"object";return b}function ca(a,b){function c(){}c.prototype=b.prototype,a.prototype=new c,a.prototype.constructor=
a}var da=Array.prototype.indexOf?function(a,b){return Array.prototype.indexOf.call(a,b,void 0)}:function(a,b){if(typeof a=="string")return typeof b!="string"||b.
length!=1?-1:a.indexOf(b,0);for(var c=0;c<a.length;c++)if(c in a&&a[c]===b)return c;return-1},ea=Array.prototype.some?function(a,b){return Array.prototype.some.
call(a,b,void 0)}:function(a,b){for(var c=a.length,e=typeof a=="string"?a.split(""):a,d=0;d<c;d++)if(d in e&&b.call(void 0,e[d],d,a))return!0;return!1},fa=Array.
prototype.every?function(a,b){return Array.prototype.every.call(a,b,void 0)}:function(a,b){for(var c=a.length,e=typeof a=="string"?a.split(""):a,d=0;d<c;d++)if(d in
e&&!b.call(void 0,e[d],d,a))return!1;return!0},ha={aliceblue:"#f0f8ff",antiquewhite:"#faebd7",aqua:"#00ffff",aquamarine:"#7fffd4",azure:"#f0ffff",beige:"#f5f5dc",
bisque:"#ffe4c4",black:"#000000",blanchedalmond:"#ffebcd",blue:"#0000ff",blueviolet:"#8a2be2",brown:"#a52a2a",burlywood:"#deb887",cadetblue:"#5f9ea0",chartreuse:"\
#7fff00",chocolate:"#d2691e",coral:"#ff7f50",cornflowerblue:"#6495ed",cornsilk:"#fff8dc",crimson:"#dc143c",cyan:"#00ffff",darkblue:"#00008b",darkcyan:"#008b8b",
darkgoldenrod:"#b8860b",darkgray:"#a9a9a9",darkgreen:"#006400",darkgrey:"#a9a9a9",darkkhaki:"#bdb76b",darkmagenta:"#8b008b",darkolivegreen:"#556b2f",darkorange:"\
#ff8c00",darkorchid:"#9932cc",darkred:"#8b0000",darksalmon:"#e9967a",darkseagreen:"#8fbc8f",darkslateblue:"#483d8b",darkslategray:"#2f4f4f",darkslategrey:"#2f4f\
4f",darkturquoise:"#00ced1",darkviolet:"#9400d3",deeppink:"#ff1493",deepskyblue:"#00bfff",dimgray:"#696969",dimgrey:"#696969",dodgerblue:"#1e90ff",firebrick:"#b\
22222",floralwhite:"#fffaf0",forestgreen:"#228b22",fuchsia:"#ff00ff",gainsboro:"#dcdcdc",ghostwhite:"#f8f8ff",gold:"#ffd700",goldenrod:"#daa520",gray:"#808080",
green:"#008000",greenyellow:"#adff2f",grey:"#808080",honeydew:"#f0fff0",hotpink:"#ff69b4",indianred:"#cd5c5c",indigo:"#4b0082",ivory:"#fffff0",khaki:"#f0e68c",lavender:"\
#e6e6fa",lavenderblush:"#fff0f5",lawngreen:"#7cfc00",lemonchiffon:"#fffacd",lightblue:"#add8e6",lightcoral:"#f08080",lightcyan:"#e0ffff",lightgoldenrodyellow:"#\
fafad2",lightgray:"#d3d3d3",lightgreen:"#90ee90",lightgrey:"#d3d3d3",lightpink:"#ffb6c1",lightsalmon:"#ffa07a",lightseagreen:"#20b2aa",lightskyblue:"#87cefa",lightslategray:"\
#778899",lightslategrey:"#778899",lightsteelblue:"#b0c4de",lightyellow:"#ffffe0",lime:"#00ff00",limegreen:"#32cd32",linen:"#faf0e6",magenta:"#ff00ff",maroon:"#8\
00000",mediumaquamarine:"#66cdaa",mediumblue:"#0000cd",mediumorchid:"#ba55d3",mediumpurple:"#9370db",mediumseagreen:"#3cb371",mediumslateblue:"#7b68ee",mediumspringgreen:"\
#00fa9a",mediumturquoise:"#48d1cc",mediumvioletred:"#c71585",midnightblue:"#191970",mintcream:"#f5fffa",mistyrose:"#ffe4e1",moccasin:"#ffe4b5",navajowhite:"#ffd\
ead",navy:"#000080",oldlace:"#fdf5e6",olive:"#808000",olivedrab:"#6b8e23",orange:"#ffa500",orangered:"#ff4500",orchid:"#da70d6",palegoldenrod:"#eee8aa",palegreen:"\
#98fb98",paleturquoise:"#afeeee",palevioletred:"#db7093",papayawhip:"#ffefd5",peachpuff:"#ffdab9",peru:"#cd853f",pink:"#ffc0cb",plum:"#dda0dd",powderblue:"#b0e0\
e6",purple:"#800080",red:"#ff0000",rosybrown:"#bc8f8f",royalblue:"#4169e1",saddlebrown:"#8b4513",salmon:"#fa8072",sandybrown:"#f4a460",seagreen:"#2e8b57",seashell:"\
#fff5ee",sienna:"#a0522d",silver:"#c0c0c0",skyblue:"#87ceeb",slateblue:"#6a5acd",slategray:"#708090",slategrey:"#708090",snow:"#fffafa",springgreen:"#00ff7f",steelblue:"\
#4682b4",tan:"#d2b48c",teal:"#008080",thistle:"#d8bfd8",tomato:"#ff6347",turquoise:"#40e0d0",violet:"#ee82ee",wheat:"#f5deb3",white:"#ffffff",whitesmoke:"#f5f5f\
5",yellow:"#ffff00",yellowgreen:"#9acd32"},ia="backgroundColor borderTopColor borderRightColor borderBottomColor borderLeftColor color outlineColor".split(" "),
ja=/#([0-9a-fA-F])([0-9a-fA-F])([0-9a-fA-F])/,ka=/^#(?:[0-9a-f]{3}){1,2}$/i,la=/^(?:rgba)?\((\d{1,3}),\s?(\d{1,3}),\s?(\d{1,3}),\s?(0|1|0\.\d*)\)$/i,ma=/^(?:rgb)?\((0|[1-9]\d{0,2}),\s?(0|[1-9]\d{0,2}),\s?(0|[1-9]\d{0,2})\)$/i;
function m(a,b){this.code=a,this.a=p[a]||r,this.message=b||"",a=this.a.replace(/((?:^|\s+)[a-z])/g,function(c){return c.toUpperCase().replace(/^[\s\xa0]+/g,"")}),
b=a.length-5,(0>b||a.indexOf("Error",b)!=b)&&(a+="Error"),this.name=a,a=Error(this.message),a.name=this.name,this.stack=a.stack||""}ca(m,Error);var r="unknown e\
rror",p={15:"element not selectable",11:"element not visible"};p[31]=r,p[30]=r,p[24]="invalid cookie domain",p[29]="invalid element coordinates",p[12]="invalid \
element state",p[32]="invalid selector",p[51]="invalid selector",p[52]="invalid selector",p[17]="javascript error",p[405]="unsupported operation",p[34]="move ta\
rget out of bounds",p[27]="no such alert",p[7]="no such element",p[8]="no such frame",p[23]="no such window",p[28]="script timeout",p[33]="session not created",
p[10]="stale element reference",p[21]="timeout",p[25]="unable to set cookie",p[26]="unexpected alert open",p[13]=r,p[9]="unknown command";var u=String.prototype.
trim?function(a){return a.trim()}:function(a){return/^[\s\xa0]*([\s\S]*?)[\s\xa0]*$/.exec(a)[1]};function na(a,b){var c=0;a=u(String(a)).split("."),b=u(String(b)).
split(".");for(var e=Math.max(a.length,b.length),d=0;c==0&&d<e;d++){var f=a[d]||"",h=b[d]||"";do{if(f=/(\d*)(\D*)(.*)/.exec(f)||["","","",""],h=/(\d*)(\D*)(.*)/.
exec(h)||["","","",""],f[0].length==0&&h[0].length==0)break;c=v(f[1].length==0?0:parseInt(f[1],10),h[1].length==0?0:parseInt(h[1],10))||v(f[2].length==0,h[2].length==
0)||v(f[2],h[2]),f=f[3],h=h[3]}while(c==0)}return c}function v(a,b){return a<b?-1:a>b?1:0}var w;a:{var oa=g.navigator;if(oa){var sa=oa.userAgent;if(sa){w=sa;break a}}
w=""}function x(a){return w.indexOf(a)!=-1}function y(){return x("Firefox")||x("FxiOS")}function A(){return(x("Chrome")||x("CriOS"))&&!x("Edge")}function ta(a){
return String(a).replace(/\-([a-z])/g,function(b,c){return c.toUpperCase()})}function B(){return x("iPhone")&&!x("iPod")&&!x("iPad")}function ua(a,b){var c=va;return Object.
prototype.hasOwnProperty.call(c,a)?c[a]:c[a]=b(a)}var wa=x("Opera"),C=x("Trident")||x("MSIE"),xa=x("Edge"),ya=x("Gecko")&&!(w.toLowerCase().indexOf("webkit")!=-1&&
!x("Edge"))&&!(x("Trident")||x("MSIE"))&&!x("Edge"),za=w.toLowerCase().indexOf("webkit")!=-1&&!x("Edge");function Aa(){var a=g.document;return a?a.documentMode:
void 0}var E;a:{var F="",G=(function(){var a=w;if(ya)return/rv:([^\);]+)(\)|;)/.exec(a);if(xa)return/Edge\/([\d\.]+)/.exec(a);if(C)return/\b(?:MSIE|rv)[: ]([^\);]+)(\)|;)/.
exec(a);if(za)return/WebKit\/(\S+)/.exec(a);if(wa)return/(?:Version)[ \/]?(\S+)/.exec(a)})();if(G&&(F=G?G[1]:""),C){var H=Aa();if(H!=null&&H>parseFloat(F)){E=String(
H);break a}}E=F}var va={};function Ba(a){return ua(a,function(){return 0<=na(E,a)})}var I;I=g.document&&C?Aa():void 0;var Ca=y(),Da=B()||x("iPod"),Ea=x("iPad"),
Fa=x("Android")&&!(A()||y()||x("Opera")||x("Silk")),Ga=A(),Ha=x("Safari")&&!(A()||x("Coast")||x("Opera")||x("Edge")||x("Edg/")||x("OPR")||y()||x("Silk")||x("And\
roid"))&&!(B()||x("iPad")||x("iPod"));function J(a){return(a=a.exec(w))?a[1]:""}(function(){if(Ca)return J(/Firefox\/([0-9.]+)/);if(C||xa||wa)return E;if(Ga)return B()||
x("iPad")||x("iPod")?J(/CriOS\/([0-9.]+)/):J(/Chrome\/([0-9.]+)/);if(Ha&&!(B()||x("iPad")||x("iPod")))return J(/Version\/([0-9.]+)/);if(Da||Ea){var a=/Version\/(\S+).*Mobile\/(\S+)/.
exec(w);if(a)return a[1]+"."+a[2]}else if(Fa)return(a=J(/Android\s+([0-9.]+)/))?a:J(/Version\/([0-9.]+)/);return""})();var K;(K=C)&&(K=!(9<=Number(I)));var Ia=K;
function L(a,b){this.x=a!==void 0?a:0,this.y=b!==void 0?b:0}L.prototype.ceil=function(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this},L.prototype.
floor=function(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this},L.prototype.round=function(){return this.x=Math.round(this.x),this.y=Math.round(
this.y),this};function M(a,b){this.width=a,this.height=b}M.prototype.aspectRatio=function(){return this.width/this.height},M.prototype.ceil=function(){return this.
width=Math.ceil(this.width),this.height=Math.ceil(this.height),this},M.prototype.floor=function(){return this.width=Math.floor(this.width),this.height=Math.floor(
this.height),this},M.prototype.round=function(){return this.width=Math.round(this.width),this.height=Math.round(this.height),this};function N(a){return a.nodeType==
9?a:a.ownerDocument||a.document}function Ja(a,b){a&&(a=a.parentNode);for(var c=0;a;){if(b(a))return a;a=a.parentNode,c++}return null}function Ka(a){this.a=a||g.
document||document}function P(a,b){return b&&typeof b!="string"&&(b=b.toString()),a instanceof HTMLFormElement?!!a&&a.nodeType==1&&(!b||b=="FORM"):!!a&&a.nodeType==
1&&(!b||a.tagName.toUpperCase()==b)}function Q(a,b,c,e){this.f=a,this.a=b,this.b=c,this.c=e}Q.prototype.ceil=function(){return this.f=Math.ceil(this.f),this.a=Math.
ceil(this.a),this.b=Math.ceil(this.b),this.c=Math.ceil(this.c),this},Q.prototype.floor=function(){return this.f=Math.floor(this.f),this.a=Math.floor(this.a),this.
b=Math.floor(this.b),this.c=Math.floor(this.c),this},Q.prototype.round=function(){return this.f=Math.round(this.f),this.a=Math.round(this.a),this.b=Math.round(this.
b),this.c=Math.round(this.c),this};function R(a,b,c,e){this.a=a,this.b=b,this.width=c,this.height=e}R.prototype.ceil=function(){return this.a=Math.ceil(this.a),
this.b=Math.ceil(this.b),this.width=Math.ceil(this.width),this.height=Math.ceil(this.height),this},R.prototype.floor=function(){return this.a=Math.floor(this.a),
this.b=Math.floor(this.b),this.width=Math.floor(this.width),this.height=Math.floor(this.height),this},R.prototype.round=function(){return this.a=Math.round(this.
a),this.b=Math.round(this.b),this.width=Math.round(this.width),this.height=Math.round(this.height),this};var La=typeof ShadowRoot=="function";function S(a){for(a=
a.parentNode;a&&a.nodeType!=1&&a.nodeType!=9&&a.nodeType!=11;)a=a.parentNode;return P(a)?a:null}function T(a,b){b=ta(b),(b=="float"||b=="cssFloat"||b=="styleFlo\
at")&&(b=Ia?"styleFloat":"cssFloat");a:{var c=b,e=N(a);if(e.defaultView&&e.defaultView.getComputedStyle&&(e=e.defaultView.getComputedStyle(a,null))){c=e[c]||e.getPropertyValue(
c)||"";break a}c=""}if(a=c||Ma(a,b),a===null)a=null;else if(0<=da(ia,b)){b:{var d=a.match(la);if(d&&(b=Number(d[1]),c=Number(d[2]),e=Number(d[3]),d=Number(d[4]),
0<=b&&255>=b&&0<=c&&255>=c&&0<=e&&255>=e&&0<=d&&1>=d)){b=[b,c,e,d];break b}b=null}if(!b)b:{if((e=a.match(ma))&&(b=Number(e[1]),c=Number(e[2]),e=Number(e[3]),0<=
b&&255>=b&&0<=c&&255>=c&&0<=e&&255>=e)){b=[b,c,e,1];break b}b=null}if(!b)b:{if(b=a.toLowerCase(),c=ha[b.toLowerCase()],!c&&(c=b.charAt(0)=="#"?b:"#"+b,c.length==
4&&(c=c.replace(ja,"#$1$1$2$2$3$3")),!ka.test(c))){b=null;break b}b=[parseInt(c.substr(1,2),16),parseInt(c.substr(3,2),16),parseInt(c.substr(5,2),16),1]}a=b?"rg\
ba("+b.join(", ")+")":a}return a}function Ma(a,b){var c=a.currentStyle||a.style,e=c[b];return e===void 0&&aa(c.getPropertyValue)=="function"&&(e=c.getPropertyValue(
b)),e!="inherit"?e!==void 0?e:null:(a=S(a))?Ma(a,b):null}function U(a,b,c){function e(h){var n=V(h);return 0<n.height&&0<n.width?!0:P(h,"PATH")&&(0<n.height||0<
n.width)?(h=T(h,"stroke-width"),!!h&&0<parseInt(h,10)):T(h,"overflow")!="hidden"&&ea(h.childNodes,function(D){return D.nodeType==3||P(D)&&e(D)})}function d(h){return Na(
h)==W&&fa(h.childNodes,function(n){return!P(n)||d(n)||!e(n)})}if(!P(a))throw Error("Argument to isShown must be of type Element");if(P(a,"BODY"))return!0;if(P(a,
"OPTION")||P(a,"OPTGROUP"))return a=Ja(a,function(h){return P(h,"SELECT")}),!!a&&U(a,!0,c);var f=Oa(a);return f?!!f.image&&0<f.rect.width&&0<f.rect.height&&U(f.
image,b,c):P(a,"INPUT")&&a.type.toLowerCase()=="hidden"||P(a,"NOSCRIPT")?!1:(f=T(a,"visibility"),f!="collapse"&&f!="hidden"&&c(a)&&(b||Pa(a)!=0)&&e(a)?!d(a):!1)}
var W="hidden";function Na(a){function b(k){function l(ba){if(ba==h)return!0;var pa=T(ba,"display");return!(pa.lastIndexOf("inline",0)==0||pa=="contents"||qa=="\
absolute"&&T(ba,"position")=="static")}var qa=T(k,"position");if(qa=="fixed")return ra=!0,k==h?null:h;for(k=S(k);k&&!l(k);)k=S(k);return k}function c(k){var l=k;
if(D=="visible"){if(k==h&&n)l=n;else if(k==n)return{x:"visible",y:"visible"}}return l={x:T(l,"overflow-x"),y:T(l,"overflow-y")},k==h&&(l.x=l.x=="visible"?"auto":
l.x,l.y=l.y=="visible"?"auto":l.y),l}function e(k){if(k==h){var l=new Ka(f).a;k=l.scrollingElement?l.scrollingElement:(za||l.compatMode!="CSS1Compat")&&l.body||
l.documentElement,l=l.parentWindow||l.defaultView,k=C&&Ba("10")&&l.pageYOffset!=k.scrollTop?new L(k.scrollLeft,k.scrollTop):new L(l.pageXOffset||k.scrollLeft,l.
pageYOffset||k.scrollTop)}else k=new L(k.scrollLeft,k.scrollTop);return k}var d=Qa(a),f=N(a),h=f.documentElement,n=f.body,D=T(h,"overflow"),ra;for(a=b(a);a;a=b(
a)){var q=c(a);if(q.x!="visible"||q.y!="visible"){var t=V(a);if(t.width==0||t.height==0)return W;var z=d.a<t.a,O=d.b<t.b;if(z&&q.x=="hidden"||O&&q.y=="hidden")return W;
if(z&&q.x!="visible"||O&&q.y!="visible")return z=e(a),O=d.b<t.b-z.y,d.a<t.a-z.x&&q.x!="visible"||O&&q.x!="visible"?W:(d=Na(a),d==W?W:"scroll");if(z=d.c>=t.a+t.width,
t=d.f>=t.b+t.height,z&&q.x=="hidden"||t&&q.y=="hidden")return W;if(z&&q.x!="visible"||t&&q.y!="visible")return ra&&(q=e(a),d.c>=h.scrollWidth-q.x||d.a>=h.scrollHeight-
q.y)?W:(d=Na(a),d==W?W:"scroll")}}return"none"}function V(a){var b=Oa(a);if(b)return b.rect;if(P(a,"HTML"))return a=N(a),a=((a?a.parentWindow||a.defaultView:window)||
window).document,a=a.compatMode=="CSS1Compat"?a.documentElement:a.body,a=new M(a.clientWidth,a.clientHeight),new R(0,0,a.width,a.height);try{var c=a.getBoundingClientRect()}catch{
return new R(0,0,0,0)}return b=new R(c.left,c.top,c.right-c.left,c.bottom-c.top),C&&a.ownerDocument.body&&(a=N(a),b.a-=a.documentElement.clientLeft+a.body.clientLeft,
b.b-=a.documentElement.clientTop+a.body.clientTop),b}function Oa(a){var b=P(a,"MAP");if(!b&&!P(a,"AREA"))return null;var c=b?a:P(a.parentNode,"MAP")?a.parentNode:
null,e=null,d=null;if(c&&c.name){e='*[usemap="#'+c.name+'"]',c=N(c);var f;if(f=aa(c.querySelector)!="function"&&C&&(C?0<=na(I,8):Ba(8))){f=c.querySelector;var h=typeof f;
f=!(h=="object"&&f!=null||h=="function")}if(f)throw Error("CSS selection is not supported");if(!e)throw new m(32,"No selector specified");e=u(e);try{var n=c.querySelector(
e)}catch{throw new m(32,"An invalid or illegal selector was specified")}(e=n&&n.nodeType==1?n:null)&&(d=V(e),b||a.shape.toLowerCase()=="default"||(a=Ra(a),b=Math.
min(Math.max(a.a,0),d.width),n=Math.min(Math.max(a.b,0),d.height),d=new R(b+d.a,n+d.b,Math.min(a.width,d.width-b),Math.min(a.height,d.height-n))))}return{image:e,
rect:d||new R(0,0,0,0)}}function Ra(a){var b=a.shape.toLowerCase();if(a=a.coords.split(","),b=="rect"&&a.length==4){b=a[0];var c=a[1];return new R(b,c,a[2]-b,a[3]-
c)}if(b=="circle"&&a.length==3)return b=a[2],new R(a[0]-b,a[1]-b,2*b,2*b);if(b=="poly"&&2<a.length){b=a[0],c=a[1];for(var e=b,d=c,f=2;f+1<a.length;f+=2)b=Math.min(
b,a[f]),e=Math.max(e,a[f]),c=Math.min(c,a[f+1]),d=Math.max(d,a[f+1]);return new R(b,c,e-b,d-c)}return new R(0,0,0,0)}function Qa(a){return a=V(a),new Q(a.b,a.a+
a.width,a.b+a.height,a.a)}function Pa(a){return Ia?T(a,"position")=="relative"?1:(a=T(a,"filter"),(a=a.match(/^alpha\(opacity=(\d*)\)/)||a.match(/^progid:DXImageTransform.Microsoft.Alpha\(Opacity=(\d*)\)/))?
Number(a[1])/100:1):Sa(a)}function Sa(a){var b=1,c=T(a,"opacity");return c&&(b=Number(c)),(a=S(a))&&(b*=Sa(a)),b}function Ta(a,b){function c(e){if(P(e)&&(T(e,"d\
isplay")=="none"||T(e,"content-visibility")=="hidden"))return!1;var d;if((d=e.parentNode)&&d.shadowRoot&&e.assignedSlot!==void 0)d=e.assignedSlot?e.assignedSlot.
parentNode:null;else if(e.getDestinationInsertionPoints){var f=e.getDestinationInsertionPoints();0<f.length&&(d=f[f.length-1])}if(La&&d instanceof ShadowRoot){if(d.
host.shadowRoot&&d.host.shadowRoot!==d)return!1;d=d.host}return!d||d.nodeType!=9&&d.nodeType!=11?d&&P(d,"DETAILS")&&!d.open&&!P(e,"SUMMARY")?!1:!!d&&c(d):!0}return U(
a,!!b,c)}var X=["se_exportedFunctionSymbol"],Y=g;X[0]in Y||typeof Y.execScript>"u"||Y.execScript("var "+X[0]);for(var Z;X.length&&(Z=X.shift());)X.length||Ta===
void 0?Y[Z]&&Y[Z]!==Object.prototype[Z]?Y=Y[Z]:Y=Y[Z]={}:Y[Z]=Ta;return this.se_exportedFunctionSymbol.apply(null,arguments)}).apply(window,arguments)}}});var require_mutation_listener=__commonJS({"node_modules/selenium-webdriver/lib/atoms/mutation-listener.js"(){(function(){new MutationObserver(mutations=>{for(let mutation of mutations)
switch(mutation.type){case"attributes":if(mutation.attributeName==="data-__webdriver_id")break;let curr=mutation.target.getAttribute(mutation.attributeName);var id=mutation.
target.dataset.__webdriver_id;id||(id=Math.random().toString(36).substring(2)+Date.now().toString(36),mutation.target.dataset.__webdriver_id=id);let json=JSON.stringify(
{target:id,name:mutation.attributeName,value:curr,oldValue:mutation.oldValue});__webdriver_attribute(json);break;default:break}}).observe(document,{attributes:!0,
attributeOldValue:!0,characterData:!0,characterDataOldValue:!0,childList:!0,subtree:!0})})()}});var globRequire_atoms,init_=__esm({'require("./atoms/**/*") in node_modules/selenium-webdriver/lib/http.js'(){globRequire_atoms=__glob({"./atoms/bidi-mutation-l\
istener.js":()=>require_bidi_mutation_listener(),"./atoms/find-elements.js":()=>require_find_elements(),"./atoms/get-attribute.js":()=>require_get_attribute(),"\
./atoms/is-displayed.js":()=>require_is_displayed(),"./atoms/mutation-listener.js":()=>require_mutation_listener()})}});var require_command=__commonJS({"node_modules/selenium-webdriver/lib/command.js"(exports,module){"use strict";var Command=class{constructor(name){this.name_=name,
this.parameters_={}}getName(){return this.name_}setParameter(name,value){return this.parameters_[name]=value,this}setParameters(parameters){return this.parameters_=
parameters,this}getParameter(key){return this.parameters_[key]}getParameters(){return this.parameters_}},Name={GET_SERVER_STATUS:"getStatus",NEW_SESSION:"newSes\
sion",GET_SESSIONS:"getSessions",CLOSE:"close",QUIT:"quit",GET_CURRENT_URL:"getCurrentUrl",GET:"get",GO_BACK:"goBack",GO_FORWARD:"goForward",REFRESH:"refresh",ADD_COOKIE:"\
addCookie",GET_COOKIE:"getCookie",GET_ALL_COOKIES:"getCookies",DELETE_COOKIE:"deleteCookie",DELETE_ALL_COOKIES:"deleteAllCookies",GET_ACTIVE_ELEMENT:"getActiveE\
lement",FIND_ELEMENT:"findElement",FIND_ELEMENTS:"findElements",FIND_ELEMENTS_RELATIVE:"findElementsRelative",FIND_CHILD_ELEMENT:"findChildElement",FIND_CHILD_ELEMENTS:"\
findChildElements",CLEAR_ELEMENT:"clearElement",CLICK_ELEMENT:"clickElement",SEND_KEYS_TO_ELEMENT:"sendKeysToElement",GET_CURRENT_WINDOW_HANDLE:"getCurrentWindo\
wHandle",GET_WINDOW_HANDLES:"getWindowHandles",GET_WINDOW_RECT:"getWindowRect",SET_WINDOW_RECT:"setWindowRect",MAXIMIZE_WINDOW:"maximizeWindow",MINIMIZE_WINDOW:"\
minimizeWindow",FULLSCREEN_WINDOW:"fullscreenWindow",SWITCH_TO_WINDOW:"switchToWindow",SWITCH_TO_NEW_WINDOW:"newWindow",SWITCH_TO_FRAME:"switchToFrame",SWITCH_TO_FRAME_PARENT:"\
switchToFrameParent",GET_PAGE_SOURCE:"getPageSource",GET_TITLE:"getTitle",EXECUTE_SCRIPT:"executeScript",EXECUTE_ASYNC_SCRIPT:"executeAsyncScript",GET_ELEMENT_TEXT:"\
getElementText",GET_COMPUTED_ROLE:"getAriaRole",GET_COMPUTED_LABEL:"getAccessibleName",GET_ELEMENT_TAG_NAME:"getElementTagName",IS_ELEMENT_SELECTED:"isElementSe\
lected",IS_ELEMENT_ENABLED:"isElementEnabled",IS_ELEMENT_DISPLAYED:"isElementDisplayed",GET_ELEMENT_RECT:"getElementRect",GET_ELEMENT_ATTRIBUTE:"getElementAttri\
bute",GET_DOM_ATTRIBUTE:"getDomAttribute",GET_ELEMENT_VALUE_OF_CSS_PROPERTY:"getElementValueOfCssProperty",GET_ELEMENT_PROPERTY:"getElementProperty",SCREENSHOT:"\
screenshot",TAKE_ELEMENT_SCREENSHOT:"takeElementScreenshot",PRINT_PAGE:"printPage",GET_TIMEOUT:"getTimeout",SET_TIMEOUT:"setTimeout",ACCEPT_ALERT:"acceptAlert",
DISMISS_ALERT:"dismissAlert",GET_ALERT_TEXT:"getAlertText",SET_ALERT_TEXT:"setAlertValue",GET_SHADOW_ROOT:"getShadowRoot",FIND_ELEMENT_FROM_SHADOWROOT:"findElem\
entFromShadowRoot",FIND_ELEMENTS_FROM_SHADOWROOT:"findElementsFromShadowRoot",ADD_VIRTUAL_AUTHENTICATOR:"addVirtualAuthenticator",REMOVE_VIRTUAL_AUTHENTICATOR:"\
removeVirtualAuthenticator",ADD_CREDENTIAL:"addCredential",GET_CREDENTIALS:"getCredentials",REMOVE_CREDENTIAL:"removeCredential",REMOVE_ALL_CREDENTIALS:"removeA\
llCredentials",SET_USER_VERIFIED:"setUserVerified",GET_AVAILABLE_LOG_TYPES:"getAvailableLogTypes",GET_LOG:"getLog",UPLOAD_FILE:"uploadFile",ACTIONS:"actions",CLEAR_ACTIONS:"\
clearActions",GET_DOWNLOADABLE_FILES:"getDownloadableFiles",DOWNLOAD_FILE:"downloadFile",DELETE_DOWNLOADABLE_FILES:"deleteDownloadableFiles",CANCEL_DIALOG:"canc\
elDialog",SELECT_ACCOUNT:"selectAccount",GET_ACCOUNTS:"getAccounts",GET_FEDCM_TITLE:"getFedCmTitle",GET_FEDCM_DIALOG_TYPE:"getFedCmDialogType",SET_DELAY_ENABLED:"\
setDelayEnabled",RESET_COOLDOWN:"resetCooldown",CLICK_DIALOG_BUTTON:"clickdialogbutton"},Executor2=class{execute(command){}};module.exports={Command,Name,Executor:Executor2}}});var require_util2=__commonJS({"node_modules/selenium-webdriver/lib/util.js"(exports,module){"use strict";function isObject(value){return Object.prototype.toString.
call(value)==="[object Object]"}function isPromise(value){try{return(typeof value=="object"||typeof value=="function")&&typeof value.then=="function"}catch{return!1}}
module.exports={isObject,isPromise}}});var require_error=__commonJS({"node_modules/selenium-webdriver/lib/error.js"(exports,module){"use strict";var{isObject}=require_util2(),WebDriverError=class extends Error{constructor(opt_error){
super(opt_error),this.name=this.constructor.name,this.remoteStacktrace=""}},DetachedShadowRootError=class extends WebDriverError{constructor(opt_error){super(opt_error)}},
ElementClickInterceptedError=class extends WebDriverError{constructor(opt_error){super(opt_error)}},ElementNotSelectableError=class extends WebDriverError{constructor(opt_error){
super(opt_error)}},ElementNotInteractableError=class extends WebDriverError{constructor(opt_error){super(opt_error)}},InsecureCertificateError=class extends WebDriverError{constructor(opt_error){
super(opt_error)}},InvalidArgumentError=class extends WebDriverError{constructor(opt_error){super(opt_error)}},InvalidCookieDomainError=class extends WebDriverError{constructor(opt_error){
super(opt_error)}},InvalidCoordinatesError=class extends WebDriverError{constructor(opt_error){super(opt_error)}},InvalidElementStateError=class extends WebDriverError{constructor(opt_error){
super(opt_error)}},InvalidSelectorError=class extends WebDriverError{constructor(opt_error){super(opt_error)}},NoSuchSessionError=class extends WebDriverError{constructor(opt_error){
super(opt_error)}},JavascriptError=class extends WebDriverError{constructor(opt_error){super(opt_error)}},MoveTargetOutOfBoundsError=class extends WebDriverError{constructor(opt_error){
super(opt_error)}},NoSuchAlertError=class extends WebDriverError{constructor(opt_error){super(opt_error)}},NoSuchCookieError=class extends WebDriverError{constructor(opt_error){
super(opt_error)}},NoSuchElementError=class extends WebDriverError{constructor(opt_error){super(opt_error)}},NoSuchShadowRootError=class extends WebDriverError{constructor(opt_error){
super(opt_error)}},NoSuchFrameError=class extends WebDriverError{constructor(opt_error){super(opt_error)}},NoSuchWindowError=class extends WebDriverError{constructor(opt_error){
super(opt_error)}},ScriptTimeoutError=class extends WebDriverError{constructor(opt_error){super(opt_error)}},SessionNotCreatedError=class extends WebDriverError{constructor(opt_error){
super(opt_error)}},StaleElementReferenceError=class extends WebDriverError{constructor(opt_error){super(opt_error)}},TimeoutError=class extends WebDriverError{constructor(opt_error){
super(opt_error)}},UnableToSetCookieError=class extends WebDriverError{constructor(opt_error){super(opt_error)}},UnableToCaptureScreenError=class extends WebDriverError{constructor(opt_error){
super(opt_error)}},UnexpectedAlertOpenError=class extends WebDriverError{constructor(opt_error,opt_text){super(opt_error),this.text_=opt_text}getAlertText(){return this.
text_}},UnknownCommandError=class extends WebDriverError{constructor(opt_error){super(opt_error)}},UnknownMethodError=class extends WebDriverError{constructor(opt_error){
super(opt_error)}},UnsupportedOperationError=class extends WebDriverError{constructor(opt_error){super(opt_error)}},ErrorCode={SUCCESS:0,NO_SUCH_SESSION:6,NO_SUCH_ELEMENT:7,
NO_SUCH_FRAME:8,UNKNOWN_COMMAND:9,UNSUPPORTED_OPERATION:9,STALE_ELEMENT_REFERENCE:10,ELEMENT_NOT_VISIBLE:11,INVALID_ELEMENT_STATE:12,UNKNOWN_ERROR:13,ELEMENT_NOT_SELECTABLE:15,
JAVASCRIPT_ERROR:17,XPATH_LOOKUP_ERROR:19,TIMEOUT:21,NO_SUCH_WINDOW:23,INVALID_COOKIE_DOMAIN:24,UNABLE_TO_SET_COOKIE:25,UNEXPECTED_ALERT_OPEN:26,NO_SUCH_ALERT:27,
SCRIPT_TIMEOUT:28,INVALID_ELEMENT_COORDINATES:29,IME_NOT_AVAILABLE:30,IME_ENGINE_ACTIVATION_FAILED:31,INVALID_SELECTOR_ERROR:32,SESSION_NOT_CREATED:33,MOVE_TARGET_OUT_OF_BOUNDS:34,
SQL_DATABASE_ERROR:35,INVALID_XPATH_SELECTOR:51,INVALID_XPATH_SELECTOR_RETURN_TYPE:52,ELEMENT_NOT_INTERACTABLE:60,INVALID_ARGUMENT:61,NO_SUCH_COOKIE:62,UNABLE_TO_CAPTURE_SCREEN:63,
ELEMENT_CLICK_INTERCEPTED:64,DETACHED_SHADOW_ROOT:65,METHOD_NOT_ALLOWED:405},LEGACY_ERROR_CODE_TO_TYPE=new Map([[ErrorCode.NO_SUCH_SESSION,NoSuchSessionError],[
ErrorCode.NO_SUCH_ELEMENT,NoSuchElementError],[ErrorCode.NO_SUCH_FRAME,NoSuchFrameError],[ErrorCode.UNSUPPORTED_OPERATION,UnsupportedOperationError],[ErrorCode.
STALE_ELEMENT_REFERENCE,StaleElementReferenceError],[ErrorCode.INVALID_ELEMENT_STATE,InvalidElementStateError],[ErrorCode.UNKNOWN_ERROR,WebDriverError],[ErrorCode.
ELEMENT_NOT_SELECTABLE,ElementNotSelectableError],[ErrorCode.JAVASCRIPT_ERROR,JavascriptError],[ErrorCode.XPATH_LOOKUP_ERROR,InvalidSelectorError],[ErrorCode.TIMEOUT,
TimeoutError],[ErrorCode.NO_SUCH_WINDOW,NoSuchWindowError],[ErrorCode.INVALID_COOKIE_DOMAIN,InvalidCookieDomainError],[ErrorCode.UNABLE_TO_SET_COOKIE,UnableToSetCookieError],
[ErrorCode.UNEXPECTED_ALERT_OPEN,UnexpectedAlertOpenError],[ErrorCode.NO_SUCH_ALERT,NoSuchAlertError],[ErrorCode.SCRIPT_TIMEOUT,ScriptTimeoutError],[ErrorCode.INVALID_ELEMENT_COORDINATES,
InvalidCoordinatesError],[ErrorCode.INVALID_SELECTOR_ERROR,InvalidSelectorError],[ErrorCode.SESSION_NOT_CREATED,SessionNotCreatedError],[ErrorCode.MOVE_TARGET_OUT_OF_BOUNDS,
MoveTargetOutOfBoundsError],[ErrorCode.INVALID_XPATH_SELECTOR,InvalidSelectorError],[ErrorCode.INVALID_XPATH_SELECTOR_RETURN_TYPE,InvalidSelectorError],[ErrorCode.
ELEMENT_NOT_INTERACTABLE,ElementNotInteractableError],[ErrorCode.INVALID_ARGUMENT,InvalidArgumentError],[ErrorCode.NO_SUCH_COOKIE,NoSuchCookieError],[ErrorCode.
UNABLE_TO_CAPTURE_SCREEN,UnableToCaptureScreenError],[ErrorCode.ELEMENT_CLICK_INTERCEPTED,ElementClickInterceptedError],[ErrorCode.DETACHED_SHADOW_ROOT,DetachedShadowRootError],
[ErrorCode.METHOD_NOT_ALLOWED,UnsupportedOperationError]]),ERROR_CODE_TO_TYPE=new Map([["unknown error",WebDriverError],["detached shadow root",DetachedShadowRootError],
["element click intercepted",ElementClickInterceptedError],["element not interactable",ElementNotInteractableError],["element not selectable",ElementNotSelectableError],
["insecure certificate",InsecureCertificateError],["invalid argument",InvalidArgumentError],["invalid cookie domain",InvalidCookieDomainError],["invalid coordin\
ates",InvalidCoordinatesError],["invalid element state",InvalidElementStateError],["invalid selector",InvalidSelectorError],["invalid session id",NoSuchSessionError],
["javascript error",JavascriptError],["move target out of bounds",MoveTargetOutOfBoundsError],["no such alert",NoSuchAlertError],["no such cookie",NoSuchCookieError],
["no such element",NoSuchElementError],["no such frame",NoSuchFrameError],["no such shadow root",NoSuchShadowRootError],["no such window",NoSuchWindowError],["s\
cript timeout",ScriptTimeoutError],["session not created",SessionNotCreatedError],["stale element reference",StaleElementReferenceError],["timeout",TimeoutError],
["unable to set cookie",UnableToSetCookieError],["unable to capture screen",UnableToCaptureScreenError],["unexpected alert open",UnexpectedAlertOpenError],["unk\
nown command",UnknownCommandError],["unknown method",UnknownMethodError],["unsupported operation",UnsupportedOperationError]]),TYPE_TO_ERROR_CODE=new Map;ERROR_CODE_TO_TYPE.
forEach((value,key)=>{TYPE_TO_ERROR_CODE.set(value,key)});function encodeError(err){let type=WebDriverError;err instanceof WebDriverError&&TYPE_TO_ERROR_CODE.has(
err.constructor)&&(type=err.constructor);let message=err instanceof Error?err.message:err+"";return{error:TYPE_TO_ERROR_CODE.get(type),message}}function isErrorResponse(data){
return isObject(data)&&typeof data.error=="string"}function throwDecodedError(data){if(isErrorResponse(data)){let ctor=ERROR_CODE_TO_TYPE.get(data.error)||WebDriverError,
err=new ctor(data.message);throw typeof data.stacktrace=="string"?err.remoteStacktrace=data.stacktrace:typeof data.stackTrace=="string"&&(err.remoteStacktrace=data.
stackTrace),err}throw new WebDriverError("Unknown error: "+JSON.stringify(data))}function checkLegacyResponse(responseObj){if(isObject(responseObj)&&typeof responseObj.
status=="number"&&responseObj.status!==0){let{status,value}=responseObj,ctor=LEGACY_ERROR_CODE_TO_TYPE.get(status)||WebDriverError;if(!value||typeof value!="obj\
ect")throw new ctor(value+"");{let message=value.message+"";if(ctor!==UnexpectedAlertOpenError)throw new ctor(message);let text="";throw value.alert&&typeof value.
alert.text=="string"&&(text=value.alert.text),new UnexpectedAlertOpenError(message,text)}}return responseObj}module.exports={ErrorCode,WebDriverError,DetachedShadowRootError,
ElementClickInterceptedError,ElementNotInteractableError,ElementNotSelectableError,InsecureCertificateError,InvalidArgumentError,InvalidCookieDomainError,InvalidCoordinatesError,
InvalidElementStateError,InvalidSelectorError,JavascriptError,MoveTargetOutOfBoundsError,NoSuchAlertError,NoSuchCookieError,NoSuchElementError,NoSuchFrameError,
NoSuchShadowRootError,NoSuchSessionError,NoSuchWindowError,ScriptTimeoutError,SessionNotCreatedError,StaleElementReferenceError,TimeoutError,UnableToSetCookieError,
UnableToCaptureScreenError,UnexpectedAlertOpenError,UnknownCommandError,UnknownMethodError,UnsupportedOperationError,checkLegacyResponse,encodeError,isErrorResponse,
throwDecodedError}}});var require_logging=__commonJS({"node_modules/selenium-webdriver/lib/logging.js"(exports,module){"use strict";var Level=class{constructor(name,level){if(level<0)
throw new TypeError("Level must be >= 0");this.name_=name,this.value_=level}get name(){return this.name_}get value(){return this.value_}toString(){return this.name}};
Level.OFF=new Level("OFF",1/0);Level.SEVERE=new Level("SEVERE",1e3);Level.WARNING=new Level("WARNING",900);Level.INFO=new Level("INFO",800);Level.DEBUG=new Level(
"DEBUG",700);Level.FINE=new Level("FINE",500);Level.FINER=new Level("FINER",400);Level.FINEST=new Level("FINEST",300);Level.ALL=new Level("ALL",0);var ALL_LEVELS=new Set(
[Level.OFF,Level.SEVERE,Level.WARNING,Level.INFO,Level.DEBUG,Level.FINE,Level.FINER,Level.FINEST,Level.ALL]),LEVELS_BY_NAME=new Map([[Level.OFF.name,Level.OFF],
[Level.SEVERE.name,Level.SEVERE],[Level.WARNING.name,Level.WARNING],[Level.INFO.name,Level.INFO],[Level.DEBUG.name,Level.DEBUG],[Level.FINE.name,Level.FINE],[Level.
FINER.name,Level.FINER],[Level.FINEST.name,Level.FINEST],[Level.ALL.name,Level.ALL]]);function getLevel(nameOrValue){if(typeof nameOrValue=="string")return LEVELS_BY_NAME.
get(nameOrValue)||Level.ALL;if(typeof nameOrValue!="number")throw new TypeError("not a string or number");for(let level of ALL_LEVELS)if(nameOrValue>=level.value)
return level;return Level.ALL}var Entry=class{constructor(level,message,opt_timestamp,opt_type){this.level=level instanceof Level?level:getLevel(level),this.message=
message,this.timestamp=typeof opt_timestamp=="number"?opt_timestamp:Date.now(),this.type=opt_type||""}toJSON(){return{level:this.level.name,message:this.message,
timestamp:this.timestamp,type:this.type}}},Logger=class{constructor(name,opt_level){this.name_=name,this.level_=opt_level||null,this.parent_=null,this.handlers_=
null}getName(){return this.name_}setLevel(level){this.level_=level}getLevel(){return this.level_}getEffectiveLevel(){let logger=this,level;do level=logger.level_,
logger=logger.parent_;while(logger&&!level);return level||Level.OFF}isLoggable(level){return level.value!==Level.OFF.value&&level.value>=this.getEffectiveLevel().
value}addHandler(handler){this.handlers_||(this.handlers_=new Set),this.handlers_.add(handler)}removeHandler(handler){return this.handlers_?this.handlers_.delete(
handler):!1}log(level,loggable){if(!this.isLoggable(level))return;let message="["+this.name_+"] "+(typeof loggable=="function"?loggable():loggable),entry=new Entry(
level,message,Date.now());for(let logger=this;logger;logger=logger.parent_)if(logger.handlers_)for(let handler of logger.handlers_)handler(entry)}severe(loggable){
this.log(Level.SEVERE,loggable)}warning(loggable){this.log(Level.WARNING,loggable)}info(loggable){this.log(Level.INFO,loggable)}debug(loggable){this.log(Level.DEBUG,
loggable)}fine(loggable){this.log(Level.FINE,loggable)}finer(loggable){this.log(Level.FINER,loggable)}finest(loggable){this.log(Level.FINEST,loggable)}},LogManager=class{constructor(){
this.loggers_=new Map,this.root_=new Logger("",Level.OFF)}getLogger(name){if(!name)return this.root_;let parent=this.root_;for(let i=name.indexOf(".");i!=-1;i=name.
indexOf(".",i+1)){let parentName=name.substr(0,i);parent=this.createLogger_(parentName,parent)}return this.createLogger_(name,parent)}createLogger_(name,parent){
if(this.loggers_.has(name))return this.loggers_.get(name);let logger=new Logger(name,null);return logger.parent_=parent,this.loggers_.set(name,logger),logger}},
logManager=new LogManager;function getLogger(name){return logManager.getLogger(name)}function pad(n){return n>=10?""+n:"0"+n}function consoleHandler(entry){if(!(typeof console>
"u"||!console)){var timestamp=new Date(entry.timestamp),msg="["+timestamp.getUTCFullYear()+"-"+pad(timestamp.getUTCMonth()+1)+"-"+pad(timestamp.getUTCDate())+"T"+
pad(timestamp.getUTCHours())+":"+pad(timestamp.getUTCMinutes())+":"+pad(timestamp.getUTCSeconds())+"Z] ["+entry.level.name+"] "+entry.message,level=entry.level.
value;level>=Level.SEVERE.value?console.error(msg):level>=Level.WARNING.value?console.warn(msg):console.log(msg)}}function addConsoleHandler(opt_logger){(opt_logger||
logManager.root_).addHandler(consoleHandler)}function removeConsoleHandler(opt_logger){(opt_logger||logManager.root_).removeHandler(consoleHandler)}function installConsoleHandler(){
addConsoleHandler(logManager.root_)}var Type={BROWSER:"browser",CLIENT:"client",DRIVER:"driver",PERFORMANCE:"performance",SERVER:"server"},Preferences=class{constructor(){
this.prefs_=new Map}setLevel(type,level){if(typeof type!="string")throw TypeError("specified log type is not a string: "+typeof type);this.prefs_.set(type,level instanceof
Level?level:getLevel(level))}toJSON(){let json={};for(let key of this.prefs_.keys())json[key]=this.prefs_.get(key).name;return json}};module.exports={Entry,Level,
LogManager,Logger,Preferences,Type,addConsoleHandler,getLevel,getLogger,installConsoleHandler,removeConsoleHandler}}});var require_promise=__commonJS({"node_modules/selenium-webdriver/lib/promise.js"(exports,module){"use strict";var{isObject,isPromise}=require_util2();function delayed(ms){
return new Promise(resolve=>setTimeout(resolve,ms))}function checkedNodeCall(fn,...args){return new Promise(function(fulfill,reject){try{fn(...args,function(error,value){
error?reject(error):fulfill(value)})}catch(ex){reject(ex)}})}async function thenFinally(promise,callback){try{return await Promise.resolve(promise),callback()}catch(e){
throw await callback(),e}}async function map(array,fn,self2=void 0){let v=await Promise.resolve(array);if(!Array.isArray(v))throw TypeError("not an array");let arr=v,
values=[];for(let[index,item]of arr.entries())values.push(await Promise.resolve(fn.call(self2,item,index,arr)));return values}async function filter(array,fn,self2=void 0){
let v=await Promise.resolve(array);if(!Array.isArray(v))throw TypeError("not an array");let arr=v,values=[];for(let[index,item]of arr.entries())await Promise.resolve(
fn.call(self2,item,index,arr))&&values.push(item);return values}async function fullyResolved(value){return value=await Promise.resolve(value),Array.isArray(value)||
isObject(value)||typeof value=="function"?fullyResolveKeys(value):value}async function fullyResolveKeys(obj){let isArray=Array.isArray(obj);if(!(isArray?obj.length:
Object.keys(obj).length))return obj;async function forEachProperty(obj2,fn){for(let key in obj2)await fn(obj2[key],key)}async function forEachElement(arr,fn){for(let i=0;i<
arr.length;i++)await fn(arr[i],i)}return await(isArray?forEachElement:forEachProperty)(obj,async function(partialValue,key){!Array.isArray(partialValue)&&(!partialValue||
typeof partialValue!="object")||(obj[key]=await fullyResolved(partialValue))}),obj}module.exports={checkedNodeCall,delayed,filter,finally:thenFinally,fullyResolved,
isPromise,map}}});var require_session=__commonJS({"node_modules/selenium-webdriver/lib/session.js"(exports,module){"use strict";var{Capabilities:Capabilities2}=require_capabilities(),
Session=class{constructor(id,capabilities){this.id_=id,this.caps_=capabilities instanceof Capabilities2?capabilities:new Capabilities2(capabilities)}getId(){return this.
id_}getCapabilities(){return this.caps_}getCapability(key){return this.caps_.get(key)}toJSON(){return this.getId()}};module.exports={Session}}});var require_webelement=__commonJS({"node_modules/selenium-webdriver/lib/webelement.js"(exports,module){"use strict";var{isObject}=require_util2(),LEGACY_ELEMENT_ID_KEY="\
ELEMENT",ELEMENT_ID_KEY="element-6066-11e4-a52e-4f735466cecf";function isId(obj){return isObject(obj)&&(typeof obj[ELEMENT_ID_KEY]=="string"||typeof obj[LEGACY_ELEMENT_ID_KEY]==
"string")}function extractId(obj){if(isObject(obj)){if(typeof obj[ELEMENT_ID_KEY]=="string")return obj[ELEMENT_ID_KEY];if(typeof obj[LEGACY_ELEMENT_ID_KEY]=="st\
ring")return obj[LEGACY_ELEMENT_ID_KEY]}throw new TypeError("object is not a WebElement ID")}module.exports={isId,extractId}}});var require_http=__commonJS({"node_modules/selenium-webdriver/lib/http.js"(exports,module){"use strict";init_();var path=__require("node:path"),cmd=require_command(),
error=require_error(),logging=require_logging(),promise=require_promise(),{Session}=require_session(),webElement=require_webelement(),{isObject}=require_util2(),
log_=logging.getLogger(`${logging.Type.DRIVER}.http`),getAttribute=requireAtom("get-attribute.js","//javascript/selenium-webdriver/lib/atoms:get-attribute.js"),
isDisplayed=requireAtom("is-displayed.js","//javascript/selenium-webdriver/lib/atoms:is-displayed.js"),findElements=requireAtom("find-elements.js","//javascript\
/selenium-webdriver/lib/atoms:find-elements.js");function requireAtom(module2,bazelTarget){try{return globRequire_atoms("./atoms/"+module2)}catch(ex){try{let file=bazelTarget.
slice(2).replace(":","/");return log_.log(`../../../bazel-bin/${file}`),__require(path.resolve(`../../../bazel-bin/${file}`))}catch(ex2){throw log_.severe(ex2),
Error(`Failed to import atoms module ${module2}. If running in dev mode, you need to run \`bazel build ${bazelTarget}\` from the projectroot: ${ex}`)}}}function headersToString(headers){
let ret=[];return headers.forEach(function(value,name){ret.push(`${name.toLowerCase()}: ${value}`)}),ret.join(`
`)}var Request=class{constructor(method,path2,opt_data){this.method=method,this.path=path2,this.data=opt_data,this.headers=new Map([["Accept","application/json;\
 charset=utf-8"]])}toString(){let ret=`${this.method} ${this.path} HTTP/1.1
`;return ret+=headersToString(this.headers)+`

`,this.data&&(ret+=JSON.stringify(this.data)),ret}},Response2=class{constructor(status,headers,body){this.status=status,this.body=body,this.headers=new Map;for(let header in headers)
this.headers.set(header.toLowerCase(),headers[header])}toString(){let ret=`HTTP/1.1 ${this.status}
${headersToString(this.headers)}

`;return this.body&&(ret+=this.body),ret}},Atom={GET_ATTRIBUTE:getAttribute,IS_DISPLAYED:isDisplayed,FIND_ELEMENTS:findElements};function post(path2){return resource(
"POST",path2)}function del(path2){return resource("DELETE",path2)}function get(path2){return resource("GET",path2)}function resource(method,path2){return{method,
path:path2}}var InternalTypeError=class extends TypeError{};function toExecuteAtomCommand(command,atom,name,...params){if(typeof atom!="function")throw new InternalTypeError(
"atom is not a function: "+typeof atom);return new cmd.Command(cmd.Name.EXECUTE_SCRIPT).setParameter("sessionId",command.getParameter("sessionId")).setParameter(
"script",`/* ${name} */return (${atom}).apply(null, arguments)`).setParameter("args",params.map(param=>command.getParameter(param)))}var W3C_COMMAND_MAP=new Map(
[[cmd.Name.NEW_SESSION,post("/session")],[cmd.Name.QUIT,del("/session/:sessionId")],[cmd.Name.GET_SERVER_STATUS,get("/status")],[cmd.Name.GET_TIMEOUT,get("/sess\
ion/:sessionId/timeouts")],[cmd.Name.SET_TIMEOUT,post("/session/:sessionId/timeouts")],[cmd.Name.GET_CURRENT_URL,get("/session/:sessionId/url")],[cmd.Name.GET,post(
"/session/:sessionId/url")],[cmd.Name.GO_BACK,post("/session/:sessionId/back")],[cmd.Name.GO_FORWARD,post("/session/:sessionId/forward")],[cmd.Name.REFRESH,post(
"/session/:sessionId/refresh")],[cmd.Name.GET_PAGE_SOURCE,get("/session/:sessionId/source")],[cmd.Name.GET_TITLE,get("/session/:sessionId/title")],[cmd.Name.EXECUTE_SCRIPT,
post("/session/:sessionId/execute/sync")],[cmd.Name.EXECUTE_ASYNC_SCRIPT,post("/session/:sessionId/execute/async")],[cmd.Name.SWITCH_TO_FRAME,post("/session/:se\
ssionId/frame")],[cmd.Name.SWITCH_TO_FRAME_PARENT,post("/session/:sessionId/frame/parent")],[cmd.Name.GET_CURRENT_WINDOW_HANDLE,get("/session/:sessionId/window")],
[cmd.Name.CLOSE,del("/session/:sessionId/window")],[cmd.Name.SWITCH_TO_WINDOW,post("/session/:sessionId/window")],[cmd.Name.SWITCH_TO_NEW_WINDOW,post("/session/\
:sessionId/window/new")],[cmd.Name.GET_WINDOW_HANDLES,get("/session/:sessionId/window/handles")],[cmd.Name.GET_WINDOW_RECT,get("/session/:sessionId/window/rect")],
[cmd.Name.SET_WINDOW_RECT,post("/session/:sessionId/window/rect")],[cmd.Name.MAXIMIZE_WINDOW,post("/session/:sessionId/window/maximize")],[cmd.Name.MINIMIZE_WINDOW,
post("/session/:sessionId/window/minimize")],[cmd.Name.FULLSCREEN_WINDOW,post("/session/:sessionId/window/fullscreen")],[cmd.Name.ACTIONS,post("/session/:sessio\
nId/actions")],[cmd.Name.CLEAR_ACTIONS,del("/session/:sessionId/actions")],[cmd.Name.PRINT_PAGE,post("/session/:sessionId/print")],[cmd.Name.GET_ACTIVE_ELEMENT,
get("/session/:sessionId/element/active")],[cmd.Name.FIND_ELEMENT,post("/session/:sessionId/element")],[cmd.Name.FIND_ELEMENTS,post("/session/:sessionId/element\
s")],[cmd.Name.FIND_ELEMENTS_RELATIVE,cmd2=>toExecuteAtomCommand(cmd2,Atom.FIND_ELEMENTS,"findElements","args")],[cmd.Name.FIND_CHILD_ELEMENT,post("/session/:se\
ssionId/element/:id/element")],[cmd.Name.FIND_CHILD_ELEMENTS,post("/session/:sessionId/element/:id/elements")],[cmd.Name.GET_ELEMENT_TAG_NAME,get("/session/:ses\
sionId/element/:id/name")],[cmd.Name.GET_DOM_ATTRIBUTE,get("/session/:sessionId/element/:id/attribute/:name")],[cmd.Name.GET_ELEMENT_ATTRIBUTE,cmd2=>toExecuteAtomCommand(
cmd2,Atom.GET_ATTRIBUTE,"getAttribute","id","name")],[cmd.Name.GET_ELEMENT_PROPERTY,get("/session/:sessionId/element/:id/property/:name")],[cmd.Name.GET_ELEMENT_VALUE_OF_CSS_PROPERTY,
get("/session/:sessionId/element/:id/css/:propertyName")],[cmd.Name.GET_ELEMENT_RECT,get("/session/:sessionId/element/:id/rect")],[cmd.Name.CLEAR_ELEMENT,post("\
/session/:sessionId/element/:id/clear")],[cmd.Name.CLICK_ELEMENT,post("/session/:sessionId/element/:id/click")],[cmd.Name.SEND_KEYS_TO_ELEMENT,post("/session/:s\
essionId/element/:id/value")],[cmd.Name.GET_ELEMENT_TEXT,get("/session/:sessionId/element/:id/text")],[cmd.Name.GET_COMPUTED_ROLE,get("/session/:sessionId/eleme\
nt/:id/computedrole")],[cmd.Name.GET_COMPUTED_LABEL,get("/session/:sessionId/element/:id/computedlabel")],[cmd.Name.IS_ELEMENT_ENABLED,get("/session/:sessionId/\
element/:id/enabled")],[cmd.Name.IS_ELEMENT_SELECTED,get("/session/:sessionId/element/:id/selected")],[cmd.Name.IS_ELEMENT_DISPLAYED,cmd2=>toExecuteAtomCommand(
cmd2,Atom.IS_DISPLAYED,"isDisplayed","id")],[cmd.Name.GET_ALL_COOKIES,get("/session/:sessionId/cookie")],[cmd.Name.ADD_COOKIE,post("/session/:sessionId/cookie")],
[cmd.Name.DELETE_ALL_COOKIES,del("/session/:sessionId/cookie")],[cmd.Name.GET_COOKIE,get("/session/:sessionId/cookie/:name")],[cmd.Name.DELETE_COOKIE,del("/sess\
ion/:sessionId/cookie/:name")],[cmd.Name.ACCEPT_ALERT,post("/session/:sessionId/alert/accept")],[cmd.Name.DISMISS_ALERT,post("/session/:sessionId/alert/dismiss")],
[cmd.Name.GET_ALERT_TEXT,get("/session/:sessionId/alert/text")],[cmd.Name.SET_ALERT_TEXT,post("/session/:sessionId/alert/text")],[cmd.Name.SCREENSHOT,get("/sess\
ion/:sessionId/screenshot")],[cmd.Name.TAKE_ELEMENT_SCREENSHOT,get("/session/:sessionId/element/:id/screenshot")],[cmd.Name.GET_SHADOW_ROOT,get("/session/:sessi\
onId/element/:id/shadow")],[cmd.Name.FIND_ELEMENT_FROM_SHADOWROOT,post("/session/:sessionId/shadow/:id/element")],[cmd.Name.FIND_ELEMENTS_FROM_SHADOWROOT,post("\
/session/:sessionId/shadow/:id/elements")],[cmd.Name.GET_LOG,post("/session/:sessionId/se/log")],[cmd.Name.GET_AVAILABLE_LOG_TYPES,get("/session/:sessionId/se/l\
og/types")],[cmd.Name.UPLOAD_FILE,post("/session/:sessionId/se/file")],[cmd.Name.ADD_VIRTUAL_AUTHENTICATOR,post("/session/:sessionId/webauthn/authenticator")],[
cmd.Name.REMOVE_VIRTUAL_AUTHENTICATOR,del("/session/:sessionId/webauthn/authenticator/:authenticatorId")],[cmd.Name.ADD_CREDENTIAL,post("/session/:sessionId/web\
authn/authenticator/:authenticatorId/credential")],[cmd.Name.GET_CREDENTIALS,get("/session/:sessionId/webauthn/authenticator/:authenticatorId/credentials")],[cmd.
Name.REMOVE_CREDENTIAL,del("/session/:sessionId/webauthn/authenticator/:authenticatorId/credentials/:credentialId")],[cmd.Name.REMOVE_ALL_CREDENTIALS,del("/sess\
ion/:sessionId/webauthn/authenticator/:authenticatorId/credentials")],[cmd.Name.SET_USER_VERIFIED,post("/session/:sessionId/webauthn/authenticator/:authenticato\
rId/uv")],[cmd.Name.GET_DOWNLOADABLE_FILES,get("/session/:sessionId/se/files")],[cmd.Name.DOWNLOAD_FILE,post("/session/:sessionId/se/files")],[cmd.Name.DELETE_DOWNLOADABLE_FILES,
del("/session/:sessionId/se/files")],[cmd.Name.CANCEL_DIALOG,post("/session/:sessionId/fedcm/canceldialog")],[cmd.Name.SELECT_ACCOUNT,post("/session/:sessionId/\
fedcm/selectaccount")],[cmd.Name.GET_FEDCM_TITLE,get("/session/:sessionId/fedcm/gettitle")],[cmd.Name.GET_FEDCM_DIALOG_TYPE,get("/session/:sessionId/fedcm/getdi\
alogtype")],[cmd.Name.SET_DELAY_ENABLED,post("/session/:sessionId/fedcm/setdelayenabled")],[cmd.Name.RESET_COOLDOWN,post("/session/:sessionId/fedcm/resetcooldow\
n")],[cmd.Name.CLICK_DIALOG_BUTTON,post("/session/:sessionId/fedcm/clickdialogbutton")],[cmd.Name.GET_ACCOUNTS,get("/session/:sessionId/fedcm/accountlist")]]),Client=class{send(httpRequest){}};
function buildRequest(customCommands,command){log_.finest(()=>`Translating command: ${command.getName()}`);let spec=customCommands&&customCommands.get(command.getName());
if(spec)return toHttpRequest(spec);if(spec=W3C_COMMAND_MAP.get(command.getName()),typeof spec=="function"){log_.finest(()=>`Transforming command for W3C: ${command.
getName()}`);let newCommand=spec(command);return buildRequest(customCommands,newCommand)}else if(spec)return toHttpRequest(spec);throw new error.UnknownCommandError(
"Unrecognized command: "+command.getName());function toHttpRequest(resource2){log_.finest(()=>`Building HTTP request: ${JSON.stringify(resource2)}`);let parameters=command.
getParameters(),path2=buildPath(resource2.path,parameters);return new Request(resource2.method,path2,parameters)}}var CLIENTS=new WeakMap,Executor2=class{constructor(client){
CLIENTS.set(this,client),this.customCommands_=null,this.log_=logging.getLogger(`${logging.Type.DRIVER}.http.Executor`)}defineCommand(name,method,path2){this.customCommands_||
(this.customCommands_=new Map),this.customCommands_.set(name,{method,path:path2})}async execute(command){let request=buildRequest(this.customCommands_,command);
this.log_.finer(()=>`>>> ${request.method} ${request.path}`);let client=CLIENTS.get(this);promise.isPromise(client)&&(client=await client,CLIENTS.set(this,client));
let response=await client.send(request);this.log_.finer(()=>`>>>
${request}
<<<
${response}`);let httpResponse=response,{isW3C,value}=parseHttpResponse(command,httpResponse);if(command.getName()===cmd.Name.NEW_SESSION){if(!value||!value.sessionId)
throw new error.WebDriverError(`Unable to parse new session response: ${response.body}`);command.getName()===cmd.Name.NEW_SESSION&&(this.w3c=this.w3c||isW3C);let capabilities=value.
capabilities||value.value;return new Session(value.sessionId,capabilities)}return typeof value>"u"?null:value}};function tryParse(str){try{return JSON.parse(str)}catch{}}
function parseHttpResponse(command,httpResponse){if(httpResponse.status<200)throw new error.WebDriverError(`Unexpected HTTP response:
${httpResponse}`);let parsed=tryParse(httpResponse.body);if(parsed&&typeof parsed=="object"){let value2=parsed.value,isW3C=isObject(value2)&&typeof parsed.status>
"u";return isW3C?httpResponse.status>399&&error.throwDecodedError(value2):(error.checkLegacyResponse(parsed),command.getName()===cmd.Name.NEW_SESSION&&(value2=parsed)),
{isW3C,value:value2}}if(parsed!==void 0)return{isW3C:!1,value:parsed};let value=httpResponse.body.replace(/\r\n/g,`
`);if(httpResponse.status===404)throw new error.UnsupportedOperationError(command.getName()+": "+value);if(httpResponse.status>=400)throw new error.WebDriverError(
value);return{isW3C:!1,value:value||null}}function buildPath(path2,parameters){let pathParameters=path2.match(/\/:(\w+)\b/g);if(pathParameters)for(let i=0;i<pathParameters.
length;++i){let key=pathParameters[i].substring(2);if(key in parameters){let value=parameters[key];webElement.isId(value)&&(value=webElement.extractId(value)),path2=
path2.replace(pathParameters[i],"/"+value),delete parameters[key]}else throw new error.InvalidArgumentError("Missing required parameter: "+key)}return path2}module.
exports={Executor:Executor2,Client,Request,Response:Response2,buildPath}}});var require_by=__commonJS({"node_modules/selenium-webdriver/lib/by.js"(exports,module){"use strict";var InvalidCharacterError=class extends Error{constructor(){
super(),this.name=this.constructor.name}};function escapeCss(css){if(typeof css!="string")throw new TypeError("input must be a string");let ret="",n=css.length;
for(let i=0;i<n;i++){let c=css.charCodeAt(i);if(c==0)throw new InvalidCharacterError;if(c>=1&&c<=31||c==127||i==0&&c>=48&&c<=57||i==1&&c>=48&&c<=57&&css.charCodeAt(
0)==45){ret+="\\"+c.toString(16)+" ";continue}if(i==0&&c==45&&n==1){ret+="\\"+css.charAt(i);continue}if(c>=128||c==45||c==95||c>=48&&c<=57||c>=65&&c<=90||c>=97&&
c<=122){ret+=css.charAt(i);continue}ret+="\\"+css.charAt(i)}return ret}var By=class _By{constructor(using,value){this.using=using,this.value=value}static className(name){
let names=name.split(/\s+/g).filter(s=>s.length>0).map(s=>escapeCss(s));return _By.css("."+names.join("."))}static css(selector){return new _By("css selector",selector)}static id(id){
return _By.css('*[id="'+escapeCss(id)+'"]')}static linkText(text){return new _By("link text",text)}static js(script,...var_args){return function(driver){return driver.
executeScript.call(driver,script,...var_args)}}static name(name){return _By.css('*[name="'+escapeCss(name)+'"]')}static partialLinkText(text){return new _By("pa\
rtial link text",text)}static tagName(name){return new _By("tag name",name)}static xpath(xpath){return new _By("xpath",xpath)}toString(){return`By(${this.using}\
, ${this.value})`}toObject(){let tmp={};return tmp[this.using]=this.value,tmp}};function withTagName(tagName){return new RelativeBy({"css selector":tagName})}function locateWith(by){
return new RelativeBy(getLocator(by))}function getLocator(locatorOrElement){let toFind;return locatorOrElement instanceof By?toFind=locatorOrElement.toObject():
toFind=locatorOrElement,toFind}var RelativeBy=class{constructor(findDetails,filters=null){this.root=findDetails,this.filters=filters||[]}above(locatorOrElement){
return this.filters.push({kind:"above",args:[getLocator(locatorOrElement)]}),this}below(locatorOrElement){return this.filters.push({kind:"below",args:[getLocator(
locatorOrElement)]}),this}toLeftOf(locatorOrElement){return this.filters.push({kind:"left",args:[getLocator(locatorOrElement)]}),this}toRightOf(locatorOrElement){
return this.filters.push({kind:"right",args:[getLocator(locatorOrElement)]}),this}straightAbove(locatorOrElement){return this.filters.push({kind:"straightAbove",
args:[getLocator(locatorOrElement)]}),this}straightBelow(locatorOrElement){return this.filters.push({kind:"straightBelow",args:[getLocator(locatorOrElement)]}),
this}straightToLeftOf(locatorOrElement){return this.filters.push({kind:"straightLeft",args:[getLocator(locatorOrElement)]}),this}straightToRightOf(locatorOrElement){
return this.filters.push({kind:"straightRight",args:[getLocator(locatorOrElement)]}),this}near(locatorOrElement){return this.filters.push({kind:"near",args:[getLocator(
locatorOrElement)]}),this}marshall(){return{relative:{root:this.root,filters:this.filters}}}toString(){return`RelativeBy(${JSON.stringify(this.marshall())})`}};
function check(locator){if(locator instanceof By||locator instanceof RelativeBy||typeof locator=="function")return locator;if(locator&&typeof locator=="object"&&
typeof locator.using=="string"&&typeof locator.value=="string")return new By(locator.using,locator.value);for(let key in locator)if(Object.prototype.hasOwnProperty.
call(locator,key)&&Object.prototype.hasOwnProperty.call(By,key))return By[key](locator[key]);throw new TypeError("Invalid locator")}module.exports={By,RelativeBy,
withTagName,locateWith,escapeCss,checkedLocator:check}}});var require_input=__commonJS({"node_modules/selenium-webdriver/lib/input.js"(exports,module){"use strict";var{Command,Name}=require_command(),{InvalidArgumentError}=require_error(),
Button={LEFT:0,MIDDLE:1,RIGHT:2,BACK:3,FORWARD:4},Key={NULL:"\uE000",CANCEL:"\uE001",HELP:"\uE002",BACK_SPACE:"\uE003",TAB:"\uE004",CLEAR:"\uE005",RETURN:"\uE006",
ENTER:"\uE007",SHIFT:"\uE008",CONTROL:"\uE009",ALT:"\uE00A",PAUSE:"\uE00B",ESCAPE:"\uE00C",SPACE:"\uE00D",PAGE_UP:"\uE00E",PAGE_DOWN:"\uE00F",END:"\uE010",HOME:"\
\uE011",ARROW_LEFT:"\uE012",LEFT:"\uE012",ARROW_UP:"\uE013",UP:"\uE013",ARROW_RIGHT:"\uE014",RIGHT:"\uE014",ARROW_DOWN:"\uE015",DOWN:"\uE015",INSERT:"\uE016",DELETE:"\
\uE017",SEMICOLON:"\uE018",EQUALS:"\uE019",NUMPAD0:"\uE01A",NUMPAD1:"\uE01B",NUMPAD2:"\uE01C",NUMPAD3:"\uE01D",NUMPAD4:"\uE01E",NUMPAD5:"\uE01F",NUMPAD6:"\uE020",
NUMPAD7:"\uE021",NUMPAD8:"\uE022",NUMPAD9:"\uE023",MULTIPLY:"\uE024",ADD:"\uE025",SEPARATOR:"\uE026",SUBTRACT:"\uE027",DECIMAL:"\uE028",DIVIDE:"\uE029",F1:"\uE031",
F2:"\uE032",F3:"\uE033",F4:"\uE034",F5:"\uE035",F6:"\uE036",F7:"\uE037",F8:"\uE038",F9:"\uE039",F10:"\uE03A",F11:"\uE03B",F12:"\uE03C",COMMAND:"\uE03D",META:"\uE03D",
ZENKAKU_HANKAKU:"\uE040"};Key.chord=function(...keys){return keys.join("")+Key.NULL};var FileDetector=class{handleFile(_driver,path){return Promise.resolve(path)}},
Action=class{constructor(){this.type,this.duration,this.value,this.button,this.x,this.y}};Action.Type={KEY_DOWN:"keyDown",KEY_UP:"keyUp",PAUSE:"pause",POINTER_DOWN:"\
pointerDown",POINTER_UP:"pointerUp",POINTER_MOVE:"pointerMove",POINTER_CANCEL:"pointerCancel",SCROLL:"scroll"};var Device=class{constructor(type,id){this.type_=
type,this.id_=id}toJSON(){return{type:this.type_,id:this.id_}}};Device.Type={KEY:"key",NONE:"none",POINTER:"pointer",WHEEL:"wheel"};function checkCodePoint(key){
if(typeof key=="number")return String.fromCodePoint(key);if(typeof key!="string")throw new InvalidArgumentError(`key is not a string: ${key}`);if(key=key.normalize(),
Array.from(key).length!==1)throw new InvalidArgumentError(`key input is not a single code point: ${key}`);return key}var Keyboard=class extends Device{constructor(id){
super(Device.Type.KEY,id)}keyDown(key){return{type:Action.Type.KEY_DOWN,value:checkCodePoint(key)}}keyUp(key){return{type:Action.Type.KEY_UP,value:checkCodePoint(
key)}}},Origin={POINTER:"pointer",VIEWPORT:"viewport"},Pointer=class extends Device{constructor(id,type){super(Device.Type.POINTER,id),this.pointerType_=type}toJSON(){
return Object.assign({parameters:{pointerType:this.pointerType_}},super.toJSON())}cancel(){return{type:Action.Type.POINTER_CANCEL}}press(button=Button.LEFT,width=0,height=0,pressure=0,tangentialPressure=0,tiltX=0,tiltY=0,twist=0,altitudeAngle=0,azimuthAngle=0){
return{type:Action.Type.POINTER_DOWN,button,width,height,pressure,tangentialPressure,tiltX,tiltY,twist,altitudeAngle,azimuthAngle}}release(button=Button.LEFT){return{
type:Action.Type.POINTER_UP,button}}move({x=0,y=0,duration=100,origin=Origin.VIEWPORT,width=0,height=0,pressure=0,tangentialPressure=0,tiltX=0,tiltY=0,twist=0,altitudeAngle=0,
azimuthAngle=0}){return{type:Action.Type.POINTER_MOVE,origin,duration,x,y,width,height,pressure,tangentialPressure,tiltX,tiltY,twist,altitudeAngle,azimuthAngle}}};
Pointer.Type={MOUSE:"mouse",PEN:"pen",TOUCH:"touch"};var Wheel=class extends Device{constructor(id){super(Device.Type.WHEEL,id)}scroll(x,y,deltaX,deltaY,origin,duration){
return{type:Action.Type.SCROLL,duration,x,y,deltaX,deltaY,origin}}},Actions=class{constructor(executor,{async=!1}={}){this.executor_=executor,this.sync_=!async,
this.keyboard_=new Keyboard("default keyboard"),this.mouse_=new Pointer("default mouse",Pointer.Type.MOUSE),this.wheel_=new Wheel("default wheel"),this.sequences_=
new Map([[this.keyboard_,[]],[this.mouse_,[]],[this.wheel_,[]]])}keyboard(){return this.keyboard_}mouse(){return this.mouse_}wheel(){return this.wheel_}sequence_(device){
let sequence=this.sequences_.get(device);return sequence||(sequence=[],this.sequences_.set(device,sequence)),sequence}insert(device,...actions){return this.sequence_(
device).push(...actions),this.sync_?this.synchronize():this}synchronize(...devices){let sequences,max=0;if(devices.length===0){for(let s of this.sequences_.values())
max=Math.max(max,s.length);sequences=this.sequences_.values()}else{sequences=[];for(let device of devices){let seq=this.sequence_(device);max=Math.max(max,seq.length),
sequences.push(seq)}}let pause={type:Action.Type.PAUSE,duration:0};for(let seq of sequences)for(;seq.length<max;)seq.push(pause);return this}pause(duration,...devices){
duration instanceof Device?(devices.push(duration),duration=0):duration||(duration=0);let action={type:Action.Type.PAUSE,duration},iterable=devices.length===0?this.
sequences_.keys():devices;for(let device of iterable)this.sequence_(device).push(action);return this.sync_?this.synchronize():this}keyDown(key){return this.insert(
this.keyboard_,this.keyboard_.keyDown(key))}keyUp(key){return this.insert(this.keyboard_,this.keyboard_.keyUp(key))}sendKeys(...keys){let{WebElement}=require_webdriver(),
actions=[];keys.length>1&&keys[0]instanceof WebElement&&(this.click(keys[0]),keys.shift());for(let key of keys)if(typeof key=="string")for(let symbol of key)actions.
push(this.keyboard_.keyDown(symbol),this.keyboard_.keyUp(symbol));else actions.push(this.keyboard_.keyDown(key),this.keyboard_.keyUp(key));return this.insert(this.
keyboard_,...actions)}press(button=Button.LEFT){return this.insert(this.mouse_,this.mouse_.press(button))}release(button=Button.LEFT){return this.insert(this.mouse_,
this.mouse_.release(button))}scroll(x,y,targetDeltaX,targetDeltaY,origin,duration){return this.insert(this.wheel_,this.wheel_.scroll(x,y,targetDeltaX,targetDeltaY,
origin,duration))}move({x=0,y=0,duration=100,origin=Origin.VIEWPORT}={}){return this.insert(this.mouse_,this.mouse_.move({x,y,duration,origin}))}click(element){
return element&&this.move({origin:element}),this.press().release()}contextClick(element){return element&&this.move({origin:element}),this.press(Button.RIGHT).release(
Button.RIGHT)}doubleClick(element){return this.click(element).press().release()}dragAndDrop(from,to){let{WebElement}=require_webdriver();if(!(to instanceof WebElement)&&
(!to||typeof to.x!="number"||typeof to.y!="number"))throw new InvalidArgumentError("Invalid drag target; must specify a WebElement or {x, y} offset");return this.
move({origin:from}).press(),to instanceof WebElement?this.move({origin:to}):this.move({x:to.x,y:to.y,origin:Origin.POINTER}),this.release()}clear(){for(let s of this.
sequences_.values())s.length=0;return this.executor_.execute(new Command(Name.CLEAR_ACTIONS))}async perform(){let _actions=[];if(this.sequences_.forEach((actions,device)=>{
isIdle(actions)||(actions=actions.concat(),_actions.push(Object.assign({actions},device.toJSON())))}),_actions.length===0)return Promise.resolve();await this.executor_.
execute(new Command(Name.ACTIONS).setParameter("actions",_actions))}getSequences(){let _actions=[];return this.sequences_.forEach((actions,device)=>{isIdle(actions)||
(actions=actions.concat(),_actions.push(Object.assign({actions},device.toJSON())))}),_actions}};function isIdle(actions){return actions.length===0||actions.every(
a=>a.type===Action.Type.PAUSE&&!a.duration)}var INTERNAL_COMPUTE_OFFSET_SCRIPT=`
function computeOffset(el) {
  var rect = el.getClientRects()[0];
  var left = Math.max(0, Math.min(rect.x, rect.x + rect.width));
  var right =
      Math.min(window.innerWidth, Math.max(rect.x, rect.x + rect.width));
  var top = Math.max(0, Math.min(rect.y, rect.y + rect.height));
  var bot =
      Math.min(window.innerHeight, Math.max(rect.y, rect.y + rect.height));
  var x = Math.floor(0.5 * (left + right));
  var y = Math.floor(0.5 * (top + bot));

  var bbox = el.getBoundingClientRect();
  return [x - bbox.left, y - bbox.top];
}
return computeOffset(arguments[0]);`;module.exports={Action,Actions,Button,Device,Key,Keyboard,FileDetector,Origin,Pointer,INTERNAL_COMPUTE_OFFSET_SCRIPT}}});var require_CDPConnection=__commonJS({"node_modules/selenium-webdriver/devtools/CDPConnection.js"(exports){var logging=require_logging(),RESPONSE_TIMEOUT=1e3*30,
CDPConnection=class{constructor(wsConnection){this._wsConnection=wsConnection,this.cmd_id=0,this.targetID=null,this.sessionId=null}execute(method,params,callback){
let message={method,id:this.cmd_id++};this.sessionId&&(message.sessionId=this.sessionId);let mergedMessage=Object.assign({params},message);this._wsConnection.send(
JSON.stringify(mergedMessage),callback)}async send(method,params){let cdp_id=this.cmd_id++,message={method,id:cdp_id};this.sessionId&&(message.sessionId=this.sessionId);
let mergedMessage=Object.assign({params},message);return this._wsConnection.send(JSON.stringify(mergedMessage)),new Promise((resolve,reject)=>{let timeoutId=setTimeout(
()=>{reject(new Error(`Request with id ${cdp_id} timed out`)),handler.off("message",listener)},RESPONSE_TIMEOUT),listener=data=>{try{let payload=JSON.parse(data.
toString());payload.id===cdp_id&&(clearTimeout(timeoutId),handler.off("message",listener),resolve(payload))}catch(err){logging.getLogger(logging.Type.BROWSER).severe(
`Failed parse message: ${err.message}`)}},handler=this._wsConnection.on("message",listener)})}};exports.CdpConnection=CDPConnection}});var require_constants=__commonJS({"node_modules/ws/lib/constants.js"(exports,module){"use strict";var BINARY_TYPES=["nodebuffer","arraybuffer","fragments"],hasBlob=typeof Blob<
"u";hasBlob&&BINARY_TYPES.push("blob");module.exports={BINARY_TYPES,CLOSE_TIMEOUT:3e4,EMPTY_BUFFER:Buffer.alloc(0),GUID:"258EAFA5-E914-47DA-95CA-C5AB0DC85B11",hasBlob,
kForOnEventAttribute:Symbol("kIsForOnEventAttribute"),kListener:Symbol("kListener"),kStatusCode:Symbol("status-code"),kWebSocket:Symbol("websocket"),NOOP:()=>{}}}});var require_buffer_util=__commonJS({"node_modules/ws/lib/buffer-util.js"(exports,module){"use strict";var{websocketMask,websocketUnmask}=__require("http"),{types:{
isAnyArrayBuffer}}=__require("util"),{EMPTY_BUFFER}=require_constants(),FastBuffer=Buffer[Symbol.species];function concat(list,totalLength){if(list.length===0)return EMPTY_BUFFER;
if(list.length===1)return list[0];let target=Buffer.allocUnsafe(totalLength),offset=0;for(let i=0;i<list.length;i++){let buf=list[i];target.set(buf,offset),offset+=
buf.length}return offset<totalLength?new FastBuffer(target.buffer,target.byteOffset,offset):target}function concatSlow(list,totalLength){if(list.length===0)return EMPTY_BUFFER;
if(list.length===1){let buf=list[0];if(buf.length===buf.buffer.byteLength)return buf;let target2=Buffer.allocUnsafeSlow(buf.length);return target2.set(buf),target2}
let target=Buffer.allocUnsafeSlow(totalLength),offset=0;for(let i=0;i<list.length;i++){let buf=list[i];target.set(buf,offset),offset+=buf.length}return offset<totalLength?
new FastBuffer(target.buffer,target.byteOffset,offset):target}function _mask(source,mask,output,offset,length){for(let i=0;i<length;i++)output[offset+i]=source[i]^
mask[i&3]}function _unmask(buffer,mask){for(let i=0;i<buffer.length;i++)buffer[i]^=mask[i&3]}function toArrayBuffer(buf){return buf.length===buf.buffer.byteLength?
buf.buffer:buf.buffer.slice(buf.byteOffset,buf.byteOffset+buf.length)}function toBuffer(data){if(toBuffer.readOnly=!0,Buffer.isBuffer(data))return data;let buf;
return isAnyArrayBuffer(data)?buf=new FastBuffer(data):ArrayBuffer.isView(data)?buf=new FastBuffer(data.buffer,data.byteOffset,data.byteLength):(buf=Buffer.from(
data),toBuffer.readOnly=!1),buf}module.exports={concat,concatSlow,mask:_mask,toArrayBuffer,toBuffer,unmask:_unmask};if(websocketMask)module.exports.mask=function(source,mask,output,offset,length){
length<24?_mask(source,mask,output,offset,length):websocketMask(source,mask,output,offset,length)},module.exports.unmask=function(buffer,mask){buffer.length<24?
_unmask(buffer,mask):websocketUnmask(buffer,mask)};else if(!process.env.WS_NO_BUFFER_UTIL)try{let bufferUtil=__require("bufferutil");module.exports.mask=function(source,mask,output,offset,length){
length<48?_mask(source,mask,output,offset,length):bufferUtil.mask(source,mask,output,offset,length)},module.exports.unmask=function(buffer,mask){buffer.length<32?
_unmask(buffer,mask):bufferUtil.unmask(buffer,mask)}}catch{}}});var require_limiter=__commonJS({"node_modules/ws/lib/limiter.js"(exports,module){"use strict";var kDone=Symbol("kDone"),kRun=Symbol("kRun"),Limiter=class{constructor(concurrency){
this[kDone]=()=>{this.pending--,this[kRun]()},this.concurrency=concurrency||1/0,this.jobs=[],this.pending=0}add(job){this.jobs.push(job),this[kRun]()}[kRun](){if(this.
pending!==this.concurrency&&this.jobs.length){let job=this.jobs.shift();this.pending++,job(this[kDone])}}};module.exports=Limiter}});var require_permessage_deflate=__commonJS({"node_modules/ws/lib/permessage-deflate.js"(exports,module){"use strict";var zlib=__require("zlib"),bufferUtil=require_buffer_util(),
Limiter=require_limiter(),{kStatusCode,NOOP}=require_constants(),FastBuffer=Buffer[Symbol.species],TRAILER=Buffer.from([0,0,255,255]),kPerMessageDeflate=Symbol(
"permessage-deflate"),kTotalLength=Symbol("total-length"),kCallback=Symbol("callback"),kBuffers=Symbol("buffers"),windowBitsRegex=/^(?:[89]|1[0-5])$/,zlibLimiter,
PerMessageDeflate=class{constructor(options){if(this._options=options||{},this._threshold=this._options.threshold!==void 0?this._options.threshold:1024,this._maxPayload=
this._options.maxPayload|0,this._isServer=!!this._options.isServer,this._deflate=null,this._inflate=null,this.params=null,!zlibLimiter){let concurrency=this._options.
concurrencyLimit!==void 0?this._options.concurrencyLimit:10;zlibLimiter=new Limiter(concurrency)}}static get extensionName(){return"permessage-deflate"}offer(){
let params={};return this._options.serverNoContextTakeover&&(params.server_no_context_takeover=!0),this._options.clientNoContextTakeover&&(params.client_no_context_takeover=
!0),this._options.serverMaxWindowBits&&(params.server_max_window_bits=this._options.serverMaxWindowBits),this._options.clientMaxWindowBits?params.client_max_window_bits=
this._options.clientMaxWindowBits:this._options.clientMaxWindowBits==null&&(params.client_max_window_bits=!0),params}accept(configurations){return configurations=
this.normalizeParams(configurations),this.params=this._isServer?this.acceptAsServer(configurations):this.acceptAsClient(configurations),this.params}cleanup(){if(this.
_inflate&&(this._inflate.close(),this._inflate=null),this._deflate){let callback=this._deflate[kCallback];this._deflate.close(),this._deflate=null,callback&&callback(
new Error("The deflate stream was closed while data was being processed"))}}acceptAsServer(offers){let opts=this._options,accepted=offers.find(params=>!(opts.serverNoContextTakeover===
!1&&params.server_no_context_takeover||params.server_max_window_bits&&(opts.serverMaxWindowBits===!1||typeof opts.serverMaxWindowBits=="number"&&opts.serverMaxWindowBits>
params.server_max_window_bits)||typeof opts.clientMaxWindowBits=="number"&&(typeof params.client_max_window_bits=="number"?opts.clientMaxWindowBits>params.client_max_window_bits:
!params.client_max_window_bits)));if(!accepted)throw new Error("None of the extension offers can be accepted");return opts.serverNoContextTakeover&&(accepted.server_no_context_takeover=
!0),opts.clientNoContextTakeover&&(accepted.client_no_context_takeover=!0),typeof opts.serverMaxWindowBits=="number"&&(accepted.server_max_window_bits=opts.serverMaxWindowBits),
typeof opts.clientMaxWindowBits=="number"?accepted.client_max_window_bits=opts.clientMaxWindowBits:(accepted.client_max_window_bits===!0||opts.clientMaxWindowBits===
!1)&&delete accepted.client_max_window_bits,accepted}acceptAsClient(response){if(response.length>1)throw new Error("Multiple extension negotiation responses");let params=response[0];
if(!params.client_no_context_takeover)this._options.clientNoContextTakeover&&(params.client_no_context_takeover=!0);else if(this._options.clientNoContextTakeover===
!1)throw new Error('Unexpected parameter "client_no_context_takeover"');if(this._options.serverNoContextTakeover&&!params.server_no_context_takeover)throw new Error(
'Missing parameter "server_no_context_takeover"');if(!params.client_max_window_bits)typeof this._options.clientMaxWindowBits=="number"&&(params.client_max_window_bits=
this._options.clientMaxWindowBits);else if(this._options.clientMaxWindowBits===!1||typeof this._options.clientMaxWindowBits=="number"&&params.client_max_window_bits>
this._options.clientMaxWindowBits)throw new Error('Unexpected or invalid parameter "client_max_window_bits"');if(typeof this._options.serverMaxWindowBits=="numb\
er"&&(!params.server_max_window_bits||params.server_max_window_bits>this._options.serverMaxWindowBits))throw new Error('Missing or invalid parameter "server_max\
_window_bits"');return params}normalizeParams(configurations){return configurations.forEach(params=>{Object.keys(params).forEach(key=>{let value=params[key];if(value.
length>1)throw new Error(`Parameter "${key}" must have only a single value`);if(value=value[0],key==="client_max_window_bits"){if(value!==!0){if(!windowBitsRegex.
test(value))throw new TypeError(`Invalid value for parameter "${key}": ${value}`);value=+value}else if(!this._isServer)throw new TypeError(`Invalid value for pa\
rameter "${key}": ${value}`)}else if(key==="server_max_window_bits"){if(!windowBitsRegex.test(value))throw new TypeError(`Invalid value for parameter "${key}": ${value}`);
value=+value}else if(key==="client_no_context_takeover"||key==="server_no_context_takeover"){if(value!==!0)throw new TypeError(`Invalid value for parameter "${key}\
": ${value}`)}else throw new Error(`Unknown parameter "${key}"`);params[key]=value})}),configurations}decompress(data,fin,callback){zlibLimiter.add(done=>{this.
_decompress(data,fin,(err,result)=>{done(),callback(err,result)})})}compress(data,fin,callback){zlibLimiter.add(done=>{this._compress(data,fin,(err,result)=>{done(),
callback(err,result)})})}_decompress(data,fin,callback){let endpoint=this._isServer?"client":"server";if(!this._inflate){let key=`${endpoint}_max_window_bits`,windowBits=typeof this.
params[key]!="number"?zlib.Z_DEFAULT_WINDOWBITS:this.params[key];this._inflate=zlib.createInflateRaw({...this._options.zlibInflateOptions,windowBits}),this._inflate[kPerMessageDeflate]=
this,this._inflate[kTotalLength]=0,this._inflate[kBuffers]=[],this._inflate.on("error",inflateOnError),this._inflate.on("data",inflateOnData)}this._inflate[kCallback]=
callback,this._inflate.write(data),fin&&this._inflate.write(TRAILER),this._inflate.flush(()=>{if(!this._inflate)return;let data2=(fin?bufferUtil.concat:bufferUtil.
concatSlow)(this._inflate[kBuffers],this._inflate[kTotalLength]);this._inflate._readableState.endEmitted?(this._inflate.close(),this._inflate=null):(this._inflate[kTotalLength]=
0,this._inflate[kBuffers]=[],fin&&this.params[`${endpoint}_no_context_takeover`]&&this._inflate.reset()),callback(null,data2)})}_compress(data,fin,callback){let endpoint=this.
_isServer?"server":"client";if(!this._deflate){let key=`${endpoint}_max_window_bits`,windowBits=typeof this.params[key]!="number"?zlib.Z_DEFAULT_WINDOWBITS:this.
params[key];this._deflate=zlib.createDeflateRaw({...this._options.zlibDeflateOptions,windowBits}),this._deflate[kTotalLength]=0,this._deflate[kBuffers]=[],this.
_deflate.on("data",deflateOnData)}this._deflate[kCallback]=callback,this._deflate.write(data),this._deflate.flush(zlib.Z_SYNC_FLUSH,()=>{if(!this._deflate)return;
let data2=bufferUtil.concat(this._deflate[kBuffers],this._deflate[kTotalLength]);fin&&(data2=new FastBuffer(data2.buffer,data2.byteOffset,data2.length-4)),this.
_deflate[kCallback]=null,this._deflate[kTotalLength]=0,this._deflate[kBuffers]=[],fin&&this.params[`${endpoint}_no_context_takeover`]&&this._deflate.reset(),callback(
null,data2)})}};module.exports=PerMessageDeflate;function deflateOnData(chunk){this[kBuffers].push(chunk),this[kTotalLength]+=chunk.length}function inflateOnData(chunk){
if(this[kTotalLength]+=chunk.length,this[kPerMessageDeflate]._maxPayload<1||this[kTotalLength]<=this[kPerMessageDeflate]._maxPayload){this[kBuffers].push(chunk);
return}this.removeListener("data",inflateOnData),this.removeListener("error",inflateOnError),this.on("error",NOOP),this.close(),this[kPerMessageDeflate]._inflate=
null;let err=new RangeError("Max payload size exceeded");err.code="WS_ERR_UNSUPPORTED_MESSAGE_LENGTH",err[kStatusCode]=1009,this[kCallback](err)}function inflateOnError(err){
this[kPerMessageDeflate]._inflate=null,err[kStatusCode]=1007,this[kCallback](err)}}});var require_validation=__commonJS({"node_modules/ws/lib/validation.js"(exports,module){"use strict";var{isUtf8}=__require("buffer"),{hasBlob}=require_constants(),
tokenChars=[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,1,1,1,1,0,0,1,1,0,1,1,0,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,1,0,1,0];function isValidStatusCode(code){return code>=1e3&&
code<=1014&&code!==1004&&code!==1005&&code!==1006||code>=3e3&&code<=4999}function _isValidUTF8(buf){let len=buf.length,i=0;for(;i<len;)if((buf[i]&128)===0)i++;else if((buf[i]&
224)===192){if(i+1===len||(buf[i+1]&192)!==128||(buf[i]&254)===192)return!1;i+=2}else if((buf[i]&240)===224){if(i+2>=len||(buf[i+1]&192)!==128||(buf[i+2]&192)!==
128||buf[i]===224&&(buf[i+1]&224)===128||buf[i]===237&&(buf[i+1]&224)===160)return!1;i+=3}else if((buf[i]&248)===240){if(i+3>=len||(buf[i+1]&192)!==128||(buf[i+
2]&192)!==128||(buf[i+3]&192)!==128||buf[i]===240&&(buf[i+1]&240)===128||buf[i]===244&&buf[i+1]>143||buf[i]>244)return!1;i+=4}else return!1;return!0}function isBlob(value){
return hasBlob&&typeof value=="object"&&typeof value.arrayBuffer=="function"&&typeof value.type=="string"&&typeof value.stream=="function"&&(value[Symbol.toStringTag]===
"Blob"||value[Symbol.toStringTag]==="File")}module.exports={isBlob,isValidStatusCode,isValidUTF8:_isValidUTF8,tokenChars};if(isUtf8)module.exports.isValidUTF8=function(buf){
return buf.length<24?_isValidUTF8(buf):isUtf8(buf)};else if(!process.env.WS_NO_UTF_8_VALIDATE)try{let isValidUTF8=__require("utf-8-validate");module.exports.isValidUTF8=
function(buf){return buf.length<32?_isValidUTF8(buf):isValidUTF8(buf)}}catch{}}});var require_receiver=__commonJS({"node_modules/ws/lib/receiver.js"(exports,module){"use strict";var{Writable}=__require("stream"),PerMessageDeflate=require_permessage_deflate(),
{BINARY_TYPES,EMPTY_BUFFER,kStatusCode,kWebSocket}=require_constants(),{concat,toArrayBuffer,unmask}=require_buffer_util(),{isValidStatusCode,isValidUTF8}=require_validation(),
FastBuffer=Buffer[Symbol.species],GET_INFO=0,GET_PAYLOAD_LENGTH_16=1,GET_PAYLOAD_LENGTH_64=2,GET_MASK=3,GET_DATA=4,INFLATING=5,DEFER_EVENT=6,Receiver=class extends Writable{constructor(options={}){
super(),this._allowSynchronousEvents=options.allowSynchronousEvents!==void 0?options.allowSynchronousEvents:!0,this._binaryType=options.binaryType||BINARY_TYPES[0],
this._extensions=options.extensions||{},this._isServer=!!options.isServer,this._maxBufferedChunks=options.maxBufferedChunks|0,this._maxFragments=options.maxFragments|
0,this._maxPayload=options.maxPayload|0,this._skipUTF8Validation=!!options.skipUTF8Validation,this[kWebSocket]=void 0,this._bufferedBytes=0,this._buffers=[],this.
_headIndex=0,this._compressed=!1,this._payloadLength=0,this._mask=void 0,this._fragmented=0,this._masked=!1,this._fin=!1,this._opcode=0,this._totalPayloadLength=
0,this._messageLength=0,this._numFragments=0,this._fragments=[],this._errored=!1,this._loop=!1,this._state=GET_INFO}_write(chunk,encoding,cb){if(this._errored||
this._opcode===8&&this._state===GET_INFO){cb();return}if(this._maxBufferedChunks>0&&this._buffers.length>=this._maxBufferedChunks){cb(this.createError(RangeError,
"Too many buffered chunks",!1,1008,"WS_ERR_TOO_MANY_BUFFERED_PARTS"));return}this._bufferedBytes+=chunk.length,this._buffers.push(chunk),this.startLoop(cb)}consume(n){
this._bufferedBytes-=n;let head=this._buffers[this._headIndex];if(n===head.length){if(this._headIndex++,!this._fin&&!this._compressed&&this._state===GET_DATA&&head.
length!==head.buffer.byteLength){let dst2=Buffer.allocUnsafeSlow(n);return dst2.set(head),dst2}return head}if(n<head.length){if(this._buffers[this._headIndex]=new FastBuffer(
head.buffer,head.byteOffset+n,head.length-n),!this._fin&&!this._compressed&&this._state===GET_DATA){let dst2=Buffer.allocUnsafeSlow(n);return dst2.set(new Uint8Array(
head.buffer,head.byteOffset,n)),dst2}return new FastBuffer(head.buffer,head.byteOffset,n)}let dst;!this._fin&&!this._compressed&&this._state===GET_DATA?dst=Buffer.
allocUnsafeSlow(n):dst=Buffer.allocUnsafe(n);do{let buf=this._buffers[this._headIndex],offset=dst.length-n;n>=buf.length?(dst.set(buf,offset),this._headIndex++):
(dst.set(new Uint8Array(buf.buffer,buf.byteOffset,n),offset),this._buffers[this._headIndex]=new FastBuffer(buf.buffer,buf.byteOffset+n,buf.length-n)),n-=buf.length}while(n>
0);return dst}flushConsumedBuffers(){this._headIndex!==0&&(this._buffers.splice(0,this._headIndex),this._headIndex=0)}startLoop(cb){this._loop=!0;do switch(this.
_state){case GET_INFO:this.getInfo(cb);break;case GET_PAYLOAD_LENGTH_16:this.getPayloadLength16(cb);break;case GET_PAYLOAD_LENGTH_64:this.getPayloadLength64(cb);
break;case GET_MASK:this.getMask();break;case GET_DATA:this.getData(cb);break;case INFLATING:case DEFER_EVENT:this.flushConsumedBuffers(),this._loop=!1;return}while(this.
_loop);this.flushConsumedBuffers(),this._errored||cb()}getInfo(cb){if(this._bufferedBytes<2){this._loop=!1;return}let buf=this._buffers[this._headIndex];if(buf.
length>2?(this._bufferedBytes-=2,this._buffers[this._headIndex]=new FastBuffer(buf.buffer,buf.byteOffset+2,buf.length-2)):buf=this.consume(2),(buf[0]&48)!==0){let error=this.
createError(RangeError,"RSV2 and RSV3 must be clear",!0,1002,"WS_ERR_UNEXPECTED_RSV_2_3");cb(error);return}let compressed=(buf[0]&64)===64;if(compressed&&!this.
_extensions[PerMessageDeflate.extensionName]){let error=this.createError(RangeError,"RSV1 must be clear",!0,1002,"WS_ERR_UNEXPECTED_RSV_1");cb(error);return}if(this.
_fin=(buf[0]&128)===128,this._opcode=buf[0]&15,this._payloadLength=buf[1]&127,this._opcode===0){if(compressed){let error=this.createError(RangeError,"RSV1 must \
be clear",!0,1002,"WS_ERR_UNEXPECTED_RSV_1");cb(error);return}if(!this._fragmented){let error=this.createError(RangeError,"invalid opcode 0",!0,1002,"WS_ERR_INV\
ALID_OPCODE");cb(error);return}this._opcode=this._fragmented}else if(this._opcode===1||this._opcode===2){if(this._fragmented){let error=this.createError(RangeError,
`invalid opcode ${this._opcode}`,!0,1002,"WS_ERR_INVALID_OPCODE");cb(error);return}this._compressed=compressed}else if(this._opcode>7&&this._opcode<11){if(!this.
_fin){let error=this.createError(RangeError,"FIN must be set",!0,1002,"WS_ERR_EXPECTED_FIN");cb(error);return}if(compressed){let error=this.createError(RangeError,
"RSV1 must be clear",!0,1002,"WS_ERR_UNEXPECTED_RSV_1");cb(error);return}if(this._payloadLength>125||this._opcode===8&&this._payloadLength===1){let error=this.createError(
RangeError,`invalid payload length ${this._payloadLength}`,!0,1002,"WS_ERR_INVALID_CONTROL_PAYLOAD_LENGTH");cb(error);return}}else{let error=this.createError(RangeError,
`invalid opcode ${this._opcode}`,!0,1002,"WS_ERR_INVALID_OPCODE");cb(error);return}if(!this._fin&&!this._fragmented&&(this._fragmented=this._opcode),this._masked=
(buf[1]&128)===128,this._isServer){if(!this._masked){let error=this.createError(RangeError,"MASK must be set",!0,1002,"WS_ERR_EXPECTED_MASK");cb(error);return}}else if(this.
_masked){let error=this.createError(RangeError,"MASK must be clear",!0,1002,"WS_ERR_UNEXPECTED_MASK");cb(error);return}this._payloadLength===126?this._state=GET_PAYLOAD_LENGTH_16:
this._payloadLength===127?this._state=GET_PAYLOAD_LENGTH_64:this.haveLength(cb)}getPayloadLength16(cb){if(this._bufferedBytes<2){this._loop=!1;return}this._payloadLength=
this.consume(2).readUInt16BE(0),this.haveLength(cb)}getPayloadLength64(cb){if(this._bufferedBytes<8){this._loop=!1;return}let buf=this.consume(8),num=buf.readUInt32BE(
0);if(num>Math.pow(2,21)-1){let error=this.createError(RangeError,"Unsupported WebSocket frame: payload length > 2^53 - 1",!1,1009,"WS_ERR_UNSUPPORTED_DATA_PAYL\
OAD_LENGTH");cb(error);return}this._payloadLength=num*Math.pow(2,32)+buf.readUInt32BE(4),this.haveLength(cb)}haveLength(cb){if(this._payloadLength&&this._opcode<
8&&(this._totalPayloadLength+=this._payloadLength,this._totalPayloadLength>this._maxPayload&&this._maxPayload>0)){let error=this.createError(RangeError,"Max pay\
load size exceeded",!1,1009,"WS_ERR_UNSUPPORTED_MESSAGE_LENGTH");cb(error);return}this._masked?this._state=GET_MASK:this._state=GET_DATA}getMask(){if(this._bufferedBytes<
4){this._loop=!1;return}this._mask=this.consume(4),this._state=GET_DATA}getData(cb){let data=EMPTY_BUFFER;if(this._payloadLength){if(this._bufferedBytes<this._payloadLength){
this._loop=!1;return}data=this.consume(this._payloadLength),this._masked&&(this._mask[0]|this._mask[1]|this._mask[2]|this._mask[3])!==0&&unmask(data,this._mask)}
if(this._mask=void 0,this._opcode>7){this.controlMessage(data,cb);return}if(this._maxFragments>0&&++this._numFragments>this._maxFragments){let error=this.createError(
RangeError,"Too many message fragments",!1,1008,"WS_ERR_TOO_MANY_BUFFERED_PARTS");cb(error);return}if(this._compressed){this._state=INFLATING,this.decompress(data,
cb);return}data.length&&(this._messageLength=this._totalPayloadLength,this._fragments.push(data)),this.dataMessage(cb)}decompress(data,cb){this._extensions[PerMessageDeflate.
extensionName].decompress(data,this._fin,(err,buf)=>{if(err)return cb(err);if(buf.length){if(this._messageLength+=buf.length,this._messageLength>this._maxPayload&&
this._maxPayload>0){let error=this.createError(RangeError,"Max payload size exceeded",!1,1009,"WS_ERR_UNSUPPORTED_MESSAGE_LENGTH");cb(error);return}this._fragments.
push(buf)}this.dataMessage(cb),this._state===GET_INFO&&this.startLoop(cb)})}dataMessage(cb){if(!this._fin){this._state=GET_INFO;return}let messageLength=this._messageLength,
fragments=this._fragments;if(this._totalPayloadLength=0,this._messageLength=0,this._fragmented=0,this._numFragments=0,this._fragments=[],this._opcode===2){let data;
this._binaryType==="nodebuffer"?data=concat(fragments,messageLength):this._binaryType==="arraybuffer"?data=toArrayBuffer(concat(fragments,messageLength)):this._binaryType===
"blob"?data=new Blob(fragments):data=fragments,this._allowSynchronousEvents?(this.emit("message",data,!0),this._state=GET_INFO):(this._state=DEFER_EVENT,setImmediate(
()=>{this.emit("message",data,!0),this._state=GET_INFO,this.startLoop(cb)}))}else{let buf=concat(fragments,messageLength);if(!this._skipUTF8Validation&&!isValidUTF8(
buf)){let error=this.createError(Error,"invalid UTF-8 sequence",!0,1007,"WS_ERR_INVALID_UTF8");cb(error);return}this._state===INFLATING||this._allowSynchronousEvents?
(this.emit("message",buf,!1),this._state=GET_INFO):(this._state=DEFER_EVENT,setImmediate(()=>{this.emit("message",buf,!1),this._state=GET_INFO,this.startLoop(cb)}))}}controlMessage(data,cb){
if(this._opcode===8){if(data.length===0)this._loop=!1,this.emit("conclude",1005,EMPTY_BUFFER),this.end();else{let code=data.readUInt16BE(0);if(!isValidStatusCode(
code)){let error=this.createError(RangeError,`invalid status code ${code}`,!0,1002,"WS_ERR_INVALID_CLOSE_CODE");cb(error);return}let buf=new FastBuffer(data.buffer,
data.byteOffset+2,data.length-2);if(!this._skipUTF8Validation&&!isValidUTF8(buf)){let error=this.createError(Error,"invalid UTF-8 sequence",!0,1007,"WS_ERR_INVA\
LID_UTF8");cb(error);return}this._loop=!1,this.emit("conclude",code,buf),this.end()}this._state=GET_INFO;return}this._allowSynchronousEvents?(this.emit(this._opcode===
9?"ping":"pong",data),this._state=GET_INFO):(this._state=DEFER_EVENT,setImmediate(()=>{this.emit(this._opcode===9?"ping":"pong",data),this._state=GET_INFO,this.
startLoop(cb)}))}createError(ErrorCtor,message,prefix,statusCode,errorCode){this._loop=!1,this._errored=!0;let err=new ErrorCtor(prefix?`Invalid WebSocket frame\
: ${message}`:message);return Error.captureStackTrace(err,this.createError),err.code=errorCode,err[kStatusCode]=statusCode,err}};module.exports=Receiver}});var require_sender=__commonJS({"node_modules/ws/lib/sender.js"(exports,module){"use strict";var{Duplex}=__require("stream"),{randomFillSync}=__require("crypto"),
{types:{isUint8Array}}=__require("util"),PerMessageDeflate=require_permessage_deflate(),{EMPTY_BUFFER,kWebSocket,NOOP}=require_constants(),{isBlob,isValidStatusCode}=require_validation(),
{mask:applyMask,toBuffer}=require_buffer_util(),kByteLength=Symbol("kByteLength"),maskBuffer=Buffer.alloc(4),RANDOM_POOL_SIZE=8*1024,randomPool,randomPoolPointer=RANDOM_POOL_SIZE,
DEFAULT=0,DEFLATING=1,GET_BLOB_DATA=2,Sender=class _Sender{constructor(socket,extensions,generateMask){this._extensions=extensions||{},generateMask&&(this._generateMask=
generateMask,this._maskBuffer=Buffer.alloc(4)),this._socket=socket,this._firstFragment=!0,this._compress=!1,this._bufferedBytes=0,this._queue=[],this._state=DEFAULT,
this.onerror=NOOP,this[kWebSocket]=void 0}static frame(data,options){let mask,merge=!1,offset=2,skipMasking=!1;options.mask&&(mask=options.maskBuffer||maskBuffer,
options.generateMask?options.generateMask(mask):(randomPoolPointer===RANDOM_POOL_SIZE&&(randomPool===void 0&&(randomPool=Buffer.alloc(RANDOM_POOL_SIZE)),randomFillSync(
randomPool,0,RANDOM_POOL_SIZE),randomPoolPointer=0),mask[0]=randomPool[randomPoolPointer++],mask[1]=randomPool[randomPoolPointer++],mask[2]=randomPool[randomPoolPointer++],
mask[3]=randomPool[randomPoolPointer++]),skipMasking=(mask[0]|mask[1]|mask[2]|mask[3])===0,offset=6);let dataLength;typeof data=="string"?(!options.mask||skipMasking)&&
options[kByteLength]!==void 0?dataLength=options[kByteLength]:(data=Buffer.from(data),dataLength=data.length):(dataLength=data.length,merge=options.mask&&options.
readOnly&&!skipMasking);let payloadLength=dataLength;dataLength>=65536?(offset+=8,payloadLength=127):dataLength>125&&(offset+=2,payloadLength=126);let target=Buffer.
allocUnsafe(merge?dataLength+offset:offset);return target[0]=options.fin?options.opcode|128:options.opcode,options.rsv1&&(target[0]|=64),target[1]=payloadLength,
payloadLength===126?target.writeUInt16BE(dataLength,2):payloadLength===127&&(target[2]=target[3]=0,target.writeUIntBE(dataLength,4,6)),options.mask?(target[1]|=
128,target[offset-4]=mask[0],target[offset-3]=mask[1],target[offset-2]=mask[2],target[offset-1]=mask[3],dataLength?skipMasking?[target,data]:merge?(applyMask(data,
mask,target,offset,dataLength),[target]):(applyMask(data,mask,data,0,dataLength),[target,data]):[target]):dataLength?[target,data]:[target]}close(code,data,mask,cb){
let buf;if(code===void 0)buf=EMPTY_BUFFER;else{if(typeof code!="number"||!isValidStatusCode(code))throw new TypeError("First argument must be a valid error code\
 number");if(data===void 0||!data.length)buf=Buffer.allocUnsafe(2),buf.writeUInt16BE(code,0);else{let length=Buffer.byteLength(data);if(length>123)throw new RangeError(
"The message must not be greater than 123 bytes");if(buf=Buffer.allocUnsafe(2+length),buf.writeUInt16BE(code,0),typeof data=="string")buf.write(data,2);else if(isUint8Array(
data))buf.set(data,2);else throw new TypeError("Second argument must be a string or a Uint8Array")}}let options={[kByteLength]:buf.length,fin:!0,generateMask:this.
_generateMask,mask,maskBuffer:this._maskBuffer,opcode:8,readOnly:!1,rsv1:!1};this._state!==DEFAULT?this.enqueue([this.dispatch,buf,!1,options,cb]):this.sendFrame(
_Sender.frame(buf,options),cb)}ping(data,mask,cb){let byteLength,readOnly;if(typeof data=="string"?(byteLength=Buffer.byteLength(data),readOnly=!1):isBlob(data)?
(byteLength=data.size,readOnly=!1):(data=toBuffer(data),byteLength=data.length,readOnly=toBuffer.readOnly),byteLength>125)throw new RangeError("The data size mu\
st not be greater than 125 bytes");let options={[kByteLength]:byteLength,fin:!0,generateMask:this._generateMask,mask,maskBuffer:this._maskBuffer,opcode:9,readOnly,
rsv1:!1};isBlob(data)?this._state!==DEFAULT?this.enqueue([this.getBlobData,data,!1,options,cb]):this.getBlobData(data,!1,options,cb):this._state!==DEFAULT?this.
enqueue([this.dispatch,data,!1,options,cb]):this.sendFrame(_Sender.frame(data,options),cb)}pong(data,mask,cb){let byteLength,readOnly;if(typeof data=="string"?(byteLength=
Buffer.byteLength(data),readOnly=!1):isBlob(data)?(byteLength=data.size,readOnly=!1):(data=toBuffer(data),byteLength=data.length,readOnly=toBuffer.readOnly),byteLength>
125)throw new RangeError("The data size must not be greater than 125 bytes");let options={[kByteLength]:byteLength,fin:!0,generateMask:this._generateMask,mask,maskBuffer:this.
_maskBuffer,opcode:10,readOnly,rsv1:!1};isBlob(data)?this._state!==DEFAULT?this.enqueue([this.getBlobData,data,!1,options,cb]):this.getBlobData(data,!1,options,
cb):this._state!==DEFAULT?this.enqueue([this.dispatch,data,!1,options,cb]):this.sendFrame(_Sender.frame(data,options),cb)}send(data,options,cb){let perMessageDeflate=this.
_extensions[PerMessageDeflate.extensionName],opcode=options.binary?2:1,rsv1=options.compress,byteLength,readOnly;typeof data=="string"?(byteLength=Buffer.byteLength(
data),readOnly=!1):isBlob(data)?(byteLength=data.size,readOnly=!1):(data=toBuffer(data),byteLength=data.length,readOnly=toBuffer.readOnly),this._firstFragment?(this.
_firstFragment=!1,rsv1&&perMessageDeflate&&perMessageDeflate.params[perMessageDeflate._isServer?"server_no_context_takeover":"client_no_context_takeover"]&&(rsv1=
byteLength>=perMessageDeflate._threshold),this._compress=rsv1):(rsv1=!1,opcode=0),options.fin&&(this._firstFragment=!0);let opts={[kByteLength]:byteLength,fin:options.
fin,generateMask:this._generateMask,mask:options.mask,maskBuffer:this._maskBuffer,opcode,readOnly,rsv1};isBlob(data)?this._state!==DEFAULT?this.enqueue([this.getBlobData,
data,this._compress,opts,cb]):this.getBlobData(data,this._compress,opts,cb):this._state!==DEFAULT?this.enqueue([this.dispatch,data,this._compress,opts,cb]):this.
dispatch(data,this._compress,opts,cb)}getBlobData(blob,compress,options,cb){this._bufferedBytes+=options[kByteLength],this._state=GET_BLOB_DATA,blob.arrayBuffer().
then(arrayBuffer=>{if(this._socket.destroyed){let err=new Error("The socket was closed while the blob was being read");process.nextTick(callCallbacks,this,err,cb);
return}this._bufferedBytes-=options[kByteLength];let data=toBuffer(arrayBuffer);compress?this.dispatch(data,compress,options,cb):(this._state=DEFAULT,this.sendFrame(
_Sender.frame(data,options),cb),this.dequeue())}).catch(err=>{process.nextTick(onError,this,err,cb)})}dispatch(data,compress,options,cb){if(!compress){this.sendFrame(
_Sender.frame(data,options),cb);return}let perMessageDeflate=this._extensions[PerMessageDeflate.extensionName];this._bufferedBytes+=options[kByteLength],this._state=
DEFLATING,perMessageDeflate.compress(data,options.fin,(_,buf)=>{if(this._socket.destroyed){let err=new Error("The socket was closed while data was being compres\
sed");callCallbacks(this,err,cb);return}this._bufferedBytes-=options[kByteLength],this._state=DEFAULT,options.readOnly=!1,this.sendFrame(_Sender.frame(buf,options),
cb),this.dequeue()})}dequeue(){for(;this._state===DEFAULT&&this._queue.length;){let params=this._queue.shift();this._bufferedBytes-=params[3][kByteLength],Reflect.
apply(params[0],this,params.slice(1))}}enqueue(params){this._bufferedBytes+=params[3][kByteLength],this._queue.push(params)}sendFrame(list,cb){list.length===2?(this.
_socket.cork(),this._socket.write(list[0]),this._socket.write(list[1],cb),this._socket.uncork()):this._socket.write(list[0],cb)}};module.exports=Sender;function callCallbacks(sender,err,cb){
typeof cb=="function"&&cb(err);for(let i=0;i<sender._queue.length;i++){let params=sender._queue[i],callback=params[params.length-1];typeof callback=="function"&&
callback(err)}}function onError(sender,err,cb){callCallbacks(sender,err,cb),sender.onerror(err)}}});var require_event_target=__commonJS({"node_modules/ws/lib/event-target.js"(exports,module){"use strict";var{kForOnEventAttribute,kListener}=require_constants(),
kCode=Symbol("kCode"),kData=Symbol("kData"),kError=Symbol("kError"),kMessage=Symbol("kMessage"),kReason=Symbol("kReason"),kTarget=Symbol("kTarget"),kType=Symbol(
"kType"),kWasClean=Symbol("kWasClean"),Event=class{constructor(type){this[kTarget]=null,this[kType]=type}get target(){return this[kTarget]}get type(){return this[kType]}};
Object.defineProperty(Event.prototype,"target",{enumerable:!0});Object.defineProperty(Event.prototype,"type",{enumerable:!0});var CloseEvent=class extends Event{constructor(type,options={}){
super(type),this[kCode]=options.code===void 0?0:options.code,this[kReason]=options.reason===void 0?"":options.reason,this[kWasClean]=options.wasClean===void 0?!1:
options.wasClean}get code(){return this[kCode]}get reason(){return this[kReason]}get wasClean(){return this[kWasClean]}};Object.defineProperty(CloseEvent.prototype,
"code",{enumerable:!0});Object.defineProperty(CloseEvent.prototype,"reason",{enumerable:!0});Object.defineProperty(CloseEvent.prototype,"wasClean",{enumerable:!0});
var ErrorEvent=class extends Event{constructor(type,options={}){super(type),this[kError]=options.error===void 0?null:options.error,this[kMessage]=options.message===
void 0?"":options.message}get error(){return this[kError]}get message(){return this[kMessage]}};Object.defineProperty(ErrorEvent.prototype,"error",{enumerable:!0});
Object.defineProperty(ErrorEvent.prototype,"message",{enumerable:!0});var MessageEvent=class extends Event{constructor(type,options={}){super(type),this[kData]=
options.data===void 0?null:options.data}get data(){return this[kData]}};Object.defineProperty(MessageEvent.prototype,"data",{enumerable:!0});var EventTarget={addEventListener(type,handler,options={}){
for(let listener of this.listeners(type))if(!options[kForOnEventAttribute]&&listener[kListener]===handler&&!listener[kForOnEventAttribute])return;let wrapper;if(type===
"message")wrapper=function(data,isBinary){let event=new MessageEvent("message",{data:isBinary?data:data.toString()});event[kTarget]=this,callListener(handler,this,
event)};else if(type==="close")wrapper=function(code,message){let event=new CloseEvent("close",{code,reason:message.toString(),wasClean:this._closeFrameReceived&&
this._closeFrameSent});event[kTarget]=this,callListener(handler,this,event)};else if(type==="error")wrapper=function(error){let event=new ErrorEvent("error",{error,
message:error.message});event[kTarget]=this,callListener(handler,this,event)};else if(type==="open")wrapper=function(){let event=new Event("open");event[kTarget]=
this,callListener(handler,this,event)};else return;wrapper[kForOnEventAttribute]=!!options[kForOnEventAttribute],wrapper[kListener]=handler,options.once?this.once(
type,wrapper):this.on(type,wrapper)},removeEventListener(type,handler){for(let listener of this.listeners(type))if(listener[kListener]===handler&&!listener[kForOnEventAttribute]){
this.removeListener(type,listener);break}}};module.exports={CloseEvent,ErrorEvent,Event,EventTarget,MessageEvent};function callListener(listener,thisArg,event){
typeof listener=="object"&&listener.handleEvent?listener.handleEvent.call(listener,event):listener.call(thisArg,event)}}});var require_extension=__commonJS({"node_modules/ws/lib/extension.js"(exports,module){"use strict";var{tokenChars}=require_validation();function push(dest,name,elem){
dest[name]===void 0?dest[name]=[elem]:dest[name].push(elem)}function parse(header){let offers=Object.create(null),params=Object.create(null),mustUnescape=!1,isEscaping=!1,
inQuotes=!1,extensionName,paramName,start=-1,code=-1,end=-1,i=0;for(;i<header.length;i++)if(code=header.charCodeAt(i),extensionName===void 0)if(end===-1&&tokenChars[code]===
1)start===-1&&(start=i);else if(i!==0&&(code===32||code===9))end===-1&&start!==-1&&(end=i);else if(code===59||code===44){if(start===-1)throw new SyntaxError(`Un\
expected character at index ${i}`);end===-1&&(end=i);let name=header.slice(start,end);code===44?(push(offers,name,params),params=Object.create(null)):extensionName=
name,start=end=-1}else throw new SyntaxError(`Unexpected character at index ${i}`);else if(paramName===void 0)if(end===-1&&tokenChars[code]===1)start===-1&&(start=
i);else if(code===32||code===9)end===-1&&start!==-1&&(end=i);else if(code===59||code===44){if(start===-1)throw new SyntaxError(`Unexpected character at index ${i}`);
end===-1&&(end=i),push(params,header.slice(start,end),!0),code===44&&(push(offers,extensionName,params),params=Object.create(null),extensionName=void 0),start=end=
-1}else if(code===61&&start!==-1&&end===-1)paramName=header.slice(start,i),start=end=-1;else throw new SyntaxError(`Unexpected character at index ${i}`);else if(isEscaping){
if(tokenChars[code]!==1)throw new SyntaxError(`Unexpected character at index ${i}`);start===-1?start=i:mustUnescape||(mustUnescape=!0),isEscaping=!1}else if(inQuotes)
if(tokenChars[code]===1)start===-1&&(start=i);else if(code===34&&start!==-1)inQuotes=!1,end=i;else if(code===92)isEscaping=!0;else throw new SyntaxError(`Unexpe\
cted character at index ${i}`);else if(code===34&&header.charCodeAt(i-1)===61)inQuotes=!0;else if(end===-1&&tokenChars[code]===1)start===-1&&(start=i);else if(start!==
-1&&(code===32||code===9))end===-1&&(end=i);else if(code===59||code===44){if(start===-1)throw new SyntaxError(`Unexpected character at index ${i}`);end===-1&&(end=
i);let value=header.slice(start,end);mustUnescape&&(value=value.replace(/\\/g,""),mustUnescape=!1),push(params,paramName,value),code===44&&(push(offers,extensionName,
params),params=Object.create(null),extensionName=void 0),paramName=void 0,start=end=-1}else throw new SyntaxError(`Unexpected character at index ${i}`);if(start===
-1||inQuotes||code===32||code===9)throw new SyntaxError("Unexpected end of input");end===-1&&(end=i);let token=header.slice(start,end);return extensionName===void 0?
push(offers,token,params):(paramName===void 0?push(params,token,!0):mustUnescape?push(params,paramName,token.replace(/\\/g,"")):push(params,paramName,token),push(
offers,extensionName,params)),offers}function format(extensions){return Object.keys(extensions).map(extension=>{let configurations=extensions[extension];return Array.
isArray(configurations)||(configurations=[configurations]),configurations.map(params=>[extension].concat(Object.keys(params).map(k=>{let values=params[k];return Array.
isArray(values)||(values=[values]),values.map(v=>v===!0?k:`${k}=${v}`).join("; ")})).join("; ")).join(", ")}).join(", ")}module.exports={format,parse}}});var require_websocket=__commonJS({"node_modules/ws/lib/websocket.js"(exports,module){"use strict";var EventEmitter=__require("events"),https=__require("https"),
http=__require("http"),net=__require("net"),querystring=__require("querystring"),tls=__require("tls"),{randomBytes,createHash}=__require("crypto"),{Duplex,Readable}=__require("stream"),
{URL:URL2}=__require("url"),PerMessageDeflate=require_permessage_deflate(),Receiver=require_receiver(),Sender=require_sender(),{isBlob}=require_validation(),{BINARY_TYPES,
CLOSE_TIMEOUT,EMPTY_BUFFER,GUID,kForOnEventAttribute,kListener,kStatusCode,kWebSocket,NOOP}=require_constants(),{EventTarget:{addEventListener,removeEventListener}}=require_event_target(),
{format,parse}=require_extension(),{toBuffer}=require_buffer_util(),kAborted=Symbol("kAborted"),protocolVersions=[8,13],readyStates=["CONNECTING","OPEN","CLOSIN\
G","CLOSED"],subprotocolRegex=/^[!#$%&'*+\-.0-9A-Z^_`|a-z~]+$/,WebSocket=class _WebSocket extends EventEmitter{constructor(address,protocols,options){super(),this.
_binaryType=BINARY_TYPES[0],this._closeCode=1006,this._closeFrameReceived=!1,this._closeFrameSent=!1,this._closeMessage=EMPTY_BUFFER,this._closeTimer=null,this.
_errorEmitted=!1,this._extensions={},this._paused=!1,this._protocol="",this._readyState=_WebSocket.CONNECTING,this._receiver=null,this._sender=null,this._socket=
null,address!==null?(this._bufferedAmount=0,this._isServer=!1,this._redirects=0,protocols===void 0?!options||options.protocols===void 0?protocols=[]:Array.isArray(
options.protocols)?protocols=options.protocols:protocols=[options.protocols]:Array.isArray(protocols)||(typeof protocols=="object"&&protocols!==null?(options=protocols,
options.protocols===void 0?protocols=[]:Array.isArray(options.protocols)?protocols=options.protocols:protocols=[options.protocols]):protocols=[protocols]),options=
initAsClient(this,address,protocols,options)):this._isServer=!0,options.autoPong&&(this._autoPong=!0,this._autoPongComplete=()=>autoPongComplete(this),this._pendingAutoPongs=
0,this._maxPendingAutoPongs=options.maxPendingAutoPongs|0),this._closeTimeout=options.closeTimeout}get binaryType(){return this._binaryType}set binaryType(type){
BINARY_TYPES.includes(type)&&(this._binaryType=type,this._receiver&&(this._receiver._binaryType=type))}get bufferedAmount(){return this._socket?this._socket._writableState.
length+this._sender._bufferedBytes:this._bufferedAmount}get extensions(){return Object.keys(this._extensions).join()}get isPaused(){return this._paused}get onclose(){
return null}get onerror(){return null}get onopen(){return null}get onmessage(){return null}get protocol(){return this._protocol}get readyState(){return this._readyState}get url(){
return this._url}setSocket(socket,head,options){let receiver=new Receiver({allowSynchronousEvents:options.allowSynchronousEvents,binaryType:this.binaryType,extensions:this.
_extensions,isServer:this._isServer,maxBufferedChunks:options.maxBufferedChunks,maxFragments:options.maxFragments,maxPayload:options.maxPayload,skipUTF8Validation:options.
skipUTF8Validation}),sender=new Sender(socket,this._extensions,options.generateMask);this._receiver=receiver,this._sender=sender,this._socket=socket,receiver[kWebSocket]=
this,sender[kWebSocket]=this,socket[kWebSocket]=this,receiver.on("conclude",receiverOnConclude),receiver.on("drain",receiverOnDrain),receiver.on("error",receiverOnError),
receiver.on("message",receiverOnMessage),receiver.on("ping",receiverOnPing),receiver.on("pong",receiverOnPong),sender.onerror=senderOnError,socket.setTimeout&&socket.
setTimeout(0),socket.setNoDelay&&socket.setNoDelay(),head.length>0&&socket.unshift(head),socket.on("close",socketOnClose),socket.on("data",socketOnData),socket.
on("end",socketOnEnd),socket.on("error",socketOnError),this._readyState=_WebSocket.OPEN,this.emit("open")}emitClose(){if(!this._socket){this._readyState=_WebSocket.
CLOSED,this.emit("close",this._closeCode,this._closeMessage);return}this._extensions[PerMessageDeflate.extensionName]&&this._extensions[PerMessageDeflate.extensionName].
cleanup(),this._receiver.removeAllListeners(),this._readyState=_WebSocket.CLOSED,this.emit("close",this._closeCode,this._closeMessage)}close(code,data){if(this.
readyState!==_WebSocket.CLOSED){if(this.readyState===_WebSocket.CONNECTING){abortHandshake(this,this._req,"WebSocket was closed before the connection was establ\
ished");return}if(this.readyState===_WebSocket.CLOSING){this._closeFrameSent&&(this._closeFrameReceived||this._receiver._writableState.errorEmitted)&&this._socket.
end();return}this._sender.close(code,data,!this._isServer,err=>{err||(this._closeFrameSent=!0,(this._closeFrameReceived||this._receiver._writableState.errorEmitted)&&
this._socket.end())}),this._readyState=_WebSocket.CLOSING,setCloseTimer(this)}}pause(){this.readyState===_WebSocket.CONNECTING||this.readyState===_WebSocket.CLOSED||
(this._paused=!0,this._socket.pause())}ping(data,mask,cb){if(this.readyState===_WebSocket.CONNECTING)throw new Error("WebSocket is not open: readyState 0 (CONNE\
CTING)");if(typeof data=="function"?(cb=data,data=mask=void 0):typeof mask=="function"&&(cb=mask,mask=void 0),typeof data=="number"&&(data=data.toString()),this.
readyState!==_WebSocket.OPEN){sendAfterClose(this,data,cb);return}mask===void 0&&(mask=!this._isServer),this._sender.ping(data||EMPTY_BUFFER,mask,cb)}pong(data,mask,cb){
if(this.readyState===_WebSocket.CONNECTING)throw new Error("WebSocket is not open: readyState 0 (CONNECTING)");if(typeof data=="function"?(cb=data,data=mask=void 0):
typeof mask=="function"&&(cb=mask,mask=void 0),typeof data=="number"&&(data=data.toString()),this.readyState!==_WebSocket.OPEN){sendAfterClose(this,data,cb);return}
mask===void 0&&(mask=!this._isServer),this._sender.pong(data||EMPTY_BUFFER,mask,cb)}resume(){this.readyState===_WebSocket.CONNECTING||this.readyState===_WebSocket.
CLOSED||(this._paused=!1,this._receiver._writableState.needDrain||this._socket.resume())}send(data,options,cb){if(this.readyState===_WebSocket.CONNECTING)throw new Error(
"WebSocket is not open: readyState 0 (CONNECTING)");if(typeof options=="function"&&(cb=options,options={}),typeof data=="number"&&(data=data.toString()),this.readyState!==
_WebSocket.OPEN){sendAfterClose(this,data,cb);return}let opts={binary:typeof data!="string",mask:!this._isServer,compress:!0,fin:!0,...options};this._extensions[PerMessageDeflate.
extensionName]||(opts.compress=!1),this._sender.send(data||EMPTY_BUFFER,opts,cb)}terminate(){if(this.readyState!==_WebSocket.CLOSED){if(this.readyState===_WebSocket.
CONNECTING){abortHandshake(this,this._req,"WebSocket was closed before the connection was established");return}this._socket&&(this._readyState=_WebSocket.CLOSING,
this._socket.destroy())}}};Object.defineProperty(WebSocket,"CONNECTING",{enumerable:!0,value:readyStates.indexOf("CONNECTING")});Object.defineProperty(WebSocket.
prototype,"CONNECTING",{enumerable:!0,value:readyStates.indexOf("CONNECTING")});Object.defineProperty(WebSocket,"OPEN",{enumerable:!0,value:readyStates.indexOf(
"OPEN")});Object.defineProperty(WebSocket.prototype,"OPEN",{enumerable:!0,value:readyStates.indexOf("OPEN")});Object.defineProperty(WebSocket,"CLOSING",{enumerable:!0,
value:readyStates.indexOf("CLOSING")});Object.defineProperty(WebSocket.prototype,"CLOSING",{enumerable:!0,value:readyStates.indexOf("CLOSING")});Object.defineProperty(
WebSocket,"CLOSED",{enumerable:!0,value:readyStates.indexOf("CLOSED")});Object.defineProperty(WebSocket.prototype,"CLOSED",{enumerable:!0,value:readyStates.indexOf(
"CLOSED")});["binaryType","bufferedAmount","extensions","isPaused","protocol","readyState","url"].forEach(property=>{Object.defineProperty(WebSocket.prototype,property,
{enumerable:!0})});["open","error","close","message"].forEach(method=>{Object.defineProperty(WebSocket.prototype,`on${method}`,{enumerable:!0,get(){for(let listener of this.
listeners(method))if(listener[kForOnEventAttribute])return listener[kListener];return null},set(handler){for(let listener of this.listeners(method))if(listener[kForOnEventAttribute]){
this.removeListener(method,listener);break}typeof handler=="function"&&this.addEventListener(method,handler,{[kForOnEventAttribute]:!0})}})});WebSocket.prototype.
addEventListener=addEventListener;WebSocket.prototype.removeEventListener=removeEventListener;module.exports=WebSocket;function initAsClient(websocket,address,protocols,options){
let opts={allowSynchronousEvents:!0,autoPong:!0,closeTimeout:CLOSE_TIMEOUT,protocolVersion:protocolVersions[1],maxBufferedChunks:262144,maxFragments:16384,maxPayload:104857600,
maxPendingAutoPongs:60,skipUTF8Validation:!1,perMessageDeflate:!0,followRedirects:!1,maxRedirects:10,...options,socketPath:void 0,hostname:void 0,protocol:void 0,
protocols:void 0,timeout:void 0,method:"GET",host:void 0,path:void 0,port:void 0};if(!protocolVersions.includes(opts.protocolVersion))throw new RangeError(`Unsu\
pported protocol version: ${opts.protocolVersion} (supported versions: ${protocolVersions.join(", ")})`);let parsedUrl;if(address instanceof URL2)parsedUrl=address;else
try{parsedUrl=new URL2(address)}catch{throw new SyntaxError(`Invalid URL: ${address}`)}(parsedUrl.protocol==="http:"||parsedUrl.protocol==="https:")&&(parsedUrl=
new URL2(parsedUrl),parsedUrl.protocol=parsedUrl.protocol==="http:"?"ws:":"wss:"),websocket._url=parsedUrl.href;let isSecure=parsedUrl.protocol==="wss:",isIpcUrl=parsedUrl.
protocol==="ws+unix:",invalidUrlMessage;if(parsedUrl.protocol!=="ws:"&&!isSecure&&!isIpcUrl?invalidUrlMessage=`The URL's protocol must be one of "ws:", "wss:", \
"http:", "https:", or "ws+unix:"`:isIpcUrl&&!parsedUrl.pathname?invalidUrlMessage="The URL's pathname is empty":parsedUrl.hash&&(invalidUrlMessage="The URL cont\
ains a fragment identifier"),invalidUrlMessage){let err=new SyntaxError(invalidUrlMessage);if(websocket._redirects===0)throw err;emitErrorAndClose(websocket,err);
return}let defaultPort=isSecure?443:80,key=randomBytes(16).toString("base64"),request=isSecure?https.request:http.request,protocolSet=new Set,perMessageDeflate;
if(opts.createConnection=opts.createConnection||(isSecure?tlsConnect:netConnect),opts.defaultPort=opts.defaultPort||defaultPort,opts.port=parsedUrl.port||defaultPort,
opts.host=parsedUrl.hostname.startsWith("[")?parsedUrl.hostname.slice(1,-1):parsedUrl.hostname,opts.headers={...opts.headers,"Sec-WebSocket-Version":opts.protocolVersion,
"Sec-WebSocket-Key":key,Connection:"Upgrade",Upgrade:"websocket"},opts.path=parsedUrl.pathname+parsedUrl.search,opts.timeout=opts.handshakeTimeout,opts.perMessageDeflate&&
(perMessageDeflate=new PerMessageDeflate({...opts.perMessageDeflate,isServer:!1,maxPayload:opts.maxPayload}),opts.headers["Sec-WebSocket-Extensions"]=format({[PerMessageDeflate.
extensionName]:perMessageDeflate.offer()})),protocols.length){for(let protocol of protocols){if(typeof protocol!="string"||!subprotocolRegex.test(protocol)||protocolSet.
has(protocol))throw new SyntaxError("An invalid or duplicated subprotocol was specified");protocolSet.add(protocol)}opts.headers["Sec-WebSocket-Protocol"]=protocols.
join(",")}if(opts.origin&&(opts.protocolVersion<13?opts.headers["Sec-WebSocket-Origin"]=opts.origin:opts.headers.Origin=opts.origin),parsedUrl.username||parsedUrl.
password){let username=querystring.unescape(parsedUrl.username),password=querystring.unescape(parsedUrl.password);opts.auth=`${username}:${password}`}if(isIpcUrl){
let i=opts.path.indexOf(":");i===-1?(opts.socketPath=opts.path,opts.path=""):(opts.socketPath=opts.path.slice(0,i),opts.path=opts.path.slice(i+1))}let req;if(opts.
followRedirects){if(websocket._redirects===0){websocket._originalIpc=isIpcUrl,websocket._originalSecure=isSecure,websocket._originalHostOrSocketPath=isIpcUrl?opts.
socketPath:parsedUrl.host;let headers=options&&options.headers;if(options={...options,headers:{}},headers)for(let[key2,value]of Object.entries(headers))options.
headers[key2.toLowerCase()]=value}else if(websocket.listenerCount("redirect")===0){let isSameHost=isIpcUrl?websocket._originalIpc?opts.socketPath===websocket._originalHostOrSocketPath:
!1:websocket._originalIpc?!1:parsedUrl.host===websocket._originalHostOrSocketPath;(!isSameHost||websocket._originalSecure&&!isSecure)&&(delete opts.headers.authorization,
delete opts.headers.cookie,isSameHost||delete opts.headers.host,opts.auth=void 0)}opts.auth&&!options.headers.authorization&&(options.headers.authorization="Bas\
ic "+Buffer.from(opts.auth).toString("base64"));try{req=websocket._req=request(opts)}catch(err){if(websocket._redirects===0)throw err;emitErrorAndClose(websocket,
err);return}websocket._redirects&&websocket.emit("redirect",websocket.url,req)}else req=websocket._req=request(opts);return opts.timeout&&req.on("timeout",()=>{
abortHandshake(websocket,req,"Opening handshake has timed out")}),req.on("error",err=>{req===null||req[kAborted]||(req=websocket._req=null,emitErrorAndClose(websocket,
err))}),req.on("information",info=>{req[kAborted]||abortHandshake(websocket,req,`Unexpected server response: ${info.statusCode}`)}),req.on("response",res=>{if(req[kAborted])
return;let location=res.headers.location,statusCode=res.statusCode;if(location&&opts.followRedirects&&statusCode>=300&&statusCode<400){if(++websocket._redirects>
opts.maxRedirects){abortHandshake(websocket,req,"Maximum redirects exceeded");return}req.abort();let addr;try{addr=new URL2(location,address)}catch{let err=new SyntaxError(
`Invalid URL: ${location}`);emitErrorAndClose(websocket,err);return}initAsClient(websocket,addr,protocols,options)}else websocket.emit("unexpected-response",req,
res)||abortHandshake(websocket,req,`Unexpected server response: ${res.statusCode}`)}),req.on("upgrade",(res,socket,head)=>{if(req[kAborted]||(websocket.emit("up\
grade",res),websocket.readyState!==WebSocket.CONNECTING))return;req=websocket._req=null;let upgrade=res.headers.upgrade;if(upgrade===void 0||upgrade.toLowerCase()!==
"websocket"){abortHandshake(websocket,socket,"Invalid Upgrade header");return}let digest=createHash("sha1").update(key+GUID).digest("base64");if(res.headers["se\
c-websocket-accept"]!==digest){abortHandshake(websocket,socket,"Invalid Sec-WebSocket-Accept header");return}let serverProt=res.headers["sec-websocket-protocol"],
protError;if(serverProt!==void 0?protocolSet.size?protocolSet.has(serverProt)||(protError="Server sent an invalid subprotocol"):protError="Server sent a subprot\
ocol but none was requested":protocolSet.size&&(protError="Server sent no subprotocol"),protError){abortHandshake(websocket,socket,protError);return}serverProt&&
(websocket._protocol=serverProt);let secWebSocketExtensions=res.headers["sec-websocket-extensions"];if(secWebSocketExtensions!==void 0){if(!perMessageDeflate){abortHandshake(
websocket,socket,"Server sent a Sec-WebSocket-Extensions header but no extension was requested");return}let extensions;try{extensions=parse(secWebSocketExtensions)}catch{
abortHandshake(websocket,socket,"Invalid Sec-WebSocket-Extensions header");return}let extensionNames=Object.keys(extensions);if(extensionNames.length!==1||extensionNames[0]!==
PerMessageDeflate.extensionName){abortHandshake(websocket,socket,"Server indicated an extension that was not requested");return}try{perMessageDeflate.accept(extensions[PerMessageDeflate.
extensionName])}catch{abortHandshake(websocket,socket,"Invalid Sec-WebSocket-Extensions header");return}websocket._extensions[PerMessageDeflate.extensionName]=perMessageDeflate}
websocket.setSocket(socket,head,{allowSynchronousEvents:opts.allowSynchronousEvents,generateMask:opts.generateMask,maxBufferedChunks:opts.maxBufferedChunks,maxFragments:opts.
maxFragments,maxPayload:opts.maxPayload,skipUTF8Validation:opts.skipUTF8Validation})}),opts.finishRequest?opts.finishRequest(req,websocket):req.end(),opts}function emitErrorAndClose(websocket,err){
websocket._readyState=WebSocket.CLOSING,websocket._errorEmitted=!0,websocket.emit("error",err),websocket.emitClose()}function netConnect(options){return options.
path=options.socketPath,net.connect(options)}function tlsConnect(options){return options.path=void 0,!options.servername&&options.servername!==""&&(options.servername=
net.isIP(options.host)?"":options.host),tls.connect(options)}function abortHandshake(websocket,stream,message){websocket._readyState=WebSocket.CLOSING;let err=new Error(
message);Error.captureStackTrace(err,abortHandshake),stream.setHeader?(stream[kAborted]=!0,stream.abort(),stream.socket&&!stream.socket.destroyed&&stream.socket.
destroy(),process.nextTick(emitErrorAndClose,websocket,err)):(stream.destroy(err),stream.once("error",websocket.emit.bind(websocket,"error")),stream.once("close",
websocket.emitClose.bind(websocket)))}function sendAfterClose(websocket,data,cb){if(data){let length=isBlob(data)?data.size:toBuffer(data).length;websocket._socket?
websocket._sender._bufferedBytes+=length:websocket._bufferedAmount+=length}if(cb){let err=new Error(`WebSocket is not open: readyState ${websocket.readyState} (${readyStates[websocket.
readyState]})`);process.nextTick(cb,err)}}function receiverOnConclude(code,reason){let websocket=this[kWebSocket];websocket._closeFrameReceived=!0,websocket._closeCode=
code,reason.length===0?websocket._closeMessage=EMPTY_BUFFER:(websocket._closeMessage=Buffer.allocUnsafeSlow(reason.length),websocket._closeMessage.set(reason)),
websocket._socket[kWebSocket]!==void 0&&(websocket._socket.removeListener("data",socketOnData),process.nextTick(resume,websocket._socket),code===1005?websocket.
close():websocket.close(code,reason))}function receiverOnDrain(){let websocket=this[kWebSocket];websocket.isPaused||websocket._socket.resume()}function receiverOnError(err){
let websocket=this[kWebSocket];websocket._socket[kWebSocket]!==void 0&&(websocket._socket.removeListener("data",socketOnData),process.nextTick(resume,websocket.
_socket),websocket.close(err[kStatusCode])),websocket._errorEmitted||(websocket._errorEmitted=!0,websocket.emit("error",err))}function receiverOnFinish(){this[kWebSocket].
emitClose()}function receiverOnMessage(data,isBinary){this[kWebSocket].emit("message",data,isBinary)}function receiverOnPing(data){let websocket=this[kWebSocket];
websocket._autoPong&&websocket.readyState===WebSocket.OPEN&&(websocket._maxPendingAutoPongs>0&&websocket._pendingAutoPongs>=websocket._maxPendingAutoPongs?websocket.
terminate():(websocket._pendingAutoPongs++,websocket.pong(data,!this._isServer,websocket._autoPongComplete))),websocket.emit("ping",data)}function autoPongComplete(websocket){
websocket._pendingAutoPongs--}function receiverOnPong(data){this[kWebSocket].emit("pong",data)}function resume(stream){stream.resume()}function senderOnError(err){
let websocket=this[kWebSocket];websocket.readyState!==WebSocket.CLOSED&&(websocket.readyState===WebSocket.OPEN&&(websocket._readyState=WebSocket.CLOSING,setCloseTimer(
websocket)),this._socket.end(),websocket._errorEmitted||(websocket._errorEmitted=!0,websocket.emit("error",err)))}function setCloseTimer(websocket){websocket._closeTimer=
setTimeout(websocket._socket.destroy.bind(websocket._socket),websocket._closeTimeout)}function socketOnClose(){let websocket=this[kWebSocket];if(this.removeListener(
"close",socketOnClose),this.removeListener("data",socketOnData),this.removeListener("end",socketOnEnd),websocket._readyState=WebSocket.CLOSING,!this._readableState.
endEmitted&&!websocket._closeFrameReceived&&!websocket._receiver._writableState.errorEmitted&&this._readableState.length!==0){let chunk=this.read(this._readableState.
length);websocket._receiver.write(chunk)}websocket._receiver.end(),this[kWebSocket]=void 0,clearTimeout(websocket._closeTimer),websocket._receiver._writableState.
finished||websocket._receiver._writableState.errorEmitted?websocket.emitClose():(websocket._receiver.on("error",receiverOnFinish),websocket._receiver.on("finish",
receiverOnFinish))}function socketOnData(chunk){this[kWebSocket]._receiver.write(chunk)||this.pause()}function socketOnEnd(){let websocket=this[kWebSocket];websocket.
_readyState=WebSocket.CLOSING,websocket._receiver.end(),this.end()}function socketOnError(){let websocket=this[kWebSocket];this.removeListener("error",socketOnError),
this.on("error",NOOP),websocket&&(websocket._readyState=WebSocket.CLOSING,this.destroy())}}});var require_stream=__commonJS({"node_modules/ws/lib/stream.js"(exports,module){"use strict";var WebSocket=require_websocket(),{Duplex}=__require("stream");function emitClose(stream){
stream.emit("close")}function duplexOnEnd(){!this.destroyed&&this._writableState.finished&&this.destroy()}function duplexOnError(err){this.removeListener("error",
duplexOnError),this.destroy(),this.listenerCount("error")===0&&this.emit("error",err)}function createWebSocketStream(ws,options){let terminateOnDestroy=!0,duplex=new Duplex(
{...options,autoDestroy:!1,emitClose:!1,objectMode:!1,writableObjectMode:!1});return ws.on("message",function(msg,isBinary){let data=!isBinary&&duplex._readableState.
objectMode?msg.toString():msg;duplex.push(data)||ws.pause()}),ws.once("error",function(err){duplex.destroyed||(terminateOnDestroy=!1,duplex.destroy(err))}),ws.once(
"close",function(){duplex.destroyed||duplex.push(null)}),duplex._destroy=function(err,callback){if(ws.readyState===ws.CLOSED){callback(err),process.nextTick(emitClose,
duplex);return}let called=!1;ws.once("error",function(err2){called=!0,callback(err2)}),ws.once("close",function(){called||callback(err),process.nextTick(emitClose,
duplex)}),terminateOnDestroy&&ws.terminate()},duplex._final=function(callback){if(ws.readyState===ws.CONNECTING){ws.once("open",function(){duplex._final(callback)});
return}ws._socket!==null&&(ws._socket._writableState.finished?(callback(),duplex._readableState.endEmitted&&duplex.destroy()):(ws._socket.once("finish",function(){
callback()}),ws.close()))},duplex._read=function(){ws.isPaused&&ws.resume()},duplex._write=function(chunk,encoding,callback){if(ws.readyState===ws.CONNECTING){ws.
once("open",function(){duplex._write(chunk,encoding,callback)});return}ws.send(chunk,callback)},duplex.on("end",duplexOnEnd),duplex.on("error",duplexOnError),duplex}
module.exports=createWebSocketStream}});var require_subprotocol=__commonJS({"node_modules/ws/lib/subprotocol.js"(exports,module){"use strict";var{tokenChars}=require_validation();function parse(header){
let protocols=new Set,start=-1,end=-1,i=0;for(i;i<header.length;i++){let code=header.charCodeAt(i);if(end===-1&&tokenChars[code]===1)start===-1&&(start=i);else if(i!==
0&&(code===32||code===9))end===-1&&start!==-1&&(end=i);else if(code===44){if(start===-1)throw new SyntaxError(`Unexpected character at index ${i}`);end===-1&&(end=
i);let protocol2=header.slice(start,end);if(protocols.has(protocol2))throw new SyntaxError(`The "${protocol2}" subprotocol is duplicated`);protocols.add(protocol2),
start=end=-1}else throw new SyntaxError(`Unexpected character at index ${i}`)}if(start===-1||end!==-1)throw new SyntaxError("Unexpected end of input");let protocol=header.
slice(start,i);if(protocols.has(protocol))throw new SyntaxError(`The "${protocol}" subprotocol is duplicated`);return protocols.add(protocol),protocols}module.exports=
{parse}}});var require_websocket_server=__commonJS({"node_modules/ws/lib/websocket-server.js"(exports,module){"use strict";var EventEmitter=__require("events"),http=__require("http"),
{Duplex}=__require("stream"),{createHash}=__require("crypto"),extension=require_extension(),PerMessageDeflate=require_permessage_deflate(),subprotocol=require_subprotocol(),
WebSocket=require_websocket(),{CLOSE_TIMEOUT,GUID,kWebSocket}=require_constants(),keyRegex=/^[+/0-9A-Za-z]{22}==$/,RUNNING=0,CLOSING=1,CLOSED=2,WebSocketServer=class extends EventEmitter{constructor(options,callback){
if(super(),options={allowSynchronousEvents:!0,autoPong:!0,maxBufferedChunks:256*1024,maxFragments:16*1024,maxPayload:100*1024*1024,maxPendingAutoPongs:60,skipUTF8Validation:!1,
perMessageDeflate:!1,handleProtocols:null,clientTracking:!0,closeTimeout:CLOSE_TIMEOUT,verifyClient:null,noServer:!1,backlog:null,server:null,host:null,path:null,
port:null,WebSocket,...options},options.port==null&&!options.server&&!options.noServer||options.port!=null&&(options.server||options.noServer)||options.server&&
options.noServer)throw new TypeError('One and only one of the "port", "server", or "noServer" options must be specified');if(options.port!=null?(this._server=http.
createServer((req,res)=>{let body=http.STATUS_CODES[426];res.writeHead(426,{Connection:"Upgrade","Content-Length":body.length,"Content-Type":"text/plain",Upgrade:"\
websocket"}),res.end(body)}),this._server.listen(options.port,options.host,options.backlog,callback)):options.server&&(this._server=options.server),this._server){
let emitConnection=this.emit.bind(this,"connection");this._removeListeners=addListeners(this._server,{listening:this.emit.bind(this,"listening"),error:this.emit.
bind(this,"error"),upgrade:(req,socket,head)=>{this.handleUpgrade(req,socket,head,emitConnection)}})}options.perMessageDeflate===!0&&(options.perMessageDeflate=
{}),options.clientTracking&&(this.clients=new Set,this._shouldEmitClose=!1),this.options=options,this._state=RUNNING}address(){if(this.options.noServer)throw new Error(
'The server is operating in "noServer" mode');return this._server?this._server.address():null}close(cb){if(this._state===CLOSED){cb&&this.once("close",()=>{cb(new Error(
"The server is not running"))}),process.nextTick(emitClose,this);return}if(cb&&this.once("close",cb),this._state!==CLOSING)if(this._state=CLOSING,this.options.noServer||
this.options.server)this._server&&(this._removeListeners(),this._removeListeners=this._server=null),this.clients?this.clients.size?this._shouldEmitClose=!0:process.
nextTick(emitClose,this):process.nextTick(emitClose,this);else{let server=this._server;this._removeListeners(),this._removeListeners=this._server=null,server.close(
()=>{emitClose(this)})}}shouldHandle(req){if(this.options.path){let index=req.url.indexOf("?");if((index!==-1?req.url.slice(0,index):req.url)!==this.options.path)
return!1}return!0}handleUpgrade(req,socket,head,cb){socket.on("error",socketOnError);let key=req.headers["sec-websocket-key"],upgrade=req.headers.upgrade,version=req.
headers["sec-websocket-version"];if(req.method!=="GET"){abortHandshakeOrEmitwsClientError(this,req,socket,405,"Invalid HTTP method",{Allow:"GET"});return}if(upgrade===
void 0||upgrade.toLowerCase()!=="websocket"){abortHandshakeOrEmitwsClientError(this,req,socket,400,"Invalid Upgrade header");return}if(key===void 0||!keyRegex.test(
key)){abortHandshakeOrEmitwsClientError(this,req,socket,400,"Missing or invalid Sec-WebSocket-Key header");return}if(version!=="13"&&version!=="8"){abortHandshakeOrEmitwsClientError(
this,req,socket,400,"Missing or invalid Sec-WebSocket-Version header",{"Sec-WebSocket-Version":"13, 8"});return}if(!this.shouldHandle(req)){abortHandshake(socket,
400);return}let secWebSocketProtocol=req.headers["sec-websocket-protocol"],protocols=new Set;if(secWebSocketProtocol!==void 0)try{protocols=subprotocol.parse(secWebSocketProtocol)}catch{
abortHandshakeOrEmitwsClientError(this,req,socket,400,"Invalid Sec-WebSocket-Protocol header");return}let secWebSocketExtensions=req.headers["sec-websocket-exte\
nsions"],extensions={};if(this.options.perMessageDeflate&&secWebSocketExtensions!==void 0){let perMessageDeflate=new PerMessageDeflate({...this.options.perMessageDeflate,
isServer:!0,maxPayload:this.options.maxPayload});try{let offers=extension.parse(secWebSocketExtensions);offers[PerMessageDeflate.extensionName]&&(perMessageDeflate.
accept(offers[PerMessageDeflate.extensionName]),extensions[PerMessageDeflate.extensionName]=perMessageDeflate)}catch{abortHandshakeOrEmitwsClientError(this,req,
socket,400,"Invalid or unacceptable Sec-WebSocket-Extensions header");return}}if(this.options.verifyClient){let info={origin:req.headers[`${version==="8"?"sec-w\
ebsocket-origin":"origin"}`],secure:!!(req.socket.authorized||req.socket.encrypted),req};if(this.options.verifyClient.length===2){this.options.verifyClient(info,
(verified,code,message,headers)=>{if(!verified)return abortHandshake(socket,code||401,message,headers);this.completeUpgrade(extensions,key,protocols,req,socket,
head,cb)});return}if(!this.options.verifyClient(info))return abortHandshake(socket,401)}this.completeUpgrade(extensions,key,protocols,req,socket,head,cb)}completeUpgrade(extensions,key,protocols,req,socket,head,cb){
if(!socket.readable||!socket.writable)return socket.destroy();if(socket[kWebSocket])throw new Error("server.handleUpgrade() was called more than once with the s\
ame socket, possibly due to a misconfiguration");if(this._state>RUNNING)return abortHandshake(socket,503);let headers=["HTTP/1.1 101 Switching Protocols","Upgra\
de: websocket","Connection: Upgrade",`Sec-WebSocket-Accept: ${createHash("sha1").update(key+GUID).digest("base64")}`],ws=new this.options.WebSocket(null,void 0,
this.options);if(protocols.size){let protocol=this.options.handleProtocols?this.options.handleProtocols(protocols,req):protocols.values().next().value;protocol&&
(headers.push(`Sec-WebSocket-Protocol: ${protocol}`),ws._protocol=protocol)}if(extensions[PerMessageDeflate.extensionName]){let params=extensions[PerMessageDeflate.
extensionName].params,value=extension.format({[PerMessageDeflate.extensionName]:[params]});headers.push(`Sec-WebSocket-Extensions: ${value}`),ws._extensions=extensions}
this.emit("headers",headers,req),socket.write(headers.concat(`\r
`).join(`\r
`)),socket.removeListener("error",socketOnError),ws.setSocket(socket,head,{allowSynchronousEvents:this.options.allowSynchronousEvents,maxBufferedChunks:this.options.
maxBufferedChunks,maxFragments:this.options.maxFragments,maxPayload:this.options.maxPayload,skipUTF8Validation:this.options.skipUTF8Validation}),this.clients&&(this.
clients.add(ws),ws.on("close",()=>{this.clients.delete(ws),this._shouldEmitClose&&!this.clients.size&&process.nextTick(emitClose,this)})),cb(ws,req)}};module.exports=
WebSocketServer;function addListeners(server,map){for(let event of Object.keys(map))server.on(event,map[event]);return function(){for(let event of Object.keys(map))
server.removeListener(event,map[event])}}function emitClose(server){server._state=CLOSED,server.emit("close")}function socketOnError(){this.destroy()}function abortHandshake(socket,code,message,headers){
message=message||http.STATUS_CODES[code],headers={Connection:"close","Content-Type":"text/html","Content-Length":Buffer.byteLength(message),...headers},socket.once(
"finish",socket.destroy),socket.end(`HTTP/1.1 ${code} ${http.STATUS_CODES[code]}\r
`+Object.keys(headers).map(h=>`${h}: ${headers[h]}`).join(`\r
`)+`\r
\r
`+message)}function abortHandshakeOrEmitwsClientError(server,req,socket,code,message,headers){if(server.listenerCount("wsClientError")){let err=new Error(message);
Error.captureStackTrace(err,abortHandshakeOrEmitwsClientError),server.emit("wsClientError",err,socket,req)}else abortHandshake(socket,code,message,headers)}}});var require_ws=__commonJS({"node_modules/ws/index.js"(exports,module){"use strict";var createWebSocketStream=require_stream(),extension=require_extension(),PerMessageDeflate=require_permessage_deflate(),
Receiver=require_receiver(),Sender=require_sender(),subprotocol=require_subprotocol(),WebSocket=require_websocket(),WebSocketServer=require_websocket_server();WebSocket.
createWebSocketStream=createWebSocketStream;WebSocket.extension=extension;WebSocket.PerMessageDeflate=PerMessageDeflate;WebSocket.Receiver=Receiver;WebSocket.Sender=
Sender;WebSocket.Server=WebSocketServer;WebSocket.subprotocol=subprotocol;WebSocket.WebSocket=WebSocket;WebSocket.WebSocketServer=WebSocketServer;module.exports=
WebSocket}});var require_package=__commonJS({"node_modules/selenium-webdriver/package.json"(exports,module){module.exports={name:"selenium-webdriver",version:"4.38.0"}}});var require_http2=__commonJS({"node_modules/selenium-webdriver/http/index.js"(exports,module){"use strict";var http=__require("node:http"),https=__require("node:https"),
url=__require("node:url"),httpLib=require_http();function getRequestOptions(aUrl){let options=url.parse(aUrl);if(!options.hostname)throw new Error("Invalid URL:\
 "+aUrl);return options.search=null,options.hash=null,options.path=options.pathname,options.hostname=options.hostname==="localhost"?"127.0.0.1":options.hostname,
options}var USER_AGENT=(function(){let version=require_package().version,platform={darwin:"mac",win32:"windows"}[process.platform]||"linux";return`selenium/${version}\
 (js ${platform})`})(),HttpClient=class{constructor(serverUrl,opt_agent,opt_proxy,client_options={}){this.agent_=opt_agent||null,this.options_=getRequestOptions(
serverUrl),this.client_options=client_options,this.keepAlive=this.client_options["keep-alive"],this.proxyOptions_=opt_proxy?getRequestOptions(opt_proxy):null}get keepAlive(){
return this.agent_.keepAlive}set keepAlive(value){(value==="true"||value===!0)&&(this.agent_.keepAlive=!0)}send(httpRequest){let data,headers={};httpRequest.headers&&
httpRequest.headers.forEach(function(value,name){headers[name]=value}),headers["User-Agent"]=this.client_options["user-agent"]||USER_AGENT,headers["Content-Leng\
th"]=0,(httpRequest.method=="POST"||httpRequest.method=="PUT")&&(data=JSON.stringify(httpRequest.data),headers["Content-Length"]=Buffer.byteLength(data,"utf8"),
headers["Content-Type"]="application/json;charset=UTF-8");let path=this.options_.path;path.endsWith("/")&&httpRequest.path.startsWith("/")?path+=httpRequest.path.
substring(1):path+=httpRequest.path;let parsedPath=url.parse(path),options={agent:this.agent_||null,method:httpRequest.method,auth:this.options_.auth,hostname:this.
options_.hostname,port:this.options_.port,protocol:this.options_.protocol,path:parsedPath.path,pathname:parsedPath.pathname,search:parsedPath.search,hash:parsedPath.
hash,headers};return new Promise((fulfill,reject)=>{sendRequest(options,fulfill,reject,data,this.proxyOptions_)})}};function sendRequest(options,onOk,onError,opt_data,opt_proxy,opt_retries){
var hostname=options.hostname,port=options.port;if(opt_proxy){let proxy=opt_proxy,absoluteUri=url.format(options),targetHost=options.hostname;options.port&&(targetHost+=
":"+options.port),options.headers.Host=targetHost,options.path=absoluteUri,options.host=proxy.host,options.hostname=proxy.hostname,options.port=proxy.port,options.
protocol=opt_proxy.protocol,proxy.auth&&(options.headers["Proxy-Authorization"]="Basic "+Buffer.from(proxy.auth).toString("base64"))}var request=(options.protocol===
"https:"?https.request:http.request)(options,function(response){if(response.statusCode==302||response.statusCode==303){let location;try{location=url.parse(response.
headers.location)}catch(ex){onError(Error('Failed to parse "Location" header for server redirect: '+ex.message+`
Response was: 
`+new httpLib.Response(response.statusCode,response.headers,"")));return}location.hostname||(location.hostname=hostname,location.port=port,location.auth=options.
auth),request.destroy(),sendRequest({method:"GET",protocol:location.protocol||options.protocol,hostname:location.hostname,port:location.port,path:location.path,
auth:location.auth,pathname:location.pathname,search:location.search,hash:location.hash,headers:{Accept:"application/json; charset=utf-8","User-Agent":options.headers["\
User-Agent"]||USER_AGENT}},onOk,onError,void 0,opt_proxy);return}let body=[];response.on("data",body.push.bind(body)),response.on("end",function(){let resp=new httpLib.
Response(response.statusCode,response.headers,Buffer.concat(body).toString("utf8").replace(/\0/g,""));onOk(resp)})});request.on("error",function(e){if(typeof opt_retries>
"u"&&(opt_retries=0),shouldRetryRequest(opt_retries,e))opt_retries+=1,setTimeout(function(){sendRequest(options,onOk,onError,opt_data,opt_proxy,opt_retries)},15);else{
let message=e.message;e.code&&(message=e.code+" "+message),onError(new Error(message))}}),opt_data&&request.write(opt_data),request.end()}var MAX_RETRIES=3;function shouldRetryRequest(retries,err){
return retries<MAX_RETRIES&&isRetryableNetworkError(err)}function isRetryableNetworkError(err){return err&&err.code?err.code==="ECONNABORTED"||err.code==="ECONN\
RESET"||err.code==="ECONNREFUSED"||err.code==="EADDRINUSE"||err.code==="EPIPE"||err.code==="ETIMEDOUT":!1}module.exports.Agent=http.Agent;module.exports.Executor=
httpLib.Executor;module.exports.HttpClient=HttpClient;module.exports.Request=httpLib.Request;module.exports.Response=httpLib.Response}});var require_virtual_authenticator=__commonJS({"node_modules/selenium-webdriver/lib/virtual_authenticator.js"(exports,module){"use strict";var Protocol={CTAP2:"c\
tap2",U2F:"ctap1/u2f"},Transport={BLE:"ble",USB:"usb",NFC:"nfc",INTERNAL:"internal"},VirtualAuthenticatorOptions=class{constructor(){this._protocol=Protocol.CTAP2,
this._transport=Transport.USB,this._hasResidentKey=!1,this._hasUserVerification=!1,this._isUserConsenting=!0,this._isUserVerified=!1}getProtocol(){return this._protocol}setProtocol(protocol){
this._protocol=protocol}getTransport(){return this._transport}setTransport(transport){this._transport=transport}getHasResidentKey(){return this._hasResidentKey}setHasResidentKey(value){
this._hasResidentKey=value}getHasUserVerification(){return this._hasUserVerification}setHasUserVerification(value){this._hasUserVerification=value}getIsUserConsenting(){
return this._isUserConsenting}setIsUserConsenting(value){this._isUserConsenting=value}getIsUserVerified(){return this._isUserVerified}setIsUserVerified(value){this.
_isUserVerified=value}toDict(){return{protocol:this.getProtocol(),transport:this.getTransport(),hasResidentKey:this.getHasResidentKey(),hasUserVerification:this.
getHasUserVerification(),isUserConsenting:this.getIsUserConsenting(),isUserVerified:this.getIsUserVerified()}}},Credential=class _Credential{constructor(credentialId,isResidentCredential,rpId,userHandle,privateKey,signCount){
this._id=credentialId,this._isResidentCredential=isResidentCredential,this._rpId=rpId,this._userHandle=userHandle,this._privateKey=privateKey,this._signCount=signCount}static createResidentCredential(id,rpId,userHandle,privateKey,signCount){
return new _Credential(id,!0,rpId,userHandle,privateKey,signCount)}static createNonResidentCredential(id,rpId,privateKey,signCount){return new _Credential(id,!1,
rpId,null,privateKey,signCount)}id(){return this._id}isResidentCredential(){return this._isResidentCredential}rpId(){return this._rpId}userHandle(){return this.
_userHandle!=null?this._userHandle:null}privateKey(){return this._privateKey}signCount(){return this._signCount}createResidentCredential(id,rpId,userHandle,privateKey,signCount){
return new _Credential(id,!0,rpId,userHandle,privateKey,signCount)}createNonResidentCredential(id,rpId,privateKey,signCount){return new _Credential(id,!1,rpId,null,
privateKey,signCount)}toDict(){let credentialData={credentialId:Buffer.from(this._id).toString("base64url"),isResidentCredential:this._isResidentCredential,rpId:this.
_rpId,privateKey:Buffer.from(this._privateKey,"binary").toString("base64url"),signCount:this._signCount};return this.userHandle()!=null&&(credentialData.userHandle=
Buffer.from(this._userHandle).toString("base64url")),credentialData}fromDict(data){let id=new Uint8Array(Buffer.from(data.credentialId,"base64url")),isResidentCredential=data.
isResidentCredential,rpId=data.rpId,privateKey=Buffer.from(data.privateKey,"base64url").toString("binary"),signCount=data.signCount,userHandle;return"userHandle"in
data?userHandle=new Uint8Array(Buffer.from(data.userHandle,"base64url")):userHandle=null,new _Credential(id,isResidentCredential,rpId,userHandle,privateKey,signCount)}};
module.exports={Credential,VirtualAuthenticatorOptions,Transport,Protocol}}});var require_bidi=__commonJS({"node_modules/selenium-webdriver/bidi/index.js"(exports,module){var{EventEmitter}=__require("node:events"),WebSocket=require_ws(),RESPONSE_TIMEOUT=1e3*
30,Index=class extends EventEmitter{id=0;connected=!1;events=[];browsingContexts=[];constructor(_webSocketUrl){super(),this.connected=!1,this._ws=new WebSocket(
_webSocketUrl),this._ws.on("open",()=>{this.connected=!0})}get socket(){return this._ws}get isConnected(){return this.connected}get status(){return this.send({method:"\
session.status",params:{}})}async waitForConnection(){return new Promise(resolve=>{this.connected?resolve():this._ws.once("open",()=>{resolve()})})}async send(params){
this.connected||await this.waitForConnection();let id=++this.id;return this._ws.send(JSON.stringify({id,...params})),new Promise((resolve,reject)=>{let timeoutId=setTimeout(
()=>{reject(new Error(`Request with id ${id} timed out`)),handler.off("message",listener)},RESPONSE_TIMEOUT),listener=data=>{try{let payload=JSON.parse(data.toString());
payload.id===id&&(clearTimeout(timeoutId),handler.off("message",listener),resolve(payload))}catch(err){log.error(`Failed parse message: ${err.message}`)}},handler=this.
_ws.on("message",listener)})}async subscribe(events,browsingContexts){function toArray(arg){return arg===void 0?[]:Array.isArray(arg)?[...arg]:[arg]}let eventsArray=toArray(
events),contextsArray=toArray(browsingContexts),params={method:"session.subscribe",params:{}};if(eventsArray.length&&eventsArray.some(event=>typeof event!="stri\
ng"))throw new TypeError("events should be string or string array");if(contextsArray.length&&contextsArray.some(context=>typeof context!="string"))throw new TypeError(
"browsingContexts should be string or string array");eventsArray.length&&(params.params.events=eventsArray),contextsArray.length&&(params.params.contexts=contextsArray),
this.events.push(...eventsArray),await this.send(params)}async unsubscribe(events,browsingContexts){let existingEvents=(typeof events=="string"?[events]:events).
filter(event=>this.events.includes(event));if(this.events=this.events.filter(event=>!existingEvents.includes(event)),typeof browsingContexts=="string"?this.browsingContexts.
pop():Array.isArray(browsingContexts)&&(this.browsingContexts=this.browsingContexts.filter(id=>!browsingContexts.includes(id))),existingEvents.length===0)return;
let params={method:"session.unsubscribe",params:{events:existingEvents}};this.browsingContexts.length>0&&(params.params.contexts=this.browsingContexts),await this.
send(params)}close(){let closeWebSocket=callback=>{this._ws.readyState===3?callback():(this._ws.removeAllListeners("close"),this._ws.once("close",()=>{this._ws.
removeAllListeners(),callback()}),this._ws.close())};return new Promise((fulfill,_)=>{closeWebSocket(fulfill)})}};module.exports=Index}});var require_pinnedScript=__commonJS({"node_modules/selenium-webdriver/lib/pinnedScript.js"(exports,module){var crypto=__require("node:crypto"),PinnedScript=class{constructor(script){
this.scriptSource_=script,this.scriptHandle_=crypto.randomUUID().replace(/-/gi,"")}get handle(){return this.scriptHandle_}get source(){return this.scriptSource_}get scriptId(){
return this.scriptId_}set scriptId(id){this.scriptId_=id}creationScript(){return`function __webdriver_${this.scriptHandle_}(arguments) { ${this.scriptSource_} }`}executionScript(){
return`return __webdriver_${this.scriptHandle_}(arguments)`}removalScript(){return`__webdriver_${this.scriptHandle_} = undefined`}};module.exports={PinnedScript}}});var require_isarray=__commonJS({"node_modules/jszip/node_modules/isarray/index.js"(exports,module){var toString={}.toString;module.exports=Array.isArray||function(arr){
return toString.call(arr)=="[object Array]"}}});var require_stream2=__commonJS({"node_modules/jszip/node_modules/readable-stream/lib/internal/streams/stream.js"(exports,module){module.exports=__require("stream")}});var require_safe_buffer=__commonJS({"node_modules/jszip/node_modules/safe-buffer/index.js"(exports,module){var buffer=__require("buffer"),Buffer2=buffer.Buffer;
function copyProps(src,dst){for(var key in src)dst[key]=src[key]}Buffer2.from&&Buffer2.alloc&&Buffer2.allocUnsafe&&Buffer2.allocUnsafeSlow?module.exports=buffer:
(copyProps(buffer,exports),exports.Buffer=SafeBuffer);function SafeBuffer(arg,encodingOrOffset,length){return Buffer2(arg,encodingOrOffset,length)}copyProps(Buffer2,
SafeBuffer);SafeBuffer.from=function(arg,encodingOrOffset,length){if(typeof arg=="number")throw new TypeError("Argument must not be a number");return Buffer2(arg,
encodingOrOffset,length)};SafeBuffer.alloc=function(size,fill,encoding){if(typeof size!="number")throw new TypeError("Argument must be a number");var buf=Buffer2(
size);return fill!==void 0?typeof encoding=="string"?buf.fill(fill,encoding):buf.fill(fill):buf.fill(0),buf};SafeBuffer.allocUnsafe=function(size){if(typeof size!=
"number")throw new TypeError("Argument must be a number");return Buffer2(size)};SafeBuffer.allocUnsafeSlow=function(size){if(typeof size!="number")throw new TypeError(
"Argument must be a number");return buffer.SlowBuffer(size)}}});var require_BufferList=__commonJS({"node_modules/jszip/node_modules/readable-stream/lib/internal/streams/BufferList.js"(exports,module){"use strict";function _classCallCheck(instance,Constructor){
if(!(instance instanceof Constructor))throw new TypeError("Cannot call a class as a function")}var Buffer2=require_safe_buffer().Buffer,util=__require("util");function copyBuffer(src,target,offset){
src.copy(target,offset)}module.exports=(function(){function BufferList(){_classCallCheck(this,BufferList),this.head=null,this.tail=null,this.length=0}return BufferList.
prototype.push=function(v){var entry={data:v,next:null};this.length>0?this.tail.next=entry:this.head=entry,this.tail=entry,++this.length},BufferList.prototype.unshift=
function(v){var entry={data:v,next:this.head};this.length===0&&(this.tail=entry),this.head=entry,++this.length},BufferList.prototype.shift=function(){if(this.length!==
0){var ret=this.head.data;return this.length===1?this.head=this.tail=null:this.head=this.head.next,--this.length,ret}},BufferList.prototype.clear=function(){this.
head=this.tail=null,this.length=0},BufferList.prototype.join=function(s){if(this.length===0)return"";for(var p=this.head,ret=""+p.data;p=p.next;)ret+=s+p.data;return ret},
BufferList.prototype.concat=function(n){if(this.length===0)return Buffer2.alloc(0);for(var ret=Buffer2.allocUnsafe(n>>>0),p=this.head,i=0;p;)copyBuffer(p.data,ret,
i),i+=p.data.length,p=p.next;return ret},BufferList})();util&&util.inspect&&util.inspect.custom&&(module.exports.prototype[util.inspect.custom]=function(){var obj=util.
inspect({length:this.length});return this.constructor.name+" "+obj})}});var require_destroy=__commonJS({"node_modules/jszip/node_modules/readable-stream/lib/internal/streams/destroy.js"(exports,module){"use strict";var pna=require_process_nextick_args();
function destroy(err,cb){var _this=this,readableDestroyed=this._readableState&&this._readableState.destroyed,writableDestroyed=this._writableState&&this._writableState.
destroyed;return readableDestroyed||writableDestroyed?(cb?cb(err):err&&(this._writableState?this._writableState.errorEmitted||(this._writableState.errorEmitted=
!0,pna.nextTick(emitErrorNT,this,err)):pna.nextTick(emitErrorNT,this,err)),this):(this._readableState&&(this._readableState.destroyed=!0),this._writableState&&(this.
_writableState.destroyed=!0),this._destroy(err||null,function(err2){!cb&&err2?_this._writableState?_this._writableState.errorEmitted||(_this._writableState.errorEmitted=
!0,pna.nextTick(emitErrorNT,_this,err2)):pna.nextTick(emitErrorNT,_this,err2):cb&&cb(err2)}),this)}function undestroy(){this._readableState&&(this._readableState.
destroyed=!1,this._readableState.reading=!1,this._readableState.ended=!1,this._readableState.endEmitted=!1),this._writableState&&(this._writableState.destroyed=
!1,this._writableState.ended=!1,this._writableState.ending=!1,this._writableState.finalCalled=!1,this._writableState.prefinished=!1,this._writableState.finished=
!1,this._writableState.errorEmitted=!1)}function emitErrorNT(self2,err){self2.emit("error",err)}module.exports={destroy,undestroy}}});var require_stream_writable=__commonJS({"node_modules/jszip/node_modules/readable-stream/lib/_stream_writable.js"(exports,module){"use strict";var pna=require_process_nextick_args();
module.exports=Writable;function CorkedRequest(state){var _this=this;this.next=null,this.entry=null,this.finish=function(){onCorkedFinish(_this,state)}}var asyncWrite=!process.
browser&&["v0.10","v0.9."].indexOf(process.version.slice(0,5))>-1?setImmediate:pna.nextTick,Duplex;Writable.WritableState=WritableState;var util=Object.create(require_util());
util.inherits=require_inherits();var internalUtil={deprecate:require_node()},Stream=require_stream2(),Buffer2=require_safe_buffer().Buffer,OurUint8Array=(typeof global<
"u"?global:typeof window<"u"?window:typeof self<"u"?self:{}).Uint8Array||function(){};function _uint8ArrayToBuffer(chunk){return Buffer2.from(chunk)}function _isUint8Array(obj){
return Buffer2.isBuffer(obj)||obj instanceof OurUint8Array}var destroyImpl=require_destroy();util.inherits(Writable,Stream);function nop(){}function WritableState(options,stream){
Duplex=Duplex||require_stream_duplex(),options=options||{};var isDuplex=stream instanceof Duplex;this.objectMode=!!options.objectMode,isDuplex&&(this.objectMode=
this.objectMode||!!options.writableObjectMode);var hwm=options.highWaterMark,writableHwm=options.writableHighWaterMark,defaultHwm=this.objectMode?16:16*1024;hwm||
hwm===0?this.highWaterMark=hwm:isDuplex&&(writableHwm||writableHwm===0)?this.highWaterMark=writableHwm:this.highWaterMark=defaultHwm,this.highWaterMark=Math.floor(
this.highWaterMark),this.finalCalled=!1,this.needDrain=!1,this.ending=!1,this.ended=!1,this.finished=!1,this.destroyed=!1;var noDecode=options.decodeStrings===!1;
this.decodeStrings=!noDecode,this.defaultEncoding=options.defaultEncoding||"utf8",this.length=0,this.writing=!1,this.corked=0,this.sync=!0,this.bufferProcessing=
!1,this.onwrite=function(er){onwrite(stream,er)},this.writecb=null,this.writelen=0,this.bufferedRequest=null,this.lastBufferedRequest=null,this.pendingcb=0,this.
prefinished=!1,this.errorEmitted=!1,this.bufferedRequestCount=0,this.corkedRequestsFree=new CorkedRequest(this)}WritableState.prototype.getBuffer=function(){for(var current=this.
bufferedRequest,out=[];current;)out.push(current),current=current.next;return out};(function(){try{Object.defineProperty(WritableState.prototype,"buffer",{get:internalUtil.
deprecate(function(){return this.getBuffer()},"_writableState.buffer is deprecated. Use _writableState.getBuffer instead.","DEP0003")})}catch{}})();var realHasInstance;
typeof Symbol=="function"&&Symbol.hasInstance&&typeof Function.prototype[Symbol.hasInstance]=="function"?(realHasInstance=Function.prototype[Symbol.hasInstance],
Object.defineProperty(Writable,Symbol.hasInstance,{value:function(object){return realHasInstance.call(this,object)?!0:this!==Writable?!1:object&&object._writableState instanceof
WritableState}})):realHasInstance=function(object){return object instanceof this};function Writable(options){if(Duplex=Duplex||require_stream_duplex(),!realHasInstance.
call(Writable,this)&&!(this instanceof Duplex))return new Writable(options);this._writableState=new WritableState(options,this),this.writable=!0,options&&(typeof options.
write=="function"&&(this._write=options.write),typeof options.writev=="function"&&(this._writev=options.writev),typeof options.destroy=="function"&&(this._destroy=
options.destroy),typeof options.final=="function"&&(this._final=options.final)),Stream.call(this)}Writable.prototype.pipe=function(){this.emit("error",new Error(
"Cannot pipe, not readable"))};function writeAfterEnd(stream,cb){var er=new Error("write after end");stream.emit("error",er),pna.nextTick(cb,er)}function validChunk(stream,state,chunk,cb){
var valid=!0,er=!1;return chunk===null?er=new TypeError("May not write null values to stream"):typeof chunk!="string"&&chunk!==void 0&&!state.objectMode&&(er=new TypeError(
"Invalid non-string/buffer chunk")),er&&(stream.emit("error",er),pna.nextTick(cb,er),valid=!1),valid}Writable.prototype.write=function(chunk,encoding,cb){var state=this.
_writableState,ret=!1,isBuf=!state.objectMode&&_isUint8Array(chunk);return isBuf&&!Buffer2.isBuffer(chunk)&&(chunk=_uint8ArrayToBuffer(chunk)),typeof encoding==
"function"&&(cb=encoding,encoding=null),isBuf?encoding="buffer":encoding||(encoding=state.defaultEncoding),typeof cb!="function"&&(cb=nop),state.ended?writeAfterEnd(
this,cb):(isBuf||validChunk(this,state,chunk,cb))&&(state.pendingcb++,ret=writeOrBuffer(this,state,isBuf,chunk,encoding,cb)),ret};Writable.prototype.cork=function(){
var state=this._writableState;state.corked++};Writable.prototype.uncork=function(){var state=this._writableState;state.corked&&(state.corked--,!state.writing&&!state.
corked&&!state.bufferProcessing&&state.bufferedRequest&&clearBuffer(this,state))};Writable.prototype.setDefaultEncoding=function(encoding){if(typeof encoding=="\
string"&&(encoding=encoding.toLowerCase()),!(["hex","utf8","utf-8","ascii","binary","base64","ucs2","ucs-2","utf16le","utf-16le","raw"].indexOf((encoding+"").toLowerCase())>
-1))throw new TypeError("Unknown encoding: "+encoding);return this._writableState.defaultEncoding=encoding,this};function decodeChunk(state,chunk,encoding){return!state.
objectMode&&state.decodeStrings!==!1&&typeof chunk=="string"&&(chunk=Buffer2.from(chunk,encoding)),chunk}Object.defineProperty(Writable.prototype,"writableHighW\
aterMark",{enumerable:!1,get:function(){return this._writableState.highWaterMark}});function writeOrBuffer(stream,state,isBuf,chunk,encoding,cb){if(!isBuf){var newChunk=decodeChunk(
state,chunk,encoding);chunk!==newChunk&&(isBuf=!0,encoding="buffer",chunk=newChunk)}var len=state.objectMode?1:chunk.length;state.length+=len;var ret=state.length<
state.highWaterMark;if(ret||(state.needDrain=!0),state.writing||state.corked){var last=state.lastBufferedRequest;state.lastBufferedRequest={chunk,encoding,isBuf,
callback:cb,next:null},last?last.next=state.lastBufferedRequest:state.bufferedRequest=state.lastBufferedRequest,state.bufferedRequestCount+=1}else doWrite(stream,
state,!1,len,chunk,encoding,cb);return ret}function doWrite(stream,state,writev,len,chunk,encoding,cb){state.writelen=len,state.writecb=cb,state.writing=!0,state.
sync=!0,writev?stream._writev(chunk,state.onwrite):stream._write(chunk,encoding,state.onwrite),state.sync=!1}function onwriteError(stream,state,sync,er,cb){--state.
pendingcb,sync?(pna.nextTick(cb,er),pna.nextTick(finishMaybe,stream,state),stream._writableState.errorEmitted=!0,stream.emit("error",er)):(cb(er),stream._writableState.
errorEmitted=!0,stream.emit("error",er),finishMaybe(stream,state))}function onwriteStateUpdate(state){state.writing=!1,state.writecb=null,state.length-=state.writelen,
state.writelen=0}function onwrite(stream,er){var state=stream._writableState,sync=state.sync,cb=state.writecb;if(onwriteStateUpdate(state),er)onwriteError(stream,
state,sync,er,cb);else{var finished=needFinish(state);!finished&&!state.corked&&!state.bufferProcessing&&state.bufferedRequest&&clearBuffer(stream,state),sync?asyncWrite(
afterWrite,stream,state,finished,cb):afterWrite(stream,state,finished,cb)}}function afterWrite(stream,state,finished,cb){finished||onwriteDrain(stream,state),state.
pendingcb--,cb(),finishMaybe(stream,state)}function onwriteDrain(stream,state){state.length===0&&state.needDrain&&(state.needDrain=!1,stream.emit("drain"))}function clearBuffer(stream,state){
state.bufferProcessing=!0;var entry=state.bufferedRequest;if(stream._writev&&entry&&entry.next){var l=state.bufferedRequestCount,buffer=new Array(l),holder=state.
corkedRequestsFree;holder.entry=entry;for(var count=0,allBuffers=!0;entry;)buffer[count]=entry,entry.isBuf||(allBuffers=!1),entry=entry.next,count+=1;buffer.allBuffers=
allBuffers,doWrite(stream,state,!0,state.length,buffer,"",holder.finish),state.pendingcb++,state.lastBufferedRequest=null,holder.next?(state.corkedRequestsFree=
holder.next,holder.next=null):state.corkedRequestsFree=new CorkedRequest(state),state.bufferedRequestCount=0}else{for(;entry;){var chunk=entry.chunk,encoding=entry.
encoding,cb=entry.callback,len=state.objectMode?1:chunk.length;if(doWrite(stream,state,!1,len,chunk,encoding,cb),entry=entry.next,state.bufferedRequestCount--,state.
writing)break}entry===null&&(state.lastBufferedRequest=null)}state.bufferedRequest=entry,state.bufferProcessing=!1}Writable.prototype._write=function(chunk,encoding,cb){
cb(new Error("_write() is not implemented"))};Writable.prototype._writev=null;Writable.prototype.end=function(chunk,encoding,cb){var state=this._writableState;typeof chunk==
"function"?(cb=chunk,chunk=null,encoding=null):typeof encoding=="function"&&(cb=encoding,encoding=null),chunk!=null&&this.write(chunk,encoding),state.corked&&(state.
corked=1,this.uncork()),state.ending||endWritable(this,state,cb)};function needFinish(state){return state.ending&&state.length===0&&state.bufferedRequest===null&&
!state.finished&&!state.writing}function callFinal(stream,state){stream._final(function(err){state.pendingcb--,err&&stream.emit("error",err),state.prefinished=!0,
stream.emit("prefinish"),finishMaybe(stream,state)})}function prefinish(stream,state){!state.prefinished&&!state.finalCalled&&(typeof stream._final=="function"?
(state.pendingcb++,state.finalCalled=!0,pna.nextTick(callFinal,stream,state)):(state.prefinished=!0,stream.emit("prefinish")))}function finishMaybe(stream,state){
var need=needFinish(state);return need&&(prefinish(stream,state),state.pendingcb===0&&(state.finished=!0,stream.emit("finish"))),need}function endWritable(stream,state,cb){
state.ending=!0,finishMaybe(stream,state),cb&&(state.finished?pna.nextTick(cb):stream.once("finish",cb)),state.ended=!0,stream.writable=!1}function onCorkedFinish(corkReq,state,err){
var entry=corkReq.entry;for(corkReq.entry=null;entry;){var cb=entry.callback;state.pendingcb--,cb(err),entry=entry.next}state.corkedRequestsFree.next=corkReq}Object.
defineProperty(Writable.prototype,"destroyed",{get:function(){return this._writableState===void 0?!1:this._writableState.destroyed},set:function(value){this._writableState&&
(this._writableState.destroyed=value)}});Writable.prototype.destroy=destroyImpl.destroy;Writable.prototype._undestroy=destroyImpl.undestroy;Writable.prototype._destroy=
function(err,cb){this.end(),cb(err)}}});var require_stream_duplex=__commonJS({"node_modules/jszip/node_modules/readable-stream/lib/_stream_duplex.js"(exports,module){"use strict";var pna=require_process_nextick_args(),
objectKeys=Object.keys||function(obj){var keys2=[];for(var key in obj)keys2.push(key);return keys2};module.exports=Duplex;var util=Object.create(require_util());
util.inherits=require_inherits();var Readable=require_stream_readable(),Writable=require_stream_writable();util.inherits(Duplex,Readable);for(keys=objectKeys(Writable.
prototype),v=0;v<keys.length;v++)method=keys[v],Duplex.prototype[method]||(Duplex.prototype[method]=Writable.prototype[method]);var keys,method,v;function Duplex(options){
if(!(this instanceof Duplex))return new Duplex(options);Readable.call(this,options),Writable.call(this,options),options&&options.readable===!1&&(this.readable=!1),
options&&options.writable===!1&&(this.writable=!1),this.allowHalfOpen=!0,options&&options.allowHalfOpen===!1&&(this.allowHalfOpen=!1),this.once("end",onend)}Object.
defineProperty(Duplex.prototype,"writableHighWaterMark",{enumerable:!1,get:function(){return this._writableState.highWaterMark}});function onend(){this.allowHalfOpen||
this._writableState.ended||pna.nextTick(onEndNT,this)}function onEndNT(self2){self2.end()}Object.defineProperty(Duplex.prototype,"destroyed",{get:function(){return this.
_readableState===void 0||this._writableState===void 0?!1:this._readableState.destroyed&&this._writableState.destroyed},set:function(value){this._readableState===
void 0||this._writableState===void 0||(this._readableState.destroyed=value,this._writableState.destroyed=value)}});Duplex.prototype._destroy=function(err,cb){this.
push(null),this.end(),pna.nextTick(cb,err)}}});var require_string_decoder=__commonJS({"node_modules/jszip/node_modules/string_decoder/lib/string_decoder.js"(exports){"use strict";var Buffer2=require_safe_buffer().
Buffer,isEncoding=Buffer2.isEncoding||function(encoding){switch(encoding=""+encoding,encoding&&encoding.toLowerCase()){case"hex":case"utf8":case"utf-8":case"asc\
ii":case"binary":case"base64":case"ucs2":case"ucs-2":case"utf16le":case"utf-16le":case"raw":return!0;default:return!1}};function _normalizeEncoding(enc){if(!enc)
return"utf8";for(var retried;;)switch(enc){case"utf8":case"utf-8":return"utf8";case"ucs2":case"ucs-2":case"utf16le":case"utf-16le":return"utf16le";case"latin1":case"\
binary":return"latin1";case"base64":case"ascii":case"hex":return enc;default:if(retried)return;enc=(""+enc).toLowerCase(),retried=!0}}function normalizeEncoding(enc){
var nenc=_normalizeEncoding(enc);if(typeof nenc!="string"&&(Buffer2.isEncoding===isEncoding||!isEncoding(enc)))throw new Error("Unknown encoding: "+enc);return nenc||
enc}exports.StringDecoder=StringDecoder;function StringDecoder(encoding){this.encoding=normalizeEncoding(encoding);var nb;switch(this.encoding){case"utf16le":this.
text=utf16Text,this.end=utf16End,nb=4;break;case"utf8":this.fillLast=utf8FillLast,nb=4;break;case"base64":this.text=base64Text,this.end=base64End,nb=3;break;default:
this.write=simpleWrite,this.end=simpleEnd;return}this.lastNeed=0,this.lastTotal=0,this.lastChar=Buffer2.allocUnsafe(nb)}StringDecoder.prototype.write=function(buf){
if(buf.length===0)return"";var r,i;if(this.lastNeed){if(r=this.fillLast(buf),r===void 0)return"";i=this.lastNeed,this.lastNeed=0}else i=0;return i<buf.length?r?
r+this.text(buf,i):this.text(buf,i):r||""};StringDecoder.prototype.end=utf8End;StringDecoder.prototype.text=utf8Text;StringDecoder.prototype.fillLast=function(buf){
if(this.lastNeed<=buf.length)return buf.copy(this.lastChar,this.lastTotal-this.lastNeed,0,this.lastNeed),this.lastChar.toString(this.encoding,0,this.lastTotal);
buf.copy(this.lastChar,this.lastTotal-this.lastNeed,0,buf.length),this.lastNeed-=buf.length};function utf8CheckByte(byte){return byte<=127?0:byte>>5===6?2:byte>>
4===14?3:byte>>3===30?4:byte>>6===2?-1:-2}function utf8CheckIncomplete(self2,buf,i){var j=buf.length-1;if(j<i)return 0;var nb=utf8CheckByte(buf[j]);return nb>=0?
(nb>0&&(self2.lastNeed=nb-1),nb):--j<i||nb===-2?0:(nb=utf8CheckByte(buf[j]),nb>=0?(nb>0&&(self2.lastNeed=nb-2),nb):--j<i||nb===-2?0:(nb=utf8CheckByte(buf[j]),nb>=
0?(nb>0&&(nb===2?nb=0:self2.lastNeed=nb-3),nb):0))}function utf8CheckExtraBytes(self2,buf,p){if((buf[0]&192)!==128)return self2.lastNeed=0,"\uFFFD";if(self2.lastNeed>
1&&buf.length>1){if((buf[1]&192)!==128)return self2.lastNeed=1,"\uFFFD";if(self2.lastNeed>2&&buf.length>2&&(buf[2]&192)!==128)return self2.lastNeed=2,"\uFFFD"}}
function utf8FillLast(buf){var p=this.lastTotal-this.lastNeed,r=utf8CheckExtraBytes(this,buf,p);if(r!==void 0)return r;if(this.lastNeed<=buf.length)return buf.copy(
this.lastChar,p,0,this.lastNeed),this.lastChar.toString(this.encoding,0,this.lastTotal);buf.copy(this.lastChar,p,0,buf.length),this.lastNeed-=buf.length}function utf8Text(buf,i){
var total=utf8CheckIncomplete(this,buf,i);if(!this.lastNeed)return buf.toString("utf8",i);this.lastTotal=total;var end=buf.length-(total-this.lastNeed);return buf.
copy(this.lastChar,0,end),buf.toString("utf8",i,end)}function utf8End(buf){var r=buf&&buf.length?this.write(buf):"";return this.lastNeed?r+"\uFFFD":r}function utf16Text(buf,i){
if((buf.length-i)%2===0){var r=buf.toString("utf16le",i);if(r){var c=r.charCodeAt(r.length-1);if(c>=55296&&c<=56319)return this.lastNeed=2,this.lastTotal=4,this.
lastChar[0]=buf[buf.length-2],this.lastChar[1]=buf[buf.length-1],r.slice(0,-1)}return r}return this.lastNeed=1,this.lastTotal=2,this.lastChar[0]=buf[buf.length-
1],buf.toString("utf16le",i,buf.length-1)}function utf16End(buf){var r=buf&&buf.length?this.write(buf):"";if(this.lastNeed){var end=this.lastTotal-this.lastNeed;
return r+this.lastChar.toString("utf16le",0,end)}return r}function base64Text(buf,i){var n=(buf.length-i)%3;return n===0?buf.toString("base64",i):(this.lastNeed=
3-n,this.lastTotal=3,n===1?this.lastChar[0]=buf[buf.length-1]:(this.lastChar[0]=buf[buf.length-2],this.lastChar[1]=buf[buf.length-1]),buf.toString("base64",i,buf.
length-n))}function base64End(buf){var r=buf&&buf.length?this.write(buf):"";return this.lastNeed?r+this.lastChar.toString("base64",0,3-this.lastNeed):r}function simpleWrite(buf){
return buf.toString(this.encoding)}function simpleEnd(buf){return buf&&buf.length?this.write(buf):""}}});var require_stream_readable=__commonJS({"node_modules/jszip/node_modules/readable-stream/lib/_stream_readable.js"(exports,module){"use strict";var pna=require_process_nextick_args();
module.exports=Readable;var isArray=require_isarray(),Duplex;Readable.ReadableState=ReadableState;var EE=__require("events").EventEmitter,EElistenerCount=function(emitter,type){
return emitter.listeners(type).length},Stream=require_stream2(),Buffer2=require_safe_buffer().Buffer,OurUint8Array=(typeof global<"u"?global:typeof window<"u"?window:
typeof self<"u"?self:{}).Uint8Array||function(){};function _uint8ArrayToBuffer(chunk){return Buffer2.from(chunk)}function _isUint8Array(obj){return Buffer2.isBuffer(
obj)||obj instanceof OurUint8Array}var util=Object.create(require_util());util.inherits=require_inherits();var debugUtil=__require("util"),debug=void 0;debugUtil&&
debugUtil.debuglog?debug=debugUtil.debuglog("stream"):debug=function(){};var BufferList=require_BufferList(),destroyImpl=require_destroy(),StringDecoder;util.inherits(
Readable,Stream);var kProxyEvents=["error","close","destroy","pause","resume"];function prependListener(emitter,event,fn){if(typeof emitter.prependListener=="fu\
nction")return emitter.prependListener(event,fn);!emitter._events||!emitter._events[event]?emitter.on(event,fn):isArray(emitter._events[event])?emitter._events[event].
unshift(fn):emitter._events[event]=[fn,emitter._events[event]]}function ReadableState(options,stream){Duplex=Duplex||require_stream_duplex(),options=options||{};
var isDuplex=stream instanceof Duplex;this.objectMode=!!options.objectMode,isDuplex&&(this.objectMode=this.objectMode||!!options.readableObjectMode);var hwm=options.
highWaterMark,readableHwm=options.readableHighWaterMark,defaultHwm=this.objectMode?16:16*1024;hwm||hwm===0?this.highWaterMark=hwm:isDuplex&&(readableHwm||readableHwm===
0)?this.highWaterMark=readableHwm:this.highWaterMark=defaultHwm,this.highWaterMark=Math.floor(this.highWaterMark),this.buffer=new BufferList,this.length=0,this.
pipes=null,this.pipesCount=0,this.flowing=null,this.ended=!1,this.endEmitted=!1,this.reading=!1,this.sync=!0,this.needReadable=!1,this.emittedReadable=!1,this.readableListening=
!1,this.resumeScheduled=!1,this.destroyed=!1,this.defaultEncoding=options.defaultEncoding||"utf8",this.awaitDrain=0,this.readingMore=!1,this.decoder=null,this.encoding=
null,options.encoding&&(StringDecoder||(StringDecoder=require_string_decoder().StringDecoder),this.decoder=new StringDecoder(options.encoding),this.encoding=options.
encoding)}function Readable(options){if(Duplex=Duplex||require_stream_duplex(),!(this instanceof Readable))return new Readable(options);this._readableState=new ReadableState(
options,this),this.readable=!0,options&&(typeof options.read=="function"&&(this._read=options.read),typeof options.destroy=="function"&&(this._destroy=options.destroy)),
Stream.call(this)}Object.defineProperty(Readable.prototype,"destroyed",{get:function(){return this._readableState===void 0?!1:this._readableState.destroyed},set:function(value){
this._readableState&&(this._readableState.destroyed=value)}});Readable.prototype.destroy=destroyImpl.destroy;Readable.prototype._undestroy=destroyImpl.undestroy;
Readable.prototype._destroy=function(err,cb){this.push(null),cb(err)};Readable.prototype.push=function(chunk,encoding){var state=this._readableState,skipChunkCheck;
return state.objectMode?skipChunkCheck=!0:typeof chunk=="string"&&(encoding=encoding||state.defaultEncoding,encoding!==state.encoding&&(chunk=Buffer2.from(chunk,
encoding),encoding=""),skipChunkCheck=!0),readableAddChunk(this,chunk,encoding,!1,skipChunkCheck)};Readable.prototype.unshift=function(chunk){return readableAddChunk(
this,chunk,null,!0,!1)};function readableAddChunk(stream,chunk,encoding,addToFront,skipChunkCheck){var state=stream._readableState;if(chunk===null)state.reading=
!1,onEofChunk(stream,state);else{var er;skipChunkCheck||(er=chunkInvalid(state,chunk)),er?stream.emit("error",er):state.objectMode||chunk&&chunk.length>0?(typeof chunk!=
"string"&&!state.objectMode&&Object.getPrototypeOf(chunk)!==Buffer2.prototype&&(chunk=_uint8ArrayToBuffer(chunk)),addToFront?state.endEmitted?stream.emit("error",
new Error("stream.unshift() after end event")):addChunk(stream,state,chunk,!0):state.ended?stream.emit("error",new Error("stream.push() after EOF")):(state.reading=
!1,state.decoder&&!encoding?(chunk=state.decoder.write(chunk),state.objectMode||chunk.length!==0?addChunk(stream,state,chunk,!1):maybeReadMore(stream,state)):addChunk(
stream,state,chunk,!1))):addToFront||(state.reading=!1)}return needMoreData(state)}function addChunk(stream,state,chunk,addToFront){state.flowing&&state.length===
0&&!state.sync?(stream.emit("data",chunk),stream.read(0)):(state.length+=state.objectMode?1:chunk.length,addToFront?state.buffer.unshift(chunk):state.buffer.push(
chunk),state.needReadable&&emitReadable(stream)),maybeReadMore(stream,state)}function chunkInvalid(state,chunk){var er;return!_isUint8Array(chunk)&&typeof chunk!=
"string"&&chunk!==void 0&&!state.objectMode&&(er=new TypeError("Invalid non-string/buffer chunk")),er}function needMoreData(state){return!state.ended&&(state.needReadable||
state.length<state.highWaterMark||state.length===0)}Readable.prototype.isPaused=function(){return this._readableState.flowing===!1};Readable.prototype.setEncoding=
function(enc){return StringDecoder||(StringDecoder=require_string_decoder().StringDecoder),this._readableState.decoder=new StringDecoder(enc),this._readableState.
encoding=enc,this};var MAX_HWM=8388608;function computeNewHighWaterMark(n){return n>=MAX_HWM?n=MAX_HWM:(n--,n|=n>>>1,n|=n>>>2,n|=n>>>4,n|=n>>>8,n|=n>>>16,n++),n}
function howMuchToRead(n,state){return n<=0||state.length===0&&state.ended?0:state.objectMode?1:n!==n?state.flowing&&state.length?state.buffer.head.data.length:
state.length:(n>state.highWaterMark&&(state.highWaterMark=computeNewHighWaterMark(n)),n<=state.length?n:state.ended?state.length:(state.needReadable=!0,0))}Readable.
prototype.read=function(n){debug("read",n),n=parseInt(n,10);var state=this._readableState,nOrig=n;if(n!==0&&(state.emittedReadable=!1),n===0&&state.needReadable&&
(state.length>=state.highWaterMark||state.ended))return debug("read: emitReadable",state.length,state.ended),state.length===0&&state.ended?endReadable(this):emitReadable(
this),null;if(n=howMuchToRead(n,state),n===0&&state.ended)return state.length===0&&endReadable(this),null;var doRead=state.needReadable;debug("need readable",doRead),
(state.length===0||state.length-n<state.highWaterMark)&&(doRead=!0,debug("length less than watermark",doRead)),state.ended||state.reading?(doRead=!1,debug("read\
ing or ended",doRead)):doRead&&(debug("do read"),state.reading=!0,state.sync=!0,state.length===0&&(state.needReadable=!0),this._read(state.highWaterMark),state.
sync=!1,state.reading||(n=howMuchToRead(nOrig,state)));var ret;return n>0?ret=fromList(n,state):ret=null,ret===null?(state.needReadable=!0,n=0):state.length-=n,
state.length===0&&(state.ended||(state.needReadable=!0),nOrig!==n&&state.ended&&endReadable(this)),ret!==null&&this.emit("data",ret),ret};function onEofChunk(stream,state){
if(!state.ended){if(state.decoder){var chunk=state.decoder.end();chunk&&chunk.length&&(state.buffer.push(chunk),state.length+=state.objectMode?1:chunk.length)}state.
ended=!0,emitReadable(stream)}}function emitReadable(stream){var state=stream._readableState;state.needReadable=!1,state.emittedReadable||(debug("emitReadable",
state.flowing),state.emittedReadable=!0,state.sync?pna.nextTick(emitReadable_,stream):emitReadable_(stream))}function emitReadable_(stream){debug("emit readable"),
stream.emit("readable"),flow(stream)}function maybeReadMore(stream,state){state.readingMore||(state.readingMore=!0,pna.nextTick(maybeReadMore_,stream,state))}function maybeReadMore_(stream,state){
for(var len=state.length;!state.reading&&!state.flowing&&!state.ended&&state.length<state.highWaterMark&&(debug("maybeReadMore read 0"),stream.read(0),len!==state.
length);)len=state.length;state.readingMore=!1}Readable.prototype._read=function(n){this.emit("error",new Error("_read() is not implemented"))};Readable.prototype.
pipe=function(dest,pipeOpts){var src=this,state=this._readableState;switch(state.pipesCount){case 0:state.pipes=dest;break;case 1:state.pipes=[state.pipes,dest];
break;default:state.pipes.push(dest);break}state.pipesCount+=1,debug("pipe count=%d opts=%j",state.pipesCount,pipeOpts);var doEnd=(!pipeOpts||pipeOpts.end!==!1)&&
dest!==process.stdout&&dest!==process.stderr,endFn=doEnd?onend:unpipe;state.endEmitted?pna.nextTick(endFn):src.once("end",endFn),dest.on("unpipe",onunpipe);function onunpipe(readable,unpipeInfo){
debug("onunpipe"),readable===src&&unpipeInfo&&unpipeInfo.hasUnpiped===!1&&(unpipeInfo.hasUnpiped=!0,cleanup())}function onend(){debug("onend"),dest.end()}var ondrain=pipeOnDrain(
src);dest.on("drain",ondrain);var cleanedUp=!1;function cleanup(){debug("cleanup"),dest.removeListener("close",onclose),dest.removeListener("finish",onfinish),dest.
removeListener("drain",ondrain),dest.removeListener("error",onerror),dest.removeListener("unpipe",onunpipe),src.removeListener("end",onend),src.removeListener("\
end",unpipe),src.removeListener("data",ondata),cleanedUp=!0,state.awaitDrain&&(!dest._writableState||dest._writableState.needDrain)&&ondrain()}var increasedAwaitDrain=!1;
src.on("data",ondata);function ondata(chunk){debug("ondata"),increasedAwaitDrain=!1;var ret=dest.write(chunk);ret===!1&&!increasedAwaitDrain&&((state.pipesCount===
1&&state.pipes===dest||state.pipesCount>1&&indexOf(state.pipes,dest)!==-1)&&!cleanedUp&&(debug("false write response, pause",state.awaitDrain),state.awaitDrain++,
increasedAwaitDrain=!0),src.pause())}function onerror(er){debug("onerror",er),unpipe(),dest.removeListener("error",onerror),EElistenerCount(dest,"error")===0&&dest.
emit("error",er)}prependListener(dest,"error",onerror);function onclose(){dest.removeListener("finish",onfinish),unpipe()}dest.once("close",onclose);function onfinish(){
debug("onfinish"),dest.removeListener("close",onclose),unpipe()}dest.once("finish",onfinish);function unpipe(){debug("unpipe"),src.unpipe(dest)}return dest.emit(
"pipe",src),state.flowing||(debug("pipe resume"),src.resume()),dest};function pipeOnDrain(src){return function(){var state=src._readableState;debug("pipeOnDrain",
state.awaitDrain),state.awaitDrain&&state.awaitDrain--,state.awaitDrain===0&&EElistenerCount(src,"data")&&(state.flowing=!0,flow(src))}}Readable.prototype.unpipe=
function(dest){var state=this._readableState,unpipeInfo={hasUnpiped:!1};if(state.pipesCount===0)return this;if(state.pipesCount===1)return dest&&dest!==state.pipes?
this:(dest||(dest=state.pipes),state.pipes=null,state.pipesCount=0,state.flowing=!1,dest&&dest.emit("unpipe",this,unpipeInfo),this);if(!dest){var dests=state.pipes,
len=state.pipesCount;state.pipes=null,state.pipesCount=0,state.flowing=!1;for(var i=0;i<len;i++)dests[i].emit("unpipe",this,{hasUnpiped:!1});return this}var index=indexOf(
state.pipes,dest);return index===-1?this:(state.pipes.splice(index,1),state.pipesCount-=1,state.pipesCount===1&&(state.pipes=state.pipes[0]),dest.emit("unpipe",
this,unpipeInfo),this)};Readable.prototype.on=function(ev,fn){var res=Stream.prototype.on.call(this,ev,fn);if(ev==="data")this._readableState.flowing!==!1&&this.
resume();else if(ev==="readable"){var state=this._readableState;!state.endEmitted&&!state.readableListening&&(state.readableListening=state.needReadable=!0,state.
emittedReadable=!1,state.reading?state.length&&emitReadable(this):pna.nextTick(nReadingNextTick,this))}return res};Readable.prototype.addListener=Readable.prototype.
on;function nReadingNextTick(self2){debug("readable nexttick read 0"),self2.read(0)}Readable.prototype.resume=function(){var state=this._readableState;return state.
flowing||(debug("resume"),state.flowing=!0,resume(this,state)),this};function resume(stream,state){state.resumeScheduled||(state.resumeScheduled=!0,pna.nextTick(
resume_,stream,state))}function resume_(stream,state){state.reading||(debug("resume read 0"),stream.read(0)),state.resumeScheduled=!1,state.awaitDrain=0,stream.
emit("resume"),flow(stream),state.flowing&&!state.reading&&stream.read(0)}Readable.prototype.pause=function(){return debug("call pause flowing=%j",this._readableState.
flowing),this._readableState.flowing!==!1&&(debug("pause"),this._readableState.flowing=!1,this.emit("pause")),this};function flow(stream){var state=stream._readableState;
for(debug("flow",state.flowing);state.flowing&&stream.read()!==null;);}Readable.prototype.wrap=function(stream){var _this=this,state=this._readableState,paused=!1;
stream.on("end",function(){if(debug("wrapped end"),state.decoder&&!state.ended){var chunk=state.decoder.end();chunk&&chunk.length&&_this.push(chunk)}_this.push(
null)}),stream.on("data",function(chunk){if(debug("wrapped data"),state.decoder&&(chunk=state.decoder.write(chunk)),!(state.objectMode&&chunk==null)&&!(!state.objectMode&&
(!chunk||!chunk.length))){var ret=_this.push(chunk);ret||(paused=!0,stream.pause())}});for(var i in stream)this[i]===void 0&&typeof stream[i]=="function"&&(this[i]=
(function(method){return function(){return stream[method].apply(stream,arguments)}})(i));for(var n=0;n<kProxyEvents.length;n++)stream.on(kProxyEvents[n],this.emit.
bind(this,kProxyEvents[n]));return this._read=function(n2){debug("wrapped _read",n2),paused&&(paused=!1,stream.resume())},this};Object.defineProperty(Readable.prototype,
"readableHighWaterMark",{enumerable:!1,get:function(){return this._readableState.highWaterMark}});Readable._fromList=fromList;function fromList(n,state){if(state.
length===0)return null;var ret;return state.objectMode?ret=state.buffer.shift():!n||n>=state.length?(state.decoder?ret=state.buffer.join(""):state.buffer.length===
1?ret=state.buffer.head.data:ret=state.buffer.concat(state.length),state.buffer.clear()):ret=fromListPartial(n,state.buffer,state.decoder),ret}function fromListPartial(n,list,hasStrings){
var ret;return n<list.head.data.length?(ret=list.head.data.slice(0,n),list.head.data=list.head.data.slice(n)):n===list.head.data.length?ret=list.shift():ret=hasStrings?
copyFromBufferString(n,list):copyFromBuffer(n,list),ret}function copyFromBufferString(n,list){var p=list.head,c=1,ret=p.data;for(n-=ret.length;p=p.next;){var str=p.
data,nb=n>str.length?str.length:n;if(nb===str.length?ret+=str:ret+=str.slice(0,n),n-=nb,n===0){nb===str.length?(++c,p.next?list.head=p.next:list.head=list.tail=
null):(list.head=p,p.data=str.slice(nb));break}++c}return list.length-=c,ret}function copyFromBuffer(n,list){var ret=Buffer2.allocUnsafe(n),p=list.head,c=1;for(p.
data.copy(ret),n-=p.data.length;p=p.next;){var buf=p.data,nb=n>buf.length?buf.length:n;if(buf.copy(ret,ret.length-n,0,nb),n-=nb,n===0){nb===buf.length?(++c,p.next?
list.head=p.next:list.head=list.tail=null):(list.head=p,p.data=buf.slice(nb));break}++c}return list.length-=c,ret}function endReadable(stream){var state=stream.
_readableState;if(state.length>0)throw new Error('"endReadable()" called on non-empty stream');state.endEmitted||(state.ended=!0,pna.nextTick(endReadableNT,state,
stream))}function endReadableNT(state,stream){!state.endEmitted&&state.length===0&&(state.endEmitted=!0,stream.readable=!1,stream.emit("end"))}function indexOf(xs,x){
for(var i=0,l=xs.length;i<l;i++)if(xs[i]===x)return i;return-1}}});var require_stream_transform=__commonJS({"node_modules/jszip/node_modules/readable-stream/lib/_stream_transform.js"(exports,module){"use strict";module.exports=
Transform;var Duplex=require_stream_duplex(),util=Object.create(require_util());util.inherits=require_inherits();util.inherits(Transform,Duplex);function afterTransform(er,data){
var ts=this._transformState;ts.transforming=!1;var cb=ts.writecb;if(!cb)return this.emit("error",new Error("write callback called multiple times"));ts.writechunk=
null,ts.writecb=null,data!=null&&this.push(data),cb(er);var rs=this._readableState;rs.reading=!1,(rs.needReadable||rs.length<rs.highWaterMark)&&this._read(rs.highWaterMark)}
function Transform(options){if(!(this instanceof Transform))return new Transform(options);Duplex.call(this,options),this._transformState={afterTransform:afterTransform.
bind(this),needTransform:!1,transforming:!1,writecb:null,writechunk:null,writeencoding:null},this._readableState.needReadable=!0,this._readableState.sync=!1,options&&
(typeof options.transform=="function"&&(this._transform=options.transform),typeof options.flush=="function"&&(this._flush=options.flush)),this.on("prefinish",prefinish)}
function prefinish(){var _this=this;typeof this._flush=="function"?this._flush(function(er,data){done(_this,er,data)}):done(this,null,null)}Transform.prototype.
push=function(chunk,encoding){return this._transformState.needTransform=!1,Duplex.prototype.push.call(this,chunk,encoding)};Transform.prototype._transform=function(chunk,encoding,cb){
throw new Error("_transform() is not implemented")};Transform.prototype._write=function(chunk,encoding,cb){var ts=this._transformState;if(ts.writecb=cb,ts.writechunk=
chunk,ts.writeencoding=encoding,!ts.transforming){var rs=this._readableState;(ts.needTransform||rs.needReadable||rs.length<rs.highWaterMark)&&this._read(rs.highWaterMark)}};
Transform.prototype._read=function(n){var ts=this._transformState;ts.writechunk!==null&&ts.writecb&&!ts.transforming?(ts.transforming=!0,this._transform(ts.writechunk,
ts.writeencoding,ts.afterTransform)):ts.needTransform=!0};Transform.prototype._destroy=function(err,cb){var _this2=this;Duplex.prototype._destroy.call(this,err,
function(err2){cb(err2),_this2.emit("close")})};function done(stream,er,data){if(er)return stream.emit("error",er);if(data!=null&&stream.push(data),stream._writableState.
length)throw new Error("Calling transform done when ws.length != 0");if(stream._transformState.transforming)throw new Error("Calling transform done when still t\
ransforming");return stream.push(null)}}});var require_stream_passthrough=__commonJS({"node_modules/jszip/node_modules/readable-stream/lib/_stream_passthrough.js"(exports,module){"use strict";module.exports=
PassThrough;var Transform=require_stream_transform(),util=Object.create(require_util());util.inherits=require_inherits();util.inherits(PassThrough,Transform);function PassThrough(options){
if(!(this instanceof PassThrough))return new PassThrough(options);Transform.call(this,options)}PassThrough.prototype._transform=function(chunk,encoding,cb){cb(null,
chunk)}}});var require_readable=__commonJS({"node_modules/jszip/node_modules/readable-stream/readable.js"(exports,module){var Stream=__require("stream");process.env.READABLE_STREAM===
"disable"&&Stream?(module.exports=Stream,exports=module.exports=Stream.Readable,exports.Readable=Stream.Readable,exports.Writable=Stream.Writable,exports.Duplex=
Stream.Duplex,exports.Transform=Stream.Transform,exports.PassThrough=Stream.PassThrough,exports.Stream=Stream):(exports=module.exports=require_stream_readable(),
exports.Stream=Stream||exports,exports.Readable=exports,exports.Writable=require_stream_writable(),exports.Duplex=require_stream_duplex(),exports.Transform=require_stream_transform(),
exports.PassThrough=require_stream_passthrough())}});var require_support=__commonJS({"node_modules/jszip/lib/support.js"(exports){"use strict";exports.base64=!0;exports.array=!0;exports.string=!0;exports.arraybuffer=
typeof ArrayBuffer<"u"&&typeof Uint8Array<"u";exports.nodebuffer=typeof Buffer<"u";exports.uint8array=typeof Uint8Array<"u";if(typeof ArrayBuffer>"u")exports.blob=
!1;else{buffer=new ArrayBuffer(0);try{exports.blob=new Blob([buffer],{type:"application/zip"}).size===0}catch{try{Builder=self.BlobBuilder||self.WebKitBlobBuilder||
self.MozBlobBuilder||self.MSBlobBuilder,builder=new Builder,builder.append(buffer),exports.blob=builder.getBlob("application/zip").size===0}catch{exports.blob=!1}}}
var buffer,Builder,builder;try{exports.nodestream=!!require_readable().Readable}catch{exports.nodestream=!1}}});var require_base64=__commonJS({"node_modules/jszip/lib/base64.js"(exports){"use strict";var utils=require_utils(),support=require_support(),_keyStr="ABCDEFGHIJK\
LMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";exports.encode=function(input){for(var output=[],chr1,chr2,chr3,enc1,enc2,enc3,enc4,i=0,len=input.length,
remainingBytes=len,isArray=utils.getTypeOf(input)!=="string";i<input.length;)remainingBytes=len-i,isArray?(chr1=input[i++],chr2=i<len?input[i++]:0,chr3=i<len?input[i++]:
0):(chr1=input.charCodeAt(i++),chr2=i<len?input.charCodeAt(i++):0,chr3=i<len?input.charCodeAt(i++):0),enc1=chr1>>2,enc2=(chr1&3)<<4|chr2>>4,enc3=remainingBytes>
1?(chr2&15)<<2|chr3>>6:64,enc4=remainingBytes>2?chr3&63:64,output.push(_keyStr.charAt(enc1)+_keyStr.charAt(enc2)+_keyStr.charAt(enc3)+_keyStr.charAt(enc4));return output.
join("")};exports.decode=function(input){var chr1,chr2,chr3,enc1,enc2,enc3,enc4,i=0,resultIndex=0,dataUrlPrefix="data:";if(input.substr(0,dataUrlPrefix.length)===
dataUrlPrefix)throw new Error("Invalid base64 input, it looks like a data url.");input=input.replace(/[^A-Za-z0-9+/=]/g,"");var totalLength=input.length*3/4;if(input.
charAt(input.length-1)===_keyStr.charAt(64)&&totalLength--,input.charAt(input.length-2)===_keyStr.charAt(64)&&totalLength--,totalLength%1!==0)throw new Error("I\
nvalid base64 input, bad content length.");var output;for(support.uint8array?output=new Uint8Array(totalLength|0):output=new Array(totalLength|0);i<input.length;)
enc1=_keyStr.indexOf(input.charAt(i++)),enc2=_keyStr.indexOf(input.charAt(i++)),enc3=_keyStr.indexOf(input.charAt(i++)),enc4=_keyStr.indexOf(input.charAt(i++)),
chr1=enc1<<2|enc2>>4,chr2=(enc2&15)<<4|enc3>>2,chr3=(enc3&3)<<6|enc4,output[resultIndex++]=chr1,enc3!==64&&(output[resultIndex++]=chr2),enc4!==64&&(output[resultIndex++]=
chr3);return output}}});var require_nodejsUtils=__commonJS({"node_modules/jszip/lib/nodejsUtils.js"(exports,module){"use strict";module.exports={isNode:typeof Buffer<"u",newBufferFrom:function(data,encoding){
if(Buffer.from&&Buffer.from!==Uint8Array.from)return Buffer.from(data,encoding);if(typeof data=="number")throw new Error('The "data" argument must not be a numb\
er');return new Buffer(data,encoding)},allocBuffer:function(size){if(Buffer.alloc)return Buffer.alloc(size);var buf=new Buffer(size);return buf.fill(0),buf},isBuffer:function(b){
return Buffer.isBuffer(b)},isStream:function(obj){return obj&&typeof obj.on=="function"&&typeof obj.pause=="function"&&typeof obj.resume=="function"}}}});var require_lib=__commonJS({"node_modules/immediate/lib/index.js"(exports,module){"use strict";var Mutation=global.MutationObserver||global.WebKitMutationObserver,
scheduleDrain;process.browser?Mutation?(called=0,observer=new Mutation(nextTick),element=global.document.createTextNode(""),observer.observe(element,{characterData:!0}),
scheduleDrain=function(){element.data=called=++called%2}):!global.setImmediate&&typeof global.MessageChannel<"u"?(channel=new global.MessageChannel,channel.port1.
onmessage=nextTick,scheduleDrain=function(){channel.port2.postMessage(0)}):"document"in global&&"onreadystatechange"in global.document.createElement("script")?scheduleDrain=
function(){var scriptEl=global.document.createElement("script");scriptEl.onreadystatechange=function(){nextTick(),scriptEl.onreadystatechange=null,scriptEl.parentNode.
removeChild(scriptEl),scriptEl=null},global.document.documentElement.appendChild(scriptEl)}:scheduleDrain=function(){setTimeout(nextTick,0)}:scheduleDrain=function(){
process.nextTick(nextTick)};var called,observer,element,channel,draining,queue=[];function nextTick(){draining=!0;for(var i,oldQueue,len=queue.length;len;){for(oldQueue=
queue,queue=[],i=-1;++i<len;)oldQueue[i]();len=queue.length}draining=!1}module.exports=immediate;function immediate(task){queue.push(task)===1&&!draining&&scheduleDrain()}}});var require_lib2=__commonJS({"node_modules/lie/lib/index.js"(exports,module){"use strict";var immediate=require_lib();function INTERNAL(){}var handlers={},REJECTED=[
"REJECTED"],FULFILLED=["FULFILLED"],PENDING=["PENDING"];process.browser||(UNHANDLED=["UNHANDLED"]);var UNHANDLED;module.exports=Promise2;function Promise2(resolver){
if(typeof resolver!="function")throw new TypeError("resolver must be a function");this.state=PENDING,this.queue=[],this.outcome=void 0,process.browser||(this.handled=
UNHANDLED),resolver!==INTERNAL&&safelyResolveThenable(this,resolver)}Promise2.prototype.finally=function(callback){if(typeof callback!="function")return this;var p=this.
constructor;return this.then(resolve2,reject2);function resolve2(value){function yes(){return value}return p.resolve(callback()).then(yes)}function reject2(reason){
function no(){throw reason}return p.resolve(callback()).then(no)}};Promise2.prototype.catch=function(onRejected){return this.then(null,onRejected)};Promise2.prototype.
then=function(onFulfilled,onRejected){if(typeof onFulfilled!="function"&&this.state===FULFILLED||typeof onRejected!="function"&&this.state===REJECTED)return this;
var promise=new this.constructor(INTERNAL);if(process.browser||this.handled===UNHANDLED&&(this.handled=null),this.state!==PENDING){var resolver=this.state===FULFILLED?
onFulfilled:onRejected;unwrap(promise,resolver,this.outcome)}else this.queue.push(new QueueItem(promise,onFulfilled,onRejected));return promise};function QueueItem(promise,onFulfilled,onRejected){
this.promise=promise,typeof onFulfilled=="function"&&(this.onFulfilled=onFulfilled,this.callFulfilled=this.otherCallFulfilled),typeof onRejected=="function"&&(this.
onRejected=onRejected,this.callRejected=this.otherCallRejected)}QueueItem.prototype.callFulfilled=function(value){handlers.resolve(this.promise,value)};QueueItem.
prototype.otherCallFulfilled=function(value){unwrap(this.promise,this.onFulfilled,value)};QueueItem.prototype.callRejected=function(value){handlers.reject(this.
promise,value)};QueueItem.prototype.otherCallRejected=function(value){unwrap(this.promise,this.onRejected,value)};function unwrap(promise,func,value){immediate(
function(){var returnValue;try{returnValue=func(value)}catch(e){return handlers.reject(promise,e)}returnValue===promise?handlers.reject(promise,new TypeError("C\
annot resolve promise with itself")):handlers.resolve(promise,returnValue)})}handlers.resolve=function(self2,value){var result=tryCatch(getThen,value);if(result.
status==="error")return handlers.reject(self2,result.value);var thenable=result.value;if(thenable)safelyResolveThenable(self2,thenable);else{self2.state=FULFILLED,
self2.outcome=value;for(var i=-1,len=self2.queue.length;++i<len;)self2.queue[i].callFulfilled(value)}return self2};handlers.reject=function(self2,error){self2.state=
REJECTED,self2.outcome=error,process.browser||self2.handled===UNHANDLED&&immediate(function(){self2.handled===UNHANDLED&&process.emit("unhandledRejection",error,
self2)});for(var i=-1,len=self2.queue.length;++i<len;)self2.queue[i].callRejected(error);return self2};function getThen(obj){var then=obj&&obj.then;if(obj&&(typeof obj==
"object"||typeof obj=="function")&&typeof then=="function")return function(){then.apply(obj,arguments)}}function safelyResolveThenable(self2,thenable){var called=!1;
function onError(value){called||(called=!0,handlers.reject(self2,value))}function onSuccess(value){called||(called=!0,handlers.resolve(self2,value))}function tryToUnwrap(){
thenable(onSuccess,onError)}var result=tryCatch(tryToUnwrap);result.status==="error"&&onError(result.value)}function tryCatch(func,value){var out={};try{out.value=
func(value),out.status="success"}catch(e){out.status="error",out.value=e}return out}Promise2.resolve=resolve;function resolve(value){return value instanceof this?
value:handlers.resolve(new this(INTERNAL),value)}Promise2.reject=reject;function reject(reason){var promise=new this(INTERNAL);return handlers.reject(promise,reason)}
Promise2.all=all;function all(iterable){var self2=this;if(Object.prototype.toString.call(iterable)!=="[object Array]")return this.reject(new TypeError("must be \
an array"));var len=iterable.length,called=!1;if(!len)return this.resolve([]);for(var values=new Array(len),resolved=0,i=-1,promise=new this(INTERNAL);++i<len;)
allResolver(iterable[i],i);return promise;function allResolver(value,i2){self2.resolve(value).then(resolveFromAll,function(error){called||(called=!0,handlers.reject(
promise,error))});function resolveFromAll(outValue){values[i2]=outValue,++resolved===len&&!called&&(called=!0,handlers.resolve(promise,values))}}}Promise2.race=
race;function race(iterable){var self2=this;if(Object.prototype.toString.call(iterable)!=="[object Array]")return this.reject(new TypeError("must be an array"));
var len=iterable.length,called=!1;if(!len)return this.resolve([]);for(var i=-1,promise=new this(INTERNAL);++i<len;)resolver(iterable[i]);return promise;function resolver(value){
self2.resolve(value).then(function(response){called||(called=!0,handlers.resolve(promise,response))},function(error){called||(called=!0,handlers.reject(promise,
error))})}}}});var require_external=__commonJS({"node_modules/jszip/lib/external.js"(exports,module){"use strict";var ES6Promise=null;typeof Promise<"u"?ES6Promise=Promise:ES6Promise=
require_lib2();module.exports={Promise:ES6Promise}}});var require_setImmediate=__commonJS({"node_modules/setimmediate/setImmediate.js"(exports){(function(global2,undefined2){"use strict";if(global2.setImmediate)return;
var nextHandle=1,tasksByHandle={},currentlyRunningATask=!1,doc=global2.document,registerImmediate;function setImmediate2(callback){typeof callback!="function"&&
(callback=new Function(""+callback));for(var args=new Array(arguments.length-1),i=0;i<args.length;i++)args[i]=arguments[i+1];var task={callback,args};return tasksByHandle[nextHandle]=
task,registerImmediate(nextHandle),nextHandle++}function clearImmediate(handle){delete tasksByHandle[handle]}function run(task){var callback=task.callback,args=task.
args;switch(args.length){case 0:callback();break;case 1:callback(args[0]);break;case 2:callback(args[0],args[1]);break;case 3:callback(args[0],args[1],args[2]);
break;default:callback.apply(undefined2,args);break}}function runIfPresent(handle){if(currentlyRunningATask)setTimeout(runIfPresent,0,handle);else{var task=tasksByHandle[handle];
if(task){currentlyRunningATask=!0;try{run(task)}finally{clearImmediate(handle),currentlyRunningATask=!1}}}}function installNextTickImplementation(){registerImmediate=
function(handle){process.nextTick(function(){runIfPresent(handle)})}}function canUsePostMessage(){if(global2.postMessage&&!global2.importScripts){var postMessageIsAsynchronous=!0,
oldOnMessage=global2.onmessage;return global2.onmessage=function(){postMessageIsAsynchronous=!1},global2.postMessage("","*"),global2.onmessage=oldOnMessage,postMessageIsAsynchronous}}
function installPostMessageImplementation(){var messagePrefix="setImmediate$"+Math.random()+"$",onGlobalMessage=function(event){event.source===global2&&typeof event.
data=="string"&&event.data.indexOf(messagePrefix)===0&&runIfPresent(+event.data.slice(messagePrefix.length))};global2.addEventListener?global2.addEventListener(
"message",onGlobalMessage,!1):global2.attachEvent("onmessage",onGlobalMessage),registerImmediate=function(handle){global2.postMessage(messagePrefix+handle,"*")}}
function installMessageChannelImplementation(){var channel=new MessageChannel;channel.port1.onmessage=function(event){var handle=event.data;runIfPresent(handle)},
registerImmediate=function(handle){channel.port2.postMessage(handle)}}function installReadyStateChangeImplementation(){var html=doc.documentElement;registerImmediate=
function(handle){var script=doc.createElement("script");script.onreadystatechange=function(){runIfPresent(handle),script.onreadystatechange=null,html.removeChild(
script),script=null},html.appendChild(script)}}function installSetTimeoutImplementation(){registerImmediate=function(handle){setTimeout(runIfPresent,0,handle)}}
var attachTo=Object.getPrototypeOf&&Object.getPrototypeOf(global2);attachTo=attachTo&&attachTo.setTimeout?attachTo:global2,{}.toString.call(global2.process)==="\
[object process]"?installNextTickImplementation():canUsePostMessage()?installPostMessageImplementation():global2.MessageChannel?installMessageChannelImplementation():
doc&&"onreadystatechange"in doc.createElement("script")?installReadyStateChangeImplementation():installSetTimeoutImplementation(),attachTo.setImmediate=setImmediate2,
attachTo.clearImmediate=clearImmediate})(typeof self>"u"?typeof global>"u"?exports:global:self)}});var require_utils=__commonJS({"node_modules/jszip/lib/utils.js"(exports){"use strict";var support=require_support(),base64=require_base64(),nodejsUtils=require_nodejsUtils(),
external=require_external();require_setImmediate();function string2binary(str){var result=null;return support.uint8array?result=new Uint8Array(str.length):result=
new Array(str.length),stringToArrayLike(str,result)}exports.newBlob=function(part,type){exports.checkSupport("blob");try{return new Blob([part],{type})}catch{try{
var Builder=self.BlobBuilder||self.WebKitBlobBuilder||self.MozBlobBuilder||self.MSBlobBuilder,builder=new Builder;return builder.append(part),builder.getBlob(type)}catch{
throw new Error("Bug : can't construct the Blob.")}}};function identity(input){return input}function stringToArrayLike(str,array){for(var i=0;i<str.length;++i)array[i]=
str.charCodeAt(i)&255;return array}var arrayToStringHelper={stringifyByChunk:function(array,type,chunk){var result=[],k=0,len=array.length;if(len<=chunk)return String.
fromCharCode.apply(null,array);for(;k<len;)type==="array"||type==="nodebuffer"?result.push(String.fromCharCode.apply(null,array.slice(k,Math.min(k+chunk,len)))):
result.push(String.fromCharCode.apply(null,array.subarray(k,Math.min(k+chunk,len)))),k+=chunk;return result.join("")},stringifyByChar:function(array){for(var resultStr="",
i=0;i<array.length;i++)resultStr+=String.fromCharCode(array[i]);return resultStr},applyCanBeUsed:{uint8array:(function(){try{return support.uint8array&&String.fromCharCode.
apply(null,new Uint8Array(1)).length===1}catch{return!1}})(),nodebuffer:(function(){try{return support.nodebuffer&&String.fromCharCode.apply(null,nodejsUtils.allocBuffer(
1)).length===1}catch{return!1}})()}};function arrayLikeToString(array){var chunk=65536,type=exports.getTypeOf(array),canUseApply=!0;if(type==="uint8array"?canUseApply=
arrayToStringHelper.applyCanBeUsed.uint8array:type==="nodebuffer"&&(canUseApply=arrayToStringHelper.applyCanBeUsed.nodebuffer),canUseApply)for(;chunk>1;)try{return arrayToStringHelper.
stringifyByChunk(array,type,chunk)}catch{chunk=Math.floor(chunk/2)}return arrayToStringHelper.stringifyByChar(array)}exports.applyFromCharCode=arrayLikeToString;
function arrayLikeToArrayLike(arrayFrom,arrayTo){for(var i=0;i<arrayFrom.length;i++)arrayTo[i]=arrayFrom[i];return arrayTo}var transform={};transform.string={string:identity,
array:function(input){return stringToArrayLike(input,new Array(input.length))},arraybuffer:function(input){return transform.string.uint8array(input).buffer},uint8array:function(input){
return stringToArrayLike(input,new Uint8Array(input.length))},nodebuffer:function(input){return stringToArrayLike(input,nodejsUtils.allocBuffer(input.length))}};
transform.array={string:arrayLikeToString,array:identity,arraybuffer:function(input){return new Uint8Array(input).buffer},uint8array:function(input){return new Uint8Array(
input)},nodebuffer:function(input){return nodejsUtils.newBufferFrom(input)}};transform.arraybuffer={string:function(input){return arrayLikeToString(new Uint8Array(
input))},array:function(input){return arrayLikeToArrayLike(new Uint8Array(input),new Array(input.byteLength))},arraybuffer:identity,uint8array:function(input){return new Uint8Array(
input)},nodebuffer:function(input){return nodejsUtils.newBufferFrom(new Uint8Array(input))}};transform.uint8array={string:arrayLikeToString,array:function(input){
return arrayLikeToArrayLike(input,new Array(input.length))},arraybuffer:function(input){return input.buffer},uint8array:identity,nodebuffer:function(input){return nodejsUtils.
newBufferFrom(input)}};transform.nodebuffer={string:arrayLikeToString,array:function(input){return arrayLikeToArrayLike(input,new Array(input.length))},arraybuffer:function(input){
return transform.nodebuffer.uint8array(input).buffer},uint8array:function(input){return arrayLikeToArrayLike(input,new Uint8Array(input.length))},nodebuffer:identity};
exports.transformTo=function(outputType,input){if(input||(input=""),!outputType)return input;exports.checkSupport(outputType);var inputType=exports.getTypeOf(input),
result=transform[inputType][outputType](input);return result};exports.resolve=function(path){for(var parts=path.split("/"),result=[],index=0;index<parts.length;index++){
var part=parts[index];part==="."||part===""&&index!==0&&index!==parts.length-1||(part===".."?result.pop():result.push(part))}return result.join("/")};exports.getTypeOf=
function(input){if(typeof input=="string")return"string";var proto=Object.prototype.toString.call(input);if(proto==="[object Array]")return"array";if(support.nodebuffer&&
nodejsUtils.isBuffer(input))return"nodebuffer";if(support.uint8array&&proto==="[object Uint8Array]")return"uint8array";if(support.arraybuffer&&proto==="[object \
ArrayBuffer]")return"arraybuffer"};exports.checkSupport=function(type){var supported=support[type.toLowerCase()];if(!supported)throw new Error(type+" is not sup\
ported by this platform")};exports.MAX_VALUE_16BITS=65535;exports.MAX_VALUE_32BITS=-1;exports.pretty=function(str){var res="",code,i;for(i=0;i<(str||"").length;i++)
code=str.charCodeAt(i),res+="\\x"+(code<16?"0":"")+code.toString(16).toUpperCase();return res};exports.delay=function(callback,args,self2){setImmediate(function(){
callback.apply(self2||null,args||[])})};exports.inherits=function(ctor,superCtor){var Obj=function(){};Obj.prototype=superCtor.prototype,ctor.prototype=new Obj};
exports.extend=function(){var result={},i,attr;for(i=0;i<arguments.length;i++)for(attr in arguments[i])Object.prototype.hasOwnProperty.call(arguments[i],attr)&&
typeof result[attr]>"u"&&(result[attr]=arguments[i][attr]);return result};exports.prepareContent=function(name,inputData,isBinary,isOptimizedBinaryString,isBase64){
var promise=external.Promise.resolve(inputData).then(function(data){var isBlob=support.blob&&(data instanceof Blob||["[object File]","[object Blob]"].indexOf(Object.
prototype.toString.call(data))!==-1);return isBlob?typeof Blob.prototype.arrayBuffer<"u"?data.arrayBuffer():typeof FileReader<"u"?new external.Promise(function(resolve,reject){
var reader=new FileReader;reader.onload=function(e){resolve(e.target.result)},reader.onerror=function(e){reject(e.target.error)},reader.readAsArrayBuffer(data)}):
external.Promise.reject(new Error(name+" is a Blob, but we have no way of reading it.")):data});return promise.then(function(data){var dataType=exports.getTypeOf(
data);return dataType?(dataType==="arraybuffer"?data=exports.transformTo("uint8array",data):dataType==="string"&&(isBase64?data=base64.decode(data):isBinary&&isOptimizedBinaryString!==
!0&&(data=string2binary(data))),data):external.Promise.reject(new Error("Can't read the data of '"+name+"'. Is it in a supported JavaScript type (String, Blob, \
ArrayBuffer, etc) ?"))})}}});var require_GenericWorker=__commonJS({"node_modules/jszip/lib/stream/GenericWorker.js"(exports,module){"use strict";function GenericWorker(name){this.name=name||
"default",this.streamInfo={},this.generatedError=null,this.extraStreamInfo={},this.isPaused=!0,this.isFinished=!1,this.isLocked=!1,this._listeners={data:[],end:[],
error:[]},this.previous=null}GenericWorker.prototype={push:function(chunk){this.emit("data",chunk)},end:function(){if(this.isFinished)return!1;this.flush();try{
this.emit("end"),this.cleanUp(),this.isFinished=!0}catch(e){this.emit("error",e)}return!0},error:function(e){return this.isFinished?!1:(this.isPaused?this.generatedError=
e:(this.isFinished=!0,this.emit("error",e),this.previous&&this.previous.error(e),this.cleanUp()),!0)},on:function(name,listener){return this._listeners[name].push(
listener),this},cleanUp:function(){this.streamInfo=this.generatedError=this.extraStreamInfo=null,this._listeners=[]},emit:function(name,arg){if(this._listeners[name])
for(var i=0;i<this._listeners[name].length;i++)this._listeners[name][i].call(this,arg)},pipe:function(next){return next.registerPrevious(this)},registerPrevious:function(previous){
if(this.isLocked)throw new Error("The stream '"+this+"' has already been used.");this.streamInfo=previous.streamInfo,this.mergeStreamInfo(),this.previous=previous;
var self2=this;return previous.on("data",function(chunk){self2.processChunk(chunk)}),previous.on("end",function(){self2.end()}),previous.on("error",function(e){
self2.error(e)}),this},pause:function(){return this.isPaused||this.isFinished?!1:(this.isPaused=!0,this.previous&&this.previous.pause(),!0)},resume:function(){if(!this.
isPaused||this.isFinished)return!1;this.isPaused=!1;var withError=!1;return this.generatedError&&(this.error(this.generatedError),withError=!0),this.previous&&this.
previous.resume(),!withError},flush:function(){},processChunk:function(chunk){this.push(chunk)},withStreamInfo:function(key,value){return this.extraStreamInfo[key]=
value,this.mergeStreamInfo(),this},mergeStreamInfo:function(){for(var key in this.extraStreamInfo)Object.prototype.hasOwnProperty.call(this.extraStreamInfo,key)&&
(this.streamInfo[key]=this.extraStreamInfo[key])},lock:function(){if(this.isLocked)throw new Error("The stream '"+this+"' has already been used.");this.isLocked=
!0,this.previous&&this.previous.lock()},toString:function(){var me="Worker "+this.name;return this.previous?this.previous+" -> "+me:me}};module.exports=GenericWorker}});var require_utf8=__commonJS({"node_modules/jszip/lib/utf8.js"(exports){"use strict";var utils=require_utils(),support=require_support(),nodejsUtils=require_nodejsUtils(),
GenericWorker=require_GenericWorker(),_utf8len=new Array(256);for(i=0;i<256;i++)_utf8len[i]=i>=252?6:i>=248?5:i>=240?4:i>=224?3:i>=192?2:1;var i;_utf8len[254]=_utf8len[254]=
1;var string2buf=function(str){var buf,c,c2,m_pos,i2,str_len=str.length,buf_len=0;for(m_pos=0;m_pos<str_len;m_pos++)c=str.charCodeAt(m_pos),(c&64512)===55296&&m_pos+
1<str_len&&(c2=str.charCodeAt(m_pos+1),(c2&64512)===56320&&(c=65536+(c-55296<<10)+(c2-56320),m_pos++)),buf_len+=c<128?1:c<2048?2:c<65536?3:4;for(support.uint8array?
buf=new Uint8Array(buf_len):buf=new Array(buf_len),i2=0,m_pos=0;i2<buf_len;m_pos++)c=str.charCodeAt(m_pos),(c&64512)===55296&&m_pos+1<str_len&&(c2=str.charCodeAt(
m_pos+1),(c2&64512)===56320&&(c=65536+(c-55296<<10)+(c2-56320),m_pos++)),c<128?buf[i2++]=c:c<2048?(buf[i2++]=192|c>>>6,buf[i2++]=128|c&63):c<65536?(buf[i2++]=224|
c>>>12,buf[i2++]=128|c>>>6&63,buf[i2++]=128|c&63):(buf[i2++]=240|c>>>18,buf[i2++]=128|c>>>12&63,buf[i2++]=128|c>>>6&63,buf[i2++]=128|c&63);return buf},utf8border=function(buf,max){
var pos;for(max=max||buf.length,max>buf.length&&(max=buf.length),pos=max-1;pos>=0&&(buf[pos]&192)===128;)pos--;return pos<0||pos===0?max:pos+_utf8len[buf[pos]]>
max?pos:max},buf2string=function(buf){var i2,out,c,c_len,len=buf.length,utf16buf=new Array(len*2);for(out=0,i2=0;i2<len;){if(c=buf[i2++],c<128){utf16buf[out++]=
c;continue}if(c_len=_utf8len[c],c_len>4){utf16buf[out++]=65533,i2+=c_len-1;continue}for(c&=c_len===2?31:c_len===3?15:7;c_len>1&&i2<len;)c=c<<6|buf[i2++]&63,c_len--;
if(c_len>1){utf16buf[out++]=65533;continue}c<65536?utf16buf[out++]=c:(c-=65536,utf16buf[out++]=55296|c>>10&1023,utf16buf[out++]=56320|c&1023)}return utf16buf.length!==
out&&(utf16buf.subarray?utf16buf=utf16buf.subarray(0,out):utf16buf.length=out),utils.applyFromCharCode(utf16buf)};exports.utf8encode=function(str){return support.
nodebuffer?nodejsUtils.newBufferFrom(str,"utf-8"):string2buf(str)};exports.utf8decode=function(buf){return support.nodebuffer?utils.transformTo("nodebuffer",buf).
toString("utf-8"):(buf=utils.transformTo(support.uint8array?"uint8array":"array",buf),buf2string(buf))};function Utf8DecodeWorker(){GenericWorker.call(this,"utf\
-8 decode"),this.leftOver=null}utils.inherits(Utf8DecodeWorker,GenericWorker);Utf8DecodeWorker.prototype.processChunk=function(chunk){var data=utils.transformTo(
support.uint8array?"uint8array":"array",chunk.data);if(this.leftOver&&this.leftOver.length){if(support.uint8array){var previousData=data;data=new Uint8Array(previousData.
length+this.leftOver.length),data.set(this.leftOver,0),data.set(previousData,this.leftOver.length)}else data=this.leftOver.concat(data);this.leftOver=null}var nextBoundary=utf8border(
data),usableData=data;nextBoundary!==data.length&&(support.uint8array?(usableData=data.subarray(0,nextBoundary),this.leftOver=data.subarray(nextBoundary,data.length)):
(usableData=data.slice(0,nextBoundary),this.leftOver=data.slice(nextBoundary,data.length))),this.push({data:exports.utf8decode(usableData),meta:chunk.meta})};Utf8DecodeWorker.
prototype.flush=function(){this.leftOver&&this.leftOver.length&&(this.push({data:exports.utf8decode(this.leftOver),meta:{}}),this.leftOver=null)};exports.Utf8DecodeWorker=
Utf8DecodeWorker;function Utf8EncodeWorker(){GenericWorker.call(this,"utf-8 encode")}utils.inherits(Utf8EncodeWorker,GenericWorker);Utf8EncodeWorker.prototype.processChunk=
function(chunk){this.push({data:exports.utf8encode(chunk.data),meta:chunk.meta})};exports.Utf8EncodeWorker=Utf8EncodeWorker}});var require_ConvertWorker=__commonJS({"node_modules/jszip/lib/stream/ConvertWorker.js"(exports,module){"use strict";var GenericWorker=require_GenericWorker(),utils=require_utils();
function ConvertWorker(destType){GenericWorker.call(this,"ConvertWorker to "+destType),this.destType=destType}utils.inherits(ConvertWorker,GenericWorker);ConvertWorker.
prototype.processChunk=function(chunk){this.push({data:utils.transformTo(this.destType,chunk.data),meta:chunk.meta})};module.exports=ConvertWorker}});var require_NodejsStreamOutputAdapter=__commonJS({"node_modules/jszip/lib/nodejs/NodejsStreamOutputAdapter.js"(exports,module){"use strict";var Readable=require_readable().
Readable,utils=require_utils();utils.inherits(NodejsStreamOutputAdapter,Readable);function NodejsStreamOutputAdapter(helper,options,updateCb){Readable.call(this,
options),this._helper=helper;var self2=this;helper.on("data",function(data,meta){self2.push(data)||self2._helper.pause(),updateCb&&updateCb(meta)}).on("error",function(e){
self2.emit("error",e)}).on("end",function(){self2.push(null)})}NodejsStreamOutputAdapter.prototype._read=function(){this._helper.resume()};module.exports=NodejsStreamOutputAdapter}});var require_StreamHelper=__commonJS({"node_modules/jszip/lib/stream/StreamHelper.js"(exports,module){"use strict";var utils=require_utils(),ConvertWorker=require_ConvertWorker(),
GenericWorker=require_GenericWorker(),base64=require_base64(),support=require_support(),external=require_external(),NodejsStreamOutputAdapter=null;if(support.nodestream)
try{NodejsStreamOutputAdapter=require_NodejsStreamOutputAdapter()}catch{}function transformZipOutput(type,content,mimeType){switch(type){case"blob":return utils.
newBlob(utils.transformTo("arraybuffer",content),mimeType);case"base64":return base64.encode(content);default:return utils.transformTo(type,content)}}function concat(type,dataArray){
var i,index=0,res=null,totalLength=0;for(i=0;i<dataArray.length;i++)totalLength+=dataArray[i].length;switch(type){case"string":return dataArray.join("");case"ar\
ray":return Array.prototype.concat.apply([],dataArray);case"uint8array":for(res=new Uint8Array(totalLength),i=0;i<dataArray.length;i++)res.set(dataArray[i],index),
index+=dataArray[i].length;return res;case"nodebuffer":return Buffer.concat(dataArray);default:throw new Error("concat : unsupported type '"+type+"'")}}function accumulate(helper,updateCallback){
return new external.Promise(function(resolve,reject){var dataArray=[],chunkType=helper._internalType,resultType=helper._outputType,mimeType=helper._mimeType;helper.
on("data",function(data,meta){dataArray.push(data),updateCallback&&updateCallback(meta)}).on("error",function(err){dataArray=[],reject(err)}).on("end",function(){
try{var result=transformZipOutput(resultType,concat(chunkType,dataArray),mimeType);resolve(result)}catch(e){reject(e)}dataArray=[]}).resume()})}function StreamHelper(worker,outputType,mimeType){
var internalType=outputType;switch(outputType){case"blob":case"arraybuffer":internalType="uint8array";break;case"base64":internalType="string";break}try{this._internalType=
internalType,this._outputType=outputType,this._mimeType=mimeType,utils.checkSupport(internalType),this._worker=worker.pipe(new ConvertWorker(internalType)),worker.
lock()}catch(e){this._worker=new GenericWorker("error"),this._worker.error(e)}}StreamHelper.prototype={accumulate:function(updateCb){return accumulate(this,updateCb)},
on:function(evt,fn){var self2=this;return evt==="data"?this._worker.on(evt,function(chunk){fn.call(self2,chunk.data,chunk.meta)}):this._worker.on(evt,function(){
utils.delay(fn,arguments,self2)}),this},resume:function(){return utils.delay(this._worker.resume,[],this._worker),this},pause:function(){return this._worker.pause(),
this},toNodejsStream:function(updateCb){if(utils.checkSupport("nodestream"),this._outputType!=="nodebuffer")throw new Error(this._outputType+" is not supported \
by this method");return new NodejsStreamOutputAdapter(this,{objectMode:this._outputType!=="nodebuffer"},updateCb)}};module.exports=StreamHelper}});var require_defaults=__commonJS({"node_modules/jszip/lib/defaults.js"(exports){"use strict";exports.base64=!1;exports.binary=!1;exports.dir=!1;exports.createFolders=
!0;exports.date=null;exports.compression=null;exports.compressionOptions=null;exports.comment=null;exports.unixPermissions=null;exports.dosPermissions=null}});var require_DataWorker=__commonJS({"node_modules/jszip/lib/stream/DataWorker.js"(exports,module){"use strict";var utils=require_utils(),GenericWorker=require_GenericWorker(),
DEFAULT_BLOCK_SIZE=16*1024;function DataWorker(dataP){GenericWorker.call(this,"DataWorker");var self2=this;this.dataIsReady=!1,this.index=0,this.max=0,this.data=
null,this.type="",this._tickScheduled=!1,dataP.then(function(data){self2.dataIsReady=!0,self2.data=data,self2.max=data&&data.length||0,self2.type=utils.getTypeOf(
data),self2.isPaused||self2._tickAndRepeat()},function(e){self2.error(e)})}utils.inherits(DataWorker,GenericWorker);DataWorker.prototype.cleanUp=function(){GenericWorker.
prototype.cleanUp.call(this),this.data=null};DataWorker.prototype.resume=function(){return GenericWorker.prototype.resume.call(this)?(!this._tickScheduled&&this.
dataIsReady&&(this._tickScheduled=!0,utils.delay(this._tickAndRepeat,[],this)),!0):!1};DataWorker.prototype._tickAndRepeat=function(){this._tickScheduled=!1,!(this.
isPaused||this.isFinished)&&(this._tick(),this.isFinished||(utils.delay(this._tickAndRepeat,[],this),this._tickScheduled=!0))};DataWorker.prototype._tick=function(){
if(this.isPaused||this.isFinished)return!1;var size=DEFAULT_BLOCK_SIZE,data=null,nextIndex=Math.min(this.max,this.index+size);if(this.index>=this.max)return this.
end();switch(this.type){case"string":data=this.data.substring(this.index,nextIndex);break;case"uint8array":data=this.data.subarray(this.index,nextIndex);break;case"\
array":case"nodebuffer":data=this.data.slice(this.index,nextIndex);break}return this.index=nextIndex,this.push({data,meta:{percent:this.max?this.index/this.max*
100:0}})};module.exports=DataWorker}});var require_crc32=__commonJS({"node_modules/jszip/lib/crc32.js"(exports,module){"use strict";var utils=require_utils();function makeTable(){for(var c,table=[],n=0;n<
256;n++){c=n;for(var k=0;k<8;k++)c=c&1?3988292384^c>>>1:c>>>1;table[n]=c}return table}var crcTable=makeTable();function crc32(crc,buf,len,pos){var t=crcTable,end=pos+
len;crc=crc^-1;for(var i=pos;i<end;i++)crc=crc>>>8^t[(crc^buf[i])&255];return crc^-1}function crc32str(crc,str,len,pos){var t=crcTable,end=pos+len;crc=crc^-1;for(var i=pos;i<
end;i++)crc=crc>>>8^t[(crc^str.charCodeAt(i))&255];return crc^-1}module.exports=function(input,crc){if(typeof input>"u"||!input.length)return 0;var isArray=utils.
getTypeOf(input)!=="string";return isArray?crc32(crc|0,input,input.length,0):crc32str(crc|0,input,input.length,0)}}});var require_Crc32Probe=__commonJS({"node_modules/jszip/lib/stream/Crc32Probe.js"(exports,module){"use strict";var GenericWorker=require_GenericWorker(),crc32=require_crc32(),
utils=require_utils();function Crc32Probe(){GenericWorker.call(this,"Crc32Probe"),this.withStreamInfo("crc32",0)}utils.inherits(Crc32Probe,GenericWorker);Crc32Probe.
prototype.processChunk=function(chunk){this.streamInfo.crc32=crc32(chunk.data,this.streamInfo.crc32||0),this.push(chunk)};module.exports=Crc32Probe}});var require_DataLengthProbe=__commonJS({"node_modules/jszip/lib/stream/DataLengthProbe.js"(exports,module){"use strict";var utils=require_utils(),GenericWorker=require_GenericWorker();
function DataLengthProbe(propName){GenericWorker.call(this,"DataLengthProbe for "+propName),this.propName=propName,this.withStreamInfo(propName,0)}utils.inherits(
DataLengthProbe,GenericWorker);DataLengthProbe.prototype.processChunk=function(chunk){if(chunk){var length=this.streamInfo[this.propName]||0;this.streamInfo[this.
propName]=length+chunk.data.length}GenericWorker.prototype.processChunk.call(this,chunk)};module.exports=DataLengthProbe}});var require_compressedObject=__commonJS({"node_modules/jszip/lib/compressedObject.js"(exports,module){"use strict";var external=require_external(),DataWorker=require_DataWorker(),
Crc32Probe=require_Crc32Probe(),DataLengthProbe=require_DataLengthProbe();function CompressedObject(compressedSize,uncompressedSize,crc32,compression,data){this.
compressedSize=compressedSize,this.uncompressedSize=uncompressedSize,this.crc32=crc32,this.compression=compression,this.compressedContent=data}CompressedObject.
prototype={getContentWorker:function(){var worker=new DataWorker(external.Promise.resolve(this.compressedContent)).pipe(this.compression.uncompressWorker()).pipe(
new DataLengthProbe("data_length")),that=this;return worker.on("end",function(){if(this.streamInfo.data_length!==that.uncompressedSize)throw new Error("Bug : un\
compressed data size mismatch")}),worker},getCompressedWorker:function(){return new DataWorker(external.Promise.resolve(this.compressedContent)).withStreamInfo(
"compressedSize",this.compressedSize).withStreamInfo("uncompressedSize",this.uncompressedSize).withStreamInfo("crc32",this.crc32).withStreamInfo("compression",this.
compression)}};CompressedObject.createWorkerFrom=function(uncompressedWorker,compression,compressionOptions){return uncompressedWorker.pipe(new Crc32Probe).pipe(
new DataLengthProbe("uncompressedSize")).pipe(compression.compressWorker(compressionOptions)).pipe(new DataLengthProbe("compressedSize")).withStreamInfo("compre\
ssion",compression)};module.exports=CompressedObject}});var require_zipObject=__commonJS({"node_modules/jszip/lib/zipObject.js"(exports,module){"use strict";var StreamHelper=require_StreamHelper(),DataWorker=require_DataWorker(),
utf8=require_utf8(),CompressedObject=require_compressedObject(),GenericWorker=require_GenericWorker(),ZipObject=function(name,data,options){this.name=name,this.
dir=options.dir,this.date=options.date,this.comment=options.comment,this.unixPermissions=options.unixPermissions,this.dosPermissions=options.dosPermissions,this.
_data=data,this._dataBinary=options.binary,this.options={compression:options.compression,compressionOptions:options.compressionOptions}};ZipObject.prototype={internalStream:function(type){
var result=null,outputType="string";try{if(!type)throw new Error("No output type specified.");outputType=type.toLowerCase();var askUnicodeString=outputType==="s\
tring"||outputType==="text";(outputType==="binarystring"||outputType==="text")&&(outputType="string"),result=this._decompressWorker();var isUnicodeString=!this.
_dataBinary;isUnicodeString&&!askUnicodeString&&(result=result.pipe(new utf8.Utf8EncodeWorker)),!isUnicodeString&&askUnicodeString&&(result=result.pipe(new utf8.
Utf8DecodeWorker))}catch(e){result=new GenericWorker("error"),result.error(e)}return new StreamHelper(result,outputType,"")},async:function(type,onUpdate){return this.
internalStream(type).accumulate(onUpdate)},nodeStream:function(type,onUpdate){return this.internalStream(type||"nodebuffer").toNodejsStream(onUpdate)},_compressWorker:function(compression,compressionOptions){
if(this._data instanceof CompressedObject&&this._data.compression.magic===compression.magic)return this._data.getCompressedWorker();var result=this._decompressWorker();
return this._dataBinary||(result=result.pipe(new utf8.Utf8EncodeWorker)),CompressedObject.createWorkerFrom(result,compression,compressionOptions)},_decompressWorker:function(){
return this._data instanceof CompressedObject?this._data.getContentWorker():this._data instanceof GenericWorker?this._data:new DataWorker(this._data)}};var removedMethods=[
"asText","asBinary","asNodeBuffer","asUint8Array","asArrayBuffer"],removedFn=function(){throw new Error("This method has been removed in JSZip 3.0, please check\
 the upgrade guide.")};for(i=0;i<removedMethods.length;i++)ZipObject.prototype[removedMethods[i]]=removedFn;var i;module.exports=ZipObject}});var require_common=__commonJS({"node_modules/pako/lib/utils/common.js"(exports){"use strict";var TYPED_OK=typeof Uint8Array<"u"&&typeof Uint16Array<"u"&&typeof Int32Array<
"u";function _has(obj,key){return Object.prototype.hasOwnProperty.call(obj,key)}exports.assign=function(obj){for(var sources=Array.prototype.slice.call(arguments,
1);sources.length;){var source=sources.shift();if(source){if(typeof source!="object")throw new TypeError(source+"must be non-object");for(var p in source)_has(source,
p)&&(obj[p]=source[p])}}return obj};exports.shrinkBuf=function(buf,size){return buf.length===size?buf:buf.subarray?buf.subarray(0,size):(buf.length=size,buf)};var fnTyped={
arraySet:function(dest,src,src_offs,len,dest_offs){if(src.subarray&&dest.subarray){dest.set(src.subarray(src_offs,src_offs+len),dest_offs);return}for(var i=0;i<
len;i++)dest[dest_offs+i]=src[src_offs+i]},flattenChunks:function(chunks){var i,l,len,pos,chunk,result;for(len=0,i=0,l=chunks.length;i<l;i++)len+=chunks[i].length;
for(result=new Uint8Array(len),pos=0,i=0,l=chunks.length;i<l;i++)chunk=chunks[i],result.set(chunk,pos),pos+=chunk.length;return result}},fnUntyped={arraySet:function(dest,src,src_offs,len,dest_offs){
for(var i=0;i<len;i++)dest[dest_offs+i]=src[src_offs+i]},flattenChunks:function(chunks){return[].concat.apply([],chunks)}};exports.setTyped=function(on){on?(exports.
Buf8=Uint8Array,exports.Buf16=Uint16Array,exports.Buf32=Int32Array,exports.assign(exports,fnTyped)):(exports.Buf8=Array,exports.Buf16=Array,exports.Buf32=Array,
exports.assign(exports,fnUntyped))};exports.setTyped(TYPED_OK)}});var require_trees=__commonJS({"node_modules/pako/lib/zlib/trees.js"(exports){"use strict";var utils=require_common(),Z_FIXED=4,Z_BINARY=0,Z_TEXT=1,Z_UNKNOWN=2;function zero(buf){
for(var len=buf.length;--len>=0;)buf[len]=0}var STORED_BLOCK=0,STATIC_TREES=1,DYN_TREES=2,MIN_MATCH=3,MAX_MATCH=258,LENGTH_CODES=29,LITERALS=256,L_CODES=LITERALS+
1+LENGTH_CODES,D_CODES=30,BL_CODES=19,HEAP_SIZE=2*L_CODES+1,MAX_BITS=15,Buf_size=16,MAX_BL_BITS=7,END_BLOCK=256,REP_3_6=16,REPZ_3_10=17,REPZ_11_138=18,extra_lbits=[
0,0,0,0,0,0,0,0,1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,0],extra_dbits=[0,0,0,0,1,1,2,2,3,3,4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,11,12,12,13,13],extra_blbits=[0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,2,3,7],bl_order=[16,17,18,0,8,7,9,6,10,5,11,4,12,3,13,2,14,1,15],DIST_CODE_LEN=512,static_ltree=new Array((L_CODES+2)*2);zero(static_ltree);
var static_dtree=new Array(D_CODES*2);zero(static_dtree);var _dist_code=new Array(DIST_CODE_LEN);zero(_dist_code);var _length_code=new Array(MAX_MATCH-MIN_MATCH+
1);zero(_length_code);var base_length=new Array(LENGTH_CODES);zero(base_length);var base_dist=new Array(D_CODES);zero(base_dist);function StaticTreeDesc(static_tree,extra_bits,extra_base,elems,max_length){
this.static_tree=static_tree,this.extra_bits=extra_bits,this.extra_base=extra_base,this.elems=elems,this.max_length=max_length,this.has_stree=static_tree&&static_tree.
length}var static_l_desc,static_d_desc,static_bl_desc;function TreeDesc(dyn_tree,stat_desc){this.dyn_tree=dyn_tree,this.max_code=0,this.stat_desc=stat_desc}function d_code(dist){
return dist<256?_dist_code[dist]:_dist_code[256+(dist>>>7)]}function put_short(s,w){s.pending_buf[s.pending++]=w&255,s.pending_buf[s.pending++]=w>>>8&255}function send_bits(s,value,length){
s.bi_valid>Buf_size-length?(s.bi_buf|=value<<s.bi_valid&65535,put_short(s,s.bi_buf),s.bi_buf=value>>Buf_size-s.bi_valid,s.bi_valid+=length-Buf_size):(s.bi_buf|=
value<<s.bi_valid&65535,s.bi_valid+=length)}function send_code(s,c,tree){send_bits(s,tree[c*2],tree[c*2+1])}function bi_reverse(code,len){var res=0;do res|=code&
1,code>>>=1,res<<=1;while(--len>0);return res>>>1}function bi_flush(s){s.bi_valid===16?(put_short(s,s.bi_buf),s.bi_buf=0,s.bi_valid=0):s.bi_valid>=8&&(s.pending_buf[s.
pending++]=s.bi_buf&255,s.bi_buf>>=8,s.bi_valid-=8)}function gen_bitlen(s,desc){var tree=desc.dyn_tree,max_code=desc.max_code,stree=desc.stat_desc.static_tree,has_stree=desc.
stat_desc.has_stree,extra=desc.stat_desc.extra_bits,base=desc.stat_desc.extra_base,max_length=desc.stat_desc.max_length,h,n,m,bits,xbits,f,overflow=0;for(bits=0;bits<=
MAX_BITS;bits++)s.bl_count[bits]=0;for(tree[s.heap[s.heap_max]*2+1]=0,h=s.heap_max+1;h<HEAP_SIZE;h++)n=s.heap[h],bits=tree[tree[n*2+1]*2+1]+1,bits>max_length&&(bits=
max_length,overflow++),tree[n*2+1]=bits,!(n>max_code)&&(s.bl_count[bits]++,xbits=0,n>=base&&(xbits=extra[n-base]),f=tree[n*2],s.opt_len+=f*(bits+xbits),has_stree&&
(s.static_len+=f*(stree[n*2+1]+xbits)));if(overflow!==0){do{for(bits=max_length-1;s.bl_count[bits]===0;)bits--;s.bl_count[bits]--,s.bl_count[bits+1]+=2,s.bl_count[max_length]--,
overflow-=2}while(overflow>0);for(bits=max_length;bits!==0;bits--)for(n=s.bl_count[bits];n!==0;)m=s.heap[--h],!(m>max_code)&&(tree[m*2+1]!==bits&&(s.opt_len+=(bits-
tree[m*2+1])*tree[m*2],tree[m*2+1]=bits),n--)}}function gen_codes(tree,max_code,bl_count){var next_code=new Array(MAX_BITS+1),code=0,bits,n;for(bits=1;bits<=MAX_BITS;bits++)
next_code[bits]=code=code+bl_count[bits-1]<<1;for(n=0;n<=max_code;n++){var len=tree[n*2+1];len!==0&&(tree[n*2]=bi_reverse(next_code[len]++,len))}}function tr_static_init(){
var n,bits,length,code,dist,bl_count=new Array(MAX_BITS+1);for(length=0,code=0;code<LENGTH_CODES-1;code++)for(base_length[code]=length,n=0;n<1<<extra_lbits[code];n++)
_length_code[length++]=code;for(_length_code[length-1]=code,dist=0,code=0;code<16;code++)for(base_dist[code]=dist,n=0;n<1<<extra_dbits[code];n++)_dist_code[dist++]=
code;for(dist>>=7;code<D_CODES;code++)for(base_dist[code]=dist<<7,n=0;n<1<<extra_dbits[code]-7;n++)_dist_code[256+dist++]=code;for(bits=0;bits<=MAX_BITS;bits++)
bl_count[bits]=0;for(n=0;n<=143;)static_ltree[n*2+1]=8,n++,bl_count[8]++;for(;n<=255;)static_ltree[n*2+1]=9,n++,bl_count[9]++;for(;n<=279;)static_ltree[n*2+1]=7,
n++,bl_count[7]++;for(;n<=287;)static_ltree[n*2+1]=8,n++,bl_count[8]++;for(gen_codes(static_ltree,L_CODES+1,bl_count),n=0;n<D_CODES;n++)static_dtree[n*2+1]=5,static_dtree[n*
2]=bi_reverse(n,5);static_l_desc=new StaticTreeDesc(static_ltree,extra_lbits,LITERALS+1,L_CODES,MAX_BITS),static_d_desc=new StaticTreeDesc(static_dtree,extra_dbits,
0,D_CODES,MAX_BITS),static_bl_desc=new StaticTreeDesc(new Array(0),extra_blbits,0,BL_CODES,MAX_BL_BITS)}function init_block(s){var n;for(n=0;n<L_CODES;n++)s.dyn_ltree[n*
2]=0;for(n=0;n<D_CODES;n++)s.dyn_dtree[n*2]=0;for(n=0;n<BL_CODES;n++)s.bl_tree[n*2]=0;s.dyn_ltree[END_BLOCK*2]=1,s.opt_len=s.static_len=0,s.last_lit=s.matches=0}
function bi_windup(s){s.bi_valid>8?put_short(s,s.bi_buf):s.bi_valid>0&&(s.pending_buf[s.pending++]=s.bi_buf),s.bi_buf=0,s.bi_valid=0}function copy_block(s,buf,len,header){
bi_windup(s),header&&(put_short(s,len),put_short(s,~len)),utils.arraySet(s.pending_buf,s.window,buf,len,s.pending),s.pending+=len}function smaller(tree,n,m,depth){
var _n2=n*2,_m2=m*2;return tree[_n2]<tree[_m2]||tree[_n2]===tree[_m2]&&depth[n]<=depth[m]}function pqdownheap(s,tree,k){for(var v=s.heap[k],j=k<<1;j<=s.heap_len&&
(j<s.heap_len&&smaller(tree,s.heap[j+1],s.heap[j],s.depth)&&j++,!smaller(tree,v,s.heap[j],s.depth));)s.heap[k]=s.heap[j],k=j,j<<=1;s.heap[k]=v}function compress_block(s,ltree,dtree){
var dist,lc,lx=0,code,extra;if(s.last_lit!==0)do dist=s.pending_buf[s.d_buf+lx*2]<<8|s.pending_buf[s.d_buf+lx*2+1],lc=s.pending_buf[s.l_buf+lx],lx++,dist===0?send_code(
s,lc,ltree):(code=_length_code[lc],send_code(s,code+LITERALS+1,ltree),extra=extra_lbits[code],extra!==0&&(lc-=base_length[code],send_bits(s,lc,extra)),dist--,code=
d_code(dist),send_code(s,code,dtree),extra=extra_dbits[code],extra!==0&&(dist-=base_dist[code],send_bits(s,dist,extra)));while(lx<s.last_lit);send_code(s,END_BLOCK,
ltree)}function build_tree(s,desc){var tree=desc.dyn_tree,stree=desc.stat_desc.static_tree,has_stree=desc.stat_desc.has_stree,elems=desc.stat_desc.elems,n,m,max_code=-1,
node;for(s.heap_len=0,s.heap_max=HEAP_SIZE,n=0;n<elems;n++)tree[n*2]!==0?(s.heap[++s.heap_len]=max_code=n,s.depth[n]=0):tree[n*2+1]=0;for(;s.heap_len<2;)node=s.
heap[++s.heap_len]=max_code<2?++max_code:0,tree[node*2]=1,s.depth[node]=0,s.opt_len--,has_stree&&(s.static_len-=stree[node*2+1]);for(desc.max_code=max_code,n=s.
heap_len>>1;n>=1;n--)pqdownheap(s,tree,n);node=elems;do n=s.heap[1],s.heap[1]=s.heap[s.heap_len--],pqdownheap(s,tree,1),m=s.heap[1],s.heap[--s.heap_max]=n,s.heap[--s.
heap_max]=m,tree[node*2]=tree[n*2]+tree[m*2],s.depth[node]=(s.depth[n]>=s.depth[m]?s.depth[n]:s.depth[m])+1,tree[n*2+1]=tree[m*2+1]=node,s.heap[1]=node++,pqdownheap(
s,tree,1);while(s.heap_len>=2);s.heap[--s.heap_max]=s.heap[1],gen_bitlen(s,desc),gen_codes(tree,max_code,s.bl_count)}function scan_tree(s,tree,max_code){var n,prevlen=-1,
curlen,nextlen=tree[1],count=0,max_count=7,min_count=4;for(nextlen===0&&(max_count=138,min_count=3),tree[(max_code+1)*2+1]=65535,n=0;n<=max_code;n++)curlen=nextlen,
nextlen=tree[(n+1)*2+1],!(++count<max_count&&curlen===nextlen)&&(count<min_count?s.bl_tree[curlen*2]+=count:curlen!==0?(curlen!==prevlen&&s.bl_tree[curlen*2]++,
s.bl_tree[REP_3_6*2]++):count<=10?s.bl_tree[REPZ_3_10*2]++:s.bl_tree[REPZ_11_138*2]++,count=0,prevlen=curlen,nextlen===0?(max_count=138,min_count=3):curlen===nextlen?
(max_count=6,min_count=3):(max_count=7,min_count=4))}function send_tree(s,tree,max_code){var n,prevlen=-1,curlen,nextlen=tree[1],count=0,max_count=7,min_count=4;
for(nextlen===0&&(max_count=138,min_count=3),n=0;n<=max_code;n++)if(curlen=nextlen,nextlen=tree[(n+1)*2+1],!(++count<max_count&&curlen===nextlen)){if(count<min_count)
do send_code(s,curlen,s.bl_tree);while(--count!==0);else curlen!==0?(curlen!==prevlen&&(send_code(s,curlen,s.bl_tree),count--),send_code(s,REP_3_6,s.bl_tree),send_bits(
s,count-3,2)):count<=10?(send_code(s,REPZ_3_10,s.bl_tree),send_bits(s,count-3,3)):(send_code(s,REPZ_11_138,s.bl_tree),send_bits(s,count-11,7));count=0,prevlen=curlen,
nextlen===0?(max_count=138,min_count=3):curlen===nextlen?(max_count=6,min_count=3):(max_count=7,min_count=4)}}function build_bl_tree(s){var max_blindex;for(scan_tree(
s,s.dyn_ltree,s.l_desc.max_code),scan_tree(s,s.dyn_dtree,s.d_desc.max_code),build_tree(s,s.bl_desc),max_blindex=BL_CODES-1;max_blindex>=3&&s.bl_tree[bl_order[max_blindex]*
2+1]===0;max_blindex--);return s.opt_len+=3*(max_blindex+1)+5+5+4,max_blindex}function send_all_trees(s,lcodes,dcodes,blcodes){var rank;for(send_bits(s,lcodes-257,
5),send_bits(s,dcodes-1,5),send_bits(s,blcodes-4,4),rank=0;rank<blcodes;rank++)send_bits(s,s.bl_tree[bl_order[rank]*2+1],3);send_tree(s,s.dyn_ltree,lcodes-1),send_tree(
s,s.dyn_dtree,dcodes-1)}function detect_data_type(s){var black_mask=4093624447,n;for(n=0;n<=31;n++,black_mask>>>=1)if(black_mask&1&&s.dyn_ltree[n*2]!==0)return Z_BINARY;
if(s.dyn_ltree[18]!==0||s.dyn_ltree[20]!==0||s.dyn_ltree[26]!==0)return Z_TEXT;for(n=32;n<LITERALS;n++)if(s.dyn_ltree[n*2]!==0)return Z_TEXT;return Z_BINARY}var static_init_done=!1;
function _tr_init(s){static_init_done||(tr_static_init(),static_init_done=!0),s.l_desc=new TreeDesc(s.dyn_ltree,static_l_desc),s.d_desc=new TreeDesc(s.dyn_dtree,
static_d_desc),s.bl_desc=new TreeDesc(s.bl_tree,static_bl_desc),s.bi_buf=0,s.bi_valid=0,init_block(s)}function _tr_stored_block(s,buf,stored_len,last){send_bits(
s,(STORED_BLOCK<<1)+(last?1:0),3),copy_block(s,buf,stored_len,!0)}function _tr_align(s){send_bits(s,STATIC_TREES<<1,3),send_code(s,END_BLOCK,static_ltree),bi_flush(
s)}function _tr_flush_block(s,buf,stored_len,last){var opt_lenb,static_lenb,max_blindex=0;s.level>0?(s.strm.data_type===Z_UNKNOWN&&(s.strm.data_type=detect_data_type(
s)),build_tree(s,s.l_desc),build_tree(s,s.d_desc),max_blindex=build_bl_tree(s),opt_lenb=s.opt_len+3+7>>>3,static_lenb=s.static_len+3+7>>>3,static_lenb<=opt_lenb&&
(opt_lenb=static_lenb)):opt_lenb=static_lenb=stored_len+5,stored_len+4<=opt_lenb&&buf!==-1?_tr_stored_block(s,buf,stored_len,last):s.strategy===Z_FIXED||static_lenb===
opt_lenb?(send_bits(s,(STATIC_TREES<<1)+(last?1:0),3),compress_block(s,static_ltree,static_dtree)):(send_bits(s,(DYN_TREES<<1)+(last?1:0),3),send_all_trees(s,s.
l_desc.max_code+1,s.d_desc.max_code+1,max_blindex+1),compress_block(s,s.dyn_ltree,s.dyn_dtree)),init_block(s),last&&bi_windup(s)}function _tr_tally(s,dist,lc){return s.
pending_buf[s.d_buf+s.last_lit*2]=dist>>>8&255,s.pending_buf[s.d_buf+s.last_lit*2+1]=dist&255,s.pending_buf[s.l_buf+s.last_lit]=lc&255,s.last_lit++,dist===0?s.dyn_ltree[lc*
2]++:(s.matches++,dist--,s.dyn_ltree[(_length_code[lc]+LITERALS+1)*2]++,s.dyn_dtree[d_code(dist)*2]++),s.last_lit===s.lit_bufsize-1}exports._tr_init=_tr_init;exports.
_tr_stored_block=_tr_stored_block;exports._tr_flush_block=_tr_flush_block;exports._tr_tally=_tr_tally;exports._tr_align=_tr_align}});var require_adler32=__commonJS({"node_modules/pako/lib/zlib/adler32.js"(exports,module){"use strict";function adler32(adler,buf,len,pos){for(var s1=adler&65535|
0,s2=adler>>>16&65535|0,n=0;len!==0;){n=len>2e3?2e3:len,len-=n;do s1=s1+buf[pos++]|0,s2=s2+s1|0;while(--n);s1%=65521,s2%=65521}return s1|s2<<16|0}module.exports=
adler32}});var require_crc322=__commonJS({"node_modules/pako/lib/zlib/crc32.js"(exports,module){"use strict";function makeTable(){for(var c,table=[],n=0;n<256;n++){c=n;for(var k=0;k<
8;k++)c=c&1?3988292384^c>>>1:c>>>1;table[n]=c}return table}var crcTable=makeTable();function crc32(crc,buf,len,pos){var t=crcTable,end=pos+len;crc^=-1;for(var i=pos;i<
end;i++)crc=crc>>>8^t[(crc^buf[i])&255];return crc^-1}module.exports=crc32}});var require_messages=__commonJS({"node_modules/pako/lib/zlib/messages.js"(exports,module){"use strict";module.exports={2:"need dictionary",1:"stream end",0:"","\
-1":"file error","-2":"stream error","-3":"data error","-4":"insufficient memory","-5":"buffer error","-6":"incompatible version"}}});var require_deflate=__commonJS({"node_modules/pako/lib/zlib/deflate.js"(exports){"use strict";var utils=require_common(),trees=require_trees(),adler32=require_adler32(),
crc32=require_crc322(),msg=require_messages(),Z_NO_FLUSH=0,Z_PARTIAL_FLUSH=1,Z_FULL_FLUSH=3,Z_FINISH=4,Z_BLOCK=5,Z_OK=0,Z_STREAM_END=1,Z_STREAM_ERROR=-2,Z_DATA_ERROR=-3,
Z_BUF_ERROR=-5,Z_DEFAULT_COMPRESSION=-1,Z_FILTERED=1,Z_HUFFMAN_ONLY=2,Z_RLE=3,Z_FIXED=4,Z_DEFAULT_STRATEGY=0,Z_UNKNOWN=2,Z_DEFLATED=8,MAX_MEM_LEVEL=9,MAX_WBITS=15,
DEF_MEM_LEVEL=8,LENGTH_CODES=29,LITERALS=256,L_CODES=LITERALS+1+LENGTH_CODES,D_CODES=30,BL_CODES=19,HEAP_SIZE=2*L_CODES+1,MAX_BITS=15,MIN_MATCH=3,MAX_MATCH=258,
MIN_LOOKAHEAD=MAX_MATCH+MIN_MATCH+1,PRESET_DICT=32,INIT_STATE=42,EXTRA_STATE=69,NAME_STATE=73,COMMENT_STATE=91,HCRC_STATE=103,BUSY_STATE=113,FINISH_STATE=666,BS_NEED_MORE=1,
BS_BLOCK_DONE=2,BS_FINISH_STARTED=3,BS_FINISH_DONE=4,OS_CODE=3;function err(strm,errorCode){return strm.msg=msg[errorCode],errorCode}function rank(f){return(f<<
1)-(f>4?9:0)}function zero(buf){for(var len=buf.length;--len>=0;)buf[len]=0}function flush_pending(strm){var s=strm.state,len=s.pending;len>strm.avail_out&&(len=
strm.avail_out),len!==0&&(utils.arraySet(strm.output,s.pending_buf,s.pending_out,len,strm.next_out),strm.next_out+=len,s.pending_out+=len,strm.total_out+=len,strm.
avail_out-=len,s.pending-=len,s.pending===0&&(s.pending_out=0))}function flush_block_only(s,last){trees._tr_flush_block(s,s.block_start>=0?s.block_start:-1,s.strstart-
s.block_start,last),s.block_start=s.strstart,flush_pending(s.strm)}function put_byte(s,b){s.pending_buf[s.pending++]=b}function putShortMSB(s,b){s.pending_buf[s.
pending++]=b>>>8&255,s.pending_buf[s.pending++]=b&255}function read_buf(strm,buf,start,size){var len=strm.avail_in;return len>size&&(len=size),len===0?0:(strm.avail_in-=
len,utils.arraySet(buf,strm.input,strm.next_in,len,start),strm.state.wrap===1?strm.adler=adler32(strm.adler,buf,len,start):strm.state.wrap===2&&(strm.adler=crc32(
strm.adler,buf,len,start)),strm.next_in+=len,strm.total_in+=len,len)}function longest_match(s,cur_match){var chain_length=s.max_chain_length,scan=s.strstart,match,
len,best_len=s.prev_length,nice_match=s.nice_match,limit=s.strstart>s.w_size-MIN_LOOKAHEAD?s.strstart-(s.w_size-MIN_LOOKAHEAD):0,_win=s.window,wmask=s.w_mask,prev=s.
prev,strend=s.strstart+MAX_MATCH,scan_end1=_win[scan+best_len-1],scan_end=_win[scan+best_len];s.prev_length>=s.good_match&&(chain_length>>=2),nice_match>s.lookahead&&
(nice_match=s.lookahead);do if(match=cur_match,!(_win[match+best_len]!==scan_end||_win[match+best_len-1]!==scan_end1||_win[match]!==_win[scan]||_win[++match]!==
_win[scan+1])){scan+=2,match++;do;while(_win[++scan]===_win[++match]&&_win[++scan]===_win[++match]&&_win[++scan]===_win[++match]&&_win[++scan]===_win[++match]&&
_win[++scan]===_win[++match]&&_win[++scan]===_win[++match]&&_win[++scan]===_win[++match]&&_win[++scan]===_win[++match]&&scan<strend);if(len=MAX_MATCH-(strend-scan),
scan=strend-MAX_MATCH,len>best_len){if(s.match_start=cur_match,best_len=len,len>=nice_match)break;scan_end1=_win[scan+best_len-1],scan_end=_win[scan+best_len]}}while((cur_match=
prev[cur_match&wmask])>limit&&--chain_length!==0);return best_len<=s.lookahead?best_len:s.lookahead}function fill_window(s){var _w_size=s.w_size,p,n,m,more,str;
do{if(more=s.window_size-s.lookahead-s.strstart,s.strstart>=_w_size+(_w_size-MIN_LOOKAHEAD)){utils.arraySet(s.window,s.window,_w_size,_w_size,0),s.match_start-=
_w_size,s.strstart-=_w_size,s.block_start-=_w_size,n=s.hash_size,p=n;do m=s.head[--p],s.head[p]=m>=_w_size?m-_w_size:0;while(--n);n=_w_size,p=n;do m=s.prev[--p],
s.prev[p]=m>=_w_size?m-_w_size:0;while(--n);more+=_w_size}if(s.strm.avail_in===0)break;if(n=read_buf(s.strm,s.window,s.strstart+s.lookahead,more),s.lookahead+=n,
s.lookahead+s.insert>=MIN_MATCH)for(str=s.strstart-s.insert,s.ins_h=s.window[str],s.ins_h=(s.ins_h<<s.hash_shift^s.window[str+1])&s.hash_mask;s.insert&&(s.ins_h=
(s.ins_h<<s.hash_shift^s.window[str+MIN_MATCH-1])&s.hash_mask,s.prev[str&s.w_mask]=s.head[s.ins_h],s.head[s.ins_h]=str,str++,s.insert--,!(s.lookahead+s.insert<MIN_MATCH));)
;}while(s.lookahead<MIN_LOOKAHEAD&&s.strm.avail_in!==0)}function deflate_stored(s,flush){var max_block_size=65535;for(max_block_size>s.pending_buf_size-5&&(max_block_size=
s.pending_buf_size-5);;){if(s.lookahead<=1){if(fill_window(s),s.lookahead===0&&flush===Z_NO_FLUSH)return BS_NEED_MORE;if(s.lookahead===0)break}s.strstart+=s.lookahead,
s.lookahead=0;var max_start=s.block_start+max_block_size;if((s.strstart===0||s.strstart>=max_start)&&(s.lookahead=s.strstart-max_start,s.strstart=max_start,flush_block_only(
s,!1),s.strm.avail_out===0)||s.strstart-s.block_start>=s.w_size-MIN_LOOKAHEAD&&(flush_block_only(s,!1),s.strm.avail_out===0))return BS_NEED_MORE}return s.insert=
0,flush===Z_FINISH?(flush_block_only(s,!0),s.strm.avail_out===0?BS_FINISH_STARTED:BS_FINISH_DONE):(s.strstart>s.block_start&&(flush_block_only(s,!1),s.strm.avail_out===
0),BS_NEED_MORE)}function deflate_fast(s,flush){for(var hash_head,bflush;;){if(s.lookahead<MIN_LOOKAHEAD){if(fill_window(s),s.lookahead<MIN_LOOKAHEAD&&flush===Z_NO_FLUSH)
return BS_NEED_MORE;if(s.lookahead===0)break}if(hash_head=0,s.lookahead>=MIN_MATCH&&(s.ins_h=(s.ins_h<<s.hash_shift^s.window[s.strstart+MIN_MATCH-1])&s.hash_mask,
hash_head=s.prev[s.strstart&s.w_mask]=s.head[s.ins_h],s.head[s.ins_h]=s.strstart),hash_head!==0&&s.strstart-hash_head<=s.w_size-MIN_LOOKAHEAD&&(s.match_length=longest_match(
s,hash_head)),s.match_length>=MIN_MATCH)if(bflush=trees._tr_tally(s,s.strstart-s.match_start,s.match_length-MIN_MATCH),s.lookahead-=s.match_length,s.match_length<=
s.max_lazy_match&&s.lookahead>=MIN_MATCH){s.match_length--;do s.strstart++,s.ins_h=(s.ins_h<<s.hash_shift^s.window[s.strstart+MIN_MATCH-1])&s.hash_mask,hash_head=
s.prev[s.strstart&s.w_mask]=s.head[s.ins_h],s.head[s.ins_h]=s.strstart;while(--s.match_length!==0);s.strstart++}else s.strstart+=s.match_length,s.match_length=0,
s.ins_h=s.window[s.strstart],s.ins_h=(s.ins_h<<s.hash_shift^s.window[s.strstart+1])&s.hash_mask;else bflush=trees._tr_tally(s,0,s.window[s.strstart]),s.lookahead--,
s.strstart++;if(bflush&&(flush_block_only(s,!1),s.strm.avail_out===0))return BS_NEED_MORE}return s.insert=s.strstart<MIN_MATCH-1?s.strstart:MIN_MATCH-1,flush===
Z_FINISH?(flush_block_only(s,!0),s.strm.avail_out===0?BS_FINISH_STARTED:BS_FINISH_DONE):s.last_lit&&(flush_block_only(s,!1),s.strm.avail_out===0)?BS_NEED_MORE:BS_BLOCK_DONE}
function deflate_slow(s,flush){for(var hash_head,bflush,max_insert;;){if(s.lookahead<MIN_LOOKAHEAD){if(fill_window(s),s.lookahead<MIN_LOOKAHEAD&&flush===Z_NO_FLUSH)
return BS_NEED_MORE;if(s.lookahead===0)break}if(hash_head=0,s.lookahead>=MIN_MATCH&&(s.ins_h=(s.ins_h<<s.hash_shift^s.window[s.strstart+MIN_MATCH-1])&s.hash_mask,
hash_head=s.prev[s.strstart&s.w_mask]=s.head[s.ins_h],s.head[s.ins_h]=s.strstart),s.prev_length=s.match_length,s.prev_match=s.match_start,s.match_length=MIN_MATCH-
1,hash_head!==0&&s.prev_length<s.max_lazy_match&&s.strstart-hash_head<=s.w_size-MIN_LOOKAHEAD&&(s.match_length=longest_match(s,hash_head),s.match_length<=5&&(s.
strategy===Z_FILTERED||s.match_length===MIN_MATCH&&s.strstart-s.match_start>4096)&&(s.match_length=MIN_MATCH-1)),s.prev_length>=MIN_MATCH&&s.match_length<=s.prev_length){
max_insert=s.strstart+s.lookahead-MIN_MATCH,bflush=trees._tr_tally(s,s.strstart-1-s.prev_match,s.prev_length-MIN_MATCH),s.lookahead-=s.prev_length-1,s.prev_length-=
2;do++s.strstart<=max_insert&&(s.ins_h=(s.ins_h<<s.hash_shift^s.window[s.strstart+MIN_MATCH-1])&s.hash_mask,hash_head=s.prev[s.strstart&s.w_mask]=s.head[s.ins_h],
s.head[s.ins_h]=s.strstart);while(--s.prev_length!==0);if(s.match_available=0,s.match_length=MIN_MATCH-1,s.strstart++,bflush&&(flush_block_only(s,!1),s.strm.avail_out===
0))return BS_NEED_MORE}else if(s.match_available){if(bflush=trees._tr_tally(s,0,s.window[s.strstart-1]),bflush&&flush_block_only(s,!1),s.strstart++,s.lookahead--,
s.strm.avail_out===0)return BS_NEED_MORE}else s.match_available=1,s.strstart++,s.lookahead--}return s.match_available&&(bflush=trees._tr_tally(s,0,s.window[s.strstart-
1]),s.match_available=0),s.insert=s.strstart<MIN_MATCH-1?s.strstart:MIN_MATCH-1,flush===Z_FINISH?(flush_block_only(s,!0),s.strm.avail_out===0?BS_FINISH_STARTED:
BS_FINISH_DONE):s.last_lit&&(flush_block_only(s,!1),s.strm.avail_out===0)?BS_NEED_MORE:BS_BLOCK_DONE}function deflate_rle(s,flush){for(var bflush,prev,scan,strend,
_win=s.window;;){if(s.lookahead<=MAX_MATCH){if(fill_window(s),s.lookahead<=MAX_MATCH&&flush===Z_NO_FLUSH)return BS_NEED_MORE;if(s.lookahead===0)break}if(s.match_length=
0,s.lookahead>=MIN_MATCH&&s.strstart>0&&(scan=s.strstart-1,prev=_win[scan],prev===_win[++scan]&&prev===_win[++scan]&&prev===_win[++scan])){strend=s.strstart+MAX_MATCH;
do;while(prev===_win[++scan]&&prev===_win[++scan]&&prev===_win[++scan]&&prev===_win[++scan]&&prev===_win[++scan]&&prev===_win[++scan]&&prev===_win[++scan]&&prev===
_win[++scan]&&scan<strend);s.match_length=MAX_MATCH-(strend-scan),s.match_length>s.lookahead&&(s.match_length=s.lookahead)}if(s.match_length>=MIN_MATCH?(bflush=
trees._tr_tally(s,1,s.match_length-MIN_MATCH),s.lookahead-=s.match_length,s.strstart+=s.match_length,s.match_length=0):(bflush=trees._tr_tally(s,0,s.window[s.strstart]),
s.lookahead--,s.strstart++),bflush&&(flush_block_only(s,!1),s.strm.avail_out===0))return BS_NEED_MORE}return s.insert=0,flush===Z_FINISH?(flush_block_only(s,!0),
s.strm.avail_out===0?BS_FINISH_STARTED:BS_FINISH_DONE):s.last_lit&&(flush_block_only(s,!1),s.strm.avail_out===0)?BS_NEED_MORE:BS_BLOCK_DONE}function deflate_huff(s,flush){
for(var bflush;;){if(s.lookahead===0&&(fill_window(s),s.lookahead===0)){if(flush===Z_NO_FLUSH)return BS_NEED_MORE;break}if(s.match_length=0,bflush=trees._tr_tally(
s,0,s.window[s.strstart]),s.lookahead--,s.strstart++,bflush&&(flush_block_only(s,!1),s.strm.avail_out===0))return BS_NEED_MORE}return s.insert=0,flush===Z_FINISH?
(flush_block_only(s,!0),s.strm.avail_out===0?BS_FINISH_STARTED:BS_FINISH_DONE):s.last_lit&&(flush_block_only(s,!1),s.strm.avail_out===0)?BS_NEED_MORE:BS_BLOCK_DONE}
function Config(good_length,max_lazy,nice_length,max_chain,func){this.good_length=good_length,this.max_lazy=max_lazy,this.nice_length=nice_length,this.max_chain=
max_chain,this.func=func}var configuration_table;configuration_table=[new Config(0,0,0,0,deflate_stored),new Config(4,4,8,4,deflate_fast),new Config(4,5,16,8,deflate_fast),
new Config(4,6,32,32,deflate_fast),new Config(4,4,16,16,deflate_slow),new Config(8,16,32,32,deflate_slow),new Config(8,16,128,128,deflate_slow),new Config(8,32,
128,256,deflate_slow),new Config(32,128,258,1024,deflate_slow),new Config(32,258,258,4096,deflate_slow)];function lm_init(s){s.window_size=2*s.w_size,zero(s.head),
s.max_lazy_match=configuration_table[s.level].max_lazy,s.good_match=configuration_table[s.level].good_length,s.nice_match=configuration_table[s.level].nice_length,
s.max_chain_length=configuration_table[s.level].max_chain,s.strstart=0,s.block_start=0,s.lookahead=0,s.insert=0,s.match_length=s.prev_length=MIN_MATCH-1,s.match_available=
0,s.ins_h=0}function DeflateState(){this.strm=null,this.status=0,this.pending_buf=null,this.pending_buf_size=0,this.pending_out=0,this.pending=0,this.wrap=0,this.
gzhead=null,this.gzindex=0,this.method=Z_DEFLATED,this.last_flush=-1,this.w_size=0,this.w_bits=0,this.w_mask=0,this.window=null,this.window_size=0,this.prev=null,
this.head=null,this.ins_h=0,this.hash_size=0,this.hash_bits=0,this.hash_mask=0,this.hash_shift=0,this.block_start=0,this.match_length=0,this.prev_match=0,this.match_available=
0,this.strstart=0,this.match_start=0,this.lookahead=0,this.prev_length=0,this.max_chain_length=0,this.max_lazy_match=0,this.level=0,this.strategy=0,this.good_match=
0,this.nice_match=0,this.dyn_ltree=new utils.Buf16(HEAP_SIZE*2),this.dyn_dtree=new utils.Buf16((2*D_CODES+1)*2),this.bl_tree=new utils.Buf16((2*BL_CODES+1)*2),zero(
this.dyn_ltree),zero(this.dyn_dtree),zero(this.bl_tree),this.l_desc=null,this.d_desc=null,this.bl_desc=null,this.bl_count=new utils.Buf16(MAX_BITS+1),this.heap=
new utils.Buf16(2*L_CODES+1),zero(this.heap),this.heap_len=0,this.heap_max=0,this.depth=new utils.Buf16(2*L_CODES+1),zero(this.depth),this.l_buf=0,this.lit_bufsize=
0,this.last_lit=0,this.d_buf=0,this.opt_len=0,this.static_len=0,this.matches=0,this.insert=0,this.bi_buf=0,this.bi_valid=0}function deflateResetKeep(strm){var s;
return!strm||!strm.state?err(strm,Z_STREAM_ERROR):(strm.total_in=strm.total_out=0,strm.data_type=Z_UNKNOWN,s=strm.state,s.pending=0,s.pending_out=0,s.wrap<0&&(s.
wrap=-s.wrap),s.status=s.wrap?INIT_STATE:BUSY_STATE,strm.adler=s.wrap===2?0:1,s.last_flush=Z_NO_FLUSH,trees._tr_init(s),Z_OK)}function deflateReset(strm){var ret=deflateResetKeep(
strm);return ret===Z_OK&&lm_init(strm.state),ret}function deflateSetHeader(strm,head){return!strm||!strm.state||strm.state.wrap!==2?Z_STREAM_ERROR:(strm.state.gzhead=
head,Z_OK)}function deflateInit2(strm,level,method,windowBits,memLevel,strategy){if(!strm)return Z_STREAM_ERROR;var wrap=1;if(level===Z_DEFAULT_COMPRESSION&&(level=
6),windowBits<0?(wrap=0,windowBits=-windowBits):windowBits>15&&(wrap=2,windowBits-=16),memLevel<1||memLevel>MAX_MEM_LEVEL||method!==Z_DEFLATED||windowBits<8||windowBits>
15||level<0||level>9||strategy<0||strategy>Z_FIXED)return err(strm,Z_STREAM_ERROR);windowBits===8&&(windowBits=9);var s=new DeflateState;return strm.state=s,s.strm=
strm,s.wrap=wrap,s.gzhead=null,s.w_bits=windowBits,s.w_size=1<<s.w_bits,s.w_mask=s.w_size-1,s.hash_bits=memLevel+7,s.hash_size=1<<s.hash_bits,s.hash_mask=s.hash_size-
1,s.hash_shift=~~((s.hash_bits+MIN_MATCH-1)/MIN_MATCH),s.window=new utils.Buf8(s.w_size*2),s.head=new utils.Buf16(s.hash_size),s.prev=new utils.Buf16(s.w_size),
s.lit_bufsize=1<<memLevel+6,s.pending_buf_size=s.lit_bufsize*4,s.pending_buf=new utils.Buf8(s.pending_buf_size),s.d_buf=1*s.lit_bufsize,s.l_buf=3*s.lit_bufsize,
s.level=level,s.strategy=strategy,s.method=method,deflateReset(strm)}function deflateInit(strm,level){return deflateInit2(strm,level,Z_DEFLATED,MAX_WBITS,DEF_MEM_LEVEL,
Z_DEFAULT_STRATEGY)}function deflate(strm,flush){var old_flush,s,beg,val;if(!strm||!strm.state||flush>Z_BLOCK||flush<0)return strm?err(strm,Z_STREAM_ERROR):Z_STREAM_ERROR;
if(s=strm.state,!strm.output||!strm.input&&strm.avail_in!==0||s.status===FINISH_STATE&&flush!==Z_FINISH)return err(strm,strm.avail_out===0?Z_BUF_ERROR:Z_STREAM_ERROR);
if(s.strm=strm,old_flush=s.last_flush,s.last_flush=flush,s.status===INIT_STATE)if(s.wrap===2)strm.adler=0,put_byte(s,31),put_byte(s,139),put_byte(s,8),s.gzhead?
(put_byte(s,(s.gzhead.text?1:0)+(s.gzhead.hcrc?2:0)+(s.gzhead.extra?4:0)+(s.gzhead.name?8:0)+(s.gzhead.comment?16:0)),put_byte(s,s.gzhead.time&255),put_byte(s,s.
gzhead.time>>8&255),put_byte(s,s.gzhead.time>>16&255),put_byte(s,s.gzhead.time>>24&255),put_byte(s,s.level===9?2:s.strategy>=Z_HUFFMAN_ONLY||s.level<2?4:0),put_byte(
s,s.gzhead.os&255),s.gzhead.extra&&s.gzhead.extra.length&&(put_byte(s,s.gzhead.extra.length&255),put_byte(s,s.gzhead.extra.length>>8&255)),s.gzhead.hcrc&&(strm.
adler=crc32(strm.adler,s.pending_buf,s.pending,0)),s.gzindex=0,s.status=EXTRA_STATE):(put_byte(s,0),put_byte(s,0),put_byte(s,0),put_byte(s,0),put_byte(s,0),put_byte(
s,s.level===9?2:s.strategy>=Z_HUFFMAN_ONLY||s.level<2?4:0),put_byte(s,OS_CODE),s.status=BUSY_STATE);else{var header=Z_DEFLATED+(s.w_bits-8<<4)<<8,level_flags=-1;
s.strategy>=Z_HUFFMAN_ONLY||s.level<2?level_flags=0:s.level<6?level_flags=1:s.level===6?level_flags=2:level_flags=3,header|=level_flags<<6,s.strstart!==0&&(header|=
PRESET_DICT),header+=31-header%31,s.status=BUSY_STATE,putShortMSB(s,header),s.strstart!==0&&(putShortMSB(s,strm.adler>>>16),putShortMSB(s,strm.adler&65535)),strm.
adler=1}if(s.status===EXTRA_STATE)if(s.gzhead.extra){for(beg=s.pending;s.gzindex<(s.gzhead.extra.length&65535)&&!(s.pending===s.pending_buf_size&&(s.gzhead.hcrc&&
s.pending>beg&&(strm.adler=crc32(strm.adler,s.pending_buf,s.pending-beg,beg)),flush_pending(strm),beg=s.pending,s.pending===s.pending_buf_size));)put_byte(s,s.gzhead.
extra[s.gzindex]&255),s.gzindex++;s.gzhead.hcrc&&s.pending>beg&&(strm.adler=crc32(strm.adler,s.pending_buf,s.pending-beg,beg)),s.gzindex===s.gzhead.extra.length&&
(s.gzindex=0,s.status=NAME_STATE)}else s.status=NAME_STATE;if(s.status===NAME_STATE)if(s.gzhead.name){beg=s.pending;do{if(s.pending===s.pending_buf_size&&(s.gzhead.
hcrc&&s.pending>beg&&(strm.adler=crc32(strm.adler,s.pending_buf,s.pending-beg,beg)),flush_pending(strm),beg=s.pending,s.pending===s.pending_buf_size)){val=1;break}
s.gzindex<s.gzhead.name.length?val=s.gzhead.name.charCodeAt(s.gzindex++)&255:val=0,put_byte(s,val)}while(val!==0);s.gzhead.hcrc&&s.pending>beg&&(strm.adler=crc32(
strm.adler,s.pending_buf,s.pending-beg,beg)),val===0&&(s.gzindex=0,s.status=COMMENT_STATE)}else s.status=COMMENT_STATE;if(s.status===COMMENT_STATE)if(s.gzhead.comment){
beg=s.pending;do{if(s.pending===s.pending_buf_size&&(s.gzhead.hcrc&&s.pending>beg&&(strm.adler=crc32(strm.adler,s.pending_buf,s.pending-beg,beg)),flush_pending(
strm),beg=s.pending,s.pending===s.pending_buf_size)){val=1;break}s.gzindex<s.gzhead.comment.length?val=s.gzhead.comment.charCodeAt(s.gzindex++)&255:val=0,put_byte(
s,val)}while(val!==0);s.gzhead.hcrc&&s.pending>beg&&(strm.adler=crc32(strm.adler,s.pending_buf,s.pending-beg,beg)),val===0&&(s.status=HCRC_STATE)}else s.status=
HCRC_STATE;if(s.status===HCRC_STATE&&(s.gzhead.hcrc?(s.pending+2>s.pending_buf_size&&flush_pending(strm),s.pending+2<=s.pending_buf_size&&(put_byte(s,strm.adler&
255),put_byte(s,strm.adler>>8&255),strm.adler=0,s.status=BUSY_STATE)):s.status=BUSY_STATE),s.pending!==0){if(flush_pending(strm),strm.avail_out===0)return s.last_flush=
-1,Z_OK}else if(strm.avail_in===0&&rank(flush)<=rank(old_flush)&&flush!==Z_FINISH)return err(strm,Z_BUF_ERROR);if(s.status===FINISH_STATE&&strm.avail_in!==0)return err(
strm,Z_BUF_ERROR);if(strm.avail_in!==0||s.lookahead!==0||flush!==Z_NO_FLUSH&&s.status!==FINISH_STATE){var bstate=s.strategy===Z_HUFFMAN_ONLY?deflate_huff(s,flush):
s.strategy===Z_RLE?deflate_rle(s,flush):configuration_table[s.level].func(s,flush);if((bstate===BS_FINISH_STARTED||bstate===BS_FINISH_DONE)&&(s.status=FINISH_STATE),
bstate===BS_NEED_MORE||bstate===BS_FINISH_STARTED)return strm.avail_out===0&&(s.last_flush=-1),Z_OK;if(bstate===BS_BLOCK_DONE&&(flush===Z_PARTIAL_FLUSH?trees._tr_align(
s):flush!==Z_BLOCK&&(trees._tr_stored_block(s,0,0,!1),flush===Z_FULL_FLUSH&&(zero(s.head),s.lookahead===0&&(s.strstart=0,s.block_start=0,s.insert=0))),flush_pending(
strm),strm.avail_out===0))return s.last_flush=-1,Z_OK}return flush!==Z_FINISH?Z_OK:s.wrap<=0?Z_STREAM_END:(s.wrap===2?(put_byte(s,strm.adler&255),put_byte(s,strm.
adler>>8&255),put_byte(s,strm.adler>>16&255),put_byte(s,strm.adler>>24&255),put_byte(s,strm.total_in&255),put_byte(s,strm.total_in>>8&255),put_byte(s,strm.total_in>>
16&255),put_byte(s,strm.total_in>>24&255)):(putShortMSB(s,strm.adler>>>16),putShortMSB(s,strm.adler&65535)),flush_pending(strm),s.wrap>0&&(s.wrap=-s.wrap),s.pending!==
0?Z_OK:Z_STREAM_END)}function deflateEnd(strm){var status;return!strm||!strm.state?Z_STREAM_ERROR:(status=strm.state.status,status!==INIT_STATE&&status!==EXTRA_STATE&&
status!==NAME_STATE&&status!==COMMENT_STATE&&status!==HCRC_STATE&&status!==BUSY_STATE&&status!==FINISH_STATE?err(strm,Z_STREAM_ERROR):(strm.state=null,status===
BUSY_STATE?err(strm,Z_DATA_ERROR):Z_OK))}function deflateSetDictionary(strm,dictionary){var dictLength=dictionary.length,s,str,n,wrap,avail,next,input,tmpDict;if(!strm||
!strm.state||(s=strm.state,wrap=s.wrap,wrap===2||wrap===1&&s.status!==INIT_STATE||s.lookahead))return Z_STREAM_ERROR;for(wrap===1&&(strm.adler=adler32(strm.adler,
dictionary,dictLength,0)),s.wrap=0,dictLength>=s.w_size&&(wrap===0&&(zero(s.head),s.strstart=0,s.block_start=0,s.insert=0),tmpDict=new utils.Buf8(s.w_size),utils.
arraySet(tmpDict,dictionary,dictLength-s.w_size,s.w_size,0),dictionary=tmpDict,dictLength=s.w_size),avail=strm.avail_in,next=strm.next_in,input=strm.input,strm.
avail_in=dictLength,strm.next_in=0,strm.input=dictionary,fill_window(s);s.lookahead>=MIN_MATCH;){str=s.strstart,n=s.lookahead-(MIN_MATCH-1);do s.ins_h=(s.ins_h<<
s.hash_shift^s.window[str+MIN_MATCH-1])&s.hash_mask,s.prev[str&s.w_mask]=s.head[s.ins_h],s.head[s.ins_h]=str,str++;while(--n);s.strstart=str,s.lookahead=MIN_MATCH-
1,fill_window(s)}return s.strstart+=s.lookahead,s.block_start=s.strstart,s.insert=s.lookahead,s.lookahead=0,s.match_length=s.prev_length=MIN_MATCH-1,s.match_available=
0,strm.next_in=next,strm.input=input,strm.avail_in=avail,s.wrap=wrap,Z_OK}exports.deflateInit=deflateInit;exports.deflateInit2=deflateInit2;exports.deflateReset=
deflateReset;exports.deflateResetKeep=deflateResetKeep;exports.deflateSetHeader=deflateSetHeader;exports.deflate=deflate;exports.deflateEnd=deflateEnd;exports.deflateSetDictionary=
deflateSetDictionary;exports.deflateInfo="pako deflate (from Nodeca project)"}});var require_strings=__commonJS({"node_modules/pako/lib/utils/strings.js"(exports){"use strict";var utils=require_common(),STR_APPLY_OK=!0,STR_APPLY_UIA_OK=!0;try{
String.fromCharCode.apply(null,[0])}catch{STR_APPLY_OK=!1}try{String.fromCharCode.apply(null,new Uint8Array(1))}catch{STR_APPLY_UIA_OK=!1}var _utf8len=new utils.
Buf8(256);for(q=0;q<256;q++)_utf8len[q]=q>=252?6:q>=248?5:q>=240?4:q>=224?3:q>=192?2:1;var q;_utf8len[254]=_utf8len[254]=1;exports.string2buf=function(str){var buf,
c,c2,m_pos,i,str_len=str.length,buf_len=0;for(m_pos=0;m_pos<str_len;m_pos++)c=str.charCodeAt(m_pos),(c&64512)===55296&&m_pos+1<str_len&&(c2=str.charCodeAt(m_pos+
1),(c2&64512)===56320&&(c=65536+(c-55296<<10)+(c2-56320),m_pos++)),buf_len+=c<128?1:c<2048?2:c<65536?3:4;for(buf=new utils.Buf8(buf_len),i=0,m_pos=0;i<buf_len;m_pos++)
c=str.charCodeAt(m_pos),(c&64512)===55296&&m_pos+1<str_len&&(c2=str.charCodeAt(m_pos+1),(c2&64512)===56320&&(c=65536+(c-55296<<10)+(c2-56320),m_pos++)),c<128?buf[i++]=
c:c<2048?(buf[i++]=192|c>>>6,buf[i++]=128|c&63):c<65536?(buf[i++]=224|c>>>12,buf[i++]=128|c>>>6&63,buf[i++]=128|c&63):(buf[i++]=240|c>>>18,buf[i++]=128|c>>>12&63,
buf[i++]=128|c>>>6&63,buf[i++]=128|c&63);return buf};function buf2binstring(buf,len){if(len<65534&&(buf.subarray&&STR_APPLY_UIA_OK||!buf.subarray&&STR_APPLY_OK))
return String.fromCharCode.apply(null,utils.shrinkBuf(buf,len));for(var result="",i=0;i<len;i++)result+=String.fromCharCode(buf[i]);return result}exports.buf2binstring=
function(buf){return buf2binstring(buf,buf.length)};exports.binstring2buf=function(str){for(var buf=new utils.Buf8(str.length),i=0,len=buf.length;i<len;i++)buf[i]=
str.charCodeAt(i);return buf};exports.buf2string=function(buf,max){var i,out,c,c_len,len=max||buf.length,utf16buf=new Array(len*2);for(out=0,i=0;i<len;){if(c=buf[i++],
c<128){utf16buf[out++]=c;continue}if(c_len=_utf8len[c],c_len>4){utf16buf[out++]=65533,i+=c_len-1;continue}for(c&=c_len===2?31:c_len===3?15:7;c_len>1&&i<len;)c=c<<
6|buf[i++]&63,c_len--;if(c_len>1){utf16buf[out++]=65533;continue}c<65536?utf16buf[out++]=c:(c-=65536,utf16buf[out++]=55296|c>>10&1023,utf16buf[out++]=56320|c&1023)}
return buf2binstring(utf16buf,out)};exports.utf8border=function(buf,max){var pos;for(max=max||buf.length,max>buf.length&&(max=buf.length),pos=max-1;pos>=0&&(buf[pos]&
192)===128;)pos--;return pos<0||pos===0?max:pos+_utf8len[buf[pos]]>max?pos:max}}});var require_zstream=__commonJS({"node_modules/pako/lib/zlib/zstream.js"(exports,module){"use strict";function ZStream(){this.input=null,this.next_in=0,this.avail_in=
0,this.total_in=0,this.output=null,this.next_out=0,this.avail_out=0,this.total_out=0,this.msg="",this.state=null,this.data_type=2,this.adler=0}module.exports=ZStream}});var require_deflate2=__commonJS({"node_modules/pako/lib/deflate.js"(exports){"use strict";var zlib_deflate=require_deflate(),utils=require_common(),strings=require_strings(),
msg=require_messages(),ZStream=require_zstream(),toString=Object.prototype.toString,Z_NO_FLUSH=0,Z_FINISH=4,Z_OK=0,Z_STREAM_END=1,Z_SYNC_FLUSH=2,Z_DEFAULT_COMPRESSION=-1,
Z_DEFAULT_STRATEGY=0,Z_DEFLATED=8;function Deflate(options){if(!(this instanceof Deflate))return new Deflate(options);this.options=utils.assign({level:Z_DEFAULT_COMPRESSION,
method:Z_DEFLATED,chunkSize:16384,windowBits:15,memLevel:8,strategy:Z_DEFAULT_STRATEGY,to:""},options||{});var opt=this.options;opt.raw&&opt.windowBits>0?opt.windowBits=
-opt.windowBits:opt.gzip&&opt.windowBits>0&&opt.windowBits<16&&(opt.windowBits+=16),this.err=0,this.msg="",this.ended=!1,this.chunks=[],this.strm=new ZStream,this.
strm.avail_out=0;var status=zlib_deflate.deflateInit2(this.strm,opt.level,opt.method,opt.windowBits,opt.memLevel,opt.strategy);if(status!==Z_OK)throw new Error(
msg[status]);if(opt.header&&zlib_deflate.deflateSetHeader(this.strm,opt.header),opt.dictionary){var dict;if(typeof opt.dictionary=="string"?dict=strings.string2buf(
opt.dictionary):toString.call(opt.dictionary)==="[object ArrayBuffer]"?dict=new Uint8Array(opt.dictionary):dict=opt.dictionary,status=zlib_deflate.deflateSetDictionary(
this.strm,dict),status!==Z_OK)throw new Error(msg[status]);this._dict_set=!0}}Deflate.prototype.push=function(data,mode){var strm=this.strm,chunkSize=this.options.
chunkSize,status,_mode;if(this.ended)return!1;_mode=mode===~~mode?mode:mode===!0?Z_FINISH:Z_NO_FLUSH,typeof data=="string"?strm.input=strings.string2buf(data):toString.
call(data)==="[object ArrayBuffer]"?strm.input=new Uint8Array(data):strm.input=data,strm.next_in=0,strm.avail_in=strm.input.length;do{if(strm.avail_out===0&&(strm.
output=new utils.Buf8(chunkSize),strm.next_out=0,strm.avail_out=chunkSize),status=zlib_deflate.deflate(strm,_mode),status!==Z_STREAM_END&&status!==Z_OK)return this.
onEnd(status),this.ended=!0,!1;(strm.avail_out===0||strm.avail_in===0&&(_mode===Z_FINISH||_mode===Z_SYNC_FLUSH))&&(this.options.to==="string"?this.onData(strings.
buf2binstring(utils.shrinkBuf(strm.output,strm.next_out))):this.onData(utils.shrinkBuf(strm.output,strm.next_out)))}while((strm.avail_in>0||strm.avail_out===0)&&
status!==Z_STREAM_END);return _mode===Z_FINISH?(status=zlib_deflate.deflateEnd(this.strm),this.onEnd(status),this.ended=!0,status===Z_OK):(_mode===Z_SYNC_FLUSH&&
(this.onEnd(Z_OK),strm.avail_out=0),!0)};Deflate.prototype.onData=function(chunk){this.chunks.push(chunk)};Deflate.prototype.onEnd=function(status){status===Z_OK&&
(this.options.to==="string"?this.result=this.chunks.join(""):this.result=utils.flattenChunks(this.chunks)),this.chunks=[],this.err=status,this.msg=this.strm.msg};
function deflate(input,options){var deflator=new Deflate(options);if(deflator.push(input,!0),deflator.err)throw deflator.msg||msg[deflator.err];return deflator.
result}function deflateRaw(input,options){return options=options||{},options.raw=!0,deflate(input,options)}function gzip(input,options){return options=options||
{},options.gzip=!0,deflate(input,options)}exports.Deflate=Deflate;exports.deflate=deflate;exports.deflateRaw=deflateRaw;exports.gzip=gzip}});var require_inffast=__commonJS({"node_modules/pako/lib/zlib/inffast.js"(exports,module){"use strict";var BAD=30,TYPE=12;module.exports=function(strm,start){var state,
_in,last,_out,beg,end,dmax,wsize,whave,wnext,s_window,hold,bits,lcode,dcode,lmask,dmask,here,op,len,dist,from,from_source,input,output;state=strm.state,_in=strm.
next_in,input=strm.input,last=_in+(strm.avail_in-5),_out=strm.next_out,output=strm.output,beg=_out-(start-strm.avail_out),end=_out+(strm.avail_out-257),dmax=state.
dmax,wsize=state.wsize,whave=state.whave,wnext=state.wnext,s_window=state.window,hold=state.hold,bits=state.bits,lcode=state.lencode,dcode=state.distcode,lmask=
(1<<state.lenbits)-1,dmask=(1<<state.distbits)-1;top:do{bits<15&&(hold+=input[_in++]<<bits,bits+=8,hold+=input[_in++]<<bits,bits+=8),here=lcode[hold&lmask];dolen:
for(;;){if(op=here>>>24,hold>>>=op,bits-=op,op=here>>>16&255,op===0)output[_out++]=here&65535;else if(op&16){len=here&65535,op&=15,op&&(bits<op&&(hold+=input[_in++]<<
bits,bits+=8),len+=hold&(1<<op)-1,hold>>>=op,bits-=op),bits<15&&(hold+=input[_in++]<<bits,bits+=8,hold+=input[_in++]<<bits,bits+=8),here=dcode[hold&dmask];dodist:
for(;;){if(op=here>>>24,hold>>>=op,bits-=op,op=here>>>16&255,op&16){if(dist=here&65535,op&=15,bits<op&&(hold+=input[_in++]<<bits,bits+=8,bits<op&&(hold+=input[_in++]<<
bits,bits+=8)),dist+=hold&(1<<op)-1,dist>dmax){strm.msg="invalid distance too far back",state.mode=BAD;break top}if(hold>>>=op,bits-=op,op=_out-beg,dist>op){if(op=
dist-op,op>whave&&state.sane){strm.msg="invalid distance too far back",state.mode=BAD;break top}if(from=0,from_source=s_window,wnext===0){if(from+=wsize-op,op<len){
len-=op;do output[_out++]=s_window[from++];while(--op);from=_out-dist,from_source=output}}else if(wnext<op){if(from+=wsize+wnext-op,op-=wnext,op<len){len-=op;do
output[_out++]=s_window[from++];while(--op);if(from=0,wnext<len){op=wnext,len-=op;do output[_out++]=s_window[from++];while(--op);from=_out-dist,from_source=output}}}else if(from+=
wnext-op,op<len){len-=op;do output[_out++]=s_window[from++];while(--op);from=_out-dist,from_source=output}for(;len>2;)output[_out++]=from_source[from++],output[_out++]=
from_source[from++],output[_out++]=from_source[from++],len-=3;len&&(output[_out++]=from_source[from++],len>1&&(output[_out++]=from_source[from++]))}else{from=_out-
dist;do output[_out++]=output[from++],output[_out++]=output[from++],output[_out++]=output[from++],len-=3;while(len>2);len&&(output[_out++]=output[from++],len>1&&
(output[_out++]=output[from++]))}}else if((op&64)===0){here=dcode[(here&65535)+(hold&(1<<op)-1)];continue dodist}else{strm.msg="invalid distance code",state.mode=
BAD;break top}break}}else if((op&64)===0){here=lcode[(here&65535)+(hold&(1<<op)-1)];continue dolen}else if(op&32){state.mode=TYPE;break top}else{strm.msg="inval\
id literal/length code",state.mode=BAD;break top}break}}while(_in<last&&_out<end);len=bits>>3,_in-=len,bits-=len<<3,hold&=(1<<bits)-1,strm.next_in=_in,strm.next_out=
_out,strm.avail_in=_in<last?5+(last-_in):5-(_in-last),strm.avail_out=_out<end?257+(end-_out):257-(_out-end),state.hold=hold,state.bits=bits}}});var require_inftrees=__commonJS({"node_modules/pako/lib/zlib/inftrees.js"(exports,module){"use strict";var utils=require_common(),MAXBITS=15,ENOUGH_LENS=852,ENOUGH_DISTS=592,
CODES=0,LENS=1,DISTS=2,lbase=[3,4,5,6,7,8,9,10,11,13,15,17,19,23,27,31,35,43,51,59,67,83,99,115,131,163,195,227,258,0,0],lext=[16,16,16,16,16,16,16,16,17,17,17,
17,18,18,18,18,19,19,19,19,20,20,20,20,21,21,21,21,16,72,78],dbase=[1,2,3,4,5,7,9,13,17,25,33,49,65,97,129,193,257,385,513,769,1025,1537,2049,3073,4097,6145,8193,
12289,16385,24577,0,0],dext=[16,16,16,16,17,17,18,18,19,19,20,20,21,21,22,22,23,23,24,24,25,25,26,26,27,27,28,28,29,29,64,64];module.exports=function(type,lens,lens_index,codes,table,table_index,work,opts){
var bits=opts.bits,len=0,sym=0,min=0,max=0,root=0,curr=0,drop=0,left=0,used=0,huff=0,incr,fill,low,mask,next,base=null,base_index=0,end,count=new utils.Buf16(MAXBITS+
1),offs=new utils.Buf16(MAXBITS+1),extra=null,extra_index=0,here_bits,here_op,here_val;for(len=0;len<=MAXBITS;len++)count[len]=0;for(sym=0;sym<codes;sym++)count[lens[lens_index+
sym]]++;for(root=bits,max=MAXBITS;max>=1&&count[max]===0;max--);if(root>max&&(root=max),max===0)return table[table_index++]=1<<24|64<<16|0,table[table_index++]=
1<<24|64<<16|0,opts.bits=1,0;for(min=1;min<max&&count[min]===0;min++);for(root<min&&(root=min),left=1,len=1;len<=MAXBITS;len++)if(left<<=1,left-=count[len],left<
0)return-1;if(left>0&&(type===CODES||max!==1))return-1;for(offs[1]=0,len=1;len<MAXBITS;len++)offs[len+1]=offs[len]+count[len];for(sym=0;sym<codes;sym++)lens[lens_index+
sym]!==0&&(work[offs[lens[lens_index+sym]]++]=sym);if(type===CODES?(base=extra=work,end=19):type===LENS?(base=lbase,base_index-=257,extra=lext,extra_index-=257,
end=256):(base=dbase,extra=dext,end=-1),huff=0,sym=0,len=min,next=table_index,curr=root,drop=0,low=-1,used=1<<root,mask=used-1,type===LENS&&used>ENOUGH_LENS||type===
DISTS&&used>ENOUGH_DISTS)return 1;for(;;){here_bits=len-drop,work[sym]<end?(here_op=0,here_val=work[sym]):work[sym]>end?(here_op=extra[extra_index+work[sym]],here_val=
base[base_index+work[sym]]):(here_op=96,here_val=0),incr=1<<len-drop,fill=1<<curr,min=fill;do fill-=incr,table[next+(huff>>drop)+fill]=here_bits<<24|here_op<<16|
here_val|0;while(fill!==0);for(incr=1<<len-1;huff&incr;)incr>>=1;if(incr!==0?(huff&=incr-1,huff+=incr):huff=0,sym++,--count[len]===0){if(len===max)break;len=lens[lens_index+
work[sym]]}if(len>root&&(huff&mask)!==low){for(drop===0&&(drop=root),next+=min,curr=len-drop,left=1<<curr;curr+drop<max&&(left-=count[curr+drop],!(left<=0));)curr++,
left<<=1;if(used+=1<<curr,type===LENS&&used>ENOUGH_LENS||type===DISTS&&used>ENOUGH_DISTS)return 1;low=huff&mask,table[low]=root<<24|curr<<16|next-table_index|0}}
return huff!==0&&(table[next+huff]=len-drop<<24|64<<16|0),opts.bits=root,0}}});var require_inflate=__commonJS({"node_modules/pako/lib/zlib/inflate.js"(exports){"use strict";var utils=require_common(),adler32=require_adler32(),crc32=require_crc322(),
inflate_fast=require_inffast(),inflate_table=require_inftrees(),CODES=0,LENS=1,DISTS=2,Z_FINISH=4,Z_BLOCK=5,Z_TREES=6,Z_OK=0,Z_STREAM_END=1,Z_NEED_DICT=2,Z_STREAM_ERROR=-2,
Z_DATA_ERROR=-3,Z_MEM_ERROR=-4,Z_BUF_ERROR=-5,Z_DEFLATED=8,HEAD=1,FLAGS=2,TIME=3,OS=4,EXLEN=5,EXTRA=6,NAME=7,COMMENT=8,HCRC=9,DICTID=10,DICT=11,TYPE=12,TYPEDO=13,
STORED=14,COPY_=15,COPY=16,TABLE=17,LENLENS=18,CODELENS=19,LEN_=20,LEN=21,LENEXT=22,DIST=23,DISTEXT=24,MATCH=25,LIT=26,CHECK=27,LENGTH=28,DONE=29,BAD=30,MEM=31,
SYNC=32,ENOUGH_LENS=852,ENOUGH_DISTS=592,MAX_WBITS=15,DEF_WBITS=MAX_WBITS;function zswap32(q){return(q>>>24&255)+(q>>>8&65280)+((q&65280)<<8)+((q&255)<<24)}function InflateState(){
this.mode=0,this.last=!1,this.wrap=0,this.havedict=!1,this.flags=0,this.dmax=0,this.check=0,this.total=0,this.head=null,this.wbits=0,this.wsize=0,this.whave=0,this.
wnext=0,this.window=null,this.hold=0,this.bits=0,this.length=0,this.offset=0,this.extra=0,this.lencode=null,this.distcode=null,this.lenbits=0,this.distbits=0,this.
ncode=0,this.nlen=0,this.ndist=0,this.have=0,this.next=null,this.lens=new utils.Buf16(320),this.work=new utils.Buf16(288),this.lendyn=null,this.distdyn=null,this.
sane=0,this.back=0,this.was=0}function inflateResetKeep(strm){var state;return!strm||!strm.state?Z_STREAM_ERROR:(state=strm.state,strm.total_in=strm.total_out=state.
total=0,strm.msg="",state.wrap&&(strm.adler=state.wrap&1),state.mode=HEAD,state.last=0,state.havedict=0,state.dmax=32768,state.head=null,state.hold=0,state.bits=
0,state.lencode=state.lendyn=new utils.Buf32(ENOUGH_LENS),state.distcode=state.distdyn=new utils.Buf32(ENOUGH_DISTS),state.sane=1,state.back=-1,Z_OK)}function inflateReset(strm){
var state;return!strm||!strm.state?Z_STREAM_ERROR:(state=strm.state,state.wsize=0,state.whave=0,state.wnext=0,inflateResetKeep(strm))}function inflateReset2(strm,windowBits){
var wrap,state;return!strm||!strm.state||(state=strm.state,windowBits<0?(wrap=0,windowBits=-windowBits):(wrap=(windowBits>>4)+1,windowBits<48&&(windowBits&=15)),
windowBits&&(windowBits<8||windowBits>15))?Z_STREAM_ERROR:(state.window!==null&&state.wbits!==windowBits&&(state.window=null),state.wrap=wrap,state.wbits=windowBits,
inflateReset(strm))}function inflateInit2(strm,windowBits){var ret,state;return strm?(state=new InflateState,strm.state=state,state.window=null,ret=inflateReset2(
strm,windowBits),ret!==Z_OK&&(strm.state=null),ret):Z_STREAM_ERROR}function inflateInit(strm){return inflateInit2(strm,DEF_WBITS)}var virgin=!0,lenfix,distfix;function fixedtables(state){
if(virgin){var sym;for(lenfix=new utils.Buf32(512),distfix=new utils.Buf32(32),sym=0;sym<144;)state.lens[sym++]=8;for(;sym<256;)state.lens[sym++]=9;for(;sym<280;)
state.lens[sym++]=7;for(;sym<288;)state.lens[sym++]=8;for(inflate_table(LENS,state.lens,0,288,lenfix,0,state.work,{bits:9}),sym=0;sym<32;)state.lens[sym++]=5;inflate_table(
DISTS,state.lens,0,32,distfix,0,state.work,{bits:5}),virgin=!1}state.lencode=lenfix,state.lenbits=9,state.distcode=distfix,state.distbits=5}function updatewindow(strm,src,end,copy){
var dist,state=strm.state;return state.window===null&&(state.wsize=1<<state.wbits,state.wnext=0,state.whave=0,state.window=new utils.Buf8(state.wsize)),copy>=state.
wsize?(utils.arraySet(state.window,src,end-state.wsize,state.wsize,0),state.wnext=0,state.whave=state.wsize):(dist=state.wsize-state.wnext,dist>copy&&(dist=copy),
utils.arraySet(state.window,src,end-copy,dist,state.wnext),copy-=dist,copy?(utils.arraySet(state.window,src,end-copy,copy,0),state.wnext=copy,state.whave=state.
wsize):(state.wnext+=dist,state.wnext===state.wsize&&(state.wnext=0),state.whave<state.wsize&&(state.whave+=dist))),0}function inflate(strm,flush){var state,input,
output,next,put,have,left,hold,bits,_in,_out,copy,from,from_source,here=0,here_bits,here_op,here_val,last_bits,last_op,last_val,len,ret,hbuf=new utils.Buf8(4),opts,
n,order=[16,17,18,0,8,7,9,6,10,5,11,4,12,3,13,2,14,1,15];if(!strm||!strm.state||!strm.output||!strm.input&&strm.avail_in!==0)return Z_STREAM_ERROR;state=strm.state,
state.mode===TYPE&&(state.mode=TYPEDO),put=strm.next_out,output=strm.output,left=strm.avail_out,next=strm.next_in,input=strm.input,have=strm.avail_in,hold=state.
hold,bits=state.bits,_in=have,_out=left,ret=Z_OK;inf_leave:for(;;)switch(state.mode){case HEAD:if(state.wrap===0){state.mode=TYPEDO;break}for(;bits<16;){if(have===
0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}if(state.wrap&2&&hold===35615){state.check=0,hbuf[0]=hold&255,hbuf[1]=hold>>>8&255,state.check=crc32(
state.check,hbuf,2,0),hold=0,bits=0,state.mode=FLAGS;break}if(state.flags=0,state.head&&(state.head.done=!1),!(state.wrap&1)||(((hold&255)<<8)+(hold>>8))%31){strm.
msg="incorrect header check",state.mode=BAD;break}if((hold&15)!==Z_DEFLATED){strm.msg="unknown compression method",state.mode=BAD;break}if(hold>>>=4,bits-=4,len=
(hold&15)+8,state.wbits===0)state.wbits=len;else if(len>state.wbits){strm.msg="invalid window size",state.mode=BAD;break}state.dmax=1<<len,strm.adler=state.check=
1,state.mode=hold&512?DICTID:TYPE,hold=0,bits=0;break;case FLAGS:for(;bits<16;){if(have===0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}if(state.flags=
hold,(state.flags&255)!==Z_DEFLATED){strm.msg="unknown compression method",state.mode=BAD;break}if(state.flags&57344){strm.msg="unknown header flags set",state.
mode=BAD;break}state.head&&(state.head.text=hold>>8&1),state.flags&512&&(hbuf[0]=hold&255,hbuf[1]=hold>>>8&255,state.check=crc32(state.check,hbuf,2,0)),hold=0,bits=
0,state.mode=TIME;case TIME:for(;bits<32;){if(have===0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}state.head&&(state.head.time=hold),state.flags&512&&
(hbuf[0]=hold&255,hbuf[1]=hold>>>8&255,hbuf[2]=hold>>>16&255,hbuf[3]=hold>>>24&255,state.check=crc32(state.check,hbuf,4,0)),hold=0,bits=0,state.mode=OS;case OS:
for(;bits<16;){if(have===0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}state.head&&(state.head.xflags=hold&255,state.head.os=hold>>8),state.flags&512&&
(hbuf[0]=hold&255,hbuf[1]=hold>>>8&255,state.check=crc32(state.check,hbuf,2,0)),hold=0,bits=0,state.mode=EXLEN;case EXLEN:if(state.flags&1024){for(;bits<16;){if(have===
0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}state.length=hold,state.head&&(state.head.extra_len=hold),state.flags&512&&(hbuf[0]=hold&255,hbuf[1]=
hold>>>8&255,state.check=crc32(state.check,hbuf,2,0)),hold=0,bits=0}else state.head&&(state.head.extra=null);state.mode=EXTRA;case EXTRA:if(state.flags&1024&&(copy=
state.length,copy>have&&(copy=have),copy&&(state.head&&(len=state.head.extra_len-state.length,state.head.extra||(state.head.extra=new Array(state.head.extra_len)),
utils.arraySet(state.head.extra,input,next,copy,len)),state.flags&512&&(state.check=crc32(state.check,input,copy,next)),have-=copy,next+=copy,state.length-=copy),
state.length))break inf_leave;state.length=0,state.mode=NAME;case NAME:if(state.flags&2048){if(have===0)break inf_leave;copy=0;do len=input[next+copy++],state.head&&
len&&state.length<65536&&(state.head.name+=String.fromCharCode(len));while(len&&copy<have);if(state.flags&512&&(state.check=crc32(state.check,input,copy,next)),
have-=copy,next+=copy,len)break inf_leave}else state.head&&(state.head.name=null);state.length=0,state.mode=COMMENT;case COMMENT:if(state.flags&4096){if(have===
0)break inf_leave;copy=0;do len=input[next+copy++],state.head&&len&&state.length<65536&&(state.head.comment+=String.fromCharCode(len));while(len&&copy<have);if(state.
flags&512&&(state.check=crc32(state.check,input,copy,next)),have-=copy,next+=copy,len)break inf_leave}else state.head&&(state.head.comment=null);state.mode=HCRC;case HCRC:
if(state.flags&512){for(;bits<16;){if(have===0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}if(hold!==(state.check&65535)){strm.msg="header crc mism\
atch",state.mode=BAD;break}hold=0,bits=0}state.head&&(state.head.hcrc=state.flags>>9&1,state.head.done=!0),strm.adler=state.check=0,state.mode=TYPE;break;case DICTID:
for(;bits<32;){if(have===0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}strm.adler=state.check=zswap32(hold),hold=0,bits=0,state.mode=DICT;case DICT:
if(state.havedict===0)return strm.next_out=put,strm.avail_out=left,strm.next_in=next,strm.avail_in=have,state.hold=hold,state.bits=bits,Z_NEED_DICT;strm.adler=state.
check=1,state.mode=TYPE;case TYPE:if(flush===Z_BLOCK||flush===Z_TREES)break inf_leave;case TYPEDO:if(state.last){hold>>>=bits&7,bits-=bits&7,state.mode=CHECK;break}
for(;bits<3;){if(have===0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}switch(state.last=hold&1,hold>>>=1,bits-=1,hold&3){case 0:state.mode=STORED;break;case 1:
if(fixedtables(state),state.mode=LEN_,flush===Z_TREES){hold>>>=2,bits-=2;break inf_leave}break;case 2:state.mode=TABLE;break;case 3:strm.msg="invalid block type",
state.mode=BAD}hold>>>=2,bits-=2;break;case STORED:for(hold>>>=bits&7,bits-=bits&7;bits<32;){if(have===0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=
8}if((hold&65535)!==(hold>>>16^65535)){strm.msg="invalid stored block lengths",state.mode=BAD;break}if(state.length=hold&65535,hold=0,bits=0,state.mode=COPY_,flush===
Z_TREES)break inf_leave;case COPY_:state.mode=COPY;case COPY:if(copy=state.length,copy){if(copy>have&&(copy=have),copy>left&&(copy=left),copy===0)break inf_leave;
utils.arraySet(output,input,next,copy,put),have-=copy,next+=copy,left-=copy,put+=copy,state.length-=copy;break}state.mode=TYPE;break;case TABLE:for(;bits<14;){if(have===
0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}if(state.nlen=(hold&31)+257,hold>>>=5,bits-=5,state.ndist=(hold&31)+1,hold>>>=5,bits-=5,state.ncode=(hold&
15)+4,hold>>>=4,bits-=4,state.nlen>286||state.ndist>30){strm.msg="too many length or distance symbols",state.mode=BAD;break}state.have=0,state.mode=LENLENS;case LENLENS:
for(;state.have<state.ncode;){for(;bits<3;){if(have===0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}state.lens[order[state.have++]]=hold&7,hold>>>=
3,bits-=3}for(;state.have<19;)state.lens[order[state.have++]]=0;if(state.lencode=state.lendyn,state.lenbits=7,opts={bits:state.lenbits},ret=inflate_table(CODES,
state.lens,0,19,state.lencode,0,state.work,opts),state.lenbits=opts.bits,ret){strm.msg="invalid code lengths set",state.mode=BAD;break}state.have=0,state.mode=CODELENS;case CODELENS:
for(;state.have<state.nlen+state.ndist;){for(;here=state.lencode[hold&(1<<state.lenbits)-1],here_bits=here>>>24,here_op=here>>>16&255,here_val=here&65535,!(here_bits<=
bits);){if(have===0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}if(here_val<16)hold>>>=here_bits,bits-=here_bits,state.lens[state.have++]=here_val;else{
if(here_val===16){for(n=here_bits+2;bits<n;){if(have===0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}if(hold>>>=here_bits,bits-=here_bits,state.have===
0){strm.msg="invalid bit length repeat",state.mode=BAD;break}len=state.lens[state.have-1],copy=3+(hold&3),hold>>>=2,bits-=2}else if(here_val===17){for(n=here_bits+
3;bits<n;){if(have===0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}hold>>>=here_bits,bits-=here_bits,len=0,copy=3+(hold&7),hold>>>=3,bits-=3}else{for(n=
here_bits+7;bits<n;){if(have===0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}hold>>>=here_bits,bits-=here_bits,len=0,copy=11+(hold&127),hold>>>=7,bits-=
7}if(state.have+copy>state.nlen+state.ndist){strm.msg="invalid bit length repeat",state.mode=BAD;break}for(;copy--;)state.lens[state.have++]=len}}if(state.mode===
BAD)break;if(state.lens[256]===0){strm.msg="invalid code -- missing end-of-block",state.mode=BAD;break}if(state.lenbits=9,opts={bits:state.lenbits},ret=inflate_table(
LENS,state.lens,0,state.nlen,state.lencode,0,state.work,opts),state.lenbits=opts.bits,ret){strm.msg="invalid literal/lengths set",state.mode=BAD;break}if(state.
distbits=6,state.distcode=state.distdyn,opts={bits:state.distbits},ret=inflate_table(DISTS,state.lens,state.nlen,state.ndist,state.distcode,0,state.work,opts),state.
distbits=opts.bits,ret){strm.msg="invalid distances set",state.mode=BAD;break}if(state.mode=LEN_,flush===Z_TREES)break inf_leave;case LEN_:state.mode=LEN;case LEN:
if(have>=6&&left>=258){strm.next_out=put,strm.avail_out=left,strm.next_in=next,strm.avail_in=have,state.hold=hold,state.bits=bits,inflate_fast(strm,_out),put=strm.
next_out,output=strm.output,left=strm.avail_out,next=strm.next_in,input=strm.input,have=strm.avail_in,hold=state.hold,bits=state.bits,state.mode===TYPE&&(state.
back=-1);break}for(state.back=0;here=state.lencode[hold&(1<<state.lenbits)-1],here_bits=here>>>24,here_op=here>>>16&255,here_val=here&65535,!(here_bits<=bits);){
if(have===0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}if(here_op&&(here_op&240)===0){for(last_bits=here_bits,last_op=here_op,last_val=here_val;here=
state.lencode[last_val+((hold&(1<<last_bits+last_op)-1)>>last_bits)],here_bits=here>>>24,here_op=here>>>16&255,here_val=here&65535,!(last_bits+here_bits<=bits);){
if(have===0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}hold>>>=last_bits,bits-=last_bits,state.back+=last_bits}if(hold>>>=here_bits,bits-=here_bits,
state.back+=here_bits,state.length=here_val,here_op===0){state.mode=LIT;break}if(here_op&32){state.back=-1,state.mode=TYPE;break}if(here_op&64){strm.msg="invali\
d literal/length code",state.mode=BAD;break}state.extra=here_op&15,state.mode=LENEXT;case LENEXT:if(state.extra){for(n=state.extra;bits<n;){if(have===0)break inf_leave;
have--,hold+=input[next++]<<bits,bits+=8}state.length+=hold&(1<<state.extra)-1,hold>>>=state.extra,bits-=state.extra,state.back+=state.extra}state.was=state.length,
state.mode=DIST;case DIST:for(;here=state.distcode[hold&(1<<state.distbits)-1],here_bits=here>>>24,here_op=here>>>16&255,here_val=here&65535,!(here_bits<=bits);){
if(have===0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}if((here_op&240)===0){for(last_bits=here_bits,last_op=here_op,last_val=here_val;here=state.
distcode[last_val+((hold&(1<<last_bits+last_op)-1)>>last_bits)],here_bits=here>>>24,here_op=here>>>16&255,here_val=here&65535,!(last_bits+here_bits<=bits);){if(have===
0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}hold>>>=last_bits,bits-=last_bits,state.back+=last_bits}if(hold>>>=here_bits,bits-=here_bits,state.back+=
here_bits,here_op&64){strm.msg="invalid distance code",state.mode=BAD;break}state.offset=here_val,state.extra=here_op&15,state.mode=DISTEXT;case DISTEXT:if(state.
extra){for(n=state.extra;bits<n;){if(have===0)break inf_leave;have--,hold+=input[next++]<<bits,bits+=8}state.offset+=hold&(1<<state.extra)-1,hold>>>=state.extra,
bits-=state.extra,state.back+=state.extra}if(state.offset>state.dmax){strm.msg="invalid distance too far back",state.mode=BAD;break}state.mode=MATCH;case MATCH:
if(left===0)break inf_leave;if(copy=_out-left,state.offset>copy){if(copy=state.offset-copy,copy>state.whave&&state.sane){strm.msg="invalid distance too far back",
state.mode=BAD;break}copy>state.wnext?(copy-=state.wnext,from=state.wsize-copy):from=state.wnext-copy,copy>state.length&&(copy=state.length),from_source=state.window}else
from_source=output,from=put-state.offset,copy=state.length;copy>left&&(copy=left),left-=copy,state.length-=copy;do output[put++]=from_source[from++];while(--copy);
state.length===0&&(state.mode=LEN);break;case LIT:if(left===0)break inf_leave;output[put++]=state.length,left--,state.mode=LEN;break;case CHECK:if(state.wrap){for(;bits<
32;){if(have===0)break inf_leave;have--,hold|=input[next++]<<bits,bits+=8}if(_out-=left,strm.total_out+=_out,state.total+=_out,_out&&(strm.adler=state.check=state.
flags?crc32(state.check,output,_out,put-_out):adler32(state.check,output,_out,put-_out)),_out=left,(state.flags?hold:zswap32(hold))!==state.check){strm.msg="inc\
orrect data check",state.mode=BAD;break}hold=0,bits=0}state.mode=LENGTH;case LENGTH:if(state.wrap&&state.flags){for(;bits<32;){if(have===0)break inf_leave;have--,
hold+=input[next++]<<bits,bits+=8}if(hold!==(state.total&4294967295)){strm.msg="incorrect length check",state.mode=BAD;break}hold=0,bits=0}state.mode=DONE;case DONE:
ret=Z_STREAM_END;break inf_leave;case BAD:ret=Z_DATA_ERROR;break inf_leave;case MEM:return Z_MEM_ERROR;case SYNC:default:return Z_STREAM_ERROR}return strm.next_out=
put,strm.avail_out=left,strm.next_in=next,strm.avail_in=have,state.hold=hold,state.bits=bits,(state.wsize||_out!==strm.avail_out&&state.mode<BAD&&(state.mode<CHECK||
flush!==Z_FINISH))&&updatewindow(strm,strm.output,strm.next_out,_out-strm.avail_out)?(state.mode=MEM,Z_MEM_ERROR):(_in-=strm.avail_in,_out-=strm.avail_out,strm.
total_in+=_in,strm.total_out+=_out,state.total+=_out,state.wrap&&_out&&(strm.adler=state.check=state.flags?crc32(state.check,output,_out,strm.next_out-_out):adler32(
state.check,output,_out,strm.next_out-_out)),strm.data_type=state.bits+(state.last?64:0)+(state.mode===TYPE?128:0)+(state.mode===LEN_||state.mode===COPY_?256:0),
(_in===0&&_out===0||flush===Z_FINISH)&&ret===Z_OK&&(ret=Z_BUF_ERROR),ret)}function inflateEnd(strm){if(!strm||!strm.state)return Z_STREAM_ERROR;var state=strm.state;
return state.window&&(state.window=null),strm.state=null,Z_OK}function inflateGetHeader(strm,head){var state;return!strm||!strm.state||(state=strm.state,(state.
wrap&2)===0)?Z_STREAM_ERROR:(state.head=head,head.done=!1,Z_OK)}function inflateSetDictionary(strm,dictionary){var dictLength=dictionary.length,state,dictid,ret;
return!strm||!strm.state||(state=strm.state,state.wrap!==0&&state.mode!==DICT)?Z_STREAM_ERROR:state.mode===DICT&&(dictid=1,dictid=adler32(dictid,dictionary,dictLength,
0),dictid!==state.check)?Z_DATA_ERROR:(ret=updatewindow(strm,dictionary,dictLength,dictLength),ret?(state.mode=MEM,Z_MEM_ERROR):(state.havedict=1,Z_OK))}exports.
inflateReset=inflateReset;exports.inflateReset2=inflateReset2;exports.inflateResetKeep=inflateResetKeep;exports.inflateInit=inflateInit;exports.inflateInit2=inflateInit2;
exports.inflate=inflate;exports.inflateEnd=inflateEnd;exports.inflateGetHeader=inflateGetHeader;exports.inflateSetDictionary=inflateSetDictionary;exports.inflateInfo=
"pako inflate (from Nodeca project)"}});var require_constants2=__commonJS({"node_modules/pako/lib/zlib/constants.js"(exports,module){"use strict";module.exports={Z_NO_FLUSH:0,Z_PARTIAL_FLUSH:1,Z_SYNC_FLUSH:2,
Z_FULL_FLUSH:3,Z_FINISH:4,Z_BLOCK:5,Z_TREES:6,Z_OK:0,Z_STREAM_END:1,Z_NEED_DICT:2,Z_ERRNO:-1,Z_STREAM_ERROR:-2,Z_DATA_ERROR:-3,Z_BUF_ERROR:-5,Z_NO_COMPRESSION:0,
Z_BEST_SPEED:1,Z_BEST_COMPRESSION:9,Z_DEFAULT_COMPRESSION:-1,Z_FILTERED:1,Z_HUFFMAN_ONLY:2,Z_RLE:3,Z_FIXED:4,Z_DEFAULT_STRATEGY:0,Z_BINARY:0,Z_TEXT:1,Z_UNKNOWN:2,
Z_DEFLATED:8}}});var require_gzheader=__commonJS({"node_modules/pako/lib/zlib/gzheader.js"(exports,module){"use strict";function GZheader(){this.text=0,this.time=0,this.xflags=0,
this.os=0,this.extra=null,this.extra_len=0,this.name="",this.comment="",this.hcrc=0,this.done=!1}module.exports=GZheader}});var require_inflate2=__commonJS({"node_modules/pako/lib/inflate.js"(exports){"use strict";var zlib_inflate=require_inflate(),utils=require_common(),strings=require_strings(),
c=require_constants2(),msg=require_messages(),ZStream=require_zstream(),GZheader=require_gzheader(),toString=Object.prototype.toString;function Inflate(options){
if(!(this instanceof Inflate))return new Inflate(options);this.options=utils.assign({chunkSize:16384,windowBits:0,to:""},options||{});var opt=this.options;opt.raw&&
opt.windowBits>=0&&opt.windowBits<16&&(opt.windowBits=-opt.windowBits,opt.windowBits===0&&(opt.windowBits=-15)),opt.windowBits>=0&&opt.windowBits<16&&!(options&&
options.windowBits)&&(opt.windowBits+=32),opt.windowBits>15&&opt.windowBits<48&&(opt.windowBits&15)===0&&(opt.windowBits|=15),this.err=0,this.msg="",this.ended=
!1,this.chunks=[],this.strm=new ZStream,this.strm.avail_out=0;var status=zlib_inflate.inflateInit2(this.strm,opt.windowBits);if(status!==c.Z_OK)throw new Error(
msg[status]);if(this.header=new GZheader,zlib_inflate.inflateGetHeader(this.strm,this.header),opt.dictionary&&(typeof opt.dictionary=="string"?opt.dictionary=strings.
string2buf(opt.dictionary):toString.call(opt.dictionary)==="[object ArrayBuffer]"&&(opt.dictionary=new Uint8Array(opt.dictionary)),opt.raw&&(status=zlib_inflate.
inflateSetDictionary(this.strm,opt.dictionary),status!==c.Z_OK)))throw new Error(msg[status])}Inflate.prototype.push=function(data,mode){var strm=this.strm,chunkSize=this.
options.chunkSize,dictionary=this.options.dictionary,status,_mode,next_out_utf8,tail,utf8str,allowBufError=!1;if(this.ended)return!1;_mode=mode===~~mode?mode:mode===
!0?c.Z_FINISH:c.Z_NO_FLUSH,typeof data=="string"?strm.input=strings.binstring2buf(data):toString.call(data)==="[object ArrayBuffer]"?strm.input=new Uint8Array(data):
strm.input=data,strm.next_in=0,strm.avail_in=strm.input.length;do{if(strm.avail_out===0&&(strm.output=new utils.Buf8(chunkSize),strm.next_out=0,strm.avail_out=chunkSize),
status=zlib_inflate.inflate(strm,c.Z_NO_FLUSH),status===c.Z_NEED_DICT&&dictionary&&(status=zlib_inflate.inflateSetDictionary(this.strm,dictionary)),status===c.Z_BUF_ERROR&&
allowBufError===!0&&(status=c.Z_OK,allowBufError=!1),status!==c.Z_STREAM_END&&status!==c.Z_OK)return this.onEnd(status),this.ended=!0,!1;strm.next_out&&(strm.avail_out===
0||status===c.Z_STREAM_END||strm.avail_in===0&&(_mode===c.Z_FINISH||_mode===c.Z_SYNC_FLUSH))&&(this.options.to==="string"?(next_out_utf8=strings.utf8border(strm.
output,strm.next_out),tail=strm.next_out-next_out_utf8,utf8str=strings.buf2string(strm.output,next_out_utf8),strm.next_out=tail,strm.avail_out=chunkSize-tail,tail&&
utils.arraySet(strm.output,strm.output,next_out_utf8,tail,0),this.onData(utf8str)):this.onData(utils.shrinkBuf(strm.output,strm.next_out))),strm.avail_in===0&&strm.
avail_out===0&&(allowBufError=!0)}while((strm.avail_in>0||strm.avail_out===0)&&status!==c.Z_STREAM_END);return status===c.Z_STREAM_END&&(_mode=c.Z_FINISH),_mode===
c.Z_FINISH?(status=zlib_inflate.inflateEnd(this.strm),this.onEnd(status),this.ended=!0,status===c.Z_OK):(_mode===c.Z_SYNC_FLUSH&&(this.onEnd(c.Z_OK),strm.avail_out=
0),!0)};Inflate.prototype.onData=function(chunk){this.chunks.push(chunk)};Inflate.prototype.onEnd=function(status){status===c.Z_OK&&(this.options.to==="string"?
this.result=this.chunks.join(""):this.result=utils.flattenChunks(this.chunks)),this.chunks=[],this.err=status,this.msg=this.strm.msg};function inflate(input,options){
var inflator=new Inflate(options);if(inflator.push(input,!0),inflator.err)throw inflator.msg||msg[inflator.err];return inflator.result}function inflateRaw(input,options){
return options=options||{},options.raw=!0,inflate(input,options)}exports.Inflate=Inflate;exports.inflate=inflate;exports.inflateRaw=inflateRaw;exports.ungzip=inflate}});var require_pako=__commonJS({"node_modules/pako/index.js"(exports,module){"use strict";var assign=require_common().assign,deflate=require_deflate2(),inflate=require_inflate2(),
constants=require_constants2(),pako={};assign(pako,deflate,inflate,constants);module.exports=pako}});var require_flate=__commonJS({"node_modules/jszip/lib/flate.js"(exports){"use strict";var USE_TYPEDARRAY=typeof Uint8Array<"u"&&typeof Uint16Array<"u"&&typeof Uint32Array<
"u",pako=require_pako(),utils=require_utils(),GenericWorker=require_GenericWorker(),ARRAY_TYPE=USE_TYPEDARRAY?"uint8array":"array";exports.magic="\b\0";function FlateWorker(action,options){
GenericWorker.call(this,"FlateWorker/"+action),this._pako=null,this._pakoAction=action,this._pakoOptions=options,this.meta={}}utils.inherits(FlateWorker,GenericWorker);
FlateWorker.prototype.processChunk=function(chunk){this.meta=chunk.meta,this._pako===null&&this._createPako(),this._pako.push(utils.transformTo(ARRAY_TYPE,chunk.
data),!1)};FlateWorker.prototype.flush=function(){GenericWorker.prototype.flush.call(this),this._pako===null&&this._createPako(),this._pako.push([],!0)};FlateWorker.
prototype.cleanUp=function(){GenericWorker.prototype.cleanUp.call(this),this._pako=null};FlateWorker.prototype._createPako=function(){this._pako=new pako[this._pakoAction](
{raw:!0,level:this._pakoOptions.level||-1});var self2=this;this._pako.onData=function(data){self2.push({data,meta:self2.meta})}};exports.compressWorker=function(compressionOptions){
return new FlateWorker("Deflate",compressionOptions)};exports.uncompressWorker=function(){return new FlateWorker("Inflate",{})}}});var require_compressions=__commonJS({"node_modules/jszip/lib/compressions.js"(exports){"use strict";var GenericWorker=require_GenericWorker();exports.STORE={magic:"\
\0\0",compressWorker:function(){return new GenericWorker("STORE compression")},uncompressWorker:function(){return new GenericWorker("STORE decompression")}};exports.
DEFLATE=require_flate()}});var require_signature=__commonJS({"node_modules/jszip/lib/signature.js"(exports){"use strict";exports.LOCAL_FILE_HEADER="PK";exports.CENTRAL_FILE_HEADER="PK";
exports.CENTRAL_DIRECTORY_END="PK";exports.ZIP64_CENTRAL_DIRECTORY_LOCATOR="PK\x07";exports.ZIP64_CENTRAL_DIRECTORY_END="PK";exports.DATA_DESCRIPTOR="PK\x07\b"}});var require_ZipFileWorker=__commonJS({"node_modules/jszip/lib/generate/ZipFileWorker.js"(exports,module){"use strict";var utils=require_utils(),GenericWorker=require_GenericWorker(),
utf8=require_utf8(),crc32=require_crc32(),signature=require_signature(),decToHex=function(dec,bytes){var hex="",i;for(i=0;i<bytes;i++)hex+=String.fromCharCode(dec&
255),dec=dec>>>8;return hex},generateUnixExternalFileAttr=function(unixPermissions,isDir){var result=unixPermissions;return unixPermissions||(result=isDir?16893:
33204),(result&65535)<<16},generateDosExternalFileAttr=function(dosPermissions){return(dosPermissions||0)&63},generateZipParts=function(streamInfo,streamedContent,streamingEnded,offset,platform,encodeFileName){
var file=streamInfo.file,compression=streamInfo.compression,useCustomEncoding=encodeFileName!==utf8.utf8encode,encodedFileName=utils.transformTo("string",encodeFileName(
file.name)),utfEncodedFileName=utils.transformTo("string",utf8.utf8encode(file.name)),comment=file.comment,encodedComment=utils.transformTo("string",encodeFileName(
comment)),utfEncodedComment=utils.transformTo("string",utf8.utf8encode(comment)),useUTF8ForFileName=utfEncodedFileName.length!==file.name.length,useUTF8ForComment=utfEncodedComment.
length!==comment.length,dosTime,dosDate,extraFields="",unicodePathExtraField="",unicodeCommentExtraField="",dir=file.dir,date=file.date,dataInfo={crc32:0,compressedSize:0,
uncompressedSize:0};(!streamedContent||streamingEnded)&&(dataInfo.crc32=streamInfo.crc32,dataInfo.compressedSize=streamInfo.compressedSize,dataInfo.uncompressedSize=
streamInfo.uncompressedSize);var bitflag=0;streamedContent&&(bitflag|=8),!useCustomEncoding&&(useUTF8ForFileName||useUTF8ForComment)&&(bitflag|=2048);var extFileAttr=0,
versionMadeBy=0;dir&&(extFileAttr|=16),platform==="UNIX"?(versionMadeBy=798,extFileAttr|=generateUnixExternalFileAttr(file.unixPermissions,dir)):(versionMadeBy=
20,extFileAttr|=generateDosExternalFileAttr(file.dosPermissions,dir)),dosTime=date.getUTCHours(),dosTime=dosTime<<6,dosTime=dosTime|date.getUTCMinutes(),dosTime=
dosTime<<5,dosTime=dosTime|date.getUTCSeconds()/2,dosDate=date.getUTCFullYear()-1980,dosDate=dosDate<<4,dosDate=dosDate|date.getUTCMonth()+1,dosDate=dosDate<<5,
dosDate=dosDate|date.getUTCDate(),useUTF8ForFileName&&(unicodePathExtraField=decToHex(1,1)+decToHex(crc32(encodedFileName),4)+utfEncodedFileName,extraFields+="u\
p"+decToHex(unicodePathExtraField.length,2)+unicodePathExtraField),useUTF8ForComment&&(unicodeCommentExtraField=decToHex(1,1)+decToHex(crc32(encodedComment),4)+
utfEncodedComment,extraFields+="uc"+decToHex(unicodeCommentExtraField.length,2)+unicodeCommentExtraField);var header="";header+=`
\0`,header+=decToHex(bitflag,2),header+=compression.magic,header+=decToHex(dosTime,2),header+=decToHex(dosDate,2),header+=decToHex(dataInfo.crc32,4),header+=decToHex(
dataInfo.compressedSize,4),header+=decToHex(dataInfo.uncompressedSize,4),header+=decToHex(encodedFileName.length,2),header+=decToHex(extraFields.length,2);var fileRecord=signature.
LOCAL_FILE_HEADER+header+encodedFileName+extraFields,dirRecord=signature.CENTRAL_FILE_HEADER+decToHex(versionMadeBy,2)+header+decToHex(encodedComment.length,2)+
"\0\0\0\0"+decToHex(extFileAttr,4)+decToHex(offset,4)+encodedFileName+extraFields+encodedComment;return{fileRecord,dirRecord}},generateCentralDirectoryEnd=function(entriesCount,centralDirLength,localDirLength,comment,encodeFileName){
var dirEnd="",encodedComment=utils.transformTo("string",encodeFileName(comment));return dirEnd=signature.CENTRAL_DIRECTORY_END+"\0\0\0\0"+decToHex(entriesCount,
2)+decToHex(entriesCount,2)+decToHex(centralDirLength,4)+decToHex(localDirLength,4)+decToHex(encodedComment.length,2)+encodedComment,dirEnd},generateDataDescriptors=function(streamInfo){
var descriptor="";return descriptor=signature.DATA_DESCRIPTOR+decToHex(streamInfo.crc32,4)+decToHex(streamInfo.compressedSize,4)+decToHex(streamInfo.uncompressedSize,
4),descriptor};function ZipFileWorker(streamFiles,comment,platform,encodeFileName){GenericWorker.call(this,"ZipFileWorker"),this.bytesWritten=0,this.zipComment=
comment,this.zipPlatform=platform,this.encodeFileName=encodeFileName,this.streamFiles=streamFiles,this.accumulate=!1,this.contentBuffer=[],this.dirRecords=[],this.
currentSourceOffset=0,this.entriesCount=0,this.currentFile=null,this._sources=[]}utils.inherits(ZipFileWorker,GenericWorker);ZipFileWorker.prototype.push=function(chunk){
var currentFilePercent=chunk.meta.percent||0,entriesCount=this.entriesCount,remainingFiles=this._sources.length;this.accumulate?this.contentBuffer.push(chunk):(this.
bytesWritten+=chunk.data.length,GenericWorker.prototype.push.call(this,{data:chunk.data,meta:{currentFile:this.currentFile,percent:entriesCount?(currentFilePercent+
100*(entriesCount-remainingFiles-1))/entriesCount:100}}))};ZipFileWorker.prototype.openedSource=function(streamInfo){this.currentSourceOffset=this.bytesWritten,
this.currentFile=streamInfo.file.name;var streamedContent=this.streamFiles&&!streamInfo.file.dir;if(streamedContent){var record=generateZipParts(streamInfo,streamedContent,
!1,this.currentSourceOffset,this.zipPlatform,this.encodeFileName);this.push({data:record.fileRecord,meta:{percent:0}})}else this.accumulate=!0};ZipFileWorker.prototype.
closedSource=function(streamInfo){this.accumulate=!1;var streamedContent=this.streamFiles&&!streamInfo.file.dir,record=generateZipParts(streamInfo,streamedContent,
!0,this.currentSourceOffset,this.zipPlatform,this.encodeFileName);if(this.dirRecords.push(record.dirRecord),streamedContent)this.push({data:generateDataDescriptors(
streamInfo),meta:{percent:100}});else for(this.push({data:record.fileRecord,meta:{percent:0}});this.contentBuffer.length;)this.push(this.contentBuffer.shift());
this.currentFile=null};ZipFileWorker.prototype.flush=function(){for(var localDirLength=this.bytesWritten,i=0;i<this.dirRecords.length;i++)this.push({data:this.dirRecords[i],
meta:{percent:100}});var centralDirLength=this.bytesWritten-localDirLength,dirEnd=generateCentralDirectoryEnd(this.dirRecords.length,centralDirLength,localDirLength,
this.zipComment,this.encodeFileName);this.push({data:dirEnd,meta:{percent:100}})};ZipFileWorker.prototype.prepareNextSource=function(){this.previous=this._sources.
shift(),this.openedSource(this.previous.streamInfo),this.isPaused?this.previous.pause():this.previous.resume()};ZipFileWorker.prototype.registerPrevious=function(previous){
this._sources.push(previous);var self2=this;return previous.on("data",function(chunk){self2.processChunk(chunk)}),previous.on("end",function(){self2.closedSource(
self2.previous.streamInfo),self2._sources.length?self2.prepareNextSource():self2.end()}),previous.on("error",function(e){self2.error(e)}),this};ZipFileWorker.prototype.
resume=function(){if(!GenericWorker.prototype.resume.call(this))return!1;if(!this.previous&&this._sources.length)return this.prepareNextSource(),!0;if(!this.previous&&
!this._sources.length&&!this.generatedError)return this.end(),!0};ZipFileWorker.prototype.error=function(e){var sources=this._sources;if(!GenericWorker.prototype.
error.call(this,e))return!1;for(var i=0;i<sources.length;i++)try{sources[i].error(e)}catch{}return!0};ZipFileWorker.prototype.lock=function(){GenericWorker.prototype.
lock.call(this);for(var sources=this._sources,i=0;i<sources.length;i++)sources[i].lock()};module.exports=ZipFileWorker}});var require_generate=__commonJS({"node_modules/jszip/lib/generate/index.js"(exports){"use strict";var compressions=require_compressions(),ZipFileWorker=require_ZipFileWorker(),
getCompression=function(fileCompression,zipCompression){var compressionName=fileCompression||zipCompression,compression=compressions[compressionName];if(!compression)
throw new Error(compressionName+" is not a valid compression method !");return compression};exports.generateWorker=function(zip,options,comment){var zipFileWorker=new ZipFileWorker(
options.streamFiles,comment,options.platform,options.encodeFileName),entriesCount=0;try{zip.forEach(function(relativePath,file){entriesCount++;var compression=getCompression(
file.options.compression,options.compression),compressionOptions=file.options.compressionOptions||options.compressionOptions||{},dir=file.dir,date=file.date;file.
_compressWorker(compression,compressionOptions).withStreamInfo("file",{name:relativePath,dir,date,comment:file.comment||"",unixPermissions:file.unixPermissions,
dosPermissions:file.dosPermissions}).pipe(zipFileWorker)}),zipFileWorker.entriesCount=entriesCount}catch(e){zipFileWorker.error(e)}return zipFileWorker}}});var require_NodejsStreamInputAdapter=__commonJS({"node_modules/jszip/lib/nodejs/NodejsStreamInputAdapter.js"(exports,module){"use strict";var utils=require_utils(),
GenericWorker=require_GenericWorker();function NodejsStreamInputAdapter(filename,stream){GenericWorker.call(this,"Nodejs stream input adapter for "+filename),this.
_upstreamEnded=!1,this._bindStream(stream)}utils.inherits(NodejsStreamInputAdapter,GenericWorker);NodejsStreamInputAdapter.prototype._bindStream=function(stream){
var self2=this;this._stream=stream,stream.pause(),stream.on("data",function(chunk){self2.push({data:chunk,meta:{percent:0}})}).on("error",function(e){self2.isPaused?
this.generatedError=e:self2.error(e)}).on("end",function(){self2.isPaused?self2._upstreamEnded=!0:self2.end()})};NodejsStreamInputAdapter.prototype.pause=function(){
return GenericWorker.prototype.pause.call(this)?(this._stream.pause(),!0):!1};NodejsStreamInputAdapter.prototype.resume=function(){return GenericWorker.prototype.
resume.call(this)?(this._upstreamEnded?this.end():this._stream.resume(),!0):!1};module.exports=NodejsStreamInputAdapter}});var require_object=__commonJS({"node_modules/jszip/lib/object.js"(exports,module){"use strict";var utf8=require_utf8(),utils=require_utils(),GenericWorker=require_GenericWorker(),
StreamHelper=require_StreamHelper(),defaults=require_defaults(),CompressedObject=require_compressedObject(),ZipObject=require_zipObject(),generate=require_generate(),
nodejsUtils=require_nodejsUtils(),NodejsStreamInputAdapter=require_NodejsStreamInputAdapter(),fileAdd=function(name,data,originalOptions){var dataType=utils.getTypeOf(
data),parent,o=utils.extend(originalOptions||{},defaults);o.date=o.date||new Date,o.compression!==null&&(o.compression=o.compression.toUpperCase()),typeof o.unixPermissions==
"string"&&(o.unixPermissions=parseInt(o.unixPermissions,8)),o.unixPermissions&&o.unixPermissions&16384&&(o.dir=!0),o.dosPermissions&&o.dosPermissions&16&&(o.dir=
!0),o.dir&&(name=forceTrailingSlash(name)),o.createFolders&&(parent=parentFolder(name))&&folderAdd.call(this,parent,!0);var isUnicodeString=dataType==="string"&&
o.binary===!1&&o.base64===!1;(!originalOptions||typeof originalOptions.binary>"u")&&(o.binary=!isUnicodeString);var isCompressedEmpty=data instanceof CompressedObject&&
data.uncompressedSize===0;(isCompressedEmpty||o.dir||!data||data.length===0)&&(o.base64=!1,o.binary=!0,data="",o.compression="STORE",dataType="string");var zipObjectContent=null;
data instanceof CompressedObject||data instanceof GenericWorker?zipObjectContent=data:nodejsUtils.isNode&&nodejsUtils.isStream(data)?zipObjectContent=new NodejsStreamInputAdapter(
name,data):zipObjectContent=utils.prepareContent(name,data,o.binary,o.optimizedBinaryString,o.base64);var object=new ZipObject(name,zipObjectContent,o);this.files[name]=
object},parentFolder=function(path){path.slice(-1)==="/"&&(path=path.substring(0,path.length-1));var lastSlash=path.lastIndexOf("/");return lastSlash>0?path.substring(
0,lastSlash):""},forceTrailingSlash=function(path){return path.slice(-1)!=="/"&&(path+="/"),path},folderAdd=function(name,createFolders){return createFolders=typeof createFolders<
"u"?createFolders:defaults.createFolders,name=forceTrailingSlash(name),this.files[name]||fileAdd.call(this,name,null,{dir:!0,createFolders}),this.files[name]};function isRegExp(object){
return Object.prototype.toString.call(object)==="[object RegExp]"}var out={load:function(){throw new Error("This method has been removed in JSZip 3.0, please ch\
eck the upgrade guide.")},forEach:function(cb){var filename,relativePath,file;for(filename in this.files)file=this.files[filename],relativePath=filename.slice(this.
root.length,filename.length),relativePath&&filename.slice(0,this.root.length)===this.root&&cb(relativePath,file)},filter:function(search){var result=[];return this.
forEach(function(relativePath,entry){search(relativePath,entry)&&result.push(entry)}),result},file:function(name,data,o){if(arguments.length===1)if(isRegExp(name)){
var regexp=name;return this.filter(function(relativePath,file){return!file.dir&&regexp.test(relativePath)})}else{var obj=this.files[this.root+name];return obj&&
!obj.dir?obj:null}else name=this.root+name,fileAdd.call(this,name,data,o);return this},folder:function(arg){if(!arg)return this;if(isRegExp(arg))return this.filter(
function(relativePath,file){return file.dir&&arg.test(relativePath)});var name=this.root+arg,newFolder=folderAdd.call(this,name),ret=this.clone();return ret.root=
newFolder.name,ret},remove:function(name){name=this.root+name;var file=this.files[name];if(file||(name.slice(-1)!=="/"&&(name+="/"),file=this.files[name]),file&&
!file.dir)delete this.files[name];else for(var kids=this.filter(function(relativePath,file2){return file2.name.slice(0,name.length)===name}),i=0;i<kids.length;i++)
delete this.files[kids[i].name];return this},generate:function(){throw new Error("This method has been removed in JSZip 3.0, please check the upgrade guide.")},
generateInternalStream:function(options){var worker,opts={};try{if(opts=utils.extend(options||{},{streamFiles:!1,compression:"STORE",compressionOptions:null,type:"",
platform:"DOS",comment:null,mimeType:"application/zip",encodeFileName:utf8.utf8encode}),opts.type=opts.type.toLowerCase(),opts.compression=opts.compression.toUpperCase(),
opts.type==="binarystring"&&(opts.type="string"),!opts.type)throw new Error("No output type specified.");utils.checkSupport(opts.type),(opts.platform==="darwin"||
opts.platform==="freebsd"||opts.platform==="linux"||opts.platform==="sunos")&&(opts.platform="UNIX"),opts.platform==="win32"&&(opts.platform="DOS");var comment=opts.
comment||this.comment||"";worker=generate.generateWorker(this,opts,comment)}catch(e){worker=new GenericWorker("error"),worker.error(e)}return new StreamHelper(worker,
opts.type||"string",opts.mimeType)},generateAsync:function(options,onUpdate){return this.generateInternalStream(options).accumulate(onUpdate)},generateNodeStream:function(options,onUpdate){
return options=options||{},options.type||(options.type="nodebuffer"),this.generateInternalStream(options).toNodejsStream(onUpdate)}};module.exports=out}});var require_DataReader=__commonJS({"node_modules/jszip/lib/reader/DataReader.js"(exports,module){"use strict";var utils=require_utils();function DataReader(data){
this.data=data,this.length=data.length,this.index=0,this.zero=0}DataReader.prototype={checkOffset:function(offset){this.checkIndex(this.index+offset)},checkIndex:function(newIndex){
if(this.length<this.zero+newIndex||newIndex<0)throw new Error("End of data reached (data length = "+this.length+", asked index = "+newIndex+"). Corrupted zip ?")},
setIndex:function(newIndex){this.checkIndex(newIndex),this.index=newIndex},skip:function(n){this.setIndex(this.index+n)},byteAt:function(){},readInt:function(size){
var result=0,i;for(this.checkOffset(size),i=this.index+size-1;i>=this.index;i--)result=(result<<8)+this.byteAt(i);return this.index+=size,result},readString:function(size){
return utils.transformTo("string",this.readData(size))},readData:function(){},lastIndexOfSignature:function(){},readAndCheckSignature:function(){},readDate:function(){
var dostime=this.readInt(4);return new Date(Date.UTC((dostime>>25&127)+1980,(dostime>>21&15)-1,dostime>>16&31,dostime>>11&31,dostime>>5&63,(dostime&31)<<1))}};module.
exports=DataReader}});var require_ArrayReader=__commonJS({"node_modules/jszip/lib/reader/ArrayReader.js"(exports,module){"use strict";var DataReader=require_DataReader(),utils=require_utils();
function ArrayReader(data){DataReader.call(this,data);for(var i=0;i<this.data.length;i++)data[i]=data[i]&255}utils.inherits(ArrayReader,DataReader);ArrayReader.
prototype.byteAt=function(i){return this.data[this.zero+i]};ArrayReader.prototype.lastIndexOfSignature=function(sig){for(var sig0=sig.charCodeAt(0),sig1=sig.charCodeAt(
1),sig2=sig.charCodeAt(2),sig3=sig.charCodeAt(3),i=this.length-4;i>=0;--i)if(this.data[i]===sig0&&this.data[i+1]===sig1&&this.data[i+2]===sig2&&this.data[i+3]===
sig3)return i-this.zero;return-1};ArrayReader.prototype.readAndCheckSignature=function(sig){var sig0=sig.charCodeAt(0),sig1=sig.charCodeAt(1),sig2=sig.charCodeAt(
2),sig3=sig.charCodeAt(3),data=this.readData(4);return sig0===data[0]&&sig1===data[1]&&sig2===data[2]&&sig3===data[3]};ArrayReader.prototype.readData=function(size){
if(this.checkOffset(size),size===0)return[];var result=this.data.slice(this.zero+this.index,this.zero+this.index+size);return this.index+=size,result};module.exports=
ArrayReader}});var require_StringReader=__commonJS({"node_modules/jszip/lib/reader/StringReader.js"(exports,module){"use strict";var DataReader=require_DataReader(),utils=require_utils();
function StringReader(data){DataReader.call(this,data)}utils.inherits(StringReader,DataReader);StringReader.prototype.byteAt=function(i){return this.data.charCodeAt(
this.zero+i)};StringReader.prototype.lastIndexOfSignature=function(sig){return this.data.lastIndexOf(sig)-this.zero};StringReader.prototype.readAndCheckSignature=
function(sig){var data=this.readData(4);return sig===data};StringReader.prototype.readData=function(size){this.checkOffset(size);var result=this.data.slice(this.
zero+this.index,this.zero+this.index+size);return this.index+=size,result};module.exports=StringReader}});var require_Uint8ArrayReader=__commonJS({"node_modules/jszip/lib/reader/Uint8ArrayReader.js"(exports,module){"use strict";var ArrayReader=require_ArrayReader(),
utils=require_utils();function Uint8ArrayReader(data){ArrayReader.call(this,data)}utils.inherits(Uint8ArrayReader,ArrayReader);Uint8ArrayReader.prototype.readData=
function(size){if(this.checkOffset(size),size===0)return new Uint8Array(0);var result=this.data.subarray(this.zero+this.index,this.zero+this.index+size);return this.
index+=size,result};module.exports=Uint8ArrayReader}});var require_NodeBufferReader=__commonJS({"node_modules/jszip/lib/reader/NodeBufferReader.js"(exports,module){"use strict";var Uint8ArrayReader=require_Uint8ArrayReader(),
utils=require_utils();function NodeBufferReader(data){Uint8ArrayReader.call(this,data)}utils.inherits(NodeBufferReader,Uint8ArrayReader);NodeBufferReader.prototype.
readData=function(size){this.checkOffset(size);var result=this.data.slice(this.zero+this.index,this.zero+this.index+size);return this.index+=size,result};module.
exports=NodeBufferReader}});var require_readerFor=__commonJS({"node_modules/jszip/lib/reader/readerFor.js"(exports,module){"use strict";var utils=require_utils(),support=require_support(),
ArrayReader=require_ArrayReader(),StringReader=require_StringReader(),NodeBufferReader=require_NodeBufferReader(),Uint8ArrayReader=require_Uint8ArrayReader();module.
exports=function(data){var type=utils.getTypeOf(data);return utils.checkSupport(type),type==="string"&&!support.uint8array?new StringReader(data):type==="nodebu\
ffer"?new NodeBufferReader(data):support.uint8array?new Uint8ArrayReader(utils.transformTo("uint8array",data)):new ArrayReader(utils.transformTo("array",data))}}});var require_zipEntry=__commonJS({"node_modules/jszip/lib/zipEntry.js"(exports,module){"use strict";var readerFor=require_readerFor(),utils=require_utils(),CompressedObject=require_compressedObject(),
crc32fn=require_crc32(),utf8=require_utf8(),compressions=require_compressions(),support=require_support(),MADE_BY_DOS=0,MADE_BY_UNIX=3,findCompression=function(compressionMethod){
for(var method in compressions)if(Object.prototype.hasOwnProperty.call(compressions,method)&&compressions[method].magic===compressionMethod)return compressions[method];
return null};function ZipEntry(options,loadOptions){this.options=options,this.loadOptions=loadOptions}ZipEntry.prototype={isEncrypted:function(){return(this.bitFlag&
1)===1},useUTF8:function(){return(this.bitFlag&2048)===2048},readLocalPart:function(reader){var compression,localExtraFieldsLength;if(reader.skip(22),this.fileNameLength=
reader.readInt(2),localExtraFieldsLength=reader.readInt(2),this.fileName=reader.readData(this.fileNameLength),reader.skip(localExtraFieldsLength),this.compressedSize===
-1||this.uncompressedSize===-1)throw new Error("Bug or corrupted zip : didn't get enough information from the central directory (compressedSize === -1 || uncomp\
ressedSize === -1)");if(compression=findCompression(this.compressionMethod),compression===null)throw new Error("Corrupted zip : compression "+utils.pretty(this.
compressionMethod)+" unknown (inner file : "+utils.transformTo("string",this.fileName)+")");this.decompressed=new CompressedObject(this.compressedSize,this.uncompressedSize,
this.crc32,compression,reader.readData(this.compressedSize))},readCentralPart:function(reader){this.versionMadeBy=reader.readInt(2),reader.skip(2),this.bitFlag=
reader.readInt(2),this.compressionMethod=reader.readString(2),this.date=reader.readDate(),this.crc32=reader.readInt(4),this.compressedSize=reader.readInt(4),this.
uncompressedSize=reader.readInt(4);var fileNameLength=reader.readInt(2);if(this.extraFieldsLength=reader.readInt(2),this.fileCommentLength=reader.readInt(2),this.
diskNumberStart=reader.readInt(2),this.internalFileAttributes=reader.readInt(2),this.externalFileAttributes=reader.readInt(4),this.localHeaderOffset=reader.readInt(
4),this.isEncrypted())throw new Error("Encrypted zip are not supported");reader.skip(fileNameLength),this.readExtraFields(reader),this.parseZIP64ExtraField(reader),
this.fileComment=reader.readData(this.fileCommentLength)},processAttributes:function(){this.unixPermissions=null,this.dosPermissions=null;var madeBy=this.versionMadeBy>>
8;this.dir=!!(this.externalFileAttributes&16),madeBy===MADE_BY_DOS&&(this.dosPermissions=this.externalFileAttributes&63),madeBy===MADE_BY_UNIX&&(this.unixPermissions=
this.externalFileAttributes>>16&65535),!this.dir&&this.fileNameStr.slice(-1)==="/"&&(this.dir=!0)},parseZIP64ExtraField:function(){if(this.extraFields[1]){var extraReader=readerFor(
this.extraFields[1].value);this.uncompressedSize===utils.MAX_VALUE_32BITS&&(this.uncompressedSize=extraReader.readInt(8)),this.compressedSize===utils.MAX_VALUE_32BITS&&
(this.compressedSize=extraReader.readInt(8)),this.localHeaderOffset===utils.MAX_VALUE_32BITS&&(this.localHeaderOffset=extraReader.readInt(8)),this.diskNumberStart===
utils.MAX_VALUE_32BITS&&(this.diskNumberStart=extraReader.readInt(4))}},readExtraFields:function(reader){var end=reader.index+this.extraFieldsLength,extraFieldId,
extraFieldLength,extraFieldValue;for(this.extraFields||(this.extraFields={});reader.index+4<end;)extraFieldId=reader.readInt(2),extraFieldLength=reader.readInt(
2),extraFieldValue=reader.readData(extraFieldLength),this.extraFields[extraFieldId]={id:extraFieldId,length:extraFieldLength,value:extraFieldValue};reader.setIndex(
end)},handleUTF8:function(){var decodeParamType=support.uint8array?"uint8array":"array";if(this.useUTF8())this.fileNameStr=utf8.utf8decode(this.fileName),this.fileCommentStr=
utf8.utf8decode(this.fileComment);else{var upath=this.findExtraFieldUnicodePath();if(upath!==null)this.fileNameStr=upath;else{var fileNameByteArray=utils.transformTo(
decodeParamType,this.fileName);this.fileNameStr=this.loadOptions.decodeFileName(fileNameByteArray)}var ucomment=this.findExtraFieldUnicodeComment();if(ucomment!==
null)this.fileCommentStr=ucomment;else{var commentByteArray=utils.transformTo(decodeParamType,this.fileComment);this.fileCommentStr=this.loadOptions.decodeFileName(
commentByteArray)}}},findExtraFieldUnicodePath:function(){var upathField=this.extraFields[28789];if(upathField){var extraReader=readerFor(upathField.value);return extraReader.
readInt(1)!==1||crc32fn(this.fileName)!==extraReader.readInt(4)?null:utf8.utf8decode(extraReader.readData(upathField.length-5))}return null},findExtraFieldUnicodeComment:function(){
var ucommentField=this.extraFields[25461];if(ucommentField){var extraReader=readerFor(ucommentField.value);return extraReader.readInt(1)!==1||crc32fn(this.fileComment)!==
extraReader.readInt(4)?null:utf8.utf8decode(extraReader.readData(ucommentField.length-5))}return null}};module.exports=ZipEntry}});var require_zipEntries=__commonJS({"node_modules/jszip/lib/zipEntries.js"(exports,module){"use strict";var readerFor=require_readerFor(),utils=require_utils(),sig=require_signature(),
ZipEntry=require_zipEntry(),support=require_support();function ZipEntries(loadOptions){this.files=[],this.loadOptions=loadOptions}ZipEntries.prototype={checkSignature:function(expectedSignature){
if(!this.reader.readAndCheckSignature(expectedSignature)){this.reader.index-=4;var signature=this.reader.readString(4);throw new Error("Corrupted zip or bug: un\
expected signature ("+utils.pretty(signature)+", expected "+utils.pretty(expectedSignature)+")")}},isSignature:function(askedIndex,expectedSignature){var currentIndex=this.
reader.index;this.reader.setIndex(askedIndex);var signature=this.reader.readString(4),result=signature===expectedSignature;return this.reader.setIndex(currentIndex),
result},readBlockEndOfCentral:function(){this.diskNumber=this.reader.readInt(2),this.diskWithCentralDirStart=this.reader.readInt(2),this.centralDirRecordsOnThisDisk=
this.reader.readInt(2),this.centralDirRecords=this.reader.readInt(2),this.centralDirSize=this.reader.readInt(4),this.centralDirOffset=this.reader.readInt(4),this.
zipCommentLength=this.reader.readInt(2);var zipComment=this.reader.readData(this.zipCommentLength),decodeParamType=support.uint8array?"uint8array":"array",decodeContent=utils.
transformTo(decodeParamType,zipComment);this.zipComment=this.loadOptions.decodeFileName(decodeContent)},readBlockZip64EndOfCentral:function(){this.zip64EndOfCentralSize=
this.reader.readInt(8),this.reader.skip(4),this.diskNumber=this.reader.readInt(4),this.diskWithCentralDirStart=this.reader.readInt(4),this.centralDirRecordsOnThisDisk=
this.reader.readInt(8),this.centralDirRecords=this.reader.readInt(8),this.centralDirSize=this.reader.readInt(8),this.centralDirOffset=this.reader.readInt(8),this.
zip64ExtensibleData={};for(var extraDataSize=this.zip64EndOfCentralSize-44,index=0,extraFieldId,extraFieldLength,extraFieldValue;index<extraDataSize;)extraFieldId=
this.reader.readInt(2),extraFieldLength=this.reader.readInt(4),extraFieldValue=this.reader.readData(extraFieldLength),this.zip64ExtensibleData[extraFieldId]={id:extraFieldId,
length:extraFieldLength,value:extraFieldValue}},readBlockZip64EndOfCentralLocator:function(){if(this.diskWithZip64CentralDirStart=this.reader.readInt(4),this.relativeOffsetEndOfZip64CentralDir=
this.reader.readInt(8),this.disksCount=this.reader.readInt(4),this.disksCount>1)throw new Error("Multi-volumes zip are not supported")},readLocalFiles:function(){
var i,file;for(i=0;i<this.files.length;i++)file=this.files[i],this.reader.setIndex(file.localHeaderOffset),this.checkSignature(sig.LOCAL_FILE_HEADER),file.readLocalPart(
this.reader),file.handleUTF8(),file.processAttributes()},readCentralDir:function(){var file;for(this.reader.setIndex(this.centralDirOffset);this.reader.readAndCheckSignature(
sig.CENTRAL_FILE_HEADER);)file=new ZipEntry({zip64:this.zip64},this.loadOptions),file.readCentralPart(this.reader),this.files.push(file);if(this.centralDirRecords!==
this.files.length&&this.centralDirRecords!==0&&this.files.length===0)throw new Error("Corrupted zip or bug: expected "+this.centralDirRecords+" records in centr\
al dir, got "+this.files.length)},readEndOfCentral:function(){var offset=this.reader.lastIndexOfSignature(sig.CENTRAL_DIRECTORY_END);if(offset<0){var isGarbage=!this.
isSignature(0,sig.LOCAL_FILE_HEADER);throw isGarbage?new Error("Can't find end of central directory : is this a zip file ? If it is, see https://stuk.github.io/\
jszip/documentation/howto/read_zip.html"):new Error("Corrupted zip: can't find end of central directory")}this.reader.setIndex(offset);var endOfCentralDirOffset=offset;
if(this.checkSignature(sig.CENTRAL_DIRECTORY_END),this.readBlockEndOfCentral(),this.diskNumber===utils.MAX_VALUE_16BITS||this.diskWithCentralDirStart===utils.MAX_VALUE_16BITS||
this.centralDirRecordsOnThisDisk===utils.MAX_VALUE_16BITS||this.centralDirRecords===utils.MAX_VALUE_16BITS||this.centralDirSize===utils.MAX_VALUE_32BITS||this.centralDirOffset===
utils.MAX_VALUE_32BITS){if(this.zip64=!0,offset=this.reader.lastIndexOfSignature(sig.ZIP64_CENTRAL_DIRECTORY_LOCATOR),offset<0)throw new Error("Corrupted zip: c\
an't find the ZIP64 end of central directory locator");if(this.reader.setIndex(offset),this.checkSignature(sig.ZIP64_CENTRAL_DIRECTORY_LOCATOR),this.readBlockZip64EndOfCentralLocator(),
!this.isSignature(this.relativeOffsetEndOfZip64CentralDir,sig.ZIP64_CENTRAL_DIRECTORY_END)&&(this.relativeOffsetEndOfZip64CentralDir=this.reader.lastIndexOfSignature(
sig.ZIP64_CENTRAL_DIRECTORY_END),this.relativeOffsetEndOfZip64CentralDir<0))throw new Error("Corrupted zip: can't find the ZIP64 end of central directory");this.
reader.setIndex(this.relativeOffsetEndOfZip64CentralDir),this.checkSignature(sig.ZIP64_CENTRAL_DIRECTORY_END),this.readBlockZip64EndOfCentral()}var expectedEndOfCentralDirOffset=this.
centralDirOffset+this.centralDirSize;this.zip64&&(expectedEndOfCentralDirOffset+=20,expectedEndOfCentralDirOffset+=12+this.zip64EndOfCentralSize);var extraBytes=endOfCentralDirOffset-
expectedEndOfCentralDirOffset;if(extraBytes>0)this.isSignature(endOfCentralDirOffset,sig.CENTRAL_FILE_HEADER)||(this.reader.zero=extraBytes);else if(extraBytes<
0)throw new Error("Corrupted zip: missing "+Math.abs(extraBytes)+" bytes.")},prepareReader:function(data){this.reader=readerFor(data)},load:function(data){this.
prepareReader(data),this.readEndOfCentral(),this.readCentralDir(),this.readLocalFiles()}};module.exports=ZipEntries}});var require_load=__commonJS({"node_modules/jszip/lib/load.js"(exports,module){"use strict";var utils=require_utils(),external=require_external(),utf8=require_utf8(),
ZipEntries=require_zipEntries(),Crc32Probe=require_Crc32Probe(),nodejsUtils=require_nodejsUtils();function checkEntryCRC32(zipEntry){return new external.Promise(
function(resolve,reject){var worker=zipEntry.decompressed.getContentWorker().pipe(new Crc32Probe);worker.on("error",function(e){reject(e)}).on("end",function(){
worker.streamInfo.crc32!==zipEntry.decompressed.crc32?reject(new Error("Corrupted zip : CRC32 mismatch")):resolve()}).resume()})}module.exports=function(data,options){
var zip=this;return options=utils.extend(options||{},{base64:!1,checkCRC32:!1,optimizedBinaryString:!1,createFolders:!1,decodeFileName:utf8.utf8decode}),nodejsUtils.
isNode&&nodejsUtils.isStream(data)?external.Promise.reject(new Error("JSZip can't accept a stream when loading a zip file.")):utils.prepareContent("the loaded z\
ip file",data,!0,options.optimizedBinaryString,options.base64).then(function(data2){var zipEntries=new ZipEntries(options);return zipEntries.load(data2),zipEntries}).
then(function(zipEntries){var promises=[external.Promise.resolve(zipEntries)],files=zipEntries.files;if(options.checkCRC32)for(var i=0;i<files.length;i++)promises.
push(checkEntryCRC32(files[i]));return external.Promise.all(promises)}).then(function(results){for(var zipEntries=results.shift(),files=zipEntries.files,i=0;i<files.
length;i++){var input=files[i],unsafeName=input.fileNameStr,safeName=utils.resolve(input.fileNameStr);zip.file(safeName,input.decompressed,{binary:!0,optimizedBinaryString:!0,
date:input.date,dir:input.dir,comment:input.fileCommentStr.length?input.fileCommentStr:null,unixPermissions:input.unixPermissions,dosPermissions:input.dosPermissions,
createFolders:options.createFolders}),input.dir||(zip.file(safeName).unsafeOriginalName=unsafeName)}return zipEntries.zipComment.length&&(zip.comment=zipEntries.
zipComment),zip})}}});var require_lib3=__commonJS({"node_modules/jszip/lib/index.js"(exports,module){"use strict";function JSZip(){if(!(this instanceof JSZip))return new JSZip;if(arguments.
length)throw new Error("The constructor with parameters has been removed in JSZip 3.0, please check the upgrade guide.");this.files=Object.create(null),this.comment=
null,this.root="",this.clone=function(){var newObj=new JSZip;for(var i in this)typeof this[i]!="function"&&(newObj[i]=this[i]);return newObj}}JSZip.prototype=require_object();
JSZip.prototype.loadAsync=require_load();JSZip.support=require_support();JSZip.defaults=require_defaults();JSZip.version="3.10.2";JSZip.loadAsync=function(content,options){
return new JSZip().loadAsync(content,options)};JSZip.external=require_external();module.exports=JSZip}});var require_filterBy=__commonJS({"node_modules/selenium-webdriver/bidi/filterBy.js"(exports,module){var FilterBy=class _FilterBy{constructor(level){this.level_=
level}static logLevel(level){if(level===void 0||level!==void 0&&!["debug","error","info","warning"].includes(level))throw Error(`Please pass valid log level. Va\
lid log levels are 'debug', 'error', 'info' and 'warning'. Received: ${level}`);return new _FilterBy(level)}getLevel(){return this.level_}};module.exports={FilterBy}}});var require_scriptTypes=__commonJS({"node_modules/selenium-webdriver/bidi/scriptTypes.js"(exports,module){var Message=class{constructor(channel,data,source){this.
_channel=channel,this._data=data,this._source=source}get channel(){return this._channel}get data(){return this._data}get source(){return this._source}},Source=class{constructor(source){
this._browsingContextId=null,this._realmId=source.realm,"context"in source&&(this._browsingContextId=source.context)}get browsingContextId(){return this._browsingContextId}get realmId(){
return this._realmId}};module.exports={Message,Source}}});var require_logEntries=__commonJS({"node_modules/selenium-webdriver/bidi/logEntries.js"(exports,module){"use strict";var{Source}=require_scriptTypes(),BaseLogEntry=class{constructor(level,source,text,timeStamp,stackTrace){
this._level=level,this._source=new Source(source),this._text=text,this._timeStamp=timeStamp,this._stackTrace=stackTrace}get level(){return this._level}get text(){
return this._text}get timeStamp(){return this._timeStamp}get stackTrace(){return this._stackTrace}get source(){return this._source}},GenericLogEntry=class extends BaseLogEntry{constructor(level,source,text,timeStamp,type,stackTrace){
super(level,source,text,timeStamp,stackTrace),this._type=type}get type(){return this._type}},ConsoleLogEntry=class extends GenericLogEntry{constructor(level,source,text,timeStamp,type,method,args,stackTrace){
super(level,source,text,timeStamp,type,stackTrace),this._method=method,this._args=args}get method(){return this._method}get args(){return this._args}},JavascriptLogEntry=class extends GenericLogEntry{constructor(level,source,text,timeStamp,type,stackTrace){
super(level,source,text,timeStamp,type,stackTrace)}};module.exports={BaseLogEntry,GenericLogEntry,ConsoleLogEntry,JavascriptLogEntry}}});var require_logInspector=__commonJS({"node_modules/selenium-webdriver/bidi/logInspector.js"(exports,module){var{FilterBy}=require_filterBy(),{ConsoleLogEntry,JavascriptLogEntry,
GenericLogEntry}=require_logEntries(),LOG={TYPE_CONSOLE:"console",TYPE_JS_LOGS:"javascript",TYPE_JS_EXCEPTION:"javascriptException",TYPE_LOGS:"logs",TYPE_CONSOLE_FILTER:"\
console_filter",TYPE_JS_LOGS_FILTER:"javascript_filter",TYPE_JS_EXCEPTION_FILTER:"javascriptException_filter",TYPE_LOGS_FILTER:"logs_filter"},LogInspector=class{bidi;ws;#callbackId=0;constructor(driver,browsingContextIds){
this._driver=driver,this._browsingContextIds=browsingContextIds,this.listener=new Map,this.listener.set(LOG.TYPE_CONSOLE,new Map),this.listener.set(LOG.TYPE_JS_LOGS,
new Map),this.listener.set(LOG.TYPE_JS_EXCEPTION,new Map),this.listener.set(LOG.TYPE_LOGS,new Map),this.listener.set(LOG.TYPE_CONSOLE_FILTER,new Map),this.listener.
set(LOG.TYPE_JS_LOGS_FILTER,new Map),this.listener.set(LOG.TYPE_JS_EXCEPTION_FILTER,new Map),this.listener.set(LOG.TYPE_LOGS_FILTER,new Map)}async init(){this.bidi=
await this._driver.getBidi(),await this.bidi.subscribe("log.entryAdded",this._browsingContextIds)}addCallback(eventType,callback){let id=++this.#callbackId;return this.
listener.get(eventType).set(id,callback),id}removeCallback(id){let hasId=!1;for(let[,callbacks]of this.listener)callbacks.has(id)&&(callbacks.delete(id),hasId=!0);
if(!hasId)throw Error(`Callback with id ${id} not found`)}invokeCallbacks(eventType,data){let callbacks=this.listener.get(eventType);if(callbacks)for(let[,callback]of callbacks)
callback(data)}invokeCallbacksWithFilter(eventType,data,filterLevel){let callbacks=this.listener.get(eventType);if(callbacks)for(let[,value]of callbacks){let callback=value.
callback,filter=value.filter;filterLevel===filter.getLevel()&&callback(data)}}async onConsoleEntry(callback,filterBy=void 0){if(filterBy!==void 0&&!(filterBy instanceof
FilterBy))throw Error(`Pass valid FilterBy object. Received: ${filterBy}`);let id;return filterBy!==void 0?id=this.addCallback(LOG.TYPE_CONSOLE_FILTER,{callback,
filter:filterBy}):id=this.addCallback(LOG.TYPE_CONSOLE,callback),this.ws=await this.bidi.socket,this.ws.on("message",event=>{let{params}=JSON.parse(Buffer.from(
event.toString()));if(params?.type===LOG.TYPE_CONSOLE){let consoleEntry=new ConsoleLogEntry(params.level,params.source,params.text,params.timestamp,params.type,
params.method,params.args,params.stackTrace);if(filterBy!==void 0){params?.level===filterBy.getLevel()&&this.invokeCallbacksWithFilter(LOG.TYPE_CONSOLE_FILTER,consoleEntry,
filterBy.getLevel());return}this.invokeCallbacks(LOG.TYPE_CONSOLE,consoleEntry)}}),id}async onJavascriptLog(callback,filterBy=void 0){if(filterBy!==void 0&&!(filterBy instanceof
FilterBy))throw Error(`Pass valid FilterBy object. Received: ${filterBy}`);let id;return filterBy!==void 0?id=this.addCallback(LOG.TYPE_JS_LOGS_FILTER,{callback,
filter:filterBy}):id=this.addCallback(LOG.TYPE_JS_LOGS,callback),this.ws=await this.bidi.socket,this.ws.on("message",event=>{let{params}=JSON.parse(Buffer.from(
event.toString()));if(params?.type===LOG.TYPE_JS_LOGS){let jsEntry=new JavascriptLogEntry(params.level,params.source,params.text,params.timestamp,params.type,params.
stackTrace);if(filterBy!==void 0){params?.level===filterBy.getLevel()&&this.invokeCallbacksWithFilter(LOG.TYPE_JS_LOGS_FILTER,jsEntry,filterBy.getLevel());return}
this.invokeCallbacks(LOG.TYPE_JS_LOGS,jsEntry)}}),id}async onJavascriptException(callback){let id=this.addCallback(LOG.TYPE_JS_EXCEPTION,callback);return this.ws=
await this.bidi.socket,this.ws.on("message",event=>{let{params}=JSON.parse(Buffer.from(event.toString()));if(params?.type==="javascript"&&params?.level==="error"){
let jsErrorEntry=new JavascriptLogEntry(params.level,params.source,params.text,params.timestamp,params.type,params.stackTrace);this.invokeCallbacks(LOG.TYPE_JS_EXCEPTION,
jsErrorEntry)}}),id}async onLog(callback,filterBy=void 0){if(filterBy!==void 0&&!(filterBy instanceof FilterBy))throw Error(`Pass valid FilterBy object. Receive\
d: ${filterBy}`);let id;return filterBy!==void 0?id=this.addCallback(LOG.TYPE_LOGS_FILTER,{callback,filter:filterBy}):id=this.addCallback(LOG.TYPE_LOGS,callback),
this.ws=await this.bidi.socket,this.ws.on("message",event=>{let{params}=JSON.parse(Buffer.from(event.toString()));if(params?.type==="javascript"){let jsEntry=new JavascriptLogEntry(
params.level,params.source,params.text,params.timestamp,params.type,params.stackTrace);if(filterBy!==void 0){params?.level===filterBy.getLevel()&&callback(jsEntry);
return}if(filterBy!==void 0&&params?.level===filterBy.getLevel()){this.invokeCallbacksWithFilter(LOG.TYPE_LOGS_FILTER,jsEntry,filterBy.getLevel());return}this.invokeCallbacks(
LOG.TYPE_LOGS,jsEntry);return}if(params?.type==="console"){let consoleEntry=new ConsoleLogEntry(params.level,params.source,params.text,params.timestamp,params.type,
params.method,params.args,params.stackTrace);if(filterBy!==void 0){params?.level===filterBy.getLevel()&&this.invokeCallbacksWithFilter(LOG.TYPE_LOGS_FILTER,consoleEntry,
filterBy.getLevel());return}this.invokeCallbacks(LOG.TYPE_LOGS,consoleEntry);return}if(params!==void 0&&!["console","javascript"].includes(params?.type)){let genericEntry=new GenericLogEntry(
params.level,params.source,params.text,params.timestamp,params.type,params.stackTrace);if(filterBy!==void 0&&params?.level===filterBy.getLevel()){this.invokeCallbacksWithFilter(
LOG.TYPE_LOGS_FILTER,genericEntry,filterBy.getLevel());return}this.invokeCallbacks(LOG.TYPE_LOGS,genericEntry);return}}),id}async close(){this._browsingContextIds!==
null&&this._browsingContextIds!==void 0&&this._browsingContextIds.length>0?await this.bidi.unsubscribe("log.entryAdded",this._browsingContextIds):await this.bidi.
unsubscribe("log.entryAdded")}};async function getLogInspectorInstance(driver,browsingContextIds){let instance=new LogInspector(driver,browsingContextIds);return await instance.
init(),instance}module.exports=getLogInspectorInstance}});var require_evaluateResult=__commonJS({"node_modules/selenium-webdriver/bidi/evaluateResult.js"(exports,module){var EvaluateResultType={SUCCESS:"success",EXCEPTION:"\
exception"},EvaluateResultSuccess=class{constructor(realmId,value){this.resultType=EvaluateResultType.SUCCESS,this.realmId=realmId,this.result=value}},EvaluateResultException=class{constructor(realmId,exceptionDetails){
this.resultType=EvaluateResultType.EXCEPTION,this.realmId=realmId,this.exceptionDetails=exceptionDetails}},ExceptionDetails=class{constructor(exceptionDetails){
this.columnNumber="columnNumber"in exceptionDetails?exceptionDetails.columnNumber:null,this.exception="exception"in exceptionDetails?exceptionDetails.exception:
null,this.lineNumber="lineNumber"in exceptionDetails?exceptionDetails.lineNumber:null,this.stackTrace="stackTrace"in exceptionDetails?exceptionDetails.stackTrace:
null,this.text="text"in exceptionDetails?exceptionDetails.text:null}};module.exports={EvaluateResultType,EvaluateResultSuccess,EvaluateResultException,ExceptionDetails}}});var require_realmInfo=__commonJS({"node_modules/selenium-webdriver/bidi/realmInfo.js"(exports,module){var RealmType={AUDIO_WORKLET:"audio-worklet",DEDICATED_WORKER:"\
dedicated-worker",PAINT_WORKLET:"paint-worklet",SERVICE_WORKED:"service-worker",SHARED_WORKED:"shared-worker",WINDOW:"window",WORKER:"worker",WORKLET:"worklet",
findByName(name){return Object.values(this).find(type=>typeof type=="string"&&name.toLowerCase()===type.toLowerCase())||null}},RealmInfo=class _RealmInfo{constructor(realmId,origin,realmType){
this.realmId=realmId,this.origin=origin,this.realmType=realmType}static fromJson(input){let realmId=null,origin=null,realmType=null,browsingContext=null,sandbox=null;
if("type"in input){let typeString=input.type;realmType=RealmType.findByName(typeString)}return"realm"in input&&(realmId=input.realm),"origin"in input&&(origin=input.
origin),"context"in input&&(browsingContext=input.context),"sandbox"in input&&(sandbox=input.sandbox),realmType===RealmType.WINDOW?new WindowRealmInfo(realmId,origin,
realmType,browsingContext,sandbox):new _RealmInfo(realmId,origin,realmType)}},WindowRealmInfo=class extends RealmInfo{constructor(realmId,origin,realmType,browsingContext,sandbox=null){
super(realmId,origin,realmType),this.browsingContext=browsingContext,this.sandbox=sandbox}};module.exports={RealmInfo,RealmType,WindowRealmInfo}}});var require_protocolType=__commonJS({"node_modules/selenium-webdriver/bidi/protocolType.js"(exports,module){var PrimitiveType={UNDEFINED:"undefined",NULL:"null",
STRING:"string",NUMBER:"number",SPECIAL_NUMBER:"number",BOOLEAN:"boolean",BIGINT:"bigint",findByName(name){return Object.values(this).find(type=>typeof type=="s\
tring"&&name.toLowerCase()===type.toLowerCase())||null}},NonPrimitiveType={ARRAY:"array",DATE:"date",MAP:"map",OBJECT:"object",REGULAR_EXPRESSION:"regexp",SET:"\
set",CHANNEL:"channel",findByName(name){return Object.values(this).find(type=>typeof type=="string"&&name.toLowerCase()===type.toLowerCase())||null}},RemoteType={
SYMBOL:"symbol",FUNCTION:"function",WEAK_MAP:"weakmap",WEAK_SET:"weakset",ITERATOR:"iterator",GENERATOR:"generator",ERROR:"error",PROXY:"proxy",PROMISE:"promise",
TYPED_ARRAY:"typedarray",ARRAY_BUFFER:"arraybuffer",NODE_LIST:"nodelist",HTML_COLLECTION:"htmlcollection",NODE:"node",WINDOW:"window",findByName(name){return Object.
values(this).find(type=>typeof type=="string"&&name.toLowerCase()===type.toLowerCase())||null}},SpecialNumberType={NAN:"NaN",MINUS_ZERO:"-0",INFINITY:"Infinity",
MINUS_INFINITY:"-Infinity"};module.exports={PrimitiveType,NonPrimitiveType,RemoteType,SpecialNumberType}}});var require_protocolValue=__commonJS({"node_modules/selenium-webdriver/bidi/protocolValue.js"(exports,module){var{PrimitiveType,NonPrimitiveType,RemoteType,SpecialNumberType}=require_protocolType(),
TYPE_CONSTANT="type",VALUE_CONSTANT="value",RemoteReferenceType={HANDLE:"handle",SHARED_ID:"sharedId"},LocalValue=class _LocalValue{constructor(type,value=null){
type===PrimitiveType.UNDEFINED||type===PrimitiveType.NULL?this.type=type:(this.type=type,this.value=value)}static createStringValue(value){return new _LocalValue(
PrimitiveType.STRING,value)}static createNumberValue(value){return new _LocalValue(PrimitiveType.NUMBER,value)}static createSpecialNumberValue(value){return new _LocalValue(
PrimitiveType.SPECIAL_NUMBER,value)}static createUndefinedValue(){return new _LocalValue(PrimitiveType.UNDEFINED)}static createNullValue(){return new _LocalValue(
PrimitiveType.NULL)}static createBooleanValue(value){return new _LocalValue(PrimitiveType.BOOLEAN,value)}static createBigIntValue(value){return new _LocalValue(
PrimitiveType.BIGINT,value)}static createArrayValue(value){return new _LocalValue(NonPrimitiveType.ARRAY,value)}static createDateValue(value){return new _LocalValue(
NonPrimitiveType.DATE,value)}static createMapValue(map){let value=[];return Object.entries(map).forEach(entry=>{value.push(entry)}),new _LocalValue(NonPrimitiveType.
MAP,value)}static createObjectValue(object){let value=[];return Object.entries(object).forEach(entry=>{value.push(entry)}),new _LocalValue(NonPrimitiveType.OBJECT,
value)}static createRegularExpressionValue(value){return new _LocalValue(NonPrimitiveType.REGULAR_EXPRESSION,value)}static createSetValue(value){return new _LocalValue(
NonPrimitiveType.SET,value)}static createChannelValue(value){return new _LocalValue(NonPrimitiveType.CHANNEL,value)}static createReferenceValue(handle,sharedId){
return new ReferenceValue(handle,sharedId)}static getArgument(argument){let localValue=null;if(argument===SpecialNumberType.NAN||argument===SpecialNumberType.MINUS_ZERO||
argument===SpecialNumberType.INFINITY||argument===SpecialNumberType.MINUS_INFINITY)return localValue=_LocalValue.createSpecialNumberValue(argument),localValue;switch(typeof argument){case PrimitiveType.
STRING:localValue=_LocalValue.createStringValue(argument);break;case PrimitiveType.NUMBER:localValue=_LocalValue.createNumberValue(argument);break;case PrimitiveType.
BOOLEAN:localValue=_LocalValue.createBooleanValue(argument);break;case PrimitiveType.BIGINT:localValue=_LocalValue.createBigIntValue(argument.toString());break;case PrimitiveType.
UNDEFINED:localValue=_LocalValue.createUndefinedValue();break;case NonPrimitiveType.OBJECT:if(argument===null){localValue=_LocalValue.createNullValue();break}if(argument instanceof
Date)localValue=_LocalValue.createDateValue(argument);else if(argument instanceof Map){let map=[];argument.forEach((value,key)=>{let objectKey;typeof key=="stri\
ng"?objectKey=key:objectKey=_LocalValue.getArgument(key);let objectValue=_LocalValue.getArgument(value);map.push([objectKey,objectValue])}),localValue=new _LocalValue(
NonPrimitiveType.MAP,map)}else if(argument instanceof Set){let set=[];argument.forEach(value=>{set.push(_LocalValue.getArgument(value))}),localValue=_LocalValue.
createSetValue(set)}else if(argument instanceof Array){let arr=[];argument.forEach(value=>{arr.push(_LocalValue.getArgument(value))}),localValue=_LocalValue.createArrayValue(
arr)}else if(argument instanceof RegExp)localValue=_LocalValue.createRegularExpressionValue({pattern:argument.source,flags:argument.flags});else{let value=[];Object.
entries(argument).forEach(entry=>{value.push([_LocalValue.getArgument(entry[0]),_LocalValue.getArgument(entry[1])])}),localValue=new _LocalValue(NonPrimitiveType.
OBJECT,value)}break}return localValue}asMap(){let toReturn={};return toReturn[TYPE_CONSTANT]=this.type,this.type===PrimitiveType.NULL||this.type===PrimitiveType.
UNDEFINED||(toReturn[VALUE_CONSTANT]=this.value),toReturn}},RemoteValue=class{constructor(remoteValue){if(this.type=null,this.handle=null,this.internalId=null,this.
value=null,this.sharedId=null,"type"in remoteValue){let typeString=remoteValue.type;PrimitiveType.findByName(typeString)!=null?this.type=PrimitiveType.findByName(
typeString):NonPrimitiveType.findByName(typeString)!=null?this.type=NonPrimitiveType.findByName(typeString):this.type=RemoteType.findByName(typeString)}"handle"in
remoteValue&&(this.handle=remoteValue.handle),"internalId"in remoteValue&&(this.internalId=remoteValue.internalId),"value"in remoteValue&&(this.value=remoteValue.
value),"sharedId"in remoteValue&&(this.sharedId=remoteValue.sharedId),this.value!=null&&(this.value=this.deserializeValue(this.value,this.type))}deserializeValue(value,type){
return type===NonPrimitiveType.OBJECT?Object.fromEntries(value):type===NonPrimitiveType.REGULAR_EXPRESSION?new RegExpValue(value.pattern,value.flags):value}},ReferenceValue=class{#handle;#sharedId;constructor(handle,sharedId){
handle===RemoteReferenceType.HANDLE?this.#handle=sharedId:handle===RemoteReferenceType.SHARED_ID?this.#sharedId=sharedId:(this.#handle=handle,this.#sharedId=sharedId)}asMap(){
let toReturn={};return this.#handle!=null&&(toReturn[RemoteReferenceType.HANDLE]=this.#handle),this.#sharedId!=null&&(toReturn[RemoteReferenceType.SHARED_ID]=this.#sharedId),
toReturn}},RegExpValue=class{constructor(pattern,flags=null){this.pattern=pattern,this.flags=flags}},SerializationOptions=class{constructor(maxDomDepth=0,maxObjectDepth=null,includeShadowTree="\
none"){if(this._maxDomDepth=maxDomDepth,this._maxObjectDepth=maxObjectDepth,["none","open","all"].includes(includeShadowTree))throw Error(`Valid types are 'none\
', 'open', and 'all'. Received: ${includeShadowTree}`);this._includeShadowTree=includeShadowTree}},ChannelValue=class{constructor(channel,options=void 0,resultOwnership=void 0){
if(this.channel=channel,options!==void 0)if(options instanceof SerializationOptions)this.options=options;else throw Error(`Pass in SerializationOptions object. \
Received: ${options} `);if(resultOwnership!==void 0)if(["root","none"].includes(resultOwnership))this.resultOwnership=resultOwnership;else throw Error(`Valid ty\
pes are 'root' and 'none. Received: ${resultOwnership}`)}};module.exports={ChannelValue,LocalValue,RemoteValue,ReferenceValue,RemoteReferenceType,RegExpValue,SerializationOptions}}});var require_scriptManager=__commonJS({"node_modules/selenium-webdriver/bidi/scriptManager.js"(exports,module){var{EvaluateResultType,EvaluateResultSuccess,EvaluateResultException,
ExceptionDetails}=require_evaluateResult(),{Message}=require_scriptTypes(),{RealmInfo,RealmType,WindowRealmInfo}=require_realmInfo(),{RemoteValue}=require_protocolValue(),
{Source}=require_scriptTypes(),{WebDriverError}=require_error(),ScriptEvent={MESSAGE:"script.message",REALM_CREATED:"script.realmCreated",REALM_DESTROYED:"scrip\
t.realmDestroyed"},ScriptManager=class{#callbackId=0;#listener;constructor(driver){this._driver=driver,this.#listener=new Map,this.#listener.set(ScriptEvent.MESSAGE,
new Map),this.#listener.set(ScriptEvent.REALM_CREATED,new Map),this.#listener.set(ScriptEvent.REALM_DESTROYED,new Map)}addCallback(eventType,callback){let id=++this.#callbackId;
return this.#listener.get(eventType).set(id,callback),id}removeCallback(id){let hasId=!1;for(let[,callbacks]of this.#listener)callbacks.has(id)&&(callbacks.delete(
id),hasId=!0);if(!hasId)throw Error(`Callback with id ${id} not found`)}invokeCallbacks(eventType,data){let callbacks=this.#listener.get(eventType);if(callbacks)
for(let[,callback]of callbacks)callback(data)}async init(browsingContextIds){if(!(await this._driver.getCapabilities()).get("webSocketUrl"))throw Error("WebDriv\
er instance must support BiDi protocol");this.bidi=await this._driver.getBidi(),this._browsingContextIds=browsingContextIds}async disownRealmScript(realmId,handles){
let params={method:"script.disown",params:{handles,target:{realm:realmId}}};await this.bidi.send(params)}async disownBrowsingContextScript(browsingContextId,handles,sandbox=null){
let params={method:"script.disown",params:{handles,target:{context:browsingContextId}}};sandbox!=null&&(params.params.target.sandbox=sandbox),await this.bidi.send(
params)}async callFunctionInRealm(realmId,functionDeclaration,awaitPromise,argumentValueList=null,thisParameter=null,resultOwnership=null){let command={method:"\
script.callFunction",params:this.getCallFunctionParams("realm",realmId,null,functionDeclaration,awaitPromise,argumentValueList,thisParameter,resultOwnership)},response=await this.
bidi.send(command);return this.createEvaluateResult(response)}async callFunctionInBrowsingContext(browsingContextId,functionDeclaration,awaitPromise,argumentValueList=null,thisParameter=null,resultOwnership=null,sandbox=null){
let command={method:"script.callFunction",params:this.getCallFunctionParams("contextTarget",browsingContextId,sandbox,functionDeclaration,awaitPromise,argumentValueList,
thisParameter,resultOwnership)},response=await this.bidi.send(command);return this.createEvaluateResult(response)}async evaluateFunctionInRealm(realmId,expression,awaitPromise,resultOwnership=null){
let command={method:"script.evaluate",params:this.getEvaluateParams("realm",realmId,null,expression,awaitPromise,resultOwnership)},response=await this.bidi.send(
command);return this.createEvaluateResult(response)}async evaluateFunctionInBrowsingContext(browsingContextId,expression,awaitPromise,resultOwnership=null,sandbox=null){
let command={method:"script.evaluate",params:this.getEvaluateParams("contextTarget",browsingContextId,sandbox,expression,awaitPromise,resultOwnership)},response=await this.
bidi.send(command);return this.createEvaluateResult(response)}async addPreloadScript(functionDeclaration,argumentValueList=[],sandbox=null){let params={functionDeclaration,
arguments:argumentValueList};if(sandbox!==null&&(params.sandbox=sandbox),Array.isArray(this._browsingContextIds)&&this._browsingContextIds.length>0&&(params.contexts=
this._browsingContextIds),typeof this._browsingContextIds=="string"&&(params.contexts=new Array(this._browsingContextIds)),argumentValueList!=null){let argumentParams=[];
argumentValueList.forEach(argumentValue=>{argumentParams.push(argumentValue.asMap())}),params.arguments=argumentParams}let command={method:"script.addPreloadScr\
ipt",params};return(await this.bidi.send(command)).result.script}async removePreloadScript(script){let command={method:"script.removePreloadScript",params:{script}},
response=await this.bidi.send(command);if("error"in response)throw new WebDriverError(response.error);return response.result}getCallFunctionParams(targetType,id,sandbox,functionDeclaration,awaitPromise,argumentValueList=null,thisParameter=null,resultOwnership=null){
let params={functionDeclaration,awaitPromise};if(targetType==="contextTarget"?sandbox!=null?params.target={context:id,sandbox}:params.target={context:id}:params.
target={realm:id},argumentValueList!=null){let argumentParams=[];argumentValueList.forEach(argumentValue=>{argumentParams.push(argumentValue.asMap())}),params.arguments=
argumentParams}return thisParameter!=null&&(params.this=thisParameter),resultOwnership!=null&&(params.resultOwnership=resultOwnership),params}getEvaluateParams(targetType,id,sandbox,expression,awaitPromise,resultOwnership=null){
let params={expression,awaitPromise};return targetType==="contextTarget"?sandbox!=null?params.target={context:id,sandbox}:params.target={context:id}:params.target=
{realm:id},resultOwnership!=null&&(params.resultOwnership=resultOwnership),params}createEvaluateResult(response){let type=response.result.type,realmId=response.
result.realm,evaluateResult;if(type===EvaluateResultType.SUCCESS){let result=response.result.result;evaluateResult=new EvaluateResultSuccess(realmId,new RemoteValue(
result))}else{let exceptionDetails=response.result.exceptionDetails;evaluateResult=new EvaluateResultException(realmId,new ExceptionDetails(exceptionDetails))}return evaluateResult}realmInfoMapper(realms){
let realmsList=[];return realms.forEach(realm=>{realmsList.push(RealmInfo.fromJson(realm))}),realmsList}async getAllRealms(){let command={method:"script.getReal\
ms",params:{}},response=await this.bidi.send(command);return this.realmInfoMapper(response.result.realms)}async getRealmsByType(type){let command={method:"scrip\
t.getRealms",params:{type}},response=await this.bidi.send(command);return this.realmInfoMapper(response.result.realms)}async getRealmsInBrowsingContext(browsingContext){
let command={method:"script.getRealms",params:{context:browsingContext}},response=await this.bidi.send(command);return this.realmInfoMapper(response.result.realms)}async getRealmsInBrowsingContextByType(browsingContext,type){
let command={method:"script.getRealms",params:{context:browsingContext,type}},response=await this.bidi.send(command);return this.realmInfoMapper(response.result.
realms)}async onMessage(callback){return await this.subscribeAndHandleEvent(ScriptEvent.MESSAGE,callback)}async onRealmCreated(callback){return await this.subscribeAndHandleEvent(
ScriptEvent.REALM_CREATED,callback)}async onRealmDestroyed(callback){return await this.subscribeAndHandleEvent(ScriptEvent.REALM_DESTROYED,callback)}async subscribeAndHandleEvent(eventType,callback){
this._browsingContextIds!=null?await this.bidi.subscribe(eventType,this._browsingContextIds):await this.bidi.subscribe(eventType);let id=this.addCallback(eventType,
callback);return this.ws=await this.bidi.socket,this.ws.on("message",event=>{let{params}=JSON.parse(Buffer.from(event.toString()));if(params){let response=null;
"channel"in params?response=new Message(params.channel,new RemoteValue(params.data),new Source(params.source)):"realm"in params&&(params.type===RealmType.WINDOW?
response=new WindowRealmInfo(params.realm,params.origin,params.type,params.context,params.sandbox):params.realm!==null&&params.type!==null?response=new RealmInfo(
params.realm,params.origin,params.type):params.realm!==null&&(response=params.realm)),this.invokeCallbacks(eventType,response)}}),id}async close(){this._browsingContextIds!==
null&&this._browsingContextIds!==void 0&&this._browsingContextIds.length>0?await this.bidi.unsubscribe("script.message","script.realmCreated","script.realmDestr\
oyed",this._browsingContextIds):await this.bidi.unsubscribe("script.message","script.realmCreated","script.realmDestroyed")}};async function getScriptManagerInstance(browsingContextId,driver){
let instance=new ScriptManager(driver);return await instance.init(browsingContextId),instance}module.exports=getScriptManagerInstance}});var require_script=__commonJS({"node_modules/selenium-webdriver/lib/script.js"(exports,module){var logInspector=require_logInspector(),scriptManager=require_scriptManager(),
{LocalValue,ChannelValue}=require_protocolValue(),fs=__require("node:fs"),path=__require("node:path"),by=require_by(),Script=class{#driver;#logInspector;#script;constructor(driver){
this.#driver=driver}async#init(){this.#logInspector===void 0&&(this.#logInspector=await logInspector(this.#driver))}async#initScript(){this.#script===void 0&&(this.#script=
await scriptManager([],this.#driver))}async addJavaScriptErrorHandler(callback){return await this.#init(),await this.#logInspector.onJavascriptException(callback)}async removeJavaScriptErrorHandler(id){
await this.#init(),await this.#logInspector.removeCallback(id)}async addConsoleMessageHandler(callback){return await this.#init(),this.#logInspector.onConsoleEntry(
callback)}async removeConsoleMessageHandler(id){await this.#init(),await this.#logInspector.removeCallback(id)}async addDomMutationHandler(callback){await this.#initScript();
let argumentValues=[],value=LocalValue.createChannelValue(new ChannelValue("channel_name"));argumentValues.push(value);let filePath=path.join(__dirname,"atoms",
"bidi-mutation-listener.js"),mutationListener=fs.readFileSync(filePath,"utf-8").toString();return await this.#script.addPreloadScript(mutationListener,argumentValues),
await this.#script.onMessage(async message=>{let payload=JSON.parse(message.data.value),elements=await this.#driver.findElements({css:"*[data-__webdriver_id="+by.
escapeCss(payload.target)+"]"});if(elements.length===0)return;let event={element:elements[0],attribute_name:payload.name,current_value:payload.value,old_value:payload.
oldValue};callback(event)})}async removeDomMutationHandler(id){await this.#initScript(),await this.#script.removeCallback(id)}async pin(script){return await this.#initScript(),
await this.#script.addPreloadScript(script)}async unpin(id){await this.#initScript(),await this.#script.removePreloadScript(id)}async execute(script,...args){await this.#initScript();
let browsingContextId=await this.#driver.getWindowHandle(),argumentList=[];return args.forEach(arg=>{argumentList.push(LocalValue.getArgument(arg))}),(await this.#script.
callFunctionInBrowsingContext(browsingContextId,script,!0,argumentList)).result}};module.exports=Script}});var require_browsingContextTypes=__commonJS({"node_modules/selenium-webdriver/bidi/browsingContextTypes.js"(exports,module){var BrowsingContextInfo=class{constructor(id,url,children,parentBrowsingContext){
this._id=id,this._url=url,this._children=children,this._parentBrowsingContext=parentBrowsingContext}get id(){return this._id}get url(){return this._url}get children(){
return this._children}get parentBrowsingContext(){return this._parentBrowsingContext}},NavigationInfo=class{constructor(browsingContextId,navigationId,timestamp,url){
this.browsingContextId=browsingContextId,this.navigationId=navigationId,this.timestamp=timestamp,this.url=url}},UserPromptOpened=class{constructor(browsingContextId,type,message){
this.browsingContextId=browsingContextId,this.type=type,this.message=message}},UserPromptClosed=class{constructor(browsingContextId,accepted,userText=void 0){this.
browsingContextId=browsingContextId,this.accepted=accepted,this.userText=userText}};module.exports={BrowsingContextInfo,NavigationInfo,UserPromptOpened,UserPromptClosed}}});var require_networkTypes=__commonJS({"node_modules/selenium-webdriver/bidi/networkTypes.js"(exports,module){var{NavigationInfo}=require_browsingContextTypes(),SameSite={
STRICT:"strict",LAX:"lax",NONE:"none",DEFAULT:"default",findByName(name){return Object.values(this).find(type=>typeof type=="string"&&name.toLowerCase()===type.
toLowerCase())||null}},BytesValue=class{static Type={STRING:"string",BASE64:"base64"};constructor(type,value){this._type=type,this._value=value}get type(){return this.
_type}get value(){return this._value}asMap(){let map=new Map;return map.set("type",this._type),map.set("value",this._value),map}},Header=class{constructor(name,value){
if(this._name=name,!(value instanceof BytesValue))throw new Error(`Value must be an instance of BytesValue. Received: '${value}'`);this._value=value}get name(){
return this._name}get value(){return this._value}},Cookie=class{constructor(name,value,domain,path,size,httpOnly,secure,sameSite,expires){this._name=name,this._value=
value,this._domain=domain,this._path=path,this._expires=expires,this._size=size,this._httpOnly=httpOnly,this._secure=secure,this._sameSite=sameSite}get name(){return this.
_name}get value(){return this._value}get domain(){return this._domain}get path(){return this._path}get expires(){return this._expires}get size(){return this._size}get httpOnly(){
return this._httpOnly}get secure(){return this._secure}get sameSite(){return this._sameSite}},FetchTimingInfo=class{constructor(originTime,requestTime,redirectStart,redirectEnd,fetchStart,dnsStart,dnsEnd,connectStart,connectEnd,tlsStart,requestStart,responseStart,responseEnd){
this._originTime=originTime,this._requestTime=requestTime,this._redirectStart=redirectStart,this._redirectEnd=redirectEnd,this._fetchStart=fetchStart,this._dnsStart=
dnsStart,this._dnsEnd=dnsEnd,this._connectStart=connectStart,this._connectEnd=connectEnd,this._tlsStart=tlsStart,this._requestStart=requestStart,this._responseStart=
responseStart,this._responseEnd=responseEnd}get originTime(){return this._originTime}get requestTime(){return this._requestTime}get redirectStart(){return this.
_redirectStart}get redirectEnd(){return this._redirectEnd}get fetchStart(){return this._fetchStart}get dnsStart(){return this._dnsStart}get dnsEnd(){return this.
_dnsEnd}get connectStart(){return this._connectStart}get connectEnd(){return this._connectEnd}get tlsStart(){return this._tlsStart}get requestStart(){return this.
_requestStart}get responseStart(){return this._responseStart}get responseEnd(){return this._responseEnd}},RequestData=class{constructor(request,url,method,headers,cookies,headersSize,bodySize,timings){
this._request=request,this._url=url,this._method=method,this._headers=[],headers.forEach(header=>{let name=header.name,value="value"in header?header.value:null;
this._headers.push(new Header(name,new BytesValue(value.type,value.value)))}),this._cookies=[],cookies.forEach(cookie=>{let name=cookie.name,domain=cookie.domain,
path=cookie.path,size=cookie.size,httpOnly=cookie.httpOnly,secure=cookie.secure,sameSite=cookie.sameSite,value="value"in cookie?cookie.value:null,expires="expir\
es"in cookie?cookie.expires:null;this._cookies.push(new Cookie(name,value,domain,path,size,httpOnly,secure,sameSite,expires))}),this._headersSize=headersSize,this.
_bodySize=bodySize,this._timings=new FetchTimingInfo(timings.originTime,timings.requestTime,timings.redirectStart,timings.redirectEnd,timings.fetchStart,timings.
dnsStart,timings.dnsEnd,timings.connectStart,timings.connectEnd,timings.tlsStart,timings.requestStart,timings.responseStart,timings.responseEnd)}get request(){return this.
_request}get url(){return this._url}get method(){return this._method}get headers(){return this._headers}get cookies(){return this._cookies}get headersSize(){return this.
_headersSize}get bodySize(){return this._bodySize}get timings(){return this._timings}},BaseParameters=class{constructor(id,navigation,redirectCount,request,timestamp){
this._id=id,this._navigation=navigation!=null?new NavigationInfo(navigation.context,navigation.navigation,navigation.timestamp,navigation.url):null,this._redirectCount=
redirectCount,this._request=new RequestData(request.request,request.url,request.method,request.headers,request.cookies,request.headersSize,request.bodySize,request.
timings),this._timestamp=timestamp}get id(){return this._id}get navigation(){return this._navigation}get redirectCount(){return this._redirectCount}get request(){
return this._request}get timestamp(){return this._timestamp}},Initiator=class{constructor(type,columnNumber,lineNumber,stackTrace,request){this._type=type,this.
_columnNumber=columnNumber,this._lineNumber=lineNumber,this._stackTrace=stackTrace,this._request=request}get type(){return this._type}get columnNumber(){return this.
_columnNumber}get lineNumber(){return this._lineNumber}get stackTrace(){return this._stackTrace}get request(){return this._request}},BeforeRequestSent=class extends BaseParameters{constructor(id,navigation,redirectCount,request,timestamp,initiator){
super(id,navigation,redirectCount,request,timestamp),this._initiator=new Initiator(initiator.type,initiator.columnNumber,initiator.lineNumber,initiator.stackTrace,
initiator.request)}get initiator(){return this._initiator}},FetchError=class extends BaseParameters{constructor(id,navigation,redirectCount,request,timestamp,errorText){
super(id,navigation,redirectCount,request,timestamp),this._errorText=errorText}get errorText(){return this._errorText}},ResponseData=class{constructor(url,protocol,status,statusText,fromCache,headers,mimeType,bytesReceived,headersSize,bodySize,content){
this._url=url,this._protocol=protocol,this._status=status,this._statusText=statusText,this._fromCache=fromCache,this._headers=headers,this._mimeType=mimeType,this.
_bytesReceived=bytesReceived,this._headersSize=headersSize,this._bodySize=bodySize,this._content=content}get url(){return this._url}get protocol(){return this._protocol}get status(){
return this._status}get statusText(){return this._statusText}get fromCache(){return this._fromCache}get headers(){return this._headers}get mimeType(){return this.
_mimeType}get bytesReceived(){return this._bytesReceived}get headerSize(){return this._headersSize}get bodySize(){return this._bodySize}get content(){return this.
_content}},ResponseStarted=class extends BaseParameters{constructor(id,navigation,redirectCount,request,timestamp,response){super(id,navigation,redirectCount,request,
timestamp),this._response=new ResponseData(response.url,response.protocol,response.status,response.statusText,response.fromCache,response.headers,response.mimeType,
response.bytesReceived,response.headerSize,response.bodySize,response.content)}get response(){return this._response}};module.exports={Header,BytesValue,Cookie,SameSite,
BeforeRequestSent,ResponseStarted,FetchError}}});var require_urlPattern=__commonJS({"node_modules/selenium-webdriver/bidi/urlPattern.js"(exports,module){var UrlPattern=class{#map=new Map;protocol(protocol){return this.#map.
set("protocol",protocol),this}hostname(hostname){return this.#map.set("hostname",hostname),this}port(port){if(typeof port=="number")this.#map.set("port",port.toString());else
throw new Error(`Port must be a number. Received:'${port}'`);return this}pathname(pathname){return this.#map.set("pathname",pathname),this}search(search){return this.#map.
set("search",search),this}asMap(){return this.#map.set("type","pattern"),this.#map}};module.exports={UrlPattern}}});var require_addInterceptParameters=__commonJS({"node_modules/selenium-webdriver/bidi/addInterceptParameters.js"(exports,module){var{UrlPattern}=require_urlPattern(),
AddInterceptParameters=class{#phases=[];#urlPatterns=[];constructor(phases){phases instanceof Array?phases.forEach(phase=>this.#phases.push(phase)):this.#phases.
push(phases)}urlPattern(pattern){if(!(pattern instanceof UrlPattern))throw new Error(`Pattern must be an instance of UrlPattern. Received: '${pattern})'`);return this.#urlPatterns.
push(Object.fromEntries(pattern.asMap())),this}urlPatterns(patterns){return patterns.forEach(pattern=>{if(!(pattern instanceof UrlPattern))throw new Error(`Patt\
ern must be an instance of UrlPattern. Received:'${pattern}'`);this.#urlPatterns.push(Object.fromEntries(pattern.asMap()))}),this}urlStringPattern(pattern){if(typeof pattern!=
"string")throw new Error(`Pattern must be an instance of String. Received:'${pattern}'`);return this.#urlPatterns.push({type:"string",pattern}),this}urlStringPatterns(patterns){
return patterns.forEach(pattern=>{if(typeof pattern!="string")throw new Error(`Pattern must be an instance of String. Received:'${pattern}'`);this.#urlPatterns.
push({type:"string",pattern})}),this}asMap(){let map=new Map;return map.set("phases",this.#phases),this.#urlPatterns.length>0&&map.set("urlPatterns",this.#urlPatterns),
map}};module.exports={AddInterceptParameters}}});var require_continueResponseParameters=__commonJS({"node_modules/selenium-webdriver/bidi/continueResponseParameters.js"(exports,module){var{Header}=require_networkTypes(),
ContinueResponseParameters=class{#map=new Map;constructor(request){this.#map.set("request",request)}cookies(cookieHeaders){let cookies=[];return cookieHeaders.forEach(
header=>{if(!(header instanceof Header))throw new Error(`CookieHeader must be an instance of Header. Received:'${header}'`);cookies.push(Object.fromEntries(header.
asMap()))}),this.#map.set("cookies",cookies),this}credentials(username,password){if(typeof username!="string")throw new Error(`Username must be a string. Receiv\
ed:'${username}'`);if(typeof password!="string")throw new Error(`Password must be a string. Received:'${password}'`);return this.#map.set("credentials",{type:"p\
assword",username,password}),this}headers(headers){let headerList=[];return headers.forEach(header=>{if(!(header instanceof Header))throw new Error(`Header valu\
e must be an instance of Header. Received:'${header}'`);headerList.push(Object.fromEntries(header.asMap()))}),this.#map.set("headers",headerList),this}reasonPhrase(reasonPhrase){
if(typeof reasonPhrase!="string")throw new Error(`Reason phrase must be a string. Received: '${reasonPhrase})'`);return this.#map.set("reasonPhrase",reasonPhrase),
this}statusCode(statusCode){if(!Number.isInteger(statusCode))throw new Error(`Status must be an integer. Received:'${statusCode}'`);return this.#map.set("status\
Code",statusCode),this}asMap(){return this.#map}};module.exports={ContinueResponseParameters}}});var require_continueRequestParameters=__commonJS({"node_modules/selenium-webdriver/bidi/continueRequestParameters.js"(exports,module){var{BytesValue,Header}=require_networkTypes(),
ContinueRequestParameters=class{#map=new Map;constructor(request){this.#map.set("request",request)}body(value){if(!(value instanceof BytesValue))throw new Error(
`Value must be an instance of BytesValue. Received: '${value})'`);return this.#map.set("body",Object.fromEntries(value.asMap())),this}cookies(cookieHeaders){let cookies=[];
return cookieHeaders.forEach(header=>{if(!(header instanceof Header))throw new Error(`CookieHeader must be an instance of Header. Received:'${header}'`);cookies.
push(Object.fromEntries(header.asMap()))}),this.#map.set("cookies",cookies),this}headers(headers){let headerList=[];return headers.forEach(header=>{if(!(header instanceof
Header))throw new Error(`Header value must be an instance of Header. Received:'${header}'`);headerList.push(Object.fromEntries(header.asMap()))}),this.#map.set(
"headers",headerList),this}method(method){if(typeof method!="string")throw new Error(`Http method must be a string. Received: '${method})'`);return this.#map.set(
"method",method),this}url(url){if(typeof url!="string")throw new Error(`Url must be a string. Received:'${url}'`);return this.#map.set("url",url),this}asMap(){return this.#map}};
module.exports={ContinueRequestParameters}}});var require_provideResponseParameters=__commonJS({"node_modules/selenium-webdriver/bidi/provideResponseParameters.js"(exports,module){var{BytesValue,Header}=require_networkTypes(),
ProvideResponseParameters=class{#map=new Map;constructor(request){this.#map.set("request",request)}body(value){if(!(value instanceof BytesValue))throw new Error(
`Value must be an instance of BytesValue. Received: ${typeof value} with value: ${value}`);return this.#map.set("body",Object.fromEntries(value.asMap())),this}cookies(cookieHeaders){
let cookies=[];return cookieHeaders.forEach(header=>{if(!(header instanceof Header))throw new Error(`CookieHeader must be an instance of Header. Received:'${header}\
'`);cookies.push(Object.fromEntries(header.asMap()))}),this.#map.set("cookies",cookies),this}headers(headers){let headerList=[];return headers.forEach(header=>{
if(!(header instanceof Header))throw new Error(`Header must be an instance of Header. Received:'${header}'`);headerList.push(Object.fromEntries(header.asMap()))}),
this.#map.set("headers",headerList),this}reasonPhrase(reasonPhrase){if(typeof reasonPhrase!="string")throw new Error(`Reason phrase must be a string. Received: \
'${reasonPhrase})'`);return this.#map.set("reasonPhrase",reasonPhrase),this}statusCode(statusCode){if(!Number.isInteger(statusCode))throw new Error(`Status must\
 be an integer. Received:'${statusCode}'`);return this.#map.set("statusCode",statusCode),this}asMap(){return this.#map}};module.exports={ProvideResponseParameters}}});var require_network=__commonJS({"node_modules/selenium-webdriver/bidi/network.js"(exports,module){var{BeforeRequestSent,ResponseStarted,FetchError}=require_networkTypes(),
{AddInterceptParameters}=require_addInterceptParameters(),{ContinueResponseParameters}=require_continueResponseParameters(),{ContinueRequestParameters}=require_continueRequestParameters(),
{ProvideResponseParameters}=require_provideResponseParameters(),NetworkEvent={BEFORE_REQUEST_SENT:"network.beforeRequestSent",RESPONSE_STARTED:"network.response\
Started",RESPONSE_COMPLETED:"network.responseCompleted",AUTH_REQUIRED:"network.authRequired",FETCH_ERROR:"network.fetchError"},CacheBehavior=Object.freeze({DEFAULT:"\
default",BYPASS:"bypass"}),Network=class{#callbackId=0;#listener;constructor(driver,browsingContextIds){this._driver=driver,this._browsingContextIds=browsingContextIds,
this.#listener=new Map,this.#listener.set(NetworkEvent.AUTH_REQUIRED,new Map),this.#listener.set(NetworkEvent.BEFORE_REQUEST_SENT,new Map),this.#listener.set(NetworkEvent.
FETCH_ERROR,new Map),this.#listener.set(NetworkEvent.RESPONSE_STARTED,new Map),this.#listener.set(NetworkEvent.RESPONSE_COMPLETED,new Map)}addCallback(eventType,callback){
let id=++this.#callbackId;return this.#listener.get(eventType).set(id,callback),id}removeCallback(id){let hasId=!1;for(let[,callbacks]of this.#listener)callbacks.
has(id)&&(callbacks.delete(id),hasId=!0);if(!hasId)throw Error(`Callback with id ${id} not found`)}invokeCallbacks(eventType,data){let callbacks=this.#listener.
get(eventType);if(callbacks)for(let[,callback]of callbacks)callback(data)}async init(){this.bidi=await this._driver.getBidi()}async beforeRequestSent(callback){
await this.subscribeAndHandleEvent("network.beforeRequestSent",callback)}async responseStarted(callback){await this.subscribeAndHandleEvent("network.responseSta\
rted",callback)}async responseCompleted(callback){await this.subscribeAndHandleEvent("network.responseCompleted",callback)}async authRequired(callback){return await this.
subscribeAndHandleEvent("network.authRequired",callback)}async fetchError(callback){await this.subscribeAndHandleEvent("network.fetchError",callback)}async subscribeAndHandleEvent(eventType,callback){
this._browsingContextIds!=null?await this.bidi.subscribe(eventType,this._browsingContextIds):await this.bidi.subscribe(eventType);let id=this.addCallback(eventType,
callback);return this.ws=await this.bidi.socket,this.ws.on("message",event=>{let{params}=JSON.parse(Buffer.from(event.toString()));if(params){let response=null;
"initiator"in params?response=new BeforeRequestSent(params.context,params.navigation,params.redirectCount,params.request,params.timestamp,params.initiator):"res\
ponse"in params?response=new ResponseStarted(params.context,params.navigation,params.redirectCount,params.request,params.timestamp,params.response):"errorText"in
params&&(response=new FetchError(params.context,params.navigation,params.redirectCount,params.request,params.timestamp,params.errorText)),this.invokeCallbacks(eventType,
response)}}),id}async addIntercept(params){if(!(params instanceof AddInterceptParameters))throw new Error(`Params must be an instance of AddInterceptParameters.\
 Received:'${params}'`);let command={method:"network.addIntercept",params:Object.fromEntries(params.asMap())};return(await this.bidi.send(command)).result.intercept}async removeIntercept(interceptId){
let command={method:"network.removeIntercept",params:{intercept:interceptId}};await this.bidi.send(command)}async continueWithAuth(requestId,username,password){
let command={method:"network.continueWithAuth",params:{request:requestId.toString(),action:"provideCredentials",credentials:{type:"password",username,password}}};
await this.bidi.send(command)}async failRequest(requestId){let command={method:"network.failRequest",params:{request:requestId.toString()}};await this.bidi.send(
command)}async continueWithAuthNoCredentials(requestId){let command={method:"network.continueWithAuth",params:{request:requestId.toString(),action:"default"}};await this.
bidi.send(command)}async cancelAuth(requestId){let command={method:"network.continueWithAuth",params:{request:requestId.toString(),action:"cancel"}};await this.
bidi.send(command)}async continueRequest(params){if(!(params instanceof ContinueRequestParameters))throw new Error(`Params must be an instance of ContinueReques\
tParameters. Received:'${params}'`);let command={method:"network.continueRequest",params:Object.fromEntries(params.asMap())};await this.bidi.send(command)}async continueResponse(params){
if(!(params instanceof ContinueResponseParameters))throw new Error(`Params must be an instance of ContinueResponseParameters. Received:'${params}'`);let command={
method:"network.continueResponse",params:Object.fromEntries(params.asMap())};await this.bidi.send(command)}async provideResponse(params){if(!(params instanceof ProvideResponseParameters))
throw new Error(`Params must be an instance of ProvideResponseParameters. Received:'${params}'`);let command={method:"network.provideResponse",params:Object.fromEntries(
params.asMap())};await this.bidi.send(command)}async setCacheBehavior(behavior,contexts=null){if(!Object.values(CacheBehavior).includes(behavior))throw new Error(
`Cache behavior must be either "${CacheBehavior.DEFAULT}" or "${CacheBehavior.BYPASS}"`);let command={method:"network.setCacheBehavior",params:{cacheBehavior:behavior}};
if(contexts!==null){if(!Array.isArray(contexts)||contexts.length===0||contexts.some(c=>typeof c!="string"||c.trim()===""))throw new Error("Contexts must be an a\
rray of non-empty strings");command.params.contexts=contexts}await this.bidi.send(command)}async close(){this._browsingContextIds!==null&&this._browsingContextIds!==
void 0&&this._browsingContextIds.length>0?await this.bidi.unsubscribe("network.beforeRequestSent","network.responseStarted","network.responseCompleted","network\
.authRequired",this._browsingContextIds):await this.bidi.unsubscribe("network.beforeRequestSent","network.responseStarted","network.responseCompleted","network.\
authRequired")}};async function getNetworkInstance(driver,browsingContextIds=null){let instance=new Network(driver,browsingContextIds);return await instance.init(),
instance}module.exports={Network:getNetworkInstance,CacheBehavior}}});var require_interceptPhase=__commonJS({"node_modules/selenium-webdriver/bidi/interceptPhase.js"(exports,module){var InterceptPhase={BEFORE_REQUEST_SENT:"beforeR\
equestSent",RESPONSE_STARTED:"responseStarted",AUTH_REQUIRED:"authRequired"};module.exports={InterceptPhase}}});var require_network2=__commonJS({"node_modules/selenium-webdriver/lib/network.js"(exports,module){var{Network:getNetwork}=require_network(),{InterceptPhase}=require_interceptPhase(),
{AddInterceptParameters}=require_addInterceptParameters(),Network=class{#callbackId=0;#driver;#network;#authHandlers=new Map;constructor(driver){this.#driver=driver}async#init(){
this.#network===void 0&&(this.#network=await getNetwork(this.#driver),await this.#network.addIntercept(new AddInterceptParameters(InterceptPhase.AUTH_REQUIRED)),
await this.#network.authRequired(async event=>{let requestId=event.request.request,uri=event.request.url,credentials=this.getAuthCredentials(uri);if(credentials!==
null){await this.#network.continueWithAuth(requestId,credentials.username,credentials.password);return}await this.#network.continueWithAuthNoCredentials(requestId)}))}getAuthCredentials(uri){
for(let[,value]of this.#authHandlers)if(uri.match(value.uri))return value;return null}async addAuthenticationHandler(username,password,uri="//"){await this.#init();
let id=this.#callbackId++;return this.#authHandlers.set(id,{username,password,uri}),id}async removeAuthenticationHandler(id){if(await this.#init(),this.#authHandlers.
has(id))this.#authHandlers.delete(id);else throw Error(`Callback with id ${id} not found`)}async clearAuthenticationHandlers(){this.#authHandlers.clear()}};module.
exports=Network}});var require_account=__commonJS({"node_modules/selenium-webdriver/lib/fedcm/account.js"(exports,module){var Account=class{constructor(accountId,email,name,givenName,pictureUrl,idpConfigUrl,loginState,termsOfServiceUrl,privacyPolicyUrl){
this._accountId=accountId,this._email=email,this._name=name,this._givenName=givenName,this._pictureUrl=pictureUrl,this._idpConfigUrl=idpConfigUrl,this._loginState=
loginState,this._termsOfServiceUrl=termsOfServiceUrl,this._privacyPolicyUrl=privacyPolicyUrl}get accountId(){return this._accountId}get email(){return this._email}get name(){
return this._name}get givenName(){return this._givenName}get pictureUrl(){return this._pictureUrl}get idpConfigUrl(){return this._idpConfigUrl}get loginState(){
return this._loginState}get termsOfServiceUrl(){return this._termsOfServiceUrl}get privacyPolicyUrl(){return this._privacyPolicyUrl}};module.exports=Account}});var require_dialog=__commonJS({"node_modules/selenium-webdriver/lib/fedcm/dialog.js"(exports,module){var command=require_command(),Account=require_account(),Dialog=class{constructor(driver){
this._driver=driver}async title(){return(await this._driver.execute(new command.Command(command.Name.GET_FEDCM_TITLE))).title}subtitle(){return this._driver.execute(
new command.Command(command.Name.GET_FEDCM_TITLE))}type(){return this._driver.execute(new command.Command(command.Name.GET_FEDCM_DIALOG_TYPE))}async accounts(){
let result=await this._driver.execute(new command.Command(command.Name.GET_ACCOUNTS)),accountArray=[];return result.forEach(account=>{let acc=new Account(account.
accountId,account.email,account.name,account.givenName,account.pictureUrl,account.idpConfigUrl,account.loginState,account.termsOfServiceUrl,account.privacyPolicyUrl);
accountArray.push(acc)}),accountArray}selectAccount(index){return this._driver.execute(new command.Command(command.Name.SELECT_ACCOUNT).setParameter("accountInd\
ex",index))}accept(){return this._driver.execute(new command.Command(command.Name.CLICK_DIALOG_BUTTON))}dismiss(){return this._driver.execute(new command.Command(
command.Name.CANCEL_DIALOG))}};module.exports=Dialog}});var require_webdriver=__commonJS({"node_modules/selenium-webdriver/lib/webdriver.js"(exports,module){"use strict";var by=require_by(),{RelativeBy}=require_by(),
command=require_command(),error=require_error(),input=require_input(),logging=require_logging(),promise=require_promise(),Symbols=require_symbols(),cdp=require_CDPConnection(),
WebSocket=require_ws(),http=require_http2(),fs=__require("node:fs"),{Capabilities:Capabilities2}=require_capabilities(),path=__require("node:path"),{NoSuchElementError}=require_error(),
cdpTargets=["page","browser"],{Credential}=require_virtual_authenticator(),webElement=require_webelement(),{isObject}=require_util2(),BIDI=require_bidi(),{PinnedScript}=require_pinnedScript(),
JSZip=require_lib3(),Script=require_script(),Network=require_network2(),Dialog=require_dialog(),W3C_CAPABILITY_NAMES=new Set(["acceptInsecureCerts","browserName",
"browserVersion","pageLoadStrategy","platformName","proxy","setWindowRect","strictFileInteractability","timeouts","unhandledPromptBehavior","webSocketUrl"]),Condition=class{constructor(message,fn){
this.description_="Waiting "+message,this.fn=fn}description(){return this.description_}},WebElementCondition=class extends Condition{constructor(message,fn){super(
message,fn)}};function executeCommand(executor,command2){return toWireValue(command2.getParameters()).then(function(parameters){return command2.setParameters(parameters),
executor.execute(command2)})}async function toWireValue(obj){let value=await Promise.resolve(obj);return value==null||typeof value=="boolean"||typeof value=="nu\
mber"||typeof value=="string"?value:Array.isArray(value)?convertKeys(value):typeof value=="function"?""+value:typeof value[Symbols.serialize]=="function"?toWireValue(
value[Symbols.serialize]()):typeof value.toJSON=="function"?toWireValue(value.toJSON()):convertKeys(value)}async function convertKeys(obj){let isArray=Array.isArray(
obj),numKeys=isArray?obj.length:Object.keys(obj).length,ret=isArray?new Array(numKeys):{};if(!numKeys)return ret;async function forEachKey(obj2,fn){if(Array.isArray(
obj2))for(let i=0,n=obj2.length;i<n;i++)await fn(obj2[i],i);else for(let key in obj2)await fn(obj2[key],key)}return await forEachKey(obj,async function(value,key){
ret[key]=await toWireValue(value)}),ret}function fromWireValue(driver,value){if(Array.isArray(value))value=value.map(v=>fromWireValue(driver,v));else if(WebElement.
isId(value)){let id=WebElement.extractId(value);value=new WebElement(driver,id)}else if(ShadowRoot2.isId(value)){let id=ShadowRoot2.extractId(value);value=new ShadowRoot2(
driver,id)}else if(isObject(value)){let result={};for(let key in value)Object.prototype.hasOwnProperty.call(value,key)&&(result[key]=fromWireValue(driver,value[key]));
value=result}return value}function resolveWaitMessage(message){return message?`${typeof message=="function"?message():message}
`:""}var IWebDriver=class{execute(command2){}setFileDetector(detector){}getExecutor(){}getSession(){}getCapabilities(){}quit(){}actions(options){}executeScript(script,...args){}executeAsyncScript(script,...args){}wait(condition,timeout=void 0,message=void 0,pollTimeout=void 0){}sleep(ms){}getWindowHandle(){}getAllWindowHandles(){}getPageSource(){}close(){}get(url){}getCurrentUrl(){}getTitle(){}findElement(locator){}findElements(locator){}takeScreenshot(){}manage(){}navigate(){}switchTo(){}printPage(options){}};
function filterNonW3CCaps(capabilities){let newCaps=new Capabilities2(capabilities);for(let k of newCaps.keys())W3C_CAPABILITY_NAMES.has(k)||k.indexOf(":")>=0||
newCaps.delete(k);return newCaps}var WebDriver2=class{#script=void 0;#network=void 0;constructor(session,executor,onQuit=void 0){this.session_=Promise.resolve(session),
this.session_.catch(function(){}),this.executor_=executor,this.fileDetector_=null,this.onQuit_=onQuit,this.authenticatorId_=null,this.pinnedScripts_={}}static createSession(executor,capabilities,onQuit=void 0){
let cmd=new command.Command(command.Name.NEW_SESSION);cmd.setParameter("capabilities",{firstMatch:[{}],alwaysMatch:filterNonW3CCaps(capabilities)});let session=executeCommand(
executor,cmd);return typeof onQuit=="function"&&(session=session.catch(err=>Promise.resolve(onQuit.call(void 0)).then(_=>{throw err}))),new this(session,executor,
onQuit)}async execute(command2){command2.setParameter("sessionId",this.session_);let parameters=await toWireValue(command2.getParameters());command2.setParameters(
parameters);let value=await this.executor_.execute(command2);return fromWireValue(this,value)}setFileDetector(detector){this.fileDetector_=detector}getExecutor(){
return this.executor_}getSession(){return this.session_}getCapabilities(){return this.session_.then(s=>s.getCapabilities())}quit(){let result=this.execute(new command.
Command(command.Name.QUIT));return promise.finally(result,()=>{if(this.session_=Promise.reject(new error.NoSuchSessionError("This driver instance does not have \
a valid session ID (did you call WebDriver.quit()?) and may no longer be used.")),this.session_.catch(function(){}),this.onQuit_)return this.onQuit_.call(void 0);
this._cdpWsConnection!==void 0&&this._cdpWsConnection.close(),this._bidiConnection!==void 0&&this._bidiConnection.close()})}actions(options){return new input.Actions(
this,options||void 0)}executeScript(script,...args){return typeof script=="function"&&(script="return ("+script+").apply(null, arguments);"),script&&script instanceof
PinnedScript?this.execute(new command.Command(command.Name.EXECUTE_SCRIPT).setParameter("script",script.executionScript()).setParameter("args",args)):this.execute(
new command.Command(command.Name.EXECUTE_SCRIPT).setParameter("script",script).setParameter("args",args))}executeAsyncScript(script,...args){return typeof script==
"function"&&(script="return ("+script+").apply(null, arguments);"),script&&script instanceof PinnedScript?this.execute(new command.Command(command.Name.EXECUTE_ASYNC_SCRIPT).
setParameter("script",script.executionScript()).setParameter("args",args)):this.execute(new command.Command(command.Name.EXECUTE_ASYNC_SCRIPT).setParameter("scr\
ipt",script).setParameter("args",args))}wait(condition,timeout=0,message=void 0,pollTimeout=200){if(typeof timeout!="number"||timeout<0)throw TypeError("timeout\
 must be a number >= 0: "+timeout);if(typeof pollTimeout!="number"||pollTimeout<0)throw TypeError("pollTimeout must be a number >= 0: "+pollTimeout);if(promise.
isPromise(condition))return new Promise((resolve,reject)=>{if(!timeout){resolve(condition);return}let start=Date.now(),timer=setTimeout(function(){timer=null;try{
let timeoutMessage=resolveWaitMessage(message);reject(new error.TimeoutError(`${timeoutMessage}Timed out waiting for promise to resolve after ${Date.now()-start}\
ms`))}catch(ex){reject(new error.TimeoutError(`${ex.message}
Timed out waiting for promise to resolve after ${Date.now()-start}ms`))}},timeout),clearTimer=()=>timer&&clearTimeout(timer);condition.then(function(value){clearTimer(),
resolve(value)},function(error2){clearTimer(),reject(error2)})});let fn=condition;if(condition instanceof Condition&&(message=message||condition.description(),fn=
condition.fn),typeof fn!="function")throw TypeError("Wait condition must be a promise-like object, function, or a Condition object");let driver=this;function evaluateCondition(){
return new Promise((resolve,reject)=>{try{resolve(fn(driver))}catch(ex){reject(ex)}})}let result=new Promise((resolve,reject)=>{let startTime=Date.now(),pollCondition=async()=>{
evaluateCondition().then(function(value){let elapsed=Date.now()-startTime;if(value)resolve(value);else if(timeout&&elapsed>=timeout)try{let timeoutMessage=resolveWaitMessage(
message);reject(new error.TimeoutError(`${timeoutMessage}Wait timed out after ${elapsed}ms`))}catch(ex){reject(new error.TimeoutError(`${ex.message}
Wait timed out after ${elapsed}ms`))}else setTimeout(pollCondition,pollTimeout)},reject)};pollCondition()});return condition instanceof WebElementCondition&&(result=
new WebElementPromise(this,result.then(function(value){if(!(value instanceof WebElement))throw TypeError("WebElementCondition did not resolve to a WebElement: "+
Object.prototype.toString.call(value));return value}))),result}sleep(ms){return new Promise(resolve=>setTimeout(resolve,ms))}getWindowHandle(){return this.execute(
new command.Command(command.Name.GET_CURRENT_WINDOW_HANDLE))}getAllWindowHandles(){return this.execute(new command.Command(command.Name.GET_WINDOW_HANDLES))}getPageSource(){
return this.execute(new command.Command(command.Name.GET_PAGE_SOURCE))}close(){return this.execute(new command.Command(command.Name.CLOSE))}get(url){return this.
navigate().to(url)}getCurrentUrl(){return this.execute(new command.Command(command.Name.GET_CURRENT_URL))}getTitle(){return this.execute(new command.Command(command.
Name.GET_TITLE))}findElement(locator){let id,cmd=null;return locator instanceof RelativeBy?cmd=new command.Command(command.Name.FIND_ELEMENTS_RELATIVE).setParameter(
"args",locator.marshall()):locator=by.checkedLocator(locator),typeof locator=="function"?(id=this.findElementInternal_(locator,this),new WebElementPromise(this,
id)):(cmd===null&&(cmd=new command.Command(command.Name.FIND_ELEMENT).setParameter("using",locator.using).setParameter("value",locator.value)),id=this.execute(cmd),
locator instanceof RelativeBy?this.normalize_(id):new WebElementPromise(this,id))}async normalize_(webElementPromise){let result=await webElementPromise;if(result.
length===0)throw new NoSuchElementError("Cannot locate an element with provided parameters");return result[0]}async findElementInternal_(locatorFn,context){let result=await locatorFn(
context);if(Array.isArray(result)&&(result=result[0]),!(result instanceof WebElement))throw new TypeError("Custom locator did not return a WebElement");return result}async findElements(locator){
let cmd=null;if(locator instanceof RelativeBy?cmd=new command.Command(command.Name.FIND_ELEMENTS_RELATIVE).setParameter("args",locator.marshall()):locator=by.checkedLocator(
locator),typeof locator=="function")return this.findElementsInternal_(locator,this);cmd===null&&(cmd=new command.Command(command.Name.FIND_ELEMENTS).setParameter(
"using",locator.using).setParameter("value",locator.value));try{let res=await this.execute(cmd);return Array.isArray(res)?res:[]}catch(ex){if(ex instanceof error.
NoSuchElementError)return[];throw ex}}async findElementsInternal_(locatorFn,context){let result=await locatorFn(context);return result instanceof WebElement?[result]:
Array.isArray(result)?result.filter(function(item){return item instanceof WebElement}):[]}takeScreenshot(){return this.execute(new command.Command(command.Name.
SCREENSHOT))}setDelayEnabled(enabled){return this.execute(new command.Command(command.Name.SET_DELAY_ENABLED).setParameter("enabled",enabled))}resetCooldown(){return this.
execute(new command.Command(command.Name.RESET_COOLDOWN))}getFederalCredentialManagementDialog(){return new Dialog(this)}manage(){return new Options(this)}navigate(){
return new Navigation(this)}switchTo(){return new TargetLocator(this)}script(){return this.#script===void 0&&(this.#script=new Script(this)),this.#script}network(){
return this.#network===void 0&&(this.#network=new Network(this)),this.#network}validatePrintPageParams(keys,object){let page={},margin={},data;return Object.keys(
keys).forEach(function(key){data=keys[key];let obj={orientation:function(){object.orientation=data},scale:function(){object.scale=data},background:function(){object.
background=data},width:function(){page.width=data,object.page=page},height:function(){page.height=data,object.page=page},top:function(){margin.top=data,object.margin=
margin},left:function(){margin.left=data,object.margin=margin},bottom:function(){margin.bottom=data,object.margin=margin},right:function(){margin.right=data,object.
margin=margin},shrinkToFit:function(){object.shrinkToFit=data},pageRanges:function(){object.pageRanges=data}};if(Object.prototype.hasOwnProperty.call(obj,key))obj[key]();else
throw new error.InvalidArgumentError(`Invalid Argument '${key}'`)}),object}printPage(options={}){let keys=options,params={},resultObj;return resultObj=this.validatePrintPageParams(
keys,params),this.execute(new command.Command(command.Name.PRINT_PAGE).setParameters(resultObj))}async createCDPConnection(target){let debuggerUrl=null,caps=await this.
getCapabilities();if(caps.map_.get("browserName")==="firefox")throw new Error("CDP support for Firefox is removed. Please switch to WebDriver BiDi.");if(process.
env.SELENIUM_REMOTE_URL){let host=new URL(process.env.SELENIUM_REMOTE_URL).host,sessionId=await this.getSession().then(session=>session.getId());debuggerUrl=`ws\
://${host}/session/${sessionId}/se/cdp`}else{let seCdp=caps.map_.get("se:cdp"),vendorInfo=caps.map_.get("goog:chromeOptions")||caps.map_.get("ms:edgeOptions")||
new Map;debuggerUrl=seCdp||vendorInfo.debuggerAddress||vendorInfo}return this._wsUrl=await this.getWsUrl(debuggerUrl,target,caps),new Promise((resolve,reject)=>{
try{this._cdpWsConnection=new WebSocket(this._wsUrl.replace("localhost","127.0.0.1")),this._cdpConnection=new cdp.CdpConnection(this._cdpWsConnection)}catch(err){
reject(err);return}this._cdpWsConnection.on("open",async()=>{await this.getCdpTargets()}),this._cdpWsConnection.on("message",async message=>{let params=JSON.parse(
message);if(params.result){if(params.result.targetInfos){let page=params.result.targetInfos.find(info=>info.type==="page");page?(this.targetID=page.targetId,this.
_cdpConnection.execute("Target.attachToTarget",{targetId:this.targetID,flatten:!0},null)):reject("Unable to find Page target.")}params.result.sessionId&&(this.sessionId=
params.result.sessionId,this._cdpConnection.sessionId=this.sessionId,resolve(this._cdpConnection))}}),this._cdpWsConnection.on("error",error2=>{reject(error2)})})}async getCdpTargets(){
this._cdpConnection.execute("Target.getTargets")}async getBidi(){if(this._bidiConnection===void 0){let WebSocketUrl=(await this.getCapabilities()).map_.get("web\
SocketUrl");this._bidiConnection=new BIDI(WebSocketUrl.replace("localhost","127.0.0.1"))}return this._bidiConnection}async getWsUrl(debuggerAddress,target,caps){
if(target&&cdpTargets.indexOf(target.toLowerCase())===-1)throw new error.InvalidArgumentError("invalid target value");if(debuggerAddress.match(/\/se\/cdp/))return debuggerAddress;
let path2;target==="page"&&caps.map_.get("browserName")!=="firefox"?path2="/json":target==="page"&&caps.map_.get("browserName")==="firefox"?path2="/json/list":path2=
"/json/version";let request=new http.Request("GET",path2),response=await new http.HttpClient("http://"+debuggerAddress).send(request);return target.toLowerCase()===
"page"?JSON.parse(response.body)[0].webSocketDebuggerUrl:JSON.parse(response.body).webSocketDebuggerUrl}async register(username,password,connection){this._cdpWsConnection.
on("message",message=>{let params=JSON.parse(message);if(params.method==="Fetch.authRequired"){let requestParams=params.params;connection.execute("Fetch.continu\
eWithAuth",{requestId:requestParams.requestId,authChallengeResponse:{response:"ProvideCredentials",username,password}})}else if(params.method==="Fetch.requestPa\
used"){let requestPausedParams=params.params;connection.execute("Fetch.continueRequest",{requestId:requestPausedParams.requestId})}}),await connection.execute("\
Fetch.enable",{handleAuthRequests:!0},null),await connection.execute("Network.setCacheDisabled",{cacheDisabled:!0},null)}async onIntercept(connection,httpResponse,callback){
this._cdpWsConnection.on("message",message=>{let params=JSON.parse(message);if(params.method==="Fetch.requestPaused"){let requestPausedParams=params.params;requestPausedParams.
request.url==httpResponse.urlToIntercept?(connection.execute("Fetch.fulfillRequest",{requestId:requestPausedParams.requestId,responseCode:httpResponse.status,responseHeaders:httpResponse.
headers,body:httpResponse.body}),callback()):connection.execute("Fetch.continueRequest",{requestId:requestPausedParams.requestId})}}),await connection.execute("\
Fetch.enable",{},null),await connection.execute("Network.setCacheDisabled",{cacheDisabled:!0},null)}async onLogEvent(connection,callback){this._cdpWsConnection.
on("message",message=>{let params=JSON.parse(message);if(params.method==="Runtime.consoleAPICalled"){let consoleEventParams=params.params,event={type:consoleEventParams.
type,timestamp:new Date(consoleEventParams.timestamp),args:consoleEventParams.args};callback(event)}if(params.method==="Log.entryAdded"){let logEntry=params.params.
entry,event={level:logEntry.level,timestamp:new Date(logEntry.timestamp),message:logEntry.text};callback(event)}}),await connection.execute("Runtime.enable",{},
null)}async onLogException(connection,callback){await connection.execute("Runtime.enable",{},null),this._cdpWsConnection.on("message",message=>{let params=JSON.
parse(message);if(params.method==="Runtime.exceptionThrown"){let exceptionEventParams=params.params,event={exceptionDetails:exceptionEventParams.exceptionDetails,
timestamp:new Date(exceptionEventParams.timestamp)};callback(event)}})}async logMutationEvents(connection,callback){await connection.execute("Runtime.enable",{},
null),await connection.execute("Page.enable",{},null),await connection.execute("Runtime.addBinding",{name:"__webdriver_attribute"},null);let mutationListener="";
try{mutationListener=fs.readFileSync("./javascript/selenium-webdriver/lib/atoms/mutation-listener.js","utf-8").toString()}catch{mutationListener=fs.readFileSync(
path.resolve(__dirname,"./atoms/mutation-listener.js"),"utf-8").toString()}this.executeScript(mutationListener),await connection.execute("Page.addScriptToEvalua\
teOnNewDocument",{source:mutationListener},null),this._cdpWsConnection.on("message",async message=>{let params=JSON.parse(message);if(params.method==="Runtime.b\
indingCalled"){let payload=JSON.parse(params.params.payload),elements=await this.findElements({css:"*[data-__webdriver_id="+by.escapeCss(payload.target)+"]"});if(elements.
length===0)return;let event={element:elements[0],attribute_name:payload.name,current_value:payload.value,old_value:payload.oldValue};callback(event)}})}async pinScript(script){
let pinnedScript=new PinnedScript(script),connection;Object.is(this._cdpConnection,void 0)?connection=await this.createCDPConnection("page"):connection=this._cdpConnection,
await connection.execute("Page.enable",{},null),await connection.execute("Runtime.evaluate",{expression:pinnedScript.creationScript()},null);let result=await connection.
send("Page.addScriptToEvaluateOnNewDocument",{source:pinnedScript.creationScript()});return pinnedScript.scriptId=result.result.identifier,this.pinnedScripts_[pinnedScript.
handle]=pinnedScript,pinnedScript}async unpinScript(script){if(script&&!(script instanceof PinnedScript))throw Error(`Pass valid PinnedScript object. Received: ${script}`);
if(script.handle in this.pinnedScripts_){let connection;Object.is(this._cdpConnection,void 0)?connection=this.createCDPConnection("page"):connection=this._cdpConnection,
await connection.execute("Page.enable",{},null),await connection.execute("Runtime.evaluate",{expression:script.removalScript()},null),await connection.execute("\
Page.removeScriptToEvaluateOnLoad",{identifier:script.scriptId},null),delete this.pinnedScripts_[script.handle]}}virtualAuthenticatorId(){return this.authenticatorId_}async addVirtualAuthenticator(options){
this.authenticatorId_=await this.execute(new command.Command(command.Name.ADD_VIRTUAL_AUTHENTICATOR).setParameters(options.toDict()))}async removeVirtualAuthenticator(){
await this.execute(new command.Command(command.Name.REMOVE_VIRTUAL_AUTHENTICATOR).setParameter("authenticatorId",this.authenticatorId_)),this.authenticatorId_=null}async addCredential(credential){
credential=credential.toDict(),credential.authenticatorId=this.authenticatorId_,await this.execute(new command.Command(command.Name.ADD_CREDENTIAL).setParameters(
credential))}async getCredentials(){let credential_data=await this.execute(new command.Command(command.Name.GET_CREDENTIALS).setParameter("authenticatorId",this.
virtualAuthenticatorId()));for(var credential_list=[],i=0;i<credential_data.length;i++)credential_list.push(new Credential().fromDict(credential_data[i]));return credential_list}async removeCredential(credential_id){
Array.isArray(credential_id)&&(credential_id=Buffer.from(credential_id).toString("base64url")),await this.execute(new command.Command(command.Name.REMOVE_CREDENTIAL).
setParameter("credentialId",credential_id).setParameter("authenticatorId",this.authenticatorId_))}async removeAllCredentials(){await this.execute(new command.Command(
command.Name.REMOVE_ALL_CREDENTIALS).setParameter("authenticatorId",this.authenticatorId_))}async setUserVerified(verified){await this.execute(new command.Command(
command.Name.SET_USER_VERIFIED).setParameter("authenticatorId",this.authenticatorId_).setParameter("isUserVerified",verified))}async getDownloadableFiles(){if(!(await this.
getCapabilities()).map_.get("se:downloadsEnabled"))throw new error.WebDriverError("Downloads must be enabled in options");return(await this.execute(new command.
Command(command.Name.GET_DOWNLOADABLE_FILES))).names}async downloadFile(fileName,targetDirectory){if(!(await this.getCapabilities()).map_.get("se:downloadsEnabl\
ed"))throw new Error("Downloads must be enabled in options");let base64Content=(await this.execute(new command.Command(command.Name.DOWNLOAD_FILE).setParameter(
"name",fileName))).contents;targetDirectory.endsWith("/")||(targetDirectory+="/"),fs.mkdirSync(targetDirectory,{recursive:!0});let zipFilePath=path.join(targetDirectory,
`${fileName}.zip`);fs.writeFileSync(zipFilePath,Buffer.from(base64Content,"base64"));let zipData=fs.readFileSync(zipFilePath);await JSZip.loadAsync(zipData).then(
zip=>{Object.keys(zip.files).forEach(async fileName2=>{let fileData=await zip.files[fileName2].async("nodebuffer");fs.writeFileSync(`${targetDirectory}/${fileName2}`,
fileData),console.log(`File extracted: ${fileName2}`)})}).catch(error2=>{console.error("Error unzipping file:",error2)})}async deleteDownloadableFiles(){if(!(await this.
getCapabilities()).map_.get("se:downloadsEnabled"))throw new error.WebDriverError("Downloads must be enabled in options");return await this.execute(new command.
Command(command.Name.DELETE_DOWNLOADABLE_FILES))}},Navigation=class{constructor(driver){this.driver_=driver}to(url){return this.driver_.execute(new command.Command(
command.Name.GET).setParameter("url",url))}back(){return this.driver_.execute(new command.Command(command.Name.GO_BACK))}forward(){return this.driver_.execute(new command.
Command(command.Name.GO_FORWARD))}refresh(){return this.driver_.execute(new command.Command(command.Name.REFRESH))}},Options=class{constructor(driver){this.driver_=
driver}addCookie({name,value,path:path2,domain,secure,httpOnly,expiry,sameSite}){if(/[;=]/.test(name))throw new error.InvalidArgumentError('Invalid cookie name \
"'+name+'"');if(/;/.test(value))throw new error.InvalidArgumentError('Invalid cookie value "'+value+'"');if(typeof expiry=="number"?expiry=Math.floor(expiry):expiry instanceof
Date&&(expiry=Math.floor(expiry.getTime()/1e3)),sameSite&&!["Strict","Lax","None"].includes(sameSite))throw new error.InvalidArgumentError(`Invalid sameSite coo\
kie value '${sameSite}'. It should be one of "Lax", "Strict" or "None"`);if(sameSite==="None"&&!secure)throw new error.InvalidArgumentError("Invalid cookie conf\
iguration: SameSite=None must be Secure");return this.driver_.execute(new command.Command(command.Name.ADD_COOKIE).setParameter("cookie",{name,value,path:path2,
domain,secure:!!secure,httpOnly:!!httpOnly,expiry,sameSite}))}deleteAllCookies(){return this.driver_.execute(new command.Command(command.Name.DELETE_ALL_COOKIES))}deleteCookie(name){
if(!name?.trim())throw new error.InvalidArgumentError("Cookie name cannot be empty");return this.driver_.execute(new command.Command(command.Name.DELETE_COOKIE).
setParameter("name",name))}getCookies(){return this.driver_.execute(new command.Command(command.Name.GET_ALL_COOKIES))}async getCookie(name){if(!name?.trim())throw new error.
InvalidArgumentError("Cookie name cannot be empty");try{return await this.driver_.execute(new command.Command(command.Name.GET_COOKIE).setParameter("name",name))}catch(err){
if(!(err instanceof error.UnknownCommandError)&&!(err instanceof error.UnsupportedOperationError))throw err;return null}}getTimeouts(){return this.driver_.execute(
new command.Command(command.Name.GET_TIMEOUT))}setTimeouts({script,pageLoad,implicit}={}){let cmd=new command.Command(command.Name.SET_TIMEOUT),valid=!1;function setParam(key,value){
if(value===null||typeof value=="number")valid=!0,cmd.setParameter(key,value);else if(typeof value<"u")throw TypeError(`invalid timeouts configuration: expected \
"${key}" to be a number, got ${typeof value}`)}if(setParam("implicit",implicit),setParam("pageLoad",pageLoad),setParam("script",script),valid)return this.driver_.
execute(cmd).catch(()=>{let cmds=[];return typeof script=="number"&&cmds.push(legacyTimeout(this.driver_,"script",script)),typeof implicit=="number"&&cmds.push(
legacyTimeout(this.driver_,"implicit",implicit)),typeof pageLoad=="number"&&cmds.push(legacyTimeout(this.driver_,"page load",pageLoad)),Promise.all(cmds)});throw TypeError(
"no timeouts specified")}logs(){return new Logs(this.driver_)}window(){return new Window(this.driver_)}};function legacyTimeout(driver,type,ms){return driver.execute(
new command.Command(command.Name.SET_TIMEOUT).setParameter("type",type).setParameter("ms",ms))}Options.Cookie=function(){};Options.Cookie.prototype.name;Options.
Cookie.prototype.value;Options.Cookie.prototype.path;Options.Cookie.prototype.domain;Options.Cookie.prototype.secure;Options.Cookie.prototype.httpOnly;Options.Cookie.
prototype.expiry;Options.Cookie.prototype.sameSite;var Window=class{constructor(driver){this.driver_=driver,this.log_=logging.getLogger(logging.Type.DRIVER)}getRect(){
return this.driver_.execute(new command.Command(command.Name.GET_WINDOW_RECT))}setRect({x,y,width,height}){return this.driver_.execute(new command.Command(command.
Name.SET_WINDOW_RECT).setParameters({x,y,width,height}))}maximize(){return this.driver_.execute(new command.Command(command.Name.MAXIMIZE_WINDOW).setParameter("\
windowHandle","current"))}minimize(){return this.driver_.execute(new command.Command(command.Name.MINIMIZE_WINDOW))}fullscreen(){return this.driver_.execute(new command.
Command(command.Name.FULLSCREEN_WINDOW))}async getSize(windowHandle="current"){windowHandle!=="current"&&this.log_.warning("Only 'current' window is supported f\
or W3C compatible browsers.");let rect=await this.getRect();return{height:rect.height,width:rect.width}}async setSize({x=0,y=0,width=0,height=0},windowHandle="c\
urrent"){windowHandle!=="current"&&this.log_.warning("Only 'current' window is supported for W3C compatible browsers."),await this.setRect({x,y,width,height})}},
Logs=class{constructor(driver){this.driver_=driver}get(type){let cmd=new command.Command(command.Name.GET_LOG).setParameter("type",type);return this.driver_.execute(
cmd).then(function(entries){return entries.map(function(entry){return entry instanceof logging.Entry?entry:new logging.Entry(entry.level,entry.message,entry.timestamp,
entry.type)})})}getAvailableLogTypes(){return this.driver_.execute(new command.Command(command.Name.GET_AVAILABLE_LOG_TYPES))}},TargetLocator=class{constructor(driver){
this.driver_=driver}activeElement(){let id=this.driver_.execute(new command.Command(command.Name.GET_ACTIVE_ELEMENT));return new WebElementPromise(this.driver_,
id)}defaultContent(){return this.driver_.execute(new command.Command(command.Name.SWITCH_TO_FRAME).setParameter("id",null))}frame(id){let frameReference=id;return typeof id==
"string"&&(frameReference=this.driver_.findElement({id}).catch(_=>this.driver_.findElement({name:id}))),this.driver_.execute(new command.Command(command.Name.SWITCH_TO_FRAME).
setParameter("id",frameReference))}parentFrame(){return this.driver_.execute(new command.Command(command.Name.SWITCH_TO_FRAME_PARENT))}window(nameOrHandle){return this.
driver_.execute(new command.Command(command.Name.SWITCH_TO_WINDOW).setParameter("name",nameOrHandle).setParameter("handle",nameOrHandle))}newWindow(typeHint){let driver=this.
driver_;return this.driver_.execute(new command.Command(command.Name.SWITCH_TO_NEW_WINDOW).setParameter("type",typeHint)).then(function(response){return driver.
switchTo().window(response.handle)})}alert(){let text=this.driver_.execute(new command.Command(command.Name.GET_ALERT_TEXT)),driver=this.driver_;return new AlertPromise(
driver,text.then(function(text2){return new Alert(driver,text2)}))}},LEGACY_ELEMENT_ID_KEY="ELEMENT",ELEMENT_ID_KEY="element-6066-11e4-a52e-4f735466cecf",SHADOW_ROOT_ID_KEY="\
shadow-6066-11e4-a52e-4f735466cecf",WebElement=class _WebElement{constructor(driver,id){this.driver_=driver,this.id_=Promise.resolve(id),this.log_=logging.getLogger(
logging.Type.DRIVER)}static buildId(id,noLegacy=!1){return noLegacy?{[ELEMENT_ID_KEY]:id}:{[ELEMENT_ID_KEY]:id,[LEGACY_ELEMENT_ID_KEY]:id}}static extractId(obj){
return webElement.extractId(obj)}static isId(obj){return webElement.isId(obj)}static async equals(a,b){return a===b?!0:a.driver_.executeScript("return arguments\
[0] === arguments[1]",a,b)}getDriver(){return this.driver_}getId(){return this.id_}[Symbols.serialize](){return this.getId().then(_WebElement.buildId)}execute_(command2){
return command2.setParameter("id",this),this.driver_.execute(command2)}findElement(locator){locator=by.checkedLocator(locator);let id;if(typeof locator=="functi\
on")id=this.driver_.findElementInternal_(locator,this);else{let cmd=new command.Command(command.Name.FIND_CHILD_ELEMENT).setParameter("using",locator.using).setParameter(
"value",locator.value);id=this.execute_(cmd)}return new WebElementPromise(this.driver_,id)}async findElements(locator){if(locator=by.checkedLocator(locator),typeof locator==
"function")return this.driver_.findElementsInternal_(locator,this);{let cmd=new command.Command(command.Name.FIND_CHILD_ELEMENTS).setParameter("using",locator.using).
setParameter("value",locator.value),result=await this.execute_(cmd);return Array.isArray(result)?result:[]}}click(){return this.execute_(new command.Command(command.
Name.CLICK_ELEMENT))}async sendKeys(...args){let keys=[];if((await Promise.all(args)).forEach(key=>{let type=typeof key;if(type==="number")key=String(key);else if(type!==
"string")throw TypeError("each key must be a number or string; got "+type);keys.push(...key)}),!this.driver_.fileDetector_)return this.execute_(new command.Command(
command.Name.SEND_KEYS_TO_ELEMENT).setParameter("text",keys.join("")).setParameter("value",keys));try{keys=await this.driver_.fileDetector_.handleFile(this.driver_,
keys.join(""))}catch(ex){this.log_.severe("Error trying parse string as a file with file detector; sending keys instead"+ex),keys=keys.join("")}return this.execute_(
new command.Command(command.Name.SEND_KEYS_TO_ELEMENT).setParameter("text",keys).setParameter("value",keys.split("")))}getTagName(){return this.execute_(new command.
Command(command.Name.GET_ELEMENT_TAG_NAME))}getCssValue(cssStyleProperty){let name=command.Name.GET_ELEMENT_VALUE_OF_CSS_PROPERTY;return this.execute_(new command.
Command(name).setParameter("propertyName",cssStyleProperty))}getAttribute(attributeName){return this.execute_(new command.Command(command.Name.GET_ELEMENT_ATTRIBUTE).
setParameter("name",attributeName))}getDomAttribute(attributeName){return this.execute_(new command.Command(command.Name.GET_DOM_ATTRIBUTE).setParameter("name",
attributeName))}getProperty(propertyName){return this.execute_(new command.Command(command.Name.GET_ELEMENT_PROPERTY).setParameter("name",propertyName))}getShadowRoot(){
return this.execute_(new command.Command(command.Name.GET_SHADOW_ROOT))}getText(){return this.execute_(new command.Command(command.Name.GET_ELEMENT_TEXT))}getAriaRole(){
return this.execute_(new command.Command(command.Name.GET_COMPUTED_ROLE))}getAccessibleName(){return this.execute_(new command.Command(command.Name.GET_COMPUTED_LABEL))}getRect(){
return this.execute_(new command.Command(command.Name.GET_ELEMENT_RECT))}isEnabled(){return this.execute_(new command.Command(command.Name.IS_ELEMENT_ENABLED))}isSelected(){
return this.execute_(new command.Command(command.Name.IS_ELEMENT_SELECTED))}submit(){return this.driver_.executeScript(`/* submitForm */var form = arguments[0];\

while (form.nodeName != "FORM" && form.parentNode) {
  form = form.parentNode;
}
if (!form) { throw Error('Unable to find containing form element'); }
if (!form.ownerDocument) { throw Error('Unable to find owning document'); }
var e = form.ownerDocument.createEvent('Event');
e.initEvent('submit', true, true);
if (form.dispatchEvent(e)) { HTMLFormElement.prototype.submit.call(form) }
`,this)}clear(){return this.execute_(new command.Command(command.Name.CLEAR_ELEMENT))}isDisplayed(){return this.execute_(new command.Command(command.Name.IS_ELEMENT_DISPLAYED))}takeScreenshot(){
return this.execute_(new command.Command(command.Name.TAKE_ELEMENT_SCREENSHOT))}},WebElementPromise=class extends WebElement{constructor(driver,el){super(driver,
"unused"),this.then=el.then.bind(el),this.catch=el.catch.bind(el),this.getId=function(){return el.then(function(el2){return el2.getId()})}}},ShadowRoot2=class{constructor(driver,id){
this.driver_=driver,this.id_=id}static extractId(obj){if(obj&&typeof obj=="object"&&typeof obj[SHADOW_ROOT_ID_KEY]=="string")return obj[SHADOW_ROOT_ID_KEY];throw new TypeError(
"object is not a ShadowRoot ID")}static isId(obj){return obj&&typeof obj=="object"&&typeof obj[SHADOW_ROOT_ID_KEY]=="string"}[Symbols.serialize](){return this.getId()}execute_(command2){
return command2.setParameter("id",this),this.driver_.execute(command2)}findElement(locator){locator=by.checkedLocator(locator);let id;if(typeof locator=="functi\
on")id=this.driver_.findElementInternal_(locator,this);else{let cmd=new command.Command(command.Name.FIND_ELEMENT_FROM_SHADOWROOT).setParameter("using",locator.
using).setParameter("value",locator.value);id=this.execute_(cmd)}return new ShadowRootPromise(this.driver_,id)}async findElements(locator){if(locator=by.checkedLocator(
locator),typeof locator=="function")return this.driver_.findElementsInternal_(locator,this);{let cmd=new command.Command(command.Name.FIND_ELEMENTS_FROM_SHADOWROOT).
setParameter("using",locator.using).setParameter("value",locator.value),result=await this.execute_(cmd);return Array.isArray(result)?result:[]}}getId(){return this.
id_}},ShadowRootPromise=class extends ShadowRoot2{constructor(driver,shadow){super(driver,"unused"),this.then=shadow.then.bind(shadow),this.catch=shadow.catch.bind(
shadow),this.getId=function(){return shadow.then(function(shadow2){return shadow2.getId()})}}},Alert=class{constructor(driver,text){this.driver_=driver,this.text_=
Promise.resolve(text)}getText(){return this.text_}accept(){return this.driver_.execute(new command.Command(command.Name.ACCEPT_ALERT))}dismiss(){return this.driver_.
execute(new command.Command(command.Name.DISMISS_ALERT))}sendKeys(text){return this.driver_.execute(new command.Command(command.Name.SET_ALERT_TEXT).setParameter(
"text",text))}},AlertPromise=class extends Alert{constructor(driver,alert){super(driver,"unused"),this.then=alert.then.bind(alert),this.catch=alert.catch.bind(alert),
this.getText=function(){return alert.then(function(alert2){return alert2.getText()})},this.accept=function(){return alert.then(function(alert2){return alert2.accept()})},
this.dismiss=function(){return alert.then(function(alert2){return alert2.dismiss()})},this.sendKeys=function(text){return alert.then(function(alert2){return alert2.
sendKeys(text)})}}};module.exports={Alert,AlertPromise,Condition,Logs,Navigation,Options,ShadowRoot:ShadowRoot2,TargetLocator,IWebDriver,WebDriver:WebDriver2,WebElement,
WebElementCondition,WebElementPromise,Window}}});var import_capabilities=__toESM(require_capabilities(),1),import_http=__toESM(require_http(),1),import_webdriver=__toESM(require_webdriver(),1);var HOUR=36e5,CAPABILITIES={unhandledPromptBehavior:"accept",timeouts:{script:HOUR,pageLoad:HOUR}};async function createSession(origin,capabilities){let executor=new import_http.Executor(
{async send({method,path,data}){let{status,headers,text}=await exchange({method,url:origin+path,headers:{"content-type":"application/json"},body:method==="POST"?
JSON.stringify(data):void 0,signal:new AbortController().signal});return new import_http.Response(status,headers,text)}}),driver=import_webdriver.WebDriver.createSession(
executor,new import_capabilities.Capabilities({...CAPABILITIES,...capabilities}));return await driver.getSession(),driver}export{createSession};
