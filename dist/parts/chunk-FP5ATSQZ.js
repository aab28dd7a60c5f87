import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  formatBytes
} from "./chunk-DQUNAMZ3.js";
import {
  InputError,
  codeOf,
  messageOf
} from "./chunk-EPB2B6OW.js";

// src/support/files.ts
import { readFileSync, statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
function shownPath(path) {
  let near = relative(process.cwd(), path) || ".";
  return near.startsWith(`..${sep}..${sep}..`) ? path : near;
}
function isWithin(folder, path) {
  let rest = relative(folder, path);
  return rest !== ".." && !rest.startsWith(`..${sep}`) && !isAbsolute(rest);
}
function readText(path, maxBytes) {
  let name = shownPath(path);
  try {
    let stats = statSync(path);
    if (!stats.isFile()) throw new InputError(`${name} is not a file`);
    if (stats.size > maxBytes) throw new InputError(`${name} is larger than the limit of ${formatBytes(maxBytes)}`);
    return new TextDecoder("utf-8", { fatal: !0 }).decode(readFileSync(path));
  } catch (error) {
    throw error instanceof InputError ? error : codeOf(error) === "ENOENT" ? new InputError(`${name} does not exist`) : codeOf(error) === "ERR_ENCODING_INVALID_ENCODED_DATA" ? new InputError(`${name} is not UTF-8 text`, { hint: "Save it again with the UTF-8 encoding." }) : new InputError(`${name} cannot be read: ${messageOf(error)}`);
  }
}

export {
  shownPath,
  isWithin,
  readText
};
