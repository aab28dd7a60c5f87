import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  checkEnvironment,
  copyCollection,
  findCollection
} from "./chunk-3SRKJ2YS.js";
import "./chunk-5N2BISAP.js";
import "./chunk-6Z7QMDHH.js";
import "./chunk-YS5UBHNL.js";
import "./chunk-EQ5J434B.js";
import "./chunk-4S7OTZR7.js";
import "./chunk-ELOKEA2P.js";
export {
  checkEnvironment,
  copyCollection,
  findCollection
};
