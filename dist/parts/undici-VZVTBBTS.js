import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_undici
} from "./chunk-D4C364DV.js";
import "./chunk-ELOKEA2P.js";
export default require_undici();
