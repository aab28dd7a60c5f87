import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  databaseOf,
  discoverStack,
  draftScenarios,
  filesBelow,
  stackOf
} from "./chunk-WMHQ3IBT.js";
import "./chunk-DWRCO4NQ.js";
import "./chunk-V6Z2MTPE.js";
import {
  SUITE_FILES,
  commandLine,
  parseSuite
} from "./chunk-TNPXQHPU.js";
import "./chunk-XLZRGIM6.js";
import "./chunk-DNVUJQ3V.js";
import "./chunk-5JOGFKJ6.js";
import "./chunk-MDDQ46VI.js";
import "./chunk-5FKIXU2L.js";
import "./chunk-IAKYUCIK.js";
import "./chunk-ZQX6VDI3.js";
import "./chunk-Y6OFIRGO.js";
import "./chunk-SPR6UDGS.js";
import {
  findUp
} from "./chunk-XUORY5N5.js";
import {
  plainSource
} from "./chunk-F27WM3JU.js";
import {
  shownPath
} from "./chunk-FP5ATSQZ.js";
import "./chunk-EMN4LGD5.js";
import "./chunk-MFINQDNA.js";
import "./chunk-AVBG6VZG.js";
import "./chunk-5N2BISAP.js";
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
import {
  InputError
} from "./chunk-EPB2B6OW.js";
import "./chunk-ELOKEA2P.js";

// src/init/built-in.ts
import { basename, dirname } from "node:path";
var LIKE_A_SUITE = /^\.?acceptance\.ya?ml(\.txt)?$/i;
async function builtInSuite(file, signal) {
  let dir = dirname(file), near = findUp(dir, ...SUITE_FILES) ?? filesBelow([dir]).find((path) => LIKE_A_SUITE.test(basename(path)));
  if (near)
    throw new InputError(`${shownPath(file)} does not exist, but ${shownPath(near)} does`, {
      hint: `Name the suite to run: \`acceptance run ${commandLine([shownPath(near)])}\`, or the action's \`suite\` input.`
    });
  let found = await discoverStack(dir, [], signal), scenarios = draftScenarios(found).flatMap(({ scenario, todo }) => todo ? [] : scenario), value = { stack: stackOf(found), database: databaseOf(found), scenarios }, note = `There is no ${basename(file)}, so only the checks that need no input apply: ${scenarios.map(({ id }) => id).join(", ")}. For more, write a suite: npx github:org/acceptance#v1 init`;
  return { suite: parseSuite(plainSource(value), file), note };
}
export {
  builtInSuite
};
