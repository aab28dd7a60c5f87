import { hasPassed, type Report, type ScenarioReport, type SuiteReport } from '../report/model.ts';
import { writeReport } from '../report/write.ts';
import { redactPlace, redactProblem } from '../support/redact-problem.ts';
import type { Redactor } from '../support/redactor.ts';

/** What the suite's author chose, or we did, and other programs match on. */
const STRUCTURE = ['status', 'kind', 'verb', 'id', 'suite', 'code', 'codes', 'covers', 'path', 'file'];

export function redactScenario({ place, failure, ...rest }: ScenarioReport, redactor: Redactor): ScenarioReport {
  const problem = failure && redactProblem(failure, redactor);
  return { ...redactor.deep(rest, STRUCTURE), place: place && redactPlace(place, redactor), failure: problem };
}

export interface Results {
  sha: string | null;
  startedAt: string;
  suite: SuiteReport;
  scenarios: ScenarioReport[];
}

/** The one door through which results leave: all of it is redacted, then written in every format. */
export async function publish(
  { sha, startedAt, suite, scenarios }: Results,
  out: string,
  redactor: Redactor,
): Promise<Report> {
  const errors = suite.errors.map((problem) => redactProblem(problem, redactor));
  const suites = [{ ...suite, errors, notes: redactor.deep([...new Set(suite.notes)]) }];
  const body = { suites, scenarios: scenarios.map((scenario) => redactScenario(scenario, redactor)) };
  const report: Report = {
    version: 1,
    sha,
    passed: hasPassed(body),
    startedAt,
    ms: Date.now() - Date.parse(startedAt),
    ...body,
  };
  await writeReport(report, out);
  return report;
}
