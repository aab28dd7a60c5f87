import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  removeKept
<<<<<<< HEAD:dist/parts/clean-up-GGTV3VDM.js
<<<<<<< HEAD:dist/parts/clean-up-F6CQR2YY.js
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
=======
} from "./chunk-IBNOF3CW.js";
import "./chunk-7NQV7KUQ.js";
=======
} from "./chunk-LTCROBI2.js";
import "./chunk-7Z2J7RES.js";
>>>>>>> 83ed2ea (Start Bruno only once its sandbox has loaded):dist/parts/clean-up-Q3R26MH5.js
import {
  readKept
} from "./chunk-VBLVKEJS.js";
import "./chunk-727TUYEB.js";
import "./chunk-TYMPR6DZ.js";
import "./chunk-I6FRVCKQ.js";
>>>>>>> b44fe25 (Load less at start-up, and overlap the reset's look for crashes):dist/parts/clean-up-GGTV3VDM.js
import {
  annotate,
  exit,
  jobProgress,
  warn
<<<<<<< HEAD:dist/parts/clean-up-GGTV3VDM.js
<<<<<<< HEAD:dist/parts/clean-up-F6CQR2YY.js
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
=======
} from "./chunk-N3NEPKQD.js";
>>>>>>> b44fe25 (Load less at start-up, and overlap the reset's look for crashes):dist/parts/clean-up-GGTV3VDM.js
=======
} from "./chunk-5G3A5TT7.js";
>>>>>>> 83ed2ea (Start Bruno only once its sandbox has loaded):dist/parts/clean-up-Q3R26MH5.js
import {
  invoke
} from "./chunk-IXUZUBML.js";
import "./chunk-2GTSBIJO.js";
import "./chunk-HN4OVZAQ.js";
import "./chunk-63N6DFCK.js";
import "./chunk-P7KZLSOU.js";
import "./chunk-DWRCO4NQ.js";
import "./chunk-V6Z2MTPE.js";
<<<<<<< HEAD:dist/parts/clean-up-GGTV3VDM.js
<<<<<<< HEAD:dist/parts/clean-up-F6CQR2YY.js
import "./chunk-DOTB26HI.js";
>>>>>>>> f14c4f7 (Close gaps in isolation, crash detection, negation and the reset):dist/parts/clean-up-F6CQR2YY.js
import "./chunk-DNVUJQ3V.js";
import "./chunk-5JOGFKJ6.js";
import "./chunk-K3XXA7SF.js";
import "./chunk-CBFZNBZG.js";
=======
import "./chunk-CHEAGR5G.js";
=======
import "./chunk-HNQJ4HXO.js";
>>>>>>> 83ed2ea (Start Bruno only once its sandbox has loaded):dist/parts/clean-up-Q3R26MH5.js
import "./chunk-XLZRGIM6.js";
import "./chunk-DNVUJQ3V.js";
import "./chunk-5JOGFKJ6.js";
import "./chunk-YCFKMBWB.js";
import "./chunk-MDDQ46VI.js";
import "./chunk-5FKIXU2L.js";
import "./chunk-N47RL7HX.js";
>>>>>>> b44fe25 (Load less at start-up, and overlap the reset's look for crashes):dist/parts/clean-up-GGTV3VDM.js
import "./chunk-SPVYTWIJ.js";
import "./chunk-IAKYUCIK.js";
import "./chunk-VZM536UJ.js";
import "./chunk-Y6OFIRGO.js";
import "./chunk-SPR6UDGS.js";
import "./chunk-XUORY5N5.js";
import "./chunk-GATDG4YR.js";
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
