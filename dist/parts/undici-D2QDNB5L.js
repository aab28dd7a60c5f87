import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_undici
} from "./chunk-UGX4EDCJ.js";
import "./chunk-IL54MPN7.js";
import "./chunk-ELOKEA2P.js";
export default require_undici();
