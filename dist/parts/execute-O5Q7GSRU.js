import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{begin,execute}from"./chunk-CBC6EOH5.js";import"./chunk-GVD44NZN.js";import"./chunk-CS3PTNJ5.js";import"./chunk-OUHWAMWS.js";import"./chunk-CICKTYLA.js";
import"./chunk-W66QNW5A.js";import"./chunk-7OMVHPH5.js";import"./chunk-7RSUFECO.js";import"./chunk-2F7G6LK5.js";import"./chunk-ZTE4SLM6.js";
import"./chunk-F4GBLJTG.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{begin,execute};
