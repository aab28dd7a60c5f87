import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Session,describeSession,findKept,freeOut,outsInUse,readKept}from"./chunk-XU6LV2KR.js";import"./chunk-OJZD5UFW.js";import"./chunk-KGDHZAZL.js";
import"./chunk-KHRKIOJ7.js";import"./chunk-G57N4VEW.js";import"./chunk-ZTE4SLM6.js";import"./chunk-F5QY5JH3.js";import"./chunk-26BK3ALL.js";
import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{Session,describeSession,findKept,freeOut,outsInUse,readKept};
