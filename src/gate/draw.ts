import { indent, type Look, paint, paragraphs } from '../report/layout.ts';
import { inline, tableHead, tableRow } from '../report/markdown.ts';
import { ICONS } from '../report/summary.ts';
import { clip, oneLine } from '../report/text.ts';
import { listOf, MARKS } from '../report/views.ts';
import { groupBy } from '../support/groups.ts';
import { grouped, plural } from '../support/values.ts';
import type { Verdict } from './judge.ts';

const MOST_PER_CODE = 20;

function title({ passed, expected }: Verdict): string {
  return `The gate ${passed ? 'passed' : 'failed'} for commit ${expected.sha.slice(0, 12)}`;
}

/** What a pass rests on, so that a reader sees what was not asked for as well. */
function grounds({ expected, report }: Verdict): string[] {
  const { needs = {}, matrix = {}, repeat = 1, requirements = [], images = [] } = expected;
  const suites = [...new Set(report.suites.map(({ name }) => name))];
  const jobs = Object.keys(needs);
  return [
    `${plural(report.scenarios.length, 'scenario')} passed, in ${listOf(suites)}`,
    ...(jobs.length > 0 ? [`${plural(jobs.length, 'job')} succeeded: ${listOf(jobs)}`] : []),
    ...Object.entries(matrix).map(([key, values]) => `${key}: ${listOf(values)}`),
    ...(repeat > 1 ? [`every scenario ran at least ${repeat} times`] : []),
    ...(requirements.length > 0
      ? [`${plural(requirements.length, 'requirement')} covered: ${listOf(requirements)}`]
      : []),
    ...images.map(({ service = 'a service', digest }) => `${service} ran ${digest}`),
  ];
}

function groups({ reasons }: Verdict): { code: string; messages: string[]; hint?: string }[] {
  return [...groupBy(reasons, ({ code }) => code)].map(([code, group]) => {
    const others = group.length - MOST_PER_CODE;
    const messages = group.slice(0, MOST_PER_CODE).map(({ message }) => clip(oneLine(message), 400));
    if (others > 0) messages.push(`… and ${grouped(others)} more`);
    return { code, messages, hint: group.find(({ hint }) => hint)?.hint };
  });
}

function notesOf({ report }: Verdict): string[] {
  return [...new Set(report.suites.flatMap(({ notes }) => notes))].slice(0, MOST_PER_CODE);
}

export function drawVerdict(verdict: Verdict, look: Look): string {
  const blocks = verdict.passed
    ? [grounds(verdict).map((ground) => `${paint(look, 'green', MARKS.passed)} ${oneLine(ground)}`)]
    : groups(verdict).map(({ code, messages, hint }) => [
        paint(look, 'red', `${MARKS.failed} ${code}`),
        ...indent([...messages, ...(hint ? [paint(look, 'dim', oneLine(hint))] : [])]),
      ]);
  const notes = notesOf(verdict).map((note) => paint(look, 'dim', `Note: ${oneLine(note)}`));
  return paragraphs([...blocks, notes, [paint(look, verdict.passed ? 'green' : 'red', title(verdict))]]).join('\n');
}

export function drawVerdictMarkdown(verdict: Verdict): string {
  const rows = groups(verdict).map(({ code, messages, hint }) =>
    tableRow([`\`${code}\``, [...messages, ...(hint ? [hint] : [])].map((text) => inline(text, 400)).join('<br>')]),
  );
  const body = verdict.passed
    ? grounds(verdict).map((ground) => `- ${inline(ground, 400)}`)
    : [tableHead(['Reason', 'What is wrong']), ...rows];
  const notes = notesOf(verdict).map((note) => `Note: ${inline(note, 400)}`);
  const heading = `## ${ICONS[verdict.passed ? 'passed' : 'failed']} ${title(verdict)}`;
  return `${[heading, body.join('\n'), ...notes].join('\n\n')}\n`;
}
