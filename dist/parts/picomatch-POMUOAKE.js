import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_picomatch
} from "./chunk-5JOGFKJ6.js";
import "./chunk-ELOKEA2P.js";
export default require_picomatch();
