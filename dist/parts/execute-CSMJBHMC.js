import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{begin,execute}from"./chunk-BMKA44ZB.js";import"./chunk-3OPKTXQ7.js";import"./chunk-YNO4OHYE.js";import"./chunk-5EP56LD2.js";import"./chunk-5MTZUNAY.js";
import"./chunk-KHRKIOJ7.js";import"./chunk-VEJZFUFZ.js";import"./chunk-52X3F2NY.js";import"./chunk-I345EAJ6.js";import"./chunk-ZTE4SLM6.js";
import"./chunk-GCNG5SL6.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{begin,execute};
