import { styleText } from 'node:util';
import { eastAsianWidth } from 'get-east-asian-width';
import { clip, printable } from './text.ts';

export interface Look {
  color: boolean;
}

export type Style = 'red' | 'green' | 'yellow' | 'cyan' | 'dim' | 'bold';

const LONGEST_LINE = 1000;

export function paint({ color }: Look, style: Style, text: string): string {
  return color && text ? styleText(style, text, { validateStream: false }) : text;
}

let segmenter: Intl.Segmenter | undefined;

/** What a reader sees as characters. Splitting is quadratic on Node 20, so it stops far past any terminal's edge. */
function graphemesOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text.slice(0, LONGEST_LINE)), ({ segment }) => segment);
}

function columnsOf(grapheme: string): number {
  const base = /[^\p{DI}\p{Cf}\p{Mn}\p{Me}]/u.exec(grapheme)?.[0].codePointAt(0);
  if (base === undefined) return 0;
  return /\ufe0f|\p{RI}/u.test(grapheme) ? 2 : eastAsianWidth(base) + (grapheme.match(/(?<!^)\p{Mc}/gu)?.length ?? 0);
}

/** How many columns of a terminal uncoloured text takes. Libraries for this cost every command its start-up time. */
export function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : graphemesOf(text).reduce((sum, each) => sum + columnsOf(each), 0);
}

export function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export function fit(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  let used = 0;
  for (const grapheme of graphemesOf(text)) {
    used += columnsOf(grapheme);
    if (used >= width) break;
    kept += grapheme;
  }
  return `${kept}…`;
}

/** A tab's width depends on the terminal, so none is printed. */
export function untab(text: string): string {
  return text.replaceAll('\t', '    ');
}

export function linesOf(text: string): string[] {
  return untab(printable(text))
    .split('\n')
    .map((line) => clip(line.trimEnd(), LONGEST_LINE));
}

export function indent(lines: readonly string[], by = '  '): string[] {
  return lines.map((line) => line && by + line);
}

/** Puts an empty line between the blocks that have any lines. */
export function paragraphs(blocks: readonly (readonly string[])[]): string[] {
  return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index ? ['', ...block] : block));
}
