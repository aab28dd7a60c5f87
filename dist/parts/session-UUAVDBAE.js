import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Session,describeSession,findKept,freeOut,outsInUse,readKept}from"./chunk-G7CE7EJB.js";import"./chunk-EHBBGPBX.js";import"./chunk-AOXKQ4DQ.js";
import"./chunk-KHRKIOJ7.js";import"./chunk-XXWWNDNJ.js";import"./chunk-ZTE4SLM6.js";import"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";
import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{Session,describeSession,findKept,freeOut,outsInUse,readKept};
