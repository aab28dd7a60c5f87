import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  dump,
  psql,
  runScript
} from "./chunk-KMUTZGUZ.js";
import "./chunk-TUZTAWY7.js";
import "./chunk-LYUQJYXJ.js";
import "./chunk-2K3IOSSW.js";
import "./chunk-EQ5J434B.js";
import "./chunk-ELOKEA2P.js";
export {
  dump,
  psql,
  runScript
};
