import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  down,
  invocationOn,
  refreshKept,
  removeKept,
  up
} from "./chunk-VL43DO3Y.js";
import "./chunk-6IKKJFT7.js";
import "./chunk-ODWWSS73.js";
import "./chunk-Q7SPIGWW.js";
import "./chunk-YPR4P32I.js";
import "./chunk-FFQYPNNB.js";
import "./chunk-VBRKKTOB.js";
import "./chunk-JWGNH5LP.js";
import "./chunk-5URPBKEK.js";
import "./chunk-IG7VKFFP.js";
import "./chunk-YUF5XCSZ.js";
import "./chunk-DNVUJQ3V.js";
import "./chunk-5JOGFKJ6.js";
import "./chunk-RV4ZIJBK.js";
import "./chunk-CGJ2NEYK.js";
import "./chunk-G6QUKUR7.js";
import "./chunk-OJB2ZBV6.js";
import "./chunk-ZLKGVWAN.js";
import "./chunk-VCR63XBC.js";
import "./chunk-LYUQJYXJ.js";
import "./chunk-BRM2SJM2.js";
import "./chunk-WT2XTIBM.js";
import "./chunk-U3VHYKZN.js";
import "./chunk-7TD3UXO3.js";
import "./chunk-CTSP6TYU.js";
import "./chunk-ISDGXX6R.js";
import "./chunk-D4C364DV.js";
import "./chunk-FNUWT6PD.js";
import "./chunk-HBKOT2CS.js";
import "./chunk-5N2BISAP.js";
import "./chunk-FP5ATSQZ.js";
import "./chunk-DQUNAMZ3.js";
import "./chunk-EPB2B6OW.js";
import "./chunk-4S7OTZR7.js";
import "./chunk-ELOKEA2P.js";
export {
  down,
  invocationOn,
  refreshKept,
  removeKept,
  up
};
