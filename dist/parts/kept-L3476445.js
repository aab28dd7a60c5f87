import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  down,
  invocationOn,
  refreshKept,
  removeKept,
  up
} from "./chunk-T6UDODYM.js";
import "./chunk-6T2AY2JZ.js";
import "./chunk-62CXLSJO.js";
import "./chunk-3K7ZZ5GY.js";
import "./chunk-WMVJAWGP.js";
import "./chunk-U2TAYOXV.js";
import "./chunk-ISDGXX6R.js";
import "./chunk-ZN4EJLRM.js";
import "./chunk-HNC6PFSC.js";
import "./chunk-QJAIQRVJ.js";
import "./chunk-FFQYPNNB.js";
import "./chunk-PACAH3FC.js";
import "./chunk-DNVUJQ3V.js";
import "./chunk-5JOGFKJ6.js";
import "./chunk-EPB2B6OW.js";
import "./chunk-ELOKEA2P.js";
export {
  down,
  invocationOn,
  refreshKept,
  removeKept,
  up
};
