import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/init/taken.ts
import { existsSync, lstatSync } from "node:fs";
import { dirname, join } from "node:path";
function isTaken(path) {
  return existsSync(join(dirname(path), "/")) && lstatSync(path, { throwIfNoEntry: !1 }) !== void 0;
}

export {
  isTaken
};
