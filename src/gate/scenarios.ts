import { withoutResult } from '../report/gaps.ts';
import type { Report, RunReport, ScenarioReport } from '../report/model.ts';
import { cellLabel, hasManySuites, reasonOf, runLabel } from '../report/views.ts';
import { groupBy } from '../support/groups.ts';
import { plural } from '../support/values.ts';
import type { Expectations, Reason } from './model.ts';

type Run = Pick<RunReport, 'matrix' | 'repetition'>;

const CODE_OF = { failed: 'FAILED_SCENARIO', flaky: 'FLAKY_SCENARIO', skipped: 'SKIPPED_SCENARIO' } as const;

function namer(report: Report): (scenario: ScenarioReport) => string {
  const many = hasManySuites(report);
  return ({ id, suite }) => (many && suite !== id ? `${id} of ${suite}` : id);
}

export function unpassedScenarios(report: Report): Reason[] {
  const nameOf = namer(report);
  return report.scenarios.flatMap((scenario): Reason[] => {
    const { status, runs } = scenario;
    if (status !== 'passed') return [{ code: CODE_OF[status], message: `${nameOf(scenario)}: ${reasonOf(scenario)}` }];
    // A scenario's quorum may allow for runs that failed, but not for one that was never made.
    const run = runs?.find((each) => each.status === 'skipped');
    return run ? [{ code: 'MISSING_RUN', message: `${nameOf(scenario)}: ${runLabel(run)} skipped` }] : [];
  });
}

export function missingScenarios({ suites, scenarios }: Report): Reason[] {
  const ran = groupBy(scenarios, ({ suite }) => suite);
  return [...groupBy(suites, ({ name }) => name)].flatMap(([name, parts]) => {
    const ids = parts.flatMap(({ declared }) => declared);
    return withoutResult(name, ids, ran.get(name));
  });
}

function runsOf({ runs }: ScenarioReport): Run[] {
  return runs ?? [{ matrix: {}, repetition: 1 }];
}

function cellsMissing(runs: readonly Run[], matrix: Expectations['matrix'] = {}): string[] {
  const used = Object.entries(matrix).filter(([key]) => runs.some((run) => Object.hasOwn(run.matrix, key)));
  const cells = used.reduce<Record<string, string>[]>(
    (partial, [key, values]) => partial.flatMap((cell) => values.map((value) => ({ ...cell, [key]: value }))),
    [{}],
  );
  return cells
    .filter((cell) => !runs.some((run) => Object.entries(cell).every(([key, value]) => run.matrix[key] === value)))
    .map((cell) => `did not run${used.length > 0 ? ` with ${cellLabel(cell)}` : ''}`);
}

function cellsShort(runs: readonly Run[], repeat: number): string[] {
  return [...groupBy(runs, ({ matrix }) => cellLabel(matrix))].flatMap(([cell, group]) => {
    // Two jobs that each ran it once did not compare their results, so they are not a repetition.
    const times = new Set(group.map(({ repetition }) => repetition)).size;
    return times < repeat ? `ran ${plural(times, 'time')}${cell && ` with ${cell}`}, not ${repeat}` : [];
  });
}

export function missingRuns(report: Report, { matrix = {}, repeat = 1 }: Expectations): Reason[] {
  const nameOf = namer(report);
  const imported = new Set(report.suites.filter((suite) => suite.imported).map(({ name }) => name));
  const own = report.scenarios.filter(({ suite }) => !imported.has(suite));
  const unused = Object.keys(matrix)
    .filter((key) => !own.some(({ runs }) => runs?.some((run) => Object.hasOwn(run.matrix, key))))
    .map((key) => `no scenario has "${key}" in its matrix`);
  // Separate jobs may each run a part of one scenario's matrix. A scenario that failed already has its reason.
  const short = [...groupBy(own, nameOf)]
    .filter(([, parts]) => parts.every(({ status }) => status === 'passed'))
    .flatMap(([name, parts]) => {
      const runs = parts.flatMap(runsOf);
      return [...cellsMissing(runs, matrix), ...cellsShort(runs, repeat)].map((lack) => `${name} ${lack}`);
    });
  return [...unused, ...short].map((message) => ({ code: 'MISSING_RUN', message }));
}
