import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  changeJob
} from "./chunk-OPMBRDZ2.js";
import {
  getState,
  saveState
} from "./chunk-ZZHSS3OJ.js";
import {
  KEPT
} from "./chunk-ISDGXX6R.js";

// src/github/state.ts
import { existsSync } from "node:fs";
function rememberRun(run) {
  saveState("run", run), run.owner === KEPT && changeJob(({ stacks }) => ({ stacks: [...stacks, run] }));
}
function rememberEnd() {
  saveState("ended", !0);
}
function runLeft() {
  let saved = getState("run"), run = saved ? JSON.parse(saved) : void 0;
  return run && (!getState("ended") || existsSync(run.folder)) ? run : void 0;
}

export {
  rememberRun,
  rememberEnd,
  runLeft
};
