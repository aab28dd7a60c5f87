import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Session,describeSession,findKept,freeOut,outsInUse,readKept}from"./chunk-CHIXFF7N.js";import"./chunk-5WPNW6DK.js";import"./chunk-B6LOV6AT.js";
import"./chunk-W66QNW5A.js";import"./chunk-SMWG6BMS.js";import"./chunk-ZTE4SLM6.js";import"./chunk-Y6JCFKWP.js";import"./chunk-26BK3ALL.js";
import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{Session,describeSession,findKept,freeOut,outsInUse,readKept};
