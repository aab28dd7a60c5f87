import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/support/duration.ts
var UNITS = { ns: 1e-6, us: 1e-3, \u00B5s: 1e-3, ms: 1, s: 1e3, m: 6e4, h: 36e5 }, PART = String.raw`(\d+(?:\.\d+)?) ?(ns|us|µs|ms|s|m|h)`, DURATION = new RegExp(`^-?(?:${PART} ?)+$`);
function parseDuration(text) {
  if (!DURATION.test(text)) return;
  let ms = 0;
  for (let [, amount, unit = ""] of text.matchAll(new RegExp(PART, "g"))) ms += Number(amount) * (UNITS[unit] ?? 0);
  return Math.round(text.startsWith("-") ? -ms : ms);
}
function formatDuration(ms) {
  if (ms < 99.5) return `${Math.round(ms)}ms`;
  if (ms < 59950) return `${Number((ms / 1e3).toFixed(1))}s`;
  let seconds = Math.round(ms / 1e3);
  return `${Math.floor(seconds / 60)}m${seconds % 60 ? `${seconds % 60}s` : ""}`;
}
function now() {
  let fine = performance.timeOrigin + performance.now(), wall = Date.now();
  return Math.min(Math.max(fine, wall), wall + 0.999);
}
function stopwatch() {
  let start = performance.now();
  return () => Math.round(performance.now() - start);
}

export {
  DURATION,
  parseDuration,
  formatDuration,
  now,
  stopwatch
};
