import type { Evidence } from '../support/evidence.ts';
import type { LogEnd } from './target.ts';

const LINES = 12;
const LOG_LINES = 30;
const LINE_LENGTH = 500;

/** The start of a text that may be of any size. */
export function excerpt(text: string, count = LINES): string[] {
  const lines = text.trim() ? text.trimEnd().split(/\r?\n/) : [];
  const shown = lines.slice(0, count).map(clip);
  return lines.length > count ? [...shown, `… ${lines.length - count} more lines`] : shown;
}

/** Cuts between words, as the redactor would not know half a secret. */
function clip(line: string): string {
  return line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH).replace(/[\w.~+/-]{1,200}$/, '')}…` : line;
}

export function textEvidence(title: string, lines: string[]): Evidence[] {
  return lines.length > 0 ? [{ kind: 'text', title, lines }] : [];
}

export function replyEvidence(status: number, body: string): Evidence {
  return { kind: 'text', title: 'reply', lines: [`HTTP ${status}`, ...excerpt(body)] };
}

/**
 * The last lines that a service logged, or the first ones up to the end of its error's stack traces. A server that logs
 * after it replies may begin with the error of the request before, so a second error that differs is shown too.
 */
export function logExcerpt(lines: readonly string[], end: LogEnd): string[] {
  const folded = foldTraces(lines.filter((line) => /[^\s^~]/.test(line)));
  if (end === 'last') return folded.slice(-LINES).map(clip);
  const first = throughError(folded) ?? folded.slice(0, LINES);
  const second = throughError(folded.slice(first.length)) ?? [];
  const differs = second.slice(-4, -1).some((line) => !first.includes(line));
  return [...first, ...(differs ? second : [])].map(clip);
}

function throughError(lines: readonly string[]): string[] | undefined {
  const start = lines.slice(0, LOG_LINES);
  // Up to three lines stand between the traces of an error and of its cause. After more, it is another request's.
  const shape = start.map((line) => (/^\s/.test(line) ? 'f' : '-')).join('');
  const [error] = /^-*f(-{0,3}f)*/.exec(shape) ?? [];
  return error ? start.slice(0, error.length + 2) : undefined;
}

/** Cuts the middle out of each stack trace. Languages differ in the end at which they name the error, so both stay. */
function foldTraces(lines: readonly string[]): string[] {
  const runs: string[][] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last && /^\s/.test(line) && /^\s/.test(last[0] ?? '')) last.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run) => (run.length > 6 ? [...run.slice(0, 2), '  …', ...run.slice(-2)] : run));
}
