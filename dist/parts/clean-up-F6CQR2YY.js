import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  removeKept
<<<<<<<< HEAD:dist/parts/clean-up-FBFB7YER.js
} from "./chunk-CAUTN2ZJ.js";
import "./chunk-MWOS6HBU.js";
import {
  readKept
} from "./chunk-D6WUPGOB.js";
import "./chunk-V55CNFGN.js";
import "./chunk-U7HBMGNB.js";
import "./chunk-IH3IP7LQ.js";
========
} from "./chunk-WK57WNK3.js";
import "./chunk-IQ4XLPFY.js";
import {
  readKept
} from "./chunk-TL4YHJU2.js";
import "./chunk-5JM6XMIX.js";
import "./chunk-3ZZKXO66.js";
import "./chunk-MVFOD2Z3.js";
>>>>>>>> f14c4f7 (Close gaps in isolation, crash detection, negation and the reset):dist/parts/clean-up-F6CQR2YY.js
import {
  annotate,
  exit,
  jobProgress,
  warn
<<<<<<<< HEAD:dist/parts/clean-up-FBFB7YER.js
} from "./chunk-IQ3C6ZQV.js";
import {
  invoke
} from "./chunk-E7XIMGNV.js";
import "./chunk-TGYLNNWI.js";
import "./chunk-HN4OVZAQ.js";
import "./chunk-PSCBBRLI.js";
import "./chunk-LDQQ364U.js";
import "./chunk-ITDFSNFT.js";
import "./chunk-4RPTJYY6.js";
import "./chunk-ZL7T2442.js";
========
} from "./chunk-IB4BY5GH.js";
import {
  invoke
} from "./chunk-3K746PT4.js";
import "./chunk-YKCF6KXT.js";
import "./chunk-HN4OVZAQ.js";
import "./chunk-THHPFXDN.js";
import "./chunk-WVSNIUR7.js";
import "./chunk-DWRCO4NQ.js";
import "./chunk-V6Z2MTPE.js";
import "./chunk-DOTB26HI.js";
>>>>>>>> f14c4f7 (Close gaps in isolation, crash detection, negation and the reset):dist/parts/clean-up-F6CQR2YY.js
import "./chunk-DNVUJQ3V.js";
import "./chunk-5JOGFKJ6.js";
import "./chunk-K3XXA7SF.js";
import "./chunk-CBFZNBZG.js";
import "./chunk-SPVYTWIJ.js";
import "./chunk-IAKYUCIK.js";
import "./chunk-XLZRGIM6.js";
import "./chunk-676A563C.js";
import "./chunk-SPR6UDGS.js";
import "./chunk-XUORY5N5.js";
import "./chunk-PTO73G57.js";
import "./chunk-FP5ATSQZ.js";
import "./chunk-XPFEA5VI.js";
import "./chunk-5GECVSU2.js";
import "./chunk-KYST2LV5.js";
import "./chunk-OPMBRDZ2.js";
import "./chunk-ZZHSS3OJ.js";
import "./chunk-ISDGXX6R.js";
import "./chunk-D4C364DV.js";
import "./chunk-5FYB3FXW.js";
import "./chunk-SXAQ7QE2.js";
import "./chunk-5CPZCMFH.js";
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
import "./chunk-R3SH4NKT.js";
import "./chunk-MGGSOORF.js";
import "./chunk-NDQMOVK7.js";
import "./chunk-U3VHYKZN.js";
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
