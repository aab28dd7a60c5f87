import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_undici
} from "./chunk-2CQIKF6M.js";
import "./chunk-BADFPNSP.js";
export default require_undici();
