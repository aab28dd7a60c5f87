import { clip, escapeMarkup, oneLine, printable } from './text.ts';

/** GitHub links mentions, issues, addresses and emoji after it has read the escapes, so these are split instead. */
const LINKABLE = /@(?=\S)|#(?=\d)|\bGH-(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)/gi;
const ZERO_WIDTH_SPACE = '\u200b';

/** Text for a heading, a list item or a table cell: one line that Markdown makes nothing of. */
export function inline(text: string, length = 200): string {
  const split = clip(oneLine(text), length).replace(LINKABLE, `$&${ZERO_WIDTH_SPACE}`);
  return escapeMarkup(split)
    .replace(/[\\`*_[\]|~$#!]|^[-+=]|(?<=^\d+)[.)]/g, '\\$&')
    .replaceAll(ZERO_WIDTH_SPACE, '&#8203;');
}

/** A block of text whose fence nothing in it can close. */
export function fenced(text: string): string {
  const body = printable(text);
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${body}\n${fence}`;
}

export function tableRow(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`;
}

export function tableHead(columns: readonly string[]): string {
  return `${tableRow(columns)}\n${tableRow(columns.map(() => '---'))}`;
}

/** Draws items in order for as long as they fit in `bytes`, with a line break or two after each. */
export function within<T>(bytes: number, items: readonly T[], draw: (item: T) => string): string[] {
  const drawn: string[] = [];
  let left = bytes;
  for (const item of items) {
    const text = draw(item);
    left -= Buffer.byteLength(text) + 2;
    if (left < 0) break;
    drawn.push(text);
  }
  return drawn;
}
