import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  removeKept
} from "./chunk-VY2JGW2X.js";
import "./chunk-6M6TKH2G.js";
import {
  readKept
} from "./chunk-4WZDY326.js";
import "./chunk-727TUYEB.js";
import "./chunk-XWY24NLK.js";
import "./chunk-5HYIBZOM.js";
import {
  annotate,
  exit,
  jobProgress,
  warn
} from "./chunk-UMBKDTA7.js";
import {
  invoke
} from "./chunk-QO4Q63I4.js";
import "./chunk-UNIIX5G5.js";
import "./chunk-HN4OVZAQ.js";
import "./chunk-WHEM2ZBE.js";
import "./chunk-SZDSAJ3T.js";
import "./chunk-DWRCO4NQ.js";
import "./chunk-V6Z2MTPE.js";
import "./chunk-TNPXQHPU.js";
import "./chunk-XLZRGIM6.js";
import "./chunk-DNVUJQ3V.js";
import "./chunk-5JOGFKJ6.js";
import "./chunk-YCFKMBWB.js";
import "./chunk-MDDQ46VI.js";
import "./chunk-5FKIXU2L.js";
import "./chunk-CBFZNBZG.js";
import "./chunk-SPVYTWIJ.js";
import "./chunk-IAKYUCIK.js";
import "./chunk-ZQX6VDI3.js";
import "./chunk-Y6OFIRGO.js";
import "./chunk-SPR6UDGS.js";
import "./chunk-XUORY5N5.js";
import "./chunk-F27WM3JU.js";
import "./chunk-FP5ATSQZ.js";
import "./chunk-OPMBRDZ2.js";
import "./chunk-ZZHSS3OJ.js";
import "./chunk-ISDGXX6R.js";
import "./chunk-7QGXMDUB.js";
import "./chunk-WHEFDV3A.js";
import "./chunk-EMN4LGD5.js";
import "./chunk-MFINQDNA.js";
import "./chunk-AVBG6VZG.js";
import "./chunk-5N2BISAP.js";
import "./chunk-FFQYPNNB.js";
import "./chunk-BKYDUEAP.js";
import "./chunk-Q7XVINRH.js";
import "./chunk-7BIO3KVE.js";
import "./chunk-GT5TNMYU.js";
import "./chunk-46FHVNH6.js";
import "./chunk-RP37TJJL.js";
import "./chunk-3ZRY77PJ.js";
import "./chunk-QDDW4Y75.js";
import "./chunk-6M3WXHLF.js";
import "./chunk-V72FA5QP.js";
import "./chunk-CTSP6TYU.js";
import "./chunk-4S7OTZR7.js";
import "./chunk-LYUQJYXJ.js";
import "./chunk-5IF7F2MH.js";
import "./chunk-DQUNAMZ3.js";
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
