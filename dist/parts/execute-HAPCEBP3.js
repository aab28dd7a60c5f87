import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  begin,
  execute
} from "./chunk-6M6TKH2G.js";
import "./chunk-4WZDY326.js";
import "./chunk-727TUYEB.js";
import "./chunk-XWY24NLK.js";
import "./chunk-5HYIBZOM.js";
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
export {
  begin,
  execute
};
