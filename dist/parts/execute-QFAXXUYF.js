import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{begin,execute}from"./chunk-OCG5N45V.js";import"./chunk-G5GSQO4L.js";import"./chunk-Q4X7GDZM.js";import"./chunk-E3FIW3D5.js";import"./chunk-LWYDJOGZ.js";
import"./chunk-W66QNW5A.js";import"./chunk-3UFEAEB2.js";import"./chunk-AMCYGOF4.js";import"./chunk-PGBYQAW4.js";import"./chunk-ZTE4SLM6.js";
import"./chunk-3FYXOOAN.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{begin,execute};
