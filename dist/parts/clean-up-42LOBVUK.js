import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  removeKept
} from "./chunk-T6UDODYM.js";
import "./chunk-6T2AY2JZ.js";
import {
  readKept
} from "./chunk-62CXLSJO.js";
import "./chunk-3K7ZZ5GY.js";
import "./chunk-WMVJAWGP.js";
import "./chunk-U2TAYOXV.js";
import {
  annotate,
  exit,
  jobProgress,
  warn
} from "./chunk-WVWP5UAY.js";
import "./chunk-5B6G22Y7.js";
import "./chunk-OPMBRDZ2.js";
import "./chunk-ZZHSS3OJ.js";
import "./chunk-ISDGXX6R.js";
import "./chunk-ZN4EJLRM.js";
import "./chunk-HNC6PFSC.js";
import "./chunk-QJAIQRVJ.js";
import "./chunk-FFQYPNNB.js";
import {
  invoke
} from "./chunk-PACAH3FC.js";
import "./chunk-DNVUJQ3V.js";
import "./chunk-5JOGFKJ6.js";
import "./chunk-EPB2B6OW.js";
import "./chunk-ELOKEA2P.js";

// src/github/clean-up.ts
async function remove(run, host) {
  let { troubles, unfired } = await removeKept(readKept(run), host);
  for (let trouble of host.redactor.deep(troubles)) warn(trouble);
  for (let message of host.redactor.deep(unfired))
    host.progress.print(message), annotate([{ title: "A fault never fired", message }]);
  return troubles.length === 0 && host.progress.print(`Removed ${run.id}`), { exitCode: +(unfired.length > 0), outputs: {} };
}
async function cleanUp(run) {
  let { problem, exitCode } = await invoke((host) => remove(run, host), { progress: jobProgress() });
  return problem && warn(`${run.id} could not be removed: ${problem.message}`), exit(problem ? 0 : exitCode);
}
export {
  cleanUp
};
