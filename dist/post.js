import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  runLeft
} from "./parts/chunk-SX65ESYL.js";
import "./parts/chunk-OPMBRDZ2.js";
import "./parts/chunk-ZZHSS3OJ.js";
import "./parts/chunk-ISDGXX6R.js";
import "./parts/chunk-EPB2B6OW.js";
import "./parts/chunk-ELOKEA2P.js";

// src/github/post.ts
var run = runLeft();
run && await (await import("./parts/clean-up-42LOBVUK.js")).cleanUp(run);
