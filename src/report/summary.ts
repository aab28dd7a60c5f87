import { formatDuration } from '../support/duration.ts';
import { plural } from '../support/values.ts';
import { fenced, inline, tableHead, tableRow, within } from './markdown.ts';
import type { Report, ScenarioReport } from './model.ts';
import { drawFailure, drawProblem } from './terminal.ts';
import { clip } from './text.ts';
import {
  hasManySuites,
  headline,
  isFailure,
  type Requirement,
  reasonOf,
  requirementsOf,
  type Status,
  statusFor,
  suiteLabel,
  tallyText,
  worstFirst,
} from './views.ts';

/** GitHub drops a step's summary that is over 1 MiB. This leaves room for a front end to add to it. */
const SUMMARY_BYTES = 1_000_000;
/** For the verdict, the headings and the lines that say what was left out. */
const FRAME_BYTES = 3000;
const DRAWN_IN_FULL = 25;
const PLAIN = { color: false };

export const ICONS: Record<Status, string> = { failed: '❌', flaky: '⚠️', skipped: '⏭️', passed: '✅' };

function folded(title: string, body: string, open = false): string {
  return body && `<details${open ? ' open' : ''}><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

function requirementRow({ id, status, scenarios }: Requirement): string {
  const named = scenarios
    .slice(0, 10)
    .map((scenario) => `${ICONS[statusFor(id, scenario)]} ${inline(scenario.id, 60)}`);
  const others = scenarios.length - named.length;
  return tableRow([inline(id), `${ICONS[status]} ${status}`, named.join(', ') + (others ? ` and ${others} more` : '')]);
}

/** The job summary or pull request comment. What matters most takes its room first, and the rest is counted. */
export function drawMarkdown(report: Report, { maxBytes = SUMMARY_BYTES } = {}): string {
  const { suites, scenarios, passed, sha, ms } = report;
  let room = maxBytes - FRAME_BYTES;
  const leftOut: string[] = [];

  function take<T>(share: number, items: readonly T[], draw: (item: T) => string): string[] {
    const drawn = within(room * share, items, draw);
    for (const text of drawn) room -= Buffer.byteLength(text) + 2;
    return drawn;
  }
  function list<T>(noun: string, share: number, items: readonly T[], draw: (item: T) => string): string[] {
    const drawn = take(share, items, draw);
    if (drawn.length < items.length) leftOut.push(plural(items.length - drawn.length, noun));
    return drawn;
  }
  const table = (columns: string[], rows: string[]) => (rows.length ? [tableHead(columns), ...rows].join('\n') : '');
  const block = (text: string) => fenced(clip(text, Math.min(20_000, Math.floor(maxBytes / 20))));
  const manySuites = hasManySuites(report);
  const title = ({ id, name, suite }: ScenarioReport) =>
    [manySuites && suite !== id && inline(suite), inline(id), name && inline(name)].filter(Boolean).join(' · ');

  const stops = suites.flatMap((suite) => suite.errors.map((error) => ({ suite, error })));
  const errors = list('suite error', 0.3, stops, ({ suite, error }) => {
    return `### ${ICONS.failed} ${inline(suiteLabel(suite))}\n\n${block(drawProblem(error, PLAIN))}`;
  });
  const failures = worstFirst(scenarios.filter(isFailure));
  const drawn = take(0.4, failures.slice(0, DRAWN_IN_FULL), (scenario) => {
    return `### ${ICONS[scenario.status]} ${title(scenario)}\n\n${block(drawFailure(scenario, PLAIN) || scenario.status)}`;
  });
  const listed = list('failure', 0.85, failures.slice(drawn.length), (scenario) =>
    tableRow([ICONS[scenario.status], title(scenario), inline(reasonOf(scenario), 120)]),
  );
  const notes = list(
    'note',
    0.2,
    [...new Set(suites.flatMap(({ notes }) => notes))],
    (note) => `- ${inline(note, 500)}`,
  );
  const requirements = requirementsOf(scenarios);
  const traced = list('requirement', 0.6, requirements, requirementRow);
  const rest = worstFirst(scenarios.filter((scenario) => !isFailure(scenario)));
  const others = list('other scenario', 0.9, rest, (scenario) =>
    tableRow([
      ICONS[scenario.status],
      title(scenario),
      scenario.status === 'passed' ? formatDuration(scenario.ms) : 'skipped',
    ]),
  );
  const imageRows = suites.flatMap(({ images }) =>
    Object.entries(images).map(([service, { name, id, digests }]) =>
      tableRow([inline(service), inline(name), inline(digests[0]?.split('@').at(-1) ?? id)]),
    ),
  );
  const images = list('image', 1, [...new Set(imageRows)], String);

  const facts = [!passed && tallyText(scenarios), formatDuration(ms), sha && `commit ${inline(sha.slice(0, 12))}`];
  const unmet = requirements.filter(({ status }) => status !== 'passed').length;
  const sections = [
    `## ${ICONS[passed ? 'passed' : 'failed']} ${headline(report)}`,
    facts.filter(Boolean).join(' · '),
    leftOut.length > 0 &&
      `> [!NOTE]\n> Left out to fit this page: ${leftOut.join(', ')}. \`report.html\` has them all.`,
    ...errors,
    ...drawn,
    listed.length > 0 && `### ${plural(failures.length - drawn.length, drawn.length ? 'more failure' : 'failure')}`,
    table(['', 'Scenario', 'Why'], listed),
    notes.length > 0 && `### Notes\n\n${notes.join('\n')}`,
    folded(`Scenarios: ${tallyText(rest)}`, table(['', 'Scenario', 'Time'], others), passed && rest.length <= 20),
    folded(
      `Requirements: ${requirements.length - unmet} of ${requirements.length} met`,
      table(['Requirement', 'Result', 'Scenarios'], traced),
      unmet > 0 && requirements.length <= 50,
    ),
    folded('Images tested', table(['Service', 'Image', 'Digest'], images)),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
