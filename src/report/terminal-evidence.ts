import type { Evidence } from '../support/evidence.ts';
import { plural } from '../support/values.ts';
import { fit, indent, type Look, linesOf, pad, paint, widthOf } from './layout.ts';
import { clip, oneLine } from './text.ts';
import { MARKS } from './views.ts';

const MOST_LINES = 60;
const WIDEST_CELL = 72;
const LONGEST_LOG_LINE = 300;

/** The first lines of a block, and a count of the others. */
export function firstLines(lines: readonly string[], look: Look, most = MOST_LINES): string[] {
  if (lines.length <= most) return [...lines];
  return [...lines.slice(0, most), paint(look, 'dim', `… ${plural(lines.length - most, 'more line')}`)];
}

function logLines(service: string, lines: readonly string[], look: Look): string[] {
  const earlier = lines.length > MOST_LINES ? [`… ${plural(lines.length - MOST_LINES, 'earlier line')}`] : [];
  const gutter = paint(look, 'dim', `${service} │`);
  return [...earlier, ...lines.slice(-MOST_LINES)].map((line) => `${gutter} ${clip(line, LONGEST_LOG_LINE)}`.trimEnd());
}

function diffLines(entry: string, look: Look): string[] {
  const sign = entry.charAt(0);
  const style = sign === '+' ? 'green' : sign === '-' ? 'red' : 'dim';
  return linesOf(entry).map((line, index) => paint(look, style, index ? `  ${line}` : line));
}

function tableLines({ columns, rows, flagged }: Extract<Evidence, { kind: 'table' }>, look: Look): string[] {
  const marked = new Set(flagged);
  // When not all rows fit, those that show the problem are the ones to keep.
  const shown = [...rows.keys()]
    .sort((a, b) => Number(marked.has(b)) - Number(marked.has(a)))
    .slice(0, MOST_LINES)
    .sort((a, b) => a - b);
  const grid = [columns, ...shown.map((index) => rows[index] ?? [])].map((row) =>
    row.map((cell) => fit(oneLine(cell), WIDEST_CELL)),
  );
  const widths: number[] = [];
  for (const row of grid) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, widthOf(cell));
  const [head = '', ...body] = grid.map((row) =>
    widths
      .map((width, at) => pad(row[at] ?? '', width))
      .join(' │ ')
      .trimEnd(),
  );
  return [
    paint(look, 'dim', `  ${head}`),
    paint(look, 'dim', `  ${widths.map((width) => '─'.repeat(width)).join('─┼─')}`),
    ...body.map((line, at) =>
      marked.has(shown[at] ?? -1) ? paint(look, 'red', `${MARKS.failed} ${line}`) : `  ${line}`,
    ),
    ...(rows.length > shown.length
      ? [paint(look, 'dim', `  … ${plural(rows.length - shown.length, 'more row')}`)]
      : []),
  ];
}

export function evidenceLines(evidence: Evidence, look: Look): string[] {
  const name = oneLine(evidence.title);
  const title = name ? [paint(look, 'bold', name)] : [];
  switch (evidence.kind) {
    case 'log':
      return logLines(name, evidence.lines.flatMap(linesOf), look);
    case 'text':
      return [...title, ...indent(firstLines(evidence.lines.flatMap(linesOf), look))];
    case 'diff': {
      const lines = evidence.lines.flatMap((line) => diffLines(line, look));
      return [...title, ...indent(firstLines(lines, look))];
    }
    case 'table':
      return [...title, ...tableLines(evidence, look)];
    case 'image':
      return [...title, `  ${oneLine(evidence.path)}`];
  }
}
