import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Session,describeSession,findKept,freeOut,outsInUse,readKept}from"./chunk-GVD44NZN.js";import"./chunk-OUHWAMWS.js";import"./chunk-CICKTYLA.js";
import"./chunk-W66QNW5A.js";import"./chunk-7RSUFECO.js";import"./chunk-ZTE4SLM6.js";import"./chunk-F4GBLJTG.js";import"./chunk-26BK3ALL.js";
import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{Session,describeSession,findKept,freeOut,outsInUse,readKept};
