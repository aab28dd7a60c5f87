import type { Problem } from '../support/evidence.ts';
import { groupBy } from '../support/groups.ts';
import type { Report, ScenarioReport } from './model.ts';
import { drawFailure, drawProblem } from './terminal.ts';
import { clip, escapeMarkup, oneLine } from './text.ts';
import { headline, isFailure, reasonOf, suiteLabel } from './views.ts';

type Attributes = Record<string, string | number | undefined>;

interface TestCase {
  name: string;
  classname: string;
  ms: number;
  file?: string;
  line?: number;
  covers?: readonly string[];
  outcome?: { tag: 'failure' | 'error' | 'skipped'; message: string; type?: string; text?: string };
}

const PLAIN = { color: false };

function element(tag: string, attributes: Attributes, content = ''): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escapeMarkup(clip(oneLine(String(value)), 1000))}"`,
  );
  return `<${tag}${pairs.join('')}${content ? `>${content}</${tag}>` : '/>'}`;
}

function nested(children: readonly string[], depth: number): string {
  const margin = `\n${'  '.repeat(depth)}`;
  return children.length > 0 ? `${children.map((child) => `${margin}  ${child}`).join('')}${margin}` : '';
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}

function scenarioOutcome(scenario: ScenarioReport): TestCase['outcome'] {
  const message = reasonOf(scenario);
  if (scenario.status === 'skipped') return { tag: 'skipped', message };
  if (!isFailure(scenario)) return undefined;
  return { tag: 'failure', message, type: scenario.codes[0] ?? scenario.status, text: drawFailure(scenario, PLAIN) };
}

function scenarioCases(scenario: ScenarioReport): TestCase[] {
  const { id, name, suite, ms, place, covers, steps } = scenario;
  const own = { name: name ? `${id} ${name}` : id, classname: suite, ms, file: place?.file, line: place?.line, covers };
  const borrowed = steps.flatMap((step) =>
    (step.cases ?? []).map(({ name, ms, status, message = status }): TestCase => {
      const test = { name, classname: `${suite} › ${id}`, ms };
      if (status === 'passed') return test;
      if (status === 'skipped') return { ...test, outcome: { tag: 'skipped', message } };
      // A pinned flaw passes its step, and a reader of this file must come to the same verdict as we do.
      if (step.status === 'passed') return { ...test, outcome: { tag: 'skipped', message: `expected: ${message}` } };
      return { ...test, outcome: { tag: 'failure', message, text: message } };
    }),
  );
  return [{ ...own, outcome: scenarioOutcome(scenario) }, ...borrowed];
}

function errorCase(classname: string, name: string, error: Problem): TestCase {
  return { name, classname, ms: 0, outcome: { tag: 'error', message: error.message, text: drawProblem(error, PLAIN) } };
}

function caseElement({ ms, covers = [], outcome, ...attributes }: TestCase): string {
  const properties = covers.map((value) => element('property', { name: 'covers', value }));
  const children = properties.length > 0 ? [element('properties', {}, nested(properties, 3))] : [];
  if (outcome) {
    const { tag, text = '', ...rest } = outcome;
    children.push(element(tag, rest, escapeMarkup(text)));
  }
  return element('testcase', { ...attributes, time: seconds(ms) }, nested(children, 2));
}

function counts(cases: readonly TestCase[]): Attributes {
  const count = (tag: string) => cases.filter(({ outcome }) => outcome?.tag === tag).length;
  return { tests: cases.length, failures: count('failure'), errors: count('error'), skipped: count('skipped') };
}

export function drawJunit(report: Report): string {
  const entries = [
    ...report.suites.flatMap((suite) =>
      suite.errors.map((error) => ({
        suite: suite.name,
        ms: 0,
        cases: [errorCase(suite.name, suiteLabel(suite), error)],
      })),
    ),
    ...report.scenarios.map((scenario) => ({ suite: scenario.suite, ms: scenario.ms, cases: scenarioCases(scenario) })),
  ];
  const showsFailure = entries.some(({ cases }) => cases.some(({ outcome }) => outcome && outcome.tag !== 'skipped'));
  // JUnit's readers take an empty or skipped run for a pass.
  if (!report.passed && !showsFailure) {
    const cases = [errorCase('acceptance', 'acceptance', { message: headline(report) })];
    entries.push({ suite: 'acceptance', ms: 0, cases });
  }
  const suites = [...groupBy(entries, ({ suite }) => suite)].map(([name, group]) => {
    const cases = group.flatMap((entry) => entry.cases);
    const time = seconds(group.reduce((sum, { ms }) => sum + ms, 0));
    const attributes = { name, ...counts(cases), time, timestamp: report.startedAt.slice(0, 19) };
    return element('testsuite', attributes, nested(cases.map(caseElement), 1));
  });
  const totals = { name: 'acceptance', ...counts(entries.flatMap(({ cases }) => cases)), time: seconds(report.ms) };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', totals, nested(suites, 0))}\n`;
}
