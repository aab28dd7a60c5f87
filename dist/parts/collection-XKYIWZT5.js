import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  checkEnvironment,
  copyCollection,
  findCollection
} from "./chunk-M7YHURJN.js";
import "./chunk-XUORY5N5.js";
import "./chunk-F27WM3JU.js";
import "./chunk-FP5ATSQZ.js";
import "./chunk-5N2BISAP.js";
import "./chunk-4S7OTZR7.js";
import "./chunk-DQUNAMZ3.js";
import "./chunk-EPB2B6OW.js";
import "./chunk-ELOKEA2P.js";
export {
  checkEnvironment,
  copyCollection,
  findCollection
};
