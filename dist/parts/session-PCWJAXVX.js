import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Session,describeSession,findKept,freeOut,outsInUse,readKept}from"./chunk-XQSM7YRL.js";import"./chunk-NARFCDEE.js";import"./chunk-RDKGXUHE.js";
import"./chunk-KHRKIOJ7.js";import"./chunk-DH7I27OO.js";import"./chunk-ZTE4SLM6.js";import"./chunk-XJC4GFNU.js";import"./chunk-26BK3ALL.js";
import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{Session,describeSession,findKept,freeOut,outsInUse,readKept};
