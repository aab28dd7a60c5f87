import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Session,
  describeSession,
  findKept,
  readKept
} from "./chunk-GVRBYRAV.js";
import "./chunk-A3HWIONM.js";
import "./chunk-DBHGVNCH.js";
import "./chunk-AOBM5DZR.js";
import "./chunk-ZA7SENQB.js";
import "./chunk-TUZTAWY7.js";
import "./chunk-LYUQJYXJ.js";
import "./chunk-2CQIKF6M.js";
import "./chunk-I2HAWVUX.js";
import "./chunk-ZLKGVWAN.js";
import "./chunk-CTSP6TYU.js";
import "./chunk-EY7JBP5I.js";
import "./chunk-2K3IOSSW.js";
import "./chunk-UZIHMHBV.js";
import "./chunk-ONWMFPIN.js";
import "./chunk-4S7OTZR7.js";
import "./chunk-EQ5J434B.js";
import "./chunk-BADFPNSP.js";
export {
  Session,
  describeSession,
  findKept,
  readKept
};
