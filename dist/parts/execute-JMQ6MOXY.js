import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  begin,
  execute
} from "./chunk-LTSBL5CW.js";
import "./chunk-K2BD5ZW3.js";
import "./chunk-N4I2FE6T.js";
import "./chunk-NPNKA47N.js";
import "./chunk-YV3WCRBZ.js";
import "./chunk-JBRBIKN3.js";
import "./chunk-QTCT3LW5.js";
import "./chunk-FFQYPNNB.js";
import "./chunk-AS7W5T7U.js";
import "./chunk-DYZPWKRZ.js";
import "./chunk-OZ5ZV7XI.js";
import "./chunk-RVUOQGHC.js";
import "./chunk-4RPTJYY6.js";
import "./chunk-UG7XC3NG.js";
import "./chunk-XLZRGIM6.js";
import "./chunk-DNVUJQ3V.js";
import "./chunk-5JOGFKJ6.js";
import "./chunk-SPR6UDGS.js";
import "./chunk-EG3QGNVH.js";
import "./chunk-SMWCVQII.js";
import "./chunk-OSJDNLYA.js";
import "./chunk-TFCOBIM2.js";
import "./chunk-LKI4KXU5.js";
import "./chunk-N34PMDFF.js";
import "./chunk-U3VHYKZN.js";
import "./chunk-LYUQJYXJ.js";
import "./chunk-7BIO3KVE.js";
import "./chunk-GT5TNMYU.js";
import "./chunk-UA5UC3XD.js";
import "./chunk-SPVYTWIJ.js";
import "./chunk-ZLKGVWAN.js";
import "./chunk-ISDGXX6R.js";
import "./chunk-LZBE2QPJ.js";
import "./chunk-5IF7F2MH.js";
import "./chunk-CTSP6TYU.js";
import "./chunk-D4C364DV.js";
import "./chunk-XUORY5N5.js";
import "./chunk-5N2BISAP.js";
import "./chunk-HBKOT2CS.js";
import "./chunk-FP5ATSQZ.js";
import "./chunk-DQUNAMZ3.js";
import "./chunk-EPB2B6OW.js";
import "./chunk-4S7OTZR7.js";
import "./chunk-ELOKEA2P.js";
export {
  begin,
  execute
};
