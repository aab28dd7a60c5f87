import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  dump,
  psql,
  runScript
} from "./chunk-ODWWSS73.js";
import "./chunk-LYUQJYXJ.js";
import "./chunk-WT2XTIBM.js";
import "./chunk-7TD3UXO3.js";
import "./chunk-DQUNAMZ3.js";
import "./chunk-EPB2B6OW.js";
import "./chunk-ELOKEA2P.js";
export {
  dump,
  psql,
  runScript
};
