import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{down,invocationOn,refreshKept,removeKept,up}from"./chunk-B5BIOX7P.js";import"./chunk-CLSBUVVP.js";import"./chunk-IWDNQZLZ.js";import"./chunk-HOS53ECC.js";
import"./chunk-B2HNNLIC.js";import"./chunk-5VSMZICN.js";import"./chunk-W66QNW5A.js";import"./chunk-ILRIMW2O.js";import"./chunk-BCHNIUJZ.js";
import"./chunk-AOXKY4OZ.js";import"./chunk-ZTE4SLM6.js";import"./chunk-66G4ESR2.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{down,invocationOn,refreshKept,removeKept,up};
