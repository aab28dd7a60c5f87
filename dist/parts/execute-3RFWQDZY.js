import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{begin,execute}from"./chunk-ABKPGOU2.js";import"./chunk-G7CE7EJB.js";import"./chunk-RBRVGU7B.js";import"./chunk-EHBBGPBX.js";import"./chunk-AOXKQ4DQ.js";
import"./chunk-KHRKIOJ7.js";import"./chunk-THLIEVPE.js";import"./chunk-XXWWNDNJ.js";import"./chunk-KUAPTZTW.js";import"./chunk-ZTE4SLM6.js";
import"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{begin,execute};
