import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{begin,execute}from"./chunk-6F4HRASH.js";import"./chunk-HHQYZP4B.js";import"./chunk-WMS6J7BQ.js";import"./chunk-4CFUOP7W.js";import"./chunk-UCSTVDDN.js";
import"./chunk-W66QNW5A.js";import"./chunk-3GOXAKT6.js";import"./chunk-OV26YMIE.js";import"./chunk-ONAMMSVQ.js";import"./chunk-ZTE4SLM6.js";
import"./chunk-VX6S2N2U.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{begin,execute};
