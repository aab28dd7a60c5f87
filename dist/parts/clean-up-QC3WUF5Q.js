import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  removeKept
} from "./chunk-NPEHBT3E.js";
import "./chunk-F4OEXOZL.js";
import {
  readKept
} from "./chunk-E2JDOLAY.js";
import "./chunk-2NWO66L6.js";
import "./chunk-SNP25AHN.js";
import "./chunk-NEM4PEQM.js";
import "./chunk-WXFDWQXM.js";
import "./chunk-KC7NY63P.js";
import "./chunk-FFQYPNNB.js";
import "./chunk-ODWWSS73.js";
import {
  annotate,
  exit,
  jobProgress,
  warn
} from "./chunk-O4V5NQBV.js";
import {
  invoke
} from "./chunk-TRLZJFVS.js";
import "./chunk-7D2SJKA3.js";
import "./chunk-TDMZ2CFL.js";
import "./chunk-QMVGWATM.js";
import "./chunk-IG7VKFFP.js";
import "./chunk-FJIIKUQE.js";
import "./chunk-XLZRGIM6.js";
import "./chunk-DNVUJQ3V.js";
import "./chunk-5JOGFKJ6.js";
import "./chunk-RV4ZIJBK.js";
import "./chunk-ZOMSQE6F.js";
import "./chunk-BQJ6K5AH.js";
import "./chunk-WN2N7AKJ.js";
import "./chunk-LRKOXLAB.js";
import "./chunk-LKSQFLSC.js";
import "./chunk-VBMYT32Z.js";
import "./chunk-U3VHYKZN.js";
import "./chunk-LYUQJYXJ.js";
import "./chunk-WT2XTIBM.js";
import "./chunk-7TD3UXO3.js";
import "./chunk-OJB2ZBV6.js";
import "./chunk-ZLKGVWAN.js";
import "./chunk-CTSP6TYU.js";
import "./chunk-OPMBRDZ2.js";
import "./chunk-ZZHSS3OJ.js";
import "./chunk-ISDGXX6R.js";
import "./chunk-D4C364DV.js";
import "./chunk-FNUWT6PD.js";
import "./chunk-5N2BISAP.js";
import "./chunk-HBKOT2CS.js";
import "./chunk-FP5ATSQZ.js";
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
