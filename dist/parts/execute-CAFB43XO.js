import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  begin,
  execute
} from "./chunk-2UEAUWG4.js";
import "./chunk-FMRMYFOD.js";
import "./chunk-FFQYPNNB.js";
import "./chunk-JYGEWH45.js";
import "./chunk-3Q4DYWKM.js";
import "./chunk-PIJ4GBNJ.js";
import "./chunk-IG7VKFFP.js";
import "./chunk-XF2T46H2.js";
import "./chunk-DNVUJQ3V.js";
import "./chunk-AKT4AVBJ.js";
import "./chunk-ZLKGVWAN.js";
import "./chunk-CTSP6TYU.js";
import "./chunk-AYKR5ZX7.js";
import "./chunk-WT2XTIBM.js";
import "./chunk-LYUQJYXJ.js";
import "./chunk-7TD3UXO3.js";
import "./chunk-5JOGFKJ6.js";
import "./chunk-ISDGXX6R.js";
import "./chunk-D4C364DV.js";
import "./chunk-5N2BISAP.js";
import "./chunk-UA2NEOCK.js";
import "./chunk-XC3KETO2.js";
import "./chunk-DQUNAMZ3.js";
import "./chunk-EPB2B6OW.js";
import "./chunk-4S7OTZR7.js";
import "./chunk-ELOKEA2P.js";
export {
  begin,
  execute
};
