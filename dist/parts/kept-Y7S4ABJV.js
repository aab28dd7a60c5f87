import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{down,invocationOn,refreshKept,removeKept,up}from"./chunk-5QTIWQVS.js";import"./chunk-AMBUSXGL.js";import"./chunk-OLOXDHEE.js";import"./chunk-Q6K7NLNF.js";
import"./chunk-HREC2LOL.js";import"./chunk-EG7ODHGD.js";import"./chunk-W66QNW5A.js";import"./chunk-43KIEOWR.js";import"./chunk-3AUETXZO.js";
import"./chunk-WRSTI3W5.js";import"./chunk-NAHLOSOI.js";import"./chunk-2V2XXJ6Q.js";import"./chunk-26BK3ALL.js";import"./chunk-DTA7CNJ4.js";
import"./chunk-WGTGYQ37.js";import"./chunk-T66CAMJJ.js";export{down,invocationOn,refreshKept,removeKept,up};
