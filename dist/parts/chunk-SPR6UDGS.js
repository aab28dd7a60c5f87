import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/api/excerpt.ts
function excerpt(text, count = 12) {
  let lines = text.trim() ? text.trimEnd().split(/\r?\n/) : [], shown = lines.slice(0, count).map(clip);
  return lines.length > count ? [...shown, `\u2026 ${lines.length - count} more lines`] : shown;
}
function clip(line) {
  return line.length > 500 ? `${line.slice(0, 500).replace(/[\w.~+/-]{1,200}$/, "")}\u2026` : line;
}
function textEvidence(title, lines) {
  return lines.length > 0 ? [{ kind: "text", title, lines }] : [];
}
function replyEvidence(status, body) {
  return { kind: "text", title: "reply", lines: [`HTTP ${status}`, ...excerpt(body)] };
}
function logExcerpt(lines, end) {
  let folded = foldTraces(lines.filter((line) => /[^\s^~]/.test(line)));
  if (end === "last") return folded.slice(-12).map(clip);
  let start = folded.slice(0, 30), shape = start.map((line) => /^\s/.test(line) ? "f" : "-").join(""), [error] = /^-*f(-{0,3}f)*/.exec(shape) ?? [];
  return start.slice(0, error ? error.length + 2 : 12).map(clip);
}
function foldTraces(lines) {
  let runs = [];
  for (let line of lines) {
    let last = runs.at(-1);
    last && /^\s/.test(line) && /^\s/.test(last[0] ?? "") ? last.push(line) : runs.push([line]);
  }
  return runs.flatMap((run) => run.length > 6 ? [...run.slice(0, 2), "  \u2026", ...run.slice(-2)] : run);
}

export {
  excerpt,
  textEvidence,
  replyEvidence,
  logExcerpt
};
