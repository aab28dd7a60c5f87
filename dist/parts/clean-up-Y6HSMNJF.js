import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  removeKept
} from "./chunk-L3YC3RSX.js";
import "./chunk-2UEAUWG4.js";
import {
  readKept
} from "./chunk-FMRMYFOD.js";
import "./chunk-FFQYPNNB.js";
import "./chunk-JYGEWH45.js";
import {
  annotate,
  exit,
  jobProgress,
  warn
} from "./chunk-S5JKPS7E.js";
import {
  invoke
} from "./chunk-AOTV5JCV.js";
import "./chunk-EQBALDHL.js";
import "./chunk-3Q4DYWKM.js";
import "./chunk-PIJ4GBNJ.js";
import "./chunk-IG7VKFFP.js";
import "./chunk-XF2T46H2.js";
import "./chunk-DNVUJQ3V.js";
import "./chunk-AKT4AVBJ.js";
import "./chunk-ZLKGVWAN.js";
import "./chunk-CTSP6TYU.js";
import "./chunk-AYKR5ZX7.js";
import "./chunk-WT2XTIBM.js";
import "./chunk-LYUQJYXJ.js";
import "./chunk-7TD3UXO3.js";
import "./chunk-5JOGFKJ6.js";
import "./chunk-OPMBRDZ2.js";
import "./chunk-ZZHSS3OJ.js";
import "./chunk-ISDGXX6R.js";
import "./chunk-D4C364DV.js";
import "./chunk-5N2BISAP.js";
import "./chunk-UA2NEOCK.js";
import "./chunk-XC3KETO2.js";
import "./chunk-DQUNAMZ3.js";
import "./chunk-EPB2B6OW.js";
import "./chunk-4S7OTZR7.js";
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
