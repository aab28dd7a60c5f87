import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Session,describeSession,findKept,freeOut,outsInUse,readKept}from"./chunk-HHQYZP4B.js";import"./chunk-4CFUOP7W.js";import"./chunk-UCSTVDDN.js";
import"./chunk-W66QNW5A.js";import"./chunk-OV26YMIE.js";import"./chunk-ZTE4SLM6.js";import"./chunk-VX6S2N2U.js";import"./chunk-26BK3ALL.js";
import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{Session,describeSession,findKept,freeOut,outsInUse,readKept};
