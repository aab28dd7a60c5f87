import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{begin,execute}from"./chunk-LKNMHV3S.js";import"./chunk-JIPU6ZAN.js";import"./chunk-4IZQRATE.js";import"./chunk-LKWWS3DY.js";import"./chunk-HAN2PWA4.js";
import"./chunk-W66QNW5A.js";import"./chunk-EH6X3B7P.js";import"./chunk-AS23O2N7.js";import"./chunk-2IXIODNB.js";import"./chunk-NAHLOSOI.js";
import"./chunk-KZ4RC4YO.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{begin,execute};
