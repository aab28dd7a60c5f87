import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/checks/replay/inconclusive.ts
var INCONCLUSIVE = {
  REQUEST_FAILED: "Inconclusive: the request is refused, or goes wrong, with nothing done to it.",
  NO_WRITES: "Inconclusive: the request changes no row that is compared.",
  NOT_REPLAYABLE: "Inconclusive: from the same rows, the request does not do the same again."
}, Inconclusive = class extends Error {
  code;
  evidence;
  constructor(code, message, evidence = []) {
    super(message), this.code = code, this.evidence = evidence;
  }
};
function concludeAnyway(error) {
  if (!(error instanceof Inconclusive)) throw error;
  let { code, message, evidence } = error;
  return { findings: [{ code, message, evidence, inconclusive: !0 }] };
}

export {
  INCONCLUSIVE,
  Inconclusive,
  concludeAnyway
};
