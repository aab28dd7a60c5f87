import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  begin,
  execute
} from "./chunk-L5HKX63E.js";
import "./chunk-OSHSC7YZ.js";
import "./chunk-FFQYPNNB.js";
import "./chunk-KMUTZGUZ.js";
import "./chunk-RDSJW7YF.js";
import "./chunk-D4MM4ZMK.js";
import "./chunk-AOBM5DZR.js";
import "./chunk-OBYH45IF.js";
import "./chunk-TUZTAWY7.js";
import "./chunk-LYUQJYXJ.js";
import "./chunk-ESPPZO3I.js";
import "./chunk-D4C364DV.js";
import "./chunk-TMFJ36C7.js";
import "./chunk-2K3IOSSW.js";
import "./chunk-5N2BISAP.js";
import "./chunk-6Z7QMDHH.js";
import "./chunk-BRS3XAW2.js";
import "./chunk-ZLKGVWAN.js";
import "./chunk-CTSP6TYU.js";
import "./chunk-YS5UBHNL.js";
import "./chunk-EQ5J434B.js";
import "./chunk-4S7OTZR7.js";
import "./chunk-ELOKEA2P.js";
export {
  begin,
  execute
};
