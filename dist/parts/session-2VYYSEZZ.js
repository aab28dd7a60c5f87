import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Session,describeSession,findKept,freeOut,outsInUse,readKept}from"./chunk-JXOMQUSY.js";import"./chunk-VYDIMRLM.js";import"./chunk-P5MSGB5U.js";
import"./chunk-KHRKIOJ7.js";import"./chunk-XKSR2B3W.js";import"./chunk-ZTE4SLM6.js";import"./chunk-2BOFZ2DG.js";import"./chunk-26BK3ALL.js";
import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{Session,describeSession,findKept,freeOut,outsInUse,readKept};
