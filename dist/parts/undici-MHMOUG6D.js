import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_undici
} from "./chunk-B6YBE56B.js";
import "./chunk-AGK4QNAJ.js";
import "./chunk-ELOKEA2P.js";
export default require_undici();
