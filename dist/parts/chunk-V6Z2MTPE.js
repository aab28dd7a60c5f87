import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  INSTALL_DOCKER,
  runDocker
} from "./chunk-7BIO3KVE.js";
import {
  lastLines
} from "./chunk-5IF7F2MH.js";
import {
  UnavailableError
} from "./chunk-EPB2B6OW.js";

// src/compose/cli.ts
async function runCompose(args, options) {
  let result = await runDocker(["compose", ...args], options);
  if (/is not a docker command|unknown command: docker compose|^unknown (shorthand )?flag.*\n+(See|Usage: +docker \[)/.test(
    result.stderr
  ))
    throw new UnavailableError("Docker Compose is not installed", { hint: INSTALL_DOCKER });
  return result;
}
function composeComplaint({ stderr }) {
  return lastLines(stderr, 50).filter(
    (line) => line.trim() && !/^time=.*level=warn|^ +(Container|Network|Volume|Image) \S+ +\w+ *$/.test(line)
  ).join(`
`).replace(/(unterminated quoted value|in variable name)[\s\S]*/, "$1").split(`
`).slice(-5).join(`
`);
}

export {
  runCompose,
  composeComplaint
};
