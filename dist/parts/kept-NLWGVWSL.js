import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{down,invocationOn,refreshKept,removeKept,up}from"./chunk-E4ORGO2P.js";import"./chunk-NVHDMVD4.js";import"./chunk-7UBBV5VU.js";import"./chunk-RZMREHTO.js";
import"./chunk-5VTAOJO5.js";import"./chunk-PF7PNJFN.js";import"./chunk-W66QNW5A.js";import"./chunk-TF7WIUIN.js";import"./chunk-OKDY5SO7.js";
import"./chunk-C624BCZ5.js";import"./chunk-NAHLOSOI.js";import"./chunk-XMBYJTG5.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{down,invocationOn,refreshKept,removeKept,up};
