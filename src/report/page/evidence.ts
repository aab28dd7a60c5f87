import { formatDuration } from '../../support/duration.ts';
import type { Evidence, Finding, Place, Problem } from '../../support/evidence.ts';
import type { CaseReport, StepReport } from '../model.ts';
import { placeLabel, spanOf } from '../span.ts';
import { tallyText, worstFirst } from '../views.ts';
import { screenshots } from './data.ts';
import { type Child, h, icon, paged, scroller } from './dom.ts';

const PAGE = 100;

export function figure(caption: Child, ...body: Child[]): HTMLElement {
  return h('figure', '', caption && h('figcaption', '', caption), body);
}

function linesView(lines: readonly string[], classOf: (line: string) => string = () => ''): Child {
  const list = h('div', 'lines');
  return [list, paged(list, lines, PAGE, (line) => h('div', classOf(line), line || ' '))];
}

export function tableView({
  title,
  columns,
  rows,
  flagged,
}: Omit<Extract<Evidence, { kind: 'table' }>, 'kind'>): Child {
  const marked = new Set(flagged);
  const body = h('tbody', '');
  const more = paged(body, [...rows.entries()], PAGE, ([index, row]) =>
    h(
      'tr',
      marked.has(index) ? 'flagged' : '',
      marked.size > 0 && h('td', 'flag', marked.has(index) && icon('failed', 'shows the problem')),
      row.map((cell) => h('td', '', cell)),
    ),
  );
  const heads = columns.map((column) => h('th', { scope: 'col' }, column));
  return [
    scroller(title, h('table', '', h('thead', '', h('tr', '', marked.size > 0 && h('td', 'flag'), heads)), body)),
    more,
  ];
}

export function evidenceView(evidence: Evidence): HTMLElement {
  const { title } = evidence;
  switch (evidence.kind) {
    case 'text':
      return figure(title, linesView(evidence.lines));
    case 'log':
      return figure([title, h('span', 'quiet', ' log')], linesView(evidence.lines));
    case 'diff':
      return figure(
        title,
        linesView(evidence.lines, (line) => (line[0] === '+' ? 'added' : line[0] === '-' ? 'removed' : 'quiet')),
      );
    case 'table':
      return figure(title, tableView(evidence));
    case 'image': {
      const base64 = screenshots.get(evidence.path);
      if (!base64) return figure(title, linesView([`${evidence.path} is not included in this page.`]));
      return figure(title, h('img', { alt: title, src: `data:image/png;base64,${base64}` }));
    }
  }
}

function placeView(place: Place): HTMLElement {
  const { lead, before, marked, after } = spanOf(place);
  const row = (line: number, ...text: Child[]) => h('div', '', h('span', 'number', String(line)), h('span', '', text));
  const source = h(
    'div',
    'lines source',
    lead.map(({ line, text }) => row(line, text)),
    row(place.line, before, h('mark', '', marked || ' '), after),
  );
  return figure(h('code', '', placeLabel(place)), place.source.length > 0 && source);
}

/** `detail` goes between the place and the evidence, as it does in a terminal. */
export function problemView({ message, place, evidence, hint }: Problem, detail?: Child): Child {
  return [
    h('p', 'message', message),
    place && placeView(place),
    detail,
    evidence?.map(evidenceView),
    hint && h('p', 'hint', hint),
  ];
}

function findingView({ code, message, evidence }: Finding): HTMLElement {
  return h('div', 'finding', h('p', '', h('code', 'code', code), ' ', message), evidence.map(evidenceView));
}

function casesView(cases: readonly CaseReport[]): HTMLElement {
  const list = h('ul', 'cases');
  const more = paged(list, worstFirst(cases), 20, ({ name, status, ms, message }) =>
    h(
      'li',
      '',
      icon(status),
      h('span', '', name),
      h('span', 'time', formatDuration(ms)),
      message && h('pre', '', message),
    ),
  );
  return figure(`Test cases: ${tallyText(cases)}`, list, more);
}

export function stepLabel({ status, verb, title }: StepReport): Child {
  const rest = title.startsWith(`${verb}: `) ? title.slice(verb.length + 2) : title;
  return [icon(status), h('span', '', h('b', '', verb), ' ', rest)];
}

export function hasDetail({ findings, evidence, cases }: StepReport): boolean {
  return Boolean(findings?.length || evidence?.length || cases?.length);
}

export function stepDetailView({ findings = [], evidence, cases = [] }: StepReport): Child {
  const list = h('div', 'stack');
  return [
    findings.length > 0 && [list, paged(list, findings, 20, findingView)],
    evidence?.map(evidenceView),
    cases.length > 0 && casesView(cases),
  ];
}
