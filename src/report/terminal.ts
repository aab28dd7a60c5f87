import { join } from 'node:path';
import { formatDuration } from '../support/duration.ts';
import type { Evidence, Finding, Place, Problem } from '../support/evidence.ts';
import { shownPath } from '../support/files.ts';
import { groupBy } from '../support/groups.ts';
import { fit, indent, type Look, linesOf, pad, paint, paragraphs, type Style, untab, widthOf } from './layout.ts';
import type { Report, RunReport, ScenarioReport, StepReport } from './model.ts';
import { placeLabel, spanOf } from './span.ts';
import { evidenceLines, firstLines } from './terminal-evidence.ts';
import { oneLine, printable } from './text.ts';
import { cellLabel, headline, isFailure, MARKS, runLabel, type Status, suiteLabel, tallyText } from './views.ts';

const STYLES: Record<Status, Style> = { failed: 'red', flaky: 'yellow', skipped: 'dim', passed: 'green' };
const TITLE_WIDTH = 70;
const PAGE_WIDTH = 120;
const MOST_LISTED = 20;

function mark(status: Status, look: Look): string {
  return paint(look, STYLES[status], MARKS[status]);
}

function placeLines(place: Place, message: readonly string[], look: Look): string[] {
  const label = paint(look, 'cyan', oneLine(placeLabel(place)));
  const said = message.map((line) => paint(look, 'red', line));
  if (place.source.length === 0) return [label, ...said];
  const { lead, before, marked, after } = spanOf(place);
  const gutter = (line: number | '') => paint(look, 'dim', `${String(line).padStart(String(place.line).length)} │`);
  const carets = '^'.repeat(Math.max(1, widthOf(untab(marked))));
  const gap = ' '.repeat(widthOf(untab(before)));
  const underline = `${gutter('')} ${gap}${paint(look, 'red', carets)}`;
  const beside = message.length === 1 && gap.length + carets.length + widthOf(message.join('')) <= PAGE_WIDTH;
  return [
    label,
    ...lead.map(({ line, text }) => `${gutter(line)} ${untab(text)}`.trimEnd()),
    `${gutter(place.line)} ${untab(before + marked + after)}`.trimEnd(),
    ...(beside ? [`${underline} ${said.join('')}`] : [underline, ...said]),
  ];
}

function messageLines(message: string, place: Place | undefined, look: Look): string[] {
  const lines = firstLines(linesOf(message), { color: false });
  return place ? placeLines(place, lines, look) : lines.map((line) => paint(look, 'red', line));
}

function evidenceBlocks(evidence: readonly Evidence[] | undefined, look: Look): string[][] {
  return (evidence ?? []).map((item) => evidenceLines(item, look));
}

function problemLines({ message, place, evidence, hint }: Problem, look: Look, detail: string[][] = []): string[] {
  return paragraphs([
    messageLines(message, place, look),
    ...detail,
    ...evidenceBlocks(evidence, look),
    hint ? linesOf(hint) : [],
  ]);
}

function findingLines({ code, message, evidence }: Finding, look: Look): string[] {
  const [first, ...rest] = firstLines(linesOf(message), look);
  const title = [`${paint(look, 'yellow', oneLine(code))}  ${first}`, ...indent(rest)];
  return paragraphs([title, ...evidenceBlocks(evidence, look).map((block) => indent(block))]);
}

function stepBlocks({ findings = [], evidence, cases = [] }: StepDetail, look: Look): string[][] {
  // A check's findings already say which of its cases failed.
  const failed = findings.length > 0 ? [] : cases.filter(isFailure);
  const caseLines = failed.flatMap(({ name, message }) => [
    `${mark('failed', look)} ${oneLine(name)}`,
    ...indent(firstLines(message ? linesOf(message) : [], look, 8)),
  ]);
  const others = findings.length - MOST_LISTED;
  return [
    ...findings.slice(0, MOST_LISTED).map((finding) => findingLines(finding, look)),
    others > 0 ? [paint(look, 'dim', `… and ${others} more`)] : [],
    firstLines(caseLines, look),
    ...evidenceBlocks(evidence, look),
  ];
}

function runLines(runs: readonly RunReport[], look: Look): string[] {
  const cells = [...groupBy(runs, ({ matrix }) => oneLine(cellLabel(matrix)) || 'runs')];
  const width = Math.max(0, ...cells.map(([label]) => widthOf(label)));
  const grid = cells.map(([label, row]) => {
    const marks = row.length > 40 ? tallyText(row) : row.map(({ status }) => mark(status, look)).join(' ');
    return `${pad(label, width)}  ${marks}`;
  });
  const reasons = runs.flatMap((run) => (run.message ? fit(oneLine(`${runLabel(run)}: ${run.message}`), 200) : []));
  return paragraphs([firstLines(grid, look), firstLines(reasons, look, 5)]);
}

function titleLine({ id, name = '', status, ms }: ScenarioReport, look: Look): string {
  const title = oneLine(id) + (name && name !== id ? `  ${oneLine(name)}` : '');
  const time = status === 'skipped' ? 'skipped' : formatDuration(ms) + (status === 'flaky' ? '  flaky' : '');
  return `${mark(status, look)} ${pad(title, TITLE_WIDTH)} ${paint(look, 'dim', time)}`;
}

/** Everything that is known about why a scenario failed, without its title. */
export function drawFailure({ failure, steps, runs = [], codes, rerun }: ScenarioReport, look: Look): string {
  const failed = steps.filter(isFailure);
  const drawn = new Set(failed.flatMap(({ findings = [] }) => findings.slice(0, MOST_LISTED).map(({ code }) => code)));
  const otherCodes = codes.filter((code) => !drawn.has(code));
  const detail = [
    otherCodes.length > 0 ? [paint(look, 'yellow', oneLine(otherCodes.join(', ')))] : [],
    ...failed.slice(0, MOST_LISTED).flatMap((step) => stepBlocks(step, look)),
    runLines(runs, look),
  ];
  return paragraphs([
    failure ? problemLines(failure, look, detail) : paragraphs(detail),
    rerun ? [`${paint(look, 'dim', 'Run it again:')} ${printable(rerun)}`] : [],
  ]).join('\n');
}

export function drawProblem(problem: Problem, look: Look): string {
  return problemLines(problem, look).join('\n');
}

type StepDetail = Pick<StepReport, 'findings' | 'evidence' | 'cases'>;

/** What a check found and did, for a step that is run on its own. */
export function drawStepDetail(step: StepDetail, look: Look): string {
  return paragraphs(stepBlocks(step, look)).join('\n');
}

/** One line, and below it the whole failure if there is one. */
export function drawScenario(scenario: ScenarioReport, look: Look): string {
  const failure = isFailure(scenario) ? drawFailure(scenario, look) : '';
  const title = titleLine(scenario, look);
  return failure ? [title, '', ...indent(failure.split('\n')), ''].join('\n') : title;
}

/** The end of a run: what stopped a suite, notes, the failures once more in brief, and the totals. */
export function drawSummary(report: Report, outDir: string, look: Look): string {
  const { suites, scenarios, passed, ms } = report;
  const errors = suites.flatMap((suite) =>
    suite.errors.map((error) => [
      `${mark('failed', look)} ${oneLine(suiteLabel(suite))}`,
      '',
      ...indent(problemLines(error, look)),
    ]),
  );
  const notes = [...new Set(suites.flatMap((suite) => suite.notes))];
  // In a short run the failures are still on the screen.
  const failures = scenarios.length > MOST_LISTED ? scenarios.filter(isFailure) : [];
  const recap = failures.map((scenario) => titleLine(scenario, look));
  const counts = scenarios.every(({ status }) => status === 'passed' || status === 'failed')
    ? ''
    : ` (${tallyText(scenarios)})`;
  const verdict = paint(look, passed ? 'green' : 'red', headline(report));
  const lines = paragraphs([
    ...errors,
    notes.flatMap((note) => linesOf(`Note: ${note}`)).map((line) => paint(look, 'dim', line)),
    firstLines(recap, look, MOST_LISTED),
    [
      `${verdict}${counts} in ${formatDuration(ms)}`,
      paint(look, 'dim', `Report: ${printable(shownPath(join(outDir, 'report.html')))}`),
    ],
  ]);
  return lines.join('\n');
}
