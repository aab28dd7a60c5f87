import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readText
} from "./chunk-FP5ATSQZ.js";
import {
  LIMITS
} from "./chunk-DQUNAMZ3.js";

// src/api/target.ts
function cleanPrefix(prefix = "") {
  let core = prefix.replace(/^\/+|\/+$/g, "");
  return core && `/${core}`;
}
function isUrl(text) {
  return /^https?:\/\//i.test(text);
}
function isRefusal(status) {
  return status === 401 || status === 403;
}
function flag(name, value) {
  return String(value ?? "") ? [`--${name}=${value}`] : [];
}

// src/tools/project.ts
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
var chains = /* @__PURE__ */ new Map();
function foldersUp(folder) {
  let chain = chains.get(folder);
  return chain || (chain = dirname(folder) === folder || existsSync(join(folder, ".git")) ? [folder] : [folder, ...foldersUp(dirname(folder))], chains.set(folder, chain)), chain;
}
function findUp(folder, ...names) {
  for (let above of foldersUp(folder)) {
    let found = names.map((name) => join(above, name)).find((path) => existsSync(path));
    if (found) return found;
  }
}

// src/api/files.ts
import { existsSync as existsSync2 } from "node:fs";
import { dirname as dirname2, join as join2, resolve } from "node:path";
var CONFIG_FILE = "schemathesis.toml", COLLECTION_FILES = ["opencollection.yml", "bruno.json"], REFERENCE = /\$ref["']?\s*:\s*(?:"([^"#]+)|'([^'#]+)|([^\s"'#,}]+))/g, CONFIG_PATH = /^\s*(?:hooks|baseline|path|from-file)\s*=\s*["']([^"']+)/gm;
function isFile(name) {
  return !isUrl(name) && (!name.startsWith("/") || existsSync2(name));
}
function impliedFiles(verb, { collection, document, config }, dir) {
  let pathOf = (name) => resolve(dir, String(name));
  if (verb === "bruno") {
    let marker = findUp(pathOf(collection), ...COLLECTION_FILES);
    return [marker ? dirname2(marker) : dirname2(pathOf(collection))];
  }
  return verb === "openapi-drift" ? [pathOf(document)] : verb !== "schemathesis" ? [] : [...isFile(String(document)) ? documentFiles(pathOf(document)) : [], ...configFiles(dir, config ? pathOf(config) : void 0)];
}
function documentFiles(path) {
  let files = /* @__PURE__ */ new Set([path]);
  for (let file of files)
    for (let [, ...names] of textOf(file).matchAll(REFERENCE)) {
      let name = names.join("");
      name.includes("://") || files.add(resolve(dirname2(file), name));
    }
  return [...files];
}
function configFiles(folder, named) {
  let places = named ? [named] : foldersUp(folder).map((above) => join2(above, CONFIG_FILE)), config = named ?? findUp(folder, CONFIG_FILE);
  if (!config) return places;
  let used = [...textOf(config).matchAll(CONFIG_PATH)].flatMap(([, name = ""]) => {
    let module = name.replaceAll(".", "/");
    return [name, module, `${module}.py`].map((path) => resolve(dirname2(config), path));
  });
  return [...places.slice(0, places.indexOf(config) + 1), ...used];
}
function textOf(path) {
  try {
    return readText(path, LIMITS.replyBytes);
  } catch {
    return "";
  }
}

export {
  cleanPrefix,
  isUrl,
  isRefusal,
  flag,
  foldersUp,
  findUp,
  CONFIG_FILE,
  COLLECTION_FILES,
  isFile,
  impliedFiles
};
