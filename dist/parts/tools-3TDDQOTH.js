import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  dump,
  psql,
  runScript
} from "./chunk-FTWE55DW.js";
import "./chunk-D764OH2E.js";
import "./chunk-EQ5J434B.js";
import "./chunk-BADFPNSP.js";
export {
  dump,
  psql,
  runScript
};
