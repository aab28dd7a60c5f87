import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  begin,
  execute
} from "./chunk-SLU2MGNW.js";
import "./chunk-LWKPAVJ7.js";
import "./chunk-G4CYFWPK.js";
import "./chunk-MGSSUEEX.js";
import "./chunk-2CQIKF6M.js";
import "./chunk-6VUIW4UB.js";
import "./chunk-A3HWIONM.js";
import "./chunk-FTWE55DW.js";
import "./chunk-D764OH2E.js";
import "./chunk-EQ5J434B.js";
import "./chunk-BADFPNSP.js";
export {
  begin,
  execute
};
