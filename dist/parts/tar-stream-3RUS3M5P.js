import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_tar_stream
} from "./chunk-3V6DGD2G.js";
import "./chunk-ELOKEA2P.js";
export default require_tar_stream();
