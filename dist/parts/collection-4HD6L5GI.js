import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{checkEnvironment,copyCollection,findCollection}from"./chunk-AS6DZSXS.js";import"./chunk-RVWOQAFP.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{checkEnvironment,copyCollection,findCollection};
