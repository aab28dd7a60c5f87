import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  checkEnvironment,
  copyCollection,
  findCollection
} from "./chunk-5WMY6BGB.js";
import "./chunk-I2HAWVUX.js";
import "./chunk-UZIHMHBV.js";
import "./chunk-ONWMFPIN.js";
import "./chunk-4S7OTZR7.js";
import "./chunk-EQ5J434B.js";
import "./chunk-BADFPNSP.js";
export {
  checkEnvironment,
  copyCollection,
  findCollection
};
