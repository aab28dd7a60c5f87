import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Session,describeSession,findKept,freeOut,outsInUse,readKept}from"./chunk-IMKFIZCO.js";import"./chunk-ABSRR2PR.js";import"./chunk-WAXBALV7.js";
import"./chunk-W66QNW5A.js";import"./chunk-ZZ6UYNI5.js";import"./chunk-ZTE4SLM6.js";import"./chunk-GVRKY4CC.js";import"./chunk-26BK3ALL.js";
import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{Session,describeSession,findKept,freeOut,outsInUse,readKept};
