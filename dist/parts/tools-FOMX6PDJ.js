import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  dump,
  psql,
  recreate,
  runScript
} from "./chunk-BKYDUEAP.js";
import "./chunk-Q7XVINRH.js";
import "./chunk-7BIO3KVE.js";
import "./chunk-GT5TNMYU.js";
import "./chunk-LYUQJYXJ.js";
import "./chunk-5IF7F2MH.js";
import "./chunk-DQUNAMZ3.js";
import "./chunk-EPB2B6OW.js";
import "./chunk-ELOKEA2P.js";
export {
  dump,
  psql,
  recreate,
  runScript
};
