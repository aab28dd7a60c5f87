import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  escapeRegExp
} from "./chunk-4S7OTZR7.js";

// src/checks/rows/ignore.ts
var Ignore = class {
  #patterns;
  #used = /* @__PURE__ */ new Set();
  constructor(entries = []) {
    let source = (entry) => entry.trim().replaceAll('"', "").split("*").map(escapeRegExp).join(".*");
    this.#patterns = new Map(entries.map((entry) => [entry, new RegExp(`^${source(entry)}$`, "is")]));
  }
  /** The entries that have matched nothing so far. */
  get unused() {
    return [...this.#patterns.keys()].filter((entry) => !this.#used.has(entry));
  }
  table(names) {
    let matching = [...this.#patterns].filter(([, pattern]) => names.some((name) => pattern.test(name)));
    for (let [entry] of matching) this.#used.add(entry);
    return matching.length > 0;
  }
  column(names, column) {
    return this.table(names.map((name) => `${name}.${column}`));
  }
};

export {
  Ignore
};
