import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{begin,execute}from"./chunk-ECVXTYMT.js";import"./chunk-EMXNVDCY.js";import"./chunk-OE5RXFZU.js";import"./chunk-Q7HHR5SJ.js";import"./chunk-M5EFADZK.js";
import"./chunk-W66QNW5A.js";import"./chunk-YULWVLPE.js";import"./chunk-VLHUOEIG.js";import"./chunk-MGA2MM37.js";import"./chunk-ZTE4SLM6.js";
import"./chunk-NUMUN5ON.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{begin,execute};
