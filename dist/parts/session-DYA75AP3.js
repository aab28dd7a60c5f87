import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Session,describeSession,findKept,freeOut,outsInUse,readKept}from"./chunk-G5GSQO4L.js";import"./chunk-E3FIW3D5.js";import"./chunk-LWYDJOGZ.js";
import"./chunk-W66QNW5A.js";import"./chunk-AMCYGOF4.js";import"./chunk-ZTE4SLM6.js";import"./chunk-3FYXOOAN.js";import"./chunk-26BK3ALL.js";
import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{Session,describeSession,findKept,freeOut,outsInUse,readKept};
