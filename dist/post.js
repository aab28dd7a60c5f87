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
<<<<<<< HEAD
<<<<<<< HEAD
<<<<<<< HEAD
run && await (await import("./parts/clean-up-FBFB7YER.js")).cleanUp(run);
=======
run && await (await import("./parts/clean-up-F6CQR2YY.js")).cleanUp(run);
>>>>>>> f14c4f7 (Close gaps in isolation, crash detection, negation and the reset)
=======
run && await (await import("./parts/clean-up-GGTV3VDM.js")).cleanUp(run);
>>>>>>> b44fe25 (Load less at start-up, and overlap the reset's look for crashes)
=======
run && await (await import("./parts/clean-up-Q3R26MH5.js")).cleanUp(run);
>>>>>>> 83ed2ea (Start Bruno only once its sandbox has loaded)
