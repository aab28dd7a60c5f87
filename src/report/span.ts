import type { Place } from '../support/evidence.ts';
import { clip, printable } from './text.ts';

const CONTEXT = 100;

export function placeLabel({ file, line, column }: Place): string {
  return `${file}:${line}:${column}`;
}

function flat(text: string): string {
  return printable(text).replaceAll('\n', ' ');
}

/** Cuts a place's source into what leads up to the span, the span and the rest, each short enough to read. */
export function spanOf({ source, line, column, length }: Place) {
  const lines = source.map((text) => text.replace(/\r?\n$|\r$/, ''));
  const last = lines.at(-1) ?? '';
  const start = Math.max(0, column - 1);
  const before = last.slice(0, start);
  const end = start + Math.max(0, length);
  return {
    lead: lines.slice(0, -1).map((text, index) => ({
      line: line - lines.length + 1 + index,
      text: clip(flat(text), 2 * CONTEXT),
    })),
    before: flat(before.length > CONTEXT ? `…${before.slice(-CONTEXT / 2).replace(/^[\udc00-\udfff]/, '')}` : before),
    marked: clip(flat(last.slice(start, end)), CONTEXT),
    after: clip(flat(last.slice(end)), CONTEXT),
  };
}
