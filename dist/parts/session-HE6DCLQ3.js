import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Session,
  describeSession,
  findKept,
  freeOut,
  outsInUse,
  readKept
} from "./chunk-62CXLSJO.js";
import "./chunk-WMVJAWGP.js";
import "./chunk-U2TAYOXV.js";
import "./chunk-ISDGXX6R.js";
import "./chunk-HNC6PFSC.js";
import "./chunk-FFQYPNNB.js";
import "./chunk-PACAH3FC.js";
import "./chunk-DNVUJQ3V.js";
import "./chunk-5JOGFKJ6.js";
import "./chunk-EPB2B6OW.js";
import "./chunk-ELOKEA2P.js";
export {
  Session,
  describeSession,
  findKept,
  freeOut,
  outsInUse,
  readKept
};
