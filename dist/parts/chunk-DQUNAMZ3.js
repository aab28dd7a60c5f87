import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/support/limits.ts
var LIMITS = {
  suiteBytes: 8388608,
  sqlFileBytes: 268435456,
  yamlDepth: 64,
  yamlValues: 2e6,
  replyBytes: 33554432,
  rows: 1e5,
  logLines: 1e3,
  logLineBytes: 65536,
  savedLogLines: 2e5,
  logBytes: 268435456,
  copiedBytes: 4294967296,
  runsPerScenario: 1e4
};
function formatBytes(bytes) {
  return bytes >= 1048576 ? `${Math.round(bytes / 1048576)} MiB` : `${Math.round(bytes / 1024)} KiB`;
}

export {
  LIMITS,
  formatBytes
};
