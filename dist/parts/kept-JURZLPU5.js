import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{down,invocationOn,refreshKept,removeKept,up}from"./chunk-NJJLEOCN.js";import"./chunk-75RLNURR.js";import"./chunk-CHIXFF7N.js";import"./chunk-VC2FV4II.js";
import"./chunk-5WPNW6DK.js";import"./chunk-B6LOV6AT.js";import"./chunk-W66QNW5A.js";import"./chunk-5TG2JCJJ.js";import"./chunk-SMWG6BMS.js";
import"./chunk-7FIZNN64.js";import"./chunk-ZTE4SLM6.js";import"./chunk-Y6JCFKWP.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{down,invocationOn,refreshKept,removeKept,up};
