import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{down,invocationOn,refreshKept,removeKept,up}from"./chunk-SP67TNWM.js";import"./chunk-RT2ZYJR4.js";import"./chunk-JXOMQUSY.js";import"./chunk-S66H6WDP.js";
import"./chunk-VYDIMRLM.js";import"./chunk-P5MSGB5U.js";import"./chunk-KHRKIOJ7.js";import"./chunk-YJ4UKR2R.js";import"./chunk-XKSR2B3W.js";
import"./chunk-HEFED7AU.js";import"./chunk-ZTE4SLM6.js";import"./chunk-2BOFZ2DG.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{down,invocationOn,refreshKept,removeKept,up};
