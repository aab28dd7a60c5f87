import { styleText } from 'node:util';
import stringWidth from 'string-width';
import { clip, printable } from './text.ts';

export interface Look {
  color: boolean;
}

export type Style = 'red' | 'green' | 'yellow' | 'cyan' | 'dim' | 'bold';

const LONGEST_LINE = 1000;

export function paint({ color }: Look, style: Style, text: string): string {
  return color && text ? styleText(style, text, { validateStream: false }) : text;
}

/** How many columns of a terminal the text takes. Measuring is quadratic on Node 20, so far past any edge it is not. */
export function widthOf(text: string): number {
  return text.length > LONGEST_LINE || /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

export function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export function fit(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  let used = 0;
  for (const { segment } of new Intl.Segmenter().segment(text.slice(0, LONGEST_LINE))) {
    used += widthOf(segment);
    if (used >= width) break;
    kept += segment;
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
