import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{globSync}from"./chunk-26BK3ALL.js";import{Cancelled,Disturbed,Failure,InputError,KnownError,UnavailableError,codeOf,exitCodeOf,messageOf,problemOf}from"./chunk-WGTGYQ37.js";
import{__commonJS,__export,__toESM}from"./chunk-T66CAMJJ.js";var require_mod=__commonJS({"node_modules/fastest-levenshtein/mod.js"(exports){"use strict";exports.__esModule=!0;exports.distance=exports.closest=void 0;var peq=new Uint32Array(
65536),myers_32=function(a,b){for(var n=a.length,m=b.length,lst=1<<n-1,pv=-1,mv=0,sc=n,i=n;i--;)peq[a.charCodeAt(i)]|=1<<i;for(i=0;i<m;i++){var eq=peq[b.charCodeAt(
i)],xv=eq|mv;eq|=(eq&pv)+pv^pv,mv|=~(eq|pv),pv&=eq,mv&lst&&sc++,pv&lst&&sc--,mv=mv<<1|1,pv=pv<<1|~(xv|mv),mv&=xv}for(i=n;i--;)peq[a.charCodeAt(i)]=0;return sc},
myers_x=function(b,a){for(var n=a.length,m=b.length,mhc=[],phc=[],hsize=Math.ceil(n/32),vsize=Math.ceil(m/32),i=0;i<hsize;i++)phc[i]=-1,mhc[i]=0;for(var j=0;j<vsize-
1;j++){for(var mv_1=0,pv_1=-1,start_1=j*32,vlen_1=Math.min(32,m)+start_1,k=start_1;k<vlen_1;k++)peq[b.charCodeAt(k)]|=1<<k;for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(
i)],pb=phc[i/32|0]>>>i&1,mb=mhc[i/32|0]>>>i&1,xv=eq|mv_1,xh=((eq|mb)&pv_1)+pv_1^pv_1|eq|mb,ph=mv_1|~(xh|pv_1),mh=pv_1&xh;ph>>>31^pb&&(phc[i/32|0]^=1<<i),mh>>>31^
mb&&(mhc[i/32|0]^=1<<i),ph=ph<<1|pb,mh=mh<<1|mb,pv_1=mh|~(xv|ph),mv_1=ph&xv}for(var k=start_1;k<vlen_1;k++)peq[b.charCodeAt(k)]=0}for(var mv=0,pv=-1,start=j*32,
vlen=Math.min(32,m-start)+start,k=start;k<vlen;k++)peq[b.charCodeAt(k)]|=1<<k;for(var score=m,i=0;i<n;i++){var eq=peq[a.charCodeAt(i)],pb=phc[i/32|0]>>>i&1,mb=mhc[i/
32|0]>>>i&1,xv=eq|mv,xh=((eq|mb)&pv)+pv^pv|eq|mb,ph=mv|~(xh|pv),mh=pv&xh;score+=ph>>>m-1&1,score-=mh>>>m-1&1,ph>>>31^pb&&(phc[i/32|0]^=1<<i),mh>>>31^mb&&(mhc[i/
32|0]^=1<<i),ph=ph<<1|pb,mh=mh<<1|mb,pv=mh|~(xv|ph),mv=ph&xv}for(var k=start;k<vlen;k++)peq[b.charCodeAt(k)]=0;return score},distance2=function(a,b){if(a.length<
b.length){var tmp=b;b=a,a=tmp}return b.length===0?a.length:a.length<=32?myers_32(a,b):myers_x(a,b)};exports.distance=distance2;var closest2=function(str,arr){for(var min_distance=1/0,
min_index=0,i=0;i<arr.length;i++){var dist=distance2(str,arr[i]);dist<min_distance&&(min_distance=dist,min_index=i)}return arr[min_index]};exports.closest=closest2}});function isInteger(value){return INTEGER_REGEX.test(value)}var INTEGER_REGEX=/^-?[0-9]+$/;function isNumber(value){return NUMBER_REGEX.test(value)}var NUMBER_REGEX=/^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
function isSafeNumber(value,config4){if(isInteger(value))return Number.isSafeInteger(Number.parseInt(value,10));let num=Number.parseFloat(value);if(Number.isInteger(
num)&&!Number.isSafeInteger(num))return!1;let parsed=String(num);if(value===parsed)return!0;let valueDigits=extractSignificantDigits(value),parsedDigits=extractSignificantDigits(
parsed);return!!(valueDigits===parsedDigits||config4?.approx===!0&&parsedDigits.length>=14&&valueDigits.startsWith(parsedDigits.substring(0,14)))}var UnsafeNumberReason=(function(UnsafeNumberReason2){
return UnsafeNumberReason2.underflow="underflow",UnsafeNumberReason2.overflow="overflow",UnsafeNumberReason2.truncate_integer="truncate_integer",UnsafeNumberReason2.
truncate_float="truncate_float",UnsafeNumberReason2})({});function getUnsafeNumberReason(value){if(isSafeNumber(value,{approx:!1}))return;if(isInteger(value))return UnsafeNumberReason.
truncate_integer;let num=Number.parseFloat(value);return Number.isFinite(num)?num===0?UnsafeNumberReason.underflow:UnsafeNumberReason.truncate_float:UnsafeNumberReason.
overflow}function splitNumber(value){let match2=value.match(/^(-?)(\d+(?:\.\d*)?)([eE]([+-]?\d+))?$/);if(!match2)throw new SyntaxError(`Invalid number: ${value}`);let sign2=match2[1],
digitsStr=match2[2],exponent=match2[4]!==void 0?Number.parseInt(match2[4],10):0,dot=digitsStr.indexOf(".");exponent+=dot!==-1?dot-1:digitsStr.length-1;let coefficient=digitsStr.
replace(".",""),{start,end}=getSignificantDigitRange(coefficient);exponent-=start;let digits=coefficient.slice(start,end);return digits.length>0?{sign:sign2,digits,
exponent}:{sign:"",digits:"0",exponent:0}}function compareNumber(a,b){if(a===b)return 0;let aa=splitNumber(a),bb=splitNumber(b),sign2=aa.sign==="-"?-1:1;return aa.
sign!==bb.sign?sign2:aa.digits==="0"?bb.digits==="0"?0:-1:bb.digits==="0"?1:aa.exponent!==bb.exponent?aa.exponent>bb.exponent?sign2:aa.exponent<bb.exponent?-sign2:
0:aa.digits>bb.digits?sign2:aa.digits<bb.digits?-sign2:0}function extractSignificantDigits(value){let{start,end}=getSignificantDigitRange(value),digits=value.substring(start,end),dot=digits.indexOf(".");return dot===-1?
digits:digits.substring(0,dot)+digits.substring(dot+1)}function getSignificantDigitRange(value){let start=0;for(value[0]==="-"&&start++;value[start]==="0"||value[start]===
".";)start++;let end=value.lastIndexOf("e");for(end===-1&&(end=value.lastIndexOf("E")),end===-1&&(end=value.length);(value[end-1]==="0"||value[end-1]===".")&&end>
start;)end--;return{start,end}}var losslessNumberMarker=Symbol.for("lossless-json.LosslessNumber"),LosslessNumber=class{value;isLosslessNumber=!0;get[losslessNumberMarker](){return!0}constructor(value){
if(!isNumber(value))throw new Error(`Invalid number (value: "${value}")`);this.value=value}valueOf(){let unsafeReason=getUnsafeNumberReason(this.value);if(unsafeReason===
void 0||unsafeReason===UnsafeNumberReason.truncate_float)return Number.parseFloat(this.value);if(isInteger(this.value))return BigInt(this.value);throw new Error(
`Cannot safely convert to number: the value '${this.value}' would ${unsafeReason} and become ${Number.parseFloat(this.value)}`)}toString(){return this.value}};function isLosslessNumber(value){
return value!==null&&typeof value=="object"&&value[losslessNumberMarker]===!0}function parseLosslessNumber(value){return new LosslessNumber(value)}function revive(json,reviver){return reviveValue({"":json},"",json,reviver)}function reviveValue(context,key,value,reviver){return Array.isArray(value)?reviver.
call(context,key,reviveArray(value,reviver)):value&&typeof value=="object"&&!isLosslessNumber(value)?reviver.call(context,key,reviveObject(value,reviver)):reviver.
call(context,key,value)}function reviveObject(object2,reviver){for(let key of Object.keys(object2)){let value=reviveValue(object2,key,object2[key],reviver);value!==
void 0?object2[key]=value:delete object2[key]}return object2}function reviveArray(array2,reviver){for(let i=0;i<array2.length;i++){let value=reviveValue(array2,
String(i),array2[i],reviver);value===void 0?delete array2[i]:array2[i]=value}return array2}function parse(text2,reviver,options){let optionsObj=typeof options=="function"?{parseNumber:options}:options,parseNumber=optionsObj?.parseNumber??parseLosslessNumber,
onDuplicateKey=optionsObj?.onDuplicateKey??throwDuplicateKey,i=0,value=parseValue();return expectValue(value),expectEndOfInput(),reviver?revive(value,reviver):value;
function parseObject(){if(text2.charCodeAt(i)===codeOpeningBrace){i++,skipWhitespace();let object2={},initial=!0;for(;i<text2.length&&text2.charCodeAt(i)!==codeClosingBrace;){
initial?initial=!1:(eatComma(),skipWhitespace());let start=i,key=parseString();if(key===void 0){throwObjectKeyExpected();return}skipWhitespace(),eatColon();let value2=parseValue();
if(value2===void 0){throwObjectValueExpected();return}if(Object.prototype.hasOwnProperty.call(object2,key)&&!isDeepEqual(value2,object2[key])){let returnedValue=onDuplicateKey(
{key,position:start+1,oldValue:object2[key],newValue:value2});returnedValue!==void 0&&setObjectKey(object2,key,returnedValue)}else setObjectKey(object2,key,value2)}
return text2.charCodeAt(i)!==codeClosingBrace&&throwObjectKeyOrEndExpected(),i++,object2}}function parseArray(){if(text2.charCodeAt(i)===codeOpeningBracket){i++,
skipWhitespace();let array2=[],initial=!0;for(;i<text2.length&&text2.charCodeAt(i)!==codeClosingBracket;){initial?initial=!1:eatComma();let value2=parseValue();
expectArrayItem(value2),array2.push(value2)}return text2.charCodeAt(i)!==codeClosingBracket&&throwArrayItemOrEndExpected(),i++,array2}}function parseValue(){skipWhitespace();
let value2=parseString()??parseNumeric()??parseObject()??parseArray()??parseKeyword("true",!0)??parseKeyword("false",!1)??parseKeyword("null",null);return skipWhitespace(),
value2}function parseKeyword(name2,value2){if(text2.slice(i,i+name2.length)===name2)return i+=name2.length,value2}function skipWhitespace(){for(;isWhitespace(text2.
charCodeAt(i));)i++}function parseString(){if(text2.charCodeAt(i)===codeDoubleQuote){i++;let result="";for(;i<text2.length&&text2.charCodeAt(i)!==codeDoubleQuote;){
if(text2.charCodeAt(i)===codeBackslash){let char=text2[i+1],escapeChar=escapeCharacters[char];escapeChar!==void 0?(result+=escapeChar,i++):char==="u"?isHex(text2.
charCodeAt(i+2))&&isHex(text2.charCodeAt(i+3))&&isHex(text2.charCodeAt(i+4))&&isHex(text2.charCodeAt(i+5))?(result+=String.fromCharCode(Number.parseInt(text2.slice(
i+2,i+6),16)),i+=5):throwInvalidUnicodeCharacter(i):throwInvalidEscapeCharacter(i)}else isValidStringCharacter(text2.charCodeAt(i))?result+=text2[i]:throwInvalidCharacter(
text2[i]);i++}return expectEndOfString(),i++,result}}function parseNumeric(){let start=i;if(text2.charCodeAt(i)===codeMinus&&(i++,expectDigit(start)),text2.charCodeAt(
i)===codeZero)i++;else if(isNonZeroDigit(text2.charCodeAt(i)))for(i++;isDigit(text2.charCodeAt(i));)i++;else return;if(text2.charCodeAt(i)===codeDot)for(i++,expectDigit(
start);isDigit(text2.charCodeAt(i));)i++;if(text2.charCodeAt(i)===codeLowercaseE||text2.charCodeAt(i)===codeUppercaseE)for(i++,(text2.charCodeAt(i)===codeMinus||
text2.charCodeAt(i)===codePlus)&&i++,expectDigit(start);isDigit(text2.charCodeAt(i));)i++;if(i>start)return parseNumber(text2.slice(start,i))}function eatComma(){
if(text2.charCodeAt(i)!==codeComma)throw new SyntaxError(`Comma ',' expected after value ${gotAt()}`);i++}function eatColon(){if(text2.charCodeAt(i)!==codeColon)
throw new SyntaxError(`Colon ':' expected after property name ${gotAt()}`);i++}function expectValue(value2){if(value2===void 0)throw new SyntaxError(`JSON value\
 expected ${gotAt()}`)}function expectArrayItem(value2){if(value2===void 0)throw new SyntaxError(`Array item expected ${gotAt()}`)}function expectEndOfInput(){if(i<
text2.length)throw new SyntaxError(`Expected end of input ${gotAt()}`)}function expectDigit(start){if(!isDigit(text2.charCodeAt(i))){let numSoFar=text2.slice(start,
i);throw new SyntaxError(`Invalid number '${numSoFar}', expecting a digit ${gotAt()}`)}}function expectEndOfString(){if(text2.charCodeAt(i)!==codeDoubleQuote)throw new SyntaxError(
`End of string '"' expected ${gotAt()}`)}function throwObjectKeyExpected(){throw new SyntaxError(`Quoted object key expected ${gotAt()}`)}function throwDuplicateKey({
key,position}){throw new SyntaxError(`Duplicate key '${key}' encountered at position ${position}`)}function throwObjectKeyOrEndExpected(){throw new SyntaxError(
`Quoted object key or end of object '}' expected ${gotAt()}`)}function throwArrayItemOrEndExpected(){throw new SyntaxError(`Array item or end of array ']' expec\
ted ${gotAt()}`)}function throwInvalidCharacter(char){throw new SyntaxError(`Invalid character '${char}' ${pos()}`)}function throwInvalidEscapeCharacter(start){
let chars=text2.slice(start,start+2);throw new SyntaxError(`Invalid escape character '${chars}' ${pos()}`)}function throwObjectValueExpected(){throw new SyntaxError(
`Object value expected after ':' ${pos()}`)}function throwInvalidUnicodeCharacter(start){let chars=text2.slice(start,start+6);throw new SyntaxError(`Invalid uni\
code character '${chars}' ${pos()}`)}function pos(){return`at position ${i}`}function got(){return i<text2.length?`but got '${text2[i]}'`:"but reached end of in\
put"}function gotAt(){return`${got()} ${pos()}`}}function setObjectKey(object2,key,value){key==="__proto__"?Object.defineProperty(object2,key,{value,writable:!0,
enumerable:!0,configurable:!0}):object2[key]=value}function isWhitespace(code){return code===codeSpace||code===codeNewline||code===codeTab||code===codeReturn}function isHex(code){
return code>=codeZero&&code<=codeNine||code>=codeUppercaseA&&code<=codeUppercaseF||code>=codeLowercaseA&&code<=codeLowercaseF}function isDigit(code){return code>=
codeZero&&code<=codeNine}function isNonZeroDigit(code){return code>=codeOne&&code<=codeNine}function isValidStringCharacter(code){return code>=32&&code<=1114111}
function isDeepEqual(a,b){return a===b?!0:Array.isArray(a)&&Array.isArray(b)?a.length===b.length&&a.every((item,index)=>isDeepEqual(item,b[index])):isObject(a)&&
isObject(b)?[...new Set([...Object.keys(a),...Object.keys(b)])].every(key=>isDeepEqual(a[key],b[key])):!1}function isObject(value){return typeof value=="object"&&
value!==null}var escapeCharacters={'"':'"',"\\":"\\","/":"/",b:"\b",f:"\f",n:`
`,r:"\r",t:"	"},codeBackslash=92,codeOpeningBrace=123,codeClosingBrace=125,codeOpeningBracket=91,codeClosingBracket=93,codeSpace=32,codeNewline=10,codeTab=9,codeReturn=13,
codeDoubleQuote=34,codePlus=43,codeMinus=45,codeZero=48,codeOne=49,codeNine=57,codeComma=44,codeDot=46,codeColon=58,codeUppercaseA=65,codeLowercaseA=97,codeUppercaseE=69,
codeLowercaseE=101,codeUppercaseF=70,codeLowercaseF=102;function stringify(value,replacer,space,numberStringifiers){let resolvedSpace=resolveSpace(space),replacedValue=typeof replacer=="function"?replacer.call({"":value},
"",value):value;return stringifyValue(replacedValue,"");function stringifyValue(value2,indent2){if(Array.isArray(numberStringifiers)){let stringifier=numberStringifiers.
find(item=>item.test(value2));if(stringifier){let str=stringifier.stringify(value2);if(typeof str!="string"||!isNumber(str))throw new Error(`Invalid JSON number\
: output of a number stringifier must be a string containing a JSON number (output: ${str})`);return str}}if(typeof value2=="boolean"||typeof value2=="number"||
typeof value2=="string"||value2===null||value2 instanceof Date||value2 instanceof Boolean||value2 instanceof Number||value2 instanceof String)return JSON.stringify(
value2);if(isLosslessNumber(value2)||typeof value2=="bigint")return value2.toString();if(Array.isArray(value2))return stringifyArray(value2,indent2);if(value2&&
typeof value2=="object")return stringifyObject(value2,indent2)}function stringifyArray(array2,indent2){if(array2.length===0)return"[]";let childIndent=resolvedSpace?
indent2+resolvedSpace:void 0,str=resolvedSpace?`[
`:"[";for(let i=0;i<array2.length;i++){let item=typeof replacer=="function"?replacer.call(array2,String(i),array2[i]):array2[i];if(resolvedSpace&&(str+=childIndent),
typeof item<"u"&&typeof item!="function"){let serialized=stringifyValue(item,childIndent);str+=serialized===void 0?"null":serialized}else str+="null";i<array2.length-
1&&(str+=resolvedSpace?`,
`:",")}return str+=resolvedSpace?`
${indent2}]`:"]",str}function stringifyObject(object2,indent2){if(typeof object2.toJSON=="function")return stringifyValue(object2.toJSON(),indent2);let keys=Array.
isArray(replacer)?[...new Set(replacer.map(String))]:Object.keys(object2);if(keys.length===0)return"{}";let childIndent=resolvedSpace?indent2+resolvedSpace:void 0,
first2=!0,str=resolvedSpace?`{
`:"{";for(let key of keys){let value2=typeof replacer=="function"?replacer.call(object2,key,object2[key]):object2[key];if(includeProperty(key,value2)){let serialized=stringifyValue(
value2,childIndent);if(serialized===void 0)continue;first2?first2=!1:str+=resolvedSpace?`,
`:",";let keyStr=JSON.stringify(key);str+=resolvedSpace?`${childIndent+keyStr}: `:`${keyStr}:`,str+=serialized}}return str+=resolvedSpace?`
${indent2}}`:"}",str}function includeProperty(_key,value2){return typeof value2<"u"&&typeof value2!="function"&&typeof value2!="symbol"}}var MAX_SPACE_LENGTH=10;
function resolveSpace(space){if(typeof space=="number"){let count=Math.min(Math.trunc(space),MAX_SPACE_LENGTH);return count>=1?" ".repeat(count):void 0}if(typeof space==
"string"&&space!=="")return space.slice(0,MAX_SPACE_LENGTH)}function exactNumber(text2){return!isNumber(text2)||isSafeNumber(text2)?Number(text2):new LosslessNumber(text2)}function isNumeric(value){return typeof value=="\
number"||value instanceof LosslessNumber}function compareNumeric(a,b){let[left,right]=[String(a),String(b)];return isNumber(left)&&isNumber(right)?compareNumber(
left,right):left===right?0:Number(left)-Number(right)}function isMap(value){return typeof value=="object"&&value!==null&&!Array.isArray(value)&&!isNumeric(value)}
function parseJson(text2){try{let value=JSON.parse(text2);return/\d[\d.]{15}|\de[+-]?\d\d/i.test(text2)?parse(text2,null,{parseNumber:exactNumber,onDuplicateKey:({
newValue})=>newValue}):value}catch{return}}function toJson(value){return stringify(value)??"null"}function toText(value){return typeof value=="string"?value:toJson(
value)}function mapValues(map2,change){return Object.fromEntries(Object.entries(map2).map(([key,value])=>[key,change(value,key)]))}function mapStrings(value,change,path=[]){
return typeof value=="string"?change(value,path):Array.isArray(value)?value.map((item,index)=>mapStrings(item,change,[...path,index])):isMap(value)?mapValues(value,
(item,key)=>mapStrings(item,change,[...path,key])):value}function valueAt(value,path){let found=value;for(let key of path){if(!(isMap(found)||Array.isArray(found))||
!Object.hasOwn(found,key))return;found=Reflect.get(found,key)}return found}function grouped(count){return String(count).replace(/\B(?=(\d{3})+$)/g,",")}function plural(count,noun){
return`${grouped(count)} ${noun}${count===1?"":"s"}`}function escapeRegExp(text2){return text2.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&")}import{setMaxListeners}from"node:events";import{join}from"node:path";var UNITS={ns:1e-6,us:.001,\u00B5s:.001,ms:1,s:1e3,m:6e4,h:36e5},PART=String.raw`(\d+(?:\.\d+)?) ?(ns|us|µs|ms|s|m|h)`,DURATION=new RegExp(`^-?(?:${PART} ?)+$`);
function parseDuration(text2){if(!DURATION.test(text2))return;let ms=0;for(let[,amount,unit=""]of text2.matchAll(new RegExp(PART,"g")))ms+=Number(amount)*(UNITS[unit]??
0);return Math.round(text2.startsWith("-")?-ms:ms)}function formatDuration(ms){if(ms<99.5)return`${Math.round(ms)}ms`;if(ms<59950)return`${Number((ms/1e3).toFixed(
1))}s`;let seconds2=Math.round(ms/1e3);return`${Math.floor(seconds2/60)}m${seconds2%60?`${seconds2%60}s`:""}`}function now(){let fine=performance.timeOrigin+performance.
now(),wall=Date.now();return Math.min(Math.max(fine,wall),wall+.999)}function stopwatch(){let start=performance.now();return()=>Math.round(performance.now()-start)}import{readFileSync,statSync}from"node:fs";import{isAbsolute,relative,sep}from"node:path";var LIMITS={suiteBytes:8388608,sqlFileBytes:268435456,yamlDepth:64,yamlValues:2e6,replyBytes:33554432,rows:1e5,logLines:1e3,logLineBytes:65536,savedLogLines:2e5,
logBytes:268435456,copiedBytes:4294967296,runsPerScenario:1e4};function formatBytes(bytes){return bytes>=1048576?`${Math.round(bytes/1048576)} MiB`:`${Math.round(
bytes/1024)} KiB`}function shownPath(path){let near=relative(process.cwd(),path)||".";return near.startsWith(`..${sep}..${sep}..`)?path:near}function isWithin(folder,path){let rest=relative(
folder,path);return rest!==".."&&!rest.startsWith(`..${sep}`)&&!isAbsolute(rest)}function readText(path,maxBytes){let name2=shownPath(path);try{let stats=statSync(
path);if(!stats.isFile())throw new InputError(`${name2} is not a file`);if(stats.size>maxBytes)throw new InputError(`${name2} is larger than the limit of ${formatBytes(
maxBytes)}`);return new TextDecoder("utf-8",{fatal:!0}).decode(readFileSync(path))}catch(error2){throw error2 instanceof InputError?error2:codeOf(error2)==="ENO\
ENT"?new InputError(`${name2} does not exist`):codeOf(error2)==="ERR_ENCODING_INVALID_ENCODED_DATA"?new InputError(`${name2} is not UTF-8 text`,{hint:"Save it a\
gain with the UTF-8 encoding."}):new InputError(`${name2} cannot be read: ${messageOf(error2)}`)}}function groupBy(items,keyOf3){let groups2=new Map;for(let item of items){let key=keyOf3(item),group=groups2.get(key);group?group.push(item):groups2.set(key,[item])}
return groups2}import{styleText}from"node:util";var ambiguousRanges=[161,161,164,164,167,168,170,170,173,174,176,180,182,186,188,191,198,198,208,208,215,216,222,225,230,230,232,234,236,237,240,240,242,243,247,
250,252,252,254,254,257,257,273,273,275,275,283,283,294,295,299,299,305,307,312,312,319,322,324,324,328,331,333,333,338,339,358,359,363,363,462,462,464,464,466,
466,468,468,470,470,472,472,474,474,476,476,593,593,609,609,708,708,711,711,713,715,717,717,720,720,728,731,733,733,735,735,768,879,913,929,931,937,945,961,963,
969,1025,1025,1040,1103,1105,1105,8208,8208,8211,8214,8216,8217,8220,8221,8224,8226,8228,8231,8240,8240,8242,8243,8245,8245,8251,8251,8254,8254,8308,8308,8319,8319,
8321,8324,8364,8364,8451,8451,8453,8453,8457,8457,8467,8467,8470,8470,8481,8482,8486,8486,8491,8491,8531,8532,8539,8542,8544,8555,8560,8569,8585,8585,8592,8601,
8632,8633,8658,8658,8660,8660,8679,8679,8704,8704,8706,8707,8711,8712,8715,8715,8719,8719,8721,8721,8725,8725,8730,8730,8733,8736,8739,8739,8741,8741,8743,8748,
8750,8750,8756,8759,8764,8765,8776,8776,8780,8780,8786,8786,8800,8801,8804,8807,8810,8811,8814,8815,8834,8835,8838,8839,8853,8853,8857,8857,8869,8869,8895,8895,
8978,8978,9312,9449,9451,9547,9552,9587,9600,9615,9618,9621,9632,9633,9635,9641,9650,9651,9654,9655,9660,9661,9664,9665,9670,9672,9675,9675,9678,9681,9698,9701,
9711,9711,9733,9734,9737,9737,9742,9743,9756,9756,9758,9758,9792,9792,9794,9794,9824,9825,9827,9829,9831,9834,9836,9837,9839,9839,9886,9887,9919,9919,9926,9933,
9935,9939,9941,9953,9955,9955,9960,9961,9963,9969,9972,9972,9974,9977,9979,9980,9982,9983,10045,10045,10102,10111,11094,11097,12872,12879,57344,63743,65024,65039,
65533,65533,127232,127242,127248,127277,127280,127337,127344,127373,127375,127376,127387,127404,917760,917999,983040,1048573,1048576,1114109],fullwidthMinimalCodePoint=12288,
fullwidthMaximumCodePoint=65510,fullwidthRanges=[12288,12288,65281,65376,65504,65510];var wideMinimalCodePoint=4352,wideMaximumCodePoint=262141,wideRanges=[4352,4447,8986,8987,9001,9002,9193,9196,9200,9200,9203,9203,9725,9726,9748,9749,9776,9783,
9800,9811,9855,9855,9866,9871,9875,9875,9889,9889,9898,9899,9917,9918,9924,9925,9934,9934,9940,9940,9962,9962,9970,9971,9973,9973,9978,9978,9981,9981,9989,9989,
9994,9995,10024,10024,10060,10060,10062,10062,10067,10069,10071,10071,10133,10135,10160,10160,10175,10175,11035,11036,11088,11088,11093,11093,11904,11929,11931,
12019,12032,12245,12272,12287,12289,12350,12353,12438,12441,12543,12549,12591,12593,12686,12688,12773,12783,12830,12832,12871,12880,42124,42128,42182,43360,43388,
44032,55203,63744,64255,65040,65049,65072,65106,65108,65126,65128,65131,94176,94180,94192,94198,94208,101594,101631,101664,101760,101874,101888,102801,102816,102866,
110576,110579,110581,110587,110589,110590,110592,110888,110898,110898,110928,110930,110933,110933,110948,110952,110960,111355,119552,119638,119648,119670,126980,
126980,127183,127183,127374,127374,127377,127386,127406,127406,127488,127490,127504,127547,127552,127560,127568,127569,127584,127589,127744,127776,127789,127797,
127799,127868,127870,127891,127904,127946,127951,127955,127968,127984,127988,127988,127992,128062,128064,128064,128066,128252,128255,128317,128331,128334,128336,
128359,128378,128378,128405,128406,128420,128420,128507,128591,128640,128709,128716,128716,128720,128722,128725,128729,128732,128735,128747,128748,128756,128764,
128986,128986,128992,129003,129008,129008,129292,129338,129340,129349,129351,129535,129648,129660,129664,129734,129736,129736,129740,129757,129759,129771,129775,
129786,131072,196605,196608,262141];var isInRange=(ranges,codePoint)=>{let low=0,high=Math.floor(ranges.length/2)-1;for(;low<=high;){let mid=Math.floor((low+high)/2),i=mid*2;if(codePoint<ranges[i])
high=mid-1;else if(codePoint>ranges[i+1])low=mid+1;else return!0}return!1};var commonCjkCodePoint=19968,[wideFastPathStart,wideFastPathEnd]=findWideFastPathRange(wideRanges);function findWideFastPathRange(ranges){let fastPathStart=ranges[0],
fastPathEnd=ranges[1];for(let index=0;index<ranges.length;index+=2){let start=ranges[index],end=ranges[index+1];if(commonCjkCodePoint>=start&&commonCjkCodePoint<=
end)return[start,end];end-start>fastPathEnd-fastPathStart&&(fastPathStart=start,fastPathEnd=end)}return[fastPathStart,fastPathEnd]}var isAmbiguous=codePoint=>codePoint<
161||codePoint>1114109?!1:isInRange(ambiguousRanges,codePoint),isFullwidth=codePoint=>codePoint<fullwidthMinimalCodePoint||codePoint>fullwidthMaximumCodePoint?!1:
isInRange(fullwidthRanges,codePoint);var isWide=codePoint=>codePoint>=wideFastPathStart&&codePoint<=wideFastPathEnd?!0:codePoint<wideMinimalCodePoint||codePoint>wideMaximumCodePoint?!1:isInRange(wideRanges,
codePoint);function validate(codePoint){if(!Number.isSafeInteger(codePoint))throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`)}function eastAsianWidth(codePoint,{ambiguousAsWide=!1}={}){return validate(codePoint),isFullwidth(codePoint)||isWide(codePoint)||ambiguousAsWide&&isAmbiguous(codePoint)?
2:1}var ESCAPES=/\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\))/g,UNPRINTABLE=/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;function printable(text2){
return text2.replace(ESCAPES,"").replace(/\r\n?|[\u0085\u2028\u2029]/g,`
`).replace(UNPRINTABLE,char=>char<" "?String.fromCharCode(9216+char.charCodeAt(0)):"\uFFFD")}function oneLine(text2){return printable(text2).replace(/\s+/g," ").
trim()}function clip(text2,length){return text2.length<=length?text2:`${text2.slice(0,length-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}var UNSEEN=String.raw`\p{DI}\p{Cf}\0-\x08\x0e-\x1a\x1c-\x1f\x7f-\x9f`,
BRACKET_COMMAND=new RegExp(String.raw`(#[${UNSEEN}]*#[${UNSEEN}]*)(?=\[)`,"gu"),COLON_COMMAND=new RegExp(String.raw`^([\p{Zs}\t\v\f${UNSEEN}]*:)(?=[${UNSEEN}]*:)`,
"gmu");function inert(text2){return text2.replace(BRACKET_COMMAND,"$1 ").replace(COLON_COMMAND,"$1 ")}var ENTITIES={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot\
;"};function escapeMarkup(text2){return printable(text2).replace(/[&<>"]/g,char=>ENTITIES[char]??char)}var LONGEST_LINE=1e3;function paint({color},style,text2){return color&&text2?styleText(style,text2,{validateStream:!1}):text2}var segmenter;function graphemesOf(text2){
return segmenter??=new Intl.Segmenter,Array.from(segmenter.segment(text2.slice(0,LONGEST_LINE)),({segment})=>segment)}function columnsOf(grapheme){let base=/[^\p{DI}\p{Cf}\p{Mn}\p{Me}]/u.
exec(grapheme)?.[0].codePointAt(0);return base===void 0?0:new RegExp("\\ufe0f|\\p{RI}","u").test(grapheme)?2:eastAsianWidth(base)+(grapheme.match(new RegExp("(?\
<!^)\\p{Mc}","gu"))?.length??0)}function widthOf(text2){return/^[ -~]*$/.test(text2)?text2.length:graphemesOf(text2).reduce((sum,each)=>sum+columnsOf(each),0)}function pad(text2,width){
return text2+" ".repeat(Math.max(0,width-widthOf(text2)))}function fit(text2,width){if(widthOf(text2)<=width)return text2;let kept="",used=0;for(let grapheme of graphemesOf(
text2)){if(used+=columnsOf(grapheme),used>=width)break;kept+=grapheme}return`${kept}\u2026`}function untab(text2){return text2.replaceAll("	","    ")}function linesOf(text2){
return untab(printable(text2)).split(`
`).map(line=>clip(line.trimEnd(),LONGEST_LINE))}function indent(lines,by="  "){return lines.map(line=>line&&by+line)}function paragraphs(blocks){return blocks.filter(
block=>block.length>0).flatMap((block,index)=>index?["",...block]:block)}var CONTEXT=100;function placeLabel({file,line,column}){return`${file}:${line}:${column}`}function flat(text2){return printable(text2).replaceAll(`
`," ")}function spanOf({source,line,column,length}){let lines=source.map(text2=>text2.replace(/\r?\n$|\r$/,"")),last=lines.at(-1)??"",start=Math.max(0,column-1),
before=last.slice(0,start),end=start+Math.max(0,length);return{lead:lines.slice(0,-1).map((text2,index)=>({line:line-lines.length+1+index,text:clip(flat(text2),
2*CONTEXT)})),before:flat(before.length>CONTEXT?`\u2026${before.slice(-CONTEXT/2).replace(/^[\udc00-\udfff]/,"")}`:before),marked:clip(flat(last.slice(start,end)),
CONTEXT),after:clip(flat(last.slice(end)),CONTEXT)}}var STATUSES=["failed","flaky","skipped","passed"],MARKS={failed:"\u2717",flaky:"\u2248",skipped:"\u25CB",passed:"\u2713"};function isFailure({status}){return status===
"failed"||status==="flaky"}function worstFirst(items){return items.toSorted((a,b)=>STATUSES.indexOf(a.status)-STATUSES.indexOf(b.status))}function tally(items){
let groups2=groupBy(items,({status})=>status);return STATUSES.map(status=>({status,count:groups2.get(status)?.length??0})).filter(({count})=>count)}function tallyText(items){
return tally(items).map(({status,count})=>`${grouped(count)} ${status}`).join(", ")}function headline({passed,scenarios}){let all=plural(scenarios.length,"scena\
rio"),failures2=scenarios.filter(isFailure).length;return passed?`${all} passed`:failures2>0?`${grouped(failures2)} of ${all} failed`:scenarios.some(({status})=>status===
"passed")?"The run is incomplete":"No scenario ran"}function suiteLabel({name:name2,shard:shard2}){return shard2?`${name2} (shard ${shard2.index}/${shard2.total}\
)`:name2}function hasManySuites({suites}){return suites.some(({name:name2})=>name2!==suites[0]?.name)}function cellLabel(matrix){return Object.entries(matrix).map(
([key,value])=>`${key}=${value}`).join(", ")}function runLabel({matrix,repetition}){return[cellLabel(matrix),`run ${repetition}`].filter(Boolean).join(", ")}function reasonOf({
failure:failure2,status}){return failure2?.message??(status==="skipped"?"did not run":status)}function statusFor(requirement,{status,uncovered}){return status===
"passed"&&uncovered?.includes(requirement)?"skipped":status}function requirementsOf(scenarios){let links=worstFirst(scenarios.flatMap(scenario=>[...new Set([...scenario.
covers,...scenario.uncovered??[]])].map(id2=>({id:id2,scenario,status:statusFor(id2,scenario)}))));if(links.length===0)return[];let{compare}=new Intl.Collator("\
en",{numeric:!0}),requirements=[...groupBy(links,({id:id2})=>id2)].map(([id2,group])=>({id:id2,status:group[0]?.status??"skipped",scenarios:group.map(({scenario})=>scenario)}));
return worstFirst(requirements.sort((a,b)=>compare(a.id,b.id)))}function listOf(names,most=10){let others=names.length-most;return names.slice(0,most).join(", ")+
(others>0?` and ${grouped(others)} more`:"")}var MOST_LINES=60,WIDEST_CELL=72,LONGEST_LOG_LINE=300;function firstLines(lines,look,most=MOST_LINES){return lines.length<=most?[...lines]:[...lines.slice(0,most),
paint(look,"dim",`\u2026 ${plural(lines.length-most,"more line")}`)]}function logLines(service,lines,look){let earlier=lines.length>MOST_LINES?[`\u2026 ${plural(
lines.length-MOST_LINES,"earlier line")}`]:[],gutter=paint(look,"dim",`${service} \u2502`);return[...earlier,...lines.slice(-MOST_LINES)].map(line=>`${gutter} ${clip(
line,LONGEST_LOG_LINE)}`.trimEnd())}function diffLines(entry2,look){let sign2=entry2.charAt(0),style=sign2==="+"?"green":sign2==="-"?"red":"dim";return linesOf(
entry2).map((line,index)=>paint(look,style,index?`  ${line}`:line))}function tableLines({columns,rows,flagged},look){let marked2=new Set(flagged),shown2=[...rows.
keys()].sort((a,b)=>Number(marked2.has(b))-Number(marked2.has(a))).slice(0,MOST_LINES).sort((a,b)=>a-b),grid=[columns,...shown2.map(index=>rows[index]??[])].map(
row=>row.map(cell=>fit(oneLine(cell),WIDEST_CELL))),widths=[];for(let row of grid)for(let[at,cell]of row.entries())widths[at]=Math.max(widths[at]??0,widthOf(cell));
let[head="",...body]=grid.map(row=>widths.map((width,at)=>pad(row[at]??"",width)).join(" \u2502 ").trimEnd());return[paint(look,"dim",`  ${head}`),paint(look,"d\
im",`  ${widths.map(width=>"\u2500".repeat(width)).join("\u2500\u253C\u2500")}`),...body.map((line,at)=>marked2.has(shown2[at]??-1)?paint(look,"red",`${MARKS.failed}\
 ${line}`):`  ${line}`),...rows.length>shown2.length?[paint(look,"dim",`  \u2026 ${plural(rows.length-shown2.length,"more row")}`)]:[]]}function evidenceLines(evidence,look){
let name2=oneLine(evidence.title),title2=name2?[paint(look,"bold",name2)]:[];switch(evidence.kind){case"log":return logLines(name2,evidence.lines.flatMap(linesOf),
look);case"text":return[...title2,...indent(firstLines(evidence.lines.flatMap(linesOf),look))];case"diff":{let lines=evidence.lines.flatMap(line=>diffLines(line,
look));return[...title2,...indent(firstLines(lines,look))]}case"table":return[...title2,...tableLines(evidence,look)];case"image":return[...title2,`  ${oneLine(
evidence.path)}`]}}var STYLES={failed:"red",flaky:"yellow",skipped:"dim",passed:"green"},TITLE_WIDTH=70,PAGE_WIDTH=120,MOST_LISTED=20;function mark(status,look){return paint(look,
STYLES[status],MARKS[status])}function placeLines(place,message,look){let label=paint(look,"cyan",oneLine(placeLabel(place))),said=message.map(line=>paint(look,
"red",line));if(place.source.length===0)return[label,...said];let{lead,before,marked:marked2,after}=spanOf(place),gutter=line=>paint(look,"dim",`${String(line).
padStart(String(place.line).length)} \u2502`),carets="^".repeat(Math.max(1,widthOf(untab(marked2)))),gap=" ".repeat(widthOf(untab(before))),underline=`${gutter(
"")} ${gap}${paint(look,"red",carets)}`,beside=message.length===1&&gap.length+carets.length+widthOf(message.join(""))<=PAGE_WIDTH;return[label,...lead.map(({line,
text:text2})=>`${gutter(line)} ${untab(text2)}`.trimEnd()),`${gutter(place.line)} ${untab(before+marked2+after)}`.trimEnd(),...beside?[`${underline} ${said.join(
"")}`]:[underline,...said]]}function messageLines(message,place,look){let lines=firstLines(linesOf(message),{color:!1});return place?placeLines(place,lines,look):
lines.map(line=>paint(look,"red",line))}function evidenceBlocks(evidence,look){return(evidence??[]).map(item=>evidenceLines(item,look))}function problemLines({message,
place,evidence,hint},look,detail=[]){return paragraphs([messageLines(message,place,look),...detail,...evidenceBlocks(evidence,look),hint?linesOf(hint):[]])}function findingLines({
code,message,evidence},look){let[first2,...rest]=firstLines(linesOf(message),look),title2=[`${paint(look,"yellow",oneLine(code))}  ${first2}`,...indent(rest)];return paragraphs(
[title2,...evidenceBlocks(evidence,look).map(block=>indent(block))])}function stepBlocks({findings=[],evidence,cases=[]},look){let caseLines=(findings.length>0?
[]:cases.filter(isFailure)).flatMap(({name:name2,message})=>[`${mark("failed",look)} ${oneLine(name2)}`,...indent(firstLines(message?linesOf(message):[],look,8))]),
others=findings.length-MOST_LISTED;return[...findings.slice(0,MOST_LISTED).map(finding=>findingLines(finding,look)),others>0?[paint(look,"dim",`\u2026 and ${others}\
 more`)]:[],firstLines(caseLines,look),...evidenceBlocks(evidence,look)]}function runLines(runs,look){let cells=[...groupBy(runs,({matrix})=>oneLine(cellLabel(matrix))||
"runs")],width=Math.max(0,...cells.map(([label])=>widthOf(label))),grid=cells.map(([label,row])=>{let marks=row.length>40?tallyText(row):row.map(({status})=>mark(
status,look)).join(" ");return`${pad(label,width)}  ${marks}`}),reasons=runs.flatMap(run2=>run2.message?fit(oneLine(`${runLabel(run2)}: ${run2.message}`),200):[]);
return paragraphs([firstLines(grid,look),firstLines(reasons,look,5)])}function titleLine({id:id2,name:name2="",status,ms},look){let title2=oneLine(id2)+(name2&&
name2!==id2?`  ${oneLine(name2)}`:""),time2=status==="skipped"?"skipped":formatDuration(ms)+(status==="flaky"?"  flaky":"");return`${mark(status,look)} ${pad(title2,
TITLE_WIDTH)} ${paint(look,"dim",time2)}`}function drawFailure({failure:failure2,steps:steps2,runs=[],codes:codes3,rerun},look){let failed=steps2.filter(isFailure),
drawn=new Set(failed.flatMap(({findings=[]})=>findings.slice(0,MOST_LISTED).map(({code})=>code))),otherCodes=codes3.filter(code=>!drawn.has(code)),detail=[otherCodes.
length>0?[paint(look,"yellow",oneLine(otherCodes.join(", ")))]:[],...failed.slice(0,MOST_LISTED).flatMap(step=>stepBlocks(step,look)),runLines(runs,look)];return paragraphs(
[failure2?problemLines(failure2,look,detail):paragraphs(detail),rerun?[`${paint(look,"dim","Run it again:")} ${printable(rerun)}`]:[]]).join(`
`)}function drawProblem(problem,look){return problemLines(problem,look).join(`
`)}function drawStepDetail(step,look){return paragraphs(stepBlocks(step,look)).join(`
`)}function drawScenario(scenario,look){let failure2=isFailure(scenario)?drawFailure(scenario,look):"",title2=titleLine(scenario,look);return failure2?[title2,"",
...indent(failure2.split(`
`)),""].join(`
`):title2}function drawSummary(report,outDir,look){let{suites,scenarios,passed,ms}=report,errors=suites.flatMap(suite=>suite.errors.map(error2=>[`${mark("failed",
look)} ${oneLine(suiteLabel(suite))}`,"",...indent(problemLines(error2,look))])),notes=[...new Set(suites.flatMap(suite=>suite.notes))],recap=(scenarios.length>
MOST_LISTED?scenarios.filter(isFailure):[]).map(scenario=>titleLine(scenario,look)),counts2=scenarios.every(({status})=>status==="passed"||status==="failed")?"":
` (${tallyText(scenarios)})`,verdict=paint(look,passed?"green":"red",headline(report));return paragraphs([...errors,notes.flatMap(note=>linesOf(`Note: ${note}`)).
map(line=>paint(look,"dim",line)),firstLines(recap,look,MOST_LISTED),[`${verdict}${counts2} in ${formatDuration(ms)}`,paint(look,"dim",`Report: ${printable(shownPath(
join(outDir,"report.html")))}`)]]).join(`
`)}function redactPlace(place,redactor){for(let[,name2="",value]of place.source.join(`
`).matchAll(/([\w-]{1,100}): +["']?([^\s"',{}[\]&*|>]+)/g))redactor.learn({[name2]:value});let line=place.source.at(-1)??"",lengthTo=end=>redactor.text(line.slice(
0,end)).length,start=lengthTo(place.column-1),length=Math.max(1,lengthTo(place.column-1+place.length)-start);return{...place,column:start+1,length,source:redactor.
deep(place.source)}}function redactProblem({place,...rest},redactor){let redacted=place&&redactPlace(place,redactor);return{...redactor.deep(rest,["kind","path"]),
place:redacted}}import{stripVTControlCharacters}from"node:util";var MASK="***",SECRET_NAME=/pass(word|wd|phrase)|(^|[^a-z]|db|pg|require)pass($|[^a-z])|_pwd?$|(secret|token|credential|cookie)s?($|[^a-z])|((?<!public)[_-]|api|secret)keys?($|[^a-z])|^authorization$/i,
NOT_A_SECRET=/(file|path|ur[il]|type|name|env|ttl|header|alg(orithm)?|expir\w*|lifetime|length|limit|count|prefix|size|minutes|seconds|_id|_at)$/i,PLACEHOLDER=/^(true|false|null|none|pass|password|secret|token|test|admin|root|user|example|wrong|invalid|local)$/i,
URL_PASSWORD=/(\b[a-z][a-z\d+.-]{0,30}:\/\/[^\s:/@]{0,200}:)([^\s/]{1,500})(?=@)/gi,PAIR_PASSWORD=/((?:password|\bpwd|accountkey|accesskey)=(?:\\?["'])?)([^\s;&'"]*[^\s;&'"\\])/gi,
FLAG=/(?<!\S)--(?!no-|skip-|ask-)([\w.-]*(?:pass(?:word)?|secret|token|key))[= ]["']?([^\s"'$/.-][^\s"']*)/g,ASSIGNMENT=/([\w.-]{1,200})["']?\s?[=:]\s*["']?([^\r\n]*?)["']?,?\s*$/gm,
BASIC=/(\bBasic )([A-Za-z\d+/]{8,}=*)/g,JWT=/\beyJ[\w-]{6,}\.[\w-]{2,}\.[\w-]*/g,BEARER=/(\bBearer )(?=[\w.~+/-]{0,500}\d)[\w.~+/-]{16,}=*/g,WORD_LENGTH=10,MIN_LENGTH=4;
function isSecretName(name2){let spaced=name2.replace(/([a-z])([A-Z])/g,"$1_$2");return SECRET_NAME.test(spaced)&&!NOT_A_SECRET.test(spaced)}var Redactor=class{#secrets=new Set;#public=new Set;#onSecret;#pattern;constructor(onSecret){
this.#onSecret=onSecret}get secrets(){return[...this.#secrets]}allow(names){for(let name2 of names)this.#public.add(name2),this.#secrets.delete(name2);this.#pattern=
void 0}add(secret){for(let line of secret.split(/\r?\n/).map(part=>part.trim()))line.length<MIN_LENGTH||this.#public.has(line)||this.#secrets.has(line)||PLACEHOLDER.
test(line)||line.replace(JWT,"")===""||(this.#secrets.add(line),this.#pattern=void 0,this.#onSecret?.(line))}learn(value){mapStrings(value,(text2,path)=>{if(text2.
includes("${{"))return;let name2=path.findLast(key=>typeof key=="string")??"";if(/cookie/i.test(name2))this.add(/^[^=]*=([^;]{8,})/.exec(text2)?.[1]??"");else if(isSecretName(
name2))for(let secret of[text2.replace(/^(Bearer|Basic) /,""),.../s$/i.test(name2)?text2.split(","):[]])this.add(secret);if(/--|[=@]/.test(text2)){for(let[,flag2="",
word=""]of text2.matchAll(FLAG))isSecretName(flag2)&&this.add(word);for(let[,,password=""]of[...text2.matchAll(URL_PASSWORD),...text2.matchAll(PAIR_PASSWORD)])this.
add(password),this.add(new URLSearchParams(`p=${password.replaceAll("+","%2B")}`).get("p")??"")}})}learnFile(text2){this.add(text2),this.learn([text2,[...text2.
matchAll(ASSIGNMENT)].map(([,name2="",value])=>({[name2]:value}))])}text(text2){return this.#pattern??=this.#compile(),stripVTControlCharacters(text2).replace(this.#pattern,
MASK).replace(JWT,MASK).replace(BEARER,`$1${MASK}`).replace(BASIC,(all,scheme,login)=>/^[ -9;-~]*:[ -~]+$/.test(Buffer.from(login,"base64").toString())?scheme+MASK:
all).replace(URL_PASSWORD,`$1${MASK}`).replace(PAIR_PASSWORD,`$1${MASK}`)}clip(text2,length){let safe=this.text(text2);return safe.length>length?`${safe.slice(0,
length)}\u2026`:safe}deep(value,keep=[]){return mapStrings(value,(text2,path)=>keep.includes(path.findLast(key=>typeof key=="string")??"")?text2:this.text(text2))}#compile(){
let forms=[...this.#secrets].flatMap(secret=>[secret,encodeURIComponent(Buffer.from(secret).toString()),JSON.stringify(secret).slice(1,-1),secret.replaceAll("'",
"''"),Buffer.from(secret).toString("base64").replace(/=+$/,""),Buffer.from(secret).toString("base64url")]),alternatives=[...new Set(forms)].sort((a,b)=>b.length-
a.length).map(form=>form.length<WORD_LENGTH?`(?<![A-Za-z\\d])${escapeRegExp(form)}(?![A-Za-z\\d])`:escapeRegExp(form));return new RegExp(alternatives.join("|")||
"(?!)","g")}};var SIGNALS={SIGHUP:129,SIGINT:130,SIGTERM:143};async function invoke(work,{progress,onSecret,onRun}){let cancel=new AbortController,signalled;for(let[name2,code]of Object.
entries(SIGNALS))process.on(name2,()=>{signalled??=code,cancel.abort(new Cancelled(`The run was cancelled (${name2})`))});for(let stream of[process.stdout,process.
stderr])stream.on("error",()=>{});process.on("uncaughtException",error2=>cancel.abort(error2)),setMaxListeners(0);let redactor=new Redactor(onSecret);redactor.learn(
{...process.env});let ending;try{ending=await work({signal:cancel.signal,progress,redactor,onRun})}catch(error2){ending={exitCode:exitCodeOf(error2),outputs:{},
problem:redactProblem(problemOf(error2),redactor)}}return progress.close(),ending.problem&&progress.print(drawProblem(ending.problem,progress)),{...ending,exitCode:ending.
exitCode&&(signalled??ending.exitCode)}}var util_exports={};__export(util_exports,{BIGINT_FORMAT_RANGES:()=>BIGINT_FORMAT_RANGES,CONSTANT_CATCH:()=>CONSTANT_CATCH,Class:()=>Class,NUMBER_FORMAT_RANGES:()=>NUMBER_FORMAT_RANGES,
aborted:()=>aborted,allowsEval:()=>allowsEval,assert:()=>assert,assertEqual:()=>assertEqual,assertIs:()=>assertIs,assertNever:()=>assertNever,assertNotEqual:()=>assertNotEqual,
assignProp:()=>assignProp,attachSchema:()=>attachSchema,base64ToUint8Array:()=>base64ToUint8Array,base64urlToUint8Array:()=>base64urlToUint8Array,cached:()=>cached,
captureStackTrace:()=>captureStackTrace,cleanEnum:()=>cleanEnum,cleanRegex:()=>cleanRegex,clone:()=>clone,cloneDef:()=>cloneDef,codePointLength:()=>codePointLength,
constantCatch:()=>constantCatch,createTransparentProxy:()=>createTransparentProxy,defineLazy:()=>defineLazy,defineLazyInternal:()=>defineLazyInternal,derived:()=>derived,
esc:()=>esc,escapeRegex:()=>escapeRegex,explicitlyAborted:()=>explicitlyAborted,extend:()=>extend,finalizeIssue:()=>finalizeIssue,floatSafeRemainder:()=>floatSafeRemainder,
getElementAtPath:()=>getElementAtPath,getEnumValues:()=>getEnumValues,getLengthableOrigin:()=>getLengthableOrigin,getParsedType:()=>getParsedType,getSizableOrigin:()=>getSizableOrigin,
hexToUint8Array:()=>hexToUint8Array,hide:()=>hide,installLazyProp:()=>installLazyProp,isObject:()=>isObject2,isPlainObject:()=>isPlainObject,issue:()=>issue,joinValues:()=>joinValues,
jsonStringifyReplacer:()=>jsonStringifyReplacer,members:()=>members,merge:()=>merge,mergeDefs:()=>mergeDefs,normalizeParams:()=>normalizeParams,nullish:()=>nullish,
numKeys:()=>numKeys,objectClone:()=>objectClone,omit:()=>omit,optionalKeys:()=>optionalKeys,own:()=>own,parsedType:()=>parsedType,partial:()=>partial,pick:()=>pick,
prefixIssues:()=>prefixIssues,primitiveTypes:()=>primitiveTypes,promiseAllObject:()=>promiseAllObject,propertyKeyTypes:()=>propertyKeyTypes,randomString:()=>randomString,
rawShape:()=>rawShape,required:()=>required,safeExtend:()=>safeExtend,shallowClone:()=>shallowClone,sizeCaps:()=>sizeCaps,slugify:()=>slugify,stringifyPrimitive:()=>stringifyPrimitive,
toZod:()=>toZod,uint8ArrayToBase64:()=>uint8ArrayToBase64,uint8ArrayToBase64url:()=>uint8ArrayToBase64url,uint8ArrayToHex:()=>uint8ArrayToHex,unwrapMessage:()=>unwrapMessage});function assertEqual(val){return val}function assertNotEqual(val){return val}function toZod(){return schema4=>schema4}function assertIs(_arg){}function assertNever(_x){
throw new Error("Unexpected value in exhaustive check")}function assert(_){}function getEnumValues(entries){let numericValues=Object.values(entries).filter(v=>typeof v==
"number");return Object.entries(entries).filter(([k,_])=>numericValues.indexOf(+k)===-1).map(([_,v])=>v)}function joinValues(array2,separator="|"){return array2.
map(val=>stringifyPrimitive(val)).join(separator)}function jsonStringifyReplacer(_,value){return typeof value=="bigint"?value.toString():value}var Cached=class{constructor(getter){
this._getter=getter,this._value=void 0}get value(){let getter=this._getter;return getter!==void 0&&(this._value=getter(),this._getter=void 0),this._value}};function cached(getter){
return new Cached(getter)}function nullish(input6){return input6==null}function cleanRegex(source){let start=source.startsWith("^")?1:0,end=source.endsWith("$")?
source.length-1:source.length;return source.slice(start,end)}function floatSafeRemainder(val,step){let ratio=val/step,roundedRatio=Math.round(ratio),tolerance=4*
Number.EPSILON*Math.max(Math.abs(ratio),1);return Math.abs(ratio-roundedRatio)<tolerance?0:ratio-roundedRatio}var EVALUATING=Symbol("evaluating");function defineLazy(object2,key,getter){
let value;Object.defineProperty(object2,key,{get(){if(value!==EVALUATING)return value===void 0&&(value=EVALUATING,value=getter()),value},set(v){Object.defineProperty(
object2,key,{value:v})},configurable:!0})}function objectClone(obj){return Object.create(Object.getPrototypeOf(obj),Object.getOwnPropertyDescriptors(obj))}function assignProp(target,prop,value){
Object.defineProperty(target,prop,{value,writable:!0,enumerable:!0,configurable:!0})}function rawShape(def){let desc=Object.getOwnPropertyDescriptor(def,"shape");
return desc?.get?desc.get.raw:desc?.value}function sourceShape(schema4){return rawShape(schema4._zod.def)??schema4._zod.def.shape}function deferProp(target,key,getter){
Object.defineProperty(target,key,{get(){let value=getter();return assignProp(this,key,value),value},enumerable:!0,configurable:!0})}function putProp(target,key,value){
key in target?assignProp(target,key,value):target[key]=value}function mirrorShape(target,source,keys,wrap){let raw=sourceShape(source);for(let key of keys){let desc=Object.
getOwnPropertyDescriptor(raw,key);desc.enumerable&&(desc.get?deferProp(target,key,()=>{let value=source._zod.def.shape[key];return wrap?wrap(value,key):value}):
putProp(target,key,wrap?wrap(desc.value,key):desc.value))}}function mirrorProps(target,source){for(let key of Reflect.ownKeys(source)){let desc=Object.getOwnPropertyDescriptor(
source,key);desc.enumerable&&(desc.get?deferProp(target,key,()=>source[key]):putProp(target,key,desc.value))}}function mergeDefs(...defs){let mergedDescriptors={};
for(let def of defs){let descriptors=Object.getOwnPropertyDescriptors(def);Object.assign(mergedDescriptors,descriptors)}return Object.defineProperties({},mergedDescriptors)}
function cloneDef(schema4){return mergeDefs(schema4._zod.def)}function getElementAtPath(obj,path){return path?path.reduce((acc,key)=>acc?.[key],obj):obj}function promiseAllObject(promisesObj){
let keys=Object.keys(promisesObj),promises=keys.map(key=>promisesObj[key]);return Promise.all(promises).then(results=>{let resolvedObj={};for(let i=0;i<keys.length;i++)
resolvedObj[keys[i]]=results[i];return resolvedObj})}function randomString(length=10){let chars="abcdefghijklmnopqrstuvwxyz",str="";for(let i=0;i<length;i++)str+=
chars[Math.floor(Math.random()*chars.length)];return str}function esc(str){return JSON.stringify(str)}function slugify(input6){return input6.toLowerCase().trim().
replace(/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}var captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:(..._args)=>{};
function isObject2(data){return typeof data=="object"&&data!==null&&!Array.isArray(data)}var allowsEval=cached(()=>{if(globalConfig.jitless||typeof navigator<"u"&&
navigator?.userAgent?.includes("Cloudflare"))return!1;try{let F=Function;return new F(""),!0}catch{return!1}});function isPlainObject(o){if(isObject2(o)===!1)return!1;
let ctor=o.constructor;if(ctor===void 0||typeof ctor!="function")return!0;let prot=ctor.prototype;return!(isObject2(prot)===!1||Object.prototype.hasOwnProperty.
call(prot,"isPrototypeOf")===!1)}function shallowClone(o){return isPlainObject(o)?{...o}:Array.isArray(o)?[...o]:o instanceof Map?new Map(o):o instanceof Set?new Set(
o):o}function numKeys(data){let keyCount=0;for(let key in data)Object.prototype.hasOwnProperty.call(data,key)&&keyCount++;return keyCount}var getParsedType=data=>{
let t=typeof data;switch(t){case"undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(data)?"nan":"number";case"boolean":return"\
boolean";case"function":return"function";case"bigint":return"bigint";case"symbol":return"symbol";case"object":return Array.isArray(data)?"array":data===null?"nu\
ll":data.then&&typeof data.then=="function"&&data.catch&&typeof data.catch=="function"?"promise":typeof Map<"u"&&data instanceof Map?"map":typeof Set<"u"&&data instanceof
Set?"set":typeof Date<"u"&&data instanceof Date?"date":typeof File<"u"&&data instanceof File?"file":"object";default:throw new Error(`Unknown data type: ${t}`)}},
propertyKeyTypes=new Set(["string","number","symbol"]),primitiveTypes=new Set(["string","number","bigint","boolean","symbol","undefined"]);function escapeRegex(str){
return str.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function clone(inst,def,params){let cl=new inst._zod.constr(def??inst._zod.def);return(!def||params?.parent)&&(cl.
_zod.parent=inst),cl}function normalizeParams(_params){let params=_params;if(!params)return{};if(typeof params=="string")return{error:()=>params};if(params?.message!==
void 0){if(params?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");params.error=params.message}return delete params.message,typeof params.
error=="string"?{...params,error:()=>params.error}:params}function createTransparentProxy(getter){let target;return new Proxy({},{get(_,prop,receiver){return target??
(target=getter()),Reflect.get(target,prop,receiver)},set(_,prop,value,receiver){return target??(target=getter()),Reflect.set(target,prop,value,receiver)},has(_,prop){
return target??(target=getter()),Reflect.has(target,prop)},deleteProperty(_,prop){return target??(target=getter()),Reflect.deleteProperty(target,prop)},ownKeys(_){
return target??(target=getter()),Reflect.ownKeys(target)},getOwnPropertyDescriptor(_,prop){return target??(target=getter()),Reflect.getOwnPropertyDescriptor(target,
prop)},defineProperty(_,prop,descriptor){return target??(target=getter()),Reflect.defineProperty(target,prop,descriptor)}})}function stringifyPrimitive(value){return typeof value==
"bigint"?value.toString()+"n":typeof value=="string"?`"${value}"`:`${value}`}function optionalKeys(shape){return Object.keys(shape).filter(k=>shape[k]._zod.optin!==
void 0&&shape[k]._zod.optout==="optional")}var NUMBER_FORMAT_RANGES={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[
0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},BIGINT_FORMAT_RANGES={int64:[BigInt("-922337203\
6854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function pick(schema4,mask){let currDef=schema4._zod.def,checks=currDef.
checks;if(checks&&checks.length>0)throw new Error(".pick() cannot be used on object schemas containing refinements");let newShape={};return mirrorShape(newShape,
schema4,maskedKeys(schema4,mask)),clone(schema4,mergeDefs(currDef,{shape:newShape,checks:[]}))}function maskedKeys(schema4,mask){let raw=sourceShape(schema4),keys=[];
for(let key of Reflect.ownKeys(mask)){if(!Object.getOwnPropertyDescriptor(raw,key)?.enumerable)throw new Error(`Unrecognized key: "${String(key)}"`);mask[key]&&
keys.push(key)}return keys}function omit(schema4,mask){let currDef=schema4._zod.def,checks=currDef.checks;if(checks&&checks.length>0)throw new Error(".omit() ca\
nnot be used on object schemas containing refinements");let omitted=new Set(maskedKeys(schema4,mask)),newShape={};return mirrorShape(newShape,schema4,Reflect.ownKeys(
sourceShape(schema4)).filter(key=>!omitted.has(key))),clone(schema4,mergeDefs(currDef,{shape:newShape,checks:[]}))}function extend(schema4,shape){if(!isPlainObject(
shape))throw new Error("Invalid input to extend: expected a plain object");let checks=schema4._zod.def.checks;if(checks&&checks.length>0){let existingShape=sourceShape(
schema4);for(let key of Reflect.ownKeys(shape))if(Object.getOwnPropertyDescriptor(existingShape,key)!==void 0)throw new Error("Cannot overwrite keys on object s\
chemas containing refinements. Use `.safeExtend()` instead.")}return clone(schema4,mergeDefs(schema4._zod.def,{shape:extended(schema4,shape)}))}function extended(schema4,shape){
let newShape={};return mirrorShape(newShape,schema4,Reflect.ownKeys(sourceShape(schema4))),mirrorProps(newShape,shape),newShape}function safeExtend(schema4,shape){
if(!isPlainObject(shape))throw new Error("Invalid input to safeExtend: expected a plain object");return clone(schema4,mergeDefs(schema4._zod.def,{shape:extended(
schema4,shape)}))}function merge(a,b){if(!b?._zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend(\
)`.");if(a._zod.def.checks?.length)throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");let newShape={};
mirrorShape(newShape,a,Reflect.ownKeys(sourceShape(a))),mirrorShape(newShape,b,Reflect.ownKeys(sourceShape(b)));let def=mergeDefs(a._zod.def,{shape:newShape,get catchall(){
return b._zod.def.catchall},checks:b._zod.def.checks??[]});return clone(a,def)}function partial(Class2,schema4,mask,name2="partial"){let checks=schema4._zod.def.
checks;if(checks&&checks.length>0)throw new Error(`.${name2}() cannot be used on object schemas containing refinements`);let selected=mask?new Set(maskedKeys(schema4,
mask)):void 0,newShape={};return mirrorShape(newShape,schema4,Reflect.ownKeys(sourceShape(schema4)),Class2&&((value,key)=>selected&&!selected.has(key)?value:new Class2(
{type:"optional",innerType:value}))),clone(schema4,mergeDefs(schema4._zod.def,{shape:newShape,checks:[]}))}function required(Class2,schema4,mask){let selected=mask?
new Set(maskedKeys(schema4,mask)):void 0,newShape={};return mirrorShape(newShape,schema4,Reflect.ownKeys(sourceShape(schema4)),(value,key)=>selected&&!selected.
has(key)?value:new Class2({type:"nonoptional",innerType:value})),clone(schema4,mergeDefs(schema4._zod.def,{shape:newShape}))}function aborted(x,startIndex=0){if(x.
aborted===!0)return!0;for(let i=startIndex;i<x.issues.length;i++)if(x.issues[i]?.continue!==!0)return!0;return!1}function explicitlyAborted(x,startIndex=0){if(x.
aborted===!0)return!0;for(let i=startIndex;i<x.issues.length;i++)if(x.issues[i]?.continue===!1)return!0;return!1}function prefixIssues(path,issues){return issues.
map(iss=>{var _a3;return(_a3=iss).path??(_a3.path=[]),iss.path.unshift(path),iss})}function unwrapMessage(message){return typeof message=="string"?message:message?.
message}function sizeCaps(defChecks){let caps=[];for(let ch of defChecks??[]){let d=ch._zod.def;if(!/_(length|size)$|_equals$/.test(d.check))break;let max=d.maximum??
d.length??d.size;max>=0&&caps.push([max,ch])}return caps}function attachSchema(issues,start,inst){var _a3;for(let i=start;i<issues.length;i++)(_a3=issues[i]).schema??
(_a3.schema=inst)}function finalizeIssue(iss,ctx,config4){var _a3;let traits=iss.inst?._zod?.traits;traits?.has("$ZodType")&&(traits.has("$ZodCheck")?(_a3=iss).
schema??(_a3.schema=iss.inst):iss.schema=iss.inst);let schemaError=iss.schema!==iss.inst?iss.schema?._zod.def?.error:void 0,message=iss.message?iss.message:unwrapMessage(
iss.inst?._zod.def?.error?.(iss))??unwrapMessage(schemaError?.(iss))??unwrapMessage(ctx?.error?.(iss))??unwrapMessage(config4.customError?.(iss))??unwrapMessage(
config4.localeError?.(iss))??"Invalid input",full={};for(let k of Object.keys(iss))k==="inst"||k==="schema"||k==="continue"||k==="input"||k==="__proto__"||(full[k]=
iss[k]);return full.path??(full.path=[]),full.message=message,ctx?.reportInput&&(full.input=iss.input),full}function getSizableOrigin(input6){return input6 instanceof
Set?"set":input6 instanceof Map?"map":input6 instanceof File?"file":"unknown"}var highSurrogate=/[\uD800-\uDBFF]/;function codePointLength(str){let units=str.length;
if(!highSurrogate.test(str))return units;let count=units;for(let i=0;i<units-1;i++)(str.charCodeAt(i)&64512)===55296&&(str.charCodeAt(i+1)&64512)===56320&&(count--,
i++);return count}function getLengthableOrigin(input6){return Array.isArray(input6)?"array":typeof input6=="string"?"string":"unknown"}function parsedType(data){
let t=typeof data;switch(t){case"number":return Number.isNaN(data)?"nan":"number";case"object":{if(data===null)return"null";if(Array.isArray(data))return"array";
let obj=data;if(obj&&Object.getPrototypeOf(obj)!==Object.prototype&&"constructor"in obj&&obj.constructor)return obj.constructor.name}}return t}function issue(...args){
let[iss,input6,inst]=args;return typeof iss=="string"?{message:iss,code:"custom",input:input6,inst}:{...iss}}function cleanEnum(obj){return Object.entries(obj).
filter(([k,_])=>Number.isNaN(Number.parseInt(k,10))).map(el=>el[1])}function base64ToUint8Array(base642){let binaryString=atob(base642),bytes=new Uint8Array(binaryString.
length);for(let i=0;i<binaryString.length;i++)bytes[i]=binaryString.charCodeAt(i);return bytes}function uint8ArrayToBase64(bytes){let binaryString="";for(let i=0;i<
bytes.length;i++)binaryString+=String.fromCharCode(bytes[i]);return btoa(binaryString)}function base64urlToUint8Array(base64url2){let base642=base64url2.replace(
/-/g,"+").replace(/_/g,"/"),padding="=".repeat((4-base642.length%4)%4);return base64ToUint8Array(base642+padding)}function uint8ArrayToBase64url(bytes){return uint8ArrayToBase64(
bytes).replace(/\+/g,"-").replace(/\//g,"_").replace(/=/g,"")}function hexToUint8Array(hex){let cleanHex=hex.replace(/^0x/,"");if(cleanHex.length%2!==0)throw new Error(
"Invalid hex string length");let bytes=new Uint8Array(cleanHex.length/2);for(let i=0;i<cleanHex.length;i+=2)bytes[i/2]=Number.parseInt(cleanHex.slice(i,i+2),16);
return bytes}function uint8ArrayToHex(bytes){return Array.from(bytes).map(b=>b.toString(16).padStart(2,"0")).join("")}var Class=class{constructor(..._args){}};function members(proto,table){
for(let key in table){let desc=Object.getOwnPropertyDescriptor(table,key);desc.get?Object.defineProperty(proto,key,{...desc,enumerable:!1}):defineBound(proto,key,
desc.value)}}function own(inst,key,value,enumerable=!0){return Object.defineProperty(inst,key,{configurable:!0,writable:!0,enumerable,value}),value}function hide(inst,key,value){
return own(inst,key,value,!1)}function derived(computes,table){for(let key in computes){let compute=computes[key];Object.defineProperty(table,key,{configurable:!0,
enumerable:!0,get(){return own(this,key,compute(this))},set(value){own(this,key,value)}})}return table}function defineBound(proto,key,fn){Object.defineProperty(
proto,key,{configurable:!0,get(){return this==null?fn:own(this,key,fn.bind(this))},set(value){own(this,key,value)}})}function claim(inst,sentinel){let proto=Object.
getPrototypeOf(inst);return sentinel in proto?void 0:proto}var installing,broke=!1,breaker={configurable:!0,get(){broke=!0}};function defineLazyInternal(inst,key,compute){
let proto=Object.getPrototypeOf(inst._zod);if(key in proto&&installing!==inst._zod){installing=void 0;return}installing=inst._zod,Object.defineProperty(proto,key,
{configurable:!0,get(){Object.defineProperty(this,key,breaker);let outer=broke;broke=!1;try{let value=compute(this);return broke?delete this[key]:Object.defineProperty(
this,key,{configurable:!0,writable:!0,value}),broke=broke||outer,value}catch(err){throw delete this[key],broke=broke||outer,err}},set(value){Object.defineProperty(
this,key,{configurable:!0,writable:!0,value})}})}function installLazyProp(inst,key,make,enumerable){let proto=claim(inst,key);proto&&Object.defineProperty(proto,
key,{configurable:!0,get(){let desc={configurable:!0,writable:!0,enumerable,value:void 0};return Object.defineProperty(this,key,desc),desc.value=make(this),Object.
defineProperty(this,key,desc),desc.value},set(value){Object.defineProperty(this,key,{configurable:!0,writable:!0,enumerable,value})}})}var CONSTANT_CATCH="~cons\
tantCatch";function constantCatch(value){let fn=()=>value;return fn[CONSTANT_CATCH]=!0,fn}var _a,NEVER=Object.freeze({status:"aborted"}),_zodDesc={value:void 0,enumerable:!1},_E="captureStackTrace"in Error?Error:null;function newError(Definition){let E=_E;
if(E){let saved=E.stackTraceLimit;if(typeof saved=="number"){try{E.stackTraceLimit=0}catch{return _E=null,new Definition}try{return new Definition}finally{E.stackTraceLimit=
saved}}}return new Definition}function $constructor(name2,initializer3,proto,params){let zodProto={};function Internals(def){this.def=def,this.constr=_,this.traits=
new Set}Internals.prototype=zodProto;let protoMembers=proto,initialized=protoMembers&&new WeakSet;function init(inst,def){if(inst._zod){if(inst._zod.traits.has(
name2))return}else{_zodDesc.value=new Internals(def);try{Object.defineProperty(inst,"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(inst._zod.traits.add(name2),
initializer3(inst,def),initialized){let own2=Object.getPrototypeOf(inst),ctorProto=inst._zod.constr.prototype,up=own2;for(;up&&up!==ctorProto;)up=Object.getPrototypeOf(
up);let target=up??own2;initialized.has(target)||(initialized.add(target),members(target,protoMembers))}let proto2=_.prototype;for(let k in proto2)Object.prototype.
hasOwnProperty.call(proto2,k)&&(k in inst||(inst[k]=proto2[k].bind(inst)))}let Parent=params?.Parent??Object;class Definition extends Parent{}Object.defineProperty(
Definition,"name",{value:name2});function _(def){let inst=params?.Parent?newError(Definition):this;init(inst,def);let deferred=inst._zod.deferred;if(deferred){for(let fn of deferred)
fn();inst._zod.deferred=void 0}let pp=globalThis.__zod_globalConfig?.postProcessor;return pp&&pp(inst),inst}return Object.defineProperty(_,"init",{value:init}),
Object.defineProperty(_,Symbol.hasInstance,{value:inst=>params?.Parent&&inst instanceof params.Parent?!0:inst?._zod?.traits?.has(name2)}),Object.defineProperty(
_,"name",{value:name2}),_}var $ZodAsyncError=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}},$ZodEncodeError=class extends Error{constructor(name2){
super(`Encountered unidirectional transform during encode: ${name2}`),this.name="ZodEncodeError"}};(_a=globalThis).__zod_globalConfig??(_a.__zod_globalConfig={});
var globalConfig=globalThis.__zod_globalConfig;function config2(newConfig){return newConfig&&Object.assign(globalConfig,newConfig),globalConfig}function _getMessage(){let internals=this._zod;return internals.message??(internals.message=JSON.stringify(internals.def,jsonStringifyReplacer,2)),internals.message}
function _setMessage(value){this._zod.message=value}var _messageDesc={get:_getMessage,set:_setMessage,enumerable:!0,configurable:!0},_issuesDesc={value:void 0,enumerable:!1},
_installedToString=new WeakSet([Object.prototype,Error.prototype]),initializer=(inst,def)=>{inst.name="$ZodError",_issuesDesc.value=def,Object.defineProperty(inst,
"issues",_issuesDesc),_issuesDesc.value=void 0,Object.defineProperty(inst,"message",_messageDesc);let proto=Object.getPrototypeOf(inst);_installedToString.has(proto)||
(_installedToString.add(proto),Object.defineProperty(proto,"toString",{configurable:!0,enumerable:!1,get(){let value=()=>this.message;return Object.defineProperty(
this,"toString",{value,configurable:!0,writable:!0}),value},set(value){Object.defineProperty(this,"toString",{value,configurable:!0,writable:!0})}}))},$ZodError=$constructor(
"$ZodError",initializer),$ZodRealError=$constructor("$ZodError",initializer,void 0,{Parent:Error});function node(obj,key,make){return Object.prototype.hasOwnProperty.
call(obj,key)||(key==="__proto__"?Object.defineProperty(obj,key,{value:make(),writable:!0,enumerable:!0,configurable:!0}):obj[key]=make()),obj[key]}function flattenError(error2,mapper=issue2=>issue2.
message){let fieldErrors={},formErrors=[];for(let sub of error2.issues)sub.path.length>0?node(fieldErrors,sub.path[0],()=>[]).push(mapper(sub)):formErrors.push(
mapper(sub));return{formErrors,fieldErrors}}function formatError(error2,mapper=issue2=>issue2.message){let fieldErrors={_errors:[]},processError=(error3,path=[])=>{
for(let issue2 of error3.issues)if(issue2.code==="invalid_union"&&issue2.errors.length)issue2.errors.map(issues=>processError({issues},[...path,...issue2.path]));else if(issue2.
code==="invalid_key")processError({issues:issue2.issues},[...path,...issue2.path]);else if(issue2.code==="invalid_element")processError({issues:issue2.issues},[
...path,...issue2.path]);else{let fullpath=[...path,...issue2.path];if(fullpath.length===0)fieldErrors._errors.push(mapper(issue2));else{let curr=fieldErrors,i=0;
for(;i<fullpath.length;){let el=fullpath[i],terminal=i===fullpath.length-1;if(el==="_errors"){terminal&&curr._errors.push(mapper(issue2)),i++;continue}Object.prototype.
hasOwnProperty.call(curr,el)||Object.defineProperty(curr,el,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let node2=curr[el];terminal&&node2._errors.
push(mapper(issue2)),curr=node2,i++}}}};return processError(error2),fieldErrors}function toDotPath(_path){let segs=[],path=_path.map(seg=>typeof seg=="object"?seg.key:seg);for(let seg of path)typeof seg=="number"?segs.push(`[${seg}]`):typeof seg==
"symbol"?segs.push(`[${JSON.stringify(String(seg))}]`):/[^\w$]/.test(seg)?segs.push(`[${JSON.stringify(seg)}]`):(segs.length&&segs.push("."),segs.push(seg));return segs.
join("")}function finalizeParams(callee,params){return{callee:params?.callee??callee,Err:params?.Err}}var _parse=_Err=>{let fn=(schema4,value,_ctx,_params)=>{let ctx=_ctx?
{..._ctx,async:!1}:{async:!1},result=schema4._zod.run({value,issues:[]},ctx);if(result instanceof Promise)throw new $ZodAsyncError;if(result.issues.length){let e=new(_params?.
Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config2())));throw captureStackTrace(e,_params?.callee??fn),e}return result.value};return fn};var _parseAsync=_Err=>{let fn=async(schema4,value,_ctx,params)=>{let ctx=_ctx?{..._ctx,async:!0}:{async:!0},result=schema4._zod.run({value,issues:[]},ctx);if(result instanceof
Promise&&(result=await result),result.issues.length){let e=new(params?.Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config2())));throw captureStackTrace(
e,params?.callee??fn),e}return result.value};return fn};var _safeParse=_Err=>(schema4,value,_ctx)=>{let ctx=_ctx?{..._ctx,async:!1}:{async:!1},result=schema4._zod.run({value,issues:[]},ctx);if(result instanceof Promise)
throw new $ZodAsyncError;return result.issues.length?failure(_Err,result.issues,ctx):{success:!0,data:result.value}};function failure(Err,issues,ctx){let error2;return{success:!1,get error(){return error2||(error2=new Err(issues.map(iss=>finalizeIssue(iss,ctx,config2()))),issues=
void 0,ctx=void 0),error2},set error(e){error2=e,issues=void 0,ctx=void 0}}}var _safeParseAsync=_Err=>async(schema4,value,_ctx)=>{let ctx=_ctx?{..._ctx,async:!0}:
{async:!0},result=schema4._zod.run({value,issues:[]},ctx);return result instanceof Promise&&(result=await result),result.issues.length?failure(_Err,result.issues,
ctx):{success:!0,data:result.value}};var COMPILE_INVALID=Symbol.for("zod.compile.invalid"),COMPILE_FALLBACK=Symbol.for("zod.compile.fallback"),validate2=((schema4,value,_ctx)=>{let validator=schema4.
_zod.bag.validator;if(validator!==void 0){if(validator(value)!==COMPILE_INVALID)return!0;if(validator.definite===!0&&_ctx===void 0)return!1}return validateFallback(
schema4,value,_ctx)});function validateFallback(schema4,value,_ctx){let ctx=_ctx?{..._ctx,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},fallbackRun=schema4._zod.
bag.fallbackRun,result;if(fallbackRun?(ctx[COMPILE_FALLBACK]=!0,result=fallbackRun({value,issues:[]},ctx)):result=schema4._zod.run({value,issues:[]},ctx),result instanceof
Promise)throw new $ZodAsyncError;return result.issues.length===0}var validateAsync=async(schema4,value,_ctx)=>{let ctx=_ctx?{..._ctx,async:!0,abortEarly:!0}:{async:!0,
abortEarly:!0},result=schema4._zod.run({value,issues:[]},ctx);return result instanceof Promise&&(result=await result),result.issues.length===0},_encode=_Err=>{let parse5=_parse(
_Err),fn=(schema4,value,_ctx,_params)=>{let ctx=_ctx?{..._ctx,direction:"backward"}:{direction:"backward"};return parse5(schema4,value,ctx,finalizeParams(fn,_params))};
return fn};var _decode=_Err=>{let parse5=_parse(_Err),fn=(schema4,value,_ctx,_params)=>parse5(schema4,value,_ctx,finalizeParams(fn,_params));return fn};var _encodeAsync=_Err=>{let parseAsync2=_parseAsync(_Err),fn=async(schema4,value,_ctx,_params)=>{let ctx=_ctx?{..._ctx,direction:"backward"}:{direction:"backwar\
d"};return await parseAsync2(schema4,value,ctx,finalizeParams(fn,_params))};return fn};var _decodeAsync=_Err=>{let parseAsync2=_parseAsync(_Err),fn=async(schema4,value,_ctx,_params)=>await parseAsync2(schema4,value,_ctx,finalizeParams(fn,_params));
return fn};var _safeEncode=_Err=>(schema4,value,_ctx)=>{let ctx=_ctx?{..._ctx,direction:"backward"}:{direction:"backward"};return _safeParse(_Err)(schema4,value,ctx)};var _safeDecode=_Err=>(schema4,value,_ctx)=>_safeParse(_Err)(schema4,value,_ctx);var _safeEncodeAsync=_Err=>async(schema4,value,_ctx)=>{let ctx=_ctx?{..._ctx,direction:"backward"}:{direction:"backward"};return _safeParseAsync(_Err)(schema4,value,
ctx)};var _safeDecodeAsync=_Err=>async(schema4,value,_ctx)=>_safeParseAsync(_Err)(schema4,value,_ctx);var cuid=/^[cC][0-9a-z]{6,}$/,cuid2=/^[0-9a-z]+$/,ulid=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,xid=/^[0-9a-vA-V]{20}$/,ksuid=/^[A-Za-z0-9]{27}$/,nanoid=/^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length){return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`)}var duration=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;var guid=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,uuid=version2=>version2?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${version2}\
[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;var email=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;var _emoji="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function emoji(){return new RegExp(
_emoji,"u")}var ipv4=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,ipv6=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;var cidrv4=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,cidrv6=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
base64=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,base64url=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;var httpProtocol=/^https?$/,e164=/^\+[1-9]\d{6,14}$/;var dateSource="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469\
]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";function anchor(source){return new RegExp(`^${source}$`)}var date=anchor(dateSource);function timeSource(args){
let hhmm="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof args.precision=="number"?args.precision===-1?`${hhmm}`:args.precision===0?`${hhmm}:[0-5]\\d`:`${hhmm}:[0-5]\
\\d\\.\\d{${args.precision}}`:args.seconds?`${hhmm}:[0-5]\\d(?:\\.\\d+)?`:`${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`}function time(args){return new RegExp(`^${timeSource(
args)}$`)}function datetime(args){let opts=["Z"];args.offset&&opts.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");let qualified=`${timeSource({precision:args.precision,
seconds:!0})}(?:${opts.join("|")})`,timeRegex=args.local?`${qualified}|${timeSource({precision:args.precision})}`:qualified;return new RegExp(`^${dateSource}T(?\
:${timeRegex})$`)}var anyString=/^[\s\S]{0,}$/;var integer=/^-?\d+$/,number=/^-?\d+(?:\.\d+)?$/,boolean=/^(?:true|false)$/i,_null=/^null$/i;var lowercase=/^[^A-Z]*$/,uppercase=/^[^a-z]*$/;var $ZodCheck=$constructor("$ZodCheck",(inst,def)=>{var _a3;inst._zod??(inst._zod={}),inst._zod.def=def,(_a3=inst._zod).onattach??(_a3.onattach=[])});var _whenHasLength=payload=>{let val=payload.value;return!nullish(val)&&val.length!==void 0},numericOriginMap={number:"number",bigint:"bigint",object:"date"},$ZodCheckLessThan=$constructor(
"$ZodCheckLessThan",(inst,def)=>{$ZodCheck.init(inst,def);let origin=numericOriginMap[typeof def.value];inst._zod.check=payload=>{(def.inclusive?payload.value<=
def.value:payload.value<def.value)||payload.issues.push({origin:numericOriginMap[typeof payload.value]??origin,code:"too_big",maximum:typeof def.value=="object"?
def.value.getTime():def.value,input:payload.value,inclusive:def.inclusive,inst,continue:!def.abort})}}),$ZodCheckGreaterThan=$constructor("$ZodCheckGreaterThan",
(inst,def)=>{$ZodCheck.init(inst,def);let origin=numericOriginMap[typeof def.value];inst._zod.check=payload=>{(def.inclusive?payload.value>=def.value:payload.value>
def.value)||payload.issues.push({origin:numericOriginMap[typeof payload.value]??origin,code:"too_small",minimum:typeof def.value=="object"?def.value.getTime():def.
value,input:payload.value,inclusive:def.inclusive,inst,continue:!def.abort})}}),$ZodCheckMultipleOf=$constructor("$ZodCheckMultipleOf",(inst,def)=>{$ZodCheck.init(
inst,def),inst._zod.check=payload=>{if(typeof payload.value!=typeof def.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof payload.
value=="bigint"?def.value!==BigInt(0)&&payload.value%def.value===BigInt(0):floatSafeRemainder(payload.value,def.value)===0)||payload.issues.push({origin:typeof payload.
value,code:"not_multiple_of",divisor:def.value,input:payload.value,inst,continue:!def.abort})}}),$ZodCheckNumberFormat=$constructor("$ZodCheckNumberFormat",(inst,def)=>{
$ZodCheck.init(inst,def),def.format=def.format||"float64";let isInt=def.format?.includes("int"),origin=isInt?"int":"number",[minimum,maximum]=NUMBER_FORMAT_RANGES[def.
format];inst._zod.check=payload=>{let input6=payload.value;if(isInt){if(!Number.isInteger(input6)){payload.issues.push({expected:origin,format:def.format,code:"\
invalid_type",continue:!1,input:input6,inst});return}if(!Number.isSafeInteger(input6)){input6>0?payload.issues.push({input:input6,code:"too_big",maximum:Number.
MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst,origin,inclusive:!0,continue:!def.abort}):payload.issues.push({input:input6,code:"t\
oo_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst,origin,inclusive:!0,continue:!def.abort});return}}input6<minimum&&
payload.issues.push({origin:"number",input:input6,code:"too_small",minimum,inclusive:!0,inst,continue:!def.abort}),input6>maximum&&payload.issues.push({origin:"\
number",input:input6,code:"too_big",maximum,inclusive:!0,inst,continue:!def.abort})}});var $ZodCheckMaxLength=$constructor("$ZodCheckMaxLength",(inst,def)=>{var _a3;$ZodCheck.init(inst,def),(_a3=inst._zod.def).when??(_a3.when=_whenHasLength),inst.
_zod.check=payload=>{let input6=payload.value,units=input6.length;if((typeof input6=="string"&&units>def.maximum?codePointLength(input6):units)<=def.maximum)return;
let origin=getLengthableOrigin(input6);payload.issues.push({origin,code:"too_big",maximum:def.maximum,inclusive:!0,input:input6,inst,continue:!def.abort})}}),$ZodCheckMinLength=$constructor(
"$ZodCheckMinLength",(inst,def)=>{var _a3;$ZodCheck.init(inst,def),(_a3=inst._zod.def).when??(_a3.when=_whenHasLength),inst._zod.check=payload=>{let input6=payload.
value,units=input6.length;if((typeof input6=="string"&&units>=def.minimum&&units<def.minimum*2?codePointLength(input6):units)>=def.minimum)return;let origin=getLengthableOrigin(
input6);payload.issues.push({origin,code:"too_small",minimum:def.minimum,inclusive:!0,input:input6,inst,continue:!def.abort})}}),$ZodCheckLengthEquals=$constructor(
"$ZodCheckLengthEquals",(inst,def)=>{var _a3;$ZodCheck.init(inst,def),(_a3=inst._zod.def).when??(_a3.when=_whenHasLength),inst._zod.check=payload=>{let input6=payload.
value,units=input6.length,length=typeof input6=="string"&&units>=def.length&&units<=def.length*2?codePointLength(input6):units;if(length===def.length)return;let origin=getLengthableOrigin(
input6),tooBig=length>def.length;payload.issues.push({origin,...tooBig?{code:"too_big",maximum:def.length}:{code:"too_small",minimum:def.length},inclusive:!0,exact:!0,
input:payload.value,inst,continue:!def.abort})}}),$ZodCheckStringFormat=$constructor("$ZodCheckStringFormat",(inst,def)=>{var _a3,_b;$ZodCheck.init(inst,def),def.
pattern?(_a3=inst._zod).check??(_a3.check=payload=>{def.pattern.lastIndex=0,!def.pattern.test(payload.value)&&payload.issues.push({origin:"string",code:"invalid\
_format",format:def.format,input:payload.value,...def.pattern?{pattern:def.pattern.toString()}:{},inst,continue:!def.abort})}):(_b=inst._zod).check??(_b.check=()=>{})}),
$ZodCheckRegex=$constructor("$ZodCheckRegex",(inst,def)=>{$ZodCheckStringFormat.init(inst,def),inst._zod.check=payload=>{def.pattern.lastIndex=0,!def.pattern.test(
payload.value)&&payload.issues.push({origin:"string",code:"invalid_format",format:"regex",input:payload.value,pattern:def.pattern.toString(),inst,continue:!def.
abort})}}),$ZodCheckLowerCase=$constructor("$ZodCheckLowerCase",(inst,def)=>{def.pattern??(def.pattern=lowercase),$ZodCheckStringFormat.init(inst,def)}),$ZodCheckUpperCase=$constructor(
"$ZodCheckUpperCase",(inst,def)=>{def.pattern??(def.pattern=uppercase),$ZodCheckStringFormat.init(inst,def)}),$ZodCheckIncludes=$constructor("$ZodCheckIncludes",
(inst,def)=>{$ZodCheck.init(inst,def);let escapedRegex=escapeRegex(def.includes),pattern2=new RegExp(typeof def.position=="number"?`^.{${def.position},}${escapedRegex}`:
escapedRegex);def.pattern=pattern2,inst._zod.check=payload=>{payload.value.includes(def.includes,def.position)||payload.issues.push({origin:"string",code:"inval\
id_format",format:"includes",includes:def.includes,input:payload.value,inst,continue:!def.abort})}}),$ZodCheckStartsWith=$constructor("$ZodCheckStartsWith",(inst,def)=>{
$ZodCheck.init(inst,def);let pattern2=new RegExp(`^${escapeRegex(def.prefix)}.*`);def.pattern??(def.pattern=pattern2),inst._zod.check=payload=>{payload.value.startsWith(
def.prefix)||payload.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:def.prefix,input:payload.value,inst,continue:!def.abort})}}),
$ZodCheckEndsWith=$constructor("$ZodCheckEndsWith",(inst,def)=>{$ZodCheck.init(inst,def);let pattern2=new RegExp(`.*${escapeRegex(def.suffix)}$`);def.pattern??(def.
pattern=pattern2),inst._zod.check=payload=>{payload.value.endsWith(def.suffix)||payload.issues.push({origin:"string",code:"invalid_format",format:"ends_with",suffix:def.
suffix,input:payload.value,inst,continue:!def.abort})}});var $ZodCheckOverwrite=$constructor("$ZodCheckOverwrite",(inst,def)=>{$ZodCheck.init(inst,def),inst._zod.check=payload=>{payload.value=def.tx(payload.value)}});var Doc=class{constructor(args=[],closed={}){this.content=[],this.indent=0,this.args=args,this.closed=closed}indented(fn){this.indent+=1;try{fn(this)}finally{this.
indent-=1}}write(arg){if(typeof arg=="function"){arg(this,{execution:"sync"}),arg(this,{execution:"async"});return}let lines=arg.split(`
`).filter(x=>x),minIndent=Math.min(...lines.map(x=>x.length-x.trimStart().length)),dedented=lines.map(x=>x.slice(minIndent)).map(x=>" ".repeat(this.indent*2)+x);
for(let line of dedented)this.content.push(line)}compile(){let F=Function,content=this?.content??[""];return new F(...Object.keys(this.closed),`return function \
(${this.args.join(", ")}) {
${content.join(`
`)}
};`)(...Object.values(this.closed))}};var version={major:4,minor:6,patch:7};var $ZodType=$constructor("$ZodType",(inst,def)=>{var _a3;inst??(inst={}),inst._zod.def=def,inst._zod.bag=inst._zod.bag||{},inst._zod.version=version;let defChecks=inst.
_zod.def.checks,checks=inst._zod.traits.has("$ZodCheck")?[inst,...defChecks??[]]:defChecks?.length?[...defChecks]:[];for(let ch of checks)for(let fn of ch._zod.
onattach)fn(inst);if(checks.length===0)(_a3=inst._zod).deferred??(_a3.deferred=[]),inst._zod.deferred?.push(()=>{inst._zod.run=inst._zod.parse});else{let runChecks=(payload,checks2,ctx)=>{
if(payload.memo)return payload;let isAborted=aborted(payload),asyncResult;for(let ch of checks2){if(ch._zod.def.when){if(explicitlyAborted(payload)||!ch._zod.def.
when(payload))continue}else if(isAborted)continue;let currLen=payload.issues.length,_=ch._zod.check(payload);if(_ instanceof Promise&&ctx?.async===!1)throw new $ZodAsyncError;
if(asyncResult||_ instanceof Promise)asyncResult=(asyncResult??Promise.resolve()).then(async()=>{await _,payload.issues.length!==currLen&&(attachSchema(payload.
issues,currLen,inst),isAborted||(isAborted=aborted(payload,currLen)))});else{if(payload.issues.length===currLen)continue;attachSchema(payload.issues,currLen,inst),
isAborted||(isAborted=aborted(payload,currLen))}}return asyncResult?asyncResult.then(()=>payload):payload},handleCanaryResult=(canary,payload,ctx)=>{if(aborted(
canary))return canary.aborted=!0,canary;let checkResult=runChecks(payload,checks,ctx);if(checkResult instanceof Promise){if(ctx.async===!1)throw new $ZodAsyncError;
return checkResult.then(checkResult2=>inst._zod.parse(checkResult2,ctx))}return inst._zod.parse(checkResult,ctx)};inst._zod.run=(payload,ctx)=>{if(ctx.skipChecks)
return inst._zod.parse(payload,ctx);if(ctx.direction==="backward"){let canary=inst._zod.parse({value:payload.value,issues:[]},{...ctx,skipChecks:!0});return canary instanceof
Promise?canary.then(canary2=>handleCanaryResult(canary2,payload,ctx)):handleCanaryResult(canary,payload,ctx)}let result=inst._zod.parse(payload,ctx);if(result instanceof
Promise){if(ctx.async===!1)throw new $ZodAsyncError;return result.then(result2=>runChecks(result2,checks,ctx))}return runChecks(result,checks,ctx)}}},{get"~stan\
dard"(){return hide(this,"~standard",standardProps(this))},set"~standard"(value){own(this,"~standard",value)}}),toStandardResult=(r,ctx)=>r.issues.length?{issues:r.
issues.map(iss=>finalizeIssue(iss,ctx,config2()))}:{value:r.value};async function validateAsync2(inst,value){let ctx={async:!0};return toStandardResult(await inst.
_zod.run({value,issues:[]},ctx),ctx)}function standardProps(inst){return{validate:value=>{let ctx={async:!1};try{let r=inst._zod.run({value,issues:[]},ctx);if(!(r instanceof
Promise))return toStandardResult(r,ctx)}catch{}return validateAsync2(inst,value)},vendor:"zod",version:1}}var $ZodString=$constructor("$ZodString",(inst,def)=>{
$ZodType.init(inst,def),inst._zod.pattern=def.pattern??anyString,inst._zod.parse=(payload,_)=>{if(def.coerce)try{payload.value=String(payload.value)}catch{}return typeof payload.
value=="string"||payload.issues.push({expected:"string",code:"invalid_type",input:payload.value,inst}),payload}}),$ZodStringFormat=$constructor("$ZodStringForma\
t",(inst,def)=>{$ZodCheckStringFormat.init(inst,def),$ZodString.init(inst,def)}),$ZodGUID=$constructor("$ZodGUID",(inst,def)=>{def.pattern??(def.pattern=guid),$ZodStringFormat.
init(inst,def)}),$ZodUUID=$constructor("$ZodUUID",(inst,def)=>{if(def.version){let v={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[def.version];if(v===void 0)throw new Error(
`Invalid UUID version: "${def.version}"`);def.pattern??(def.pattern=uuid(v))}else def.pattern??(def.pattern=uuid());$ZodStringFormat.init(inst,def)}),$ZodEmail=$constructor(
"$ZodEmail",(inst,def)=>{def.pattern??(def.pattern=email),$ZodStringFormat.init(inst,def)}),URL_BAD_FORMAT=1,URL_UNPARSEABLE=2;function canParseURL(input6){try{
return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(input6):(new URL(input6),!0)}catch{return!1}}function validateURL(trimmed,def){return!("norm\
alize"in def)&&!("hostname"in def)&&!("protocol"in def)?canParseURL(trimmed)||URL_UNPARSEABLE:parseURLObject(trimmed,def)}function parseURLObject(trimmed,def){if(!def.
normalize&&def.protocol?.source===httpProtocol.source&&!/^https?:\/\//i.test(trimmed))return URL_BAD_FORMAT;try{if(typeof URL<"u"){let URLStatic=URL;if(typeof URLStatic.
parse=="function")return URLStatic.parse(trimmed)??URL_UNPARSEABLE}return new URL(trimmed)}catch{return URL_UNPARSEABLE}}var asciiTabOrNewline=/[\t\n\r]/g;function stripTabAndNewline(value){
return value.replace(asciiTabOrNewline,"")}function urlHostnameOk(url,hostname){return hostname.lastIndex=0,hostname.test(url.hostname)}function urlProtocolOk(url,protocol){
return protocol.lastIndex=0,protocol.test(url.protocol.endsWith(":")?url.protocol.slice(0,-1):url.protocol)}var $ZodURL=$constructor("$ZodURL",(inst,def)=>{$ZodStringFormat.
init(inst,def),inst._zod.check=payload=>{try{let trimmed=payload.value.trim(),url=validateURL(trimmed,def);if(url===URL_BAD_FORMAT){payload.issues.push({code:"i\
nvalid_format",format:"url",note:"Invalid URL format",input:payload.value,inst,continue:!def.abort});return}if(url===URL_UNPARSEABLE){payload.issues.push({code:"\
invalid_format",format:"url",input:payload.value,inst,continue:!def.abort});return}if(url===!0){payload.value=stripTabAndNewline(trimmed);return}def.hostname&&!urlHostnameOk(
url,def.hostname)&&payload.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:def.hostname.source,input:payload.value,inst,continue:!def.
abort}),def.protocol&&!urlProtocolOk(url,def.protocol)&&payload.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:def.protocol.source,
input:payload.value,inst,continue:!def.abort}),payload.value=def.normalize?url.href:stripTabAndNewline(trimmed);return}catch{payload.issues.push({code:"invalid_\
format",format:"url",input:payload.value,inst,continue:!def.abort})}}}),$ZodEmoji=$constructor("$ZodEmoji",(inst,def)=>{def.pattern??(def.pattern=emoji()),$ZodStringFormat.
init(inst,def)}),$ZodNanoID=$constructor("$ZodNanoID",(inst,def)=>{if(def.length!==void 0&&(!Number.isInteger(def.length)||def.length<1))throw new Error(`Invali\
d nanoid length: ${def.length}`);def.pattern??(def.pattern=def.length===void 0?nanoid:nanoidOfLength(def.length)),$ZodStringFormat.init(inst,def)}),$ZodCUID=$constructor(
"$ZodCUID",(inst,def)=>{def.pattern??(def.pattern=cuid),$ZodStringFormat.init(inst,def)}),$ZodCUID2=$constructor("$ZodCUID2",(inst,def)=>{def.pattern??(def.pattern=
cuid2),$ZodStringFormat.init(inst,def)}),$ZodULID=$constructor("$ZodULID",(inst,def)=>{def.pattern??(def.pattern=ulid),$ZodStringFormat.init(inst,def)}),$ZodXID=$constructor(
"$ZodXID",(inst,def)=>{def.pattern??(def.pattern=xid),$ZodStringFormat.init(inst,def)}),$ZodKSUID=$constructor("$ZodKSUID",(inst,def)=>{def.pattern??(def.pattern=
ksuid),$ZodStringFormat.init(inst,def)}),$ZodISODateTime=$constructor("$ZodISODateTime",(inst,def)=>{def.pattern??(def.pattern=datetime(def)),$ZodStringFormat.init(
inst,def)}),$ZodISODate=$constructor("$ZodISODate",(inst,def)=>{def.pattern??(def.pattern=date),$ZodStringFormat.init(inst,def)}),$ZodISOTime=$constructor("$Zod\
ISOTime",(inst,def)=>{def.pattern??(def.pattern=time(def)),$ZodStringFormat.init(inst,def)}),$ZodISODuration=$constructor("$ZodISODuration",(inst,def)=>{def.pattern??
(def.pattern=duration),$ZodStringFormat.init(inst,def)}),$ZodIPv4=$constructor("$ZodIPv4",(inst,def)=>{def.pattern??(def.pattern=ipv4),$ZodStringFormat.init(inst,
def)}),ipv6Alphabet=/^[0-9a-fA-F:.]+$/;function isValidIPv6(value){return ipv6Alphabet.test(value)?canParseURL(`http://[${value}]`):!1}var $ZodIPv6=$constructor(
"$ZodIPv6",(inst,def)=>{def.pattern??(def.pattern=ipv6),$ZodStringFormat.init(inst,def),inst._zod.check=payload=>{isValidIPv6(payload.value)||payload.issues.push(
{code:"invalid_format",format:"ipv6",input:payload.value,inst,continue:!def.abort})}});var $ZodCIDRv4=$constructor("$ZodCIDRv4",(inst,def)=>{def.pattern??(def.pattern=cidrv4),$ZodStringFormat.init(inst,def)});function isValidCIDRv6(value){let parts=value.
split("/");if(parts.length!==2)return!1;let[address,prefix]=parts;if(!prefix)return!1;let prefixNum=Number(prefix);return`${prefixNum}`!==prefix||prefixNum<0||prefixNum>
128?!1:isValidIPv6(address)}var $ZodCIDRv6=$constructor("$ZodCIDRv6",(inst,def)=>{def.pattern??(def.pattern=cidrv6),$ZodStringFormat.init(inst,def),inst._zod.check=
payload=>{isValidCIDRv6(payload.value)||payload.issues.push({code:"invalid_format",format:"cidrv6",input:payload.value,inst,continue:!def.abort})}});function isValidBase64(data){
if(data==="")return!0;if(/\s/.test(data)||data.length%4!==0)return!1;try{return atob(data),!0}catch{return!1}}var base64Charset=/^[0-9a-zA-Z+/]*={0,2}$/,$ZodBase64=$constructor(
"$ZodBase64",(inst,def)=>{def.pattern??(def.pattern=base64Charset),$ZodStringFormat.init(inst,def),inst._zod.check=payload=>{isValidBase64(payload.value)||payload.
issues.push({code:"invalid_format",format:"base64",input:payload.value,inst,continue:!def.abort})}}),base64urlCharset=/^[A-Za-z0-9_-]*$/;function isValidBase64URL(data){
if(!base64urlCharset.test(data))return!1;let base642=data.replace(/[-_]/g,c=>c==="-"?"+":"/"),padded=base642.padEnd(Math.ceil(base642.length/4)*4,"=");return isValidBase64(
padded)}var $ZodBase64URL=$constructor("$ZodBase64URL",(inst,def)=>{def.pattern??(def.pattern=base64urlCharset),$ZodStringFormat.init(inst,def),inst._zod.check=
payload=>{isValidBase64URL(payload.value)||payload.issues.push({code:"invalid_format",format:"base64url",input:payload.value,inst,continue:!def.abort})}}),$ZodE164=$constructor(
"$ZodE164",(inst,def)=>{def.pattern??(def.pattern=e164),$ZodStringFormat.init(inst,def)});function isValidJWT(token,algorithm=null){try{let tokensParts=token.split(".");if(tokensParts.length!==3)return!1;let[header]=tokensParts;if(!header)return!1;let parsedHeader=JSON.
parse(atob(header));return!("typ"in parsedHeader&&parsedHeader?.typ!=="JWT"||!parsedHeader.alg||algorithm&&(!("alg"in parsedHeader)||parsedHeader.alg!==algorithm))}catch{
return!1}}var $ZodJWT=$constructor("$ZodJWT",(inst,def)=>{$ZodStringFormat.init(inst,def),inst._zod.check=payload=>{isValidJWT(payload.value,def.alg)||payload.issues.
push({code:"invalid_format",format:"jwt",input:payload.value,inst,continue:!def.abort})}});var $ZodNumber=$constructor("$ZodNumber",(inst,def)=>{$ZodType.init(inst,def),inst._zod.pattern=number,inst._zod.parse=(payload,_ctx)=>{if(def.coerce)try{payload.
value=Number(payload.value)}catch{}let input6=payload.value;if(typeof input6=="number"&&!Number.isNaN(input6)&&Number.isFinite(input6))return payload;let received=typeof input6==
"number"?Number.isNaN(input6)?"NaN":Number.isFinite(input6)?void 0:String(input6):void 0;return payload.issues.push({expected:"number",code:"invalid_type",input:input6,
inst,...received?{received}:{}}),payload}}),$ZodNumberFormat=$constructor("$ZodNumberFormat",(inst,def)=>{$ZodCheckNumberFormat.init(inst,def),$ZodNumber.init(inst,
def)}),$ZodBoolean=$constructor("$ZodBoolean",(inst,def)=>{$ZodType.init(inst,def),inst._zod.pattern=boolean,inst._zod.parse=(payload,_ctx)=>{if(def.coerce)try{
payload.value=!!payload.value}catch{}let input6=payload.value;return typeof input6=="boolean"||payload.issues.push({expected:"boolean",code:"invalid_type",input:input6,
inst}),payload}});var $ZodNull=$constructor("$ZodNull",(inst,def)=>{$ZodType.init(inst,def),inst._zod.pattern=_null,inst._zod.values=new Set([null]),inst._zod.parse=(payload,_ctx)=>{
let input6=payload.value;return input6===null||payload.issues.push({expected:"null",code:"invalid_type",input:input6,inst}),payload}});var $ZodUnknown=$constructor("$ZodUnknown",(inst,def)=>{$ZodType.init(inst,def),inst._zod.parse=payload=>payload}),$ZodNever=$constructor("$ZodNever",(inst,def)=>{
$ZodType.init(inst,def),inst._zod.parse=(payload,_ctx)=>(payload.issues.push({expected:"never",code:"invalid_type",input:payload.value,inst}),payload)});function capSize(inst,size){let caps=sizeCaps(inst._zod.def.checks);if(!caps.length)return;let cap=Math.min(...caps.map(c=>c[0])),parse5=inst._zod.parse;inst._zod.
parse=(payload,ctx)=>{let n=size(payload.value);if(n>cap&&!ctx?.skipChecks&&ctx?.direction!=="backward"){for(let[max,ch]of sizeCaps(inst._zod.def.checks))if(n>max&&
ch._zod.def.when(payload)){let start=payload.issues.length;return ch._zod.check(payload),payload.issues[start].continue=!1,attachSchema(payload.issues,start,inst),
payload}}return parse5(payload,ctx)}}var arraySize=input6=>Array.isArray(input6)?input6.length:-1;function handleArrayResult(result,final,index){result.issues.length&&final.issues.push(...prefixIssues(index,result.issues)),final.value[index]=result.value}var $ZodArray=$constructor(
"$ZodArray",(inst,def)=>{$ZodType.init(inst,def);let memo2=globalConfig.memoizer;memo2?.attach(inst),inst._zod.parse=(payload,ctx)=>{let input6=payload.value;if(!Array.
isArray(input6))return payload.issues.push({expected:"array",code:"invalid_type",input:input6,inst}),payload;payload.value=memo2?memo2.alloc(inst,payload,Array(
input6.length),ctx):Array(input6.length);let proms=[],abortEarly=ctx?.abortEarly;for(let i=0;i<input6.length;i++){let item=input6[i],result=def.element._zod.run(
{value:item,issues:[]},ctx);if(result instanceof Promise)proms.push(result.then(result2=>handleArrayResult(result2,payload,i)));else if(handleArrayResult(result,
payload,i),abortEarly&&result.issues.length!==0&&aborted(result))break}return proms.length?Promise.all(proms).then(()=>payload):payload},capSize(inst,arraySize)});
function handlePropertyResult(result,final,key,input6,optin,optout){let isPresent=key in input6,isOptionalOut=optout==="optional";if(!(!isPresent&&isOptionalOut&&
optin==="optional")){if(result.issues.length){if(optin!==void 0&&isOptionalOut&&!isPresent)return;final.issues.push(...prefixIssues(key,result.issues))}if(!isPresent&&
optin===void 0){result.issues.length||final.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[key]});return}result.value===void 0?(isPresent||
optin==="defaulted"&&!isOptionalOut)&&(final.value[key]=void 0):final.value[key]=result.value}}var NO_SYMBOL_KEYS=[];function normalizeDef(def){let keys=Object.
keys(def.shape),ownSymbols=Object.getOwnPropertySymbols(def.shape),symbolKeys=ownSymbols.length?ownSymbols:NO_SYMBOL_KEYS,allKeys=symbolKeys.length?[...keys,...symbolKeys]:
keys;for(let k of allKeys)if(!def.shape?.[k]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);let okeys=optionalKeys(
def.shape);return{...def,allKeys,symbolKeys,keySet:new Set(keys),numKeys:keys.length,optionalKeys:new Set(okeys)}}function handleCatchall(proms,input6,payload,ctx,def,inst,abortEarly){
let unrecognized=[],keySet=def.keySet,_catchall=def.catchall._zod,t=_catchall.def.type,optin=_catchall.optin,optout=_catchall.optout,seen=0;for(let key in input6){
if(abortEarly&&payload.issues.length!==seen){if(aborted(payload,seen))break;seen=payload.issues.length}if(keySet.has(key))continue;if(key==="__proto__"){t==="ne\
ver"&&unrecognized.push(key);continue}if(t==="never"){unrecognized.push(key);continue}let r=_catchall.run({value:input6[key],issues:[]},ctx);r instanceof Promise?
proms.push(r.then(r2=>handlePropertyResult(r2,payload,key,input6,optin,optout))):handlePropertyResult(r,payload,key,input6,optin,optout)}return unrecognized.length&&
payload.issues.push({code:"unrecognized_keys",keys:unrecognized,input:input6,inst,continue:!0}),proms.length?Promise.all(proms).then(()=>payload):payload}var $ZodObject=$constructor(
"$ZodObject",(inst,def)=>{$ZodType.init(inst,def);let desc=Object.getOwnPropertyDescriptor(def,"shape"),sh=desc?.get?desc.get.raw:def.shape??{};if(sh){let get=()=>{
let newSh={...sh};return Object.defineProperty(def,"shape",{value:newSh}),get.raw=newSh,newSh};get.raw=sh,Object.defineProperty(def,"shape",{get})}let _normalized=cached(
()=>normalizeDef(def));defineLazyInternal(inst,"propValues",zod=>{let shape=zod.def.shape,propValues={};for(let key in shape){let field=shape[key]._zod;if(field.
values){Object.prototype.hasOwnProperty.call(propValues,key)||assignProp(propValues,key,new Set);for(let v of field.values)propValues[key].add(v);field.optin!==
void 0&&propValues[key].add(void 0)}}return propValues});let isObject4=isObject2,catchall=def.catchall,value,memo2=globalConfig.memoizer;memo2?.attach(inst),inst.
_zod.parse=(payload,ctx)=>{value??(value=_normalized.value);let input6=payload.value;if(!isObject4(input6))return payload.issues.push({expected:"object",code:"i\
nvalid_type",input:input6,inst}),payload;payload.value=memo2?memo2.alloc(inst,payload,{},ctx):{};let proms=[],shape=value.shape,abortEarly=ctx?.abortEarly,seen=payload.
issues.length;for(let key of value.allKeys){if(abortEarly&&payload.issues.length!==seen){if(aborted(payload,seen))break;seen=payload.issues.length}if(key==="__p\
roto__")continue;let el=shape[key],optin=el._zod.optin,optout=el._zod.optout,r=el._zod.run({value:input6[key],issues:[]},ctx);r instanceof Promise?proms.push(r.
then(r2=>handlePropertyResult(r2,payload,key,input6,optin,optout))):handlePropertyResult(r,payload,key,input6,optin,optout)}return catchall?handleCatchall(proms,
input6,payload,ctx,_normalized.value,inst,abortEarly===!0):proms.length?Promise.all(proms).then(()=>payload):payload}}),$ZodObjectJIT=$constructor("$ZodObjectJI\
T",(inst,def)=>{$ZodObject.init(inst,def);let superParse=inst._zod.parse,_normalized=cached(()=>normalizeDef(def)),memo2=globalConfig.memoizer,generateFastpass=shape=>{
let normalized=_normalized.value,syms=normalized.symbolKeys,doc=new Doc(["payload","ctx"],{shape,inst,memo:memo2,syms}),parseStr=k=>`shape[${k}]._zod.run({ valu\
e: input[${k}], issues: [] }, ctx)`,prefixStr=(id2,k)=>`
          let ${id2}_ab = false;
          for (let i = 0; i < ${id2}.issues.length; i++) {
            const iss = ${id2}.issues[i];
            iss.path = iss.path ? [${k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${id2}_ab = true;
          }
          if (${id2}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;doc.write("const input = payload.value;");let ids=Object.create(null),counter=0;for(let key of normalized.allKeys)ids[key]=`key_${counter++}`;doc.write(
memo2?"const newResult = memo.alloc(inst, payload, {}, ctx);":"const newResult = {};");for(let key of normalized.allKeys){if(key==="__proto__")continue;let id2=ids[key],
k=typeof key=="symbol"?`syms[${syms.indexOf(key)}]`:esc(key),isPresent=`${k} in input`,schema4=shape[key],optin=schema4?._zod?.optin,isOptionalIn=optin!==void 0,
isOptionalOut=schema4?._zod?.optout==="optional";if(doc.write(`const ${id2} = ${parseStr(k)};`),isOptionalIn&&isOptionalOut){let assign=optin==="optional"?`${id2}\
_present`:`${id2}.value !== undefined || ${id2}_present`;doc.write(`
        const ${id2}_present = ${isPresent};
        if (!${id2}.issues.length || ${id2}_present) {
          if (${id2}.issues.length) {${prefixStr(id2,k)}
          }

          if (${assign}) {
            newResult[${k}] = ${id2}.value;
          }
        }

      `)}else isOptionalIn?(doc.write(`
        if (${id2}.issues.length) {${prefixStr(id2,k)}
        }
      `),optin==="defaulted"?doc.write(`newResult[${k}] = ${id2}.value;`):doc.write(`
        if (${id2}.value !== undefined || ${isPresent}) {
          newResult[${k}] = ${id2}.value;
        }
      `)):doc.write(`
        const ${id2}_present = ${isPresent};
        if (${id2}.issues.length) {${prefixStr(id2,k)}
        }
        if (!${id2}_present && !${id2}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${k}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${id2}_present) {
          newResult[${k}] = ${id2}.value;
        }

      `)}return doc.write("payload.value = newResult;"),doc.write("return payload;"),doc.compile()},fastpass,isObject4=isObject2,jit=!globalConfig.jitless,fastEnabled=jit&&
allowsEval.value,catchall=def.catchall,value;inst._zod.parse=(payload,ctx)=>{value??(value=_normalized.value);let input6=payload.value;return isObject4(input6)?
jit&&fastEnabled&&ctx?.async===!1&&ctx.jitless!==!0?(fastpass||(fastpass=generateFastpass(def.shape)),payload=fastpass(payload,ctx),catchall?handleCatchall([],input6,
payload,ctx,value,inst,ctx?.abortEarly===!0):payload):superParse(payload,ctx):(payload.issues.push({expected:"object",code:"invalid_type",input:input6,inst}),payload)}});
function handleUnionResults(results,final,inst,ctx){for(let result of results)if(result.issues.length===0)return final.value=result.value,final;let nonaborted=results.
filter(r=>!aborted(r));return nonaborted.length===1?(final.value=nonaborted[0].value,nonaborted[0]):(final.issues.push({code:"invalid_union",input:final.value,inst,
errors:results.map(result=>result.issues.map(iss=>finalizeIssue(iss,ctx,config2())))}),final)}var $ZodUnion=$constructor("$ZodUnion",(inst,def)=>{$ZodType.init(
inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.options.some(o=>o._zod.optin==="defaulted")?"defaulted":zod.def.options.some(o=>o._zod.optin!==void 0)?"o\
ptional":void 0),defineLazyInternal(inst,"optout",zod=>zod.def.options.some(o=>o._zod.optout==="optional")?"optional":void 0),defineLazyInternal(inst,"values",zod=>{
if(zod.def.options.every(o=>o._zod.values))return new Set(zod.def.options.flatMap(option=>Array.from(option._zod.values)))}),defineLazyInternal(inst,"pattern",zod=>{
if(zod.def.options.every(o=>o._zod.pattern)){let patterns=zod.def.options.map(o=>o._zod.pattern);return new RegExp(`^(${patterns.map(p=>cleanRegex(p.source)).join(
"|")})$`)}});let first2=def.options.length===1?def.options[0]._zod.run:null;inst._zod.parse=(payload,ctx)=>{if(first2)return first2(payload,ctx);let async=!1,results=[];
for(let option of def.options){let result=option._zod.run({value:payload.value,issues:[]},ctx);if(result instanceof Promise)results.push(result),async=!0;else{if(result.
issues.length===0)return result;results.push(result)}}return async?Promise.all(results).then(results2=>handleUnionResults(results2,payload,inst,ctx)):handleUnionResults(
results,payload,inst,ctx)}});function discriminatorMap(def){let map2=new Map;for(let option of def.options){let values=option._zod.propValues?.[def.discriminator];if(!values||values.size===
0)throw new Error(`Invalid discriminated union option at index "${def.options.indexOf(option)}"`);for(let value of values)if(map2.has(value)){if(value!==void 0)
throw new Error(`Duplicate discriminator value "${String(value)}"`);map2.set(value,null)}else map2.set(value,option)}return map2}var $ZodDiscriminatedUnion=$constructor(
"$ZodDiscriminatedUnion",(inst,def)=>{def.inclusive=!1,$ZodUnion.init(inst,def);let _super=inst._zod.parse;defineLazyInternal(inst,"propValues",zod=>{let propValues={},
undefinedCount=0;for(let option of zod.def.options){let pv=option._zod.propValues;if(!pv||Object.keys(pv).length===0)throw new Error(`Invalid discriminated unio\
n option at index "${zod.def.options.indexOf(option)}"`);pv[zod.def.discriminator]?.has(void 0)&&undefinedCount++;for(let[k,v]of Object.entries(pv)){Object.prototype.
hasOwnProperty.call(propValues,k)||assignProp(propValues,k,new Set);for(let val of v)propValues[k].add(val)}}return!zod.def.unionFallback&&undefinedCount>1&&propValues[zod.
def.discriminator]?.delete(void 0),propValues}),def.options.forEach((option,i)=>{let propShape=rawShape(option._zod.def);if(propShape&&!Object.prototype.hasOwnProperty.
call(propShape,def.discriminator))throw new Error(`Invalid discriminated union option at index "${i}"`)});let disc=cached(()=>discriminatorMap(def));inst._zod.parse=
(payload,ctx)=>{let input6=payload.value;if(!isObject2(input6))return payload.issues.push({code:"invalid_type",expected:"object",input:input6,inst}),payload;let value=input6?.[def.
discriminator],opt=disc.value.get(value);return opt&&(value!==void 0||ctx.direction!=="backward")?opt._zod.run(payload,ctx):def.unionFallback||ctx.direction==="\
backward"?_super(payload,ctx):(payload.issues.push({code:"invalid_union",errors:[],note:"No matching discriminator",discriminator:def.discriminator,options:Array.
from(disc.value.keys()).filter(value2=>disc.value.get(value2)!==null),input:input6,path:[def.discriminator],inst}),payload)}}),$ZodIntersection=$constructor("$Z\
odIntersection",(inst,def)=>{$ZodType.init(inst,def),inst._zod.parse=(payload,ctx)=>{let input6=payload.value,left=def.left._zod.run({value:input6,issues:[]},ctx),
right=def.right._zod.run({value:input6,issues:[]},ctx);return left instanceof Promise||right instanceof Promise?Promise.all([left,right]).then(([left2,right2])=>handleIntersectionResults(
payload,left2,right2)):handleIntersectionResults(payload,left,right)}});function mergeValues(a,b){if(a===b)return{valid:!0,data:a};if(a instanceof Date&&b instanceof
Date&&+a==+b)return{valid:!0,data:a};if(isPlainObject(a)&&isPlainObject(b)){let bKeys=Object.keys(b),sharedKeys=Object.keys(a).filter(key=>bKeys.indexOf(key)!==
-1),newObj={...a,...b};Object.prototype.hasOwnProperty.call(newObj,"__proto__")&&delete newObj.__proto__;for(let key of sharedKeys){if(key==="__proto__")continue;
let sharedValue=mergeValues(a[key],b[key]);if(!sharedValue.valid)return{valid:!1,mergeErrorPath:[key,...sharedValue.mergeErrorPath]};newObj[key]=sharedValue.data}
return{valid:!0,data:newObj}}if(Array.isArray(a)&&Array.isArray(b)){if(a.length!==b.length)return{valid:!1,mergeErrorPath:[]};let newArray=[];for(let index=0;index<
a.length;index++){let itemA=a[index],itemB=b[index],sharedValue=mergeValues(itemA,itemB);if(!sharedValue.valid)return{valid:!1,mergeErrorPath:[index,...sharedValue.
mergeErrorPath]};newArray.push(sharedValue.data)}return{valid:!0,data:newArray}}return{valid:!1,mergeErrorPath:[]}}function handleIntersectionResults(result,left,right){
let unrecKeys=new Map,unrecIssue,keyIssues=new Map,collect2=(iss,side)=>{let keys;if(iss.code==="unrecognized_keys"&&!iss.path?.length)unrecIssue??(unrecIssue=iss),
keys=iss.keys;else if(iss.code==="invalid_key"&&iss.origin==="record"&&iss.path?.length===1){let k=String(iss.path[0]);keyIssues.has(k)||keyIssues.set(k,iss),keys=
[k]}else return!1;for(let k of keys)unrecKeys.has(k)||unrecKeys.set(k,{}),unrecKeys.get(k)[side]=!0;return!0};for(let iss of left.issues)collect2(iss,"l")||result.
issues.push(iss);for(let iss of right.issues)collect2(iss,"r")||result.issues.push(iss);let bothKeys=[...unrecKeys].filter(([,f])=>f.l&&f.r).map(([k])=>k);if(bothKeys.
length){let aggregated=unrecIssue?bothKeys.filter(k=>unrecIssue.keys.includes(k)):[];aggregated.length&&result.issues.push({...unrecIssue,keys:aggregated});for(let k of bothKeys)
!aggregated.includes(k)&&keyIssues.has(k)&&result.issues.push(keyIssues.get(k))}let merged=mergeValues(left.value,right.value);if(!merged.valid){if(aborted(result))
return result;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(merged.mergeErrorPath)}`)}return result.value=merged.data,result}var $ZodRecord=$constructor("$ZodRecord",(inst,def)=>{$ZodType.init(inst,def);let memo2=globalConfig.memoizer;memo2?.attach(inst),inst._zod.parse=(payload,ctx)=>{
let input6=payload.value;if(!isPlainObject(input6))return payload.issues.push({expected:"record",code:"invalid_type",input:input6,inst}),payload;let proms=[],values=def.
keyType._zod.values;if(values&&!def.partial){payload.value=memo2?memo2.alloc(inst,payload,{},ctx):{};let recordKeys=new Set;for(let key of values)if(typeof key==
"string"||typeof key=="number"||typeof key=="symbol"){if(recordKeys.add(typeof key=="number"?key.toString():key),key==="__proto__")continue;let keyResult=def.keyType.
_zod.run({value:key,issues:[]},ctx);if(keyResult instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(keyResult.issues.
length){payload.issues.push({code:"invalid_key",origin:"record",issues:keyResult.issues.map(iss=>finalizeIssue(iss,ctx,config2())),input:key,path:[key],inst});continue}
let outKey=keyResult.value;if(outKey==="__proto__")continue;let result=def.valueType._zod.run({value:input6[key],issues:[]},ctx);result instanceof Promise?proms.
push(result.then(result2=>{result2.issues.length&&payload.issues.push(...prefixIssues(key,result2.issues)),payload.value[outKey]=result2.value})):(result.issues.
length&&payload.issues.push(...prefixIssues(key,result.issues)),payload.value[outKey]=result.value)}let unrecognized;for(let key in input6)if(!recordKeys.has(key))
if(def.mode==="loose"){if(key==="__proto__")continue;payload.value[key]=input6[key]}else unrecognized=unrecognized??[],unrecognized.push(key);unrecognized&&unrecognized.
length>0&&payload.issues.push({code:"unrecognized_keys",input:input6,inst,keys:unrecognized,continue:!0})}else{payload.value=memo2?memo2.alloc(inst,payload,{},ctx):
{};let unrecognized;for(let key of Reflect.ownKeys(input6)){if(key==="__proto__"||!Object.prototype.propertyIsEnumerable.call(input6,key))continue;let keyResult=def.
keyType._zod.run({value:key,issues:[]},ctx);if(keyResult instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof key==
"string"&&number.test(key)&&keyResult.issues.length){let retryResult=def.keyType._zod.run({value:Number(key),issues:[]},ctx);if(retryResult instanceof Promise)throw new Error(
"Async schemas not supported in object keys currently");retryResult.issues.length===0&&(keyResult=retryResult)}if(keyResult.issues.length){def.mode==="loose"?payload.
value[key]=input6[key]:values?(unrecognized=unrecognized??[],unrecognized.push(key)):payload.issues.push({code:"invalid_key",origin:"record",issues:keyResult.issues.
map(iss=>finalizeIssue(iss,ctx,config2())),input:key,path:[key],inst});continue}let outKey=keyResult.value;if(outKey==="__proto__")continue;let result=def.valueType.
_zod.run({value:input6[key],issues:[]},ctx);result instanceof Promise?proms.push(result.then(result2=>{result2.issues.length&&payload.issues.push(...prefixIssues(
key,result2.issues)),payload.value[outKey]=result2.value})):(result.issues.length&&payload.issues.push(...prefixIssues(key,result.issues)),payload.value[outKey]=
result.value)}unrecognized&&unrecognized.length>0&&payload.issues.push({code:"unrecognized_keys",input:input6,inst,keys:unrecognized,continue:!0})}return proms.
length?Promise.all(proms).then(()=>payload):payload}});var $ZodEnum=$constructor("$ZodEnum",(inst,def)=>{$ZodType.init(inst,def);let values=getEnumValues(def.entries),valuesSet=new Set(values);inst._zod.values=valuesSet,
defineLazyInternal(inst,"pattern",zod=>{let patternValues=getEnumValues(zod.def.entries).filter(k=>propertyKeyTypes.has(typeof k));return new RegExp(patternValues.
length?`^(${patternValues.map(o=>escapeRegex(o.toString())).join("|")})$`:"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input6=payload.value;return valuesSet.
has(input6)||payload.issues.push({code:"invalid_value",values,input:input6,inst}),payload}}),$ZodLiteral=$constructor("$ZodLiteral",(inst,def)=>{$ZodType.init(inst,
def);let values=new Set(def.values);inst._zod.values=values,defineLazyInternal(inst,"pattern",zod=>{let vals=zod.def.values;return new RegExp(vals.length?`^(${vals.
map(o=>typeof o=="string"?escapeRegex(o):o?escapeRegex(o.toString()):String(o)).join("|")})$`:"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input6=payload.
value;return values.has(input6)||payload.issues.push({code:"invalid_value",values:def.values,input:input6,inst}),payload}});var $ZodTransform=$constructor("$ZodTransform",(inst,def)=>{$ZodType.init(inst,def),inst._zod.optin="optional",globalConfig.memoizer?.guard(inst),inst._zod.parse=
(payload,ctx)=>{if(ctx.direction==="backward")throw new $ZodEncodeError(inst.constructor.name);let _out=def.transform(payload.value,payload);if(ctx.async)return(_out instanceof
Promise?_out:Promise.resolve(_out)).then(output2=>(payload.value=output2,payload));if(_out instanceof Promise)throw new $ZodAsyncError;return payload.value=_out,
payload}});function handleOptionalResult(payload,result){return payload.value=result.issues.length?void 0:result.value,payload}var $ZodOptional=$constructor("$Z\
odOptional",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),inst._zod.
optout="optional",defineLazyInternal(inst,"values",zod=>{let values=zod.def.innerType._zod.values;return values?new Set([...values,void 0]):void 0}),defineLazyInternal(
inst,"pattern",zod=>{let pattern2=zod.def.innerType._zod.pattern;return pattern2?new RegExp(`^(${cleanRegex(pattern2.source)})?$`):void 0}),inst._zod.parse=(payload,ctx)=>{
if(payload.value===void 0){if(def.innerType._zod.optin!=="defaulted")return payload;let result=def.innerType._zod.run({value:payload.value,issues:[]},ctx);return result instanceof
Promise?result.then(result2=>handleOptionalResult(payload,result2)):handleOptionalResult(payload,result)}return def.innerType._zod.run(payload,ctx)}}),$ZodExactOptional=$constructor(
"$ZodExactOptional",(inst,def)=>{$ZodOptional.init(inst,def),defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values),defineLazyInternal(inst,"patte\
rn",zod=>zod.def.innerType._zod.pattern),inst._zod.parse=(payload,ctx)=>def.innerType._zod.run(payload,ctx)}),$ZodNullable=$constructor("$ZodNullable",(inst,def)=>{
$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin),defineLazyInternal(inst,"optout",zod=>zod.def.innerType._zod.optout),
defineLazyInternal(inst,"pattern",zod=>{let pattern2=zod.def.innerType._zod.pattern;return pattern2?new RegExp(`^(${cleanRegex(pattern2.source)}|null)$`):void 0}),
defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values?new Set([...zod.def.innerType._zod.values,null]):void 0),inst._zod.parse=(payload,ctx)=>payload.
value===null?payload:def.innerType._zod.run(payload,ctx)}),$ZodDefault=$constructor("$ZodDefault",(inst,def)=>{$ZodType.init(inst,def),inst._zod.optin="defaulte\
d",defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values),inst._zod.parse=(payload,ctx)=>{if(ctx.direction==="backward")return def.innerType._zod.
run(payload,ctx);if(payload.value===void 0)return payload.value=def.defaultValue,payload;let result=def.innerType._zod.run(payload,ctx);return result instanceof
Promise?result.then(result2=>handleDefaultResult(result2,def)):handleDefaultResult(result,def)}});function handleDefaultResult(payload,def){return payload.value===
void 0&&(payload.value=def.defaultValue),payload}var $ZodPrefault=$constructor("$ZodPrefault",(inst,def)=>{$ZodType.init(inst,def),inst._zod.optin="defaulted",defineLazyInternal(
inst,"values",zod=>zod.def.innerType._zod.values),inst._zod.parse=(payload,ctx)=>(ctx.direction==="backward"||payload.value===void 0&&(payload.value=def.defaultValue),
def.innerType._zod.run(payload,ctx))}),$ZodNonOptional=$constructor("$ZodNonOptional",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"values",zod=>{
let v=zod.def.innerType._zod.values;return v?new Set([...v].filter(x=>x!==void 0)):void 0}),inst._zod.parse=(payload,ctx)=>{let result=def.innerType._zod.run(payload,
ctx);return result instanceof Promise?result.then(result2=>handleNonOptionalResult(result2,inst)):handleNonOptionalResult(result,inst)}});function handleNonOptionalResult(payload,inst){
return!payload.issues.length&&payload.value===void 0&&payload.issues.push({code:"invalid_type",expected:"nonoptional",input:payload.value,inst}),payload}function handleCatchResult(payload,result,def,ctx){return result.issues.length?(payload.value=def.catchValue({...result,value:payload.value,error:{issues:result.
issues.map(iss=>finalizeIssue(iss,ctx,config2()))},input:payload.value}),payload):(payload.value=result.value,result.memo&&(payload.memo=!0),payload)}var $ZodCatch=$constructor(
"$ZodCatch",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),defineLazyInternal(
inst,"optout",zod=>zod.def.innerType._zod.optout),defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values),inst._zod.parse=(payload,ctx)=>{if(ctx.direction===
"backward")return def.innerType._zod.run(payload,ctx);let result=def.innerType._zod.run({value:payload.value,issues:[]},ctx);return result instanceof Promise?result.
then(result2=>handleCatchResult(payload,result2,def,ctx)):handleCatchResult(payload,result,def,ctx)}});var $ZodPipe=$constructor("$ZodPipe",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"values",zod=>zod.def.in._zod.values),defineLazyInternal(inst,
"optin",zod=>zod.def.in._zod.optin),defineLazyInternal(inst,"optout",zod=>zod.def.out._zod.optout),defineLazyInternal(inst,"propValues",zod=>zod.def.in._zod.propValues),
inst._zod.parse=(payload,ctx)=>{if(ctx.direction==="backward"){let right=def.out._zod.run(payload,ctx);return right instanceof Promise?right.then(right2=>handlePipeResult(
right2,def.in,ctx)):handlePipeResult(right,def.in,ctx)}let left=def.in._zod.run(payload,ctx);return left instanceof Promise?left.then(left2=>handlePipeResult(left2,
def.out,ctx)):handlePipeResult(left,def.out,ctx)}});function handlePipeResult(left,next,ctx){return left.issues.some(iss=>iss.code!=="unrecognized_keys")?(left.
aborted=!0,left):next._zod.run({value:left.value,issues:left.issues},ctx)}var $ZodReadonly=$constructor("$ZodReadonly",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"propValues",zod=>zod.def.innerType._zod.propValues),defineLazyInternal(
inst,"values",zod=>zod.def.innerType._zod.values),defineLazyInternal(inst,"optin",zod=>zod.def.innerType?._zod?.optin),defineLazyInternal(inst,"optout",zod=>zod.
def.innerType?._zod?.optout),inst._zod.parse=(payload,ctx)=>{if(ctx.direction==="backward")return def.innerType._zod.run(payload,ctx);let result=def.innerType._zod.
run(payload,ctx);return result instanceof Promise?result.then(handleReadonlyResult):handleReadonlyResult(result)}});function handleReadonlyResult(payload){return payload.
memo||(payload.value=Object.freeze(payload.value)),payload}var $ZodCustom=$constructor("$ZodCustom",(inst,def)=>{$ZodCheck.init(inst,def),$ZodType.init(inst,def),inst._zod.parse=(payload,_)=>payload,inst._zod.check=payload=>{
let input6=payload.value,r=def.fn(input6);if(r instanceof Promise)return r.then(r2=>handleRefineResult(r2,payload,input6,inst));handleRefineResult(r,payload,input6,
inst)}});function handleRefineResult(result,payload,input6,inst){if(!result){let _iss={code:"custom",input:input6,inst,path:[...inst._zod.def.path??[]],continue:!inst.
_zod.def.abort};inst._zod.def.params&&(_iss.params=inst._zod.def.params),payload.issues.push(issue(_iss))}}var $ZodCyclicError=class extends Error{constructor(){super("Cannot parse a reference cycle that closes through a transform"),this.name="ZodCyclicError"}},STATE="\
~memo",NO_ISSUES=[];function isRef(value){return value!==null&&typeof value=="object"}function cloneIssues(issues){return issues.map(iss=>iss.path?{...iss,path:iss.
path.slice()}:{...iss})}var recursive=new WeakMap,NONE=0,ASSUMED=1,PROVEN=2;function isRecursive(inst,stack,resolve23){let cached2=recursive.get(inst);if(cached2!==
void 0)return cached2?PROVEN:NONE;if(stack.has(inst))return PROVEN;stack.add(inst);let result=NONE,check2=child=>{if(result!==PROVEN&&child?._zod){let answer=isRecursive(
child,stack,resolve23);answer>result&&(result=answer)}},shape=(sh,spread)=>{let answer=NONE;for(let key of Reflect.ownKeys(sh)){let desc=Object.getOwnPropertyDescriptor(
sh,key);if(spread&&!desc.enumerable)continue;let child=desc.get?ASSUMED:desc.value?._zod?isRecursive(desc.value,stack,resolve23):NONE;child>answer&&(answer=child)}
return answer},merge3=answer=>{answer>result&&(result=answer)},def=inst._zod.def,kind=def.type;switch(kind){case"object":{let raw=rawShape(def);merge3(raw?shape(
raw,!0):ASSUMED),check2(def.catchall);break}case"array":check2(def.element);break;case"tuple":for(let el of def.items)check2(el);check2(def.rest);break;case"rec\
ord":case"map":check2(def.keyType),check2(def.valueType);break;case"set":check2(def.valueType);break;case"union":for(let el of def.options)check2(el);break;case"\
intersection":check2(def.left),check2(def.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"\
promise":case"success":check2(def.innerType);break;case"pipe":check2(def.in),check2(def.out);break;case"function":check2(def.input),check2(def.output);break;case"\
lazy":{let inner=def._cachedInner??(resolve23?inst._zod.innerType:void 0);merge3(inner?isRecursive(inner,stack,!1):ASSUMED);break}case"template_literal":case"st\
ring":case"number":case"int":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"n\
an":case"enum":case"literal":case"file":case"transform":case"custom":break;default:for(let key in def){let desc=Object.getOwnPropertyDescriptor(def,key);if(!desc||
desc.get)continue;let value=desc.value;if(!(!value||typeof value!="object")){if(value._zod)check2(value);else if(Array.isArray(value))for(let el of value)check2(
el)}}}return stack.delete(inst),settle(inst,result)}function settle(inst,answer){return answer!==ASSUMED&&recursive.set(inst,answer===PROVEN),answer}function bucketFor(state,inst){let bucket=state.buckets.get(inst);return bucket||(bucket=new WeakMap,state.buckets.set(inst,bucket)),bucket}var handoff,open=[],
memo={alloc(_inst,payload,empty){let bucket=handoff;if(!bucket)return empty;handoff=void 0;let entry2={value:empty,issues:null};return bucket.set(payload.value,
entry2),open.push(entry2),empty},guard(inst){var _a3;(_a3=inst._zod).deferred??(_a3.deferred=[]),inst._zod.deferred.push(()=>{let base=inst._zod.parse,wrapped=(payload,ctx)=>{
if(ctx.direction!=="backward"&&isBackEdge(ctx,payload.value))throw new $ZodCyclicError;return base(payload,ctx)};inst._zod.parse=wrapped,inst._zod.run===base&&(inst.
_zod.run=wrapped)})},attach(inst){var _a3;let isRecursiveInst,rechecked=!1,lastCtx,lastBucket;(_a3=inst._zod).deferred??(_a3.deferred=[]),inst._zod.deferred.push(
()=>{let base=inst._zod.parse,wrapped=(payload,ctx)=>{if(isRecursiveInst===void 0){let walked=isRecursive(inst,new Set,!1);if(walked===NONE)return inst._zod.parse=
base,inst._zod.run===wrapped&&(inst._zod.run=base),base(payload,ctx);walked===PROVEN||rechecked?isRecursiveInst=!0:rechecked=!0}let input6=payload.value;if(!isRef(
input6))return base(payload,ctx);let state=ctx[STATE];state||(state={buckets:new WeakMap,backEdges:void 0},ctx[STATE]=state);let bucket;lastCtx===ctx?bucket=lastBucket:
(bucket=bucketFor(state,inst),lastCtx=ctx,lastBucket=bucket);let hit=bucket.get(input6);if(hit)return payload.value=hit.value,hit.issues?hit.issues.length&&payload.
issues.push(...cloneIssues(hit.issues)):(payload.memo=!0,state.backEdges??(state.backEdges=new WeakSet),state.backEdges.add(hit.value)),payload;handoff=bucket;let depth=open.
length,result=base(payload,ctx);handoff=void 0;let entry2=open.length>depth?open.pop():void 0;return result instanceof Promise?result.then(r=>(entry2&&(entry2.issues=
r.issues.length?cloneIssues(r.issues):NO_ISSUES),r)):(entry2&&(entry2.issues=result.issues.length?cloneIssues(result.issues):NO_ISSUES),result)};inst._zod.parse=
wrapped,inst._zod.run===base&&(inst._zod.run=wrapped)})}};function memoizer(){return memo}function isBackEdge(ctx,value){let backEdges=ctx[STATE]?.backEdges;return backEdges!==
void 0&&isRef(value)&&backEdges.has(value)}var _a2;var $ZodRegistry=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(schema4,..._meta){let meta2=_meta[0];return this._map.set(schema4,meta2),meta2&&
typeof meta2=="object"&&"id"in meta2&&this._idmap.set(meta2.id,schema4),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(schema4){let meta2=this.
_map.get(schema4);return meta2&&typeof meta2=="object"&&"id"in meta2&&this._idmap.delete(meta2.id),this._map.delete(schema4),this}get(schema4){let p=schema4._zod.
parent;if(p){let pm={...this.get(p)??{}};delete pm.id;let f={...pm,...this._map.get(schema4)};return Object.keys(f).length?f:void 0}return this._map.get(schema4)}has(schema4){
return this._map.has(schema4)}};function registry(){return new $ZodRegistry}(_a2=globalThis).__zod_globalRegistry??(_a2.__zod_globalRegistry=registry());var globalRegistry=globalThis.
__zod_globalRegistry;function snapshotChecks(def){return def.checks&&(def.checks=[...def.checks]),def}function _string(Class2,params){return new Class2(snapshotChecks({type:"string",
...normalizeParams(params)}))}function _email(Class2,params){return new Class2({type:"string",format:"email",check:"string_format",abort:!1,...normalizeParams(params)})}function _guid(Class2,params){
return new Class2({type:"string",format:"guid",check:"string_format",abort:!1,...normalizeParams(params)})}function _uuid(Class2,params){return new Class2({type:"\
string",format:"uuid",check:"string_format",abort:!1,...normalizeParams(params)})}function _uuidv4(Class2,params){return new Class2({type:"string",format:"uuid",
check:"string_format",abort:!1,version:"v4",...normalizeParams(params)})}function _uuidv6(Class2,params){return new Class2({type:"string",format:"uuid",check:"s\
tring_format",abort:!1,version:"v6",...normalizeParams(params)})}function _uuidv7(Class2,params){return new Class2({type:"string",format:"uuid",check:"string_fo\
rmat",abort:!1,version:"v7",...normalizeParams(params)})}function _url(Class2,params){return new Class2({type:"string",format:"url",check:"string_format",abort:!1,
...normalizeParams(params)})}function _emoji2(Class2,params){return new Class2({type:"string",format:"emoji",check:"string_format",abort:!1,...normalizeParams(params)})}
function _nanoid(Class2,params){return new Class2({type:"string",format:"nanoid",check:"string_format",abort:!1,...normalizeParams(params)})}function _cuid(Class2,params){
return new Class2({type:"string",format:"cuid",check:"string_format",abort:!1,...normalizeParams(params)})}function _cuid2(Class2,params){return new Class2({type:"\
string",format:"cuid2",check:"string_format",abort:!1,...normalizeParams(params)})}function _ulid(Class2,params){return new Class2({type:"string",format:"ulid",
check:"string_format",abort:!1,...normalizeParams(params)})}function _xid(Class2,params){return new Class2({type:"string",format:"xid",check:"string_format",abort:!1,
...normalizeParams(params)})}function _ksuid(Class2,params){return new Class2({type:"string",format:"ksuid",check:"string_format",abort:!1,...normalizeParams(params)})}
function _ipv4(Class2,params){return new Class2({type:"string",format:"ipv4",check:"string_format",abort:!1,...normalizeParams(params)})}function _ipv6(Class2,params){
return new Class2({type:"string",format:"ipv6",check:"string_format",abort:!1,...normalizeParams(params)})}function _cidrv4(Class2,params){return new Class2({type:"string",format:"cidrv4",check:"string_format",abort:!1,...normalizeParams(params)})}function _cidrv6(Class2,params){
return new Class2({type:"string",format:"cidrv6",check:"string_format",abort:!1,...normalizeParams(params)})}function _base64(Class2,params){return new Class2({
type:"string",format:"base64",check:"string_format",abort:!1,...normalizeParams(params)})}function _base64url(Class2,params){return new Class2({type:"string",format:"\
base64url",check:"string_format",abort:!1,...normalizeParams(params)})}function _e164(Class2,params){return new Class2({type:"string",format:"e164",check:"strin\
g_format",abort:!1,...normalizeParams(params)})}function _jwt(Class2,params){return new Class2({type:"string",format:"jwt",check:"string_format",abort:!1,...normalizeParams(params)})}function _isoDateTime(Class2,params){return new Class2({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...normalizeParams(
params)})}function _isoDate(Class2,params){return new Class2({type:"string",format:"date",check:"string_format",...normalizeParams(params)})}function _isoTime(Class2,params){
return new Class2({type:"string",format:"time",check:"string_format",precision:null,...normalizeParams(params)})}function _isoDuration(Class2,params){return new Class2(
{type:"string",format:"duration",check:"string_format",...normalizeParams(params)})}function _number(Class2,params){return new Class2(snapshotChecks({type:"numb\
er",checks:[],...normalizeParams(params)}))}function _int(Class2,params){return new Class2({type:"number",check:"number_format",abort:!1,format:"safeint",...normalizeParams(params)})}function _boolean(Class2,params){return new Class2({type:"boolean",...normalizeParams(params)})}function _null2(Class2,params){return new Class2({type:"null",...normalizeParams(params)})}function _unknown(Class2){return new Class2({type:"unknown"})}function _never(Class2,params){return new Class2({type:"never",...normalizeParams(params)})}function _lt(value,params){return new $ZodCheckLessThan({check:"less_than",...normalizeParams(params),value,inclusive:!1})}function _lte(value,params){return new $ZodCheckLessThan(
{check:"less_than",...normalizeParams(params),value,inclusive:!0})}function _gt(value,params){return new $ZodCheckGreaterThan({check:"greater_than",...normalizeParams(params),value,inclusive:!1})}function _gte(value,params){return new $ZodCheckGreaterThan(
{check:"greater_than",...normalizeParams(params),value,inclusive:!0})}function _multipleOf(value,params){return new $ZodCheckMultipleOf({check:"multiple_of",...normalizeParams(params),value})}function _maxLength(maximum,params){return new $ZodCheckMaxLength({check:"max_length",...normalizeParams(params),maximum})}function _minLength(minimum,params){return new $ZodCheckMinLength(
{check:"min_length",...normalizeParams(params),minimum})}function _length(length,params){return new $ZodCheckLengthEquals({check:"length_equals",...normalizeParams(
params),length})}function _regex(pattern2,params){return new $ZodCheckRegex({check:"string_format",format:"regex",...normalizeParams(params),pattern:pattern2})}
function _lowercase(params){return new $ZodCheckLowerCase({check:"string_format",format:"lowercase",...normalizeParams(params)})}function _uppercase(params){return new $ZodCheckUpperCase(
{check:"string_format",format:"uppercase",...normalizeParams(params)})}function _includes(includes,params){return new $ZodCheckIncludes({check:"string_format",format:"\
includes",...normalizeParams(params),includes})}function _startsWith(prefix,params){return new $ZodCheckStartsWith({check:"string_format",format:"starts_with",...normalizeParams(
params),prefix})}function _endsWith(suffix,params){return new $ZodCheckEndsWith({check:"string_format",format:"ends_with",...normalizeParams(params),suffix})}function _overwrite(tx){return new $ZodCheckOverwrite({check:"overwrite",tx})}function _normalize(form){return _overwrite(input6=>input6.normalize(form))}function _trim(){
return _overwrite(input6=>input6.trim())}function _toLowerCase(){return _overwrite(input6=>input6.toLowerCase())}function _toUpperCase(){return _overwrite(input6=>input6.
toUpperCase())}function _slugify(){return _overwrite(input6=>slugify(input6))}function _array(Class2,element2,params){return new Class2({type:"array",element:element2,
...normalizeParams(params)})}function _custom(Class2,fn,_params){let norm=normalizeParams(_params);return norm.abort??(norm.abort=!0),new Class2({type:"custom",check:"custom",fn,...norm})}function _refine(Class2,fn,_params){
return new Class2({type:"custom",check:"custom",fn,...normalizeParams(_params)})}function _superRefine(fn,params){let ch=_check(payload=>(payload.addIssue=issue2=>{
if(typeof issue2=="string")payload.issues.push(issue(issue2,payload.value,ch._zod.def));else{let _issue=issue2;_issue.fatal&&(_issue.continue=!1),_issue.code??(_issue.
code="custom"),"input"in _issue||(_issue.input=payload.value),_issue.inst??(_issue.inst=ch),_issue.continue??(_issue.continue=!ch._zod.def.abort),payload.issues.
push(issue(_issue))}},fn(payload.value,payload)),params);return ch}function _check(fn,params){let ch=new $ZodCheck({check:"custom",...normalizeParams(params)});
return ch._zod.check=fn,ch}function assignProps(target,...sources){for(let source of sources)for(let key of Reflect.ownKeys(source))Object.prototype.propertyIsEnumerable.call(source,key)&&
assignProp(target,key,source[key]);return target}function initializeContext(params){let target=params?.target??"draft-2020-12";return target==="draft-4"&&(target=
"draft-04"),target==="draft-7"&&(target="draft-07"),{processors:params.processors??{},metadataRegistry:params?.metadata??globalRegistry,target,unrepresentable:params?.
unrepresentable??"throw",override:params?.override??(()=>{}),io:params?.io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,
cycles:params?.cycles??"ref",reused:params?.reused??"inline",intersections:[],deferred:[],external:params?.external??void 0}}function handleUnrepresentable(schema4,ctx,json,params,message){
let result=typeof ctx.unrepresentable=="function"?ctx.unrepresentable({zodSchema:schema4,path:params.path,message}):ctx.unrepresentable;if(result==="any")return!1;
if(result===void 0||result==="throw")throw new Error(message);return Object.assign(json,result),!0}function processSchema(schema4,ctx,_params={path:[],schemaPath:[]}){
var _a3;let def=schema4._zod.def,seen=ctx.seen.get(schema4);if(seen)return seen.count++,_params.schemaPath.includes(schema4)&&(seen.cycle=_params.path),seen.schema;
let result={schema:{},count:1,cycle:void 0,path:_params.path};ctx.seen.set(schema4,result),ctx.sharedDefsExtractedFor=void 0,ctx.sharedEmitDoneFor=void 0;let overrideSchema=schema4.
_zod.toJSONSchema?.();if(overrideSchema)result.schema=overrideSchema;else{let params={..._params,schemaPath:[..._params.schemaPath,schema4],path:_params.path};if(schema4.
_zod.processJSONSchema)schema4._zod.processJSONSchema(ctx,result.schema,params);else{let _json=result.schema,processor=ctx.processors[def.type];if(!processor)throw new Error(
`[toJSONSchema]: Non-representable type encountered: ${def.type}`);processor(schema4,ctx,_json,params)}let parent=schema4._zod.parent;parent&&(result.ref||(result.
ref=parent),processSchema(parent,ctx,params),ctx.seen.get(parent).isParent=!0)}let meta2=ctx.metadataRegistry.get(schema4);return meta2&&assignProps(result.schema,
meta2),ctx.io==="input"&&isTransforming(schema4)&&(delete result.schema.examples,delete result.schema.default),ctx.io==="input"&&"_prefault"in result.schema&&((_a3=
result.schema).default??(_a3.default=result.schema._prefault)),delete result.schema._prefault,ctx.seen.get(schema4).schema}function encodeJSONPointerSegment(segment){return segment.replace(/~/g,"~0").replace(/\//g,"~1")}function extractDefs(ctx,schema4){let root=ctx.seen.get(schema4);
if(!root)throw new Error("Unprocessed schema. This is a bug in Zod.");if(ctx.external&&ctx.sharedDefsExtractedFor===ctx.external)return;let idToSchema=new Map;for(let entry2 of ctx.
seen.entries()){let id2=ctx.metadataRegistry.get(entry2[0])?.id;if(id2){let existing=idToSchema.get(id2);if(existing&&existing!==entry2[0])throw new Error(`Dupl\
icate schema id "${id2}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);idToSchema.set(id2,entry2[0])}}
let makeURI=entry2=>{let defsSegment=ctx.target==="draft-2020-12"?"$defs":"definitions";if(ctx.external){let externalId=ctx.external.registry.get(entry2[0])?.id,
uriGenerator=ctx.external.uri??(id3=>id3);if(externalId)return{ref:uriGenerator(externalId)};let id2=entry2[1].defId??entry2[1].schema.id??`schema${ctx.counter++}`;
return entry2[1].defId=id2,{defId:id2,ref:`${uriGenerator("__shared")}#/${defsSegment}/${encodeJSONPointerSegment(id2)}`}}let uriPrefix="#",defUriPrefix=`${uriPrefix}\
/${defsSegment}/`;if(entry2[1]===root&&!entry2[1].schema.id)return{ref:uriPrefix};let defId=entry2[1].schema.id??`__schema${ctx.counter++}`;return{defId,ref:defUriPrefix+
encodeJSONPointerSegment(defId)}},extractToDef=entry2=>{if(entry2[1].schema.$ref)return;let seen=entry2[1],{ref,defId}=makeURI(entry2);seen.def={...seen.schema},
defId&&(seen.defId=defId);let schema5=seen.schema;for(let key in schema5)delete schema5[key];schema5.$ref=ref};if(ctx.cycles==="throw")for(let entry2 of ctx.seen.
entries()){let seen=entry2[1];if(seen.cycle)throw new Error(`Cycle detected: #/${seen.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let entry2 of ctx.seen.entries()){let seen=entry2[1];if(schema4===entry2[0]){
extractToDef(entry2);continue}if(ctx.external){let ext=ctx.external.registry.get(entry2[0])?.id;if(schema4!==entry2[0]&&ext){extractToDef(entry2);continue}}if(ctx.
metadataRegistry.get(entry2[0])?.id){extractToDef(entry2);continue}if(seen.cycle){extractToDef(entry2);continue}seen.count>1&&ctx.reused==="ref"&&extractToDef(entry2)}
ctx.external&&(ctx.sharedDefsExtractedFor=ctx.external)}function compactTypeUnion(schema4){let options=schema4.anyOf;if(!Array.isArray(options)||options.length===
0||schema4.type!==void 0)return;let types2=[];for(let option of options){if(!option||typeof option!="object")return;compactTypeUnion(option);let keys=Object.keys(
option);if(keys.length!==1||keys[0]!=="type")return;let type=option.type;for(let member of Array.isArray(type)?type:[type]){if(typeof member!="string")return;types2.
includes(member)||types2.push(member)}}delete schema4.anyOf,schema4.type=types2.length===1?types2[0]:types2}var FOLDABLE_KEYS=new Set(["type","properties","requ\
ired","additionalProperties"]),UNION_KEYS=["oneOf","anyOf"];function undeclaredConstraint(member){let extra=member.additionalProperties;return extra===void 0||extra===
!1||typeof extra!="object"||extra===null?null:Object.keys(extra).length?extra:null}function foldObjects(members2){let objects=[];for(let member of members2){if(typeof member!=
"object"||member.type!=="object")return null;for(let key in member)if(!FOLDABLE_KEYS.has(key))return null;objects.push(member)}let properties={},required2=new Set;
for(let object2 of objects){for(let key in object2.properties){if(Object.prototype.hasOwnProperty.call(properties,key))continue;let parts=[];for(let other of objects){
let part=other.properties?.[key]??undeclaredConstraint(other);part!=null&&(parts.some(seen=>JSON.stringify(seen)===JSON.stringify(part))||parts.push(part))}let merged=parts.
length===1?parts[0]:foldObjects(parts)??{allOf:parts};assignProp(properties,key,merged)}for(let key of object2.required??[])required2.add(key)}let folded2={type:"\
object",properties};if(required2.size&&(folded2.required=[...required2]),objects.every(object2=>object2.additionalProperties===!1))folded2.additionalProperties=
!1;else{let constraints=[];for(let object2 of objects){let constraint=undeclaredConstraint(object2);constraint&&!constraints.some(seen=>JSON.stringify(seen)===JSON.
stringify(constraint))&&constraints.push(constraint)}constraints.length===1?folded2.additionalProperties=constraints[0]:constraints.length>1&&(folded2.additionalProperties=
{allOf:constraints})}return folded2}function foldIntersection(json){let allOf=json.allOf;if(!Array.isArray(allOf)||allOf.length<2)return;for(let key of FOLDABLE_KEYS)
if(key in json)return;let unions=allOf.filter(m=>UNION_KEYS.some(k=>Array.isArray(m[k]))),folded2=null;if(!unions.length)folded2=foldObjects(allOf);else{let union3=unions[0],
keyword=UNION_KEYS.find(k=>Array.isArray(union3[k]));if(Object.keys(union3).length!==1)return;let rest=allOf.filter(m=>m!==union3),branches=union3[keyword].map(
branch=>foldObjects([...rest,branch]));if(branches.some(b=>!b))return;folded2={[keyword]:branches}}folded2&&(delete json.allOf,assignProps(json,folded2))}function finalize(ctx,schema4){
let root=ctx.seen.get(schema4);if(!root)throw new Error("Unprocessed schema. This is a bug in Zod.");let flattenRef=zodSchema=>{let seen=ctx.seen.get(zodSchema);
if(seen.ref===null)return;let schema5=seen.def??seen.schema,_cached={...schema5},ref=seen.ref;if(seen.ref=null,ref){flattenRef(ref);let refSeen=ctx.seen.get(ref),
refSchema=refSeen.schema;if(refSchema.$ref&&(ctx.target==="draft-07"||ctx.target==="draft-04"||ctx.target==="openapi-3.0")?(schema5.allOf=schema5.allOf??[],schema5.
allOf.push(refSchema)):assignProps(schema5,refSchema),assignProps(schema5,_cached),zodSchema._zod.parent===ref)for(let key in schema5)key==="$ref"||key==="allOf"||
key in _cached||delete schema5[key];if(refSchema.$ref&&refSeen.def)for(let key in schema5)key==="$ref"||key==="allOf"||key in refSeen.def&&JSON.stringify(schema5[key])===
JSON.stringify(refSeen.def[key])&&delete schema5[key]}let parent=zodSchema._zod.parent;if(parent&&parent!==ref){flattenRef(parent);let parentSeen=ctx.seen.get(parent);
if(parentSeen?.schema.$ref&&(schema5.$ref=parentSeen.schema.$ref,parentSeen.def))for(let key in schema5)key==="$ref"||key==="allOf"||key in parentSeen.def&&JSON.
stringify(schema5[key])===JSON.stringify(parentSeen.def[key])&&delete schema5[key]}ctx.override({zodSchema,jsonSchema:schema5,path:seen.path??[]})};if(!ctx.external||
ctx.sharedEmitDoneFor!==ctx.external){for(let entry2 of[...ctx.seen.entries()].reverse())flattenRef(entry2[0]);if(ctx.target!=="openapi-3.0")for(let entry2 of ctx.
seen.entries())compactTypeUnion(entry2[1].def??entry2[1].schema);for(let rewrite of ctx.deferred)rewrite();if(ctx.intersections.length){let carriers=new Map;for(let seen of ctx.
seen.values())for(let json of[seen.schema,seen.def]){let allOf=json?.allOf;if(!Array.isArray(allOf))continue;let existing=carriers.get(allOf);existing?existing.
push(json):carriers.set(allOf,[json])}for(let allOf of ctx.intersections)for(let json of carriers.get(allOf)??[])foldIntersection(json)}}let result={};if(ctx.target===
"draft-2020-12"?result.$schema="https://json-schema.org/draft/2020-12/schema":ctx.target==="draft-07"?result.$schema="http://json-schema.org/draft-07/schema#":ctx.
target==="draft-04"?result.$schema="http://json-schema.org/draft-04/schema#":ctx.target,ctx.external?.uri){let id2=ctx.external.registry.get(schema4)?.id;if(!id2)
throw new Error("Schema is missing an `id` property");result.$id=ctx.external.uri(id2)}assignProps(result,root.defId?root.schema:root.def??root.schema);let rootMetaId=ctx.
metadataRegistry.get(schema4)?.id;rootMetaId!==void 0&&result.id===rootMetaId&&delete result.id;let defs=ctx.external?.defs??{};if(!ctx.external||ctx.sharedEmitDoneFor!==
ctx.external)for(let entry2 of ctx.seen.entries()){let seen=entry2[1];seen.def&&seen.defId&&(seen.def.id===seen.defId&&delete seen.def.id,assignProp(defs,seen.defId,
seen.def))}ctx.external&&(ctx.sharedEmitDoneFor=ctx.external),ctx.external||Object.keys(defs).length>0&&(ctx.target==="draft-2020-12"?result.$defs=defs:result.definitions=
defs);try{let finalized=JSON.parse(JSON.stringify(result));return Object.defineProperty(finalized,"~standard",{value:{...schema4["~standard"],jsonSchema:{input:createStandardJSONSchemaMethod(
schema4,"input",ctx.processors),output:createStandardJSONSchemaMethod(schema4,"output",ctx.processors)}},enumerable:!1,writable:!1}),finalized}catch{throw new Error(
"Error converting schema to JSON.")}}function isTransforming(_schema,_ctx){let ctx=_ctx??{seen:new Set};if(ctx.seen.has(_schema))return!1;ctx.seen.add(_schema);
let def=_schema._zod.def;if(def.type==="transform")return!0;if(def.type==="array")return isTransforming(def.element,ctx);if(def.type==="set")return isTransforming(
def.valueType,ctx);if(def.type==="lazy")return isTransforming(def.getter(),ctx);if(def.type==="promise"||def.type==="optional"||def.type==="nonoptional"||def.type===
"nullable"||def.type==="readonly"||def.type==="default"||def.type==="prefault"||def.type==="catch")return isTransforming(def.innerType,ctx);if(def.type==="inter\
section")return isTransforming(def.left,ctx)||isTransforming(def.right,ctx);if(def.type==="record"||def.type==="map")return isTransforming(def.keyType,ctx)||isTransforming(
def.valueType,ctx);if(def.type==="pipe")return _schema._zod.traits.has("$ZodCodec")?!0:isTransforming(def.in,ctx)||isTransforming(def.out,ctx);if(def.type==="ob\
ject"){for(let key in def.shape)if(isTransforming(def.shape[key],ctx))return!0;return!1}if(def.type==="union"){for(let option of def.options)if(isTransforming(option,
ctx))return!0;return!1}if(def.type==="tuple"){for(let item of def.items)if(isTransforming(item,ctx))return!0;return!!(def.rest&&isTransforming(def.rest,ctx))}return!1}
var createToJSONSchemaMethod=(schema4,processors={})=>params=>{let ctx=initializeContext({...params,processors});return processSchema(schema4,ctx),extractDefs(ctx,
schema4),finalize(ctx,schema4)},createStandardJSONSchemaMethod=(schema4,io,processors={})=>params=>{let{libraryOptions,target}=params??{},ctx=initializeContext(
{...libraryOptions??{},target,io,processors});return processSchema(schema4,ctx),extractDefs(ctx,schema4),finalize(ctx,schema4)};var narrowMin=(agg,key,value)=>{(agg[key]===void 0||value>agg[key])&&(agg[key]=value)},narrowMax=(agg,key,value)=>{(agg[key]===void 0||value<agg[key])&&(agg[key]=
value)},narrowBoth=(agg,value)=>{narrowMin(agg,"minimum",value),narrowMax(agg,"maximum",value)},addDivisor=(agg,value)=>{agg.multipleOf??(agg.multipleOf=[]),agg.
multipleOf.includes(value)||agg.multipleOf.push(value)},addPattern=(agg,pattern2)=>{agg.patterns??(agg.patterns=new Set),agg.patterns.add(pattern2)},intersectMime=(agg,mime)=>{
agg.mime=agg.mime?agg.mime.filter(m=>mime.includes(m)):[...mime]},setFormat=(agg,format)=>{agg.format=format,format.includes("int")&&(agg.isInt=!0)},minContributor=(agg,def)=>narrowMin(
agg,"minimum",def.minimum),maxContributor=(agg,def)=>narrowMax(agg,"maximum",def.maximum),formatContributor=ranges=>(agg,def)=>{setFormat(agg,def.format);let[minimum,
maximum]=ranges[def.format];narrowMin(agg,"minimum",minimum),narrowMax(agg,"maximum",maximum)},contributors={greater_than:(agg,def)=>narrowMin(agg,def.inclusive?
"minimum":"exclusiveMinimum",def.value),less_than:(agg,def)=>narrowMax(agg,def.inclusive?"maximum":"exclusiveMaximum",def.value),multiple_of:(agg,def)=>addDivisor(
agg,def.value),number_format:formatContributor(NUMBER_FORMAT_RANGES),bigint_format:formatContributor(BIGINT_FORMAT_RANGES),min_length:minContributor,max_length:maxContributor,
length_equals:(agg,def)=>narrowBoth(agg,def.length),min_size:minContributor,max_size:maxContributor,size_equals:(agg,def)=>narrowBoth(agg,def.size),string_format:(agg,def)=>{
setFormat(agg,def.format),def.pattern&&addPattern(agg,def.pattern),(def.format==="base64"||def.format==="base64url")&&(agg.contentEncoding=def.format),(def.local||
def.precision===-1)&&(agg.laxFormat=!0)},mime_type:(agg,def)=>intersectMime(agg,def.mime)};function aggregateChecks(schema4){let agg={},def=schema4._zod.def,list2=schema4.
_zod.traits.has("$ZodCheck")?[schema4,...def.checks??[]]:def.checks??[];for(let ch of list2)contributors[ch._zod.def.check]?.(agg,ch._zod.def);let bag=schema4._zod.
bag;bag.minimum!==void 0&&narrowMin(agg,"minimum",bag.minimum),bag.exclusiveMinimum!==void 0&&narrowMin(agg,"exclusiveMinimum",bag.exclusiveMinimum),bag.maximum!==
void 0&&narrowMax(agg,"maximum",bag.maximum),bag.exclusiveMaximum!==void 0&&narrowMax(agg,"exclusiveMaximum",bag.exclusiveMaximum),bag.multipleOf!==void 0&&addDivisor(
agg,bag.multipleOf),bag.format!==void 0&&(agg.format??(agg.format=bag.format),bag.format.includes("int")&&(agg.isInt=!0)),bag.mime&&intersectMime(agg,bag.mime);
for(let pattern2 of bag.patterns??[])addPattern(agg,pattern2);return agg}var formatMap={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},
exactPatterns=new Map([[base64Charset,base64],[base64urlCharset,base64url]]),exactPattern=p=>exactPatterns.get(p)??p,stringProcessor=(schema4,ctx,_json,_params)=>{
let json=_json;json.type="string";let{minimum,maximum,format,patterns,contentEncoding,laxFormat}=aggregateChecks(schema4);if(typeof minimum=="number"&&(json.minLength=
minimum),typeof maximum=="number"&&(json.maxLength=maximum),format&&(json.format=formatMap[format]??format,json.format===""&&delete json.format,(format==="time"||
laxFormat)&&delete json.format),contentEncoding&&(json.contentEncoding=contentEncoding),patterns&&patterns.size>0){let patternList=[...patterns].map(exactPattern);
patternList.length===1?json.pattern=patternList[0].source:patternList.length>1&&(json.allOf=[...patternList.map(regex=>({...ctx.target==="draft-07"||ctx.target===
"draft-04"||ctx.target==="openapi-3.0"?{type:"string"}:{},pattern:regex.source}))])}},numberProcessor=(schema4,ctx,_json,params)=>{let json=_json,{minimum,maximum,
multipleOf,exclusiveMaximum,exclusiveMinimum,isInt}=aggregateChecks(schema4);json.type=isInt?"integer":"number";let exMin=typeof exclusiveMinimum=="number"&&exclusiveMinimum>=
(minimum??Number.NEGATIVE_INFINITY),exMax=typeof exclusiveMaximum=="number"&&exclusiveMaximum<=(maximum??Number.POSITIVE_INFINITY),legacy=ctx.target==="draft-04"||
ctx.target==="openapi-3.0";if(exMin?legacy?(json.minimum=exclusiveMinimum,json.exclusiveMinimum=!0):json.exclusiveMinimum=exclusiveMinimum:typeof minimum=="numb\
er"&&(json.minimum=minimum),exMax?legacy?(json.maximum=exclusiveMaximum,json.exclusiveMaximum=!0):json.exclusiveMaximum=exclusiveMaximum:typeof maximum=="number"&&
(json.maximum=maximum),multipleOf){let divisors=new Set;for(let divisor of multipleOf)Number.isFinite(divisor)&&divisor!==0?divisors.add(Math.abs(divisor)):handleUnrepresentable(
schema4,ctx,json,params,`A multipleOf divisor of ${divisor} cannot be represented in JSON Schema`);let[first2,...rest]=divisors;first2!==void 0&&(json.multipleOf=
first2),rest.length&&(json.allOf=[...json.allOf??[],...rest.map(m=>({multipleOf:m}))])}},booleanProcessor=(_schema,_ctx,json,_params)=>{json.type="boolean"},bigintProcessor=(schema4,ctx,json,params)=>{
handleUnrepresentable(schema4,ctx,json,params,"BigInt cannot be represented in JSON Schema")},symbolProcessor=(schema4,ctx,json,params)=>{handleUnrepresentable(
schema4,ctx,json,params,"Symbols cannot be represented in JSON Schema")},nullProcessor=(_schema,ctx,json,_params)=>{ctx.target==="openapi-3.0"?(json.type="strin\
g",json.nullable=!0,json.enum=[null]):json.type="null"},undefinedProcessor=(schema4,ctx,json,params)=>{handleUnrepresentable(schema4,ctx,json,params,"Undefined \
cannot be represented in JSON Schema")},voidProcessor=(schema4,ctx,json,params)=>{handleUnrepresentable(schema4,ctx,json,params,"Void cannot be represented in J\
SON Schema")},neverProcessor=(_schema,_ctx,json,_params)=>{json.not={}},anyProcessor=(_schema,_ctx,_json,_params)=>{},unknownProcessor=(_schema,_ctx,_json,_params)=>{},
dateProcessor=(schema4,ctx,json,params)=>{handleUnrepresentable(schema4,ctx,json,params,"Date cannot be represented in JSON Schema")},enumProcessor=(schema4,_ctx,json,_params)=>{
let def=schema4._zod.def,values=getEnumValues(def.entries);if(values.length===0){json.not={};return}values.every(v=>typeof v=="number")&&(json.type="number"),values.
every(v=>typeof v=="string")&&(json.type="string"),json.enum=values},literalProcessor=(schema4,ctx,json,params)=>{let def=schema4._zod.def;if(def.values.length===
0){json.not={};return}let vals=[];for(let val of def.values)if(val===void 0){if(handleUnrepresentable(schema4,ctx,json,params,"Literal `undefined` cannot be rep\
resented in JSON Schema"))return}else if(typeof val=="bigint"){if(handleUnrepresentable(schema4,ctx,json,params,"BigInt literals cannot be represented in JSON S\
chema"))return;vals.push(Number(val))}else vals.push(val);if(vals.length!==0)if(vals.length===1){let val=vals[0];json.type=val===null?"null":typeof val,ctx.target===
"draft-04"||ctx.target==="openapi-3.0"?json.enum=[val]:json.const=val}else vals.every(v=>typeof v=="number")&&(json.type="number"),vals.every(v=>typeof v=="stri\
ng")&&(json.type="string"),vals.every(v=>typeof v=="boolean")&&(json.type="boolean"),vals.every(v=>v===null)&&(json.type="null"),json.enum=vals},nanProcessor=(schema4,ctx,json,params)=>{
handleUnrepresentable(schema4,ctx,json,params,"NaN cannot be represented in JSON Schema")},templateLiteralProcessor=(schema4,_ctx,json,_params)=>{let _json=json,
pattern2=schema4._zod.pattern;if(!pattern2)throw new Error("Pattern not found in template literal");_json.type="string",_json.pattern=pattern2.source},fileProcessor=(schema4,_ctx,json,_params)=>{
let _json=json;_json.type="string",_json.format="binary",_json.contentEncoding="binary";let{minimum,maximum,mime}=aggregateChecks(schema4);minimum!==void 0&&(_json.
minLength=minimum),maximum!==void 0&&(_json.maxLength=maximum),mime&&(mime.length===0?_json.not={}:mime.length===1?_json.contentMediaType=mime[0]:_json.anyOf=mime.
map(m=>({contentMediaType:m})))},successProcessor=(_schema,_ctx,json,_params)=>{json.type="boolean"},customProcessor=(schema4,ctx,json,params)=>{handleUnrepresentable(
schema4,ctx,json,params,"Custom types cannot be represented in JSON Schema")},functionProcessor=(schema4,ctx,json,params)=>{handleUnrepresentable(schema4,ctx,json,
params,"Function types cannot be represented in JSON Schema")},transformProcessor=(schema4,ctx,json,params)=>{handleUnrepresentable(schema4,ctx,json,params,"Tra\
nsforms cannot be represented in JSON Schema")},mapProcessor=(schema4,ctx,json,params)=>{handleUnrepresentable(schema4,ctx,json,params,"Map cannot be represente\
d in JSON Schema")},setProcessor=(schema4,ctx,json,params)=>{handleUnrepresentable(schema4,ctx,json,params,"Set cannot be represented in JSON Schema")},arrayProcessor=(schema4,ctx,_json,params)=>{
let json=_json,def=schema4._zod.def,{minimum,maximum}=aggregateChecks(schema4);typeof minimum=="number"&&(json.minItems=minimum),typeof maximum=="number"&&(json.
maxItems=maximum),json.type="array",json.items=processSchema(def.element,ctx,{...params,path:[...params.path,"items"]})};function inputOptin(schema4){let def=schema4.
_zod.def;return def.type==="pipe"&&def.in._zod.traits.has("$ZodTransform")?inputOptin(def.out):def.type==="catch"?inputOptin(def.innerType):schema4._zod.optin}var objectProcessor=(schema4,ctx,_json,params)=>{
let json=_json,def=schema4._zod.def,shape=def.shape;if(Object.getOwnPropertySymbols(shape).length&&handleUnrepresentable(schema4,ctx,json,params,"Symbol keys ca\
nnot be represented in JSON Schema"))return;json.type="object",json.properties={};for(let key in shape)assignProp(json.properties,key,processSchema(shape[key],ctx,
{...params,path:[...params.path,"properties",key]}));let requiredKeys=[];for(let key of Object.keys(shape)){let field=def.shape[key];(ctx.io==="input"?inputOptin(
field)===void 0:field._zod.optout===void 0)&&requiredKeys.push(key)}requiredKeys.length>0&&(json.required=requiredKeys),def.catchall?._zod.def.type==="never"?json.
additionalProperties=!1:def.catchall?def.catchall&&(json.additionalProperties=processSchema(def.catchall,ctx,{...params,path:[...params.path,"additionalProperti\
es"]})):ctx.io==="output"&&(json.additionalProperties=!1)},unionProcessor=(schema4,ctx,json,params)=>{let def=schema4._zod.def,isExclusive=def.inclusive===!1,options=def.
options.map((x,i)=>processSchema(x,ctx,{...params,path:[...params.path,isExclusive?"oneOf":"anyOf",i]}));isExclusive?json.oneOf=options:json.anyOf=options},intersectionProcessor=(schema4,ctx,json,params)=>{
let def=schema4._zod.def,a=processSchema(def.left,ctx,{...params,path:[...params.path,"allOf",0]}),b=processSchema(def.right,ctx,{...params,path:[...params.path,
"allOf",1]}),isSimpleIntersection=val=>"allOf"in val&&Object.keys(val).length===1,allOf=[...isSimpleIntersection(a)?a.allOf:[a],...isSimpleIntersection(b)?b.allOf:
[b]];json.allOf=allOf,ctx.intersections.push(allOf)},tupleProcessor=(schema4,ctx,_json,params)=>{let json=_json,def=schema4._zod.def;json.type="array";let prefixPath=ctx.
target==="draft-2020-12"?"prefixItems":"items",restPath=ctx.target==="draft-2020-12"||ctx.target==="openapi-3.0"?"items":"additionalItems",prefixItems=def.items.
map((x,i)=>processSchema(x,ctx,{...params,path:[...params.path,prefixPath,i]})),rest=def.rest?processSchema(def.rest,ctx,{...params,path:[...params.path,restPath,
...ctx.target==="openapi-3.0"?[def.items.length]:[]]}):null,minItems=def.items.length;for(;minItems>0;){let item=def.items[minItems-1];if(!(ctx.io==="input"?inputOptin(
item)!==void 0:item._zod.optout==="optional"))break;minItems--}let maxItems=def.items.length,isClosed=!def.rest;ctx.target==="draft-2020-12"?(json.prefixItems=prefixItems,
isClosed?json.items=!1:rest&&(json.items=rest),minItems>0&&(json.minItems=minItems),isClosed&&(json.maxItems=maxItems)):ctx.target==="openapi-3.0"?(json.items={
anyOf:prefixItems},rest&&json.items.anyOf.push(rest),minItems>0&&(json.minItems=minItems),isClosed&&(json.maxItems=maxItems)):(json.items=prefixItems,isClosed?json.
additionalItems=!1:rest&&(json.additionalItems=rest),minItems>0&&(json.minItems=minItems),isClosed&&(json.maxItems=maxItems));let{minimum,maximum}=aggregateChecks(
schema4);typeof minimum=="number"&&(json.minItems=minimum),typeof maximum=="number"&&(json.maxItems=maximum)};function stringifyKeyNames(bySchema,json,visited){
if(json.$ref){if(visited.has(json))return json;visited.add(json);let def=bySchema.get(json)?.def;if(!def)return json;let inlined=stringifyKeyNames(bySchema,def,
visited);return inlined===def?json:inlined}for(let keyword of["anyOf","oneOf"]){let branches=json[keyword];if(!Array.isArray(branches))continue;let mapped=branches.
map(branch=>stringifyKeyNames(bySchema,branch,visited));mapped.some((branch,i)=>branch!==branches[i])&&(json={...json,[keyword]:mapped})}let types2=Array.isArray(
json.type)?json.type:[json.type],numericType=!types2.includes("string")&&types2.some(t=>t==="number"||t==="integer"),values=json.enum??(json.const!==void 0?[json.
const]:void 0);if(!numericType&&!values?.some(v=>typeof v=="number"))return json;let{minimum,maximum,exclusiveMinimum,exclusiveMaximum,multipleOf,format,id:id2,
...rest}=json;return rest.enum?rest.enum=rest.enum.map(v=>typeof v=="number"?String(v):v):typeof rest.const=="number"&&(rest.const=String(rest.const)),numericType&&
(rest.type="string",values||(rest.pattern=(types2.includes("number")?number:integer).source)),rest}var pendingRecords=new WeakMap;function rewriteKeyNames(ctx){
let bySchema=new Map;for(let entry2 of ctx.seen.values())entry2.def&&!bySchema.has(entry2.schema)&&bySchema.set(entry2.schema,entry2);let rewrites=new Map;for(let record2 of pendingRecords.
get(ctx)??[]){let seen=ctx.seen.get(record2),names=(seen?.def??seen?.schema)?.propertyNames;if(!names||names===!0||rewrites.has(names))continue;let rewritten=stringifyKeyNames(
bySchema,names,new Set);rewritten!==names&&rewrites.set(names,rewritten)}if(rewrites.size)for(let entry2 of ctx.seen.values())for(let carrier of[entry2.schema,entry2.
def]){let rewritten=carrier&&rewrites.get(carrier.propertyNames);rewritten&&(carrier.propertyNames=rewritten)}}var recordProcessor=(schema4,ctx,_json,params)=>{
let json=_json,def=schema4._zod.def;json.type="object";let keyType=def.keyType,patterns=aggregateChecks(keyType).patterns;if(def.mode==="loose"&&patterns&&patterns.
size>0){let valueSchema=processSchema(def.valueType,ctx,{...params,path:[...params.path,"patternProperties","*"]});json.patternProperties={};for(let pattern2 of patterns)
assignProp(json.patternProperties,exactPattern(pattern2).source,valueSchema)}else{if(ctx.target==="draft-07"||ctx.target==="draft-2020-12"){json.propertyNames=processSchema(
def.keyType,ctx,{...params,path:[...params.path,"propertyNames"]});let pending=pendingRecords.get(ctx);pending||(pending=[],pendingRecords.set(ctx,pending),ctx.
deferred.push(()=>rewriteKeyNames(ctx))),pending.push(schema4)}json.additionalProperties=processSchema(def.valueType,ctx,{...params,path:[...params.path,"additi\
onalProperties"]})}let keyValues=keyType._zod.values,omittableOnInput=ctx.io==="input"&&inputOptin(def.valueType)!==void 0;if(keyValues&&!def.partial&&!omittableOnInput){
let validKeyValues=[...keyValues].filter(v=>typeof v=="string"||typeof v=="number");validKeyValues.length>0&&(json.required=validKeyValues.map(String))}},nullableProcessor=(schema4,ctx,json,params)=>{
let def=schema4._zod.def,inner=processSchema(def.innerType,ctx,params),seen=ctx.seen.get(schema4);ctx.target==="openapi-3.0"?(seen.ref=def.innerType,json.nullable=
!0):json.anyOf=[inner,{type:"null"}]},nonoptionalProcessor=(schema4,ctx,_json,params)=>{let def=schema4._zod.def;processSchema(def.innerType,ctx,params);let seen=ctx.
seen.get(schema4);seen.ref=def.innerType},UNREPRESENTABLE_DEFAULT=Symbol();function serializeDefaultValue(value,schema4,ctx,json,params){let unrepresentable=!1,
serialized=JSON.stringify(value,(_,val)=>typeof val!="bigint"?val:(unrepresentable=!0,null));return unrepresentable?(handleUnrepresentable(schema4,ctx,json,params,
"BigInt defaults cannot be represented in JSON Schema"),UNREPRESENTABLE_DEFAULT):JSON.parse(serialized)}var defaultProcessor=(schema4,ctx,json,params)=>{let def=schema4.
_zod.def;processSchema(def.innerType,ctx,params);let seen=ctx.seen.get(schema4);seen.ref=def.innerType;let value=serializeDefaultValue(def.defaultValue,schema4,
ctx,json,params);value!==UNREPRESENTABLE_DEFAULT&&(json.default=value)},prefaultProcessor=(schema4,ctx,json,params)=>{let def=schema4._zod.def;processSchema(def.
innerType,ctx,params);let seen=ctx.seen.get(schema4);if(seen.ref=def.innerType,ctx.io!=="input")return;let value=serializeDefaultValue(def.defaultValue,schema4,
ctx,json,params);value!==UNREPRESENTABLE_DEFAULT&&(json._prefault=value)},catchProcessor=(schema4,ctx,json,params)=>{let def=schema4._zod.def;processSchema(def.
innerType,ctx,params);let seen=ctx.seen.get(schema4);seen.ref=def.innerType;let catchValue;try{catchValue=def.catchValue(void 0)}catch{handleUnrepresentable(schema4,
ctx,json,params,"Dynamic catch values are not supported in JSON Schema");return}json.default=catchValue},pipeProcessor=(schema4,ctx,_json,params)=>{let def=schema4.
_zod.def,inIsTransform=def.in._zod.traits.has("$ZodTransform"),innerType=ctx.io==="input"?inIsTransform?def.out:def.in:def.out;processSchema(innerType,ctx,params);
let seen=ctx.seen.get(schema4);seen.ref=innerType},readonlyProcessor=(schema4,ctx,json,params)=>{let def=schema4._zod.def;processSchema(def.innerType,ctx,params);
let seen=ctx.seen.get(schema4);seen.ref=def.innerType,json.readOnly=!0},promiseProcessor=(schema4,ctx,_json,params)=>{let def=schema4._zod.def;processSchema(def.
innerType,ctx,params);let seen=ctx.seen.get(schema4);seen.ref=def.innerType},optionalProcessor=(schema4,ctx,_json,params)=>{let def=schema4._zod.def;processSchema(
def.innerType,ctx,params);let seen=ctx.seen.get(schema4);seen.ref=def.innerType},lazyProcessor=(schema4,ctx,_json,params)=>{let innerType=schema4._zod.innerType;
processSchema(innerType,ctx,params);let seen=ctx.seen.get(schema4);seen.ref=innerType},allProcessors={string:stringProcessor,number:numberProcessor,boolean:booleanProcessor,
bigint:bigintProcessor,symbol:symbolProcessor,null:nullProcessor,undefined:undefinedProcessor,void:voidProcessor,never:neverProcessor,any:anyProcessor,unknown:unknownProcessor,
date:dateProcessor,enum:enumProcessor,literal:literalProcessor,nan:nanProcessor,template_literal:templateLiteralProcessor,file:fileProcessor,success:successProcessor,
custom:customProcessor,function:functionProcessor,transform:transformProcessor,map:mapProcessor,set:setProcessor,array:arrayProcessor,object:objectProcessor,union:unionProcessor,
intersection:intersectionProcessor,tuple:tupleProcessor,record:recordProcessor,nullable:nullableProcessor,nonoptional:nonoptionalProcessor,default:defaultProcessor,
prefault:prefaultProcessor,catch:catchProcessor,pipe:pipeProcessor,readonly:readonlyProcessor,promise:promiseProcessor,optional:optionalProcessor,lazy:lazyProcessor};
function toJSONSchema(input6,params){if("_idmap"in input6){let registry2=input6,ctx2=initializeContext({...params,processors:allProcessors}),defs={};for(let entry2 of registry2.
_idmap.entries()){let[_,schema4]=entry2;processSchema(schema4,ctx2)}let schemas2={},external={registry:registry2,uri:params?.uri,defs};ctx2.external=external;for(let entry2 of registry2.
_idmap.entries()){let[key,schema4]=entry2;extractDefs(ctx2,schema4),assignProp(schemas2,key,finalize(ctx2,schema4))}if(Object.keys(defs).length>0){let defsSegment=ctx2.
target==="draft-2020-12"?"$defs":"definitions";schemas2.__shared={[defsSegment]:defs}}return{schemas:schemas2}}let ctx=initializeContext({...params,processors:allProcessors});
return processSchema(input6,ctx),extractDefs(ctx,input6),finalize(ctx,input6)}var error=()=>{let Sizable={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"items",verb:"\
to have"},map:{unit:"entries",verb:"to have"}};function getSizing(origin){return Sizable[origin]??null}let FormatDictionary={regex:"input",email:"email address",
url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"\
ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6\
 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"\
credit card number",iban:"IBAN",jwt:"JWT",template_literal:"input"},TypeDictionary={nan:"NaN"};function getTypeName(type,input6){return type==="number"&&typeof input6==
"number"&&!Number.isFinite(input6)?String(input6):TypeDictionary[type]??type}return issue2=>{switch(issue2.code){case"invalid_type":{let expected=getTypeName(issue2.
expected),receivedType=parsedType(issue2.input),received=getTypeName(receivedType,issue2.input);return`Invalid input: expected ${expected}, received ${received}`}case"\
invalid_value":return issue2.values.length===1?`Invalid input: expected ${stringifyPrimitive(issue2.values[0])}`:`Invalid option: expected one of ${joinValues(issue2.
values,"|")}`;case"too_big":{let adj=issue2.exact?"exactly ":issue2.inclusive?"<=":"<",sizing=getSizing(issue2.origin);return sizing?`Too big: expected ${issue2.
origin??"value"} to have ${adj}${issue2.maximum.toString()} ${sizing.unit??"elements"}`:`Too big: expected ${issue2.origin??"value"} to be ${adj}${issue2.maximum.
toString()}`}case"too_small":{let adj=issue2.exact?"exactly ":issue2.inclusive?">=":">",sizing=getSizing(issue2.origin);return sizing?`Too small: expected ${issue2.
origin} to have ${adj}${issue2.minimum.toString()} ${sizing.unit}`:`Too small: expected ${issue2.origin} to be ${adj}${issue2.minimum.toString()}`}case"invalid_\
format":{let _issue=issue2;return _issue.format==="starts_with"?`Invalid string: must start with "${_issue.prefix}"`:_issue.format==="ends_with"?`Invalid string\
: must end with "${_issue.suffix}"`:_issue.format==="includes"?`Invalid string: must include "${_issue.includes}"`:_issue.format==="regex"?`Invalid string: must\
 match pattern ${_issue.pattern}`:`Invalid ${FormatDictionary[_issue.format]??issue2.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of\
 ${issue2.divisor}`;case"unrecognized_keys":return`Unrecognized key${issue2.keys.length>1?"s":""}: ${joinValues(issue2.keys,", ")}`;case"invalid_key":return`Inv\
alid key in ${issue2.origin}`;case"invalid_union":return issue2.options&&Array.isArray(issue2.options)&&issue2.options.length>0?`Invalid discriminator value. Ex\
pected ${issue2.options.map(o=>`'${o}'`).join(" | ")}`:issue2.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":
return`Invalid value in ${issue2.origin}`;default:return"Invalid input"}}};function en_default(){return{localeError:error()}}var _installedErrorProtos=new WeakSet([Object.prototype,Error.prototype]);function _lazyMethod(proto,key,make){Object.defineProperty(proto,key,{configurable:!0,
enumerable:!1,get(){let value=make(this);return Object.defineProperty(this,key,{value,configurable:!0,writable:!0}),value},set(value){Object.defineProperty(this,
key,{value,configurable:!0,writable:!0})}})}var initializer2=(inst,issues)=>{$ZodError.init(inst,issues),inst.name="ZodError";let proto=Object.getPrototypeOf(inst);
_installedErrorProtos.has(proto)||(_installedErrorProtos.add(proto),_lazyMethod(proto,"format",self=>mapper=>formatError(self,mapper)),_lazyMethod(proto,"flatte\
n",self=>mapper=>flattenError(self,mapper)),_lazyMethod(proto,"addIssue",self=>issue2=>{self.issues.push(issue2),self.message=JSON.stringify(self.issues,jsonStringifyReplacer,
2)}),_lazyMethod(proto,"addIssues",self=>issues2=>{self.issues.push(...issues2),self.message=JSON.stringify(self.issues,jsonStringifyReplacer,2)}),Object.defineProperty(
proto,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))};var ZodRealError=$constructor("ZodError",initializer2,void 0,{Parent:Error});var parse2=_parse(ZodRealError),parseAsync=_parseAsync(ZodRealError),safeParse=_safeParse(ZodRealError),safeParseAsync=_safeParseAsync(ZodRealError),encode=_encode(
ZodRealError),decode=_decode(ZodRealError),encodeAsync=_encodeAsync(ZodRealError),decodeAsync=_decodeAsync(ZodRealError),safeEncode=_safeEncode(ZodRealError),safeDecode=_safeDecode(
ZodRealError),safeEncodeAsync=_safeEncodeAsync(ZodRealError),safeDecodeAsync=_safeDecodeAsync(ZodRealError);function _ensureDefaultLocale(){globalConfig.localeError||config2(en_default())}function _ensureDefaultMemoizer(){globalConfig.memoizer||config2({memoizer:memoizer()})}
var ZodType=$constructor("ZodType",(inst,def)=>(_ensureDefaultLocale(),$ZodType.init(inst,def),inst.def=def,inst.type=def.type,inst),{check(...chks){let def=this.
def;return this.clone(util_exports.mergeDefs(def,{checks:[...def.checks??[],...chks.map(ch=>typeof ch=="function"?{_zod:{check:ch,def:{check:"custom"},onattach:[]}}:
ch)]}),{parent:!0})},with(...chks){return this.check(...chks)},clone(def,params){return clone(this,def,params)},brand(){return this},register(reg,meta2){return reg.
add(this,meta2),this},refine(check2,params){return this.check(refine(check2,params))},superRefine(refinement,params){return this.check(superRefine(refinement,params))},
overwrite(fn){return this.check(_overwrite(fn))},optional(){return optional(this)},exactOptional(){return exactOptional(this)},nullable(){return nullable(this)},
nullish(){return optional(nullable(this))},nonoptional(params){return nonoptional(this,params)},array(){return array(this)},or(arg){return union([this,arg])},and(arg){
return intersection(this,arg)},transform(tx){return pipe(this,transform(tx))},default(d){return _default(this,d)},prefault(d){return prefault(this,d)},catch(params){
return _catch(this,params)},pipe(target){return pipe(this,target)},readonly(){return readonly(this)},describe(description){let cl=this.clone();return globalRegistry.
add(cl,{description}),cl},meta(...args){if(args.length===0)return globalRegistry.get(this);let cl=this.clone();return globalRegistry.add(cl,args[0]),cl},isOptional(){
return this.safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(fn,...args){return args.length===0?fn(this):fn(this,...args)},get"\
~standard"(){return util_exports.hide(this,"~standard",{...standardProps(this),jsonSchema:{input:createStandardJSONSchemaMethod(this,"input"),output:createStandardJSONSchemaMethod(
this,"output")}})},set"~standard"(value){util_exports.own(this,"~standard",value)},parse:function _parse2(data,params){return parse2(this,data,params,{callee:_parse2})},
parseAsync:async function _parseAsync2(data,params){return await parseAsync(this,data,params,{callee:_parseAsync2})},safeParse(data,params){return safeParse(this,
data,params)},async safeParseAsync(data,params){return safeParseAsync(this,data,params)},get spa(){return this?.safeParseAsync},set spa(value){util_exports.own(
this,"spa",value)},validate(data,params){return validate2(this,data,params)},validateAsync(data,params){return validateAsync(this,data,params)},encode:function _encode2(data,params){
return encode(this,data,params,{callee:_encode2})},decode:function _decode2(data,params){return decode(this,data,params,{callee:_decode2})},encodeAsync:async function _encodeAsync2(data,params){
return await encodeAsync(this,data,params,{callee:_encodeAsync2})},decodeAsync:async function _decodeAsync2(data,params){return await decodeAsync(this,data,params,
{callee:_decodeAsync2})},safeEncode(data,params){return safeEncode(this,data,params)},safeDecode(data,params){return safeDecode(this,data,params)},async safeEncodeAsync(data,params){
return safeEncodeAsync(this,data,params)},async safeDecodeAsync(data,params){return safeDecodeAsync(this,data,params)},toJSONSchema(params){return createToJSONSchemaMethod(
this,{})(params)},get description(){return globalRegistry.get(this)?.description},get _def(){return this._zod.def}}),_ZodString=$constructor("_ZodString",(inst,def)=>{
$ZodString.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>stringProcessor(inst,ctx,json,params)},util_exports.derived({format:inst=>aggregateChecks(
inst).format??null,minLength:inst=>aggregateChecks(inst).minimum??null,maxLength:inst=>aggregateChecks(inst).maximum??null},{regex(...args){return this.check(_regex(
...args))},includes(...args){return this.check(_includes(...args))},startsWith(...args){return this.check(_startsWith(...args))},endsWith(...args){return this.check(
_endsWith(...args))},min(...args){return this.check(_minLength(...args))},max(...args){return this.check(_maxLength(...args))},length(...args){return this.check(
_length(...args))},nonempty(...args){return this.check(_minLength(1,...args))},lowercase(params){return this.check(_lowercase(params))},uppercase(params){return this.
check(_uppercase(params))},trim(){return this.check(_trim())},normalize(...args){return this.check(_normalize(...args))},toLowerCase(){return this.check(_toLowerCase())},
toUpperCase(){return this.check(_toUpperCase())},slugify(){return this.check(_slugify())}})),ZodString=$constructor("ZodString",(inst,def)=>{$ZodString.init(inst,
def),_ZodString.init(inst,def)},{email(params){return this.check(_email(ZodEmail,params))},url(params){return this.check(_url(ZodURL,params))},jwt(params){return this.
check(_jwt(ZodJWT,params))},emoji(params){return this.check(_emoji2(ZodEmoji,params))},guid(params){return this.check(_guid(ZodGUID,params))},uuid(params){return this.
check(_uuid(ZodUUID,params))},uuidv4(params){return this.check(_uuidv4(ZodUUID,params))},uuidv6(params){return this.check(_uuidv6(ZodUUID,params))},uuidv7(params){
return this.check(_uuidv7(ZodUUID,params))},nanoid(params){return this.check(_nanoid(ZodNanoID,params))},cuid(params){return this.check(_cuid(ZodCUID,params))},
cuid2(params){return this.check(_cuid2(ZodCUID2,params))},ulid(params){return this.check(_ulid(ZodULID,params))},base64(params){return this.check(_base64(ZodBase64,
params))},base64url(params){return this.check(_base64url(ZodBase64URL,params))},xid(params){return this.check(_xid(ZodXID,params))},ksuid(params){return this.check(
_ksuid(ZodKSUID,params))},ipv4(params){return this.check(_ipv4(ZodIPv4,params))},ipv6(params){return this.check(_ipv6(ZodIPv6,params))},cidrv4(params){return this.
check(_cidrv4(ZodCIDRv4,params))},cidrv6(params){return this.check(_cidrv6(ZodCIDRv6,params))},e164(params){return this.check(_e164(ZodE164,params))},datetime(params){
return this.check(_isoDateTime(ZodISODateTime,params))},date(params){return this.check(_isoDate(ZodISODate,params))},time(params){return this.check(_isoTime(ZodISOTime,
params))},duration(params){return this.check(_isoDuration(ZodISODuration,params))}});function string2(params){return _string(ZodString,params)}var ZodStringFormat=$constructor(
"ZodStringFormat",(inst,def)=>{$ZodStringFormat.init(inst,def),_ZodString.init(inst,def)}),ZodISODateTime=$constructor("ZodISODateTime",(inst,def)=>{$ZodISODateTime.
init(inst,def),ZodStringFormat.init(inst,def)}),ZodISODate=$constructor("ZodISODate",(inst,def)=>{$ZodISODate.init(inst,def),ZodStringFormat.init(inst,def)}),ZodISOTime=$constructor(
"ZodISOTime",(inst,def)=>{$ZodISOTime.init(inst,def),ZodStringFormat.init(inst,def)}),ZodISODuration=$constructor("ZodISODuration",(inst,def)=>{$ZodISODuration.
init(inst,def),ZodStringFormat.init(inst,def)}),ZodEmail=$constructor("ZodEmail",(inst,def)=>{$ZodEmail.init(inst,def),ZodStringFormat.init(inst,def)});var ZodGUID=$constructor("ZodGUID",(inst,def)=>{$ZodGUID.init(inst,def),ZodStringFormat.init(inst,def)});var ZodUUID=$constructor("ZodUUID",(inst,def)=>{$ZodUUID.init(inst,def),ZodStringFormat.init(inst,def)});var ZodURL=$constructor("ZodURL",(inst,def)=>{$ZodURL.init(inst,def),ZodStringFormat.init(inst,def)});var ZodEmoji=$constructor("ZodEmoji",(inst,def)=>{$ZodEmoji.init(inst,def),ZodStringFormat.init(inst,def)});var ZodNanoID=$constructor("ZodNanoID",(inst,def)=>{$ZodNanoID.init(inst,def),ZodStringFormat.init(inst,def)});var ZodCUID=$constructor("ZodCUID",(inst,def)=>{$ZodCUID.init(inst,def),ZodStringFormat.init(inst,def)});var ZodCUID2=$constructor("ZodCUID2",(inst,def)=>{$ZodCUID2.init(inst,def),ZodStringFormat.init(inst,def)});var ZodULID=$constructor("ZodULID",(inst,def)=>{$ZodULID.init(inst,def),ZodStringFormat.init(inst,def)});var ZodXID=$constructor("ZodXID",(inst,def)=>{$ZodXID.init(inst,def),ZodStringFormat.init(inst,def)});var ZodKSUID=$constructor("ZodKSUID",(inst,def)=>{$ZodKSUID.init(inst,def),ZodStringFormat.init(inst,def)});var ZodIPv4=$constructor("ZodIPv4",(inst,def)=>{$ZodIPv4.init(inst,def),ZodStringFormat.init(inst,def)});var ZodIPv6=$constructor("ZodIPv6",(inst,def)=>{$ZodIPv6.init(inst,def),ZodStringFormat.init(inst,def)});var ZodCIDRv4=$constructor("ZodCIDRv4",(inst,def)=>{$ZodCIDRv4.init(inst,def),ZodStringFormat.init(inst,def)});var ZodCIDRv6=$constructor("ZodCIDRv6",(inst,def)=>{$ZodCIDRv6.init(inst,def),ZodStringFormat.init(inst,def)});var ZodBase64=$constructor("ZodBase64",(inst,def)=>{$ZodBase64.init(inst,def),ZodStringFormat.init(inst,def)});var ZodBase64URL=$constructor("ZodBase64URL",(inst,def)=>{$ZodBase64URL.init(inst,def),ZodStringFormat.init(inst,def)});var ZodE164=$constructor("ZodE164",(inst,def)=>{$ZodE164.init(inst,def),ZodStringFormat.init(inst,def)});var ZodJWT=$constructor("ZodJWT",(inst,def)=>{$ZodJWT.init(inst,def),ZodStringFormat.init(inst,def)});var ZodNumber=$constructor("ZodNumber",(inst,def)=>{$ZodNumber.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>numberProcessor(
inst,ctx,json,params),inst.isFinite=!0},util_exports.derived({minValue:inst=>{let{minimum,exclusiveMinimum}=aggregateChecks(inst);return Math.max(minimum??Number.
NEGATIVE_INFINITY,exclusiveMinimum??Number.NEGATIVE_INFINITY)},maxValue:inst=>{let{maximum,exclusiveMaximum}=aggregateChecks(inst);return Math.min(maximum??Number.
POSITIVE_INFINITY,exclusiveMaximum??Number.POSITIVE_INFINITY)},isInt:inst=>{let{isInt,multipleOf}=aggregateChecks(inst);return!!isInt||!!multipleOf?.some(Number.
isSafeInteger)},format:inst=>aggregateChecks(inst).format??null},{gt(value,params){return this.check(_gt(value,params))},gte(value,params){return this.check(_gte(
value,params))},min(value,params){return this.check(_gte(value,params))},lt(value,params){return this.check(_lt(value,params))},lte(value,params){return this.check(
_lte(value,params))},max(value,params){return this.check(_lte(value,params))},int(params){return this.check(int(params))},safe(params){return this.check(int(params))},
positive(params){return this.check(_gt(0,params))},nonnegative(params){return this.check(_gte(0,params))},negative(params){return this.check(_lt(0,params))},nonpositive(params){
return this.check(_lte(0,params))},multipleOf(value,params){return this.check(_multipleOf(value,params))},step(value,params){return this.check(_multipleOf(value,
params))},finite(){return this}}));function number2(params){return _number(ZodNumber,params)}var ZodNumberFormat=$constructor("ZodNumberFormat",(inst,def)=>{$ZodNumberFormat.
init(inst,def),ZodNumber.init(inst,def)});function int(params){return _int(ZodNumberFormat,params)}var ZodBoolean=$constructor("ZodBoolean",(inst,def)=>{$ZodBoolean.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>booleanProcessor(
inst,ctx,json,params)});function boolean2(params){return _boolean(ZodBoolean,params)}var ZodNull=$constructor("ZodNull",(inst,def)=>{$ZodNull.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>nullProcessor(inst,
ctx,json,params)});function _null3(params){return _null2(ZodNull,params)}var ZodUnknown=$constructor("ZodUnknown",(inst,def)=>{$ZodUnknown.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>unknownProcessor(
inst,ctx,json,params)});function unknown(){return _unknown(ZodUnknown)}var ZodNever=$constructor("ZodNever",(inst,def)=>{$ZodNever.init(inst,def),ZodType.init(inst,
def),inst._zod.processJSONSchema=(ctx,json,params)=>neverProcessor(inst,ctx,json,params)});function never(params){return _never(ZodNever,params)}var ZodArray=$constructor("ZodArray",(inst,def)=>{_ensureDefaultMemoizer(),$ZodArray.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>arrayProcessor(
inst,ctx,json,params),inst.element=def.element},{min(n,params){return this.check(_minLength(n,params))},nonempty(params){return this.check(_minLength(1,params))},
max(n,params){return this.check(_maxLength(n,params))},length(n,params){return this.check(_length(n,params))},unwrap(){return this.element}});function array(element2,params){
return _array(ZodArray,element2,params)}var ZodObject=$constructor("ZodObject",(inst,def)=>{_ensureDefaultMemoizer(),$ZodObjectJIT.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>objectProcessor(
inst,ctx,json,params),util_exports.installLazyProp(inst,"shape",self=>self._zod.def.shape,!1)},{keyof(){return _enum(Object.keys(this._zod.def.shape))},catchall(catchall){
return this.clone(util_exports.mergeDefs(this._zod.def,{catchall}))},passthrough(){return this.clone(util_exports.mergeDefs(this._zod.def,{catchall:unknown()}))},
loose(){return this.clone(util_exports.mergeDefs(this._zod.def,{catchall:unknown()}))},strict(){return this.clone(util_exports.mergeDefs(this._zod.def,{catchall:never()}))},
strip(){return this.clone(util_exports.mergeDefs(this._zod.def,{catchall:void 0}))},extend(incoming){return util_exports.extend(this,incoming)},safeExtend(incoming){
return util_exports.safeExtend(this,incoming)},merge(other){return util_exports.merge(this,other)},pick(mask){return util_exports.pick(this,mask)},omit(mask){return util_exports.
omit(this,mask)},partial(...args){return util_exports.partial(ZodOptional,this,args[0])},exactPartial(...args){return util_exports.partial(ZodExactOptional,this,
args[0],"exactPartial")},required(...args){return util_exports.required(ZodNonOptional,this,args[0])}});function object(shape,params){let def={type:"object",shape:shape??
{},...util_exports.normalizeParams(params)};return new ZodObject(def)}function strictObject(shape,params){return new ZodObject({type:"object",shape,catchall:never(),
...util_exports.normalizeParams(params)})}function looseObject(shape,params){return new ZodObject({type:"object",shape,catchall:unknown(),...util_exports.normalizeParams(
params)})}var ZodUnion=$constructor("ZodUnion",(inst,def)=>{$ZodUnion.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>unionProcessor(
inst,ctx,json,params),inst.options=def.options});function union(options,params){return new ZodUnion({type:"union",options,...util_exports.normalizeParams(params)})}var ZodDiscriminatedUnion=$constructor("ZodDiscriminatedUnion",(inst,def)=>{ZodUnion.init(inst,def),$ZodDiscriminatedUnion.init(inst,def)});function discriminatedUnion(discriminator,options,params){
return new ZodDiscriminatedUnion({type:"union",options,discriminator,...util_exports.normalizeParams(params)})}var ZodIntersection=$constructor("ZodIntersection",
(inst,def)=>{$ZodIntersection.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>intersectionProcessor(inst,ctx,json,params)});
function intersection(left,right){return new ZodIntersection({type:"intersection",left,right})}var ZodRecord=$constructor("ZodRecord",(inst,def)=>{_ensureDefaultMemoizer(),$ZodRecord.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>recordProcessor(
inst,ctx,json,params),inst.keyType=def.keyType,inst.valueType=def.valueType});function record(keyType,valueType,params){return!valueType||!valueType._zod?new ZodRecord(
{type:"record",keyType:string2(),valueType:keyType,...util_exports.normalizeParams(valueType)}):new ZodRecord({type:"record",keyType,valueType,...util_exports.normalizeParams(
params)})}var ZodEnum=$constructor("ZodEnum",(inst,def)=>{$ZodEnum.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>enumProcessor(inst,
ctx,json,params),inst.enum=def.entries,inst.options=[...inst._zod.values];let keys=new Set(Object.keys(def.entries));inst.extract=(values,params)=>{let newEntries={};
for(let value of values)if(keys.has(value))newEntries[value]=def.entries[value];else throw new Error(`Key ${value} not found in enum`);return new ZodEnum({...def,
checks:[],...util_exports.normalizeParams(params),entries:newEntries})},inst.exclude=(values,params)=>{let newEntries={...def.entries};for(let value of values)if(keys.
has(value))delete newEntries[value];else throw new Error(`Key ${value} not found in enum`);return new ZodEnum({...def,checks:[],...util_exports.normalizeParams(
params),entries:newEntries})}});function _enum(values,params){let entries=Array.isArray(values)?Object.fromEntries(values.map(v=>[v,v])):values;return new ZodEnum(
{type:"enum",entries,...util_exports.normalizeParams(params)})}var ZodLiteral=$constructor("ZodLiteral",(inst,def)=>{$ZodLiteral.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>literalProcessor(
inst,ctx,json,params),inst.values=new Set(def.values),Object.defineProperty(inst,"value",{get(){if(def.values.length>1)throw new Error("This schema contains mul\
tiple valid literal values. Use `.values` instead.");return def.values[0]}})});function literal(value,params){return new ZodLiteral({type:"literal",values:Array.
isArray(value)?value:[value],...util_exports.normalizeParams(params)})}var ZodTransform=$constructor("ZodTransform",(inst,def)=>{_ensureDefaultMemoizer(),$ZodTransform.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=
(ctx,json,params)=>transformProcessor(inst,ctx,json,params),inst._zod.parse=(payload,_ctx)=>{if(_ctx.direction==="backward")throw new $ZodEncodeError(inst.constructor.
name);payload.addIssue=issue2=>{if(typeof issue2=="string")payload.issues.push(util_exports.issue(issue2,payload.value,def));else{let _issue=issue2;_issue.fatal&&
(_issue.continue=!1),_issue.code??(_issue.code="custom"),"input"in _issue||(_issue.input=payload.value),_issue.inst??(_issue.inst=inst),payload.issues.push(util_exports.
issue(_issue))}};let output=def.transform(payload.value,payload);return output instanceof Promise?output.then(output2=>(payload.value=output2,payload)):(payload.
value=output,payload)}});function transform(fn){return new ZodTransform({type:"transform",transform:fn})}var ZodOptional=$constructor("ZodOptional",(inst,def)=>{
$ZodOptional.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>optionalProcessor(inst,ctx,json,params),inst.unwrap=()=>inst._zod.
def.innerType});function optional(innerType){return new ZodOptional({type:"optional",innerType})}var ZodExactOptional=$constructor("ZodExactOptional",(inst,def)=>{
$ZodExactOptional.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>optionalProcessor(inst,ctx,json,params),inst.unwrap=()=>inst.
_zod.def.innerType});function exactOptional(innerType){return new ZodExactOptional({type:"optional",innerType})}var ZodNullable=$constructor("ZodNullable",(inst,def)=>{
$ZodNullable.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>nullableProcessor(inst,ctx,json,params),inst.unwrap=()=>inst._zod.
def.innerType});function nullable(innerType){return new ZodNullable({type:"nullable",innerType})}var ZodDefault=$constructor("ZodDefault",(inst,def)=>{$ZodDefault.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>defaultProcessor(
inst,ctx,json,params),inst.unwrap=()=>inst._zod.def.innerType,inst.removeDefault=inst.unwrap});function _default(innerType,defaultValue){return new ZodDefault({
type:"default",innerType,get defaultValue(){return typeof defaultValue=="function"?defaultValue():util_exports.shallowClone(defaultValue)}})}var ZodPrefault=$constructor(
"ZodPrefault",(inst,def)=>{$ZodPrefault.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>prefaultProcessor(inst,ctx,json,params),
inst.unwrap=()=>inst._zod.def.innerType});function prefault(innerType,defaultValue){return new ZodPrefault({type:"prefault",innerType,get defaultValue(){return typeof defaultValue==
"function"?defaultValue():util_exports.shallowClone(defaultValue)}})}var ZodNonOptional=$constructor("ZodNonOptional",(inst,def)=>{$ZodNonOptional.init(inst,def),
ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>nonoptionalProcessor(inst,ctx,json,params),inst.unwrap=()=>inst._zod.def.innerType});function nonoptional(innerType,params){
return new ZodNonOptional({type:"nonoptional",innerType,...util_exports.normalizeParams(params)})}var ZodCatch=$constructor("ZodCatch",(inst,def)=>{$ZodCatch.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>catchProcessor(
inst,ctx,json,params),inst.unwrap=()=>inst._zod.def.innerType,inst.removeCatch=inst.unwrap});function _catch(innerType,catchValue){return new ZodCatch({type:"ca\
tch",innerType,catchValue:typeof catchValue=="function"?catchValue:util_exports.constantCatch(catchValue)})}var ZodPipe=$constructor("ZodPipe",(inst,def)=>{$ZodPipe.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>pipeProcessor(inst,
ctx,json,params),inst.in=def.in,inst.out=def.out});function pipe(in_,out){return new ZodPipe({type:"pipe",in:in_,out})}var ZodReadonly=$constructor("ZodReadonly",(inst,def)=>{$ZodReadonly.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>readonlyProcessor(
inst,ctx,json,params),inst.unwrap=()=>inst._zod.def.innerType});function readonly(innerType){return new ZodReadonly({type:"readonly",innerType})}var ZodCustom=$constructor("ZodCustom",(inst,def)=>{$ZodCustom.init(inst,def),ZodType.init(inst,def),inst._zod.processJSONSchema=(ctx,json,params)=>customProcessor(
inst,ctx,json,params)});function custom(fn,_params){return _custom(ZodCustom,fn??(()=>!0),_params)}function refine(fn,_params={}){return _refine(ZodCustom,fn,_params)}function superRefine(fn,params){
return _superRefine(fn,params)}var INCONCLUSIVE={REQUEST_FAILED:"Inconclusive: the request is refused, or goes wrong, with nothing done to it.",NO_WRITES:"Inconclusive: the request changes no\
 row that is compared.",NOT_REPLAYABLE:"Inconclusive: from the same rows, the request does not do the same again."},Inconclusive=class extends Error{code;evidence;constructor(code,message,evidence=[]){
super(message),this.code=code,this.evidence=evidence}},Disagreement=class extends Inconclusive{constructor(message,evidence){super("NOT_REPLAYABLE",message,evidence)}};
function concludeAnyway(error2){if(!(error2 instanceof Inconclusive))throw error2;let{code,message,evidence}=error2;return{findings:[{code,message,evidence,inconclusive:!0}]}}var DAY=864e5,NOT_A_DURATION=`is not a duration
Write it with its unit, such as 500ms, 10s or 1m30s.`,signedDuration=string2().regex(DURATION,NOT_A_DURATION).transform(text2=>parseDuration(text2)??0),duration2=signedDuration.
refine(ms=>ms>0&&ms<=DAY,"must be more than 0 and at most 24h"),name=string2().min(1),textMap=record(string2(),string2()),anyMap=record(string2(),unknown()),oneOrMany=union(
[name,array(name)]).transform(value=>[value].flat());function toRegExp(source){return source.startsWith("(?i)")?new RegExp(source.slice(4),"i"):new RegExp(source)}
var pattern=name.transform((source,context)=>{try{return toRegExp(source)}catch(error2){let why=messageOf(error2).replace(/^.*: /s,"");return context.addIssue(`\
is not a regular expression: ${why}
Put a backslash before a character that stands for itself.`),NEVER}});function noStack(){return new InputError("This step needs a stack, and the suite has none",{hint:"Add `stack: {}` to start the compose file beside the suite, or\
 use absolute URLs."})}function stackOf({stack}){if(!stack)throw noStack();return stack}function serviceOf(system,name2){return stackOf(system).service(name2)}var HttpClient=class{#origin;#library;#agent;constructor(origin,options={}){this.#origin=origin,this.#library=origin.startsWith("https:")?process.getBuiltinModule(
"node:https"):process.getBuiltinModule("node:http"),this.#agent=new this.#library.Agent(options)}send({method,path,headers,body,silence=0,signal}){let bytes=typeof body==
"string"?Buffer.from(body):void 0,length=bytes&&!headers?.["transfer-encoding"]&&{"content-length":bytes.length};return new Promise((resolve23,reject)=>{signal?.
throwIfAborted();let options={method,path,headers:{...headers,...length},agent:this.#agent,timeout:silence},request=this.#library.request(this.#origin,options),
reply,isOver=({complete,statusCode=0})=>complete||statusCode>=400,cut=error2=>(reply??request).destroy(error2),abort=()=>cut(signal?.reason);signal?.addEventListener(
"abort",abort),request.on("close",()=>signal?.removeEventListener("abort",abort)).on("timeout",()=>cut(new Error("it stayed silent"))).on("error",error2=>reply?
isOver(reply)||cut(error2):reject(error2)).on("response",head=>{reply=head,resolve23(head)}).on("upgrade",(head,socket)=>{socket.destroy(),resolve23(head)}),typeof body==
"object"?body.on("error",cut).pipe(request.on("close",()=>body.destroy())):(bytes&&request.write(bytes),request.end())})}close(){this.#agent.destroy()}};var Capture=class{#chunks=[];#size=0;get overflowed(){return this.#size>LIMITS.replyBytes}add(chunk){this.#size+=chunk.length,this.overflowed||this.#chunks.push(
chunk)}text(source){if(this.overflowed)throw new Failure(`${source} gave more than the limit of ${formatBytes(LIMITS.replyBytes)}`);return new TextDecoder().decode(
Buffer.concat(this.#chunks))}};function lastLines(text2,count=20){return text2.trim()?text2.trimEnd().split(/\r?\n/).slice(-count):[]}async function exchange({method,url,headers,body,signal}){let{origin,pathname,search}=new URL(url),elapsed=stopwatch(),reply=await new HttpClient(origin).send({
method,path:pathname+search,headers,body,signal}),capture=new Capture;for await(let chunk of reply)if(capture.add(chunk),capture.overflowed)break;return{status:reply.
statusCode??0,headers:mapValues({...reply.headersDistinct},(values=[])=>values.length>1?values:values.join()),text:capture.text("The reply"),ms:elapsed()}}var REQUEST_LINE=/^\s*(?:([A-Za-z-]+)\s+)?((?:\/|https?:\/\/)[^\r\n]*?)\s*$/,METHODS=["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS","TRACE","QUERY","PROP\
FIND","PURGE"];function parseRequestLine(line){let[,written="GET",target]=REQUEST_LINE.exec(line)??[],method=written.toUpperCase();return target&&METHODS.includes(
method)&&(target.startsWith("/")||URL.canParse(target))?{method,target}:void 0}var requestLine=string2().refine(parseRequestLine,`is not a request
Write a method and a path, such as "GET /health", or a whole URL.`),requestFields={request:requestLine.describe("`METHOD /path`, or a whole URL. The method defa\
ults to GET."),service:name.optional().describe("The service that a path is sent to. Default: the app."),auth:union([boolean2(),string2(),anyMap]).optional().describe(
"`false` sends no token, a map overrides claims, and text is the bearer token itself."),headers:textMap.optional().describe("Request headers."),json:unknown().optional().
describe("A body, sent as JSON."),form:textMap.optional().describe("A body, sent as a URL-encoded form."),body:string2().optional().describe("A body, sent as it\
 is.")};function oneBodyOnly(input6,context){let[first2,second]=["json","form","body"].filter(key=>input6[key]!==void 0);second&&context.addIssue({code:"custom",
path:[second],message:`cannot be sent together with "${first2}"`})}function requestNeeds({request,service,auth}){let isPath=/^\s*(\S+\s+)?\//.test(String(request));
return{stack:isPath,app:isPath&&!service,jwt:auth===!0||typeof auth=="object"}}async function tokenFor(given,url,system){let auth=given??(system.stack?.serviceAt(
url)!==void 0&&system.tokens.settings!==void 0);if(auth===!1)return;let token=typeof auth=="string"?auth.replace(/^Bearer /,""):await system.tokens.mint({claims:auth===
!0?{}:auth});return system.redactor.add(token),token}async function send(input6,system,signal){let{method="GET",target="/"}=parseRequestLine(input6.request)??{},
url=target.startsWith("/")?serviceOf(system,input6.service).url+target:target,service=system.stack?.serviceAt(url),given=Object.entries(input6.headers??{}).map(
([header,value])=>[header.toLowerCase(),value]),{type,body}=bodyOf(input6),all={accept:"*/*",...type&&{"content-type":type},...Object.fromEntries(given)},bytes=Buffer.
byteLength(body??""),{"content-length":stated=bytes,...headers}=all;if(Number(stated)!==bytes)throw new InputError(`The request cannot be sent: its content-leng\
th is ${stated}, and its body has ${plural(bytes,"byte")}`,{hint:"Leave that header out."});let token=headers.authorization===void 0?await tokenFor(input6.auth,
url,system):void 0;token!==void 0&&(headers.authorization=`Bearer ${token}`);try{let reply=await exchange({method,url,headers:mapValues(headers,value=>Buffer.from(
value).toString("latin1")),body,signal});service&&(service.state.silent=!1);let json=parseJson(reply.text);return system.redactor.learn([reply.headers,Array.isArray(
json)?json.slice(0,20):json]),{...reply,json}}catch(error2){throw service&&signal.aborted&&(service.state.tainted=!0),signal.throwIfAborted(),error2 instanceof KnownError?
error2:/^ERR_(INVALID|UNESCAPED)_/.test(codeOf(error2)??"")?new InputError(`The request cannot be sent: ${messageOf(error2)}`):(service&&(service.state.silent=!0),
await system.stack?.noticeExits(),new Failure(`${method} ${target} got no reply: ${service?.state.down?`service "${service.name}" is not running`:messageOf(error2)}`))}}
function bodyOf({json,form,body}){return json!==void 0?{type:"application/json",body:toJson(json)}:form?{type:"application/x-www-form-urlencoded",body:String(new URLSearchParams(
form))}:{body}}function replyEvidence({status,text:text2},redactor){let lines=redactor.clip(text2,2e3).split(/\r?\n/).slice(0,20);return text2.trim()?[{kind:"te\
xt",title:`reply ${status}`,lines}]:[]}var replayFields={ignore:oneOrMany.optional().describe("Tables and `table.column`s to leave out. `*` stands for any text."),database:name.optional().describe("A\
 PostgreSQL service, a database, or `service/database`. Default: the app's.")},replayResults={writes:number2().optional().describe("How many writes there were t\
o choose from."),replays:number2().optional().describe("How many replays were judged.")};function replayNeeds(written){return{...requestNeeds(written),stack:!0,
database:written.database?void 0:"own"}}import{setTimeout as sleep}from"node:timers/promises";var OVER=new Error("the work is over");async function pause(ms,signal){await sleep(ms,void 0,{signal}).catch(()=>signal?.throwIfAborted())}async function poll(attempt,signal,{
minGap=5,maxGap=250}={}){let start=performance.now();for(;;){signal.throwIfAborted();let result=await attempt();if(result)return result;await pause(Math.min(maxGap,
minGap+(performance.now()-start)/40),signal)}}function untilAborted(promise,signal){return new Promise((resolve23,reject)=>{let abort=()=>reject(signal?.reason);
signal?.aborted&&abort(),signal?.addEventListener("abort",abort),promise.then(resolve23,reject).finally(()=>signal?.removeEventListener("abort",abort))})}async function withDeadline(ms,reason,parent,work){
parent?.throwIfAborted();let controller=new AbortController,relay=()=>controller.abort(parent?.reason),timer=setTimeout(()=>controller.abort(reason()),ms);parent?.
addEventListener("abort",relay);try{return await work(controller.signal)}catch(error2){throw error2 instanceof Failure||controller.signal.throwIfAborted(),error2}finally{
clearTimeout(timer),parent?.removeEventListener("abort",relay),controller.abort(OVER)}}async function settleAll(promises){let started=[...promises],all=Promise.
all(started);return await Promise.allSettled([all,...started]),all}var TROUBLES={CRASHED:"A service exited during a replay.",NO_REPLY:"A replay was never answered, or its connection was dropped.",OPEN_TRANSACTION:"The app answe\
red and left its transaction open, so the next user of that connection inherits it."},EXIT_LAG=2e3,IDLE_TRANSACTION=3e3;function unfinished(writes){let list2=values=>`\
'{${[...new Set(values)].join()}}'`,[pids,ids]=[writes.map(({pid})=>pid),writes.map(({transaction})=>transaction%4294967296)];return`pid = any(${list2(pids)}) a\
nd (backend_xid::text = any(${list2(ids)}) or state like '%(aborted)')`}async function transactionsEnd(database,writes,signal){let text2=`select state = 'active\
' and pg_blocking_pids(pid) = '{}' as busy from pg_stat_activity where ${unfinished(writes)}`,busyAt=performance.now();return await poll(async()=>{let open2=await database.
query(text2,void 0,signal);return open2.some(({busy})=>busy)&&(busyAt=performance.now()),open2.length===0?"ended":performance.now()-busyAt>IDLE_TRANSACTION&&"le\
ft"},signal)==="ended"}var Medic=class{#stack;#database;#running;constructor(stack,database){this.#stack=stack,this.#database=database,this.#running=stack.services.
filter(({state})=>!state.down&&!state.job)}async examine(calls,leftOpen,since,signal){let silent=calls.find(({answer})=>answer?.silence),until=performance.now()+
(silent&&!silent.abandoned?EXIT_LAG:0),crashed=()=>this.#running.find(({state})=>state.down);await poll(async()=>(await this.#stack.noticeExits(),crashed()||performance.
now()>=until),signal,{minGap:30});let service=crashed()??(silent??calls[0])?.service,found=async(code,text2)=>({code,text:text2,evidence:await service?.logTail(
since)??[]});return crashed()?found("CRASHED",`service "${service?.name}" exits`):silent?found("NO_REPLY",silent.answer?.silence??""):leftOpen?found("OPEN_TRANS\
ACTION","the app leaves its transaction open"):void 0}async revive(calls,writes,signal){await settleAll([...new Set(calls.map(({service})=>service))].map(service=>service.
kill())),await this.#database.endSessions(unfinished(writes),signal);let down=this.#running.filter(({state})=>state.down);await settleAll(down.map(service=>service.
resume(signal))),await settleAll(down.map(service=>this.#stack.ready(service,signal)))}};var import_fastest_levenshtein=__toESM(require_mod(),1),LISTED=30;function suggest(name2,known){if(known.length===0)return"There are none to choose from.";let lower=known.
map(each=>each.toLowerCase()),best=(0,import_fastest_levenshtein.closest)(name2.toLowerCase(),lower);return(0,import_fastest_levenshtein.distance)(name2.toLowerCase(),
best)<=Math.max(2,name2.length/4)?`Did you mean "${known[lower.indexOf(best)]}"?`:`Choose from: ${known.slice(0,LISTED).join(", ")}${known.length>LISTED?", \u2026":
"."}`}var SEGMENT=/\.([\p{L}\p{N}_-]+)|\[(\d+)\]|\['([^']*)'\]|\["([^"]*)"\]/uy;function hasLookup(value){return typeof value=="string"&&value.includes("${{")}function parseLookup(inside){
let text2=inside.trim(),source=`.${text2}`,path=[];for(SEGMENT.lastIndex=0;SEGMENT.lastIndex<source.length;){let[,...forms]=SEGMENT.exec(source)??[],segment=forms.
find(form=>form!==void 0);if(segment===void 0)throw new InputError(`"${text2}" is not a look-up`,{hint:"A look-up is a path, such as ${{ steps.login.json.items[\
0].id }}. It has no operators or functions."});path.push(segment)}return{text:text2,path}}function parseTemplate(text2){let parts=[],from2=0;for(let open2=text2.
indexOf("${{");open2>=0;open2=text2.indexOf("${{",from2)){if(text2[open2-1]==="$"){parts.push(`${text2.slice(from2,open2)}{{`),from2=open2+3;continue}let close=text2.
indexOf("}}",open2);if(close<0)throw new InputError("This look-up has no closing }}",{hint:"For the characters themselves, write $${{."});parts.push(text2.slice(
from2,open2),parseLookup(text2.slice(open2+3,close))),from2=close+2}return[...parts,text2.slice(from2)].filter(part=>part!=="")}function mapTemplates(value,visit3){
return mapStrings(value,(text2,path)=>{try{return hasLookup(text2)?visit3(parseTemplate(text2),path):text2}catch(error2){throw(error2 instanceof InputError||error2 instanceof
Failure)&&(error2.details.at=path),error2}})}function forEachLookup(value,visit3){mapTemplates(value,parts=>{for(let part of parts)typeof part!="string"&&visit3(
part)})}function follow({text:text2,path},values){let value=valueAt(values,path);if(value!==void 0)return value;let depth=path.findIndex((_,index)=>valueAt(values,
path.slice(0,index+1))===void 0),[holder,key=""]=[valueAt(values,path.slice(0,depth)),path[depth]],where=depth===0?"there is":`${path.slice(0,depth).join(".")} \
has`;throw new(path[0]==="steps"&&depth>1?Failure:InputError)(`\${{ ${text2} }} finds nothing: ${where} no "${key}"`,{hint:isMap(holder)&&path[0]!=="env"?suggest(
key,Object.keys(holder)):void 0})}function joined(parts,insert2){return parts.reduce((text2,part)=>text2+(typeof part=="string"?part:insert2(part.value,text2)),
"")}var asText=parts=>joined(parts,toText);function resolveLookups(value,values,embedAt){return mapTemplates(value,(template,path)=>{let parts=template.map(part=>typeof part==
"string"?part:{value:follow(part,values)}),[only]=parts;return parts.length===1&&typeof only=="object"?only.value:(embedAt?.(path)??asText)(parts)})}var inPattern=parts=>joined(parts,value=>escapeRegExp(toText(value))),inRequest=parts=>joined(parts,(value,before)=>/^\s*(\S+\s+)?$/.test(before)?toText(value):
encodeURIComponent(Buffer.from(toText(value)).toString())),inShell=parts=>{let assignments=[],script=joined(parts,(value,before)=>{let name2=`acceptance_${assignments.
length+1}`;return assignments.push(`${name2}='${toText(value).replaceAll("'","'\\''")}'; `),{"'":`'"\${${name2}}"'`,'"':`\${${name2}}`,"":`"\${${name2}}"`}[openQuote(
before)]});return assignments.join("")+script};function openQuote(script){let open2=[],tokens=/\\[^']|(?<![^\s])#.*\n|<<-? ?(\w+).*\n(?:[\s\S]*?^\t*\1$|([\s\S]*))|\$\(|[()'"]/gm;
for(let token=tokens.exec(script);token;token=tokens.exec(script)){let[text2]=token,inside=open2.at(-1);if(inside==='"'&&!/^(\\|\$\(|"$)/.test(text2))tokens.lastIndex=
token.index+1;else{if(token[2]!==void 0)return'"';if(text2==="'"&&script[token.index-1]!=="\\"){if(tokens.lastIndex=script.indexOf("'",tokens.lastIndex)+1,tokens.
lastIndex===0)return"'"}else text2===")"||text2==='"'&&inside==='"'?open2.pop():/^("|\$?\()$/.test(text2)&&open2.push(text2)}}return open2.at(-1)==='"'?'"':""}function commandLine(words2){
let quote=word=>/^[\w./@:=+-]+$/.test(word)?word:`'${word.replaceAll("'","'\\''")}'`;return words2.map(quote).join(" ")}var ITEMS={findings:"finding",codes:"code"},FIELDS={result:["codes","findings"],finding:["code"]};function mentionsIn(expected,part,at,denied){if(!part)return[];
if(typeof expected=="string")return part==="code"||part==="codes"?[{code:expected,at,denied}]:[];let inList=(list2,as,path)=>list2.flatMap((item,index)=>mentionsIn(
item,as,[...path,index],denied));return Array.isArray(expected)?inList(expected,ITEMS[part],at):Object.entries(isMap(expected)?expected:{}).flatMap(([key,operand])=>{
let path=[...at,key];if(key==="$in")return Array.isArray(operand)?inList(operand,part,path):[];if(["$eq","$ne","$not"].includes(key))return mentionsIn(operand,part,
path,denied||key!=="$eq");let inner=key==="$contains"?ITEMS[part]:FIELDS[part]?.find(field=>field===key);return mentionsIn(operand,inner,path,denied)})}function codesWanted(expected){
return mentionsIn(expected,"result",[],!1).flatMap(({code,denied})=>denied?[]:code)}function checkCodes(expected,known){for(let{code,at}of mentionsIn(expected,"\
result",["expect"],!1))if(!known.includes(code)&&!hasLookup(code))throw new InputError(`This check has no code "${code}"`,{hint:suggest(code,known),at})}var evidenceSchema=discriminatedUnion("kind",[object({kind:literal("text"),title:string2(),lines:array(string2())}),object({kind:literal("log"),title:string2().
describe("The service that logged the lines."),lines:array(string2())}),object({kind:literal("diff"),title:string2(),lines:array(string2()).describe("Each line \
starts with `+`, `-` or a space.")}),object({kind:literal("table"),title:string2(),columns:array(string2()),rows:array(array(string2())),flagged:array(number2()).
optional().describe("Indexes of the rows that show the problem.")}),object({kind:literal("image"),title:string2(),path:string2().describe("A PNG file, relative \
to the report.")})]),placeSchema=object({file:string2(),line:number2(),column:number2(),length:number2().describe("How many characters of the line are meant."),
source:array(string2()).describe("The line, after the lines that lead up to it.")}),problemSchema=object({message:string2(),hint:string2().optional(),place:placeSchema.
optional(),evidence:array(evidenceSchema).optional()}),findingSchema=object({code:string2(),message:string2(),evidence:array(evidenceSchema),inconclusive:boolean2().
optional().describe("The check could not exercise what it is about.")});var CHECK_TIMEOUT=6e5;function defineCheck(definition){let{icon,extra,check:check2,...rest}=definition,outcomes=new WeakMap,result=object({ok:boolean2().describe(
"Whether the check found nothing."),findings:array(findingSchema).describe("What it found, each with a `code`, a `message` and `evidence`."),codes:array(string2()).
describe("The distinct codes of the findings, sorted.")});return{timeout:CHECK_TIMEOUT,...rest,standalone:{icon},result:result.extend(extra??{}),async run(input6,context){
let outcome=await check2(input6,context),{findings,evidence:_evidence,cases:_cases,...values}=outcome,codes3=[...new Set(findings.map(({code})=>code))].sort(),value={
...values,ok:findings.length===0,findings,codes:codes3};return outcomes.set(value,outcome),value},fails({findings},expected){let isPinned=Object.keys(result.shape).
some(field=>field in expected),wanted=codesWanted(expected),open2=findings.filter(({code,inconclusive})=>inconclusive?!wanted.includes(code):!isPinned),[first2]=open2;
return first2&&(open2.length===1?first2.message:`${first2.message} (and ${open2.length-1} more)`)},reports(value){let{findings,evidence,cases}=outcomes.get(value)??
{};return{findings,evidence,cases}}}}var atomicity_step_default=defineCheck({verb:"atomicity",summary:"Fails each of a request's database writes in turn. The rows must be as before or fully changed\
.",icon:"layers",main:"request",input:strictObject({...requestFields,...replayFields}).superRefine(oneBodyOnly),codes:{PARTIAL_WRITE:"After a failed write, the \
rows are neither as before nor fully changed.",LOST_WRITE:"The app answers as if it had succeeded, although a write failed and was not made good.",...TROUBLES,...INCONCLUSIVE},
extra:replayResults,refers:{service:"service"},embeds:{request:inRequest},needs:replayNeeds,async check({ignore:ignore2,database,...request},context){let[{Rig},
{checkAtomicity}]=await Promise.all([import("./rig-CAKSYNUD.js"),import("./check-S27U5RNE.js")]);return Rig.use({ignore:ignore2,database},context,
rig=>checkAtomicity(request,rig)).catch(concludeAnyway)}});import{Script}from"node:vm";function oneShapeOf(shapes){let byLead=new Map(shapes.map(({shape})=>[Object.keys(shape)[0]??"",shape]));return strictObject(Object.assign({},...byLead.values())).
partial().superRefine((value,context)=>{let complain=(path,message)=>context.addIssue({code:"custom",path,message}),keys=Object.keys(value),lead=keys.find(key=>byLead.
has(key)),shape=lead&&byLead.get(lead);if(!shape)return complain([],`needs one of these keys: ${[...byLead.keys()].join(", ")}`);for(let key of keys)key in shape||
complain([key],`does not go with "${lead}"${byLead.has(key)?`
Start each item with "- ".`:""}`);for(let[key,field]of Object.entries(shape))!keys.includes(key)&&!(field instanceof ZodOptional)&&complain([lead],`needs "${key}\
" beside it`)})}var FIND=`
  const [selector, enabled] = arguments;
  const squeeze = (text) => text.replace(/\\s+/g, ' ').trim();
  let found;
  try {
    if (selector.startsWith('text=')) {
      const wanted = squeeze(selector.slice(5));
      const says = (element) =>
        squeeze(element.matches('input[type=submit], input[type=button]') ? element.value : element.textContent) === wanted;
      found = [...document.querySelectorAll('body *')].filter((element) => says(element) && ![...element.children].some(says));
    } else if (selector.startsWith('xpath=')) {
      const nodes = document.evaluate(selector.slice(6), document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
      found = Array.from({ length: nodes.snapshotLength }, (_, index) => nodes.snapshotItem(index));
    } else {
      found = [...document.querySelectorAll(selector)];
    }
  } catch {
    return 'invalid';
  }
  const element = found.find(
    (node) => node.nodeType === 1 && node.getClientRects().length > 0 && getComputedStyle(node).visibility === 'visible',
  );
  return element && !(enabled && element.closest(':disabled')) ? element : null;`,OPTION=`
  const [list, wanted] = arguments;
  const options = [...list.querySelectorAll('option:enabled')];
  return options.find((option) => option.label.trim() === wanted) ?? options.find((option) => option.value === wanted) ?? null;`,TEXT=`
  const [element] = arguments;
  return element.matches('input, textarea, select') ? element.value : (element.innerText ?? element.textContent).trim();`,LANDING=`
  return {
    url: location.href,
    status: performance.getEntriesByType('navigation')[0]?.responseStatus || null,
    text: (document.body?.innerText ?? '').trim(),
    failed: /^(about|chrome-error):/.test(document.URL),
  };`;function expressionScript(expression2,asBoolean){return`
    const args = JSON.parse(arguments[0]);
    return ${awaited(expression2)}
      .then((value) => ({
        json: JSON.stringify(${asBoolean?"Boolean(value)":"value ?? null"}, (_, item) =>
          (typeof item === 'number' && !Number.isFinite(item)) || typeof item === 'bigint' ? String(item) : item),
      }))
      .catch((error) => ({ thrown: String(error) || 'an empty error' }));`}function awaited(expression2){return`(async () => (
${expression2.trim().replace(/;$/,"")}
))()`}var KEYS={Enter:"\uE007",Tab:"\uE004",Escape:"\uE00C",Space:"\uE00D",Backspace:"\uE003",Delete:"\uE017",ArrowLeft:"\uE012",ArrowUp:"\uE013",ArrowRight:"\uE014",
ArrowDown:"\uE015"},expression=name.superRefine((source,context)=>{try{new Script(awaited(source))}catch(error2){context.addIssue(`is not a JavaScript expressio\
n: ${messageOf(error2)}
For statements, write (() => { \u2026; return \u2026; })().`)}}),actionSchema=oneShapeOf([object({click:name.describe("The element to click.")}),object({type:string2().
describe("Text that replaces what a field holds."),into:name.describe("The field to type into.")}),object({select:string2().describe("The label or value of an o\
ption."),in:name.describe("The list to select in.")}),object({press:_enum(Object.keys(KEYS)).describe("A key, sent to what has the focus.")}),object({wait:name.
describe("An element that must become visible.")}),object({gone:name.describe("An element that must stop being visible.")}),object({until:expression.describe("A\
 JavaScript expression that must become truthy.")}),object({evaluate:expression.describe("A JavaScript expression to run once.")})]);function refuseLookupsInCode(written){
let code=(Array.isArray(written.do)?written.do:[]).map(action=>isMap(action)&&{until:action.until,evaluate:action.evaluate});forEachLookup({evaluate:written.evaluate,
do:code},({text:text2})=>{throw new InputError("JavaScript cannot hold a look-up",{hint:`Give the step \`args: { name: "\${{ ${text2} }}" }\`, and write args.nam\
e here.`})})}import{accessSync,constants}from"node:fs";import{delimiter,resolve}from"node:path";var BROWSERS=["chromium","firefox","webkit"];function browserNamed(value,at){let name2=BROWSERS.find(known=>known===value);if(name2)return name2;throw new InputError(
`There is no browser "${toText(value)}"`,{hint:`Choose from: ${BROWSERS.join(", ")}.`,at})}var VIEWPORT={width:1280,height:720},INSTALL={chromium:"Install Chrom\
e or Chromium and its chromedriver. On Debian: apt-get install chromium chromium-driver",firefox:"Install Firefox (on Debian: apt-get install firefox-esr) and g\
eckodriver (conda install -c conda-forge geckodriver).",webkit:"WebKit runs on Linux. On Debian or Ubuntu: apt-get install webkit2gtk-driver xvfb"};function isExecutable(path){
try{return accessSync(path,constants.X_OK),!0}catch{return!1}}function findEngine(name2){let find2=(...programs)=>{let folders=(process.env.PATH??"").split(delimiter).
filter(Boolean),found=programs.flatMap(program=>folders.map(folder=>resolve(folder,program))).find(isExecutable);if(found)return found;throw new UnavailableError(
`${name2} is not installed: ${programs[0]} is not on the PATH`,{hint:INSTALL[name2]})};switch(name2){case"chromium":return{capabilities:{"goog:loggingPrefs":{browser:"\
SEVERE"},"goog:chromeOptions":{binary:find2("google-chrome","chromium","chromium-browser","/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"),args:[
"--headless=new","--disable-gpu","--disable-dev-shm-usage","--disable-extensions","--disable-background-networking","--disable-component-update","--disable-brea\
kpad","--enable-unsafe-swiftshader","--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,SpareRendererForSitePerProcess",
...process.getuid?.()===0?["--no-sandbox"]:[]]}},driver:find2("chromedriver"),driverArgs:port=>[`--port=${port}`],userContexts:!0};case"firefox":return{capabilities:{
"moz:firefoxOptions":{binary:find2("firefox","firefox-esr","/Applications/Firefox.app/Contents/MacOS/firefox"),args:["-headless"],prefs:{"network.notify.changed":!1,
"fission.webContentIsolationStrategy":0,"dom.ipc.keepProcessesAlive.web":1}}},driver:find2("geckodriver"),driverArgs:port=>["--host=127.0.0.1",`--port=${port}`,
"--websocket-port=0"],userContexts:!0};case"webkit":return{capabilities:{},driver:find2("WebKitWebDriver"),driverArgs:port=>["--host=127.0.0.1",`--port=${port}`],
env:{WEBKIT_DISABLE_COMPOSITING_MODE:"1",WEBKIT_DISABLE_DMABUF_RENDERER:"1",GIO_USE_NETWORK_MONITOR:"base",NO_AT_BRIDGE:"1"},display:find2("Xvfb"),userContexts:!1}}}var PASSING=/^(StaleElementReference|ElementNotInteractable|ElementClickIntercepted|NoSuchElement)Error$/,UNLOADED=/unloaded|navigat|context (was )?destroyed|cannot find context|detached|discarded/i,
DISTURBANCE_GAP=1e3,firstLine=error2=>messageOf(error2).split(`
`)[0]??"",Page=class{#visit;#driver;#signal;#patience;#args;#obstacle="";constructor(visit3,signal,patience,args={}){this.#visit=visit3,this.#driver=visit3.lease.
driver,this.#signal=signal,this.#patience=patience,this.#args=toJson(args)}async open(url){await this.#once(`${url} to load`,()=>this.#driver.get(url).catch(error2=>{
let cause=/net::\w+|(?<=[?&]e=)\w+/.exec(messageOf(error2))?.[0];throw new Failure(`${url} did not load: ${cause??firstLine(error2)}`)})),await this.landing()}async landing(){
let{failed,...landing}=await this.#retry("the page to answer",()=>this.#driver.executeScript(LANDING));if(failed)throw new Failure(`the page did not load: ${landing.
text.replace(/\s+/g," ").slice(0,200)}`);return landing}perform(action){if("click"in action)return this.#use(action.click,"be clickable",element2=>element2.click());
if("into"in action)return this.#use(action.into,"be editable",async element2=>{await element2.clear(),await element2.sendKeys(action.type)});if("select"in action)
return this.#use(action.in,`offer "${action.select}"`,async list2=>{let option=await this.#driver.executeScript(OPTION,list2,action.select);return option?option.
click():!1});if("press"in action){let key=KEYS[action.press];return this.#once(`${action.press} to be handled`,()=>this.#driver.actions({async:!0}).sendKeys(key).
perform())}return"wait"in action?this.#retry(`${action.wait} to be visible`,()=>this.#find(action.wait)):"gone"in action?this.#retry(`${action.gone} to go`,async()=>!await this.#find(
action.gone)):"evaluate"in action?this.evaluate(action.evaluate):this.#retry(`${action.until} to hold`,async()=>{let{value,thrown}=await this.#run(action.until,
!0);return this.#obstacle=thrown??"",value===!0})}async read(target){let{text:text2}=await this.#retry(`${target} to be visible`,async()=>{let element2=await this.#find(
target);return element2&&{text:await this.#driver.executeScript(TEXT,element2)}});return text2}async evaluate(expression2){let{value,thrown}=await this.#once("t\
he expression to finish",()=>this.#run(expression2,!1));if(thrown)throw new Failure(`the page threw ${thrown}`);return value}async#run(expression2,asBoolean){let script=expressionScript(
expression2,asBoolean),reply=await this.#driver.executeScript(script,this.#args);return{value:JSON.parse(reply?.json??"null"),thrown:reply?.thrown}}async#find(target,enabled=!1){
let found=await this.#driver.executeScript(FIND,target,enabled);if(found!=="invalid")return found??void 0;throw new InputError(`"${target}" is not a valid selec\
tor`,{hint:"Write CSS, text=Save to find an element by what it says, or xpath=//button."})}#use(target,state,work){return this.#retry(`${target} to ${state}`,async signal=>{
let element2=await this.#find(target,!0);return signal.throwIfAborted(),element2&&await work(element2)!==!1})}#retry(what,attempt){let patient=signal=>attempt(signal).
catch(error2=>{if(!(error2 instanceof Error)||error2 instanceof KnownError||!PASSING.test(error2.name)&&!UNLOADED.test(error2.message))throw error2;this.#obstacle=
firstLine(error2)}),askedAt=performance.now(),watchful=async signal=>(performance.now()-askedAt>DISTURBANCE_GAP&&(await this.#visit.throwIfDisturbed(),askedAt=performance.
now()),patient(signal));return this.#once(what,signal=>poll(()=>watchful(signal),signal))}#once(what,work){this.#obstacle="";let late=()=>new Failure(`waited ${formatDuration(
this.#patience)} for ${what}${this.#obstacle&&` (${this.#obstacle})`}`);return withDeadline(this.#patience,late,this.#signal,signal=>untilAborted(work(signal),signal))}};import{createSocket}from"node:dgram";import{once}from"node:events";import{connect,createServer}from"node:net";var HOST="127.0.0.1";async function holdTcp(){let server=createServer().
listen(0,HOST);await once(server,"listening");let{port}=server.address(),client=connect(port,HOST),[[accepted]]=await Promise.all([once(server,"connection"),once(
client,"connect")]);server.close();let ends=[accepted,client];for(let end of ends)end.unref().on("error",()=>{});return{port,exclusive:!1,close:async()=>ends.map(
end=>end.destroyed||end.resetAndDestroy())}}async function holdUdp(){let socket=createSocket("udp4").bind(0,HOST).unref();return await once(socket,"listening"),
{port:socket.address().port,exclusive:!0,close:()=>once(socket.close(),"close")}}var PortReservations=class{#held=new Map;async reserve(protocol){let hold=await(protocol===
"udp"?holdUdp():holdTcp());return this.#held.has(hold.port)?this.reserve(protocol).finally(hold.close):(this.#held.set(hold.port,hold),hold.port)}makeWay(ports){
return this.release(ports.filter(port=>this.#held.get(port)?.exclusive))}async release(ports=this.#held.keys()){for(let port of[...ports]){let hold=this.#held.get(
port);this.#held.delete(port),await hold?.close()}}};import{spawn}from"node:child_process";import{once as once2}from"node:events";import{mkdtempSync}from"node:fs";import{tmpdir}from"node:os";import{join as join2}from"node:path";
var GUARD='read -r _; kill -s KILL -- "-$1"; rm -rf "$2" || { sleep 1; rm -rf "$2"; }';function startProgram(file,args,env={}){let home=mkdtempSync(join2(Buffer.
byteLength(tmpdir())>32?"/tmp":tmpdir(),"acceptance-")),inherited=Object.entries(process.env).filter(([name2])=>!/^XDG_.*_HOME$|^WAYLAND_DISPLAY$/.test(name2)),
child=spawn(file,args,{detached:!0,stdio:["ignore","pipe","pipe","pipe"],env:{...Object.fromEntries(inherited),...env,HOME:home,TMPDIR:home}}),guard=spawn("/bin\
/sh",["-c",GUARD,"acceptance-guard",String(child.pid??"none"),home],{detached:!0,stdio:["pipe","ignore","ignore"],env:{PATH:`${process.env.PATH}:/usr/bin:/bin`}}),
guarded=once2(guard,"exit").catch(()=>{}),output="",answer="",ended=!1,keep=chunk=>{output=`${output}${chunk}`.slice(-4e3)},stop2=async()=>{ended=!0,guard.stdin.
destroy(),await guarded;for(let stream of child.stdio)stream?.destroy()};return child.stdout?.on("data",keep),child.stderr?.on("data",keep),child.stdio[3]?.on("\
data",chunk=>{answer+=chunk}),child.on("error",keep).on("error",stop2).on("exit",stop2),{output:()=>output,answer:()=>answer,hasEnded:()=>ended,stop:stop2}}var START_MS=12e4,LOCAL="127.0.0.1,localhost";function createBrowser(name2){let engine=findEngine(name2),programs=[],nextWindow,open2=async signal=>{if(!nextWindow){
let url=await startDriver(engine,signal,(...args)=>{signal.throwIfAborted();let program=startProgram(...args);return programs.push(program),program});nextWindow=
engine.userContexts?await byUserContext(url,engine):bySession(url,engine)}return nextWindow()};return{async openWindow(parent){try{return await withDeadline(START_MS,
()=>new Error("it did not answer in time"),parent,signal=>untilAborted(open2(signal),signal))}catch(error2){parent.throwIfAborted();let lines=lastLines(programs.
map(program=>program.output()).join(`
`));throw new UnavailableError(`${name2} did not start: ${messageOf(error2)}`,{hint:`Check that ${engine.driver} is the driver for this version of the browser.`,
evidence:lines.length>0?[{kind:"text",title:"driver output",lines}]:[]})}},async close(){await Promise.all(programs.map(program=>program.stop()))}}}async function startDriver(engine,signal,start){
let env={...engine.env,DBUS_SESSION_BUS_ADDRESS:"disabled:",no_proxy:[process.env.no_proxy??process.env.NO_PROXY,LOCAL].filter(Boolean).join(",")};if(engine.display){
let args=["-displayfd","3","-nolisten","tcp","-nolisten","unix","-noreset"],display=start(engine.display,[...args,"-screen","0","1920x1080x24"]);if(await poll(async()=>display.
answer().endsWith(`
`)||display.hasEnded(),signal),display.hasEnded())throw new Error(`${engine.display} ended`);env.DISPLAY=`:${display.answer().trim()}`}for(let tries=3;tries>0;tries--){
let ports=new PortReservations,port=await ports.reserve("tcp");await ports.release();let url=`http://127.0.0.1:${port}`,driver=start(engine.driver,engine.driverArgs(
port),env),status={method:"GET",url:`${url}/status`,headers:{},signal};if(await poll(async()=>driver.hasEnded()||exchange(status).catch(()=>!1),signal),!driver.
hasEnded())return url}throw new Error(`${engine.driver} ended`)}async function createSession(url,capabilities){return(await import("./session-VMX5ZJYL.js")).
createSession(url,capabilities)}async function byUserContext(url,engine){let driver=await createSession(url,{...engine.capabilities,webSocketUrl:!0}),{connectBidi}=await import("./bidi-3HIV74IZ.js"),
bidi=await connectBidi((await driver.getCapabilities()).get("webSocketUrl"));return async()=>{let{userContext}=await bidi("browser.createUserContext",{}),{context}=await bidi(
"browsingContext.create",{type:"tab",userContext});return await bidi("browsingContext.setViewport",{context,viewport:VIEWPORT}),await driver.switchTo().window(String(
context)),{driver,discard:()=>bidi("browser.removeUserContext",{userContext})}}}function bySession(url,engine){return async()=>{let driver=await createSession(url,
engine.capabilities),frame=await driver.executeScript("return [outerWidth - innerWidth, outerHeight - innerHeight]");return await driver.manage().window().setRect(
{width:VIEWPORT.width+frame[0],height:VIEWPORT.height+frame[1]}),{driver,discard:()=>driver.quit()}}}var DISCARD_MS=1e4,BrowserPool=class{#idle=new Map;#running=new Set;#broken=new Map;#closing=new AbortController;warm(name2){this.#idle.has(name2)||this.#idle.set(
name2,[this.#prepare(createBrowser(name2))])}async lease(name2,signal){if(this.#broken.has(name2))throw this.#broken.get(name2);let idle=this.#idle.get(name2)??
[];this.#idle.set(name2,idle);let used=idle.shift(),prepared=used??this.#prepare(createBrowser(name2)),{browser}=prepared;try{let{driver,discard}=await untilAborted(
prepared.window,signal),discarded=()=>untilAborted(discard(),AbortSignal.timeout(DISCARD_MS)).then(()=>!0,()=>!1);return{name:name2,driver,release:async busy=>{
!busy&&await discarded()?idle.push(this.#prepare(browser)):await this.#end(browser)}}}catch(error2){if(signal.aborted)throw idle.push(prepared),error2;if(await this.#end(
browser),used)return this.lease(name2,signal);throw this.#broken.set(name2,error2),error2}}async dispose(){this.#closing.abort(),await Promise.all([...this.#running].
map(browser=>this.#end(browser)))}#prepare(browser){this.#running.add(browser);let window=browser.openWindow(this.#closing.signal);return window.catch(()=>{}),{
browser,window}}async#end(browser){await browser.close(),this.#running.delete(browser)}};import{randomUUID}from"node:crypto";import{mkdir,writeFile}from"node:fs/promises";import{dirname,join as join3}from"node:path";var ANSWER_MS=1e4,CONSOLE_LINES=5,Visit=class{lease;opened=!1;#stuck=!1;#owed;#console=[];#out;constructor(lease,out){this.lease=lease,this.#out=out}async throwIfDisturbed(message=""){
if(this.lease.name!=="chromium")return;let lines=(await this.#ask(()=>this.lease.driver.manage().logs().get("browser"))??[]).map(entry2=>entry2.message).filter(
line=>!line.includes("/favicon.ico "));if(this.#console.push(...lines.slice(-CONSOLE_LINES)),[message,...lines].some(line=>line.includes("net::ERR_NETWORK_CHANG\
ED")))throw new Disturbed("chromium dropped requests because the network of this machine changed")}async evidence(){let path=newPath();return this.#evidence(await this.#screenshot(
path)?path:void 0)}promisedEvidence(){return this.#owed??=newPath(),this.#evidence(this.#owed)}giveUp(){this.#stuck=!0}async close(){try{this.#owed&&await this.#screenshot(
this.#owed)}finally{await this.lease.release(this.#stuck)}}#evidence(path){let lines=this.#console.slice(-CONSOLE_LINES);return[...lines.length>0?[{kind:"text",
title:"console errors",lines}]:[],...path?[{kind:"image",title:`screenshot in ${this.lease.name}`,path}]:[]]}async#screenshot(path){let png=await this.#ask(()=>this.
lease.driver.takeScreenshot());if(!png)return!1;let file=join3(this.#out,path);return await mkdir(dirname(file),{recursive:!0}),await writeFile(file,png,"base64"),
!0}async#ask(command){if(!this.#stuck)return untilAborted(command(),AbortSignal.timeout(ANSWER_MS)).catch(()=>{this.giveUp()})}},newPath=()=>`attachments/screen\
shot-${randomUUID().slice(0,8)}.png`;var PATIENCE=3e4,input=strictObject({page:string2().refine(page=>page==="current"||page.startsWith("/")||/^https?:\/\//.test(page)&&URL.canParse(page),`is not a\
 page
Write a path such as /login, a whole URL, or "current" to stay on the open page.`).describe("A path or a whole URL to open, or `current` to stay on the page tha\
t is open."),service:name.optional().describe("The service that a path belongs to. Default: the app."),do:array(actionSchema).optional().describe("Actions, in o\
rder. Each waits until it can be done."),read:name.optional().describe("An element, whose text or value becomes `text`."),evaluate:expression.optional().describe(
"A JavaScript expression, whose awaited result becomes `value`."),args:unknown().optional().describe("Data that the JavaScript of this step sees as `args`."),patience:duration2.
optional().describe("How long each load, action and read may wait. Default: 30s.")}),visits=new WeakMap,browserOf=matrix=>browserNamed(matrix.browser??"chromium");
function poolOf({scope}){return scope.use(BrowserPool,async()=>new BrowserPool,pool=>pool.dispose())}function visitOf({run:run2,scenario,signal}){let open2=async()=>{
let visit3=new Visit(await(await poolOf(run2)).lease(browserOf(scenario.matrix),signal),run2.out);return visits.set(scenario,visit3),visit3};return scenario.scope.
use(Visit,open2,visit3=>visit3.close())}function from(at,work){return work.catch(error2=>{throw error2 instanceof KnownError&&(error2.details.at??=at),error2})}
async function browse(given,visit3,{system,signal}){let page=new Page(visit3,signal,given.patience??PATIENCE,given.args);if(given.page!=="current"&&(await page.
open(given.page.startsWith("/")?serviceOf(system,given.service).url+given.page:given.page),visit3.opened=!0),!visit3.opened)throw new InputError("No page is ope\
n yet",{hint:'Open one first, as in "browser: /".'});for(let[index,action]of(given.do??[]).entries())await from(["do",index,Object.keys(action)[0]??""],page.perform(
action));let read=given.read===void 0?void 0:await from(["read"],page.read(given.read)),value=given.evaluate===void 0?void 0:await from(["evaluate"],page.evaluate(
given.evaluate)),{url,status,text:text2}=await page.landing();return{value,text:read??text2,url,status}}var browser_step_default={verb:"browser",summary:"Opens \
a page in Chromium, Firefox or WebKit, acts on it and reads from it.",main:"page",input,result:object({value:unknown().describe("What `evaluate` gave."),text:string2().
describe("The text of the element that `read` names, or else of the page."),url:string2().describe("Where the page is at the end of the step."),status:number2().
nullable().describe("The status of that page's reply. Null in WebKit, which does not tell.")}),timeout:3e5,refers:{service:"service"},embeds:{page:inRequest},waivedBy:[
"status"],needs(written){refuseLookupsInCode(written);let isPath=String(written.page).startsWith("/");return{stack:isPath,app:isPath&&!written.service}},preload:async(_written,run2,_signal,matrix)=>(await poolOf(
run2)).warm(browserOf(matrix)),async run(given,context){let visit3=await visitOf(context),seen=await browse(given,visit3,context).catch(async error2=>{if(error2 instanceof
Cancelled&&visit3.giveUp(),error2 instanceof KnownError&&!(error2 instanceof Failure))throw error2;let failure2=error2 instanceof Failure?error2:new Failure(messageOf(
error2).split(`
`)[0]??"");throw await visit3.throwIfDisturbed(failure2.message),new Failure(failure2.message,{...failure2.details,evidence:await visit3.evidence()})});return await visit3.
throwIfDisturbed(),seen},fails:({status,url})=>status!==null&&status>=400?`${url} answered ${status}`:void 0,shows:(_,{scenario})=>visits.get(scenario)?.promisedEvidence()??
[]};import{resolve as resolve3}from"node:path";function excerpt(text2,count=12){let lines=text2.trim()?text2.trimEnd().split(/\r?\n/):[],shown2=lines.slice(0,count).map(clip2);return lines.length>count?[...shown2,
`\u2026 ${lines.length-count} more lines`]:shown2}function clip2(line){return line.length>500?`${line.slice(0,500).replace(/[\w.~+/-]{1,200}$/,"")}\u2026`:line}
function textEvidence(title2,lines){return lines.length>0?[{kind:"text",title:title2,lines}]:[]}function replyEvidence2(status,body){return{kind:"text",title:"r\
eply",lines:[`HTTP ${status}`,...excerpt(body)]}}function logExcerpt(lines,end){let folded2=foldTraces(lines.filter(line=>/[^\s^~]/.test(line)));if(end==="last")
return folded2.slice(-12).map(clip2);let first2=throughError(folded2)??folded2.slice(0,12),second=throughError(folded2.slice(first2.length))??[],differs=second.
slice(-4,-1).some(line=>!first2.includes(line));return[...first2,...differs?second:[]].map(clip2)}function throughError(lines){let start=lines.slice(0,30),shape=start.
map(line=>/^\s/.test(line)?"f":"-").join(""),[error2]=/^-*f(-{0,3}f)*/.exec(shape)??[];return error2?start.slice(0,error2.length+2):void 0}function foldTraces(lines){
let runs=[];for(let line of lines){let last=runs.at(-1);last&&/^\s/.test(line)&&/^\s/.test(last[0]??"")?last.push(line):runs.push([line])}return runs.flatMap(run2=>run2.
length>6?[...run2.slice(0,2),"  \u2026",...run2.slice(-2)]:run2)}function cleanPrefix(prefix=""){let core=prefix.replace(/^\/+|\/+$/g,"");return core&&`/${core}`}function isUrl(text2){return/^https?:\/\//i.test(text2)}function isRefusal(status){
return status===401||status===403}function flag(name2,value){return String(value??"")?[`--${name2}=${value}`]:[]}var LOG_LINES_READ=2e3,targetFields={service:name.optional().describe("The service to test. Default: the app."),url:string2().refine(text2=>isUrl(text2)&&URL.canParse(
text2),"is not a URL that starts with http:// or https://").optional().describe("The API to test, when it is not a service of the stack."),prefix:string2().optional().
describe("The path that the API is mounted at, such as `/v1`."),auth:requestFields.auth};function oneTargetOnly({service,url},context){service&&url&&context.addIssue(
{code:"custom",path:["url"],message:'cannot be given together with "service"'})}function targetNeeds({service,url,auth}){return{stack:!url,app:!url&&!service,jwt:auth===
!0||typeof auth=="object"}}function originOf({url,service},{system}){return url?.replace(/\/+$/,"")??serviceOf(system,service).url}async function aim(input6,context,work){
let{system,signal,run:run2}=context,baseUrl=originOf(input6,context)+cleanPrefix(input6.prefix),service=system.stack?.serviceAt(baseUrl),token=await tokenFor(input6.
auth,baseUrl,system),flushed,logs=async(since,until,end)=>service?(flushed??=service.flushLog(signal),await flushed,logBetween(service,{since,until,signal},end)):
[];try{return await work({baseUrl,token,logs,temp:run2.tempFolder("api"),signal})}finally{service&&signal.aborted&&(service.state.tainted=!0)}}async function logBetween(service,window,end){
let lines=[];for await(let batch of service.log(window))if(lines=lines.concat(batch.map(({text:text2})=>text2)),end==="last")lines=lines.slice(-LOG_LINES_READ);else if(lines.
length>=LOG_LINES_READ)break;let shown2=logExcerpt(lines,end);return shown2.length>0?[{kind:"log",title:service.name,lines:shown2}]:[]}var BRUNO_CODES={BRUNO_TEST_FAILED:"A test or an assertion of a request failed.",BRUNO_REQUEST_FAILED:"A request got no reply, its script broke, or it got a sta\
tus of 400 or more and asserts nothing.",BRUNO_FILE_SKIPPED:"Bruno left out a file that it cannot parse, or that prompts for a value.",BRUNO_OUTSIDE_STACK:"A re\
quest to a host outside the stack was stopped.",BRUNO_UNAUTHORIZED:"Every reply was 401 or 403.",BRUNO_NOTHING_TESTED:"No request was sent, or none got a reply."},
SCHEMATHESIS_CODES={SCHEMATHESIS_SERVER_ERROR:"A request got a 5xx status.",SCHEMATHESIS_CHECK_FAILED:"A reply failed another of Schemathesis's checks.",SCHEMATHESIS_ERROR:"\
An operation could not be tested in full, or Schemathesis failed for a reason of its own.",SCHEMATHESIS_UNAUTHORIZED:"The operations that need credentials let n\
o request past 401 or 403.",SCHEMATHESIS_NOTHING_TESTED:"No operation was tested, or no request succeeded."},DRIFT_CODES={OPENAPI_OPERATION_ADDED:"The service h\
as an operation that the document lacks.",OPENAPI_OPERATION_REMOVED:"The document has an operation that the service lacks.",OPENAPI_OPERATION_CHANGED:"An operat\
ion, or a component that it uses, differs.",OPENAPI_DOCUMENT_CHANGED:"Something that belongs to no operation differs, such as `info`.",OPENAPI_NOTHING_COMPARED:"\
Neither document has an operation."};import{writeFile as writeFile3}from"node:fs/promises";import{join as join7}from"node:path";import{existsSync}from"node:fs";import{dirname as dirname2,join as join4}from"node:path";var chains=new Map;function foldersUp(folder){let chain=chains.get(folder);
return chain||(chain=dirname2(folder)===folder||existsSync(join4(folder,".git"))?[folder]:[folder,...foldersUp(dirname2(folder))],chains.set(folder,chain)),chain}
function findUp(folder,...names){for(let above of foldersUp(folder)){let found=names.map(name2=>join4(above,name2)).find(path=>existsSync(path));if(found)return found}}import{existsSync as existsSync2}from"node:fs";import{mkdtemp,rename,rm,writeFile as writeFile2}from"node:fs/promises";import{homedir}from"node:os";import{join as join6,
resolve as resolve2}from"node:path";import{mkdir as mkdir2,stat,utimes}from"node:fs/promises";import{join as join5}from"node:path";var HEARTBEAT_MS=2e3,ABANDONED_MS=3e4;async function withLock(folder,signal,work){let number3=0,turn=await poll(async()=>{for(;;number3++){let path=join5(folder,
String(number3));if(await create(path))return path;if(Date.now()-(await stat(path)).mtimeMs<ABANDONED_MS)return!1}},signal,{minGap:50}),touch=time2=>utimes(turn,
time2,time2).catch(()=>{}),heartbeat=setInterval(()=>touch(new Date),HEARTBEAT_MS);try{await work()}finally{clearInterval(heartbeat),await touch(new Date(0))}}async function create(path){
try{return await mkdir2(join5(path,".."),{recursive:!0}),await mkdir2(path),!0}catch(error2){if(codeOf(error2)==="EEXIST")return!1;throw new UnavailableError(`T\
ools cannot be installed: ${messageOf(error2)}`,{hint:"Set ACCEPTANCE_TOOLS to a folder that you can write to."})}}var toStderr=message=>{process.stderr.write(`${message}
`)},host={info:toStderr,warn:toStderr},failures=new Map;function setToolHost(next){host=next}function storeFolder(){let{ACCEPTANCE_TOOLS,XDG_CACHE_HOME}=process.
env;return resolve2(ACCEPTANCE_TOOLS||join6(XDG_CACHE_HOME||join6(homedir(),".cache"),"acceptance","tools"))}async function ensureInstalled(tool,signal){let folder=join6(
storeFolder(),tool.key),marker=`${folder}.ready`,isReady=()=>existsSync2(marker)&&existsSync2(folder);return isReady()||await withLock(`${folder}.lock`,signal,async()=>{
if(isReady())return;if(failures.has(folder))throw failures.get(folder);await remove(marker);let restored=await restore(tool,folder);restored||await install(tool,
folder,signal),await writeFile2(marker,""),restored||await tolerate(`save ${tool.title} to`,host.cache?.save(tool.key,folder))}),folder}async function restore(tool,folder){
return await remove(folder),!await tolerate(`restore ${tool.title} from`,host.cache?.restore(tool.key,folder))||!existsSync2(folder)?!1:(host.info(`Restored ${tool.
title} from the cache`),!0)}async function install(tool,folder,signal){host.info(`Installing ${tool.title}`);let fresh=await mkdtemp(`${folder}.new-`);try{await tool.
install(fresh,signal),await remove(folder),await rename(fresh,folder)}catch(error2){throw error2 instanceof UnavailableError&&failures.set(folder,error2),error2}finally{
await remove(fresh)}}async function tolerate(action,work){try{return await work}catch(error2){host.warn(`Could not ${action} the cache: ${messageOf(error2)}`);return}}
function remove(path){return rm(path,{recursive:!0,force:!0,maxRetries:3})}import{createHash}from"node:crypto";import{spawn as spawn2}from"node:child_process";import{Readable}from"node:stream";function runCommand(file,args,options={}){let{cwd,env,stdin,signal,install:install2}=options;return new Promise((resolve23,reject)=>{signal?.throwIfAborted();let child=spawn2(
file,args,{cwd,env,detached:!0}),stdout=new Capture,stderr=new Capture,killGroup=()=>{try{child.pid&&process.kill(-child.pid,"SIGKILL")}catch{}};signal?.addEventListener(
"abort",killGroup),child.stdout.on("data",chunk=>stdout.add(chunk)),child.stderr.on("data",chunk=>stderr.add(chunk)),child.stdin.on("error",()=>{}),stdin instanceof
Readable?stdin.on("error",reject).pipe(child.stdin):child.stdin.end(stdin),child.on("error",error2=>{let why=codeOf(error2)==="ENOENT"?"is not installed":`could\
 not be started (${error2.message})`;reject(new UnavailableError(`${file} ${why}`,{hint:install2}))}),child.on("exit",killGroup),child.on("close",code=>{if(signal?.
removeEventListener("abort",killGroup),signal?.aborted)return reject(signal.reason);try{resolve23({exitCode:code??128,stdout:stdout.text(file),stderr:stderr.text(
file)})}catch(error2){reject(error2)}})})}function keyOf(name2,pins){let digest=createHash("sha256").update(JSON.stringify(pins)).digest("hex").slice(0,12);return`${name2}-${process.platform}-${process.
arch}-${digest}`}async function runInstaller(title2,[file,...args],options){let{cwd,signal,hint}=options,{exitCode,stdout,stderr}=await runCommand(file,args,{cwd,
signal,install:hint});if(exitCode!==0)throw new UnavailableError(`${title2} could not be installed`,{hint,evidence:[{kind:"text",title:"the installer's output",
lines:lastLines(stdout+stderr)}]})}var SCRIPT="node_modules/@usebruno/cli/bin/bru.js";async function findBruno(folder,signal){return{file:process.execPath,args:[findUp(folder,SCRIPT)??join7(await pinned(
signal),SCRIPT)]}}async function pinned(signal){let{default:lock}=await import("./package-lock-UG6WSNR4.js"),manifest=lock.packages[""],version2=manifest.dependencies["\
@usebruno/cli"],title2=`Bruno ${version2}`,install2=async cwd=>{await writeFile3(join7(cwd,"package.json"),JSON.stringify(manifest)),await writeFile3(join7(cwd,
"package-lock.json"),JSON.stringify(lock)),await runInstaller(title2,["npm","ci","--prefix",cwd,"--ignore-scripts","--no-audit","--no-fund"],{cwd,signal,hint:"B\
runo is installed with npm, which must reach its registry. Or add @usebruno/cli to the project's own packages."})};return ensureInstalled({title:title2,key:keyOf(
`bruno-${version2}`,lock),install:install2},signal)}var variable=string2().regex(/^[\w.-]+$/,'may hold only letters, digits, ".", "-" and "_"'),host2=string2().regex(/^(\*\.)?[\w.-]+(:\d+)?$/,`is not a host
Write a name with or without a port, such as login.example.com.`),bruno_step_default=defineCheck({verb:"bruno",summary:"Runs a Bruno collection against a servic\
e.",icon:"send",main:"collection",input:strictObject({collection:name.describe("The collection's folder, or a folder or request in it."),...targetFields,environment:name.
optional().describe("One of the collection's environments."),variables:record(variable,string2()).default({}).describe("Variables, which override the environmen\
t's."),"url-variable":variable.default("baseUrl").describe("The variable that gets the service's URL and the prefix."),"token-variable":variable.default("token").
describe("The variable that gets the suite's token."),tags:oneOrMany.optional().describe("Runs only the requests with one of these tags."),"exclude-tags":oneOrMany.
optional().describe("Leaves out the requests with one of these tags."),hosts:oneOrMany.pipe(array(host2)).optional().describe("Hosts outside the stack that the \
collection may call."),sandbox:_enum(["safe","developer"]).optional().describe("Bruno's script sandbox. `developer` allows npm packages.")}).superRefine(oneTargetOnly),
codes:BRUNO_CODES,continues:!0,refers:{collection:"file",service:"service"},needs:targetNeeds,preload:({collection},{dir},signal)=>findBruno(resolve3(dir,String(
collection)),signal),async check(input6,context){let{checkEnvironment,findCollection}=await import("./collection-4HD6L5GI.js"),{runBruno}=await import("./run-T5VVBVP4.js"),
path=resolve3(context.run.dir,input6.collection),collection=findCollection(path);input6.environment&&checkEnvironment(collection,input6.environment);let tool=await findBruno(
path,context.signal),ports=context.system.stack?.services.flatMap(({state})=>Object.values(state.published))??[];return aim(input6,context,target=>runBruno(tool,
target,{...input6,collection,urlVariable:input6["url-variable"],tokenVariable:input6["token-variable"],excludeTags:input6["exclude-tags"],hosts:[...ports.map(port=>`\
127.0.0.1:${port}`),...input6.hosts??[]]}))}});var SIDE_CHANNEL="acceptance",HIDDEN="information_schema";function identifier(name2){return`"${name2.replaceAll('"','""')}"`}function literal2(text2){let quoted=`\
'${text2.replaceAll("'","''")}'`;return text2.includes("\\")?` E${quoted.replaceAll("\\","\\\\")}`:quoted}var APP_SCHEMA=`n.nspname !~ '^pg_' and n.nspname <> '${HIDDEN}\
'`;function notOfExtension(catalog,oid){return`not exists (select from pg_depend e where e.classid = '${catalog}'::regclass and e.objid = ${oid} and e.deptype =\
 'e')`}var STATEMENTS=["insert","update","delete","truncate"],objectOf=(key,part)=>`${HIDDEN}.acceptance_${key}_${part}`;async function setTrap(database,trap,signal){let{
key,tables,statements,nth,action}=trap,[seen,caught,armed,spring]=["seen","caught","armed","spring"].map(part=>objectOf(key,part)),isArmed=`(select last_value =\
 1 from ${armed})`,effect=action==="hold"?`while ${isArmed} loop perform pg_sleep(0.002); end loop;`:`raise exception using errcode = ${literal2(action.sqlstate)}\
,
           message = format(${literal2(action.message)}, tg_op, tg_table_name);`,body=`
    declare
      statement text := statement_timestamp() || ' ' || tg_relid;
      number bigint;
    begin
      if current_setting('application_name') = '${SIDE_CHANNEL}' or not ${isArmed} then return null; end if;
      -- An upsert or a merge fires once for each thing that it may do, and is one write.
      if tg_op <> 'INSERT' and current_setting('acceptance.${key}_last', true) = statement
        and current_query() ~* 'on\\s+conflict|merge\\s+into' then return null; end if;
      perform set_config('acceptance.${key}_last', statement, true);
      number := nextval('${seen}');
      if ${nth?`number <> ${nth}`:"false"} then return null; end if;
      perform nextval('${caught}');
      ${effect}
      return null;
    end`,triggers=tables.map(table=>`create trigger acceptance_${key} before ${statements.join(" or ")} on ${table} for each statement execute function ${spring}\
()`),script=[...[seen,caught,armed].map(sequence=>`create sequence ${sequence}`),`create function ${spring}() returns trigger language plpgsql security definer \
as ${literal2(body)}`,...triggers];await database.forcibly(script.join(`;
`),signal)}async function trapCounts(database,key,signal){let count=part=>`(select last_value - (not is_called)::int from ${objectOf(key,part)}) as ${part}`,text2=`\
select ${count("caught")}, ${count("seen")}`,[counts2]=await database.query(text2,void 0,signal);return counts2??{caught:0,seen:0}}async function disarmTrap(database,key,signal){
await database.query("select setval(to_regclass($1), 2)",[objectOf(key,"armed")],signal)}async function removeTrap(database,key,signal){let sequences=["seen","c\
aught","armed"].map(part=>objectOf(key,part)),text2=`drop function if exists ${objectOf(key,"spring")} cascade; drop sequence if exists ${sequences.join(", ")}`;
await database.forcibly(text2,signal)}var RATE=/^(\d+(?:\.\d+)?) ?([kKMG])(B\/s|bit\/s|bps)$/,KILOS={k:1,K:1,M:1e3,G:1e6},MAX=100*1e6,rate=string2().regex(RATE,`is not a rate
Write it with its unit, such as 64kB/s, 1MB/s or 2Mbit/s.`).transform(text2=>{let[,amount,prefix="",unit]=RATE.exec(text2)??[];return Number(amount)*(KILOS[prefix]??
0)/(unit==="B/s"?1:8)}).refine(kilobytes=>kilobytes>=1&&kilobytes<=MAX,"must be between 1kB/s and 100GB/s").transform(Math.round);var FAULT_KINDS=["stop","kill","pause","partition","latency","reset","blackhole","bandwidth","drop-table","drop-database","fail-write","hold-write","lock-table",
"kill-connections","read-only"],faultFields={kind:_enum(FAULT_KINDS).describe("The kind of fault."),service:name.optional().describe("The service that suffers. \
Default: the app."),to:name.optional().describe("The service at the other end of the link that suffers."),delay:duration2.optional().describe("What `latency` ad\
ds to each round trip."),rate:rate.optional().describe("What `bandwidth` lets through, such as `64kB/s` or `2Mbit/s`."),table:name.optional().describe("The tabl\
e, with its schema if the name alone is not clear."),statement:_enum(STATEMENTS).optional().describe("Only writes of this kind. Default: all."),nth:int().min(1).
optional().describe("Only this one of the matching writes, counted from 1. Default: each."),sqlstate:string2().regex(/^(?!00000)[\dA-Z]{5}$/,`is not a SQLSTATE
It has five digits or capitals, such as 40001.`).optional().describe("The code of the error that the write raises. Default: 58030, an I/O error."),database:name.
optional().describe("A PostgreSQL service, a database, or `service/database`. Default: the app's.")};var onService={on:"service",takes:{service:"optional"}},startAgain=async(fault,system,signal)=>{let service=serviceOf(system,fault.service);await service.resume(
signal),await stackOf(system).ready(service,signal)},stop={...onService,effect:"The service gets its stop signal and its grace period, and stays down.",apply:(fault,system,signal)=>serviceOf(
system,fault.service).stop(signal),heal:startAgain,leftToReset:!0},kill={...onService,effect:"The service is killed with no warning, and stays down.",apply:(fault,system)=>serviceOf(
system,fault.service).kill(),heal:startAgain,leftToReset:!0},pause2={...onService,effect:"The service is frozen: its connections stay open and nothing answers.",
async apply(fault,system){let service=serviceOf(system,fault.service);await settleAll(service.containers.map(async container=>{let{Running,Paused}=(await container.
inspect()).State;if(!Running)throw new Failure(`Service "${service.name}" is not running, so it cannot be paused`);Paused||await container.pause()}))},async heal(fault,system,signal){
let service=serviceOf(system,fault.service);await service.thaw()&&await stackOf(system).ready(service,signal)}};async function destroyDatabase(database,beside,signal){await database.disconnect(),await beside.query(`drop database if exists ${identifier(database.name)} with\
 (force)`,void 0,signal)}var KEY=`select quote_ident(attname) from pg_index i join pg_attribute on attrelid = c.oid and attnum = any(i.indkey)
  where indrelid = c.oid and indisprimary`,TABLES=`
select c.oid, format('%I.%I', n.nspname, c.relname) as sql, c.relkind::text as kind,
  case n.nspname when 'public' then c.relname::text else n.nspname || '.' || c.relname end as name,
  array(select quote_ident(attname) from pg_attribute
        where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum) as columns,
  array(${KEY} order by attnum) as key,
  array(${KEY} and atttypid = any('{int2,int4,int8,numeric,uuid,text,varchar,bpchar}'::regtype[]) order by attnum) as "plainKey"
from pg_class c join pg_namespace n on n.oid = c.relnamespace
where c.relkind in ('r', 'p', 'm') and c.relispopulated and ${APP_SCHEMA} and ${notOfExtension("pg_class","c.oid")}
order by 2`;function listTables(database,signal){return database.query(TABLES,void 0,signal)}async function findTable(database,name2,signal){let tables=(await listTables(
database,signal)).filter(({kind})=>kind!=="m"),plain=text2=>text2.replaceAll('"',""),spellings=[table2=>table2.name===name2||table2.sql===name2,table2=>table2.name===
plain(name2)||plain(table2.sql)===plain(name2),table2=>table2.name===name2.toLowerCase()||plain(table2.sql)===name2.toLowerCase(),table2=>table2.name.endsWith(`\
.${plain(name2)}`)],[table,...others]=spellings.map(fits2=>tables.filter(fits2)).find(({length})=>length>0)??[];if(table&&others.length===0)return table;let names=(table?
[table,...others]:tables).map(candidate=>candidate.name);throw new Failure(table?`More than one schema has a table "${name2}"`:`The database has no table "${name2}\
"`,{hint:suggest(name2,names),at:["table"]})}async function familyOf(database,{oid},signal){return(await database.query(`
    with recursive family(oid) as (select $1::oid union select inhrelid from pg_inherits join family on inhparent = oid)
    select format('%I.%I', nspname, relname) as sql
    from family join pg_class c using (oid) join pg_namespace n on n.oid = relnamespace`,[oid],signal)).map(({sql})=>sql)}var parkedName=({key})=>`acceptance_${key}`,DOOMED=`
with recursive doomed(oid) as (
  select $1::oid
  union
  select follower from doomed join (
    select inhparent as leader, inhrelid as follower from pg_inherits
    union all
    select refobjid, ev_class from pg_depend join pg_rewrite r on r.oid = objid
    where classid = 'pg_rewrite'::regclass and refclassid = 'pg_class'::regclass and rulename = '_RETURN'
  ) links on leader = oid
),
relations as (
  select c.oid, nspname, relname, 'dropped_' || c.oid as parked,
    case relkind when 'v' then 'view' when 'm' then 'materialized view' when 'f' then 'foreign table' else 'table' end as kind
  from doomed join pg_class c using (oid) join pg_namespace n on n.oid = relnamespace
),
keys as (
  select format('alter table only %I.%I %%s trigger %I', nspname, relname, tgname) as statement
  from pg_trigger join pg_constraint k on k.oid = tgconstraint join pg_class c on c.oid = tgrelid
  join pg_namespace n on n.oid = relnamespace
  where contype = 'f' and tgenabled = 'O' and tgrelid not in (select oid from doomed)
    and (conrelid in (select oid from doomed) or confrelid in (select oid from doomed))
)
select
  array(select replace(statement, '%s trigger', 'disable trigger') from keys)
    || array(select format('alter %1$s %2$I.%3$I rename to %4$I; alter %1$s %2$I.%4$I set schema %5$I', kind, nspname, relname, parked, $2::text) from relations\
)
    as apply,
  array(select format('drop %s if exists %I.%I cascade', kind, nspname, relname) from relations)
    || array(select format('alter %1$s %5$I.%4$I set schema %2$I; alter %1$s %2$I.%4$I rename to %3$I', kind, nspname, relname, parked, $2::text) from relations\
)
    || array(select replace(statement, '%s trigger', 'enable trigger') from keys)
    as heal`,dropTable={effect:"The table is gone, with its views and the keys that point at it. Healing brings it back with its rows.",on:"database",takes:{table:"\
required",database:"optional"},async plan(fault,{databases},signal){let database=databases.own(fault.database),{oid}=await findTable(database,fault.table??"",signal);
return(await database.query(DOOMED,[oid,parkedName(fault)],signal))[0]??{}},apply(fault,{databases},signal){let script=[`create schema ${parkedName(fault)}`,...fault.
memo.apply??[]];return databases.own(fault.database).forcibly(script.join(`;
`),signal)},async heal(fault,{databases},signal){let database=databases.own(fault.database),parked=await database.query("select from pg_namespace where nspname \
= $1",[parkedName(fault)],signal),script=[...fault.memo.heal??[],`drop schema ${parkedName(fault)}`];parked.length&&await database.forcibly(script.join(`;
`),signal)}},dropDatabase={effect:"Its connections are ended and the database is gone. Healing brings it back with its rows.",on:"database",takes:{database:"opt\
ional"},async apply(fault,{databases},signal){let database=databases.own(fault.database),beside=databases.beside(database),name2=identifier(database.name);await database.
disconnect(),await beside.query(`alter database ${name2} allow_connections false`,void 0,signal),database.noteSevered();let end="select pg_terminate_backend(pid\
) from pg_stat_activity where datname = $1";await poll(async()=>(await beside.query(end,[database.name],signal)).length===0,signal),await beside.query(`alter da\
tabase ${name2} rename to ${parkedName(fault)}`,void 0,signal)},async heal(fault,{databases},signal){let database=databases.own(fault.database),beside=databases.
beside(database),name2=identifier(database.name);(await beside.query("select from pg_database where datname = $1",[parkedName(fault)],signal)).length&&(await destroyDatabase(
database,beside,signal),await beside.query(`alter database ${parkedName(fault)} rename to ${name2}`,void 0,signal)),await beside.query(`alter database ${name2} \
allow_connections true`,void 0,signal)}};function linksOf(endpoint){let{Links}=endpoint;return Object.fromEntries((Links??[]).map(link=>link.split(":").reverse()))}function endpointsOf({Id,NetworkSettings},links={}){
return Object.entries(NetworkSettings.Networks).filter(([network])=>network!=="none").map(([network,endpoint])=>({network,config:{Aliases:endpoint.Aliases?.filter(
name2=>name2!==Id.slice(0,12)),Links:Object.entries({...linksOf(endpoint),...links}).map(([name2,target])=>`${target}:${name2}`)}}))}async function join8({engine,
id:id2},endpoints){for(let{network,config:config4}of endpoints)await engine.json("POST",`/networks/${network}/connect`,{body:{Container:id2,EndpointConfig:config4}})}
async function rejoin(container,before){let{Networks}=(await container.inspect()).NetworkSettings;await join8(container,endpointsOf(before).filter(({network})=>!Networks[network]))}function environmentOf({environment={}}){return Object.fromEntries(Object.entries(environment).filter(entry2=>entry2[1]!==null))}function hostNames(model,name2){
let{container_name,hostname,networks={}}=model.services[name2]??{},linked=Object.values(model.services).flatMap(({links=[]})=>links.map(link=>link.split(":"))).
flatMap(([target,alias])=>target===name2?[alias]:[]),aliases=Object.values(networks).flatMap(network=>network?.aliases??[]),names=[name2,`${model.name}-${name2}\
-1`,container_name,hostname,...aliases,...linked];return[...new Set(names.flatMap(alias=>alias?.toLowerCase()??[]))]}function settingsOf(service){let{command,entrypoint,
extra_hosts=[]}=service;return[...Object.values(environmentOf(service)),...command??[],...entrypoint??[],...extra_hosts]}function mentions(text2,host3){return text2.
toLowerCase().split(/[^\w.-]+/).includes(host3)}import{posix as posix2}from"node:path";import{posix}from"node:path";function mountedText(model,service,path){let{secrets=[],configs=[],volumes=[]}=service,secret=secrets.find(({source,target})=>posix.resolve("/run/secrets",target??
source)===path),config4=configs.find(({source,target})=>posix.resolve("/",target??source)===path),mount=volumes.find(({type,target})=>type==="bind"&&!posix.relative(
target,path).startsWith(".."));return textOf((secret&&model.secrets?.[secret.source])??(config4&&model.configs?.[config4.source])??{file:mount?.source&&posix.join(
mount.source,posix.relative(mount.target,path))})}function textOf({content,file}={}){try{return content??(file&&readText(file,LIMITS.suiteBytes))}catch(error2){
if(error2 instanceof InputError)return;throw error2}}function filesGivenTo(model,service,wanted){let pointed=Object.entries(environmentOf(service)).filter(([name2])=>name2.
endsWith("_FILE")&&wanted(name2.slice(0,-5))).map(([name2,path])=>[name2,mountedText(model,service,path)??""]),secrets=[...service.secrets??[],...service.build?.
secrets??[]].map(({source})=>[`its secret "${source}"`,textOf(model.secrets?.[source])??""]);return[...pointed,...secrets]}var SERVER_IMAGE=/^(postgres(ql)?|postgis|timescaledb|pgvector|pgvecto-rs|paradedb|citus|pgautoupgrade|pg\d+-pgmq)(-(ha|repmgr|alpine|ssl|\d.*))*$/,COMPANION_IMAGE=/exporter|backup|bouncer|pool|admin|meta|operator|client|mcp|proxy/,
STARTS_SERVER=/^$|^-|(^|[;&\n]|\bexec|sh -c) *(\S*\/)?postgres(\s|$)|docker-entrypoint\.sh|postgresql\/run\.sh/,DATA_FOLDER=/^\/(var\/lib\/postgresql(\/\d+)?(\/(data|docker|pgdata))?|bitnami(\/postgresql(\/data)?)?)\/?$/;
function isPostgres(service){let{image="",build,command,entrypoint,volumes=[]}=service;if(!STARTS_SERVER.test([...entrypoint??[],...command??[]].join(" ")))return!1;
let name2=nameOf(image);if(COMPANION_IMAGE.test(name2))return!1;if(!build&&SERVER_IMAGE.test(name2))return!0;let env=environmentOf(service),configured=Object.keys(
env).some(name3=>/^POSTGRES(QL)?_(PASSWORD|HOST_AUTH_METHOD)/.test(name3)),storesData=volumes.some(({target})=>isDataFolder(service,target));return configured&&
(storesData||build!==void 0&&buildsOnPostgres(build.context,build.dockerfile))}function nameOf(image){return posix2.basename(image.replace(/@.*|:[^/]*$/g,""))}function buildsOnPostgres(context,dockerfile="\
Dockerfile"){try{let bases=readText(posix2.resolve(context,dockerfile),LIMITS.suiteBytes).match(/^ *FROM .*$/gim);return SERVER_IMAGE.test(nameOf(/FROM +(?:--\S+ +)*(\S+)/i.
exec(bases?.at(-1)??"")?.[1]??""))}catch{return!1}}function isDataFolder(service,target){let{PGDATA}=environmentOf(service);return DATA_FOLDER.test(target)||PGDATA!==
void 0&&!posix2.relative(target,PGDATA).startsWith("..")}function loginOf(model,name2){let service=model.services[name2]??{},env=environmentOf(service),read=(...variables)=>{
for(let variable2 of variables.flatMap(end=>[`POSTGRES_${end}`,`POSTGRESQL_${end}`])){let path=env[`${variable2}_FILE`],value=env[variable2]||path&&mountedText(
model,service,path)?.replace(/\n+$/,"");if(value)return value}},adminPassword=read("POSTGRES_PASSWORD"),user=read("USER","USERNAME")??"postgres",flag2=/(?:-p ?|port=)(\d+)/.
exec((service.command??[]).join(" "))?.[1];return{port:Number(flag2??env.PGPORT??read("PORT_NUMBER")??5432),user:adminPassword?"postgres":user,password:adminPassword??
read("PASSWORD")??"",name:read("DB","DATABASE")??user}}function skipDiskWaits(service){let{image="",build,entrypoint,command,environment={}}=service,flags=command?.[0]===
"postgres"?command.slice(1):command??[];!/^(docker\.io\/)?((.*library\/)?postgres|postgis\/postgis|pgvector\/pgvector)([:@][^/]*)?$/.test(image)||build||entrypoint||
flags[0]&&!flags[0].startsWith("-")||(service.command=["postgres","-c","fsync=off",...flags],service.environment={...environment,POSTGRES_INITDB_ARGS:`${environment.
POSTGRES_INITDB_ARGS??""} --no-sync`})}var STORE="(MONGO|MARIA)?DB|DATABASE|PG|POSTGRES[A-Z]*|[A-Z]*SQL|RDS|TYPEORM|MONGO|REDIS",OF_A_STORE=String.raw`(^|_)(${STORE})(_\w*)?`,HOST_VARIABLE=new RegExp(
String.raw`${OF_A_STORE}(?<!ROOT_)(HOST(NAME|ADDR)?|_SERVER|_ADDR(ESS)?|_ENDPOINT)(_(READ|WRITE|R[OW]|PRIMARY|REPLICA|\d+))?$`,"i"),ADDRESS_VARIABLE=new RegExp(
`${OF_A_STORE}(UR[IL]|DSN|CONN(ECTION)?_?(STRING)?|NODES)$|strings?__(${STORE})$`,"i"),LOGIN_VARIABLE=new RegExp(`${OF_A_STORE}$|connection_?string(?!.*(mail|sm\
tp))`,"i"),NAME_VARIABLE=/(^|_)(PG_?DATABASE|POSTGRES(QL)?_(DB|DATABASE)|(POSTGRES|DB|DATABASE)_{1,2}(NAME|DATABASE))$/i,URL_FORM=/\b(?:postgres(?:ql)?|postgis|(?:pg?|ms)sql|ecto|mysql2?|mariadb|sqlserver|mongodb|rediss?)(?:\+\w+)?:\/\/(?:(?:(?!:\/\/)\S)*@)?(\[[^\]]+\]|[^\s:;/?,'"]*)[^\s/'"]*(?:\/([\w.-]+))?/gi,
GO_FORM=/@tcp\(([^\s:)]+)[^\s)]*\)\/([\w.-]+)?/g,CLIENT_FORM=/(?<![\w.-])(?:(?:psql|pg_restore|pgbench|createdb|dropdb|mysql|mariadb|mongosh|mongorestore|redis-cli)(?= )(?:(?! -- )[^;&|\n])*? (?:-h ?|--host[= ])|sqlcmd(?= )[^;&|\n]*? -S ?(?:tcp:)?)["']?([\w$][\w.-]*)/g,
pairOf=(text2,keys)=>new RegExp(`(?:^|[:;\\s?&"'])(?:${keys}) ?= ?(?:tcp:)?([^\\s;:,&"'\\\\]+)`,"i").exec(text2)?.[1];function connectionsOf(model,name2){let service=model.
services[name2??""]??{},variables=Object.entries(environmentOf(service)),named=variables.find(([variable2])=>NAME_VARIABLE.test(variable2))?.[1],command=[...service.
entrypoint??[],...service.command??[]].join(" "),files2=filesGivenTo(model,service,variable2=>HOST_VARIABLE.test(variable2)||/UR[IL]|DSN|CONN/i.test(variable2));
return[...variables,...files2,["its command",command]].flatMap(([where,text2])=>connectionsIn(text2,where.replace(/_FILE$/,""),named).map(({host:host3,database})=>({
where,host:host3.toLowerCase(),database})))}function connectionsIn(text2,variable2,named){let paired=pairOf(text2,"host|server|data source"),spelled=[URL_FORM,GO_FORM,
CLIENT_FORM].flatMap(form=>[...text2.matchAll(form)]);if(spelled.length)return spelled.map(([,host4,database2])=>({host:host4||(paired??""),database:database2}));
let database=pairOf(text2,"database|dbname|initial catalog"),isLogin=LOGIN_VARIABLE.test(variable2)&&pairOf(text2,"user ?(?:id|name)?|uid");if(paired&&(database||
isLogin))return[{host:paired,database}];let host3=HOST_VARIABLE.test(variable2)?/^(?:\w+:\/\/)?([\w.-]+)(?:[:,]|\s*$)/.exec(text2)?.[1]:ADDRESS_VARIABLE.test(variable2)&&
/^([\w.-]+):\d{4,5}(?:[,/]|\s*$)/.exec(text2)?.[1];return host3&&!/^(\d+|true|false)$/i.test(host3)?[{host:host3,database:named}]:[]}var JOB_NAME=/(^|[_-])(migrat(e|ions?|or)|seed(s|er)?|init|setup|bootstrap|alembic|flyway|liquibase|dbmate|goose|sqitch)$|^(migrate|seed|init|setup)[_-]/i;function jobsOf(model){
let awaited2=Object.values(model.services).flatMap(({depends_on={}})=>Object.entries(depends_on)).flatMap(([name2,{condition}])=>condition==="service_completed_\
successfully"?[name2]:[]),named=Object.entries(model.services).flatMap(([name2,{ports,expose,healthcheck,restart="no"}])=>JOB_NAME.test(name2)&&!ports?.length&&
!expose?.length&&!healthcheck&&/^(no|on-failure)/.test(restart)?[name2]:[]);return[...new Set([...awaited2,...named])]}function servicesUsedBy(model,name2){let service=model.
services[name2]??{},text2=settingsOf(service).join(" ");return Object.keys(model.services).filter(other=>other!==name2&&(service.depends_on?.[other]||hostNames(
model,other).some(host3=>mentions(text2,host3))))}function inferApp(model,databases){let jobs=jobsOf(model),tests=[name2=>model.services[name2]?.ports?.length||
model.services[name2]?.expose?.length,name2=>model.services[name2]?.build,name2=>servicesUsedBy(model,name2).some(used=>databases.includes(used))];return narrow(
Object.keys(model.services).filter(name2=>!databases.includes(name2)&&!jobs.includes(name2)),tests)}function mainDatabase(model,app,databases){let hosts=connectionsOf(
model,app).map(({host:host3})=>host3),direct=app?servicesUsedBy(model,app):[],indirect=direct.flatMap(name2=>servicesUsedBy(model,name2));return narrow(databases,
[name2=>hostNames(model,name2).some(host3=>hosts.includes(host3)),name2=>direct.includes(name2),name2=>indirect.includes(name2)])}function databaseUsedBy(model,app,server){
let onServer=connectionsOf(model,app).filter(({host:host3})=>hostNames(model,server).includes(host3)),names=[...new Set(onServer.flatMap(({database})=>database??
[]))];return names.length===1?names[0]:void 0}function narrow(all,tests){let left=tests.reduce((candidates,test)=>candidates.some(test)?candidates.filter(test):
candidates,all);return left.length===1?left[0]:void 0}import{Resolver}from"node:dns/promises";var LOCAL2=/^(localhost|127(\.\d+){3}|\[?::1\]?|0\.0\.0\.0|\.|\(local(db)?\)|)$|^\/|^%2F|\$/i;function refuseWhatCannotBeIsolated(model,allowed){let inside=Object.
keys(model.services).flatMap(name2=>hostNames(model,name2)),pinned2=Object.values(model.services).flatMap(({networks={}})=>Object.values(networks)).flatMap(network=>[
network?.ipv4_address??[],network?.ipv6_address??[]].flat());for(let[name2,service]of Object.entries(model.services)){let refuse=(what,hint)=>{throw new InputError(
`Service "${name2}" cannot be isolated: ${what}`,{hint})},override="Change that in a second compose file, and list both under `stack.compose`.";service.network_mode===
"host"&&refuse("`network_mode: host` puts it on this machine's own ports",override);let foreign=[service.network_mode,service.ipc,service.pid,...service.volumes_from??
[]].find(value=>value?.startsWith("container:"));foreign&&refuse(`it joins \`${foreign}\`, which is outside the stack`,override),service.use_api_socket&&refuse(
"`use_api_socket` gives it every container of this machine",override),service.provider&&refuse("a `provider` runs it outside Docker",override),service.pre_start?.
length&&refuse("only Compose itself can run its `pre_start` hooks",`Make them a job that it depends on. ${override}`);let address=pinned2.find(ip=>settingsOf(service).
some(text2=>mentions(text2,ip)));address&&refuse(`it dials the fixed address ${address}, which a second copy cannot have`,`Use the service's name. ${override}`);
let redirected=host3=>service.extra_hosts?.some(entry2=>entry2.split(/[=:]/)[0]===host3),outside=connectionsOf(model,name2).find(({host:host3})=>!LOCAL2.test(host3)&&
!allowed.includes(host3)&&(!inside.includes(host3)||redirected(host3)));outside&&refuse(`${outside.where} points at the database host "${outside.host}", which i\
s not part of the stack`,"The run would change real data. Point it at a service of the stack, through `stack.env` or a second compose file. To use that database\
 on purpose, list its host under `stack.outside`.")}}async function refuseRealAliases(model,allowed){let dialled=Object.keys(model.services).flatMap(name2=>connectionsOf(
model,name2).map(({host:host3})=>host3)),checks=[...new Set(dialled)].filter(host3=>host3.includes(".")&&!LOCAL2.test(host3)&&!allowed.includes(host3)).map(async host3=>{
if(!(await new Resolver({timeout:1e3,tries:2}).resolve4(host3).catch(()=>[])).every(address=>LOCAL2.test(address)))throw new InputError(`"${host3}" is an alias \
of a service, and also a real host`,{hint:"While that service is down, the run would change real data. Point the settings at the name of the service, through `s\
tack.env` or a second compose file. To take the risk, list the host under `stack.outside`."})});await Promise.all(checks)}function unknownService(name2,known,at){return new InputError(`The stack has no service "${name2}"`,{hint:suggest(name2,known),at})}function drawBlueprint(model,stack,database){
let names=Object.keys(model.services),check2=(name2,...at)=>{if(name2!==void 0&&!names.includes(name2))throw unknownService(name2,names,at)};check2(stack.app,"s\
tack","app"),check2(database.service,"database","service");for(let name2 of Object.keys(stack.ports??{}))check2(name2,"stack","ports",name2);for(let name2 of typeof stack.
ready=="object"?Object.keys(stack.ready):[])check2(name2,"stack","ready",name2);let outside=[...database.url&&URL.canParse(database.url)?[new URL(database.url).
hostname]:[],...stack.outside??[]].map(host3=>host3.toLowerCase());refuseWhatCannotBeIsolated(model,outside);let marked2=mark2=>names.filter(name2=>typeof stack.
ready=="object"&&stack.ready[name2]===mark2),jobs=[...jobsOf(model),...marked2("exit")].filter(name2=>name2!==stack.app&&!marked2("started").includes(name2)),databases=names.
filter(name2=>name2===database.service||name2!==stack.app&&!jobs.includes(name2)&&isPostgres(model.services[name2]??{})),app=stack.app??inferApp(model,[...databases,
...marked2("exit")]);if(typeof stack.ready=="string"&&!app)throw noApp(names,["stack","ready"]);let ready=typeof stack.ready=="string"?{[app??""]:stack.ready}:stack.
ready??{},main=database.service??mainDatabase(model,app,databases),services=mapValues(model.services,(service,name2)=>{let postgres=databases.includes(name2)?loginOf(
model,name2):void 0;if(postgres&&name2===main){let{user=postgres.user,password=postgres.password,name:databaseName=databaseUsedBy(model,app,name2)??postgres.name}=database;
Object.assign(postgres,{user,password,name:databaseName})}let chosen=postgres?.port??stack.ports?.[name2],ports=[...chosen?[`${chosen}/tcp`]:[],...(service.ports??
[]).map(({target,protocol="tcp"})=>`${target}/${protocol}`),...(service.expose??[]).flatMap(port=>/^\d+(\/tcp)?$/.test(port)?`${Number.parseInt(port,10)}/tcp`:[])],
mainPort=ports.find(port=>port.endsWith("/tcp")),readyPath2=ready[name2]?.startsWith("/")?ready[name2]:void 0;if(readyPath2&&!mainPort)throw noPort(name2,["stac\
k","ready"]);let dependencies=Object.entries(service.depends_on??{}).filter(([other])=>names.includes(other)),uses=servicesUsedBy(model,name2);return{name:name2,
hostNames:hostNames(model,name2),ports:[...new Set(ports)],mainPort,networkOf:/^service:(.+)/.exec(service.network_mode??"")?.[1],dependsOn:Object.fromEntries(dependencies.
map(([other,{condition}])=>[other,condition])),uses:name2===app?[...new Set([...uses,...databases])].filter(other=>other!==name2):uses,job:jobs.includes(name2)||
ready[name2]==="exit",readyPath:readyPath2,mustReply:name2===app&&mainPort!==void 0&&ready[name2]!=="started",replicas:service.deploy?.replicas??service.scale??
1,postgres,postStart:service.post_start??[],preStop:service.pre_stop??[]}});return{app,database:main,readyTimeout:stack.timeout,outside,services}}function noApp(names,at){
return new InputError("It is not clear which service is the app",{hint:`Set \`stack.app\` to one of: ${names.join(", ")}.`,at})}function noPort(name2,at){return new InputError(
`Service "${name2}" neither publishes nor exposes a TCP port`,{hint:`Name the port that it listens on: \`stack.ports: { ${name2}: 8080 }\`.`,at})}function isServing({state}){return!state.down&&!state.job}async function restartTogether(stack,services,signal){await settleAll([...services.keys()].map(service=>service.
stop(signal)));let awaits=({state},other)=>Object.keys(state.dependsOn).some(name2=>name2===other.name||awaits(stack.service(name2),other));for(let left=[...services.
keys()];left.length;){let free=left.filter(service=>!left.some(other=>awaits(service,other)));left=left.filter(service=>!free.includes(service)),await settleAll(
free.map(async service=>{await service.start(services.get(service),signal),await stack.ready(service,signal)}))}}async function changesInForce(service){if(!service.
isChanged)return;let{engine}=service.container,own2=await engine.json("GET",`/containers/${service.state.own[0]}/json`),current=Object.entries(await service.environment());
return{env:Object.fromEntries(current.filter(([name2,value])=>!own2.Config.Env?.includes(`${name2}=${value}`)))}}async function asTheyAre(services){return new Map(
await Promise.all(services.map(async service=>[service,await changesInForce(service)])))}var INSTALL_DOCKER="Install Docker with its Compose plugin: https://docs.docker.com/get-started/get-docker/";function runDocker(args,options={}){return runCommand(
"docker",args,{...options,install:INSTALL_DOCKER})}import{randomBytes}from"node:crypto";import{Readable as Readable3}from"node:stream";import{text}from"node:stream/consumers";import{Readable as Readable2}from"node:stream";import{text as textOf2}from"node:stream/consumers";import{existsSync as existsSync3,readFileSync as readFileSync2}from"node:fs";import{homedir as homedir2}from"node:os";import{join as join9}from"node:path";var LOOPBACK=/^(localhost|127(\.\d+){3}|\[::1\])$/;async function findEndpoint(){let{DOCKER_HOST,DOCKER_TLS_VERIFY,DOCKER_CERT_PATH}=process.env;if(DOCKER_HOST)
return endpointOf(DOCKER_HOST,DOCKER_TLS_VERIFY?DOCKER_CERT_PATH??join9(homedir2(),".docker"):void 0);let format=`{{.Endpoints.docker.Host}}
{{.Storage.TLSPath}}`,{exitCode,stdout,stderr}=await runDocker(["context","inspect","--format",format]);if(exitCode!==0)throw new UnavailableError(`The Docker c\
ontext cannot be read: ${stderr.trim()}`);let[host3="",tlsPath=""]=stdout.trim().split(`
`),certificates=join9(tlsPath,"docker");return endpointOf(host3,existsSync3(join9(certificates,"ca.pem"))?certificates:void 0)}function endpointOf(host3,certificates){
let socketPath=/^(?:unix|npipe):\/\/(.+)$/.exec(host3)?.[1];if(socketPath)return{host:host3,origin:"http://docker",connect:{socketPath}};let url=URL.canParse(host3)?
new URL(host3):void 0;if(url?.protocol!=="tcp:"||!LOOPBACK.test(url.hostname))throw new UnavailableError(`The Docker engine at ${host3} is not on this machine`,
{hint:"The stack's ports are published on the engine's own 127.0.0.1, so run acceptance where the engine runs."});if(!certificates)return{host:host3,origin:`htt\
p://${url.host}`,connect:{}};let read=name2=>readFileSync2(join9(certificates,`${name2}.pem`));return{host:host3,origin:`https://${url.host}`,connect:{ca:read("\
ca"),cert:read("cert"),key:read("key")}}}var REPLY_TIMEOUT=12e4,EngineError=class extends UnavailableError{status;constructor(status,message){super(`Docker refused: ${message}`),this.status=status}};function tolerate2(...statuses){
return error2=>{if(!(error2 instanceof EngineError&&statuses.includes(error2.status)))throw error2}}function tolerateAny(error2){if(!(error2 instanceof EngineError))
throw error2}var Engine=class _Engine{#client;#host;#prefix="";constructor(host3,client){this.#host=host3,this.#client=client}static async connect(signal){let{host:host3,
origin,connect:connect2}=await findEndpoint(),engine=new _Engine(host3,new HttpClient(origin,{...connect2,keepAlive:!0})),{headers}=(await engine.#send("GET","/\
_ping",{signal},15e3)).resume();return engine.#prefix=`/v${headers["api-version"]}`,engine}async json(method,path,call={}){let text2=await textOf2(this.stream(method,
path,call));return text2?JSON.parse(text2):void 0}async*stream(method,path,call={}){let reply=await this.#send(method,path,call);try{yield*reply}catch(error2){this.#lost(
error2,call.signal)}}close(){this.#client.close()}async#send(method,path,call,limit=REPLY_TIMEOUT){let{query={},body,signal,patient}=call,search=new URLSearchParams;
for(let[name2,value]of Object.entries(query))value!==void 0&&search.set(name2,typeof value=="object"?JSON.stringify(value):String(value));let reply=await this.#client.
send({method,path:`${this.#prefix}${path}?${search}`,headers:body&&{"content-type":body instanceof Readable2?"application/x-tar":"application/json"},body:body instanceof
Readable2?body:body&&JSON.stringify(body),silence:patient?0:limit,signal}).catch(error2=>this.#lost(error2,signal)),{statusCode=0}=reply;if(statusCode<400)return reply;
let text2=await textOf2(reply);throw new EngineError(statusCode,text2.startsWith("{")?JSON.parse(text2).message:text2.trim())}#lost(error2,signal){throw signal?.
throwIfAborted(),this.#prefix?new UnavailableError(`The Docker engine at ${this.#host} stopped answering (${messageOf(error2)})`):new UnavailableError(`No Docke\
r engine answers at ${this.#host} (${codeOf(error2)??messageOf(error2)})`,{hint:codeOf(error2)==="EACCES"?"This user may not use its socket. Add the user to the\
 `docker` group.":"Start Docker, or point DOCKER_HOST or `docker context use` at an engine that runs."})}};async function*readFrames(chunks){let rest=Buffer.alloc(0);for await(let chunk of chunks){rest=rest.length?Buffer.concat([rest,chunk]):chunk;let frames=[],offset=0;
for(;offset+8<=rest.length;){let end=offset+8+rest.readUInt32BE(offset+4);if(end>rest.length)break;frames.push({stream:rest[offset]===2?"stderr":"stdout",data:rest.
subarray(offset+8,end)}),offset=end}rest=rest.subarray(offset),frames.length&&(yield frames)}}function envList(env){return Object.entries(env).map(([name2,value])=>`${name2}=${value}`)}var Container=class{engine;id;constructor(engine,id2){this.engine=engine,
this.id=id2}inspect(){return this.engine.json("GET",`/containers/${this.id}/json`)}start(){return this.#post("start")}stop(signal){return this.engine.json("POST",
`/containers/${this.id}/stop`,{signal,patient:!0})}async kill(){await this.#post("kill").catch(async error2=>{if((await this.inspect()).State.Running)throw error2}),
await this.exited()}pause(){return this.#post("pause")}unpause(){return this.#post("unpause")}async yieldToOutput(){await this.engine.json("POST",`/containers/${this.
id}/resize`,{query:{h:1,w:1}}).catch(tolerateAny)}async remove(){await this.engine.json("DELETE",`/containers/${this.id}`,{query:{force:!0,v:!0}}).catch(tolerate2(
404))}async exited(signal){let path=`/containers/${this.id}/wait`;return(await this.engine.json("POST",path,{signal,patient:!0})).StatusCode}async exec(command,options={}){
let{env={},cwd,user,signal,onStdout}=options,{Id}=await this.engine.json("POST",`/containers/${this.id}/exec`,{body:{Cmd:command,Env:envList(env),WorkingDir:cwd,
User:user,AttachStdout:!0,AttachStderr:!0},signal}),output={stdout:new Capture,stderr:new Capture},chunks=this.engine.stream("POST",`/exec/${Id}/start`,{body:{},
signal,patient:!0});for await(let frames of readFrames(chunks)){for(let{stream,data}of frames)stream==="stdout"&&onStdout?await onStdout(data):output[stream].add(
data);if(output.stdout.overflowed||output.stderr.overflowed)break}let[stdout,stderr]=[output.stdout.text("The command"),output.stderr.text("The command")];for(;;){
let{ExitCode}=await this.engine.json("GET",`/exec/${Id}/json`,{signal});if(ExitCode!==null)return{exitCode:ExitCode,stdout,stderr}}}async readFile(path){let{extract}=(await import("./tar-stream-N4VHIYMU.js")).
default,entries=extract(),archive=Readable3.from(this.engine.stream("GET",`/containers/${this.id}/archive`,{query:{path}}));archive.on("error",error2=>entries.destroy(
error2)).pipe(entries);try{for await(let entry2 of entries)return entry2.header.type==="file"?await text(entry2):void 0}catch(error2){tolerate2(404)(error2)}finally{
archive.destroy()}}#post(action){return this.engine.json("POST",`/containers/${this.id}/${action}`)}};var CLONE_LABEL="dev.acceptance.clone";function loopbackBinding(port){return{[port]:[{HostIp:"127.0.0.1",HostPort:""}]}}async function pickedPort(container,port){
let settings=(await container.inspect()).NetworkSettings;return Number(settings.Ports?.[port]?.[0]?.HostPort)||void 0}async function cloneContainer(original,role,{
env={},files:files2={},links={},publish:publish2}={}){let{engine}=original,info=await original.inspect(),{Id,Name,Image,Config,HostConfig}=info,shortId=Id.slice(
0,12),endpoints=endpointsOf(info,links),first2=endpoints.find(({network})=>network===HostConfig.NetworkMode),replaced=target=>target!==void 0&&Object.hasOwn(files2,
target),standIn=role==="stand-in",created=await engine.json("POST","/containers/create",{query:{name:`${Name.slice(1).replace(/_[\da-f]{6}$/,"")}_${randomBytes(
3).toString("hex")}`},body:{...Config,Image,Hostname:Config.Hostname===shortId||HostConfig.NetworkMode.startsWith("container:")?"":Config.Hostname,Env:[...(Config.
Env??[]).filter(entry2=>!Object.hasOwn(env,entry2.split("=")[0]??"")),...envList(env)],Labels:{...Config.Labels,[CLONE_LABEL]:role},HostConfig:{...HostConfig,...standIn?
{VolumesFrom:[Id]}:{PortBindings:publish2?loopbackBinding(publish2):{}},Binds:HostConfig.Binds?.filter(bind=>!replaced(bind.split(":")[1])),Mounts:[...(HostConfig.
Mounts??[]).filter(({Type,Source,Target})=>!replaced(Target)&&!(standIn&&Type==="volume"&&!Source)),...Object.entries(files2).map(([Target,Source])=>({Type:"bin\
d",Source,Target,ReadOnly:!0}))]},NetworkingConfig:first2&&{EndpointsConfig:{[first2.network]:first2.config}}}}),copy=new Container(engine,created.Id);return await join8(
copy,endpoints.filter(endpoint=>endpoint!==first2)),copy}function sidecarOf({engine,state},name2){return new Container(engine,`${state.project}_${name2}`)}async function networksOf(stack,service){let{NetworkSettings}=await stack.
service(service.state.networkOf??service.name).container.inspect();return Object.keys(NetworkSettings.Networks).filter(network=>network!=="none")}async function startSidecar(stack,sidecar,signal){
let{engine,labels}=stack,{image,command,env={},alias,publish:publish2}=sidecar,container=sidecarOf(stack,sidecar.name);await Promise.all([pull(stack,image,signal),
container.remove()]);let[first2="none",...others]=[...sidecar.networks,...publish2?await wayOut(stack,sidecar.networks):[]],endpoint={Aliases:alias?[alias]:[]};
signal.throwIfAborted(),await engine.json("POST","/containers/create",{query:{name:container.id},body:{Image:image,Cmd:command,Env:envList(env),Labels:labels,ExposedPorts:publish2&&
{[publish2]:{}},HostConfig:{NetworkMode:first2,PortBindings:publish2&&loopbackBinding(publish2),CapDrop:["ALL"],CapAdd:["NET_BIND_SERVICE"],DnsSearch:["."],DnsOptions:[
"ndots:0","timeout:1","attempts:1"]},NetworkingConfig:{EndpointsConfig:{[first2]:endpoint}}}});for(let network of others){let body={Container:container.id,EndpointConfig:endpoint};
await engine.json("POST",`/networks/${network}/connect`,{body})}return await container.start(),container}async function pull({engine},image,signal){if(await engine.
json("GET",`/images/${image}/json`,{signal}).catch(tolerate2(404)))return;let{exitCode,stderr}=await runDocker(["pull","--quiet",image],{signal});if(exitCode!==
0)throw new UnavailableError(`Could not pull ${image}: ${lastLines(stderr,1).join("")}`,{hint:"Behind a mirror, pull it from there and give it this tag before t\
he run."})}async function wayOut(stack,networks){let{engine,labels,state}=stack,look=network=>engine.json("GET",`/networks/${network}`);if((await Promise.all(networks.
map(look))).some(({Internal})=>!Internal))return[];let Name=`${state.project}_acceptance.sidecars`;return await look(Name).catch(tolerate2(404))||await engine.json(
"POST","/networks/create",{body:{Name,Labels:labels}}),[Name]}var SCHEME_PORTS={http:80,ws:80,https:443,wss:443},LISTENING=/^\s*\d+: ([\dA-F]+):([\dA-F]{4}) \S+ 0A /gm,LOOPBACK2=/^(?:[\dA-F]{6}7F|0{24}01000000)$/;function listeningPorts(table){
return[...table.matchAll(LISTENING)].flatMap(([,address="",port=""])=>LOOPBACK2.test(address)?[]:Number.parseInt(port,16))}function mentionedPorts(text2,hostNames2){
let hosts=hostNames2.map(escapeRegExp).join("|"),address=new RegExp(`(?:(\\w{1,10})://|(?<![\\w.-]))(?:${hosts})(?![\\w.-])(?::(\\d+))?`,"g");return[...text2.matchAll(
address)].map(([,scheme="",port])=>Number(port??SCHEME_PORTS[scheme])).filter(port=>port>0&&port<65536)}async function portsOfLink(from2,to,signal){let[client,server,
sockets]=await Promise.all([from2.container.inspect(),to.container.inspect(),to.container.exec(["cat","/proc/net/tcp","/proc/net/tcp6"],{signal}).catch(tolerate2(
400,409,500))]),{Env,Cmd,Entrypoint}=client.Config,{ExposedPorts={}}=server.Config,declared=[...to.state.ports,...Object.keys(ExposedPorts)].filter(port=>port.endsWith(
"/tcp"));return[...new Set([...declared.map(port=>Number.parseInt(port,10)),...listeningPorts(sockets?.stdout??""),...mentionedPorts([Env,Cmd,Entrypoint].flat().
join(" "),to.state.hostNames)])]}var TOXIPROXY_IMAGE="ghcr.io/shopify/toxiproxy:2.12.0",API_PORT=8474,TIMEOUT=6e4,Toxiproxy=class _Toxiproxy{#url;constructor(port){this.#url=`http://${HOST}:${port}`}static async at(sidecar){
let port=await pickedPort(sidecar,`${API_PORT}/tcp`);if(!port)throw new UnavailableError(`The proxy ${sidecar.id} of a link fault is no longer running`);return new _Toxiproxy(
port)}async forward(host3,ports,outer){let late=()=>new UnavailableError(`The proxy for the link to "${host3}" did not start`),answers=signal=>this.#call("GET",
"/version",signal).catch(()=>{});await withDeadline(TIMEOUT,late,outer,signal=>poll(()=>answers(signal),signal));let proxies=ports.map(port=>({name:`${port}`,listen:`\
:${port}`,upstream:`${host3}:${port}`}));await this.#call("POST","/populate",outer,proxies)}add(toxics,signal){return this.#each(signal,async path=>{for(let toxic of toxics)
await this.#call("POST",`${path}/toxics`,signal,toxic)})}remove(names,signal){return this.#each(signal,async(path,{toxics})=>{for(let{name:name2}of toxics.filter(
({name:name3})=>names.includes(name3)))await this.#call("DELETE",`${path}/toxics/${name2}`,signal)})}openIf(open2,signal){return this.#each(signal,(path,{toxics})=>this.#call(
"PATCH",path,signal,{enabled:open2(toxics)}))}async#each(signal,work){let proxies=JSON.parse(await this.#call("GET","/proxies",signal));await settleAll(Object.values(
proxies).map(proxy=>work(`/proxies/${proxy.name}`,proxy)))}async#call(method,path,signal,json){signal.throwIfAborted();let request={method,url:this.#url+path,headers:{},
body:json&&JSON.stringify(json)},{status,text:text2}=await exchange({...request,signal:AbortSignal.timeout(TIMEOUT)}).catch(error2=>{throw new UnavailableError(
`The proxy of a link fault does not answer: ${messageOf(error2)}`)});if(status>=400)throw new UnavailableError(`The proxy of a link fault refused ${method} ${path}\
: ${text2.trim()}`);return text2}};var nameOf2=({stack:{services},from:from2,to})=>`link-${services.indexOf(from2)}-${services.indexOf(to)}`;async function findProxy(link){let sidecar=sidecarOf(link.
stack,nameOf2(link));return Object.values((await link.from.container.inspect()).NetworkSettings.Networks).some(endpoint=>linksOf(endpoint)[link.to.name]===sidecar.
id)?Toxiproxy.at(sidecar):void 0}var turns=new WeakMap;function proxyOf(link,signal){let turn=Promise.allSettled([turns.get(link.stack)]).then(async()=>await findProxy(
link)??interpose(link,signal));return turns.set(link.stack,turn),turn}async function interpose(link,signal){let{stack,from:from2,to}=link;refuseWhatCannotBeProxied(
link);let[near,far,ports,{Name}]=await Promise.all([networksOf(stack,from2),networksOf(stack,to),portsOfLink(from2,to,signal),to.container.inspect()]),network=near.
find(candidate=>far.includes(candidate));if(!network)throw refusal(link,"they share no network");if(ports.length===0)throw noPort(to.name,["to"]);if(ports.includes(
API_PORT))throw refusal(link,`"${to.name}" uses port ${API_PORT}, which the proxy needs itself`);let sidecar=await startSidecar(stack,{name:nameOf2(link),image:TOXIPROXY_IMAGE,
command:["-host=0.0.0.0",`-port=${API_PORT}`],env:{LOG_LEVEL:"error"},networks:[network],publish:`${API_PORT}/tcp`},signal),proxy=await Toxiproxy.at(sidecar);await proxy.
forward(to.name,ports,signal);let restarted=await asTheyAre(isServing(from2)?[from2,...stack.usersOf([from2]).filter(isServing)]:[]),names=[...to.state.hostNames,
Name.slice(1)].flatMap(name2=>[name2,name2.toLowerCase()]);return await from2.stop(signal),await from2.amend({links:Object.fromEntries(names.map(name2=>[name2,sidecar.
id]))}),from2.state.uses.includes(to.name)||(from2.state.uses=[...from2.state.uses,to.name]),await restartTogether(stack,restarted,signal),proxy}function refusal({
from:from2,to},why){return new InputError(`The link from "${from2.name}" to "${to.name}" cannot be broken: ${why}`,{at:["to"]})}function refuseWhatCannotBeProxied(link){
let{stack,from:from2,to}=link;if(from2===to)throw refusal(link,"it needs two services, and `service` defaults to the app");let guest=[from2,to].find(({state})=>state.
networkOf)??stack.services.find(isGuestOf(from2));if(guest)throw refusal(link,`"${guest.name}" lives in the network of "${guest.state.networkOf}"`);let udp=to.state.
ports.find(port=>!port.endsWith("/tcp"));if(udp)throw refusal(link,`the proxy carries only TCP, and "${to.name}" has the port ${udp}`)}var isGuestOf=host3=>service=>service.
state.networkOf===host3.name;function between({service,to},system){let stack=stackOf(system);return{stack,from:stack.service(service),to:stack.service(to)}}function linkOf(ends,system,signal){
return proxyOf(between(ends,system),signal)}var PARTITION="noop",isOpen=toxics=>toxics.every(({type})=>type!==PARTITION);function linkFault(kind){let{effect,takes:takes2,
type,streams=["upstream","downstream"],attributes,severs}=kind,toxicsOf=fault=>streams.map(stream=>({name:`${fault.key}_${stream}`,type,stream,attributes:attributes?.(
fault)})),noteSevered=(fault,system)=>{severs&&(between(fault,system).from.state.tainted=!0)};return{effect,on:"service",takes:{service:"optional",to:"required",
...takes2},async apply(fault,system,signal){let proxy=await linkOf(fault,system,signal);noteSevered(fault,system),await proxy.add(toxicsOf(fault),signal),type===
PARTITION&&await proxy.openIf(isOpen,signal)},async heal(fault,system,signal){let proxy=await findProxy(between(fault,system));if(!proxy)return;noteSevered(fault,
system);let names=toxicsOf(fault).map(({name:name2})=>name2);await proxy.remove(names,signal),type===PARTITION&&await proxy.openIf(isOpen,signal)}}}var partition=linkFault(
{effect:"Open connections from `service` to `to` are closed, and new ones are refused.",type:PARTITION,streams:["upstream"],severs:!0}),latency=linkFault({effect:"\
All that `to` sends to `service` arrives `delay` late.",takes:{delay:"required"},type:"latency",streams:["downstream"],attributes:({delay})=>({latency:delay})}),
reset=linkFault({effect:"Each connection from `service` to `to` is cut as soon as it carries data.",type:"reset_peer",severs:!0}),blackhole=linkFault({effect:"C\
onnections from `service` to `to` stay open, and all that they carry is lost. Healing closes them.",type:"timeout",severs:!0}),bandwidth=linkFault({effect:"Each\
 connection from `service` to `to` carries at most `rate`, each way.",takes:{rate:"required"},type:"bandwidth",attributes:({rate:rate2})=>({rate:rate2})});var LOCK_PATIENCE=1e3,markOf=({key})=>`/* acceptance ${key} */`,HOLDER=`pg_stat_activity where application_name = '${SIDE_CHANNEL}' and starts_with(query, $1)`,
lockTable={effect:"Another session holds an exclusive lock on the table, so reads and writes of it wait.",on:"database",takes:{table:"required",database:"option\
al"},async plan({database,table=""},{databases},signal){return{tables:[(await findTable(databases.own(database),table,signal)).sql]}},async apply(fault,{databases},signal){
let database=databases.own(fault.database),hold=`${markOf(fault)} select set_config(name, '0', false) from pg_settings where name = 'client_connection_check_int\
erval';
      lock table ${fault.memo.tables?.[0]} in access exclusive mode; select pg_sleep(86400)`,held=`select from ${HOLDER} and wait_event = 'PgSleep'`,elapsed=stopwatch(),
isHeld=async()=>{if((await database.query(held,[markOf(fault)],signal)).length>0)return!0;let inTheWay=`pid in (select unnest(pg_blocking_pids(pid)) from pg_sta\
t_activity where application_name = '${SIDE_CHANNEL}')`;return elapsed()>LOCK_PATIENCE&&await database.endSessions(inTheWay,signal),!1};await database.abandon(hold,
()=>poll(isHeld,signal))},async heal(fault,{databases},signal){let database=databases.own(fault.database),end=`select pg_terminate_backend(pid) from ${HOLDER}`;
await poll(async()=>(await database.query(end,[markOf(fault)],signal)).length===0,signal)}},killConnections={effect:"The app's open connections are ended, once.\
 New ones work.",on:"database",takes:{database:"optional"},async apply(fault,{databases},signal){let database=databases.own(fault.database),ended=await database.
endSessions("true",signal);if(ended.length===0)throw new Failure("The app has no open connection to end",{hint:"Send it a request that uses the database first."});
let left="select from pg_stat_activity where pid = any($1)";await poll(async()=>(await database.query(left,[ended],signal)).length===0,signal)},heal:async()=>{}};function trapping(actionOf){return{on:"database",async plan({database,table},{databases},signal){let own2=databases.own(database);return table?{tables:await familyOf(
own2,await findTable(own2,table,signal),signal)}:{tables:(await listTables(own2,signal)).flatMap(({kind,sql})=>kind==="m"?[]:sql)}},apply(fault,{databases},signal){
let{key,memo:memo2,statement,nth}=fault,trap={key,tables:memo2.tables??[],statements:statement?[statement]:STATEMENTS,nth};return setTrap(databases.own(fault.database),
{...trap,action:actionOf(fault)},signal)},heal:({database,key},{databases},signal)=>disarmTrap(databases.own(database),key,signal),tidy:({database,key},{databases},signal)=>removeTrap(
databases.own(database),key,signal)}}var whyUnfired=async(fault,{databases},signal)=>{let{caught,seen}=await trapCounts(databases.own(fault.database),fault.key,
signal);if(caught>0)return;let made=`the app made ${seen?"only ":""}${plural(seen,fault.statement??"write")}`;return fault.table?`${made} on ${fault.table}`:made},
takes={table:"optional",statement:"optional",nth:"optional",database:"optional"},failWrite={...trapping(({sqlstate="58030"})=>({sqlstate,message:'acceptance mad\
e this %s on "%s" fail'})),effect:"The write raises an error. Without `table`, writes to any table match.",takes:{...takes,sqlstate:"optional"},whyUnfired},holdWrite={
...trapping(()=>"hold"),effect:"The write waits until the fault is healed. `wait` on the fault returns once a write is caught.",takes,whyUnfired},refusal2=trapping(
()=>({sqlstate:"25006",message:"cannot execute %s in a read-only transaction"}));function switchServer(setting){return async({database,table},system,signal)=>{if(table)
return;let own2=system.databases.own(database),loadedAt=async()=>(await own2.query("select pg_conf_load_time() as at",void 0,signal))[0]?.at;await own2.query(`a\
lter system ${setting} default_transaction_read_only${setting==="set"?" = on":""}`,void 0,signal);let before=await loadedAt();await own2.query("select pg_reload\
_conf()",void 0,signal),await poll(async()=>await loadedAt()!==before,signal),await own2.connectAfresh(signal)}}var readOnly={...refusal2,effect:"Reads work and\
 writes fail with 25006, as after a failover. With `table`, only that table is read-only.",takes:{table:"optional",database:"optional"},async apply(...args){await refusal2.
apply(...args),await switchServer("set")(...args)},async heal(...args){await switchServer("reset")(...args),await refusal2.heal(...args)}};var KINDS={stop,kill,pause:pause2,partition,latency,reset,blackhole,bandwidth,"drop-table":dropTable,"drop-database":dropDatabase,"fail-write":failWrite,"hold-w\
rite":holdWrite,"lock-table":lockTable,"kill-connections":killConnections,"read-only":readOnly};function checkFaultInputs(input6,context){let{takes:takes2}=KINDS[input6.
kind];for(let key of Object.keys(faultFields).filter(field=>field!=="kind"))if(input6[key]===void 0&&takes2[key]==="required")context.addIssue({code:"custom",path:[
"kind"],message:`needs "${key}" beside it`});else if(input6[key]!==void 0&&!takes2[key]){let message=`is of no use to the ${input6.kind} fault
It takes: ${Object.keys(takes2).join(", ")}.`;context.addIssue({code:"custom",path:[key],message})}}function faultNeeds({kind,service,database}){let{on}=Object.
entries(KINDS).find(([name2])=>name2===kind)?.[1]??{};return on==="database"?database?{stack:!0}:{database:"own"}:{stack:!0,app:on==="service"&&!service}}function faultRestarts({
kind}){return["stop","kill","partition","reset","blackhole","drop-database","kill-connections"].includes(String(kind))?1:0}async function prepareFault({service,
to},system,signal){let known=name2=>typeof name2=="string"&&!hasLookup(name2);known(to)&&(service===void 0||known(service))&&await linkOf({service,to},system,signal)}
function describeFault({kind,service,to,table,statement,nth,database}){return[kind,service??table??database,to&&`\u2192 ${to}`,statement,nth&&`#${nth}`].filter(
Boolean).join(" ")}function unfiredMessage(fault){return`The fault "${describeFault(fault)}" never fired: ${fault.unfired}`}var fault_step_default={verb:"fault",summary:"Breaks something until `heal` or the end of the scenario.",main:"kind",input:strictObject(faultFields).superRefine(
checkFaultInputs),result:object({id:string2().describe("What `heal` takes: the step's `id`, or one made up for it.")}),standalone:{icon:"zap"},refers:{service:"\
service",to:"service"},needs:faultNeeds,restarts:faultRestarts,spoils:written=>faultRestarts(written)&&written.service?{[String(written.service)]:!0}:{},prepare:prepareFault,
async run(given,{faults,id:id2,signal}){let{key}=await faults.apply(given,id2,signal);return{id:id2??key}}};var heal_step_default={verb:"heal",summary:"Ends a fault, and waits until what it broke works again. It fails if a write fault never fired.",main:"fault",input:strictObject(
{fault:name.default("all").describe("The id of a fault, or `all`.")}),result:object({ms:number2().describe("How long it took.")}),standalone:{icon:"heart"},refers:{
fault:"fault"},timeout:6e5,needs:()=>({stack:!0}),async run({fault},{faults,signal}){let elapsed=stopwatch(),chosen=(fault==="all"?faults.faults:[faults.find(fault)]).
filter(({healed})=>!healed);await faults.heal(chosen,signal);let idle=chosen.find(({unfired})=>unfired);if(idle)throw new Failure(unfiredMessage(idle));return{ms:elapsed()}}};var http_step_default={verb:"http",summary:"Sends a request. It follows no redirect, and fails on a status of 400 or more.",main:"request",input:strictObject(requestFields).
superRefine(oneBodyOnly),result:object({status:number2().describe("The status code."),headers:record(string2(),union([string2(),array(string2())])).describe("By\
 lower-case name."),json:unknown().describe("The body, if it is JSON."),text:string2().describe("The body."),ms:number2().describe("How long the reply took.")}),
refers:{service:"service"},embeds:{request:inRequest},textual:["headers"],waivedBy:["status"],needs:requestNeeds,run:(input6,{system,signal})=>send(input6,system,
signal),fails:({status})=>status>=400?`answered ${status}`:void 0,shows:(reply,{system})=>replyEvidence(reply,system.redactor)};var CODES={JWT_VALID_TOKEN_REFUSED:"The route refuses a token signed with the current key, so nothing could be shown.",JWT_REQUEST_FAILED:"With a valid token th\
e request fails for another reason, so nothing could be shown.",JWT_ROUTE_UNPROTECTED:"The route answers without any token, so nothing could be shown.",JWT_EXPIRED_ACCEPTED:"\
A token that expired an hour ago is accepted.",JWT_UNSIGNED_ACCEPTED:"A token with `alg: none` is accepted.",JWT_WRONG_KEY_ACCEPTED:"A token signed with a key t\
hat the app was never given is accepted.",JWT_UNCLEAN_REFUSAL:"A bad token gets neither 401 nor 403, but an error or no reply.",JWT_START_FAILED:"A service does\
 not start with the new secret.",JWT_NEW_TOKEN_REFUSED:"After the rotation, a token signed with the new key is refused.",JWT_OLD_TOKEN_ACCEPTED:"After the rotat\
ion, the old token still works.",JWT_OVERLAP_REFUSED:"The old token is refused while its key is still in the key set, beside the new one.",JWT_LOST_ON_RESTART:"\
The old token is refused after a restart with the same secret, so its refusal proves nothing.",JWT_NOT_RESTORED:"With the original secret back, its tokens are r\
efused: the app has stored the new one."};var SECRET_ALGORITHMS=["HS256","HS384","HS512"],KEY_ALGORITHMS=["RS256","ES256"],signingFields={"secret-env":name.optional().describe("The app's variable. Its c\
urrent value signs tokens; `NAME_FILE` is followed too."),jwks:name.regex(/^[^\s=:/]+$/,`is not the name of a variable
Name the app's variable that takes the URL, such as JWKS_URL.`).optional().describe("In place of a secret: the app's variable for the URL of its key set. It is \
pointed at one that we serve."),claims:anyMap.optional().describe("The claims of every token."),algorithm:_enum([...SECRET_ALGORITHMS,...KEY_ALGORITHMS]).optional().
describe("How tokens are signed. Default: HS256, or RS256 with `jwks`."),encoding:_enum(["utf8","base64","hex"]).optional().describe("How the app turns the secr\
et into a key. Default: utf8.")};function oneWayToSign(signing,context){let misfit=misfitIn(signing);misfit&&context.addIssue({code:"custom",path:[misfit.key],message:misfit.
message})}function misfitIn({"secret-env":variable2,jwks,algorithm,encoding}){if(jwks&&(variable2||encoding))return{key:variable2?"secret-env":"encoding",message:'\
is for a secret, so it cannot go with "jwks"'};let fitting=jwks?KEY_ALGORITHMS:SECRET_ALGORITHMS;return!algorithm||!(jwks||variable2)||fitting.includes(algorithm)?
void 0:{key:"algorithm",message:`does not fit "${jwks?"jwks":"secret-env"}"
With that it is one of: ${fitting.join(", ")}.`}}var jwtSettings=strictObject({...signingFields,service:name.optional().describe("The service that holds the var\
iable. Default: the app.")}).superRefine((settings,context)=>{!settings["secret-env"]&&!settings.jwks&&context.addIssue('needs "secret-env" or "jwks"'),oneWayToSign(
settings,context)});var MAX_GRACE=9e5,{auth:_auth,...fields}=requestFields,jwt_rotation_step_default=defineCheck({verb:"jwt-rotation",summary:"Rotates the key that signs tokens, an\
d checks that the old token stops working and a new one works.",icon:"lock",main:"request",input:strictObject({...fields,...signingFields,claims:signingFields.claims.
describe("Claims on top of `jwt.claims`."),"new-secret":name.optional().describe("The secret to rotate to. Default: a random one like the current one."),grace:signedDuration.
refine(ms=>ms>=0&&ms<=MAX_GRACE,"must be between 0s and 15m").optional().describe("How long the app may go on with the keys that it had. Default: 0s, or 1m with\
 `jwks`.")}).superRefine((input6,context)=>{oneBodyOnly(input6,context),oneWayToSign(input6,context);let header=Object.keys(input6.headers??{}).find(key=>key.toLowerCase()===
"authorization");header&&context.addIssue({code:"custom",path:["headers",header],message:"is set by the check itself"})}),codes:CODES,extra:{},timeout:4*MAX_GRACE,
refers:{service:"service"},embeds:{request:inRequest},needs:written=>({...requestNeeds(written),stack:!0,jwt:!written["secret-env"]&&!written.jwks}),restarts:()=>2,
async check(input6,{system,signal}){return(await import("./check-B3QKH7DL.js")).checkRotation(input6,system,signal)}});import{stripVTControlCharacters as stripVTControlCharacters2}from"node:util";var logs_step_default={verb:"logs",summary:"Reads what a service has logged in this scenario, and fails if no line matches.",main:"service",input:strictObject({
service:name.describe("The service."),match:pattern.optional().describe("A regular expression that lines must hold. `(?i)` at its start ignores case."),since:name.
optional().describe("The id of the step from whose start to read. Default: the scenario's start.")}),result:object({count:number2().describe("How many lines mat\
ch."),lines:array(string2()).describe(`The first ${LIMITS.logLines} of them, without colours.`)}),refers:{service:"service",since:"step"},embeds:{match:inPattern},
lag:2e3,textual:["lines"],needs:()=>({stack:!0}),readsLog:written=>written,async run({service:serviceName,match:match2,since:id2},{system,scenario,signal}){let service=serviceOf(
system,serviceName),since=id2&&scenario.steps.get(id2)?.startedAt||scenario.startedAt;await service.flushLog(signal);let lines=[],count=0;for await(let batch of service.
log({since,signal}))for(let{text:text2}of batch){let line=text2.includes("\x1B")?stripVTControlCharacters2(text2):text2;(!match2||match2.test(line))&&count++<LIMITS.
logLines&&lines.push(line)}return{count,lines}},fails({count,lines},expected){return"lines"in expected&&count>lines.length?`${count} lines are too many to judge\
: narrow them with "match"`:count||Object.keys(expected).length?void 0:"no such line was logged"},shows:({lines})=>lines.length?[{kind:"text",title:"matching li\
nes",lines:lines.slice(0,10)}]:[]};var Ignore=class{#patterns;#used=new Set;constructor(entries=[]){let source=entry2=>entry2.trim().replaceAll('"',"").split("*").map(escapeRegExp).join(".*");this.#patterns=
new Map(entries.map(entry2=>[entry2,new RegExp(`^${source(entry2)}$`,"is")]))}get unused(){return[...this.#patterns.keys()].filter(entry2=>!this.#used.has(entry2))}table(names){
let matching=[...this.#patterns].filter(([,pattern2])=>names.some(name2=>pattern2.test(name2)));for(let[entry2]of matching)this.#used.add(entry2);return matching.
length>0}column(names,column){return this.table(names.map(name2=>`${name2}.${column}`))}};var HISTORY=`flyway_schema_history schema_version schemaversions databasechangelog alembic_version django_migrations
  knex_migrations _prisma_migrations pgmigrations migrations schema_migrations ar_internal_metadata sequelizemeta
  __efmigrationshistory goose_db_version atlas_schema_revisions _sqlx_migrations __drizzle_migrations kysely_migration
  __diesel_schema_migrations doctrine_migration_versions mikro_orm_migrations`.split(/\s+/),LOCK=/(^|_|changelog)locks?$/i,bare=table=>table.replaceAll('"',"").
replace(/^.*\./,"");function isHistory(table){return HISTORY.includes(bare(table).toLowerCase())}function isBookkeeping(table){return isHistory(table)||LOCK.test(
bare(table))}function patternOf(entry2){let[,source,flag2]=/^\/(.+)\/(i?)$/s.exec(entry2)??[];return source&&(flag2?`(?i)${source}`:source)}var Ignored=class{names;#patterns;constructor(entries=[]){
this.names=new Ignore(entries.filter(entry2=>!patternOf(entry2))),this.#patterns=entries.flatMap(entry2=>patternOf(entry2)??[]).map(toRegExp)}line(text2){return this.#patterns.
some(pattern2=>pattern2.test(text2))}rowsOf(table){return isHistory(table)||this.object({kind:"table",name:table})}object({kind,name:name2,definition=""}){let owner=kind===
"column"?/^(.*)\./s.exec(name2):kind==="index"&&/ ON (?:ONLY )?(.*) USING /.exec(definition),plain=[...name2.replace(/\(.*\)$/s,"").split(" on "),...owner?owner.
slice(1):[]].map(one=>one.replaceAll('"',""));return this.names.table(plain.flatMap(one=>[one,`public.${one}`,one.replace(/^[^.]*\.(?=.)/,kind==="column"?"$&":"")]))}};var ignore=oneOrMany.superRefine((entries,context)=>{for(let source of entries.flatMap(entry2=>patternOf(entry2)??[]))for(let{message}of pattern.safeParse(source).
error?.issues??[])context.addIssue(`has /${source}/, which ${message}`)}),input2=strictObject({service:name.nullish().describe("The service that migrates. Defau\
lt: the one-shot job that uses the database, or else all such jobs and the app."),from:name.optional().describe("A file of SQL, relative to the suite, that make\
s an older schema and its data."),drops:oneOrMany.optional().describe("Tables, columns or other objects that the first start must drop for good."),ignore:ignore.
optional().describe("Tables, `table.column` or other objects, in which `*` is any text, and `/patterns/` for log lines."),replicas:int().min(1).max(8).default(1).
describe("Cold-starts this many copies together, and makes them overlap."),interrupt:union([boolean2(),int().min(1)]).default(!1).describe("Kills a cold start a\
t each DDL statement: at most 20 of them, or the given number."),deadline:duration2.optional().describe("How long one start may take. Default: `stack.timeout`."),
settle:duration2.optional().describe("How long a ready service must leave the database alone to count as migrated. Default: 200ms to 2s."),env:textMap.optional().
describe("Variables to change for the starts that the check makes."),database:faultFields.database}),codes={MIGRATOR_START_FAILED:"It did not come up: at a seco\
nd start, on the older database or on a new one.",MIGRATOR_LOGGED_ERROR:"A second start logged an error that the first did not.",MIGRATOR_SWALLOWED_ERROR:"Postg\
reSQL refused a statement of a second start, and the migrator logged no error.",MIGRATOR_SCHEMA_CHANGED:"A second start added, removed or changed a schema objec\
t.",MIGRATOR_RECREATED:"A second start dropped a table, a column or a sequence and made it again.",MIGRATOR_ROWS_CHANGED:"A second start added, removed or chang\
ed rows.",MIGRATOR_ERASES_ROWS:"A second start truncated a table, or deleted from it without a condition.",MIGRATOR_OVERWRITES_ROWS:"A start undid changes to ro\
ws that it seeds.",MIGRATOR_SEQUENCE_RESET:"A second start set a sequence back to values that are in use.",MIGRATOR_NOT_DROPPED:"Something in `drops` was still \
there after the first start, or back after the second.",MIGRATOR_DATA_LOST:"The start on the older database lost the data of a table, or of a column that it rem\
ade, which is not in `drops`.",MIGRATOR_REPLICA_FAILED:"One of the copies that started together did not come up.",MIGRATOR_REPLICAS_DIFFER:"Copies that started \
together left another schema, or other rows, than one alone.",MIGRATOR_STUCK_AFTER_KILL:"After a kill, the next start did not come up.",MIGRATOR_DIFFERS_AFTER_KILL:"\
After a kill, the next start left another schema, or other rows, than an undisturbed one.",MIGRATOR_INVALID_INDEX:"An index was left invalid, so no query uses i\
t.",MIGRATOR_NOT_EXERCISED:"Inconclusive: there was no table, no connection, no DDL, no overlap or nothing to drop."},migrator_step_default=defineCheck({verb:"m\
igrator",summary:"Starts the migrator again, and requires it to change no schema object or row and to log no new error.",icon:"database",main:"service",input:input2,
codes,extra:{},timeout:18e5,refers:{service:"service",from:"file"},needs:({database})=>({stack:!0,database:database?void 0:"own"}),restarts:({from:from2,replicas,
interrupt})=>1+(from2?8:0)+(replicas?10:0)+(interrupt?30:0),check:async(given,context)=>(await import("./check-VSEKDJLH.js")).checkMigrator(given,context)});var mint_step_default={verb:"mint",summary:"Signs a token with the app's current secret.",main:"claims",input:strictObject({claims:anyMap.nullable().describe("C\
laims on top of `jwt.claims`. An empty value removes one."),ttl:signedDuration.optional().describe("How long it is valid; negative for one that has expired. Def\
ault: 1h."),secret:name.optional().describe("Another secret to sign with.")}),result:object({token:string2().describe("For a request's `auth`.")}),needs:({secret})=>({
jwt:secret===void 0}),run:async({claims,ttl,secret},{system})=>({token:await system.tokens.mint({claims:claims??{},ttl,secret})})};import{existsSync as existsSync4}from"node:fs";import{resolve as resolve5}from"node:path";var ALIAS=Symbol.for("yaml.alias"),DOC=Symbol.for("yaml.document"),MAP=Symbol.for("yaml.map"),PAIR=Symbol.for("yaml.pair"),SCALAR=Symbol.for("yaml.scalar"),SEQ=Symbol.
for("yaml.seq"),NODE_TYPE=Symbol.for("yaml.node.type"),isAlias=node2=>!!node2&&typeof node2=="object"&&node2[NODE_TYPE]===ALIAS,isDocument=node2=>!!node2&&typeof node2==
"object"&&node2[NODE_TYPE]===DOC,isMap2=node2=>!!node2&&typeof node2=="object"&&node2[NODE_TYPE]===MAP,isPair=node2=>!!node2&&typeof node2=="object"&&node2[NODE_TYPE]===
PAIR,isScalar=node2=>!!node2&&typeof node2=="object"&&node2[NODE_TYPE]===SCALAR,isSeq=node2=>!!node2&&typeof node2=="object"&&node2[NODE_TYPE]===SEQ;function isCollection(node2){
if(node2&&typeof node2=="object")switch(node2[NODE_TYPE]){case MAP:case SEQ:return!0}return!1}function isNode(node2){if(node2&&typeof node2=="object")switch(node2[NODE_TYPE]){case ALIAS:case MAP:case SCALAR:case SEQ:
return!0}return!1}var hasAnchor=node2=>(isScalar(node2)||isCollection(node2))&&!!node2.anchor;var BREAK=Symbol("break visit"),SKIP=Symbol("skip children"),REMOVE=Symbol("remove node");function visit(node2,visitor){let visitor_=initVisitor(visitor);isDocument(
node2)?visit_(null,node2.contents,visitor_,Object.freeze([node2]))===REMOVE&&(node2.contents=null):visit_(null,node2,visitor_,Object.freeze([]))}visit.BREAK=BREAK;
visit.SKIP=SKIP;visit.REMOVE=REMOVE;function visit_(key,node2,visitor,path){let ctrl=callVisitor(key,node2,visitor,path);if(isNode(ctrl)||isPair(ctrl))return replaceNode(
key,path,ctrl),visit_(key,ctrl,visitor,path);if(typeof ctrl!="symbol"){if(isCollection(node2)){path=Object.freeze(path.concat(node2));for(let i=0;i<node2.items.
length;++i){let ci=visit_(i,node2.items[i],visitor,path);if(typeof ci=="number")i=ci-1;else{if(ci===BREAK)return BREAK;ci===REMOVE&&(node2.items.splice(i,1),i-=
1)}}}else if(isPair(node2)){path=Object.freeze(path.concat(node2));let ck=visit_("key",node2.key,visitor,path);if(ck===BREAK)return BREAK;ck===REMOVE&&(node2.key=
null);let cv=visit_("value",node2.value,visitor,path);if(cv===BREAK)return BREAK;cv===REMOVE&&(node2.value=null)}}return ctrl}async function visitAsync(node2,visitor){
let visitor_=initVisitor(visitor);isDocument(node2)?await visitAsync_(null,node2.contents,visitor_,Object.freeze([node2]))===REMOVE&&(node2.contents=null):await visitAsync_(
null,node2,visitor_,Object.freeze([]))}visitAsync.BREAK=BREAK;visitAsync.SKIP=SKIP;visitAsync.REMOVE=REMOVE;async function visitAsync_(key,node2,visitor,path){let ctrl=await callVisitor(
key,node2,visitor,path);if(isNode(ctrl)||isPair(ctrl))return replaceNode(key,path,ctrl),visitAsync_(key,ctrl,visitor,path);if(typeof ctrl!="symbol"){if(isCollection(
node2)){path=Object.freeze(path.concat(node2));for(let i=0;i<node2.items.length;++i){let ci=await visitAsync_(i,node2.items[i],visitor,path);if(typeof ci=="numb\
er")i=ci-1;else{if(ci===BREAK)return BREAK;ci===REMOVE&&(node2.items.splice(i,1),i-=1)}}}else if(isPair(node2)){path=Object.freeze(path.concat(node2));let ck=await visitAsync_(
"key",node2.key,visitor,path);if(ck===BREAK)return BREAK;ck===REMOVE&&(node2.key=null);let cv=await visitAsync_("value",node2.value,visitor,path);if(cv===BREAK)
return BREAK;cv===REMOVE&&(node2.value=null)}}return ctrl}function initVisitor(visitor){return typeof visitor=="object"&&(visitor.Collection||visitor.Node||visitor.
Value)?Object.assign({Alias:visitor.Node,Map:visitor.Node,Scalar:visitor.Node,Seq:visitor.Node},visitor.Value&&{Map:visitor.Value,Scalar:visitor.Value,Seq:visitor.
Value},visitor.Collection&&{Map:visitor.Collection,Seq:visitor.Collection},visitor):visitor}function callVisitor(key,node2,visitor,path){if(typeof visitor=="fun\
ction")return visitor(key,node2,path);if(isMap2(node2))return visitor.Map?.(key,node2,path);if(isSeq(node2))return visitor.Seq?.(key,node2,path);if(isPair(node2))
return visitor.Pair?.(key,node2,path);if(isScalar(node2))return visitor.Scalar?.(key,node2,path);if(isAlias(node2))return visitor.Alias?.(key,node2,path)}function replaceNode(key,path,node2){
let parent=path[path.length-1];if(isCollection(parent))parent.items[key]=node2;else if(isPair(parent))key==="key"?parent.key=node2:parent.value=node2;else if(isDocument(
parent))parent.contents=node2;else{let pt=isAlias(parent)?"alias":"scalar";throw new Error(`Cannot replace node with ${pt} parent`)}}var escapeChars={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},escapeTagName=tn=>tn.replace(/[!,[\]{}]/g,ch=>escapeChars[ch]),Directives=class _Directives{constructor(yaml,tags){
this.docStart=null,this.docEnd=!1,this.yaml=Object.assign({},_Directives.defaultYaml,yaml),this.tags=Object.assign({},_Directives.defaultTags,tags)}clone(){let copy=new _Directives(
this.yaml,this.tags);return copy.docStart=this.docStart,copy}atDocument(){let res=new _Directives(this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.
atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:_Directives.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},_Directives.
defaultTags);break}return res}add(line,onError){this.atNextDocument&&(this.yaml={explicit:_Directives.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign(
{},_Directives.defaultTags),this.atNextDocument=!1);let parts=line.trim().split(/[ \t]+/),name2=parts.shift();switch(name2){case"%TAG":{if(parts.length!==2&&(onError(
0,"%TAG directive should contain exactly two parts"),parts.length<2))return!1;let[handle,prefix]=parts;return this.tags[handle]=prefix,!0}case"%YAML":{if(this.yaml.
explicit=!0,parts.length!==1)return onError(0,"%YAML directive should contain exactly one part"),!1;let[version2]=parts;if(version2==="1.1"||version2==="1.2")return this.
yaml.version=version2,!0;{let isValid=/^\d+\.\d+$/.test(version2);return onError(6,`Unsupported YAML version ${version2}`,isValid),!1}}default:return onError(0,
`Unknown directive ${name2}`,!0),!1}}tagName(source,onError){if(source==="!")return"!";if(source[0]!=="!")return onError(`Not a valid tag: ${source}`),null;if(source[1]===
"<"){let verbatim=source.slice(2,-1);return verbatim==="!"||verbatim==="!!"?(onError(`Verbatim tags aren't resolved, so ${source} is invalid.`),null):(source[source.
length-1]!==">"&&onError("Verbatim tags must end with a >"),verbatim)}let[,handle,suffix]=source.match(/^(.*!)([^!]*)$/s);suffix||onError(`The ${source} tag has\
 no suffix`);let prefix=this.tags[handle];if(prefix)try{return prefix+decodeURIComponent(suffix)}catch(error2){return onError(String(error2)),null}return handle===
"!"?source:(onError(`Could not resolve tag: ${source}`),null)}tagString(tag){for(let[handle,prefix]of Object.entries(this.tags))if(tag.startsWith(prefix))return handle+
escapeTagName(tag.substring(prefix.length));return tag[0]==="!"?tag:`!<${tag}>`}toString(doc){let lines=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:
[],tagEntries=Object.entries(this.tags),tagNames;if(doc&&tagEntries.length>0&&isNode(doc.contents)){let tags={};visit(doc.contents,(_key,node2)=>{isNode(node2)&&
node2.tag&&(tags[node2.tag]=!0)}),tagNames=Object.keys(tags)}else tagNames=[];for(let[handle,prefix]of tagEntries)handle==="!!"&&prefix==="tag:yaml.org,2002:"||
(!doc||tagNames.some(tn=>tn.startsWith(prefix)))&&lines.push(`%TAG ${handle} ${prefix}`);return lines.join(`
`)}};Directives.defaultYaml={explicit:!1,version:"1.2"};Directives.defaultTags={"!!":"tag:yaml.org,2002:"};function anchorIsValid(anchor2){if(/[\x00-\x19\s,[\]{}]/.test(anchor2)){let msg=`Anchor must not contain whitespace or control characters: ${JSON.stringify(anchor2)}`;
throw new Error(msg)}return!0}function anchorNames(root){let anchors=new Set;return visit(root,{Value(_key,node2){node2.anchor&&anchors.add(node2.anchor)}}),anchors}
function findNewAnchor(prefix,exclude){for(let i=1;;++i){let name2=`${prefix}${i}`;if(!exclude.has(name2))return name2}}function createNodeAnchors(doc,prefix){let aliasObjects=[],
sourceObjects=new Map,prevAnchors=null;return{onAnchor:source=>{aliasObjects.push(source),prevAnchors??(prevAnchors=anchorNames(doc));let anchor2=findNewAnchor(
prefix,prevAnchors);return prevAnchors.add(anchor2),anchor2},setAnchors:()=>{for(let source of aliasObjects){let ref=sourceObjects.get(source);if(typeof ref=="o\
bject"&&ref.anchor&&(isScalar(ref.node)||isCollection(ref.node)))ref.node.anchor=ref.anchor;else{let error2=new Error("Failed to resolve repeated object (this s\
hould not happen)");throw error2.source=source,error2}}},sourceObjects}}function applyReviver(reviver,obj,key,val){if(val&&typeof val=="object")if(Array.isArray(val))for(let i=0,len=val.length;i<len;++i){let v0=val[i],v1=applyReviver(
reviver,val,String(i),v0);v1===void 0?delete val[i]:v1!==v0&&(val[i]=v1)}else if(val instanceof Map)for(let k of Array.from(val.keys())){let v0=val.get(k),v1=applyReviver(
reviver,val,k,v0);v1===void 0?val.delete(k):v1!==v0&&val.set(k,v1)}else if(val instanceof Set)for(let v0 of Array.from(val)){let v1=applyReviver(reviver,val,v0,
v0);v1===void 0?val.delete(v0):v1!==v0&&(val.delete(v0),val.add(v1))}else for(let[k,v0]of Object.entries(val)){let v1=applyReviver(reviver,val,k,v0);v1===void 0?
delete val[k]:v1!==v0&&(val[k]=v1)}return reviver.call(obj,key,val)}function toJS(value,arg,ctx){if(Array.isArray(value))return value.map((v,i)=>toJS(v,String(i),ctx));if(value&&typeof value.toJSON=="function"){if(!ctx||!hasAnchor(
value))return value.toJSON(arg,ctx);let data={aliasCount:0,count:1,res:void 0};ctx.anchors.set(value,data),ctx.onCreate=res2=>{data.res=res2,delete ctx.onCreate};
let res=value.toJSON(arg,ctx);return ctx.onCreate&&ctx.onCreate(res),res}return typeof value=="bigint"&&!ctx?.keep?Number(value):value}var NodeBase=class{constructor(type){Object.defineProperty(this,NODE_TYPE,{value:type})}clone(){let copy=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(copy.range=this.range.slice()),copy}toJS(doc,{mapAsMap,maxAliasCount,onAnchor,reviver}={}){if(!isDocument(doc))throw new TypeError("A\
 document argument is required");let ctx={anchors:new Map,doc,keep:!0,mapAsMap:mapAsMap===!0,mapKeyWarned:!1,maxAliasCount:typeof maxAliasCount=="number"?maxAliasCount:
100},res=toJS(this,"",ctx);if(typeof onAnchor=="function")for(let{count,res:res2}of ctx.anchors.values())onAnchor(res2,count);return typeof reviver=="function"?
applyReviver(reviver,{"":res},"",res):res}};var Alias=class extends NodeBase{constructor(source){super(ALIAS),this.source=source,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot\
 have tags")}})}resolve(doc,ctx){if(ctx?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let nodes;ctx?.aliasResolveCache?nodes=ctx.aliasResolveCache:
(nodes=[],visit(doc,{Node:(_key,node2)=>{(isAlias(node2)||hasAnchor(node2))&&nodes.push(node2)}}),ctx&&(ctx.aliasResolveCache=nodes));let found;for(let node2 of nodes){
if(node2===this)break;node2.anchor===this.source&&(found=node2)}if(found&&ctx){let{anchors,doc:doc2,maxAliasCount}=ctx,data=anchors.get(found);if(data||(toJS(found,
null,ctx),data=anchors.get(found)),data?.res===void 0){let msg="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(msg)}if(maxAliasCount>=
0&&(data.count+=1,data.aliasCount===0&&(data.aliasCount=getAliasCount(doc2,found,anchors)),data.count*data.aliasCount>maxAliasCount)){let msg="Excessive alias c\
ount indicates a resource exhaustion attack";throw new ReferenceError(msg)}}return found}toJSON(_arg,ctx){if(!ctx)return{source:this.source};let source=this.resolve(
ctx.doc,ctx);if(!source){let msg=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(msg)}return ctx.anchors.get(
source).res}toString(ctx,_onComment,_onChompKeep){let src=`*${this.source}`;if(ctx){if(anchorIsValid(this.source),ctx.options.verifyAliasOrder&&!ctx.anchors.has(
this.source)){let msg=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(msg)}if(ctx.implicitKey)return`${src} `}return src}};
function getAliasCount(doc,node2,anchors){if(isAlias(node2)){let source=node2.resolve(doc),anchor2=anchors&&source&&anchors.get(source);return anchor2?anchor2.count*
anchor2.aliasCount:0}else if(isCollection(node2)){let count=0;for(let item of node2.items){let c=getAliasCount(doc,item,anchors);c>count&&(count=c)}return count}else if(isPair(
node2)){let kc=getAliasCount(doc,node2.key,anchors),vc=getAliasCount(doc,node2.value,anchors);return Math.max(kc,vc)}return 1}var isScalarValue=value=>!value||typeof value!="function"&&typeof value!="object",Scalar=class extends NodeBase{constructor(value){super(SCALAR),this.value=value}toJSON(arg,ctx){
return ctx?.keep?this.value:toJS(this.value,arg,ctx)}toString(){return String(this.value)}};Scalar.BLOCK_FOLDED="BLOCK_FOLDED";Scalar.BLOCK_LITERAL="BLOCK_LITER\
AL";Scalar.PLAIN="PLAIN";Scalar.QUOTE_DOUBLE="QUOTE_DOUBLE";Scalar.QUOTE_SINGLE="QUOTE_SINGLE";var defaultTagPrefix="tag:yaml.org,2002:";function findTagObject(value,tagName,tags){if(tagName){let match2=tags.filter(t=>t.tag===tagName),tagObj=match2.find(t=>!t.
format)??match2[0];if(!tagObj)throw new Error(`Tag ${tagName} not found`);return tagObj}return tags.find(t=>t.identify?.(value)&&!t.format)}function createNode(value,tagName,ctx){
if(isDocument(value)&&(value=value.contents),isNode(value))return value;if(isPair(value)){let map2=ctx.schema[MAP].createNode?.(ctx.schema,null,ctx);return map2.
items.push(value),map2}(value instanceof String||value instanceof Number||value instanceof Boolean||typeof BigInt<"u"&&value instanceof BigInt)&&(value=value.valueOf());
let{aliasDuplicateObjects,onAnchor,onTagObj,schema:schema4,sourceObjects}=ctx,ref;if(aliasDuplicateObjects&&value&&typeof value=="object"){if(ref=sourceObjects.
get(value),ref)return ref.anchor??(ref.anchor=onAnchor(value)),new Alias(ref.anchor);ref={anchor:null,node:null},sourceObjects.set(value,ref)}tagName?.startsWith(
"!!")&&(tagName=defaultTagPrefix+tagName.slice(2));let tagObj=findTagObject(value,tagName,schema4.tags);if(!tagObj){if(value&&typeof value.toJSON=="function"&&(value=
value.toJSON()),!value||typeof value!="object"){let node3=new Scalar(value);return ref&&(ref.node=node3),node3}tagObj=value instanceof Map?schema4[MAP]:Symbol.iterator in
Object(value)?schema4[SEQ]:schema4[MAP]}onTagObj&&(onTagObj(tagObj),delete ctx.onTagObj);let node2=tagObj?.createNode?tagObj.createNode(ctx.schema,value,ctx):typeof tagObj?.
nodeClass?.from=="function"?tagObj.nodeClass.from(ctx.schema,value,ctx):new Scalar(value);return tagName?node2.tag=tagName:tagObj.default||(node2.tag=tagObj.tag),
ref&&(ref.node=node2),node2}function collectionFromPath(schema4,path,value){let v=value;for(let i=path.length-1;i>=0;--i){let k=path[i];if(typeof k=="number"&&Number.isInteger(k)&&k>=0){let a=[];
a[k]=v,v=a}else v=new Map([[k,v]])}return createNode(v,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, \
please report a bug.")},schema:schema4,sourceObjects:new Map})}var isEmptyPath=path=>path==null||typeof path=="object"&&!!path[Symbol.iterator]().next().done,Collection=class extends NodeBase{constructor(type,schema4){
super(type),Object.defineProperty(this,"schema",{value:schema4,configurable:!0,enumerable:!1,writable:!0})}clone(schema4){let copy=Object.create(Object.getPrototypeOf(
this),Object.getOwnPropertyDescriptors(this));return schema4&&(copy.schema=schema4),copy.items=copy.items.map(it=>isNode(it)||isPair(it)?it.clone(schema4):it),this.
range&&(copy.range=this.range.slice()),copy}addIn(path,value){if(isEmptyPath(path))this.add(value);else{let[key,...rest]=path,node2=this.get(key,!0);if(isCollection(
node2))node2.addIn(rest,value);else if(node2===void 0&&this.schema)this.set(key,collectionFromPath(this.schema,rest,value));else throw new Error(`Expected YAML \
collection at ${key}. Remaining path: ${rest}`)}}deleteIn(path){let[key,...rest]=path;if(rest.length===0)return this.delete(key);let node2=this.get(key,!0);if(isCollection(
node2))return node2.deleteIn(rest);throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`)}getIn(path,keepScalar){let[key,...rest]=path,node2=this.
get(key,!0);return rest.length===0?!keepScalar&&isScalar(node2)?node2.value:node2:isCollection(node2)?node2.getIn(rest,keepScalar):void 0}hasAllNullValues(allowScalar){
return this.items.every(node2=>{if(!isPair(node2))return!1;let n=node2.value;return n==null||allowScalar&&isScalar(n)&&n.value==null&&!n.commentBefore&&!n.comment&&
!n.tag})}hasIn(path){let[key,...rest]=path;if(rest.length===0)return this.has(key);let node2=this.get(key,!0);return isCollection(node2)?node2.hasIn(rest):!1}setIn(path,value){
let[key,...rest]=path;if(rest.length===0)this.set(key,value);else{let node2=this.get(key,!0);if(isCollection(node2))node2.setIn(rest,value);else if(node2===void 0&&
this.schema)this.set(key,collectionFromPath(this.schema,rest,value));else throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`)}}};var stringifyComment=str=>str.replace(/^(?!$)(?: $)?/gm,"#");function indentComment(comment,indent2){return/^\n+$/.test(comment)?comment.substring(1):indent2?comment.
replace(/^(?! *$)/gm,indent2):comment}var lineComment=(str,indent2,comment)=>str.endsWith(`
`)?indentComment(comment,indent2):comment.includes(`
`)?`
`+indentComment(comment,indent2):(str.endsWith(" ")?"":" ")+comment;var FOLD_FLOW="flow",FOLD_BLOCK="block",FOLD_QUOTED="quoted";function foldFlowLines(text2,indent2,mode="flow",{indentAtStart,lineWidth=80,minContentWidth=20,onFold,
onOverflow}={}){if(!lineWidth||lineWidth<0)return text2;lineWidth<minContentWidth&&(minContentWidth=0);let endStep=Math.max(1+minContentWidth,1+lineWidth-indent2.
length);if(text2.length<=endStep)return text2;let folds=[],escapedFolds={},end=lineWidth-indent2.length;typeof indentAtStart=="number"&&(indentAtStart>lineWidth-
Math.max(2,minContentWidth)?folds.push(0):end=lineWidth-indentAtStart);let split,prev,overflow=!1,i=-1,escStart=-1,escEnd=-1;mode===FOLD_BLOCK&&(i=consumeMoreIndentedLines(
text2,i,indent2.length),i!==-1&&(end=i+endStep));for(let ch;ch=text2[i+=1];){if(mode===FOLD_QUOTED&&ch==="\\"){switch(escStart=i,text2[i+1]){case"x":i+=3;break;case"\
u":i+=5;break;case"U":i+=9;break;default:i+=1}escEnd=i}if(ch===`
`)mode===FOLD_BLOCK&&(i=consumeMoreIndentedLines(text2,i,indent2.length)),end=i+indent2.length+endStep,split=void 0;else{if(ch===" "&&prev&&prev!==" "&&prev!==`\

`&&prev!=="	"){let next=text2[i+1];next&&next!==" "&&next!==`
`&&next!=="	"&&(split=i)}if(i>=end)if(split)folds.push(split),end=split+endStep,split=void 0;else if(mode===FOLD_QUOTED){for(;prev===" "||prev==="	";)prev=ch,ch=
text2[i+=1],overflow=!0;let j=i>escEnd+1?i-2:escStart-1;if(escapedFolds[j])return text2;folds.push(j),escapedFolds[j]=!0,end=j+endStep,split=void 0}else overflow=
!0}prev=ch}if(overflow&&onOverflow&&onOverflow(),folds.length===0)return text2;onFold&&onFold();let res=text2.slice(0,folds[0]);for(let i2=0;i2<folds.length;++i2){
let fold=folds[i2],end2=folds[i2+1]||text2.length;fold===0?res=`
${indent2}${text2.slice(0,end2)}`:(mode===FOLD_QUOTED&&escapedFolds[fold]&&(res+=`${text2[fold]}\\`),res+=`
${indent2}${text2.slice(fold+1,end2)}`)}return res}function consumeMoreIndentedLines(text2,i,indent2){let end=i,start=i+1,ch=text2[start];for(;ch===" "||ch==="	";)
if(i<start+indent2)ch=text2[++i];else{do ch=text2[++i];while(ch&&ch!==`
`);end=i,start=i+1,ch=text2[start]}return end}var getFoldOptions=(ctx,isBlock2)=>({indentAtStart:isBlock2?ctx.indent.length:ctx.indentAtStart,lineWidth:ctx.options.lineWidth,minContentWidth:ctx.options.minContentWidth}),
containsDocumentMarker=str=>/^(%|---|\.\.\.)/m.test(str);function lineLengthOverLimit(str,lineWidth,indentLength){if(!lineWidth||lineWidth<0)return!1;let limit=lineWidth-
indentLength,strLen=str.length;if(strLen<=limit)return!1;for(let i=0,start=0;i<strLen;++i)if(str[i]===`
`){if(i-start>limit)return!0;if(start=i+1,strLen-start<=limit)return!1}return!0}function doubleQuotedString(value,ctx){let json=JSON.stringify(value);if(ctx.options.
doubleQuotedAsJSON)return json;let{implicitKey}=ctx,minMultiLineLength=ctx.options.doubleQuotedMinMultiLineLength,indent2=ctx.indent||(containsDocumentMarker(value)?
"  ":""),str="",start=0;for(let i=0,ch=json[i];ch;ch=json[++i])if(ch===" "&&json[i+1]==="\\"&&json[i+2]==="n"&&(str+=json.slice(start,i)+"\\ ",i+=1,start=i,ch="\
\\"),ch==="\\")switch(json[i+1]){case"u":{str+=json.slice(start,i);let code=json.substr(i+2,4);switch(code){case"0000":str+="\\0";break;case"0007":str+="\\a";break;case"\
000b":str+="\\v";break;case"001b":str+="\\e";break;case"0085":str+="\\N";break;case"00a0":str+="\\_";break;case"2028":str+="\\L";break;case"2029":str+="\\P";break;default:
code.substr(0,2)==="00"?str+="\\x"+code.substr(2):str+=json.substr(i,6)}i+=5,start=i+1}break;case"n":if(implicitKey||json[i+2]==='"'||json.length<minMultiLineLength)
i+=1;else{for(str+=json.slice(start,i)+`

`;json[i+2]==="\\"&&json[i+3]==="n"&&json[i+4]!=='"';)str+=`
`,i+=2;str+=indent2,json[i+2]===" "&&(str+="\\"),i+=1,start=i+1}break;default:i+=1}return str=start?str+json.slice(start):json,implicitKey?str:foldFlowLines(str,
indent2,FOLD_QUOTED,getFoldOptions(ctx,!1))}function singleQuotedString(value,ctx){if(ctx.options.singleQuote===!1||ctx.implicitKey&&value.includes(`
`)||/[ \t]\n|\n[ \t]/.test(value))return doubleQuotedString(value,ctx);let indent2=ctx.indent||(containsDocumentMarker(value)?"  ":""),res="'"+value.replace(/'/g,
"''").replace(/\n+/g,`$&
${indent2}`)+"'";return ctx.implicitKey?res:foldFlowLines(res,indent2,FOLD_FLOW,getFoldOptions(ctx,!1))}function quotedString(value,ctx){let{singleQuote}=ctx.options,
qs;if(singleQuote===!1)qs=doubleQuotedString;else{let hasDouble=value.includes('"'),hasSingle=value.includes("'");hasDouble&&!hasSingle?qs=singleQuotedString:hasSingle&&
!hasDouble?qs=doubleQuotedString:qs=singleQuote?singleQuotedString:doubleQuotedString}return qs(value,ctx)}var blockEndNewlines;try{blockEndNewlines=new RegExp(
`(^|(?<!
))
+(?!
|$)`,"g")}catch{blockEndNewlines=/\n+(?!\n|$)/g}function blockString({comment,type,value},ctx,onComment,onChompKeep){let{blockQuote,commentString,lineWidth}=ctx.
options;if(!blockQuote||/\n[\t ]+$/.test(value))return quotedString(value,ctx);let indent2=ctx.indent||(ctx.forceBlockIndent||containsDocumentMarker(value)?"  ":
""),literal3=blockQuote==="literal"?!0:blockQuote==="folded"||type===Scalar.BLOCK_FOLDED?!1:type===Scalar.BLOCK_LITERAL?!0:!lineLengthOverLimit(value,lineWidth,
indent2.length);if(!value)return literal3?`|
`:`>
`;let chomp,endStart;for(endStart=value.length;endStart>0;--endStart){let ch=value[endStart-1];if(ch!==`
`&&ch!=="	"&&ch!==" ")break}let end=value.substring(endStart),endNlPos=end.indexOf(`
`);endNlPos===-1?chomp="-":value===end||endNlPos!==end.length-1?(chomp="+",onChompKeep&&onChompKeep()):chomp="",end&&(value=value.slice(0,-end.length),end[end.length-
1]===`
`&&(end=end.slice(0,-1)),end=end.replace(blockEndNewlines,`$&${indent2}`));let startWithSpace=!1,startEnd,startNlPos=-1;for(startEnd=0;startEnd<value.length;++startEnd){
let ch=value[startEnd];if(ch===" ")startWithSpace=!0;else if(ch===`
`)startNlPos=startEnd;else break}let start=value.substring(0,startNlPos<startEnd?startNlPos+1:startEnd);start&&(value=value.substring(start.length),start=start.
replace(/\n+/g,`$&${indent2}`));let header=(startWithSpace?indent2?"2":"1":"")+chomp;if(comment&&(header+=" "+commentString(comment.replace(/ ?[\r\n]+/g," ")),onComment&&
onComment()),!literal3){let foldedValue=value.replace(/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${indent2}`),literalFallback=!1,foldOptions=getFoldOptions(ctx,!0);blockQuote!==
"folded"&&type!==Scalar.BLOCK_FOLDED&&(foldOptions.onOverflow=()=>{literalFallback=!0});let body=foldFlowLines(`${start}${foldedValue}${end}`,indent2,FOLD_BLOCK,
foldOptions);if(!literalFallback)return`>${header}
${indent2}${body}`}return value=value.replace(/\n+/g,`$&${indent2}`),`|${header}
${indent2}${start}${value}${end}`}function plainString(item,ctx,onComment,onChompKeep){let{type,value}=item,{actualString,implicitKey,indent:indent2,indentStep,
inFlow}=ctx;if(implicitKey&&value.includes(`
`)||inFlow&&/[[\]{},]/.test(value))return quotedString(value,ctx);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value))
return implicitKey||inFlow||!value.includes(`
`)?quotedString(value,ctx):blockString(item,ctx,onComment,onChompKeep);if(!implicitKey&&!inFlow&&type!==Scalar.PLAIN&&value.includes(`
`))return blockString(item,ctx,onComment,onChompKeep);if(containsDocumentMarker(value)){if(indent2==="")return ctx.forceBlockIndent=!0,blockString(item,ctx,onComment,
onChompKeep);if(implicitKey&&indent2===indentStep)return quotedString(value,ctx)}let str=value.replace(/\n+/g,`$&
${indent2}`);if(actualString){let test=tag=>tag.default&&tag.tag!=="tag:yaml.org,2002:str"&&tag.test?.test(str),{compat,tags}=ctx.doc.schema;if(tags.some(test)||
compat?.some(test))return quotedString(value,ctx)}return implicitKey?str:foldFlowLines(str,indent2,FOLD_FLOW,getFoldOptions(ctx,!1))}function stringifyString(item,ctx,onComment,onChompKeep){
let{implicitKey,inFlow}=ctx,ss=typeof item.value=="string"?item:Object.assign({},item,{value:String(item.value)}),{type}=item;type!==Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(ss.value)&&(type=Scalar.QUOTE_DOUBLE);let _stringify=_type=>{switch(_type){case Scalar.BLOCK_FOLDED:case Scalar.BLOCK_LITERAL:return implicitKey||inFlow?quotedString(
ss.value,ctx):blockString(ss,ctx,onComment,onChompKeep);case Scalar.QUOTE_DOUBLE:return doubleQuotedString(ss.value,ctx);case Scalar.QUOTE_SINGLE:return singleQuotedString(
ss.value,ctx);case Scalar.PLAIN:return plainString(ss,ctx,onComment,onChompKeep);default:return null}},res=_stringify(type);if(res===null){let{defaultKeyType,defaultStringType}=ctx.
options,t=implicitKey&&defaultKeyType||defaultStringType;if(res=_stringify(t),res===null)throw new Error(`Unsupported default string type ${t}`)}return res}function createStringifyContext(doc,options){let opt=Object.assign({blockQuote:!0,commentString:stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,
singleQuote:null,trailingComma:!1,trueStr:"true",verifyAliasOrder:!0},doc.schema.toStringOptions,options),inFlow;switch(opt.collectionStyle){case"block":inFlow=
!1;break;case"flow":inFlow=!0;break;default:inFlow=null}return{anchors:new Set,doc,flowCollectionPadding:opt.flowCollectionPadding?" ":"",indent:"",indentStep:typeof opt.
indent=="number"?" ".repeat(opt.indent):"  ",inFlow,options:opt}}function getTagObject(tags,item){if(item.tag){let match2=tags.filter(t=>t.tag===item.tag);if(match2.
length>0)return match2.find(t=>t.format===item.format)??match2[0]}let tagObj,obj;if(isScalar(item)){obj=item.value;let match2=tags.filter(t=>t.identify?.(obj));
if(match2.length>1){let testMatch=match2.filter(t=>t.test);testMatch.length>0&&(match2=testMatch)}tagObj=match2.find(t=>t.format===item.format)??match2.find(t=>!t.
format)}else obj=item,tagObj=tags.find(t=>t.nodeClass&&obj instanceof t.nodeClass);if(!tagObj){let name2=obj?.constructor?.name??(obj===null?"null":typeof obj);
throw new Error(`Tag not resolved for ${name2} value`)}return tagObj}function stringifyProps(node2,tagObj,{anchors,doc}){if(!doc.directives)return"";let props=[],
anchor2=(isScalar(node2)||isCollection(node2))&&node2.anchor;anchor2&&anchorIsValid(anchor2)&&(anchors.add(anchor2),props.push(`&${anchor2}`));let tag=node2.tag??
(tagObj.default?null:tagObj.tag);return tag&&props.push(doc.directives.tagString(tag)),props.join(" ")}function stringify2(item,ctx,onComment,onChompKeep){if(isPair(
item))return item.toString(ctx,onComment,onChompKeep);if(isAlias(item)){if(ctx.doc.directives)return item.toString(ctx);if(ctx.resolvedAliases?.has(item))throw new TypeError(
"Cannot stringify circular structure without alias nodes");ctx.resolvedAliases?ctx.resolvedAliases.add(item):ctx.resolvedAliases=new Set([item]),item=item.resolve(
ctx.doc)}let tagObj,node2=isNode(item)?item:ctx.doc.createNode(item,{onTagObj:o=>tagObj=o});tagObj??(tagObj=getTagObject(ctx.doc.schema.tags,node2));let props=stringifyProps(
node2,tagObj,ctx);props.length>0&&(ctx.indentAtStart=(ctx.indentAtStart??0)+props.length+1);let str=typeof tagObj.stringify=="function"?tagObj.stringify(node2,ctx,
onComment,onChompKeep):isScalar(node2)?stringifyString(node2,ctx,onComment,onChompKeep):node2.toString(ctx,onComment,onChompKeep);return props?isScalar(node2)||
str[0]==="{"||str[0]==="["?`${props} ${str}`:`${props}
${ctx.indent}${str}`:str}function stringifyPair({key,value},ctx,onComment,onChompKeep){let{allNullValues,doc,indent:indent2,indentStep,options:{commentString,indentSeq,simpleKeys}}=ctx,
keyComment=isNode(key)&&key.comment||null;if(simpleKeys){if(keyComment)throw new Error("With simple keys, key nodes cannot have comments");if(isCollection(key)||
!isNode(key)&&typeof key=="object"){let msg="With simple keys, collection cannot be used as a key value";throw new Error(msg)}}let explicitKey=!simpleKeys&&(!key||
keyComment&&value==null&&!ctx.inFlow||isCollection(key)||(isScalar(key)?key.type===Scalar.BLOCK_FOLDED||key.type===Scalar.BLOCK_LITERAL:typeof key=="object"));ctx=
Object.assign({},ctx,{allNullValues:!1,implicitKey:!explicitKey&&(simpleKeys||!allNullValues),indent:indent2+indentStep});let keyCommentDone=!1,chompKeep=!1,str=stringify2(
key,ctx,()=>keyCommentDone=!0,()=>chompKeep=!0);if(!explicitKey&&!ctx.inFlow&&str.length>1024){if(simpleKeys)throw new Error("With simple keys, single line scal\
ar must not span more than 1024 characters");explicitKey=!0}if(ctx.inFlow){if(allNullValues||value==null)return keyCommentDone&&onComment&&onComment(),str===""?
"?":explicitKey?`? ${str}`:str}else if(allNullValues&&!simpleKeys||value==null&&explicitKey)return str=`? ${str}`,keyComment&&!keyCommentDone?str+=lineComment(str,
ctx.indent,commentString(keyComment)):chompKeep&&onChompKeep&&onChompKeep(),str;keyCommentDone&&(keyComment=null),explicitKey?(keyComment&&(str+=lineComment(str,
ctx.indent,commentString(keyComment))),str=`? ${str}
${indent2}:`):(str=`${str}:`,keyComment&&(str+=lineComment(str,ctx.indent,commentString(keyComment))));let vsb,vcb,valueComment;isNode(value)?(vsb=!!value.spaceBefore,
vcb=value.commentBefore,valueComment=value.comment):(vsb=!1,vcb=null,valueComment=null,value&&typeof value=="object"&&(value=doc.createNode(value))),ctx.implicitKey=
!1,!explicitKey&&!keyComment&&isScalar(value)&&(ctx.indentAtStart=str.length+1),chompKeep=!1,!indentSeq&&indentStep.length>=2&&!ctx.inFlow&&!explicitKey&&isSeq(
value)&&!value.flow&&!value.tag&&!value.anchor&&(ctx.indent=ctx.indent.substring(2));let valueCommentDone=!1,valueStr=stringify2(value,ctx,()=>valueCommentDone=
!0,()=>chompKeep=!0),ws=" ";if(keyComment||vsb||vcb){if(ws=vsb?`
`:"",vcb){let cs=commentString(vcb);ws+=`
${indentComment(cs,ctx.indent)}`}valueStr===""&&!ctx.inFlow?ws===`
`&&valueComment&&(ws=`

`):ws+=`
${ctx.indent}`}else if(!explicitKey&&isCollection(value)){let vs0=valueStr[0],nl0=valueStr.indexOf(`
`),hasNewline=nl0!==-1,flow=ctx.inFlow??value.flow??value.items.length===0;if(hasNewline||!flow){let hasPropsLine=!1;if(hasNewline&&(vs0==="&"||vs0==="!")){let sp0=valueStr.
indexOf(" ");vs0==="&"&&sp0!==-1&&sp0<nl0&&valueStr[sp0+1]==="!"&&(sp0=valueStr.indexOf(" ",sp0+1)),(sp0===-1||nl0<sp0)&&(hasPropsLine=!0)}hasPropsLine||(ws=`
${ctx.indent}`)}}else(valueStr===""||valueStr[0]===`
`)&&(ws="");return str+=ws+valueStr,ctx.inFlow?valueCommentDone&&onComment&&onComment():valueComment&&!valueCommentDone?str+=lineComment(str,ctx.indent,commentString(
valueComment)):chompKeep&&onChompKeep&&onChompKeep(),str}function warn(logLevel,warning){(logLevel==="debug"||logLevel==="warn")&&console.warn(warning)}var MERGE_KEY="<<",merge2={identify:value=>value===MERGE_KEY||typeof value=="symbol"&&value.description===MERGE_KEY,default:"key",tag:"tag:yaml.org,2002:merge",
test:/^<<$/,resolve:()=>Object.assign(new Scalar(Symbol(MERGE_KEY)),{addToJSMap:addMergeToJSMap}),stringify:()=>MERGE_KEY},isMergeKey=(ctx,key)=>(merge2.identify(
key)||isScalar(key)&&(!key.type||key.type===Scalar.PLAIN)&&merge2.identify(key.value))&&ctx?.doc.schema.tags.some(tag=>tag.tag===merge2.tag&&tag.default);function addMergeToJSMap(ctx,map2,value){
let source=resolveAliasValue(ctx,value);if(isSeq(source))for(let it of source.items)mergeValue(ctx,map2,it);else if(Array.isArray(source))for(let it of source)mergeValue(
ctx,map2,it);else mergeValue(ctx,map2,source)}function mergeValue(ctx,map2,value){let source=resolveAliasValue(ctx,value);if(!isMap2(source))throw new Error("Me\
rge sources must be maps or map aliases");let srcMap=source.toJSON(null,ctx,Map);for(let[key,value2]of srcMap)map2 instanceof Map?map2.has(key)||map2.set(key,value2):
map2 instanceof Set?map2.add(key):Object.prototype.hasOwnProperty.call(map2,key)||Object.defineProperty(map2,key,{value:value2,writable:!0,enumerable:!0,configurable:!0});
return map2}function resolveAliasValue(ctx,value){return ctx&&isAlias(value)?value.resolve(ctx.doc,ctx):value}function addPairToJSMap(ctx,map2,{key,value}){if(isNode(key)&&key.addToJSMap)key.addToJSMap(ctx,map2,value);else if(isMergeKey(ctx,key))addMergeToJSMap(ctx,map2,
value);else{let jsKey=toJS(key,"",ctx);if(map2 instanceof Map)map2.set(jsKey,toJS(value,jsKey,ctx));else if(map2 instanceof Set)map2.add(jsKey);else{let stringKey=stringifyKey(
key,jsKey,ctx),jsValue=toJS(value,stringKey,ctx);stringKey in map2?Object.defineProperty(map2,stringKey,{value:jsValue,writable:!0,enumerable:!0,configurable:!0}):
map2[stringKey]=jsValue}}return map2}function stringifyKey(key,jsKey,ctx){if(jsKey===null)return"";if(typeof jsKey!="object")return String(jsKey);if(isNode(key)&&
ctx?.doc){let strCtx=createStringifyContext(ctx.doc,{});strCtx.anchors=new Set;for(let node2 of ctx.anchors.keys())strCtx.anchors.add(node2.anchor);strCtx.inFlow=
!0,strCtx.inStringifyKey=!0;let strKey=key.toString(strCtx);if(!ctx.mapKeyWarned){let jsonStr=JSON.stringify(strKey);jsonStr.length>40&&(jsonStr=jsonStr.substring(
0,36)+'..."'),warn(ctx.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to us\
e object keys.`),ctx.mapKeyWarned=!0}return strKey}return JSON.stringify(jsKey)}function createPair(key,value,ctx){let k=createNode(key,void 0,ctx),v=createNode(value,void 0,ctx);return new Pair(k,v)}var Pair=class _Pair{constructor(key,value=null){
Object.defineProperty(this,NODE_TYPE,{value:PAIR}),this.key=key,this.value=value}clone(schema4){let{key,value}=this;return isNode(key)&&(key=key.clone(schema4)),
isNode(value)&&(value=value.clone(schema4)),new _Pair(key,value)}toJSON(_,ctx){let pair=ctx?.mapAsMap?new Map:{};return addPairToJSMap(ctx,pair,this)}toString(ctx,onComment,onChompKeep){
return ctx?.doc?stringifyPair(this,ctx,onComment,onChompKeep):JSON.stringify(this)}};function stringifyCollection(collection,ctx,options){return(ctx.inFlow??collection.flow?stringifyFlowCollection:stringifyBlockCollection)(collection,ctx,options)}
function stringifyBlockCollection({comment,items},ctx,{blockItemPrefix,flowChars,itemIndent,onChompKeep,onComment}){let{indent:indent2,options:{commentString}}=ctx,
itemCtx=Object.assign({},ctx,{indent:itemIndent,type:null}),chompKeep=!1,lines=[];for(let i=0;i<items.length;++i){let item=items[i],comment2=null;if(isNode(item))
!chompKeep&&item.spaceBefore&&lines.push(""),addCommentBefore(ctx,lines,item.commentBefore,chompKeep),item.comment&&(comment2=item.comment);else if(isPair(item)){
let ik=isNode(item.key)?item.key:null;ik&&(!chompKeep&&ik.spaceBefore&&lines.push(""),addCommentBefore(ctx,lines,ik.commentBefore,chompKeep))}chompKeep=!1;let str2=stringify2(
item,itemCtx,()=>comment2=null,()=>chompKeep=!0);comment2&&(str2+=lineComment(str2,itemIndent,commentString(comment2))),chompKeep&&comment2&&(chompKeep=!1),lines.
push(blockItemPrefix+str2)}let str;if(lines.length===0)str=flowChars.start+flowChars.end;else{str=lines[0];for(let i=1;i<lines.length;++i){let line=lines[i];str+=
line?`
${indent2}${line}`:`
`}}return comment?(str+=`
`+indentComment(commentString(comment),indent2),onComment&&onComment()):chompKeep&&onChompKeep&&onChompKeep(),str}function stringifyFlowCollection({items},ctx,{
flowChars,itemIndent}){let{indent:indent2,indentStep,flowCollectionPadding:fcPadding,options:{commentString}}=ctx;itemIndent+=indentStep;let itemCtx=Object.assign(
{},ctx,{indent:itemIndent,inFlow:!0,type:null}),reqNewline=!1,linesAtValue=0,lines=[];for(let i=0;i<items.length;++i){let item=items[i],comment=null;if(isNode(item))
item.spaceBefore&&lines.push(""),addCommentBefore(ctx,lines,item.commentBefore,!1),item.comment&&(comment=item.comment);else if(isPair(item)){let ik=isNode(item.
key)?item.key:null;ik&&(ik.spaceBefore&&lines.push(""),addCommentBefore(ctx,lines,ik.commentBefore,!1),ik.comment&&(reqNewline=!0));let iv=isNode(item.value)?item.
value:null;iv?(iv.comment&&(comment=iv.comment),iv.commentBefore&&(reqNewline=!0)):item.value==null&&ik?.comment&&(comment=ik.comment)}comment&&(reqNewline=!0);
let str=stringify2(item,itemCtx,()=>comment=null);reqNewline||(reqNewline=lines.length>linesAtValue||str.includes(`
`)),i<items.length-1?str+=",":ctx.options.trailingComma&&(ctx.options.lineWidth>0&&(reqNewline||(reqNewline=lines.reduce((sum,line)=>sum+line.length+2,2)+(str.length+
2)>ctx.options.lineWidth)),reqNewline&&(str+=",")),comment&&(str+=lineComment(str,itemIndent,commentString(comment))),lines.push(str),linesAtValue=lines.length}
let{start,end}=flowChars;if(lines.length===0)return start+end;if(!reqNewline){let len=lines.reduce((sum,line)=>sum+line.length+2,2);reqNewline=ctx.options.lineWidth>
0&&len>ctx.options.lineWidth}if(reqNewline){let str=start;for(let line of lines)str+=line?`
${indentStep}${indent2}${line}`:`
`;return`${str}
${indent2}${end}`}else return`${start}${fcPadding}${lines.join(" ")}${fcPadding}${end}`}function addCommentBefore({indent:indent2,options:{commentString}},lines,comment,chompKeep){
if(comment&&chompKeep&&(comment=comment.replace(/^\n+/,"")),comment){let ic=indentComment(commentString(comment),indent2);lines.push(ic.trimStart())}}function findPair(items,key){let k=isScalar(key)?key.value:key;for(let it of items)if(isPair(it)&&(it.key===key||it.key===k||isScalar(it.key)&&it.key.value===k))
return it}var YAMLMap=class extends Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(schema4){super(MAP,schema4),this.items=[]}static from(schema4,obj,ctx){
let{keepUndefined,replacer}=ctx,map2=new this(schema4),add=(key,value)=>{if(typeof replacer=="function")value=replacer.call(obj,key,value);else if(Array.isArray(
replacer)&&!replacer.includes(key))return;(value!==void 0||keepUndefined)&&map2.items.push(createPair(key,value,ctx))};if(obj instanceof Map)for(let[key,value]of obj)
add(key,value);else if(obj&&typeof obj=="object")for(let key of Object.keys(obj))add(key,obj[key]);return typeof schema4.sortMapEntries=="function"&&map2.items.
sort(schema4.sortMapEntries),map2}add(pair,overwrite){let _pair;isPair(pair)?_pair=pair:!pair||typeof pair!="object"||!("key"in pair)?_pair=new Pair(pair,pair?.
value):_pair=new Pair(pair.key,pair.value);let prev=findPair(this.items,_pair.key),sortEntries=this.schema?.sortMapEntries;if(prev){if(!overwrite)throw new Error(
`Key ${_pair.key} already set`);isScalar(prev.value)&&isScalarValue(_pair.value)?prev.value.value=_pair.value:prev.value=_pair.value}else if(sortEntries){let i=this.
items.findIndex(item=>sortEntries(_pair,item)<0);i===-1?this.items.push(_pair):this.items.splice(i,0,_pair)}else this.items.push(_pair)}delete(key){let it=findPair(
this.items,key);return it?this.items.splice(this.items.indexOf(it),1).length>0:!1}get(key,keepScalar){let node2=findPair(this.items,key)?.value;return(!keepScalar&&
isScalar(node2)?node2.value:node2)??void 0}has(key){return!!findPair(this.items,key)}set(key,value){this.add(new Pair(key,value),!0)}toJSON(_,ctx,Type){let map2=Type?
new Type:ctx?.mapAsMap?new Map:{};ctx?.onCreate&&ctx.onCreate(map2);for(let item of this.items)addPairToJSMap(ctx,map2,item);return map2}toString(ctx,onComment,onChompKeep){
if(!ctx)return JSON.stringify(this);for(let item of this.items)if(!isPair(item))throw new Error(`Map items must all be pairs; found ${JSON.stringify(item)} inst\
ead`);return!ctx.allNullValues&&this.hasAllNullValues(!1)&&(ctx=Object.assign({},ctx,{allNullValues:!0})),stringifyCollection(this,ctx,{blockItemPrefix:"",flowChars:{
start:"{",end:"}"},itemIndent:ctx.indent||"",onChompKeep,onComment})}};var map={collection:"map",default:!0,nodeClass:YAMLMap,tag:"tag:yaml.org,2002:map",resolve(map2,onError){return isMap2(map2)||onError("Expected a mapping for th\
is tag"),map2},createNode:(schema4,obj,ctx)=>YAMLMap.from(schema4,obj,ctx)};var YAMLSeq=class extends Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(schema4){super(SEQ,schema4),this.items=[]}add(value){this.items.
push(value)}delete(key){let idx=asItemIndex(key);return typeof idx!="number"?!1:this.items.splice(idx,1).length>0}get(key,keepScalar){let idx=asItemIndex(key);if(typeof idx!=
"number")return;let it=this.items[idx];return!keepScalar&&isScalar(it)?it.value:it}has(key){let idx=asItemIndex(key);return typeof idx=="number"&&idx<this.items.
length}set(key,value){let idx=asItemIndex(key);if(typeof idx!="number")throw new Error(`Expected a valid index, not ${key}.`);let prev=this.items[idx];isScalar(
prev)&&isScalarValue(value)?prev.value=value:this.items[idx]=value}toJSON(_,ctx){let seq2=[];ctx?.onCreate&&ctx.onCreate(seq2);let i=0;for(let item of this.items)
seq2.push(toJS(item,String(i++),ctx));return seq2}toString(ctx,onComment,onChompKeep){return ctx?stringifyCollection(this,ctx,{blockItemPrefix:"- ",flowChars:{start:"\
[",end:"]"},itemIndent:(ctx.indent||"")+"  ",onChompKeep,onComment}):JSON.stringify(this)}static from(schema4,obj,ctx){let{replacer}=ctx,seq2=new this(schema4);
if(obj&&Symbol.iterator in Object(obj)){let i=0;for(let it of obj){if(typeof replacer=="function"){let key=obj instanceof Set?it:String(i++);it=replacer.call(obj,
key,it)}seq2.items.push(createNode(it,void 0,ctx))}}return seq2}};function asItemIndex(key){let idx=isScalar(key)?key.value:key;return idx&&typeof idx=="string"&&
(idx=Number(idx)),typeof idx=="number"&&Number.isInteger(idx)&&idx>=0?idx:null}var seq={collection:"seq",default:!0,nodeClass:YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(seq2,onError){return isSeq(seq2)||onError("Expected a sequence for th\
is tag"),seq2},createNode:(schema4,obj,ctx)=>YAMLSeq.from(schema4,obj,ctx)};var string3={identify:value=>typeof value=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:str=>str,stringify(item,ctx,onComment,onChompKeep){return ctx=
Object.assign({actualString:!0},ctx),stringifyString(item,ctx,onComment,onChompKeep)}};var nullTag={identify:value=>value==null,createNode:()=>new Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new Scalar(
null),stringify:({source},ctx)=>typeof source=="string"&&nullTag.test.test(source)?source:ctx.options.nullStr};var boolTag={identify:value=>typeof value=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:str=>new Scalar(str[0]===
"t"||str[0]==="T"),stringify({source,value},ctx){if(source&&boolTag.test.test(source)){let sv=source[0]==="t"||source[0]==="T";if(value===sv)return source}return value?
ctx.options.trueStr:ctx.options.falseStr}};function stringifyNumber({format,minFractionDigits,tag,value}){if(typeof value=="bigint")return String(value);let num=typeof value=="number"?value:Number(value);
if(!isFinite(num))return isNaN(num)?".nan":num<0?"-.inf":".inf";let n=Object.is(value,-0)?"-0":JSON.stringify(value);if(!format&&minFractionDigits&&(!tag||tag===
"tag:yaml.org,2002:float")&&/^-?\d/.test(n)&&!n.includes("e")){let i=n.indexOf(".");i<0&&(i=n.length,n+=".");let d=minFractionDigits-(n.length-i-1);for(;d-- >0;)
n+="0"}return n}var floatNaN={identify:value=>typeof value=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:str=>str.
slice(-3).toLowerCase()==="nan"?NaN:str[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:stringifyNumber},floatExp={identify:value=>typeof value==
"number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:str=>parseFloat(str),stringify(node2){
let num=Number(node2.value);return isFinite(num)?num.toExponential():stringifyNumber(node2)}},float={identify:value=>typeof value=="number",default:!0,tag:"tag:\
yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(str){let node2=new Scalar(parseFloat(str)),dot=str.indexOf(".");return dot!==-1&&str[str.
length-1]==="0"&&(node2.minFractionDigits=str.length-dot-1),node2},stringify:stringifyNumber};var intIdentify=value=>typeof value=="bigint"||Number.isInteger(value),intResolve=(str,offset,radix,{intAsBigInt})=>intAsBigInt?BigInt(str):parseInt(str.substring(
offset),radix);function intStringify(node2,radix,prefix){let{value}=node2;return intIdentify(value)&&value>=0?prefix+value.toString(radix):stringifyNumber(node2)}
var intOct={identify:value=>intIdentify(value)&&value>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(str,_onError,opt)=>intResolve(
str,2,8,opt),stringify:node2=>intStringify(node2,8,"0o")},int2={identify:intIdentify,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(str,_onError,opt)=>intResolve(
str,0,10,opt),stringify:stringifyNumber},intHex={identify:value=>intIdentify(value)&&value>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,
resolve:(str,_onError,opt)=>intResolve(str,2,16,opt),stringify:node2=>intStringify(node2,16,"0x")};var schema=[map,seq,string3,nullTag,boolTag,intOct,int2,intHex,floatNaN,floatExp,float];function intIdentify2(value){return typeof value=="bigint"||Number.isInteger(value)}var stringifyJSON=({value})=>JSON.stringify(value),jsonScalars=[{identify:value=>typeof value==
"string",default:!0,tag:"tag:yaml.org,2002:str",resolve:str=>str,stringify:stringifyJSON},{identify:value=>value==null,createNode:()=>new Scalar(null),default:!0,
tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:stringifyJSON},{identify:value=>typeof value=="boolean",default:!0,tag:"tag:yaml.org,2002:\
bool",test:/^true$|^false$/,resolve:str=>str==="true",stringify:stringifyJSON},{identify:intIdentify2,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,
resolve:(str,_onError,{intAsBigInt})=>intAsBigInt?BigInt(str):parseInt(str,10),stringify:({value})=>intIdentify2(value)?value.toString():JSON.stringify(value)},
{identify:value=>typeof value=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:str=>parseFloat(
str),stringify:stringifyJSON}],jsonError={default:!0,tag:"",test:/^/,resolve(str,onError){return onError(`Unresolved plain scalar ${JSON.stringify(str)}`),str}},
schema2=[map,seq].concat(jsonScalars,jsonError);var binary={identify:value=>value instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(src,onError){if(typeof atob=="function"){let str=atob(
src.replace(/[\n\r]/g,"")),buffer=new Uint8Array(str.length);for(let i=0;i<str.length;++i)buffer[i]=str.charCodeAt(i);return buffer}else return onError("This en\
vironment does not support reading binary tags; either Buffer or atob is required"),src},stringify({comment,type,value},ctx,onComment,onChompKeep){if(!value)return"";
let buf=value,str;if(typeof btoa=="function"){let s="";for(let i=0;i<buf.length;++i)s+=String.fromCharCode(buf[i]);str=btoa(s)}else throw new Error("This enviro\
nment does not support writing binary tags; either Buffer or btoa is required");if(type??(type=Scalar.BLOCK_LITERAL),type!==Scalar.QUOTE_DOUBLE){let lineWidth=Math.
max(ctx.options.lineWidth-ctx.indent.length,ctx.options.minContentWidth),n=Math.ceil(str.length/lineWidth),lines=new Array(n);for(let i=0,o=0;i<n;++i,o+=lineWidth)
lines[i]=str.substr(o,lineWidth);str=lines.join(type===Scalar.BLOCK_LITERAL?`
`:" ")}return stringifyString({comment,type,value:str},ctx,onComment,onChompKeep)}};function resolvePairs(seq2,onError){if(isSeq(seq2))for(let i=0;i<seq2.items.length;++i){let item=seq2.items[i];if(!isPair(item)){if(isMap2(item)){item.items.length>
1&&onError("Each pair must have its own sequence indicator");let pair=item.items[0]||new Pair(new Scalar(null));if(item.commentBefore&&(pair.key.commentBefore=pair.
key.commentBefore?`${item.commentBefore}
${pair.key.commentBefore}`:item.commentBefore),item.comment){let cn=pair.value??pair.key;cn.comment=cn.comment?`${item.comment}
${cn.comment}`:item.comment}item=pair}seq2.items[i]=isPair(item)?item:new Pair(item)}}else onError("Expected a sequence for this tag");return seq2}function createPairs(schema4,iterable,ctx){
let{replacer}=ctx,pairs2=new YAMLSeq(schema4);pairs2.tag="tag:yaml.org,2002:pairs";let i=0;if(iterable&&Symbol.iterator in Object(iterable))for(let it of iterable){
typeof replacer=="function"&&(it=replacer.call(iterable,String(i++),it));let key,value;if(Array.isArray(it))if(it.length===2)key=it[0],value=it[1];else throw new TypeError(
`Expected [key, value] tuple: ${it}`);else if(it&&it instanceof Object){let keys=Object.keys(it);if(keys.length===1)key=keys[0],value=it[key];else throw new TypeError(
`Expected tuple with one key, not ${keys.length} keys`)}else key=it;pairs2.items.push(createPair(key,value,ctx))}return pairs2}var pairs={collection:"seq",default:!1,
tag:"tag:yaml.org,2002:pairs",resolve:resolvePairs,createNode:createPairs};var YAMLOMap=class _YAMLOMap extends YAMLSeq{constructor(){super(),this.add=YAMLMap.prototype.add.bind(this),this.delete=YAMLMap.prototype.delete.bind(this),this.
get=YAMLMap.prototype.get.bind(this),this.has=YAMLMap.prototype.has.bind(this),this.set=YAMLMap.prototype.set.bind(this),this.tag=_YAMLOMap.tag}toJSON(_,ctx){if(!ctx)
return super.toJSON(_);let map2=new Map;ctx?.onCreate&&ctx.onCreate(map2);for(let pair of this.items){let key,value;if(isPair(pair)?(key=toJS(pair.key,"",ctx),value=
toJS(pair.value,key,ctx)):key=toJS(pair,"",ctx),map2.has(key))throw new Error("Ordered maps must not include duplicate keys");map2.set(key,value)}return map2}static from(schema4,iterable,ctx){
let pairs2=createPairs(schema4,iterable,ctx),omap2=new this;return omap2.items=pairs2.items,omap2}};YAMLOMap.tag="tag:yaml.org,2002:omap";var omap={collection:"\
seq",identify:value=>value instanceof Map,nodeClass:YAMLOMap,default:!1,tag:"tag:yaml.org,2002:omap",resolve(seq2,onError){let pairs2=resolvePairs(seq2,onError),
seenKeys=[];for(let{key}of pairs2.items)isScalar(key)&&(seenKeys.includes(key.value)?onError(`Ordered maps must not include duplicate keys: ${key.value}`):seenKeys.
push(key.value));return Object.assign(new YAMLOMap,pairs2)},createNode:(schema4,iterable,ctx)=>YAMLOMap.from(schema4,iterable,ctx)};function boolStringify({value,source},ctx){return source&&(value?trueTag:falseTag).test.test(source)?source:value?ctx.options.trueStr:ctx.options.falseStr}var trueTag={
identify:value=>value===!0,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new Scalar(!0),stringify:boolStringify},
falseTag={identify:value=>value===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new Scalar(!1),stringify:boolStringify};var floatNaN2={identify:value=>typeof value=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:str=>str.
slice(-3).toLowerCase()==="nan"?NaN:str[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:stringifyNumber},floatExp2={identify:value=>typeof value==
"number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,resolve:str=>parseFloat(str.replace(
/_/g,"")),stringify(node2){let num=Number(node2.value);return isFinite(num)?num.toExponential():stringifyNumber(node2)}},float2={identify:value=>typeof value=="\
number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(str){let node2=new Scalar(parseFloat(str.replace(/_/g,""))),dot=str.
indexOf(".");if(dot!==-1){let f=str.substring(dot+1).replace(/_/g,"");f[f.length-1]==="0"&&(node2.minFractionDigits=f.length)}return node2},stringify:stringifyNumber};var intIdentify3=value=>typeof value=="bigint"||Number.isInteger(value);function intResolve2(str,offset,radix,{intAsBigInt}){let sign2=str[0];if((sign2==="-"||sign2===
"+")&&(offset+=1),str=str.substring(offset).replace(/_/g,""),intAsBigInt){switch(radix){case 2:str=`0b${str}`;break;case 8:str=`0o${str}`;break;case 16:str=`0x${str}`;
break}let n2=BigInt(str);return sign2==="-"?BigInt(-1)*n2:n2}let n=parseInt(str,radix);return sign2==="-"?-1*n:n}function intStringify2(node2,radix,prefix){let{
value}=node2;if(intIdentify3(value)){let str=value.toString(radix);return value<0?"-"+prefix+str.substr(1):prefix+str}return stringifyNumber(node2)}var intBin={
identify:intIdentify3,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(str,_onError,opt)=>intResolve2(str,2,2,opt),stringify:node2=>intStringify2(
node2,2,"0b")},intOct2={identify:intIdentify3,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(str,_onError,opt)=>intResolve2(
str,1,8,opt),stringify:node2=>intStringify2(node2,8,"0")},int3={identify:intIdentify3,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(str,_onError,opt)=>intResolve2(
str,0,10,opt),stringify:stringifyNumber},intHex2={identify:intIdentify3,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(str,_onError,opt)=>intResolve2(
str,2,16,opt),stringify:node2=>intStringify2(node2,16,"0x")};var YAMLSet=class _YAMLSet extends YAMLMap{constructor(schema4){super(schema4),this.tag=_YAMLSet.tag}add(key){let pair;isPair(key)?pair=key:key&&typeof key=="ob\
ject"&&"key"in key&&"value"in key&&key.value===null?pair=new Pair(key.key,null):pair=new Pair(key,null),findPair(this.items,pair.key)||this.items.push(pair)}get(key,keepPair){
let pair=findPair(this.items,key);return!keepPair&&isPair(pair)?isScalar(pair.key)?pair.key.value:pair.key:pair}set(key,value){if(typeof value!="boolean")throw new Error(
`Expected boolean value for set(key, value) in a YAML set, not ${typeof value}`);let prev=findPair(this.items,key);prev&&!value?this.items.splice(this.items.indexOf(
prev),1):!prev&&value&&this.items.push(new Pair(key))}toJSON(_,ctx){return super.toJSON(_,ctx,Set)}toString(ctx,onComment,onChompKeep){if(!ctx)return JSON.stringify(
this);if(this.hasAllNullValues(!0))return super.toString(Object.assign({},ctx,{allNullValues:!0}),onComment,onChompKeep);throw new Error("Set items must all hav\
e null values")}static from(schema4,iterable,ctx){let{replacer}=ctx,set2=new this(schema4);if(iterable&&Symbol.iterator in Object(iterable))for(let value of iterable)
typeof replacer=="function"&&(value=replacer.call(iterable,value,value)),set2.items.push(createPair(value,null,ctx));return set2}};YAMLSet.tag="tag:yaml.org,200\
2:set";var set={collection:"map",identify:value=>value instanceof Set,nodeClass:YAMLSet,default:!1,tag:"tag:yaml.org,2002:set",createNode:(schema4,iterable,ctx)=>YAMLSet.
from(schema4,iterable,ctx),resolve(map2,onError){if(isMap2(map2)){if(map2.hasAllNullValues(!0))return Object.assign(new YAMLSet,map2);onError("Set items must al\
l have null values")}else onError("Expected a mapping for this tag");return map2}};function parseSexagesimal(str,asBigInt){let sign2=str[0],parts=sign2==="-"||sign2==="+"?str.substring(1):str,num=n=>asBigInt?BigInt(n):Number(n),res=parts.replace(
/_/g,"").split(":").reduce((res2,p)=>res2*num(60)+num(p),num(0));return sign2==="-"?num(-1)*res:res}function stringifySexagesimal(node2){let{value}=node2,num=n=>n;
if(typeof value=="bigint")num=n=>BigInt(n);else if(isNaN(value)||!isFinite(value))return stringifyNumber(node2);let sign2="";value<0&&(sign2="-",value*=num(-1));
let _60=num(60),parts=[value%_60];return value<60?parts.unshift(0):(value=(value-parts[0])/_60,parts.unshift(value%_60),value>=60&&(value=(value-parts[0])/_60,parts.
unshift(value))),sign2+parts.map(n=>String(n).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var intTime={identify:value=>typeof value=="bigint"||Number.isInteger(
value),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(str,_onError,{intAsBigInt})=>parseSexagesimal(str,
intAsBigInt),stringify:stringifySexagesimal},floatTime={identify:value=>typeof value=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
resolve:str=>parseSexagesimal(str,!1),stringify:stringifySexagesimal},timestamp={identify:value=>value instanceof Date,default:!0,tag:"tag:yaml.org,2002:timesta\
mp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})\
?))?)?$"),resolve(str){let match2=str.match(timestamp.test);if(!match2)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,year,month,day,
hour,minute,second]=match2.map(Number),millisec=match2[7]?Number((match2[7]+"00").substr(1,3)):0,date2=Date.UTC(year,month-1,day,hour||0,minute||0,second||0,millisec),
tz=match2[8];if(tz&&tz!=="Z"){let d=parseSexagesimal(tz,!1);Math.abs(d)<30&&(d*=60),date2-=6e4*d}return new Date(date2)},stringify:({value})=>value?.toISOString().
replace(/(T00:00:00)?\.000Z$/,"")??""};var schema3=[map,seq,string3,nullTag,trueTag,falseTag,intBin,intOct2,int3,intHex2,floatNaN2,floatExp2,float2,binary,merge2,omap,pairs,set,intTime,floatTime,timestamp];var schemas=new Map([["core",schema],["failsafe",[map,seq,string3]],["json",schema2],["yaml11",schema3],["yaml-1.1",schema3]]),tagsByName={binary,bool:boolTag,float,
floatExp,floatNaN,floatTime,int:int2,intHex,intOct,intTime,map,merge:merge2,null:nullTag,omap,pairs,seq,set,timestamp},coreKnownTags={"tag:yaml.org,2002:binary":binary,
"tag:yaml.org,2002:merge":merge2,"tag:yaml.org,2002:omap":omap,"tag:yaml.org,2002:pairs":pairs,"tag:yaml.org,2002:set":set,"tag:yaml.org,2002:timestamp":timestamp};
function getTags(customTags,schemaName,addMergeTag){let schemaTags=schemas.get(schemaName);if(schemaTags&&!customTags)return addMergeTag&&!schemaTags.includes(merge2)?
schemaTags.concat(merge2):schemaTags.slice();let tags=schemaTags;if(!tags)if(Array.isArray(customTags))tags=[];else{let keys=Array.from(schemas.keys()).filter(key=>key!==
"yaml11").map(key=>JSON.stringify(key)).join(", ");throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`)}if(Array.isArray(
customTags))for(let tag of customTags)tags=tags.concat(tag);else typeof customTags=="function"&&(tags=customTags(tags.slice()));return addMergeTag&&(tags=tags.concat(
merge2)),tags.reduce((tags2,tag)=>{let tagObj=typeof tag=="string"?tagsByName[tag]:tag;if(!tagObj){let tagName=JSON.stringify(tag),keys=Object.keys(tagsByName).
map(key=>JSON.stringify(key)).join(", ");throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`)}return tags2.includes(tagObj)||tags2.push(tagObj),
tags2},[])}var sortMapEntriesByKey=(a,b)=>a.key<b.key?-1:a.key>b.key?1:0,Schema=class _Schema{constructor({compat,customTags,merge:merge3,resolveKnownTags,schema:schema4,sortMapEntries,
toStringDefaults}){this.compat=Array.isArray(compat)?getTags(compat,"compat"):compat?getTags(null,compat):null,this.name=typeof schema4=="string"&&schema4||"cor\
e",this.knownTags=resolveKnownTags?coreKnownTags:{},this.tags=getTags(customTags,this.name,merge3),this.toStringOptions=toStringDefaults??null,Object.defineProperty(
this,MAP,{value:map}),Object.defineProperty(this,SCALAR,{value:string3}),Object.defineProperty(this,SEQ,{value:seq}),this.sortMapEntries=typeof sortMapEntries==
"function"?sortMapEntries:sortMapEntries===!0?sortMapEntriesByKey:null}clone(){let copy=Object.create(_Schema.prototype,Object.getOwnPropertyDescriptors(this));
return copy.tags=this.tags.slice(),copy}};function stringifyDocument(doc,options){let lines=[],hasDirectives=options.directives===!0;if(options.directives!==!1&&doc.directives){let dir=doc.directives.toString(
doc);dir?(lines.push(dir),hasDirectives=!0):doc.directives.docStart&&(hasDirectives=!0)}hasDirectives&&lines.push("---");let ctx=createStringifyContext(doc,options),
{commentString}=ctx.options;if(doc.commentBefore){lines.length!==1&&lines.unshift("");let cs=commentString(doc.commentBefore);lines.unshift(indentComment(cs,""))}
let chompKeep=!1,contentComment=null;if(doc.contents){if(isNode(doc.contents)){if(doc.contents.spaceBefore&&hasDirectives&&lines.push(""),doc.contents.commentBefore){
let cs=commentString(doc.contents.commentBefore);lines.push(indentComment(cs,""))}ctx.forceBlockIndent=!!doc.comment,contentComment=doc.contents.comment}let onChompKeep=contentComment?
void 0:()=>chompKeep=!0,body=stringify2(doc.contents,ctx,()=>contentComment=null,onChompKeep);contentComment&&(body+=lineComment(body,"",commentString(contentComment))),
(body[0]==="|"||body[0]===">")&&lines[lines.length-1]==="---"?lines[lines.length-1]=`--- ${body}`:lines.push(body)}else lines.push(stringify2(doc.contents,ctx));
if(doc.directives?.docEnd)if(doc.comment){let cs=commentString(doc.comment);cs.includes(`
`)?(lines.push("..."),lines.push(indentComment(cs,""))):lines.push(`... ${cs}`)}else lines.push("...");else{let dc=doc.comment;dc&&chompKeep&&(dc=dc.replace(/^\n+/,
"")),dc&&((!chompKeep||contentComment)&&lines[lines.length-1]!==""&&lines.push(""),lines.push(indentComment(commentString(dc),"")))}return lines.join(`
`)+`
`}var Document=class _Document{constructor(value,replacer,options){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(
this,NODE_TYPE,{value:DOC});let _replacer=null;typeof replacer=="function"||Array.isArray(replacer)?_replacer=replacer:options===void 0&&replacer&&(options=replacer,
replacer=void 0);let opt=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},
options);this.options=opt;let{version:version2}=opt;options?._directives?(this.directives=options._directives.atDocument(),this.directives.yaml.explicit&&(version2=
this.directives.yaml.version)):this.directives=new Directives({version:version2}),this.setSchema(version2,options),this.contents=value===void 0?null:this.createNode(
value,_replacer,options)}clone(){let copy=Object.create(_Document.prototype,{[NODE_TYPE]:{value:DOC}});return copy.commentBefore=this.commentBefore,copy.comment=
this.comment,copy.errors=this.errors.slice(),copy.warnings=this.warnings.slice(),copy.options=Object.assign({},this.options),this.directives&&(copy.directives=this.
directives.clone()),copy.schema=this.schema.clone(),copy.contents=isNode(this.contents)?this.contents.clone(copy.schema):this.contents,this.range&&(copy.range=this.
range.slice()),copy}add(value){assertCollection(this.contents)&&this.contents.add(value)}addIn(path,value){assertCollection(this.contents)&&this.contents.addIn(
path,value)}createAlias(node2,name2){if(!node2.anchor){let prev=anchorNames(this);node2.anchor=!name2||prev.has(name2)?findNewAnchor(name2||"a",prev):name2}return new Alias(
node2.anchor)}createNode(value,replacer,options){let _replacer;if(typeof replacer=="function")value=replacer.call({"":value},"",value),_replacer=replacer;else if(Array.
isArray(replacer)){let keyToStr=v=>typeof v=="number"||v instanceof String||v instanceof Number,asStr=replacer.filter(keyToStr).map(String);asStr.length>0&&(replacer=
replacer.concat(asStr)),_replacer=replacer}else options===void 0&&replacer&&(options=replacer,replacer=void 0);let{aliasDuplicateObjects,anchorPrefix,flow,keepUndefined,
onTagObj,tag}=options??{},{onAnchor,setAnchors,sourceObjects}=createNodeAnchors(this,anchorPrefix||"a"),ctx={aliasDuplicateObjects:aliasDuplicateObjects??!0,keepUndefined:keepUndefined??
!1,onAnchor,onTagObj,replacer:_replacer,schema:this.schema,sourceObjects},node2=createNode(value,tag,ctx);return flow&&isCollection(node2)&&(node2.flow=!0),setAnchors(),
node2}createPair(key,value,options={}){let k=this.createNode(key,null,options),v=this.createNode(value,null,options);return new Pair(k,v)}delete(key){return assertCollection(
this.contents)?this.contents.delete(key):!1}deleteIn(path){return isEmptyPath(path)?this.contents==null?!1:(this.contents=null,!0):assertCollection(this.contents)?
this.contents.deleteIn(path):!1}get(key,keepScalar){return isCollection(this.contents)?this.contents.get(key,keepScalar):void 0}getIn(path,keepScalar){return isEmptyPath(
path)?!keepScalar&&isScalar(this.contents)?this.contents.value:this.contents:isCollection(this.contents)?this.contents.getIn(path,keepScalar):void 0}has(key){return isCollection(
this.contents)?this.contents.has(key):!1}hasIn(path){return isEmptyPath(path)?this.contents!==void 0:isCollection(this.contents)?this.contents.hasIn(path):!1}set(key,value){
this.contents==null?this.contents=collectionFromPath(this.schema,[key],value):assertCollection(this.contents)&&this.contents.set(key,value)}setIn(path,value){isEmptyPath(
path)?this.contents=value:this.contents==null?this.contents=collectionFromPath(this.schema,Array.from(path),value):assertCollection(this.contents)&&this.contents.
setIn(path,value)}setSchema(version2,options={}){typeof version2=="number"&&(version2=String(version2));let opt;switch(version2){case"1.1":this.directives?this.
directives.yaml.version="1.1":this.directives=new Directives({version:"1.1"}),opt={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?
this.directives.yaml.version=version2:this.directives=new Directives({version:version2}),opt={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&
delete this.directives,opt=null;break;default:{let sv=JSON.stringify(version2);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`)}}
if(options.schema instanceof Object)this.schema=options.schema;else if(opt)this.schema=new Schema(Object.assign(opt,options));else throw new Error("With a null \
YAML version, the { schema: Schema } option is required")}toJS({json,jsonArg,mapAsMap,maxAliasCount,onAnchor,reviver}={}){let ctx={anchors:new Map,doc:this,keep:!json,
mapAsMap:mapAsMap===!0,mapKeyWarned:!1,maxAliasCount:typeof maxAliasCount=="number"?maxAliasCount:100},res=toJS(this.contents,jsonArg??"",ctx);if(typeof onAnchor==
"function")for(let{count,res:res2}of ctx.anchors.values())onAnchor(res2,count);return typeof reviver=="function"?applyReviver(reviver,{"":res},"",res):res}toJSON(jsonArg,onAnchor){
return this.toJS({json:!0,jsonArg,mapAsMap:!1,onAnchor})}toString(options={}){if(this.errors.length>0)throw new Error("Document with errors cannot be stringifie\
d");if("indent"in options&&(!Number.isInteger(options.indent)||Number(options.indent)<=0)){let s=JSON.stringify(options.indent);throw new Error(`"indent" option\
 must be a positive integer, not ${s}`)}return stringifyDocument(this,options)}};function assertCollection(contents){if(isCollection(contents))return!0;throw new Error(
"Expected a YAML collection as document contents")}var YAMLError=class extends Error{constructor(name2,pos,code,message){super(),this.name=name2,this.code=code,this.message=message,this.pos=pos}},YAMLParseError=class extends YAMLError{constructor(pos,code,message){
super("YAMLParseError",pos,code,message)}},YAMLWarning=class extends YAMLError{constructor(pos,code,message){super("YAMLWarning",pos,code,message)}},prettifyError2=(src,lc)=>error2=>{
if(error2.pos[0]===-1)return;error2.linePos=error2.pos.map(pos=>lc.linePos(pos));let{line,col}=error2.linePos[0];error2.message+=` at line ${line}, column ${col}`;
let ci=col-1,lineStr=src.substring(lc.lineStarts[line-1],lc.lineStarts[line]).replace(/[\n\r]+$/,"");if(ci>=60&&lineStr.length>80){let trimStart=Math.min(ci-39,
lineStr.length-79);lineStr="\u2026"+lineStr.substring(trimStart),ci-=trimStart-1}if(lineStr.length>80&&(lineStr=lineStr.substring(0,79)+"\u2026"),line>1&&/^ *$/.
test(lineStr.substring(0,ci))){let prev=src.substring(lc.lineStarts[line-2],lc.lineStarts[line-1]);prev.length>80&&(prev=prev.substring(0,79)+`\u2026
`),lineStr=prev+lineStr}if(/[^ ]/.test(lineStr)){let count=1,end=error2.linePos[1];end?.line===line&&end.col>col&&(count=Math.max(1,Math.min(end.col-col,80-ci)));
let pointer=" ".repeat(ci)+"^".repeat(count);error2.message+=`:

${lineStr}
${pointer}
`}};function resolveProps(tokens,{flow,indicator,next,offset,onError,parentIndent,startOnNewline}){let spaceBefore=!1,atNewline=startOnNewline,hasSpace=startOnNewline,
comment="",commentSep="",hasNewline=!1,reqSpace=!1,tab=null,anchor2=null,tag=null,newlineAfterProp=null,comma=null,found=null,start=null;for(let token of tokens)
switch(reqSpace&&(token.type!=="space"&&token.type!=="newline"&&token.type!=="comma"&&onError(token.offset,"MISSING_CHAR","Tags and anchors must be separated fr\
om the next token by white space"),reqSpace=!1),tab&&(atNewline&&token.type!=="comment"&&token.type!=="newline"&&onError(tab,"TAB_AS_INDENT","Tabs are not allow\
ed as indentation"),tab=null),token.type){case"space":!flow&&(indicator!=="doc-start"||next?.type!=="flow-collection")&&token.source.includes("	")&&(tab=token),
hasSpace=!0;break;case"comment":{hasSpace||onError(token,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let cb=token.source.
substring(1)||" ";comment?comment+=commentSep+cb:comment=cb,commentSep="",atNewline=!1;break}case"newline":atNewline?comment?comment+=token.source:(!found||indicator!==
"seq-item-ind")&&(spaceBefore=!0):commentSep+=token.source,atNewline=!0,hasNewline=!0,(anchor2||tag)&&(newlineAfterProp=token),hasSpace=!0;break;case"anchor":anchor2&&
onError(token,"MULTIPLE_ANCHORS","A node can have at most one anchor"),token.source.endsWith(":")&&onError(token.offset+token.source.length-1,"BAD_ALIAS","Ancho\
r ending in : is ambiguous",!0),anchor2=token,start??(start=token.offset),atNewline=!1,hasSpace=!1,reqSpace=!0;break;case"tag":{tag&&onError(token,"MULTIPLE_TAG\
S","A node can have at most one tag"),tag=token,start??(start=token.offset),atNewline=!1,hasSpace=!1,reqSpace=!0;break}case indicator:(anchor2||tag)&&onError(token,
"BAD_PROP_ORDER",`Anchors and tags must be after the ${token.source} indicator`),found&&onError(token,"UNEXPECTED_TOKEN",`Unexpected ${token.source} in ${flow??
"collection"}`),found=token,atNewline=indicator==="seq-item-ind"||indicator==="explicit-key-ind",hasSpace=!1;break;case"comma":if(flow){comma&&onError(token,"UN\
EXPECTED_TOKEN",`Unexpected , in ${flow}`),comma=token,atNewline=!1,hasSpace=!1;break}default:onError(token,"UNEXPECTED_TOKEN",`Unexpected ${token.type} token`),
atNewline=!1,hasSpace=!1}let last=tokens[tokens.length-1],end=last?last.offset+last.source.length:offset;return reqSpace&&next&&next.type!=="space"&&next.type!==
"newline"&&next.type!=="comma"&&(next.type!=="scalar"||next.source!=="")&&onError(next.offset,"MISSING_CHAR","Tags and anchors must be separated from the next t\
oken by white space"),tab&&(atNewline&&tab.indent<=parentIndent||next?.type==="block-map"||next?.type==="block-seq")&&onError(tab,"TAB_AS_INDENT","Tabs are not \
allowed as indentation"),{comma,found,spaceBefore,comment,hasNewline,anchor:anchor2,tag,newlineAfterProp,end,start:start??end}}function containsNewline(key){if(!key)return null;switch(key.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(key.source.
includes(`
`))return!0;if(key.end){for(let st of key.end)if(st.type==="newline")return!0}return!1;case"flow-collection":for(let it of key.items){for(let st of it.start)if(st.
type==="newline")return!0;if(it.sep){for(let st of it.sep)if(st.type==="newline")return!0}if(containsNewline(it.key)||containsNewline(it.value))return!0}return!1;default:
return!0}}function flowIndentCheck(indent2,fc,onError){if(fc?.type==="flow-collection"){let end=fc.end[0];end.indent===indent2&&(end.source==="]"||end.source==="}")&&containsNewline(
fc)&&onError(end,"BAD_INDENT","Flow end indicator should be more indented than parent",!0)}}function mapIncludes(ctx,items,search){let{uniqueKeys}=ctx.options;if(uniqueKeys===!1)return!1;let isEqual=typeof uniqueKeys=="function"?uniqueKeys:(a,b)=>a===b||
isScalar(a)&&isScalar(b)&&a.value===b.value;return items.some(pair=>isEqual(pair.key,search))}var startColMsg="All mapping items must start at the same column";function resolveBlockMap({composeNode:composeNode2,composeEmptyNode:composeEmptyNode2},ctx,bm,onError,tag){
let NodeClass=tag?.nodeClass??YAMLMap,map2=new NodeClass(ctx.schema);ctx.atRoot&&(ctx.atRoot=!1);let offset=bm.offset,commentEnd=null;for(let collItem of bm.items){
let{start,key,sep:sep4,value}=collItem,keyProps=resolveProps(start,{indicator:"explicit-key-ind",next:key??sep4?.[0],offset,onError,parentIndent:bm.indent,startOnNewline:!0}),
implicitKey=!keyProps.found;if(implicitKey){if(key&&(key.type==="block-seq"?onError(offset,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an impli\
cit map key"):"indent"in key&&key.indent!==bm.indent&&onError(offset,"BAD_INDENT",startColMsg)),!keyProps.anchor&&!keyProps.tag&&!sep4){commentEnd=keyProps.end,
keyProps.comment&&(map2.comment?map2.comment+=`
`+keyProps.comment:map2.comment=keyProps.comment);continue}(keyProps.newlineAfterProp||containsNewline(key))&&onError(key??start[start.length-1],"MULTILINE_IMPL\
ICIT_KEY","Implicit keys need to be on a single line")}else keyProps.found?.indent!==bm.indent&&onError(offset,"BAD_INDENT",startColMsg);ctx.atKey=!0;let keyStart=keyProps.
end,keyNode=key?composeNode2(ctx,key,keyProps,onError):composeEmptyNode2(ctx,keyStart,start,null,keyProps,onError);ctx.schema.compat&&flowIndentCheck(bm.indent,
key,onError),ctx.atKey=!1,mapIncludes(ctx,map2.items,keyNode)&&onError(keyStart,"DUPLICATE_KEY","Map keys must be unique");let valueProps=resolveProps(sep4??[],
{indicator:"map-value-ind",next:value,offset:keyNode.range[2],onError,parentIndent:bm.indent,startOnNewline:!key||key.type==="block-scalar"});if(offset=valueProps.
end,valueProps.found){implicitKey&&(value?.type==="block-map"&&!valueProps.hasNewline&&onError(offset,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed i\
n compact mappings"),ctx.options.strict&&keyProps.start<valueProps.found.offset-1024&&onError(keyNode.range,"KEY_OVER_1024_CHARS","The : indicator must be at mo\
st 1024 chars after the start of an implicit block mapping key"));let valueNode=value?composeNode2(ctx,value,valueProps,onError):composeEmptyNode2(ctx,offset,sep4,
null,valueProps,onError);ctx.schema.compat&&flowIndentCheck(bm.indent,value,onError),offset=valueNode.range[2];let pair=new Pair(keyNode,valueNode);ctx.options.
keepSourceTokens&&(pair.srcToken=collItem),map2.items.push(pair)}else{implicitKey&&onError(keyNode.range,"MISSING_CHAR","Implicit map keys need to be followed b\
y map values"),valueProps.comment&&(keyNode.comment?keyNode.comment+=`
`+valueProps.comment:keyNode.comment=valueProps.comment);let pair=new Pair(keyNode);ctx.options.keepSourceTokens&&(pair.srcToken=collItem),map2.items.push(pair)}}
return commentEnd&&commentEnd<offset&&onError(commentEnd,"IMPOSSIBLE","Map comment with trailing content"),map2.range=[bm.offset,offset,commentEnd??offset],map2}function resolveBlockSeq({composeNode:composeNode2,composeEmptyNode:composeEmptyNode2},ctx,bs,onError,tag){let NodeClass=tag?.nodeClass??YAMLSeq,seq2=new NodeClass(
ctx.schema);ctx.atRoot&&(ctx.atRoot=!1),ctx.atKey&&(ctx.atKey=!1);let offset=bs.offset,commentEnd=null;for(let{start,value}of bs.items){let props=resolveProps(start,
{indicator:"seq-item-ind",next:value,offset,onError,parentIndent:bs.indent,startOnNewline:!0});if(!props.found)if(props.anchor||props.tag||value)value?.type==="\
block-seq"?onError(props.end,"BAD_INDENT","All sequence items must start at the same column"):onError(offset,"MISSING_CHAR","Sequence item without - indicator");else{
commentEnd=props.end,props.comment&&(seq2.comment=props.comment);continue}let node2=value?composeNode2(ctx,value,props,onError):composeEmptyNode2(ctx,props.end,
start,null,props,onError);ctx.schema.compat&&flowIndentCheck(bs.indent,value,onError),offset=node2.range[2],seq2.items.push(node2)}return seq2.range=[bs.offset,
offset,commentEnd??offset],seq2}function resolveEnd(end,offset,reqSpace,onError){let comment="";if(end){let hasSpace=!1,sep4="";for(let token of end){let{source,type}=token;switch(type){case"s\
pace":hasSpace=!0;break;case"comment":{reqSpace&&!hasSpace&&onError(token,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");
let cb=source.substring(1)||" ";comment?comment+=sep4+cb:comment=cb,sep4="";break}case"newline":comment&&(sep4+=source),hasSpace=!0;break;default:onError(token,
"UNEXPECTED_TOKEN",`Unexpected ${type} at node end`)}offset+=source.length}}return{comment,offset}}var blockMsg="Block collections are not allowed within flow collections",isBlock=token=>token&&(token.type==="block-map"||token.type==="block-seq");function resolveFlowCollection({
composeNode:composeNode2,composeEmptyNode:composeEmptyNode2},ctx,fc,onError,tag){let isMap3=fc.start.source==="{",fcName=isMap3?"flow map":"flow sequence",NodeClass=tag?.
nodeClass??(isMap3?YAMLMap:YAMLSeq),coll=new NodeClass(ctx.schema);coll.flow=!0;let atRoot=ctx.atRoot;atRoot&&(ctx.atRoot=!1),ctx.atKey&&(ctx.atKey=!1);let offset=fc.
offset+fc.start.source.length;for(let i=0;i<fc.items.length;++i){let collItem=fc.items[i],{start,key,sep:sep4,value}=collItem,props=resolveProps(start,{flow:fcName,
indicator:"explicit-key-ind",next:key??sep4?.[0],offset,onError,parentIndent:fc.indent,startOnNewline:!1});if(!props.found){if(!props.anchor&&!props.tag&&!sep4&&
!value){i===0&&props.comma?onError(props.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${fcName}`):i<fc.items.length-1&&onError(props.start,"UNEXPECTED_TOKEN",`Unex\
pected empty item in ${fcName}`),props.comment&&(coll.comment?coll.comment+=`
`+props.comment:coll.comment=props.comment),offset=props.end;continue}!isMap3&&ctx.options.strict&&containsNewline(key)&&onError(key,"MULTILINE_IMPLICIT_KEY","I\
mplicit keys of flow sequence pairs need to be on a single line")}if(i===0)props.comma&&onError(props.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${fcName}`);else if(props.
comma||onError(props.start,"MISSING_CHAR",`Missing , between ${fcName} items`),props.comment){let prevItemComment="";loop:for(let st of start)switch(st.type){case"\
comma":case"space":break;case"comment":prevItemComment=st.source.substring(1);break loop;default:break loop}if(prevItemComment){let prev=coll.items[coll.items.length-
1];isPair(prev)&&(prev=prev.value??prev.key),prev.comment?prev.comment+=`
`+prevItemComment:prev.comment=prevItemComment,props.comment=props.comment.substring(prevItemComment.length+1)}}if(!isMap3&&!sep4&&!props.found){let valueNode=value?
composeNode2(ctx,value,props,onError):composeEmptyNode2(ctx,props.end,sep4,null,props,onError);coll.items.push(valueNode),offset=valueNode.range[2],isBlock(value)&&
onError(valueNode.range,"BLOCK_IN_FLOW",blockMsg)}else{ctx.atKey=!0;let keyStart=props.end,keyNode=key?composeNode2(ctx,key,props,onError):composeEmptyNode2(ctx,
keyStart,start,null,props,onError);isBlock(key)&&onError(keyNode.range,"BLOCK_IN_FLOW",blockMsg),ctx.atKey=!1;let valueProps=resolveProps(sep4??[],{flow:fcName,
indicator:"map-value-ind",next:value,offset:keyNode.range[2],onError,parentIndent:fc.indent,startOnNewline:!1});if(valueProps.found){if(!isMap3&&!props.found&&ctx.
options.strict){if(sep4)for(let st of sep4){if(st===valueProps.found)break;if(st.type==="newline"){onError(st,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow se\
quence pairs need to be on a single line");break}}props.start<valueProps.found.offset-1024&&onError(valueProps.found,"KEY_OVER_1024_CHARS","The : indicator must\
 be at most 1024 chars after the start of an implicit flow sequence key")}}else value&&("source"in value&&value.source?.[0]===":"?onError(value,"MISSING_CHAR",`\
Missing space after : in ${fcName}`):onError(valueProps.start,"MISSING_CHAR",`Missing , or : between ${fcName} items`));let valueNode=value?composeNode2(ctx,value,
valueProps,onError):valueProps.found?composeEmptyNode2(ctx,valueProps.end,sep4,null,valueProps,onError):null;valueNode?isBlock(value)&&onError(valueNode.range,"\
BLOCK_IN_FLOW",blockMsg):valueProps.comment&&(keyNode.comment?keyNode.comment+=`
`+valueProps.comment:keyNode.comment=valueProps.comment);let pair=new Pair(keyNode,valueNode);if(ctx.options.keepSourceTokens&&(pair.srcToken=collItem),isMap3){
let map2=coll;mapIncludes(ctx,map2.items,keyNode)&&onError(keyStart,"DUPLICATE_KEY","Map keys must be unique"),map2.items.push(pair)}else{let map2=new YAMLMap(ctx.
schema);map2.flow=!0,map2.items.push(pair);let endRange=(valueNode??keyNode).range;map2.range=[keyNode.range[0],endRange[1],endRange[2]],coll.items.push(map2)}offset=
valueNode?valueNode.range[2]:valueProps.end}}let expectedEnd=isMap3?"}":"]",[ce,...ee]=fc.end,cePos=offset;if(ce?.source===expectedEnd)cePos=ce.offset+ce.source.
length;else{let name2=fcName[0].toUpperCase()+fcName.substring(1),msg=atRoot?`${name2} must end with a ${expectedEnd}`:`${name2} in block collection must be suf\
ficiently indented and end with a ${expectedEnd}`;onError(offset,atRoot?"MISSING_CHAR":"BAD_INDENT",msg),ce&&ce.source.length!==1&&ee.unshift(ce)}if(ee.length>0){
let end=resolveEnd(ee,cePos,ctx.options.strict,onError);end.comment&&(coll.comment?coll.comment+=`
`+end.comment:coll.comment=end.comment),coll.range=[fc.offset,cePos,end.offset]}else coll.range=[fc.offset,cePos,cePos];return coll}function resolveCollection(CN2,ctx,token,onError,tagName,tag){let coll=token.type==="block-map"?resolveBlockMap(CN2,ctx,token,onError,tag):token.type==="block-s\
eq"?resolveBlockSeq(CN2,ctx,token,onError,tag):resolveFlowCollection(CN2,ctx,token,onError,tag),Coll=coll.constructor;return tagName==="!"||tagName===Coll.tagName?
(coll.tag=Coll.tagName,coll):(tagName&&(coll.tag=tagName),coll)}function composeCollection(CN2,ctx,token,props,onError){let tagToken=props.tag,tagName=tagToken?
ctx.directives.tagName(tagToken.source,msg=>onError(tagToken,"TAG_RESOLVE_FAILED",msg)):null;if(token.type==="block-seq"){let{anchor:anchor2,newlineAfterProp:nl}=props,
lastProp=anchor2&&tagToken?anchor2.offset>tagToken.offset?anchor2:tagToken:anchor2??tagToken;lastProp&&(!nl||nl.offset<lastProp.offset)&&onError(lastProp,"MISSI\
NG_CHAR","Missing newline after block sequence props")}let expType=token.type==="block-map"?"map":token.type==="block-seq"?"seq":token.start.source==="{"?"map":
"seq";if(!tagToken||!tagName||tagName==="!"||tagName===YAMLMap.tagName&&expType==="map"||tagName===YAMLSeq.tagName&&expType==="seq")return resolveCollection(CN2,
ctx,token,onError,tagName);let tag=ctx.schema.tags.find(t=>t.tag===tagName&&t.collection===expType);if(!tag){let kt=ctx.schema.knownTags[tagName];if(kt?.collection===
expType)ctx.schema.tags.push(Object.assign({},kt,{default:!1})),tag=kt;else return kt?onError(tagToken,"BAD_COLLECTION_TYPE",`${kt.tag} used for ${expType} coll\
ection, but expects ${kt.collection??"scalar"}`,!0):onError(tagToken,"TAG_RESOLVE_FAILED",`Unresolved tag: ${tagName}`,!0),resolveCollection(CN2,ctx,token,onError,
tagName)}let coll=resolveCollection(CN2,ctx,token,onError,tagName,tag),res=tag.resolve?.(coll,msg=>onError(tagToken,"TAG_RESOLVE_FAILED",msg),ctx.options)??coll,
node2=isNode(res)?res:new Scalar(res);return node2.range=coll.range,node2.tag=tagName,tag?.format&&(node2.format=tag.format),node2}function resolveBlockScalar(ctx,scalar,onError){let start=scalar.offset,header=parseBlockScalarHeader(scalar,ctx.options.strict,onError);if(!header)return{value:"",
type:null,comment:"",range:[start,start,start]};let type=header.mode===">"?Scalar.BLOCK_FOLDED:Scalar.BLOCK_LITERAL,lines=scalar.source?splitLines(scalar.source):
[],chompStart=lines.length;for(let i=lines.length-1;i>=0;--i){let content=lines[i][1];if(content===""||content==="\r")chompStart=i;else break}if(chompStart===0){
let value2=header.chomp==="+"&&lines.length>0?`
`.repeat(Math.max(1,lines.length-1)):"",end2=start+header.length;return scalar.source&&(end2+=scalar.source.length),{value:value2,type,comment:header.comment,range:[
start,end2,end2]}}let trimIndent=scalar.indent+header.indent,offset=scalar.offset+header.length,contentStart=0;for(let i=0;i<chompStart;++i){let[indent2,content]=lines[i];
if(content===""||content==="\r")header.indent===0&&indent2.length>trimIndent&&(trimIndent=indent2.length);else{indent2.length<trimIndent&&onError(offset+indent2.
length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indentation indicator"),header.indent===0&&(trimIndent=indent2.
length),contentStart=i,trimIndent===0&&!ctx.atRoot&&onError(offset,"BAD_INDENT","Block scalar values in collections must be indented");break}offset+=indent2.length+
content.length+1}for(let i=lines.length-1;i>=chompStart;--i)lines[i][0].length>trimIndent&&(chompStart=i+1);let value="",sep4="",prevMoreIndented=!1;for(let i=0;i<
contentStart;++i)value+=lines[i][0].slice(trimIndent)+`
`;for(let i=contentStart;i<chompStart;++i){let[indent2,content]=lines[i];offset+=indent2.length+content.length+1;let crlf=content[content.length-1]==="\r";if(crlf&&
(content=content.slice(0,-1)),content&&indent2.length<trimIndent){let message=`Block scalar lines must not be less indented than their ${header.indent?"explicit\
 indentation indicator":"first line"}`;onError(offset-content.length-(crlf?2:1),"BAD_INDENT",message),indent2=""}type===Scalar.BLOCK_LITERAL?(value+=sep4+indent2.
slice(trimIndent)+content,sep4=`
`):indent2.length>trimIndent||content[0]==="	"?(sep4===" "?sep4=`
`:!prevMoreIndented&&sep4===`
`&&(sep4=`

`),value+=sep4+indent2.slice(trimIndent)+content,sep4=`
`,prevMoreIndented=!0):content===""?sep4===`
`?value+=`
`:sep4=`
`:(value+=sep4+content,sep4=" ",prevMoreIndented=!1)}switch(header.chomp){case"-":break;case"+":for(let i=chompStart;i<lines.length;++i)value+=`
`+lines[i][0].slice(trimIndent);value[value.length-1]!==`
`&&(value+=`
`);break;default:value+=`
`}let end=start+header.length+scalar.source.length;return{value,type,comment:header.comment,range:[start,end,end]}}function parseBlockScalarHeader({offset,props},strict,onError){
if(props[0].type!=="block-scalar-header")return onError(props[0],"IMPOSSIBLE","Block scalar header not found"),null;let{source}=props[0],mode=source[0],indent2=0,
chomp="",error2=-1;for(let i=1;i<source.length;++i){let ch=source[i];if(!chomp&&(ch==="-"||ch==="+"))chomp=ch;else{let n=Number(ch);!indent2&&n?indent2=n:error2===
-1&&(error2=offset+i)}}error2!==-1&&onError(error2,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${source}`);let hasSpace=!1,comment="",length=source.
length;for(let i=1;i<props.length;++i){let token=props[i];switch(token.type){case"space":hasSpace=!0;case"newline":length+=token.source.length;break;case"commen\
t":strict&&!hasSpace&&onError(token,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),length+=token.source.length,comment=
token.source.substring(1);break;case"error":onError(token,"UNEXPECTED_TOKEN",token.message),length+=token.source.length;break;default:{let message=`Unexpected t\
oken in block scalar header: ${token.type}`;onError(token,"UNEXPECTED_TOKEN",message);let ts=token.source;ts&&typeof ts=="string"&&(length+=ts.length)}}}return{
mode,indent:indent2,chomp,comment,length}}function splitLines(source){let split=source.split(/\n( *)/),first2=split[0],m=first2.match(/^( *)/),lines=[m?.[1]?[m[1],
first2.slice(m[1].length)]:["",first2]];for(let i=1;i<split.length;i+=2)lines.push([split[i],split[i+1]]);return lines}function resolveFlowScalar(scalar,strict,onError){let{offset,type,source,end}=scalar,_type,value,_onError=(rel,code,msg)=>onError(offset+rel,code,msg);switch(type){case"\
scalar":_type=Scalar.PLAIN,value=plainValue(source,_onError);break;case"single-quoted-scalar":_type=Scalar.QUOTE_SINGLE,value=singleQuotedValue(source,_onError);
break;case"double-quoted-scalar":_type=Scalar.QUOTE_DOUBLE,value=doubleQuotedValue(source,_onError);break;default:return onError(scalar,"UNEXPECTED_TOKEN",`Expe\
cted a flow scalar value, but found: ${type}`),{value:"",type:null,comment:"",range:[offset,offset+source.length,offset+source.length]}}let valueEnd=offset+source.
length,re=resolveEnd(end,valueEnd,strict,onError);return{value,type:_type,comment:re.comment,range:[offset,valueEnd,re.offset]}}function plainValue(source,onError){
let badChar="";switch(source[0]){case"	":badChar="a tab character";break;case",":badChar="flow indicator character ,";break;case"%":badChar="directive indicator\
 character %";break;case"|":case">":{badChar=`block scalar indicator ${source[0]}`;break}case"@":case"`":{badChar=`reserved character ${source[0]}`;break}}return badChar&&
onError(0,"BAD_SCALAR_START",`Plain value cannot start with ${badChar}`),unfoldLines(source)}function singleQuotedValue(source,onError){return(source[source.length-
1]!=="'"||source.length===1)&&onError(source.length,"MISSING_CHAR","Missing closing 'quote"),unfoldLines(source.slice(1,-1)).replace(/''/g,"'")}function unfoldLines(source){
let line=/(.*?)\r?\n/sy,match2=line.exec(source);if(!match2)return source;let trimEnd,trimBoth;try{trimEnd=new RegExp("(?<![ 	])[ 	]+$"),trimBoth=new RegExp("^[\
 	]+|(?<![ 	])[ 	]+$","g")}catch{trimEnd=/[ \t]+$/,trimBoth=/^[ \t]+|[ \t]+$/g}let res=match2[1].replace(trimEnd,""),sep4=" ",pos=line.lastIndex;for(;match2=line.
exec(source);){let lm=match2[1].replace(trimBoth,"");lm===""?sep4===`
`?res+=sep4:sep4=`
`:(res+=sep4+lm,sep4=" "),pos=line.lastIndex}let last=/[ \t]*(.*)/sy;return last.lastIndex=pos,match2=last.exec(source),res+sep4+(match2?.[1]??"")}function doubleQuotedValue(source,onError){
let res="";for(let i=1;i<source.length-1;++i){let ch=source[i];if(!(ch==="\r"&&source[i+1]===`
`))if(ch===`
`){let{fold,offset}=foldNewline(source,i);res+=fold,i=offset}else if(ch==="\\"){let next=source[++i],cc=escapeCodes[next];if(cc)res+=cc;else if(next===`
`)for(next=source[i+1];next===" "||next==="	";)next=source[++i+1];else if(next==="\r"&&source[i+1]===`
`)for(next=source[++i+1];next===" "||next==="	";)next=source[++i+1];else if(next==="x"||next==="u"||next==="U"){let length=next==="x"?2:next==="u"?4:8;res+=parseCharCode(
source,i+1,length,onError),i+=length}else{let raw=source.substr(i-1,2);onError(i-1,"BAD_DQ_ESCAPE",`Invalid escape sequence ${raw}`),res+=raw}}else if(ch===" "||
ch==="	"){let wsStart=i,next=source[i+1];for(;next===" "||next==="	";)next=source[++i+1];next!==`
`&&!(next==="\r"&&source[i+2]===`
`)&&(res+=i>wsStart?source.slice(wsStart,i+1):ch)}else res+=ch}return(source[source.length-1]!=='"'||source.length===1)&&onError(source.length,"MISSING_CHAR",'M\
issing closing "quote'),res}function foldNewline(source,offset){let fold="",ch=source[offset+1];for(;(ch===" "||ch==="	"||ch===`
`||ch==="\r")&&!(ch==="\r"&&source[offset+2]!==`
`);)ch===`
`&&(fold+=`
`),offset+=1,ch=source[offset+1];return fold||(fold=" "),{fold,offset}}var escapeCodes={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function parseCharCode(source,offset,length,onError){let cc=source.
substr(offset,length),code=cc.length===length&&/^[0-9a-fA-F]+$/.test(cc)?parseInt(cc,16):NaN;try{return String.fromCodePoint(code)}catch{let raw=source.substr(offset-
2,length+2);return onError(offset-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${raw}`),raw}}function composeScalar(ctx,token,tagToken,onError){let{value,type,comment,range}=token.type==="block-scalar"?resolveBlockScalar(ctx,token,onError):resolveFlowScalar(
token,ctx.options.strict,onError),tagName=tagToken?ctx.directives.tagName(tagToken.source,msg=>onError(tagToken,"TAG_RESOLVE_FAILED",msg)):null,tag;ctx.options.
stringKeys&&ctx.atKey?tag=ctx.schema[SCALAR]:tagName?tag=findScalarTagByName(ctx.schema,value,tagName,tagToken,onError):token.type==="scalar"?tag=findScalarTagByTest(
ctx,value,token,onError):tag=ctx.schema[SCALAR];let scalar;try{let res=tag.resolve(value,msg=>onError(tagToken??token,"TAG_RESOLVE_FAILED",msg),ctx.options);scalar=
isScalar(res)?res:new Scalar(res)}catch(error2){let msg=error2 instanceof Error?error2.message:String(error2);onError(tagToken??token,"TAG_RESOLVE_FAILED",msg),
scalar=new Scalar(value)}return scalar.range=range,scalar.source=value,type&&(scalar.type=type),tagName&&(scalar.tag=tagName),tag.format&&(scalar.format=tag.format),
comment&&(scalar.comment=comment),scalar}function findScalarTagByName(schema4,value,tagName,tagToken,onError){if(tagName==="!")return schema4[SCALAR];let matchWithTest=[];
for(let tag of schema4.tags)if(!tag.collection&&tag.tag===tagName)if(tag.default&&tag.test)matchWithTest.push(tag);else return tag;for(let tag of matchWithTest)
if(tag.test?.test(value))return tag;let kt=schema4.knownTags[tagName];return kt&&!kt.collection?(schema4.tags.push(Object.assign({},kt,{default:!1,test:void 0})),
kt):(onError(tagToken,"TAG_RESOLVE_FAILED",`Unresolved tag: ${tagName}`,tagName!=="tag:yaml.org,2002:str"),schema4[SCALAR])}function findScalarTagByTest({atKey,
directives,schema:schema4},value,token,onError){let tag=schema4.tags.find(tag2=>(tag2.default===!0||atKey&&tag2.default==="key")&&tag2.test?.test(value))||schema4[SCALAR];
if(schema4.compat){let compat=schema4.compat.find(tag2=>tag2.default&&tag2.test?.test(value))??schema4[SCALAR];if(tag.tag!==compat.tag){let ts=directives.tagString(
tag.tag),cs=directives.tagString(compat.tag),msg=`Value may be parsed as either ${ts} or ${cs}`;onError(token,"TAG_RESOLVE_FAILED",msg,!0)}}return tag}function emptyScalarPosition(offset,before,pos){if(before){pos??(pos=before.length);for(let i=pos-1;i>=0;--i){let st=before[i];switch(st.type){case"space":case"\
comment":case"newline":offset-=st.source.length;continue}for(st=before[++i];st?.type==="space";)offset+=st.source.length,st=before[++i];break}}return offset}var CN={composeNode,composeEmptyNode};function composeNode(ctx,token,props,onError){let atKey=ctx.atKey,{spaceBefore,comment,anchor:anchor2,tag}=props,node2,isSrcToken=!0;
switch(token.type){case"alias":node2=composeAlias(ctx,token,onError),(anchor2||tag)&&onError(token,"ALIAS_PROPS","An alias node must not specify any properties");
break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-scalar":node2=composeScalar(ctx,token,tag,onError),anchor2&&(node2.anchor=anchor2.
source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{node2=composeCollection(CN,ctx,token,props,onError),anchor2&&(node2.anchor=
anchor2.source.substring(1))}catch(error2){let message=error2 instanceof Error?error2.message:String(error2);onError(token,"RESOURCE_EXHAUSTION",message)}break;default:{
let message=token.type==="error"?token.message:`Unsupported token (type: ${token.type})`;onError(token,"UNEXPECTED_TOKEN",message),isSrcToken=!1}}return node2??
(node2=composeEmptyNode(ctx,token.offset,void 0,null,props,onError)),anchor2&&node2.anchor===""&&onError(anchor2,"BAD_ALIAS","Anchor cannot be an empty string"),
atKey&&ctx.options.stringKeys&&(!isScalar(node2)||typeof node2.value!="string"||node2.tag&&node2.tag!=="tag:yaml.org,2002:str")&&onError(tag??token,"NON_STRING_\
KEY","With stringKeys, all keys must be strings"),spaceBefore&&(node2.spaceBefore=!0),comment&&(token.type==="scalar"&&token.source===""?node2.comment=comment:node2.
commentBefore=comment),ctx.options.keepSourceTokens&&isSrcToken&&(node2.srcToken=token),node2}function composeEmptyNode(ctx,offset,before,pos,{spaceBefore,comment,
anchor:anchor2,tag,end},onError){let token={type:"scalar",offset:emptyScalarPosition(offset,before,pos),indent:-1,source:""},node2=composeScalar(ctx,token,tag,onError);
return anchor2&&(node2.anchor=anchor2.source.substring(1),node2.anchor===""&&onError(anchor2,"BAD_ALIAS","Anchor cannot be an empty string")),spaceBefore&&(node2.
spaceBefore=!0),comment&&(node2.comment=comment,node2.range[2]=end),node2}function composeAlias({options},{offset,source,end},onError){let alias=new Alias(source.
substring(1));alias.source===""&&onError(offset,"BAD_ALIAS","Alias cannot be an empty string"),alias.source.endsWith(":")&&onError(offset+source.length-1,"BAD_A\
LIAS","Alias ending in : is ambiguous",!0);let valueEnd=offset+source.length,re=resolveEnd(end,valueEnd,options.strict,onError);return alias.range=[offset,valueEnd,
re.offset],re.comment&&(alias.comment=re.comment),alias}function composeDoc(options,directives,{offset,start,value,end},onError){let opts=Object.assign({_directives:directives},options),doc=new Document(void 0,opts),
ctx={atKey:!1,atRoot:!0,directives:doc.directives,options:doc.options,schema:doc.schema},props=resolveProps(start,{indicator:"doc-start",next:value??end?.[0],offset,
onError,parentIndent:0,startOnNewline:!0});props.found&&(doc.directives.docStart=!0,value&&(value.type==="block-map"||value.type==="block-seq")&&!props.hasNewline&&
onError(props.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),doc.contents=value?composeNode(ctx,value,props,onError):
composeEmptyNode(ctx,props.end,start,null,props,onError);let contentEnd=doc.contents.range[2],re=resolveEnd(end,contentEnd,!1,onError);return re.comment&&(doc.comment=
re.comment),doc.range=[offset,contentEnd,re.offset],doc}function getErrorPos(src){if(typeof src=="number")return[src,src+1];if(Array.isArray(src))return src.length===2?src:[src[0],src[1]];let{offset,source}=src;return[
offset,offset+(typeof source=="string"?source.length:1)]}function parsePrelude(prelude){let comment="",atComment=!1,afterEmptyLine=!1;for(let i=0;i<prelude.length;++i){
let source=prelude[i];switch(source[0]){case"#":comment+=(comment===""?"":afterEmptyLine?`

`:`
`)+(source.substring(1)||" "),atComment=!0,afterEmptyLine=!1;break;case"%":prelude[i+1]?.[0]!=="#"&&(i+=1),atComment=!1;break;default:atComment||(afterEmptyLine=
!0),atComment=!1}}return{comment,afterEmptyLine}}var Composer=class{constructor(options={}){this.doc=null,this.atDirectives=!1,this.prelude=[],this.errors=[],this.
warnings=[],this.onError=(source,code,message,warning)=>{let pos=getErrorPos(source);warning?this.warnings.push(new YAMLWarning(pos,code,message)):this.errors.push(
new YAMLParseError(pos,code,message))},this.directives=new Directives({version:options.version||"1.2"}),this.options=options}decorate(doc,afterDoc){let{comment,
afterEmptyLine}=parsePrelude(this.prelude);if(comment){let dc=doc.contents;if(afterDoc)doc.comment=doc.comment?`${doc.comment}
${comment}`:comment;else if(afterEmptyLine||doc.directives.docStart||!dc)doc.commentBefore=comment;else if(isCollection(dc)&&!dc.flow&&dc.items.length>0){let it=dc.
items[0];isPair(it)&&(it=it.key);let cb=it.commentBefore;it.commentBefore=cb?`${comment}
${cb}`:comment}else{let cb=dc.commentBefore;dc.commentBefore=cb?`${comment}
${cb}`:comment}}if(afterDoc){for(let i=0;i<this.errors.length;++i)doc.errors.push(this.errors[i]);for(let i=0;i<this.warnings.length;++i)doc.warnings.push(this.
warnings[i])}else doc.errors=this.errors,doc.warnings=this.warnings;this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:parsePrelude(this.
prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(tokens,forceDoc=!1,endOffset=-1){for(let token of tokens)yield*this.
next(token);yield*this.end(forceDoc,endOffset)}*next(token){switch(token.type){case"directive":this.directives.add(token.source,(offset,message,warning)=>{let pos=getErrorPos(
token);pos[0]+=offset,this.onError(pos,"BAD_DIRECTIVE",message,warning)}),this.prelude.push(token.source),this.atDirectives=!0;break;case"document":{let doc=composeDoc(
this.options,this.directives,token,this.onError);this.atDirectives&&!doc.directives.docStart&&this.onError(token,"MISSING_CHAR","Missing directives-end/doc-star\
t indicator line"),this.decorate(doc,!1),this.doc&&(yield this.doc),this.doc=doc,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"comment":case"\
newline":this.prelude.push(token.source);break;case"error":{let msg=token.source?`${token.message}: ${JSON.stringify(token.source)}`:token.message,error2=new YAMLParseError(
getErrorPos(token),"UNEXPECTED_TOKEN",msg);this.atDirectives||!this.doc?this.errors.push(error2):this.doc.errors.push(error2);break}case"doc-end":{if(!this.doc){
let msg="Unexpected doc-end without preceding document";this.errors.push(new YAMLParseError(getErrorPos(token),"UNEXPECTED_TOKEN",msg));break}this.doc.directives.
docEnd=!0;let end=resolveEnd(token.end,token.offset+token.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),end.comment){let dc=this.
doc.comment;this.doc.comment=dc?`${dc}
${end.comment}`:end.comment}this.doc.range[2]=end.offset;break}default:this.errors.push(new YAMLParseError(getErrorPos(token),"UNEXPECTED_TOKEN",`Unsupported to\
ken ${token.type}`))}}*end(forceDoc=!1,endOffset=-1){if(this.doc)this.decorate(this.doc,!0),yield this.doc,this.doc=null;else if(forceDoc){let opts=Object.assign(
{_directives:this.directives},this.options),doc=new Document(void 0,opts);this.atDirectives&&this.onError(endOffset,"MISSING_CHAR","Missing directives-end indic\
ator line"),doc.range=[0,endOffset,endOffset],this.decorate(doc,!1),yield doc}}};var BREAK2=Symbol("break visit"),SKIP2=Symbol("skip children"),REMOVE2=Symbol("remove item");function visit2(cst,visitor){"type"in cst&&cst.type==="document"&&(cst=
{start:cst.start,value:cst.value}),_visit(Object.freeze([]),cst,visitor)}visit2.BREAK=BREAK2;visit2.SKIP=SKIP2;visit2.REMOVE=REMOVE2;visit2.itemAtPath=(cst,path)=>{
let item=cst;for(let[field,index]of path){let tok=item?.[field];if(tok&&"items"in tok)item=tok.items[index];else return}return item};visit2.parentCollection=(cst,path)=>{
let parent=visit2.itemAtPath(cst,path.slice(0,-1)),field=path[path.length-1][0],coll=parent?.[field];if(coll&&"items"in coll)return coll;throw new Error("Parent\
 collection not found")};function _visit(path,item,visitor){let ctrl=visitor(item,path);if(typeof ctrl=="symbol")return ctrl;for(let field of["key","value"]){let token=item[field];
if(token&&"items"in token){for(let i=0;i<token.items.length;++i){let ci=_visit(Object.freeze(path.concat([[field,i]])),token.items[i],visitor);if(typeof ci=="nu\
mber")i=ci-1;else{if(ci===BREAK2)return BREAK2;ci===REMOVE2&&(token.items.splice(i,1),i-=1)}}typeof ctrl=="function"&&field==="key"&&(ctrl=ctrl(item,path))}}return typeof ctrl==
"function"?ctrl(item,path):ctrl}var BOM="\uFEFF",DOCUMENT="",FLOW_END="",SCALAR2="";function tokenType(source){switch(source){case BOM:return"byte-order-mark";case DOCUMENT:return"doc-mode";case FLOW_END:return"flow-error-end";case SCALAR2:return"\
scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow\
-map-end";case"[":return"flow-seq-start";case"]":return"flow-seq-end";case",":return"comma"}switch(source[0]){case" ":case"	":return"space";case"#":return"comme\
nt";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"tag";case"'":return"single-quoted-scalar";case'"':return"double-q\
uoted-scalar";case"|":case">":return"block-scalar-header"}return null}function isEmpty(ch){switch(ch){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var hexDigits=new Set("0123456789ABCDEFabcdef"),tagChars=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijkl\
mnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),flowIndicatorChars=new Set(",[]{}"),invalidAnchorChars=new Set(` ,[]{}
\r	`),isNotAnchorChar=ch=>!ch||invalidAnchorChars.has(ch),Lexer=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer=
"",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.lineEndPos=null,this.next=null,this.pos=0}*lex(source,incomplete2=!1){if(source){if(typeof source!=
"string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+source:source,this.lineEndPos=null}this.atEnd=!incomplete2;let next=this.
next??"stream";for(;next&&(incomplete2||this.hasChars(1));)next=yield*this.parseNext(next)}atLineEnd(){let i=this.pos,ch=this.buffer[i];for(;ch===" "||ch==="	";)
ch=this.buffer[++i];return!ch||ch==="#"||ch===`
`?!0:ch==="\r"?this.buffer[i+1]===`
`:!1}charAt(n){return this.buffer[this.pos+n]}continueScalar(offset){let ch=this.buffer[offset];if(this.indentNext>0){let indent2=0;for(;ch===" ";)ch=this.buffer[++indent2+
offset];if(ch==="\r"){let next=this.buffer[indent2+offset+1];if(next===`
`||!next&&!this.atEnd)return offset+indent2+1}return ch===`
`||indent2>=this.indentNext||!ch&&!this.atEnd?offset+indent2:-1}if(ch==="-"||ch==="."){let dt=this.buffer.substr(offset,3);if((dt==="---"||dt==="...")&&isEmpty(
this.buffer[offset+3]))return-1}return offset}getLine(){let end=this.lineEndPos;return(typeof end!="number"||end!==-1&&end<this.pos)&&(end=this.buffer.indexOf(`\

`,this.pos),this.lineEndPos=end),end===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[end-1]==="\r"&&(end-=1),this.buffer.substring(this.pos,end))}hasChars(n){
return this.pos+n<=this.buffer.length}setNext(state){return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=state,null}peek(n){
return this.buffer.substr(this.pos,n)}*parseNext(next){switch(next){case"stream":return yield*this.parseStream();case"line-start":return yield*this.parseLineStart();case"\
block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"quoted-scal\
ar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){
let line=this.getLine();if(line===null)return this.setNext("stream");if(line[0]===BOM&&(yield*this.pushCount(1),line=line.substring(1)),line[0]==="%"){let dirEnd=line.
length,cs=line.indexOf("#");for(;cs!==-1;){let ch=line[cs-1];if(ch===" "||ch==="	"){dirEnd=cs-1;break}else cs=line.indexOf("#",cs+1)}for(;;){let ch=line[dirEnd-
1];if(ch===" "||ch==="	")dirEnd-=1;else break}let n=(yield*this.pushCount(dirEnd))+(yield*this.pushSpaces(!0));return yield*this.pushCount(line.length-n),this.pushNewline(),
"stream"}if(this.atLineEnd()){let sp=yield*this.pushSpaces(!0);return yield*this.pushCount(line.length-sp),yield*this.pushNewline(),"stream"}return yield DOCUMENT,
yield*this.parseLineStart()}*parseLineStart(){let ch=this.charAt(0);if(!ch&&!this.atEnd)return this.setNext("line-start");if(ch==="-"||ch==="."){if(!this.atEnd&&
!this.hasChars(4))return this.setNext("line-start");let s=this.peek(3);if((s==="---"||s==="...")&&isEmpty(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=
0,this.indentNext=0,s==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&!isEmpty(this.charAt(1))&&(this.
indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[ch0,ch1]=this.peek(2);if(!ch1&&!this.atEnd)return this.setNext("block-start");if((ch0===
"-"||ch0==="?"||ch0===":")&&isEmpty(ch1)){let n=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=
n,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);let line=this.getLine();if(line===null)return this.setNext("doc");let n=yield*this.pushIndicators();
switch(line[n]){case"#":yield*this.pushCount(line.length-n);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"{":case"[":return yield*this.
pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(isNotAnchorChar),"\
doc";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return n+=yield*this.parseBlockScalarHeader(),n+=yield*this.pushSpaces(!0),yield*this.
pushCount(line.length-n),yield*this.pushNewline(),yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let nl,sp,indent2=-1;
do nl=yield*this.pushNewline(),nl>0?(sp=yield*this.pushSpaces(!1),this.indentValue=indent2=sp):sp=0,sp+=yield*this.pushSpaces(!0);while(nl+sp>0);let line=this.getLine();
if(line===null)return this.setNext("flow");if((indent2!==-1&&indent2<this.indentNext&&line[0]!=="#"||indent2===0&&(line.startsWith("---")||line.startsWith("..."))&&
isEmpty(line[3]))&&!(indent2===this.indentNext-1&&this.flowLevel===1&&(line[0]==="]"||line[0]==="}")))return this.flowLevel=0,yield FLOW_END,yield*this.parseLineStart();
let n=0;for(;line[n]===",";)n+=yield*this.pushCount(1),n+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(n+=yield*this.pushIndicators(),line[n]){case void 0:return"\
flow";case"#":return yield*this.pushCount(line.length-n),"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"\
]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(isNotAnchorChar),"flow";case'\
"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let next=this.charAt(1);if(this.flowKey||isEmpty(next)||next===",")return this.flowKey=
!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let quote=this.charAt(
0),end=this.buffer.indexOf(quote,this.pos+1);if(quote==="'")for(;end!==-1&&this.buffer[end+1]==="'";)end=this.buffer.indexOf("'",end+2);else for(;end!==-1;){let n=0;
for(;this.buffer[end-1-n]==="\\";)n+=1;if(n%2===0)break;end=this.buffer.indexOf('"',end+1)}let qb=this.buffer.substring(0,end),nl=qb.indexOf(`
`,this.pos);if(nl!==-1){for(;nl!==-1;){let cs=this.continueScalar(nl+1);if(cs===-1)break;nl=qb.indexOf(`
`,cs)}nl!==-1&&(end=nl-(qb[nl-1]==="\r"?2:1))}if(end===-1){if(!this.atEnd)return this.setNext("quoted-scalar");end=this.buffer.length}return yield*this.pushToIndex(
end+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){this.blockScalarIndent=-1,this.blockScalarKeep=!1;let i=this.pos;for(;;){let ch=this.buffer[++i];
if(ch==="+")this.blockScalarKeep=!0;else if(ch>"0"&&ch<="9")this.blockScalarIndent=Number(ch)-1;else if(ch!=="-")break}return yield*this.pushUntil(ch=>isEmpty(ch)||
ch==="#")}*parseBlockScalar(){let nl=this.pos-1,indent2=0,ch;loop:for(let i2=this.pos;ch=this.buffer[i2];++i2)switch(ch){case" ":indent2+=1;break;case`
`:nl=i2,indent2=0;break;case"\r":{let next=this.buffer[i2+1];if(!next&&!this.atEnd)return this.setNext("block-scalar");if(next===`
`)break}default:break loop}if(!ch&&!this.atEnd)return this.setNext("block-scalar");if(indent2>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=indent2:
this.indentNext=this.blockScalarIndent+(this.indentNext===0?1:this.indentNext);do{let cs=this.continueScalar(nl+1);if(cs===-1)break;nl=this.buffer.indexOf(`
`,cs)}while(nl!==-1);if(nl===-1){if(!this.atEnd)return this.setNext("block-scalar");nl=this.buffer.length}}let i=nl+1;for(ch=this.buffer[i];ch===" ";)ch=this.buffer[++i];
if(ch==="	"){for(;ch==="	"||ch===" "||ch==="\r"||ch===`
`;)ch=this.buffer[++i];nl=i-1}else if(!this.blockScalarKeep)do{let i2=nl-1,ch2=this.buffer[i2];ch2==="\r"&&(ch2=this.buffer[--i2]);let lastChar=i2;for(;ch2===" ";)
ch2=this.buffer[--i2];if(ch2===`
`&&i2>=this.pos&&i2+1+indent2>lastChar)nl=i2;else break}while(!0);return yield SCALAR2,yield*this.pushToIndex(nl+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){
let inFlow=this.flowLevel>0,end=this.pos-1,i=this.pos-1,ch;for(;ch=this.buffer[++i];)if(ch===":"){let next=this.buffer[i+1];if(isEmpty(next)||inFlow&&flowIndicatorChars.
has(next))break;end=i}else if(isEmpty(ch)){let next=this.buffer[i+1];if(ch==="\r"&&(next===`
`?(i+=1,ch=`
`,next=this.buffer[i+1]):end=i),next==="#"||inFlow&&flowIndicatorChars.has(next))break;if(ch===`
`){let cs=this.continueScalar(i+1);if(cs===-1)break;i=Math.max(i,cs-2)}}else{if(inFlow&&flowIndicatorChars.has(ch))break;end=i}return!ch&&!this.atEnd?this.setNext(
"plain-scalar"):(yield SCALAR2,yield*this.pushToIndex(end+1,!0),inFlow?"flow":"doc")}*pushCount(n){return n>0?(yield this.buffer.substr(this.pos,n),this.pos+=n,
n):0}*pushToIndex(i,allowEmpty){let s=this.buffer.slice(this.pos,i);return s?(yield s,this.pos+=s.length,s.length):(allowEmpty&&(yield""),0)}*pushIndicators(){let n=0;
loop:for(;;){switch(this.charAt(0)){case"!":n+=yield*this.pushTag(),n+=yield*this.pushSpaces(!0);continue loop;case"&":n+=yield*this.pushUntil(isNotAnchorChar),
n+=yield*this.pushSpaces(!0);continue loop;case"-":case"?":case":":{let inFlow=this.flowLevel>0,ch1=this.charAt(1);if(isEmpty(ch1)||inFlow&&flowIndicatorChars.has(
ch1)){inFlow?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,n+=yield*this.pushCount(1),n+=yield*this.pushSpaces(!0);continue loop}}}break loop}
return n}*pushTag(){if(this.charAt(1)==="<"){let i=this.pos+2,ch=this.buffer[i];for(;!isEmpty(ch)&&ch!==">";)ch=this.buffer[++i];return yield*this.pushToIndex(ch===
">"?i+1:i,!1)}else{let i=this.pos+1,ch=this.buffer[i];for(;ch;)if(tagChars.has(ch))ch=this.buffer[++i];else if(ch==="%"&&hexDigits.has(this.buffer[i+1])&&hexDigits.
has(this.buffer[i+2]))ch=this.buffer[i+=3];else break;return yield*this.pushToIndex(i,!1)}}*pushNewline(){let ch=this.buffer[this.pos];return ch===`
`?yield*this.pushCount(1):ch==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(allowTabs){let i=this.pos-1,ch;do ch=this.buffer[++i];while(ch===" "||allowTabs&&ch==="	");let n=i-this.pos;return n>0&&
(yield this.buffer.substr(this.pos,n),this.pos=i),n}*pushUntil(test){let i=this.pos,ch=this.buffer[i];for(;!test(ch);)ch=this.buffer[++i];return yield*this.pushToIndex(
i,!1)}};var LineCounter=class{constructor(){this.lineStarts=[],this.addNewLine=offset=>this.lineStarts.push(offset),this.linePos=offset=>{let low=0,high=this.lineStarts.
length;for(;low<high;){let mid=low+high>>1;this.lineStarts[mid]<offset?low=mid+1:high=mid}if(this.lineStarts[low]===offset)return{line:low+1,col:1};if(low===0)return{
line:0,col:offset};let start=this.lineStarts[low-1];return{line:low,col:offset-start+1}}}};function includesToken(list2,type){for(let i=0;i<list2.length;++i)if(list2[i].type===type)return!0;return!1}function findNonEmptyIndex(list2){for(let i=0;i<list2.
length;++i)switch(list2[i].type){case"space":case"comment":case"newline":break;default:return i}return-1}function isFlowToken(token){switch(token?.type){case"al\
ias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:return!1}}function getPrevProps(parent){switch(parent.
type){case"document":return parent.start;case"block-map":{let it=parent.items[parent.items.length-1];return it.sep??it.start}case"block-seq":return parent.items[parent.
items.length-1].start;default:return[]}}function getFirstKeyStartProps(prev){if(prev.length===0)return[];let i=prev.length;loop:for(;--i>=0;)switch(prev[i].type){case"\
doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break loop}for(;prev[++i]?.type==="space";);return prev.splice(i,prev.length)}
function arrayPushArray(target,source){if(source.length<1e5)Array.prototype.push.apply(target,source);else for(let i=0;i<source.length;++i)target.push(source[i])}
function fixFlowSeqItems(fc){if(fc.start.type==="flow-seq-start")for(let it of fc.items)it.sep&&!it.value&&!includesToken(it.start,"explicit-key-ind")&&!includesToken(
it.sep,"map-value-ind")&&(it.key&&(it.value=it.key),delete it.key,isFlowToken(it.value)?it.value.end?arrayPushArray(it.value.end,it.sep):it.value.end=it.sep:arrayPushArray(
it.start,it.sep),delete it.sep)}var Parser=class{constructor(onNewLine){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=
[],this.source="",this.type="",this.lexer=new Lexer,this.onNewLine=onNewLine}*parse(source,incomplete2=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let lexeme of this.
lexer.lex(source,incomplete2))yield*this.next(lexeme);incomplete2||(yield*this.end())}*next(source){if(this.source=source,this.atScalar){this.atScalar=!1,yield*this.
step(),this.offset+=source.length;return}let type=tokenType(source);if(type)if(type==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.
type=type,yield*this.step(),type){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+source.length);break;case"space":this.
atNewLine&&source[0]===" "&&(this.indent+=source.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=source.
length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}this.offset+=source.length}else{let message=`Not a YAML token: ${source}`;yield*this.
pop({type:"error",offset:this.offset,message,source}),this.offset+=source.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.
type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let top=this.peek(1);if(this.type==="doc-end"&&top?.type!=="doc-end"){for(;this.stack.length>
0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!top)return yield*this.stream();switch(top.type){case"docu\
ment":return yield*this.document(top);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(top);case"block-sc\
alar":return yield*this.blockScalar(top);case"block-map":return yield*this.blockMap(top);case"block-seq":return yield*this.blockSequence(top);case"flow-collecti\
on":return yield*this.flowCollection(top);case"doc-end":return yield*this.documentEnd(top)}yield*this.pop()}peek(n){return this.stack[this.stack.length-n]}*pop(error2){
let token=error2??this.stack.pop();if(!token)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===
0)yield token;else{let top=this.peek(1);switch(token.type==="block-scalar"?token.indent="indent"in top?top.indent:0:token.type==="flow-collection"&&top.type==="\
document"&&(token.indent=0),token.type==="flow-collection"&&fixFlowSeqItems(token),top.type){case"document":top.value=token;break;case"block-scalar":top.props.push(
token);break;case"block-map":{let it=top.items[top.items.length-1];if(it.value){top.items.push({start:[],key:token,sep:[]}),this.onKeyLine=!0;return}else if(it.
sep)it.value=token;else{Object.assign(it,{key:token,sep:[]}),this.onKeyLine=!it.explicitKey;return}break}case"block-seq":{let it=top.items[top.items.length-1];it.
value?top.items.push({start:[],value:token}):it.value=token;break}case"flow-collection":{let it=top.items[top.items.length-1];!it||it.value?top.items.push({start:[],
key:token,sep:[]}):it.sep?it.value=token:Object.assign(it,{key:token,sep:[]});return}default:yield*this.pop(),yield*this.pop(token)}if((top.type==="document"||top.
type==="block-map"||top.type==="block-seq")&&(token.type==="block-map"||token.type==="block-seq")){let last=token.items[token.items.length-1];last&&!last.sep&&!last.
value&&last.start.length>0&&findNonEmptyIndex(last.start)===-1&&(token.indent===0||last.start.every(st=>st.type!=="comment"||st.indent<token.indent))&&(top.type===
"document"?top.end=last.start:top.items.push({start:last.start}),token.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"direct\
ive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"\
doc-start":{let doc={type:"document",offset:this.offset,start:[]};this.type==="doc-start"&&doc.start.push(this.sourceToken),this.stack.push(doc);return}}yield{type:"\
error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(doc){if(doc.value)return yield*this.lineEnd(doc);
switch(this.type){case"doc-start":{findNonEmptyIndex(doc.start)!==-1?(yield*this.pop(),yield*this.step()):doc.start.push(this.sourceToken);return}case"anchor":case"\
tag":case"space":case"comment":case"newline":doc.start.push(this.sourceToken);return}let bv=this.startBlockValue(doc);bv?this.stack.push(bv):yield{type:"error",
offset:this.offset,message:`Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(scalar){if(this.type==="map-value-ind"){let prev=getPrevProps(
this.peek(2)),start=getFirstKeyStartProps(prev),sep4;scalar.end?(sep4=scalar.end,sep4.push(this.sourceToken),delete scalar.end):sep4=[this.sourceToken];let map2={
type:"block-map",offset:scalar.offset,indent:scalar.indent,items:[{start,key:scalar,sep:sep4}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=map2}else yield*this.
lineEnd(scalar)}*blockScalar(scalar){switch(this.type){case"space":case"comment":case"newline":scalar.props.push(this.sourceToken);return;case"scalar":if(scalar.
source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let nl=this.source.indexOf(`
`)+1;for(;nl!==0;)this.onNewLine(this.offset+nl),nl=this.source.indexOf(`
`,nl)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(map2){let it=map2.items[map2.items.length-1];switch(this.type){case"newline":
if(this.onKeyLine=!1,it.value){let end="end"in it.value?it.value.end:void 0;(Array.isArray(end)?end[end.length-1]:void 0)?.type==="comment"?end?.push(this.sourceToken):
map2.items.push({start:[this.sourceToken]})}else it.sep?it.sep.push(this.sourceToken):it.start.push(this.sourceToken);return;case"space":case"comment":if(it.value)
map2.items.push({start:[this.sourceToken]});else if(it.sep)it.sep.push(this.sourceToken);else{if(this.atIndentedComment(it.start,map2.indent)){let end=map2.items[map2.
items.length-2]?.value?.end;if(Array.isArray(end)){arrayPushArray(end,it.start),end.push(this.sourceToken),map2.items.pop();return}}it.start.push(this.sourceToken)}
return}if(this.indent>=map2.indent){let atMapIndent=!this.onKeyLine&&this.indent===map2.indent,atNextItem=atMapIndent&&(it.sep||it.explicitKey)&&this.type!=="se\
q-item-ind",start=[];if(atNextItem&&it.sep&&!it.value){let nl=[];for(let i=0;i<it.sep.length;++i){let st=it.sep[i];switch(st.type){case"newline":nl.push(i);break;case"\
space":break;case"comment":st.indent>map2.indent&&(nl.length=0);break;default:nl.length=0}}nl.length>=2&&(start=it.sep.splice(nl[1]))}switch(this.type){case"anc\
hor":case"tag":atNextItem||it.value?(start.push(this.sourceToken),map2.items.push({start}),this.onKeyLine=!0):it.sep?it.sep.push(this.sourceToken):it.start.push(
this.sourceToken);return;case"explicit-key-ind":!it.sep&&!it.explicitKey?(it.start.push(this.sourceToken),it.explicitKey=!0):atNextItem||it.value?(start.push(this.
sourceToken),map2.items.push({start,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(it.explicitKey)if(it.sep)if(it.value)map2.items.push({start:[],key:null,sep:[this.sourceToken]});else if(includesToken(
it.sep,"map-value-ind"))this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start,key:null,sep:[this.sourceToken]}]});else if(isFlowToken(
it.key)&&!includesToken(it.sep,"newline")){let start2=getFirstKeyStartProps(it.start),key=it.key,sep4=it.sep;sep4.push(this.sourceToken),delete it.key,delete it.
sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:start2,key,sep:sep4}]})}else start.length>0?it.sep=it.sep.concat(start,
this.sourceToken):it.sep.push(this.sourceToken);else if(includesToken(it.start,"newline"))Object.assign(it,{key:null,sep:[this.sourceToken]});else{let start2=getFirstKeyStartProps(
it.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:start2,key:null,sep:[this.sourceToken]}]})}else it.sep?it.value||
atNextItem?map2.items.push({start,key:null,sep:[this.sourceToken]}):includesToken(it.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):it.sep.push(this.sourceToken):Object.assign(it,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;
return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let fs=this.flowScalar(this.type);atNextItem||it.value?(map2.items.push({
start,key:fs,sep:[]}),this.onKeyLine=!0):it.sep?this.stack.push(fs):(Object.assign(it,{key:fs,sep:[]}),this.onKeyLine=!0);return}default:{let bv=this.startBlockValue(
map2);if(bv){if(bv.type==="block-seq"){if(!it.explicitKey&&it.sep&&!includesToken(it.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Un\
expected block-seq-ind on same line with key",source:this.source});return}}else atMapIndent&&map2.items.push({start});this.stack.push(bv);return}}}}yield*this.pop(),
yield*this.step()}*blockSequence(seq2){let it=seq2.items[seq2.items.length-1];switch(this.type){case"newline":if(it.value){let end="end"in it.value?it.value.end:
void 0;(Array.isArray(end)?end[end.length-1]:void 0)?.type==="comment"?end?.push(this.sourceToken):seq2.items.push({start:[this.sourceToken]})}else it.start.push(
this.sourceToken);return;case"space":case"comment":if(it.value)seq2.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(it.start,seq2.indent)){
let end=seq2.items[seq2.items.length-2]?.value?.end;if(Array.isArray(end)){arrayPushArray(end,it.start),end.push(this.sourceToken),seq2.items.pop();return}}it.start.
push(this.sourceToken)}return;case"anchor":case"tag":if(it.value||this.indent<=seq2.indent)break;it.start.push(this.sourceToken);return;case"seq-item-ind":if(this.
indent!==seq2.indent)break;it.value||includesToken(it.start,"seq-item-ind")?seq2.items.push({start:[this.sourceToken]}):it.start.push(this.sourceToken);return}if(this.
indent>seq2.indent){let bv=this.startBlockValue(seq2);if(bv){this.stack.push(bv);return}}yield*this.pop(),yield*this.step()}*flowCollection(fc){let it=fc.items[fc.
items.length-1];if(this.type==="flow-error-end"){let top;do yield*this.pop(),top=this.peek(1);while(top?.type==="flow-collection")}else if(fc.end.length===0){switch(this.
type){case"comma":case"explicit-key-ind":!it||it.sep?fc.items.push({start:[this.sourceToken]}):it.start.push(this.sourceToken);return;case"map-value-ind":!it||it.
value?fc.items.push({start:[],key:null,sep:[this.sourceToken]}):it.sep?it.sep.push(this.sourceToken):Object.assign(it,{key:null,sep:[this.sourceToken]});return;case"\
space":case"comment":case"newline":case"anchor":case"tag":!it||it.value?fc.items.push({start:[this.sourceToken]}):it.sep?it.sep.push(this.sourceToken):it.start.
push(this.sourceToken);return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let fs=this.flowScalar(this.type);!it||it.value?fc.
items.push({start:[],key:fs,sep:[]}):it.sep?this.stack.push(fs):Object.assign(it,{key:fs,sep:[]});return}case"flow-map-end":case"flow-seq-end":fc.end.push(this.
sourceToken);return}let bv=this.startBlockValue(fc);bv?this.stack.push(bv):(yield*this.pop(),yield*this.step())}else{let parent=this.peek(2);if(parent.type==="b\
lock-map"&&(this.type==="map-value-ind"&&parent.indent===fc.indent||this.type==="newline"&&!parent.items[parent.items.length-1].sep))yield*this.pop(),yield*this.
step();else if(this.type==="map-value-ind"&&parent.type!=="flow-collection"){let prev=getPrevProps(parent),start=getFirstKeyStartProps(prev);fixFlowSeqItems(fc);
let sep4=fc.end.splice(1,fc.end.length);sep4.push(this.sourceToken);let map2={type:"block-map",offset:fc.offset,indent:fc.indent,items:[{start,key:fc,sep:sep4}]};
this.onKeyLine=!0,this.stack[this.stack.length-1]=map2}else yield*this.lineEnd(fc)}}flowScalar(type){if(this.onNewLine){let nl=this.source.indexOf(`
`)+1;for(;nl!==0;)this.onNewLine(this.offset+nl),nl=this.source.indexOf(`
`,nl)+1}return{type,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(parent){switch(this.type){case"alias":case"scalar":case"single-quo\
ted-scalar":case"double-quoted-scalar":return this.flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,
props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,
items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"explicit-key-ind":{this.
onKeyLine=!0;let prev=getPrevProps(parent),start=getFirstKeyStartProps(prev);return start.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.
indent,items:[{start,explicitKey:!0}]}}case"map-value-ind":{this.onKeyLine=!0;let prev=getPrevProps(parent),start=getFirstKeyStartProps(prev);return{type:"block\
-map",offset:this.offset,indent:this.indent,items:[{start,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(start,indent2){return this.type!=="c\
omment"||this.indent<=indent2?!1:start.every(st=>st.type==="newline"||st.type==="space")}*documentEnd(docEnd){this.type!=="doc-mode"&&(docEnd.end?docEnd.end.push(
this.sourceToken):docEnd.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop()))}*lineEnd(token){switch(this.type){case"comma":case"doc-start":case"do\
c-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newline":this.onKeyLine=!1;default:token.end?token.
end.push(this.sourceToken):token.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};function parseOptions(options){let prettyErrors=options.prettyErrors!==!1;return{lineCounter:options.lineCounter||prettyErrors&&new LineCounter||null,prettyErrors}}
function parseAllDocuments(source,options={}){let{lineCounter,prettyErrors}=parseOptions(options),parser=new Parser(lineCounter?.addNewLine),composer=new Composer(
options),docs=Array.from(composer.compose(parser.parse(source)));if(prettyErrors&&lineCounter)for(let doc of docs)doc.errors.forEach(prettifyError2(source,lineCounter)),
doc.warnings.forEach(prettifyError2(source,lineCounter));return docs.length>0?docs:Object.assign([],{empty:!0},composer.streamInfo())}function parseDocument(source,options={}){
let{lineCounter,prettyErrors}=parseOptions(options),parser=new Parser(lineCounter?.addNewLine),composer=new Composer(options),doc=null;for(let _doc of composer.
compose(parser.parse(source),!0,source.length))if(!doc)doc=_doc;else if(doc.options.logLevel!=="silent"){doc.errors.push(new YAMLParseError(_doc.range.slice(0,2),
"MULTIPLE_DOCS","Source contains multiple documents; please use YAML.parseAllDocuments()"));break}return prettyErrors&&lineCounter&&(doc.errors.forEach(prettifyError2(
source,lineCounter)),doc.warnings.forEach(prettifyError2(source,lineCounter))),doc}function plainSource(value){return{value,placeOf:()=>{},textOf:()=>{}}}function parseYaml(typed,file){let text2=typed.replace(/\r(?!\n)/g,`
`),lines=new LineCounter,document=parseDocument(text2,{lineCounter:lines,intAsBigInt:!0,prettyErrors:!1,uniqueKeys:!1}),spots=new WeakMap,anchors=new Map,size=0;
function place({start,end}){let{line,col}=lines.linePos(start),lineAt=number3=>text2.slice(lines.lineStarts[number3-1],lines.lineStarts[number3]).trimEnd(),length=Math.
max(1,Math.min(end-start,lineAt(line).length-col+1));return{file,line,column:col,length,source:line>1?[lineAt(line-1),lineAt(line)]:[lineAt(line)]}}let spotOf=(from2,to=from2)=>({
start:from2?.range?.[0]??0,end:(to??from2)?.range?.[1]??0,typed:isScalar(to)?to.source:void 0}),refuse=(message,node2,hint)=>new InputError(message,{place:place(
spotOf(node2)),hint});function convert(node2,depth){if(depth>LIMITS.yamlDepth)throw refuse(`This is nested deeper than the limit of ${LIMITS.yamlDepth} levels`,
node2);if(node2===null)return null;let before=size++;if(isAlias(node2)){let anchor2=anchors.get(node2.source);if(!anchor2)throw refuse(`No finished anchor &${node2.
source} comes before this alias`,node2,"If it is text, put it in quotes.");if(size+=anchor2.size,size>LIMITS.yamlValues)throw refuse(`Aliases expand past the li\
mit of ${plural(LIMITS.yamlValues,"value")}`,node2);return anchor2.value}let value2;if(isScalar(node2))value2=scalarOf(node2.value,node2.source??"");else if(isSeq(
node2)){let items=node2.items.map(item=>convert(item,depth+1));spots.set(items,new Map(node2.items.map((item,index)=>[String(index),spotOf(item)]))),value2=items}else
value2=mapOf(node2,depth);return node2.anchor&&anchors.set(node2.anchor,{value:value2,size:size-before}),value2}function mapOf(node2,depth){let entries=new Map,
where=new Map,written=new Set;for(let{key,value:value2}of node2.items){if(!isScalar(key))throw refuse("A key must be plain text",key??node2,"If this is a value \
with braces, put it in quotes.");let name2=key.source??String(key.value),converted=convert(value2,depth+1);if(name2==="<<"&&key.type==="PLAIN"){for(let merged of[
converted].flat()){if(!isMap(merged))throw refuse("Only maps can be merged with <<",value2);for(let[inner,spot]of spots.get(merged)??[])entries.has(inner)||(entries.
set(inner,merged[inner]),where.set(inner,spot))}continue}if(written.has(name2))throw refuse(`"${name2}" is given twice`,key,'If a new step starts here, put "- "\
 before it.');written.add(name2),entries.set(name2,converted),where.set(name2,spotOf(key,value2))}let map2=Object.fromEntries(entries);return spots.set(map2,where),
map2}let[error2]=[...document.errors,...document.warnings.filter(({code})=>code==="TAG_RESOLVE_FAILED")];if(error2){let at=place({start:error2.pos[0],end:error2.
pos[1]});throw new InputError(`This is not valid YAML: ${complaintOf(error2)}`,{place:at,hint:adviceFor(at)})}let value=convert(document.contents,0),spotAt=path=>spots.
get(Object(valueAt(value,path.slice(0,-1))))?.get(String(path.at(-1)));return{value,textOf:path=>spotAt(path)?.typed,placeOf(path){let spot=path.map((_,index)=>spotAt(
path.slice(0,index+1))).findLast(Boolean);return place(spot??spotOf(document.contents))}}}function scalarOf(value,typed){return typeof value=="bigint"?exactNumber(
String(value)):typeof value=="number"&&exactNumber(typed)instanceof LosslessNumber?exactNumber(typed):typeof value=="object"&&value!==null?typed:value}function complaintOf({
code,message}){return code==="MULTIPLE_DOCS"?"the file holds more than one document":code==="RESOURCE_EXHAUSTION"?`it is nested deeper than the limit of ${LIMITS.
yamlDepth} levels`:message}function adviceFor({source}){let line=source.at(-1)??"";return source.join("").includes("\0")?"The file looks like UTF-16. Save it ag\
ain with the UTF-8 encoding.":/^ *\t/.test(line)?"Indent with spaces.":line.includes("\xA0")?"This line holds a no-break space, as pasted text often does. Type \
it again.":line.startsWith("```")?"Remove the Markdown fence that was copied along.":/[{[].*\$\{\{/.test(line)?'Inside { } or [ ], put a look-up in quotes: "${{\
 \u2026 }}".':/: .*: |: [!*&@`%]/.test(line)?'Put a value that holds ": " or starts with a sign in quotes.':void 0}var METHODS2=["get","put","post","delete","options","head","patch","trace","query"];function parseData(text2,name2){return parseJson(text2)??parseYaml(text2,name2).
value}function parseDocument2(text2,name2){let document=parseData(text2,name2);if(isMap(document)&&(document.openapi??document.swagger))return document;throw new InputError(
`${name2} is not an OpenAPI document`,{hint:'It has no "openapi" or "swagger" key at its top.'})}function readDocument(path){return parseDocument2(readText(path,
LIMITS.replyBytes),shownPath(path))}function operationsOf({paths}){return Object.entries(isMap(paths)?paths:{}).flatMap(([path,item])=>{let entries=Object.entries(
isMap(item)?item:{}),shared=Object.fromEntries(entries.filter(([key])=>!METHODS2.includes(key)));return entries.flatMap(([method,definition])=>METHODS2.includes(
method)&&isMap(definition)?[{label:`${method.toUpperCase()} ${path}`,path,method,definition,shared}]:[])})}function securedOperations(document){let secured=operationsOf(
document).filter(({definition})=>{let choices=definition.security??document.security;return Array.isArray(choices)&&choices.length>0&&choices.every(choice=>isMap(
choice)&&Object.keys(choice).length>0)});return new Set(secured.map(({label})=>label))}function withoutPrefix(document,prefix){if(!prefix||!isMap(document.paths))
return document;let below2=Object.entries(document.paths).filter(([path])=>`${path}/`.startsWith(`${prefix}/`));return{...document,paths:Object.fromEntries(below2.
map(([path,item])=>[path.slice(prefix.length)||"/",item]))}}function basePathOf(document){let server=valueAt(document,["servers",0]),written=valueAt(server,["ur\
l"])??document.basePath;return typeof written!="string"?"":written.replace(/\{([^}]+)\}/g,(_,name2)=>String(valueAt(server,["variables",name2,"default"]))).replace(
/^([a-z]+:)?\/\/[^/]*|^\.(?=\/|$)/i,"")}import{unescape as decode2}from"node:querystring";var SETS=new Set(["required","enum","type","tags","security","consumes","produces","schemes"]);function changesBetween(before,after,path=[]){if(isMap(before)&&isMap(
after))return[...new Set([...Object.keys(before),...Object.keys(after)])].flatMap(key=>changesBetween(valueAt(before,[key]),valueAt(after,[key]),[...path,key]));
if(Array.isArray(before)&&Array.isArray(after)){let key=path.at(-1)??"";if(SETS.has(key))return setChanges(before,after,path);let[left,right]=[before,after].map(
list2=>key==="parameters"?byParameter(list2):void 0);return left&&right?changesBetween(left,right,path):changesBetween({...before},{...after},path)}return(isNumeric(
before)&&isNumeric(after)?compareNumeric(before,after)===0:before===after)?[]:[{path,before,after}]}function setChanges(before,after,path){let[left,right]=[before.
map(canonical),after.map(canonical)],[inLeft,inRight]=[new Set(left),new Set(right)];return[...before.filter((_,index)=>!inRight.has(left[index]??"")).map(item=>({
path,before:item,after:void 0})),...after.filter((_,index)=>!inLeft.has(right[index]??"")).map(item=>({path,before:void 0,after:item}))]}function canonical(value){
return Array.isArray(value)?`[${value.map(canonical)}]`:isMap(value)?`{${Object.keys(value).sort().map(key=>`${toJson(key)}:${canonical(value[key])}`)}}`:toJson(
value)}function byParameter(list2){let named=Object.fromEntries(list2.filter(isMap).map(item=>[item.$ref??`${item.name} (${item.in})`,item]));return Object.keys(
named).length===list2.length?named:void 0}var NAMING=new Set(`properties patternProperties dependentSchemas dependentRequired dependencies $defs definitions mapping schemas
  parameters headers responses requestBodies examples links callbacks pathItems paths webhooks content encoding variables
  securitySchemes securityDefinitions scopes`.split(/\s+/)),DATA=["default","const"],KEYWORDS=new Set([...NAMING,...DATA,...`description title summary example e\
xternalDocs deprecated tags operationId servers security info version contact
  license name url email value in style explode schema type format pattern enum required nullable readOnly writeOnly items
  minimum maximum minLength maxLength minItems maxItems additionalProperties discriminator xml x-`.split(/\s+/)]),NAME="\0";function ignoring(patterns){let tests=patterns.
map(pattern2=>new RegExp(`^${pattern2.split("*").map(sourceOf).join(".*")}(\\.|$)`));return path=>{let text2=marked(path);return tests.some(test=>test.test(text2))}}
function sourceOf(literal3,index){return(index>0&&KEYWORDS.has(literal3.split(".").find(Boolean)??"")?`(?<!${NAME})(?!\\.?${NAME})`:"")+literal3.split(".").map(
escapeRegExp).join(`\\.${NAME}?`)}function marked(path){let keyword="";return path.map(key=>{let isExtension=key.startsWith("x-")&&["paths","responses"].includes(
keyword),isData=DATA.includes(keyword),isName=isData||NAMING.has(keyword)&&!isExtension;return isData||(keyword=isName?"":key),isName?NAME+key.replaceAll(".",`.${NAME}`):
key}).join(".")}var DIFF_LINES=60;function findDrift(committed,actual,ignore2=[]){let isIgnored=ignoring(ignore2),{paths:_before,...restBefore}=committed,{paths:_after,...restAfter}=actual,
compare=(before2,after2,path)=>changesBetween(before2,after2,path).filter(({path:path2})=>!isIgnored(path2)),elsewhere=compare(restBefore,restAfter,[]),unclaimed=new Set(
elsewhere),[before,after]=[sideOf(committed),sideOf(actual)],findings=[],cases=[];for(let[label,{path,method}]of new Map([...before.operations,...after.operations])){
let[old,current]=[before.operations.get(label),after.operations.get(label)],used=elsewhere.length>0?[...before.usedBy(old),...after.usedBy(current)]:[],inherited=elsewhere.
filter(change=>used.some(target=>overlaps(target,change.path)));for(let change of inherited)unclaimed.delete(change);if(isIgnored(["paths",path,method]))continue;
let finding;if(!old)finding={code:"OPENAPI_OPERATION_ADDED",message:`${label} is in the service and not in the document`,evidence:[]};else if(!current)finding={
code:"OPENAPI_OPERATION_REMOVED",message:`${label} is in the document and not in the service`,evidence:[]};else{let changes=[...compare(old.definition,current.definition,
["paths",path,method]).map(below(3)),...compare(old.shared,current.shared,["paths",path]).map(below(2)),...inherited];changes.length>0&&(finding={code:"OPENAPI_\
OPERATION_CHANGED",message:`${label} differs from the document`,evidence:[diffOf(changes)]})}finding&&findings.push(finding),cases.push({name:label,status:finding?
"failed":"passed",ms:0,...finding&&{message:finding.message}})}let rest=[...unclaimed,...compare(withoutOperations(committed),withoutOperations(actual),["paths"])];
return rest.length>0&&findings.push({code:"OPENAPI_DOCUMENT_CHANGED",message:"The document differs outside its operations",evidence:[diffOf(rest)]}),cases.length===
0&&findings.push({code:"OPENAPI_NOTHING_COMPARED",message:"Neither document has an operation to compare",evidence:[],inconclusive:!0}),{findings,cases,evidence:textEvidence(
"OpenAPI",[`${plural(cases.length,"operation")} compared`])}}function sideOf(document){let direct=new Map,usedBy=operation=>{let seen=new Set(referencesIn(operation));
for(let reference of seen){direct.has(reference)||direct.set(reference,referencesIn(valueAt(document,pathOf(reference))));for(let next of direct.get(reference)??
[])seen.add(next)}return[...seen].map(pathOf)};return{operations:new Map(operationsOf(document).map(operation=>[operation.label,operation])),usedBy}}function referencesIn(value){
if(!isMap(value)&&!Array.isArray(value))return[];let own2=valueAt(value,["$ref"]);return[...typeof own2=="string"&&own2.startsWith("#/")?[own2]:[],...Object.values(
value).flatMap(referencesIn)]}function pathOf(reference){return decode2(reference).split("/").slice(1).map(part=>part.replaceAll("~1","/").replaceAll("~0","~"))}
function overlaps(a,b){return a.every((key,index)=>index>=b.length||key===b[index])}function withoutOperations({paths}){let entries=Object.entries(isMap(paths)?
paths:{});return Object.fromEntries(entries.filter(([,item])=>!METHODS2.some(method=>isMap(valueAt(item,[method])))))}function below(depth){return change=>({...change,
path:change.path.slice(depth)})}function diffOf(changes){let line=(sign2,path,value)=>value===void 0?[]:excerpt(`${sign2} ${path.join(".")}: ${toJson(value)}`),
lines=changes.flatMap(({path,before,after})=>[...line("-",path,before),...line("+",path,after)]),more=lines.length>DIFF_LINES?[`  \u2026 ${lines.length-DIFF_LINES}\
 more lines`]:[];return{kind:"diff",title:"- document, + service",lines:[...lines.slice(0,DIFF_LINES),...more]}}async function fetchDocument(from2,options,{system,signal}){let reply=await send({...options,request:`GET ${from2}`},system,signal);if(reply.status===200)return producedDocument(
reply.text,from2);let{location}=reply.headers;throw new Failure(`GET ${from2} answered ${reply.status}, not with an OpenAPI document`,{hint:location&&`It redire\
cts to ${location}: name that instead.`,evidence:replyEvidence(reply,system.redactor)})}function producedDocument(text2,name2){try{return parseDocument2(text2,name2)}catch(error2){
throw error2 instanceof InputError?new Failure(`${name2} is not an OpenAPI document`,{evidence:textEvidence("it starts with",excerpt(text2,5))}):error2}}import{statSync as statSync2}from"node:fs";import{resolve as resolve4}from"node:path";var NAMES_A_STACK=/\bdocker[ -]compose(\s+--[\w-]+([= ](?!exec|run|logs)[^\s-]\S*)?)*?\s+(-[fp]|--file|--project-name)/,input3=strictObject({command:name.describe(
"A script for `sh -e`."),service:name.optional().describe("Runs it inside this service. Default: on this machine."),env:textMap.optional().describe("More variab\
les."),"working-directory":name.optional().describe("Default: the suite's folder, or the container's own.")});async function execute({command,service:serviceName,
env,"working-directory":folder},context){let{system,signal,run:run2}=context;if(serviceName){let service=serviceOf(system,serviceName);return service.exec(["sh",
"-ec",command],{env,cwd:folder,signal}).finally(()=>{service.state.tainted||=signal.aborted})}let cwd=resolve4(run2.dir,folder??".");if(!statSync2(cwd,{throwIfNoEntry:!1})?.
isDirectory())throw new InputError(`${shownPath(cwd)} is not a folder`,{at:["working-directory"]});if(system.stack&&NAMES_A_STACK.test(command))throw new InputError(
"This script points Compose at files or a project of yours, and so at your real volumes",{hint:"Leave out -f and -p: a plain `docker compose` means the private \
copy."});return runCommand("sh",["-ec",command],{cwd,env:{...process.env,...system.stack?.composeEnv,...env},signal})}var run_step_default={verb:"run",summary:"\
Runs a shell script, and fails on a non-zero exit.",main:"command",input:input3,result:object({"exit-code":number2().describe("Its exit code."),stdout:string2().
describe("Its output, without the last line break."),stderr:string2().describe("Its error output, likewise."),json:unknown().describe("Its output, if that is JS\
ON.")}),refers:{service:"service"},embeds:{command:inShell},timeout:6e5,waivedBy:["exit-code"],needs:({service})=>({stack:service!==void 0}),async run(given,context){
let{exitCode,stdout,stderr}=await execute(given,context),chomp=text2=>text2.replace(/\r?\n$/,""),json=parseJson(stdout);return context.system.redactor.learn(json),
{"exit-code":exitCode,stdout:chomp(stdout),stderr:chomp(stderr),json}},fails:({"exit-code":code})=>code?`exited with code ${code}`:void 0,shows:result=>["stdout",
"stderr"].flatMap(title2=>result[title2]?[{kind:"text",title:title2,lines:lastLines(result[title2])}]:[])};var DEFAULT_PATH="/openapi.json",input4=strictObject({document:name.describe("The committed OpenAPI document, JSON or YAML."),from:string2().regex(/^(\/|https?:\/\/)/,
'is neither a path that starts with "/" nor a URL').optional().describe(`The path or URL at which the service serves its document. Default: \`${DEFAULT_PATH}\`.`),
command:name.optional().describe("A script that prints the document, instead of `from`."),service:name.optional().describe("The service to ask, or to run `comma\
nd` in. Default: the app, or for a command this machine."),auth:requestFields.auth,headers:requestFields.headers,prefix:string2().optional().describe("Compares \
only the service's paths below this one, without it."),ignore:oneOrMany.optional().describe("Parts that may differ, as dotted paths such as `info.version`. `*` \
stands for anything."),update:boolean2().default(!1).describe("Rewrites the file to match, instead of failing.")}).refine(({from:from2,command})=>!(from2&&command),
{path:["command"],message:'cannot be given together with "from"'});async function actualDocument({from:from2=DEFAULT_PATH,command,service,auth,headers},context){
if(!command)return fetchDocument(from2,{service,auth,headers},context);let{"exit-code":code,stdout,stderr}=await run_step_default.run({command,service},context);
if(code===0)return producedDocument(String(stdout),"The command's output");throw new Failure(`The command exited with code ${code}`,{evidence:textEvidence("stde\
rr",lastLines(String(stderr)))})}var openapi_drift_step_default=defineCheck({verb:"openapi-drift",summary:"Compares a committed OpenAPI document with the one th\
at the service serves or a command prints.",icon:"git-pull-request",main:"document",input:input4,codes:DRIFT_CODES,continues:!0,refers:{service:"service"},embeds:{
command:inShell},files:({document,update})=>update?[]:[String(document)],needs:({from:from2=DEFAULT_PATH,command,service,auth})=>command?{}:requestNeeds({request:from2,
service,auth}),async check(given,context){let path=resolve5(context.run.dir,given.document),committed=given.update&&!existsSync4(path)?{}:readDocument(path),whole=await actualDocument(
given,context),actual=withoutPrefix(whole,cleanPrefix(given.prefix)),[example]=operationsOf(whole),isEmpty2=operationsOf(actual).length===0;if(isEmpty2&&example)
throw new Failure(`The service has no operation below ${given.prefix}`,{at:["prefix"],hint:`It has ${example.label}, for one.`});let verdict=findDrift(committed,
actual,given.ignore);if(!given.update||verdict.findings.length===0||isEmpty2)return verdict;let{updateDocument}=await import("./update-SNPYJYTO.js");return await updateDocument(
path,actual),context.run.note(`${shownPath(path)} was updated`),{findings:[],evidence:textEvidence(`updated ${shownPath(path)}`,verdict.findings.map(({message})=>message))}}});import{isDeepStrictEqual}from"node:util";function rivalOf(request,against){let given=typeof against=="string"?{request:against}:against??{},{json,form,body,headers,...rest}=request,hasOwn=["request","j\
son","form","body"].some(key=>given[key]!==void 0),inherited=Object.entries(headers??{}).filter(([name2])=>given.auth===void 0||name2.toLowerCase()!=="authoriza\
tion"),rival={...rest,...hasOwn?{}:{json,form,body},headers:headers&&Object.fromEntries(inherited),...given},present=input6=>Object.fromEntries(Object.entries(input6).
filter(([,value])=>value!==void 0));return isDeepStrictEqual(present(rival),present(request))?request:rival}var inRival=parts=>typeof parts[0]=="string"&&/^\s*[A-Z]+\s+\//.
test(parts[0])?inRequest(parts):joined(parts,toText);var QUOTED=/--.*(\n)?|\/\*[\s\S]*?(?:(\*\/)|$)|(?<!\w)[eE]'(?:[^'\\]|\\[\s\S]|'')*\\?(')?|'[^']*(')?|"[^"]*(")?|(?<![\w$])(\$(?:[a-zA-Z_]\w*)?\$)[\s\S]*?(?:(\6)|$)/g;
function openAtEnd(sql){let[text2,line,block,escaped,plain,name2,,dollar]=[...sql.matchAll(QUOTED)].at(-1)??[];return line??block??escaped??plain??name2??dollar?
void 0:text2}function insert(value,before){let open2=openAtEnd(before),text2=toText(value);if(open2===void 0)return value===null||typeof value=="boolean"?text2:
isNumeric(value)&&/\d$/.test(text2)?text2.replace(/^-.*/,"($&)"):literal2(text2);if(open2.startsWith("'"))return text2.replaceAll("'","''");if(open2.startsWith(
'"'))return text2.replaceAll('"','""');if(/^e'/i.test(open2))return text2.replace(/['\\]/g,"$&$&");if(/^\w+(-\w+)*$/.test(text2)&&!open2.startsWith("$"))return text2;
if(open2.startsWith("$")&&!text2.includes("$"))return insert(value,open2.replace(/^\$\w*\$/,""));throw new InputError("This looked-up value cannot stand safely \
inside a comment or a $$ block",{hint:"Pass it in `params`."})}var inSql=parts=>joined(parts,insert);var race_step_default=defineCheck({verb:"race",summary:"Holds a request before each of its writes while a rival runs. They must end as they would in turn.",icon:"\
shuffle",main:"request",input:strictObject({...requestFields,against:union([requestLine,strictObject(requestFields).partial().superRefine(oneBodyOnly)]).optional().
describe("The rival: a request line, or a map of `request`, `json` and the other http inputs. Default: a copy."),invariant:name.optional().describe("SQL to judg\
e by instead of the serial orders. It gives true, or lists the rows that must not exist."),...replayFields}).superRefine(oneBodyOnly),codes:{RACE_IN_ROWS:"An in\
terleaving leaves rows that no serial order leaves.",RACE_IN_REPLIES:"The rows are right, but no serial order gives these statuses: both callers were told yes.",
INVARIANT_BROKEN:"An interleaving breaks `invariant`.",...TROUBLES,INVARIANT_BROKEN_IN_TURN:"Inconclusive: `invariant` is broken even when the requests run one \
after the other.",ONE_AT_A_TIME:"Inconclusive: the server handles one request at a time, so no two overlapped.",...INCONCLUSIVE},extra:replayResults,refers:{service:"\
service"},embeds:{request:inRequest,against:inRival,invariant:inSql},needs:replayNeeds,async check({against,invariant,ignore:ignore2,database,...request},context){
let[{Rig},{checkRace}]=await Promise.all([import("./rig-CAKSYNUD.js"),import("./check-OIAWYOLQ.js")]),rival=rivalOf(request,against);return Rig.use(
{ignore:ignore2,database},context,rig=>checkRace(request,rival,invariant,rig)).catch(concludeAnyway)}});var CODES2={RECOVERY_REQUEST_FAILED:"The request does not work twice in a row before the fault, so nothing could be shown.",RECOVERY_NO_EFFECT:"The request did \
not feel the fault, so nothing could be shown.",RECOVERY_SERVICE_EXITED:"A service exited, and the fault had not stopped it.",RECOVERY_NOT_RECOVERED:"The reques\
t did not work again, steadily, within the deadline."};var DEADLINE=3e4,{service:_service,...fields2}=requestFields,recovery_step_default=defineCheck({verb:"recovery",summary:"Applies a fault and heals it, and check\
s that no service exits and the request works again in time.",icon:"life-buoy",main:"kind",input:strictObject({...faultFields,...fields2,request:fields2.request.
describe("`METHOD /path` on the app, or a whole URL. It is sent many times."),duration:duration2.optional().describe("Keeps the fault for at least this long. De\
fault: until it is felt."),deadline:duration2.optional().describe("How soon after healing the request must work. Default: 30s.")}).superRefine((input6,context)=>{
checkFaultInputs(input6,context),oneBodyOnly(input6,context)}),codes:CODES2,extra:{ms:number2().optional().describe("The time to recover: from healing to the fi\
rst lasting success.")},refers:{service:"service",to:"service"},embeds:{request:inRequest},needs(written){let[ofFault,ofRequest]=[faultNeeds(written),requestNeeds(
{...written,service:void 0})];return{...ofRequest,...ofFault,app:ofFault.app||ofRequest.app,stack:!0}},restarts:faultRestarts,prepare:prepareFault,async check({
request,auth,headers,json,form,body,duration:duration3=0,deadline=DEADLINE,...fault},context){let{checkRecovery}=await import("./check-7K7JSIX3.js");return checkRecovery(
{fault,request:{request,auth,headers,json,form,body},duration:duration3,deadline},context)}});var STEP_TIMEOUT=6e5,lifecycleStep={main:"service",result:object({"exit-code":number2().optional().describe("The service's exit code, once it has exited."),ms:number2().
describe("How long it took.")}),refers:{service:"service"},needs:()=>({stack:!0}),restarts:()=>1},serviceField=name.describe("The service. No other is touched, \
whatever depends on it.");function defineStart(verb,summary,first2){return{...lifecycleStep,verb,summary,input:strictObject({service:serviceField,env:textMap.optional().
describe("Variables to change. Without them it runs with its own environment."),until:_enum(["ready","exit","started"]).optional().describe("What to wait for. D\
efault: `ready`, or `exit` for a one-shot job.")}),timeout:STEP_TIMEOUT,waivedBy:["exit-code"],spoils:({service,env,until})=>({[String(service)]:env!==void 0||until===
"exit"}),async run(input6,context){let{system,signal}=context,stack=stackOf(system),service=stack.service(input6.service),{env,until=service.state.job?"exit":"r\
eady"}=input6,elapsed=stopwatch();return await first2?.(service,context),await service.start(env&&{env},signal),until==="ready"&&await stack.ready(service,signal),
{"exit-code":until==="exit"?await stack.exit(service,signal):void 0,ms:elapsed()}},fails:({"exit-code":code})=>code?`exited with code ${code}`:void 0}}var restart_step_default=defineStart("restart","Stops a service as `stop` does, then starts it as `start` does.",(service,{signal})=>service.stop(signal));import{resolve as resolve7}from"node:path";import{existsSync as existsSync5}from"node:fs";import{dirname as dirname3,join as join10,resolve as resolve6}from"node:path";var CONFIG_FILE="schemathesis.toml",COLLECTION_FILES=["opencollection.yml","bruno.json"],REFERENCE=/\$ref["']?\s*:\s*(?:"([^"#]+)|'([^'#]+)|([^\s"'#,}]+))/g,CONFIG_PATH=/^\s*(?:hooks|baseline|path|from-file)\s*=\s*["']([^"']+)/gm;
function isFile(name2){return!isUrl(name2)&&(!name2.startsWith("/")||existsSync5(name2))}function impliedFiles(verb,{collection,document,config:config4},dir){let pathOf2=name2=>resolve6(
dir,String(name2));if(verb==="bruno"){let marker=findUp(pathOf2(collection),...COLLECTION_FILES);return[marker?dirname3(marker):dirname3(pathOf2(collection))]}return verb===
"openapi-drift"?[pathOf2(document)]:verb!=="schemathesis"?[]:[...isFile(String(document))?documentFiles(pathOf2(document)):[],...configFiles(dir,config4?pathOf2(
config4):void 0)]}function documentFiles(path){let files2=new Set([path]);for(let file of files2)for(let[,...names]of textOf3(file).matchAll(REFERENCE)){let name2=names.
join("");name2.includes("://")||files2.add(resolve6(dirname3(file),name2))}return[...files2]}function configFiles(folder,named){let places=named?[named]:foldersUp(
folder).map(above=>join10(above,CONFIG_FILE)),config4=named??findUp(folder,CONFIG_FILE);if(!config4)return places;let used=[...textOf3(config4).matchAll(CONFIG_PATH)].
flatMap(([,name2=""])=>{let module=name2.replaceAll(".","/");return[name2,module,`${module}.py`].map(path=>resolve6(dirname3(config4),path))});return[...places.
slice(0,places.indexOf(config4)+1),...used]}function textOf3(path){try{return readText(path,LIMITS.replyBytes)}catch{return""}}import{existsSync as existsSync6}from"node:fs";import{writeFile as writeFile4}from"node:fs/promises";import{delimiter as delimiter2,join as join11}from"node:path";var SCHEMATHESIS_VERSION="4.32.5",SCHEMATHESIS_DEPENDENCIES=["anyio==4.17.0","certifi==2026.10.19.post1","charset-normalizer==3.5.3","click==8.5.1","graphql-cor\
e==3.3.2","harfile==0.6.0","hypothesis==6.179.0","hypothesis-graphql==0.13.7","idna==3.22","iniconfig==2.3.1","jsonschema_rs==0.60.3","markdown-it-py==4.4.0","M\
arkupSafe==3.0.4","mdurl==0.1.2","packaging==26.4","pluggy==1.7.0","Pygments==2.21.1","pyrate-limiter==4.6.0","pytest==9.2.0","PyYAML==6.0.5","requests==2.34.2",
"rich==15.0.0","sortedcontainers==2.4.0","typing_extensions==4.16.0","urllib3==2.8.1","Werkzeug==3.1.9"];var PROGRAM="bin/schemathesis",PYTHONS=["python3","python3.14","python3.13","python3.12","python3.11"],HINT="Schemathesis is installed with pip, which needs Pyt\
hon 3.11 or later and must reach its index. Or add schemathesis to the project's .venv.",PROBE=`
import importlib.util, sys, sysconfig
assert sys.version_info >= (3, 11) and importlib.util.find_spec("pip")
print(sys.executable, sysconfig.get_config_var("SOABI"), sep="\\n")`;async function findSchemathesis(folder,signal){let{VIRTUAL_ENV,PYTHONPATH}=process.env,own2=findUp(
folder,`.venv/${PROGRAM}`,`venv/${PROGRAM}`)??(VIRTUAL_ENV&&join11(VIRTUAL_ENV,PROGRAM));if(own2&&existsSync6(own2))return{file:own2,args:[]};let{python,abi}=await findPython(
signal),title2=`Schemathesis ${SCHEMATHESIS_VERSION}`,install2=async cwd=>{await writeFile4(join11(cwd,"constraints.txt"),SCHEMATHESIS_DEPENDENCIES.join(`
`));let options=["--target=packages","--constraint=constraints.txt","--only-binary=:all:","--no-input","-q"],wanted=`schemathesis==${SCHEMATHESIS_VERSION}`;await runInstaller(
title2,[python,"-m","pip","install",...options,wanted],{cwd,signal,hint:HINT})},key=keyOf(`schemathesis-${SCHEMATHESIS_VERSION}`,[abi,SCHEMATHESIS_DEPENDENCIES]),
packages=join11(await ensureInstalled({title:title2,key,install:install2},signal),"packages");return{file:python,args:["-S","-P","-m","schemathesis.cli"],env:{PYTHONPATH:[
packages,PYTHONPATH].filter(Boolean).join(delimiter2)}}}async function findPython(signal){for(let name2 of PYTHONS){let probe=await runCommand(name2,["-P","-c",
PROBE],{signal}).catch(()=>signal.throwIfAborted()),[python,abi]=probe?.stdout.split(`
`)??[];if(python&&abi)return{python,abi}}throw new UnavailableError("There is no Python 3.11 or later with pip on PATH",{hint:HINT})}var schemathesis_step_default=defineCheck({verb:"schemathesis",summary:"Tests a service with requests that Schemathesis generates from its OpenAPI document.",icon:"\
shuffle",main:"document",input:strictObject({document:name.describe("The OpenAPI document: a file, a URL, or a path on the service such as `/openapi.json`."),...targetFields,
prefix:string2().optional().describe("The path that the API is mounted at. Default: that of the document's first server."),headers:textMap.default({}).describe(
"Headers for every request."),config:name.optional().describe(`Schemathesis's settings. Default: the nearest \`${CONFIG_FILE}\` at or above the suite.`),checks:oneOrMany.
optional().describe("The checks to run, by Schemathesis's names. Default: all that the settings leave on."),"exclude-checks":oneOrMany.optional().describe("Chec\
ks to leave out."),phases:oneOrMany.optional().describe("Some of `examples`, `coverage`, `fuzzing` and `stateful`. Default: all."),mode:_enum(["positive","negat\
ive","all"]).optional().describe("Whether to send valid requests, invalid ones or both. Default: both."),examples:int().min(1).optional().describe("The most ran\
dom requests for each operation. Default: the settings', or 100."),seed:string2().regex(/^(\d+|random)$/,'is neither a whole number nor "random"').optional().describe(
"A whole number, or `random`. Default: the settings', or 1.")}).superRefine(oneTargetOnly),codes:SCHEMATHESIS_CODES,continues:!0,refers:{config:"file",service:"\
service"},files:({document})=>[String(document)].filter(isFile),needs:targetNeeds,preload:(_,{dir},signal)=>findSchemathesis(dir,signal),async check(input6,context){
let{system,run:run2,signal}=context,{runSchemathesis}=await import("./run-SEYDBYZD.js"),origin=originOf(input6,context),file=isFile(input6.document)?resolve7(
run2.dir,input6.document):void 0,url=isUrl(input6.document)?input6.document:origin+input6.document,isOnTarget=!file&&URL.canParse(url)&&new URL(url).origin===new URL(
origin).origin,credentials=isOnTarget?{auth:input6.auth,headers:input6.headers}:{};system.redactor.learn(input6.headers);let document=file?readDocument(file):await fetchDocument(
url,credentials,context),tool=await findSchemathesis(run2.dir,signal),prefix=input6.prefix??(new URL(origin).pathname==="/"?basePathOf(document):"");return aim(
{...input6,prefix},context,target=>runSchemathesis(tool,target,{...input6,document,location:file??(isOnTarget?url:void 0),folder:run2.dir,config:input6.config?resolve7(
run2.dir,input6.config):findUp(run2.dir,CONFIG_FILE),excludeChecks:input6["exclude-checks"]}))}});import{resolve as resolve8}from"node:path";var SHOWN_ROWS=10,sqlFields={params:array(unknown()).optional().describe("The values of `$1`, `$2`, \u2026. They allow one statement only."),database:name.optional().
describe("A PostgreSQL service, a database, or `service/database`. Default: the app's.")},sqlStep={result:object({value:unknown().optional().describe("The first\
 column of the first row."),rows:array(record(string2(),unknown())).optional().describe("Of the last statement that returns rows."),count:number2().optional().describe(
"How many rows it returned or changed."),error:string2().optional().describe("PostgreSQL's message, if it failed."),sqlstate:string2().optional().describe("That\
 error's code.")}),textual:["sqlstate"],waivedBy:["error","sqlstate"],needs:({database})=>database?{stack:!0}:{database:"any"},fails:({error:error2,sqlstate})=>error2&&
(sqlstate?`${error2} (${sqlstate})`:error2),shows({rows=[]},{system:{redactor}}){let shown2=rows.slice(0,SHOWN_ROWS),columns=Object.keys(shown2[0]??{});if(redactor.
learn(shown2),rows.length*columns.length<=1)return[];let cells=shown2.map(row=>columns.map(column=>redactor.clip(toText(row[column]),60)));return[{kind:"table",
title:plural(rows.length,"row"),columns,rows:cells}]}};async function runSql(text2,input6,{system,signal}){let{runStatement}=await import("./statement-CCA42ELN.js");
return runStatement(system.databases.get(input6.database),text2,input6.params,signal)}var FOR_PSQL=/^\\(restrict|set|connect|c|copy|echo|\.)(\s|$)|^copy .* from stdin/im,sql_file_step_default={...sqlStep,verb:"sql-file",summary:"Runs a file of SQ\
L as `sql` does. A dump or another psql script is run by psql, and returns no rows.",main:"path",input:strictObject({path:name.describe("The file, relative to t\
he suite."),...sqlFields}),refers:{path:"file"},async run(input6,context){let text2=readText(resolve8(context.run.dir,input6.path),LIMITS.sqlFileBytes);if(!FOR_PSQL.
test(text2))return runSql(text2,input6,context);let{databases}=context.system;if(input6.params||!databases.get(input6.database).service)throw new InputError("Th\
is file is a psql script, which takes no `params` and runs only on a database of the stack",{hint:"Remove its backslash commands, or dump with `--inserts`."});let{
runScript}=await import("./tools-LTQT73RU.js");return runScript(databases.own(input6.database),text2,context.signal)}};var sql_step_default={...sqlStep,verb:"sql",summary:"Runs SQL over a side channel that write faults spare, and fails on an error.",main:"text",input:strictObject(
{text:name.describe("One statement or several."),...sqlFields}),embeds:{text:inSql},run:(input6,context)=>runSql(input6.text,input6,context)};var start_step_default=defineStart("start","Starts a service and waits for it. With `until: exit`, it fails on a non-zero exit.");var SITUATIONS=["database-down","database-missing"],anyOf=(...patterns)=>new RegExp(patterns.map(({source})=>source).join("|"),"i"),UNREACHABLE=anyOf(/\b(ECONN(REFUSED|RESET)|ENOTFOUND|EAI_(AGAIN|NONAME|FAIL)|E(HOST|NET)UNREACH|ETIMEDOUT|nxdomain|08001|08006|P100[12])\b/,
/connection ?(was )?(refused|timed out|terminated|attempt failed)|connect(ion)? timeout (expired|exceeded)|i\/o timeout/,/no route to host|(host|network) is unreachable|no such host|server misbehaving|UnknownHost|gaierror/,
/name (or service not known|does not resolve)|failure in name resolution|(translate|resolve) host|failed to lookup address/,/(could ?n[o']t|can ?not|can't|unable to|failed to|error) (re)?(connect|reach|establish|(obtain|acquire|create|open) .{0,30}connection)/,
/connection( to .{0,100})? failed|timeout acquiring a connection|pool timed out|ConnectionNotEstablished|ConnectionBad/,/\b(database|postgres(ql)?|db)( server)?( is)? (unreachable|unavailable|not (reachable|available))/),
MISSING=anyOf(/\b(3D000|P1003|invalid_?catalog_?name\w*|NoDatabaseError)\b/,/database (\S{1,100} )?does ?n[o']t exist|could not find your database|unknown database/),
REASONS={"database-down":UNREACHABLE,"database-missing":MISSING};var input5=strictObject({situation:_enum(SITUATIONS).describe("What is wrong as the service starts."),service:name.optional().describe("The service to start. De\
fault: the app."),match:pattern.optional().describe("A regular expression that a line of its log must hold. Default: the usual drivers' wording."),deadline:duration2.
optional().describe("How long it may take to exit. Default: 30s plus twice its usual start."),env:textMap.optional().describe("Variables to change for this star\
t."),database:faultFields.database}),codes2={STARTUP_KEPT_RUNNING:"It had not exited by the deadline: it retries for ever, hangs, or serves without its database\
.",STARTUP_EXIT_ZERO:"It exited with code 0, which a supervisor takes for success.",STARTUP_NO_REASON:"It exited, and no line of its log says why."},startup_failure_step_default=defineCheck(
{verb:"startup-failure",summary:"Starts a service without its database, and requires it to exit with an error, in time, and say why.",icon:"power",main:"situati\
on",input:input5,codes:codes2,extra:{"exit-code":number2().optional().describe("The service's exit code, if it exited."),ms:number2().describe("How long it ran.")},
refers:{service:"service"},embeds:{match:inPattern},needs:({service,database})=>({stack:!0,app:!service,database:database?void 0:"own"}),restarts:()=>3,check:async(given,context)=>(await import("./check-VLYGPKFL.js")).
checkStartupFailure(given,context)});var stop_step_default={...lifecycleStep,verb:"stop",summary:"Stops a service with its own stop signal and grace period.",input:strictObject({service:serviceField}),
spoils:({service})=>({[String(service)]:!0}),async run(input6,{system,signal}){let service=serviceOf(system,input6.service),elapsed=stopwatch();return await service.
stop(signal),{"exit-code":await service.exited(signal),ms:elapsed()}}};var idSchema=union([string2(),int(),_null3()]),MAX_DEPTH=64;function fits(value,depth){if(typeof value!="object"||value===null)return!0;for(let key in value)if(depth===
0||!fits(Reflect.get(value,key),depth-1))return!1;return!0}var anyJson=unknown().refine(value=>fits(value,MAX_DEPTH),`is nested deeper than ${MAX_DEPTH} levels`),
transitionSchema=object({tick:number2().describe("When it happened, on a clock of your own such as a simulation step."),type:string2().min(1).describe("What hap\
pened. Order rules name these."),id:idSchema.describe("What it happened to, such as a session."),state:anyJson.describe("Any JSON value.")});function isTransition(value){
let{tick,type,id:id2,state}=value??{};return Number.isFinite(tick)&&typeof type=="string"&&type!==""&&(typeof id2=="string"||id2===null||Number.isSafeInteger(id2))&&
state!==void 0&&fits(state,MAX_DEPTH)}var traceSchema=object({transitions:array(transitionSchema).min(1).describe("In the order in which they happened."),outcome:anyJson.
describe('Any JSON value, such as `{ "kind": "crashed", "reason": "terrain" }`.'),offeredActions:array(string2()).describe("Compared as a set."),actionResult:anyJson.
describe("What the chosen action did. Any JSON value."),finalSessionId:idSchema,finalRoute:string2().nullable()}),ENDING=["outcome","offeredActions","actionResu\
lt","finalSessionId","finalRoute"],runEvidenceSchema=object({scenarioId:string2().min(1),browser:string2().nullable().describe("Null when the scenario names non\
e."),buildSha:string2().nullable().describe("The commit that was tested."),inputDigest:string2().describe("The SHA-256 of the scenario's inputs, in hexadecimal."),
repetition:int().min(0).describe("Tells the runs of one scenario and browser apart."),...traceSchema.shape,violations:array(unknown()).optional().describe("The \
codes that this run earned. Never read by `verify`."),passed:boolean2().optional().describe("Never read by `verify`.")}),scenarioReportSchema=object({version:literal(
1),reports:array(runEvidenceSchema)}),CODES3={outcome:"INVALID_OUTCOME_MISMATCH",order:"INVALID_TRANSITION_ORDER",repeatable:"INVALID_SCENARIO_NOT_REPEATABLE",complete:"\
INVALID_SCENARIO_INCOMPLETE"};function flawOf({issues:[issue2]}){if(!issue2)return"it is not valid";let where=toDotPath(issue2.path)||"it";return issue2.code===
"custom"?`${where} ${issue2.message}`:issue2.code==="too_small"&&issue2.origin!=="number"?`${where} is empty`:issue2.input===void 0?`${where} is missing`:issue2.
code==="invalid_type"?`${where} is not of type ${issue2.expected}`:issue2.code==="too_small"?`${where} is negative`:`${where} is not text, a safe integer or nul\
l`}var UNSTATED={outcome:null,offeredActions:[],actionResult:null,finalSessionId:null,finalRoute:null},trace_step_default={verb:"trace",summary:"Hands over what ha\
ppened in this run, to be judged with the scenario's other runs.",main:"trace",input:strictObject({trace:unknown().describe("A map of `transitions`, `outcome`, \
`offeredActions`, `actionResult`, `finalSessionId` and `finalRoute`.")}),result:object({count:number2().describe("How many transitions it has.")}),async run({trace},{
scenario}){let given=JSON.parse(toJson(trace)),whole=isMap(given)?{...UNSTATED,...given}:given,{data,error:error2}=traceSchema.safeParse(whole,{reportInput:!0});
if(error2)throw new Failure(`the trace is not complete: ${flawOf(error2)}`,{hint:"A trace is a map with a list of `transitions`, each with `tick`, `type`, `id` \
and `state`."});return scenario.handOver.trace=data,{count:data.transitions.length}}};import{dirname as dirname4,resolve as resolve11}from"node:path";import{readFileSync as readFileSync3,statSync as statSync3}from"node:fs";import{relative as relative2,resolve as resolve9,sep as sep2}from"node:path";var unless=(fine,wanted,actual,{show})=>fine?void 0:{message:`expected ${wanted}, got ${show(actual)}`},wrongType=(wanted,actual,how)=>({message:`expected ${wanted}\
, got ${how.show(actual)}`,unjudgeable:!0});function comparable(actual,expected,{textual}){return textual&&isNumeric(expected)&&typeof actual=="string"&&/^\d+$/.
test(actual)?exactNumber(actual):actual}function equal(expected,found,how){let actual=comparable(found,expected,how);if(isNumeric(expected))return isNumeric(actual)&&
compareNumeric(expected,actual)===0;if(Array.isArray(expected))return Array.isArray(actual)&&actual.length===expected.length&&expected.every((item,i)=>equal(item,
actual[i],how));if(!isMap(expected))return expected===actual;let keys=Object.keys(expected);return isMap(actual)&&Object.keys(actual).length===keys.length&&keys.
every(key=>Object.hasOwn(actual,key)&&equal(expected[key],actual[key],how))}var ordering=(words2,fits2)=>(operand,actual,how)=>{let wanted=`${words2} ${how.show(
operand)}`,[number3,bound]=[actual,operand].map(value=>how.textual&&typeof value=="string"&&/^-?\d+(\.\d+)?$/.test(value)?exactNumber(value):value);return isNumeric(
number3)&&isNumeric(bound)?unless(fits2(compareNumeric(number3,bound)),wanted,number3,how):typeof operand!="string"||typeof actual!="string"?wrongType(wanted,actual,
how):unless(fits2(+(actual>operand)-+(actual<operand)),wanted,actual,how)},OPERATORS={$eq:(operand,actual,how)=>equal(operand,actual,how)?void 0:{message:`expec\
ted ${how.show(operand,actual)}, got ${how.show(actual,operand)}`},$ne:(operand,actual,how)=>differsOnlyInType(operand,actual,how)?wrongType(`a value of the sam\
e type as ${how.show(operand)}`,actual,how):unless(!equal(operand,actual,how),`anything but ${how.show(operand)}`,actual,how),$gt:ordering("more than",order2=>order2>
0),$gte:ordering("at least",order2=>order2>=0),$lt:ordering("less than",order2=>order2<0),$lte:ordering("at most",order2=>order2<=0),$in(operand,actual,how){return Array.
isArray(operand)?anyOf2(operand.map(option=>[option,actual]),`one of ${how.show(operand)}`,actual,how):wrongType("a list for $in",operand,how)},$matches(operand,actual,how){
let wanted=`text that matches ${how.show(operand)}`;return typeof actual!="string"?wrongType(wanted,actual,how):unless(toRegExp(String(operand)).test(actual),wanted,
actual,how)},$contains(operand,actual,how){let wanted=`something that contains ${how.show(operand)}`;if(Array.isArray(actual)){let inItem=how.textual&&typeof operand==
"string"?{$contains:operand}:operand,verdict=anyOf2(actual.map(item=>[inItem,item]),wanted,actual,how);return verdict&&(neverAmong(inItem,actual,verdict,how)??verdict)}
return typeof actual!="string"||!(typeof operand=="string"||isNumeric(operand))?wrongType(wanted,actual,how):unless(actual.includes(String(operand)),wanted,actual,
how)},$length(operand,actual,how){let items=typeof actual=="string"?[...actual]:isMap(actual)?Object.keys(actual):actual;if(!Array.isArray(items))return wrongType(
"something with a length",actual,how);let mismatch=match(operand,items.length,how);return mismatch&&{...mismatch,message:`length: ${mismatch.message}`}},$exists:(operand,actual,how)=>unless(
actual!==void 0===operand,operand?"a value":"nothing",actual,how),$not(operand,actual,how){let mismatch=match(operand,actual,how);return mismatch?.unjudgeable?mismatch:
unless(mismatch!==void 0,`anything but ${how.show(operand)}`,actual,how)}};function match(expected,actual,how){if(Array.isArray(expected))return Array.isArray(actual)?
actual.length!==expected.length?{path:[],message:`expected ${plural(expected.length,"item")}, got ${actual.length}: ${how.show(actual)}`}:first(expected.entries(),
(index,item)=>match(item,actual[index],how)):{path:[],...wrongType("a list",actual,how)};if(!isMap(expected)){let verdict=OPERATORS.$eq?.(expected,actual,how);return verdict&&
{path:[],...verdict,unjudgeable:actual===void 0||differsOnlyInType(expected,actual,how)}}let entries=Object.entries(expected);return!isMap(actual)&&(entries.length===
0||entries.some(([key])=>!Object.hasOwn(OPERATORS,key)))?{path:[],...wrongType("a map",actual,how)}:first(entries,(key,operand)=>{let operator=Object.hasOwn(OPERATORS,
key)?OPERATORS[key]:void 0;if(!operator){let name2=how.textual?key.toLowerCase():key;return match(operand,isMap(actual)&&Object.hasOwn(actual,name2)?actual[name2]:
void 0,how)}return actual===void 0&&key!=="$exists"&&key!=="$not"?wrongType("a value",actual,how):operator(operand,actual,how)})}function anyOf2(pairs2,wanted,shown2,how){
let mismatches=pairs2.map(([expected,actual])=>match(expected,actual,{...how,show:()=>""}));if(mismatches.includes(void 0))return;let judged=mismatches.length===
0||mismatches.some(mismatch=>!mismatch?.unjudgeable);return{...wrongType(wanted,shown2,how),unjudgeable:!judged}}function optionsOf(expected){return isMap(expected)?
Object.hasOwn(expected,"$eq")?[expected.$eq]:Array.isArray(expected.$in)?expected.$in.flatMap(optionsOf):[expected]:[expected]}function neverAmong(expected,items,{
message},how){let kindOf=value=>isNumeric(value)?"number":typeof value,options=optionsOf(expected),kinds=new Set(options.map(kindOf));if(kinds.has("object")||items.
some(item=>kinds.has(kindOf(item))))return;let nested2=items.find(item=>isMap(item)||Array.isArray(item));if(!nested2)return items.some(item=>options.some(option=>differsOnlyInType(
option,item,how)))?{message,unjudgeable:!0}:void 0;let[noun,key]=isMap(nested2)?["maps","KEY"]:["lists","$contains"],advice=`To look inside these ${noun}, write\
 $contains: { ${key}: ${how.show(expected)} }`;return{message:`${message}. ${advice}`,unjudgeable:!0}}function differsOnlyInType(expected,actual,how){return isNumeric(
expected)!==isNumeric(actual)&&toText(expected)===toText(actual)&&!equal(expected,actual,how)}function first(entries,judge3){for(let[key,expected]of entries){let verdict=judge3(
key,expected);if(verdict)return{...verdict,path:[key,...verdict.path??[]]}}}var ordered=custom(value=>isNumeric(value)||typeof value=="string","takes a number or text"),OPERANDS={$gt:ordered,$gte:ordered,$lt:ordered,$lte:ordered,$in:array(
unknown(),"takes a list"),$exists:boolean2("takes true or false"),$matches:pattern};function checkExpectation(expected,fields3){if(Object.keys(expected).length===
0)throw new InputError('"expect" is empty, so it asserts nothing',{at:["expect"]});for(let[key,value]of Object.entries(expected)){let at=["expect",key];if(!fields3.
includes(key))throw new InputError(`This step's result has no "${key}"`,{hint:suggest(key,fields3),at});checkOperators(value,at)}}function checkOperators(expected,path){
if(!(!isMap(expected)&&!Array.isArray(expected)))for(let[key,operand]of Object.entries(expected)){let at=[...path,key];if(key.startsWith("$")&&!Object.hasOwn(OPERATORS,
key)){let hint=`${suggest(key,Object.keys(OPERATORS))} To compare a key that starts with $, put its map under $eq.`;throw new InputError(`Unknown operator "${key}\
"`,{hint,at})}let issue2=key.startsWith("$")&&!hasLookup(operand)?OPERANDS[key]?.safeParse(operand).error?.issues[0]:void 0;if(issue2)throw new InputError(`${key}\
 ${issue2.message.split(`
`)[0]}`,{at});key!=="$eq"&&key!=="$ne"&&checkOperators(operand,at)}}var NOUNS={string:"text",number:"a number",int:"a whole number",boolean:"true or false",array:"a list",object:"a map",record:"a map"},wording=issue2=>{switch(issue2.
code){case"invalid_type":return`must be ${NOUNS[issue2.expected]??issue2.expected}`;case"invalid_value":{let valid=issue2.values.map(String),hint=suggest(String(
issue2.input),valid);return`cannot be ${toJson(issue2.input)}
${hint.startsWith("Did")?`${hint} Choose from: ${valid.join(", ")}.`:hint}`}case"too_small":return issue2.origin==="number"?`must be at least ${issue2.minimum}`:
"must not be empty";case"too_big":return`must be at most ${issue2.maximum}`;case"unrecognized_keys":return issue2.inst instanceof ZodObject?Object.keys(issue2.inst.
shape).join(" "):"";default:return}};function flatten(issues,base=[]){return issues.flatMap(issue2=>{let path=[...base,...issue2.path];if(issue2.code==="invalid\
_key")return flatten(issue2.issues,path);if(issue2.code!=="invalid_union"||issue2.errors.length===0)return[{...issue2,path}];let branches=issue2.errors.map(branch=>flatten(
branch,path)),wrongType2=inner=>inner.code==="invalid_type"&&inner.path.length===path.length,meant=branches.find(branch=>!branch.some(wrongType2));if(meant)return meant;
let types2=branches.flat().flatMap(inner=>inner.code==="invalid_type"?inner.expected:[]),message=`must be ${[...new Set(types2.map(type=>NOUNS[type]??type))].join(
" or ")}`;return[{code:"invalid_type",expected:types2.includes("string")?"string":"object",path,message}]})}function withValue(root,[key,...rest],value){return key===
void 0?value:Array.isArray(root)?root.with(Number(key),withValue(root[Number(key)],rest,value)):isMap(root)?{...root,[key]:withValue(root[String(key)],rest,value)}:
root}function validate3(schema4,given,options={}){let{textOf:textOf6,deferred,alsoKnown=[]}=options,value=given;for(;;){let result=schema4.safeParse(value,{error:wording,
jitless:!0});if(result.success)return{value,data:result.data};let issues=flatten(result.error.issues),untyped=issues.filter(issue3=>{let found=valueAt(value,issue3.
path);return issue3.code==="invalid_type"&&issue3.expected==="string"&&(isNumeric(found)||typeof found=="boolean")});for(let{path}of untyped)value=withValue(value,
path,textOf6?.(path)??String(valueAt(value,path)));if(untyped.length)continue;let open2=issues.filter(({path})=>!deferred?.(valueAt(value,path))),issue2=open2.find(
({code})=>code==="unrecognized_keys")??open2[0];if(!issue2)return{value,data:void 0};throw errorOf(issue2,value,alsoKnown)}}function parseWith(schema4,given,options){
return validate3(schema4,given,options).data}function errorOf(issue2,root,alsoKnown){let{path}=issue2;if(issue2.code==="unrecognized_keys"){let[key2=""]=issue2.
keys,known=[...issue2.message.split(" "),...path.length?[]:alsoKnown].filter(Boolean);return new InputError(`Unknown key "${key2}"`,{hint:suggest(key2,known),at:[
...path,key2]})}let key=path.findLast(part=>typeof part=="string"),subject=key===void 0?"This":typeof path.at(-1)=="number"?`Each item of "${key}"`:`"${key}"`,found=valueAt(
root,path),[sentence="",hint]=issue2.message.split(`
`);return found===void 0&&issue2.code!=="custom"?new InputError(`${subject} is missing`,{at:path}):new InputError(`${subject} ${sentence}${found===null?", and i\
s empty":""}`,{hint,at:path})}function locating(source,base,work){try{return work()}catch(error2){throw locate(error2,source,base)}}function locate(error2,source,base){
return error2 instanceof InputError&&(base.length||error2.details.at)&&(error2.details.place??=source.placeOf([...base,...error2.details.at??[]])),error2}import{createHash as createHash2}from"node:crypto";function canonicalJson(value){return Array.isArray(value)?`[${value.map(canonicalJson).join(",")}]`:isMap(value)?`{${Object.keys(value).filter(key=>value[key]!==
void 0).sort().map(key=>`${JSON.stringify(key)}:${canonicalJson(value[key])}`).join(",")}}`:toJson(value)}function sha256(data){return createHash2("sha256").update(
data).digest("hex")}function digestOf(inputs){return sha256(canonicalJson(inputs))}var tolerancesSchema=record(string2().regex(/^(tick|id|finalSessionId|finalRoute|(state|outcome|actionResult)(\.[^.]+)*)$/,`is not part of a trace
Name tick, id, state, outcome, actionResult, finalSessionId, finalRoute or a path such as state.x.`),union([number2().min(0),_enum(["ignore","renamed"])]));function scopeOf(tolerances2){
let branch=tolerance=>({tolerance,below:new Map,rest:{tolerance,below:new Map}}),root=branch(0);for(let[path,tolerance]of Object.entries(tolerances2).sort(([a],[
b])=>a<b?-1:1)){let scope=root;for(let key of path.split(".")){let next=scope.below.get(key)??branch(scope.tolerance);scope.below.set(key,next),scope=next}Object.
assign(scope,branch(tolerance))}return root}var scopeAt=(scope,key)=>scope.below.get(key)??scope.rest??scope,isObject3=value=>typeof value=="object"&&value!==null&&
!Array.isArray(value);function firstDifference(traces,tolerances2){if(traces.length<2)return;let root=scopeOf(tolerances2),names=traces.map(()=>new Map),renamed=(value,run2)=>{
let known=names[run2];return!known||typeof value!="string"&&typeof value!="number"?value:(known.has(value)||known.set(value,known.size),known.get(value))},within2=(key,values,scope)=>{
let difference=compare(values,scope);return difference?.path.unshift(key),difference},compareKeys=(maps,keys,scope)=>{for(let key of keys){let values=maps.map(map2=>Object.
hasOwn(map2,key)?map2[key]:void 0),difference=within2(key,values,scopeAt(scope,key));if(difference)return difference}},compare=(values,scope)=>{let{tolerance}=scope,
[first2]=values;if(tolerance==="ignore"&&scope.below.size===0||tolerance!=="renamed"&&values.every(value=>value===first2))return;if(values.every(isObject3)){let keys2=new Set;
for(let map2 of values)for(let key in map2)keys2.add(key);return compareKeys(values,[...keys2].sort(),scope)}if(Array.isArray(first2)&&values.every(list2=>Array.
isArray(list2)&&list2.length===first2.length)){for(let at=0;at<first2.length;at++){let items=values.map(list2=>list2[at]),difference=within2(at,items,scope);if(difference)
return difference}return}if(tolerance==="ignore"&&!values.some(value=>typeof value=="object"&&value))return;let keys=tolerance==="renamed"?values.map(renamed):values;
if(!keys.every(key=>key===keys[0])){if(typeof tolerance=="number"&&keys.every(key=>typeof key=="number")){let[low,high]=[keys.reduce((a,b)=>Math.min(a,b)),keys.
reduce((a,b)=>Math.max(a,b))];return isClose(low,high,tolerance)?void 0:{path:[],values,tolerance,groups:splitNumbers(keys,tolerance)}}return{path:[],values,tolerance,
groups:splitBy(keys.map(shapeOf))}}};for(let index=0;;index++){let column=traces.map(({transitions})=>transitions[index]);if(column.every(transition=>!transition))
break;if(!column.every(transition=>transition!==void 0)){let values=column.map(transition=>transition?.type);return{index,path:[],values,tolerance:0,groups:splitBy(
values)}}if(column.every((transition,run2)=>run2===0||plainlyAlike(column[0],transition,root)))continue;let difference=compareKeys(column,["type","tick","id","s\
tate"],root);if(difference)return{...difference,index}}let endings=traces.map(trace=>({...trace,offeredActions:asSet(trace.offeredActions)}));return compareKeys(
endings,ENDING,root)}function plainlyAlike(a,b,scope){let{tolerance}=scope;if(tolerance==="renamed")return!1;if(tolerance==="ignore"&&scope.below.size===0)return!0;
if(Array.isArray(a))return Array.isArray(b)&&a.length===b.length&&a.every((item,at)=>plainlyAlike(item,b[at],scope));if(isObject3(a)&&isObject3(b)){let keys=0;for(let key in a){
if(!Object.hasOwn(b,key)||!plainlyAlike(a[key],b[key],scopeAt(scope,key)))return!1;keys++}for(let _ in b)keys--;return keys===0}return a===b?!0:typeof a=="numbe\
r"&&typeof b=="number"&&tolerance!=="ignore"&&Math.abs(a-b)<tolerance/2}function asSet(actions){return[...new Set(actions)].sort()}function isClose(low,high,tolerance){
let rounding=tolerance>0?Number.EPSILON*Math.max(Math.abs(low),Math.abs(high)):0;return high-low<=tolerance+rounding&&Number.isFinite(rounding)}function shapeOf(value){
return Array.isArray(value)?`list of ${value.length}`:isObject3(value)?"map":value===void 0||typeof value=="number"?String(value):canonicalJson(value)}var largestFirst=groups2=>groups2.
sort((a,b)=>b.length-a.length);function splitBy(keys){return largestFirst([...groupBy(keys.keys(),run2=>keys[run2]).values()])}function splitNumbers(numbers,tolerance){
let sorted=Float64Array.from(numbers).sort(),best={low:0,high:0,size:0},start=0;for(let[end,high]of sorted.entries()){for(;start<end&&!isClose(sorted[start]??high,
high,tolerance);)start++;end-start+1>best.size&&(best={low:sorted[start]??high,high,size:end-start+1})}return splitBy(numbers.map(number3=>number3>=best.low&&number3<=
best.high?"most":number3))}var LISTED2=6;function shown(value,width=200){let text2=value===void 0?"nothing":canonicalJson(value);return text2.length<=width?text2:`${/^(?:"(?:[^"\\]|\\.)*"|[^"])*/.
exec(text2.slice(0,width-1))?.[0]}\u2026`}function firstFew(items,limit=LISTED2){return items.length>limit?[...items.slice(0,limit),`and ${items.length-limit} m\
ore`]:[...items]}function nameRuns(runs){return[...groupBy(runs,({browser})=>browser)].map(([browser,own2])=>{let numbers=[...new Set(own2.map(({repetition})=>repetition))],
ranges=[...groupBy(numbers.entries(),([index,number3])=>number3-index).values()].map(stretch=>[...new Set([stretch[0]?.[1],stretch.at(-1)?.[1]])].join("-"));return`${browser??
"run"} ${firstFew(ranges.map(range=>`#${range}`)).join(", ")}`}).join("; ")}function excerpt2(title2,transitions,index,cause){let indexes=[...new Set([cause??index,
index-2,index-1,index,index+1])].filter(at=>transitions[at]).sort((a,b)=>a-b);return{kind:"table",title:title2,columns:["#","tick","type","id","state"],rows:indexes.
map(at=>{let{tick,type,id:id2,state}=transitions[at];return[String(at+1),String(tick),type,String(id2),shown(state,60)]}),flagged:indexes.includes(index)?[indexes.
indexOf(index)]:[]}}var expectedSchema=strictObject({outcome:unknown(),offeredActions:array(string2()),actionResult:unknown(),finalSessionId:unknown(),finalRoute:unknown()}).partial(),
HOW={show:value=>shown(value)};function mismatchesOf(expected,trace){return ENDING.flatMap(field=>{if(expected[field]===void 0)return[];let mismatch=field==="of\
feredActions"?match({$eq:asSet(expected[field])},asSet(trace[field]),HOW):match(expected[field],trace[field],HOW);if(!mismatch)return[];let path=mismatch.path.filter(
key=>!String(key).startsWith("$"));return`${toDotPath([field,...path])}: ${mismatch.message}`})}var caseSchema=looseObject({scenarioId:name,covers:oneOrMany.optional(),expectedOutcome:unknown().optional(),expectedTerminalState:expectedSchema.omit({outcome:!0}).
optional()});function checkExpected(expected,at){try{Object.keys(expected).length>0&&checkExpectation(expected,ENDING)}catch(error2){throw error2 instanceof InputError&&
(error2.details.at=at),error2}}function readCases(file,judged){let source=parseYaml(readText(file,LIMITS.suiteBytes),shownPath(file)),base=isMap(source.value)?[
"scenarios"]:[],list2=isMap(source.value)?source.value.scenarios:source.value,refuse=(message,at,hint)=>new InputError(message,{hint,place:source.placeOf(at)});
if(!Array.isArray(list2)||list2.length===0)throw refuse(`${shownPath(file)} holds no cases`,base,'It must be a list, or have one under "scenarios".');let misplaced=[
"order","tolerances"].find(key=>isMap(source.value)&&key in source.value);if(misplaced)throw refuse(`"${misplaced}" is not read here`,[misplaced],'Give it besid\
e "cases".');let ids=new Set;return list2.map((values,index)=>{let path=[...base,index];return locating(source,path,()=>{let parsed=parseWith(caseSchema,values,
{textOf:at=>source.textOf([...path,...at])}),{scenarioId:id2,covers=[]}=parsed;if(ids.has(id2))throw new InputError(`Another case has the id "${id2}"`,{at:["sce\
narioId"]});ids.add(id2);let missing=judged&&["expectedOutcome","expectedTerminalState"].find(key=>!(key in values));if(missing)throw new InputError(`The case "${id2}\
" has no "${missing}"`,{at:["scenarioId"]});let{expectedOutcome:outcome,expectedTerminalState:_,...inputs}=values,expected={...outcome!==void 0&&{outcome},...parsed.
expectedTerminalState};checkExpected(expected,["scenarioId"]);let title2=typeof values.name=="string"?values.name:void 0;return{id:id2,name:title2,covers,values,
inputs,expected,place:source.placeOf([...path,"scenarioId"])}})})}function filesNamed(pattern2,cwd,below2="**"){let path=resolve9(cwd,pattern2),stats=statSync3(
path,{throwIfNoEntry:!1});return stats&&!stats.isDirectory()?[path]:globSync(stats?below2:pattern2,{cwd:stats?path:cwd,absolute:!0,dot:!0})}function hashFiles(patterns,dir){
let files2=patterns.flatMap((pattern2,index)=>{let found=filesNamed(pattern2,dir);if(found.length===0)throw new InputError(`No file matches "${pattern2}"`,{at:[
"files",index]});return found});return Object.fromEntries(files2.map(file=>[relative2(dir,file).replaceAll(sep2,"/"),sha256(readFileSync3(file))]))}var MAX_FILE_BYTES=500*1024*1024;function findReports(patterns,cwd){return[...new Set(patterns.flatMap(pattern2=>filesNamed(pattern2,cwd,"**/*.json")))].sort()}
function readReports(files2){let unreadable=files2.length>0?[]:["no report file was found"];return{reports:files2.flatMap(file=>{try{return reportsIn(file)}catch(error2){
if(error2 instanceof InputError)unreadable.push(error2.message);else if(error2 instanceof SyntaxError)unreadable.push(`${shownPath(file)} is cut short or is not\
 JSON`);else throw error2;return[]}}),unreadable}}function reportsIn(file){let content=JSON.parse(readText(file,MAX_FILE_BYTES));if(isMap(content)&&content.version===
1&&Array.isArray(content.reports))return content.reports;if(isMap(content)&&Array.isArray(content.suites)&&Array.isArray(content.scenarios))return[];let why=isMap(
content)&&typeof content.version=="number"&&content.version>1&&"reports"in content?"needs a later release of acceptance":'is not of the form { "version": 1, "re\
ports": [\u2026] }';throw new InputError(`${shownPath(file)} ${why}`)}import{resolve as resolve10}from"node:path";var types=union([string2().min(1),array(string2().min(1)).min(1)]),ruleSchema=oneShapeOf([object({never:types.describe("The transitions that must not happen."),
after:types.optional().describe("From this transition on. Without it, they must not happen at all."),until:types.optional().describe("The transition that allows\
 them again.")}),object({each:types.describe("The transitions that need an earlier one."),needs:types.describe("The earlier transition. Any one of a list will d\
o."),since:types.optional().describe("The transition after which it is needed afresh.")}),object({same:string2().regex(/^(id|state(\.[^.]+)*)$/,"must be id, or \
a path such as state.sessionId").describe("What must not change: `id`, or a path such as `state.sessionId`."),except:types.optional().describe("The transitions \
across which it may change."),among:types.optional().describe("Look only at these transitions.")})]),list=names=>[names??[]].flat(),either=names=>list(names).map(
name2=>`"${name2}"`).join(" or ");function firstBreach(rules,transitions){return rules.flatMap(rule=>breachOf(rule,transitions)??[]).sort((a,b)=>a.index-b.index)[0]}
function breachOf(rule,transitions){let check2="never"in rule?never2(rule):"each"in rule?needs(rule):same(rule),index=0;for(let transition of transitions){let breach=check2(
transition,index++);if(breach)return breach}}function never2(rule){let[banned,after,until]=[list(rule.never),list(rule.after),list(rule.until)],active=after.length===
0,cause;return({type},index)=>{if(until.includes(type)&&(active=!1),active&&banned.includes(type))return{index,cause:cause?.index,message:`"${type}" ${cause?`fo\
llows "${cause.type}"`:"happens"}`};!active&&after.includes(type)&&([active,cause]=[!0,{index,type}])}}function needs(rule){let[each,needed,since]=[list(rule.each),
list(rule.needs),list(rule.since)],met=!1,cause;return({type},index)=>{if(!met&&each.includes(type)){let afresh=rule.since&&cause!==void 0?` since the last ${either(
rule.since)}`:"";return{index,cause,message:`"${type}" has no earlier ${either(rule.needs)}${afresh}`}}since.includes(type)&&([met,cause]=[!1,index]),needed.includes(
type)&&(met=!0)}}function watcher(rule){let[path,among]=[rule.same.split("."),list(rule.among)];return transition=>among.length>0&&!among.includes(transition.type)?
void 0:valueAt(transition,path)}function same(rule){let[watched,except]=[watcher(rule),list(rule.except)],last,cause=0,allowed=!1;return(transition,index)=>{let value=watched(
transition),excepted=except.includes(transition.type);if(value===void 0){allowed||=excepted;return}let changed=last!==void 0&&value!==last&&canonicalJson(value)!==
canonicalJson(last);if(changed&&!allowed&&!excepted){let message=`${rule.same} changes from ${shown(last)} to ${shown(value)} at "${transition.type}"`;return{index,
cause,message}}allowed=excepted&&(allowed||!changed),last=value,cause=index}}function idleReasons(rule,traces){let anywhere=test=>traces.some(trace=>trace.some(
test)),absent=(names,advice="")=>names.filter(name2=>!anywhere(({type})=>type===name2)).map(name2=>`no trace has a "${name2}" transition${advice}`);if("same"in rule){
let watched=watcher(rule);return[...anywhere(transition=>watched(transition)!==void 0)?[]:[`no transition has ${rule.same}`],...absent(list(rule.among))]}return"\
each"in rule?absent([rule.each,rule.since].flatMap(list)):rule.after?[...absent(list(rule.after)),...absent(list(rule.never)," (to forbid it altogether, leave o\
ut `after`)")]:[]}var termsSchema=object({id:name.optional().describe("Unique in the suite, and what `--only` takes. With `cases`, a prefix for their ids."),cases:name.optional().
describe("A file such as `scenarios.json`. Each case in it is a scenario, and `${{ case }}` gives it."),matrix:record(string2(),array(unknown()).min(1)).optional().
describe("Runs it for every combination of these values, which `${{ matrix.NAME }}` gives."),repeat:int().min(1).max(LIMITS.runsPerScenario).optional().describe(
"Runs each combination this many times."),expected:expectedSchema.optional().describe("How its trace must end, where a case does not say."),order:array(ruleSchema).
optional().describe("Rules for the order of the transitions in a trace."),tolerances:tolerancesSchema.optional().describe("How far traces may differ, by path. D\
efault: not at all."),files:oneOrMany.optional().describe("Files, folders or globs that the input digest covers.")});function stepsWith(verb,steps2=[]){return steps2.
flatMap((step,index)=>isMap(step)&&verb in step?index:[])}function combinations({matrix={},repeat=1}){if(Object.values(matrix).reduce((runs,{length})=>runs*length,
repeat)>LIMITS.runsPerScenario){let message=`This makes more than the limit of ${plural(LIMITS.runsPerScenario,"run")}`;throw new InputError(message,{at:["matri\
x"]})}for(let[key,options]of Object.entries(matrix))if(new Set(options.map(canonicalJson)).size!==options.length)throw new InputError(`"${key}" lists a value tw\
ice`,{hint:'To run it again, use "repeat".',at:["matrix",key]});return Object.entries(matrix).reduce((cells,[key,options])=>cells.flatMap(cell=>options.map(option=>({
...cell,[key]:option}))),[{}])}function instancesOf(terms2,dir){let{steps:steps2,expected,repeat=1,order:order2=[],tolerances:tolerances2={}}=terms2,traced=!steps2||
stepsWith("trace",steps2).length>0,idle=!traced&&["expected","order","tolerances","files"].find(key=>terms2[key]);if(idle)throw new InputError(`"${idle}" is abo\
ut a trace, and this scenario has no "trace" step`,{at:[idle]});if(!terms2.id&&!terms2.cases)throw new InputError('"id" is missing',{at:["id"]});checkExpected(expected??
{},["expected"]);let matrices=combinations(terms2),usual=stepsWith("browser",steps2).length>0?"chromium":null,browserOf2=browser=>browser===void 0?usual:toText(
browser),browsers=(terms2.matrix?.browser??[void 0]).map(browserOf2),files2=hashFiles(terms2.files??[],dir),reads=[...terms2.cases?[terms2.cases]:[],...Object.keys(
files2)].map(file=>resolve10(dir,file));return(terms2.cases?casesOf(resolve10(dir,terms2.cases),traced&&!expected):[void 0]).map(own2=>{let id2=[terms2.id,own2?.
id].filter(Boolean).join("/"),contracts=new Map,cells=matrices.map(matrix=>{if(!traced)return{matrix};let{browser,...rest}=matrix,named=Object.entries(rest).map(
([key,value])=>`${key}=${toText(value)}`),scenario=own2?.inputs??{scenarioId:id2},inputDigest=digestOf({scenario,files:files2,steps:steps2,matrix:named.length>0?
rest:void 0}),contract=contracts.get(inputDigest)??{scenarioId:id2,title:named.length>0?`${id2} (${named.join(", ")})`:id2,expected:{...expected,...own2?.expected},
inMatrix:browser!==void 0,inputDigest,browsers,repeat,order:order2,tolerances:tolerances2};return contracts.set(inputDigest,contract),{matrix,judged:{contract,browser:browserOf2(
browser)}}});return{id:id2,case:own2,cells,reads}})}function casesOf(file,judged){try{return readCases(file,judged)}catch(error2){throw error2 instanceof InputError&&
!error2.details.place&&(error2.details.at=["cases"]),error2}}function contractsOf(instances){return[...new Set(instances.flatMap(({cells})=>cells.flatMap(({judged})=>judged?.
contract??[])))]}var entrySchema=termsSchema.extend({steps:array(unknown())});function contractsInSuite(source,dir){return(isMap(source.value)&&Array.isArray(source.
value.scenarios)?source.value.scenarios:[]).flatMap((entry2,index)=>{if(!isMap(entry2)||!Array.isArray(entry2.steps)||stepsWith("trace",entry2.steps).length===0)
return[];let path=["scenarios",index];return locating(source,path,()=>{let terms2=parseWith(entrySchema,entry2,{textOf:at=>source.textOf([...path,...at])});return contractsOf(
instancesOf(terms2,dir))})})}var ROWS=12;function judge(contract,runs,notes=[]){let wrong=[wrongOutcome(contract,runs),wrongOrder(contract,runs)].filter(found=>found!==void 0),blamed=new Set(
wrong.flatMap(violation2=>violation2.runs)),sound=runs.filter(run2=>!blamed.has(run2));return[...wrong,notRepeatable(contract,sound),incomplete(contract,runs,notes)].
filter(found=>found!==void 0)}function violation({title:title2},code,message,runs,evidence){return{finding:{code,message:`${title2}: ${message}`,evidence},runs}}
function problemTable(problems){if(problems.size<2)return[];let rows=[...problems].slice(0,ROWS).map(([problem,own2])=>[problem,nameRuns(own2.map(({run:run2})=>run2))]);
return[{kind:"table",title:plural(problems.size,"problem"),columns:["problem","runs"],rows}]}function wrongOutcome(contract,runs){let found=runs.flatMap(run2=>mismatchesOf(
contract.expected,run2).map(message2=>({run:run2,message:message2}))),problems=groupBy(found,({message:message2})=>message2),[first2]=problems;if(!first2)return;
let message=`${first2[0]} (${nameRuns(first2[1].map(({run:run2})=>run2))})`;return violation(contract,CODES3.outcome,message,[...new Set(found.map(({run:run2})=>run2))],
problemTable(problems))}function wrongOrder(contract,runs){let found=runs.flatMap(run2=>{let breach=firstBreach(contract.order,run2.transitions);return breach?{
...breach,run:run2,message:`at transition ${breach.index+1}, ${breach.message}`}:[]}),[first2]=found;if(!first2)return;let problems=groupBy(found,({message})=>message),
alike=problems.get(first2.message)??[];return violation(contract,CODES3.order,`${first2.message} (${nameRuns(alike.map(({run:run2})=>run2))})`,found.map(({run:run2})=>run2),
[excerpt2(nameRuns([first2.run]),first2.run.transitions,first2.index,first2.cause),...problemTable(problems)])}function notRepeatable(contract,runs){let difference=firstDifference(
runs,contract.tolerances);if(!difference)return;let{index,path,values,tolerance,groups:groups2}=difference,runsOf2=indexes=>indexes.toSorted((a,b)=>a-b).flatMap(
at=>runs[at]??[]),hasUsual=(groups2[0]?.length??0)>(groups2[1]?.length??0),odd=runsOf2(groups2.slice(hasUsual?1:0).flat()),field=toDotPath(path),where=index===void 0?
`in ${field}`:`at transition ${index+1}${field&&`, in ${field}`}`,beyond=typeof tolerance=="number"&&tolerance>0?` by more than ${tolerance}`:"",who=hasUsual?`t\
he odd ${odd.length===1?"one is":"ones are"} ${nameRuns(odd)}`:"no result is the usual one",rows=groups2.slice(0,ROWS).map(group=>{let value=values[group[0]??0];
return[field||value!==void 0?shown(value):"(the trace has ended)",nameRuns(runsOf2(group))]}),flagged=[...rows.keys()].slice(hasUsual?1:0),evidence=[{kind:"tabl\
e",title:"first difference",columns:[field||"type","runs"],rows,flagged}];return index!==void 0&&odd[0]&&evidence.push(excerpt2(nameRuns([odd[0]]),odd[0].transitions,
index)),violation(contract,CODES3.repeatable,`runs differ${beyond} ${where}; ${who}`,odd,evidence)}function repetitionsIn(runs,browser){return new Set(runs.filter(
run2=>run2.browser===browser).map(({repetition})=>repetition)).size}function incomplete(contract,runs,notes){let gaps=contract.browsers.flatMap(browser=>{let count=repetitionsIn(
runs,browser);return count<contract.repeat?`${browser??"it"} has ${count} of ${plural(contract.repeat,"report")}`:[]});if(gaps.length===0)return;let evidence=notes.
length>0?[{kind:"text",title:"not counted",lines:firstFew(notes,ROWS)}]:[],{finding}=violation(contract,CODES3.complete,gaps.join(", "),[],evidence);return{finding:{
...finding,inconclusive:!0},runs:[]}}function unexercised(rule,runs){let traces=runs.map(({transitions})=>transitions);return idleReasons(rule,traces).map(reason=>`\
the order rule ${JSON.stringify(rule)} was never exercised: ${reason}`)}function idleRules(rules,runs){return rules.flatMap(rule=>{let[message]=unexercised(rule,
runs);if(!message)return[];let types2=new Set;for(let{transitions}of runs)for(let{type}of transitions)types2.add(type);return{code:CODES3.complete,message,evidence:[
{kind:"text",title:"types in the traces",lines:[firstFew([...types2].sort(),40).join(", ")]}],inconclusive:!0}})}var claimless=runEvidenceSchema.omit({passed:!0,violations:!0}),quick=claimless.extend({transitions:custom(all=>Array.isArray(all)&&all.length>0&&all.every(isTransition))}),
MOST_ROWS=200;function verify(contracts,buildSha,submitted){let byId=groupBy(contracts,({scenarioId})=>scenarioId),counted=new Map(contracts.map(contract=>[contract,
[]])),uncounted=[],file=report=>{let error2=quick.safeParse(report).error&&claimless.safeParse(report,{reportInput:!0}).error;if(error2)return`not complete: ${flawOf(
error2)}`;let run2=report;if(run2.buildSha!==buildSha)return`of build ${run2.buildSha}, not ${buildSha}`;let candidates=byId.get(run2.scenarioId);if(!candidates)
return"of a scenario that the contract does not have";let contract=candidates.find(({inputDigest})=>inputDigest===run2.inputDigest);if(!contract)return`of other\
 inputs: digest ${run2.inputDigest}, not ${candidates[0]?.inputDigest}`;if(!contract.browsers.includes(run2.browser))return`of browser ${run2.browser}, which th\
e contract does not ask for`;counted.get(contract)?.push(run2)};for(let report of submitted.reports){let reason=file(report);reason&&uncounted.push({scenarioId:isMap(
report)?report.scenarioId:void 0,reason})}let unreadable=submitted.unreadable.toSorted(),uncountedById=groupBy(uncounted,({scenarioId})=>typeof scenarioId=="str\
ing"?scenarioId:""),general=[...unreadable,...tally2(uncountedById.get("")??[])],findings=[],scenarios=[...counted].map(([contract,all])=>{let runs=distinct(all),
{scenarioId}=contract,twins=all.length-new Set(all.map(keyOf2)).size,repeated2=Array(twins).fill({scenarioId,reason:"with a repetition that another has"});for(let twin of repeated2)
uncounted.push(twin);let notes=[...tally2([...uncountedById.get(scenarioId)??[],...repeated2]),...general],own2=judge(contract,runs,notes).map(({finding})=>finding);
return findings.push(...own2),{contract,runs,codes:own2.map(({code})=>code)}});for(let[rules,sharing]of groupBy(scenarios,({contract})=>contract.order))sharing.
some(({codes:codes3})=>codes3.length>0)||findings.push(...idleRules(rules,sharing.flatMap(({runs})=>runs)));return{findings,scenarios,notes:[...unreadable,...tally2(
uncounted)]}}function describeVerdict({scenarios,notes}){let counted=0,failed=scenarios.filter(({codes:codes3})=>codes3.length>0),rows=[...failed,...scenarios.filter(
({codes:codes3})=>codes3.length===0)].map(({contract,runs,codes:codes3})=>{let counts2=contract.browsers.map(browser=>{let count=repetitionsIn(runs,browser);return counted+=
count,`${browser??"runs"} ${count}/${contract.repeat}`});return[contract.title,counts2.join(", "),codes3.join(", ")||"ok"]}),evidence=[{kind:"table",title:`${plural(
counted,"report")} of ${plural(scenarios.length,"scenario")}`,columns:["scenario","reports","verdict"],rows:rows.slice(0,MOST_ROWS),flagged:[...failed.slice(0,MOST_ROWS).
keys()]}];return notes.length>0&&evidence.push({kind:"text",title:"not counted",lines:firstFew(notes,20)}),{evidence,counted}}function commonRuns({scenarios}){let length=scenarios.
flatMap(({contract,runs})=>contract.browsers.map(browser=>repetitionsIn(runs,browser))).reduce((least,count)=>Math.min(least,count)),[first2,...others]=scenarios.
flatMap(({contract})=>contract.inMatrix?[contract.browsers]:[]),shared=first2?.filter(browser=>others.every(browsers=>browsers.includes(browser)));return((shared?.
length===0?["various"]:shared)?.map(browser=>({browser:String(browser)}))??[{}]).flatMap(matrix=>Array.from({length},(_,index)=>({matrix,repetition:index+1,status:"\
passed",ms:0})))}function tally2(uncounted){return[...groupBy(uncounted,({reason})=>reason)].map(([reason,{length}])=>`${plural(length,"report")} ${reason}`).sort()}
var keyOf2=({browser,repetition})=>`${browser}\0${String(repetition).padStart(16,"0")}`;function sortedValues(map2){return[...map2].sort(([a],[b])=>a<b?-1:1).map(
([,value])=>value)}function distinct(runs){let content=run2=>digestOf(traceSchema.parse(run2));return sortedValues(groupBy(runs,keyOf2)).flatMap(twins=>twins.length===
1?twins:sortedValues(new Map(twins.map(run2=>[content(run2),run2]))))}var{order,tolerances,files}=termsSchema.shape,verifyInput=strictObject({reports:oneOrMany.describe("Report files, folders of them or globs, from any number of j\
obs."),suite:name.optional().describe("The suite that wrote them. Default: `acceptance.yml`, unless `cases` is given."),cases:name.optional().describe("For repo\
rts of your own tests: the `scenarios.json` that says how each ends."),browsers:oneOrMany.optional().describe("With `cases`: the browsers that must report. Defa\
ult: all three."),repeat:termsSchema.shape.repeat.describe("Reports needed per scenario and browser. Default: the suite's, or 5."),order,tolerances,files,sha:name.
optional().describe("The build that the reports must be of. Default: the checked-out commit.")}).superRefine((given,context)=>{let refuse=(key,message)=>context.
addIssue({code:"custom",path:[key],message});given.browsers?.length===0&&refuse("browsers","must not be empty"),given.cases&&given.suite&&refuse("suite",'does n\
ot go with "cases"');for(let key of["browsers","order","tolerances","files"])given[key]&&!given.cases&&refuse(key,`needs "cases"
A suite states it for itself.`)});function contractsFor(given,dir){let{suite="acceptance.yml",browsers=BROWSERS,repeat}=given;if(given.cases){let matrix={browser:[
...new Set(browsers)]};return contractsOf(instancesOf({...given,matrix,repeat:repeat??5},dir))}let file=resolve11(dir,suite),contracts=contractsInSuite(parseYaml(
readText(file,LIMITS.suiteBytes),shownPath(file)),dirname4(file));if(contracts.length>0)return contracts.map(contract=>({...contract,repeat:repeat??contract.repeat}));
throw new InputError(`No scenario in ${shownPath(file)} has a "trace" step`,{hint:'For reports that your own tests wrote, give "cases".'})}function verifyReports(given,dir,commit){
let contracts=contractsFor(given,dir),sha=given.sha??commit;if(!sha)throw new InputError("There is no commit to judge outside a repository",{hint:"Name one with\
 `sha`."});return verify(contracts,sha,readReports(findReports(given.reports,dir)))}var verify_step_default=defineCheck({verb:"verify",summary:"Judges scenario \
reports: right outcome, right order, the same every time, and none missing.",icon:"repeat",main:"reports",input:verifyInput,refers:{suite:"file",cases:"file"},codes:{
[CODES3.outcome]:"The outcome, offered actions, action result, final session or route differs from the contract.",[CODES3.order]:"An order rule is broken.",[CODES3.
repeatable]:"Runs differ beyond the tolerances, within a browser or across browsers.",[CODES3.complete]:"A scenario and browser lacks its count of distinct, com\
plete reports of this build and digest."},extra:{counted:number2().describe("How many reports counted.")},async check(given,{run:run2}){let verdict=verifyReports(
given,run2.dir,run2.sha);return{findings:verdict.findings,...describeVerdict(verdict)}}});var wait_step_default={verb:"wait",summary:"Waits for a background step and gives its result. On a write fault, it returns once a write is caught.",main:"step",
input:strictObject({step:name.describe("The id of a background step, or of a `hold-write` or `fail-write` fault.")}),result:looseObject({}),refers:{step:"step"},
async run({step},{scenario,faults,signal}){let result=await untilAborted(scenario.steps.get(step)?.done??Promise.resolve({}),signal),fault=faults.faults.findLast(
({id:id2})=>id2===step),unfired;return fault&&await faults.fired(fault,signal,why=>unfired=why).catch(error2=>{throw error2 instanceof Failure&&unfired?new Failure(
unfiredMessage({...fault,unfired})):error2}),isMap(result)?result:{}}};var STEPS=[atomicity_step_default,browser_step_default,bruno_step_default,fault_step_default,heal_step_default,http_step_default,jwt_rotation_step_default,logs_step_default,
migrator_step_default,mint_step_default,openapi_drift_step_default,race_step_default,recovery_step_default,restart_step_default,run_step_default,schemathesis_step_default,
sql_file_step_default,sql_step_default,start_step_default,startup_failure_step_default,stop_step_default,trace_step_default,verify_step_default,wait_step_default];import{resolve as resolve12}from"node:path";var readyPath=string2().regex(/^(\/\S*|exit|started)$/,'is neither a path that starts with "/" nor "exit" or "started"'),stackSettings=strictObject({compose:oneOrMany.
optional().describe("The compose file, or a list of them. Default: what Compose would pick."),app:name.optional().describe("The default service of every step. I\
nferred when only one fits."),ready:union([readyPath,record(string2(),readyPath)]).optional().describe("The path that answers 2xx once the app is ready, or a ma\
p of service to path. `exit` marks a job, and `started` a service that is none."),ports:record(string2(),int().min(1).max(65535)).optional().describe("The conta\
iner port behind a service's URL. Default: the first one that it publishes or exposes."),env:textMap.optional().describe("Variables for Compose's interpolation."),
profiles:oneOrMany.optional().describe("Compose profiles to enable."),share:oneOrMany.optional().describe("Bind mounts that the run may really write to, such as\
 a coverage folder."),outside:oneOrMany.optional().describe("Hosts of databases outside the stack that its services may really use."),timeout:duration2.prefault(
"2m").describe("How long a service may take to get ready.")}),databaseSettings=strictObject({service:name.optional().describe("The PostgreSQL service. Inferred \
when only one fits."),user:name.optional().describe("A superuser. Default: read from the service's variables."),password:string2().optional().describe("Default:\
 read from the service's variables."),name:name.optional().describe("The app's database. Default: read from the service's variables."),url:string2().regex(/^postgres(ql)?:\/\//,
"does not start with postgres://").optional().describe("A database that the run does not start. It is never reset, and faults and checks refuse it.")});var steps=array(unknown()),commonStepKeys=strictObject({id:string2().regex(/^[\p{L}\p{N}_-]+$/u,'may hold only letters, digits, "-" and "_"').optional().describe(
"Names the step for look-ups, `wait`, `heal` and `since`."),name:string2().optional().describe("Its title in reports."),expect:anyMap.optional().describe("What \
its result must be."),within:duration2.optional().describe("Repeats the step until it passes, for this long."),timeout:duration2.optional().describe("How long i\
t may take."),background:boolean2().optional().describe("Goes on to the next step at once. `wait` gives its result.")}),{id,...terms}=termsSchema.shape,scenarioSchema=strictObject(
{id,name:string2().optional().describe("What the scenario shows."),covers:oneOrMany.default([]).describe("Requirement ids, shown as a traceability table."),timeout:duration2.
optional().describe("How long one run of it may take, without the reset."),...terms,quorum:int().min(1).optional().describe("How many of the repeats must pass. \
Default: all."),steps:steps.min(1).describe("Its steps, in order.")}),stackSchema=stackSettings.extend({setup:steps.optional().describe("Steps that run once for\
 each stack, before the baseline is taken.")}),suiteSchema=strictObject({stack:stackSchema.optional().describe("The Compose stack. Without it, steps use absolut\
e URLs and `database.url`."),database:databaseSettings.default({}).describe("Default: read from the PostgreSQL service."),jwt:jwtSettings.optional().describe("W\
ith this, requests to the stack carry a valid token."),inputs:oneOrMany.optional().describe("Globs of other files that affect this suite, relative to it."),needs:oneOrMany.
optional().describe("Other suites whose changes affect this one, relative to it."),scenarios:array(scenarioSchema).min(1).describe("Each starts from the same ba\
seline.")});var outField=name.default(".acceptance").describe("The folder for the report and the logs."),projectField=name.optional().describe("The `project` of a stack tha\
t is up. Default: the newest one started from this folder."),passedOutput=boolean2().describe("Whether it passed.");function commandOfStep(definition){let{verb,summary,main,standalone,input:input6,result}=definition,{id:id2,name:name2,expect,timeout}=commonStepKeys.shape;return{
name:verb,summary,icon:standalone?.icon,main,input:strictObject({...input6.shape,id:id2,name:name2,expect,timeout,covers:scenarioSchema.shape.covers,project:projectField,
...input6.shape.url||input6.shape.command?{out:outField.describe("The folder for the report, when no stack is up.")}:{}}),outputs:object({passed:passedOutput,...result.
shape}),async run(parsed,host3,given){let{[main]:value=parsed[main],covers:_covers,project:_project,out:_out,...rest}=given,{covers,project,out:folder=".accepta\
nce"}=parsed,{runAlone}=await import("./lone-step-MAODZPVU.js"),ran=await runAlone({raw:{[verb]:value,...rest},covers,project,out:resolve12(folder)},host3),{exitCode,
scenario,report,out}=ran,{progress,redactor}=host3;progress.finished(scenario);let detail=scenario.status==="passed"&&scenario.steps[0]?drawStepDetail(scenario.
steps[0],progress):"";detail&&progress.print(detail);let outputs={...redactor.deep(isMap(ran.result)?ran.result:{}),passed:scenario.status==="passed"};return{exitCode,
outputs,reports:[{report,out}]}}}}var MATRIX_JOBS=256,affected_command_default={name:"affected",summary:"Lists the suites that a change affects, each with the reason. It needs no engine.",icon:"\
filter",main:"suites",input:strictObject({suites:oneOrMany.optional().describe("Globs of the suite files. Default: every `acceptance.yml` and `*.acceptance.yml`\
 below this folder."),base:name.optional().describe("The branch or commit to compare with. Default: the base of the workflow's pull request, push or merge group\
."),common:oneOrMany.optional().describe("Globs of files that affect every suite, such as the workflow itself.")}),outputs:object({matrix:object({include:array(
object({suite:string2(),name:string2(),reason:string2()}))}).describe("A job matrix. Each entry has a suite's file as `suite`, its `name` and the `reason`."),suites:array(
string2()).describe("The affected suites' files."),any:boolean2().describe("Whether any suite is affected. GitHub refuses an empty matrix, so make the job depen\
d on this.")}),async run(input6,{progress,signal,redactor}){let{findAffected}=await import("./affected-NG7OD5GZ.js"),{suites,total,history}=await findAffected(
{...input6,cwd:process.cwd(),env:process.env,signal}),include=suites.map(entry2=>({...entry2,reason:oneLine(redactor.text(entry2.reason))})),width=Math.max(0,...include.
map(entry2=>entry2.name.length)),lines="why"in history?[`Every suite is affected, as ${oneLine(history.why)}.`,...include.map(entry2=>`  ${oneLine(entry2.name)}`)]:
[`${include.length} of ${plural(total,"suite")} affected by ${plural(history.changed.length,"changed file")} since ${history.base.slice(0,7)}.`,...include.map(entry2=>`\
  ${oneLine(entry2.name).padEnd(width)}  ${entry2.reason}`)];return include.length>MATRIX_JOBS&&lines.push(`GitHub runs at most ${MATRIX_JOBS} jobs from one mat\
rix: split the suites with "suites".`),progress.print(lines.join(`
`)),{exitCode:0,outputs:{matrix:{include},suites:include.map(({suite})=>suite),any:include.length>0}}}};var down_command_default={name:"down",summary:"Heals, saves the logs of and removes a stack that is up, and whatever killed runs have left.",icon:"trash-2",main:"\
project",input:strictObject({project:name.optional().describe("The `project` of a stack that is up. Default: all that were started from this folder.")}),outputs:object(
{removed:array(string2()).describe("The projects that were removed.")}),async run({project},host3){let{progress}=host3,{down}=await import("./kept-UYS7EJBF.js"),
removed=await down(project,host3),reports=removed.flatMap(({final})=>final??[]);for(let{report,out}of reports)progress.print(drawSummary(report,out,progress));for(let one of removed)
progress.print(host3.redactor.text(one.troubles.join(`
`)||`Removed ${one.project}`));removed.length===0&&progress.print("No stack is up in this folder");let unfired=removed.some(one=>one.unfired.length>0);return{exitCode:removed.
some(({troubles})=>troubles.length>0)?3:Number(unfired),outputs:{removed:removed.map(one=>one.project)},reports}}};var LINKABLE=/@(?=\S)|#(?=\d)|\bGH-(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)/gi,ZERO_WIDTH_SPACE="\u200B";function inline(text2,length=200){let split=clip(oneLine(text2),
length).replace(LINKABLE,`$&${ZERO_WIDTH_SPACE}`);return escapeMarkup(split).replace(/[\\`*_[\]|~$#!]|^[-+=]|(?<=^\d+)[.)]/g,"\\$&").replaceAll(ZERO_WIDTH_SPACE,
"&#8203;")}function fenced(text2){let body=printable(text2),longest=(body.match(/`+/g)??[]).reduce((most,run2)=>Math.max(most,run2.length),2),fence="`".repeat(longest+
1);return`${fence}text
${body}
${fence}`}function tableRow(cells){return`| ${cells.join(" | ")} |`}function tableHead(columns){return`${tableRow(columns)}
${tableRow(columns.map(()=>"---"))}`}function within(bytes,items,draw){let drawn=[],left=bytes;for(let item of items){let text2=draw(item);if(left-=Buffer.byteLength(
text2)+2,left<0)break;drawn.push(text2)}return drawn}var SUMMARY_BYTES=1e6,FRAME_BYTES=3e3,DRAWN_IN_FULL=25,PLAIN={color:!1},ICONS={failed:"\u274C",flaky:"\u26A0\uFE0F",skipped:"\u23ED\uFE0F",passed:"\u2705"};function folded(title2,body,open2=!1){
return body&&`<details${open2?" open":""}><summary>${title2}</summary>

${body}

</details>`}function requirementRow({id:id2,status,scenarios}){let named=scenarios.slice(0,10).map(scenario=>`${ICONS[statusFor(id2,scenario)]} ${inline(scenario.
id,60)}`),others=scenarios.length-named.length;return tableRow([inline(id2),`${ICONS[status]} ${status}`,named.join(", ")+(others?` and ${others} more`:"")])}function drawMarkdown(report,{
maxBytes=SUMMARY_BYTES}={}){let{suites,scenarios,passed,sha,ms}=report,room=maxBytes-FRAME_BYTES,leftOut=[];function take(share,items,draw){let drawn2=within(room*
share,items,draw);for(let text2 of drawn2)room-=Buffer.byteLength(text2)+2;return drawn2}function list2(noun,share,items,draw){let drawn2=take(share,items,draw);
return drawn2.length<items.length&&leftOut.push(plural(items.length-drawn2.length,noun)),drawn2}let table=(columns,rows)=>rows.length?[tableHead(columns),...rows].
join(`
`):"",block=text2=>fenced(clip(text2,Math.min(2e4,Math.floor(maxBytes/20)))),manySuites=hasManySuites(report),title2=({id:id2,name:name2,suite})=>[manySuites&&suite!==
id2&&inline(suite),inline(id2),name2&&inline(name2)].filter(Boolean).join(" \xB7 "),stops=suites.flatMap(suite=>suite.errors.map(error2=>({suite,error:error2}))),
errors=list2("suite error",.3,stops,({suite,error:error2})=>`### ${ICONS.failed} ${inline(suiteLabel(suite))}

${block(drawProblem(error2,PLAIN))}`),failures2=worstFirst(scenarios.filter(isFailure)),drawn=take(.4,failures2.slice(0,DRAWN_IN_FULL),scenario=>`### ${ICONS[scenario.
status]} ${title2(scenario)}

${block(drawFailure(scenario,PLAIN)||scenario.status)}`),listed=list2("failure",.85,failures2.slice(drawn.length),scenario=>tableRow([ICONS[scenario.status],title2(
scenario),inline(reasonOf(scenario),120)])),notes=list2("note",.2,[...new Set(suites.flatMap(({notes:notes2})=>notes2))],note=>`- ${inline(note,500)}`),requirements=requirementsOf(
scenarios),traced=list2("requirement",.6,requirements,requirementRow),rest=worstFirst(scenarios.filter(scenario=>!isFailure(scenario))),others=list2("other scen\
ario",.9,rest,scenario=>tableRow([ICONS[scenario.status],title2(scenario),scenario.status==="passed"?formatDuration(scenario.ms):"skipped"])),imageRows=suites.flatMap(
({images:images2})=>Object.entries(images2).map(([service,{name:name2,id:id2,digests}])=>tableRow([inline(service),inline(name2),inline(digests[0]?.split("@").at(
-1)??id2)]))),images=list2("image",1,[...new Set(imageRows)],String),facts=[!passed&&tallyText(scenarios),formatDuration(ms),sha&&`commit ${inline(sha.slice(0,12))}`],
unmet=requirements.filter(({status})=>status!=="passed").length;return`${[`## ${ICONS[passed?"passed":"failed"]} ${headline(report)}`,facts.filter(Boolean).join(
" \xB7 "),leftOut.length>0&&`> [!NOTE]
> Left out to fit this page: ${leftOut.join(", ")}. \`report.html\` has them all.`,...errors,...drawn,listed.length>0&&`### ${plural(failures2.length-drawn.length,
drawn.length?"more failure":"failure")}`,table(["","Scenario","Why"],listed),notes.length>0&&`### Notes

${notes.join(`
`)}`,folded(`Scenarios: ${tallyText(rest)}`,table(["","Scenario","Time"],others),passed&&rest.length<=20),folded(`Requirements: ${requirements.length-unmet} of ${requirements.
length} met`,table(["Requirement","Result","Scenarios"],traced),unmet>0&&requirements.length<=50),folded("Images tested",table(["Service","Image","Digest"],images))].
filter(Boolean).join(`

`)}
`}var MOST_PER_CODE=20;function title({passed,expected}){return`The gate ${passed?"passed":"failed"} for commit ${expected.sha.slice(0,12)}`}function grounds({expected,
report}){let{needs:needs2={},matrix={},repeat=1,requirements=[],images=[]}=expected,suites=[...new Set(report.suites.map(({name:name2})=>name2))],jobs=Object.keys(
needs2);return[`${plural(report.scenarios.length,"scenario")} passed, in ${listOf(suites)}`,...jobs.length>0?[`${plural(jobs.length,"job")} succeeded: ${listOf(
jobs)}`]:[],...Object.entries(matrix).map(([key,values])=>`${key}: ${listOf(values)}`),...repeat>1?[`every scenario ran at least ${repeat} times`]:[],...requirements.
length>0?[`${plural(requirements.length,"requirement")} covered: ${listOf(requirements)}`]:[],...images.map(({service="a service",digest})=>`${service} ran ${digest}`)]}
function groups({reasons}){return[...groupBy(reasons,({code})=>code)].map(([code,group])=>{let others=group.length-MOST_PER_CODE,messages=group.slice(0,MOST_PER_CODE).
map(({message})=>clip(oneLine(message),400));return others>0&&messages.push(`\u2026 and ${grouped(others)} more`),{code,messages,hint:group.find(({hint})=>hint)?.
hint}})}function notesOf({report}){return[...new Set(report.suites.flatMap(({notes})=>notes))].slice(0,MOST_PER_CODE)}function drawVerdict(verdict,look){let blocks=verdict.
passed?[grounds(verdict).map(ground=>`${paint(look,"green",MARKS.passed)} ${oneLine(ground)}`)]:groups(verdict).map(({code,messages,hint})=>[paint(look,"red",`${MARKS.
failed} ${code}`),...indent([...messages,...hint?[paint(look,"dim",oneLine(hint))]:[]])]),notes=notesOf(verdict).map(note=>paint(look,"dim",`Note: ${oneLine(note)}`));
return paragraphs([...blocks,notes,[paint(look,verdict.passed?"green":"red",title(verdict))]]).join(`
`)}function drawVerdictMarkdown(verdict){let rows=groups(verdict).map(({code,messages,hint})=>tableRow([`\`${code}\``,[...messages,...hint?[hint]:[]].map(text2=>inline(
text2,400)).join("<br>")])),body=verdict.passed?grounds(verdict).map(ground=>`- ${inline(ground,400)}`):[tableHead(["Reason","What is wrong"]),...rows],notes=notesOf(
verdict).map(note=>`Note: ${inline(note,400)}`);return`${[`## ${ICONS[verdict.passed?"passed":"failed"]} ${title(verdict)}`,body.join(`
`),...notes].join(`

`)}
`}var REFERENCE2=/^(?:(?<service>[\w.-]+)\s*=\s*)?(?:\S+@)?(?<digest>sha256:[0-9a-f]{64})$/i;function parseImage(text2){let{service,digest}=REFERENCE2.exec(text2.
trim())?.groups??{};if(digest)return{service,digest:digest.toLowerCase()};throw new InputError(`"${text2}" does not name an image by its digest`,{hint:"Write SE\
RVICE=sha256:\u2026 or SERVICE=NAME@sha256:\u2026, with all 64 digits. A tag can move, so it proves nothing."})}function digestsOf({id:id2,digests}){return[...digests.
map(digest=>digest.slice(digest.lastIndexOf("@")+1)),id2]}function otherImages({suites},expected){let uses=suites.flatMap(suite=>Object.entries(suite.images).map(
([name2,image])=>({suite,name:name2,image}))),listed=expected.map(({service,digest})=>{let ran=uses.filter(({name:name2,image})=>name2===(service??name2)&&digestsOf(
image).includes(digest)),meant=uses.filter(({suite,name:name2})=>service?name2===service:ran.some(use=>use.name===name2&&use.suite.name===suite.name));return{service,
digest,ran,meant}}),strays=uses.filter(use=>listed.some(({meant})=>meant.includes(use))&&!listed.some(({ran})=>ran.includes(use))),others=strays.map(use=>{let digests=new Set(
listed.filter(({meant})=>meant.includes(use)).map(({digest})=>digest));return{message:`${suiteLabel(use.suite)} tested ${use.name} as ${digestsOf(use.image)[0]}\
, not ${[...digests].join(" or ")}`,hint:"Build the image once, and run the suite on that image by its digest."}}),known=[...new Set(uses.map(({name:name2})=>name2))],
unused=listed.filter(({ran,meant})=>ran.length===0&&!meant.some(use=>strays.includes(use))).map(({service,digest,meant})=>meant.length>0?{message:`no suite test\
ed ${service} as ${digest}`}:{message:service?`no report has a service named ${service}`:`no service ran ${digest}`,hint:known.length>0?`The services were ${listOf(
known)}.`:void 0});return[...others,...unused].map(reason=>({code:"OTHER_IMAGE",...reason}))}import{posix as posix3}from"node:path";function replaces(later,earlier){let done=new Set(later.suites.map(suiteLabel));return(later.job?.attempt??0)>(earlier.job?.attempt??0)&&later.sha===earlier.sha&&
earlier.suites.every(suite=>done.has(suiteLabel(suite))||suite.declared.length===0)}function noteOn({job,scenarios}){let ids=scenarios.filter(isFailure).map(({id:id2})=>id2),
which=ids.length>0?` (${listOf(ids)})`:"";return`Attempt ${job?.attempt} of ${job?.name} did not pass${which}, and a later attempt replaced it.`}function latestAttempts(sources){
let jobs=groupBy(sources,({report})=>report.job?.name??""),isReplaced=({report})=>report.job&&jobs.get(report.job.name)?.some(other=>other.report.job&&replaces(
other.report,report));return{kept:sources.filter(source=>!isReplaced(source)),notes:sources.filter(source=>isReplaced(source)&&!source.report.passed).map(({report})=>noteOn(
report))}}var caseSchema2=object({name:string2(),status:_enum(["passed","failed","skipped"]),ms:number2(),message:string2().optional()}),stepSchema=object({verb:string2(),
title:string2(),id:string2().optional(),status:_enum(["passed","failed","skipped"]),at:number2().describe("Milliseconds from the start of the scenario."),ms:number2(),
findings:array(findingSchema).optional().describe("What a check found, pinned flaws included."),evidence:array(evidenceSchema).optional().describe("What a check\
 did, whether or not it found anything."),cases:array(caseSchema2).optional().describe("Another tool's own test cases.")}),eventSchema=object({at:number2().describe(
"Milliseconds from the start of the scenario."),kind:_enum(["fault","heal","start","ready","stop","exit","log"]),service:string2().optional(),text:string2()}),runSchema=object(
{matrix:record(string2(),string2()),repetition:number2().describe("Counted from 1."),status:_enum(["passed","failed","skipped"]),ms:number2(),message:string2().
optional()}),scenarioSchema2=object({id:string2(),name:string2().optional(),suite:string2().describe("The `name` of the scenario's entry in `suites`."),status:_enum(
["passed","failed","flaky","skipped"]),codes:array(string2()).describe("The codes of the findings that failed the scenario."),ms:number2(),covers:array(string2()),
uncovered:array(string2()).optional().describe("The requirement ids of the skipped tests in a JUnit file."),place:placeSchema.optional(),steps:array(stepSchema).
describe("Of the first run that failed, or else of the first run."),timeline:array(eventSchema).describe("Faults, restarts and the last log lines of that same r\
un."),runs:array(runSchema).optional().describe("Every run, when the scenario has a matrix or is repeated."),idle:object({first:string2().describe("The id of th\
e first case of its entry in the suite."),count:number2().describe("How many cases that entry has."),rules:array(string2())}).optional().describe("What a case l\
eft unexercised of its order rules. A merge fails on what all cases of an entry left."),failure:problemSchema.optional(),rerun:string2().optional().describe("Th\
e command that runs this scenario alone.")}),suiteSchema2=object({name:string2().describe("The suite file's path in its repository. What ran without its scenari\
os has another name."),shard:object({index:number2(),total:number2()}).optional(),declared:array(string2()).describe("The id of every scenario in the file, whet\
her or not it was selected."),only:array(string2()).optional().describe("The ids that the run was limited to, before it took its shard."),images:record(string2(),
object({name:string2(),id:string2(),digests:array(string2())})).describe("The image that each service ran."),errors:array(problemSchema).describe("What stopped \
the run, such as a stack that never got ready."),notes:array(string2()).describe("What is worth knowing and does not change the result."),imported:boolean2().optional().
describe("Read from another tool's JUnit file, which `name` is the path of."),inherited:boolean2().optional().describe("Imported by another report that was merg\
ed in, so a later file at that path does not replace it.")}),reportSchema=object({version:literal(1),sha:string2().nullable().describe("The commit that was test\
ed, or null outside a repository."),passed:boolean2(),startedAt:string2().describe("ISO 8601."),ms:number2(),job:object({name:string2().describe("The same in ev\
ery attempt, and different for each leg of a matrix."),attempt:number2().describe("Counted from 1.")}).optional().describe("The CI job that wrote the report. Wh\
en reports are merged, its latest attempt replaces the others."),suites:array(suiteSchema2),scenarios:array(scenarioSchema2)});function hasPassed({suites,scenarios}){
return scenarios.length>0&&scenarios.every(({status})=>status==="passed")&&suites.every(({errors})=>errors.length===0)}function withoutResult(name2,ids,scenarios=[]){let present=new Set(scenarios.map(({id:id2})=>id2)),absent=[...new Set(ids)].filter(id2=>!present.has(id2));return absent.
length>0?[{code:"MISSING_SCENARIO",message:`${name2} has no result for ${listOf(absent)}`}]:[]}function shardGaps(suites,ran){let shards=suites.flatMap(suite=>suite.
shard?{...suite,...suite.shard}:[]);return[...groupBy(shards,({name:name2,total})=>`${total} ${name2}`).values()].flatMap(group=>{let{name:name2="",total=0}=group[0]??
{},present=new Set(group.map(({index})=>index)),absent=[];for(let index=1;index<=total&&absent.length<1e3;index++)present.has(index)||absent.push(`${index}/${total}`);
if(absent.length>0){let message=`${name2} has no report for shard ${listOf(absent)}`;return[{code:"MISSING_SHARD",about:name2,message,hint:"Its job may have bee\
n cancelled, or never started."}]}if(group.some(({errors})=>errors.length>0))return[];let dealt=group.flatMap(({only,declared})=>only??declared),hint="No shard \
took it. Give every shard the same `timings` and `only`.";return withoutResult(name2,dealt,ran.get(name2)).map(gap=>({...gap,about:name2,hint}))})}function idleGaps(about,scenarios){
return[...groupBy(scenarios,({idle})=>idle?.first).values()].flatMap(cases=>{let{first:first2,count,rules=[]}=cases[0]?.idle??{},ids=new Set(cases.map(({id:id2})=>id2));
if(ids.size!==count)return[];let results=scenarios.filter(({id:id2})=>ids.has(id2));return rules.filter(rule=>results.every(({idle})=>idle?.rules.includes(rule))).
map(rule=>({code:"INVALID_SCENARIO_INCOMPLETE",about,message:`${first2} and its other cases: ${rule}`}))})}function partGaps(reports){let suites=reports.flatMap(
report=>report.suites),scenarios=reports.flatMap(report=>report.scenarios),ran=groupBy(scenarios,({suite})=>suite);return[...shardGaps(suites,ran),...[...ran].flatMap(
([name2,own2])=>idleGaps(name2,own2))]}function suitesWithoutGaps(report,code){let stored=new Set(partGaps([report]).flatMap(gap=>!code||gap.code===code?gap.message:
[]));return report.suites.filter(({errors})=>!errors.some(({message})=>stored.has(message)))}function otherCommits(sources,sha){let short=commit=>commit?`commit\
 ${commit.slice(0,12)}`:"no commit";return sources.filter(({report})=>report.sha!==sha&&!(sha&&report.sha?.startsWith(sha))).map(({file,report})=>({code:"OTHER_\
COMMIT",about:file,message:`${file} is for ${short(report.sha)}, not ${short(sha)}`}))}function gapsIn({sources,unreadable},sha){let contradictions=sources.filter(
({report})=>!report.passed&&hasPassed(report)).map(({file})=>({file,problem:{message:`${file} says that it did not pass, and not why`}}));return[...[...unreadable,
...contradictions].map(({file,problem})=>({code:"UNREADABLE_REPORT",about:file,...problem})),...otherCommits(sources,sha),...partGaps(sources.map(({report})=>report))]}function withImports({sources,imports},overwritten){let inherited=new Set(sources.flatMap(source=>{let isOwn=source.file===overwritten&&!source.report.job;return source.
report.suites.flatMap(suite=>suite.imported&&(suite.inherited||!isOwn)?suite.name:[])})),fresh=new Set(imports.map(({suite})=>suite.name).filter(name2=>!inherited.
has(name2))),kept=sources.map(({report})=>({suites:report.suites.filter(({name:name2})=>!fresh.has(name2)),scenarios:report.scenarios.filter(({suite})=>!fresh.has(
suite))})),read={suites:imports.map(({suite})=>suiteSchema2.parse(suite)),scenarios:imports.map(({scenario})=>scenarioSchema2.parse(scenario))};return[...kept,read].
map(({suites,scenarios})=>({suites:suites.map(suite=>suite.imported&&inherited.has(suite.name)?{...suite,inherited:!0}:suite),scenarios}))}function union2(all){let lists=all.filter(({length})=>length>0),seen=new Set;return lists.flatMap(list2=>{let fresh=list2.map(item=>({item,key:lists.length>1?JSON.
stringify(item):""})).filter(({key})=>!seen.has(key));for(let{key}of fresh)seen.add(key);return fresh.map(({item})=>item)})}function busyTime(reports){let spans=reports.
map(({startedAt,ms})=>({start:Date.parse(startedAt)||0,ms})),busy=0,until=Number.NEGATIVE_INFINITY;for(let{start,ms}of spans.sort((a,b)=>a.start-b.start))busy+=
Math.max(0,ms-Math.max(0,until-start)),until=Math.max(until,start+ms);return busy}function inDeclaredOrder(scenarios,suites){let ranks=new Map,next=0;for(let{name:name2,
declared}of suites){let ids=ranks.get(name2)??new Map;for(let id2 of declared)ids.has(id2)||ids.set(id2,next++);ranks.set(name2,ids)}let rankOf=({suite,id:id2})=>ranks.
get(suite)?.get(id2)??next;return scenarios.toSorted((a,b)=>rankOf(a)-rankOf(b))}function entry(name2,more){return{name:name2,declared:[],images:{},errors:[],notes:[],
...more}}function mergeReports(collected,{commit,overwritten}={}){let{imports,unreadable}=collected,{kept:sources,notes}=latestAttempts(collected.sources),reports=sources.
map(({report:report2})=>report2),sha=commit??reports[0]?.sha??null,gaps=gapsIn({sources,unreadable},sha),parts=sources.map(({file,report:report2})=>({file,report:{
...report2,suites:suitesWithoutGaps(report2)}})),bodies=withImports({sources:parts,imports},overwritten),scenarios=union2(bodies.map(body=>body.scenarios)),suites=union2(
[...bodies.map(body=>body.suites),gaps.map(({code:_code,about,...problem})=>entry(about,{errors:[problem]}))]),[first2]=suites;return first2&&notes.length>0&&(suites[0]=
{...first2,notes:[...new Set([...first2.notes,...notes])]}),{report:{version:1,sha,passed:hasPassed({suites,scenarios}),startedAt:reports.map(({startedAt})=>startedAt).
sort()[0]??new Date().toISOString(),ms:reports.length>0?busyTime(reports):scenarios.reduce((sum,{ms})=>sum+ms,0),...reports.length===1&&reports[0]?.job&&{job:reports[0].
job},suites,scenarios:inDeclaredOrder(scenarios,suites)},gaps}}var CODES4=["JOB_NOT_SUCCESSFUL","NO_REPORTS","UNREADABLE_REPORT","OTHER_COMMIT","MISSING_SUITE","MISSING_SHARD","SUITE_ERROR","FAILED_SCENARIO","FLAKY_SCENARIO",
"SKIPPED_SCENARIO","MISSING_SCENARIO","MISSING_RUN","INVALID_SCENARIO_INCOMPLETE","UNCOVERED_REQUIREMENT","OTHER_IMAGE"];var CODE_OF={failed:"FAILED_SCENARIO",flaky:"FLAKY_SCENARIO",skipped:"SKIPPED_SCENARIO"};function namer(report){let many=hasManySuites(report);return({id:id2,suite})=>many&&
suite!==id2?`${id2} of ${suite}`:id2}function unpassedScenarios(report){let nameOf3=namer(report);return report.scenarios.flatMap(scenario=>{let{status,runs}=scenario;
if(status!=="passed")return[{code:CODE_OF[status],message:`${nameOf3(scenario)}: ${reasonOf(scenario)}`}];let run2=runs?.find(each=>each.status==="skipped");return run2?
[{code:"MISSING_RUN",message:`${nameOf3(scenario)}: ${runLabel(run2)} skipped`}]:[]})}function missingScenarios({suites,scenarios}){let ran=groupBy(scenarios,({
suite})=>suite);return[...groupBy(suites,({name:name2})=>name2)].flatMap(([name2,parts])=>{let ids=parts.flatMap(({declared})=>declared);return withoutResult(name2,
ids,ran.get(name2))})}function runsOf({runs}){return runs??[{matrix:{},repetition:1}]}function cellsMissing(runs,matrix={}){let used=Object.entries(matrix).filter(
([key])=>runs.some(run2=>Object.hasOwn(run2.matrix,key)));return used.reduce((partial2,[key,values])=>partial2.flatMap(cell=>values.map(value=>({...cell,[key]:value}))),
[{}]).filter(cell=>!runs.some(run2=>Object.entries(cell).every(([key,value])=>run2.matrix[key]===value))).map(cell=>`did not run${used.length>0?` with ${cellLabel(
cell)}`:""}`)}function cellsShort(runs,repeat){return[...groupBy(runs,({matrix})=>cellLabel(matrix))].flatMap(([cell,group])=>{let times=new Set(group.map(({repetition})=>repetition)).
size;return times<repeat?`ran ${plural(times,"time")}${cell&&` with ${cell}`}, not ${repeat}`:[]})}function missingRuns(report,{matrix={},repeat=1}){let nameOf3=namer(
report),imported=new Set(report.suites.filter(suite=>suite.imported).map(({name:name2})=>name2)),own2=report.scenarios.filter(({suite})=>!imported.has(suite)),unused=Object.
keys(matrix).filter(key=>!own2.some(({runs})=>runs?.some(run2=>Object.hasOwn(run2.matrix,key)))).map(key=>`no scenario has "${key}" in its matrix`),short=[...groupBy(
own2,nameOf3)].filter(([,parts])=>parts.every(({status})=>status==="passed")).flatMap(([name2,parts])=>{let runs=parts.flatMap(runsOf);return[...cellsMissing(runs,
matrix),...cellsShort(runs,repeat)].map(lack=>`${name2} ${lack}`)});return[...unused,...short].map(message=>({code:"MISSING_RUN",message}))}var ENDINGS=new Map([["failure","failed"],["cancelled","was cancelled"],["skipped","was skipped"]]);function unsuccessfulJobs({needs:needs2={}}){return Object.entries(
needs2).filter(([,{result}])=>result!=="success").map(([job,{result}])=>({code:"JOB_NOT_SUCCESSFUL",message:`the job ${job} ${ENDINGS.get(result)??`ended as "${result}\
"`}`}))}function noReports({suites,scenarios}){let imported=new Set(suites.filter(suite=>suite.imported).map(({name:name2})=>name2));return scenarios.some(({suite})=>!imported.
has(suite))?[]:[{code:"NO_REPORTS",message:"there is no report of any scenario"}]}function missingSuites({suites},expected){let present=[...new Set(suites.filter(
({declared})=>declared.length>0).map(({name:name2})=>name2))],hint=present.length>0?`There are reports for ${listOf(present)}.`:void 0;return(expected.suites??[]).
filter(name2=>!present.includes(posix3.normalize(name2))).map(name2=>({code:"MISSING_SUITE",message:`${name2} has no results`,hint}))}function suiteErrors({suites},gaps){
let told=new Set(gaps.map(({message})=>message));return suites.flatMap(suite=>suite.errors.filter(({message})=>!told.has(message)).map(({message})=>({code:"SUIT\
E_ERROR",message:`${suiteLabel(suite)}: ${message}`})))}function uncoveredRequirements({scenarios},{requirements=[]}){let covered=new Map(requirementsOf(scenarios).
map(requirement=>[requirement.id,requirement]));return[...new Set(requirements)].flatMap(id2=>{let requirement=covered.get(id2);if(requirement?.status==="passed")
return[];let unpassed=requirement?.scenarios.flatMap(each=>statusFor(id2,each)==="passed"?[]:each.id);return[{code:"UNCOVERED_REQUIREMENT",message:unpassed?`${id2}\
 rests on ${listOf(unpassed)}, which did not pass`:`no scenario covers ${id2}`}]})}function judge2(collected,expected){if(!/^[0-9a-f]{7,64}$/i.test(expected.sha))
throw new InputError(`"${expected.sha}" is not a commit's SHA`,{hint:"Give at least its first 7 digits."});let{report,gaps}=mergeReports(collected,{commit:expected.
sha.toLowerCase()}),reasons=[...unsuccessfulJobs(expected),...noReports(report),...gaps.flatMap(({code,message,hint})=>code==="MISSING_SCENARIO"?[]:{code,message,
hint}),...missingSuites(report,expected),...suiteErrors(report,gaps),...unpassedScenarios(report),...missingScenarios(report),...missingRuns(report,expected),...uncoveredRequirements(
report,expected),...otherImages(report,expected.images??[])];return reasons.sort((a,b)=>CODES4.indexOf(a.code)-CODES4.indexOf(b.code)),{passed:reasons.length===
0,reasons,expected,report}}import{existsSync as existsSync7,readFileSync as readFileSync4,realpathSync,statSync as statSync4}from"node:fs";import{basename,dirname as dirname5,join as join12,
resolve as resolve13}from"node:path";var LONGEST_MESSAGE=4e3;async function parseXml(xml,name2){let{XMLParser,XMLValidator}=await import("./fxp-XSVLCAAF.js");if(!xml.trim())throw new InputError(
`${name2} is empty`);let valid=XMLValidator.validate(xml.trimStart());if(valid!==!0)throw new InputError(`${name2} is not XML, or was cut short: ${valid.err.msg}`);
try{return new XMLParser({ignoreAttributes:!1,attributeNamePrefix:"",attributesGroupName:"attributes",textNodeName:"text",alwaysCreateTextNode:!0,parseTagValue:!1,
htmlEntities:!0,removeNSPrefix:!0,updateTag:tag=>!tag.startsWith("system-"),isArray:(_name,_path,_isLeaf,isAttribute)=>!isAttribute}).parse(xml)}catch(error2){throw new InputError(
`${name2} cannot be read as XML: ${messageOf(error2)}`)}}function msOf({attributes}){let time2=attributes?.time??"",ms=Math.round(Number(time2.replaceAll(",",time2.
includes(".")?"":"."))*1e3);return Number.isFinite(ms)&&ms>0?ms:0}function textOf4(nodes){let parts=nodes.flatMap(({attributes,text:text2=""})=>{let message=attributes?.
message??"";return text2.includes(message)?[text2]:[message,text2]});return clip(printable(parts.join(`
`)).trim(),LONGEST_MESSAGE)||void 0}function failuresIn({failure:failure2=[],error:error2=[]}){return[...failure2,...error2]}function caseOf(node2,suite){let{name:name2="\
unnamed",classname="",status=""}=node2.attributes??{},prefix=classname&&classname!==suite&&classname!==name2?`${classname} \u203A `:"",covers=(node2.properties??
[]).flatMap(({property=[]})=>property).flatMap(({attributes})=>attributes?.name==="covers"&&attributes.value||[]),test={name:printable(prefix+name2),ms:msOf(node2),
covers},failures2=failuresIn(node2);if(failures2.length>0||/^(fail|error)/i.test(status))return{...test,status:"failed",message:textOf4(failures2)};let retried=[
...node2.flakyFailure??[],...node2.flakyError??[]];return retried.length>0?{...test,status:"failed",flaky:!0,message:`passed only when retried: ${textOf4(retried)??
""}`}:node2.skipped||/^(skip|notrun|disabled)/i.test(status)?{...test,status:"skipped",message:textOf4(node2.skipped??[])}:{...test,status:"passed"}}function groupsOf(node2,path){
let{name:name2="",failures:failures2="0",errors="0"}=node2.attributes??{},titles=name2&&name2!==path.at(-1)?[...path,name2]:path,below2=(node2.testsuite??[]).flatMap(
child=>groupsOf(child,titles)),cases=(node2.testcase??[]).map(child=>caseOf(child,name2)),own2=failuresIn(node2),counted=Number(failures2)>0||Number(errors)>0,explained=cases.
some(isFailure)||below2.some(group=>group.cases.some(isFailure));if(own2.length>0||counted&&!explained){let message=textOf4(own2)??"it counts a failure or an er\
ror that is in none of its tests";cases.push({name:printable(name2)||"the suite",status:"failed",ms:0,message})}return cases.length>0?[{title:printable(titles.join(
" \u203A "))||"tests",cases},...below2]:below2}function statusOf(cases){return cases.some(isFailure)?"failed":cases.some(({status})=>status==="passed")?"passed":
"skipped"}function coveredBy(cases){return[...new Set(cases.flatMap(({covers=[]})=>covers))]}async function importJunit(xml,name2,redactor=new Redactor){let document=redactor.
deep(await parseXml(xml,name2),["status","time","failures","errors"]),roots=[...document.testsuites??[],...document.testsuite??[]];if(roots.length===0)throw new InputError(
`${name2} is not a JUnit file: it has no <testsuites> or <testsuite>`);let groups2=roots.flatMap(root=>groupsOf(root,[])),all=groups2.flatMap(({cases})=>cases);
if(all.length===0)throw new InputError(`${name2} holds no test`);let elapsed=0,steps2=groups2.map(({title:title2,cases})=>{let at=elapsed;for(let{ms}of cases)elapsed+=
ms;let kept=cases.map(({flaky:_flaky,covers:_covers,...test})=>test);return{verb:"junit",title:title2,status:statusOf(cases),at,ms:elapsed-at,cases:kept}}),failed=all.
filter(isFailure),skipped=all.filter(({status})=>status==="skipped"),uncovered=coveredBy(skipped),notes=skipped.length>0?[`${name2}: ${skipped.length} of ${plural(
all.length,"test")} skipped`]:[];return{suite:{name:name2,imported:!0,declared:[name2],images:{},errors:[],notes},scenario:{id:name2,name:plural(all.length,"tes\
t"),suite:name2,status:failed.length>0&&failed.every(({flaky})=>flaky)?"flaky":statusOf(all),codes:[],ms:elapsed,covers:coveredBy(all).filter(id2=>!uncovered.includes(
id2)),uncovered:uncovered.length>0?uncovered:void 0,steps:steps2,timeline:[],failure:failed.length>0?{message:`${failed.length} of ${plural(all.length,"test")} \
failed`}:void 0}}}var REPORT_BYTES=256*1024*1024;function parse4(text2,name2){if(!text2.trim())throw new InputError(`${name2} is empty`);try{return JSON.parse(text2)}catch(error2){
throw new InputError(`${name2} is not JSON, or was cut short: ${messageOf(error2)}`)}}function readReport(path){let name2=shownPath(path),data=parse4(readText(path,
REPORT_BYTES),name2);if(isMap(data)&&typeof data.version=="number"&&data.version>1&&"scenarios"in data)throw new InputError(`${name2} is a version ${data.version}\
 report, and this release reads version 1`,{hint:"Use the same release of acceptance that wrote it."});let result=reportSchema.safeParse(data);if(result.success)
return result.data;let[issue2]=result.error.issues,where=issue2?.path.length?`${toDotPath(issue2.path)}: `:"";throw new InputError(`${name2} is not a report of \
acceptance (${where}${issue2?.message})`)}async function expand(pattern2,inside){let{glob}=await import("./dist-XAAFIIUC.js"),options={caseSensitiveMatch:!1,absolute:!0,dot:!0,expandDirectories:!1,
ignore:["**/{node_modules,.git}/**"]},matches=existsSync7(pattern2)?[resolve13(pattern2)]:await glob(pattern2,{...options,onlyFiles:!1});return(await Promise.all(
matches.map(path=>statSync4(path,{throwIfNoEntry:!1})?.isDirectory()?glob(`**/${inside}`,{...options,cwd:path}):path))).flat().sort(new Intl.Collator("en",{numeric:!0}).
compare)}function isOurs(path){return basename(path)==="junit.xml"&&existsSync7(path)&&existsSync7(join12(dirname5(path),"report.json"))&&readFileSync4(path).subarray(
0,100).includes('<testsuites name="acceptance" ')}async function find(patterns,inside,wanted=()=>!0){let found=await Promise.all(patterns.map(async pattern2=>(await expand(
pattern2,inside)).filter(wanted)));return{paths:[...new Map(found.flat().map(path=>[existsSync7(path)?realpathSync(path):path,path])).values()],unmatched:patterns.
filter((_,index)=>found[index]?.length===0)}}async function collect({reports,junit=[]},redactor=new Redactor){let unreadable=[];async function readAll(noun,{paths,
unmatched},read){for(let file of unmatched)unreadable.push({file,problem:{message:`${file} ${existsSync7(file)?"holds":"matches"} no ${noun}`}});let results=[];
for(let path of paths)try{results.push(await read(path,shownPath(path)))}catch(error2){if(!(error2 instanceof KnownError))throw error2;unreadable.push({file:shownPath(
path),problem:redactor.deep(problemOf(error2))})}return results}let sources=await readAll("report.json",await find(reports,"report.json"),(path,file)=>({file,report:readReport(
path)})),imports=await readAll("JUnit file",await find(junit,"*.xml",path=>!isOurs(path)),(path,file)=>importJunit(readText(path,REPORT_BYTES),file,redactor));return{
sources,imports,unreadable}}import{existsSync as existsSync8,realpathSync as realpathSync2}from"node:fs";import{basename as basename2,dirname as dirname6,join as join13,relative as relative3,
sep as sep3}from"node:path";async function commitOf(dir){let result=await runCommand("git",["rev-parse","HEAD"],{cwd:dir}).catch(()=>{});return result?.exitCode===0?result.stdout.trim():process.
env.GITHUB_SHA??null}function repositoryPath(file){let real=existsSync8(dirname6(file))?join13(realpathSync2(dirname6(file)),basename2(file)):file,root=dirname6(
real);for(;!existsSync8(join13(root,".git"))&&root!==dirname6(root);)root=dirname6(root);return relative3(existsSync8(join13(root,".git"))?root:process.cwd(),real).
replaceAll(sep3,"/")}import{resolve as resolve16}from"node:path";import{dirname as dirname8,join as join16,resolve as resolve15}from"node:path";import{existsSync as existsSync9,readFileSync as readFileSync6}from"node:fs";import{mkdir as mkdir4,readdir,rm as rm3,writeFile as writeFile6}from"node:fs/promises";
import{join as join15}from"node:path";import{randomUUID as randomUUID2}from"node:crypto";import{mkdir as mkdir3,rename as rename2,rm as rm2,writeFile as writeFile5}from"node:fs/promises";import{dirname as dirname7,
join as join14}from"node:path";import{createHash as createHash4}from"node:crypto";var pageAssets=async()=>({script:'"use strict";(()=>{var Ie=String.raw`(\\d+(?:\\.\\d+)?) ?(ns|us|\xB5s|ms|s|m|h)`,lt=new RegExp(`^-?(?:${Ie} ?)+$`);function E(e){if(\
e<99.5)return`${Math.round(e)}ms`;if(e<59950)return`${Number((e/1e3).toFixed(1))}s`;let t=Math.round(e/1e3);return`${Math.floor(t/60)}m${t%60?`${t%60}s`:""}`}fu\
nction O(e,t){let r=new Map;for(let o of e){let i=t(o),s=r.get(i);s?s.push(o):r.set(i,[o])}return r}function R(e){return De.test(e)}var De=/^-?[0-9]+$/;function\
 M(e){return Ve.test(e)}var Ve=/^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?(?:[eE][+-]?\\d+)?$/;function W(e,t){if(R(e))return Number.isSafeInteger(Number.parseInt(e,10));let r=\
Number.parseFloat(e);if(Number.isInteger(r)&&!Number.isSafeInteger(r))return!1;let o=String(r);if(e===o)return!0;let i=ce(e),s=ce(o);return!!(i===s||t?.approx==\
=!0&&s.length>=14&&i.startsWith(s.substring(0,14)))}var C=(function(e){return e.underflow="underflow",e.overflow="overflow",e.truncate_integer="truncate_integer\
",e.truncate_float="truncate_float",e})({});function X(e){if(W(e,{approx:!1}))return;if(R(e))return C.truncate_integer;let t=Number.parseFloat(e);return Number.\
isFinite(t)?t===0?C.underflow:C.truncate_float:C.overflow}function ce(e){let{start:t,end:r}=qe(e),o=e.substring(t,r),i=o.indexOf(".");return i===-1?o:o.substrin\
g(0,i)+o.substring(i+1)}function qe(e){let t=0;for(e[0]==="-"&&t++;e[t]==="0"||e[t]===".";)t++;let r=e.lastIndexOf("e");for(r===-1&&(r=e.lastIndexOf("E")),r===-\
1&&(r=e.length);(e[r-1]==="0"||e[r-1]===".")&&r>t;)r--;return{start:t,end:r}}var He=Symbol.for("lossless-json.LosslessNumber"),v=class{value;isLosslessNumber=!0\
;get[He](){return!0}constructor(t){if(!M(t))throw new Error(`Invalid number (value: "${t}")`);this.value=t}valueOf(){let t=X(this.value);if(t===void 0||t===C.tr\
uncate_float)return Number.parseFloat(this.value);if(R(this.value))return BigInt(this.value);throw new Error(`Cannot safely convert to number: the value \'${this\
.value}\' would ${t} and become ${Number.parseFloat(this.value)}`)}toString(){return this.value}};function q(e){return String(e).replace(/\\B(?=(\\d{3})+$)/g,",")}\
function k(e,t){return`${q(e)} ${t}${e===1?"":"s"}`}var z=["failed","flaky","skipped","passed"];function A({status:e}){return e==="failed"||e==="flaky"}function\
 T(e){return e.toSorted((t,r)=>z.indexOf(t.status)-z.indexOf(r.status))}function I(e){let t=O(e,({status:r})=>r);return z.map(r=>({status:r,count:t.get(r)?.leng\
th??0})).filter(({count:r})=>r)}function L(e){return I(e).map(({status:t,count:r})=>`${q(r)} ${t}`).join(", ")}function fe({passed:e,scenarios:t}){let r=k(t.len\
gth,"scenario"),o=t.filter(A).length;return e?`${r} passed`:o>0?`${q(o)} of ${r} failed`:t.some(({status:i})=>i==="passed")?"The run is incomplete":"No scenario\
 ran"}function Z({name:e,shard:t}){return t?`${e} (shard ${t.index}/${t.total})`:e}function le({suites:e}){return e.some(({name:t})=>t!==e[0]?.name)}function Q(\
e){return Object.entries(e).map(([t,r])=>`${t}=${r}`).join(", ")}function Y({matrix:e,repetition:t}){return[Q(e),`run ${t}`].filter(Boolean).join(", ")}function\
 pe({failure:e,status:t}){return e?.message??(t==="skipped"?"did not run":t)}function ee(e,{status:t,uncovered:r}){return t==="passed"&&r?.includes(e)?"skipped"\
:t}function de(e){let t=T(e.flatMap(i=>[...new Set([...i.covers,...i.uncovered??[]])].map(c=>({id:c,scenario:i,status:ee(c,i)}))));if(t.length===0)return[];let{\
compare:r}=new Intl.Collator("en",{numeric:!0}),o=[...O(t,({id:i})=>i)].map(([i,s])=>({id:i,status:s[0]?.status??"skipped",scenarios:s.map(({scenario:c})=>c)}))\
;return T(o.sort((i,s)=>r(i.id,s.id)))}var me=JSON.parse(document.getElementById("data")?.textContent??""),{report:w}=me,ge=new Map(me.screenshots),Pe=new Map(w\
.scenarios.map((e,t)=>[e,t]));function N(e){return`scenario-${Pe.get(e)}`}var Be=/\\x1b(?:\\[[0-?]*[ -/]*[@-~]|\\][^\\x07\\x1b\\n]*(?:\\x07|\\x1b\\\\))/g,Ke=/[^\\P{Cc}\\n\\t\
]|[\\p{Cs}\\ufffe\\uffff\\u202a-\\u202e\\u2066-\\u2069]/gu;function D(e){return e.replace(Be,"").replace(/\\r\\n?|[\\u0085\\u2028\\u2029]/g,`\n`).replace(Ke,t=>t<" "?String.\
fromCharCode(9216+t.charCodeAt(0)):"\\uFFFD")}function he(e){return D(e).replace(/\\s+/g," ").trim()}function _(e,t){return e.length<=t?e:`${e.slice(0,t-1).replac\
e(/[\\ud800-\\udbff]$/,"")}\\u2026`}var H=String.raw`\\p{DI}\\p{Cf}\\0-\\x08\\x0e-\\x1a\\x1c-\\x1f\\x7f-\\x9f`,en=new RegExp(String.raw`(#[${H}]*#[${H}]*)(?=\\[)`,"gu"),tn=ne\
w RegExp(String.raw`^([\\p{Zs}\\t\\v\\f${H}]*:)(?=[${H}]*:)`,"gmu");function be(e,t){if(t)if(typeof t=="string")e.append(D(t));else if(t instanceof Node)e.append(t)\
;else for(let r of t)be(e,r)}function n(e,t,...r){let o=document.createElement(e);for(let[i,s]of Object.entries(typeof t=="string"?{class:t}:t))s&&o.setAttribut\
e(i,s);return be(o,r),o}function $(e,t,r){let o=n("button",e,t);return o.addEventListener("click",r),o}function j(e,...t){return n("div",{class:"scroller",tabin\
dex:"0",role:"group","aria-label":e},t)}function b(e,t=e){return n("span",{class:`icon ${e}`,role:t&&"img","aria-label":t,title:t})}function g(e,t,r,o){let i=0;\
function s(u){let a=t.slice(i,i+u).map(p=>o(p));return e.append(...a),i+=a.length,c.textContent=`Show more (${(t.length-i).toLocaleString("en")} left)`,c.hidden\
=i===t.length,a[0]}let c=$("more","",()=>{let u=s(i),a=u?.querySelector("summary")??u;a instanceof HTMLElement&&(a===u&&(a.tabIndex=-1),a.focus({preventScroll:!\
0}))});return s(r),t.length>r?c:""}var V=100;function P({file:e,line:t,column:r}){return`${e}:${t}:${r}`}function F(e){return D(e).replaceAll(`\n`," ")}function \
ye({source:e,line:t,column:r,length:o}){let i=e.map(p=>p.replace(/\\r?\\n$|\\r$/,"")),s=i.at(-1)??"",c=Math.max(0,r-1),u=s.slice(0,c),a=c+Math.max(0,o);return{lead\
:i.slice(0,-1).map((p,x)=>({line:t-i.length+1+x,text:_(F(p),2*V)})),before:F(u.length>V?`\\u2026${u.slice(-V/2).replace(/^[\\udc00-\\udfff]/,"")}`:u),marked:_(F(s.\
slice(c,a)),V),after:_(F(s.slice(a)),V)}}var we=100;function S(e,...t){return n("figure","",e&&n("figcaption","",e),t)}function B(e,t=()=>""){let r=n("div","lin\
es");return[r,g(r,e,we,o=>n("div",t(o),o||" "))]}function te({title:e,columns:t,rows:r,flagged:o}){let i=new Set(o),s=n("tbody",""),c=g(s,[...r.entries()],we,([\
a,p])=>n("tr",i.has(a)?"flagged":"",i.size>0&&n("td","flag",i.has(a)&&b("failed","shows the problem")),p.map(x=>n("td","",x)))),u=t.map(a=>n("th",{scope:"col"},\
a));return[j(e,n("table","",n("thead","",n("tr","",i.size>0&&n("td","flag"),u)),s)),c]}function ne(e){let{title:t}=e;switch(e.kind){case"text":return S(t,B(e.li\
nes));case"log":return S([t,n("span","quiet"," log")],B(e.lines));case"diff":return S(t,B(e.lines,r=>r[0]==="+"?"added":r[0]==="-"?"removed":"quiet"));case"tabl\
e":return S(t,te(e));case"image":{let r=ge.get(e.path);return r?S(t,n("img",{alt:t,src:`data:image/png;base64,${r}`})):S(t,B([`${e.path} is not included in this\
 page.`]))}}}function Ue(e){let{lead:t,before:r,marked:o,after:i}=ye(e),s=(u,...a)=>n("div","",n("span","number",String(u)),n("span","",a)),c=n("div","lines sou\
rce",t.map(({line:u,text:a})=>s(u,a)),s(e.line,r,n("mark","",o||" "),i));return S(n("code","",P(e)),e.source.length>0&&c)}function K({message:e,place:t,evidence\
:r,hint:o},i){return[n("p","message",e),t&&Ue(t),i,r?.map(ne),o&&n("p","hint",o)]}function Je({code:e,message:t,evidence:r}){return n("div","finding",n("p","",n\
("code","code",e)," ",t),r.map(ne))}function Ge(e){let t=n("ul","cases"),r=g(t,T(e),20,({name:o,status:i,ms:s,message:c})=>n("li","",b(i),n("span","",o),n("span\
","time",E(s)),c&&n("pre","",c)));return S(`Test cases: ${L(e)}`,t,r)}function U({status:e,verb:t,title:r}){let o=r.startsWith(`${t}: `)?r.slice(t.length+2):r;r\
eturn[b(e),n("span","",n("b","",t)," ",o)]}function xe({findings:e,evidence:t,cases:r}){return!!(e?.length||t?.length||r?.length)}function re({findings:e=[],evi\
dence:t,cases:r=[]}){let o=n("div","stack");return[e.length>0&&[o,g(o,e,20,Je)],t?.map(ne),r.length>0&&Ge(r)]}function We({id:e,status:t,scenarios:r}){let o=n("\
div","marks"),i=g(o,r,24,s=>n("a",{class:"chip",href:`#${N(s)}`,title:s.name??""},b(ee(e,s)),s.id));return n("tr","",n("th",{scope:"row"},n("span","named",b(t),\
e)),n("td","",o,i))}function Se(e){let t=n("tbody",""),r=g(t,e,100,We),o=n("tr","",n("th",{scope:"col"},"Requirement"),n("th",{scope:"col"},"Covered by"));retur\
n n("div","",n("div","card",n("table","requirements",n("thead","",o),t)),r)}function Xe(e){let t=Object.entries(e.images).map(([o,{name:i,id:s,digests:c}])=>[o,\
i,[s,...c].join(`\n`)]),r="Images tested";return n("section","card padded stack",n("h2","",Z(e)),n("p","quiet",e.imported?"Read from a JUnit file.":`Scenarios in\
 the file: ${e.declared.length}`),t.length>0&&S(r,te({title:r,columns:["Service","Image","Id and digests"],rows:t})))}function Ee(){let e=n("div","stack");retur\
n n("div","",e,g(e,w.suites,50,Xe))}function Ne(){let e=w.suites.flatMap(c=>c.errors.map(u=>({suite:c,error:u}))),t=[...new Set(w.suites.flatMap(c=>c.notes))],[\
r,o]=[n("div","stack"),n("div","stack")],i=g(r,e,10,({suite:c,error:u})=>n("section","card padded stack",n("h2","named",b("failed"),Z(c)),K(u))),s=g(o,t,5,c=>n(\
"p","hint",c));return[e.length>0&&[r,i],t.length>0&&[o,s]]}function ze(e){return b(e.status,`${Y(e)}: ${e.status}, ${E(e.ms)}`)}function $e(e){let t=n("tbody","\
"),r=g(t,[...O(e,({matrix:c})=>Q(c))],50,([c,u])=>{let a=n("div","marks"),p=u.toSorted((x,h)=>x.repetition-h.repetition);return n("tr","",n("th",{scope:"row"},c\
||"runs"),n("td","",a,g(a,p,200,ze)),n("td","quiet",L(u)))}),o=e.filter(({message:c})=>c),i=n("ul","cases"),s=g(i,o,10,c=>n("li","",b(c.status),n("span","",Y(c)\
),n("pre","",c.message)));return S("Runs",j("Runs",n("table","grid",t)),r,o.length>0&&[i,s])}var oe=6,Ze=["start","ready","stop","exit"],Qe=["ready","stop","exi\
t"];function Ye(e,t){if(e.kind!=="fault"){let[o,i]=t.filter(({kind:s,service:c})=>c===e.service&&Ze.includes(s));return o?.kind==="start"&&i?.kind==="ready"?i:o\
}let r=t.filter(({kind:o})=>o==="heal");return r.find(({text:o})=>o.includes(e.text))??r.find(({service:o})=>o===e.service)}function et(e,t){let r=e.filter(({ki\
nd:i})=>i!=="log").sort((i,s)=>i.at-s.at),o=new Map;for(let[i,s]of r.entries())s.kind!=="fault"&&s.kind!=="stop"&&s.kind!=="exit"||o.set(s,Ye(s,r.slice(i+1))?.a\
t??t);return o}function tt({steps:e,timeline:t}){let r=[...e.map(i=>({at:i.status==="skipped"?Number.MAX_VALUE:i.at,step:i})),...t.map(i=>({at:i.at-(Qe.includes\
(i.kind)?.5:0),event:i}))],o=[];for(let i of r.sort((s,c)=>s.at-c.at)){let s=o.at(-1);!("event"in i)||i.event.kind!=="log"?o.push(i):Array.isArray(s)?s.push(i.e\
vent):o.push([i.event])}return o}function Ce(e){let r=[...e.steps.map(({at:f,ms:l})=>f+l),...e.timeline.map(({at:f})=>f)].reduce((f,l)=>Math.max(f,l),1),o=f=>`$\
{(100*Math.min(Math.max(f,0),r)/r).toFixed(2)}%`,i=et(e.timeline,r);function s(f,l,m,d){let y=n("span",d===void 0?"tick":"bar");return y.style.left=o(m??0),d!==\
void 0&&(y.style.width=o(d)),n("div",{class:`row ${f}`,role:"listitem"},n("span","time",m!==void 0&&(m/1e3).toFixed(3)),n("span","label",l),n("span","time",d!==\
void 0&&E(d)),n("span","track",m!==void 0&&y))}function c(f){let{status:l,at:m,ms:d}=f,y=U(f);return l==="skipped"?s("step skipped",y):s(`step ${l}`,y,m,d)}func\
tion u(f){let{kind:l,service:m,text:d,at:y}=f,se=i.get(f),Me=m&&(l==="log"||!d.includes(m))&&[n("i","",m)," "],ve=n("span","",l==="fault"&&[n("b","kind",l)," "]\
,Me,d);return s(`event ${l}`,ve,y,se===void 0?void 0:se-y)}function a(f){if(f.length<=oe+1)return n("div","",f.map(u));let l=f.slice(0,-oe),m=$("link",`Show ${k\
(l.length,"earlier line")}`,()=>{d.replaceWith(n("div","",l.map(u))),y.focus({preventScroll:!0})}),d=s("event log",m),y=n("div",{tabindex:"-1"},d,f.slice(-oe).m\
ap(u));return y}let p=n("div",{class:"timeline",role:"list"}),x=[...i].map(([{at:f},l])=>`linear-gradient(90deg, #0000 ${o(f)}, var(--band) 0 ${o(l)}, #0000 0)`\
);p.style.setProperty("--bands",x.slice(0,50).join(",")||"none");let h=g(p,tt(e),200,f=>Array.isArray(f)?a(f):"step"in f?c(f.step):u(f.event));return S(["Timeli\
ne",n("span","quiet aside",E(r))],p,h)}var nt=le(w);function rt(e){let t=n("code","",e),r=$({"aria-live":"polite"},"Copy",async()=>{getSelection()?.selectAllChi\
ldren(t);try{await navigator.clipboard.writeText(t.textContent),r.textContent="Copied"}catch{r.textContent="Selected"}});return n("div","rerun",n("span","quiet"\
,"Run it again"),t,r)}function Ae(e){return n("section","stack",n("h3","",U(e)),re(e))}function ot(e){let{failure:t,steps:r,timeline:o,runs:i,rerun:s,covers:c,c\
odes:u,place:a}=e,p=r.filter(xe),x=p.filter(A),h=[x.length>1?x.map(Ae):x.map(re),i&&$e(i)],f=new Set(x.flatMap(({findings:m=[]})=>m.map(({code:d})=>d))),l=u.fil\
ter(m=>!f.has(m)).map(m=>[n("code","code",m)," "]);return n("div","body stack",l.length>0&&n("p","",l),t?K(t,h):h,r.length+o.length>0&&Ce(e),p.filter(m=>!A(m)).\
map(Ae),s&&rt(s),n("p","facts",n("span","",a?P(a):e.suite),c.length>0&&n("span","",`covers ${c.join(", ")}`),n("a",{href:`#${N(e)}`},"link")))}function Re(e,t){\
let{id:r,name:o,suite:i,status:s,ms:c}=e,u=n("summary",{id:N(e)},b(s),n("span","title",n("b","",r),o&&[" ",o],A(e)&&n("span","why",he(pe(e).slice(0,300)))),nt&&\
i!==r&&n("span","suite",i),n("span","time",s==="skipped"?"skipped":E(c))),a=n("details",`scenario ${s}`,u),p=()=>a.open&&a.childElementCount===1&&a.append(ot(e)\
);return a.addEventListener("toggle",p),a.open=t,p(),a}var ke=100,it=3;function st({id:e,name:t,suite:r,covers:o,codes:i,failure:s}){return[e,t,r,...o,...i,s?.m\
essage].join(`\n`).toLowerCase()}function Te(e){let t=T(w.scenarios),r=new Set(e?[e]:t.length===1?t:t.filter(A).slice(0,it)),o=e&&t.indexOf(e)>=ke?[e,...t.filter\
(h=>h!==e)]:t,i=n("input",{type:"search",placeholder:"Filter (press /)","aria-label":"Filter scenarios"}),s=n("div",""),c=n("p",{class:"quiet count",role:"statu\
s"}),u;function a(){let h=i.value.toLowerCase().split(/\\s+/).filter(Boolean),f=o.filter(d=>(!u||d.status===u)&&h.every(y=>st(d).includes(y))),l=n("div","card"),\
m=g(l,f,ke,d=>Re(d,r.has(d)));s.replaceChildren(...f.length>0?[l,m]:[]),c.textContent=f.length===t.length?"":`${k(f.length,"scenario")} found`;for(let{status:d,\
chip:y}of p)y.setAttribute("aria-pressed",String(d===u))}let p=I(t).map(({status:h,count:f})=>{let l=$("chip",[b(h,""),`${f.toLocaleString("en")} ${h}`],()=>{u=\
u===h?void 0:h,a()});return{status:h,chip:l}});i.addEventListener("input",a),a();let x=n("div","toolbar",p.map(({chip:h})=>h),i);return n("div","",t.length>0?[x\
,c,s]:n("p","quiet","No scenario ran."))}function ie(e){return w.scenarios.find(t=>`#${N(t)}`===e)}function ct(){let{style:e}=document.documentElement,t=e.color\
Scheme?e.colorScheme==="dark":matchMedia("(prefers-color-scheme: dark)").matches;e.colorScheme=t?"light":"dark"}function at(){let{passed:e,sha:t,startedAt:r,ms:\
o,scenarios:i}=w,s=I(i).map(({status:u,count:a})=>{let p=n("span",u);return p.style.flexGrow=String(a),p}),c=new Date(r).toLocaleString(void 0,{dateStyle:"mediu\
m",timeStyle:"short"});return n("header","",n("div","brand","acceptance",$({class:"theme","aria-label":"Switch between light and dark"},"",ct)),n("h1","named",b\
(e?"passed":"failed"),fe(w)),n("p","facts",t!==null&&n("span",{title:t},"commit ",n("code","",t.slice(0,12))),n("time",{datetime:r},c),n("span","",E(o))),s.leng\
th>0&&n("div",{class:"shares",role:"img","aria-label":L(i)},s))}var Le=de(w.scenarios),J=[{name:"Scenarios",count:w.scenarios.length,view:()=>Te(ie(location.has\
h))},{name:"Requirements",count:Le.length,view:()=>Se(Le)},{name:"Suites",count:new Set(w.suites.map(({name:e})=>e)).size,view:Ee}].filter(({count:e},t)=>t===0|\
|e>0).map(({name:e,count:t,view:r})=>({view:r,link:n("a",{href:`#${e.toLowerCase()}`},e,n("span","quiet",` ${t.toLocaleString("en")}`))})),G=n("div","");functio\
n Oe(){let e=J.find(({link:o})=>o.hash===location.hash)??J[0];for(let o of J)o.link.setAttribute("aria-current",String(o===e));e&&G.replaceChildren(e.view());le\
t t=ie(location.hash),r=t&&document.getElementById(N(t));r?.scrollIntoView(),r?.focus()}function ut(e){if(e.target instanceof HTMLInputElement||e.ctrlKey||e.met\
aKey||e.altKey)return;let t=[...G.querySelectorAll("summary")],r=t.findIndex(i=>i.parentElement?.contains(document.activeElement)),o={"/":G.querySelector("input\
"),j:t[r+1],k:t[r-1]}[e.key];o&&(e.preventDefault(),o.focus())}var ft=n("nav",{"aria-label":"Views"},J.map(({link:e})=>e));document.body.append(at(),n("main","s\
tack",Ne(),ft,G));addEventListener("hashchange",Oe);addEventListener("keydown",ut);Oe();})();\n',style:`:root{color-scheme:light dark;--page: light-dark(#f6f7f9\
, #0e1116);--card: light-dark(#ffffff, #161a21);--inset: light-dark(#f7f8fa, #11151b);--line: light-dark(#e0e3e9, #2a303b);--text: light-dark(#1a1f29, #e4e8ef);\
--quiet: light-dark(#5d6675, #97a1b2);--accent: light-dark(#2f5bd7, #86a8ff);--passed: light-dark(#17773f, #4cc27e);--failed: light-dark(#c42636, #ff7b83);--fla\
ky: light-dark(#955c00, #e9b04b);--fault: light-dark(#7a3fd1, #bd9bff);--band: color-mix(in srgb, var(--fault) 11%, var(--card));--mono: ui-monospace, "SF Mono"\
, "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;--pad: 16px}*{box-sizing:border-box;min-width:0;margin:0}body{max-width:1120px;margin:auto;pad\
ding:20px 24px 64px;background:var(--page);color:var(--text);font:14px/1.5 Inter,system-ui,sans-serif;overflow-wrap:anywhere}:focus-visible{outline:2px solid va\
r(--accent);outline-offset:-2px}h1{font-size:26px;font-weight:650;letter-spacing:-.02em;line-height:1.25}h2{font-size:15px;font-weight:600}b{font-weight:600}a{c\
olor:var(--accent)}code,pre{font:12.5px / 1.6 var(--mono);white-space:pre-wrap}button,input,.chip{padding:5px 11px;border:1px solid var(--line);border-radius:7p\
x;background:var(--card);color:inherit;font:inherit}button{cursor:pointer}button:hover,a.chip:hover{border-color:var(--quiet)}.passed{--tone: var(--passed);--fi\
ll: light-dark(#1f9752, #4cc27e);--glyph: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16' fill='none' stroke='%23000' stro\
ke-width='1.8' stroke-linecap='round' stroke-linejoin='round'%3E%3Cpath d='M4.8 8.3l2.2 2.2 4.2-4.7'/%3E%3C/svg%3E")}.failed{--tone: var(--failed);--fill: light\
-dark(#dc3545, #ff7b83);--glyph: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16' stroke='%23000' stroke-width='1.8' stroke\
-linecap='round'%3E%3Cpath d='M5.5 5.5l5 5m0-5l-5 5'/%3E%3C/svg%3E")}.flaky{--tone: var(--flaky);--fill: light-dark(#d18a00, #e9b04b);--glyph: url("data:image/s\
vg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16' fill='none' stroke='%23000' stroke-width='1.8' stroke-linecap='round'%3E%3Cpath d='M4.2 8.8\
q1.9-4 3.8-.8t3.8-.8'/%3E%3C/svg%3E")}.skipped{--tone: var(--quiet);--fill: light-dark(#8891a0, #7d8798);--glyph: url("data:image/svg+xml,%3Csvg xmlns='http://w\
ww.w3.org/2000/svg' viewBox='0 0 16 16' stroke='%23000' stroke-width='1.8' stroke-linecap='round'%3E%3Cpath d='M5 8h6'/%3E%3C/svg%3E")}.icon{display:inline-bloc\
k;flex:none;width:16px;height:16px;border-radius:50%;background:var(--fill);mask:var(--glyph) exclude,linear-gradient(#000 0 0);vertical-align:-3px;forced-color\
-adjust:none;-webkit-print-color-adjust:exact;print-color-adjust:exact}h1>.icon{width:26px;height:26px}.quiet{color:var(--quiet);font-weight:400}.named{display:\
flex;align-items:center;gap:.5em}.stack{display:flex;flex-direction:column;gap:12px}.card{overflow:hidden;border:1px solid var(--line);border-radius:10px;backgr\
ound:var(--card)}.padded{padding:var(--pad)}.facts{display:flex;flex-wrap:wrap;align-items:baseline;gap:2px 18px;color:var(--quiet);font-size:13px}.time{color:v\
ar(--quiet);font-size:12.5px;font-variant-numeric:tabular-nums;text-align:right;white-space:nowrap}.more{margin:8px}header{display:grid;gap:8px;margin-bottom:16\
px}.brand{display:flex;align-items:center;justify-content:space-between;color:var(--quiet);font:600 13px var(--mono)}.theme{display:grid;place-content:center;wi\
dth:32px;height:32px;padding:0}.theme:before{content:"";width:12px;height:12px;border:1.5px solid;border-radius:50%;background:linear-gradient(90deg,currentColo\
r 50%,transparent 0)}.shares{display:flex;gap:3px;height:6px;margin-top:8px}.shares>span{min-width:6px;border-radius:3px;background:var(--fill)}nav{display:flex\
;flex-wrap:wrap;gap:0 20px;border-bottom:1px solid var(--line)}nav>a{margin-bottom:-1px;padding:8px 2px;border-bottom:2px solid transparent;color:var(--quiet);f\
ont-weight:550;text-decoration:none}nav>[aria-current=true]{border-color:var(--text);color:var(--text)}.toolbar{display:flex;flex-wrap:wrap;gap:8px}.toolbar>inp\
ut{flex:0 1 260px;margin-left:auto}.count{margin:12px 0}.chip{display:inline-flex;align-items:center;gap:6px;text-decoration:none}.chip[aria-pressed=true]{borde\
r-color:var(--accent);background:color-mix(in srgb,var(--accent) 12%,var(--card))}.scenario+.scenario{border-top:1px solid var(--line)}summary{display:flex;alig\
n-items:baseline;gap:10px;padding:10px var(--pad);cursor:pointer}summary::-webkit-details-marker{display:none}summary:hover{background:var(--inset)}summary>.ico\
n{align-self:start;margin-top:2.5px}summary>.time{flex:none;min-width:44px}summary:after{content:"";flex:none;width:6px;height:6px;margin-left:4px;border:solid \
var(--quiet);border-width:0 1.5px 1.5px 0;transform:translateY(-1px) rotate(-45deg)}[open]>summary:after{transform:translateY(-3px) rotate(45deg)}.title{flex:1}\
.title>b{margin-right:6px}.why{display:block;overflow:hidden;color:var(--tone);font-size:13px;text-overflow:ellipsis;white-space:nowrap}[open]>summary .why{disp\
lay:none}.suite{max-width:30%;color:var(--quiet);font-size:12.5px}.body{padding:2px var(--pad) var(--pad) calc(var(--pad) + 26px)}@media(width<640px){:root{--pa\
d: 12px}body{padding:12px 10px 40px}h1{font-size:21px}nav{column-gap:14px}.toolbar>input{flex-basis:100%;font-size:16px}.body{padding-left:var(--pad)}}.message,\
.hint{padding:8px 12px;border-radius:7px;white-space:pre-wrap}.message{background:color-mix(in srgb,var(--tone, var(--failed)) 9%,transparent);color:var(--tone,\
 var(--failed));font-weight:550}.hint{background:color-mix(in srgb,var(--accent) 9%,transparent)}.code{margin-right:4px;padding:2px 6px;border-radius:5px;backgr\
ound:color-mix(in srgb,var(--flaky) 12%,transparent);color:var(--flaky);font-size:11.5px;font-weight:600}.finding{display:grid;gap:10px}.finding>p{white-space:p\
re-wrap}h3{display:flex;align-items:center;gap:8px;font:inherit}figure{overflow:hidden;border:1px solid var(--line);border-radius:8px}figcaption{padding:6px 12p\
x;border-bottom:1px solid var(--line);background:var(--inset);font-size:12.5px;font-weight:600}img{display:block;max-width:100%;max-height:640px;margin:auto}.as\
ide{float:right}.lines{padding:6px 0;font:12.5px / 1.65 var(--mono);white-space:pre-wrap;tab-size:4}.lines>div{padding:0 12px}.source>div{display:flex;gap:14px}\
.number{flex:none;min-width:3ch;color:var(--quiet);text-align:right;-webkit-user-select:none;user-select:none}mark{padding:1px 0;border-bottom:2px solid var(--f\
ailed);background:color-mix(in srgb,var(--failed) 14%,transparent);color:inherit}.added{background:color-mix(in srgb,var(--passed) 13%,transparent)}.removed,.fl\
agged{background:color-mix(in srgb,var(--failed) 10%,transparent)}.scroller{overflow-x:auto}table{width:100%;border-collapse:collapse}th,td{padding:6px 12px;tex\
t-align:left;vertical-align:top}th{font-weight:600}thead th{color:var(--quiet);font-size:12.5px}tbody>tr+tr,thead+tbody>tr{border-top:1px solid var(--line)}.scr\
oller :is(th,td){overflow-wrap:break-word}.scroller td{font:12.5px / 1.6 var(--mono);white-space:pre-wrap}.flag{width:28px;padding-right:0}.marks{display:flex;f\
lex-wrap:wrap;gap:5px}.marks>.icon{width:20px;height:20px;border-radius:5px}.marks>.chip{padding:2px 8px;font-size:13px}.grid th{width:1%;font:12.5px / 1.6 var(\
--mono);white-space:nowrap}.grid td.quiet{font-family:inherit;text-align:right}.requirements :is(th,td){padding:8px var(--pad)}.requirements tbody th{width:30%;\
padding-top:10px}.cases{padding:0;list-style:none}.cases>li{display:grid;grid-template-columns:auto 1fr auto;align-items:center;gap:2px 8px;padding:6px 12px}.ca\
ses>li+li,*~.scroller~.cases{border-top:1px solid var(--line)}.cases pre{grid-column:2 / -1;color:var(--quiet)}.row{display:grid;grid-template-columns:60px 1fr \
56px 28%;font-size:13px}.row:hover{background:var(--inset)}.row>.time{padding:4px 10px 0 0;font-size:11.5px}.label{display:flex;align-items:start;gap:8px;paddin\
g:3px 0}.label>.icon{width:14px;height:14px;margin-top:3px}.label i{color:var(--accent);font-style:normal}.row.failed{background:color-mix(in srgb,var(--failed)\
 8%,transparent)}.row.skipped{color:var(--quiet)}.event{--tone: var(--fault)}.event>.label{padding-left:22px}.event:not(.log)>.label{padding-left:0}.event:not(.\
log)>.label:before{content:"";flex:none;width:7px;height:7px;margin:6.5px 3.5px 0;background:var(--tone);rotate:45deg}.event:is(.start,.ready,.heal){--tone: var\
(--accent)}.kind{color:var(--tone);font-size:10.5px;letter-spacing:.05em;text-transform:uppercase}.event.log{--tone: var(--quiet);color:var(--quiet)}.event.log>\
.label{font:12px / 1.6 var(--mono);white-space:pre-wrap}.link{padding:0;border:0;background:none;color:var(--accent)}.track{position:relative;margin-right:12px;\
border-left:1px solid var(--line);background:var(--bands)}.bar,.tick{position:absolute;top:8px;height:10px;min-width:3px;border-radius:3px;background:var(--fill\
)}.event :is(.bar,.tick){--fill: var(--tone)}.event .bar{top:11px;height:4px}.tick{top:10px;width:6px;height:6px;margin-left:-3px}.rerun{display:flex;flex-wrap:\
wrap;align-items:center;gap:4px 12px;padding:6px 6px 6px 12px;border-radius:8px;background:var(--inset);font-size:13px}.rerun>code{flex:1 1 200px}.rerun>button{\
padding-block:2px}@media(width<640px){.row{grid-template-columns:48px 1fr 18%}.rerun>span{flex-basis:100%}.grid td.quiet,.row>.label+.time{display:none}.row>.la\
bel{padding-right:6px}}
`});import{createHash as createHash3}from"node:crypto";import{readFileSync as readFileSync5,realpathSync as realpathSync3,statSync as statSync5}from"node:fs";import{
resolve as resolve14}from"node:path";var LARGEST=16*1024*1024,PNG=Buffer.from("89504e470d0a1a0a","hex");function imagesIn({suites,scenarios}){return[...suites.flatMap(({errors})=>errors),...worstFirst(
scenarios).flatMap(({failure:failure2,steps:steps2})=>[failure2,...steps2.flatMap(step=>[...step.findings??[],step])])].flatMap(holder=>holder?.evidence??[]).filter(
item=>item.kind==="image")}function readScreenshot(folder,path){try{let real=realpathSync3(resolve14(folder,path)),stats=statSync5(real);if(!isWithin(realpathSync3(
folder),real)||!stats.isFile()||stats.size>LARGEST)return;let bytes=readFileSync5(real);return bytes.subarray(0,PNG.length).equals(PNG)?bytes:void 0}catch{return}}
async function moveScreenshots(original,folder,save){if(imagesIn(original).length===0)return original;let report=structuredClone(original);for(let image of new Set(
imagesIn(report))){let bytes=readScreenshot(folder,image.path);bytes&&(image.path=`attachments/${createHash3("sha256").update(bytes).digest("hex").slice(0,16)}.\
png`,await save(image.path,bytes))}return report}var SCREENSHOT_BYTES=32*1024*1024;function embeddedScreenshots(report,folder){let room=SCREENSHOT_BYTES;return[...new Set(imagesIn(report).map(({path})=>path))].
flatMap(path=>{let bytes=room>0?readScreenshot(folder,path):void 0;return room-=bytes?.length??0,bytes?[[path,bytes.toString("base64")]]:[]})}function allow(source){
return`'sha256-${createHash4("sha256").update(source).digest("base64")}'`}async function drawHtml(report,folder){let{script,style}=await pageAssets(),data={report,
screenshots:embeddedScreenshots(report,folder)},policy=`default-src 'none'; base-uri 'none'; img-src data:; script-src ${allow(script)}; style-src ${allow(style)}`,
title2=escapeMarkup(headline(report));return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title2} \xB7 acceptance</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript><h1>${title2}</h1><p>This page needs JavaScript. summary.md, beside it, does not.</p></noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<","\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`}var PLAIN2={color:!1};function element(tag,attributes,content=""){let pairs2=Object.entries(attributes).map(([key,value])=>value===void 0?"":` ${key}="${escapeMarkup(
clip(oneLine(String(value)),1e3))}"`);return`<${tag}${pairs2.join("")}${content?`>${content}</${tag}>`:"/>"}`}function nested(children,depth){let margin=`
${"  ".repeat(depth)}`;return children.length>0?`${children.map(child=>`${margin}  ${child}`).join("")}${margin}`:""}function seconds(ms){return(ms/1e3).toFixed(
3)}function scenarioOutcome(scenario){let message=reasonOf(scenario);if(scenario.status==="skipped")return{tag:"skipped",message};if(isFailure(scenario))return{
tag:"failure",message,type:scenario.codes[0]??scenario.status,text:drawFailure(scenario,PLAIN2)}}function scenarioCases(scenario){let{id:id2,name:name2,suite,ms,
place,covers,steps:steps2}=scenario,own2={name:name2?`${id2} ${name2}`:id2,classname:suite,ms,file:place?.file,line:place?.line,covers},borrowed=steps2.flatMap(
step=>(step.cases??[]).map(({name:name3,ms:ms2,status,message=status})=>{let test={name:name3,classname:`${suite} \u203A ${id2}`,ms:ms2};return status==="passed"?
test:status==="skipped"?{...test,outcome:{tag:"skipped",message}}:step.status==="passed"?{...test,outcome:{tag:"skipped",message:`expected: ${message}`}}:{...test,
outcome:{tag:"failure",message,text:message}}}));return[{...own2,outcome:scenarioOutcome(scenario)},...borrowed]}function errorCase(classname,name2,error2){return{
name:name2,classname,ms:0,outcome:{tag:"error",message:error2.message,text:drawProblem(error2,PLAIN2)}}}function caseElement({ms,covers=[],outcome,...attributes}){
let properties=covers.map(value=>element("property",{name:"covers",value})),children=properties.length>0?[element("properties",{},nested(properties,3))]:[];if(outcome){
let{tag,text:text2="",...rest}=outcome;children.push(element(tag,rest,escapeMarkup(text2)))}return element("testcase",{...attributes,time:seconds(ms)},nested(children,
2))}function counts(cases){let count=tag=>cases.filter(({outcome})=>outcome?.tag===tag).length;return{tests:cases.length,failures:count("failure"),errors:count(
"error"),skipped:count("skipped")}}function drawJunit(report){let entries=[...report.suites.flatMap(suite=>suite.errors.map(error2=>({suite:suite.name,ms:0,cases:[
errorCase(suite.name,suiteLabel(suite),error2)]}))),...report.scenarios.map(scenario=>({suite:scenario.suite,ms:scenario.ms,cases:scenarioCases(scenario)}))],showsFailure=entries.
some(({cases})=>cases.some(({outcome})=>outcome&&outcome.tag!=="skipped"));if(!report.passed&&!showsFailure){let cases=[errorCase("acceptance","acceptance",{message:headline(
report)})];entries.push({suite:"acceptance",ms:0,cases})}let suites=[...groupBy(entries,({suite})=>suite)].map(([name2,group])=>{let cases=group.flatMap(entry2=>entry2.
cases),time2=seconds(group.reduce((sum,{ms})=>sum+ms,0)),attributes={name:name2,...counts(cases),time:time2,timestamp:report.startedAt.slice(0,19)};return element(
"testsuite",attributes,nested(cases.map(caseElement),1))}),totals={name:"acceptance",...counts(entries.flatMap(({cases})=>cases)),time:seconds(report.ms)};return`\
<?xml version="1.0" encoding="UTF-8"?>
${element("testsuites",totals,nested(suites,0))}
`}var REPORTERS=[{file:"report.json",draw:report=>`${JSON.stringify(report,null,2)}
`},{file:"junit.xml",draw:drawJunit},{file:"summary.md",draw:report=>drawMarkdown(report)},{file:"report.html",draw:drawHtml}],REPORT_FILES=REPORTERS.map(({file})=>file);
function writeError(path,error2){let cannot=`${shownPath(path)} cannot be written`,code=codeOf(error2);if(code==="ENOSPC"||code==="EDQUOT")return new UnavailableError(
`${cannot}: the disk is full`,{hint:"Free some space, or choose another --out."});let cause=code==="EEXIST"||code==="ENOTDIR"?"a file is where its folder should\
 be":messageOf(error2);return new InputError(`${cannot}: ${cause}`,{hint:"Choose another folder with --out."})}async function writeAtomically(path,content){let draft=`${path}\
.${randomUUID2()}.tmp`;try{await mkdir3(dirname7(path),{recursive:!0}),await writeFile5(draft,content),await rename2(draft,path)}catch(error2){throw await rm2(draft,
{force:!0}).catch(()=>{}),writeError(path,error2)}}async function writeReport(report,outDir){for(let[index,{file,draw}]of REPORTERS.entries())try{await writeAtomically(
join14(outDir,file),await draw(report,outDir))}catch(error2){throw await Promise.allSettled(REPORT_FILES.slice(index).map(stale=>rm2(join14(outDir,stale)))),error2}}var MARK=`# Made by acceptance, which empties this folder for each run.
*
`,GUEST=".acceptance-results",FOLDERS=["logs","attachments","parts"],COMPANIONS=[...FOLDERS,"scenario-report.json"];function textOf5(folder,file){try{return readFileSync6(
join15(folder,file),"utf8")}catch{return""}}var unwritable=out=>error2=>Promise.reject(writeError(out,error2)),isMarked=folder=>textOf5(folder,".gitignore")===MARK;
function holdsResults(folder){return isMarked(folder)||existsSync9(join15(folder,GUEST))||/^\{\s*"version":\s*\d+,\s*"sha":/.test(textOf5(folder,"report.json"))}
async function claimOut(out){let names=await mkdir4(out,{recursive:!0}).then(()=>readdir(out)).catch(unwritable(out));if(isMarked(out))return;let taken=[...REPORT_FILES,
...FOLDERS].find(name2=>names.includes(name2));if(taken&&!holdsResults(out))throw new InputError(`${shownPath(join15(out,taken))} is not from an earlier run, an\
d the results would go there`,{hint:"Choose a folder of their own with --out."});await(names.length?writeFile6(join15(out,GUEST),""):writeFile6(join15(out,".git\
ignore"),MARK)).catch(unwritable(out))}async function prepareOut(out){await claimOut(out);let marked2=isMarked(out),stale=[...REPORT_FILES,...marked2?COMPANIONS:
[]];await Promise.all(stale.map(name2=>rm3(join15(out,name2),{recursive:marked2,force:!0}))).catch(unwritable(out))}async function combineReports(patterns,outDir,redactor){let collected=await collect(patterns,redactor);if(collected.sources.length+collected.imports.length===0){
let reasons=collected.unreadable.map(({problem})=>problem.message);throw new InputError(reasons.join(`
`)||"There is no report to merge",{hint:"Name a report.json, or a folder that holds some at any depth."})}let clash=shownPath(resolve15(outDir,"junit.xml"));if(collected.
imports.some(({suite})=>suite.name===clash))throw new InputError(`${clash} is another tool's file, and the report would replace it`,{hint:"Rename it, or choose \
another folder with --out."});await claimOut(outDir);let save=(path,bytes)=>writeAtomically(join16(outDir,path),bytes);for(let source of collected.sources)source.
report=await moveScreenshots(source.report,dirname8(source.file),save);let{report}=mergeReports(collected,{overwritten:shownPath(resolve15(outDir,"report.json"))});
return await writeReport(report,outDir),report}var DRAWN_IN_FULL2=10,sourceFields={reports:oneOrMany.prefault(".acceptance").describe("Files, globs, or folders that hold a `report.json` at any depth."),junit:oneOrMany.
optional().describe("Other tools' JUnit files: files, globs, or folders of `*.xml`.")},report_command_default={name:"report",summary:"Merges the reports of shar\
ds and suites, and other tools' JUnit files, into one.",icon:"file-text",main:"reports",input:strictObject({...sourceFields,out:name.default(".acceptance").describe(
"The folder for the merged report.")}),outputs:object({passed:passedOutput,out:string2().describe("The merged report's folder.")}),async run(input6,{progress,redactor}){
let out=resolve16(input6.out),report=await combineReports(input6,out,redactor);for(let scenario of worstFirst(report.scenarios.filter(isFailure)).slice(0,DRAWN_IN_FULL2))
progress.print(drawScenario(scenario,progress));return progress.print(drawSummary(report,out,progress)),{exitCode:report.passed?0:1,outputs:{passed:report.passed,
out},reports:[{report,out}]}}};var words=oneOrMany.transform(items=>items.flatMap(item=>item.split(",").map(word=>word.trim())).filter(Boolean)).refine(items=>items.length>0,"must not be empt\
y"),gate_command_default={name:"gate",summary:"Passes only on complete, passing evidence for one commit.",icon:"shield",main:"reports",input:strictObject({...sourceFields,
sha:name.optional().describe("The commit that every report must be for. Default: the one that is checked out."),needs:record(string2(),object({result:string2()})).
optional().describe("GitHub's `needs` context as JSON. Every job in it must have succeeded."),suites:oneOrMany.optional().describe("The suite files that must ha\
ve results, by their path in the repository."),browsers:words.optional().describe("The browsers that every scenario with `browser` in its matrix must have run i\
n."),matrix:record(string2(),words).optional().describe("The same for other keys of a matrix, as a map of lists."),repeat:int().min(1).optional().describe("How \
many times every scenario must have run in each cell of its matrix."),requirements:words.optional().describe("The requirement ids that passing scenarios must co\
ver."),images:words.optional().describe("The images that must be the ones tested, each as `SERVICE=sha256:\u2026`.")}),outputs:object({passed:passedOutput,codes:array(
string2()).describe("The codes of the reasons why it failed."),summary:string2().describe("The verdict as Markdown.")}),async run({browsers,matrix={},images=[],
...input6},{progress,redactor}){let sha=input6.sha??await commitOf(process.cwd());if(!sha)throw new InputError("There is no commit to judge outside a repository",
{hint:"Name one with `sha`."});let verdict=judge2(await collect(input6,redactor),{...input6,sha,matrix:browsers?{...matrix,browser:[...new Set([...browsers,...matrix.
browser??[]])]}:matrix,images:images.map(parseImage)});progress.print(drawVerdict(verdict,progress));let{passed,reasons}=verdict,codes3=[...new Set(reasons.map(
({code})=>code))];return{exitCode:passed?0:1,outputs:{passed,codes:codes3,summary:drawVerdictMarkdown(verdict)}}}};import{resolve as resolve17}from"node:path";var init_command_default={name:"init",summary:"Writes a first suite and its workflow from the compose file. It overwrites nothing and needs no engine.",main:"fo\
lder",input:strictObject({folder:name.default(".").describe("Where the suite goes."),compose:oneOrMany.optional().describe("The compose file, or a list of them.\
 Default: what Compose would pick.")}),outputs:object({written:array(string2()).describe("The files that it wrote.")}),async run({folder,compose=[]},{progress,signal}){
let{init}=await import("./init-EJZFN7ZV.js"),files2=compose.map(file=>resolve17(file));return{exitCode:0,outputs:{written:await init(resolve17(folder),files2,
progress,signal)}}}};import{resolve as resolve20}from"node:path";import{dirname as dirname12,posix as posix4}from"node:path";import{existsSync as existsSync10,lstatSync}from"node:fs";import{dirname as dirname9,join as join17}from"node:path";function isTaken(path){return existsSync10(join17(
dirname9(path),"/"))&&lstatSync(path,{throwIfNoEntry:!1})!==void 0}import{existsSync as existsSync11,statSync as statSync6}from"node:fs";import{dirname as dirname10,join as join18,resolve as resolve18}from"node:path";function expand2(entry2,dir){check(entry2);let{name:name2,covers,timeout,matrix,repeat,quorum}=entry2;return instancesOf(entry2,dir).map(({id:id2,case:own2,cells,
reads},_,all)=>({id:id2,timeout,matrix,repeat,quorum,reads,name:own2?.name??name2,covers:[...new Set([...covers,...own2?.covers??[]])],variants:cells.map(cell=>({
...cell,values:{matrix:cell.matrix,...own2&&{case:own2.values}}})),place:own2?.place,siblings:{first:all[0]?.id??id2,count:all.length}}))}function check({steps:steps2,
matrix,repeat=1,quorum}){if(quorum&&quorum>repeat)throw new InputError(`"quorum" is more than the ${plural(repeat,"run")} of "repeat"`,{at:["quorum"]});let[trace,
second]=stepsWith("trace",steps2);if(second)throw new InputError('A scenario has only one "trace" step',{at:["steps",second]});if(quorum&&trace!==void 0)throw new InputError(
'"quorum" does not go with a "trace" step',{hint:'Traces show that every run is the same. For what may vary, use "tolerances".',at:["quorum"]});if(stepsWith("br\
owser",steps2).length!==0)for(let[index,browser]of(matrix?.browser??[]).entries())browserNamed(browser,["matrix","browser",index])}var LATE_ROOTS=["env","services","database"];function namesIn({definition,written},kind){return Object.entries(definition.refers??{}).filter(([,refers])=>refers===
kind).flatMap(([input6])=>[written[input6]].flat().flatMap(value=>typeof value=="string"&&!hasLookup(value)?[[input6,value]]:[]))}function lookupsIn({written,expect},visit3){
forEachLookup({...written,expect},visit3)}function checkReferences(step,earlier,pending,variants){let find2=(id2,at)=>{let found=earlier.get(id2);if(!found)throw new InputError(
`No earlier step has the id "${id2}"`,{hint:suggest(id2,[...earlier.keys()]),at});return found};if(step.id&&(earlier.has(step.id)||step.id==="all"))throw new InputError(
`The id "${step.id}" is taken`,{at:["id"]});for(let[input6,id2]of namesIn(step,"step"))find2(id2,[input6]);for(let[input6,id2]of namesIn(step,"fault"))if(id2!==
"all"&&find2(id2,[input6]).definition.verb!=="fault")throw new InputError(`The step "${id2}" is not a fault`,{at:[input6]});lookupsIn(step,lookup=>{let[root="",
id2="",field]=lookup.path;if(LATE_ROOTS.includes(root))return;if(root!=="steps"){let roots=Object.fromEntries(["steps",...LATE_ROOTS].map(name2=>[name2,{}]));for(let{
values}of variants)follow(lookup,{...roots,...values});return}let fields3=Object.keys(find2(id2).resultFrom.result.shape);if(pending.has(id2))throw new InputError(
`The step "${id2}" is still running in the background`,{hint:`Put "- wait: ${id2}" first.`});if(field!==void 0&&!fields3.includes(field))throw new InputError(`T\
he result of "${id2}" has no "${field}"`,{hint:suggest(field,fields3)})})}var COMMON=Object.keys(commonStepKeys.shape);function definitionOf(keys){let named=STEPS.filter(({verb})=>keys.includes(verb)),[definition,second]=named.filter(
({verb})=>!named.some(other=>other.verb!==verb&&verb!==other.main&&verb in other.input.shape));if(definition&&second)throw new InputError(`This step has two ver\
bs, "${definition.verb}" and "${second.verb}"`,{hint:'Start each step with "- ".',at:[keys.findLast(key2=>key2===definition.verb||key2===second.verb)??""]});if(definition)
return definition;let verbs=STEPS.map(({verb})=>verb),key=keys.find(candidate=>!COMMON.includes(candidate));throw new InputError(key?`Unknown step "${key}"`:"Th\
is step has no verb",{hint:suggest(key??"",verbs),at:key?[key]:[]})}function placed(error2,step){return error2 instanceof KnownError&&(error2.details.place??=step.
placeOf(error2.details.at)),error2}function parseStep(raw,source,path,earlier){if(!isMap(raw))throw new InputError("A step must be a map",{hint:"For example: - \
http: GET /health"});let definition=definitionOf(Object.keys(raw)),{verb,main,input:input6}=definition,inSource=([first2=main,...rest]=[])=>[...path,first2===main?
verb:first2,...rest],placeOf=at=>source.placeOf(inSource(at)),textOf6=at=>source.textOf(inSource(at)),pick2=wanted=>Object.fromEntries(Object.entries(raw).filter(
([key])=>wanted(key)));try{if(main!==verb&&main in raw&&!COMMON.includes(main)){let place=source.placeOf([...path,main]);throw new InputError(`Unknown key "${main}\
"`,{hint:`It is the value of "${verb}" itself.`,place})}let common=parseWith(commonStepKeys,pick2(key=>COMMON.includes(key)),{textOf:textOf6}),given={...pick2(key=>key!==
verb&&!COMMON.includes(key)),[main]:raw[verb]},written=withVerbAsName(definition,()=>validate3(input6,given,{textOf:textOf6,deferred:hasLookup,alsoKnown:COMMON}).
value),awaited2=verb==="wait"?earlier.get(String(written[main])):void 0,resultFrom=awaited2?.resultFrom??definition;common.expect&&resultFrom.verb!=="wait"&&checkExpectation(
common.expect,Object.keys(resultFrom.result.shape)),common.expect&&resultFrom.codes&&checkCodes(common.expect,Object.keys(resultFrom.codes));let title2=common.name??
`${verb}: ${toText(written[main]??"").trim().replace(/\s+/g," ")}`,takesOver=!!(awaited2?.background&&common.expect&&!awaited2.expect&&!awaited2.within);return awaited2&&
takesOver&&(awaited2.strict=!1),{...common,definition,written,resultFrom,strict:!awaited2||takesOver,title:title2,placeOf}}catch(error2){throw placed(error2,{placeOf})}}
function withVerbAsName({verb,main},work){try{return work()}catch(error2){throw error2 instanceof InputError&&error2.details.at?.[0]===main&&(error2.message=error2.
message.replace(`"${main}"`,`"${verb}"`)),error2}}var SUITE_FILES=["acceptance.yml","acceptance.yaml"];function findSuite(path="."){let absolute=resolve18(path);if(!statSync6(absolute,{throwIfNoEntry:!1})?.isDirectory())
return absolute;let files2=SUITE_FILES.map(name2=>join18(absolute,name2));return files2.find(file=>existsSync11(file))??files2[0]??absolute}function readSuiteSource(file){
return parseYaml(readText(file,LIMITS.suiteBytes),shownPath(file))}function loadSuite(file){return parseSuite(readSuiteSource(file),file)}var headSchema=suiteSchema.
pick({stack:!0,database:!0,jwt:!0}),bodySchema=suiteSchema.omit({stack:!0,database:!0,jwt:!0}),HEAD=Object.keys(headSchema.shape);function parseSuite(source,file,{scenariosNeeded=!0}={}){let{value,textOf:textOf6}=source;return locating(source,[],()=>{if(!isMap(value))throw new InputError(value===
null?"The suite is empty":"The suite must be a map",{hint:'It needs "scenarios" and usually "stack".',at:[]});let entries=Object.entries(value).filter(([key])=>!key.
startsWith("x-")&&key!=="$schema"),head=Object.fromEntries(entries.filter(([key])=>HEAD.includes(key)).map(([key,part])=>[key,part??{}])),body=Object.fromEntries(
entries.filter(([key])=>!HEAD.includes(key))),schema4=scenariosNeeded?bodySchema:bodySchema.partial(),settings=validate3(schema4,body,{textOf:textOf6,alsoKnown:HEAD}).
data??{},written=validate3(headSchema,head,{textOf:textOf6,deferred:hasLookup}).value,rawSetup=isMap(written.stack)&&Array.isArray(written.stack.setup)?written.
stack.setup:[],setup=parseSteps(rawSetup,source,["stack","setup"],[],[{matrix:{},values:{}}]),ids=new Set,scenarios=(settings.scenarios??[]).flatMap((entry2,index)=>{
let path=["scenarios",index],expanded=locating(source,path,()=>expand2(entry2,dirname10(file))),variants=expanded.flatMap(scenario=>scenario.variants),steps2=parseSteps(
entry2.steps,source,[...path,"steps"],setup,variants);return expanded.map(scenario=>{let{id:id2,place=source.placeOf([...path,"id"])}=scenario;if(ids.has(id2))throw new InputError(
`Another scenario has the id "${id2}"`,{place});return ids.add(id2),{...scenario,steps:steps2,place}})}),{inputs=[],needs:needs2=[]}=settings;return{file,dir:dirname10(
file),source,written,hasStack:"stack"in head,inputs,needs:needs2,setup,scenarios}})}function parseSteps(raws,source,path,setup,variants){let earlier=new Map(setup.
flatMap(step=>step.id?[[step.id,step]]:[])),pending=new Set;return raws.map((raw,index)=>{let step=locating(source,[...path,index],()=>parseStep(raw,source,[...path,
index],earlier));try{if(step.definition.verb==="wait")for(let[,id2]of namesIn(step,"step"))pending.delete(id2);checkReferences(step,earlier,pending,variants)}catch(error2){
throw placed(error2,step)}return step.id&&earlier.set(step.id,step),step.id&&step.background&&pending.add(step.id),step})}function stepsOf({setup,scenarios}){return[
...setup,...scenarios.flatMap(({steps:steps2})=>steps2)]}function filesOf(step,dir){let{files:files2,main}=step.definition,more=(files2?.(step.written)??[]).filter(
name2=>!hasLookup(name2)).map(name2=>[main,name2]);return[...namesIn(step,"file"),...more].map(([input6,name2])=>({input:input6,path:resolve18(dir,name2)}))}import{existsSync as existsSync13}from"node:fs";import{dirname as dirname11}from"node:path";async function runCompose(args,options){let result=await runDocker(["compose",...args],options);if(/is not a docker command|unknown command: docker compose|^unknown (shorthand )?flag.*\n+(See|Usage: +docker \[)/.
test(result.stderr))throw new UnavailableError("Docker Compose is not installed",{hint:INSTALL_DOCKER});return result}function composeComplaint({stderr}){return lastLines(
stderr,50).filter(line=>line.trim()&&!/^time=.*level=warn|^ +(Container|Network|Volume|Image) \S+ +\w+ *$/.test(line)).join(`
`).replace(/(unterminated quoted value|in variable name|Invalid template|with another \$\.?)[\s\S]*/,"$1").split(`
`).slice(-5).join(`
`)}async function resolveModel(source,signal){let args=[...source.files.flatMap(file=>["-f",file]),...source.profiles.flatMap(p=>["--profile",p])],model=await config3(
source,args,signal);if(Object.keys(model.services??{}).length===0)throw new InputError("The compose file has no service to start",{hint:"If its services are beh\
ind profiles, list them under `stack.profiles`."});return await inlineVariables(model,source,signal),model}function modelText(model){return JSON.stringify(mapStrings(
model,text2=>text2.replaceAll("$","$$$$")))}async function config3(source,args,signal,stdin){let options={cwd:source.dir,env:{...process.env,...source.env},stdin,
signal},result=await runCompose([...args,"config","--format","json"],options);if(result.exitCode!==0){let complaint=composeComplaint(result);throw complaint.includes(
"no configuration file provided")?new InputError(`There is no compose file in ${shownPath(source.dir)}`,{hint:"Name it with `stack.compose`, relative to the sui\
te file."}):new InputError(`Compose cannot read the stack: ${complaint}`)}return JSON.parse(result.stdout.replaceAll("$$","$"))}async function inlineVariables(model,source,signal){
let files2=[...Object.values(model.secrets??{}),...Object.values(model.configs??{})],names=files2.flatMap(({environment})=>environment??[]);if(names.length===0)
return;let probe=JSON.stringify({services:{probe:{image:"none",environment:[...new Set(names)]}}}),folder=source.files[0]?dirname11(source.files[0]):source.dir,
answer=await config3(source,["-f","-","-p","probe","--project-directory",folder],signal,probe);for(let file of files2){let value=file.environment&&answer.services.
probe?.environment?.[file.environment];typeof value=="string"&&(file.content=value)}}function noDatabase(servers){return servers.length?new InputError("It is not clear which database is the app's",{hint:`Set \`database.service\` to one of: ${servers.
join(", ")}.`}):new InputError("This step needs PostgreSQL, and the suite has none",{hint:"Name the service that runs it in `database.service`, or give `databas\
e.url`."})}function notOurDatabase(){return new InputError("This step breaks or restores the database, and `database.url` is not one that the run started",{hint:"\
Put PostgreSQL in the compose file and remove `database.url`."})}import{readFileSync as readFileSync7,writeFileSync}from"node:fs";import{join as join19}from"node:path";import{createPrivateKey,createPublicKey,generateKeyPair,randomBytes as randomBytes2}from"node:crypto";import{promisify}from"node:util";var HOUR=36e5;function keyOfSecret(secret,{jwks,algorithm="HS256",encoding="utf8"}){return{alg:jwks?"HS256":algorithm,secret:Buffer.from(secret,encoding)}}async function newKeyPair(alg="\
RS256"){let generate=promisify(generateKeyPair),{privateKey}=await(alg==="ES256"?generate("ec",{namedCurve:"P-256"}):generate("rsa",{modulusLength:2048}));return{
alg,kid:randomBytes2(8).toString("hex"),pem:String(privateKey.export({type:"pkcs8",format:"pem"}))}}function keySetOf(pairs2){let keys=pairs2.map(({alg,kid,pem})=>({
...createPublicKey(pem).export({format:"jwk"}),alg,kid,use:"sig"}));return JSON.stringify({keys})}function payloadOf(claims={},ttl=HOUR){let exp=Math.floor((Date.
now()+ttl)/1e3),iat=Math.min(Math.floor(Date.now()/1e3),exp)-1,given=Object.entries({iat,exp,...claims});return Buffer.from(toJson(Object.fromEntries(given.filter(
([,value])=>value!==null))))}async function sign(key,payload){let{CompactSign}=await import("./sign-N6YPCTAD.js"),token=new CompactSign(payload);return"s\
ecret"in key?token.setProtectedHeader({alg:key.alg,typ:"JWT"}).sign(key.secret):token.setProtectedHeader({alg:key.alg,typ:"JWT",kid:key.kid}).sign(createPrivateKey(
key.pem))}var IMAGE="busybox:1.37.0",HOST_NAME="acceptance-keys",NAME2="keys",KEY_SET_URL=`http://${HOST_NAME}/.well-known/jwks.json`,SERVE="mkdir -p /www/.well-known && \
echo .json:application/json > /httpd.conf && httpd -h /www -c /httpd.conf",PUBLISH=`cd /www/.well-known && printf %s "$KEYS" > /www/next &&
  { [ ! -e jwks.json ] || touch -d "@$(($(stat -c %Y jwks.json) + 1))" /www/next; } && mv /www/next jwks.json`;async function keySetReaders(stack,main,variable2){
let url=(await main.environment())[variable2],found=stack.services.filter(({state})=>state.replicas>0&&!state.postgres).map(async service=>{let names=Object.entries(
await service.environment()).filter(([name2,value])=>name2===variable2||value&&value===url).map(([name2])=>name2);return service===main&&names.push(variable2),names.
length?[[service,[...new Set(names)]]]:[]});return new Map((await Promise.all(found)).flat())}function pointedAtKeySet(variables){return Object.fromEntries(variables.
map(name2=>[name2,KEY_SET_URL]))}async function startKeyServer(stack,readers,pair,signal){let networks=new Set((await Promise.all(readers.map(reader=>networksOf(
stack,reader)))).flat()),sidecar={name:NAME2,image:IMAGE,command:["sleep","2147483647"],networks:[...networks]},server=await startSidecar(stack,{...sidecar,alias:HOST_NAME},
signal);await run(server,`${SERVE} && ${PUBLISH}`,[pair],signal)}function publishKeys(stack,pairs2,signal){return run(sidecarOf(stack,NAME2),PUBLISH,pairs2,signal)}
async function run(server,script,pairs2,signal){let{exitCode,stderr}=await server.exec(["sh","-c",script],{env:{KEYS:keySetOf(pairs2)},signal});if(exitCode!==0)
throw new UnavailableError(`The key set could not be served: ${stderr.trim()}`)}var keyFile=stack=>join19(stack.folder,"signing-key.json");function ownKeyPair(stack){
return JSON.parse(readFileSync7(keyFile(stack),"utf8"))}async function serveKeySet(stack,jwt,signal){if(!jwt?.jwks)return;let[pair,readers]=await Promise.all([newKeyPair(
jwt.algorithm),keySetReaders(stack,stack.service(jwt.service),jwt.jwks)]);writeFileSync(keyFile(stack),JSON.stringify(pair),{mode:384}),await settleAll([startKeyServer(
stack,[...readers.keys()],pair,signal),...[...readers].map(([service,variables])=>service.amend({env:pointedAtKeySet(variables)}))])}async function readSecretFile(service,path){return(await service.container.readFile(path))?.replace(/\r?\n$/,"")}async function readSecret(service,variable2){let env=await service.
environment(),path=variable2.endsWith("_FILE")?env[variable2]:env[variable2]?void 0:env[`${variable2}_FILE`],secret=path?await readSecretFile(service,path):env[variable2];
if(secret)return secret;throw path?new InputError(`The secret file ${path} of service "${service.name}" is missing or empty`):new InputError(`Service "${service.
name}" has no value for the variable ${variable2}`,{hint:suggest(variable2,Object.keys(env).filter(name2=>isSecretName(name2.replace(/_FILE$/,""))))})}function noJwt(){return new InputError("There is no secret to sign a token with",{hint:"Name the app's variable in the suite: `jwt: { secret-env: JWT_SECRET }`."})}
var Tokens=class{settings;#stack;#redactor;#secrets=new Map;constructor(settings,stack,redactor){this.settings=settings,this.#stack=stack,this.#redactor=redactor}async mint({
claims,ttl,secret}={}){return sign(await this.#key(secret),payloadOf({...this.settings?.claims,...claims},ttl))}async#key(given){if(given===void 0&&this.settings?.
jwks){if(this.#stack)return ownKeyPair(this.#stack);throw new InputError("`jwt.jwks` needs a stack to serve the key set to, and the suite has none")}let secret=given??
await this.#secret();return this.#redactor.add(secret),keyOfSecret(secret,this.settings??{})}async#secret(){let variable2=this.settings?.["secret-env"];if(!variable2)
throw noJwt();if(!this.#stack){let secret2=process.env[variable2];if(!secret2)throw new InputError(`The variable ${variable2}, which \`jwt.secret-env\` names, is \
not set`);return secret2}let service=this.#stack.service(this.settings?.service),secret=this.#secrets.get(service.container.id)??await readSecret(service,variable2);
return this.#secrets.set(service.container.id,secret),secret}};function addressOf(port){return{url:`http://${HOST}:${port}`,host:HOST,port}}function addressesOf({stack,databases}){let reachable=stack?.services.filter(({state})=>state.
mainPort)??[];return{services:Object.fromEntries(reachable.map(({name:name2,port})=>[name2,addressOf(port)])),database:{url:databases.url}}}import{existsSync as existsSync12}from"node:fs";import{resolve as resolve19}from"node:path";function servicesInSettings(suite){let names=[];return locating(suite.source,["stack","env"],()=>forEachLookup(valueAt(suite.written,["stack","env"]),({path:[root,
name2]})=>{root==="services"&&name2&&names.push(name2)})),names}function settingsOf2(suite,services){let{written,source}=suite,values={env:{...process.env},services:services??
Object.fromEntries(servicesInSettings(suite).map(name2=>[name2,addressOf(1)]))},head=isMap(written.stack)?{...written,stack:{...written.stack,setup:void 0}}:written;
return locating(source,[],()=>parseWith(headSchema,resolveLookups(head,values)))}function composeSourceOf(suite,{stack}){let files2=(stack?.compose??[]).map((name2,index)=>{
let file=resolve19(suite.dir,name2);if(existsSync12(file))return file;throw new InputError(`${shownPath(file)} does not exist`,{place:suite.source.placeOf(["sta\
ck","compose",index])})});return{dir:suite.dir,files:files2,profiles:stack?.profiles??[],env:stack?.env??{}}}async function preflight(suite,redactor,signal){let settings=settingsOf2(suite);redactor.learn([settings.stack?.env,settings.database.url]);for(let steps2 of[suite.
setup,...suite.scenarios.map(scenario=>[...suite.setup,...scenario.steps])])checkFiles(steps2,suite.dir);let plan={suite,settings};if(settings.stack){let{stack,
database,jwt}=settings,model=await resolveModel(composeSourceOf(suite,settings),signal),blueprint=locating(suite.source,[],()=>{let drawn=drawBlueprint(model,stack,
database),names=Object.keys(drawn.services);for(let name2 of servicesInSettings(suite))checkAddress(drawn,name2,["stack","env"]);if(jwt?.service&&!names.includes(
jwt.service))throw unknownService(jwt.service,names,["jwt","service"]);if(jwt&&!jwt.service&&!drawn.app)throw noApp(names,["jwt"]);return drawn});await refuseRealAliases(
model,blueprint.outside),plan.stack={model,blueprint}}learnSecrets(plan,redactor);for(let step of stepsOf(suite))checkStep(step,settings,plan.stack?.blueprint);
return plan}function checkFiles(steps2,dir){let script=steps2.findIndex(({definition,written})=>definition.verb==="run"&&!written.service);for(let step of script<
0?steps2:steps2.slice(0,script)){let missing=filesOf(step,dir).find(({path})=>!existsSync13(path));if(missing){let details={hint:"Paths are relative to the suit\
e file.",place:step.placeOf([missing.input])};throw new InputError(`${shownPath(missing.path)} does not exist`,details)}}}function checkAddress({services},name2,at){
if(!Object.hasOwn(services,name2))throw unknownService(name2,Object.keys(services),at);if(!services[name2]?.mainPort)throw noPort(name2,at)}function checkStep(step,settings,blueprint){
let names=Object.keys(blueprint?.services??{}),require2=({stack,app,database,jwt})=>{if(stack&&!blueprint)throw noStack();if(app&&!blueprint?.app)throw noApp(names);
if(jwt&&!settings.jwt)throw noJwt();if(database==="own"&&settings.database.url)throw notOurDatabase();if(database&&!settings.database.url&&!blueprint?.database)
throw noDatabase(names.filter(name2=>blueprint?.services[name2]?.postgres))};try{require2(step.definition.needs?.(step.written)??{});for(let[input6,name2]of namesIn(
step,"service"))if(require2({stack:!0}),!names.includes(name2))throw unknownService(name2,names,[input6]);lookupsIn(step,lookup=>{let[root,name2=""]=lookup.path;
root==="env"&&follow(lookup,{env:{...process.env}}),root==="database"&&(require2({database:"any"}),follow(lookup,{database:{url:""}})),root==="services"&&(require2(
{stack:!0}),blueprint&&checkAddress(blueprint,name2),follow(lookup,{services:{[name2]:addressOf(1)}}))})}catch(error2){throw placed(error2,step)}}function learnSecrets({
suite,settings,stack},redactor){let logins=Object.values(stack?.blueprint.services??{}).flatMap(({postgres})=>postgres??[]),services=Object.entries(stack?.model.
services??{});redactor.allow([...services.map(([name2])=>name2),...logins.flatMap(({user,name:name2})=>[user,name2]),"postgres"]),redactor.learn([logins,settings.
database,stepsOf(suite).map(({written})=>written)]);let variable2=settings.jwt?.["secret-env"]??"";redactor.add(process.env[variable2]??"");for(let[,service]of services){
let env=environmentOf(service),{entrypoint,command,healthcheck,build}=service;redactor.learn([env,build?.args,[entrypoint,command,healthcheck?.test].flat().join(
" ")]),redactor.add(env[variable2]??"");for(let[,text2]of stack?filesGivenTo(stack.model,service,isSecretName):[])redactor.learnFile(text2)}}var STRUCTURE=["status","kind","verb","id","suite","code","codes","covers","path","file"];function redactScenario({place,failure:failure2,...rest},redactor){let problem=failure2&&
redactProblem(failure2,redactor);return{...redactor.deep(rest,STRUCTURE),place:place&&redactPlace(place,redactor),failure:problem}}async function publish({sha,startedAt,
suite,scenarios},out,redactor){let errors=suite.errors.map(problem=>redactProblem(problem,redactor)),body={suites:[{...suite,errors,notes:redactor.deep([...new Set(
suite.notes)])}],scenarios:scenarios.map(scenario=>redactScenario(scenario,redactor))},report={version:1,sha,passed:hasPassed(body),startedAt,ms:Date.now()-Date.
parse(startedAt),...body};return await writeReport(report,out),report}import{availableParallelism,totalmem}from"node:os";var RESTART_MS=700,STEP_MS=10,MS_PER_WORKER=3500,BYTES_PER_WORKER=2*1024**3,MOST_WORKERS=4;function estimate({steps:steps2}){return steps2.reduce((ms,{definition,
written})=>ms+STEP_MS+RESTART_MS*(definition.restarts?.(written)??0),0)}function spoiledBy({steps:steps2}){let left=Object.assign({},...steps2.map(({definition,
written})=>definition.spoils?.(written)));return Object.values(left).filter(Boolean).length}function inParallelOrder(scenarios,workers){let longestFirst=scenarios.
toSorted((a,b)=>estimate(b)-estimate(a)),last=longestFirst.filter(spoiledBy).sort((a,b)=>spoiledBy(b)-spoiledBy(a)||estimate(a)-estimate(b)).slice(0,workers),isGentle=scenario=>estimate(
scenario)===STEP_MS*scenario.steps.length,stage=scenario=>last.includes(scenario)?2:isGentle(scenario)?0:1;return longestFirst.sort((a,b)=>stage(a)-stage(b))}function deal(items,total,weigh){
let shards=Array.from({length:total},()=>({load:0,items:new Set}));for(let item of items.toSorted((a,b)=>weigh(b)-weigh(a))){let lightest=shards.reduce((best,shard2)=>shard2.
load<best.load?shard2:best);lightest.load+=Math.max(1,weigh(item)),lightest.items.add(item)}return shards.map(shard2=>items.filter(item=>shard2.items.has(item)))}
function select({scenarios},{only=[],shard:shard2,timings}){let ids=scenarios.map(({id:id2})=>id2),unknown2=only.find(id2=>!ids.includes(id2));if(unknown2!==void 0)
throw new InputError(`The suite has no scenario "${unknown2}"`,{hint:suggest(unknown2,ids)});let chosen=only.length?[...new Set(only)].flatMap(id2=>scenarios[ids.
indexOf(id2)]??[]):scenarios;if(!shard2)return chosen;if(shard2.index>chosen.length)throw new InputError(`Shard ${shard2.index} of ${shard2.total} is empty, as \
there ${chosen.length===1?"is":"are"} only ${plural(chosen.length,"scenario")}`,{hint:"Running no scenario is never a pass. Use fewer shards."});let weigh=scenario=>timings?.
get(scenario.id)??estimate(scenario)*scenario.variants.length*(scenario.repeat??1);return deal(chosen,Math.min(shard2.total,chosen.length),weigh)[shard2.index-1]??
[]}function countWorkers({suite,settings},runs,asked){if(asked)return Math.min(asked,runs.length);let onHost=stepsOf(suite).some(({definition,written})=>definition.
verb==="run"&&!written.service);if(!settings.stack||settings.stack.share?.length||settings.stack.outside||settings.database.url||onHost)return 1;let ms=runs.reduce(
(sum,scenario)=>sum+estimate(scenario),0),worthIt=Math.ceil(ms/(MS_PER_WORKER+estimate({steps:suite.setup}))),fits2=Math.min(availableParallelism(),Math.floor(totalmem()/
BYTES_PER_WORKER),MOST_WORKERS);return Math.max(1,Math.min(worthIt,fits2,runs.length))}function newResults(file,sha){let suite={name:repositoryPath(file),declared:[],images:{},errors:[],notes:[]};return{sha,startedAt:new Date().toISOString(),suite,
scenarios:[]}}async function openSuite(named,host3){let file=findSuite(named);if(named===void 0&&!isTaken(file))return(await import("./built-in-DFNJ3ST6.js")).
builtInSuite(file,host3.signal);let source=readSuiteSource(file);return host3.redactor.learn(source.value),{suite:parseSuite(source,file)}}async function runSuite(options,host3){
let file=findSuite(options.suite),results=newResults(file,null);results.suite.shard=options.shard,options.only?.length&&(results.suite.only=[...options.only]);let sha=commitOf(
dirname12(file));await prepareOut(options.out);let exitCode=0;try{let{suite:whole,note}=await openSuite(options.suite,host3);note&&(results.suite.notes.push(note),
results.suite.name=posix4.join(posix4.dirname(results.suite.name),"built-in checks")),results.suite.declared=whole.scenarios.map(({id:id2})=>id2);let scenarios=select(
whole,options).map(scenario=>repeated(scenario,options.repeat)),[plan,{execute:execute2}]=await Promise.all([preflight({...whole,scenarios},host3.redactor,host3.
signal),import("./execute-3RFWQDZY.js")]);results.sha=await sha,exitCode=await execute2(plan,options,results,host3)}catch(error2){results.suite.errors.push(
problemOf(error2)),exitCode=exitCodeOf(error2)}results.sha=await sha;let report=await publish(results,options.out,host3.redactor);return{report,exitCode:report.
passed?0:Math.max(1,exitCode)}}function repeated(scenario,repeat){let{repeat:own2=1,quorum}=scenario;return repeat===void 0||repeat<=own2?scenario:{...scenario,
repeat,quorum:quorum&&Math.ceil(quorum*repeat/own2)}}var shard=string2().regex(/^[1-9]\d{0,3}\/[1-9]\d{0,3}$/,`is not a shard
Write it as I/N, such as 2/3.`).transform(text2=>({index:Number(text2.split("/")[0]),total:Number(text2.split("/")[1])})).refine(({index,total})=>index<=total,"\
is past the last shard");function timingsOf(file,suite){let suiteName=repositoryPath(findSuite(suite)),ran=readReport(resolve20(file)).scenarios.filter(scenario=>scenario.
suite===suiteName&&scenario.status!=="skipped");return new Map(ran.map(({id:id2,ms})=>[id2,ms]))}var run_command_default={name:"run",summary:"Runs a suite on a \
private copy of its stack, reports, and removes everything.",icon:"play",main:"suite",input:strictObject({suite:name.optional().describe("The suite file, or its\
 folder. Default: `acceptance.yml`, or without one the checks that need no input."),out:outField,only:oneOrMany.optional().describe("The ids of the scenarios to\
 run."),workers:int().min(1).max(32).optional().describe("How many stacks run at once. Default: sized to the machine and the suite."),shard:shard.optional().describe(
"Runs one part of the scenarios, such as `2/3`."),timings:name.optional().describe("An earlier `report.json` to balance shards by. Give every shard the same one\
."),repeat:int().min(1).max(LIMITS.runsPerScenario).optional().describe("Runs every scenario at least this many times."),keep:boolean2().optional().describe("Le\
aves the stack running, as the last scenario left it.")}),outputs:object({passed:passedOutput,out:string2().describe("The report's folder.")}),async run(input6,host3){
let out=resolve20(input6.out),timings=input6.timings===void 0?void 0:timingsOf(input6.timings,input6.suite),{report,exitCode}=await runSuite({...input6,out,timings},
host3);return host3.progress.close(),host3.progress.print(drawSummary(report,out,host3.progress)),{exitCode,outputs:{passed:report.passed,out},reports:[{report,
out}]}}};import{existsSync as existsSync14}from"node:fs";import{resolve as resolve21}from"node:path";var up_command_default={name:"up",summary:"Starts a private copy of the stack and leaves it running for later commands and your own tools.",icon:"upload-cloud",
main:"suite",input:strictObject({suite:name.optional().describe("A suite to take the settings from. Default: `acceptance.yml` if it is there and `compose` is no\
t given."),...stackSchema.shape,database:suiteSchema.shape.database.unwrap().optional().describe("The suite's `database`."),jwt:suiteSchema.shape.jwt.describe("\
The suite's `jwt`."),name:name.optional().describe("The stack's name in reports. Default: the suite's path, or the compose file's."),out:outField.describe("The \
folder for the report and the logs. While one stack has it, the next adds `-2`.")}),outputs:object({url:string2().optional().describe("The app's URL."),"databas\
e-url":string2().optional().describe("The database's URL, with its password."),"database-service":string2().optional().describe("The PostgreSQL service."),project:string2().
describe("The Compose project, which later commands take as `project`."),services:record(string2(),unknown()).describe("Each service's `url`, `host` and `port`.")}),
async run(input6,host3,{suite:_suite,name:_name,out:givenOut,database,jwt,...stack}){let{progress,redactor}=host3,file=findSuite(input6.suite),hasFile=input6.suite!==
void 0||!input6.compose&&existsSync14(file),source=hasFile?readSuiteSource(file):plainSource({});redactor.learn(source.value);let written=isMap(source.value)?source.
value:{},paths=Object.entries({compose:input6.compose,share:input6.share}).flatMap(([key,list2])=>list2?[[key,list2.map(path=>resolve21(path))]]:[]),value={stack:{
...isMap(written.stack)?written.stack:{},...stack,...Object.fromEntries(paths)},database:database??written.database,...jwt??written.jwt?{jwt:jwt??written.jwt}:{}},
suite=parseSuite({...source,value},file,{scenariosNeeded:!1}),[{up},{describeSession,freeOut,outsInUse}]=await Promise.all([import("./kept-UYS7EJBF.js"),
import("./session-UUAVDBAE.js")]),out=freeOut(resolve21(input6.out)),holder=outsInUse().get(resolve21(input6.out));if(holder&&givenOut!==void 0)throw new InputError(
`The stack ${holder} reports to ${shownPath(resolve21(input6.out))}`,{hint:"Choose another `out`."});let label=input6.name??(hasFile?void 0:input6.compose?.[0]??
"compose.yaml"),{session,exitCode,report}=await up(suite,label,out,host3);progress.close();for(let{errors,notes}of report.suites)for(let text2 of[...errors.map(
problem=>drawProblem(problem,progress)),...notes])progress.print(text2);return session&&progress.print(describeSession(session)),{exitCode,outputs:session?.outputs??
{},reports:[{report,out}]}}};var validate_command_default={name:"validate",summary:"Checks a suite and its compose file, and starts nothing. It needs no engine.",main:"suite",input:strictObject(
{suite:name.optional().describe("The suite file, or its folder. Default: `acceptance.yml`.")}),outputs:object({scenarios:array(string2()).describe("The scenario\
s' ids.")}),async run(input6,host3){let{suite,note}=await openSuite(input6.suite,host3);return await preflight(suite,host3.redactor,host3.signal),host3.progress.
print(note??`${shownPath(suite.file)} is valid: ${plural(suite.scenarios.length,"scenario")}`),{exitCode:0,outputs:{scenarios:suite.scenarios.map(({id:id2})=>id2)}}}};import{resolve as resolve22}from"node:path";var verify_command_default={name:verify_step_default.verb,summary:verify_step_default.summary,icon:verify_step_default.standalone?.icon,main:"reports",input:verifyInput.
safeExtend({covers:scenarioSchema.shape.covers,out:name.optional().describe("A folder for a report of the verdict, which `report` and `gate` can take.")}),outputs:object(
{passed:passedOutput,codes:array(string2()).describe("The distinct codes of the findings, sorted."),counted:number2().describe("How many reports counted."),summary:string2().
describe("The verdict as Markdown.")}),async run({covers,out,...given},{progress,redactor}){let startedAt=new Date().toISOString(),elapsed=stopwatch(),sha=given.
sha??await commitOf(process.cwd()),verdict=verifyReports(given,process.cwd(),sha),{findings}=verdict,{evidence,counted}=describeVerdict(verdict),{verb}=verify_step_default,
ms=elapsed(),codes3=[...new Set(findings.map(({code})=>code))].sort(),status=findings.length>0?"failed":"passed",judged={id:verb,name:given.cases??given.suite,suite:verb,
codes:codes3,ms,covers,status,steps:[{verb,title:`${verb}: ${given.reports.join(" ")}`,status,at:0,ms,findings,evidence}],timeline:[],runs:status==="passed"?commonRuns(
verdict):void 0,failure:findings[0]&&{message:`The evidence does not hold: ${plural(findings.length,"finding")}`}},scenario=redactScenario(judged,redactor),body={
suites:[{name:verb,declared:[verb],images:{},errors:[],notes:[]}],scenarios:[scenario]},report={version:1,sha,passed:hasPassed(body),startedAt,ms,...body};if(progress.
finished(scenario),report.passed)for(let detail of scenario.steps)progress.print(drawStepDetail(detail,progress));return out&&await writeReport(report,resolve22(
out)),{exitCode:report.passed?0:1,outputs:{passed:report.passed,codes:codes3,counted,summary:drawMarkdown(report)},reports:out?[{report,out:resolve22(out)}]:void 0}}};var OWN_COMMANDS=[affected_command_default,down_command_default,gate_command_default,init_command_default,report_command_default,run_command_default,up_command_default,
validate_command_default,verify_command_default];var FIRST=["run","validate","init","up","down"],rank=({name:name2})=>FIRST.includes(name2)?FIRST.indexOf(name2):FIRST.length,COMMANDS=[...OWN_COMMANDS.toSorted(
(a,b)=>rank(a)-rank(b)),...STEPS.filter(({verb,standalone})=>standalone&&!OWN_COMMANDS.some(({name:name2})=>name2===verb)).map(commandOfStep)];export{toJSONSchema,string2 as string,number2 as number,int,boolean2 as boolean,unknown,array,object,strictObject,union,record,Inconclusive,Disagreement,formatDuration,
now,stopwatch,name,anyMap,oneOrMany,stringify,exactNumber,isNumeric,isMap,parseJson,toJson,toText,mapValues,mapStrings,valueAt,plural,escapeRegExp,stackOf,serviceOf,
LIMITS,formatBytes,lastLines,exchange,parseRequestLine,send,replyEvidence,pause,poll,untilAborted,withDeadline,settleAll,transactionsEnd,Medic,suggest,hasLookup,
resolveLookups,inPattern,commandLine,shownPath,isWithin,readText,groupBy,printable,oneLine,clip,inert,paint,widthOf,pad,fit,indent,paragraphs,isFailure,worstFirst,
suiteLabel,reasonOf,drawScenario,drawSummary,isSecretName,Redactor,invoke,SIDE_CHANNEL,HIDDEN,identifier,literal2 as literal,APP_SCHEMA,notOfExtension,listTables,
runCommand,runDocker,destroyDatabase,Ignore,HOST,PortReservations,excerpt,textEvidence,replyEvidence2,isUrl,isRefusal,flag,foldersUp,findUp,setToolHost,CONFIG_FILE,
COLLECTION_FILES,impliedFiles,isMap2,isScalar,visit,Document,parseAllDocuments,parseDocument,plainSource,parseYaml,parseData,readDocument,operationsOf,securedOperations,
basePathOf,rejoin,environmentOf,isPostgres,isDataFolder,skipDiskWaits,servicesUsedBy,inferApp,unknownService,drawBlueprint,noApp,noPort,isServing,restartTogether,
asTheyAre,EngineError,tolerate2 as tolerate,tolerateAny,Engine,readFrames,Container,CLONE_LABEL,pickedPort,cloneContainer,KINDS,describeFault,unfiredMessage,misfitIn,
HOUR,keyOfSecret,newKeyPair,payloadOf,sign,keySetReaders,pointedAtKeySet,startKeyServer,publishKeys,ownKeyPair,serveKeySet,readSecretFile,readSecret,isBookkeeping,
Ignored,changesBetween,imagesIn,readScreenshot,inline,ICONS,drawMarkdown,REPORT_FILES,writeError,writeAtomically,writeReport,REASONS,CODES3 as CODES,match,validate3 as validate,
parseWith,locate,judge,unexercised,idleRules,stackSettings,outField,COMPANIONS,holdsResults,prepareOut,runCompose,composeComplaint,resolveModel,modelText,noDatabase,
notOurDatabase,Tokens,addressOf,addressesOf,namesIn,placed,parseStep,SUITE_FILES,findSuite,loadSuite,parseSuite,stepsOf,filesOf,servicesInSettings,settingsOf2 as settingsOf,
composeSourceOf,preflight,checkStep,inParallelOrder,countWorkers,hasPassed,redactScenario,publish,readReport,commitOf,repositoryPath,isTaken,newResults,affected_command_default,
down_command_default,suitesWithoutGaps,report_command_default,gate_command_default,run_command_default,up_command_default,COMMANDS};
