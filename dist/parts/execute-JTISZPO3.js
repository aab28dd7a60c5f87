import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{begin,execute}from"./chunk-RLRDD2J7.js";import"./chunk-IMKFIZCO.js";import"./chunk-4JSOCQXM.js";import"./chunk-ABSRR2PR.js";import"./chunk-WAXBALV7.js";
import"./chunk-W66QNW5A.js";import"./chunk-6YOEDDE3.js";import"./chunk-ZZ6UYNI5.js";import"./chunk-7YMPBU56.js";import"./chunk-ZTE4SLM6.js";
import"./chunk-GVRKY4CC.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{begin,execute};
