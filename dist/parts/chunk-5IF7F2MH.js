import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LIMITS,
  formatBytes
} from "./chunk-DQUNAMZ3.js";
import {
  Failure
} from "./chunk-EPB2B6OW.js";

// src/support/streams.ts
var Capture = class {
  #chunks = [];
  #size = 0;
  get overflowed() {
    return this.#size > LIMITS.replyBytes;
  }
  add(chunk) {
    this.#size += chunk.length, this.overflowed || this.#chunks.push(chunk);
  }
  /** Refuses to return part of the text: an assertion on it could pass falsely. */
  text(source) {
    if (this.overflowed) throw new Failure(`${source} gave more than the limit of ${formatBytes(LIMITS.replyBytes)}`);
    return new TextDecoder().decode(Buffer.concat(this.#chunks));
  }
};
function lastLines(text, count = 20) {
  return text.trim() ? text.trimEnd().split(/\r?\n/).slice(-count) : [];
}

export {
  Capture,
  lastLines
};
